package ic3

import (
	"slices"

	"vtrans/internal/aig"
)

const (
	// patience is the number of literals in a row that may refuse to be dropped
	// before generalisation stops. The later ones are more active, and likelier still to refuse.
	patience = 3
	// maxObstacles is the number of states that may be blocked to drop one literal.
	maxObstacles = 3
	// stubborn is the number of predecessors after which an obligation is worth that effort.
	stubborn = 4
)

// generalise drops literals from a cube that is blocked at a level, for as long
// as it stays blocked. If thorough is set, it also blocks the states that stand
// in the way: the counterexamples to generalisation of Hassan, Bradley and Somenzi.
func (p *prover) generalise(c cube, level int, thorough bool) cube {
	order := p.byActivity(c)
	slices.Reverse(order)
	// A lemma that resembles one of the frame below is the likeliest to be pushed on.
	if parent := p.excluding(c, level-1, level-1); parent != nil {
		if len(parent.cube) < len(c) && p.isBlocked(parent.cube, level) {
			return p.core(parent.cube, level)
		}
		slices.SortStableFunc(order, func(a, b aig.Lit) int { return int(aig.Bool(parent.has(a))) - int(aig.Bool(parent.has(b))) })
	}
	refused := 0
	for _, l := range order {
		if refused == patience {
			break
		}
		if !c.has(l) {
			continue
		}
		without := slices.DeleteFunc(slices.Clone(c), func(k aig.Lit) bool { return k == l })
		if p.canBlock(without, level, thorough) {
			c, refused = p.core(without, level), 0
		} else {
			refused++
		}
	}
	return c
}

// canBlock is isBlocked for a cube that may hold initial states, after removing some obstacles if thorough is set.
func (p *prover) canBlock(c cube, level int, thorough bool) bool {
	if p.mayStart(c) {
		return false
	}
	for removed := 0; !p.isBlocked(c, level); removed++ {
		if !thorough || level == 1 || removed == maxObstacles {
			return false
		}
		obstacle, _ := p.predecessors(c, level)
		if p.mayStart(obstacle) || !p.isBlocked(obstacle, level-1) {
			return false
		}
		p.learn(p.core(obstacle, level-1), level-1, false)
	}
	return true
}
