package parse

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/antlr4-go/antlr/v4"

	"vtrans/internal/diag"
)

const (
	// quietTokens must match after an error before the next is believed. Sooner
	// than that, it is more likely a result of the recovery than a new mistake.
	// Half as many do for an error at the start of a line.
	quietTokens = 4
	// maxRecoveries bounds the time spent recovering, which grows with the depth.
	maxRecoveries = 200
	// maxListed is the longest list of expected tokens that is worth reading.
	maxListed = 8
)

// syntaxErrors recovers as ANTLR does by default, and words its own messages.
type syntaxErrors struct {
	*antlr.DefaultErrorStrategy
	log        *diag.Log
	tokens     *tokenStream
	failed     bool
	quiet      int // tokens still to match before another error is reported
	recoveries int
}

func (e *syntaxErrors) ReportMatch(p antlr.Parser) {
	e.quiet--
	e.DefaultErrorStrategy.ReportMatch(p)
}

func (e *syntaxErrors) ReportError(p antlr.Parser, cause antlr.RecognitionException) {
	if offending := cause.GetOffendingToken(); offending != nil && offending != p.GetCurrentToken() {
		e.report(p, offending.GetTokenIndex(), nil) // found by looking ahead
	} else {
		e.report(p, e.tokens.index, p.GetExpectedTokens())
	}
	e.DefaultErrorStrategy.ReportError(p, cause)
}

func (e *syntaxErrors) RecoverInline(p antlr.Parser) antlr.Token {
	e.report(p, e.tokens.index, p.GetExpectedTokens())
	return e.DefaultErrorStrategy.RecoverInline(p)
}

// Sync notices the errors that the default strategy repairs by skipping tokens.
func (e *syntaxErrors) Sync(p antlr.Parser) {
	before, recovering := e.tokens.index, e.InErrorRecoveryMode(p)
	e.DefaultErrorStrategy.Sync(p)
	if e.tokens.index != before || e.InErrorRecoveryMode(p) != recovering {
		e.report(p, before, p.GetExpectedTokens())
	}
}

// report logs that the token at index is not one of expected, which may be nil.
func (e *syntaxErrors) report(p antlr.Parser, index int, expected *antlr.IntervalSet) {
	if e.quiet <= 0 || e.quiet <= quietTokens/2 && e.startsLine(index) {
		pos, text := e.explain(index, tokenNames(p, expected))
		e.log.Errorf(pos, "%s", text)
	}
	e.failed, e.quiet = true, quietTokens
	if e.recoveries++; e.recoveries > maxRecoveries || e.log.Full() {
		panic(abandon{})
	}
}

func (e *syntaxErrors) explain(index int, expected []string) (diag.Pos, string) {
	src, found := e.tokens.src, e.tokens.at(index)
	pos, word := Pos(found), found.GetText()
	described := fmt.Sprintf("%.40q", word)
	if found.kind == antlr.TokenEOF {
		described = "end of input"
	}
	previous := e.tokens.at(max(index-1, 0))
	if index > 0 {
		onNewLine := strings.Contains(src.Text[previous.end:found.start], "\n")
		if found.kind == antlr.TokenEOF || onNewLine && len(expected) <= 2 && slices.Contains(expected, `";"`) {
			pos = src.At(int(previous.end))
		}
	}
	keywords := e.keywords()
	misspelt := diag.Suggest(word, slices.DeleteFunc(slices.Clone(keywords), func(k string) bool {
		return expected != nil && !slices.Contains(expected, `"`+k+`"`)
	}))
	if len(expected) > maxListed && slices.Contains(expected, aName) { // keywords that may serve as names
		expected = slices.DeleteFunc(expected, func(name string) bool { return name[0] == '"' && isWord(name[1:]) })
	}
	text := "unexpected " + described
	switch n := len(expected); {
	case slices.Contains(expected, aNumber) && slices.Contains(expected, `"("`):
		text = "expected an expression, found " + described
	case n == 1:
		text = fmt.Sprintf("expected %s, found %s", expected[0], described)
	case n > 1 && n <= maxListed:
		text = fmt.Sprintf("expected %s or %s, found %s", strings.Join(expected[:n-1], ", "), expected[n-1], described)
	}
	closing := slices.Contains(expected, `")"`) || slices.Contains(expected, `";"`) || slices.Contains(expected, `"]"`)
	if word == "->" && closing && slices.Contains(e.tokens.lexer.(antlr.Recognizer).GetLiteralNames(), "'=>'") {
		text += `; implication is written "=>"`
	}
	if !isWord(word) {
		return pos, text
	}
	if strings.HasSuffix(word, "'") {
		return pos, fmt.Sprintf("%s; a primed name only starts an assignment in brackets, as in (%.40s = ...)", text, word)
	}
	if slices.Contains(keywords, word) || e.isSpeltSeveralWays(found) {
		if slices.Contains(expected, aName) {
			text += ", which is a reserved word"
		}
		return pos, text
	}
	// A misspelt keyword is either the token found, or passed for a name just before it.
	if before := previous.GetText(); misspelt == "" && len(before) > 3 && isWord(before) && !slices.Contains(keywords, before) && e.startsLine(index-1) {
		misspelt = diag.Suggest(before, keywords)
	}
	return pos, text + misspelt
}

// isSpeltSeveralWays reports whether a word is a keyword with a lexer rule of its own, and so no name.
func (e *syntaxErrors) isSpeltSeveralWays(word *token) bool {
	symbols, kind := e.tokens.lexer.(antlr.Recognizer).GetSymbolicNames(), word.GetTokenType()
	return kind >= antlr.TokenMinUserTokenType && kind < len(symbols) && symbols[kind] != "" && describeSymbol(symbols[kind]) != aName
}

func (e *syntaxErrors) startsLine(index int) bool {
	return index <= 0 || strings.Contains(e.tokens.src.Text[e.tokens.at(index-1).end:e.tokens.at(index).start], "\n")
}

// keywords returns the grammar's reserved words.
func (e *syntaxErrors) keywords() []string {
	var words []string
	for _, literal := range e.tokens.lexer.(antlr.Recognizer).GetLiteralNames() {
		if word := strings.Trim(literal, "'"); isWord(word) {
			words = append(words, word)
		}
	}
	return words
}

func isWord(text string) bool {
	return text != "" && (unicode.IsLetter(rune(text[0])) || text[0] == '_')
}

const (
	aName   = "a name"
	aNumber = "a number"
)

// tokenNames words a set of token types for a message. A token that is not one
// fixed text is described by its name in the grammar.
func tokenNames(p antlr.Parser, set *antlr.IntervalSet) []string {
	if set == nil {
		return nil
	}
	var names []string
	literals, symbols := p.GetLiteralNames(), p.GetSymbolicNames()
	for _, interval := range set.GetIntervals() {
		for kind := interval.Start; kind < interval.Stop; kind++ {
			var name string
			switch {
			case kind < antlr.TokenMinUserTokenType:
				name = "end of input"
			case kind < len(literals) && literals[kind] != "":
				name = `"` + strings.ReplaceAll(literals[kind][1:len(literals[kind])-1], `\'`, "'") + `"`
			default:
				name = describeSymbol(symbols[kind])
			}
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func describeSymbol(symbol string) string {
	switch symbol = strings.ToLower(symbol); symbol {
	case "name", "id", "ident", "identifier":
		return aName
	case "number", "num", "int", "integer", "real", "decimal", "double":
		return aNumber
	case "string":
		return "a string"
	}
	return strings.ReplaceAll(symbol, "_", " ")
}
