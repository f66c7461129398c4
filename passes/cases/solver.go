// Package cases reasons about the terms of a finite model by splitting them
// into cases. It rules conditions out, removes actions and next values from
// them, and turns arithmetic into tests of single variables.
//
// It reads every term as total: x div 0 is 0, and x mod 0 is x.
package cases

import (
	"context"

	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// Solver holds the budget of one conversion. Once that is spent, or the context
// is done, its methods return at once with answers that mean nothing: ask Err.
type Solver struct {
	*ir.Builder
	// At is the place that a refusal points to. Callers keep it current.
	At diag.Pos

	ctx      context.Context
	ranges   *ir.Ranges
	never    map[*ir.Term]bool
	maxTerms int
	fuel     int
	calls    int
	pairs    int // of guards that were searched for an overlap
	err      error
}

// New returns a solver whose budget is limits.Expansion, plus a share for each term that b has.
func New(ctx context.Context, b *ir.Builder) *Solver {
	const growth, stepsPerTerm = 8, 10
	maxTerms := limits.Expansion + growth*b.Len()
	return &Solver{
		Builder: b, ctx: ctx, ranges: ir.NewRanges(), never: map[*ir.Term]bool{},
		maxTerms: maxTerms, fuel: stepsPerTerm * maxTerms,
	}
}

// Err returns why the solver gave up, or nil.
func (s *Solver) Err() error { return s.err }

// Spend accounts for some steps of work, and reports whether to go on.
func (s *Solver) Spend(steps int64) bool {
	const lookEvery = 256
	s.fuel -= int(min(steps, int64(s.fuel)+1))
	if s.calls++; s.err != nil || s.fuel >= 0 && s.calls%lookEvery != 0 {
		return s.err == nil
	}
	if s.ctx.Err() != nil {
		s.err = context.Cause(s.ctx)
	} else if s.fuel < 0 || s.Len() > s.maxTerms {
		s.err = diag.Errorf(s.At, "splitting this into cases would pass the expansion limit of %d terms", limits.Expansion)
	}
	return s.err == nil
}

// Bounds returns bounds on a term that follow from the sorts.
func (s *Solver) Bounds(t *ir.Term) ir.Interval { return s.ranges.Of(t) }

// Total returns a rewriter that spells out what a division by zero gives, so
// that a term means the same in a command, where that division is a fault.
func (s *Solver) Total() func(*ir.Term) *ir.Term {
	return s.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		if !t.Has(ir.Partial) {
			return t
		}
		if t.Op != ir.OpDiv && t.Op != ir.OpMod || !s.Bounds(t.Args[1]).Contains(0) {
			return nil
		}
		x, y := rewrite(t.Args[0]), rewrite(t.Args[1])
		return s.Ite(s.Eq(y, s.Int(0)), s.ByZero(t.Op, x), s.Apply(t.Op, x, y))
	})
}

// ByZero returns what OpDiv or OpMod makes of x and the divisor 0.
func (s *Solver) ByZero(op ir.Op, x *ir.Term) *ir.Term {
	if op == ir.OpDiv {
		return s.Int(0)
	}
	return x
}

// Conjuncts is ir.Conjuncts, but also looks into negated disjunctions and implications.
func (s *Solver) Conjuncts(p *ir.Term) []*ir.Term {
	var found []*ir.Term
	seen := map[*ir.Term]bool{s.True: true}
	var add func(p *ir.Term)
	add = func(p *ir.Term) {
		if seen[p] {
			return
		}
		seen[p] = true
		switch {
		case p.Op == ir.OpAnd:
			for _, arg := range p.Args {
				add(arg)
			}
		case p.Op == ir.OpNot && s.Alternatives(p.Args[0]) != nil && p.Args[0].Op != ir.OpIte:
			for _, arg := range s.Alternatives(p.Args[0]) {
				add(s.Not(arg))
			}
		default:
			found = append(found, p)
		}
	}
	add(p)
	return found
}

// Alternatives returns conditions whose disjunction is p, or nil if p is no kind of disjunction.
func (s *Solver) Alternatives(p *ir.Term) []*ir.Term {
	switch {
	case p.Op == ir.OpOr:
		return p.Args
	case p.Op == ir.OpImplies:
		return []*ir.Term{s.Not(p.Args[0]), p.Args[1]}
	case p.Op == ir.OpIte:
		return []*ir.Term{s.And(p.Args[0], p.Args[1]), s.And(s.Not(p.Args[0]), p.Args[2])}
	case p.Op == ir.OpNot && p.Args[0].Op == ir.OpAnd:
		return ir.Map(p.Args[0].Args, s.Not)
	}
	return nil
}

// Fixed reads a condition as the statement that one term has one value.
func Fixed(p *ir.Term) (t *ir.Term, value int64) {
	switch {
	case p.Op == ir.OpNot:
		return p.Args[0], 0
	case p.Op == ir.OpEq && p.Args[1].Op == ir.OpConst:
		return p.Args[0], p.Args[1].Value
	}
	return p, 1
}

// Tidy returns the conjunction, without the conjuncts that its equations settle.
func (s *Solver) Tidy(ps ...*ir.Term) *ir.Term {
	all := ir.Conjuncts(ps...)
	isEquation := func(p *ir.Term) bool {
		return p.Op == ir.OpEq && p.Args[0].Op == ir.OpSymbol && p.Args[1].Op == ir.OpConst
	}
	given := ir.NewRanges()
	for _, p := range all {
		if isEquation(p) {
			given.Assume(p.Args[0], ir.Point(p.Args[1].Value))
		}
	}
	var kept []*ir.Term
	for _, p := range all {
		if isEquation(p) || !given.Holds(p) {
			kept = append(kept, p)
		}
	}
	return s.And(kept...)
}
