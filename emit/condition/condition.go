// Package condition writes a quantifier-free condition for people to read, in
// the notation of an input language and with the names exactly as the model has
// them.
package condition

import (
	"context"

	"vtrans/emit/internal/print"
	"vtrans/ir"
)

// Notation is how a language spells its connectives. Those that it lacks are "".
type Notation struct {
	not, and, or, implies, iff, eq, ne string
	// comparesTruth says that a truth variable is no condition by itself.
	comparesTruth bool
}

// VXS returns the notation of VXS.
func VXS() Notation { return Notation{"!", " && ", " || ", " => ", " <=> ", " == ", " != ", false} }

// PRISM returns the notation of PRISM.
func PRISM() Notation { return Notation{"!", " & ", " | ", " => ", " <=> ", " = ", " != ", false} }

// ISPL returns the notation of ISPL's Evaluation section.
func ISPL() Notation { return Notation{"!", " and ", " or ", "", "", " = ", " <> ", true} }

// The levels of binding, loosest first. Where the languages differ, operands get brackets.
const (
	arrowLevel = iota + 1
	junctionLevel
	compareLevel
	sumLevel
	productLevel
)

// Spell writes a condition of the model.
func (n Notation) Spell(ctx context.Context, m *ir.Model, condition *ir.Term) (string, error) {
	junction := func(spelling string) print.Form {
		return print.Infix(spelling, junctionLevel, print.Neither).Operands(compareLevel)
	}
	comparison := func(spelling string) print.Form { return print.Infix(spelling, compareLevel, print.Neither) }
	p := print.New(ctx, print.Syntax{
		Forms: map[ir.Op]print.Form{
			ir.OpImplies: print.Infix(n.implies, arrowLevel, print.Neither),
			ir.OpIff:     print.Infix(n.iff, arrowLevel, print.Neither),
			ir.OpOr:      junction(n.or),
			ir.OpAnd:     junction(n.and),
			ir.OpNot:     print.Pattern(n.not+"_", compareLevel, print.Atom),
			ir.OpEq:      comparison(n.eq),
			ir.OpLt:      comparison(" < "),
			ir.OpLe:      comparison(" <= "),
			ir.OpAdd:     print.Infix(" + ", sumLevel, print.Left),
			ir.OpNeg:     print.Pattern("0 - _", sumLevel, productLevel),
			ir.OpMul:     print.Infix(" * ", productLevel, print.Left),
		},
		Ne: comparison(n.ne), Gt: comparison(" > "), Ge: comparison(" >= "),
		Minus: " - ", Negative: productLevel, True: "true", False: "false",
	})
	name := func(t *ir.Term) string { return t.Symbol.String() }
	p.Symbol, p.Value = name, (*ir.Sort).Format
	p.Special = func(t *ir.Term) (print.Form, []*ir.Term) {
		isTruthVariable := func(t *ir.Term) bool { return n.comparesTruth && t.Symbol != nil && t.IsBool() }
		switch {
		case isTruthVariable(t):
			return print.Pattern(name(t)+n.eq+"_", compareLevel), []*ir.Term{m.True}
		case t.Op == ir.OpNot && isTruthVariable(t.Args[0]):
			return print.Pattern(name(t.Args[0])+n.eq+"_", compareLevel), []*ir.Term{m.False}
		case t.Op == ir.OpImplies && n.implies == "":
			return junction(n.or), []*ir.Term{m.Not(t.Args[0]), t.Args[1]}
		case t.Op == ir.OpIff && n.iff == "":
			return junction(n.or), []*ir.Term{m.And(t.Args...), m.And(ir.Map(t.Args, m.Not)...)}
		}
		return print.Form{}, nil
	}
	return p.Term(condition), p.Err()
}
