package bdd

import (
	"errors"
	"math"
	"slices"
)

// ErrTooLong reports that a path has more steps than were allowed.
var ErrTooLong = errors.New("the run has too many steps to list")

// Route returns a path by steps of r from a state of set, through within, to end,
// which must lie in Forward(set, r, within).
//
// It retraces the saturation, and so costs about as much as that did, where a
// breadth-first search may be out of reach. The path need not be a shortest one.
// If it has more than longest steps, Route unwinds to Try with ErrTooLong.
func (m *Manager) Route(set Ref, r *Relation, within Ref, end []bool, longest int) [][]bool {
	mark := m.Mark()
	within = m.Or(within, set)
	m.stopAt, m.stopped = math.MaxUint64, false
	t := router{m: m, at: slices.Clone(end), path: [][]bool{end}, longest: longest}
	if s := m.schedule(r, forward); s.halves {
		t.retraceHalves(set, s.top.steps[0], within)
	} else {
		t.retrace(set, s.top, within)
	}
	m.Release(mark)
	slices.Reverse(t.path)
	return t.path
}

// A router walks backwards from a state.
type router struct {
	m       *Manager
	at      []bool
	path    [][]bool // latest state first
	longest int
}

func (t *router) record() {
	if len(t.path) > t.longest {
		t.m.Abort(ErrTooLong)
	}
	t.path = append(t.path, slices.Clone(t.at))
}

// A firing is one step of a group that added states.
type firing struct {
	step          stepID
	before, image Ref
}

func (t *router) inside(set Ref) bool { return t.m.Eval(set, t.at) }

// retrace moves from a state of saturate(set, g, within) back into set.
func (t *router) retrace(set Ref, g *group, within Ref) {
	for ; !t.inside(set); g = g.below {
		set, within = t.m.descend(set, t.at, g.level), t.m.descend(within, t.at, g.level)
		mark := t.m.Mark()
		for _, f := range slices.Backward(t.refire(set, g, within)) {
			if !t.inside(f.before) {
				t.retrace(f.image, g.below, within)
				t.undo(f.before, f.step, map[firing]bool{})
				t.record()
			}
		}
		t.m.Release(mark)
	}
}

// refire fires g's steps as saturation does, until the present state is reached.
func (t *router) refire(set Ref, g *group, within Ref) []firing {
	m := t.m
	var firings []firing
	set = m.hold(m.saturate(set, g.below, within))
	for i, idle := 0, 0; !t.inside(set); i = (i + 1) % len(g.steps) {
		if idle++; idle > len(g.steps) {
			panic("bdd: Route to a state that is not reachable")
		}
		image := m.hold(m.image(set, g.steps[i], within))
		if grown := m.hold(m.or(set, m.saturate(image, g.below, within))); grown != set {
			firings = append(firings, firing{g.steps[i], set, image})
			set, idle = grown, 0
		}
	}
	return firings
}

// undo moves to a state of set from which the step leads to the present one, if there is one.
func (t *router) undo(set Ref, step stepID, tried map[firing]bool) bool {
	attempt := firing{step: step, before: set}
	switch {
	case set == False || step == noStep || tried[attempt]:
		return false
	case step == identity:
		return t.inside(set)
	}
	t.m.tick()
	tried[attempt] = true
	n := t.m.steps.nodes[step]
	low, high := t.m.cofactors(t.m.descend(set, t.at, n.level), n.level)
	value, now := &t.at[t.m.varAt[n.level/2]], 0
	if *value {
		now = 1
	}
	for _, old := range [2]int{now, 1 - now} {
		if t.undo([2]Ref{low, high}[old], n.to[old][now], tried) {
			*value = old == 1
			return true
		}
	}
	return false
}
