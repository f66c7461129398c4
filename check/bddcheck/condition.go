package bddcheck

import (
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// A condition that relates many pairs of variables, as a quantified invariant does,
// can have a huge diagram although each of its parts has a tiny one, and although
// it holds in every reachable state. Such a condition is taken in halves, each of
// which is met with the states in question at once.

// halves returns a goal that says the same as a condition in two parts. It returns
// nil if the condition is cheap enough as a whole, or has no parts.
func (e *evaluator) halves(g *goal) *goal {
	if g.kind != condition || e.sets[g] != nil {
		return nil
	}
	if split, ok := e.splits[g]; ok {
		return split
	}
	op, _ := shape(e.Builder, g.term)
	if op == opaque {
		return nil
	}
	var set bdd.Ref
	if e.m.Attempt(e.conditionWork, func() { set = e.sys.Predicate(g.term) }) {
		e.sets[g] = []partialSet{{e.universe, set}}
		return nil
	}
	parts := flatten(e.Builder, g.term, op, ir.ReadsState|ir.ReadsRigid)
	split, join := &goal{kind: allOf}, e.And
	if op == disjunction {
		split.kind, join = anyOf, e.Or
	}
	if len(parts) < 2 {
		return nil
	}
	split.args = []*goal{e.plan(join(parts[:len(parts)/2]...)), e.plan(join(parts[len(parts)/2:]...))}
	e.splits[g] = split
	return split
}
