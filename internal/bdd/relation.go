package bdd

import (
	"cmp"
	"slices"
)

// Event is one way to take a step.
type Event struct {
	// Holds relates current copies to the next copies of the written variables.
	Holds Ref
	// Writes is the cube of the variables that may change. All others keep their values.
	Writes Ref
}

// Relation is a union of events, ready for images and saturation.
type Relation struct {
	// Method is how Forward and Backward work. Set it before the first use.
	Method   Method
	events   []Event
	compiled [2]*schedule // by direction
}

// Method is a way to close a set under a relation.
type Method uint8

// The methods.
const (
	// Saturation suits events that each touch few variables. On a single event it is breadth-first search.
	Saturation Method = iota
	// Halving joins all events into one, and closes a set half by half. It is
	// usually several times faster. Where the union is too large, it saturates instead.
	Halving
	// Leaping is saturation in which one step stands for many of one event in a row. It
	// suits wide counters whose bits are interleaved. Such a relation serves only Forward
	// and Backward, and only with a constraint that no step leaves.
	Leaping
)

// NewRelation returns the union of events. It is valid while their Refs are held.
func NewRelation(events ...Event) *Relation { return &Relation{events: slices.Clone(events)} }

// Events returns the relation's events. The caller must not change them.
func (r *Relation) Events() []Event { return r.events }

type direction int

const (
	forward direction = iota
	backward
)

// A group holds the events whose top variable lies in one block.
type group struct {
	level uint32 // of the block's top
	key   Ref
	steps []stepID
	below *group
}

// A schedule is a relation's groups, from the top down.
type schedule struct {
	epoch  int
	top    *group
	halves bool // whether the events were joined into one, for Halving
	idles  bool // whether some event changes nothing and is always enabled
}

// schedule compiles r for the present variable order.
func (m *Manager) schedule(r *Relation, dir direction) *schedule {
	if s := r.compiled[dir]; s != nil && s.epoch == m.steps.epoch {
		return s
	}
	m.openSteps()
	start := m.work
	s := &schedule{epoch: m.steps.epoch}
	var steps []stepID
	for _, event := range r.events {
		switch step := m.compile(event.Holds, event.Writes, dir); step {
		case noStep:
		case identity:
			s.idles = true
		default:
			if r.Method == Leaping {
				step = m.leap(step)
			}
			steps = append(steps, step)
		}
	}
	slices.SortStableFunc(steps, func(a, b stepID) int {
		return cmp.Compare(m.steps.nodes[b].level, m.steps.nodes[a].level)
	})
	if r.Method == Halving && len(steps) > 0 {
		budget := joinWork*uint64(len(steps)) + 8*(m.work-start) + 1<<16
		s.halves = m.Attempt(budget, func() { steps = []stepID{m.joinAll(steps)} })
	}
	for _, step := range steps {
		level := 2 * uint32(m.blockTop(int(m.steps.nodes[step].level/2)))
		if s.top == nil || s.top.level != level {
			m.steps.keys++
			s.top = &group{level: level, key: m.steps.keys, below: s.top}
		}
		s.top.steps = append(s.top.steps, step)
	}
	for g := s.top; g != nil; g = g.below {
		g.steps = m.joinCheaply(g.steps)
	}
	r.compiled[dir] = s
	return s
}

// joinWork is what joining a group's steps may cost, for each of them.
const joinWork = 2000

// joinCheaply replaces steps by their union, or by a few unions where that would be large.
func (m *Manager) joinCheaply(steps []stepID) []stepID {
	if len(steps) == 1 {
		return steps
	}
	var union stepID
	if m.Attempt(joinWork*uint64(len(steps)), func() { union = m.joinAll(steps) }) {
		return []stepID{union}
	}
	half := len(steps) / 2
	return slices.Concat(m.joinCheaply(steps[:half]), m.joinCheaply(steps[half:]))
}
