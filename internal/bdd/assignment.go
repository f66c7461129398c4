package bdd

// An assignment is a []bool: the value of each variable's current copy, by variable.

// PickNear returns an assignment in a set, which must not be False. It agrees with near
// wherever it can, from the top down. Variables that near does not list count as false.
func (m *Manager) PickNear(f Ref, near []bool) []bool {
	values := make([]bool, len(m.varAt))
	copy(values, near)
	for f > True {
		level := m.level(f)
		value := &values[m.varAt[level/2]]
		low, high := m.cofactors(f, level)
		if *value = low == False || *value && high != False; *value {
			f = high
		} else {
			f = low
		}
	}
	return values
}

// Eval reports whether a set holds an assignment.
func (m *Manager) Eval(set Ref, values []bool) bool {
	return m.descend(set, values, terminalLevel) == True
}

// descend returns what is left of a set once the variables above level have their values.
func (m *Manager) descend(set Ref, values []bool, level uint32) Ref {
	for top := m.level(set); top < level; top = m.level(set) {
		low, high := m.cofactors(set, top)
		if set = low; values[m.varAt[top/2]] {
			set = high
		}
	}
	return set
}

// Fix returns f with each variable for which fixed holds replaced by its current
// and next value. It visits only the paths that those values select.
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
