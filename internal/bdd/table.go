package bdd

import "unsafe"

const (
	initialNodes = 1 << 10
	maxNodes     = 1 << (operandBits - 1)
	// bytesPerNode covers the node, its two slots of the unique table and its scratch word.
	bytesPerNode = int64(unsafe.Sizeof(node{})) + 3*4
)

func hash(a, b, c uint32) uint64 {
	h := (uint64(a)<<32 | uint64(b)) * 0x9E3779B97F4A7C15
	return (h ^ h>>32 + uint64(c)) * 0xD6E8FEB86659FD93
}

// mk returns the function "if level then high else low".
//
// A slot of the unique table keeps hash bits above the index, so a probe reads a
// node only when it almost surely matches: a new node costs one cache miss.
func (m *Manager) mk(level uint32, low, high Ref) Ref {
	if low == high {
		return low
	}
	sign := low & 1
	want := node{level, low ^ sign, high ^ sign}
	h := hash(uint32(want.low), uint32(want.high), level)
	mask := uint32(len(m.unique) - 1)
	tag := uint32(h) &^ mask
	slot := uint32(h>>32) & mask
	for ; m.unique[slot] != 0; slot = (slot + 1) & mask {
		if index := m.unique[slot] ^ tag; index <= mask && m.nodes[index] == want {
			return Ref(index<<1) | sign
		}
	}
	if m.used == len(m.nodes) {
		if !m.growNodes() {
			m.Abort(ErrMemory)
		}
		m.rehash()
		return m.mk(level, low, high)
	}
	index := m.store(want)
	m.unique[slot] = tag | index
	return Ref(index<<1) | sign
}

// store puts n in a free place of the node table, which must have one, and returns its index.
func (m *Manager) store(n node) uint32 {
	index := m.free
	if index != 0 {
		m.free = uint32(m.nodes[index].low)
	} else {
		index = m.fresh
		m.fresh++
	}
	m.used++
	m.nodes[index] = n
	return index
}

// discard puts a node's place on the free list.
func (m *Manager) discard(index uint32) {
	m.nodes[index] = node{level: freeLevel, low: Ref(m.free)}
	m.free = index
	m.used--
}

// growNodes enlarges the node table, leaving the unique table empty, and reports whether it could.
func (m *Manager) growNodes() bool {
	size := 2 * len(m.nodes)
	if size > maxNodes || !m.reserve(int64(size-len(m.nodes))*bytesPerNode) {
		return false
	}
	m.resizeNodes(size)
	return true
}

func (m *Manager) resizeNodes(size int) {
	nodes := allocate[node](size)
	copy(nodes, m.nodes)
	m.nodes, m.unique, m.scratch = nodes, allocate[uint32](2*size), nil
}

// rehash enters every node in the empty unique table.
func (m *Manager) rehash() {
	unique := m.unique
	mask := uint32(len(unique) - 1)
	for index, n := range m.nodes[:m.fresh] {
		if n.level >= terminalLevel {
			continue
		}
		h := hash(uint32(n.low), uint32(n.high), n.level)
		slot := uint32(h>>32) & mask
		for unique[slot] != 0 {
			slot = (slot + 1) & mask
		}
		unique[slot] = uint32(h)&^mask | uint32(index)
	}
}
