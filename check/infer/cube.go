package infer

import (
	"math/bits"
	"slices"
)

// mostVariables is how many variables a cube may number, so that a set of them is one word.
const mostVariables = 64

// literal is a predicate over some variables of a cube, or its negation.
type literal struct {
	*predicate
	args    [mostArity]uint8
	negated bool
}

func (l literal) arguments() []uint8 { return l.args[:len(l.domains)] }

func (l literal) uses() (set uint64) {
	for _, x := range l.arguments() {
		set |= 1 << x
	}
	return set
}

// cube describes states: those where some values of the variables make all the
// literals true. A lemma says that no reachable state is in a cube. Because the
// variables are quantified, a cube stands for all its images under symmetry.
type cube struct {
	domains  []int // of each variable; some may be unused
	literals []literal
}

func (c cube) uses() (set uint64) {
	for _, l := range c.literals {
		set |= l.uses()
	}
	return set
}

func (c cube) variables() int { return bits.OnesCount64(c.uses()) }

// with returns a cube over the same variables.
func (c cube) with(literals []literal) cube { return cube{c.domains, literals} }

// stage is one variable of a cube, with the literals that it is the last variable of.
type stage struct {
	variable int
	literals []literal
}

// plan orders the variables so that literals are decided early. The first stage has no variable.
func (c cube) plan() []stage {
	stages, left := []stage{{variable: -1}}, slices.Clone(c.literals)
	for bound := uint64(0); ; {
		last := &stages[len(stages)-1]
		left = slices.DeleteFunc(left, func(l literal) bool {
			decided := l.uses()&^bound == 0
			if decided {
				last.literals = append(last.literals, l)
			}
			return decided
		})
		if len(left) == 0 {
			return stages
		}
		// Relations are mostly sparse, so a positive literal rules out more.
		cost := func(l literal) int {
			if l.negated {
				return bits.OnesCount64(l.uses()&^bound) + 2
			}
			return bits.OnesCount64(l.uses() &^ bound)
		}
		next := bits.TrailingZeros64(slices.MinFunc(left, func(a, b literal) int { return cost(a) - cost(b) }).uses() &^ bound)
		stages, bound = append(stages, stage{variable: next}), bound|1<<next
	}
}
