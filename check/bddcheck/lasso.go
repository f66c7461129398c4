package bddcheck

import (
	"slices"

	"vtrans/internal/bdd"
)

// lasso returns a fair run from a state of from, whose last state repeats the one at loop.
func (r *runs) lasso(from bdd.Ref, near point) (path []point, loop int) {
	r = r.quietest(from)
	stem := r.search(from, r.end, r.within, near)
	entry := stem[len(stem)-1]
	cycle := r.fairCycle(entry)
	if !r.same(cycle[0], entry) {
		onCycle := make([]bdd.Ref, len(cycle))
		for i, p := range cycle {
			onCycle[i] = r.only(p)
		}
		stem = r.search(from, r.m.OrAll(onCycle...), r.within, near)
		at := slices.IndexFunc(cycle, func(p point) bool { return r.same(p, stem[len(stem)-1]) })
		cycle = slices.Concat(cycle[at:], cycle[1:at+1])
	}
	return append(stem, cycle[1:]...), len(stem) - 1
}

// quietest narrows the hull to cycles that meet every requirement in every state,
// if from reaches one. Such a cycle is short and has nothing in it to distract.
func (r *runs) quietest(from bdd.Ref) *runs {
	if len(r.requirements) == 0 {
		return r
	}
	quiet, mark := r.end, r.m.Mark()
	for _, q := range r.requirements {
		quiet = r.m.And(quiet, r.m.Or(q.owed.Not(), q.states))
		r.m.Release(mark, quiet)
	}
	if quiet = r.endless(quiet); !r.m.Intersects(from, r.backward(quiet, r.within)) {
		return r
	}
	return &runs{graph: r.graph, within: r.within, end: quiet}
}

func (g graph) same(p, q point) bool {
	return !slices.ContainsFunc(g.variables(), func(v bdd.Var) bool { return p[v] != q[v] })
}

// fairCycle finds a fair cycle that the given state of the hull reaches. Every
// attempt that fails ends further down the hull, whose bottom components are all
// fair. The strides between attempts grow, so that a long way down needs few.
func (r *runs) fairCycle(at point) []point {
	mark := r.m.Mark()
	for stride := 1; ; stride += (stride + 1) / 2 {
		path, closed := r.tryCycle(at)
		if closed {
			return path
		}
		if stride > r.longest() {
			r.m.Abort(bdd.ErrTooLong)
		}
		at = path[len(path)-1]
		for i := len(path) - 1; i < stride; i++ {
			at = r.m.PickNear(r.next(r.only(at), r.end), at)
			r.m.Release(mark)
		}
	}
}

// tryCycle meets what it owes and returns to start, until it is there and owes
// nothing. If it gets stuck, it returns the path so far.
func (r *runs) tryCycle(start point) (path []point, closed bool) {
	defer r.m.Release(r.m.Mark())
	owed, met := make([]bool, len(r.requirements)), make([]bool, len(r.requirements))
	visit := func(points ...point) {
		for _, p := range points {
			for i, q := range r.requirements {
				owed[i] = owed[i] || r.m.Eval(q.owed, p)
				met[i] = met[i] || r.m.Eval(q.states, p)
			}
		}
		path = append(path, points...)
	}
	for visit(start); ; {
		at := path[len(path)-1]
		due := 0
		for due < len(owed) && (met[due] || !owed[due]) {
			due++
		}
		if due == len(owed) {
			if len(path) > 1 && r.same(at, start) {
				return path, true
			}
			back := r.search(r.next(r.only(at), r.end), r.only(start), r.end, at)
			if back == nil {
				return path, false
			}
			visit(back...)
			continue
		}
		q := r.requirements[due]
		way := r.search(r.only(at), r.m.Or(r.m.And(r.end, q.states), r.firing(q, r.end, r.end)), r.end, at)
		if way == nil {
			return path, false
		}
		if visit(way[1:]...); !met[due] {
			at = path[len(path)-1]
			visit(r.m.PickNear(r.nextBy(q.commands, r.only(at), r.end), at))
			met[due] = true
		}
	}
}
