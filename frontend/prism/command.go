package prism

import (
	"math"
	"sync"

	"vtrans/frontend"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// roundOff is how far from 1 PRISM lets the probabilities of a command add up.
const roundOff = 1e-5

func (l *lowerer) behaviour() {
	for _, m := range l.instances {
		for i := 0; i < len(m.body.commands) && !l.stopped; i++ {
			l.command(m, &m.body.commands[i])
		}
	}
}

func (l *lowerer) add(module *ir.Module, c *ir.Command) {
	module.Commands = append(module.Commands, c)
	if l.commands++; l.commands > limits.InstanceSize {
		l.stop(c.Pos, "%s", frontend.TooMany("commands"))
	}
}

// command adds one command for each branch that can have a positive weight.
func (l *lowerer) command(m *instance, decl *commandDecl) {
	guard, label := l.condition(decl.guard, m.scope), m.scope.rename(decl.label)
	before, total := len(m.module.Commands), 0.0
	enabled := sync.OnceValue(func() *ir.Ranges { return ir.NewRanges(guard) })
	for _, b := range decl.branches {
		possible, weight := l.weight(b.weight, m.scope, guard)
		total += weight
		// Most rates that depend on the state are positive wherever the guard holds.
		if possible.Op != ir.OpConst && !possible.Has(ir.Partial) && enabled().Holds(possible) {
			possible = l.True
		}
		if assigns := l.update(m, b.assignments, label); !possible.IsFalse() {
			l.add(m.module, &ir.Command{Label: label, Guard: l.And(guard, possible), Assigns: assigns, Pos: decl.pos})
		}
	}
	if len(m.module.Commands) == before { // the module still mentions the label, and so blocks it
		l.add(m.module, &ir.Command{Label: label, Guard: l.False, Pos: decl.pos})
	}
	switch hasRates := l.file.modelType.text == "ctmc"; {
	case hasRates && total == 0 && l.mayHold(guard):
		l.log.Errorf(decl.pos, "the rates of this command add up to 0")
	case !hasRates && math.Abs(total-1) > roundOff && l.mayHold(guard):
		l.log.Errorf(decl.pos, "the probabilities of this command add up to %.6g, not 1", total)
	}
}

// mayHold is false for a guard that is shown to hold in no state. PRISM does not check its weights.
func (l *lowerer) mayHold(guard *ir.Term) bool {
	return !l.ranges.Fails(guard) && !l.prover.Shows(l.Not(guard))
}

// weight says where a weight is positive, and gives its value: NaN unless it is a constant.
func (l *lowerer) weight(e *node, s *scope, guard *ir.Term) (positive *ir.Term, constant float64) {
	if e == nil {
		return l.True, 1
	}
	l.weighted = true
	v := l.required(e, doubleKind, s)
	if !v.isKnown() {
		return l.True, math.NaN()
	}
	positive, err := l.numbers.Less(l.numbers.Int(0), v.number)
	if err != nil {
		l.log.Errorf(e.Start(), "%v", err)
		return l.True, math.NaN()
	}
	if !v.number.IsConstant() {
		return positive, math.NaN()
	}
	constant = v.number.Float()
	if (constant < -roundOff || math.IsNaN(constant)) && l.mayHold(guard) {
		l.log.Errorf(e.Start(), "a weight must be 0 or more, but this is %.6g", constant)
		constant = math.NaN()
	}
	return positive, constant
}

func (l *lowerer) update(m *instance, list []assignment, label string) []ir.Assign {
	var assigns []ir.Assign
	written := make(map[*entity]bool, len(list))
	for _, a := range list {
		target := l.target(m, a.target, label)
		if target == nil {
			continue
		}
		if written[target] {
			l.log.Errorf(a.target.pos, "%s is assigned twice in one update", target.name.text)
		}
		written[target] = true
		if v := l.required(a.value, target.kind, m.scope); v.isKnown() {
			if t := l.term(v, a.value); t != l.Read(target.symbol) {
				assigns = append(assigns, ir.Assign{Target: target.symbol, Value: t, Pos: a.target.pos})
			}
		}
	}
	return assigns
}

func (l *lowerer) target(m *instance, n name, label string) *entity {
	text := m.scope.rename(n.text)
	switch e := l.names[text]; {
	case e == nil:
		l.log.Errorf(n.pos, "unknown variable %s%s", text, frontend.Nearest(l.log, text, l.names))
	case e.role != variableRole:
		l.log.Errorf(n.pos, "%s is a %s, and cannot be assigned", text, e.role)
	case e.owner == nil && label != "":
		l.log.Errorf(n.pos, "a command with the label %s cannot assign the global variable %s", label, text)
	case e.owner != nil && e.owner != m && e.owner.body == m.body && text == n.text && l.log.Failed():
		// The copy did not rename it, as has been reported.
	case e.owner != nil && e.owner != m:
		l.log.Errorf(n.pos, "module %s cannot assign %s, which belongs to module %s", m.module.Name, text, e.owner.module.Name)
	default:
		return e
	}
	return nil
}
