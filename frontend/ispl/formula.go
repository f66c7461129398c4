package ispl

import (
	"vtrans/frontend"
	"vtrans/ir"
)

// reading is the setting in which a formula is lowered.
type reading struct {
	logic    logic
	ends     deadEnds // those that the formula itself must allow for
	onPath   bool     // path operators are allowed here
	fairness bool     // in the Fairness section
}

func (l *lowerer) formulas(f *file) {
	ends := l.ends
	for _, constraint := range f.fairness {
		l.model.Fair = append(l.model.Fair, l.formula(constraint, reading{ends: ends, fairness: true}))
	}
	// A dead end starts no fair path, which takes it out of every formula.
	if len(f.fairness) > 0 {
		if ends.possible() {
			l.model.Fair = append(l.model.Fair, l.Not(ends.dead))
		}
		ends = noDeadEnds(l.Builder)
	}
	for _, p := range f.properties {
		r := reading{logic: p.logic, ends: ends}
		formula := l.formula(p.formula, r)
		l.model.Properties = append(l.model.Properties, &ir.Property{Name: p.name, Formula: formula, Pos: p.pos})
	}
}

// formula lowers a state formula. In LTL that is a path formula, for all paths.
func (l *lowerer) formula(e *node, r reading) *ir.Term {
	if r.onPath = false; r.logic == ltl {
		return l.quantify("A", e, r)
	}
	return l.subformula(e, r)
}

// quantify applies A or E. Only infinite paths count, but MCMAS does not look
// for one if the operand speaks of the present state alone.
func (l *lowerer) quantify(quantifier string, e *node, r reading) *ir.Term {
	r.onPath = true
	path := l.subformula(e, r)
	switch {
	case !isTemporal(e):
		return path
	case quantifier == "E" && r.ends.possible():
		return l.SomePath(l.And(l.Always(l.Not(r.ends.dead)), path))
	case quantifier == "E":
		return l.SomePath(path)
	case r.ends.possible():
		return l.AllPaths(l.Or(l.Eventually(r.ends.dead), path))
	}
	return l.AllPaths(path)
}

func isTemporal(e *node) bool {
	switch e.Op {
	case "!", "and", "or", "->":
		for _, arg := range e.Args {
			if isTemporal(arg) {
				return true
			}
		}
	}
	return isPathOperator(e.Op) || e.Op == "A" || e.Op == "E"
}

func (l *lowerer) subformula(e *node, r reading) *ir.Term {
	operands := func() []*ir.Term { return ir.Map(e.Args, func(arg *node) *ir.Term { return l.subformula(arg, r) }) }
	switch e.Op {
	case nameLeaf:
		return l.proposition(e)
	case memberLeaf:
		return l.colour(e)
	case "!":
		return l.Not(operands()[0])
	case "and":
		return l.And(operands()...)
	case "or":
		return l.Or(operands()...)
	case "->":
		return l.Apply(ir.OpImplies, operands()...)
	case "K", "O", "GK", "DK", "GCK":
		return l.knowledge(e, r)
	case "G", "F", "X", "U":
		if !r.onPath {
			return l.misplacedPath(e, r)
		}
		return l.Apply(pathOp(e.Op), operands()...)
	case coalition:
		return l.strategy(e, r)
	}
	switch {
	case r.logic == ltl:
		l.log.Errorf(e.Pos, "LTL has no path quantifiers; for %s write the formula as CTL* or without a prefix", e.Op)
	case r.logic == ctlStar && len(e.Op) == 1:
		return l.quantify(e.Op, e.Args[0], r)
	case r.logic == ctlStar:
		l.log.Errorf(e.Pos, "in CTL* the quantifier is written apart, as in %c(%c p)", e.Op[0], e.Op[1])
	case len(e.Op) == 2:
		return r.ends.branching(l.Builder, e.Op[0] == 'A', pathOp(e.Op[1:]), operands()...)
	case e.Args[0].Op == "U" && e.Args[0].Bracketed:
		all := e.Op == "A"
		e = e.Args[0]
		return r.ends.branching(l.Builder, all, ir.OpUntil, operands()...)
	default:
		l.log.Errorf(e.Pos, "%s takes (p U q); write %[1]sG, %[1]sF and %[1]sX as one word, or start the formula with CTL*", e.Op)
	}
	return l.False
}

func pathOp(op string) ir.Op {
	switch op {
	case "G":
		return ir.OpAlways
	case "F":
		return ir.OpEventually
	case "X":
		return ir.OpNextTime
	}
	return ir.OpUntil
}

func (l *lowerer) misplacedPath(e *node, r reading) *ir.Term {
	switch {
	case r.logic == ctlStar:
		l.log.Errorf(e.Pos, "%s needs A or E around it", e.Op)
	case e.Op == "U":
		l.log.Errorf(e.Pos, "U needs A(p U q) or E(p U q), or a formula that starts with LTL")
	default:
		l.log.Errorf(e.Pos, "write A%s or E%[1]s, or start the formula with LTL", e.Op)
	}
	return l.False
}

func (l *lowerer) proposition(e *node) *ir.Term {
	p := l.propositions[e.Text]
	if p == nil {
		l.log.Errorf(e.Pos, "%s is not defined under Evaluation%s", e.Text, frontend.Nearest(l.log, e.Text, l.propositions))
		return l.False
	}
	return p
}

// colour lowers Agent.RedStates and Agent.GreenStates.
func (l *lowerer) colour(e *node) *ir.Term {
	red := l.False
	if a := l.agent(nameIn(e.Args[0])); a != nil && a.observer.Red != nil {
		red = a.observer.Red
	}
	if e.Text == "GreenStates" {
		return l.Not(red)
	}
	return red
}

func (l *lowerer) group(n *node) *ir.Group {
	g := l.groups[n.Text]
	if g == nil {
		hint := frontend.Nearest(l.log, n.Text, l.groups)
		if l.agents[n.Text] != nil {
			hint = "; it is an agent, so declare a group that holds it under Groups"
		}
		l.log.Errorf(n.Pos, "there is no group %s%s", n.Text, hint)
		return &ir.Group{}
	}
	return g
}

func (l *lowerer) knowledge(e *node, r reading) *ir.Term {
	who, known := e.Args[0], l.formula(e.Args[1], r)
	switch e.Op {
	case "GK":
		return l.Modal(ir.OpEveryoneKnows, l.group(who), known)
	case "DK":
		return l.Modal(ir.OpDistributedKnows, l.group(who), known)
	case "GCK":
		return l.Modal(ir.OpCommonKnows, l.group(who), known)
	}
	l.agent(nameIn(who))
	op := ir.OpKnows
	if e.Op == "O" {
		op = ir.OpObliged
	}
	return l.Modal(op, &ir.Group{Agents: []string{who.Text}}, known)
}

func (l *lowerer) strategy(e *node, r reading) *ir.Term {
	group, goal := l.group(e.Args[0]), e.Args[1]
	switch {
	case r.fairness:
		l.log.Errorf(e.Pos, "a fairness constraint cannot speak of coalitions")
	case r.logic != ctl:
		l.log.Errorf(e.Pos, "%s has no coalitions; write the formula without the prefix", r.logic)
	case !isPathOperator(goal.Op):
		l.log.Errorf(e.Pos, "<%s> takes X p, F p, G p or (p U q)", e.Args[0].Text)
	default:
		operands := ir.Map(goal.Args, func(arg *node) *ir.Term { return l.subformula(arg, r) })
		return r.ends.strategic(l.model, group, pathOp(goal.Op), operands...)
	}
	return l.False
}
