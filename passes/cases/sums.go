package cases

import (
	"slices"

	"vtrans/ir"
)

// LongSums returns a rewriter that gives replace the summands of each sum that
// splitting in halves cannot keep short, as in a majority of n votes, which takes
// about n^(log n / 2) tests. Parities and comparisons near either end of a sum's
// range are short enough, and stay as they are.
func (e *Expander) LongSums(replace func(summands []*ir.Term) *ir.Term) func(*ir.Term) *ir.Term {
	const mostSplit = 12
	return e.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case e.splitsWell(t) || !t.IsBool() && e.native(t):
			return t
		case t.Op != ir.OpAdd:
			return nil
		}
		before := e.flat(t).Args
		summands := ir.Map(before, rewrite)
		if len(slices.DeleteFunc(slices.Clone(summands), e.native)) > mostSplit {
			return replace(summands)
		}
		if slices.Equal(summands, before) {
			return t
		}
		return e.Add(summands...)
	})
}

func (e *Expander) splitsWell(t *ir.Term) bool {
	const near = 3
	if t.Op != ir.OpMod && t.Op != ir.OpEq && t.Op != ir.OpLt && t.Op != ir.OpLe {
		return false
	}
	sum, k := t.Args[0], t.Args[1]
	if sum.Op == ir.OpConst && t.Op != ir.OpMod {
		sum, k = k, sum
	}
	switch {
	case sum.Op != ir.OpAdd || k.Op != ir.OpConst:
		return false
	case t.Op == ir.OpMod:
		return k.Value == 2
	}
	return min(k.Value-e.Bounds(sum).Lo, e.Bounds(sum).Hi-k.Value) <= near
}
