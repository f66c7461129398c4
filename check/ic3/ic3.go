// Package ic3 is Bradley's IC3, in the form that Eén, Mishchenko and Brayton
// call property directed reachability. It strengthens a sequence of frames, one
// clause at a time, until two are equal, or a run to a bad state is found.
package ic3

import (
	"context"
	"fmt"

	"vtrans/check"
	"vtrans/check/safety"
)

// firstTurn is the number of solver calls in a goal's first turn. Turns double
// in length, so that one hard goal does not keep the easy ones waiting.
const firstTurn = 2000

// Run is the engine ic3.
func Run(ctx context.Context, job *check.Job) error {
	problem, err := safety.Open(ctx, job, "ic3")
	if err != nil {
		return err
	}
	if err := problem.Induct(ctx); err != nil {
		return err
	}
	provers := map[*safety.Goal]*prover{}
	for turn, busy := firstTurn, true; busy; turn *= 2 {
		busy = false
		for _, goal := range problem.Goals() {
			if provers[goal] == nil {
				provers[goal] = newProver(problem, goal)
			}
			if err := provers[goal].work(ctx, turn); err != nil {
				return err
			}
			if problem.IsOpen(goal) {
				busy = busy || !provers[goal].tooDeep()
			} else {
				delete(provers, goal)
			}
		}
	}
	if len(problem.Goals()) > 0 {
		return check.LimitError(fmt.Sprintf("no proof or counterexample within %d frames", job.Depth))
	}
	return nil
}

func (p *prover) tooDeep() bool { return p.problem.Job.Depth > 0 && p.top() > p.problem.Job.Depth }

// work goes on until the goal is settled, or about so many more queries were asked.
func (p *prover) work(ctx context.Context, queries int) error {
	p.ctx = ctx
	for until := p.queries + queries; p.queries < until && p.problem.IsOpen(p.goal) && !p.tooDeep(); {
		run, proof := p.step()
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case run != nil:
			return p.problem.Reached(ctx, p.goal, run)
		case proof != nil:
			if err := p.confirm(proof); err != nil {
				return err
			}
			return p.problem.Unreachable(ctx, p.top(), p.goal)
		}
	}
	return nil
}
