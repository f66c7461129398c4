package symbolic

import (
	"math"
	"slices"
	"sync"

	"vtrans/internal/bdd"
)

// A strategy is one way to get at the reachable states.
type strategy struct {
	layout func() layout // nil is the layout of whoever leads when it starts
	method bdd.Method
	sifts  bool
	prior  uint64 // its handicap while nothing is known
	entry  uint64 // it starts only once its share of work is this large
}

// strategies lists what is worth a try, the most promising first. Most are never
// started, so their orders are worked out only on demand.
func strategies(a *affinity) (all []strategy) {
	hubs := slices.Concat(a.tieExceptions(), a.hubs())
	a.tieTurns(hubs)
	top, rest := a.arranged(hubs, 0)
	down := func() line { return slices.Concat(top, rest) }
	up := func() line { return slices.Concat(top, rest.reversed()) }
	plain := sync.OnceValue(func() line { return slices.Concat(a.arranged(nil, 0)) })
	modular := sync.OnceValue(func() line { return slices.Concat(a.arranged(nil, moduleGlue)) })
	reverse := func(order func() line) func() line { return func() line { return order().reversed() } }
	mixing := func(bits int, groups [][]int) func(uint64, bdd.Method, func() line) {
		return func(prior uint64, method bdd.Method, order func() line) {
			all = append(all, strategy{prior: prior, method: method, layout: func() layout { return a.blocks(order(), bits, groups) }})
		}
	}
	add := mixing(mustMixBits, a.mixed)

	breadthFirst := uint64(16)

	// Which way up is best depends on how values flow at run time, and can matter more than tenfold.
	switch {
	case hubs == nil:
		add(1, bdd.Halving, down)
		add(1, bdd.Halving, up)
	case a.enc.Model.LockStep:
		add(1, bdd.Halving, down)
		add(3, bdd.Halving, up)
		add(4, bdd.Halving, plain)
		add(8, bdd.Halving, reverse(plain))
		breadthFirst = 5 // a hub that goes round at every step makes halving go round too
	default:
		// Halving goes back and forth whenever the top variable changes, and many events change a hub.
		add(1, bdd.Halving, plain)
		add(2, bdd.Halving, up)
		add(3, bdd.Halving, down)
		add(4, bdd.Halving, reverse(plain))
	}
	add(6, bdd.Halving, a.declared)
	add(16, bdd.Halving, reverse(a.declared))
	add(8, bdd.Halving, modular)
	add(16, bdd.Halving, reverse(modular))
	add(12, bdd.Saturation, a.layered)
	add(breadthFirst, bdd.Saturation, down)
	add(16, bdd.Saturation, up)

	usual := len(a.blocks(down(), mustMixBits, a.mixed))
	if len(a.blocks(down(), mixableBits, a.mixed)) < usual {
		mixing(mixableBits, a.mixed)(4, bdd.Halving, down)
	}
	if usual < len(a.vars) {
		mixing(0, nil)(8, bdd.Halving, down)
	}
	if moving := slices.Concat(a.mixed, a.counted); len(a.blocks(down(), mixableBits, moving)) < len(a.vars) {
		mixing(mixableBits, moving)(6, bdd.Leaping, down)
	}

	sifter := strategy{method: bdd.Halving, sifts: true, prior: 3, entry: 1 << 19}
	if a.enc.Model.LockStep {
		sifter.method = bdd.Saturation // its stages end more promptly
	}
	return append(all, sifter)
}

const (
	earlySiftNodes = 4_000
	firstStage     = 1 << 11
	// siftWork is roughly what one round of sifting costs, for each node.
	siftWork = 60
)

// explore builds the steps and the reachable states.
func (s *System) explore(how *strategy) {
	if how.sifts {
		s.M.AutoSift(earlySiftNodes)
	}
	s.build(how.method)
	if how.sifts {
		s.M.AutoSift(0)
		s.searchInStages()
	} else {
		s.Reachable, _ = s.closer().forward(s.Init, bdd.True, math.MaxUint64)
	}
	s.M.Pin(s.Reachable)
}

// searchInStages sifts between stages of the search. Stages stay short while
// sifting pays, so that it works on small diagrams, and grow fast when it does not.
func (s *System) searchInStages() {
	m, mark := s.M, s.M.Mark()
	for stage := uint64(firstStage); ; {
		found, done := s.steps.forward(s.Reachable, bdd.True, m.Work()+stage)
		grew := found != s.Reachable
		s.Reachable = s.keep(mark, found)
		if done {
			return
		}
		m.Collect()
		before := m.Nodes()
		m.Sift(siftWork * uint64(before))
		if !grew || 4*m.Nodes() > 3*before {
			stage *= 4
		}
	}
}
