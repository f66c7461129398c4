package encode

import (
	"errors"
	"sync"

	"vtrans/internal/aig"
	"vtrans/ir"
)

// deadlockEffort is the number of gates that eliminating the choices of one step may visit.
const deadlockEffort = 2_000_000

// ErrDeadlockTooLarge says that no circuit of reasonable size was found for the condition deadlock.
var ErrDeadlockTooLarge = errors.New("the condition deadlock is too large as a circuit")

// Condition encodes a condition on the state, with deadlock defined.
func (c *Circuit) Condition(p *ir.Term) (aig.Lit, error) {
	l := c.Term(p)
	if !p.Has(ir.ReadsDeadlock) {
		return l, nil
	}
	deadlock, ok := c.deadlock()
	if !ok {
		return aig.False, ErrDeadlockTooLarge
	}
	return aig.NewCopier(c.Graph, c.Graph, func(n aig.Node) aig.Lit {
		if n == c.Deadlock.Node() {
			return deadlock
		}
		return n.Lit()
	}).Copy(l), nil
}

func (c *Circuit) deadlockOnce() func() (aig.Lit, bool) {
	return sync.OnceValues(func() (aig.Lit, bool) {
		isChoice := func(n aig.Node) bool { return c.Bit(n).Next || c.Bit(n).Var.Symbol.Role == ir.Action }
		steps := c.soundSteps()
		for i, step := range steps {
			var ok bool
			if steps[i], ok = c.walker.Exists(step, isChoice, deadlockEffort); !ok {
				return aig.False, false
			}
		}
		return c.Graph.Any(steps...).Not(), true
	})
}

// soundSteps lists, for each kind of step, the states, actions and freed values with which it has a successor.
func (c *Circuit) soundSteps() []aig.Lit {
	g := c.Graph
	sound := func(p *Part) aig.Lit {
		return g.Any(ir.Map(p.Commands, func(c *Command) aig.Lit { return g.All(c.Guard, c.Relation, c.Sound) })...)
	}
	if !c.Model.LockStep {
		return ir.Map(c.Events, func(event *Event) aig.Lit { return g.All(ir.Map(event.Parts, sound)...) })
	}
	var needs []aig.Lit
	for _, module := range c.Modules {
		needs = append(needs, module.Protocol)
		for _, lane := range module.Lanes {
			needs = append(needs, g.Implies(c.enabled(lane), sound(lane)))
		}
	}
	return []aig.Lit{g.All(needs...)}
}
