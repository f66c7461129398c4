package horn

import (
	"vtrans/ir"
	"vtrans/ir/fol"
)

// simplifier returns a rewriter that removes, where few cases will do, what Horn
// solvers cannot decide: quantifiers, and products and quotients of two unknowns.
func simplifier(b *ir.Builder) func(*ir.Term) *ir.Term {
	const mostCases = 256
	unfold, ranges := fol.Unfold(b), ir.NewRanges()
	few := func(t *ir.Term) bool {
		return t.Sort.Kind == ir.IntKind && ranges.Of(t).Bounded() && ranges.Of(t).Size() <= mostCases
	}
	linear := b.Rewriter(func(t *ir.Term, linear func(*ir.Term) *ir.Term) *ir.Term {
		if t.Op != ir.OpMul && t.Op != ir.OpDiv && t.Op != ir.OpMod {
			return nil
		}
		kept, split := t.Args[0], t.Args[1]
		if t.Op == ir.OpMul && (kept.Op == ir.OpConst || !few(split)) {
			kept, split = split, kept
		}
		if !few(split) {
			return nil
		}
		values := ranges.Of(split)
		with := func(value int64) *ir.Term { return b.Apply(t.Op, linear(kept), b.Int(value)) }
		cases := with(values.Hi)
		for value := values.Hi - 1; value >= values.Lo; value-- {
			cases = b.Ite(b.Eq(linear(split), b.Int(value)), with(value), cases)
		}
		return cases
	})
	return func(t *ir.Term) *ir.Term { return linear(unfold(t)) }
}
