package encode

import (
	"context"
	"math/bits"
	"slices"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/ir"
)

// Circuit is a model as one sequential circuit, with the bits of the state as
// its latches. It has the model's reachable states, and needs no constraints:
// where the inputs pick a step that does not exist, the state stays as it is.
// That lets the next value of a latch depend on just the commands that write it.
type Circuit struct {
	*Encoding
	Machine *aig.Machine

	// Faults says, by kind, that a step from the state has such a fault, for some inputs.
	Faults [ir.Dropped + 1]aig.Lit
	// Picked holds, for each lock-step module, the bits of the action that it picks.
	Picked [][]aig.Lit

	deadlock func() (aig.Lit, bool)
}

// write is one command's share in the next value of a variable.
type write struct {
	when aig.Lit
	bits []aig.Lit
}

// NewCircuit encodes a finite model as a sequential circuit. It fails only if ctx ends.
func NewCircuit(ctx context.Context, m *ir.Model) (*Circuit, error) {
	e, err := New(ctx, m)
	if err != nil {
		return nil, err
	}
	c := &Circuit{Encoding: e, Machine: &aig.Machine{Graph: e.Graph}}
	c.deadlock = c.deadlockOnce()
	c.Machine.Init = e.Graph.All(slices.Concat(e.Init, c.Validity())...)
	for kind := range c.Faults {
		c.Faults[kind] = e.Graph.Any(e.Fault(ir.FaultKind(kind))...)
	}
	if m.LockStep {
		c.lockStep(ctx)
	} else {
		c.interleave()
	}
	return c, context.Cause(ctx)
}

// RequireStart returns ir.ErrNoInitialState if there is none.
func (c *Circuit) RequireStart(ctx context.Context) error {
	solver := sat.NewCircuit(sat.NewLocal(), c.Graph)
	if solver.Require(c.Machine.Init); solver.Solve(ctx) == sat.Unsatisfiable {
		return ir.ErrNoInitialState
	}
	return context.Cause(ctx)
}

// Validity lists the conditions that each variable holds a value of its sort. They hold in every reachable state.
func (c *Circuit) Validity() []aig.Lit {
	valid := ir.Map(c.Vars, func(v *Variable) aig.Lit { return v.Valid })
	return slices.DeleteFunc(valid, func(l aig.Lit) bool { return l == aig.True })
}

// interleave lets inputs pick an event, and a command of each of its parts.
func (c *Circuit) interleave() {
	g := c.Graph
	selected := decode(g, g.Inputs(indexWidth(len(c.Events))), len(c.Events))
	choices := map[*ir.Module][]aig.Lit{} // only one event fires, so a module's parts share their inputs
	writes := make([][]write, len(c.Vars))
	var moves []aig.Lit
	for i, event := range c.Events {
		taken := ir.Map(event.Parts, func(p *Part) []aig.Lit {
			width := indexWidth(len(p.Commands))
			choices[p.Module] = append(choices[p.Module], g.Inputs(max(width-len(choices[p.Module]), 0))...)
			take := decode(g, choices[p.Module][:width], len(p.Commands))
			for j, command := range p.Commands {
				take[j] = g.And(take[j], g.All(command.Guard, command.Relation, command.Sound))
			}
			return take
		})
		fires := g.And(selected[i], g.All(ir.Map(taken, func(take []aig.Lit) aig.Lit { return g.Any(take...) })...))
		for p, part := range event.Parts {
			for j, command := range part.Commands {
				when := fires
				if len(part.Commands) > 1 {
					when = g.And(fires, taken[p][j])
				}
				for _, u := range command.Updates {
					writes[u.Var.Index] = append(writes[u.Var.Index], write{when, u.Bits})
				}
			}
		}
		if slices.ContainsFunc(event.Parts, func(p *Part) bool { return p.Writes != nil }) {
			moves = append(moves, fires)
		}
	}
	c.Machine.Moves = g.Any(moves...)
	c.latch(writes)
}

// latch makes the latches from writes that exclude one another.
func (c *Circuit) latch(writes [][]write) {
	for _, v := range c.Vars {
		for place, state := range v.Bits {
			next := nextBit(c.Graph, state, place, writes[v.Index])
			c.Machine.Latches = append(c.Machine.Latches, aig.Latch{State: state, Next: next})
		}
	}
}

func nextBit(g *aig.Graph, state aig.Lit, place int, writes []write) aig.Lit {
	var values, sets, replaces []aig.Lit
	when := map[aig.Lit][]aig.Lit{}
	for _, w := range writes {
		if value := w.bits[place]; value != state {
			if when[value] == nil {
				values = append(values, value)
			}
			when[value] = append(when[value], w.when)
		}
	}
	for _, value := range values {
		some := g.Any(when[value]...)
		sets = append(sets, g.And(some, value))
		if value != aig.True {
			replaces = append(replaces, some)
		}
	}
	return g.Or(g.Any(sets...), g.And(state, g.Any(replaces...).Not()))
}

// indexWidth returns the number of bits that pick one of n things.
func indexWidth(n int) int { return bits.Len(uint(max(n-1, 0))) }

// decode returns, for each number below n, the condition that index spells it.
// It splits the bits in halves, so that each condition costs about one gate.
func decode(g *aig.Graph, index []aig.Lit, n int) []aig.Lit {
	switch len(index) {
	case 0:
		return []aig.Lit{aig.True}[:n]
	case 1:
		return []aig.Lit{index[0].Not(), index[0]}[:n]
	}
	half := len(index) / 2
	low, high := decode(g, index[:half], min(n, 1<<half)), decode(g, index[half:], (n-1)>>half+1)
	spelled := make([]aig.Lit, n)
	for i := range spelled {
		spelled[i] = g.And(low[i&(1<<half-1)], high[i>>half])
	}
	return spelled
}
