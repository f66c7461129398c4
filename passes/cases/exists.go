package cases

import (
	"slices"

	"vtrans/ir"
)

// Eliminator removes actions and next values from conditions.
type Eliminator struct {
	*Solver
	permitted func(action *ir.Symbol) []*ir.Term
	expander  *Expander
	known     map[*ir.Term]*ir.Term
}

const unknown = ir.ReadsAction | ir.ReadsNext

// Eliminator returns an eliminator for a model in which permitted says where
// each value of an action may be picked.
func (s *Solver) Eliminator(permitted func(action *ir.Symbol) []*ir.Term) *Eliminator {
	return &Eliminator{s, permitted, s.Expander(Dialect{Arithmetic: true, Pairs: true}), map[*ir.Term]*ir.Term{}}
}

// Exists returns the condition that p holds for some permitted actions and some
// next values. It is right wherever every module has an action to pick.
func (e *Eliminator) Exists(p *ir.Term) *ir.Term {
	if !p.Has(unknown) {
		return p
	}
	result, ok := e.known[p]
	if !ok {
		result = e.exists(p)
		e.known[p] = result
	}
	return result
}

func (e *Eliminator) exists(p *ir.Term) *ir.Term {
	if !e.Spend(1) {
		return e.False
	}
	if alternatives := e.Alternatives(p); alternatives != nil {
		return e.Or(ir.Map(alternatives, e.Exists)...)
	}
	conjuncts := e.Conjuncts(p)
	if len(conjuncts) == 1 && p.Has(ir.ReadsAction) {
		if best := e.atBest(p); best != nil {
			return best
		}
		// The halves of an expanded sum speak of different modules, and so come apart.
		if expanded := e.expander.Condition(p); expanded != p {
			return e.Exists(expanded)
		}
	}
	if rest, _ := e.Define(conjuncts); rest != nil {
		return e.Exists(rest)
	}
	groups, busiest := e.Components(conjuncts)
	if len(groups) > 1 {
		return e.And(ir.Map(groups, func(group []*ir.Term) *ir.Term { return e.Exists(e.And(group...)) })...)
	}
	return e.split(p, conjuncts, busiest)
}

// atBest decides an inequality between sums of independent votes by giving each
// vote its most favourable value. It returns nil for any other condition.
func (e *Eliminator) atBest(p *ir.Term) *ir.Term {
	wanted := p.Op != ir.OpNot
	if !wanted {
		p = p.Args[0]
	}
	if p.Op != ir.OpLt && p.Op != ir.OpLe {
		return nil
	}
	used, independent := map[*ir.Term]bool{}, true
	var extreme func(t *ir.Term, high bool) *ir.Term
	extreme = func(t *ir.Term, high bool) *ir.Term {
		switch {
		case !t.Has(unknown) || !independent:
			return t
		case t.Op == ir.OpAdd:
			return e.Add(ir.Map(t.Args, func(arg *ir.Term) *ir.Term { return extreme(arg, high) })...)
		case t.Op == ir.OpNeg:
			return e.Neg(extreme(t.Args[0], !high))
		case t.Op == ir.OpMul && t.Args[0].Op == ir.OpConst:
			return e.Mul(t.Args[0], extreme(t.Args[1], high == (t.Args[0].Value > 0)))
		case t.Op != ir.OpIte || t.Args[1].Op != ir.OpConst || t.Args[2].Op != ir.OpConst:
			independent = false
			return t
		}
		for _, x := range e.Unknowns(t) {
			independent, used[x] = independent && !used[x], true
		}
		if vote, yes, no := t.Args[0], t.Args[1], t.Args[2]; high == (yes.Value > no.Value) {
			return e.Ite(e.Exists(vote), yes, no)
		}
		return e.Ite(e.Exists(e.Not(t.Args[0])), t.Args[2], t.Args[1])
	}
	best := e.Apply(p.Op, extreme(p.Args[0], !wanted), extreme(p.Args[1], wanted))
	if !independent {
		return nil
	}
	return e.Eq(best, e.Bool(wanted))
}

// Definition says that a next value equals a term over the current state.
type Definition struct{ Next, Value *ir.Term }

