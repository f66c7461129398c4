package rational

import (
	"errors"
	"fmt"
	"slices"

	"vtrans/internal/limits"
	"vtrans/ir"
)

// Exact arithmetic is slower than making a term, so it counts for more against the expansion limit.
const (
	stepCost    = 4  // for an entry of a table, or an operation in it
	bitsPerStep = 16 // of the operation's result
)

var (
	errTooLarge = errors.New("the arithmetic here can pass the integer limit of 2^62")
	errTooMany  = fmt.Errorf("this arithmetic has to be listed value by value, which passes the expansion limit of %d terms", limits.Expansion)
)

// tabulate returns direct(xs). Where that is nil, it splits into cases on
// something that the numbers depend on, and tries again in each.
func (a *Algebra) tabulate(xs []*Number, direct func([]*Number) *ir.Term) (*ir.Term, error) {
	if t := direct(xs); t != nil {
		return t, nil
	}
	pivot := a.pivot(xs)
	values := a.ranges.Of(pivot)
	if !values.Bounded() || values.Size() > int64(limits.Expansion-a.steps)/stepCost {
		return nil, errTooMany
	}
	var rows []row
	for v := values.Lo; v <= values.Hi; v++ {
		if a.steps += stepCost; a.steps > limits.Expansion {
			return nil, errTooMany
		}
		t, err := a.tabulate(ir.Map(xs, a.substitution(pivot, v)), direct)
		if err != nil {
			return nil, err
		}
		if len(rows) == 0 || rows[len(rows)-1].result != t {
			rows = append(rows, row{v, t})
		}
	}
	return a.search(pivot, rows), nil
}

// row is the result for the values from one up to the next row's.
type row struct {
	from   int64
	result *ir.Term
}

func (a *Algebra) search(pivot *ir.Term, rows []row) *ir.Term {
	if len(rows) == 1 {
		return rows[0].result
	}
	half := len(rows) / 2
	upper := pivot
	if !pivot.IsBool() {
		upper = a.b.Le(a.b.Int(rows[half].from), pivot)
	}
	return a.b.Ite(upper, a.search(pivot, rows[half:]), a.search(pivot, rows[:half]))
}

// pivot finds the integer or the condition to split on. It prefers one under an
// operand that has no fraction, and an exponent before its base.
func (a *Algebra) pivot(xs []*Number) *ir.Term {
	var found *Number
	for _, x := range slices.Backward(xs) {
		if !x.IsConstant() && (found == nil || a.fractionOf(found).ok() && !a.fractionOf(x).ok()) {
			found = x
		}
	}
	if found.term != nil {
		return found.term
	}
	return a.pivot(found.args)
}

func (a *Algebra) substitution(pivot *ir.Term, value int64) func(*Number) *Number {
	done := map[*Number]*Number{}
	var put func(*Number) *Number
	put = func(n *Number) *Number {
		switch {
		case n.op == integer && n.term == pivot:
			return a.Int(value)
		case n.args == nil:
			return n
		case done[n] != nil:
			return done[n]
		}
		a.steps += stepCost
		switch args := ir.Map(n.args, put); {
		case n.op == floor:
			done[n] = a.Floor(args[0])
		case n.op != choice:
			done[n] = a.Apply(n.op, args[0], args[1])
		case n.term == pivot:
			done[n] = args[1-value]
		default:
			done[n] = a.Ite(n.term, args[0], args[1])
		}
		if exact := done[n].value.exact; exact != nil {
			a.steps += bits(exact) / bitsPerStep
		}
		return done[n]
	}
	return put
}
