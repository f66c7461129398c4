package step

import (
	"slices"

	"vtrans/frontend"
	"vtrans/ir"
)

// dataType is a scalar or a channel, or an array of one of them.
type dataType struct {
	indices  []*ir.Sort
	element  *ir.Sort // nil after an error
	channel  bool
	capacity *ir.Term // of a queue; nil for a rendezvous
}

// resolve returns a declared type, whose bounds must never change.
func (l *lowering) resolve(t *typeExpr, s *scope) dataType {
	switch t.kind {
	case namedType:
		return l.named(t, s)
	case enumType:
		return dataType{element: l.enum(t)}
	case rangeType:
		lo, hi := l.bounds(t, s)
		if lo != nil && (changes(lo) || changes(hi)) {
			l.errorf(t.pos, "the bounds of this range may mention only constants and parameters")
			lo = nil
		}
		if lo == nil {
			return dataType{}
		}
		return dataType{element: l.between(lo, hi)}
	}
	result := l.resolve(t.element, s)
	var index *ir.Sort
	if t.index != nil {
		if index = l.scalar(t.index, s); index == nil {
			return dataType{}
		}
	}
	switch {
	case t.kind == arrayType && index.Kind == ir.RatKind:
		l.errorf(t.index.pos, "an index cannot be a rational number")
	case t.kind == arrayType:
		l.spend(t.pos, len(result.indices))
		result.indices = append([]*ir.Sort{index}, result.indices...)
		return result
	case result.channel || result.indices != nil:
		l.errorf(t.element.pos, "a channel carries single values, not arrays or channels")
	case index == nil:
		result.channel = true
		return result
	case index.Lo != l.Int(1) || index.Hi == nil || index.Interval().Size() == 0:
		l.errorf(t.index.pos, "a queue of k places, at least one, is written channel [1..k] of T")
	default:
		result.channel, result.capacity = true, index.Hi
		return result
	}
	return dataType{}
}

func changes(bound *ir.Term) bool { return bound != nil && bound.Has(ir.ReadsState|ir.ReadsVar) }

// bounds lowers the ends of a range. After an error lo is nil.
func (l *lowering) bounds(t *typeExpr, s *scope) (lo, hi *ir.Term) {
	if lo = l.stored(t.low, s, ir.Int); t.high == nil {
		return lo, nil
	}
	if hi = l.stored(t.high, s, ir.Int); hi == nil {
		return nil, nil
	}
	return lo, hi
}

// between returns one sort for all equal ranges: an index of the array's own sort needs no check.
func (l *lowering) between(lo, hi *ir.Term) *ir.Sort {
	key := [2]*ir.Term{lo, hi}
	if l.ranges[key] == nil {
		l.ranges[key] = &ir.Sort{Kind: ir.IntKind, Lo: lo, Hi: hi}
	}
	return l.ranges[key]
}

// neverEmpty widens a range that is or may be empty by its lower bound. A hidden variable
// needs this: having no value, it would rule out the parameters that make the range empty.
func (l *lowering) neverEmpty(s *ir.Sort) *ir.Sort {
	if l.Inhabited(s) {
		return s
	}
	return l.between(s.Lo, l.Max(s.Lo, s.Hi))
}

func (l *lowering) named(t *typeExpr, s *scope) dataType {
	tables := []map[string]*dataType{{"bool": {element: ir.Bool}, "int": {element: ir.Int}, "rat": {element: ir.Rat}}}
	if builtin := tables[0][t.name]; builtin != nil {
		return *builtin
	}
	for within := s; within != nil; within = within.outer {
		if found := within.types[t.name]; found != nil {
			return *found
		}
		tables = append(tables, within.types)
	}
	if l.declareEarly(s, t.name, t.pos) {
		return l.named(t, s)
	}
	l.errorf(t.pos, "there is no type %s%s", t.name, frontend.Nearest(l.input.Log, t.name, tables...))
	return dataType{}
}

