// Package unbounded lets invariant generation work on a model that is not
// finite, through an SMT solver.
package unbounded

import (
	"context"
	"fmt"
	"slices"

	"vtrans/check/invgen"
	"vtrans/check/prove"
	"vtrans/internal/smt"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// work bounds one query, at some seconds.
const work = 20_000_000

type system struct {
	*fol.System
	solver smt.Solver
	moves  []*fol.Transition // those that can change anything
}

// New returns a first-order system as the generator needs it. Each of its Paths is one solver process.
func New(s *fol.System, solver smt.Solver) invgen.System {
	moves := slices.Clone(s.Transitions)
	if !slices.ContainsFunc(s.Model.Symbols, func(symbol *ir.Symbol) bool { return symbol.Role == ir.Derived }) {
		moves = slices.DeleteFunc(moves, func(t *fol.Transition) bool { return len(t.Changes()) == 0 })
	}
	return system{s, solver, moves}
}

// Simulate passes no samples: there is no cheap way to run such a model.
func (system) Simulate(context.Context, []*ir.Term, func([]invgen.Batch)) error { return nil }

func (s system) Paths(twoState bool) invgen.Paths {
	return &paths{system: s, Worker: prove.NewWorker(s.solver, s.System), problem: s.Root(), twoState: twoState}
}

type pairs struct {
	system
	*prove.Worker
	problem *fol.Problem
}

func (s system) Pairs() invgen.Pairs {
	return pairs{s, prove.NewWorker(s.solver, s.System), s.Free(s.Root())}
}

func (p pairs) Implies(ctx context.Context, premises []*ir.Term, goal *ir.Term) (bool, error) {
	read := p.Across(p.problem.States[0], p.problem.States[1])
	answer, err := p.Check(ctx, p.problem.Child(append(ir.Map(premises, read), p.Not(read(goal)))...), smt.Limit{Work: work})
	return answer == smt.Unsat, err
}

type paths struct {
	system
	*prove.Worker
	problem  *fol.Problem
	twoState bool
	facts    []*ir.Term
	unstated []*ir.Term // facts at particular states that the problem does not have yet
}

func (p *paths) last() int { return len(p.problem.States) - 1 }

// at reads conditions at each state from first up to, but without, end. They speak
// of the step into that state if they read the next state, or if ofSteps is set.
func (p *paths) at(conditions []*ir.Term, first, end int, ofSteps bool) (placed []*ir.Term) {
	for state := first; state < end; state++ {
		here, into := p.In(p.problem.States[state]), p.Across(p.problem.States[max(state-1, 0)], p.problem.States[state])
		for _, condition := range conditions {
			if !ofSteps && !condition.Has(ir.ReadsNext) {
				placed = append(placed, here(condition))
			} else if state > 0 {
				placed = append(placed, into(condition))
			}
		}
	}
	return placed
}

func (p *paths) Extend() {
	p.problem = p.Choose(p.problem, p.moves, p.Bool(p.twoState))
	p.unstated = append(p.unstated, p.at(p.facts, p.last(), p.last()+1, false)...)
}

func (p *paths) Know(facts ...*ir.Term) {
	p.facts = append(p.facts, facts...)
	p.unstated = append(p.unstated, p.at(facts, 0, p.last()+1, false)...)
}

func (p *paths) Find(ctx context.Context, q invgen.Query) ([]int64, bool, error) {
	if p.unstated != nil {
		p.problem, p.unstated = p.problem.Child(p.unstated...), nil
	}
	last := p.last()
	facts := append(p.at(q.Before, 0, last, p.twoState), p.Not(p.And(p.at(q.Deny, last, last+1, p.twoState)...)))
	if q.FromInit {
		facts = append(facts, p.Init...)
	}
	answer, err := p.Check(ctx, p.problem.Child(facts...), smt.Limit{Work: work})
	if answer != smt.Sat || len(q.Read) == 0 {
		return nil, answer == smt.Sat, err
	}
	read := p.In(p.problem.Last())
	if p.twoState {
		read = p.Across(p.problem.States[max(last-1, 0)], p.problem.Last())
	}
	values, err := p.values(ctx, ir.Map(q.Read, read))
	return values, err == nil, err
}

func (p *paths) values(ctx context.Context, terms []*ir.Term) ([]int64, error) {
	answers, err := p.Session.Values(ctx, ir.Map(terms, p.Printer.Term))
	if err != nil {
		return nil, err
	}
	values := make([]int64, len(answers))
	for i, answer := range answers {
		switch number, isNumber := answer.Number(); {
		case answer.Atom == "true":
			values[i] = 1
		case isNumber && number.IsInt() && number.Num().IsInt64():
			values[i] = number.Num().Int64()
		case answer.Atom != "false":
			return nil, fmt.Errorf("the solver %w: it gave the value %v", smt.ErrGaveUp, answer)
		}
	}
	return values, nil
}
