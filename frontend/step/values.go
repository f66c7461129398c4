package step

import (
	"strings"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// value is what an expression means: a term, a tuple, or an entity that still
// awaits indices. The zero value follows an error, and causes no other.
type value struct {
	term *ir.Term
	enum *ir.Sort // the type of a named value
	// namesakes are what it means in later enumerations that share its names.
	namesakes []value

	tuple []value

	entity *entity
	args   []*ir.Term
	primed bool
}

func typed(t *ir.Term, sort *ir.Sort) value {
	if sort.Values == nil {
		return value{term: t}
	}
	return value{term: t, enum: sort}
}

// in reads a name that several enumerations share as a value of the given one.
func (v value) in(enum *ir.Sort) value {
	for _, namesake := range v.namesakes {
		if namesake.enum == enum {
			return namesake
		}
	}
	return v
}

func (v value) bad() bool { return v.term == nil && v.tuple == nil && v.entity == nil }

// sort returns the widest sort of a term's type.
func (v value) sort() *ir.Sort {
	switch {
	case v.enum != nil:
		return v.enum
	case v.term.IsBool():
		return ir.Bool
	case v.term.Sort.Kind == ir.RatKind:
		return ir.Rat
	}
	return ir.Int
}

func describeSort(s *ir.Sort) string {
	const shown = 4
	switch {
	case s.Values != nil && s.Name != "":
		return "a value of type " + s.Name
	case len(s.Values) > shown:
		return "one of {" + strings.Join(s.Values[:shown], ", ") + ", ...}"
	case s.Values != nil:
		return "one of {" + strings.Join(s.Values, ", ") + "}"
	case s.Kind == ir.BoolKind:
		return "a truth value"
	case s.Kind == ir.RatKind:
		return "a rational number"
	}
	return "an integer"
}

func (v value) describe() string {
	switch {
	case v.term != nil:
		return describeSort(v.sort())
	case v.tuple != nil:
		return "a tuple"
	case v.entity.kind == labelEntity:
		return "the label " + v.entity.name.text + ", which needs the index of a process"
	case v.entity.kind == channelEntity:
		return "the channel " + v.entity.name.text
	case v.entity.function:
		return "the function " + v.entity.name.text + ", which needs arguments"
	}
	return "the array " + v.entity.name.text + ", which needs an index"
}

// fits reports whether a value of one sort may stand for one of another, bounds aside.
func fits(got, want *ir.Sort) bool {
	if got.Values != nil || want.Values != nil {
		return got == want
	}
	return got.Kind == want.Kind || got.Kind == ir.IntKind && want.Kind == ir.RatKind
}

// startOf returns where an expression's text begins.
func startOf(e *expr) diag.Pos {
	for e.kind == binaryExpr || e.kind == junctionExpr {
		e = e.args[0]
	}
	return e.pos
}

// as returns v, which e gave, as a term of the wanted sort. It is nil after an error.
func (l *lowering) as(v value, e *expr, want *ir.Sort) *ir.Term {
	v = l.complete(v).in(want)
	if v.bad() {
		return nil
	}
	if v.term != nil && fits(v.sort(), want) {
		return v.term
	}
	wanted := describeSort(want)
	if want.Kind == ir.RatKind {
		wanted = "a number"
	}
	l.errorf(startOf(e), "expected %s, found %s", wanted, v.describe())
	return nil
}

// complete gives a label its meaning without the indices that are optional.
func (l *lowering) complete(v value) value {
	e := v.entity
	if e == nil || e.kind != labelEntity || len(v.args) < len(e.params)-e.optional {
		return v
	}
	rest := indexVars(e.params[len(v.args):])
	t := l.Exists(rest, e.holds(append(v.args[:len(v.args):len(v.args)], l.uses(rest)...)))
	if v.primed {
		t = l.Prime(t)
	}
	return value{term: t}
}

// term lowers an expression of the wanted sort. It is nil after an error.
func (l *lowering) term(e *expr, s *scope, want *ir.Sort) *ir.Term {
	return l.as(l.expr(e, s), e, want)
}

// stored is term for a place that speaks of one state.
func (l *lowering) stored(e *expr, s *scope, want *ir.Sort) *ir.Term {
	return l.oneState(l.term(e, s, want), e)
}

func (l *lowering) oneState(t *ir.Term, e *expr) *ir.Term {
	if t != nil && t.Has(ir.ReadsNext) {
		l.errorf(startOf(e), "a primed variable is allowed only in modrel and in specifications")
		return nil
	}
	return l.timeless(t, e)
}

func (l *lowering) timeless(t *ir.Term, e *expr) *ir.Term {
	if t != nil && t.Has(ir.Modal) {
		l.errorf(startOf(e), "a temporal operator is not allowed here; implication in one state is -->")
		return nil
	}
	return t
}

// condition lowers a condition on one state. It is true after an error.
func (l *lowering) condition(e *expr, s *scope) *ir.Term {
	if t := l.stored(e, s, ir.Bool); t != nil {
		return t
	}
	return l.True
}
