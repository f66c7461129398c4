package infer

import (
	"slices"

	"vtrans/ir"
)

// kinship groups the numbers that the model compares or assigns to one another.
// Only those are worth comparing in a lemma.
type kinship struct {
	*vocabulary
	parent    map[*ir.Symbol]*ir.Symbol
	constants map[*ir.Symbol][]int64
	indices   []*ir.Symbol // stand for the variables of each domain
}

func (k *kinship) root(s *ir.Symbol) *ir.Symbol {
	for k.parent[s] != nil {
		s = k.parent[s]
	}
	return s
}

// relate joins the numbers whose values flow into the terms. What an update adds is no landmark for them.
func (k *kinship) relate(isUpdate bool, terms ...*ir.Term) {
	var members []*ir.Symbol
	var constants []int64
	var offsets []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		switch {
		case t.IsBool() || t.Sort.Kind == ir.OpaqueKind:
		case t.Op == ir.OpConst:
			if !slices.Contains(offsets, t) {
				constants = append(constants, t.Value)
			}
		case t.Symbol != nil:
			members = append(members, t.Symbol)
		case t.Op == ir.OpVar && k.domain(t.Sort) >= 0:
			members = append(members, k.indices[k.domain(t.Sort)])
		case t.Op == ir.OpAdd && isUpdate && t.Args[len(t.Args)-1].Op == ir.OpConst:
			offsets = append(offsets, t.Args[len(t.Args)-1])
			return true
		default:
			return true
		}
		return false
	}, terms...)
	for _, member := range members {
		if first, other := k.root(members[0]), k.root(member); first != other {
			k.parent[other], constants = first, append(constants, k.constants[other]...)
		}
	}
	if members != nil {
		root := k.root(members[0])
		k.constants[root] = slices.Compact(slices.Sorted(slices.Values(append(constants, k.constants[root]...))))
	}
}

func newKinship(v *vocabulary) *kinship {
	k := &kinship{vocabulary: v, parent: map[*ir.Symbol]*ir.Symbol{}, constants: map[*ir.Symbol][]int64{}}
	k.indices = ir.Map(v.domains, func(*ir.Sort) *ir.Symbol { return &ir.Symbol{} })
	ir.Walk(func(t *ir.Term) bool {
		if isComparison(t) {
			k.relate(false, t.Args...)
		}
		return true
	}, v.terms()...)
	for _, t := range v.Transitions {
		for _, u := range t.Updates {
			k.relate(true, v.Read(u.Symbol, ir.Map(u.Vars, v.Var)...), u.Value)
		}
	}
	return k
}

// addComparisons compares each number with the constants and the other numbers of its group.
func (v *vocabulary) addComparisons(numbers []*ir.Term, rich bool) {
	const mostConstants, mostPartners, below, above = 24, 24, 2, 8
	k := newKinship(v)
	groups := map[*ir.Symbol][]*ir.Term{}
	for d, sort := range v.domains {
		if sort.Kind != ir.OpaqueKind {
			groups[k.root(k.indices[d])] = append(groups[k.root(k.indices[d])], v.fresh(sort))
		}
	}
	for _, x := range numbers {
		constants := append([]int64{0}, k.constants[k.root(x.Symbol)]...)
		if few(x.Sort) {
			constants = ir.Map(v.values(x.Sort), func(c *ir.Term) int64 { return c.Value })
		} else {
			constants = constants[:min(len(constants), mostConstants)]
		}
		for _, c := range constants {
			if !x.Sort.Finite() {
				v.span = v.span.Join(ir.Point(c))
			}
			if x.Sort.Values == nil {
				v.compare(x, v.Int(c))
			}
		}
	}
	v.span = ir.Interval{Lo: v.span.Lo - below, Hi: v.span.Hi + above}
	for _, x := range numbers {
		root := k.root(x.Symbol)
		if !x.Symbol.Control {
			groups[root] = append(groups[root], x)
		}
		for _, y := range groups[root][max(len(groups[root])-mostPartners, 0):] {
			if y = v.apart(y); x.Sort.Values != nil {
				v.add(v.Eq(x, y))
				continue
			}
			if v.compare(x, y); rich || len(groups[root]) <= 3 && len(v.domains) == 0 {
				v.compare(x, v.Add(y, v.Int(1)))
				v.compare(v.Add(x, v.Int(1)), y)
			}
		}
	}
}

// compare adds x = y, x <= y and x < y, but for those that the sorts decide.
func (v *vocabulary) compare(x, y *ir.Term) {
	ranges := ir.NewRanges()
	atoms := []*ir.Term{v.Le(x, y), v.Lt(x, y), v.Eq(x, y)}
	if y.Op == ir.OpConst && x.Sort.Kind == ir.IntKind {
		atoms[1] = v.Le(x, v.Int(y.Value-1))
	}
	for _, atom := range atoms {
		if !ranges.Holds(atom) && !ranges.Fails(atom) {
			v.add(atom)
		}
	}
}

// apart gives a term variables of its own.
func (v *vocabulary) apart(t *ir.Term) *ir.Term {
	renamed := map[*ir.Var]*ir.Term{}
	for _, x := range freeVars(t) {
		renamed[x] = v.fresh(x.Sort)
	}
	return v.Bind(renamed)(t)
}
