package vxs

import (
	"slices"
	"strconv"

	"vtrans/frontend"
	"vtrans/ir"
)

// none is the action of a module that has nothing else to pick.
const none = "none"

// declareActions decides how a module picks its action, and names the actions.
func (l *lowerer) declareActions(m *moduleScope) {
	if len(m.protocols) > 1 {
		l.errorf(m.protocols[1], "%s already has a protocol", m.name)
	}
	if !l.LockStep && m.protocols != nil {
		l.errorf(m.protocols[0], `a protocol needs "class pomdp sync;"`)
	} else if !l.LockStep {
		return
	}
	m.actions = map[string]int64{}
	var names []string
	number := func(name string) int64 {
		if _, ok := m.actions[name]; !ok {
			m.actions[name] = int64(len(names))
			names = append(names, name)
		}
		return m.actions[name]
	}
	switch {
	case m.protocols != nil:
		for _, r := range m.rules {
			for _, action := range r.actions {
				if s := m.symbols[action.name]; s != nil {
					l.redeclared(action, s.Pos)
				}
				number(action.name)
			}
		}
		if names == nil {
			number(none)
		}
	case m.statements == nil || slices.ContainsFunc(m.statements, func(s statement) bool { return l.readsAction(s.guard, m, 0) }):
		m.lowered.Protocol = []ir.Rule{{Actions: []int64{number(none)}, When: l.True, Pos: m.pos}}
	default:
		m.lowered.ByLabels = true
		m.picks = ir.Map(pickNames(m), number)
	}
	m.lowered.Action = &ir.Symbol{Scope: m.name, Name: "action", Sort: l.Enum("", names...), Role: ir.Action, Pos: m.pos}
}

// pickNames names the action that picks each statement of a module without a protocol.
func pickNames(m *moduleScope) []string {
	labels := map[string]bool{}
	for _, s := range m.statements {
		labels[s.label.name] = true
	}
	taken := func(name string) bool { return labels[name] || m.symbols[name] != nil }
	steps := 0
	return ir.Map(m.statements, func(s statement) string {
		switch {
		case s.label.name != "":
			return s.label.name
		case s.assignments == nil && (s.guard == nil || s.guard.kind == literalExpr && s.guard.text == "true"):
			return frontend.Unused(none, taken)
		}
		steps++
		return frontend.Unused("step"+strconv.Itoa(steps), taken)
	})
}

// readsAction looks at the text, since what the actions are depends on the
// answer. Outside modules m is nil.
func (l *lowerer) readsAction(e *expr, m *moduleScope, depth int) bool {
	if e == nil || depth > frontend.Deepest {
		return false
	}
	if e.kind != nameExpr {
		below := func(e *expr) bool { return l.readsAction(e, m, depth+1) }
		return slices.ContainsFunc(e.args, below) || slices.ContainsFunc(e.links, func(k link) bool { return below(k.operand) })
	}
	if e.qualifier != "" {
		other := l.modules[e.qualifier]
		return other != nil && other.symbols[e.text] == nil
	}
	d := l.defines[e.text]
	if _, isValue := l.numbers[e.text]; d == nil || isValue || m != nil && m.symbols[e.text] != nil {
		return false
	}
	if !d.searched {
		d.searched = true
		d.readsAction = l.readsAction(d.value, nil, depth+1)
	}
	return d.readsAction
}

// behaviour lowers a module's initial values, protocol and statements.
func (l *lowerer) behaviour(m *moduleScope) {
	for _, v := range m.variables {
		if s := m.symbols[v.name]; v.initial != nil && s.Pos == v.pos {
			l.initialValue(m, s, v.initial)
		}
	}
	for _, r := range m.rules {
		lowered := ir.Rule{Actions: ir.Map(r.actions, func(a ident) int64 { return m.actions[a.name] }), Pos: r.actions[0].pos}
		if r.condition != nil {
			lowered.When = l.condition(r.condition, scope{module: m, place: "a protocol"})
		}
		m.lowered.Protocol = append(m.lowered.Protocol, lowered)
	}
	errors := l.errors
	var guards []*ir.Term
	for i, s := range m.statements {
		c := l.command(m, s)
		if m.picks != nil {
			c.Pick = m.picks[i]
		}
		if c.Guard != nil {
			guards = append(guards, c.Guard)
		}
		m.lowered.Commands = append(m.lowered.Commands, c)
	}
	var other *ir.Term
	for _, c := range m.lowered.Commands {
		if c.Guard == nil {
			if other == nil {
				other = l.Not(l.Or(guards...))
			}
			c.Guard = other
		}
	}
	i := slices.IndexFunc(m.statements, func(s statement) bool { return s.label.name != "" })
	switch {
	case i < 0 || !l.LockStep || m.lowered.ByLabels:
	case m.protocols != nil:
		l.errorf(m.statements[i].label.pos, "%s has a protocol, so its statements take no labels; test the action in the guard", m.name)
	case l.errors == errors: // otherwise a misspelt variable may have passed for an action
		l.errorf(m.statements[i].label.pos, "a guard of %s reads an action, so its statements take no labels; give it a protocol", m.name)
	}
}

func (l *lowerer) initialValue(m *moduleScope, s *ir.Symbol, e *expr) {
	errors := l.errors
	t := l.valueFor(s, e, scope{module: m, place: "an initial value"})
	if bounds := s.Sort.Interval(); t.Op == ir.OpConst && !bounds.Contains(t.Value) && l.errors == errors {
		l.errorf(e.pos, "the initial value %d is outside the range %d..%d of %s", t.Value, bounds.Lo, bounds.Hi, s.Name)
	}
	l.Init = append(l.Init, l.defined(l.Eq(l.Read(s), t), e.pos))
}

// command lowers a statement, but leaves the guard `other` nil.
func (l *lowerer) command(m *moduleScope, s statement) *ir.Command {
	c := &ir.Command{Label: s.label.name, Pos: s.pos}
	if s.guard != nil {
		in := scope{module: m, place: "a guard", allows: ir.ReadsAction}
		if m.lowered.ByLabels {
			in = scope{module: m, place: "a guard of a module without a protocol"}
		}
		c.Guard = l.condition(s.guard, in)
	}
	assigned := map[*ir.Symbol]bool{}
	for _, a := range s.assignments {
		target := m.symbols[a.name]
		if target == nil {
			unknown(l, a.ident, "a module writes only its own variables, and "+m.name+" has no variable", m.symbols)
			continue
		}
		if assigned[target] {
			l.errorf(a.pos, "%s is assigned twice in this statement", a.name)
		}
		assigned[target] = true
		value := l.valueFor(target, a.value, scope{module: m, place: "an update", allows: ir.ReadsAction})
		c.Assigns = append(c.Assigns, ir.Assign{Target: target, Value: value, Pos: a.pos})
	}
	return c
}

// valueFor lowers what is stored in a variable.
func (l *lowerer) valueFor(target *ir.Symbol, e *expr, in scope) *ir.Term {
	t := l.term(e, in, target.Sort)
	if target.Sort != ir.Bool {
		return l.asNumber(t, e.pos)
	}
	if t != nil && !t.IsBool() {
		l.errorf(e.pos, "%s is a bool, and cannot take an integer", target.Name)
		t = nil
	}
	return l.asCondition(t, e.pos)
}
