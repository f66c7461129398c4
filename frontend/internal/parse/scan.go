package parse

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"
	"golang.org/x/text/unicode/runenames"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

// scan reads every token, so that stray characters, deep brackets and endless
// statements are refused before the parser recurses or looks ahead over them.
func scan(src *diag.Source, log *diag.Log, chars *charStream, lexer antlr.Lexer) (*tokenStream, bool) {
	strays := &strayReporter{src: src, log: log, chars: chars}
	lexer.RemoveErrorListeners()
	lexer.AddErrorListener(strays)
	tokens := &tokenStream{src: src, lexer: lexer}
	depth, runs := 0, runWatcher{src: src, log: log}
	for {
		t := lexer.NextToken()
		if t.GetChannel() != antlr.TokenDefaultChannel {
			continue
		}
		tokens.add(t)
		if t.GetTokenType() == antlr.TokenEOF {
			return tokens, strays.count == 0
		}
		if !runs.admit(t.GetStart(), t.GetStop()+1) {
			return nil, false
		}
		if t.GetStart() != t.GetStop() {
			continue
		}
		if chars.inOpenComment() {
			log.Errorf(src.At(t.GetStart()), openComment)
			return nil, false
		}
		switch src.Text[t.GetStart()] {
		case '(', '[', '{':
			if depth++; depth > limits.Nesting {
				reportNesting(log, src.At(t.GetStart()))
				return nil, false
			}
		case ')', ']', '}':
			depth = max(depth-1, 0)
		}
	}
}

const openComment = "this comment is never closed"

func reportNesting(log *diag.Log, pos diag.Pos) {
	log.Errorf(pos, "%s", frontend.TooDeep())
}

// maxStrays ends the scan of a file that is not text at all.
const maxStrays = 100

// strayReporter reports the characters that begin no token.
type strayReporter struct {
	antlr.DefaultErrorListener
	src   *diag.Source
	log   *diag.Log
	chars *charStream
	count int
	end   int // of the last stray character
}

func (r *strayReporter) SyntaxError(lexer antlr.Recognizer, _ any, _, _ int, _ string, _ antlr.RecognitionException) {
	start := r.chars.tokenStart
	c, size := utf8.DecodeRuneInString(r.src.Text[start:])
	switch {
	case r.chars.inOpenComment():
		r.log.Errorf(r.src.At(start), openComment)
		size = len(r.src.Text) - start
	case c == '"' && r.chars.index > start:
		r.log.Errorf(r.src.At(start), "this string is never closed")
		size = r.chars.index - start
	case r.count == 0 || start != r.end: // a word in another script is one mistake
		r.log.Errorf(r.src.At(start), "unexpected character %s%s", DescribeCharacter(c), halfOf(lexer, c))
	}
	r.end = start + size
	r.chars.Seek(r.end - 1) // the lexer then skips one more byte
	if r.count++; r.count >= maxStrays {
		r.chars.Seek(len(r.src.Text))
	}
}

// halfOf suggests the operators that other languages write with c alone.
func halfOf(lexer antlr.Recognizer, c rune) string {
	var operators []string
	for _, operator := range []string{string(c) + string(c), ":" + string(c)} {
		if slices.Contains(lexer.GetLiteralNames(), "'"+operator+"'") {
			operators = append(operators, `"`+operator+`"`)
		}
	}
	if operators == nil {
		return ""
	}
	return "; did you mean " + strings.Join(operators, " or ") + "?"
}

// DescribeCharacter names a character so that it can be found even if it is
// invisible or looks like another, and says what to type in its place.
func DescribeCharacter(c rune) string {
	if c > ' ' && c < 0x7f {
		return fmt.Sprintf("%q", string(c))
	}
	if c == utf8.RuneError {
		return "that is not UTF-8"
	}
	if c == 0 {
		return "U+0000; save the file as UTF-8, or as UTF-16 with a byte-order mark"
	}
	name := runenames.Name(c)
	if name == "" || name[0] == '<' {
		return fmt.Sprintf("%U", c)
	}
	described := fmt.Sprintf("%U %s", c, name)
	for _, lookalike := range [...]struct{ word, advice string }{
		{"ZERO WIDTH", "delete it"},
		{"SPACE", "use a plain space"},
		{"DOUBLE QUOTATION", `use a plain "`},
		{"SINGLE QUOTATION", "use a plain '"},
		{"DASH", "use a plain -"},
		{"HYPHEN", "use a plain -"},
		{"MINUS", "use a plain -"},
	} {
		if strings.Contains(name, lookalike.word) {
			return described + "; " + lookalike.advice
		}
	}
	return described
}
