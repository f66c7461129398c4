package bdd

import (
	"cmp"
	"slices"
)

// The recursive operations keep a pointer to their cache entry across the
// recursion. If the cache grows meanwhile, the result is written to the old one
// and merely forgotten.

// And returns f ∧ g.
func (m *Manager) And(f, g Ref) Ref { m.prepare(); return m.hold(m.and(f, g)) }

// Or returns f ∨ g.
func (m *Manager) Or(f, g Ref) Ref { return m.And(f^1, g^1) ^ 1 }

// Diff returns f ∧ ¬g.
func (m *Manager) Diff(f, g Ref) Ref { return m.And(f, g^1) }

// Iff returns f = g.
func (m *Manager) Iff(f, g Ref) Ref { m.prepare(); return m.hold(m.xor(f, g^1)) }

// Ite returns g where f holds and h elsewhere.
func (m *Manager) Ite(f, g, h Ref) Ref { m.prepare(); return m.hold(m.ite(f, g, h)) }

// AndAll returns the conjunction of fs, joining neighbours in the order first.
func (m *Manager) AndAll(fs ...Ref) Ref { return m.andAll(slices.Clone(fs)) }

// OrAll returns the disjunction of fs, joining neighbours in the order first.
func (m *Manager) OrAll(fs ...Ref) Ref {
	negated := make([]Ref, len(fs))
	for i, f := range fs {
		negated[i] = f ^ 1
	}
	return m.andAll(negated) ^ 1
}

func (m *Manager) andAll(fs []Ref) Ref {
	if len(fs) == 0 {
		return True
	}
	slices.SortStableFunc(fs, func(f, g Ref) int { return cmp.Compare(m.level(f), m.level(g)) })
	mark := m.Mark()
	for len(fs) > 1 {
		for i := 0; i < len(fs); i += 2 {
			if fs[i/2] = fs[i]; i+1 < len(fs) {
				fs[i/2] = m.And(fs[i], fs[i+1])
			}
		}
		fs = fs[:(len(fs)+1)/2]
		m.Release(mark, fs...)
	}
	return fs[0]
}

func (m *Manager) or(f, g Ref) Ref { return m.and(f^1, g^1) ^ 1 }

func (m *Manager) and(f, g Ref) Ref {
	if f > g {
		f, g = g, f
	}
	switch f {
	case True, g:
		return g
	case False, g ^ 1:
		return False
	}
	e := m.entry(f, g, opAnd)
	nf, ng := m.nodes[f>>1], m.nodes[g>>1] // loaded early, to overlap the cache miss
	if e.matches(f, g, opAnd) {
		return e.result
	}
	m.tick()
	f0, f1, g0, g1 := f, f, g, g
	if nf.level <= ng.level {
		f0, f1 = nf.low^f&1, nf.high^f&1
	}
	if ng.level <= nf.level {
		g0, g1 = ng.low^g&1, ng.high^g&1
	}
	low, high := m.and(f0, g0), m.and(f1, g1)
	var result Ref
	switch {
	case low == f0 && high == f1:
		result = f
	case low == g0 && high == g1:
		result = g
	default:
		result = m.mk(min(nf.level, ng.level), low, high)
	}
	*e = cacheEntry{f, g, opAnd, result}
	return result
}

func (m *Manager) xor(f, g Ref) Ref {
	sign := (f ^ g) & 1
	f, g = min(f, g)&^1, max(f, g)&^1
	switch f {
	case g:
		return sign
	case False:
		return g ^ sign
	}
	e := m.entry(f, g, opXor)
	if e.matches(f, g, opXor) {
		return e.result ^ sign
	}
	m.tick()
	level := min(m.level(f), m.level(g))
	f0, f1 := m.cofactors(f, level)
	g0, g1 := m.cofactors(g, level)
	result := m.mk(level, m.xor(f0, g0), m.xor(f1, g1))
	*e = cacheEntry{f, g, opXor, result}
	return result ^ sign
}

func (m *Manager) ite(f, g, h Ref) Ref {
	if f&1 != 0 {
		f, g, h = f^1, h, g
	}
	switch {
	case f == False || g == h:
		return h
	case g == True || g == f:
		return m.or(f, h)
	case g == False || g == f^1:
		return m.and(f^1, h)
	case h == False || h == f:
		return m.and(f, g)
	case h == True || h == f^1:
		return m.or(f^1, g)
	case g == h^1:
		return m.xor(f, h)
	}
	sign := g & 1
	g, h = g^sign, h^sign
	e := m.entry(f, g, opIte|h)
	if e.matches(f, g, opIte|h) {
		return e.result ^ sign
	}
	m.tick()
	level := min(m.level(f), m.level(g), m.level(h))
	f0, f1 := m.cofactors(f, level)
	g0, g1 := m.cofactors(g, level)
	h0, h1 := m.cofactors(h, level)
	result := m.mk(level, m.ite(f0, g0, h0), m.ite(f1, g1, h1))
	*e = cacheEntry{f, g, opIte | h, result}
	return result ^ sign
}

// Restrict returns a function that agrees with f wherever care holds, and is
// usually smaller (Coudert and Madre). It mentions no variable that f does not.
func (m *Manager) Restrict(f, care Ref) Ref {
	m.prepare()
	return m.hold(m.restrict(f, care))
}

func (m *Manager) restrict(f, care Ref) Ref {
	switch {
	case care <= True || f <= True:
		return f
	case f == care:
		return True
	case f == care^1:
		return False
	}
	sign := f & 1
	f ^= sign
	e := m.entry(f, care, opRestrict)
	if e.matches(f, care, opRestrict) {
		return e.result ^ sign
	}
	m.tick()
	level := min(m.level(f), m.level(care))
	f0, f1 := m.cofactors(f, level)
	c0, c1 := m.cofactors(care, level)
	var result Ref
	switch {
	case c0 == False:
		result = m.restrict(f1, c1)
	case c1 == False:
		result = m.restrict(f0, c0)
	case f0 == f1:
		result = m.restrict(f, m.or(c0, c1))
	default:
		result = m.mk(level, m.restrict(f0, c0), m.restrict(f1, c1))
	}
	*e = cacheEntry{f, care, opRestrict, result}
	return result ^ sign
}
