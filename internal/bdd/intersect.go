package bdd

import (
	"cmp"
	"slices"
)

// Intersects reports whether f ∧ g is satisfiable, without building it.
func (m *Manager) Intersects(f, g Ref) bool { return m.intersects(f, g) == True }

// Implies reports whether g holds wherever f does.
func (m *Manager) Implies(f, g Ref) bool { return !m.Intersects(f, g^1) }

func (m *Manager) intersects(f, g Ref) Ref {
	if f > g {
		f, g = g, f
	}
	switch f {
	case False, g ^ 1:
		return False
	case True, g:
		return True
	}
	e := m.entry(f, g, opIntersects)
	if e.matches(f, g, opIntersects) {
		return e.result
	}
	m.tick()
	level := min(m.level(f), m.level(g))
	f0, f1 := m.cofactors(f, level)
	g0, g1 := m.cofactors(g, level)
	result := m.intersects(f0, g0)
	if result == False {
		result = m.intersects(f1, g1)
	}
	*e = cacheEntry{f, g, opIntersects, result}
	return result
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
