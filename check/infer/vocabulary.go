package infer

import (
	"slices"

	"vtrans/ir"
	"vtrans/ir/fol"
)

// predicate is an atom that lemmas may use, with a hole for each variable.
type predicate struct {
	term    *ir.Term
	vars    []*ir.Var
	domains []int
	// defines says that the term is f(...) = Y, with Y the last variable.
	defines bool
	// frame says that it only compares its variables, as X = Y does.
	frame bool
	// cases lists the predicates of which exactly one holds, if this tests for a named value.
	cases []*predicate
	id    int
	cost  int // of using it in a lemma, where a variable costs 1
}

// vocabulary is the language of lemmas: the sorts that they quantify over, which
// are called domains, and their predicates.
type vocabulary struct {
	*fol.System
	domains    []*ir.Sort
	predicates []*predicate
	moves      []*fol.Transition // the transitions, split into branches
	// span holds the model's integer constants, with room on both sides.
	span ir.Interval

	formals [][]*ir.Var // by domain; sharing them makes equal predicates the same term
	known   map[*ir.Term]*predicate
}

// Bounds on the vocabulary.
const (
	mostPredicates = 6000
	mostArity      = 6
	mostCases      = 64 // values of a sort that get a predicate each
)

// newVocabulary collects the predicates of a system. A rich one also has
// quantified predicates, through which a universal clause can say "exists".
func newVocabulary(s *fol.System, rich bool) *vocabulary {
	v := &vocabulary{System: s, domains: slices.Clone(s.Sorts), known: map[*ir.Term]*predicate{}}
	for _, symbol := range s.Model.Symbols {
		for _, sort := range symbol.Params {
			if !few(sort) && v.domain(sort) < 0 {
				v.domains = append(v.domains, sort)
			}
		}
	}
	for _, t := range s.Transitions {
		v.moves = append(v.moves, s.Branches(t)...)
	}
	v.formals = make([][]*ir.Var, len(v.domains))
	for _, sort := range v.domains {
		v.addFrame(sort)
	}
	var numbers []*ir.Term
	for _, symbol := range s.Model.Symbols {
		for _, cell := range v.cells(symbol) {
			if v.addCell(cell); cell.Sort.Kind == ir.IntKind || cell.Sort.Kind == ir.RatKind {
				numbers = append(numbers, cell)
			}
		}
	}
	v.addComparisons(numbers, rich)
	ir.Walk(func(t *ir.Term) bool {
		if isComparison(t) && !slices.ContainsFunc(t.Args, func(arg *ir.Term) bool { return arg.Sort.Kind == ir.OpaqueKind }) {
			v.add(t)
		}
		return true
	}, v.terms()...)
	if rich {
		v.addQuantified()
	}
	return v
}

func few(sort *ir.Sort) bool { return sort.Finite() && sort.Interval().Size() <= mostCases }

func isComparison(t *ir.Term) bool { return t.Op == ir.OpEq || t.Op == ir.OpLt || t.Op == ir.OpLe }

// domain returns the sort's place among the domains, or -1.
func (v *vocabulary) domain(sort *ir.Sort) int {
	return slices.IndexFunc(v.domains, func(d *ir.Sort) bool {
		return d == sort || d.Kind == ir.IntKind && sort.Kind == ir.IntKind && d.Lo == sort.Lo && d.Hi == sort.Hi
	})
}

// terms lists what the system says of its states and steps.
func (v *vocabulary) terms() []*ir.Term {
	terms := slices.Concat(v.Assumed(), v.Init)
	for _, t := range v.Transitions {
		terms = append(terms, t.Guard, t.Relation)
		for _, u := range t.Updates {
			terms = append(terms, u.Value)
		}
	}
	for _, named := range slices.Concat(v.Axioms, v.Constraints) {
		terms = append(terms, named.Term)
	}
	return terms
}

// add makes a predicate of a condition on one state, if its free variables range over domains.
func (v *vocabulary) add(t *ir.Term) *predicate {
	free := freeVars(t)
	if t.Op == ir.OpConst || t.Has(ir.ReadsNext) || len(free) > mostArity || len(v.predicates) >= mostPredicates {
		return nil
	}
	p, formal, used := &predicate{id: len(v.predicates)}, map[*ir.Var]*ir.Term{}, make([]int, len(v.domains))
	for _, x := range free {
		d := v.domain(x.Sort)
		if d < 0 {
			return nil
		}
		if used[d] == len(v.formals[d]) {
			v.formals[d] = append(v.formals[d], &ir.Var{Name: "x", Sort: v.domains[d]})
		}
		p.vars, p.domains, formal[x] = append(p.vars, v.formals[d][used[d]]), append(p.domains, d), v.Var(v.formals[d][used[d]])
		used[d]++
	}
	if p.term = v.Bind(formal)(t); v.known[p.term] == nil {
		p.cost = costOf(t)
		p.frame = !t.Has(ir.ReadsState | ir.ReadsRigid)
		v.known[p.term], v.predicates = p, append(v.predicates, p)
	}
	return v.known[p.term]
}

// What predicates cost.
const (
	plainCost     = 3
	compoundCost  = 5 // the most for sums and quantifiers
	neighbourCost = 8 // as in next(i): a chain of those mimics an order, but only on small instances
)

func costOf(t *ir.Term) int {
	cost := plainCost
	ir.Walk(func(t *ir.Term) bool {
		switch t.Op {
		case ir.OpAdd, ir.OpForall, ir.OpExists:
			cost = max(cost, min(cost+1, compoundCost))
		case ir.OpIte, ir.OpMod:
			cost = neighbourCost
		default:
		}
		return true
	}, t)
	return cost
}

