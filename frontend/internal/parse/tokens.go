package parse

import (
	"github.com/antlr4-go/antlr/v4"

	"vtrans/internal/diag"
)

// token takes 24 bytes where ANTLR's own takes 96. Lines and columns belong to
// diagnostics, which work them out from the offset.
type token struct {
	stream     *tokenStream
	start, end int32 // in bytes; end is exclusive
	kind       int32
	index      int32
}

func (t *token) GetSource() *antlr.TokenSourceCharStreamPair { return t.stream.origin }
func (t *token) GetTokenType() int                           { return int(t.kind) }
func (t *token) GetChannel() int                             { return antlr.TokenDefaultChannel }
func (t *token) GetStart() int                               { return int(t.start) }
func (t *token) GetStop() int                                { return int(t.end) - 1 }
func (t *token) GetLine() int                                { return 0 }
func (t *token) GetColumn() int                              { return 0 }
func (t *token) GetText() string                             { return t.stream.src.Text[t.start:t.end] }
func (t *token) SetText(string)                              {}
func (t *token) GetTokenIndex() int                          { return int(t.index) }
func (t *token) SetTokenIndex(int)                           {}
func (t *token) GetTokenSource() antlr.TokenSource           { return t.stream.lexer }
func (t *token) GetInputStream() antlr.CharStream            { return t.stream.lexer.GetInputStream() }
func (t *token) String() string                              { return t.GetText() }

// chunkSize is the number of tokens allocated at once. Chunks are never copied
// as the stream grows.
const chunkSize = 1 << 6

// tokenStream holds every token of a source. The last one is EOF.
type tokenStream struct {
	src    *diag.Source
	lexer  antlr.TokenSource
	origin *antlr.TokenSourceCharStreamPair
	chunks []*[chunkSize]token
	size   int
	index  int
}

func (s *tokenStream) add(t antlr.Token) {
	if s.size%chunkSize == 0 {
		s.chunks = append(s.chunks, new([chunkSize]token))
	}
	s.origin = t.GetSource()
	s.size++
	*s.at(s.size - 1) = token{s, int32(t.GetStart()), int32(t.GetStop() + 1), int32(t.GetTokenType()), int32(s.size - 1)}
}

func (s *tokenStream) at(i int) *token {
	i = min(i, s.size-1)
	return &s.chunks[i/chunkSize][i%chunkSize]
}

func (s *tokenStream) LT(k int) antlr.Token {
	if k > 0 {
		k--
	}
	if s.index+k < 0 {
		return nil
	}
	return s.at(s.index + k)
}

func (s *tokenStream) LA(k int) int {
	if t := s.LT(k); t != nil {
		return t.GetTokenType()
	}
	return antlr.TokenInvalidType
}

func (s *tokenStream) Consume()                          { s.Seek(s.index + 1) }
func (s *tokenStream) Mark() int                         { return 0 }
func (s *tokenStream) Release(int)                       {}
func (s *tokenStream) Index() int                        { return s.index }
func (s *tokenStream) Seek(index int)                    { s.index = min(index, s.size-1) }
func (s *tokenStream) Size() int                         { return s.size }
func (s *tokenStream) Reset()                            { s.index = 0 }
func (s *tokenStream) Get(index int) antlr.Token         { return s.at(index) }
func (s *tokenStream) GetSourceName() string             { return s.src.Name }
func (s *tokenStream) GetTokenSource() antlr.TokenSource { return s.lexer }
func (s *tokenStream) SetTokenSource(antlr.TokenSource)  {}
func (s *tokenStream) GetAllText() string                { return s.src.Text }

func (s *tokenStream) GetTextFromInterval(i antlr.Interval) string {
	return s.GetTextFromTokens(s.at(max(i.Start, 0)), s.at(max(i.Stop, 0)))
}

func (s *tokenStream) GetTextFromRuleContext(rule antlr.RuleContext) string {
	return s.GetTextFromInterval(rule.GetSourceInterval())
}

func (s *tokenStream) GetTextFromTokens(first, last antlr.Token) string {
	return s.lexer.GetInputStream().GetTextFromTokens(first, last)
}
