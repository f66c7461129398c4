package bdd

import (
	"maps"
	"slices"
)

// Mark is a point in the history of held Refs.
type Mark int

// Mark returns the present point, for Release.
func (m *Manager) Mark() Mark { return Mark(len(m.held)) }

// Release lets go of every Ref returned since mark, except those in keep.
// The mark stays usable; later marks do not.
func (m *Manager) Release(mark Mark, keep ...Ref) {
	m.held = append(m.held[:mark], keep...)
}

// Pin holds f until it is unpinned, whatever is released, and returns it.
func (m *Manager) Pin(f Ref) Ref {
	m.pinned[f]++
	return f
}

// Unpin undoes one Pin of f.
func (m *Manager) Unpin(f Ref) {
	if m.pinned[f]--; m.pinned[f] == 0 {
		delete(m.pinned, f)
	}
}

// roots lists the Refs that must stay valid, in no fixed order.
func (m *Manager) roots() []Ref {
	return slices.AppendSeq(append(m.openHalves(), m.held...), maps.Keys(m.pinned))
}

func (m *Manager) hold(f Ref) Ref {
	if f > True {
		m.held = append(m.held, f)
	}
	return f
}
