package step

import (
	"fmt"
	"slices"
	"strings"

	"vtrans/frontend"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// reference lowers a name with its indices and primes. A variable is not read yet.
func (l *lowering) reference(e *expr, s *scope) value {
	switch e.kind {
	case indexExpr:
		return l.indexed(l.reference(e.args[0], s), e.args[1], s)
	case primeExpr:
		return l.primed(l.reference(e.args[0], s), e, s)
	}
	r, ok := l.lookup(s, e.text, e.pos)
	switch {
	case !ok:
		return value{}
	case r.kind == macroEntity:
		return l.expand(r.entity, e, s)
	case e.kind == nameExpr && r.kind == valueEntity:
		return r.value
	case e.kind == nameExpr:
		return value{entity: r.entity, args: r.implicit}
	case r.kind == valueEntity && r.value.bad():
		return value{}
	case !r.function:
		l.errorf(e.pos, "%s is not a function or a macro; an index is written in square brackets", e.text)
		return value{}
	case len(e.args) != len(r.params):
		l.errorf(e.pos, "%s takes %s, not %d", e.text, arguments(len(r.params)), len(e.args))
		return value{}
	}
	v := value{entity: r.entity}
	for _, arg := range e.args {
		v = l.indexed(v, arg, s)
	}
	return v
}

func arguments(n int) string {
	if n == 1 {
		return "1 argument"
	}
	return fmt.Sprintf("%d arguments", n)
}

// indexSorts lists the indices that an entity can be read at: a queue has one more, for its places.
func (e *entity) indexSorts() []*ir.Sort {
	if e.symbol != nil {
		return e.symbol.Params
	}
	return e.params
}

func (l *lowering) indexed(v value, index *expr, s *scope) value {
	if v.bad() {
		return v
	}
	if v.entity == nil || len(v.args) == len(v.entity.indexSorts()) {
		what := "this"
		if v.entity != nil {
			what = v.entity.name.text
		}
		l.errorf(startOf(index), "%s takes no further index here", what)
		return value{}
	}
	sort := v.entity.indexSorts()[len(v.args)]
	t := l.term(index, s, sort)
	if t = l.timeless(t, index); t == nil {
		return value{}
	}
	v.args = append(slices.Clip(v.args), t)
	return v
}

func (l *lowering) primed(v value, e *expr, s *scope) value {
	name := root(e)
	if v.bad() {
		return v
	}
	switch r, _ := l.lookup(s, name.text, name.pos); {
	case r.kind == valueEntity && (v.term == nil || v.term.Has(ir.ReadsState)):
		l.errorf(e.pos, "a macro cannot prime its parameter %s; prime the argument", name.text)
	case v.primed || v.term != nil && v.term.Has(ir.ReadsNext):
		l.errorf(e.pos, "%s is primed twice", name.text)
	case v.entity != nil:
		v.primed = true
		return v
	case v.term == nil || v.term.Has(ir.Modal):
		l.errorf(e.pos, "only a value of one state can be primed")
	default:
		return value{term: l.Prime(v.term), enum: v.enum}
	}
	return value{}
}

// readOut turns a variable or label that has all its indices into a term.
func (l *lowering) readOut(v value) value {
	e := v.entity
	switch {
	case e == nil || len(v.args) < len(e.indexSorts()):
		return v
	case e.symbol == nil:
		return l.complete(v)
	case v.primed:
		return typed(l.Next(e.symbol, v.args...), e.element)
	}
	return typed(l.Read(e.symbol, v.args...), e.element)
}

func (l *lowering) defineMacro(m *macro, s *scope) {
	e := &entity{kind: macroEntity, name: m.name, macro: m, home: s}
	l.define(s, e, nil)
	l.macros = append(l.macros, e)
}

type expansionKey struct {
	macro *entity
	args  string
}

// expand lowers a call of a macro. Arguments are passed by value.
func (l *lowering) expand(m *entity, call *expr, s *scope) value {
	if len(call.args) != len(m.macro.params) {
		l.errorf(call.pos, "%s takes %s, not %d", call.text, arguments(len(m.macro.params)), len(call.args))
		return value{}
	}
	args := ir.Map(call.args, func(arg *expr) value { return l.expr(arg, s) })
	switch {
	case m.expanding:
		l.errorf(call.pos, "the macro %s refers to itself; macro recursion is not allowed", call.text)
		m.broken = true
	case l.macroDepth >= limits.MacroDepth:
		l.refuse(call.pos, "these macros use one another", "macro depth", limits.MacroDepth, "levels")
	}
	if m.broken || l.stopped {
		return value{}
	}
	var key strings.Builder
	inner := newScope(m.home)
	for i, param := range m.macro.params {
		arg := l.argument(args[i], call.args[i], param.typ, inner)
		if arg.bad() {
			return value{}
		}
		l.define(inner, &entity{name: param.name, value: arg}, nil)
		fmt.Fprintf(&key, "%p %p %v %d;", arg.term, arg.entity, arg.primed, ir.Map(arg.args, func(t *ir.Term) int32 { return t.ID }))
	}
	result, ok := l.expansions[expansionKey{m, key.String()}]
	if !ok {
		result = l.body(m, inner)
		l.expansions[expansionKey{m, key.String()}] = result
	}
	return result
}

func (l *lowering) body(m *entity, inner *scope) value {
	m.expanding, m.expanded = true, true
	l.macroDepth++
	result := l.expr(m.macro.body, inner)
	l.macroDepth--
	m.expanding, m.broken = false, result.bad()
	if result.term != nil && l.height(result.term) > frontend.Deepest {
		l.refuse(m.name.pos, "with its macros, this is nested", "nesting", limits.Nesting, "levels")
	}
	return result
}

func (l *lowering) height(t *ir.Term) int {
	h, ok := l.heights[t]
	if !ok {
		for _, arg := range t.Args {
			h = max(h, l.height(arg)+1)
		}
		l.heights[t] = h
	}
	return h
}

// parameterType resolves the type of a macro's parameter. Its bounds do not restrict the argument.
func (l *lowering) parameterType(t *typeExpr, s *scope) dataType {
	if t.kind == rangeType {
		l.bounds(t, s)
		return dataType{element: ir.Int}
	}
	return l.resolve(t, s)
}

func (l *lowering) argument(v value, e *expr, param *typeExpr, s *scope) value {
	switch t := l.parameterType(param, s); {
	case t.element == nil || v.bad():
	case t.indices == nil && !t.channel:
		if term := l.as(v, e, t.element); term != nil {
			return typed(term, t.element)
		}
	case !t.channel && isArray(v) && len(v.entity.params)-len(v.args) == len(t.indices) && fits(v.entity.element, t.element):
		return v
	default:
		l.errorf(startOf(e), "expected an array of the parameter's type, found %s", v.describe())
	}
	return value{}
}

// checkMacros finds the mistakes in macros that nothing uses.
func (l *lowering) checkMacros() {
	for _, m := range l.macros {
		if m.expanded {
			continue
		}
		inner := newScope(m.home)
		for _, param := range m.macro.params {
			e := &entity{name: param.name}
			if t := l.parameterType(param.typ, inner); t.element != nil {
				e.kind, e.params, e.element = variableEntity, t.indices, t.element
				e.symbol = &ir.Symbol{Name: param.name.text, Params: t.indices, Sort: t.element, Role: ir.Rigid}
			}
			l.define(inner, e, nil)
		}
		l.body(m, inner)
	}
}
