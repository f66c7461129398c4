package vxs

import (
	"errors"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"vtrans/frontend/internal/parse"
	grammar "vtrans/grammar/vxs"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

// Work that writes little or nothing counts against the output limit too, in
// these many bytes, so that an endless loop ends promptly whatever its body is.
const (
	iterationCost = 16
	segmentCost   = 8
)

// preprocess expands directives and pastes. Positions in the result lead back
// to the lines of src and name the loop values. It adds to the known constants.
func preprocess(src *diag.Source, known *constants, log *diag.Log) (*diag.Source, bool) {
	if !strings.ContainsAny(src.Text, "#$") {
		return src, true
	}
	reader := directiveReader{src: src, log: log, text: blankComments(src.Text)}
	if reportPasted(src, reader.text, log) {
		return nil, false
	}
	pieces := reader.file()
	if reader.failed {
		return nil, false
	}
	p := &preprocessor{src: src, log: log, text: reader.text, constants: known}
	p.constants.findMore = p.findConstants
	p.expand(pieces, nil)
	return &diag.Source{Name: src.Name, Text: p.out.String(), Origin: p.origin}, !p.failed
}

// reportPasted names the characters outside ASCII in text that has no comments. No token
// holds one, and before a directive or a constant it would cause a misleading error instead.
func reportPasted(src *diag.Source, text string, log *diag.Log) (found bool) {
	inRun := false
	for offset, c := range text {
		if c >= utf8.RuneSelf && !inRun {
			log.Errorf(src.At(offset), "unexpected character %s", parse.DescribeCharacter(c))
			if found = true; log.Full() {
				break
			}
		}
		inRun = c >= utf8.RuneSelf
	}
	return found
}

type preprocessor struct {
	src       *diag.Source
	log       *diag.Log
	text      string // src.Text with its comments blanked
	constants *constants
	out       strings.Builder
	segments  []segment
	searched  int // how much of out was searched for constants
	work      int
	failed    bool
	stopped   bool
}

// segment is a run of output with one origin.
type segment struct {
	out, src int32 // where it starts in each
	pasted   bool  // all of it comes from the $ at src
	loop     *loop
}

// loop is the value of a #for counter in one iteration.
type loop struct {
	counter string
	value   value
	outer   *loop
}

// String lists the counters from the outermost: "with i = 1, j = 2".
func (l *loop) String() string {
	var values []string
	for ; l != nil; l = l.outer {
		values = append(values, l.counter+" = "+l.value.String())
	}
	if values == nil {
		return ""
	}
	slices.Reverse(values)
	return "with " + strings.Join(values, ", ")
}

func (p *preprocessor) origin(offset int) (diag.Pos, string) {
	i := sort.Search(len(p.segments), func(i int) bool { return int(p.segments[i].out) > offset }) - 1
	if i < 0 {
		return p.src.At(0), ""
	}
	s := p.segments[i]
	if s.pasted {
		offset = int(s.out)
	}
	return p.src.At(int(s.src) + offset - int(s.out)), s.loop.String()
}

func (p *preprocessor) errorf(pos diag.Pos, in *loop, format string, args ...any) {
	p.failed = true
	p.log.Errorf((&diag.Source{Origin: func(int) (diag.Pos, string) { return pos, in.String() }}).At(0), format, args...)
}

// charge accounts for work at an offset, with extra bytes about to be written,
// and reports whether the preprocessor may go on.
func (p *preprocessor) charge(offset int, in *loop, work, extra int) bool {
	p.work += work
	if !p.stopped && max(p.work+p.constants.steps, p.out.Len()+extra) > limits.PreprocessorOutput {
		p.stopped = true
		p.errorf(p.src.At(offset), in, "this expands past the preprocessor output limit of %d MB", limits.PreprocessorOutput>>20)
	}
	return !p.stopped
}

func (p *preprocessor) expand(pieces []piece, in *loop) {
	for _, piece := range pieces {
		switch {
		case p.stopped:
			return
		case piece.block == nil:
			text := p.textOf(piece, in)
			if p.charge(piece.start, in, segmentCost, len(text)) && text != "" {
				p.segments = append(p.segments, segment{int32(p.out.Len()), int32(piece.start), piece.paste != nil, in})
				p.out.WriteString(text)
			}
		case piece.block.counter != "":
			p.repeat(piece.start, piece.block, in)
		default:
			if holds, ok := p.condition(piece.block.condition, in); holds {
				p.expand(piece.block.body, in)
			} else if ok {
				p.expand(piece.block.otherwise, in)
			}
		}
	}
}

func (p *preprocessor) repeat(offset int, b *block, outer *loop) {
	for count, ok := p.evaluate(b.first, outer); ok; {
		in := &loop{b.counter, count.asNumber(), outer}
		if holds, _ := p.condition(b.condition, in); !holds || !p.charge(offset, in, iterationCost, 0) {
			return
		}
		if p.expand(b.body, in); p.failed {
			return // further rounds would repeat the error
		}
		count, ok = p.evaluate(b.next, in)
	}
}

func (p *preprocessor) condition(e *expr, in *loop) (holds, ok bool) {
	v, ok := p.evaluate(e, in)
	if ok && !v.isTruth {
		p.errorf(e.pos, in, integerAsCondition)
		return false, false
	}
	return ok && v.number != 0, ok
}

func (p *preprocessor) evaluate(e *expr, in *loop) (value, bool) {
	v, err := p.constants.evaluate(e, in)
	if message := (diag.Message{}); err != nil {
		p.failed = true
		if errors.As(err, &message) {
			p.errorf(message.Pos, in, "%s", message.Text)
		}
	}
	return v, err == nil
}

func (p *preprocessor) textOf(piece piece, in *loop) string {
	if piece.paste == nil {
		return p.text[piece.start:piece.end]
	}
	return p.pasted(piece.start, piece.paste, in)
}

func (p *preprocessor) pasted(offset int, paste *paste, in *loop) string {
	if paste.value != nil {
		v, _ := p.evaluate(paste.value, in)
		return v.String()
	}
	var text strings.Builder
	if paste.operand == nil {
		for _, piece := range paste.quoted {
			text.WriteString(p.textOf(piece, in))
		}
		p.charge(offset, in, text.Len(), 0)
		return text.String()
	}
	operand, operator := p.pasted(offset, paste.operand, in), p.pasted(offset, paste.operator, in)
	low, lowOK := p.evaluate(paste.low, in)
	high, highOK := p.evaluate(paste.high, in)
	dollars := strings.Count(operand, "$")
	for k := low.number; lowOK && highOK && k <= high.number; k++ {
		digits := strconv.FormatInt(k, 10)
		size := len(operator) + len(operand) + dollars*(len(digits)-1)
		if !p.charge(offset, in, max(size, segmentCost), text.Len()+size) {
			return ""
		}
		text.WriteString(strings.ReplaceAll(operand, "$", digits))
		if k == high.number {
			break
		}
		text.WriteString(operator)
	}
	return text.String()
}

// findConstants declares the constants whose declarations the output so far
// completes. They are found there, not in the source, because a directive or a
// paste may have made them.
func (p *preprocessor) findConstants() {
	out := p.out.String()
	for {
		length := strings.IndexByte(out[p.searched:], ';')
		if length < 0 {
			return
		}
		start, end := p.searched, p.searched+length
		p.searched = end + 1
		if !strings.HasPrefix(strings.TrimSpace(out[start:end]), "common") {
			continue
		}
		head, body, _ := strings.Cut(out[start:end], ":=")
		if words := strings.Fields(head); len(words) == 3 && words[0] == "common" && words[1] == "Z" {
			text := &diag.Source{Text: body, Origin: func(offset int) (diag.Pos, string) { return p.origin(end - len(body) + offset) }}
			p.constants.declare(words[2], func() *expr {
				if tree, ok := parseRule(text, p.log, (*grammar.VXSParser).LoneExpr); ok {
					return readExpr(tree.Expr())
				}
				return nil
			})
		}
	}
}
