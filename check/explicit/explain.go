package explicit

import (
	"slices"

	"vtrans/check"
	"vtrans/ir"
)

func (l *logic) end(t *check.Trace) int { return l.index[key(t.Last())] }

// explain extends the trace to show why f has the value that it has at the
// trace's end, as far as one run can.
func (l *logic) explain(f *ir.Term, t *check.Trace) error {
	holds, err := l.holds(f)
	if err != nil || !f.Has(ir.Modal) {
		return err
	}
	value := holds[l.end(t)]
	switch {
	case f.Op == ir.OpAllPaths || f.Op == ir.OpSomePath:
		if split := l.split(f); split != f {
			return l.explain(split, t)
		}
		if value != (f.Op == ir.OpSomePath) {
			return nil
		}
		return l.witness(f.Args[0], value, t)
	case f.Op == ir.OpCan || f.Op == ir.OpObliged:
		return nil
	case f.Group != nil:
		if value {
			return nil
		}
		return l.confuse(f, t)
	}
	for _, arg := range f.Args {
		if (f.Op == ir.OpAnd || f.Op == ir.OpOr) && l.known[arg][l.end(t)] != value {
			continue
		}
		before := len(t.Frames)
		if err := l.explain(arg, t); err != nil || len(t.Frames) > before {
			return err
		}
	}
	return nil
}

// witness adds a fair path on which the path formula has the given value. It
// stops early where a finite part settles that.
func (l *logic) witness(f *ir.Term, value bool, t *check.Trace) error {
	start := l.end(t)
	finite := f.Op == ir.OpNextTime || f.Op == ir.OpAlways && !value || (f.Op == ir.OpEventually || f.Op == ir.OpUntil) && value
	if finite && !slices.ContainsFunc(f.Args, func(arg *ir.Term) bool { return arg.Has(ir.Path) }) {
		args, err := l.each(f.Args)
		if err != nil {
			return err
		}
		goal := func(n int) bool { return l.fair[n] && args[len(args)-1][n] == value }
		if f.Op == ir.OpNextTime || !goal(start) {
			inside := func(n int) bool { return f.Op != ir.OpUntil || args[0][n] }
			l.extend(t, l.graph.path(start, inside, func(e edge) bool { return goal(e.to) }))
		}
		return l.explain(f.Args[len(args)-1], t)
	}
	product, err := l.tableau(l.model.Eq(f, l.model.Bool(value)))
	if err != nil {
		return err
	}
	stem, loop := product.lasso(product.start(start))
	l.extendByLasso(t, stem, loop)
	return nil
}

// confuse adds jumps between states that look alike, up to one where the operand of f fails.
func (l *logic) confuse(f *ir.Term, t *check.Trace) error {
	type jump struct{ from, view int }
	who, p, start := views(f), l.known[f.Args[0]], l.end(t)
	keys := ir.Map(who, l.observations)
	came := map[int]jump{start: {}}
	work := []int{start}
	for ; p[work[0]] && l.ctx.Err() == nil; work = work[1:] {
		for n := range l.states {
			view := slices.IndexFunc(keys, func(k []string) bool { return k[n] == k[work[0]] })
			if _, seen := came[n]; !seen && l.fair[n] && view >= 0 {
				came[n], work = jump{work[0], view}, append(work, n)
			}
		}
	}
	at := len(t.Frames)
	for n := work[0]; n != start; n = came[n].from {
		t.Frames = slices.Insert(t.Frames, at, check.Frame{State: l.states[n], Confuses: who[came[n].view]})
	}
	return l.explain(f.Args[0], t)
}
