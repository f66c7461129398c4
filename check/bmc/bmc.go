// Package bmc is bounded model checking: it looks for counterexamples of 0, 1,
// 2, ... steps in one incremental solver, so the first that it finds is a shortest one.
package bmc

import (
	"context"
	"fmt"
	"math"

	"vtrans/check"
	"vtrans/check/safety"
	"vtrans/internal/aig"
	"vtrans/ir"
)

// DefaultDepth is where the search stops if neither a depth nor a deadline bounds it.
const DefaultDepth = 100

// Run is the engine bmc. It proves a property only by exhausting the runs: when
// all of them end, or are long enough to have visited every state.
func Run(ctx context.Context, job *check.Job) error {
	problem, err := safety.Open(ctx, job, "bmc")
	if err != nil {
		return err
	}
	limit := job.Depth
	if _, timed := ctx.Deadline(); limit == 0 && !timed {
		limit = DefaultDepth
	}
	states := stateSpace(job.Model)
	for paths := safety.NewPaths(problem.Machine, true); ; {
		problem.ReportDepth(paths.Depth)
		if err := problem.Search(ctx, paths); err != nil || len(problem.Goals()) == 0 {
			return err
		}
		paths.Extend()
		_, longer, err := paths.Reach(ctx, aig.True)
		switch {
		case err != nil:
			return err
		case !longer || float64(paths.Depth) >= states:
			return problem.Unreachable(ctx, paths.Depth, problem.Goals()...)
		case limit > 0 && paths.Depth > limit:
			return check.LimitError(fmt.Sprintf("no counterexample within %d steps", limit))
		}
	}
}

// stateSpace counts the states of a model, reachable or not; exactly, if they are few.
func stateSpace(m *ir.Model) float64 {
	states := 1.0
	for _, s := range m.Symbols {
		states = min(states*float64(s.Sort.Interval().Size()), math.MaxInt64)
	}
	return states
}
