package print

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"vtrans/internal/bounded"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// Printer writes terms. Set its fields before use; they may change between
// calls, for instance with the module that is being written. Its methods return
// no errors, so that templates can call them: ask Err at the end.
type Printer struct {
	Syntax Syntax
	// Symbol spells the symbol of an OpSymbol or OpNext term. Arguments follow as in a Call.
	Symbol func(t *ir.Term) string
	// Value spells a named value, where the other side of a comparison or the
	// sort given to As calls for one. If it is nil, they are numbers.
	Value func(sort *ir.Sort, value int64) string
	// Group spells the "$" of a knowledge or coalition operator.
	Group func(t *ir.Term) string
	// Binder declares one variable in the "$" of a quantifier, as in "x:node".
	// Directly nested quantifiers of one kind share a list, joined by ", ".
	Binder func(name string, v *ir.Var) string
	// Names holds the names that bound variables must stay clear of.
	Names *Names
	// Special, if set, sees each term first. It may return a form and its
	// operands, which need not be the term's own, or the zero Form.
	Special func(t *ir.Term) (Form, []*ir.Term)
	// At, if set, points to the place of what is being written, for a refusal.
	At *diag.Pos

	ctx       context.Context
	out       []byte
	root      *ir.Term
	written   int
	nextCheck int
	err       error
	aliases   map[*ir.Term]string
	bound     map[*ir.Var]string
}

// checkEvery is how many bytes are written between looks at the limit and the context.
const checkEvery = 1 << 20

// New returns a printer that stops once ctx is done.
func New(ctx context.Context, syntax Syntax) *Printer {
	return &Printer{
		Syntax: syntax, ctx: ctx, nextCheck: checkEvery,
		aliases: map[*ir.Term]string{}, bound: map[*ir.Var]string{},
	}
}

// Err returns what first went wrong: the output passed its limit, the context
// ended, or a term had an operator without a form. From then on all text is empty.
func (p *Printer) Err() error { return p.err }

// Term writes a term that stands alone.
func (p *Printer) Term(t *ir.Term) string { return p.Operand(t, Loosest) }

// Operand writes a term, in brackets unless it binds at least as tightly as level.
func (p *Printer) Operand(t *ir.Term, level int) string {
	return p.capture(t, func() { p.term(t, level, nil) })
}

// As writes a value that is assigned to something of the given sort.
func (p *Printer) As(t *ir.Term, sort *ir.Sort) string {
	return p.capture(t, func() { p.term(t, Loosest, sort) })
}

// Define returns the text of t, and from then on writes name in its place.
func (p *Printer) Define(name string, t *ir.Term) string {
	text := p.As(t, t.Sort)
	if _, named := p.aliases[t]; !named && t.Op != ir.OpConst {
		p.aliases[t] = name
	}
	return text
}

// Bind names variables, such as a command's parameters, until release is called.
func (p *Printer) Bind(vars ...*ir.Var) (names []string, release func()) {
	outer := ir.Map(vars, func(v *ir.Var) string { return p.bound[v] })
	names = p.Names.TakeAll(ir.Map(vars, func(v *ir.Var) string { return v.Name }))
	for i, v := range vars {
		p.bound[v] = names[i]
	}
	return names, func() {
		for i, v := range vars {
			p.Names.release(names[i])
			p.bound[v] = outer[i]
		}
	}
}

// capture returns what write adds. Hooks may print in turn, so it works above what is there.
func (p *Printer) capture(t *ir.Term, write func()) string {
	start, outer := len(p.out), p.root
	p.root = t
	write()
	text := ""
	if p.err == nil {
		text = string(p.out[start:])
	}
	p.out, p.root = p.out[:start], outer
	return text
}

func (p *Printer) put(text string) {
	p.out = append(p.out, text...)
	if p.written += len(text); p.written < p.nextCheck || p.err != nil {
		return
	}
	p.nextCheck = p.written + checkEvery
	// Sizing the term as a tree refuses an exponential one long before it is written.
	first := len(p.out) >= checkEvery && len(p.out) < 3*checkEvery
	if p.written > limits.OutputSize || first && p.written-len(p.out)+p.leastSize(p.root, map[*ir.Term]int{}) > limits.OutputSize {
		p.err = diag.Errorf(*cmp.Or(p.At, new(diag.Pos)), "the translation would pass the output limit of %d MB", limits.OutputSize>>20)
	} else {
		const copies = 4 // of one term's text, until it is folded and on its line
		p.err = bounded.Afford(p.ctx, copies*len(p.out))
	}
}

// leastSize estimates, from below, the bytes that a term takes.
func (p *Printer) leastSize(t *ir.Term, known map[*ir.Term]int) int {
	size, ok := known[t]
	if name, named := p.aliases[t]; ok || named {
		return size + len(name)
	}
	size = 1
	if text := p.Syntax.Forms[t.Op].text; t.Symbol != nil {
		size = len(p.Symbol(t))
	} else if len(text) > 2 {
		size = len(text[1]) * (len(t.Args) - 1)
	}
	for _, arg := range t.Args {
		size = min(size+p.leastSize(arg, known), limits.OutputSize+1)
	}
	known[t] = size
	return size
}

