package infix

import (
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend/internal/parse"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

// longestRun leaves room for Expansion comparisons, each with a connective.
const longestRun = 4 * limits.Expansion

// Converter gives the node and the role of a rule within a run. Tokens need none:
// a token is an operator, infix when it follows an operand.
type Converter func(antlr.ParserRuleContext) (*Node, Role)

// Runs turns the children of flat rules into items.
type Runs struct {
	Log     *diag.Log
	started map[antlr.Tree][]Item
	refused bool
}

// Shorten may be called as each operand is parsed. It moves the start of a long
// run out of the parse tree, which takes several times the memory of its items.
func (r *Runs) Shorten(operand antlr.ParserRuleContext, convert Converter) {
	const long = 64
	rule := operand.GetParent().(antlr.ParserRuleContext)
	if rule.GetChildCount() < long {
		return
	}
	if r.started == nil {
		r.started = map[antlr.Tree][]Item{}
	}
	run := r.Of(rule, convert)
	r.started[rule] = run
	for rule.GetChildCount() > 0 {
		parse.DropLast(rule)
	}
}

// Of lists the items of a rule. Once a run is past the expansion limit, that is
// logged, and every run is one empty operand.
func (r *Runs) Of(rule antlr.Tree, convert Converter) []Item {
	run := r.started[rule]
	delete(r.started, rule)
	if len(run)+rule.GetChildCount() > longestRun || r.refused {
		first := parse.Pos(rule.(antlr.ParserRuleContext).GetStart())
		if !r.refused {
			r.Log.Errorf(first, "this expression is past the expansion limit of %d operators and operands", longestRun)
		}
		r.refused = true
		return []Item{{Operand, &Node{Pos: first}}}
	}
	run = slices.Grow(run, rule.GetChildCount())
	for _, child := range rule.GetChildren() {
		item := Item{Role: Prefix}
		switch child := child.(type) {
		case antlr.ParserRuleContext:
			item.Node, item.Role = convert(child)
		case antlr.TerminalNode:
			if item.Node = Operator(child.GetSymbol()); len(run) > 0 && run[len(run)-1].Role == Operand {
				item.Role = Between
			}
		}
		run = append(run, item)
	}
	return run
}

// Operator returns the node of an operator token, still without operands.
func Operator(t antlr.Token) *Node { return &Node{Op: t.GetText(), Pos: parse.Pos(t)} }

// Leaf returns a leaf of the given kind that holds the token's text.
func Leaf(kind string, t antlr.Token) *Node {
	return &Node{Op: kind, Text: t.GetText(), Pos: parse.Pos(t)}
}

// Bracket marks n as written in brackets, and returns it.
func Bracket(n *Node) *Node {
	n.Bracketed = true
	return n
}
