package xml

import (
	"strconv"

	"vtrans/ir"
)

const (
	// smallTerm is the most nodes of a term that is repeated rather than named,
	// and written on one line.
	smallTerm = 4
	// tallTerm is the deepest that elements nest before a subterm is named. It
	// keeps documents within the default depth limit of common XML parsers.
	tallTerm = 32
)

// written is a term's element, which all its uses share.
type written struct {
	*element
	size, height int
	named        bool
}

// term returns the element for t. A large term that is used twice becomes a
// reference, so the document is linear in the DAG.
func (d *document) term(t *ir.Term) *element { return d.use(t).element }

func (d *document) use(t *ir.Term) *written {
	if w := d.terms[t]; w != nil {
		w.named = w.named || w.size > smallTerm
		return w
	}
	w := &written{element: d.head(t), size: 1}
	for _, arg := range t.Args {
		operand := d.use(arg)
		w.add(operand.element)
		w.size, w.height = min(w.size+operand.size, smallTerm+1), max(w.height, operand.height+1)
	}
	w.oneLine = w.size <= smallTerm
	if w.height == tallTerm {
		w.named, w.height = true, 0
	}
	d.terms[t] = w
	d.operandsFirst = append(d.operandsFirst, w)
	return w
}

func (d *document) head(t *ir.Term) *element {
	e := newElement(t.Op.String())
	switch {
	case t.Op == ir.OpConst && t.IsBool():
		return textElement("bool", strconv.FormatBool(t.IsTrue()))
	case t.Op == ir.OpConst:
		return textElement("int", strconv.FormatInt(t.Value, 10))
	case t.Op == ir.OpSymbol:
		return newElement("read").set("symbol", d.symbol(t.Symbol))
	case t.Symbol != nil:
		e.set("symbol", d.symbol(t.Symbol))
	case t.Var != nil:
		e.set("variable", d.variable(t.Var))
	case t.Group != nil:
		e.set("group", d.group(t.Group, false))
	}
	return e
}

// namedTerms moves each named term to a declaration, and leaves a reference in its place.
func (d *document) namedTerms() []*element {
	var declarations []*element
	for _, w := range d.operandsFirst {
		if w.named {
			id := "t" + strconv.Itoa(len(declarations)+1)
			declarations = append(declarations, newElement("term", new(*w.element)).set("id", id))
			*w.element = *textElement("ref", "").set("term", id)
		}
	}
	return declarations
}
