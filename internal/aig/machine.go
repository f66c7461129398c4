package aig

import "iter"

// Latch is one bit of state: an input of the graph that takes the value of Next in each step.
type Latch struct {
	State, Next Lit
}

// Machine is a sequential circuit. The inputs of its graph that are not latches
// take any values in each step.
type Machine struct {
	Graph   *Graph
	Latches []Latch
	// Init holds in the initial states. It reads only latches.
	Init Lit
	// Moves holds in the steps worth taking. Every other step leaves the latches
	// as they are, so a search may assume it or not, and reach the same states.
	Moves Lit
}

// Run is a finite run of a machine: for each step, the inputs that are true.
// The first entry also lists the latches that start true.
type Run [][]Lit

// Replay yields the value of every node at each step of run. The slice is reused.
func (m *Machine) Replay(run Run) iter.Seq[Values] {
	return func(yield func(Values) bool) {
		values, next := make(Values, m.Graph.Len()), make([]uint64, len(m.Latches))
		for _, step := range run {
			clear(values)
			for i, latch := range m.Latches {
				values[latch.State.Node()] = next[i]
			}
			for _, l := range step {
				values.Set(l, true)
			}
			m.Graph.Simulate(values)
			for i, latch := range m.Latches {
				next[i] = values.Of(latch.Next)
			}
			if !yield(values) {
				return
			}
		}
	}
}

// After returns a copier that turns a condition on the latches into the same condition one step later.
func (m *Machine) After() *Copier {
	next := m.nextByNode()
	return NewCopier(m.Graph, m.Graph, func(n Node) Lit { return next[n] })
}

func (m *Machine) nextByNode() map[Node]Lit {
	next := make(map[Node]Lit, len(m.Latches))
	for _, latch := range m.Latches {
		next[latch.State.Node()] = latch.Next
	}
	return next
}

// SplitInit separates Init into the literals of latches that it fixes, and the rest of it.
func (m *Machine) SplitInit() (fixed []Lit, rest Lit) {
	var others []Lit
	seen := map[Node]bool{}
	for _, l := range NewWalker(m.Graph).Conjuncts(m.Init) {
		if m.Graph.IsInput(l.Node()) && !seen[l.Node()] {
			seen[l.Node()] = true
			fixed = append(fixed, l)
		} else {
			others = append(others, l)
		}
	}
	return fixed, m.Graph.All(others...)
}

// Unrolling lays the steps of a machine side by side in a graph of its own.
// Only what is asked for is built.
type Unrolling struct {
	Graph   *Graph
	machine *Machine
	next    map[Node]Lit
	start   map[Node]Lit
	steps   []*Copier
	free    [][][2]Lit // per step: each free input of the machine, and its copy
}

// Unroll returns an unrolling of m in which the literals of latches in fixed
// hold at step 0, and the other latches start with any value.
func (m *Machine) Unroll(fixed []Lit) *Unrolling {
	u := &Unrolling{Graph: New(), machine: m, next: m.nextByNode(), start: map[Node]Lit{}}
	for _, l := range fixed {
		u.start[l.Node()] = Bool(!l.Negated())
	}
	return u
}

// At returns the value of the machine's literal l at a step.
func (u *Unrolling) At(l Lit, step int) Lit {
	for len(u.steps) <= step {
		at := len(u.steps)
		u.free = append(u.free, nil)
		u.steps = append(u.steps, NewCopier(u.machine.Graph, u.Graph, func(n Node) Lit { return u.input(n, at) }))
	}
	return u.steps[step].Copy(l)
}

func (u *Unrolling) input(n Node, step int) Lit {
	if next, isLatch := u.next[n]; isLatch && step > 0 {
		return u.At(next, step-1)
	}
	if value, isFixed := u.start[n]; isFixed {
		return value
	}
	l := u.Graph.Input()
	u.free[step] = append(u.free[step], [2]Lit{n.Lit(), l})
	return l
}

// Choices lists the inputs of the unrolling that decide where a step leads, as far as it is built.
func (u *Unrolling) Choices(step int) (choices []Lit) {
	if step < 0 || step >= len(u.free) {
		return nil
	}
	for _, pair := range u.free[step] {
		if _, isLatch := u.next[pair[0].Node()]; !isLatch {
			choices = append(choices, pair[1])
		}
	}
	return choices
}

// Run returns the run through steps 0..last, given the value of each input of the unrolling.
func (u *Unrolling) Run(last int, holds func(Lit) bool) Run {
	run := make(Run, last+1)
	for _, latch := range u.machine.Latches {
		if u.start[latch.State.Node()] == True {
			run[0] = append(run[0], latch.State)
		}
	}
	for step, pairs := range u.free[:min(last+1, len(u.free))] {
		for _, pair := range pairs {
			if holds(pair[1]) {
				run[step] = append(run[step], pair[0])
			}
		}
	}
	return run
}
