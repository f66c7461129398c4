package ispl

import "vtrans/ir"

// proofBudget is how many terms all proofs of one model may visit: a few
// milliseconds' worth. A proof that is not found only leaves formulas longer.
const proofBudget = 100_000

// prover shows that a condition holds for all values of its variables, by
// halving their ranges until intervals settle it.
type prover struct {
	work   int
	narrow []narrowing
}

type narrowing struct {
	variable *ir.Term
	to       ir.Interval
}

func (p *prover) valid(goal *ir.Term) bool {
	if p.work < 0 {
		return false
	}
	ir.Walk(func(*ir.Term) bool {
		p.work--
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
	if variable == nil {
		return false
	}
	v := ranges.Of(variable)
	middle := v.Lo + (v.Hi-v.Lo)/2
	return p.validWithin(goal, variable, ir.Interval{Lo: v.Lo, Hi: middle}) &&
		p.validWithin(goal, variable, ir.Interval{Lo: middle + 1, Hi: v.Hi})
}

func (p *prover) validWithin(goal, variable *ir.Term, to ir.Interval) bool {
	p.narrow = append(p.narrow, narrowing{variable, to})
	defer func() { p.narrow = p.narrow[:len(p.narrow)-1] }()
	return p.valid(goal)
}
