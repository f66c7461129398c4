// Package parse runs an ANTLR lexer and parser over a diag.Source, and turns
// what goes wrong into diagnostics.
//
// A grammar must be SLL, must skip blanks and comments, and needs no catch-all
// token: a character that no token matches is reported by name. Token offsets
// are in bytes. Every byte outside ASCII reaches the lexer as one placeholder,
// which `.` and `~[...]` match, so comments and strings may hold any text.
package parse

import (
	"github.com/antlr4-go/antlr/v4"

	"vtrans/internal/diag"
)

// Parser is what every generated parser provides.
type Parser interface {
	antlr.Parser
	AddParseListener(antlr.ParseTreeListener)
}

// Run parses src from the rule start, which should end in EOF. When ok is
// false the errors are in log, and the tree must not be used.
func Run[L antlr.Lexer, P Parser, T antlr.ParserRuleContext](
	src *diag.Source, log *diag.Log,
	newLexer func(antlr.CharStream) L, newParser func(antlr.TokenStream) P, start func(P) T,
) (tree T, ok bool) {
	return Stream(src, log, newLexer, newParser, start, nil)
}

// Stream is Run, but offers each finished rule to take, until the first error.
// A rule for which take returns true is removed from the tree, so a frontend
// that converts statements as they arrive never holds the tree of a whole file.
// take must return false for the start rule and for left-recursive rules.
func Stream[L antlr.Lexer, P Parser, T antlr.ParserRuleContext](
	src *diag.Source, log *diag.Log,
	newLexer func(antlr.CharStream) L, newParser func(antlr.TokenStream) P, start func(P) T,
	take func(antlr.ParserRuleContext) bool,
) (tree T, ok bool) {
	chars := &charStream{text: src.Text}
	tokens, ok := scan(src, log, chars, newLexer(chars))
	if !ok {
		return tree, false
	}
	parser := newParser(tokens)
	errors := &syntaxErrors{DefaultErrorStrategy: antlr.NewDefaultErrorStrategy(), log: log, tokens: tokens}
	parser.RemoveErrorListeners()
	parser.SetErrorHandler(errors)
	parser.AddParseListener(&ruleWatcher{errors: errors, take: take})
	parser.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)

	defer func() {
		if r := recover(); r != nil && r != (abandon{}) {
			panic(r)
		}
		ok = !errors.failed
	}()
	return start(parser), true
}

// abandon is the panic that leaves a generated parser, which has no other exit.
type abandon struct{}

// Pos returns where a token starts. It is nowhere for a nil token.
func Pos(t antlr.Token) diag.Pos {
	if t, ok := t.(*token); ok {
		return t.stream.src.At(int(t.start))
	}
	return diag.Pos{}
}

// Text returns a rule's text as it was written, blanks and comments included.
// Unlike the rule's GetText, it takes constant time.
func Text(rule antlr.ParserRuleContext) string {
	first, last := rule.GetStart(), rule.GetStop()
	if last == nil || last.GetStop() < first.GetStart() {
		return ""
	}
	return Pos(first).Source.Text[first.GetStart() : last.GetStop()+1]
}

// Children returns the children of rule that have type T, in one pass. Calling
// a generated accessor such as Expr(i) in a loop takes quadratic time.
func Children[T antlr.Tree](rule antlr.Tree) []T {
	var found []T
	for _, child := range rule.GetChildren() {
		if c, ok := child.(T); ok {
			found = append(found, c)
		}
	}
	return found
}

// DropLast removes the last child of rule. ANTLR's own method would keep it from being collected.
func DropLast(rule antlr.ParserRuleContext) {
	children := rule.GetChildren()
	children[len(children)-1] = nil
	rule.RemoveLastChild()
}
