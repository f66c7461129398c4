// Package ir is the one form that every input language is lowered to: sorts,
// hash-consed terms and formulas, and models made of modules and commands.
//
// Terms, sorts and symbols never change once built, so models share them. A
// pass returns a new Model and leaves its argument as it was.
package ir

import (
	"slices"
	"strconv"
	"strings"

	"vtrans/internal/diag"
)

// Kind is the family that a sort belongs to.
type Kind uint8

// The kinds of sort.
const (
	BoolKind   Kind = iota
	IntKind         // integers, with optional bounds and optional names
	RatKind         // rationals
	OpaqueKind      // a non-empty uninterpreted sort, identified by its pointer
)

// Sort is a set of values. Named values are the integers 0, 1, ... with names,
// so that engines see only truth values and integers.
type Sort struct {
	Kind   Kind
	Name   string   // the user's name for it, or ""
	Lo, Hi *Term    // inclusive; nil is unbounded; they read only rigid symbols
	Values []string // the names of 0, 1, ..., or nil
}

// The sorts that need no declaration.
var (
	Bool = &Sort{Kind: BoolKind}
	Int  = &Sort{Kind: IntKind}
	Rat  = &Sort{Kind: RatKind}
)

// Range returns the sort of the integers from lo to hi.
func (b *Builder) Range(lo, hi int64) *Sort {
	return &Sort{Kind: IntKind, Lo: b.Int(lo), Hi: b.Int(hi)}
}

// Enum returns a sort of named values.
func (b *Builder) Enum(name string, values ...string) *Sort {
	s := b.Range(0, int64(len(values))-1)
	s.Name, s.Values = name, values
	return s
}

// Interval returns the sort's constant bounds; truth values count 0 and 1.
func (s *Sort) Interval() Interval {
	if s.Kind == BoolKind {
		return Interval{0, 1}
	}
	bounds := Everything()
	if s.Lo != nil && s.Lo.Op == OpConst {
		bounds.Lo = s.Lo.Value
	}
	if s.Hi != nil && s.Hi.Op == OpConst {
		bounds.Hi = s.Hi.Value
	}
	return bounds
}

// Finite reports whether the sort's values are known and finitely many.
func (s *Sort) Finite() bool { return s.Interval().Bounded() }

// Format spells one value of the sort.
func (s *Sort) Format(value int64) string {
	switch {
	case s.Kind == BoolKind:
		return strconv.FormatBool(value != 0)
	case value >= 0 && value < int64(len(s.Values)):
		return s.Values[value]
	}
	return strconv.FormatInt(value, 10)
}

// Parse reads a value as Format spells it, within the sort's constant bounds.
func (s *Sort) Parse(text string) (value int64, ok bool) {
	names := s.Values
	if s.Kind == BoolKind {
		names = []string{"false", "true"}
	}
	if names != nil {
		i := slices.Index(names, text)
		return int64(i), i >= 0
	}
	value, err := strconv.ParseInt(text, 10, 64)
	return value, err == nil && Point(value).Bounded() && s.Interval().Contains(value)
}

// Describe names the sort for people. spell writes a bound.
func (s *Sort) Describe(spell func(*Term) string) string {
	end := func(t *Term) string {
		if t == nil {
			return ""
		}
		return spell(t)
	}
	switch {
	case s.Name != "":
		return s.Name
	case s.Values != nil:
		return "{" + strings.Join(s.Values, ",") + "}"
	case s.Lo != nil || s.Hi != nil:
		return end(s.Lo) + ".." + end(s.Hi)
	}
	return [...]string{BoolKind: "bool", IntKind: "int", RatKind: "rat", OpaqueKind: ""}[s.Kind]
}

// Role says how a symbol gets its value.
type Role uint8

// The roles of a symbol.
const (
	Mutable Role = iota // changed by commands
	Rigid               // part of the state, but never changes
	Derived             // free in every state, but for Model.Constraints
	Action              // picked by a lock-step module; not part of the state
)

// Symbol is a variable, array, relation, parameter or action: a function of
// zero or more arguments. Its pointer is its identity.
type Symbol struct {
	Scope  string // the user's qualifier, as in scope.name, or ""
	Name   string // any text; an instance's cells are called like "tok[2]"
	Params []*Sort
	Sort   *Sort
	Role   Role
	Pos    diag.Pos

	// Declared is the user's sort where Sort is a narrower one that -int imposed.
	Declared *Sort
	// Control marks a program counter. The name of each value, with the symbol's
	// arguments, is the user's way to say that the counter has that value.
	Control bool
}

// String gives the qualified name, which is unique within a model.
func (s *Symbol) String() string {
	if s.Scope == "" {
		return s.Name
	}
	return s.Scope + "." + s.Name
}

// Var is a variable bound by a quantifier or a command. Its pointer is its
// identity, so printers must keep variables of one name apart.
type Var struct {
	Name string
	Sort *Sort
}

// Group names the agents that a knowledge or coalition operator speaks of.
type Group struct {
	Name   string // "" where the user named a single agent
	Agents []string
}
