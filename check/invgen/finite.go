package invgen

import (
	"context"
	"math/bits"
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
	budget   int       // of conflicts, for the first try at a query
}

// Finite returns the system of a circuit. It extends the circuit's graph.
func Finite(c *encode.Circuit) System { return newFinite(c, easyConflicts) }

// easyConflicts is how many a query may take before it is worth looking nearby.
const easyConflicts = 100

func newFinite(c *encode.Circuit, budget int) *finite {
	f := &finite{Circuit: c, size: c.Graph.Len(), nextOf: make([]aig.Lit, len(c.Machine.Latches)), budget: budget}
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

// setLatches gives the inputs that terms read their values before and after a step.
func (f *finite) setLatches(nodes aig.Values, before, after []uint64) {
	for i, latch := range f.Machine.Latches {
		nodes[latch.State.Node()], nodes[f.nextOf[i].Node()] = before[i], after[i]
	}
	nodes[aig.False.Node()] = 0
}

// read evaluates terms in one of 64 steps, given the latches before and after.
func (f *finite) read(terms []*ir.Term, before, after []uint64, run int) []int64 {
	conditions, words := make([]aig.Lit, len(terms)), make([]aig.Word, len(terms))
	for i, t := range terms {
		if t.IsBool() {
			conditions[i] = f.Term(t)
		} else {
			words[i] = f.Number(t)
		}
	}
	nodes := make(aig.Values, f.Graph.Len())
	f.setLatches(nodes, before, after)
	f.Graph.Simulate(nodes)
	holds := func(l aig.Lit) bool { return nodes.Of(l)>>run&1 != 0 }
	values := make([]int64, len(terms))
	for i, t := range terms {
		if t.IsBool() {
			values[i] = int64(aig.Bool(holds(conditions[i])))
		} else {
			values[i] = words[i].Value(holds).Int64()
		}
	}
	return values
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
	nearby    *nearby
	twoState  bool
	stepFacts []*ir.Term // the known facts that read the next state
	lastPath  aig.Values // the solver's latest model at this length, in all 64 runs
	random    *rand.Rand
}

func (f *finite) Paths(twoState bool) Paths {
	p := &finitePaths{finite: f, paths: safety.NewPaths(f.Machine, false), twoState: twoState, random: rand.New(rand.NewPCG(1, 2))}
	p.nearby = newNearby(p.paths.Graph)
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
	last := p.paths.Depth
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
		if found, err := safety.Answer(ctx, p.solve(ctx, all, some)); !found {
			return nil, false, err
		}
		p.lastPath, runs = p.paths.Solver.Model(), 1
	}
	values := p.read(q.Read, ir.Map(before, p.lastPath.Of), ir.Map(after, p.lastPath.Of), bits.TrailingZeros64(runs))
	return values, true, context.Cause(ctx)
}

// solve looks for a path with all of some literals and some of others. Each conflict
// costs time in proportion to the model, so once they mount up it first rules out what it can nearby.
func (p *finitePaths) solve(ctx context.Context, all, some []aig.Lit) sat.Result {
	ask := func(budget int) sat.Result {
		some = p.nearby.possible(all, some)
		p.paths.Solver.Scatter() // so that one model refutes many claims
		query := p.paths.Solver.Query(all, some)
		query.Coreless, query.Budget = true, budget
		return p.paths.Solver.Ask(ctx, query)
	}
	if result := ask(p.budget); result != sat.Unknown {
		return result
	}
	p.nearby.refute(ctx, p.paths.Required, all, some)
	return ask(0)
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
