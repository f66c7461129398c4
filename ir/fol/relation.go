package fol

import (
	"slices"

	"vtrans/ir"
)

// solveRelation gives t the frees and the relation. It turns the clauses that
// define a freed symbol into updates, which a solver substitutes where it would
// have had to instantiate a quantifier.
func (s *System) solveRelation(t *Transition, frees []*ir.Symbol, relation ...*ir.Term) {
	open := map[*ir.Symbol]bool{}
	for _, symbol := range frees {
		open[symbol] = true
	}
	guard, rest := []*ir.Term{t.Guard}, []*ir.Term{}
	for _, clause := range Clauses(s.Builder, relation...) {
		d, ok := asDefinition(s.Builder, clause, func(head, value *ir.Term) bool {
			return head.Op == ir.OpNext && open[head.Symbol] && !value.Has(ir.ReadsNext)
		})
		if !ok {
			rest = append(rest, clause)
			continue
		}
		open[d.Symbol] = false
		if d.Value != s.Read(d.Symbol, ir.Map(d.Vars, s.Var)...) {
			t.Updates = append(slices.Clip(t.Updates), Update{Definition: d})
			guard = append(guard, s.Forall(d.Vars, s.InSort(d.Value, d.Symbol.Sort)))
		}
	}
	t.Guard, t.Relation = s.And(guard...), s.And(rest...)
	t.Frees = slices.DeleteFunc(slices.Clone(frees), func(symbol *ir.Symbol) bool { return !open[symbol] })
}

// Branches splits a transition where its relation chooses among updates, so that
// more of them become definitions. Together the branches make the same steps.
func (s *System) Branches(t *Transition) []*Transition {
	const most = 12
	branches := []*Transition{t}
	for i := 0; i < len(branches); {
		if parts := s.split(branches[i]); parts != nil && len(branches)+len(parts) <= most {
			branches = slices.Replace(branches, i, i+1, parts...)
		} else {
			i++
		}
	}
	return branches
}

func (s *System) split(t *Transition) []*Transition {
	clauses := ir.Conjuncts(t.Relation)
	for i, clause := range clauses {
		var cases []*ir.Term
		switch args := clause.Args; clause.Op {
		case ir.OpIte:
			cases = []*ir.Term{s.And(args[0], args[1]), s.And(s.Not(args[0]), args[2])}
		case ir.OpOr:
			cases = args
		}
		parts := ir.Map(cases, func(c *ir.Term) *Transition {
			part := *t
			s.solveRelation(&part, t.Frees, slices.Concat(clauses[:i], []*ir.Term{c}, clauses[i+1:])...)
			return &part
		})
		if slices.ContainsFunc(parts, func(part *Transition) bool { return len(part.Frees) < len(t.Frees) }) {
			return parts
		}
	}
	return nil
}
