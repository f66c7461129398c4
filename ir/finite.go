package ir

import (
	"slices"

	"vtrans/internal/diag"
)

// Finite reports whether the model needs no instantiating: its symbols are
// truth values and bounded integers without arguments; it has no quantifiers,
// parameters, rationals, axioms or claims; and a Relation reads the next state
// only of what its command Frees.
func (m *Model) Finite() bool {
	finite := len(m.Axioms)+len(m.Constraints)+len(m.Assume)+len(m.Theorems)+len(m.Scenarios) == 0 &&
		!slices.ContainsFunc(m.Symbols, func(s *Symbol) bool { return s.Params != nil || !s.Sort.Finite() || s.Role == Derived })
	if !finite {
		return false
	}
	for _, c := range m.Commands() {
		finite = finite && c.Params == nil
		if c.Relation != nil {
			freed := map[*Symbol]bool{}
			for _, s := range c.Frees {
				freed[s] = true
			}
			Walk(func(t *Term) bool {
				finite = finite && (t.Op != OpNext || freed[t.Symbol])
				return finite && t.Has(ReadsNext)
			}, c.Relation)
		}
	}
	Walk(func(t *Term) bool {
		finite = finite && !t.Has(ReadsVar|Quantified) && t.Sort.Kind != RatKind
		return finite
	}, m.Terms()...)
	return finite
}

// CheckMagnitudes refuses a finite model in which some value, or a sum on the
// way to one, may not fit the 63 bits that engines compute with.
func (m *Model) CheckMagnitudes() error {
	ranges := NewRanges()
	var tooLarge bool
	Walk(func(t *Term) bool {
		tooLarge = tooLarge || !ranges.Of(t).Bounded()
		if t.Op == OpAdd {
			var size int64
			for _, arg := range t.Args {
				size = addClamped(size, max(-ranges.Of(arg).Lo, ranges.Of(arg).Hi))
			}
			tooLarge = tooLarge || size == Unbounded
		}
		return !tooLarge
	}, m.Terms()...)
	if !tooLarge {
		return nil
	}
	return diag.Errorf(m.placeOf(func(t *Term) bool { return !ranges.Of(t).Bounded() }),
		"the arithmetic here can pass the integer limit of 2^62")
}

// placeOf finds a command or property with a subterm that matches.
func (m *Model) placeOf(matches func(*Term) bool) diag.Pos {
	within := func(roots ...*Term) (found bool) {
		Walk(func(t *Term) bool {
			found = found || matches(t)
			return !found
		}, roots...)
		return found
	}
	for _, c := range m.Commands() {
		if within(c.Terms()...) {
			return c.Pos
		}
	}
	for _, p := range m.Properties {
		if within(p.Formula) {
			return p.Pos
		}
	}
	return diag.Pos{}
}
