package xml

import (
	"bytes"
	"encoding/xml"
	"strings"
)

// element is a node of the document. It has children or text, never both.
type element struct {
	name       string
	attributes []string // names and values, in turn
	children   []*element
	text       string
	oneLine    bool // it is short enough to be written without line breaks
}

func newElement(name string, children ...*element) *element {
	return &element{name: name, children: children}
}

func textElement(name, text string) *element { return &element{name: name, text: text, oneLine: true} }

// set adds an attribute, unless its value is empty.
func (e *element) set(name, value string) *element {
	if value != "" {
		e.attributes = append(e.attributes, name, value)
	}
	return e
}

// flag adds an attribute that is false unless it is written.
func (e *element) flag(name string, on bool) *element {
	if on {
		e.set(name, "true")
	}
	return e
}

func (e *element) add(children ...*element) *element {
	e.children = append(e.children, children...)
	return e
}

// write lays the element out itself, because xml.Encoder can neither close an
// empty element in one tag nor keep a small one on one line.
func (e *element) write(w *bytes.Buffer, depth int) {
	w.WriteString("<" + e.name)
	for i := 0; i < len(e.attributes); i += 2 {
		w.WriteString(" " + e.attributes[i] + `="`)
		escape(w, e.attributes[i+1])
		w.WriteByte('"')
	}
	if len(e.children) == 0 && e.text == "" {
		w.WriteString("/>")
		return
	}
	w.WriteByte('>')
	escape(w, e.text)
	broken := !e.oneLine && (len(e.children) > 1 || !e.children[0].oneLine)
	for _, child := range e.children {
		if broken {
			newLine(w, depth+1)
		}
		child.write(w, depth+1)
	}
	if broken {
		newLine(w, depth)
	}
	w.WriteString("</" + e.name + ">")
}

func newLine(w *bytes.Buffer, depth int) {
	w.WriteByte('\n')
	w.WriteString(strings.Repeat("  ", depth))
}

// escape cannot fail, since a buffer takes any write.
func escape(w *bytes.Buffer, text string) { _ = xml.EscapeText(w, []byte(text)) }
