package invgen

import (
	"slices"

	"vtrans/ir"
)

// The graphs take memory and time quadratic in their terms, so mining stops at these numbers.
const (
	maxAtoms     = 1200
	maxNumbers   = 200
	maxCompounds = 600
	maxConstants = 48
	// maxListed is the size of the largest range that gets one atom per value.
	maxListed = 16
	// maxPaired is the number of integer variables up to which all pairs are
	// added and subtracted. Beyond it, only those that one command uses together.
	maxPaired = 8
)

// termList is a list of distinct terms that stops growing at a limit.
type termList struct {
	terms []*ir.Term
	seen  map[*ir.Term]bool
	limit int
}

func newTermList(limit int) *termList { return &termList{seen: map[*ir.Term]bool{}, limit: limit} }

func (l *termList) add(terms ...*ir.Term) {
	for _, t := range terms {
		if !l.seen[t] && len(l.terms) < l.limit {
			l.seen[t] = true
			l.terms = append(l.terms, t)
		}
	}
}

// miner collects the terms that invariants are made of.
type miner struct {
	*ir.Model
	wanted                               map[*ir.Symbol]bool
	ranges                               *ir.Ranges
	atoms, numbers, compounds, constants *termList
}

// mine collects terms over the given symbols. Where there are too many, the earlier symbols win.
func mine(m *ir.Model, symbols []*ir.Symbol) *miner {
	x := &miner{m, map[*ir.Symbol]bool{}, ir.NewRanges(), newTermList(maxAtoms), newTermList(maxNumbers), newTermList(maxCompounds), newTermList(maxConstants)}
	x.constant(0)
	x.constant(1)
	for _, s := range symbols {
		if s.Params == nil {
			x.wanted[s] = true
			x.variable(m.Read(s))
		}
	}
	variables := slices.Clone(x.numbers.terms)
	ir.Walk(x.visit, m.Terms()...)
	if len(variables) <= maxPaired {
		x.pair(variables)
	}
	for _, c := range m.Commands() {
		used := ir.Map(usedBy(c), func(s *ir.Symbol) *ir.Term { return m.Read(s) })
		together := slices.DeleteFunc(slices.Clone(variables), func(v *ir.Term) bool { return !slices.Contains(used, v) })
		x.pair(together[:min(len(together), maxPaired)])
	}
	return x
}

func (x *miner) variable(v *ir.Term) {
	values := v.Sort.Interval()
	switch {
	case v.IsBool():
		x.atom(v)
		return
	case v.Sort.Kind != ir.IntKind || values.Lo == values.Hi:
		return
	case v.Sort.Values == nil:
		x.numbers.add(v)
		x.atom(x.Le(x.Int(0), v))
	}
	if values.Bounded() && (values.Size() <= maxListed || v.Sort.Values != nil) {
		// Of two values, one is the negation of the other.
		for value := values.Hi; value > values.Lo || value == values.Lo && values.Size() > 2; value-- {
			x.atom(x.Eq(v, x.Int(value)))
		}
		return
	}
	for _, bound := range []int64{values.Lo, values.Hi} {
		if ir.Point(bound).Bounded() {
			x.atom(x.Eq(v, x.Int(bound)))
			x.constant(bound)
		}
	}
}

// atom adds a condition, unless the sorts alone settle it.
func (x *miner) atom(p *ir.Term) {
	if !x.ranges.Holds(p) && !x.ranges.Fails(p) {
		x.atoms.add(p)
	}
}

func (x *miner) constant(value int64) { x.constants.add(x.Int(value), x.Int(-value)) }

// isNumber reports whether t is a wanted integer variable without named values.
func (x *miner) isNumber(t *ir.Term) bool {
	return t.Op == ir.OpSymbol && x.wanted[t.Symbol] && t.Sort.Kind == ir.IntKind && t.Sort.Values == nil
}

// isSmall reports whether t is a constant, a number, or one linear operator over those.
func (x *miner) isSmall(t *ir.Term) bool {
	isLeaf := func(t *ir.Term) bool {
		return t.Op == ir.OpConst && !t.IsBool() || x.isNumber(t) || t.Op == ir.OpNeg && x.isNumber(t.Args[0])
	}
	linear := t.Op == ir.OpAdd && len(t.Args) <= 3 || t.Op == ir.OpMul && (t.Args[0].Op == ir.OpConst || t.Args[1].Op == ir.OpConst)
	return isLeaf(t) || linear && !slices.ContainsFunc(t.Args, func(arg *ir.Term) bool { return !isLeaf(arg) })
}

func (x *miner) visit(t *ir.Term) bool {
	switch {
	case t.Op == ir.OpEq || t.Op == ir.OpLt || t.Op == ir.OpLe:
		left, right := t.Args[0], t.Args[1]
		if !x.isSmall(left) || !x.isSmall(right) {
			// The constants in a test of named values are not numbers worth comparing with.
			return left.Sort.Values == nil
		}
		if t.Op != ir.OpEq || !left.Sort.Finite() || left.Sort.Interval().Size() > 2 || right.Op != ir.OpConst {
			x.atom(t)
		}
		if t.Op != ir.OpEq || !left.Sort.Finite() || left.Sort.Interval().Size() > maxListed {
			x.atom(x.Le(left, right))
			x.atom(x.Le(right, left))
		}
	case t.Op == ir.OpConst && !t.IsBool():
		x.constant(t.Value)
	case t.Op != ir.OpSymbol && !t.IsBool() && x.isSmall(t):
		x.compounds.add(t)
	}
	return true
}

func (x *miner) pair(variables []*ir.Term) {
	for i, u := range variables {
		for _, v := range variables[i+1:] {
			x.compounds.add(x.Add(u, v), x.Sub(u, v), x.Sub(v, u))
		}
	}
}

// graphs returns the Boolean graph and the integer graph, each over one state or over the two of a step.
func (x *miner) graphs(twoState bool) graphs {
	atoms, numbers, compounds := x.atoms.terms, x.numbers.terms, x.compounds.terms
	if twoState {
		atoms, numbers = x.withNext(atoms[:min(len(atoms), maxAtoms/2)]), x.withNext(numbers)
	}
	literals := []*ir.Term{x.False, x.True}
	for _, p := range atoms {
		literals = append(literals, p, x.Not(p))
	}
	return graphs{
		newGraph(x.Builder, literals, nil),
		newGraph(x.Builder, slices.Concat(x.constants.terms, numbers), compounds),
	}
}

func (x *miner) withNext(terms []*ir.Term) []*ir.Term {
	both := slices.Clone(terms)
	for _, t := range terms {
		if next := x.Prime(t); next != t {
			both = append(both, next)
		}
	}
	return both
}
