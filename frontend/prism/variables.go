package prism

import "vtrans/ir"

// sizeVariables gives each variable its sort, and the model its initial states.
func (l *lowerer) sizeVariables() {
	for _, v := range l.variables {
		if decl := v.variable; decl.low != nil {
			low, high := l.fixed(decl.low, intKind, v), l.fixed(decl.high, intKind, v)
			if low == nil || high == nil {
				continue
			}
			if low.Value > high.Value {
				l.log.Errorf(decl.low.Start(), "the range %d..%d of %s is empty", low.Value, high.Value, v.name.text)
				continue
			}
			v.symbol.Sort = l.Range(low.Value, high.Value)
		}
	}
	// Formulas in the bounds may have read variables that had no sort yet.
	clear(l.top.values)
	for _, m := range l.instances {
		clear(m.scope.values)
	}
	for _, v := range l.variables {
		l.initialise(v)
	}
	if l.file.initial != nil {
		l.model.Init = ir.Conjuncts(l.condition(l.file.initial, l.top))
	}
}

func (l *lowerer) initialise(v *entity) {
	start, sort := v.variable.start, v.symbol.Sort
	if l.file.initial != nil {
		if start != nil {
			l.log.Errorf(start.Start(), "%s cannot have an initial value, since the model has an init block", v.name.text)
		}
		return
	}
	var initial int64
	if sort.Lo != nil {
		initial = sort.Lo.Value
	}
	if start != nil {
		given := l.fixed(start, v.kind, v)
		if given == nil {
			return
		}
		if bounds := sort.Interval(); !bounds.Contains(given.Value) {
			l.log.Errorf(start.Start(), "%s starts at %d, outside its range %d..%d", v.name.text, given.Value, bounds.Lo, bounds.Hi)
		}
		initial = given.Value
	}
	l.model.Init = append(l.model.Init, l.Is(v.symbol, initial))
}

// fixed evaluates a bound or the initial value of v. It is nil after an error.
func (l *lowerer) fixed(e *node, k kind, v *entity) *ir.Term {
	s := l.top
	if v.owner != nil {
		s = v.owner.scope
	}
	result := l.required(e, k, s)
	if !result.isKnown() || !l.checkConstant(result, e) {
		return nil
	}
	t := l.term(result, e)
	if t.Op != ir.OpConst || max(t.Value, -t.Value) >= ir.Unbounded-1 {
		l.log.Errorf(e.Start(), "this is past the integer limit of 2^62")
		return nil
	}
	return t
}
