package parse

import (
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"
)

// nonASCII stands for every byte outside ASCII. The lexer caches its decisions
// only for ASCII, and is a hundred times slower on anything else.
const nonASCII = 0x1a

// charStream feeds a lexer the bytes of a string, without copying them.
type charStream struct {
	text       string
	index      int
	tokenStart int  // where the lexer began its current attempt
	sawEnd     bool // the attempt looked as far as the end of the text
}

func (s *charStream) LA(k int) int {
	if k > 0 {
		k--
	}
	i := s.index + k
	if i < 0 || i >= len(s.text) {
		s.sawEnd = true
		return antlr.TokenEOF
	}
	if s.text[i] >= utf8.RuneSelf {
		return nonASCII
	}
	return int(s.text[i])
}

// Mark is called by the lexer at the start of each attempt to match a token.
func (s *charStream) Mark() int {
	s.tokenStart, s.sawEnd = s.index, false
	return -1
}

// inOpenComment reports whether the last attempt sought a comment's end in vain.
func (s *charStream) inOpenComment() bool {
	rest := s.text[s.tokenStart:]
	return s.sawEnd && (strings.HasPrefix(rest, "/*") || strings.HasPrefix(rest, "(*"))
}

func (s *charStream) Consume()              { s.index++ }
func (s *charStream) Release(int)           {}
func (s *charStream) Index() int            { return s.index }
func (s *charStream) Seek(index int)        { s.index = min(index, len(s.text)) }
func (s *charStream) Size() int             { return len(s.text) }
func (s *charStream) GetSourceName() string { return "" }

func (s *charStream) GetText(start, stop int) string {
	end := min(stop+1, len(s.text))
	return s.text[min(start, end):end]
}

func (s *charStream) GetTextFromTokens(first, last antlr.Token) string {
	return s.GetText(first.GetStart(), last.GetStop())
}

func (s *charStream) GetTextFromInterval(i antlr.Interval) string {
	return s.GetText(i.Start, i.Stop)
}
