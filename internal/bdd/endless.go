package bdd

import "math"

// Endless returns the states from which steps of r can go on forever inside
// within: EG within, where a state without a step does not repeat.
//
// The textbook fixpoint peels off one step a round, and its sets count the steps
// that are left, which is what diagrams are worst at. This one works upwards like
// saturation. An endless path either fires the top group forever, or ends up
// firing only groups below it. So a round peels off one firing of one group.
func (m *Manager) Endless(within Ref, r *Relation) Ref {
	m.prepare()
	s := m.schedule(r, backward)
	if s.idles {
		return within
	}
	mark := m.Mark()
	m.stopAt, m.stopped = math.MaxUint64, false
	var result Ref
	if s.halves {
		result = m.endlessHalves(within, s.top.steps[0])
	} else {
		result = m.endless(within, s.top)
	}
	m.Release(mark, result)
	return result
}

// endless is Endless for g and the groups below it. The caller holds within.
func (m *Manager) endless(within Ref, g *group) Ref {
	if g == nil || within == False {
		return False
	}
	if e := m.entry(within, g.key, opEndless); e.matches(within, g.key, opEndless) {
		return e.result
	}
	m.tick()
	mark := m.Mark()
	var result Ref
	if level := m.level(within); level < g.level {
		w0, w1 := m.cofactors(within, level)
		low := m.hold(m.endless(w0, g))
		result = m.mk(level, low, m.endless(w1, g))
	} else {
		settles := m.hold(m.saturate(m.hold(m.endless(within, g.below)), g, within))
		result = m.or(settles, m.firesForever(m.hold(m.and(within, settles.Not())), g))
	}
	m.Release(mark)
	*m.entry(within, g.key, opEndless) = cacheEntry{within, g.key, opEndless, result}
	return result
}

// firesForever returns the states of set with a path inside it on which g fires again and again.
func (m *Manager) firesForever(set Ref, g *group) Ref {
	mark := m.Mark()
	for {
		fires := False
		for _, step := range g.steps {
			fires = m.or(fires, m.image(set, step, set))
		}
		kept := m.saturate(m.hold(fires), g.below, set)
		if m.Release(mark, kept); kept == set {
			return set
		}
		set = kept
	}
}
