package bddcheck

import (
	"errors"
	"slices"

	"vtrans/check"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// A tracer builds one trace, goal by goal.
type tracer struct {
	graph
	trace check.Trace
	// here is the last state; before there is one, it is all that the trace may start in.
	here bdd.Ref
	last point
}

// runTo returns a run from an initial state, fair or not, to a state of target.
func (e *evaluator) runTo(target bdd.Ref) *check.Trace {
	if e.universe != e.sys.Reachable {
		e = newEvaluator(e.sys, e.tuning)
	}
	t := tracer{graph: graph{evaluator: e}, here: e.initial}
	t.approach(target, e.universe)
	return &t.trace
}

// explain returns a trace that shows g, which holds in some initial state.
func (e *evaluator) explain(g *goal) *check.Trace {
	t := tracer{graph: graph{evaluator: e}, here: e.initial}
	for g != nil {
		g = t.show(g)
	}
	return &t.trace
}

// witness returns a trace that shows a goal which holds in every initial state,
// or nil if no run adds anything to the verdict.
func (e *evaluator) witness(g *goal) *check.Trace {
	ways := []*goal{g}
	if g.kind == anyOf {
		ways = g.args
	}
	for _, way := range ways {
		if !e.showable(way) {
			continue
		}
		if way = e.meet(way, e.initial); way == nil {
			continue
		}
		if trace := e.explain(way); len(trace.Frames) > 1 {
			return trace
		}
	}
	return nil
}

// show extends the trace by the first operator of g, which holds somewhere in
// here, and returns what is left to show from there, if anything.
func (t *tracer) show(g *goal) *goal {
	switch g.kind {
	case anyOf:
		return t.meet(g.args[slices.IndexFunc(g.args, func(arg *goal) bool { return t.meet(arg, t.here) != nil })], t.here)
	case allOf:
		// A trace is one path, so it shows one operand.
		shown := max(0, slices.IndexFunc(g.args, t.showable))
		for i, arg := range g.args {
			if i != shown {
				t.here = t.m.And(t.here, t.setOn(arg, t.here))
			}
		}
		return g.args[shown]
	case someNext:
		next := t.next(t.here, t.universe)
		after := t.m.PickNear(t.m.And(next, t.setOn(g.args[0], next)), t.last)
		t.start(t.prev(t.only(after), t.here))
		t.follow([]point{t.last, after})
		return g.args[0]
	case someUntil:
		t.approach(t.exact(g.args[1]), t.exact(g.args[0]))
		return g.args[1]
	case someRun:
		t.run(t.solve(g))
		return nil
	}
	t.start(t.setOn(g, t.here))
	if !t.showable(g) {
		return nil
	}
	t.confuse(g.term, t.exact(g.args[0]))
	return g.args[0]
}

// showable reports whether showing g may add to a trace.
func (p *planner) showable(g *goal) bool {
	switch g.kind {
	case allOf, anyOf:
		found, ok := p.showables[g]
		if !ok {
			found = slices.ContainsFunc(g.args, p.showable)
			p.showables[g] = found
		}
		return found
	case possible:
		return g.term.Op != ir.OpObliged
	}
	return g.kind == someNext || g.kind == someUntil || g.kind == someRun
}

// approach extends the trace through within to a state of target.
func (t *tracer) approach(target, within bdd.Ref) {
	from := t.m.And(t.here, t.m.Or(within, target))
	var path []point
	err := t.m.Try(func() { path = t.search(from, target, within, t.last) })
	if err == nil {
		t.follow(path)
		return
	} else if !errors.Is(err, bdd.ErrTooLong) {
		t.m.Abort(err)
	}
	end := t.m.PickNear(t.next(t.sys.Forward(from, within), target), nil)
	t.start(t.backward(t.only(end), within))
	t.add(end, check.Frame{Skips: true})
}

func (t *tracer) run(r *runs) {
	if r.prefixes != nil && t.m.AndAll(t.here, r.start, r.prefixes.alive) != bdd.False {
		r = r.prefixes
	}
	from := t.m.AndAll(t.here, r.start, r.alive)
	if r.finite {
		t.follow(r.search(from, r.end, r.alive, t.last))
		return
	}
	path, loop := r.lasso(from, t.last)
	t.follow(path)
	t.trace.Lasso, t.trace.Loop = true, len(t.trace.Frames)-len(path)+loop
}

// start begins the trace in a state of set, unless it has begun.
func (t *tracer) start(set bdd.Ref) {
	if t.last == nil {
		t.add(t.m.PickNear(t.m.And(t.here, set), nil), check.Frame{})
	}
}

// follow appends a path that starts in here.
func (t *tracer) follow(path []point) {
	if t.last != nil {
		path = path[1:]
	}
	for _, p := range path {
		frame := check.Frame{State: t.sys.Decode(p)}
		if t.last != nil {
			frame.Actions = t.sys.Actions(t.trace.Last(), frame.State)
		}
		t.trace.Frames, t.last = append(t.trace.Frames, frame), p
	}
	t.here = t.only(t.last)
}

// add appends a state that no step leads to.
func (t *tracer) add(p point, frame check.Frame) {
	frame.State = t.sys.Decode(p)
	t.trace.Frames, t.last = append(t.trace.Frames, frame), p
	t.here = t.only(p)
}
