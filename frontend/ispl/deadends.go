package ispl

import (
	"slices"

	"vtrans/frontend/internal/valid"
	"vtrans/ir"
)

// deadEnds describes the states that have no successor. In the IR such a state
// repeats, whereas MCMAS runs its fixpoints on the partial relation. Formulas are
// rewritten to give MCMAS's answers, and stay plain where no dead end can exist.
type deadEnds struct {
	dead    *ir.Term // there is no step
	stuck   *ir.Term // some agent has no permitted action
	dropped *ir.Term // everyone has one, but every step overflows
}

func noDeadEnds(b *ir.Builder) deadEnds { return deadEnds{b.False, b.False, b.False} }

func (d deadEnds) possible() bool { return !d.dead.IsFalse() }

func findDeadEnds(m *ir.Model) deadEnds {
	p := new(valid.Prover) // a proof that is not found only leaves formulas longer
	var stuck []*ir.Term
	for _, module := range m.Modules {
		if last := module.Protocol[len(module.Protocol)-1]; last.When != nil {
			covered := m.Or(ir.Map(module.Protocol, func(r ir.Rule) *ir.Term { return r.When })...)
			if !p.Shows(covered) {
				stuck = append(stuck, m.Not(covered))
			}
		}
	}
	// Where only protocols can block, a plain condition says where they do.
	d := deadEnds{dead: m.Or(stuck...), stuck: m.Or(stuck...), dropped: m.False}
	if mayOverflow(m, p) {
		d.dead, d.dropped = m.Deadlock(), m.And(m.Deadlock(), m.Not(d.stuck))
	}
	return d
}

func mayOverflow(m *ir.Model, p *valid.Prover) bool {
	for _, module := range m.Modules {
		var obeyed *ir.Term // the module's action is one that its protocol permits
		for _, c := range module.Commands {
			for _, check := range m.StepChecks(c) {
				if obeyed == nil {
					cases := m.Permitted(module)
					for action, when := range cases {
						cases[action] = m.And(m.Is(module.Action, int64(action)), when)
					}
					obeyed = m.Or(cases...)
				}
				if !p.Shows(m.Or(check.Cond, m.Not(c.Guard), m.Not(obeyed))) {
					return true
				}
			}
		}
	}
	return false
}

// branching returns a CTL operator. At a dead end EX and EG are false, AX and AF
// are true, and A(f U g) asks for f or g.
func (d deadEnds) branching(b *ir.Builder, all bool, op ir.Op, args ...*ir.Term) *ir.Term {
	f, live := args[0], b.Not(d.dead)
	switch {
	case all && op == ir.OpNextTime:
		return b.Or(d.dead, b.AllPaths(b.NextTime(f)))
	case op == ir.OpNextTime:
		return b.And(live, b.SomePath(b.NextTime(f)))
	case all && op == ir.OpEventually:
		return b.AllPaths(b.Eventually(b.Or(f, d.dead)))
	case all && op == ir.OpUntil:
		return b.AllPaths(b.Until(f, b.Or(args[1], b.And(d.dead, f))))
	case all:
		return b.AllPaths(b.Always(f))
	case op == ir.OpAlways:
		return b.SomePath(b.Always(b.And(f, live)))
	}
	return b.SomePath(b.Apply(op, args...))
}

// strategic returns an ATL operator. A coalition forces nothing where an agent is
// stuck, and everything where each step is dropped, since none leads astray.
func (d deadEnds) strategic(m *ir.Model, group *ir.Group, op ir.Op, args ...*ir.Term) *ir.Term {
	b := m.Builder
	f, moving := args[0], b.Not(d.stuck)
	can := func(goal *ir.Term) *ir.Term { return b.Modal(ir.OpCan, group, goal) }
	switch op {
	case ir.OpNextTime:
		return b.And(moving, b.Or(d.dropped, can(b.NextTime(f))))
	case ir.OpAlways:
		return can(b.Always(b.And(f, moving)))
	case ir.OpEventually:
		return b.And(d.attainable(m, f), can(b.Eventually(b.Or(f, d.dropped))))
	}
	return b.And(d.attainable(m, args[1]), can(b.Until(f, b.Or(args[1], b.And(d.dropped, f)))))
}

// attainable says that a goal holds in some reachable state. Dropped steps could
// otherwise win a coalition a goal that holds nowhere, which MCMAS does not allow.
func (d deadEnds) attainable(m *ir.Model, goal *ir.Term) *ir.Term {
	if d.dropped.IsFalse() {
		return m.True
	}
	// The obligations of an agent without red states range over all states.
	i := slices.IndexFunc(m.Agents, func(a *ir.Agent) bool { return a.Red == nil })
	if i < 0 {
		i, m.Agents = len(m.Agents), append(m.Agents, &ir.Agent{Name: "_anyone"})
	}
	return m.Not(m.Modal(ir.OpObliged, &ir.Group{Agents: []string{m.Agents[i].Name}}, m.Not(goal)))
}
