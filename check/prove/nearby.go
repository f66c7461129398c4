package prove

import (
	"context"
	"maps"
	"slices"

	"vtrans/internal/smt"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// manyFacts is the number of premises from which it pays to try without most of them.
const manyFacts = 40

// premises are the facts that the steps of a proof share, indexed by what they read.
type premises struct {
	*fol.Problem
	declared map[*ir.Symbol]bool
	reading  map[*ir.Symbol][]int
}

func newPremises(p *fol.Problem) *premises {
	flat := p.Flat()
	x := &premises{flat, map[*ir.Symbol]bool{}, readers(flat.Facts)}
	for _, symbol := range x.Symbols {
		x.declared[symbol] = true
	}
	return x
}

// near returns a step with only the premises that share a symbol with it or with its
// questions, or nil if that is most of them. A solution of the step solves this too.
func (x *premises) near(step *fol.Problem, questions []*question) *fol.Problem {
	terms := slices.Concat(step.Facts, ir.Map(step.Definitions, func(d fol.Definition) *ir.Term { return d.Value }))
	for _, q := range questions {
		terms = append(terms, q.problem.Facts...)
	}
	kept := map[int]bool{}
	for _, symbol := range ir.Symbols(terms...) {
		for _, i := range x.reading[symbol] {
			kept[i] = true
		}
	}
	if len(kept) > len(x.Facts)/2 {
		return nil
	}
	facts := ir.Map(slices.Sorted(maps.Keys(kept)), func(i int) *ir.Term { return x.Facts[i] })
	symbols := slices.DeleteFunc(ir.Symbols(append(terms, facts...)...), func(s *ir.Symbol) bool { return !x.declared[s] })
	return &fol.Problem{Symbols: append(symbols, step.Symbols...), Definitions: step.Definitions, Facts: append(facts, step.Facts...)}
}

// refuteNearby settles the obligations of a finite model that hold for local
// reasons. Otherwise every step would encode every goal as a premise.
func (p *prover) refuteNearby(ctx context.Context, questions []*question) {
	groups := byBase(slices.DeleteFunc(questions, func(q *question) bool { return q.problem.Parent != q.base || len(q.base.Moves) != 1 }))
	if len(groups) == 0 {
		return
	}
	parent := groups[0][0].base.Parent
	shared := newPremises(parent)
	if len(shared.Facts) < manyFacts || len(shared.Definitions) > 0 {
		return
	}
	inParallel(ctx, len(groups), func(_, i int) {
		step := groups[i][0].base
		local := shared.near(step, groups[i])
		if step.Parent != parent || local == nil {
			return
		}
		instance, err := Ground(ctx, p.system, local, Shape{})
		if err != nil {
			return // the search on the whole problem meets it again, and reports it
		}
		for _, q := range groups[i] {
			if exact, err := instance.assume(q.problem); exact && err == nil && instance.try() == nil && ctx.Err() == nil {
				p.record(q, smt.Unsat, nil, nil)
			}
		}
	})
}
