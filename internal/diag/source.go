// Package diag holds source texts, positions in them, and the messages that
// point at those positions.
package diag

import (
	"fmt"
	"io"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"vtrans/internal/limits"
)

// Source is one input text, in UTF-8.
type Source struct {
	Name string
	Text string

	// Origin is set on generated text, such as a preprocessor's output. It maps
	// a byte offset to the place that the user wrote, with a remark on how the
	// text came from there ("with i = 3") or "".
	Origin func(offset int) (Pos, string)

	index      sync.Once
	lineStarts []int
}

// Read decodes r as UTF-8, or as the encoding that its byte-order mark names.
// Bytes that are not text become U+FFFD, which is harmless in comments.
func Read(name string, r io.Reader) (*Source, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, limits.FileSize+1))
	if err != nil {
		return nil, err
	}
	if len(text) > limits.FileSize {
		return nil, fmt.Errorf("%s: the file is past the file size limit of %d MB", name, limits.FileSize>>20)
	}
	return &Source{Name: name, Text: lineEnds(string(text))}, nil
}

func lineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// At returns the position of a byte offset.
func (s *Source) At(offset int) Pos { return Pos{Source: s, Offset: offset} }

// Pos is a place in a source. The zero Pos is nowhere.
type Pos struct {
	Source *Source
	Offset int // in bytes, from 0
}

// Place is a position as the user sees it.
type Place struct {
	File   string
	Line   int    // from 1
	Column int    // in characters, from 1
	Text   string // the whole line
	Remark string // how generated text came from this line
}

// Place resolves p through any generated text. It is zero for the zero Pos.
func (p Pos) Place() Place {
	s := p.Source
	if s == nil {
		return Place{}
	}
	offset := min(max(p.Offset, 0), len(s.Text))
	if s.Origin != nil {
		written, remark := s.Origin(offset)
		place := written.Place()
		place.Remark = remark
		return place
	}
	line := s.Line(offset)
	start := s.lineStarts[line-1]
	text, _, _ := strings.Cut(s.Text[start:], "\n")
	return Place{File: s.Name, Line: line, Column: utf8.RuneCountInString(s.Text[start:offset]) + 1, Text: text}
}

// Line returns the line, from 1, of a byte offset in this very text.
func (s *Source) Line(offset int) int {
	s.index.Do(func() {
		s.lineStarts = []int{0}
		for i := range len(s.Text) {
			if s.Text[i] == '\n' {
				s.lineStarts = append(s.lineStarts, i+1)
			}
		}
	})
	return sort.SearchInts(s.lineStarts, offset+1)
}

// String gives file:line:col, or "" for the zero Pos.
func (p Pos) String() string {
	if p.Source == nil {
		return ""
	}
	place := p.Place()
	return fmt.Sprintf("%s:%d:%d", place.File, place.Line, place.Column)
}
