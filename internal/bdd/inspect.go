package bdd

import (
	"cmp"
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

// Pick returns one satisfying assignment to the current copies, by variable,
// preferring false from the top down. It returns nil if f is False.
func (m *Manager) Pick(f Ref) []bool {
	if f == False {
		return nil
	}
	values := make([]bool, len(m.varAt))
	for f != True {
		level := m.level(f)
		low, high := m.cofactors(f, level)
		if f = low; low == False {
			f = high
			if level&1 == 0 {
				values[m.varAt[level/2]] = true
			}
		}
	}
	return values
}

// Eval returns f's value under an assignment, by variable, to the current and
// next copies. next may be nil if f is a set of states.
func (m *Manager) Eval(f Ref, current, next []bool) bool {
	copies := [2][]bool{current, next}
	for f > True {
		level := m.level(f)
		low, high := m.cofactors(f, level)
		if f = low; copies[level&1][m.varAt[level/2]] {
			f = high
		}
	}
	return f == True
}

// Fix returns f with each variable for which fixed holds replaced by its values,
// given as for Eval. It visits only the paths that those values select.
func (m *Manager) Fix(f Ref, fixed func(Var) bool, current, next []bool) Ref {
	m.prepare()
	copies := [2][]bool{current, next}
	memo := map[Ref]Ref{}
	var fix func(f Ref) Ref
	fix = func(f Ref) Ref {
		for f > True {
			level := m.level(f)
			low, high := m.cofactors(f, level)
			if v := m.varAt[level/2]; fixed(v) {
				if f = low; copies[level&1][v] {
					f = high
				}
				continue
			}
			if _, known := memo[f]; !known {
				m.tick()
				memo[f] = m.mk(level, fix(low), fix(high))
			}
			return memo[f]
		}
		return f
	}
	return m.hold(fix(f))
}

// IntersectsEach reports Intersects(set, f) for each of fs. It goes down set once,
// so many conditions on a few variables each do not all pay for the way from the top.
func (m *Manager) IntersectsEach(set Ref, fs []Ref) []bool {
	const stride = 128 // levels between two cuts
	order := make([]int, len(fs))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(m.level(fs[i]), m.level(fs[j])) })
	meets, cut, depth := make([]bool, len(fs)), []Ref{set}, uint32(0)
	for _, i := range order {
		if level := m.level(fs[i]); fs[i] > True && level >= depth+stride {
			cut, depth = m.cutAt(cut, level), level
		}
		meets[i] = fs[i] != False && slices.ContainsFunc(cut, func(part Ref) bool { return m.Intersects(part, fs[i]) })
	}
	return meets
}

// cutAt lists the functions that fs become once the variables above level have values.
func (m *Manager) cutAt(fs []Ref, level uint32) (cut []Ref) {
	seen := map[Ref]bool{False: true}
	for len(fs) > 0 {
		f := fs[len(fs)-1]
		if fs = fs[:len(fs)-1]; seen[f] {
			continue
		}
		m.tick()
		if seen[f] = true; m.level(f) >= level {
			cut = append(cut, f)
		} else {
			low, high := m.cofactors(f, m.level(f))
			fs = append(fs, high, low)
		}
	}
	return cut
}
