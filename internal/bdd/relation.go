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

// Images do not walk an event's diagram, but a four-way copy in which a skipped
// variable keeps its value. So an image stops at the last variable that changes
// on each path, needs no cube, and runs backwards on the transposed copy.

// stepID indexes stepTable.nodes.
type stepID uint32

const (
	noStep stepID = iota
	identity
)

type stepNode struct {
	level uint32
	to    [2][2]stepID // by old value, then new value
}

// stepTable holds the four-way nodes made under one variable order.
type stepTable struct {
	epoch  int
	nodes  []stepNode
	unique map[stepNode]stepID
	keys   Ref // cache keys handed to groups so far
}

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

const bytesPerStep = 96

func (m *Manager) mkStep(n stepNode) stepID {
	if n.to[0][1] == noStep && n.to[1][0] == noStep && n.to[0][0] == n.to[1][1] {
		return n.to[0][0]
	}
	t := &m.steps
	id, ok := t.unique[n]
	if !ok {
		if !m.reserve(bytesPerStep) {
			m.Abort(ErrMemory)
		}
		id = stepID(len(t.nodes))
		t.nodes = append(t.nodes, n)
		t.unique[n] = id
	}
	return id
}

// schedule compiles r for the present variable order.
func (m *Manager) schedule(r *Relation, dir direction) *schedule {
	if s := r.compiled[dir]; s != nil && s.epoch == m.steps.epoch {
		return s
	}
	if m.steps.nodes == nil {
		m.steps.nodes = []stepNode{{level: terminalLevel}, {level: terminalLevel}}
		m.steps.unique = map[stepNode]stepID{}
	}
	s := &schedule{epoch: m.steps.epoch}
	memo := map[Event]stepID{}
	var steps []stepID
	for _, event := range r.events {
		switch step := m.compile(event, dir, memo); step {
		case noStep:
		case identity:
			s.idles = true
		default:
			steps = append(steps, step)
		}
	}
	slices.SortStableFunc(steps, func(a, b stepID) int {
		return cmp.Compare(m.steps.nodes[b].level, m.steps.nodes[a].level)
	})
	if r.Method == Halving && len(steps) > 0 {
		budget := joinWork*uint64(len(steps)) + 16*uint64(len(memo)) + 1<<16
		s.halves = m.Attempt(budget, func() { steps = []stepID{m.joinAll(steps, map[[2]stepID]stepID{})} })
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

func (m *Manager) compile(event Event, dir direction, memo map[Event]stepID) stepID {
	switch {
	case event.Holds == False:
		return noStep
	case event.Holds == True && event.Writes == True:
		return identity
	}
	if id, ok := memo[event]; ok {
		return id
	}
	m.tick()
	n := stepNode{level: min(m.level(event.Holds)&^1, m.level(event.Writes))}
	written, rest := m.level(event.Writes) == n.level, event.Writes
	if written {
		rest = m.cubeTail(rest)
	}
	low, high := m.cofactors(event.Holds, n.level)
	for old, half := range [2]Ref{low, high} {
		toLow, toHigh := m.cofactors(half, n.level+1)
		if !written && toLow != toHigh {
			panic("bdd: an event mentions the next copy of a variable that it does not write")
		}
		for value, quarter := range [2]Ref{toLow, toHigh} {
			if written || value == old {
				n.to[old][value] = m.compile(Event{quarter, rest}, dir, memo)
			}
		}
	}
	if dir == backward {
		n.to[0][1], n.to[1][0] = n.to[1][0], n.to[0][1]
	}
	id := m.mkStep(n)
	memo[event] = id
	return id
}

// joinWork is what joining a group's steps may cost, for each of them.
const joinWork = 2000

// joinCheaply replaces steps by their union, or by a few unions where that would be large.
func (m *Manager) joinCheaply(steps []stepID) []stepID {
	if len(steps) == 1 {
		return steps
	}
	var union stepID
	if m.Attempt(joinWork*uint64(len(steps)), func() { union = m.joinAll(steps, map[[2]stepID]stepID{}) }) {
		return []stepID{union}
	}
	half := len(steps) / 2
	return slices.Concat(m.joinCheaply(steps[:half]), m.joinCheaply(steps[half:]))
}

func (m *Manager) joinAll(steps []stepID, memo map[[2]stepID]stepID) stepID {
	if len(steps) == 1 {
		return steps[0]
	}
	half := len(steps) / 2
	return m.join(m.joinAll(steps[:half], memo), m.joinAll(steps[half:], memo), memo)
}

// join returns the union of two steps.
func (m *Manager) join(a, b stepID, memo map[[2]stepID]stepID) stepID {
	if a, b = min(a, b), max(a, b); a == noStep || a == b {
		return b
	}
	if id, ok := memo[[2]stepID{a, b}]; ok {
		return id
	}
	m.tick()
	n := stepNode{level: min(m.steps.nodes[a].level, m.steps.nodes[b].level)}
	left, right := m.quarters(a, n.level), m.quarters(b, n.level)
	for old := range 2 {
		for value := range 2 {
			n.to[old][value] = m.join(left[old][value], right[old][value], memo)
		}
	}
	id := m.mkStep(n)
	memo[[2]stepID{a, b}] = id
	return id
}

// quarters splits a step at a level that is not below its top.
func (m *Manager) quarters(step stepID, level uint32) [2][2]stepID {
	if n := &m.steps.nodes[step]; n.level == level {
		return n.to
	}
	return [2][2]stepID{{step, noStep}, {noStep, step}}
}
