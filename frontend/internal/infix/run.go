package infix

import (
	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend/internal/parse"
)

// Run lists the children of a flat rule. A token is an operator, infix when it
// follows an operand; convert gives the node and the role of a nested rule.
func Run(rule antlr.Tree, convert func(antlr.ParserRuleContext) (*Node, Role)) []Item {
	run := make([]Item, rule.GetChildCount())
	for i, child := range rule.GetChildren() {
		switch child := child.(type) {
		case antlr.ParserRuleContext:
			run[i].Node, run[i].Role = convert(child)
		case antlr.TerminalNode:
			run[i] = Item{Prefix, Operator(child.GetSymbol())}
			if i > 0 && run[i-1].Role == Operand {
				run[i].Role = Between
			}
		}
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
