package ic3

import (
	"slices"

	"vtrans/internal/aig"
)

// A counterexample to generalisation (Hassan, Bradley and Somenzi) is itself
// blocked, so many times in a row and to so many levels of nesting.
const (
	ctgCount = 3
	ctgDepth = 1
)

// generalise drops literals from a cube that is blocked at a level, for as long as it stays blocked.
func (p *prover) generalise(c cube, level, depth int) cube {
	order := p.byActivity(c)
	slices.Reverse(order)
	if parent := p.parent(c, level); parent != nil {
		if len(parent) < len(c) && p.isBlocked(p.byActivity(parent), level) {
			return p.core(parent, level)
		}
		slices.SortStableFunc(order, func(a, b aig.Lit) int { return int(aig.Bool(parent.has(a))) - int(aig.Bool(parent.has(b))) })
	}
	var needed []aig.Lit
	for _, l := range order {
		if !c.has(l) || len(c) == 1 {
			continue
		}
		without := slices.DeleteFunc(slices.Clone(c), func(k aig.Lit) bool { return k == l })
		if smaller, ok := p.down(without, needed, level, depth); ok {
			c = smaller
		} else {
			needed = append(needed, l)
		}
	}
	return c
}

// parent returns a lemma of the level below that excludes c, or nil.
func (p *prover) parent(c cube, level int) cube {
	bits := c.signature()
	for _, l := range p.frames[level-1].lemmas {
		if l.covers(c, bits) {
			return l.cube
		}
	}
	return nil
}

// down looks for a blocked part of c that keeps the needed literals.
func (p *prover) down(c cube, needed []aig.Lit, level, depth int) (cube, bool) {
	for learned := 0; !p.mayStart(c) && p.ctx.Err() == nil; {
		if p.isBlocked(p.byActivity(c), level) {
			return p.core(c, level), true
		}
		s := p.solver(level - 1)
		joined := slices.DeleteFunc(slices.Clone(c), func(l aig.Lit) bool { return !s.IsTrue(l) })
		if depth > 0 && level > 1 && learned < ctgCount {
			if obstacle, _ := p.predecessors(c, level); !p.mayStart(obstacle) && p.isBlocked(p.byActivity(obstacle), level-1) {
				p.learn(p.core(obstacle, level-1), level-1, depth-1)
				learned++
				continue
			}
		}
		if slices.ContainsFunc(needed, func(l aig.Lit) bool { return c.has(l) && !joined.has(l) }) {
			break
		}
		c, learned = joined, 0
	}
	return nil, false
}
