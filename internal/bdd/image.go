package bdd

// Next returns the states of within that one step of r reaches from set.
func (m *Manager) Next(set Ref, r *Relation, within Ref) Ref {
	return m.imageUnder(set, r, within, forward)
}

// Prev returns the states of within from which one step of r reaches set.
func (m *Manager) Prev(set Ref, r *Relation, within Ref) Ref {
	return m.imageUnder(set, r, within, backward)
}

func (m *Manager) imageUnder(set Ref, r *Relation, within Ref, dir direction) Ref {
	m.prepare()
	s := m.schedule(r, dir)
	result := m.imageOfAll(set, s.top, within)
	if s.idles {
		result = m.or(result, m.and(set, within))
	}
	return m.hold(result)
}

// imageOfAll takes one step by any event of g or the groups below it, in one pass over set.
func (m *Manager) imageOfAll(set Ref, g *group, within Ref) Ref {
	if g == nil || set == False || within == False {
		return False
	}
	e := m.entry(set, g.key, opImageOfAll|within)
	if e.matches(set, g.key, opImageOfAll|within) {
		return e.result
	}
	m.tick()
	var result Ref
	if level := min(m.level(set), m.level(within)); level < g.level {
		s0, s1 := m.cofactors(set, level)
		w0, w1 := m.cofactors(within, level)
		result = m.mk(level, m.imageOfAll(s0, g, w0), m.imageOfAll(s1, g, w1))
	} else {
		result = m.imageOfAll(set, g.below, within)
		for _, step := range g.steps {
			if result != within {
				result = m.or(result, m.image(set, step, within))
			}
		}
	}
	*e = cacheEntry{set, g.key, opImageOfAll | within, result}
	return result
}

func (m *Manager) image(set Ref, step stepID, within Ref) Ref {
	switch {
	case set == False || step == noStep || within == False:
		return False
	case step == identity:
		return m.and(set, within)
	}
	e := m.entry(set, Ref(step), opImage|within)
	level := min(m.level(set), m.level(within))
	if e.matches(set, Ref(step), opImage|within) {
		return e.result
	}
	m.tick()
	n := &m.steps.nodes[step]
	level = min(level, n.level)
	s0, s1 := m.cofactors(set, level)
	w0, w1 := m.cofactors(within, level)
	var low, high Ref
	if level < n.level {
		low, high = m.image(s0, step, w0), m.image(s1, step, w1)
	} else {
		if s0 != False {
			if n.to[0][0] != noStep {
				low = m.image(s0, n.to[0][0], w0)
			}
			if n.to[0][1] != noStep {
				high = m.image(s0, n.to[0][1], w1)
			}
		}
		if s1 != False {
			if n.to[1][0] != noStep && low != w0 {
				low = m.or(low, m.image(s1, n.to[1][0], w0))
			}
			if n.to[1][1] != noStep && high != w1 {
				high = m.or(high, m.image(s1, n.to[1][1], w1))
			}
		}
	}
	result := set
	if low != s0 || high != s1 {
		result = m.mk(level, low, high)
	}
	*e = cacheEntry{set, Ref(step), opImage | within, result}
	return result
}
