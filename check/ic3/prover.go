package ic3

import (
	"container/heap"
	"context"
	"slices"

	"vtrans/check/safety"
	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/ir"
)

// prover is the search for one goal.
//
// Once its context ends the solver answers Unknown, and the loops here wind down
// with meaningless results. The caller looks at the context before it uses them.
type prover struct {
	ctx     context.Context
	problem *safety.Problem
	goal    *safety.Goal
	machine *aig.Machine
	lifter

	initial   litSet // the literals that hold in every initial state
	initIsSet bool   // whether they are all that the initial condition says
	facts     []aig.Lit
	validity  [][]aig.Lit // clauses: each variable holds a value of its sort

	frames      []*frame
	changed     int // the lowest frame that gained a lemma since the last propagation
	obligations queue
	activity    []float64 // per latch: how often recent lemmas used it
	bump        float64
	queries     int

	assume, clause []sat.Lit // scratch
}

func newProver(problem *safety.Problem, goal *safety.Goal) *prover {
	m := problem.Machine
	p := &prover{problem: problem, goal: goal, machine: m, frames: []*frame{{}}, changed: 1, bump: 1}
	p.graph, p.nodes = m.Graph, make([]liftNode, m.Graph.Len())
	for _, latch := range m.Latches {
		for len(p.next) <= int(latch.State.Node()) {
			p.next = append(p.next, noLatch)
		}
		p.next[latch.State.Node()] = latch.Next
	}
	p.activity, p.initial = make([]float64, len(p.next)), p.newLitSet()
	fixed, rest := m.SplitInit()
	for _, l := range fixed {
		p.initial.add(l)
	}
	p.initIsSet = rest == aig.True
	for _, v := range problem.Vars {
		p.validity = append(p.validity, v.ValidClauses()...)
	}
	return p
}

func (p *prover) newLitSet() litSet { return make(litSet, len(p.next)/32+1) }

func (p *prover) successor(l aig.Lit) aig.Lit { return p.next[l.Node()].NotIf(l.Negated()) }

// step does one unit of work: it handles an obligation, finds a bad state, or
// opens a frame. It returns a run to a bad state, or an inductive invariant, once it has one.
func (p *prover) step() (run aig.Run, proof []cube) {
	if len(p.obligations) > 0 && p.obligations[0].level <= p.top() {
		return p.block(heap.Pop(&p.obligations).(*obligation)), nil
	}
	s := p.solver(p.top())
	if p.ask(s, sat.Query{Assume: s.Lits(nil, p.goal.Bad)}) == sat.Satisfiable {
		bad := &obligation{level: p.top()}
		bad.states, bad.inputs = p.lift(s, []aig.Lit{p.goal.Bad})
		return p.oblige(bad), nil
	}
	p.problem.ReportDepth(p.top())
	p.importFacts()
	p.frames = append(p.frames, &frame{})
	return nil, p.propagate()
}

func (p *prover) ask(s *sat.Circuit, q sat.Query) sat.Result {
	p.queries++
	return s.Ask(p.ctx, q)
}

// importFacts adds to every frame what was proved elsewhere since the last call.
func (p *prover) importFacts() {
	facts := p.problem.Facts()
	if len(facts) == len(p.facts) {
		return
	}
	for _, f := range p.frames[1:] {
		f.solver = nil
		for _, l := range f.lemmas {
			l.witness = nil
		}
	}
	p.facts, p.changed = facts, 1
}

// mayStart reports whether c holds in some initial state.
func (p *prover) mayStart(c cube) bool {
	if p.initial.excludes(c) {
		return false
	}
	s := p.solver(0)
	return p.initIsSet || p.ask(s, sat.Query{Assume: s.Lits(nil, c...)}) != sat.Unsatisfiable
}

