package bdd

import "math"

// Saturation (Ciardo, Lüttgen and Siminiceanu) closes each node under the events
// that lie wholly below it before any event above it fires. The constrained form
// is Zhao and Ciardo's. Nodes are collected only between firings, when every
// frame of the recursion has recorded its Refs in Manager.open.

// Forward returns set and all that steps of r reach from it through states of within.
func (m *Manager) Forward(set Ref, r *Relation, within Ref) Ref {
	result, _ := m.closure(set, r, within, forward, math.MaxUint64)
	return result
}

// Backward returns set and the states of within from which steps of r reach it
// through states of within: E[within U set].
func (m *Manager) Backward(set Ref, r *Relation, within Ref) Ref {
	result, _ := m.closure(set, r, within, backward, math.MaxUint64)
	return result
}

// ForwardUntil is Forward, but stops soon after Work passes limit. It then returns
// the states found so far, and false. A later call can go on from them, but is
// sure to get further only with a larger allowance.
func (m *Manager) ForwardUntil(set Ref, r *Relation, within Ref, limit uint64) (Ref, bool) {
	return m.closure(set, r, within, forward, limit)
}

func (m *Manager) closure(set Ref, r *Relation, within Ref, dir direction, limit uint64) (Ref, bool) {
	mark := m.Mark()
	within = m.Or(within, set)
	m.stopAt, m.stopped = limit, false
	var result Ref
	if s := m.schedule(r, dir); s.halves {
		result = m.halve(set, s.top.steps[0], within)
	} else {
		result = m.saturate(set, s.top, within)
	}
	m.Release(mark, result)
	return result, !m.stopped
}

// saturate closes set, a subset of within, under g and the groups below it.
// The caller holds set and within.
func (m *Manager) saturate(set Ref, g *group, within Ref) Ref {
	if g == nil || set == False || set == within {
		return set
	}
	if e := m.entry(set, g.key, opSaturate|within); e.matches(set, g.key, opSaturate|within) {
		return e.result
	}
	if m.stopped {
		return set
	}
	m.tick()
	result := set
	if level := min(m.level(set), m.level(within)); level < g.level {
		s0, s1 := m.cofactors(set, level)
		w0, w1 := m.cofactors(within, level)
		depth := len(m.open)
		m.open = append(m.open, openCall{[2]Ref{s0, s1}, 0})
		low := m.saturate(s0, g, w0)
		m.open[depth] = openCall{[2]Ref{low, s1}, 1}
		high := m.saturate(s1, g, w1)
		m.open = m.open[:depth]
		if low != s0 || high != s1 {
			result = m.mk(level, low, high)
		}
	} else {
		result = m.fireAll(m.saturate(set, g.below, within), g, within)
	}
	return m.recordClosure(set, g.key, opSaturate|within, result)
}

// fireAll fires g's events until none adds a state. set is closed under the groups
// below g, and stays so, because a union of closed sets is closed.
func (m *Manager) fireAll(set Ref, g *group, within Ref) Ref {
	depth := len(m.open)
	m.open = append(m.open, openCall{[2]Ref{set, False}, unsplit})
	for i, idle := 0, 0; idle < len(g.steps) && set != within && !m.stopped; {
		if m.used >= m.collectAt {
			m.Collect()
		}
		image := m.image(set, g.steps[i], within)
		m.open[depth].halves[1] = image
		grown := m.or(set, m.saturate(image, g.below, within))
		if idle++; grown != set {
			set, idle = grown, 0
			m.open[depth].halves[0] = set
			m.stopped = m.stopped || m.work > m.stopAt
		}
		if i++; i == len(g.steps) {
			i = 0
		}
	}
	m.open = m.open[:depth]
	return set
}

// recordClosure caches that result is the closure of set, and so its own, unless it was cut short.
func (m *Manager) recordClosure(set, key, op, result Ref) Ref {
	if !m.stopped {
		*m.entry(set, key, op) = cacheEntry{set, key, op, result}
		if result != set {
			*m.entry(result, key, op) = cacheEntry{result, key, op, result}
		}
	}
	return result
}
