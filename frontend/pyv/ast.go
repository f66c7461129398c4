package pyv

import (
	"strings"

	"vtrans/internal/diag"
)

// file is a parsed model.
type file struct {
	sorts        []name
	declarations []*declaration // all but sorts and traces, in source order
	traces       []*traceDecl
}

// name is an identifier where it was written. The zero name is an absent one.
type name struct {
	text string
	pos  diag.Pos
}

// implicit reports whether a free use of the name is universally quantified.
func (n name) implicit() bool {
	return n.text == strings.ToUpper(n.text) && n.text != strings.ToLower(n.text)
}

// declKind is a declaration's keyword.
type declKind string

const (
	relationDecl   declKind = "relation"
	constantDecl   declKind = "constant"
	functionDecl   declKind = "function"
	derivedDecl    declKind = "derived relation"
	axiomDecl      declKind = "axiom"
	initDecl       declKind = "init"
	safetyDecl     declKind = "safety"
	invariantDecl  declKind = "invariant"
	theoremDecl    declKind = "theorem"
	definitionDecl declKind = "definition"
	transitionDecl declKind = "transition"
)

// declaration is anything in the namespace of values. A named formula can be
// used like a definition without parameters, so they share one shape.
type declaration struct {
	kind   declKind
	pos    diag.Pos
	name   name
	states int  // how many states it may read: 0, 1 or 2
	extra  bool // a property given apart from the file

	domain []name // of a symbol
	result name

	parameters []*binder
	modifies   []name
	body       *formula
}

func (d *declaration) isSymbol() bool {
	return d.kind == relationDecl || d.kind == constantDecl || d.kind == functionDecl || d.kind == derivedDecl
}

// formula is an expression at the top of a declaration.
type formula struct {
	expr     *expr
	text     string    // as written, on one line and without comments
	implicit []*binder // filled in by the checker
	primes   []*expr   // its uses like r'(x), which the checker holds until the formula is called
}

// binder is a parameter or a bound variable.
type binder struct {
	name    name
	written name
	sort    *sortVar // filled in by the checker
}

// exprKind is an operator as it is written, or one of the kinds below.
type exprKind string

const (
	useExpr      exprKind = "name"
	numberExpr   exprKind = "number"
	trueExpr     exprKind = "true"
	falseExpr    exprKind = "false"
	notExpr      exprKind = "!"
	andExpr      exprKind = "&"
	orExpr       exprKind = "|"
	impliesExpr  exprKind = "->"
	iffExpr      exprKind = "<->"
	equalExpr    exprKind = "="
	unequalExpr  exprKind = "!="
	plusExpr     exprKind = "+"
	minusExpr    exprKind = "-" // one operand: a - b is a + (-b), so that long sums stay flat
	timesExpr    exprKind = "*"
	forallExpr   exprKind = "forall"
	existsExpr   exprKind = "exists"
	ifExpr       exprKind = "if"
	letExpr      exprKind = "let"
	distinctExpr exprKind = "distinct"
	safetyExpr   exprKind = "safety"
	shiftExpr    exprKind = "shift" // new(e) or old(e), once the checker knows the dialect
)

type expr struct {
	kind    exprKind
	pos     diag.Pos
	text    string // of a name or number
	primed  bool
	applied bool // a name followed by brackets
	args    []*expr
	binders []*binder

	// What a name stands for, filled in by the checker.
	binder *binder
	global *declaration
}

type traceDecl struct {
	pos         diag.Pos
	satisfiable bool
	items       []traceItem
}

// traceItem is one step or assertion. With no field set but pos, it is `any transition`.
type traceItem struct {
	pos     diag.Pos
	initial bool // assert init
	assert  *formula
	calls   []traceCall
}

type traceCall struct {
	name       name
	args       []*expr      // nil for each *
	transition *declaration // filled in by the checker
}
