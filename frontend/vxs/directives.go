package vxs

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend"
	"vtrans/frontend/internal/parse"
	grammar "vtrans/grammar/vxs"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

// piece is a part of the text as the preprocessor sees it. With none of its
// pointers set, it stands for the text from start to end.
type piece struct {
	start, end int
	paste      *paste
	block      *block
}

// paste is the inside of ${...}: a value, a string, or a repetition.
type paste struct {
	value *expr

	quoted []piece // the string's text, in which ${...} may occur again

	operand, operator *paste
	low, high         *expr
}

// block is a #for or an #if, up to its #}.
type block struct {
	condition *expr
	body      []piece
	otherwise []piece // #if only

	counter     string // #for only, like the next two
	first, next *expr
}

// directiveReader splits a source into pieces, parsing each directive once
// however often a loop repeats it.
type directiveReader struct {
	src    *diag.Source
	log    *diag.Log
	text   string // src.Text with its comments blanked
	offset int    // the start of the next line
	failed bool
}

func (r *directiveReader) errorf(offset int, format string, args ...any) {
	r.failed = true
	r.log.Errorf(r.src.At(offset), format, args...)
}

// file reads all the pieces.
func (r *directiveReader) file() []piece {
	for {
		pieces, closer := r.lines(0)
		if closer < 0 {
			return pieces
		}
		r.errorf(closer, "this #} closes no #for or #if")
	}
}

// lines reads up to and including a line that starts with #}, and returns the
// offset of that #, or -1 at the end of the text.
func (r *directiveReader) lines(depth int) (pieces []piece, closer int) {
	plain := r.offset
	for r.offset < len(r.text) && !r.log.Full() {
		lineStart := r.offset
		line, _, _ := strings.Cut(r.text[lineStart:], "\n")
		r.offset = min(lineStart+len(line)+1, len(r.text))
		hash := r.skipBlanks(lineStart)
		if !strings.HasPrefix(r.text[hash:], "#") {
			continue
		}
		pieces = r.pastes(pieces, plain, lineStart, false)
		if strings.HasPrefix(r.text[r.skipBlanks(hash+1):], "}") {
			return pieces, hash
		}
		if b := r.block(hash+1, depth+1); b != nil {
			pieces = append(pieces, piece{start: hash, block: b})
		}
		plain = r.offset
	}
	return r.pastes(pieces, plain, r.offset, false), -1
}

func (r *directiveReader) skipBlanks(offset int) int {
	return len(r.text) - len(strings.TrimLeft(r.text[offset:], " \t"))
}

// word returns the letters that follow any blanks at offset, and where they end.
func (r *directiveReader) word(offset int) (string, int) {
	start := r.skipBlanks(offset)
	end := start
	for end < len(r.text) && isNameByte(r.text[end]) {
		end++
	}
	return r.text[start:end], end
}

