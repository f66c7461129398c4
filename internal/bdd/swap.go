package bdd

// A swapper exchanges adjacent levels in place (Rudell), so Refs keep their
// meaning. It needs reference counts and a table for each level, which exist only
// while it does. Meanwhile a node's level field holds its level at the start.
type swapper struct {
	*Manager
	links  []link       // by node
	tables []levelTable // by starting level
	at     []uint32     // the starting level of what now lies at each level
	moving []uint32
}

type link struct{ next, parents uint32 }

type levelTable struct {
	buckets []uint32
	count   int
}

// newSwapper expects that every node is live.
func newSwapper(m *Manager) *swapper {
	levels := 2 * len(m.varAt)
	s := &swapper{Manager: m, links: make([]link, len(m.nodes)), tables: make([]levelTable, levels), at: make([]uint32, levels)}
	for level := range s.at {
		s.at[level] = uint32(level)
	}
	for index, n := range m.nodes[:m.fresh] {
		if n.level < terminalLevel {
			s.insert(uint32(index))
			s.links[n.low>>1].parents++
			s.links[n.high>>1].parents++
		}
	}
	for _, f := range m.roots() {
		s.links[f>>1].parents++
	}
	return s
}

// finish writes the new order back to the Manager.
func (s *swapper) finish() {
	now := make([]uint32, len(s.at))
	for level, start := range s.at {
		now[start] = uint32(level)
	}
	for i := range s.nodes[:s.fresh] {
		if n := &s.nodes[i]; n.level < terminalLevel {
			n.level = now[n.level]
		}
	}
	for v, p := range s.position {
		s.position[v] = int32(now[2*p] / 2)
		s.varAt[s.position[v]] = Var(v)
	}
	s.orderChanged()
}

func (t *levelTable) bucket(low, high Ref) *uint32 {
	h := (uint64(low)<<32 | uint64(high)) * 0x9E3779B97F4A7C15
	return &t.buckets[(h>>32)*uint64(len(t.buckets))>>32]
}

func (s *swapper) insert(index uint32) {
	n := s.nodes[index]
	t := &s.tables[n.level]
	if t.count >= len(t.buckets) {
		s.resize(t)
	}
	head := t.bucket(n.low, n.high)
	s.links[index].next, *head = *head, index
	t.count++
}

func (s *swapper) resize(t *levelTable) {
	old := t.buckets
	t.buckets = make([]uint32, 2*t.count+4)
	for _, index := range old {
		for index != 0 {
			next := s.links[index].next
			head := t.bucket(s.nodes[index].low, s.nodes[index].high)
			s.links[index].next, *head = *head, index
			index = next
		}
	}
}

// child is mk for a swap. It counts one more parent of its result.
func (s *swapper) child(level uint32, low, high Ref) Ref {
	if low == high {
		s.links[low>>1].parents++
		return low
	}
	sign := low & 1
	want := node{level, low ^ sign, high ^ sign}
	for index := *s.tables[level].bucket(want.low, want.high); index != 0; index = s.links[index].next {
		if s.nodes[index] == want {
			s.links[index].parents++
			return Ref(index<<1) | sign
		}
	}
	index := s.store(want)
	s.links[index].parents = 1
	s.links[low>>1].parents++
	s.links[high>>1].parents++
	s.insert(index)
	return Ref(index<<1) | sign
}

// orphan takes one parent from f, and frees it if that was the last.
func (s *swapper) orphan(f Ref) {
	index := uint32(f >> 1)
	if s.links[index].parents--; s.links[index].parents != 0 || index == 0 {
		return
	}
	n := s.nodes[index]
	t := &s.tables[n.level]
	at := t.bucket(n.low, n.high)
	for *at != index {
		at = &s.links[*at].next
	}
	*at = s.links[index].next
	t.count--
	s.discard(index)
	s.orphan(n.low)
	s.orphan(n.high)
}

// peak bounds the nodes needed to swap a level with the one below it and back again.
// Each way makes room for two new nodes under every node that moves.
func (s *swapper) peak(level int) int { return s.used + 4*s.tables[s.at[level]].count }

// swap exchanges a level with the one below it.
func (s *swapper) swap(level int) {
	upper, lower := s.at[level], s.at[level+1]
	s.at[level], s.at[level+1] = lower, upper
	t := &s.tables[upper]
	if t.count == 0 || s.tables[lower].count == 0 {
		return
	}
	if len(t.buckets) > 6*t.count+8 {
		s.resize(t)
	}
	s.moving = s.moving[:0]
	for i := range t.buckets {
		for at := &t.buckets[i]; *at != 0; {
			index := *at
			if n := s.nodes[index]; s.level(n.low) == lower || s.level(n.high) == lower {
				*at = s.links[index].next
				s.moving = append(s.moving, index)
			} else {
				at = &s.links[index].next
			}
		}
	}
	s.work += uint64(t.count/4 + 2*len(s.moving) + 1)
	t.count -= len(s.moving)
	s.makeRoom(2 * len(s.moving))
	for _, index := range s.moving {
		n := s.nodes[index]
		f00, f01 := s.cofactors(n.low, lower)
		f10, f11 := s.cofactors(n.high, lower)
		s.nodes[index] = node{lower, s.child(upper, f00, f10), s.child(upper, f01, f11)}
		s.insert(index)
		s.orphan(n.low)
		s.orphan(n.high)
	}
}

// makeRoom grows the node table even past the quota, since a swap cannot stop
// halfway. The sifter stops at the next block boundary.
func (s *swapper) makeRoom(nodes int) {
	for s.used+nodes > len(s.nodes) {
		bytes := int64(len(s.nodes)) * bytesPerNode
		s.limits.Memory.overdraw(bytes)
		s.reserved += bytes
		s.links = append(s.links, make([]link, len(s.nodes))...)
		s.resizeNodes(2 * len(s.nodes))
	}
}
