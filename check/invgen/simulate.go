package invgen

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"

	"vtrans/check/safety"
	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/ir"
)

// Random runs last for so many strides. In a model of many events most inputs
// pick one that is not enabled, so there a stride has more steps.
const (
	strides        = 200
	eventsPerStep  = 16
	simulatedGates = 200_000_000 // bounds the length of a stride
)

func (f *finite) Simulate(ctx context.Context, terms []*ir.Term, observe func([]Batch)) error {
	random := rand.New(rand.NewPCG(1, 2))
	state, err := f.someInitialStates(ctx)
	if state == nil {
		return err
	}
	read, nodes := f.batchReader(terms), make(aig.Values, f.size)
	inputs := aig.NewWalker(f.Graph).Support(ir.Map(f.Machine.Latches, func(l aig.Latch) aig.Lit { return l.Next })...)
	stride := min(len(f.Events)/eventsPerStep, simulatedGates/(strides*f.size)) + 1
	// A state shows what many steps did, but a step shows only one event. So once the runs
	// have spread out, terms that read the next state see every step.
	everyStep := slices.ContainsFunc(terms, func(t *ir.Term) bool { return t.Has(ir.ReadsNext) })
	for step := 0; step < strides*stride && ctx.Err() == nil; step++ {
		for _, n := range inputs {
			nodes[n] = random.Uint64()
		}
		for i, latch := range f.Machine.Latches {
			nodes[latch.State.Node()] = state[i]
		}
		f.Graph.Simulate(nodes)
		next := ir.Map(f.Machine.Latches, func(latch aig.Latch) uint64 { return nodes.Of(latch.Next) })
		if step%stride == 0 || everyStep && step >= strides*stride*3/4 {
			observe(read(state, next))
		}
		state = next
	}
	return context.Cause(ctx)
}

// batchReader returns a function that evaluates terms in 64 steps, given the
// latches before and after. Its result lasts until it is called again.
func (f *finite) batchReader(terms []*ir.Term) func(before, after []uint64) []Batch {
	least, most := new(big.Int), new(big.Int)
	for _, t := range terms {
		if !t.IsBool() {
			lo, hi := f.Number(t).Bounds()
			least, most = slices.MinFunc([]*big.Int{least, lo}, (*big.Int).Cmp), slices.MaxFunc([]*big.Int{most, hi}, (*big.Int).Cmp)
		}
	}
	digits := ir.Map(terms, func(t *ir.Term) []aig.Lit {
		if t.IsBool() {
			return []aig.Lit{f.Term(t)}
		}
		return f.Graph.Bits(f.Number(t), least, aig.Width(least, most))
	})
	gates := slices.DeleteFunc(aig.NewWalker(f.Graph).Cone(slices.Concat(digits...)...), f.Graph.IsInput)
	nodes, batches := make(aig.Values, f.Graph.Len()), ir.Map(digits, func(lits []aig.Lit) Batch { return make(Batch, len(lits)) })
	return func(before, after []uint64) []Batch {
		f.setLatches(nodes, before, after)
		for _, n := range gates {
			a, b := f.Graph.Operands(n)
			nodes[n] = nodes.Of(a) & nodes.Of(b)
		}
		for i, lits := range digits {
			for place, l := range lits {
				batches[i][place] = nodes.Of(l)
			}
		}
		return batches
	}
}

// someInitialStates returns the latches of 64 initial states, or nil if there are none.
func (f *finite) someInitialStates(ctx context.Context) ([]uint64, error) {
	solver, state := sat.NewCircuit(sat.New(), f.Graph), make([]uint64, len(f.Machine.Latches))
	solver.Require(f.Machine.Init)
	latches := solver.Lits(nil, ir.Map(f.Machine.Latches, func(l aig.Latch) aig.Lit { return l.State })...)
	for run := range 64 {
		solver.Scatter()
		if found, err := safety.Answer(ctx, solver.Solve(ctx)); !found {
			return nil, err
		}
		for i, l := range latches {
			state[i] |= uint64(aig.Bool(solver.Holds(l))) << run
		}
	}
	return state, nil
}
