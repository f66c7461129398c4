package prism

import (
	"math"

	"vtrans/frontend"
	"vtrans/frontend/internal/rational"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// value is a typed expression, or the reason that there is none. The zero value
// stands for an expression whose error has been reported.
type value struct {
	kind   kind
	truth  *ir.Term
	number *rational.Number

	// Neither is an error until the value is needed: a constant may serve only
	// rewards or queries.
	missing     *entity // a constant without a value
	undecidable string
}

func (v value) isKnown() bool { return v.kind != "" }

func truth(t *ir.Term) value { return value{kind: boolKind, truth: t} }

// firstUnknown finds the reason, if any, that an operator over args has no value.
func firstUnknown(args []value) (reason value, found bool) {
	for _, v := range args {
		if !v.isKnown() && (!found || v.undecidable != "" && reason.undecidable == "") {
			reason, found = v, true
		}
	}
	return reason, found
}

// accepts reports whether v may stand where a k is needed, and says why not.
func (l *lowerer) accepts(k kind, v value, e *node) bool {
	switch {
	case v.kind == k || k == doubleKind && v.kind == intKind:
		return true
	case k == intKind && v.kind == doubleKind:
		l.log.Errorf(e.Start(), "expected an int, but this is a double; floor(...), ceil(...) or round(...) gives an int")
	case v.kind == boolKind:
		l.log.Errorf(e.Start(), "expected a number, but this is a bool")
	case v.isKnown():
		l.log.Errorf(e.Start(), "expected a bool, but this is a number")
	}
	return false
}

// required evaluates an expression that the model cannot do without.
func (l *lowerer) required(e *node, k kind, s *scope) value {
	v := l.value(e, s)
	l.reportMissing(v)
	if !l.accepts(k, v, e) {
		return value{}
	}
	return v
}

func (l *lowerer) condition(e *node, s *scope) *ir.Term {
	if v := l.required(e, boolKind, s); v.isKnown() {
		return v.truth
	}
	return l.False
}

func (l *lowerer) reportMissing(v value) {
	if c := v.missing; c != nil {
		l.log.Errorf(c.name.pos, "the constant %s has no value; set it with -D %[1]s=VALUE", c.name.text)
	}
}

// term lowers a known bool or int.
func (l *lowerer) term(v value, e *node) *ir.Term {
	if v.kind == boolKind {
		return v.truth
	}
	t, err := l.numbers.Integer(v.number)
	if err != nil {
		l.log.Errorf(e.Start(), "%v", err)
		return l.Int(0)
	}
	return t
}

func (l *lowerer) checkConstant(v value, e *node) bool {
	switch {
	case v.kind == boolKind && v.truth.Op != ir.OpConst, v.kind != boolKind && !v.number.IsConstant():
		l.log.Errorf(e.Start(), "this must be a constant, but it depends on a variable")
	case v.kind == intKind && (math.IsNaN(v.number.Float()) || math.IsInf(v.number.Float(), 0)):
		l.log.Errorf(e.Start(), "this int has no value: it divides by zero, has a negative exponent or is too large")
	default:
		return true
	}
	return false
}

func (l *lowerer) named(e *node, s *scope) value {
	if formula := l.names[e.Text]; formula != nil && formula.role == formulaRole {
		return l.defined(formula, e.Pos, s)
	}
	text := s.rename(e.Text)
	switch found := l.names[text]; {
	case found == nil:
		hint := frontend.Nearest(l.log, text, l.names)
		if l.labels[text] != nil {
			hint = `; a label is written in quotes, as "` + text + `"`
		} else if text != e.Text {
			hint = ", which a copy of this module has in place of " + e.Text + hint
		}
		l.log.Errorf(e.Pos, "unknown name %s%s", text, hint)
		return value{}
	case found.role != variableRole: // a renaming does not reach into a constant
		return l.defined(found, e.Pos, l.top)
	case found.kind == boolKind:
		return truth(l.Read(found.symbol))
	default:
		return value{kind: intKind, number: l.numbers.Term(l.Read(found.symbol))}
	}
}

// defined gives the value of a constant, formula or label, which is worked out once for each scope.
func (l *lowerer) defined(d *entity, use diag.Pos, s *scope) value {
	known, seen := s.values[d]
	switch {
	case known != nil:
		return *known
	case seen:
		l.log.Errorf(use, "the %s %s is defined in terms of itself", d.role, d.name.text)
		return value{}
	case d.body == nil:
		return value{missing: d}
	case l.chain == limits.MacroDepth:
		l.stop(use, "%s", frontend.TooLongChain())
		return value{}
	}
	s.values[d] = nil
	l.chain++
	v := l.value(d.body, s)
	l.chain--
	switch {
	case !v.isKnown() || d.kind == "":
	case !l.accepts(d.kind, v, d.body), d.role == constantRole && !l.checkConstant(v, d.body):
		v = value{}
	default:
		v.kind = d.kind
	}
	s.values[d] = &v
	return v
}

// parseDefine reads the text of a -D flag as the body of a constant.
func (l *lowerer) parseDefine(d definition, text string) *node {
	src := &diag.Source{Name: "-D " + d.name.text, Text: text}
	if body := parseExpression(src, l.log); body != nil {
		return body
	}
	l.stopped = true
	return nil
}

// definitions checks those that nothing used, and lists them in the model.
func (l *lowerer) definitions() {
	for _, d := range l.file.constants {
		listed := ir.Named{Name: d.name.text, Pos: d.name.pos}
		if v := l.defined(l.names[d.name.text], d.name.pos, l.top); v.kind == boolKind || v.kind == intKind {
			listed.Term = l.term(v, l.names[d.name.text].body)
		}
		l.model.Constants = append(l.model.Constants, listed)
	}
	for _, d := range l.file.formulas {
		s := l.top
		if d.name.pos.Source != l.in.Model {
			s = l.specScope
		}
		if v := l.defined(l.names[d.name.text], d.name.pos, s); v.kind == boolKind {
			l.define(d.name, v.truth)
		}
	}
	for _, d := range l.file.labels {
		if v := l.defined(l.labels[d.name.text], d.name.pos, l.specScope); v.kind == boolKind && l.names[d.name.text] == nil {
			l.define(d.name, v.truth)
		}
	}
}

func (l *lowerer) define(n name, t *ir.Term) {
	if !t.Has(ir.Modal) && n.text != "" {
		l.model.Defines = append(l.model.Defines, ir.Named{Name: n.text, Term: t, Pos: n.pos})
	}
}
