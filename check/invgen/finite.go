package invgen

import (
	"context"
	"math/rand/v2"
	"slices"

	"vtrans/check/encode"
	"vtrans/check/safety"
	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/ir"
)

// finite is the System of a finite model, over the built-in SAT solver.
type finite struct {
	*encode.Circuit
	// stepping puts the next values of the latches in place of a term's next state.
	stepping *aig.Copier
	size     int       // of the graph, before any candidate was added
	nextOf   []aig.Lit // per latch: the input that terms read as its next value, or False
}

// Finite returns the system of a circuit. It extends the circuit's graph.
func Finite(c *encode.Circuit) System {
	f := &finite{Circuit: c, size: c.Graph.Len(), nextOf: make([]aig.Lit, len(c.Machine.Latches))}
	next := map[aig.Node]aig.Lit{}
	for i, latch := range c.Machine.Latches {
		if bit := c.Bit(latch.State.Node()); bit.Var.Next != nil {
			f.nextOf[i] = bit.Var.Next[bit.Place]
			next[f.nextOf[i].Node()] = latch.Next
		}
	}
	f.stepping = aig.NewCopier(c.Graph, c.Graph, func(n aig.Node) aig.Lit {
		if l, isNext := next[n]; isNext {
			return l
		}
		return n.Lit()
	})
	return f
}

// reader returns a function that evaluates terms in a batch of 64 states or
// steps, given the latches before and after, and yields the runs in a mask.
func (f *finite) reader(terms []*ir.Term) func(before, after []uint64, runs uint64, yield func([]int64)) {
	conditions, words := make([]aig.Lit, len(terms)), make([]aig.Word, len(terms))
	for i, t := range terms {
		if t.IsBool() {
			conditions[i] = f.Term(t)
		} else {
			words[i] = f.Number(t)
		}
	}
	nodes := make(aig.Values, f.Graph.Len())
	return func(before, after []uint64, runs uint64, yield func([]int64)) {
		for i, latch := range f.Machine.Latches {
			nodes[latch.State.Node()], nodes[f.nextOf[i].Node()] = before[i], after[i]
		}
		nodes[aig.False.Node()] = 0
		f.Graph.Simulate(nodes)
		for run := range 64 {
			if runs>>run&1 == 0 {
				continue
			}
			holds := func(l aig.Lit) bool { return nodes.Of(l)>>run&1 != 0 }
			values := make([]int64, len(terms))
			for i, t := range terms {
				if t.IsBool() {
					values[i] = int64(aig.Bool(holds(conditions[i])))
				} else {
					values[i] = words[i].Value(holds).Int64()
				}
			}
			yield(values)
		}
	}
}

// Random runs take samples so many times. In a model of many events most inputs
// pick one that is not enabled, so there the samples lie further apart.
const (
	samplings      = 200
	eventsPerStep  = 16
	simulatedGates = 200_000_000 // bounds how far apart
)

func (f *finite) Simulate(ctx context.Context, terms []*ir.Term, observe func([]int64)) error {
	random := rand.New(rand.NewPCG(1, 2))
	state, err := f.someInitialStates(ctx)
	if state == nil {
		return err
	}
	read, nodes := f.reader(terms), make(aig.Values, f.size)
	inputs := aig.NewWalker(f.Graph).Support(ir.Map(f.Machine.Latches, func(l aig.Latch) aig.Lit { return l.Next })...)
	seen := map[uint64]bool{}
	stride := min(len(f.Events)/eventsPerStep, simulatedGates/(samplings*f.size)) + 1
	for step := 0; step < samplings*stride && ctx.Err() == nil; step++ {
		for _, n := range inputs {
			nodes[n] = random.Uint64()
		}
		for i, latch := range f.Machine.Latches {
			nodes[latch.State.Node()] = state[i]
		}
		f.Graph.Simulate(nodes)
		next := ir.Map(f.Machine.Latches, func(latch aig.Latch) uint64 { return nodes.Of(latch.Next) })
		if step%stride == 0 {
			read(state, next, unseen(seen, state, next, max(64>>step, 16)), observe)
		}
		state = next
	}
	return context.Cause(ctx)
}

