package parse

import (
	"github.com/antlr4-go/antlr/v4"

	"vtrans/internal/limits"
)

// ruleWatcher bounds the depth of the tree, which prefix operators, blocks and
// operator chains add to without any bracket, and hands finished rules to take.
type ruleWatcher struct {
	antlr.BaseParseTreeListener
	errors *syntaxErrors
	take   func(antlr.ParserRuleContext) bool
	open   []openRule
	closed openRule // the rule that ended last
}

type openRule struct {
	start int // index of the first token
	depth int // enclosing rules that start at different tokens
	chain int // left-recursive steps so far
}

func (w *ruleWatcher) EnterEveryRule(rule antlr.ParserRuleContext) {
	entered := openRule{start: rule.GetStart().GetTokenIndex()}
	if n := len(w.open); n > 0 {
		entered.depth = w.open[n-1].depth
		if entered.start != w.open[n-1].start {
			entered.depth++
		}
	}
	if rule.GetChildCount() > 0 { // its left operand has just been closed
		entered.chain = w.closed.chain + 1
	}
	w.open = append(w.open, entered)
	switch {
	case entered.depth > limits.Nesting:
		reportNesting(w.errors.log, Pos(rule.GetStart()))
	case entered.chain > limits.Expansion:
		w.errors.log.Errorf(Pos(rule.GetStart()), "this expression is past the expansion limit of %d terms", limits.Expansion)
	default:
		return
	}
	w.errors.failed = true
	panic(abandon{})
}

func (w *ruleWatcher) ExitEveryRule(rule antlr.ParserRuleContext) {
	last := len(w.open) - 1
	w.closed, w.open = w.open[last], w.open[:last]
	if w.take != nil && !w.errors.failed && w.take(rule) {
		DropLast(rule.GetParent().(antlr.ParserRuleContext))
	}
}
