package smv

import (
	"context"

	"vtrans/emit/internal/print"
	"vtrans/emit/internal/temporal"
	"vtrans/ir"
)

// The levels. Conditionals and temporal operators bind in unexpected ways, so
// as operands they are always in brackets.
const (
	levelLoose = iota + 1
	levelOr
	levelAnd
	levelCompare
	levelSum
	levelProduct
	levelNot
)

// lexicon reserves the words of both NuSMV and nuXmv.
func lexicon(inner string) print.Lexicon {
	return print.Lexicon{Leading: "_", Inner: inner, Reserved: `A E F G H O S T U V X Y Z AF AG AX EF EG EX ABF ABG EBF EBG BU
		MODULE VAR IVAR FROZENVAR DEFINE MDEFINE CONSTANTS ASSIGN INIT INVAR TRANS FAIRNESS JUSTICE COMPASSION SPEC CTLSPEC
		LTLSPEC PSLSPEC INVARSPEC COMPUTE ISA FUN CONSTRAINT TRUE FALSE NAME IN MIN MAX READ WRITE CONSTARRAY ITYPE COMPID
		COMPWFF CTLWFF LTLWFF NEXTWFF SIMPWFF PSLWFF Word PRED PREDICATES MIRROR URGENT SAT VALID PARSYNTH Integer Real Clock
		abs array bool boolean case count esac extend in init max min mod next of process resize self signed sizeof swconst
		toint typeof union unsigned uwconst word word1 xnor xor integer real acos asin atan cos sin tan exp ln sqrt pi pow
		floor noncontinuous time_since time_until at last clock time main running`}
}

func newPrinter(ctx context.Context) *print.Printer {
	loose := func(spelling string) print.Form { return print.Infix(spelling, levelLoose, print.Neither) }
	compare := func(spelling string) print.Form { return print.Infix(spelling, levelCompare, print.Neither) }
	product := func(spelling string) print.Form { return print.Infix(spelling, levelProduct, print.Neither) }
	prefix := func(spelling string) print.Form { return print.Pattern(spelling+" _", levelLoose, levelNot) }
	p := print.New(ctx, print.Syntax{
		Forms: map[ir.Op]print.Form{
			ir.OpImplies: loose(" -> "), ir.OpIff: loose(" <-> "),
			ir.OpIte: print.Pattern("_ ? _ : _", levelLoose, levelCompare),
			ir.OpOr:  print.Infix(" | ", levelOr, print.Either).Clarify(ir.OpAnd),
			ir.OpAnd: print.Infix(" & ", levelAnd, print.Either),
			ir.OpNot: print.Pattern("!_", levelNot, print.Atom),
			ir.OpEq:  compare(" = "), ir.OpLt: compare(" < "), ir.OpLe: compare(" <= "),
			ir.OpAdd: print.Infix(" + ", levelSum, print.Left),
			ir.OpNeg: print.Pattern("-_", levelSum, print.Atom),
			ir.OpMul: product(" * "), ir.OpDiv: product(" / "), ir.OpMod: product(" mod "),
			ir.OpMin: print.Call("min"), ir.OpMax: print.Call("max"),

			ir.OpNextTime: prefix("X"), ir.OpEventually: prefix("F"), ir.OpAlways: prefix("G"),
			ir.OpPrevious: prefix("Y"), ir.OpOnce: prefix("O"), ir.OpSoFar: prefix("H"),
			ir.OpUntil: loose(" U ").Operands(print.Atom), ir.OpSince: loose(" S ").Operands(print.Atom),
		},
		Ne: compare(" != "), Gt: compare(" > "), Ge: compare(" >= "), Minus: " - ", Negative: levelSum, True: "TRUE", False: "FALSE",
	})
	p.Special = func(t *ir.Term) (print.Form, []*ir.Term) {
		if t.Op != ir.OpAllPaths && t.Op != ir.OpSomePath {
			return print.Form{}, nil
		}
		quantifier, path := temporal.Letter(t.Op), t.Args[0]
		if path.Op == ir.OpUntil {
			return print.Pattern(quantifier+" [_ U _]", levelLoose, print.Atom), path.Args
		}
		return prefix(quantifier + temporal.Letter(path.Op)), path.Args
	}
	return p
}