// freeVars lists a term's free variables in order of first use.
func freeVars(t *ir.Term) []*ir.Var {
	var used, bound []*ir.Var
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpVar {
			used = append(used, t.Var)
		} else if t.Var != nil {
			bound = append(bound, t.Var)
		}
		return t.Has(ir.ReadsVar)
	}, t)
	return slices.DeleteFunc(used, func(x *ir.Var) bool { return slices.Contains(bound, x) })
}

func (v *vocabulary) fresh(sort *ir.Sort) *ir.Term { return v.Var(&ir.Var{Name: "x", Sort: sort}) }

func (v *vocabulary) addFrame(sort *ir.Sort) {
	x, y := v.fresh(sort), v.fresh(sort)
	if v.add(v.Eq(x, y)); sort.Kind != ir.OpaqueKind {
		v.add(v.Lt(x, y))
	}
	if z := v.fresh(sort); v.isRing(sort) {
		// Going round from x, y comes before z; every other y does if z is x itself.
		v.add(v.Or(v.And(v.Lt(x, y), v.Lt(y, z)), v.And(v.Le(z, x), v.Or(v.Lt(x, y), v.Lt(y, z)))))
	}
}

// isRing reports whether the system computes indices of the sort that wrap around.
func (v *vocabulary) isRing(sort *ir.Sort) (wraps bool) {
	if sort.Kind != ir.IntKind {
		return false
	}
	inspect := func(index *ir.Term) {
		if free := freeVars(index); len(free) == 1 && v.domain(free[0].Sort) == v.domain(sort) && !index.Has(ir.ReadsState) {
			ir.Walk(func(t *ir.Term) bool {
				wraps = wraps || t.Op == ir.OpMod || t.Op == ir.OpIte
				return !wraps
			}, index)
		}
	}
	ir.Walk(func(t *ir.Term) bool {
		if t.Symbol != nil || t.Op == ir.OpEq {
			for _, arg := range t.Args {
				inspect(arg)
			}
		}
		return !wraps
	}, v.terms()...)
	return wraps
}

// cells applies a symbol to a variable for each domain, and to every value of its other arguments.
func (v *vocabulary) cells(symbol *ir.Symbol) []*ir.Term {
	tuples := [][]*ir.Term{nil}
	for _, sort := range symbol.Params {
		args := []*ir.Term{v.fresh(sort)}
		if few(sort) {
			args = v.values(sort)
		}
		var longer [][]*ir.Term
		for _, tuple := range tuples[:min(len(tuples), mostPredicates)] {
			for _, arg := range args {
				longer = append(longer, append(slices.Clip(tuple), arg))
			}
		}
		tuples = longer
	}
	return ir.Map(tuples, func(args []*ir.Term) *ir.Term { return v.Read(symbol, args...) })
}

func (v *vocabulary) values(sort *ir.Sort) []*ir.Term {
	var values []*ir.Term
	for value := sort.Interval().Lo; value <= sort.Interval().Hi; value++ {
		values = append(values, v.Const(sort, value))
	}
	return values
}

// addCell adds the predicates that tell what a cell holds.
func (v *vocabulary) addCell(cell *ir.Term) {
	switch {
	case cell.IsBool():
		v.add(cell)
	case few(cell.Sort):
		cases := ir.Map(v.values(cell.Sort), func(value *ir.Term) *predicate { return v.add(v.Eq(cell, value)) })
		if !slices.Contains(cases, nil) {
			for _, p := range cases {
				p.cases = cases
			}
		}
	case v.domain(cell.Sort) >= 0:
		if p := v.add(v.Eq(cell, v.fresh(cell.Sort))); p != nil {
			last := v.Var(p.vars[len(p.vars)-1])
			p.defines = p.term.Args[1] == last && cell.Sort.Kind == ir.OpaqueKind
		}
	}
}

// addQuantified adds the system's own quantified conditions, and says of them and
// of each relation that it holds for some value of one variable, or of all but one.
func (v *vocabulary) addQuantified() {
	var bodies []*ir.Term
	for _, p := range v.predicates {
		if p.term.Op == ir.OpSymbol && p.term.Has(ir.ReadsState) {
			bodies = append(bodies, p.term)
		}
	}
	conditions := v.Assumed()
	for _, t := range v.Transitions {
		conditions = append(conditions, t.Guard, t.Relation)
	}
	goals := fol.Clauses(v.Builder, v.Assumed()...)
	ir.Walk(func(t *ir.Term) bool {
		if (t.Op == ir.OpForall || t.Op == ir.OpExists) && t.Has(ir.ReadsState) && !slices.Contains(goals, t) && v.add(t) != nil {
			bodies = append(bodies, t)
		}
		return t.Has(ir.Quantified)
	}, conditions...)
	for _, body := range bodies {
		free := freeVars(body)
		for i := range free {
			v.add(v.some(free[i:i+1], body))
			if len(free) > 2 {
				v.add(v.some(slices.Delete(slices.Clone(free), i, i+1), body))
			}
		}
	}
}

// some binds variables of its own, because a predicate's formal ones are shared.
func (v *vocabulary) some(vars []*ir.Var, body *ir.Term) *ir.Term {
	renamed := map[*ir.Var]*ir.Term{}
	own := ir.Map(vars, func(x *ir.Var) *ir.Var {
		renamed[x] = v.Var(&ir.Var{Name: initial(x.Sort), Sort: x.Sort})
		return renamed[x].Var
	})
	return v.Exists(own, v.Bind(renamed)(body))
}
