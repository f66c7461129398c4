package bdd

// Halving is the recursive closure of Brand, Bäck and Laarman. It closes the half
// of a set where the top variable is false under the moves that keep it so, carries
// that over to the other half, closes that, and so on back and forth. It is
// saturation in which every bit is a boundary, and in which an event counts as
// local wherever it happens to leave the bits above unchanged.

// A halving is one level of that recursion.
type halving struct {
	level          uint32
	to             [2][2]stepID
	halves, bounds [2]Ref
	side           int // the half being closed
}

func (m *Manager) split(set Ref, step stepID, within Ref) (h halving) {
	h.level = min(m.level(set), m.level(within), m.steps.nodes[step].level)
	h.to = m.quarters(step, h.level)
	h.halves[0], h.halves[1] = m.cofactors(set, h.level)
	h.bounds[0], h.bounds[1] = m.cofactors(within, h.level)
	return h
}

// cross returns the other half, with what one move from the present side adds to it.
func (m *Manager) cross(h *halving) Ref {
	side, other := h.side&1, ^h.side&1
	if h.to[side][other] == noStep || h.halves[other] == h.bounds[other] {
		return h.halves[other]
	}
	return m.or(h.halves[other], m.image(h.halves[side], h.to[side][other], h.bounds[other]))
}

// halve closes set, a subset of within, under one step. The caller holds set and within.
func (m *Manager) halve(set Ref, step stepID, within Ref) Ref {
	if step <= identity || set == False || set == within {
		return set
	}
	e := m.entry(set, Ref(step), opHalve|within)
	h := m.split(set, step, within)
	if e.matches(set, Ref(step), opHalve|within) {
		return e.result
	}
	if m.stopped {
		return set
	}
	m.tick()
	start, depth := h.halves, len(m.open)
	for first := true; ; first = false {
		side, other := h.side&1, ^h.side&1
		if h.halves[side] != False && h.to[side][side] > identity {
			m.open = append(m.open[:depth], openCall{h.halves, side})
			if m.used >= m.collectAt {
				m.Collect()
			}
			h.halves[side] = m.halve(h.halves[side], h.to[side][side], h.bounds[side])
		}
		if m.stopped {
			break
		}
		if grown := m.cross(&h); grown != h.halves[other] {
			h.halves[other] = grown
			m.stopped = m.stopped || m.work > m.stopAt
		} else if !first {
			break
		}
		h.side = other
	}
	m.open = m.open[:depth]
	result := set
	if h.halves != start {
		result = m.mk(h.level, h.halves[0], h.halves[1])
	}
	return m.recordClosure(set, Ref(step), opHalve|within, result)
}

// endlessHalves is Endless for one backward step. An endless path either ends up
// in one half or crosses between them forever. The caller holds within.
func (m *Manager) endlessHalves(within Ref, step stepID) Ref {
	switch {
	case step == noStep || within == False:
		return False
	case step == identity:
		return within
	}
	if e := m.entry(within, Ref(step), opEndlessHalves); e.matches(within, Ref(step), opEndlessHalves) {
		return e.result
	}
	m.tick()
	mark, h := m.Mark(), m.split(within, step, within)
	low := m.hold(m.endlessHalves(h.bounds[0], h.to[0][0]))
	result := m.hold(m.mk(h.level, low, m.endlessHalves(h.bounds[1], h.to[1][1])))
	if h.to[0][1] != noStep || h.to[1][0] != noStep {
		result = m.hold(m.halve(result, step, within))
	}
	if h.to[0][1] != noStep && h.to[1][0] != noStep {
		h.halves[0], h.halves[1] = m.cofactors(m.hold(m.and(within, result^1)), h.level)
		result = m.or(result, m.crossesForever(h))
	}
	m.Release(mark)
	*m.entry(within, Ref(step), opEndlessHalves) = cacheEntry{within, Ref(step), opEndlessHalves, result}
	return result
}

// crossesForever returns the states of h's halves with a path inside them that changes sides again and again.
func (m *Manager) crossesForever(h halving) Ref {
	mark := m.Mark()
	for side, unchanged := 0, 0; unchanged < 2; side = 1 - side {
		half := h.halves[side]
		h.halves[side] = m.halve(m.hold(m.image(h.halves[1-side], h.to[1-side][side], half)), h.to[side][side], half)
		m.Release(mark, h.halves[0], h.halves[1])
		if unchanged++; h.halves[side] != half {
			unchanged = 1
		}
	}
	return m.mk(h.level, h.halves[0], h.halves[1])
}

// retraceHalves moves from a state of halve(set, step, within) back into set.
func (t *router) retraceHalves(set Ref, step stepID, within Ref) {
	if t.inside(set) {
		return
	}
	m := t.m
	m.tick()
	defer m.Release(m.Mark())
	h := m.split(set, step, within)
	top, now := &t.at[m.varAt[h.level/2]], 0
	if *top {
		now = 1
	}
	// Go round again until a closed half holds the present state, noting what each round began and ended with.
	var rounds [][2]Ref
	for ; ; h.side = 1 - h.side {
		entered := h.halves[h.side]
		h.halves[h.side] = m.hold(m.halve(entered, h.to[h.side][h.side], h.bounds[h.side]))
		if rounds = append(rounds, [2]Ref{entered, h.halves[h.side]}); h.side == now && t.inside(h.halves[now]) {
			break
		}
		m.tick()
		h.halves[1-h.side] = m.hold(m.cross(&h))
	}
	for i := len(rounds) - 1; !t.inside(set); {
		switch side := i % 2; {
		case i >= 2 && t.inside(rounds[i-2][1]):
			i -= 2
		case !t.inside(rounds[i][0]):
			t.retraceHalves(rounds[i][0], h.to[side][side], h.bounds[side])
		default:
			i--
			t.undo(rounds[i][1], h.to[1-side][side], map[firing]bool{})
			*top = !*top
			t.record()
		}
	}
}
