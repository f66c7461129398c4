package bddcheck

import (
	"vtrans/check/symbolic"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// evaluator computes where goals hold. Its sets are exact on the universe, and
// whatever is cheapest elsewhere.
//
// Remembered sets are only held, not pinned. So no goal may be evaluated between
// a Mark and its Release, unless forget follows.
type evaluator struct {
	planner
	tuning
	sys   *symbolic.System
	m     *bdd.Manager
	model *ir.Model

	universe bdd.Ref       // the reachable states that start a fair path
	initial  bdd.Ref       // the initial ones among them
	fairness []requirement // what makes a path fair
	// cutOff holds the states that repeat only because -int leaves out their steps.
	cutOff  bdd.Ref
	escaped bool // whether some reachable step leaves the -int range

	bits   []bdd.Var // of the state
	spares []bdd.Var // at the top of the order, for small tableaux to share
	rings  []bdd.Ref // pinned: what is at most so many steps from an initial state
	hidden map[string]bdd.Ref

	sets map[*goal]bdd.Ref
	runs map[*goal]*runs
	met  map[question]*goal
}

func newEvaluator(sys *symbolic.System, t tuning) *evaluator {
	e := &evaluator{
		planner: planner{sys.Model.Builder, map[*ir.Term]*goal{}, map[*goal]bool{}},
		tuning:  t,
		sys:     sys, m: sys.M, model: sys.Model,
		universe: sys.Reachable, initial: sys.Init,
		rings: []bdd.Ref{sys.Init}, hidden: map[string]bdd.Ref{},
	}
	e.bits, _ = e.m.Support(sys.StateCube())
	e.forget()
	return e
}

// forget drops all that is remembered and not pinned.
func (e *evaluator) forget() {
	e.sets, e.runs, e.met = map[*goal]bdd.Ref{}, map[*goal]*runs{}, map[question]*goal{}
}

// everywhere reports whether the set covers the universe.
func (e *evaluator) everywhere(set bdd.Ref) bool { return e.m.Implies(e.universe, set) }

// exact returns the states of the universe where g holds.
func (e *evaluator) exact(g *goal) bdd.Ref { return e.m.And(e.universe, e.set(g)) }

func (e *evaluator) set(g *goal) bdd.Ref {
	set, ok := e.sets[g]
	if !ok {
		set = e.compute(g)
		e.sets[g] = set
	}
	return set
}

func (e *evaluator) compute(g *goal) bdd.Ref {
	switch g.kind {
	case condition:
		return e.sys.Predicate(g.term)
	case negation:
		return e.set(g.args[0]).Not()
	case allOf:
		set := e.universe
		for _, arg := range g.args {
			if set != bdd.False {
				set = e.m.And(set, e.set(arg))
			}
		}
		return set
	case anyOf:
		outside := e.universe
		for _, arg := range g.args {
			if outside != bdd.False {
				outside = e.m.Diff(outside, e.set(arg))
			}
		}
		return outside.Not()
	case someNext:
		return e.sys.Prev(e.exact(g.args[0]), e.universe)
	case someUntil:
		target := e.exact(g.args[1])
		if target == bdd.False || target == e.universe {
			return target
		}
		return e.sys.Backward(target, e.exact(g.args[0]))
	case someRun:
		return e.startsRun(g)
	case possible:
		return e.possible(g.term, e.set(g.args[0]))
	default:
		return e.forced(g.term, ir.Map(g.args, e.exact))
	}
}

// meet returns nil if g holds in no state of from. Otherwise it returns a goal
// that implies g and holds in one. Working from the outside in, it skips the
// fixpoints and the operands that the answer does not need.
func (e *evaluator) meet(g *goal, from bdd.Ref) *goal {
	found, ok := e.met[question{g, from}]
	if !ok {
		found = e.findMeeting(g, from)
		e.met[question{g, from}] = found
	}
	return found
}

type question struct {
	goal *goal
	from bdd.Ref
}

func (e *evaluator) findMeeting(g *goal, from bdd.Ref) *goal {
	_, known := e.sets[g]
	switch {
	case from == bdd.False:
		return nil
	case known && !e.m.Intersects(from, e.set(g)):
		return nil
	case known:
		return g
	case g.kind == anyOf:
		for _, arg := range g.args {
			if found := e.meet(arg, from); found != nil {
				return found
			}
		}
		return nil
	case g.kind == allOf && len(g.args) == 2:
		return g.withLast(e.meet(g.args[1], e.m.And(from, e.set(g.args[0]))))
	case g.kind == someNext && from == e.initial:
		return g.withLast(e.meet(g.args[0], e.sys.Next(from, e.universe)))
	case g.kind == someUntil && (from == e.initial || from == e.universe) && e.everywhere(e.set(g.args[0])):
		return g.withLast(e.meet(g.args[1], e.universe))
	case e.m.Intersects(from, e.set(g)):
		return g
	}
	return nil
}

// withLast returns g with another last operand, or nil if that is nil.
func (g *goal) withLast(last *goal) *goal {
	n := len(g.args) - 1
	switch last {
	case nil:
		return nil
	case g.args[n]:
		return g
	}
	return &goal{kind: g.kind, args: append(g.args[:n:n], last)}
}
