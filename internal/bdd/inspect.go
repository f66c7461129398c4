package bdd

import (
	"math/big"
	"slices"
)

// walk calls use with the nodes of fs, children first. Meanwhile scratch maps
// each node's index to its place in the list, plus one. use must create no node.
func (m *Manager) walk(fs []Ref, use func(indices []uint32)) {
	if m.scratch == nil {
		m.scratch = allocate[uint32](len(m.nodes))
	}
	var indices []uint32
	for _, f := range fs {
		indices = m.gather(indices, uint32(f>>1))
	}
	defer func() {
		for _, index := range indices {
			m.scratch[index] = 0
		}
	}()
	m.work += uint64(len(indices) / 4)
	use(indices)
}

func (m *Manager) gather(indices []uint32, index uint32) []uint32 {
	if index == 0 || m.scratch[index] != 0 {
		return indices
	}
	n := m.nodes[index]
	indices = append(m.gather(m.gather(indices, uint32(n.low>>1)), uint32(n.high>>1)), index)
	m.scratch[index] = uint32(len(indices))
	return indices
}

// Size returns the number of inner nodes that fs have between them.
func (m *Manager) Size(fs ...Ref) (size int) {
	m.walk(fs, func(indices []uint32) { size = len(indices) })
	return size
}

// Support returns, from top to bottom, the variables whose current copy f
// depends on, and those whose next copy it depends on.
func (m *Manager) Support(f Ref) (current, next []Var) {
	var levels []uint32
	m.walk([]Ref{f}, func(indices []uint32) {
		seen := make([]uint64, len(m.varAt)/32+1)
		for _, index := range indices {
			if level := m.nodes[index].level; seen[level/64]>>(level%64)&1 == 0 {
				seen[level/64] |= 1 << (level % 64)
				levels = append(levels, level)
			}
		}
	})
	slices.Sort(levels)
	for _, level := range levels {
		if level&1 == 0 {
			current = append(current, m.varAt[level/2])
		} else {
			next = append(next, m.varAt[level/2])
		}
	}
	return current, next
}

// Count returns the number of assignments to cube's variables that satisfy f,
// which must mention no others.
func (m *Manager) Count(f, cube Ref) *big.Int {
	rank := make([]uint, 2*len(m.varAt)) // how many counted levels lie at or below each
	total := uint(m.Size(cube))
	for left := total; cube != True; cube, left = m.cubeTail(cube), left-1 {
		rank[m.level(cube)] = left
	}
	result := new(big.Int)
	m.walk([]Ref{f}, func(indices []uint32) {
		counts := make([]big.Int, len(indices)+1)
		var all, high big.Int
		// over sets z to the count of g over the lowest so many counted levels.
		over := func(z *big.Int, g Ref, levels uint) *big.Int {
			z.SetUint64(0)
			if g > True {
				z.Lsh(&counts[m.scratch[g>>1]], levels-rank[m.level(g)])
			}
			if g&1 != 0 {
				z.Sub(all.Lsh(all.SetUint64(1), levels), z)
			}
			return z
		}
		for i, index := range indices {
			m.tick()
			n := m.nodes[index]
			if rank[n.level] == 0 {
				panic("bdd: Count of a function with a variable outside the cube")
			}
			below := rank[n.level] - 1
			counts[i+1].Add(over(result, n.low, below), over(&high, n.high, below))
		}
		over(result, f, total)
	})
	return result
}
