// Package valid shows that a condition holds for all values of its variables, by
// halving their ranges until intervals settle it.
package valid

import "vtrans/ir"

// budget is how many terms all proofs of one Prover may visit: a few milliseconds' worth.
const budget = 100_000

// Prover holds the work done for one model. The zero value is ready to use.
type Prover struct {
	work   int
	narrow []narrowing
}

type narrowing struct {
	variable *ir.Term
	to       ir.Interval
}

// Shows reports whether it found a proof of the goal within its budget.
func (p *Prover) Shows(goal *ir.Term) bool {
	if p.work > budget {
		return false
	}
	ir.Walk(func(*ir.Term) bool {
		p.work++
		return true
	}, goal)
	ranges := ir.NewRanges()
	for _, n := range p.narrow {
		ranges.Assume(n.variable, n.to)
	}
	if v := ranges.Of(goal); v.Lo == v.Hi {
		return v.Lo == 1
	}
	var variable *ir.Term
	ir.Walk(func(t *ir.Term) bool {
		open := variable == nil && ranges.Of(t).Size() != 1
		if open && t.Op == ir.OpSymbol {
			variable = t
		}
		return open
	}, goal)
	if variable == nil || !ranges.Of(variable).Bounded() {
		return false
	}
	v := ranges.Of(variable)
	middle := v.Lo + (v.Hi-v.Lo)/2
	return p.showsWithin(goal, variable, ir.Interval{Lo: v.Lo, Hi: middle}) &&
		p.showsWithin(goal, variable, ir.Interval{Lo: middle + 1, Hi: v.Hi})
}

func (p *Prover) showsWithin(goal, variable *ir.Term, to ir.Interval) bool {
	p.narrow = append(p.narrow, narrowing{variable, to})
	defer func() { p.narrow = p.narrow[:len(p.narrow)-1] }()
	return p.Shows(goal)
}
