package explicit

import (
	"slices"

	"vtrans/check"
	"vtrans/ir"
)

// Where a step leaves the -int range, the graph is only a part of the system. A
// run in that part refutes a formula if it is a fair lasso, or if it settles the
// formula whatever comes after it. One more state, beyond, stands for all that
// may come after: every run may end there, and no condition is known there.

// refute looks for a run that refutes a formula although steps are missing, a finite one first.
func (l *logic) refute(f *ir.Term) (check.Outcome, error) {
	if !ir.Linear(f) {
		return check.Outcome{Verdict: check.Unknown}, nil
	}
	m, beyond := l.model, len(l.states)
	extended, inside := l.withBeyond(f)
	for _, part := range ir.Conjuncts(check.FoldConstantPaths(m.Builder, f)) {
		if part.Op == ir.OpAllPaths {
			part = part.Args[0]
		}
		broken := bound(m.Builder, inside, m.Not(part), true)
		for _, wanted := range []*ir.Term{m.And(broken, m.Eventually(m.Not(inside))), broken} {
			product, err := extended.tableau(wanted)
			if err != nil {
				return check.Outcome{}, err
			}
			for start := range l.initial {
				if node := product.start(start); node >= 0 {
					trace := l.runTo(start)
					if stem, loop := product.lasso(node); loop[0] == beyond {
						l.extend(trace, stem[:slices.Index(stem, beyond)])
					} else {
						l.extendByLasso(trace, stem, loop)
					}
					return check.Outcome{Verdict: check.Fails, Trace: trace}, nil
				}
			}
		}
	}
	return check.Outcome{Verdict: check.Unknown}, nil
}

// withBeyond returns the logic with the state beyond added last, and a formula that holds in all the others.
func (l *logic) withBeyond(f *ir.Term) (extended *logic, inside *ir.Term) {
	beyond, s := len(l.states), *l.space
	with := func(p set, there bool) set { return append(slices.Clip(p), there) }
	s.states, s.deadlock, s.graph = append(slices.Clip(l.states), l.states[0]), with(l.deadlock, false), nil
	for n, edges := range l.graph {
		// The interpreter sees a deadlock where all steps are missing, so a run that asks must stop short of there.
		misleads := len(edges) == 0 && f.Has(ir.ReadsDeadlock)
		// Fairness on commands lets every run go on, but a constraint may not.
		if !misleads && (len(l.model.Fair) == 0 || l.fair[n]) {
			edges = append(slices.Clip(edges), edge{to: beyond})
		}
		s.graph = append(s.graph, edges)
	}
	s.graph = append(s.graph, []edge{{to: beyond}})
	extended = newLogic(&s)
	extended.fairness = fairness{
		ir.Map(l.fairness.visits, func(visit set) set { return with(visit, true) }),
		ir.Map(l.fairness.requirements, func(r requirement) requirement { return requirement{r.Fairness, with(r.enabled, false)} }),
	}
	// A modal formula never reaches the interpreter, so any new one can name the set.
	inside = l.model.SomePath(l.model.NextTime(l.model.Read(&ir.Symbol{Name: "inside", Sort: ir.Bool})))
	extended.known[inside] = s.where(func(n int) bool { return n != beyond })
	return extended, inside
}

// bound returns a path formula that means f on a path that stays inside. On one
// that leaves, it says that f holds surely, or else that f may hold.
func bound(b *ir.Builder, inside, f *ir.Term, surely bool) *ir.Term {
	alike := func(p *ir.Term) *ir.Term { return bound(b, inside, p, surely) }
	switch args := f.Args; {
	case !f.Has(ir.Modal):
	case f.Op == ir.OpNot:
		f = b.Not(bound(b, inside, args[0], !surely))
	case f.Op == ir.OpImplies:
		f = b.Or(alike(b.Not(args[0])), alike(args[1]))
	case f.Op == ir.OpIff:
		f = b.Or(alike(b.And(args...)), alike(b.And(b.Not(args[0]), b.Not(args[1]))))
	case f.Op == ir.OpIte:
		f = b.Or(alike(b.And(args[0], args[1])), alike(b.And(b.Not(args[0]), args[2])))
	default:
		f = b.Rebuild(f, ir.Map(args, alike))
	}
	if surely {
		return b.And(inside, f)
	}
	return b.Implies(inside, f)
}
