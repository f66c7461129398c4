package bdd

import (
	"math/bits"
	"unsafe"
)

// A cacheEntry remembers one result in 16 bytes. The top bits of c name the
// operation. An all-zero entry matches nothing, since a is never False.
type cacheEntry struct {
	a, b, c, result Ref
}

const (
	operandBits = 29
	operandMask = 1<<operandBits - 1

	initialCache = 1 << 10
	// freeCache is how far the cache may grow whatever the number of nodes.
	freeCache     = 1 << 20
	bytesPerEntry = int64(unsafe.Sizeof(cacheEntry{}))
)

// Operations on two Refs fill c by themselves.
const (
	opAnd Ref = iota
	opXor
	opIntersects
	opExists
	opPrime
	opUnprime
	opRestrict
)

// Operations with a third Ref in the low bits of c. From opImage on, b is not a Ref.
const (
	opIte Ref = (iota + 1) << operandBits
	opAndExists
	opImage
	opImageOfAll
	opSaturate
	opEndless
	opHalve

	opEndlessHalves = opEndless | True
)

func (m *Manager) entry(a, b, c Ref) *cacheEntry {
	return &m.cache[hash(uint32(a), uint32(b), uint32(c))>>(m.cacheShift&63)]
}

func (e *cacheEntry) matches(a, b, c Ref) bool { return e.a == a && e.b == b && e.c == c }

// growCache doubles the cache once it has been overwritten about twice, unless
// it is already large beside the node table.
func (m *Manager) growCache() {
	size := len(m.cache)
	if size < max(freeCache, len(m.nodes)) &&
		m.limits.Memory.Covers(int64(4*size)*bytesPerEntry) && m.reserve(int64(size)*bytesPerEntry) {
		m.resizeCache(2 * size)
	}
	m.cacheGrowAt = m.work + 2*uint64(len(m.cache))
}

func (m *Manager) resizeCache(size int) {
	old := m.cache
	m.cache = allocate[cacheEntry](size)
	m.cacheShift = uint8(64 - bits.TrailingZeros(uint(size)))
	for _, e := range old {
		if e.a != False {
			*m.entry(e.a, e.b, e.c) = e
		}
	}
}

// sweepCache drops the entries that mention a dead node.
func (m *Manager) sweepCache(live nodeSet) {
	for i := range m.cache {
		e := &m.cache[i]
		if !live.has(e.a) || !live.has(e.result) ||
			e.c < opImage && !live.has(e.b) ||
			e.c >= opIte && !live.has(e.c&operandMask) {
			*e = cacheEntry{}
		}
	}
}
