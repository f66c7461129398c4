package bdd

import "slices"

// An openCall is what an unfinished call of a closure has found. It is safe from collection.
type openCall struct {
	halves [2]Ref
	side   int // the half that the calls below it work on
}

// unsplit is the side of a call whose first half is its whole set. Its second only needs holding.
const unsplit = -1

// openHalves lists what all unfinished calls have found.
func (m *Manager) openHalves() (halves []Ref) {
	for _, o := range m.open {
		halves = append(halves, o.halves[:]...)
	}
	return halves
}

// Progress returns the share of all assignments that a running Forward or Backward
// has found, or 0 if it cannot tell. Limits.Poll may call it.
func (m *Manager) Progress() (share float64) {
	m.walk(m.openHalves(), func(indices []uint32) {
		// Both signs are kept, since 1-x loses a tiny x.
		shares := make([][2]float64, 1, len(indices)+1)
		shares[0][True] = 1
		of := func(f Ref) float64 { return shares[m.scratch[f>>1]][f&1] }
		for _, index := range indices {
			n := m.nodes[index]
			shares = append(shares, [2]float64{(of(n.low) + of(n.high)) / 2, (of(n.low^1) + of(n.high^1)) / 2})
		}
		for _, o := range slices.Backward(m.open) {
			if o.side == unsplit {
				share = max(share, of(o.halves[0]))
			} else {
				share = (max(share, of(o.halves[o.side])) + of(o.halves[1-o.side])) / 2
			}
		}
	})
	return share
}
