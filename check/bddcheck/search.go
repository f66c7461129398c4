package bddcheck

import (
	"slices"

	"vtrans/internal/bdd"
	"vtrans/internal/limits"
)

// A point is one state of a graph: the value of each variable.
type point = []bool

// search returns a path from a state of from, through within, to a state of
// target; or nil if there is none. Its ends are near the given point, if it can choose.
// It may unwind with bdd.ErrTooLong.
func (g graph) search(from, target, within bdd.Ref, near point) []point {
	if !g.fromStart(from, within) {
		return g.findPath(from, target, within, near)
	}
	if g.approaches[target] == nil {
		g.approaches[g.m.Pin(target)] = g.findPath(from, target, within, nil)
	}
	return slices.Clip(g.approaches[target])
}

// fromStart reports whether a search is the usual one, whose work later searches can use.
func (g graph) fromStart(from, within bdd.Ref) bool {
	return g.tableau == nil && from == g.initial && within == g.universe
}

// longest is the most steps in one stretch of a trace. Wide states get fewer.
func (g graph) longest() int {
	const mostBits = 1 << 26
	return min(limits.TraceSteps, mostBits/(len(g.bits)+1))
}

func (g graph) findPath(from, target, within bdd.Ref, near point) []point {
	defer g.m.Release(g.m.Mark())
	ahead, behind := front{rings: []bdd.Ref{from}}, front{rings: []bdd.Ref{target}}
	shared := g.fromStart(from, within)
	if shared {
		ahead.rings = g.rings
	}
	if i, _ := slices.BinarySearchFunc(ahead.rings, target, g.compareRing); i < len(ahead.rings) {
		return g.join(ahead.rings[:i+1], behind.rings, near)
	}
	within = g.m.Or(within, target)
	limit := g.m.Work() + g.shortestWork
	for !g.m.Intersects(ahead.last(), behind.last()) {
		if g.sys.Relation() != nil && g.m.Work() >= limit {
			return g.route(from, target, within, near)
		}
		if len(ahead.rings)+len(behind.rings) > g.longest() {
			g.m.Abort(bdd.ErrTooLong)
		}
		if ahead.work > behind.work {
			if !behind.grow(g.m, g.prev, within) {
				return nil
			}
			continue
		}
		if !ahead.grow(g.m, g.next, within) {
			return nil
		}
		if shared {
			g.m.Pin(ahead.last())
			g.rings = ahead.rings
		}
	}
	return g.join(ahead.rings, behind.rings, near)
}

// compareRing orders the rings that miss the target before those that meet it.
func (g graph) compareRing(ring, target bdd.Ref) int {
	if g.m.Intersects(ring, target) {
		return 1
	}
	return -1
}

// A front is one side of a breadth-first search. The side that has cost less grows next.
type front struct {
	rings []bdd.Ref // each holds the one before
	work  uint64
}

func (f *front) last() bdd.Ref { return f.rings[len(f.rings)-1] }

func (f *front) grow(m *bdd.Manager, step func(set, within bdd.Ref) bdd.Ref, within bdd.Ref) bool {
	before, mark := m.Work(), m.Mark()
	grown := m.Or(f.last(), step(f.last(), within))
	m.Release(mark, grown)
	f.work += m.Work() - before + 1
	if grown == f.last() {
		return false
	}
	f.rings = append(f.rings, grown)
	return true
}

// join walks outwards from a state where the last rings of two fronts meet.
func (g graph) join(ahead, behind []bdd.Ref, near point) []point {
	path := []point{g.m.PickNear(g.m.And(ahead[len(ahead)-1], behind[len(behind)-1]), near)}
	walk := func(rings []bdd.Ref, step func(set, within bdd.Ref) bdd.Ref) {
		mark := g.m.Mark()
		for _, ring := range slices.Backward(rings[:len(rings)-1]) {
			at := path[len(path)-1]
			path = append(path, g.m.PickNear(step(g.only(at), ring), at))
			g.m.Release(mark)
		}
	}
	walk(ahead, g.prev)
	slices.Reverse(path)
	walk(behind, g.next)
	return path
}

// route is search by saturation. A stage is what the model reaches while the tableau stands still.
func (g graph) route(from, target, within bdd.Ref, near point) []point {
	m := g.m
	type stage struct{ entered, closed bdd.Ref }
	var stages []stage
	steady := g.steady(within)
	if steady == g.sys.Reachable {
		steady = bdd.True
	}
	for entered := from; ; {
		closed := g.universe
		if !g.fromStart(from, within) {
			closed = m.Or(entered, m.Forward(g.steady(entered), g.sys.Relation(), steady))
		}
		stages = append(stages, stage{entered, closed})
		if m.Intersects(closed, target) {
			break
		}
		if entered = m.Or(closed, g.next(closed, within)); entered == closed {
			return nil
		}
	}
	at := m.PickNear(m.And(stages[len(stages)-1].closed, target), m.PickNear(from, near))
	path := []point{at} // backwards
	for i, s := range slices.Backward(stages) {
		if !m.Eval(s.entered, at) {
			part := m.Route(g.steady(s.entered), g.sys.Relation(), steady, at, g.longest())
			slices.Reverse(part)
			path, at = append(path, part[1:]...), part[len(part)-1]
		}
		if i > 0 && !m.Eval(stages[i-1].closed, at) {
			at = m.PickNear(g.prev(g.only(at), stages[i-1].closed), at)
			path = append(path, at)
		}
	}
	slices.Reverse(path)
	return path[:1+slices.IndexFunc(path, func(p point) bool { return m.Eval(target, p) })]
}
