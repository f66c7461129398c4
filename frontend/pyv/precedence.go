package pyv

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend"
	"vtrans/frontend/internal/parse"
	g "vtrans/grammar/pyv"
	"vtrans/internal/limits"
)

// The levels of binding, loosest first.
const (
	bodyLevel = iota // of a quantifier, an else or a let
	iffLevel
	impliesLevel
	orLevel
	andLevel
	compareLevel
	sumLevel
	productLevel
	notLevel
)

func levelOf(kind exprKind) int {
	switch kind {
	case iffExpr:
		return iffLevel
	case impliesExpr:
		return impliesLevel
	case orExpr:
		return orLevel
	case andExpr:
		return andLevel
	case plusExpr, minusExpr:
		return sumLevel
	case timesExpr:
		return productLevel
	}
	return compareLevel
}

func kindOf(t antlr.Token) exprKind {
	return exprKind(strings.Replace(t.GetText(), "~", "!", 1))
}

// climber applies precedence to the grammar's flat list of prefixes, atoms and operators.
type climber struct {
	*converter
	rest []antlr.ParserRuleContext
}

func (c *converter) expr(t g.IExprContext) *expr {
	climb := climber{converter: c}
	for _, child := range parse.Children[antlr.ParserRuleContext](t) {
		if _, isOperand := child.(g.IOperandContext); isOperand {
			climb.rest = append(climb.rest, parse.Children[antlr.ParserRuleContext](child)...)
		} else {
			climb.rest = append(climb.rest, child)
		}
	}
	return climb.atLeast(bodyLevel)
}

func (c *climber) take() antlr.ParserRuleContext {
	first := c.rest[0]
	c.rest = c.rest[1:]
	return first
}

// atLeast reads an expression whose operators bind at least as tightly as level.
func (c *climber) atLeast(level int) *expr {
	if c.depth++; c.depth > limits.Nesting {
		pos := parse.Pos(c.rest[0].GetStart())
		c.log.Errorf(pos, "%s", frontend.TooDeep())
		c.rest = nil
		c.depth--
		return &expr{kind: trueExpr, pos: pos}
	}
	left, previous := c.operand(), bodyLevel
	for len(c.rest) > 0 && levelOf(kindOf(c.rest[0].GetStart())) >= level {
		operator := c.take().GetStart()
		kind := kindOf(operator)
		own := levelOf(kind)
		if own == previous && (own == iffLevel || own == compareLevel) {
			c.log.Errorf(parse.Pos(operator), "%s does not chain: add brackets", operator.GetText())
		}
		tighter := own + 1
		if own == impliesLevel {
			tighter = own
		}
		right := c.atLeast(tighter)
		if kind == minusExpr {
			kind, right = plusExpr, &expr{kind: minusExpr, pos: right.pos, args: []*expr{right}}
		}
		if own != previous {
			left = &expr{kind: kind, pos: left.pos, args: []*expr{left}}
		}
		left.args, previous = append(left.args, right), own
	}
	c.depth--
	return left
}

func (c *climber) operand() *expr {
	first := c.take()
	prefix, isPrefix := first.(*g.PrefixContext)
	if !isPrefix {
		return c.atom(first.(*g.AtomContext))
	}
	e := &expr{kind: kindOf(prefix.GetKind()), pos: parse.Pos(prefix.GetKind()), binders: binders(prefix.Binders())}
	for _, arg := range prefix.AllExpr() {
		e.args = append(e.args, c.expr(arg))
	}
	level := bodyLevel
	switch e.kind {
	case andExpr, orExpr:
		return c.atLeast(levelOf(e.kind) + 1)
	case notExpr:
		level = notLevel
	case letExpr:
		e.binders = []*binder{binderOf(prefix.Binder())}
	}
	e.args = append(e.args, c.atLeast(level))
	return e
}

func (c *converter) atom(t *g.AtomContext) *expr {
	if group := t.GetGroup(); group != nil {
		return c.expr(group)
	}
	first := t.GetStart()
	e := &expr{kind: useExpr, pos: parse.Pos(first), text: first.GetText(), primed: t.GetPrime() != nil, applied: t.GetOpen() != nil}
	for _, arg := range parse.Children[g.IExprContext](t) {
		e.args = append(e.args, c.expr(arg))
	}
	switch {
	case first.GetTokenType() == g.PyvLexerNUMBER:
		e.kind = numberExpr
	case t.Name() == nil:
		e.kind = exprKind(e.text)
	}
	if e.kind == safetyExpr && e.applied || e.kind == distinctExpr && (e.primed || len(e.args) == 0) {
		c.log.Errorf(e.pos, "write safety without arguments, and distinct as distinct(a, b, ...)")
	}
	c.usesOld = c.usesOld || e.applied && e.text == "old"
	return e
}