// Define finds the conjuncts that define next values. It returns those, and the
// rest of the conjunction with the values put in place; or nil if there are none.
func (s *Solver) Define(conjuncts []*ir.Term) (rest *ir.Term, found []Definition) {
	values := map[*ir.Term]*ir.Term{}
	var kept []*ir.Term
	for _, p := range conjuncts {
		d, ok := s.definition(p)
		if ok && values[d.Next] == nil {
			values[d.Next], found = d.Value, append(found, d)
			p = s.And(slices.DeleteFunc(ir.Conjuncts(s.InSort(d.Value, d.Next.Sort)), s.ranges.Holds)...)
		}
		kept = append(kept, p)
	}
	if found == nil {
		return nil, nil
	}
	return s.substitute(s.And(kept...), values), found
}

func (s *Solver) definition(p *ir.Term) (Definition, bool) {
	if t, value := Fixed(p); t.Op == ir.OpNext {
		return Definition{t, s.Const(t.Sort, value)}, true
	}
	negated := p.Op == ir.OpNot
	if negated {
		p = p.Args[0]
	}
	if p.Op != ir.OpIff && (p.Op != ir.OpEq || negated) {
		return Definition{}, false
	}
	for i, side := range p.Args {
		if value := p.Args[1-i]; side.Op == ir.OpNext && !value.Has(unknown) {
			if negated {
				value = s.Not(value)
			}
			return Definition{side, value}, true
		}
	}
	return Definition{}, false
}

// Unknowns lists the actions and next values that p reads.
func (s *Solver) Unknowns(p *ir.Term) []*ir.Term {
	var found []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Has(unknown) && t.Symbol != nil {
			found = append(found, t)
		}
		return t.Has(unknown) && s.Spend(1)
	}, p)
	return found
}

// Given returns p where the action or next value x has that value.
func (s *Solver) Given(p, x *ir.Term, value int64) *ir.Term {
	return s.substitute(p, map[*ir.Term]*ir.Term{x: s.Const(x.Sort, value)})
}

func (s *Solver) substitute(p *ir.Term, values map[*ir.Term]*ir.Term) *ir.Term {
	return s.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
		if !t.Has(unknown) || !s.Spend(1) {
			return t
		}
		return values[t]
	})(p)
}

// Components groups conjuncts that share actions or next values, and names the one that most of them read.
func (e *Eliminator) Components(conjuncts []*ir.Term) (groups [][]*ir.Term, busiest *ir.Term) {
	reads := ir.Map(conjuncts, e.Unknowns)
	readers := map[*ir.Term][]int{}
	for i := range conjuncts {
		for _, x := range reads[i] {
			if readers[x] = append(readers[x], i); len(readers[x]) > len(readers[busiest]) {
				busiest = x
			}
		}
	}
	placed := make([]bool, len(conjuncts))
	for first := range conjuncts {
		if placed[first] {
			continue
		}
		placed[first] = true
		group := []int{first}
		for at := 0; at < len(group); at++ {
			for _, x := range reads[group[at]] {
				for _, i := range readers[x] {
					if !placed[i] {
						placed[i], group = true, append(group, i)
					}
				}
				delete(readers, x)
			}
		}
		slices.Sort(group)
		groups = append(groups, ir.Map(group, func(i int) *ir.Term { return conjuncts[i] }))
	}
	return groups, busiest
}

// split tries each value of an unknown: of one that a conjunct fixes, or else of x.
func (e *Eliminator) split(p *ir.Term, conjuncts []*ir.Term, x *ir.Term) *ir.Term {
	if x == nil {
		return e.False // the budget ran out
	}
	values := x.Sort.Interval()
	for _, q := range conjuncts {
		if t, value := Fixed(q); t.Symbol != nil && t.Has(unknown) {
			x, values = t, t.Sort.Interval().Meet(ir.Point(value))
			break
		}
	}
	var outcomes []*ir.Term
	where := map[*ir.Term][]*ir.Term{}
	for value := values.Lo; value <= values.Hi && e.Spend(1); value++ {
		outcome, allowed := e.Exists(e.Given(p, x, value)), e.True
		if x.Op != ir.OpNext {
			allowed = e.permitted(x.Symbol)[value]
		}
		if outcome.IsTrue() && allowed.IsTrue() {
			return e.True
		}
		if where[outcome] == nil {
			outcomes = append(outcomes, outcome)
		}
		where[outcome] = append(where[outcome], allowed)
	}
	if len(outcomes) == 1 && values == x.Sort.Interval() {
		return outcomes[0]
	}
	return e.Or(ir.Map(outcomes, func(outcome *ir.Term) *ir.Term { return e.And(e.Or(where[outcome]...), outcome) })...)
}
