package vxs

import (
	"maps"
	"slices"
	"strings"

	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

const deadlock = "deadlock"

// scope is where an expression stands.
type scope struct {
	module *moduleScope // nil outside modules
	place  string       // for messages, such as "a guard"
	allows ir.Trait     // ReadsAction and ReadsDeadlock, where they make sense
}

// define is lowered on first use.
type define struct {
	definition
	term           *ir.Term // nil after an error
	started, ended bool
	chain          int // the longest chain of defines that ends in this one

	searched, readsAction bool
}

func (l *lowerer) define(d *define, use diag.Pos) *ir.Term {
	if d.started && !d.ended {
		l.errorf(use, "%s is defined in terms of itself", d.name)
		return nil
	}
	if !d.started {
		outer := l.chain
		d.started, l.chain = true, 0
		d.term = l.term(d.value, scope{place: "a define", allows: ir.ReadsAction | ir.ReadsDeadlock}, nil)
		d.ended, d.chain, l.chain = true, l.chain+1, outer
		if d.chain == limits.MacroDepth+1 {
			d.term = l.fail(tooDeep(d.pos))
		}
	}
	l.chain = max(l.chain, d.chain)
	return d.term
}

// fail logs an error from the constant evaluator, and returns no term.
func (l *lowerer) fail(err error) *ir.Term {
	l.errors++
	l.constants.report(err)
	return nil
}

// name resolves a name. beside is the sort of the variable that it is compared
// with or assigned to, or nil.
func (l *lowerer) name(e *expr, in scope, beside *ir.Sort) *ir.Term {
	var t *ir.Term
	if e.qualifier != "" {
		t = l.qualifiedName(e)
	} else {
		t = l.bareName(e, in, beside)
	}
	switch {
	case t == nil:
	case t.Has(ir.ReadsAction &^ in.allows):
		l.errorf(e.pos, "%s reads an action, which %s cannot do", e.text, in.place)
		return nil
	case t.Has(ir.ReadsDeadlock &^ in.allows):
		l.errorf(e.pos, "%s cannot test for deadlock; only properties and fairness conditions can", in.place)
		return nil
	}
	return t
}

func (l *lowerer) qualifiedName(e *expr) *ir.Term {
	m := l.modules[e.qualifier]
	if m == nil {
		unknown(l, ident{e.qualifier, e.pos}, "unknown module", l.modules)
		return nil
	}
	if s := m.symbols[e.text]; s != nil {
		return l.Read(s)
	}
	if action, ok := m.actions[e.text]; ok {
		return l.Is(m.lowered.Action, action)
	}
	if !l.isNews(e.pos) {
		return nil
	}
	if !l.LockStep && slices.ContainsFunc(m.statements, func(s statement) bool { return s.label.name == e.text }) {
		l.errorf(e.pos, `testing the label %s as an action needs "class pomdp sync;"`, e.text)
	} else {
		l.errorf(e.pos, "%s has no variable or action %s%s", m.name, e.text, diag.Suggest(e.text, m.names()))
	}
	return nil
}

func (m *moduleScope) names() []string {
	return slices.AppendSeq(slices.Collect(maps.Keys(m.symbols)), maps.Keys(m.actions))
}

func (l *lowerer) bareName(e *expr, in scope, beside *ir.Sort) *ir.Term {
	var variable *ir.Symbol
	var action int64
	var isAction bool
	if m := in.module; m != nil {
		variable = m.symbols[e.text]
		action, isAction = m.actions[e.text]
	}
	isConstant := l.constants.declared[e.text] != nil
	if number, ok := l.values[beside][e.text]; ok {
		if variable != nil && variable.Sort != ir.Bool {
			l.errorf(e.pos, "%s is both a variable and a named value here; write %s for the variable, or rename one", e.text, variable)
		} else if isConstant && l.constant(e) != l.Int(number) {
			l.errorf(e.pos, "%s is both a constant and a named value here; write .%s for the constant, or rename one", e.text, e.text)
		}
		return l.Int(number)
	}
	number, isValue := l.numbers[e.text]
	switch {
	case variable != nil:
		return l.Read(variable)
	case isAction && in.allows&ir.ReadsAction != 0 && in.module.protocols != nil:
		return l.Is(in.module.lowered.Action, action)
	case isConstant:
		return l.constant(e)
	case l.defines[e.text] != nil:
		return l.define(l.defines[e.text], e.pos)
	case e.text == deadlock:
		return l.Deadlock()
	case isValue && l.values[beside] != nil:
		l.errorf(e.pos, "%s is not a value of the type %s", e.text, describeValues(beside))
	case isValue && number == ambiguous:
		l.errorf(e.pos, "%s has different numbers in different types; compare it with a variable, or assign it to one", e.text)
	case isValue:
		return l.Int(number)
	case isAction:
		return l.Is(in.module.lowered.Action, action)
	case l.isNews(e.pos):
		l.errorf(e.pos, "unknown name %s%s", e.text, l.nearestName(e.text, in, beside))
	}
	return nil
}

func describeValues(sort *ir.Sort) string {
	const shown = 8
	if len(sort.Values) > shown {
		return "Z{" + strings.Join(sort.Values[:shown], ", ") + ", ...}"
	}
	return "Z{" + strings.Join(sort.Values, ", ") + "}"
}

func (l *lowerer) constant(e *expr) *ir.Term {
	v, err := l.constants.lookUp(e.text, e.pos, nil)
	if err != nil {
		return l.fail(err)
	}
	return l.Int(v.number)
}

// nearestName suggests what an unknown bare name may have been meant for.
func (l *lowerer) nearestName(name string, in scope, beside *ir.Sort) string {
	if l.values[beside] != nil {
		if hint := diag.Suggest(name, beside.Values); hint != "" {
			return hint
		}
	}
	for _, m := range l.ordered {
		if _, isAction := m.actions[name]; isAction || m.symbols[name] != nil {
			return `; did you mean "` + m.name + "." + name + `"?`
		}
	}
	known := []string{deadlock, "true", "false"}
	if in.module != nil {
		known = append(known, in.module.names()...)
	}
	known = slices.AppendSeq(known, maps.Keys(l.constants.declared))
	known = slices.AppendSeq(known, maps.Keys(l.defines))
	return diag.Suggest(name, slices.AppendSeq(known, maps.Keys(l.numbers)))
}
