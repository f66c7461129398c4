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
	splits map[*goal]*goal

	sets map[*goal][]partialSet
	runs map[*goal]*runs
	met  map[question]*goal
	// approaches holds the paths found from the initial states, by their target.
	approaches map[bdd.Ref][]point
}

func newEvaluator(sys *symbolic.System, t tuning) *evaluator {
	e := &evaluator{
		planner: planner{sys.Model.Builder, map[*ir.Term]*goal{}, map[*goal]bool{}},
		tuning:  t,
		sys:     sys, m: sys.M, model: sys.Model,
		universe: sys.Reachable, initial: sys.Init, cutOff: bdd.False,
		rings: []bdd.Ref{sys.Init}, splits: map[*goal]*goal{},
		hidden: map[string]bdd.Ref{}, approaches: map[bdd.Ref][]point{},
	}
	e.bits, _ = e.m.Support(sys.StateCube())
	e.forget()
	return e
}

// forget drops all that is remembered and not pinned.
func (e *evaluator) forget() {
	e.sets, e.runs, e.met = map[*goal][]partialSet{}, map[*goal]*runs{}, map[question]*goal{}
}

// without returns an evaluator whose runs keep clear of some states that have no successor.
func (e *evaluator) without(ends bdd.Ref) *evaluator {
	if ends == bdd.False {
		return e
	}
	narrower := *e
	narrower.universe, narrower.initial = e.m.Diff(e.universe, ends), e.m.Diff(e.initial, ends)
	narrower.forget()
	return &narrower
}

// everywhere reports whether the set covers the universe.
func (e *evaluator) everywhere(set bdd.Ref) bool { return e.m.Implies(e.universe, set) }

// after returns the states of within that follow one of set. A deadlock follows itself, unless it is cut off.
func (e *evaluator) after(set, within bdd.Ref) bdd.Ref {
	return e.sys.Next(e.m.Diff(set, e.cutOff), within)
}

// before is the converse of after.
func (e *evaluator) before(set, within bdd.Ref) bdd.Ref {
	return e.sys.Prev(set, e.m.Diff(within, e.cutOff))
}

// exact returns the states of the universe where g holds.
func (e *evaluator) exact(g *goal) bdd.Ref { return e.m.And(e.universe, e.set(g)) }

func (e *evaluator) set(g *goal) bdd.Ref { return e.setOn(g, e.universe) }

// narrowTries is how often a goal is computed for just a part of the universe
// before it is computed for all of it, once.
const narrowTries = 2

// setOn returns a set that is exact at least on care, a part of the universe.
func (e *evaluator) setOn(g *goal, care bdd.Ref) bdd.Ref {
	if split := e.halves(g); split != nil {
		g = split
	}
	known := e.sets[g]
	for _, k := range known {
		if k.care == e.universe || k.care == care || e.m.Implies(care, k.care) {
			return k.set
		}
	}
	if care == bdd.False {
		return care
	}
	if len(known) >= narrowTries || g.kind == someUntil || g.kind == someRun || g.kind == forced {
		care = e.universe
	}
	set := e.compute(g, care)
	e.sets[g] = append(known, partialSet{care, set})
	return set
}

// A partialSet is where a goal holds, as far as care goes.
type partialSet struct{ care, set bdd.Ref }

func (e *evaluator) compute(g *goal, care bdd.Ref) bdd.Ref {
	switch g.kind {
	case condition:
		return e.sys.PredicateOn(g.term, care)
	case negation:
		return e.setOn(g.args[0], care).Not()
	case allOf:
		return e.conjoin(g.args, care, func(set bdd.Ref) bdd.Ref { return set })
	case anyOf:
		return e.conjoin(g.args, care, bdd.Ref.Not).Not()
	case someNext:
		return e.before(e.exact(g.args[0]), care)
	case someUntil:
		target := e.exact(g.args[1])
		if target == bdd.False || target == e.universe {
			return target
		}
		return e.sys.Backward(target, e.exact(g.args[0]))
	case someRun:
		return e.startsRun(g)
	case possible:
		return e.possible(g, care)
	default:
		return e.forced(g.term, ir.Map(g.args, e.exact))
	}
}

// conjoin returns the part of care where all goals hold, each with the given sign.
// Only the first narrows the care of the rest, so that they can share what they derive from it.
func (e *evaluator) conjoin(goals []*goal, care bdd.Ref, sign func(bdd.Ref) bdd.Ref) bdd.Ref {
	care = e.m.And(care, sign(e.setOn(goals[0], care)))
	set := care
	for _, g := range goals[1:] {
		if set != bdd.False {
			set = e.m.And(set, sign(e.setOn(g, care)))
		}
	}
	return set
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
	if split := e.halves(g); split != nil {
		g = split
	}
	switch {
	case from == bdd.False:
		return nil
	case g.kind == anyOf:
		for _, arg := range g.args {
			if found := e.meet(arg, from); found != nil {
				return found
			}
		}
		return nil
	case g.kind == allOf && len(g.args) == 2:
		return g.withLast(e.meet(g.args[1], e.m.And(from, e.setOn(g.args[0], from))))
	case g.kind == someNext && from == e.initial:
		return g.withLast(e.meet(g.args[0], e.after(from, e.universe)))
	case g.kind == someUntil && (from == e.initial || from == e.universe) && e.everywhere(e.set(g.args[0])):
		return g.withLast(e.meet(g.args[1], e.universe))
	case e.m.Intersects(from, e.setOn(g, from)):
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
