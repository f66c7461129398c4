package step

import (
	"slices"
	"strconv"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// declare handles the items of a system, a program or a block, in order, but for
// those that an earlier one needs.
func (l *lowering) declare(items []item, where *setting) {
	transitions, started := map[string]diag.Pos{}, map[item]bool{}
	handle := func(it item) {
		if started[it] {
			return
		}
		started[it] = true
		switch it := it.(type) {
		case *typeDefinition:
			l.defineType(it, where.scope)
		case *macro:
			l.defineMacro(it, where.scope)
		case *variables:
			l.variables(it, where)
		case *initially:
			l.later = append(l.later, func() { l.initially(it.condition, where) })
		case *transition:
			if first, ok := transitions[it.name.text]; ok {
				l.errorf(it.name.pos, "the transition %s is already declared%s", it.name.text, at(first))
			}
			transitions[it.name.text] = it.name.pos
			l.later = append(l.later, func() { l.transition(it) })
		}
	}
	where.scope.ahead = map[string][]func(){}
	for _, it := range items {
		for _, name := range namesIn(it) {
			where.scope.ahead[name.text] = append(where.scope.ahead[name.text], func() { handle(it) })
		}
	}
	for _, it := range items {
		handle(it)
	}
	where.scope.ahead = nil
}

// namesIn lists the types, macros and variables that an item declares.
func namesIn(it item) []ident {
	switch it := it.(type) {
	case *typeDefinition:
		return []ident{it.name}
	case *macro:
		return []ident{it.name}
	case *variables:
		return ir.Map(it.binders, func(b binder) ident { return b.name })
	}
	return nil
}

// declareEarly handles the items further on that declare a name, and reports whether there were any.
func (l *lowering) declareEarly(s *scope, name string, pos diag.Pos) bool {
	for s != nil && s.ahead[name] == nil {
		s = s.outer
	}
	if s == nil || !l.mayNest(pos) {
		return false
	}
	handlers := s.ahead[name]
	delete(s.ahead, name)
	l.depth++
	for _, handle := range handlers {
		handle()
	}
	l.depth--
	return true
}

func (l *lowering) variables(d *variables, where *setting) {
	t := l.resolve(d.binders[0].typ, where.scope)
	for _, b := range d.binders {
		e := &entity{name: b.name}
		if where.scope != l.global {
			e.name.text = l.publicName(b.name, where.process)
		}
		if t.element != nil {
			l.variable(e, t, d, b.name.text, where)
		}
		if l.define(l.global, e, nil); where.scope != l.global {
			local := *e
			local.name = b.name
			l.define(where.scope, &local, l.uses(where.indices))
		}
	}
	for _, condition := range d.conditions {
		l.later = append(l.later, func() { l.initially(condition, where) })
	}
}

func (l *lowering) uses(vars []*ir.Var) []*ir.Term { return ir.Map(vars, l.Var) }

func sortsOf(vars []*ir.Var) []*ir.Sort {
	return ir.Map(vars, func(v *ir.Var) *ir.Sort { return v.Sort })
}

// variable gives e the meaning of a variable, parameter or channel that was written as name.
func (l *lowering) variable(e *entity, t dataType, d *variables, name string, where *setting) {
	e.kind, e.element, e.readOnly = variableEntity, t.element, d.readOnly
	e.params = append(sortsOf(where.indices), t.indices...)
	l.spend(e.name.pos, len(e.params))
	l.requireValues(ident{e.name.pos, name}, t.element)
	switch {
	case t.channel:
		if e.kind = channelEntity; t.capacity != nil {
			l.queue(e, t.capacity)
		}
	case !d.readOnly && l.survey.written[name]:
		e.symbol = l.symbol(e.name, e.params, t.element, ir.Mutable)
	case e.params != nil || !l.settle(e, d.conditions, name):
		e.symbol = l.symbol(e.name, e.params, t.element, ir.Rigid)
	}
}

// requireValues refuses a variable or constant whose type leaves it no value.
func (l *lowering) requireValues(name ident, sort *ir.Sort) {
	if v := sort.Interval(); v.Lo > v.Hi {
		l.errorf(name.pos, "the range %d..%d of %s is empty", v.Lo, v.Hi, name.text)
	}
}

func (l *lowering) symbol(name ident, params []*ir.Sort, sort *ir.Sort, role ir.Role) *ir.Symbol {
	s := &ir.Symbol{Name: name.text, Params: params, Sort: sort, Role: role, Pos: name.pos}
	l.model.Symbols = append(l.model.Symbols, s)
	return s
}

// settle makes a constant of a parameter that -D sets, or whose own condition is `K = 3`.
func (l *lowering) settle(e *entity, conditions []*expr, name string) bool {
	text, set := l.input.Defines[e.name.text]
	for _, c := range conditions {
		if !set && e.element.Kind == ir.IntKind && e.element.Values == nil && c.kind == binaryExpr && c.text == "=" &&
			c.args[0].kind == nameExpr && c.args[0].text == name && c.args[1].kind == numberExpr {
			text = c.args[1].text
			_, set = e.element.Parse(text)
		}
	}
	if !set {
		return false
	}
	number, ok := e.element.Parse(text)
	if !ok {
		l.errorf(e.name.pos, "-D %s=%s: this is not a value of %[1]s's type", e.name.text, text)
	}
	constant := l.Const(e.element, number)
	e.kind, e.value = valueEntity, typed(constant, e.element)
	l.model.Constants = append(l.model.Constants, ir.Named{Name: e.name.text, Term: constant, Pos: e.name.pos})
	l.assume(l.InSort(constant, e.element), ident{pos: e.name.pos})
	return true
}

// queue makes the symbols of a buffered channel. Free places hold one fixed
// value, so that equal contents are equal states.
func (l *lowering) queue(e *entity, capacity *ir.Term) {
	e.symbol = l.symbol(e.name, append(slices.Clip(e.params), l.between(l.Int(1), capacity)), e.element, ir.Mutable)
	e.length = l.hidden(e.name.text+"_length", e.name.pos, e.params, l.between(l.Int(0), capacity))
	l.initialise(e.symbol)
}

// hidden makes a variable of the frontend's own, which specifications may read.
func (l *lowering) hidden(base string, pos diag.Pos, params []*ir.Sort, sort *ir.Sort) *ir.Symbol {
	name := ident{pos, l.fresh(base)}
	s := l.symbol(name, params, sort, ir.Mutable)
	l.define(l.global, &entity{kind: variableEntity, name: name, symbol: s, params: params, element: sort, readOnly: true}, nil)
	l.initialise(s)
	return s
}

// blank returns the least value of a sort in the instance, or nil where a later -int could cut it off.
func (l *lowering) blank(sort *ir.Sort) *ir.Term {
	switch {
	case sort.Kind == ir.BoolKind:
		return l.False
	case sort.Hi != nil:
		return sort.Lo
	case sort.Kind != ir.IntKind || l.input.Ints == nil:
		return nil
	case sort.Lo == nil:
		return l.Int(l.input.Ints.Lo)
	}
	return l.Max(sort.Lo, l.Int(l.input.Ints.Lo))
}

// initialise starts every cell of s with its blank value.
func (l *lowering) initialise(s *ir.Symbol) {
	if blank := l.blank(s.Sort); blank != nil {
		vars := indexVars(s.Params)
		l.model.Init = append(l.model.Init, l.Forall(vars, l.Eq(l.Read(s, l.uses(vars)...), blank)))
	}
}

// indexVars makes a variable of each sort.
func indexVars(sorts []*ir.Sort) []*ir.Var {
	vars := ir.Map(sorts, func(s *ir.Sort) *ir.Var { return &ir.Var{Name: "k", Sort: s} })
	for i := 1; i < len(vars); i++ {
		vars[i].Name += strconv.Itoa(i + 1)
	}
	return vars
}

func (l *lowering) initially(e *expr, where *setting) {
	condition := l.condition(e, where.scope)
	for _, c := range where.choices {
		condition = l.Forall(c.vars, condition)
	}
	l.assume(l.Forall(where.indices, condition), ident{pos: startOf(e)})
}

// assume adds a condition on the first state. What it says of parameters alone holds for ever.
func (l *lowering) assume(condition *ir.Term, name ident) {
	for _, part := range ir.Conjuncts(condition) {
		switch {
		case part.IsFalse() && !l.failed && len(l.input.Defines) > 0:
			l.errorf(name.pos, "this condition is false under the -D values, so there is no initial state")
		case part.IsFalse() && !l.failed:
			l.errorf(name.pos, "this condition is false, so there is no initial state")
		case part.Has(ir.ReadsState):
			l.model.Init = append(l.model.Init, part)
		default:
			l.model.Axioms = append(l.model.Axioms, ir.Named{Name: name.text, Term: part, Pos: name.pos})
		}
	}
}
