package xml

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"vtrans/frontend"
	"vtrans/frontend/internal/parse"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

// node is an element of the document.
type node struct {
	name       string
	attributes []xml.Attr
	children   []*node
	text       string
	pos        diag.Pos
}

// parseDocument returns the root element, or nil after logging why there is none.
func parseDocument(src *diag.Source, log *diag.Log) *node {
	decoder := xml.NewDecoder(strings.NewReader(src.Text))
	// The source is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	open := []*node{{}}
	var text []byte // since the last tag
	for {
		pos, parent := src.At(int(decoder.InputOffset())), open[len(open)-1]
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			reportSyntax(err, src.At(max(int(decoder.InputOffset())-1, pos.Offset)), pos, log)
			return nil
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > limits.Nesting {
				log.Errorf(pos, "%s", frontend.TooDeep())
				return nil
			}
			n := &node{name: token.Name.Local, attributes: token.Attr, pos: pos}
			parent.children, open, text = append(parent.children, n), append(open, n), text[:0]
		case xml.EndElement:
			if parent.children == nil {
				parent.text = string(text)
			}
			open = open[:len(open)-1]
		case xml.CharData:
			if text = append(text, token...); !holdsText(parent.name) && strings.Trim(string(token), " \t\r\n") != "" {
				pos.Offset = len(src.Text) - len(strings.TrimLeft(src.Text[pos.Offset:], " \t\n"))
				if c, _ := utf8.DecodeRuneInString(src.Text[pos.Offset:]); c >= utf8.RuneSelf {
					log.Errorf(pos, "unexpected character %s", parse.DescribeCharacter(c))
				} else {
					log.Errorf(pos, "unexpected text; only <int>, <bool> and <value> hold any")
				}
				return nil
			}
		case xml.Directive:
			log.Errorf(pos, "document type declarations and their entities are not supported")
			return nil
		}
	}
	if roots := open[0].children; len(roots) != 1 || roots[0].name != "model" {
		log.Errorf(src.At(0), "the document must consist of one <model> element")
		return nil
	}
	return open[0].children[0]
}

func holdsText(element string) bool {
	return element == "int" || element == "bool" || element == "value"
}

// reportSyntax names a character outside ASCII in the failed tag, since the
// decoder's message gives no hint that a quote or a space is not what it seems.
func reportSyntax(err error, at, tag diag.Pos, log *diag.Log) {
	cause := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
	}
	text, quoted := tag.Source.Text, false
	for i, c := range text[tag.Offset:min(at.Offset+utf8.UTFMax, len(text))] {
		if quoted = quoted != (c == '"'); c >= utf8.RuneSelf && !quoted && tag.Offset+i <= at.Offset && text[tag.Offset] == '<' {
			log.Errorf(tag.Source.At(tag.Offset+i), "malformed XML: unexpected character %s", parse.DescribeCharacter(c))
			return
		}
	}
	log.Errorf(at, "malformed XML: %s", cause)
}

// attribute returns an attribute's value, or "".
func (n *node) attribute(name string) string {
	for _, a := range n.attributes {
		if a.Name == (xml.Name{Local: name}) {
			return a.Value
		}
	}
	return ""
}

// allow complains of each attribute that is not listed. Those in a namespace,
// such as xsi:noNamespaceSchemaLocation, are for other programs.
func (r *reader) allow(n *node, names ...string) {
	for i, a := range n.attributes {
		if name := a.Name.Local; a.Name.Space == "" && name != "xmlns" && !slices.Contains(names, name) {
			r.errorf(n, "<%s> has no attribute %s%s", n.name, name, diag.Suggest(name, names))
			return
		} else if a.Name.Space == "" && slices.ContainsFunc(n.attributes[:i], func(b xml.Attr) bool { return b.Name == a.Name }) {
			r.errorf(n, "the attribute %s is given twice", name)
			return
		}
	}
}

func (r *reader) required(n *node, name string) string {
	value := n.attribute(name)
	if value == "" {
		r.errorf(n, "<%s> needs the attribute %s", n.name, name)
	}
	return value
}

// choice returns the place of an attribute's value among options; 0 if it is absent.
func (r *reader) choice(n *node, name string, options ...string) int {
	value := n.attribute(name)
	i := slices.Index(options, value)
	if i < 0 && value != "" {
		r.errorf(n, "%s is %.40q, and must be one of: %s", name, value, strings.Join(options, ", "))
	}
	return max(i, 0)
}

func (r *reader) flag(n *node, name string) bool { return r.choice(n, name, "false", "true") == 1 }

// parts groups an element's children by name, and complains of any that is not listed.
func (r *reader) parts(n *node, names ...string) map[string][]*node {
	parts := map[string][]*node{}
	for _, child := range n.children {
		if slices.Contains(names, child.name) {
			parts[child.name] = append(parts[child.name], child)
		} else {
			r.errorf(child, "<%s> cannot hold <%s>%s", n.name, child.name, diag.Suggest(child.name, names))
		}
	}
	return parts
}

// leaf checks an element that has just one attribute, and returns it.
func (r *reader) leaf(n *node, attribute string) *node {
	r.allow(n, attribute)
	r.parts(n)
	return n
}
