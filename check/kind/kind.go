// Package kind is k-induction. A goal is proved once no run of fewer than k
// steps is bad, and no path of k good steps, from any state, goes on to a bad one.
//
// The open goals are proved together, so that each may lean on the others. Paths
// are kept free of repeated states, which makes the method complete, and they
// obey the invariants that package invgen and the other engines find.
package kind

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"vtrans/check"
	"vtrans/check/invgen"
	"vtrans/check/safety"
	"vtrans/internal/aig"
	"vtrans/ir"
)

// Run is the engine kind.
func Run(ctx context.Context, job *check.Job) error { return run(ctx, job, true) }

// Generation begins with the symbols closest to the goals, and starts over with more until it has them all.
const (
	firstScope  = 32
	scopeGrowth = 4
)

type engine struct {
	*safety.Problem
	base, step *safety.Paths
	known      int      // of the problem's facts, by the solvers
	distinct   [][2]int // pairs of steps whose states the step solver keeps apart

	generator *invgen.Generator
	nearest   []*ir.Symbol // all symbols, the closest to the goals first
	scope     int          // how many of them the generator has
}

func run(ctx context.Context, job *check.Job, generate bool) error {
	problem, err := safety.Open(ctx, job, "kind")
	if err != nil {
		return err
	}
	if err := problem.Induct(ctx); err != nil {
		return err
	}
	e := &engine{Problem: problem, base: safety.NewPaths(problem.Machine, true), step: safety.NewPaths(problem.Machine, false)}
	e.step.Know(e.Validity()...)
	for k := 0; ; k++ {
		e.ReportDepth(k)
		if err := e.Search(ctx, e.base); err != nil {
			return err
		}
		if err := e.induct(ctx); err != nil {
			return err
		}
		// Rounds of generation grow dearer and find less, so they are spaced ever wider.
		if generate && bits.OnesCount(uint(k)) == 1 && len(e.Goals()) > 0 {
			if err := e.generate(ctx); err != nil {
				return err
			}
		}
		switch {
		case len(e.Goals()) == 0:
			return nil
		case k == job.Depth && k > 0:
			return check.LimitError(fmt.Sprintf("no proof or counterexample within %d steps", k))
		}
		e.base.Extend()
		e.step.Extend()
	}
}

// generate runs one round of invariant generation, shares what it finds, and tries the induction again.
func (e *engine) generate(ctx context.Context) error {
	if e.generator == nil {
		e.nearest = invgen.Nearest(e.Model, e.Subjects())
	}
	if e.generator == nil || e.scope < len(e.nearest) {
		e.scope = min(max(scopeGrowth*e.scope, firstScope), len(e.nearest))
		e.generator = invgen.New(e.Model, invgen.Finite(e.Circuit), e.nearest[:e.scope])
	}
	if e.generator.Exhausted() {
		return nil
	}
	e.generator.Know(e.Job.Shared()...)
	found, err := e.generator.Round(ctx)
	if err != nil || len(found) == 0 {
		return err
	}
	e.Job.Share(invgen.Terms(slices.DeleteFunc(found, func(i invgen.Invariant) bool { return i.Trivial }))...)
	return e.induct(ctx)
}

// induct settles the largest set of open goals that is jointly inductive at the step solver's depth.
func (e *engine) induct(ctx context.Context) error {
	facts := e.Facts()
	e.base.Know(facts[e.known:]...)
	e.step.Know(facts[e.known:]...)
	e.known = len(facts)
	for goals := e.Goals(); len(goals) > 0; {
		found, err := breaks(ctx, e.step, goals)
		if err != nil {
			return err
		}
		if !found {
			return e.conclude(ctx, goals, facts)
		}
		states := e.states(e.step)
		model := e.step.Solver.Model()
		if !e.separate(states, model) {
			goals = slices.DeleteFunc(goals, func(g *safety.Goal) bool { return model.Holds(e.step.At(g.Bad, e.step.Depth)) })
		}
	}
	return nil
}

// breaks looks for a path on which some goal is bad at the end, and none before.
func breaks(ctx context.Context, paths *safety.Paths, goals []*safety.Goal) (bool, error) {
	var good, bad []aig.Lit
	for _, goal := range goals {
		for step := range paths.Depth {
			good = append(good, paths.At(goal.Bad, step).Not())
		}
		bad = append(bad, paths.At(goal.Bad, paths.Depth))
	}
	return safety.Answer(ctx, paths.Solver.Ask(ctx, paths.Solver.Query(good, bad)))
}

// states returns the latches at each step of the paths.
func (e *engine) states(paths *safety.Paths) [][]aig.Lit {
	states := make([][]aig.Lit, paths.Depth+1)
	for step := range states {
		states[step] = ir.Map(e.Machine.Latches, func(l aig.Latch) aig.Lit { return paths.At(l.State, step) })
	}
	return states
}

// separate forbids each repeated state of a path at the steps where it occurs, and reports whether there was one.
func (e *engine) separate(states [][]aig.Lit, model aig.Values) bool {
	before := len(e.distinct)
	last := map[string]int{}
	for step, state := range states {
		key := string(ir.Map(state, func(l aig.Lit) byte { return byte(model.Of(l) & 1) }))
		if earlier, repeated := last[key]; repeated {
			e.distinct = append(e.distinct, [2]int{earlier, step})
		}
		last[key] = step
	}
	keepApart(e.step, states, e.distinct[before:])
	return len(e.distinct) > before
}

func keepApart(paths *safety.Paths, states [][]aig.Lit, pairs [][2]int) {
	for _, pair := range pairs {
		paths.Solver.Require(paths.Graph.Same(states[pair[0]], states[pair[1]]).Not())
	}
}

// conclude repeats the inductive step in a fresh solver, and settles the goals.
func (e *engine) conclude(ctx context.Context, goals []*safety.Goal, facts []aig.Lit) error {
	fresh := safety.NewPaths(e.Machine, false)
	fresh.Know(slices.Concat(e.Validity(), facts)...)
	for fresh.Depth < e.step.Depth {
		fresh.Extend()
	}
	keepApart(fresh, e.states(fresh), e.distinct)
	found, err := breaks(ctx, fresh, goals)
	if found {
		return safety.ErrBadProof
	}
	if err != nil {
		return err
	}
	return e.Unreachable(ctx, e.step.Depth, goals...)
}