func isNameByte(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

// block reads the directive whose keyword follows offset on the current line.
func (r *directiveReader) block(offset, depth int) *block {
	if depth > limits.Nesting {
		r.errorf(offset, "%s", frontend.TooDeep())
		r.offset = len(r.text)
		return nil
	}
	keyword, afterKeyword := r.word(offset)
	head := r.excerpt(afterKeyword, r.offset)
	b := &block{}
	switch keyword {
	case "for":
		r.forHead(b, head)
	case "if":
		if tree, ok := parseRule(head, r.log, (*grammar.VXSParser).IfHead); ok {
			b.condition = readExpr(tree.Expr())
		}
	default:
		r.errorf(offset-1, "unknown directive %.40q; the directives are #for, #if, #} else { and #}", "#"+keyword)
		if !strings.HasSuffix(strings.TrimSpace(head.Text), "{") {
			return nil
		}
	}
	r.failed = r.failed || b.condition == nil

	var closer int
	b.body, closer = r.lines(depth)
	if closer >= 0 && keyword != "for" {
		if word, afterElse := r.word(r.skipBlanks(closer+1) + 1); word == "else" {
			if word, _ := r.word(afterElse); word == "if" {
				b.otherwise = []piece{{start: closer, block: r.block(afterElse, depth+1)}}
				return b
			}
			if strings.TrimSpace(r.text[afterElse:r.offset]) != "{" {
				r.errorf(afterElse, `expected "{" after else`)
			}
			b.otherwise, closer = r.lines(depth)
		}
	}
	if closer < 0 {
		if !r.failed {
			r.errorf(offset-1, "this #%s has no closing #}", keyword)
		}
	} else if rest := r.skipBlanks(r.skipBlanks(closer+1) + 1); strings.TrimSpace(r.text[rest:r.offset]) != "" {
		r.errorf(rest, "expected the end of the line after #}")
	}
	return b
}

func (r *directiveReader) forHead(b *block, head *diag.Source) {
	tree, ok := parseRule(head, r.log, (*grammar.VXSParser).ForHead)
	if !ok {
		return
	}
	step := tree.Step()
	counter := readIdent(step.Name())
	b.counter, b.first, b.condition = readIdent(tree.Name()).name, readExpr(tree.Expr(0)), readExpr(tree.Expr(1))
	if counter.name != b.counter {
		r.failed = true
		r.log.Errorf(counter.pos, "this loop counts with %s, but steps %s", b.counter, counter.name)
	}
	b.next = readExpr(step.Expr())
	if b.next == nil {
		b.next = &expr{kind: literalExpr, pos: counter.pos, text: "1"}
	}
	if sign := parse.Children[antlr.TerminalNode](step)[0].GetText()[:1]; sign != ":" {
		current := &expr{kind: nameExpr, pos: counter.pos, text: counter.name}
		b.next = &expr{kind: chainExpr, pos: counter.pos, args: []*expr{current}, links: []link{{sign, b.next}}}
	}
}

// excerpt makes a part of the text a source of its own, for the parser.
func (r *directiveReader) excerpt(start, end int) *diag.Source {
	return &diag.Source{Text: r.text[start:end], Origin: func(offset int) (diag.Pos, string) {
		return r.src.At(start + offset), ""
	}}
}

// pastes appends the text from start to end, split at each ${...} and $rpt(...).
// In a string, any other $ stays in the text, as the place of $rpt's counter.
func (r *directiveReader) pastes(pieces []piece, start, end int, inString bool) []piece {
	for at := start; !r.log.Full(); {
		skipped := strings.IndexByte(r.text[at:end], '$')
		if skipped < 0 {
			break
		}
		dollar := at + skipped
		at = dollar + 1
		var inside *diag.Source
		switch rest := r.text[at:end]; {
		case strings.HasPrefix(rest, "{"):
			if at = r.closing(dollar, end, '{', '}'); at >= 0 {
				inside = r.excerpt(dollar+2, at-1)
			}
		case inString:
			continue
		case strings.HasPrefix(rest, "rpt"):
			if at = r.closing(dollar, end, '(', ')'); at >= 0 {
				inside = r.excerpt(dollar, at)
			}
		default:
			r.errorf(dollar, "a $ must begin ${...} or $rpt(...)")
			continue
		}
		if inside == nil {
			return pieces
		}
		pieces = append(pieces, piece{start: start, end: dollar}, piece{start: dollar, paste: r.paste(inside)})
		start = at
	}
	return append(pieces, piece{start: start, end: end})
}

// closing returns the offset after the bracket that ends the paste at dollar, or -1.
func (r *directiveReader) closing(dollar, end int, left, right byte) int {
	depth, quoted := 0, false
	for i := dollar; i < end; i++ {
		switch c := r.text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == ';':
			i = end
		case c == left:
			depth++
		case c == right:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	if quoted {
		right = '"'
	}
	r.errorf(dollar, "this paste has no closing %c", right)
	return -1
}

func (r *directiveReader) paste(inside *diag.Source) *paste {
	tree, ok := parseRule(inside, r.log, (*grammar.VXSParser).Pasted)
	if !ok {
		r.failed = true
		return nil
	}
	if tree.Expr() != nil {
		return &paste{value: readExpr(tree.Expr())}
	}
	return r.pastedText(tree.Text())
}

func (r *directiveReader) pastedText(node grammar.ITextContext) *paste {
	if node.STRING() == nil {
		return &paste{
			operand: r.pastedText(node.Text(0)), operator: r.pastedText(node.Text(1)),
			low: readExpr(node.Expr(0)), high: readExpr(node.Expr(1)),
		}
	}
	inExcerpt := parse.Pos(node.GetStart())
	quote, _ := inExcerpt.Source.Origin(inExcerpt.Offset)
	return &paste{quoted: r.pastes(nil, quote.Offset+1, quote.Offset+len(parse.Text(node))-1, true)}
}

// blankComments replaces each comment by spaces, keeping offsets and line ends,
// so that a directive or paste inside a comment has no effect. A comment that
// is never closed stays, for the parser to report.
func blankComments(source string) string {
	text := []byte(source)
	for i := 0; i < len(source); i++ {
		length := 0
		switch rest := source[i:]; {
		case rest[0] == '"':
			if n := strings.IndexAny(rest[1:], "\"\n"); n >= 0 {
				i += n + 1
			}
		case strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest, "\n")
			length = len(comment)
		case strings.HasPrefix(rest, "/*"):
			comment, _, closed := strings.Cut(rest[2:], "*/")
			if !closed {
				return string(text[:i+2])
			}
			length = len(comment) + len("/**/")
		}
		for j := i; j < i+length; j++ {
			if text[j] != '\n' {
				text[j] = ' '
			}
		}
		i += max(length-1, 0)
	}
	return string(text)
}
