package bdd

const firstCollection = 7 << 17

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
	m.free, m.used = 0, int(m.fresh)
	for index := m.fresh - 1; index > 0; index-- {
		if !live.has(Ref(index << 1)) {
			m.discard(index)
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
