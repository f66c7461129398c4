package symbolic

import (
	"math"
	"slices"
	"sync"

	"vtrans/internal/bdd"
)

// A strategy is one way to get at the reachable states.
type strategy struct {
	layout func() layout
	method bdd.Method
	sifts  bool
	prior  uint64 // its handicap while nothing is known
	entry  uint64 // it starts only once its share is this large
}

// strategies lists what is worth a try, the most promising first.
func strategies(a *affinity) []strategy {
	hubs := slices.Concat(a.tieExceptions(), a.hubs())
	top, rest := a.arranged(hubs)
	down, up := slices.Concat(top, rest), slices.Concat(top, rest.reversed())
	plain := sync.OnceValue(func() line { _, order := a.arranged(nil); return order })
	var all []strategy
	add := func(s strategy, mixBits int, order func() line) {
		s.layout = func() layout { return a.blocks(order(), mixBits, a.mixed) }
		all = append(all, s)
	}
	halving := func(prior uint64) strategy { return strategy{method: bdd.Halving, prior: prior} }
	is := func(order line) func() line { return func() line { return order } }

	// Which way up is best depends on how values flow at run time, and matters fortyfold.
	add(halving(1), mustMixBits, is(down))
	add(halving(1), mustMixBits, is(up))
	if hubs != nil {
		add(halving(4), mustMixBits, plain)
		add(halving(8), mustMixBits, func() line { return plain().reversed() })
	}
	add(halving(6), mustMixBits, a.declared)
	add(halving(16), mustMixBits, func() line { return a.declared().reversed() })
	if blocks := len(a.blocks(down, mustMixBits, a.mixed)); len(a.blocks(down, mixableBits, a.mixed)) < blocks {
		add(halving(4), mixableBits, is(down))
	} else if blocks < len(down) {
		add(halving(8), math.MaxInt, is(down))
	}
	add(strategy{method: bdd.Saturation, prior: 16}, mustMixBits, is(down))
	add(strategy{method: bdd.Saturation, prior: 16}, mustMixBits, is(up))
	add(strategy{method: bdd.Halving, sifts: true, prior: 2, entry: 1 << 20}, mustMixBits, is(down))
	return all
}

const (
	earlySiftNodes = 5_000
	firstStage     = 1 << 15
)

// explore builds the steps and the reachable states. A strategy that sifts does
// so between stages of the search, each twice as long as the last.
func (s *System) explore(how *strategy) {
	m := s.M
	stage := uint64(math.MaxInt64)
	if how.sifts {
		m.AutoSift(earlySiftNodes)
		stage = firstStage
	}
	s.build(how.method)
	mark := m.Mark()
	for done := false; !done; stage *= 2 {
		s.Reachable, done = s.steps.forward(s.Reachable, bdd.True, m.Work()+stage)
		if m.Release(mark, s.Reachable); !done {
			m.Sift(2 * stage)
		}
	}
	m.Pin(s.Reachable)
}