// isBlocked reports whether no state outside c, in the frame below level, has a
// successor in c. If it reports false, that frame's solver has such a state.
func (p *prover) isBlocked(c cube, level int) bool {
	s := p.solver(level - 1)
	p.assume = p.assume[:0]
	for _, l := range p.byActivity(c) {
		p.assume = append(p.assume, s.Lit(p.successor(l)))
	}
	p.clause = negated(s, p.clause[:0], c)
	return p.ask(s, sat.Query{Assume: p.assume, Clause: p.clause}) == sat.Unsatisfiable
}

// core returns the part of c that the last, successful, isBlocked at that level
// needed, with enough more of c to keep out the initial states.
func (p *prover) core(c cube, level int) cube {
	s := p.solver(level - 1)
	core := slices.DeleteFunc(slices.Clone(c), func(l aig.Lit) bool { return !s.Needed(s.Lit(p.successor(l))) })
	if len(core) == len(c) || !p.mayStart(core) {
		return core
	}
	if p.initial.excludes(c) {
		order := p.byActivity(c)
		core = append(core, order[slices.IndexFunc(order, func(l aig.Lit) bool { return p.initial.has(l.Not()) })])
		slices.Sort(core)
		return core
	}
	if p.mayStart(c) {
		return c
	}
	start := p.solver(0)
	return slices.DeleteFunc(slices.Clone(c), func(l aig.Lit) bool { return !core.has(l) && !start.Needed(start.Lit(l)) })
}

// predecessors widens the state that the last, failed, isBlocked(c, level) found.
func (p *prover) predecessors(c cube, level int) (states cube, inputs []aig.Lit) {
	targets := make([]aig.Lit, len(c))
	for i, l := range c {
		targets[i] = p.successor(l)
	}
	return p.lift(p.solver(level-1), targets)
}

// propagate moves each lemma as far up as it goes. If that empties a level, it
// returns the lemmas above, which are an inductive invariant.
func (p *prover) propagate() []cube {
	from := p.changed
	for level := from; level < p.top(); level++ {
		for _, l := range slices.Clone(p.frames[level].lemmas) {
			if l.level == level && p.ctx.Err() == nil {
				p.push(l)
			}
		}
		if len(p.frames[level].lemmas) == 0 {
			proof := []cube{}
			for _, f := range p.frames[level+1:] {
				for _, l := range f.lemmas {
					proof = append(proof, l.cube)
				}
			}
			return proof
		}
	}
	p.changed = p.top()
	p.refreshSolvers()
	return nil
}

func (p *prover) push(l *lemma) {
	level := l.level
	gained := p.frames[level].gained
	if l.witness != nil && !slices.ContainsFunc(gained[l.gained:], func(k *lemma) bool { return !l.witness.excludes(k.cube) }) {
		l.gained = len(gained)
		return
	}
	if p.isBlocked(l.cube, level+1) {
		p.addLemma(p.core(l.cube, level+1), level+1)
		return
	}
	l.witness, l.gained = p.state(level), len(gained)
}

// state returns the values that the last model of a frame's solver gives to the latches.
func (p *prover) state(level int) litSet {
	s, state := p.solver(level), p.newLitSet()
	for _, latch := range p.machine.Latches {
		for _, l := range [2]aig.Lit{latch.State, latch.State.Not()} {
			if s.IsTrue(l) {
				state.add(l)
			}
		}
	}
	return state
}

// confirm checks with fresh solvers that the negations of the cubes are an
// inductive invariant which rules out the goal. Then they become facts for the other goals.
func (p *prover) confirm(proof []cube) error {
	invariant := ir.Map(proof, func(c cube) aig.Lit { return p.graph.All(c...).Not() })
	within := p.problem.Within(invariant)
	sound := within.Solve(p.ctx, within.Lit(p.goal.Bad)) == sat.Unsatisfiable && len(p.problem.Kept(p.ctx, invariant, 0)) == len(proof)
	switch {
	case p.ctx.Err() != nil:
		return context.Cause(p.ctx)
	case !sound:
		return safety.ErrBadProof
	}
	p.problem.Learn(invariant...)
	return nil
}
