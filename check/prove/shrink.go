package prove

import (
	"math/big"
	"slices"
	"time"

	"vtrans/ir"
	"vtrans/ir/fol"
)

// bound confines the value of one cell, given by its place in a list.
type bound struct {
	cell int
	ir.Interval
}

// oracle is a satisfiable problem over fixed domains, seen as a list of cells.
type oracle interface {
	// try returns the cells' values in a solution within the bounds and all kept ones, or nil.
	try(bounds ...bound) []fol.Value
	keep(bounds ...bound)
}

// shrink replaces the cells' values by those of the least solution, taking one
// cell at a time. That solution is the same whichever solver found the first.
// At the deadline it stops with the best so far.
func shrink(o oracle, cells []fol.Cell, deadline time.Time) {
	narrow := func(bounds ...bound) bool {
		within := !slices.ContainsFunc(bounds, func(b bound) bool { return !inInterval(cells[b.cell].Value, b.Interval) })
		if !within {
			if time.Now().After(deadline) {
				return false
			}
			values := o.try(bounds...)
			if values == nil {
				return false
			}
			for i, value := range values {
				cells[i].Value = value
			}
		}
		o.keep(bounds...)
		return true
	}
	for _, span := range []ir.Interval{{Hi: 3}, {Lo: -8, Hi: 8}, {Lo: -1000, Hi: 1000}} {
		var bounds []bound
		for i, c := range cells {
			if sort := c.Symbol.Sort; sort.Kind != ir.OpaqueKind && !sort.Finite() {
				bounds = append(bounds, bound{i, span})
			}
		}
		if narrow(bounds...) {
			break
		}
	}
	for _, i := range shrinkOrder(cells) {
		const tries = 8
		least := cells[i].Symbol.Sort.Interval()
		if least.Contains(0) {
			least.Lo = 0
		} else if least.Hi < 0 {
			least.Lo = max(least.Lo, least.Hi-tries+1)
		}
		for value := least.Lo; value < least.Lo+tries && value <= least.Hi; value++ {
			if narrow(bound{i, ir.Point(value)}) {
				break
			}
		}
	}
}

func inInterval(v fol.Value, span ir.Interval) bool {
	return v.Cmp(big.NewRat(span.Lo, 1)) >= 0 && v.Cmp(big.NewRat(span.Hi, 1)) <= 0
}

// shrinkOrder empties the state's relations first, and then the rigid ones. It
// goes through tuples backwards, so that those which remain name the first elements.
func shrinkOrder(cells []fol.Cell) []int {
	var state, rigid, others []int
	for i, c := range cells {
		switch {
		case c.Symbol.Sort.Kind != ir.BoolKind:
			others = append(others, i)
		case c.Symbol.Role == ir.Rigid:
			rigid = append(rigid, i)
		default:
			state = append(state, i)
		}
	}
	slices.Reverse(state)
	slices.Reverse(rigid)
	return slices.Concat(state, rigid, others)
}