// unseen returns, among the first runs, those whose step is new, as far as a hash can tell.
func unseen(seen map[uint64]bool, before, after []uint64, runs int) (mask uint64) {
	for run := range runs {
		var hash uint64
		for i := range before {
			hash = (hash ^ hash>>31 + before[i]>>run&1*2 + after[i]>>run&1 + 1) * 0x9E3779B97F4A7C15
		}
		if !seen[hash] {
			seen[hash], mask = true, mask|1<<run
		}
	}
	return mask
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

type finitePairs struct {
	*finite
	solver *sat.Circuit
}

func (f *finite) Pairs() Pairs {
	solver := sat.NewCircuit(sat.NewLocal(), f.Graph)
	for _, v := range f.Vars {
		solver.Require(f.Graph.And(v.Valid, v.NextValid))
	}
	return finitePairs{f, solver}
}

func (p finitePairs) Close() {}

func (p finitePairs) Implies(ctx context.Context, premises []*ir.Term, goal *ir.Term) (bool, error) {
	assumed := p.solver.Lits([]sat.Lit{p.solver.Lit(p.Term(goal)).Not()}, ir.Map(premises, p.Term)...)
	refuted, err := safety.Answer(ctx, p.solver.Solve(ctx, assumed...))
	return !refuted && err == nil, err
}

type finitePaths struct {
	*finite
	paths     *safety.Paths
	twoState  bool
	stepFacts []*ir.Term // the known facts that read the next state
	lastPath  aig.Values // the solver's latest model at this length, in all 64 runs
	random    *rand.Rand
}

func (f *finite) Paths(twoState bool) Paths {
	p := &finitePaths{finite: f, paths: safety.NewPaths(f.Machine, false), twoState: twoState, random: rand.New(rand.NewPCG(1, 2))}
	p.paths.Know(f.Validity()...)
	return p
}

func (p *finitePaths) Close() {}

func (p *finitePaths) Extend() {
	p.lastPath = nil
	if p.twoState {
		p.paths.ExtendFreely()
	} else {
		p.paths.Extend()
	}
	for _, fact := range p.stepFacts {
		p.paths.Restrict(p.at(fact, p.paths.Depth))
	}
}

func (p *finitePaths) Know(facts ...*ir.Term) {
	for _, fact := range facts {
		if !fact.Has(ir.ReadsNext) {
			p.paths.Know(p.Term(fact))
			continue
		}
		p.stepFacts = append(p.stepFacts, fact)
		for state := range p.paths.Depth + 1 {
			p.paths.Restrict(p.at(fact, state))
		}
	}
}

func (p *finitePaths) at(condition *ir.Term, state int) aig.Lit {
	switch {
	case !p.twoState:
		return p.paths.At(p.Term(condition), state)
	case state == 0:
		return aig.True
	}
	return p.paths.At(p.stepping.Copy(p.Term(condition)), state-1)
}

func (p *finitePaths) Find(ctx context.Context, q Query) ([]int64, bool, error) {
	solver, last := p.paths.Solver, p.paths.Depth
	var all []aig.Lit
	if q.FromInit {
		all = append(all, p.paths.At(p.Machine.Init, 0))
	}
	for _, condition := range q.Before {
		for state := range last {
			all = append(all, p.at(condition, state))
		}
	}
	some := ir.Map(q.Deny, func(condition *ir.Term) aig.Lit { return p.at(condition, last).Not() })
	before, after := p.latches(last), p.latches(last)
	if p.twoState {
		before = p.latches(max(last-1, 0))
	}
	runs := p.varyLastStep(all, some)
	if runs == 0 {
		solver.Scatter() // so that one model refutes many claims
		query := solver.Query(all, some)
		query.Coreless = true
		if found, err := safety.Answer(ctx, solver.Ask(ctx, query)); !found {
			return nil, false, err
		}
		p.lastPath, runs = solver.Model(), 1
	}
	var values []int64
	p.reader(q.Read)(ir.Map(before, p.lastPath.Of), ir.Map(after, p.lastPath.Of), runs&-runs, func(v []int64) { values = v })
	return values, true, context.Cause(ctx)
}

func (p *finitePaths) latches(state int) []aig.Lit {
	return ir.Map(p.Machine.Latches, func(l aig.Latch) aig.Lit { return p.paths.At(l.State, state) })
}

// varyLastStep ends the latest path in random ways, and returns the runs that answer a query.
// A path shows only one event at its end, so the solver would be asked about each event in turn.
func (p *finitePaths) varyLastStep(all, some []aig.Lit) uint64 {
	const mostTries = 32
	choices := p.paths.Choices(p.paths.Depth - 1)
	if p.lastPath == nil || choices == nil {
		return 0
	}
	p.lastPath = append(p.lastPath, make(aig.Values, p.paths.Graph.Len()-len(p.lastPath))...)
	for range min(len(p.Events)/32+1, mostTries) {
		for _, l := range choices {
			p.lastPath[l.Node()] = p.random.Uint64()
		}
		p.paths.Graph.Simulate(p.lastPath)
		var runs uint64
		for _, l := range some {
			runs |= p.lastPath.Of(l)
		}
		for _, l := range slices.Concat(all, p.paths.Required) {
			runs &= p.lastPath.Of(l)
		}
		if runs != 0 {
			return runs
		}
	}
	return 0
}
