package ispl

import (
	"fmt"

	"vtrans/ir"
)

// behaviour lowers an agent's red states, protocol and evolution.
func (l *lowerer) behaviour(a *agent, singleAssignment bool) {
	decl, module := a.decl, a.module
	if decl.red != nil {
		a.observer.Red = l.condition(decl.red, scope{agent: a})
	}
	for _, line := range decl.protocol {
		module.Protocol = append(module.Protocol, l.rule(a, line))
	}
	switch {
	case len(decl.protocol) > 0:
	case a == l.environment:
		free := ir.Rule{Pos: decl.name.pos}
		for i := range module.Action.Sort.Values {
			free.Actions = append(free.Actions, int64(i))
		}
		module.Protocol = []ir.Rule{free}
	default:
		l.log.Errorf(decl.name.pos, "agent %s has an empty Protocol, so the system could never move", module.Name)
	}
	if a != l.environment && (len(decl.variables) == 0 || len(decl.evolution) == 0) {
		l.tolerate(decl.name.pos, "an agent with no variable or no evolution line")
	}
	for _, line := range decl.evolution {
		module.Commands = append(module.Commands, l.command(a, line, singleAssignment))
	}
}

func (l *lowerer) rule(a *agent, line permit) ir.Rule {
	rule := ir.Rule{Pos: line.pos}
	if line.condition != nil {
		rule.When = l.condition(line.condition, scope{agent: a})
	}
	if len(line.actions) == 0 {
		l.log.Errorf(line.pos, "a protocol line needs at least one action")
	}
	for _, n := range l.distinct(line.actions, "action") {
		if action, ok := l.action(a, n); ok {
			rule.Actions = append(rule.Actions, action)
		}
	}
	return rule
}

func (l *lowerer) command(a *agent, line change, singleAssignment bool) *ir.Command {
	c := &ir.Command{Pos: line.assignments.Start(), Guard: l.condition(line.guard, scope{agent: a, actions: true})}
	written := map[*variable]bool{}
	var assign func(*node)
	assign = func(e *node) {
		if e.Op == "and" {
			for _, part := range e.Args {
				assign(part)
			}
			return
		}
		target := l.target(a, e)
		switch {
		case target == nil:
			return
		case written[target]:
			l.log.Errorf(e.Start(), "%s is assigned twice in one line", target.symbol.Name)
		case singleAssignment && len(written) > 0:
			l.log.Errorf(e.Start(), "under SingleAssignment a line assigns one variable")
		case singleAssignment:
			c.Lane = target.place
		}
		written[target] = true
		l.assign(c, a, target, e)
	}
	assign(line.assignments)
	return c
}

func (l *lowerer) target(a *agent, e *node) *variable {
	switch {
	case e.Op == "or":
		l.log.Errorf(e.Pos, `assignments are joined by "and"; for a choice, write one line for each`)
	case e.Op != "=" || e.Args[0].Op != nameLeaf && e.Args[0].Op != memberLeaf:
		l.log.Errorf(e.Start(), "expected an assignment, as in x = 1")
	case e.Args[0].Op == memberLeaf:
		l.log.Errorf(e.Start(), "an agent assigns only its own variables, by their bare names")
	default:
		return l.variable(a, nameIn(e.Args[0]))
	}
	return nil
}

func nameIn(leaf *node) name { return name{leaf.Text, leaf.Pos} }

// assign adds `target = value` to the command.
func (l *lowerer) assign(c *ir.Command, a *agent, target *variable, e *node) {
	left, right := l.read(target, e.Args[0]), l.value(e.Args[1], scope{agent: a, assigning: true})
	right = l.against(right, left)
	if !l.sameType(left, right, e) {
		return
	}
	assign := ir.Assign{Target: target.symbol, Value: right.term, Pos: e.Start()}
	switch left.kind {
	case enumKind:
		assign.Value = l.convert(right, left.enum, e)
	case truthKind:
		l.wantValue(right)
	case numberKind:
		whole, value, err := l.numbers.Whole(right.number)
		if err != nil {
			l.log.Errorf(e.Pos, "%v", err)
			return
		}
		if bounds := target.symbol.Sort.Interval(); isLiteral(e.Args[1]) && !bounds.Contains(value.Value) {
			l.log.Errorf(e.Args[1].Pos, "%d is outside the range %d..%d of %s", value.Value, bounds.Lo, bounds.Hi, target.symbol.Name)
		} else if right.term != nil && bounds.Meet(right.term.Sort.Interval()).Size() == 0 {
			l.tolerate(e.Pos, "copying between variables whose ranges have no value in common")
		}
		if assign.Value = value; !whole.IsTrue() {
			text := fmt.Sprintf("%s is given a value that is not an integer", target.symbol)
			c.Checks = append(c.Checks, ir.Check{Cond: whole, Fault: ir.Fault{Kind: ir.Dropped, Text: text, Pos: assign.Pos}})
		}
	}
	c.Assigns = append(c.Assigns, assign)
}

// convert renumbers an enum value for a variable that has all of its literals.
func (l *lowerer) convert(v value, to *enum, e *node) *ir.Term {
	if v.enum == to || !l.maySpellOut(v.enum, e) {
		return v.term
	}
	if !v.enum.within(to) {
		l.log.Errorf(e.Pos, "%s has values that %s lacks", v.describe(), e.Args[0].Text)
		return v.term
	}
	l.tolerate(e.Pos, "copying between variables whose sets of values differ")
	var search func(low, high int64) *ir.Term
	search = func(low, high int64) *ir.Term {
		if low == high {
			return l.Int(to.values[v.enum.sort.Values[low]])
		}
		middle := (low + high) / 2
		return l.Ite(l.Le(v.term, l.Int(middle)), search(low, middle), search(middle+1, high))
	}
	return search(0, max(int64(len(v.enum.values))-1, 0))
}
