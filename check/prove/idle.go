package prove

import (
	"context"
	"slices"
	"time"

	"vtrans/check"
	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/internal/smt"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// idle finds the transitions that cannot fire: from where the goals hold if
// they were proved, and otherwise from anywhere.
func (p *prover) idle(ctx context.Context, r *Result, cases []fol.Case, root *fol.Problem) []Idle {
	if ctx.Err() != nil {
		return nil
	}
	fired := map[*fol.Transition]bool{}
	for _, o := range r.Unproved {
		fired[o.Transition] = fired[o.Transition] || o.Verdict == check.Fails
	}
	cases = slices.DeleteFunc(slices.Clone(cases), func(c fol.Case) bool { return fired[c.Transition] })
	inductive := r.Inductive()
	questions := ir.Map(cases, func(c fol.Case) *question {
		if !inductive {
			c.Problem = p.system.Step(root, c.Transition)
		}
		return &question{problem: c.Problem, base: c.Problem, cheap: true}
	})
	const budget = 2 * time.Second
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	p.settings.OnProgress = nil
	if p.prefersBuiltIn() {
		p.fireTogether(ctx, questions)
	}
	p.decide(ctx, questions)
	var found []Idle
	for i, q := range questions {
		if q.answer == smt.Unsat || q.answer == smt.Unknown && q.searched {
			found = append(found, Idle{cases[i].Transition, q.answer == smt.Unsat})
		}
	}
	return found
}

// fireTogether answers the questions about steps of a finite model that can fire.
// They leave the same state, so one instance serves them all, and one solution often many.
func (p *prover) fireTogether(ctx context.Context, steps []*question) {
	if len(steps) == 0 {
		return
	}
	s, all := p.system, steps[0].problem.Parent.Child()
	for _, q := range steps {
		all.Symbols = append(all.Symbols, q.problem.Symbols...)
	}
	instance, err := Ground(ctx, s, all, Shape{})
	if err != nil {
		return // the search on each step meets it again
	}
	enabled := map[*question]aig.Lit{}
	for _, q := range steps {
		// The instance lacks the step's definitions, which are total and so matter only where a fact reads them.
		reads := ir.Symbols(q.problem.Facts...)
		if slices.ContainsFunc(q.problem.Definitions, func(d fol.Definition) bool { return slices.Contains(reads, d.Symbol) }) {
			continue
		}
		if exact, err := instance.assume(q.problem); exact && err == nil {
			enabled[q] = instance.assumed[0]
		}
	}
	var model aig.Values
	for _, q := range steps {
		condition, known := enabled[q]
		if !known {
			continue
		}
		if model == nil || !model.Holds(condition) {
			instance.circuit.Scatter() // so that the solution suits other steps too
			if instance.circuit.Solve(ctx, instance.circuit.Lit(condition)) != sat.Satisfiable {
				continue
			}
			model = instance.circuit.Model()
		}
		p.record(q, smt.Sat, nil, nil)
	}
}
