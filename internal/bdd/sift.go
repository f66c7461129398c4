package bdd

import (
	"cmp"
	"slices"
)

// reorderPolicy says when to sift unasked. The zero value never does.
type reorderPolicy struct {
	atNodes int    // live nodes that call for sifting
	checkAt int    // nodes in use, dead or alive, at which to count the live ones
	spent   uint64 // work that went into sifting in vain
}

// AutoSift makes the Manager sift between operations once so many nodes are
// live, and again whenever they have doubled. Zero turns that off.
func (m *Manager) AutoSift(nodes int) { m.reorder.atNodes, m.reorder.checkAt = nodes, nodes }

func (p *reorderPolicy) due(m *Manager) bool { return p.atNodes != 0 && m.used >= p.checkAt }

// reorderNow sifts if enough nodes are live. Sifting that gains little gets no
// more work than everything else, so a model whose order was good loses little.
func (m *Manager) reorderNow() {
	p := &m.reorder
	m.Collect()
	if useful := m.work - p.spent; m.used >= p.atNodes && useful > p.spent {
		before, start := m.used, m.work
		m.Sift(max((useful-p.spent)/2, min(10*uint64(before), 1<<22)))
		if p.atNodes = 2 * m.used; 4*m.used > 3*before {
			p.atNodes = 4 * m.used
			p.spent += m.work - start
		}
	}
	p.checkAt = max(p.atNodes, 2*m.used, len(m.nodes)/4)
}

// A sifter moves blocks of variables through the order.
type sifter struct {
	*swapper
	blocks []*block // from the top down
	limit  uint64   // the work at which it gives up
	// ceiling is the most nodes that it may need. Beyond maxNodes, indices would spill into the cache's operation tags.
	ceiling int
	swapped []int // the levels that the present exchange has swapped
	crowded bool  // whether an exchange would have passed the ceiling
	err     error
}

type block struct {
	top, levels int
	nodes       int // at the start
}

// Sift moves each block, the largest first, to where the held functions have the
// fewest nodes (Rudell). It gives up once so much work has gained less than a tenth.
func (m *Manager) Sift(work uint64) { m.sift(work, maxNodes) }

func (m *Manager) sift(work uint64, ceiling int) {
	m.Collect()
	s := sifter{swapper: newSwapper(m), limit: m.work + work, ceiling: ceiling}
	for p, v := range m.varAt {
		if m.blockStart[v] {
			s.blocks = append(s.blocks, &block{top: 2 * p})
		}
		b := s.blocks[len(s.blocks)-1]
		b.levels += 2
		b.nodes += s.tables[2*p].count + s.tables[2*p+1].count
	}
	queue := slices.Clone(s.blocks)
	slices.SortStableFunc(queue, func(a, b *block) int { return cmp.Compare(b.nodes, a.nodes) })
	size := m.used
	for _, b := range queue {
		if m.used < size-size/10 {
			size, s.limit = m.used, m.work+work
		}
		if b.nodes == 0 || s.exhausted() {
			break
		}
		s.place(slices.Index(s.blocks, b))
	}
	s.finish()
	if s.err != nil {
		m.Abort(s.err)
	}
}

func (s *sifter) exhausted() bool {
	if s.err == nil && s.work >= s.nextPoll {
		s.err = s.interrupted()
	}
	return s.err != nil || s.work > s.limit || s.crowded || !s.limits.Memory.Covers(0)
}

// place tries a block towards the nearer end, then the farther, and leaves it at its best index.
func (s *sifter) place(index int) {
	best, fewest := index, s.used
	moveTo := func(target int) {
		for index < target && s.err == nil && s.exchange(index) {
			index++
		}
		for index > target && s.err == nil && s.exchange(index-1) {
			index--
		}
	}
	start, step := index, 1
	if index < len(s.blocks)/2 {
		step = -1
	}
	for range 2 {
		for next := start + step; next >= 0 && next < len(s.blocks) && !s.exhausted(); next += step {
			moveTo(next)
			if s.used < fewest {
				best, fewest = index, s.used
			} else if s.used > fewest+fewest/5 {
				break
			}
		}
		step = -step
	}
	moveTo(best)
}

// exchange swaps a block with the one below it, and reports whether it could. Half
// way through two wide blocks there may be far more nodes than at either end.
func (s *sifter) exchange(index int) bool {
	upper, lower := s.blocks[index], s.blocks[index+1]
	// Each level of the lower block in turn rises through the upper one.
	s.swapped = s.swapped[:0]
	for i := range lower.levels {
		for level := lower.top + i - 1; level >= upper.top+i; level-- {
			if s.peak(level) > s.ceiling {
				for _, undone := range slices.Backward(s.swapped) {
					s.swap(undone)
				}
				s.crowded = true
				return false
			}
			s.swap(level)
			s.swapped = append(s.swapped, level)
		}
	}
	s.work += uint64(upper.levels*lower.levels/16 + 1)
	lower.top, upper.top = upper.top, upper.top+lower.levels
	s.blocks[index], s.blocks[index+1] = lower, upper
	return true
}
