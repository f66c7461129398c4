package bdd

import "slices"

// Cube returns the conjunction of the current copies of vars. Cubes name sets of
// variables; And joins two, and PrimedCube gives the next copies.
func (m *Manager) Cube(vars []Var) Ref { return m.Minterm(vars, func(Var) bool { return true }) }

// PrimedCube returns the cube of the next copies of cube's variables.
func (m *Manager) PrimedCube(cube Ref) Ref { return m.Prime(cube, cube) }

// Minterm returns the function that holds where the current copy of each of vars has the given value.
func (m *Manager) Minterm(vars []Var, value func(Var) bool) Ref {
	m.prepare()
	positions := make([]int32, len(vars))
	for i, v := range vars {
		positions[i] = m.position[v]
	}
	slices.Sort(positions)
	result := True
	for _, p := range slices.Backward(slices.Compact(positions)) {
		if value(m.varAt[p]) {
			result = m.mk(2*uint32(p), False, result)
		} else {
			result = m.mk(2*uint32(p), result, False)
		}
	}
	return m.hold(result)
}

// Exists quantifies the variables of cube existentially.
func (m *Manager) Exists(f, cube Ref) Ref { m.prepare(); return m.hold(m.exists(f, cube)) }

// AndExists is Exists(And(f, g), cube), without building the conjunction.
func (m *Manager) AndExists(f, g, cube Ref) Ref {
	m.prepare()
	return m.hold(m.andExists(f, g, cube))
}

// cubeFrom drops the variables of cube above level, and returns the rest and its top level.
func (m *Manager) cubeFrom(cube Ref, level uint32) (Ref, uint32) {
	n := &m.nodes[cube>>1]
	for n.level < level {
		cube = n.high
		n = &m.nodes[cube>>1]
	}
	return cube, n.level
}

// cubeTail drops the top variable of a cube.
func (m *Manager) cubeTail(cube Ref) Ref { return m.nodes[cube>>1].high }

func (m *Manager) exists(f, cube Ref) Ref {
	if f <= True {
		return f
	}
	n := m.nodes[f>>1]
	cube, top := m.cubeFrom(cube, n.level)
	if cube == True {
		return f
	}
	e := m.entry(f, cube, opExists)
	if e.matches(f, cube, opExists) {
		return e.result
	}
	m.tick()
	f0, f1 := n.low^f&1, n.high^f&1
	var result Ref
	if top == n.level {
		rest := m.cubeTail(cube)
		if result = m.exists(f0, rest); result != True {
			result = m.or(result, m.exists(f1, rest))
		}
	} else {
		result = m.mk(n.level, m.exists(f0, cube), m.exists(f1, cube))
	}
	*e = cacheEntry{f, cube, opExists, result}
	return result
}

func (m *Manager) andExists(f, g, cube Ref) Ref {
	if f > g {
		f, g = g, f
	}
	switch f {
	case False, g ^ 1:
		return False
	case True, g:
		return m.exists(g, cube)
	}
	level := min(m.level(f), m.level(g))
	cube, top := m.cubeFrom(cube, level)
	if cube == True {
		return m.and(f, g)
	}
	e := m.entry(f, g, opAndExists|cube)
	if e.matches(f, g, opAndExists|cube) {
		return e.result
	}
	m.tick()
	f0, f1 := m.cofactors(f, level)
	g0, g1 := m.cofactors(g, level)
	var result Ref
	if top == level {
		rest := m.cubeTail(cube)
		if result = m.andExists(f0, g0, rest); result != True {
			result = m.or(result, m.andExists(f1, g1, rest))
		}
	} else {
		result = m.mk(level, m.andExists(f0, g0, cube), m.andExists(f1, g1, cube))
	}
	*e = cacheEntry{f, g, opAndExists | cube, result}
	return result
}

// Prime replaces the current copies of cube's variables by their next copies,
// which f must not mention.
func (m *Manager) Prime(f, cube Ref) Ref { m.prepare(); return m.hold(m.shift(f, cube, opPrime)) }

// Unprime replaces the next copies of cube's variables by their current copies,
// which f must not mention. The cube lists current copies.
func (m *Manager) Unprime(f, cube Ref) Ref { m.prepare(); return m.hold(m.shift(f, cube, opUnprime)) }

func (m *Manager) shift(f, cube, op Ref) Ref {
	if f <= True {
		return f
	}
	n := m.nodes[f>>1]
	cube, top := m.cubeFrom(cube, n.level&^1)
	if cube == True {
		return f
	}
	sign := f & 1
	f ^= sign
	e := m.entry(f, cube, op)
	if e.matches(f, cube, op) {
		return e.result ^ sign
	}
	m.tick()
	level := n.level
	if level&^1 == top {
		if level = top; op == opPrime {
			level++
		}
	}
	result := m.mk(level, m.shift(n.low, cube, op), m.shift(n.high, cube, op))
	*e = cacheEntry{f, cube, op, result}
	return result ^ sign
}

// Identity returns the relation in which each variable of cube equals its next copy.
func (m *Manager) Identity(cube Ref) Ref { m.prepare(); return m.hold(m.identity(cube)) }

func (m *Manager) identity(cube Ref) Ref {
	if cube == True {
		return True
	}
	level, rest := m.level(cube), m.identity(m.cubeTail(cube))
	return m.mk(level, m.mk(level+1, rest, False), m.mk(level+1, False, rest))
}
