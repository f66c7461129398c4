package sat

import (
	"slices"

	"vtrans/internal/aig"
)

// Circuit is a solver that defines the gates of a graph when they are first
// asked for. The graph may grow meanwhile.
//
// A tree of conjunctions whose inner gates nothing else reads becomes one
// definition, and so does an if-then-else.
type Circuit struct {
	*Solver
	graph  *aig.Graph
	walker *aig.Walker
	loaded []Lit // per node: its literal plus one, or 0
	stack  []aig.Node
	leaves []aig.Lit
	lits   []Lit
}

// NewCircuit returns a view of graph in solver.
func NewCircuit(solver *Solver, graph *aig.Graph) *Circuit {
	return &Circuit{Solver: solver, graph: graph, walker: aig.NewWalker(graph), loaded: []Lit{False + 1}}
}

// Lit returns the solver's literal for l. Defining a gate ends the last query's model and core.
func (c *Circuit) Lit(l aig.Lit) Lit {
	if !c.isLoaded(l) {
		c.load(l.Node())
	}
	return c.known(l)
}

// Lits appends the solver's literals for lits to into.
func (c *Circuit) Lits(into []Lit, lits ...aig.Lit) []Lit {
	for _, l := range lits {
		into = append(into, c.Lit(l))
	}
	return into
}

// Query returns the query for a model with every literal of all, and some literal of some.
func (c *Circuit) Query(all, some []aig.Lit) Query {
	return Query{Assume: c.Lits(nil, all...), Clause: c.Lits([]Lit{False}, some...)}
}

// Assert adds the disjunction of lits for good.
func (c *Circuit) Assert(lits ...aig.Lit) { c.AddClause(c.Lits(nil, lits...)...) }

// Require makes l true for good. It asserts each conjunct of l by itself, and a
// disjunction as a clause, which saves their definitions.
func (c *Circuit) Require(l aig.Lit) {
	for _, part := range c.walker.Conjuncts(l) {
		c.Assert(c.disjuncts(part)...)
	}
}

// Hint is Require, but a clause over inputs alone is added by AddHint.
func (c *Circuit) Hint(l aig.Lit) {
	for _, part := range c.walker.Conjuncts(l) {
		clause := c.disjuncts(part)
		if slices.ContainsFunc(clause, func(l aig.Lit) bool { return c.graph.IsGate(l.Node()) }) {
			c.Assert(clause...)
		} else {
			c.AddHint(c.Lits(nil, clause...)...)
		}
	}
}

func (c *Circuit) disjuncts(l aig.Lit) []aig.Lit {
	clause := c.walker.Conjuncts(l.Not())
	for i := range clause {
		clause[i] = clause[i].Not()
	}
	return clause
}

// IsTrue reports whether the last query's model makes l true. A gate without
// a variable of its own has no value; compute it from the inputs instead.
func (c *Circuit) IsTrue(l aig.Lit) bool { return c.isLoaded(l) && c.Holds(c.known(l)) }

// Model returns the value of every node under the last query's model. Inputs that it leaves open are false.
func (c *Circuit) Model() aig.Values {
	values := make(aig.Values, c.graph.Len())
	for n := range aig.Node(len(values)) {
		if c.graph.IsInput(n) {
			values.Set(n.Lit(), c.IsTrue(n.Lit()))
		}
	}
	c.graph.Simulate(values)
	return values
}

func (c *Circuit) isLoaded(l aig.Lit) bool {
	return int(l.Node()) < len(c.loaded) && c.loaded[l.Node()] != 0
}

func (c *Circuit) known(l aig.Lit) Lit { return (c.loaded[l.Node()] - 1).NotIf(l.Negated()) }

func (c *Circuit) load(root aig.Node) {
	if missing := int(root) + 1 - len(c.loaded); missing > 0 {
		c.loaded = append(c.loaded, make([]Lit, missing)...)
	}
	for c.stack = append(c.stack, root); len(c.stack) > 0; {
		top := len(c.stack) - 1
		n := c.stack[top]
		switch {
		case c.loaded[n] != 0:
			c.stack = c.stack[:top]
		case c.graph.IsInput(n):
			c.loaded[n] = c.NewVar() + 1
		default:
			c.define(n)
		}
	}
}

// define defines the gate n, or else pushes the operands that must come first.
func (c *Circuit) define(n aig.Node) {
	isIte := c.gather(n)
	c.lits = c.lits[:0]
	for _, l := range c.leaves {
		if c.isLoaded(l) {
			c.lits = append(c.lits, c.known(l))
		} else {
			c.stack = append(c.stack, l.Node())
		}
	}
	switch {
	case len(c.lits) < len(c.leaves):
	case isIte:
		c.loaded[n] = c.Ite(c.lits[0], c.lits[1], c.lits[2]) + 1
	default:
		c.loaded[n] = c.And(c.lits...) + 1
	}
}

// gather sets c.leaves to the operands of the definition of n.
func (c *Circuit) gather(n aig.Node) (isIte bool) {
	if condition, then, otherwise, ok := c.graph.AsIte(n); ok {
		c.leaves = append(c.leaves[:0], condition, then, otherwise)
		return true
	}
	c.leaves = append(c.leaves[:0], n.Lit())
	for i := 0; i < len(c.leaves); {
		if l := c.leaves[i]; l == n.Lit() || c.isInner(l) {
			a, b := c.graph.Operands(l.Node())
			c.leaves[i] = a
			c.leaves = append(c.leaves, b)
		} else {
			i++
		}
	}
	slices.Sort(c.leaves)
	c.leaves = slices.Compact(c.leaves)
	return false
}

func (c *Circuit) isInner(l aig.Lit) bool {
	n := l.Node()
	if l.Negated() || !c.graph.IsGate(n) || c.graph.IsShared(n) || c.isLoaded(l) {
		return false
	}
	_, _, _, isIte := c.graph.AsIte(n)
	return !isIte
}
