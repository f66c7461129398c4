package pyv

import (
	"maps"
	"slices"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

// The built-in sorts. A file of the old dialect may declare sorts of these
// names, so the checker's spelling is one that no file can write.
const (
	boolSort = "bool "
	intSort  = "int "
)

// sortVar is a sort, or a class of sorts not yet known, in a union-find forest.
type sortVar struct {
	known  string
	parent *sortVar
}

func (s *sortVar) root() *sortVar {
	for s.parent != nil {
		if s.parent.parent != nil {
			s.parent = s.parent.parent
		}
		s = s.parent
	}
	return s
}

// checker resolves names and infers sorts, and records both in the syntax tree.
type checker struct {
	log     *diag.Log
	old     bool // the old(...) dialect
	sorts   map[string]*name
	globals map[string]*declaration
	safety  []*declaration

	finished map[*declaration]bool // false while its body is being checked
	depth    int
}

func newChecker(f *file, old bool, log *diag.Log) *checker {
	c := &checker{
		log: log, old: old, sorts: map[string]*name{}, globals: map[string]*declaration{},
		finished: map[*declaration]bool{},
	}
	for _, s := range f.sorts {
		if first := c.sorts[s.text]; first != nil {
			log.Errorf(s.pos, "sort %s is already declared at %s", s.text, first.pos)
		} else if !old && (s.text == "int" || s.text == "bool") {
			log.Errorf(s.pos, "sort %s is built in", s.text)
		}
		c.sorts[s.text] = &s
	}
	for _, d := range f.declarations {
		switch first := c.globals[d.name.text]; {
		case first != nil:
			log.Errorf(d.name.pos, "%s is already declared at %s", d.name.text, first.name.pos)
		case d.name.text == c.shiftWord():
			log.Errorf(d.name.pos, "%s is a reserved word", d.name.text)
		case d.name.text != "":
			c.globals[d.name.text] = d
		}
		if d.kind == safetyDecl && !d.extra {
			c.safety = append(c.safety, d)
		}
	}
	return c
}

// shiftWord is the dialect's operator that reads the other state.
func (c *checker) shiftWord() string {
	if c.old {
		return "old"
	}
	return "new"
}

func (c *checker) check(f *file) {
	for _, d := range f.declarations {
		for _, sort := range d.domain {
			if s := c.sort(sort).known; s == intSort || s == boolSort {
				c.log.Errorf(sort.pos, "an argument of a %s cannot be %s: declare a sort for it", d.kind, sort.text)
			}
		}
		if d.result.text != "" {
			c.sort(d.result)
		}
		if d.body != nil {
			c.body(d, d.pos)
		}
	}
	for _, t := range f.traces {
		c.trace(t)
	}
}

// sort resolves a written sort. One that is absent or wrong is left to inference.
func (c *checker) sort(n name) *sortVar {
	switch {
	case n.text == "" || c.sorts[n.text] != nil:
		return &sortVar{known: n.text}
	case n.text == "bool":
		return &sortVar{known: boolSort}
	case n.text == "int":
		return &sortVar{known: intSort}
	}
	names := append(slices.Collect(maps.Keys(c.sorts)), "int", "bool")
	c.log.Errorf(n.pos, "unknown sort %s%s", n.text, diag.Suggest(n.text, names))
	return &sortVar{}
}

// body checks a declaration's formula once, at its first use. It reports
// whether the sorts of the parameters are now settled.
func (c *checker) body(d *declaration, use diag.Pos) bool {
	if finished, started := c.finished[d]; started {
		if !finished {
			c.log.Errorf(use, "this %s is defined in terms of itself", d.kind)
		}
		return finished
	}
	if c.depth >= limits.MacroDepth {
		c.log.Errorf(use, "%s", frontend.TooLongChain())
		return false
	}
	c.finished[d] = false
	c.depth++
	c.formula(d.body, d.parameters, d.states, string(d.kind))
	c.depth--
	c.finished[d] = true
	for _, n := range d.modifies {
		switch symbol := c.global(n); {
		case symbol == nil:
		case !symbol.isSymbol() || symbol.kind == derivedDecl:
			c.log.Errorf(n.pos, "%s is a %s, which cannot be modified", n.text, symbol.kind)
		case symbol.states == 0:
			c.log.Errorf(n.pos, "%s is immutable, so it cannot be modified", n.text)
		}
	}
	return true
}

func (c *checker) formula(f *formula, parameters []*binder, states int, place string) {
	s := c.newScope(states, place)
	s.top = f
	s.bind(parameters)
	s.expect(f.expr, &sortVar{known: boolSort})
	s.settle()
}

func (c *checker) global(n name, alsoKnown ...string) *declaration {
	d := c.globals[n.text]
	if d == nil && !c.log.Full() {
		known := slices.AppendSeq(alsoKnown, maps.Keys(c.globals))
		c.log.Errorf(n.pos, "unknown name %s%s", n.text, diag.Suggest(n.text, known))
	}
	return d
}

func (c *checker) trace(t *traceDecl) {
	stepped := false
	for _, item := range t.items {
		switch {
		case item.initial && stepped:
			c.log.Errorf(item.pos, "assert init must come before the first step")
		case item.assert != nil:
			c.formula(item.assert, nil, 1, "assertion")
		case !item.initial:
			stepped = true
		}
		for i := range item.calls {
			c.traceCall(&item.calls[i])
		}
	}
}

func (c *checker) traceCall(call *traceCall) {
	d := c.global(call.name)
	switch {
	case d == nil:
	case d.kind != transitionDecl:
		c.log.Errorf(call.name.pos, "%s is a %s, not a transition", d.name.text, d.kind)
	case len(call.args) > 0 && len(call.args) != len(d.parameters):
		c.wrongCount(call.name, len(d.parameters), len(call.args))
	default:
		call.transition = d
		s := c.newScope(1, "trace argument")
		for i, arg := range call.args {
			if arg != nil {
				s.expect(arg, d.parameters[i].sort)
			}
		}
		s.settle()
	}
}

func (c *checker) wrongCount(n name, want, got int) {
	plural := "s"
	if want == 1 {
		plural = ""
	}
	c.log.Errorf(n.pos, "%s takes %d argument%s, not %d", n.text, want, plural, got)
}
