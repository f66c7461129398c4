package testmodel

import (
	"fmt"
	"slices"

	"vtrans/ir"
)

func (d *drawer) value(s *ir.Sort) int64 {
	v := s.Interval()
	return v.Lo + int64(d.below(int(v.Size())))
}

func (d *drawer) condition(depth int, actions bool) *ir.Term {
	if depth == 0 {
		s := pick(d, d.Symbols...)
		if actions && d.oneIn(2) {
			s = pick(d, d.Modules...).Action
		}
		test := d.Is(s, d.value(s.Sort))
		return pick(d, test, d.Not(test))
	}
	if d.oneIn(2) {
		return d.comparison(d.number(depth, actions), d.number(depth-1, actions))
	}
	return d.connective(func() *ir.Term { return d.condition(depth-1, actions) })
}

func (d *drawer) connective(operand func() *ir.Term) *ir.Term {
	op := pick(d, ir.OpAnd, ir.OpOr, ir.OpImplies, ir.OpNot, ir.OpAnd, ir.OpOr, ir.OpIff)
	if op == ir.OpNot {
		return d.Not(operand())
	}
	return d.Apply(op, operand(), operand())
}

func (d *drawer) comparison(x, y *ir.Term) *ir.Term {
	return pick(d, d.Eq(x, y), d.Ne(x, y), d.Lt(x, y), d.Le(x, y), d.Lt(y, x))
}

func (d *drawer) number(depth int, actions bool) *ir.Term {
	if depth == 0 {
		switch s := pick(d, d.Symbols...); {
		case d.oneIn(3):
			return d.Int(int64(d.below(5) - 1))
		case s.Sort.Kind == ir.BoolKind || actions && d.oneIn(3):
			return d.Count(d.condition(0, actions))
		default:
			return d.Read(s)
		}
	}
	x, y := d.number(depth-1, actions), d.number(d.below(depth), actions)
	switch op := pick(d, ir.OpAdd, ir.OpAdd, ir.OpNeg, ir.OpMul, ir.OpDiv, ir.OpMod, ir.OpMin, ir.OpMax, ir.OpIte); op {
	case ir.OpNeg:
		return d.Sub(x, y)
	case ir.OpIte:
		return d.Ite(d.condition(0, actions), x, y)
	case ir.OpDiv, ir.OpMod:
		if y.Op == ir.OpConst || !d.overflow || d.features&ModelErrors == 0 {
			y = pick(d, d.Int(2), d.Int(3), d.Int(-2), d.Ite(d.Eq(y, d.Int(0)), d.Int(2), y))
		}
		return d.Apply(op, x, y)
	default:
		return d.Apply(op, x, y)
	}
}

func (d *drawer) specify() {
	for _, a := range d.Agents {
		if d.may(Obligation, 2) {
			s := a.Observes[0]
			a.Red = d.Is(s, d.value(s.Sort))
		}
	}
	for len(d.Fair) < 2 && d.may(Fair, 3) {
		constraint := d.Or(d.condition(0, false), d.condition(d.below(2), false))
		if d.may(ModalFair, 4) {
			constraint = d.SomePath(pick(d, d.NextTime(constraint), d.Eventually(constraint)))
		}
		d.Fair = append(d.Fair, constraint)
	}
	for i := range 4 {
		f := d.state(1 + d.below(3))
		switch {
		case i == 0 || d.features&(CTL|LTL) == 0:
			f = d.AllPaths(d.Always(d.Or(d.atom(), d.atom())))
		case d.may(LTL, 3) || d.features&CTL == 0:
			f = d.AllPaths(d.path(1+d.below(3), false))
		case d.oneIn(3):
			f = d.AllPaths(d.Always(f))
		}
		d.Properties = append(d.Properties, &ir.Property{Name: fmt.Sprint("p", i), Formula: f})
	}
}

func (d *drawer) atom() *ir.Term {
	if d.oneIn(12) {
		return pick(d, d.Deadlock(), d.Not(d.Deadlock()))
	}
	return d.condition(d.below(2), false)
}

func (d *drawer) future(operand func() *ir.Term) *ir.Term {
	op := pick(d, ir.OpAlways, ir.OpEventually, ir.OpNextTime, ir.OpUntil)
	if op == ir.OpUntil {
		return d.Until(operand(), operand())
	}
	return d.Apply(op, operand())
}

func (d *drawer) state(depth int) *ir.Term {
	operand := func() *ir.Term { return d.state(d.below(depth)) }
	switch {
	case depth == 0:
		return d.atom()
	case d.may(Knowledge, 4):
		op := pick(d, ir.OpKnows, ir.OpKnows, ir.OpEveryoneKnows, ir.OpDistributedKnows, ir.OpCommonKnows)
		return d.Modal(op, d.group(op == ir.OpKnows), operand())
	case d.LockStep && d.may(Coalitions, 3):
		return d.Modal(ir.OpCan, d.group(false), d.future(operand))
	case d.may(Obligation, 16):
		return d.Modal(ir.OpObliged, d.group(true), operand())
	case d.may(CTLStar, 6):
		return d.Apply(pick(d, ir.OpAllPaths, ir.OpSomePath), d.path(min(depth, 2), true))
	case d.features&CTL == 0 || d.oneIn(4):
		return d.connective(operand)
	}
	return d.Apply(pick(d, ir.OpAllPaths, ir.OpSomePath), d.future(operand))
}

func (d *drawer) path(depth int, nested bool) *ir.Term {
	operand := func() *ir.Term { return d.path(max(depth-1-d.below(2), 0), nested) }
	switch {
	case depth == 0 && nested && d.oneIn(4):
		return d.state(1)
	case depth == 0:
		return d.atom()
	case !nested && d.may(Past, 4):
		if d.oneIn(4) {
			return d.Apply(ir.OpSince, operand(), operand())
		}
		return d.Apply(pick(d, ir.OpPrevious, ir.OpOnce, ir.OpSoFar), operand())
	case d.oneIn(3):
		return d.connective(operand)
	}
	return d.future(operand)
}

func (d *drawer) group(single bool) *ir.Group {
	agents := []string{pick(d, d.Agents...).Name}
	if single {
		return &ir.Group{Agents: agents}
	}
	agents = slices.Compact(append(agents, pick(d, d.Agents...).Name))
	g := &ir.Group{Name: fmt.Sprint("g", len(d.Groups)), Agents: agents}
	d.Groups = append(d.Groups, g)
	return g
}
