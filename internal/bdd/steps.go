package bdd

import "unsafe"

// Images do not walk an event's diagram, but a four-way copy in which a skipped
// variable keeps its value. So an image stops at the last variable that changes
// on each path, needs no cube, and runs backwards on the transposed copy; and a
// union of events needs no conditions for the variables that each leaves alone.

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

// stepTable holds the four-way nodes made under one variable order. They are never collected.
type stepTable struct {
	epoch  int
	nodes  []stepNode
	unique []uint32     // open addressing, at most half full
	cache  []cacheEntry // of compile, join and compose; as long as unique
	misses int
	keys   Ref // cache keys handed to groups so far
}

// Operations of the steps' own cache. The first two are compile, by direction.
const (
	opJoin Ref = 2 + iota
	opCompose
)

// bytesPerSlot is the memory that goes with each slot of stepTable.unique.
const bytesPerSlot = 4 + bytesPerEntry + int64(unsafe.Sizeof(stepNode{}))/2

func (m *Manager) openSteps() {
	if m.steps.nodes == nil {
		m.growSteps(1 << 9)
		m.steps.nodes = append(m.steps.nodes, stepNode{level: terminalLevel}, stepNode{level: terminalLevel})
	}
}

func (m *Manager) growSteps(slots int) {
	t := &m.steps
	if !m.reserve(int64(slots-len(t.unique)) * bytesPerSlot) {
		m.Abort(ErrMemory)
	}
	old := t.cache
	t.nodes = append(make([]stepNode, 0, slots/2), t.nodes...)
	t.unique, t.cache = allocate[uint32](slots), allocate[cacheEntry](slots)
	for id := int(identity) + 1; id < len(t.nodes); id++ {
		*t.slot(t.nodes[id]) = uint32(id)
	}
	for _, e := range old {
		if e.a != False {
			*t.entry(e.a, e.b, e.c) = e
		}
	}
}

// slot returns the place of n in the unique table, or the empty one where it belongs.
func (t *stepTable) slot(n stepNode) *uint32 {
	first := hash(uint32(n.to[0][0]), uint32(n.to[0][1]), n.level)
	mask := uint64(len(t.unique) - 1)
	for at := hash(uint32(n.to[1][0]), uint32(n.to[1][1]), uint32(first>>32)) >> 32; ; at++ {
		if id := &t.unique[at&mask]; *id == 0 || t.nodes[*id] == n {
			return id
		}
	}
}

func (t *stepTable) entry(a, b, op Ref) *cacheEntry {
	return &t.cache[hash(uint32(a), uint32(b), uint32(op))>>32&uint64(len(t.cache)-1)]
}

// mkStep returns the step that n describes, and caches it as the result of an operation.
func (m *Manager) mkStep(n stepNode, a, b, op Ref) stepID {
	t, id := &m.steps, n.to[0][0]
	m.tick()
	// The table also grows when its cache thrashes.
	if t.misses++; len(t.nodes) == cap(t.nodes) || t.misses > 4*len(t.cache) && len(t.cache) < freeCache {
		t.misses = 0
		m.growSteps(2 * len(t.unique))
	}
	if n.to != [2][2]stepID{{id, noStep}, {noStep, id}} {
		slot := t.slot(n)
		if *slot == 0 {
			*slot, t.nodes = uint32(len(t.nodes)), append(t.nodes, n)
		}
		id = stepID(*slot)
	}
	*t.entry(a, b, op) = cacheEntry{a, b, op, Ref(id)}
	return id
}

// quarters splits a step at a level that is not below its top.
func (m *Manager) quarters(step stepID, level uint32) [2][2]stepID {
	if n := &m.steps.nodes[step]; n.level == level {
		return n.to
	}
	return [2][2]stepID{{step, noStep}, {noStep, step}}
}

// compile returns the four-way copy of an event.
func (m *Manager) compile(holds, writes Ref, dir direction) stepID {
	switch {
	case holds == False:
		return noStep
	case holds == True && writes == True:
		return identity
	}
	if e := m.steps.entry(holds, writes, Ref(dir)); e.matches(holds, writes, Ref(dir)) {
		return stepID(e.result)
	}
	n := stepNode{level: min(m.level(holds)&^1, m.level(writes))}
	written, rest := m.level(writes) == n.level, writes
	if written {
		rest = m.cubeTail(rest)
	}
	low, high := m.cofactors(holds, n.level)
	for old, half := range [2]Ref{low, high} {
		toLow, toHigh := m.cofactors(half, n.level+1)
		if !written && toLow != toHigh {
			panic("bdd: an event mentions the next copy of a variable that it does not write")
		}
		for value, quarter := range [2]Ref{toLow, toHigh} {
			if written || value == old {
				n.to[old][value] = m.compile(quarter, rest, dir)
			}
		}
	}
	if dir == backward {
		n.to[0][1], n.to[1][0] = n.to[1][0], n.to[0][1]
	}
	return m.mkStep(n, holds, writes, Ref(dir))
}

func (m *Manager) joinAll(steps []stepID) stepID {
	if len(steps) == 1 {
		return steps[0]
	}
	half := len(steps) / 2
	return m.join(m.joinAll(steps[:half]), m.joinAll(steps[half:]))
}

// join returns the union of two steps.
func (m *Manager) join(a, b stepID) stepID {
	if a, b = min(a, b), max(a, b); a == noStep || a == b {
		return b
	}
	if e := m.steps.entry(Ref(a), Ref(b), opJoin); e.matches(Ref(a), Ref(b), opJoin) {
		return stepID(e.result)
	}
	n := stepNode{level: min(m.steps.nodes[a].level, m.steps.nodes[b].level)}
	left, right := m.quarters(a, n.level), m.quarters(b, n.level)
	for old := range 2 {
		for value := range 2 {
			n.to[old][value] = m.join(left[old][value], right[old][value])
		}
	}
	return m.mkStep(n, Ref(a), Ref(b), opJoin)
}

// compose returns a followed by b: the product of two Boolean matrices.
func (m *Manager) compose(a, b stepID) stepID {
	switch {
	case a == noStep || b == identity:
		return a
	case b == noStep || a == identity:
		return b
	}
	if e := m.steps.entry(Ref(a), Ref(b), opCompose); e.matches(Ref(a), Ref(b), opCompose) {
		return stepID(e.result)
	}
	n := stepNode{level: min(m.steps.nodes[a].level, m.steps.nodes[b].level)}
	first, second := m.quarters(a, n.level), m.quarters(b, n.level)
	for old := range 2 {
		for value := range 2 {
			n.to[old][value] = m.join(m.compose(first[old][0], second[0][value]), m.compose(first[old][1], second[1][value]))
		}
	}
	return m.mkStep(n, Ref(a), Ref(b), opCompose)
}

// leapWork is what the closure of one event may cost.
const leapWork = 1 << 15

// leap returns any number of repetitions of step, by repeated squaring, or step itself if that costs too much.
func (m *Manager) leap(step stepID) stepID {
	reach := step
	if m.Attempt(leapWork, func() {
		for before := noStep; reach != before; {
			before, reach = reach, m.join(reach, m.compose(reach, reach))
		}
	}) {
		return reach
	}
	return step
}
