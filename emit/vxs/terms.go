package vxs

import (
	"slices"

	"vtrans/emit/internal/print"
	"vtrans/emit/internal/temporal"
	"vtrans/ir"
)

// The levels of VXS's operators, loosest first.
const (
	untilLevel = iota + 1
	conditionalLevel
	iffLevel
	impliesLevel
	orLevel
	andLevel
	temporalLevel
	equalityLevel
	orderLevel
	sumLevel
	productLevel
	unaryLevel
)

func syntax() print.Syntax {
	comparison := func(spelling string, level int) print.Form {
		return print.Infix(spelling, level, print.Neither).Operands(sumLevel)
	}
	return print.Syntax{
		Forms: map[ir.Op]print.Form{
			ir.OpDeadlock: print.Word("deadlock"),
			ir.OpIte:      print.Pattern("_ ? _ : _", conditionalLevel, orLevel, orLevel, conditionalLevel),
			ir.OpIff:      print.Infix(" <=> ", iffLevel, print.Neither).Operands(orLevel),
			ir.OpImplies:  print.Infix(" => ", impliesLevel, print.Right),
			ir.OpOr:       print.Infix(" || ", orLevel, print.Either),
			ir.OpAnd:      print.Infix(" && ", andLevel, print.Either),
			ir.OpEq:       comparison(" == ", equalityLevel),
			ir.OpLt:       comparison(" < ", orderLevel),
			ir.OpLe:       comparison(" <= ", orderLevel),
			ir.OpAdd:      print.Infix(" + ", sumLevel, print.Left),
			ir.OpMul:      print.Infix(" * ", productLevel, print.Left),
			ir.OpNot:      print.Pattern("!_", unaryLevel, unaryLevel),
			ir.OpNeg:      print.Pattern("-_", unaryLevel, print.Atom),
			ir.OpDiv:      print.Call("div"),
			ir.OpMod:      print.Call("mod"),
			ir.OpMin:      print.Call("min"),
			ir.OpMax:      print.Call("max"),

			ir.OpNextTime:         prefix("X"),
			ir.OpEventually:       prefix("F"),
			ir.OpAlways:           prefix("G"),
			ir.OpUntil:            print.Infix(" U ", untilLevel, print.Neither).Operands(unaryLevel),
			ir.OpAllPaths:         print.Call("A"),
			ir.OpSomePath:         print.Call("E"),
			ir.OpCan:              prefix("<<$>>"),
			ir.OpKnows:            print.Pattern("K($, _)", print.Atom),
			ir.OpEveryoneKnows:    print.Pattern("GK($, _)", print.Atom),
			ir.OpDistributedKnows: print.Pattern("DK($, _)", print.Atom),
			ir.OpCommonKnows:      print.Pattern("GCK($, _)", print.Atom),
		},
		Ne: comparison(" != ", equalityLevel), Gt: comparison(" > ", orderLevel), Ge: comparison(" >= ", orderLevel),
		Minus: " - ", Negative: unaryLevel, True: "true", False: "false",
	}
}

func prefix(operator string) print.Form {
	return print.Pattern(operator+" _", temporalLevel, temporalLevel)
}

// special writes what is more than one operator of the table.
func (p *printer) special(t *ir.Term) (print.Form, []*ir.Term) {
	switch t.Op {
	case ir.OpAllPaths, ir.OpSomePath:
		if path := t.Args[0]; path.Op.IsPath() && temporal.Letter(path.Op) != "" && !path.Args[0].Has(ir.Path) {
			return prefix(temporal.Letter(t.Op) + temporal.Letter(path.Op)), path.Args
		}
	case ir.OpAdd:
		if slices.ContainsFunc(t.Args, isCount) {
			return p.Syntax.Forms[ir.OpAdd], ir.Map(t.Args, uncounted)
		}
	case ir.OpMax:
		if y := t.Args[1]; y.Op == ir.OpNeg && y.Args[0] == t.Args[0] {
			return print.Call("abs"), y.Args
		}
	case ir.OpEq, ir.OpLt, ir.OpLe:
		x, y := t.Args[0], t.Args[1]
		if isActionTest(t) {
			return print.Word(p.action(x.Symbol, y.Value)), nil
		}
		// No variable would say which of the two types a named value is of. As a
		// difference, both sides are written with numbers.
		if x.Op == ir.OpIte && y.Op == ir.OpIte && x.Sort.Values != nil && y.Sort.Values != nil && x.Sort != y.Sort {
			return p.Syntax.Forms[t.Op], []*ir.Term{p.model.Sub(x, y), p.model.Int(0)}
		}
	}
	return print.Form{}, nil
}

// isCount reports whether t is a truth value as a number, which a sum needs no words for.
func isCount(t *ir.Term) bool {
	return t.Op == ir.OpIte && t.Args[1].Op == ir.OpConst && t.Args[1].Value == 1 && t.Args[2].Op == ir.OpConst && t.Args[2].Value == 0
}

func uncounted(t *ir.Term) *ir.Term {
	if isCount(t) {
		return t.Args[0]
	}
	return t
}
