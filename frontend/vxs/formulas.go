package vxs

import "vtrans/ir"

// temporal lowers A(p), E(p), a path operator, or a quantifier joined to one.
func (l *lowerer) temporal(e *expr, in scope) *ir.Term {
	p := l.condition(e.args[0], in)
	if len(e.text) == 2 {
		// Under AG and AX both readings of a path operand mean the same.
		if p.Has(ir.Path) && e.text != "AG" && e.text != "AX" {
			l.log.Warnf(e.args[0].pos, "this speaks of all paths, not of the path that %s follows; for that, write %c(%c ...)",
				e.text, e.text[0], e.text[1])
		}
		p = l.AllPaths(p)
	}
	p = l.pathOperator(e.text[len(e.text)-1:], p)
	switch e.text[0] {
	case 'A':
		return l.AllPaths(p)
	case 'E':
		return l.SomePath(p)
	}
	return p
}

// pathOperator applies G, F or X. Any other name leaves p as it is.
func (l *lowerer) pathOperator(name string, p *ir.Term) *ir.Term {
	switch name {
	case "G":
		return l.Always(p)
	case "F":
		return l.Eventually(p)
	case "X":
		return l.NextTime(p)
	}
	return p
}

func (l *lowerer) knowledge(e *expr, in scope) *ir.Term {
	op := ir.OpKnows
	switch e.text {
	case "GK":
		op = ir.OpEveryoneKnows
	case "DK":
		op = ir.OpDistributedKnows
	case "GCK":
		op = ir.OpCommonKnows
	}
	p := l.condition(e.args[0], in)
	switch {
	case op != ir.OpKnows:
		return l.Modal(op, l.group(e), p)
	case l.modules[e.qualifier] != nil:
	case l.groups[e.qualifier] != nil:
		l.errorf(e.pos, "K takes an agent, and %s is a group; use GK, DK or GCK", e.qualifier)
	default:
		unknown(l, ident{e.qualifier, e.pos}, "unknown agent", l.modules)
	}
	return l.Modal(op, &ir.Group{Agents: []string{e.qualifier}}, p)
}

// group resolves a formula's group. An agent stands for the group of itself.
func (l *lowerer) group(e *expr) *ir.Group {
	if g := l.groups[e.qualifier]; g != nil {
		return g
	}
	if l.modules[e.qualifier] == nil {
		unknown(l, ident{e.qualifier, e.pos}, "unknown group", l.groups)
	}
	return &ir.Group{Agents: []string{e.qualifier}}
}

func (l *lowerer) coalition(e *expr, in scope) *ir.Term {
	if !l.LockStep {
		l.errorf(e.pos, `a coalition needs "class pomdp sync;"`)
	}
	group, goal := l.group(e), e.args[0]
	isUntil := goal.kind == chainExpr && goal.links[len(goal.links)-1].operator == "U"
	if !isUntil && (goal.kind != temporalExpr || goal.text != "X" && goal.text != "F" && goal.text != "G") {
		l.errorf(goal.pos, "a coalition is followed by X p, F p, G p or (p U q)")
		return nil
	}
	path := l.condition(goal, in)
	return l.Modal(ir.OpCan, group, l.Rebuild(path, ir.Map(path.Args, l.AllPaths)))
}
