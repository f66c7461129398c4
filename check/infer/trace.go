package infer

import (
	"cmp"
	"context"
	"slices"
	"time"

	"vtrans/check/prove"
	"vtrans/internal/smt"
	"vtrans/ir"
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

// along returns the problem of the runs that take these transitions.
func (t tracer) along(taken []*fol.Transition) *fol.Problem {
	p := t.start()
	for _, transition := range taken {
		p = t.Step(p, transition)
	}
	return p
}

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

// follow returns a short run that starts from the transitions that led to a dead end, or nil if they make none.
func (t tracer) follow(ctx context.Context, end *deadEnd) *fol.Witness {
	if end == nil {
		return nil
	}
	var taken []*fol.Transition
	for how := end.how; how != nil; how = how.before {
		taken = append(taken, how.transition)
	}
	slices.Reverse(taken)
	p := t.along(taken)
	run := t.solve(ctx, p, end.shape)
	if run == nil {
		run = t.ask(ctx, p)
	}
	if run == nil {
		return nil
	}
	run = t.shorten(ctx, run)
	if small := t.shrink(ctx, run); small != nil {
		return t.shorten(ctx, small) // with fewer elements, fewer steps may do
	}
	return run
}

// shortest returns a shortest run of fewer than so many steps on an instance, if it finds one in time.
// With anywhere, it also asks the solver, whose run may lie in another instance.
func (t tracer) shortest(ctx context.Context, shape prove.Shape, below int, anywhere bool) *fol.Witness {
	ctx, cancel := context.WithTimeout(ctx, effort)
	defer cancel()
	for p := t.start(); len(p.Moves) < below && ctx.Err() == nil; p = t.Choose(p, t.Transitions, t.False) {
		run := t.solve(ctx, p, shape)
		if run == nil && anywhere {
			run = t.ask(ctx, p)
		}
		if run != nil {
			return run
		}
	}
	return nil
}

// clips reports whether an instance of the shape leaves out some values of a number.
func (t tracer) clips(shape prove.Shape) bool {
	endless := func(sort *ir.Sort) bool {
		return sort.Kind == ir.RatKind || sort.Kind == ir.IntKind && (sort.Lo == nil || sort.Hi == nil)
	}
	return slices.ContainsFunc(t.Model.Symbols, func(s *ir.Symbol) bool {
		_, fixed := shape.Values[s]
		return !fixed && endless(s.Sort)
	}) || slices.ContainsFunc(t.Transitions, func(t *fol.Transition) bool {
		return slices.ContainsFunc(t.Params, func(x *ir.Var) bool { return endless(x.Sort) })
	})
}

// unroll looks for a run that the walks have missed.
func (t tracer) unroll(ctx context.Context, shape prove.Shape) *fol.Witness {
	const depth = 16
	return t.shortest(ctx, shape, depth, false)
}

// shorten returns a run with as few steps as it can find in time.
func (t tracer) shorten(ctx context.Context, run *fol.Witness) *fol.Witness {
	shape := shapeOf(t.System, run)
	return cmp.Or(t.shortest(ctx, shape, len(run.Problem.Moves), t.clips(shape)), run)
}

// shrink returns a run by the same transitions on a smaller instance, if it finds one in time.
func (t tracer) shrink(ctx context.Context, run *fol.Witness) *fol.Witness {
	const mostShapes, largest = 32, 3
	ctx, cancel := context.WithTimeout(ctx, effort)
	defer cancel()
	var taken []*fol.Transition
	for i := range run.Problem.Moves {
		taken = append(taken, run.Taken(i).Transition)
	}
	p, own, tried := t.along(taken), shapeOf(t.System, run), 0
	for shape := range prove.Shapes(t.System, largest) {
		if tried++; tried > mostShapes || sameShape(shape, own) {
			break
		}
		if small := t.solve(ctx, p, shape); small != nil {
			return small
		}
	}
	return nil
}

// wander looks for a broken goal by long walks from initial states. They find the
// runs in which a counter passes through many values that no predicate tells apart.
func (s *search) wander(shape prove.Shape) *deadEnd {
	const rounds, room = 10_000, 8
	ctx, stop := context.WithTimeout(s.ctx, effort)
	defer stop()
	// Without predicates no samples are kept, and larger numbers cost only a few more bits.
	roomy := &vocabulary{System: s.System, moves: s.moves, span: ir.Combine(ir.OpMul, s.span, ir.Point(room))}
	in, err := newInstance(ctx, roomy, s.clauses, shape)
	if err != nil {
		return nil
	}
	sim := newSimulator(ctx, in)
	for ; sim.rounds < rounds && sim.broken == nil && len(sim.origins) > 0 && ctx.Err() == nil; sim.rounds++ {
		sim.round(ctx)
	}
	if sim.broken == nil {
		return nil
	}
	return &deadEnd{shape, sim.broken.how}
}
