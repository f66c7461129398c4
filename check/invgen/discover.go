package invgen

import (
	"cmp"
	"context"
	"slices"

	"vtrans/check"
	"vtrans/ir"
)

// Discover lists the invariants of m that induction over at most depth steps
// proves: those of one state, then those of two. None follows from the others
// of its kind. With an error it still returns what was proved until then.
func Discover(ctx context.Context, m *ir.Model, system System, depth int) ([]Invariant, error) {
	start := system.Paths(false)
	_, inhabited, err := start.Find(ctx, Query{FromInit: true, Deny: []*ir.Term{m.False}})
	if start.Close(); !inhabited {
		return nil, cmp.Or(err, check.ErrNoInitialState)
	}
	terms := mine(m)
	var all []Invariant
	for _, twoState := range []bool{false, true} {
		known := Terms(all)
		g := newGenerator(terms, system, twoState)
		g.Know(known...)
		found, err := g.rounds(ctx, depth)
		g.Close()
		if err == nil {
			found, err = g.irredundant(ctx, known, found)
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

// irredundant drops invariants that follow from the known ones and the others,
// the longest first. Trivial ones are left as they are, and take no part.
func (g *Generator) irredundant(ctx context.Context, known []*ir.Term, found []Invariant) ([]Invariant, error) {
	paths := g.system.Paths(g.twoState)
	defer paths.Close()
	paths.Know(known...)
	if g.twoState {
		paths.Extend()
	}
	kept := Terms(slices.DeleteFunc(slices.Clone(found), func(i Invariant) bool { return i.Trivial }))
	sizes := map[*ir.Term]int{}
	for _, p := range kept {
		sizes[p] = size(p)
	}
	slices.SortStableFunc(kept, func(p, q *ir.Term) int { return sizes[p] - sizes[q] })
	var err error
	for i := len(kept) - 1; i >= 0 && err == nil; i-- {
		others := slices.Concat(kept[:i], kept[i+1:])
		var needed bool
		if _, needed, err = paths.Find(ctx, Query{Given: others, Deny: kept[i : i+1]}); !needed && err == nil {
			kept = others
		}
	}
	stays := setOf(kept)
	return slices.DeleteFunc(found, func(i Invariant) bool { return !i.Trivial && !stays[i.Term] }), err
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
