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

// A milestone is the share of all states that a runner had found after so much work.
type milestone struct {
	at    uint64
	found float64
}

func (p *pace) work() uint64 {
	if p.milestones == nil {
		return 0
	}
	return p.milestones[len(p.milestones)-1].at
}

func (p *pace) found() (most float64) {
	for _, m := range p.milestones {
		most = max(most, m.found)
	}
	return most
}

// workFor estimates when the runner had found a share that it has found by now.
func (p *pace) workFor(share float64) float64 {
	i := slices.IndexFunc(p.milestones, func(m milestone) bool { return m.found >= share })
	after := p.milestones[i]
	if i == 0 || p.milestones[i-1].found == 0 {
		return float64(after.at)
	}
	before := p.milestones[i-1]
	between := (math.Log(share) - math.Log(before.found)) / (math.Log(after.found) - math.Log(before.found))
	if math.IsNaN(between) {
		between = 1
	}
	return float64(before.at) + between*float64(after.at-before.at)
}

// lag is how many times more work p needed than other, to find what both have found.
func (p *pace) lag(other *pace) float64 {
	common := min(p.found(), other.found())
	return p.workFor(common) / other.workFor(common)
}

// stalled reports whether the last two thirds of the work found next to nothing.
func (p *pace) stalled() bool { return 3*p.workFor(0.95*p.found()) < float64(p.work()) }

// worstHandicap keeps a runner that looks hopeless from starving.
const worstHandicap = 48

// rank hands out handicaps, and returns the leader: the runner that has found the
// most states, if any has. The others get work by their prior and by how much
// slower they are. That foretells the winner well but not surely, since orders
// find the states in different sequences, so the priors return when the leader
// stops finding states.
func rank(runners []*runner) *runner {
	for _, x := range runners {
		x.handicap = x.prior
	}
	leader := slices.MaxFunc(runners, func(x, y *runner) int { return cmp.Compare(x.found(), y.found()) })
	if leader.found() == 0 {
		return nil
	}
	if leader.stalled() {
		return leader
	}
	for _, x := range runners {
		switch {
		case x == leader:
			x.handicap = 1
		case x.found() > 0:
			lag := x.lag(&leader.pace)
			x.handicap = uint64(min(max(2*float64(x.prior)*lag*lag, 1), worstHandicap))
		case x.work() > 0:
			x.handicap *= 4
		}
		if x.sifts {
			x.handicap = min(x.handicap, 4*x.prior)
		}
	}
	return leader
}
