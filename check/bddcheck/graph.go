package bddcheck

import "vtrans/internal/bdd"

// A graph is the model's steps, in product with a tableau if there is one.
type graph struct {
	*evaluator
	tableau *tableau
}

// anyCommand stands for the index of a fairness requirement where a step may be any.
const anyCommand = -1

// next returns the states of within that are one step after set.
func (g graph) next(set, within bdd.Ref) bdd.Ref { return g.nextBy(anyCommand, set, within) }

// prev returns the states of within that are one step before set.
func (g graph) prev(set, within bdd.Ref) bdd.Ref { return g.prevBy(anyCommand, set, within) }

// nextBy is next, by the commands of one of the model's fairness requirements.
func (g graph) nextBy(commands int, set, within bdd.Ref) bdd.Ref {
	step := func(set, within bdd.Ref) bdd.Ref {
		if commands == anyCommand {
			return g.after(set, within)
		}
		return g.sys.NextBy(commands, set, within)
	}
	if t := g.tableau; t != nil {
		return g.m.And(within, t.future.forward(g.m, step(t.past.forward(g.m, set), bdd.True)))
	}
	return step(set, within)
}

// prevBy is prev, by the commands of one of the model's fairness requirements.
func (g graph) prevBy(commands int, set, within bdd.Ref) bdd.Ref {
	step := func(set, within bdd.Ref) bdd.Ref {
		if commands == anyCommand {
			return g.before(set, within)
		}
		return g.sys.PrevBy(commands, set, within)
	}
	if t := g.tableau; t != nil {
		return g.m.And(within, t.past.backward(g.m, step(t.future.backward(g.m, set), bdd.True)))
	}
	return step(set, within)
}

// steady returns the part of set in which the model may move while the tableau stands still.
func (g graph) steady(set bdd.Ref) bdd.Ref {
	if g.tableau == nil {
		return set
	}
	return g.m.And(set, g.tableau.steady)
}

// backward returns E[within U set]. While the tableau stands still the product is
// just the model, so most of the way is covered by the model's own saturation.
func (g graph) backward(set, within bdd.Ref) bdd.Ref {
	switch {
	case set == bdd.False || set == within:
		return set
	case g.tableau == nil:
		return g.sys.Backward(set, within)
	}
	steady := g.steady(within)
	return g.fixpoint(set, func(z bdd.Ref) bdd.Ref {
		z = g.m.Or(z, g.sys.Backward(g.steady(z), steady))
		return g.m.Or(z, g.prev(z, within))
	})
}

// endless returns the states of set from which some path never leaves it.
func (g graph) endless(set bdd.Ref) bdd.Ref {
	trim := func(z bdd.Ref) bdd.Ref { return g.prev(z, z) }
	relation := g.sys.Relation()
	if relation == nil || g.tableau != nil {
		return g.fixpoint(set, trim)
	}
	trimmed := trim(set)
	if trimmed == set {
		return set
	}
	stops := g.backward(g.m.And(trimmed, g.sys.Deadlock()), trimmed)
	return g.m.Or(stops, g.m.Endless(g.m.Diff(trimmed, stops), relation))
}

// variables lists all that make up a state of the graph.
func (g graph) variables() []bdd.Var {
	if g.tableau == nil {
		return g.bits
	}
	return g.tableau.variables
}

// only returns the set of one state.
func (g graph) only(p point) bdd.Ref {
	return g.m.Minterm(g.variables(), func(v bdd.Var) bool { return p[v] })
}