// term writes t; sort, if not nil, is the sort whose names its constants take.
func (p *Printer) term(t *ir.Term, need int, sort *ir.Sort) {
	if p.err != nil {
		return
	}
	if name, ok := p.aliases[t]; ok {
		p.put(name)
		return
	}
	if p.Special != nil {
		if form, args := p.Special(t); form.present() {
			p.form(t, form, args, need, sort)
			return
		}
	}
	switch t.Op {
	case ir.OpConst:
		p.constant(t, need, sort)
	case ir.OpVar:
		p.put(p.bound[t.Var])
	case ir.OpSymbol, ir.OpNext:
		if len(t.Args) == 0 {
			p.put(p.Symbol(t))
		} else {
			p.form(t, Call(p.Symbol(t)), t.Args, need, sort)
		}
	default:
		form, args := p.choose(t)
		p.form(t, form, args, need, sort)
	}
}

func (p *Printer) constant(t *ir.Term, need int, sort *ir.Sort) {
	switch {
	case t.IsTrue():
		p.put(p.Syntax.True)
	case t.IsFalse():
		p.put(p.Syntax.False)
	case p.Value != nil && sort != nil && t.Value >= 0 && t.Value < int64(len(sort.Values)):
		p.put(p.Value(sort, t.Value))
	case t.Value < 0 && p.Syntax.Negative < need:
		p.put("(" + strconv.FormatInt(t.Value, 10) + ")")
	default:
		p.put(strconv.FormatInt(t.Value, 10))
	}
}

// choose picks the form that a person would.
func (p *Printer) choose(t *ir.Term) (Form, []*ir.Term) {
	s := &p.Syntax
	switch t.Op {
	case ir.OpNot:
		if inner := t.Args[0]; inner.Op == ir.OpEq && s.Ne.present() && p.plain(inner) {
			return s.Ne, inner.Args
		}
	case ir.OpLt, ir.OpLe:
		flipped := s.Gt
		if t.Op == ir.OpLe {
			flipped = s.Ge
		}
		if t.Args[0].Op == ir.OpConst && flipped.present() {
			return flipped, []*ir.Term{t.Args[1], t.Args[0]}
		}
	}
	return s.Forms[t.Op], t.Args
}

// plain reports whether t is written by the table, so that its parent may absorb it.
func (p *Printer) plain(t *ir.Term) bool {
	if _, named := p.aliases[t]; named || p.Special == nil {
		return !named
	}
	form, _ := p.Special(t)
	return !form.present()
}

func (p *Printer) form(t *ir.Term, form Form, args []*ir.Term, need int, sort *ir.Sort) {
	if !form.present() {
		p.err = fmt.Errorf("%w: the target has no way to write %s", bounded.ErrInternal, t.Op)
		return
	}
	label := ""
	if form.labelled && t.Var != nil {
		var release func()
		label, args, release = p.binders(t)
		defer release()
	} else if form.labelled {
		label = p.Group(t)
	}
	piece := func(i int) {
		if form.labelled {
			p.put(strings.Replace(form.text[i], "$", label, 1))
		} else {
			p.put(form.text[i])
		}
	}
	if form.level < need {
		p.put("(")
	}
	piece(0)
	for i, arg := range args {
		level := form.needs[min(i, len(form.needs)-1)]
		if arg.Op == form.clarified && arg.Op != ir.OpConst {
			level = Atom
		}
		if i > 0 && t.Op == ir.OpAdd && p.subtract(arg, level) {
			continue
		}
		if i > 0 {
			piece(min(i, len(form.text)-2))
		}
		p.term(arg, level, operandSort(t, args, i, sort))
	}
	if len(form.text) > 1 {
		piece(len(form.text) - 1)
	}
	if form.level < need {
		p.put(")")
	}
}

// subtract writes a later operand of a sum, with its sign, if that is a minus.
func (p *Printer) subtract(arg *ir.Term, level int) bool {
	switch {
	case p.Syntax.Minus == "":
		return false
	case arg.Op == ir.OpConst && arg.Value < 0:
		p.put(p.Syntax.Minus + strconv.FormatInt(-arg.Value, 10))
	case arg.Op == ir.OpNeg:
		p.put(p.Syntax.Minus)
		p.term(arg.Args[0], max(level, p.Syntax.Forms[ir.OpAdd].level+1), nil)
	default:
		return false
	}
	return true
}

// binders names the variables of a run of like quantifiers, and returns its body.
func (p *Printer) binders(t *ir.Term) (list string, body []*ir.Term, release func()) {
	vars := []*ir.Var{t.Var}
	seen := map[*ir.Var]bool{t.Var: true}
	for inner := t.Args[0]; inner.Op == t.Op && !seen[inner.Var] && p.plain(inner); inner = t.Args[0] {
		t, vars, seen[inner.Var] = inner, append(vars, inner.Var), true
	}
	names, release := p.Bind(vars...)
	for i, v := range vars {
		list += ", " + p.Binder(names[i], v)
	}
	return list[len(", "):], t.Args, release
}

// operandSort gives the sort whose names the i-th operand takes, or nil.
func operandSort(t *ir.Term, args []*ir.Term, i int, own *ir.Sort) *ir.Sort {
	switch {
	case t.Op == ir.OpIte && i > 0:
		return own
	case t.Symbol != nil && len(args) == len(t.Symbol.Params):
		return t.Symbol.Params[i]
	case len(args) == 2 && (t.Op == ir.OpNot || t.Op >= ir.OpEq && t.Op <= ir.OpLe):
		if other := args[1-i].Sort; other.Values != nil {
			return other
		}
		if args[i].Op == ir.OpIte && args[1-i].Op == ir.OpConst {
			return args[i].Sort
		}
	}
	return nil
}
