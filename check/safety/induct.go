package safety

import (
	"context"
	"slices"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
)

// Induct is a first try, so it gives up after so many passes, and drops a part that takes so many conflicts.
const (
	inductPasses = 12
	inductBudget = 2000
)

// Induct proves the largest set of conjuncts of the open properties that is
// inductive as it stands, which is all of them if the user supplied the auxiliary
// invariants. It settles the properties that this covers, and keeps the rest as facts.
// One small query per conjunct is far quicker than one for their disjunction.
func (p *Problem) Induct(ctx context.Context) error {
	walker := aig.NewWalker(p.Graph)
	goals := slices.DeleteFunc(p.Goals(), func(g *Goal) bool { return g.property == noProperty })
	var parts []aig.Lit
	for _, goal := range goals {
		parts = append(parts, walker.Conjuncts(goal.Bad.Not())...)
	}
	slices.Sort(parts)
	parts = slices.Compact(parts)
	for pass, before := 0, -1; len(parts) != before; pass++ {
		if before = len(parts); pass == inductPasses {
			return context.Cause(ctx)
		}
		parts = p.Kept(ctx, parts, inductBudget)
	}
	if len(p.Kept(ctx, parts, 0)) < len(parts) && ctx.Err() == nil {
		return ErrBadProof
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	p.Learn(parts...)
	return p.Unreachable(ctx, 1, slices.DeleteFunc(goals, func(g *Goal) bool {
		return slices.ContainsFunc(walker.Conjuncts(g.Bad.Not()), func(part aig.Lit) bool {
			_, proved := slices.BinarySearch(parts, part)
			return !proved
		})
	})...)
}

// Kept returns those conditions on the latches that hold initially, and after
// any step from a state where all of them and the facts hold. It uses fresh
// solvers, each query with the given budget. If it returns them all, they are invariants.
func (p *Problem) Kept(ctx context.Context, conditions []aig.Lit, budget int) []aig.Lit {
	start, step := sat.NewCircuit(sat.NewLocal(), p.Graph), p.Within(conditions)
	start.Require(p.Machine.Init)
	after, walker := p.Machine.After(), aig.NewWalker(p.Graph)
	implies := func(s *sat.Circuit, l aig.Lit) bool {
		return s.Ask(ctx, sat.Query{Assume: s.Lits(nil, walker.Conjuncts(l.Not())...), Budget: budget}) == sat.Unsatisfiable
	}
	return slices.DeleteFunc(slices.Clone(conditions), func(l aig.Lit) bool { return !implies(start, l) || !implies(step, after.Copy(l)) })
}

// Within returns a fresh solver over the valid states in which the facts and the conditions hold.
func (p *Problem) Within(conditions []aig.Lit) *sat.Circuit {
	s := sat.NewCircuit(sat.NewLocal(), p.Graph)
	for _, l := range slices.Concat(p.Validity(), p.Facts(), conditions) {
		s.Require(l)
	}
	return s
}
