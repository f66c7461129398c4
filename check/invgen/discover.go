package invgen

import (
	"cmp"
	"context"
	"math"
	"slices"

	"vtrans/check"
	"vtrans/ir"
)

// Discover lists the invariants of m that induction over at most depth steps
// proves: those of one state, then those of two, and the trivial ones only if
// asked. None follows from the others. With an error it still returns what was proved until then.
func Discover(ctx context.Context, m *ir.Model, system System, depth int, trivial bool) ([]Invariant, error) {
	start := system.Paths(false)
	_, inhabited, err := start.Find(ctx, Query{FromInit: true, Deny: []*ir.Term{m.False}})
	if start.Close(); !inhabited {
		return nil, cmp.Or(err, check.ErrNoInitialState)
	}
	terms := mine(m, m.Symbols)
	var all []Invariant
	var known []*ir.Term
	for _, twoState := range []bool{false, true} {
		g := newGenerator(terms, system, twoState)
		g.Know(known...)
		if twoState {
			// With the one-state invariants known, rounds after the first find next to nothing.
			depth = min(depth, 2)
		}
		found, err := g.rounds(ctx, depth)
		g.Close()
		known = Terms(found)
		found = slices.DeleteFunc(found, func(i Invariant) bool { return i.Trivial && !trivial })
		if err == nil {
			found, err = irredundant(ctx, system.Pairs(), slices.Concat(Terms(all), ir.Map(Terms(all), m.Prime)), found)
		}
		if all = append(all, found...); err != nil {
			return all, err
		}
	}
	return all, nil
}

// Terms lists the conditions of the invariants.
func Terms(invariants []Invariant) []*ir.Term {
	return ir.Map(invariants, func(i Invariant) *ir.Term { return i.Term })
}

func (g *Generator) rounds(ctx context.Context, depth int) (all []Invariant, err error) {
	for g.base.depth < depth && !g.exhausted && err == nil {
		var found []Invariant
		found, err = g.Round(ctx)
		all = append(all, found...)
	}
	return all, err
}

// irredundant drops the invariants that follow from the known ones and the
// others: first the trivial ones, and among equals the longest.
func irredundant(ctx context.Context, pairs Pairs, known []*ir.Term, found []Invariant) ([]Invariant, error) {
	defer pairs.Close()
	rank := map[*ir.Term]int{}
	for _, invariant := range found {
		if rank[invariant.Term] = size(invariant.Term); invariant.Trivial {
			rank[invariant.Term] += math.MaxInt32 / 2
		}
	}
	kept := Terms(found)
	slices.SortStableFunc(kept, func(p, q *ir.Term) int { return rank[p] - rank[q] })
	var err error
	for i := len(kept) - 1; i >= 0 && err == nil; i-- {
		var implied bool
		if implied, err = pairs.Implies(ctx, slices.Concat(known, kept[:i], kept[i+1:]), kept[i]); implied {
			kept = slices.Delete(kept, i, i+1)
		}
	}
	stays := setOf(kept)
	return slices.DeleteFunc(found, func(i Invariant) bool { return !stays[i.Term] }), err
}

// size measures how hard a condition is to read. An equality says more than an inequality of its length.
func size(p *ir.Term) int {
	total := 2
	if p.Op == ir.OpEq || p.Op == ir.OpIff {
		total = 1
	}
	for _, arg := range p.Args {
		total += size(arg)
	}
	return total
}
