package bdd

import "unsafe"

const (
	initialNodes    = 1 << 10
	maxNodes        = 1 << (operandBits - 1)
	firstCollection = 7 << 17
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
	index := m.free
	switch {
	case index != 0:
		m.free = uint32(m.nodes[index].low)
	case int(m.fresh) < len(m.nodes):
		index = m.fresh
		m.fresh++
	default:
		if !m.growNodes() {
			m.Abort(ErrMemory)
		}
		m.rehash()
		return m.mk(level, low, high)
	}
	m.used++
	m.nodes[index] = want
	m.unique[slot] = tag | index
	return Ref(index<<1) | sign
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

// prepare runs before each public operation, when every live Ref is held.
func (m *Manager) prepare() {
	if m.used >= m.collectAt {
		m.Collect()
	}
	if m.reorder.due(m) {
		m.reorderNow()
	}
}

// Collect frees the nodes that no held Ref reaches. It also runs by itself.
func (m *Manager) Collect() {
	live := make(nodeSet, m.fresh/64+1)
	live.add(0)
	for _, f := range m.roots() {
		m.markLive(live, f)
	}
	m.free, m.used = 0, 1
	for index := m.fresh - 1; index > 0; index-- {
		if live.has(Ref(index << 1)) {
			m.used++
		} else {
			m.nodes[index] = node{level: freeLevel, low: Ref(m.free)}
			m.free = index
		}
	}
	clear(m.unique)
	m.rehash()
	m.sweepCache(live)
	clear(m.steps.cache) // compile's entries mention nodes
	m.work += uint64(m.fresh / 16)
	m.scheduleCollection()
}

// scheduleCollection lets the table fill up, and lets it grow once a third of it is live.
func (m *Manager) scheduleCollection() {
	size := len(m.nodes)
	m.collectAt = max(firstCollection, size-size/8)
	if 3*m.used > size && m.limits.Memory.Covers(int64(size)*bytesPerNode) {
		m.collectAt = max(m.collectAt, 2*size-size/4)
	}
	m.collectAt = max(m.collectAt, m.used+size/16)
}

type nodeSet []uint64

func (s nodeSet) has(f Ref) bool { return s[f>>7]>>(f>>1&63)&1 != 0 }
func (s nodeSet) add(f Ref)      { s[f>>7] |= 1 << (f >> 1 & 63) }

func (m *Manager) markLive(live nodeSet, f Ref) {
	for !live.has(f) {
		live.add(f)
		n := m.nodes[f>>1]
		m.markLive(live, n.low)
		f = n.high
	}
}
