package infer

import (
	"cmp"
	"context"
	"slices"
	"time"

	"vtrans/check/prove"
	"vtrans/internal/smt"
	"vtrans/ir/fol"
)

// tracer looks for real runs that break a goal. Every run that it returns was replayed by fol.Structure.
type tracer struct {
	*fol.System
	solver *smt.Solver
}

// The time spent on making the values in a run small, and on each search for a shorter or smaller one.
const tidying, effort = 300 * time.Millisecond, 5 * time.Second

func (t tracer) start() *fol.Problem { return t.Root().Child(t.Init...) }

// solve looks for a run of the problem that ends where a goal fails, on one instance.
func (t tracer) solve(ctx context.Context, p *fol.Problem, shape prove.Shape) *fol.Witness {
	p = t.Fails(p, t.And(t.Assumed()...))
	instance, err := prove.Ground(ctx, t.System, p, shape)
	if err != nil {
		return nil
	}
	if _, run, err := instance.Solve(p, tidying); err == nil {
		return run
	}
	return nil
}

// ask is solve for every size and every number, by the SMT solver.
func (t tracer) ask(ctx context.Context, p *fol.Problem) *fol.Witness {
	if t.solver == nil {
		return nil
	}
	p = t.Fails(p, t.And(t.Assumed()...))
	w := prove.NewWorker(*t.solver, t.System)
	defer w.Close()
	if answer, _ := w.CheckAfresh(ctx, p, 0, smt.Limit{Work: 5_000_000}); answer != smt.Sat {
		return nil
	}
	run, err := w.Witness(ctx, p, tidying)
	if err != nil {
		return nil
	}
	return run
}

// follow returns a run by the transitions that led to a dead end, or nil if they make none.
func (t tracer) follow(ctx context.Context, end *deadEnd) *fol.Witness {
	var taken []*fol.Transition
	for how := end.how; how != nil; how = how.before {
		taken = append(taken, how.transition)
	}
	p := t.start()
	for _, transition := range slices.Backward(taken) {
		p = t.Step(p, transition)
	}
	if run := t.solve(ctx, p, end.shape); run != nil {
		return run
	}
	return t.ask(ctx, p)
}

// shortest returns a shortest run of fewer than so many steps on an instance, if it finds one in time.
func (t tracer) shortest(ctx context.Context, shape prove.Shape, below int) *fol.Witness {
	ctx, cancel := context.WithTimeout(ctx, effort)
	defer cancel()
	for p := t.start(); len(p.Moves) < below && ctx.Err() == nil; p = t.Choose(p, t.Transitions, t.False) {
		if run := t.solve(ctx, p, shape); run != nil {
			return run
		}
	}
	return nil
}

// unroll looks for a run that the walks have missed.
func (t tracer) unroll(ctx context.Context, shape prove.Shape) *fol.Witness {
	const depth = 16
	return t.shortest(ctx, shape, depth)
}

// shorten returns a run with as few steps, and then as few elements, as it can find in time.
func (t tracer) shorten(ctx context.Context, run *fol.Witness, found prove.Shape) *fol.Witness {
	const smaller = 32
	run = cmp.Or(t.shortest(ctx, found, len(run.Problem.Moves)), run)
	ctx, cancel := context.WithTimeout(ctx, effort)
	defer cancel()
	p, tried := t.start(), 0
	for i := range run.Problem.Moves {
		p = t.Step(p, run.Taken(i).Transition)
	}
	for shape := range prove.Shapes(t.System, 3) {
		if tried++; tried > smaller || sameShape(shape, found) {
			break
		}
		if small := t.solve(ctx, p, shape); small != nil {
			return small
		}
	}
	return run
}