// enum declares the values of an enumeration, which are known everywhere.
func (l *lowering) enum(t *typeExpr) *ir.Sort {
	if l.enums[t] == nil {
		sort := l.Enum(t.name, ir.Map(t.values, func(v ident) string { return v.text })...)
		l.enums[t] = sort
		for i, name := range t.values {
			v, first := value{term: l.Int(int64(i)), enum: sort}, l.global.names[name.text].entity
			if first != nil && first.enumerated && l.spend(name.pos, len(first.value.namesakes)/16) && first.value.in(sort).enum != sort {
				first.value.namesakes = append(first.value.namesakes, v)
			} else {
				l.define(l.global, &entity{name: name, value: v, enumerated: true}, nil)
			}
		}
	}
	return l.enums[t]
}

func (l *lowering) defineType(d *typeDefinition, s *scope) {
	name := d.name.text
	if s.types[name] != nil || slices.Contains([]string{"bool", "int", "rat"}, name) {
		l.errorf(d.name.pos, "the type %s is already declared", name)
		return
	}
	if d.typ.kind == enumType {
		d.typ.name = name
	}
	t := l.resolve(d.typ, s)
	if d.typ.kind == enumType {
		l.model.Sorts = append(l.model.Sorts, t.element)
	}
	if s.types == nil {
		s.types = map[string]*dataType{}
	}
	s.types[name] = &t
}

// scalar resolves a type that may not be an array or a channel. It is nil after an error.
func (l *lowering) scalar(t *typeExpr, s *scope) *ir.Sort {
	resolved := l.resolve(t, s)
	if resolved.channel || resolved.indices != nil {
		l.errorf(t.pos, "an array or channel type is not allowed here")
		return nil
	}
	return resolved.element
}

// bind declares variables in a new scope. A sort cannot depend on the state or on
// another variable, so such a range is widened, and within says what it really is.
func (l *lowering) bind(binders []binder, outer *scope) (inner *scope, vars []*ir.Var, within *ir.Term) {
	inner = newScope(outer)
	var conditions []*ir.Term
	var sort, exact *ir.Sort
	for i, b := range binders {
		if i == 0 || b.typ != binders[i-1].typ {
			sort, exact = l.binderSort(b.typ, inner)
		}
		v := &ir.Var{Name: b.name.text, Sort: sort}
		e := &entity{name: b.name}
		if sort == nil {
			v.Sort = ir.Int
		} else {
			e.value = typed(l.Var(v), sort)
		}
		if exact != nil {
			conditions = append(conditions, l.InSort(l.Var(v), exact))
		}
		vars = append(vars, v)
		l.define(inner, e, nil)
	}
	return inner, vars, l.And(conditions...)
}

func (l *lowering) binderSort(t *typeExpr, s *scope) (sort, exact *ir.Sort) {
	if t.kind != rangeType {
		return l.scalar(t, s), nil
	}
	lo, hi := l.bounds(t, s)
	switch {
	case lo == nil:
		return nil, nil
	case !changes(lo) && !changes(hi):
		return l.between(lo, hi), nil
	}
	return l.between(l.extreme(lo, false), l.extreme(hi, true)), &ir.Sort{Kind: ir.IntKind, Lo: lo, Hi: hi}
}

// extreme returns a bound on t that never changes, or nil.
func (l *lowering) extreme(t *ir.Term, upper bool) *ir.Term {
	if !changes(t) {
		return t
	}
	if !l.spend(l.module.Pos, 1) {
		return nil
	}
	switch t.Op {
	case ir.OpVar, ir.OpSymbol:
		if upper {
			return t.Sort.Hi
		}
		return t.Sort.Lo
	case ir.OpNeg, ir.OpAdd:
		parts := ir.Map(t.Args, func(arg *ir.Term) *ir.Term { return l.extreme(arg, upper == (t.Op == ir.OpAdd)) })
		if !slices.Contains(parts, nil) {
			return l.Rebuild(t, parts)
		}
	}
	bounds := ir.NewRanges().Of(t)
	switch {
	case !bounds.Bounded():
		return nil
	case upper:
		return l.Int(bounds.Hi)
	}
	return l.Int(bounds.Lo)
}
