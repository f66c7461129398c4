package interp

import (
	"iter"
	"math/rand/v2"
	"slices"

	"vtrans/ir"
)

// Initial yields every initial state, in ascending order.
func (x *Machine) Initial() iter.Seq[State] {
	unknowns := ir.Map(x.Model.Symbols, func(s *ir.Symbol) *ir.Term { return x.Model.Read(s) })
	return func(yield func(State) bool) {
		for values := range x.solve(x.Model.Init, unknowns, false) {
			if !yield(values) {
				return
			}
		}
	}
}

// IsInitial reports whether s is an initial state.
func (x *Machine) IsInitial(s State) bool {
	if len(s) != len(x.Model.Symbols) {
		return false
	}
	for i, symbol := range x.Model.Symbols {
		if !symbol.Sort.Interval().Contains(s[i]) {
			return false
		}
	}
	return !slices.Contains(x.Values(s, x.Model.Init...), 0)
}

// solve yields the values of the unknowns that satisfy the conditions. It halves
// each unknown's range in turn, and gives up a half where intervals refute a
// condition. If inState, other symbols have their values in the current state.
func (x *Machine) solve(conditions, unknowns []*ir.Term, inState bool) iter.Seq[[]int64] {
	s := search{ctxDone: x.ctx.Done(), random: x.random, unknowns: unknowns, within: map[*ir.Term]ir.Interval{}, watching: map[*ir.Term][]constraint{}}
	for _, u := range unknowns {
		s.within[u] = u.Sort.Interval()
	}
	var all []constraint
	for _, condition := range ir.Conjuncts(conditions...) {
		c := constraint{condition: condition}
		ir.Walk(func(t *ir.Term) bool {
			if t.Symbol != nil {
				c.leaves = append(c.leaves, t)
			}
			return true
		}, condition)
		for _, leaf := range c.leaves {
			s.watching[leaf] = append(s.watching[leaf], c)
			if inState && leaf.Op == ir.OpSymbol {
				s.within[leaf] = ir.Point(x.value(leaf))
			}
		}
		all = append(all, c)
	}
	return func(yield func([]int64) bool) {
		if s.allows(all) {
			s.from(0, yield)
		}
	}
}

type constraint struct {
	condition *ir.Term
	leaves    []*ir.Term
}

type search struct {
	ctxDone  <-chan struct{}
	random   *rand.Rand
	unknowns []*ir.Term
	within   map[*ir.Term]ir.Interval
	watching map[*ir.Term][]constraint
}

func (s *search) allows(constraints []constraint) bool {
	return !slices.ContainsFunc(constraints, func(c constraint) bool {
		ranges := ir.NewRanges()
		for _, leaf := range c.leaves {
			ranges.Assume(leaf, s.within[leaf])
		}
		return ranges.Fails(c.condition)
	})
}

// from settles the unknowns from the i-th on, and reports whether to go on.
func (s *search) from(i int, yield func([]int64) bool) bool {
	if done(s.ctxDone) {
		return false
	}
	if i == len(s.unknowns) {
		return yield(ir.Map(s.unknowns, func(u *ir.Term) int64 { return s.within[u].Lo }))
	}
	u := s.unknowns[i]
	whole := s.within[u]
	if whole.Lo == whole.Hi {
		return s.from(i+1, yield)
	}
	defer func() { s.within[u] = whole }()
	middle := whole.Lo + (whole.Hi-whole.Lo)/2
	for _, half := range shuffled(s.random, []ir.Interval{{Lo: whole.Lo, Hi: middle}, {Lo: middle + 1, Hi: whole.Hi}}) {
		if s.within[u] = half; s.allows(s.watching[u]) && !s.from(i, yield) {
			return false
		}
	}
	return true
}

func done(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
