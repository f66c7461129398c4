// Package bdd is a kernel of binary decision diagrams with complement edges,
// shaped for model checking.
//
// Every variable has a current and a next copy, which are always adjacent in the
// order. A set of states mentions only current copies.
//
// Every Ref that a Manager returns is held, and stays valid across collection and
// reordering, until a Release of an earlier Mark lets go of it. A loop therefore
// looks like this, and forgetting the Release costs only memory:
//
//	mark := m.Mark()
//	for ... {
//		set = m.Or(set, m.Next(set, step, bdd.True))
//		m.Release(mark, set)
//	}
//
// An operation that is interrupted, or runs out of memory, unwinds to the nearest
// Try. A Manager belongs to one goroutine at a time.
package bdd

import (
	"math"
	"slices"
)

// Ref is a Boolean function: a node's index, doubled, plus one if complemented.
// Two Refs of one Manager are equal exactly when their functions are.
type Ref uint32

// The two constant functions.
const (
	False Ref = 0
	True  Ref = 1
)

// Not returns the complement. It costs nothing and is held whenever f is.
func (f Ref) Not() Ref { return f ^ 1 }

// Var names a variable. Variables are numbered from 0 in order of creation,
// and keep their numbers when the order changes.
type Var int32

// A node takes 12 bytes. Its level is twice its variable's position, plus one for
// the next copy. The low edge is never complemented.
type node struct {
	level     uint32
	low, high Ref
}

const (
	terminalLevel = math.MaxUint32 - 1
	freeLevel     = math.MaxUint32 // a free node; low is the index of the next one
)

// Manager owns the nodes of a family of functions over one variable order.
type Manager struct {
	nodes      []node
	unique     []uint32 // open addressing: a node's index, under spare bits of its hash
	cache      []cacheEntry
	cacheShift uint8
	work       uint64
	nextPoll   uint64
	free       uint32 // head of the free list, or 0
	fresh      uint32 // nodes from here on were never used
	used       int

	collectAt   int
	cacheGrowAt uint64
	open        []openCall
	held        []Ref
	pinned      map[Ref]int
	scratch     []uint32 // one word a node, all zero between walks

	varAt      []Var   // by position
	position   []int32 // by variable
	blockStart []bool  // by variable: whether it is the first of its block

	steps     stepTable
	abandonAt uint64 // the work at which Attempt gives up
	stopAt    uint64 // the work at which a saturation gives up
	stopped   bool
	reorder   reorderPolicy
	limits    Limits
	reserved  int64
}

// New returns a Manager without variables. It starts at a few kilobytes.
func New(limits Limits) *Manager {
	m := &Manager{
		nodes:     make([]node, initialNodes),
		unique:    make([]uint32, 2*initialNodes),
		fresh:     1,
		used:      1,
		collectAt: firstCollection,
		limits:    limits,
		pinned:    map[Ref]int{},
		abandonAt: math.MaxUint64,
	}
	m.nodes[0].level = terminalLevel
	m.resizeCache(initialCache)
	return m
}

// NumVars returns the number of variables.
func (m *Manager) NumVars() int { return len(m.varAt) }

// Position returns v's place in the order; 0 is the top.
func (m *Manager) Position(v Var) int { return int(m.position[v]) }

// AddBlock adds n variables at the bottom of the order and returns the first;
// the others follow it in number. Sifting moves a block as a whole, and
// saturation stops only between blocks.
func (m *Manager) AddBlock(n int) Var { return m.InsertBlock(n, len(m.varAt)) }

// InsertBlock is AddBlock just above the block that covers the given position.
// Anywhere but at the bottom it takes time linear in the number of nodes.
func (m *Manager) InsertBlock(n, position int) Var {
	first := Var(len(m.varAt))
	position = m.blockTop(position)
	added := make([]Var, n)
	for i := range added {
		added[i] = first + Var(i)
		m.position = append(m.position, 0)
		m.blockStart = append(m.blockStart, i == 0)
	}
	m.varAt = slices.Insert(m.varAt, position, added...)
	for p := position; p < len(m.varAt); p++ {
		m.position[m.varAt[p]] = int32(p)
	}
	if position < int(first) {
		for i := range m.nodes[:m.fresh] {
			if nd := &m.nodes[i]; nd.level >= uint32(2*position) && nd.level < terminalLevel {
				nd.level += uint32(2 * n)
			}
		}
		m.orderChanged()
	}
	return first
}

// BlockEnd returns the position just below the block that holds v.
func (m *Manager) BlockEnd(v Var) int {
	end := m.Position(v) + 1
	for end < len(m.varAt) && !m.blockStart[m.varAt[end]] {
		end++
	}
	return end
}

// blockTop returns the first position of the block that covers position.
func (m *Manager) blockTop(position int) int {
	for position < len(m.varAt) && !m.blockStart[m.varAt[position]] {
		position--
	}
	return position
}

// orderChanged rebuilds whatever depends on levels.
func (m *Manager) orderChanged() {
	clear(m.unique)
	m.rehash()
	clear(m.cache)
	m.reserve(-int64(len(m.steps.unique)) * bytesPerSlot)
	m.steps = stepTable{epoch: m.steps.epoch + 1}
}

// Cur returns the function that is true where v's current copy is.
func (m *Manager) Cur(v Var) Ref { return m.hold(m.mk(m.levelOf(v), False, True)) }

// Primed returns the function that is true where v's next copy is.
func (m *Manager) Primed(v Var) Ref { return m.hold(m.mk(m.levelOf(v)+1, False, True)) }

func (m *Manager) levelOf(v Var) uint32 { return 2 * uint32(m.position[v]) }

func (m *Manager) level(f Ref) uint32 { return m.nodes[f>>1].level }

// cofactors splits f at a level that is not below its top.
func (m *Manager) cofactors(f Ref, level uint32) (low, high Ref) {
	n := &m.nodes[f>>1]
	if n.level != level {
		return f, f
	}
	return n.low ^ f&1, n.high ^ f&1
}

// Work returns the number of steps taken so far. It grows roughly with time,
// and is the same in every run.
func (m *Manager) Work() uint64 { return m.work }

// Nodes returns the number of nodes in use, dead ones included until they are collected.
func (m *Manager) Nodes() int { return m.used }
