package pyv

import (
	"context"
	"strconv"
	"strings"

	"vtrans/emit/internal/print"
	"vtrans/ir"
)

// The levels of binding, loosest first.
const (
	iffLevel = iota + 1
	impliesLevel
	orLevel
	andLevel
	compareLevel
	sumLevel
	productLevel
	notLevel
)

const reserved = `any assert axiom bool by constant definition derived distinct else exists false fbii forall function if
 immutable in init int invariant let modifies mutable new onestate prophecy relation safety sat sort then theorem trace
 transition true twostate unsat zerostate old`

func newNames() *print.Names { return print.NewNames(print.Lexicon{Reserved: reserved, Leading: "_"}) }

func newPrinter(ctx context.Context, names *print.Names) *print.Printer {
	comparison := func(spelling string) print.Form { return print.Infix(spelling, compareLevel, print.Neither) }
	p := print.New(ctx, print.Syntax{
		Forms: map[ir.Op]print.Form{
			ir.OpForall:  print.Pattern("forall $. _", print.Loosest),
			ir.OpExists:  print.Pattern("exists $. _", print.Loosest),
			ir.OpIte:     print.Pattern("if _ then _ else _", print.Loosest, iffLevel, iffLevel, print.Loosest),
			ir.OpIff:     print.Infix(" <-> ", iffLevel, print.Neither),
			ir.OpImplies: print.Infix(" -> ", impliesLevel, print.Right),
			ir.OpOr:      print.Infix(" | ", orLevel, print.Either),
			ir.OpAnd:     print.Infix(" & ", andLevel, print.Either),
			ir.OpEq:      comparison(" = "),
			ir.OpLt:      comparison(" < "),
			ir.OpLe:      comparison(" <= "),
			ir.OpAdd:     print.Infix(" + ", sumLevel, print.Left),
			ir.OpNeg:     print.Pattern("0 - _", sumLevel, productLevel),
			ir.OpMul:     print.Infix(" * ", productLevel, print.Left),
			ir.OpNot:     print.Pattern("!_", notLevel, notLevel),
			// mypyvy has none of the rest. Only Speller meets them.
			ir.OpQuot: print.Infix(" / ", productLevel, print.Left),
			ir.OpDiv:  print.Call("div"), ir.OpMod: print.Call("mod"), ir.OpMin: print.Call("min"), ir.OpMax: print.Call("max"),
		},
		Ne: comparison(" != "), Gt: comparison(" > "), Ge: comparison(" >= "),
		Minus: " - ", Negative: productLevel, True: "true", False: "false",
	})
	p.Names = names
	return p
}

// Speller returns a function that writes conditions on one state of a model for
// people to read. For a mypyvy model the text is valid mypyvy; other models'
// names, ranges and operators are kept as they are.
func Speller(ctx context.Context, m *ir.Model) func(*ir.Term) string {
	names := newNames()
	names.Block(ir.Map(m.Symbols, (*ir.Symbol).String)...)
	names.Block(ir.Map(m.Properties, func(p *ir.Property) string { return p.Name })...)
	names.Block(ir.Map(m.Commands(), func(c *ir.Command) string { return c.Name })...)
	return func(t *ir.Term) string {
		p := newPrinter(ctx, names.Inner())
		p.Symbol, p.Value = func(t *ir.Term) string { return t.Symbol.String() }, (*ir.Sort).Format
		p.Binder = func(name string, v *ir.Var) string { return name + ":" + v.Sort.Describe(p.Term) }
		return p.Term(t)
	}
}

// uncaptured keeps a name that is used without arguments from being taken for an
// implicitly quantified variable, which any name in capitals is.
func uncaptured(name string) string {
	if !strings.ContainsAny(name, "abcdefghijklmnopqrstuvwxyz") {
		return strings.ToLower(name)
	}
	return name
}

// special writes what the table cannot: negative numbers, and next values as new(...) where that means the same.
func (x *writer) special(t *ir.Term) (print.Form, []*ir.Term) {
	switch {
	case t.Op == ir.OpConst && t.Value < 0:
		return print.Word("(0 - " + strconv.FormatInt(-t.Value, 10) + ")"), nil
	case t.Op != ir.OpNext:
		return print.Form{}, nil
	}
	for _, arg := range t.Args {
		if arg.Has(ir.ReadsState | ir.ReadsNext) {
			return print.Call(x.symbols[t.Symbol] + "'"), t.Args
		}
	}
	if len(t.Args) == 0 {
		return print.Word("new(" + x.symbols[t.Symbol] + ")"), nil
	}
	return print.List("new("+x.symbols[t.Symbol]+"(", ", ", "))"), t.Args
}
