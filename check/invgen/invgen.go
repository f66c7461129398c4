// Package invgen discovers invariants by lock-step invariant generation, the
// method of the Kind 2 model checker.
//
// It guesses that all of a set of terms are equal, and weakens the guess to a
// graph of equalities and inequalities. In round k, the base checker splits the
// graph with states k steps from the start. It then becomes the step checker,
// which proves what it can of the rest by (k+1)-induction. The pruning checker
// sets aside what any single step implies.
//
// The method is written once, over a System: a SAT solver for finite models, or
// an SMT solver for those with unbounded integers.
package invgen

import (
	"context"
	"slices"

	"vtrans/ir"
)

// Invariant is a condition that holds in every reachable state or, if it reads
// the next state, in every reachable step.
type Invariant struct {
	Term *ir.Term
	// Depth is its certificate: with the others of no greater depth, it is inductive over so many steps.
	Depth int
	// Trivial says that it holds after any step, given only the invariants found before it.
	Trivial bool
}

// Generator runs the rounds. It must be closed.
type Generator struct {
	system   System
	twoState bool
	graphs   graphs
	base     base
	pruning  pruning

	known     []*ir.Term
	isKnown   map[*ir.Term]bool
	simulated bool
	exhausted bool
}

// New returns a generator of one-state invariants over some symbols of m, which the system stands for.
func New(m *ir.Model, system System, symbols []*ir.Symbol) *Generator {
	return newGenerator(mine(m, symbols), system, false)
}

func newGenerator(terms *miner, system System, twoState bool) *Generator {
	g := &Generator{system: system, twoState: twoState, graphs: terms.graphs(twoState), isKnown: map[*ir.Term]bool{}}
	g.base, g.pruning = base{Paths: system.Paths(twoState)}, pruning{system.Paths(twoState)}
	g.pruning.Extend()
	if twoState {
		g.base = g.base.toStep().toBase()
	}
	return g
}

// Close releases the solvers.
func (g *Generator) Close() {
	g.base.Close()
	g.pruning.Close()
}

// Exhausted reports whether every candidate was proved, so that no later round can find anything.
func (g *Generator) Exhausted() bool { return g.exhausted }

// Know tells the generator of invariants that were proved elsewhere.
func (g *Generator) Know(invariants ...*ir.Term) {
	for _, p := range invariants {
		if !g.isKnown[p] && !p.Has(ir.ReadsDeadlock) {
			g.isKnown[p], g.known = true, append(g.known, p)
			g.base.Know(p)
			g.pruning.Know(p)
		}
	}
}

// Round looks one step deeper than the round before, and returns the invariants
// that it proved. After an error the generator is of no further use.
func (g *Generator) Round(ctx context.Context) ([]Invariant, error) {
	if err := g.split(ctx); err != nil {
		return nil, err
	}
	step := g.base.toStep()
	g.base = step.toBase()
	candidates, all, err := step.inductive(ctx, g.graphs, g.isKnown)
	if g.exhausted = all; err != nil || len(candidates) == 0 {
		return nil, err
	}
	proved := claims(candidates)
	// Claims about one state of a step help to split the graphs, but are the one-state generator's to publish.
	candidates = slices.DeleteFunc(candidates, func(c candidate) bool {
		return g.twoState && (!c.claim.Has(ir.ReadsNext) || !c.claim.Has(ir.ReadsState))
	})
	trivial, err := g.pruning.trivial(ctx, claims(candidates))
	if err != nil {
		return nil, err
	}
	// A claim about steps that the pruning checker also proves has had its second opinion.
	if !g.twoState || len(trivial) < len(candidates) {
		if err := confirm(ctx, g.system.Paths(g.twoState), g.known, proved, step.depth); err != nil {
			return nil, err
		}
	}
	g.Know(claims(candidates)...)
	return publish(candidates, setOf(trivial), step.depth), nil
}

// split weakens the graphs until they hold up to the depth of the base checker.
func (g *Generator) split(ctx context.Context) error {
	if !g.simulated {
		g.simulated = true
		if err := g.system.Simulate(ctx, g.graphs.terms(), g.graphs.observeBatch); err != nil {
			return err
		}
	}
	return g.base.stabilise(ctx, g.graphs, g.isKnown)
}

// publish lists proved candidates, with the two halves of an equality joined.
func publish(candidates []candidate, trivial map[*ir.Term]bool, depth int) []Invariant {
	var found []Invariant
	proved, listed := setOf(claims(candidates)), map[*ir.Term]bool{}
	for _, c := range candidates {
		invariant := Invariant{c.claim, depth, trivial[c.claim]}
		if converse := c.graph.claim(c.upper, c.lower); proved[converse] {
			invariant = Invariant{c.equality(), depth, trivial[c.claim] && trivial[converse]}
		}
		if !listed[invariant.Term] {
			listed[invariant.Term] = true
			found = append(found, invariant)
		}
	}
	return found
}

func setOf(terms []*ir.Term) map[*ir.Term]bool {
	members := make(map[*ir.Term]bool, len(terms))
	for _, t := range terms {
		members[t] = true
	}
	return members
}
