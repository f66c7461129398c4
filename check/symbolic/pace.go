package symbolic

import (
	"cmp"
	"math"
	"slices"
)

// pace is how a runner has done, and how much work it gets.
type pace struct {
	milestones []milestone
	handicap   uint64 // it gets this many times less work than the leader
	allowed    uint64
}

// A milestone is how far a runner had come after so much work.
type milestone struct {
	at    uint64
	score float64 // it never falls
}

// building is the score at the start. While the steps are built it grows by one for each
// piece. After that it is the logarithm of the share of all states found, which is far higher.
const building = -1e12

func (s *System) score() float64 {
	return max(building+float64(s.piecesBuilt), math.Log(s.M.Progress()))
}

func (p *pace) last() milestone {
	if p.milestones == nil {
		return milestone{score: building}
	}
	return p.milestones[len(p.milestones)-1]
}

func (p *pace) work() uint64 { return p.last().at }

func (p *pace) record(m milestone) {
	m.score = max(m.score, p.last().score)
	p.milestones = append(p.milestones, m)
}

// workFor estimates when the runner reached a score that it has by now.
func (p *pace) workFor(score float64) float64 {
	before := milestone{score: building}
	for _, after := range p.milestones {
		if after.score > score {
			between := (score - before.score) / (after.score - before.score)
			return float64(before.at) + between*float64(after.at-before.at)
		}
		if after.score == score {
			return float64(after.at)
		}
		before = after
	}
	return float64(before.at)
}

// stalled reports whether the last two thirds of the work gained next to nothing.
func (p *pace) stalled() bool {
	return 3*p.workFor(max(building, p.last().score-0.05)) < float64(p.work())
}

// worstHandicap keeps a runner that looks hopeless from starving.
const worstHandicap = 48

// rank hands out handicaps, and returns the leader: the runner that has come the
// furthest. The others get work by their prior and by how much slower they are.
// That foretells the winner well but not surely, since orders find the states in
// different sequences, so the priors return while the leader is stalled.
func rank(runners []*runner) *runner {
	leader := slices.MaxFunc(runners, func(x, y *runner) int { return cmp.Compare(x.last().score, y.last().score) })
	for _, x := range runners {
		switch {
		case leader.stalled() || x.work() == 0:
			x.handicap = x.prior
		case x == leader:
			x.handicap = 1
		default:
			lag := float64(x.work()) / max(leader.workFor(x.last().score), firstRound/2)
			x.handicap = uint64(min(max(2*float64(x.prior)*lag*lag, 1), 8*float64(x.prior), worstHandicap))
		}
		if x.sifts {
			x.handicap = min(x.handicap, x.prior) // it starts slowly, and is the way out where every order is bad
		}
	}
	return leader
}
