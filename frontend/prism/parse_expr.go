package prism

import (
	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend/internal/infix"
	"vtrans/frontend/internal/parse"
	grammar "vtrans/grammar/prism"
)

// The levels of the operators, loosest first.
const (
	temporalLevel = iota
	choiceLevel
	impliesLevel
	iffLevel
	orLevel
	andLevel
	notLevel
	equalityLevel
	orderLevel
	sumLevel
	productLevel
	powerLevel
	minusLevel
)

func prefixLevel(op string) int {
	switch op {
	case "!":
		return notLevel
	case "-":
		return minusLevel
	}
	return temporalLevel
}

func infixLevel(op string) (int, infix.Grouping) {
	switch op {
	case "?":
		return choiceLevel, infix.Right
	case "=>":
		return impliesLevel, infix.Right
	case "<=>":
		return iffLevel, infix.Left
	case "|":
		return orLevel, infix.Flat
	case "&":
		return andLevel, infix.Flat
	case "=", "!=":
		return equalityLevel, infix.Left
	case "+":
		return sumLevel, infix.Flat
	case "-":
		return sumLevel, infix.Minus
	case "*", "/":
		return productLevel, infix.Left
	case "^":
		return powerLevel, infix.Right
	}
	return orderLevel, infix.Left
}

// expr converts an expression, which may be absent.
func (c *converter) expr(r grammar.IExprContext) *node {
	if r == nil {
		return nil
	}
	run := c.runs.Of(r, c.item)
	inTemporal, afterOperand := false, false
	for _, item := range run {
		switch {
		case item.Role == infix.Operand:
			afterOperand = inTemporal
		case item.Role != infix.Prefix || prefixLevel(item.Node.Op) != temporalLevel:
		case afterOperand:
			c.log.Errorf(item.Node.Pos, "an earlier path operator reaches over this one; put brackets round each")
		default:
			inTemporal = true
		}
	}
	return infix.Precedence{Prefix: prefixLevel, Infix: infixLevel}.Bind(run, c.log)
}

func (c *converter) item(r antlr.ParserRuleContext) (*node, infix.Role) {
	switch r := r.(type) {
	case *grammar.OperandContext:
		return c.operand(r), infix.Operand
	case *grammar.TemporalContext:
		return pathOperator(r.GetStart(), r.Bound()), infix.Prefix
	}
	choice := infix.Operator(r.GetStart())
	choice.Args = []*node{c.expr(r.(*grammar.ChoiceContext).Expr())}
	return choice, infix.Between
}

func pathOperator(t antlr.Token, bound grammar.IBoundContext) *node {
	op := infix.Operator(t)
	if bound != nil {
		op.Text = timeBounded
	}
	return op
}

func (c *converter) operand(r *grammar.OperandContext) *node {
	first := r.GetStart()
	switch first.GetTokenType() {
	case grammar.PRISMLexerINTEGER:
		return infix.Leaf(integerLeaf, first)
	case grammar.PRISMLexerREAL:
		return infix.Leaf(realLeaf, first)
	case grammar.PRISMLexerSTRING:
		return &node{Op: labelLeaf, Text: nameOf(first).text, Pos: parse.Pos(first)}
	case grammar.PRISMLexerNAME:
		if r.GetChildCount() == 1 {
			return infix.Leaf(nameLeaf, first)
		}
	}
	switch {
	case r.Arguments() != nil:
		return c.call(first, r.Arguments())
	case r.Query() != nil:
		return infix.Leaf(queryLeaf, first)
	case r.Path() == nil:
		return infix.Leaf(truthLeaf, first)
	case first.GetText() == "(":
		return infix.Bracket(c.path(r.Path()))
	}
	quantifier := infix.Operator(first)
	quantifier.Args = []*node{c.path(r.Path())}
	return quantifier
}

func (c *converter) path(r grammar.IPathContext) *node {
	left := c.expr(r.Expr(0))
	if r.GetChildCount() == 1 {
		return left
	}
	until := pathOperator(r.GetChild(1).(antlr.TerminalNode).GetSymbol(), r.Bound())
	until.Args = []*node{left, c.expr(r.Expr(1))}
	return until
}

// call converts `f(...)`, and the old spelling `func(f, ...)` to the same node.
func (c *converter) call(function antlr.Token, r grammar.IArgumentsContext) *node {
	call := infix.Leaf(callNode, function)
	if word, ok := r.GetChild(1).(antlr.TerminalNode); ok {
		call.Args = []*node{infix.Leaf(nameLeaf, word.GetSymbol())}
	}
	for _, arg := range r.AllExpr() {
		call.Args = append(call.Args, c.expr(arg))
	}
	if call.Text == "func" && call.Args[0].Op == nameLeaf {
		call.Text, call.Args = call.Args[0].Text, call.Args[1:]
	}
	return call
}
