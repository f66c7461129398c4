package encode

import (
	"context"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/ir"
)

// screenBudget is the number of conflicts that one question of a screen may take.
const screenBudget = 200

// screen finds conditions that never hold. Each one that it finds in a lock-step
// model would otherwise tie the next value of every latch to one more module.
type screen struct {
	*Encoding
	ctx    context.Context
	solver *sat.Circuit
}

// simplify returns False if l is false in every valid state under permitted actions, and otherwise l.
func (s screen) simplify(l aig.Lit) aig.Lit {
	if l.IsConst() {
		return l
	}
	premises := []aig.Lit{l}
	for _, v := range s.Reads(l) {
		if v.Symbol.Role == ir.Action {
			premises = append(premises, s.Modules[v.Index].Protocol)
		} else {
			premises = append(premises, v.Valid)
		}
	}
	if s.solver.Ask(s.ctx, sat.Query{Assume: s.solver.Lits(nil, premises...), Budget: screenBudget}) == sat.Unsatisfiable {
		return aig.False
	}
	return l
}

// choose takes one of the options that hold, if any does. Where several do,
// fresh inputs pick one; if they pick one that does not hold, the first that does is taken.
func (s screen) choose(options []aig.Lit) (take []aig.Lit) {
	g := s.Graph
	first, earlier := make([]aig.Lit, len(options)), aig.False
	overlaps := make([]aig.Lit, len(options))
	for i, option := range options {
		first[i], overlaps[i] = g.And(option, earlier.Not()), g.And(option, earlier)
		earlier = g.Or(earlier, option)
	}
	if s.simplify(g.Any(overlaps...)) == aig.False {
		return options
	}
	take = decode(g, g.Inputs(indexWidth(len(options))), len(options))
	for i, option := range options {
		take[i] = g.And(take[i], option)
	}
	missed := g.Any(take...).Not()
	for i := range take {
		take[i] = g.Or(take[i], g.And(missed, first[i]))
	}
	return take
}

// lockStep computes each module's action, and then each lane's command.
func (c *Circuit) lockStep(ctx context.Context) {
	g := c.Graph
	s := screen{c.Encoding, ctx, sat.NewCircuit(sat.NewLocal(), g)}
	var stuck, undefined, faulty []aig.Lit
	for _, module := range c.Modules {
		c.Picked = append(c.Picked, spell(g, s.choose(module.Permitted)))
		stuck = append(stuck, s.simplify(g.Any(module.Permitted...).Not()))
		undefined = append(undefined, module.Undefined)
	}
	picked := aig.NewCopier(g, g, func(n aig.Node) aig.Lit {
		if bit := c.Bit(n); bit.Var != nil && bit.Var.Symbol.Role == ir.Action {
			return c.Picked[bit.Var.Index][bit.Place]
		}
		return n.Lit()
	})
	writes := make([][]write, len(c.Vars))
	for _, module := range c.Modules {
		for _, lane := range module.Lanes {
			take := s.choose(ir.Map(lane.Commands, func(command *Command) aig.Lit { return command.Guard }))
			for j, command := range lane.Commands {
				when := picked.Copy(take[j])
				if s.simplify(g.And(command.Guard, command.Sound.Not())) != aig.False {
					faulty = append(faulty, g.And(when, picked.Copy(command.Sound).Not()))
				}
				for _, u := range command.Updates {
					writes[u.Var.Index] = append(writes[u.Var.Index], write{when, picked.CopyAll(u.Bits)})
				}
			}
		}
	}
	acts := g.Any(stuck...).Not()
	for kind, fault := range c.Faults {
		c.Faults[kind] = g.And(acts, picked.Copy(fault))
	}
	c.Faults[ir.ModelError] = g.Or(c.Faults[ir.ModelError], g.Any(undefined...))
	c.Machine.Moves = g.And(acts, g.Any(faulty...).Not())
	c.latch(writes)
	for i, latch := range c.Machine.Latches {
		c.Machine.Latches[i].Next = g.Ite(c.Machine.Moves, latch.Next, latch.State)
	}
}

// spell returns the bits of the number of the one option that is taken.
func spell(g *aig.Graph, take []aig.Lit) []aig.Lit {
	index := make([]aig.Lit, indexWidth(len(take)))
	for place := range index {
		var ones []aig.Lit
		for i, taken := range take {
			if i>>place&1 != 0 {
				ones = append(ones, taken)
			}
		}
		index[place] = g.Any(ones...)
	}
	return index
}
