package bddcheck

import (
	"slices"

	"vtrans/internal/bdd"
	"vtrans/ir"
)

// A requirement is what one fairness constraint asks of a path: if it visits
// owed infinitely often, then infinitely often it visits states or takes commands.
type requirement struct {
	owed, states bdd.Ref
	commands     int // an index of Model.Requirements, or noCommands
}

const noCommands = -2

func recurring(states bdd.Ref) requirement { return requirement{bdd.True, states, noCommands} }

// assumeFairness confines all later evaluation to fair paths.
func (e *evaluator) assumeFairness() {
	mark := e.m.Mark()
	var fairness []requirement
	for _, constraint := range e.model.Fair {
		fairness = append(fairness, recurring(e.m.Pin(e.set(e.plan(constraint)))))
	}
	for i, r := range e.model.Requirements() {
		if enabled := e.m.Pin(e.sys.Enabled(i)); r.Compassionate {
			fairness = append(fairness, requirement{enabled, bdd.False, i})
		} else {
			fairness = append(fairness, requirement{bdd.True, enabled.Not(), i})
		}
	}
	e.fairness = fairness
	// A command that is enabled can be taken, so commands alone rule out no state, unless their steps are dropped.
	if len(e.model.Fair) > 0 || len(fairness) > 0 && !e.escaped && e.sys.Faulty(ir.Dropped) != bdd.False {
		g := graph{evaluator: e}
		e.universe = e.m.Pin(g.backward(g.hull(e.m.Diff(e.universe, e.cutOff), fairness), e.universe))
		e.initial = e.m.Pin(e.m.And(e.initial, e.universe))
		clear(e.approaches)
	}
	e.forget()
	e.m.Release(mark)
}

// hull returns a part of set that holds all its fair cycles, and in which every
// state starts a fair path (Emerson and Lei; with compassion, Kesten, Pnueli and Raviv).
func (g graph) hull(set bdd.Ref, requirements []requirement) bdd.Ref {
	mark := g.m.Mark()
	turns := len(requirements) + 1
	for turn, idle := 0, 0; idle < turns && set != bdd.False; turn = (turn + 1) % turns {
		var kept bdd.Ref
		if turn == 0 {
			kept = g.endless(set)
		} else {
			kept = g.canMeet(requirements[turn-1], set)
		}
		if idle++; kept != set {
			set, idle = kept, 0
		}
		g.m.Release(mark, set)
	}
	return set
}

// canMeet drops the states of set that owe r but cannot meet it inside set.
func (g graph) canMeet(r requirement, set bdd.Ref) bdd.Ref {
	unsettled := g.m.Diff(g.m.And(set, r.owed), r.states)
	if unsettled == bdd.False {
		return set
	}
	fires := g.firing(r, unsettled, set)
	if fires == unsettled {
		return set
	}
	return g.m.Or(g.m.Diff(set, r.owed), g.backward(g.m.Or(fires, g.m.And(set, r.states)), set))
}

// firing returns the states of from that meet r by a step into set.
func (g graph) firing(r requirement, from, set bdd.Ref) bdd.Ref {
	if r.commands == noCommands {
		return bdd.False
	}
	return g.prevBy(r.commands, set, from)
}

// runs is the solution of a someRun goal.
type runs struct {
	graph
	requirements []requirement
	within       bdd.Ref
	start        bdd.Ref // where the tableau may start
	// finite says that nothing is left to show once end is reached. Otherwise end is a hull.
	finite bool
	end    bdd.Ref
	alive  bdd.Ref // the states that reach end
	// prefixes, where steps leave the -int range, are the finite runs that show the goal although no lasso may.
	prefixes *runs
}

func (e *evaluator) startsRun(g *goal) bdd.Ref {
	if g.term.IsTrue() && g.responses == nil && !e.escaped && e.everywhere(e.set(g.args[0])) {
		return bdd.True
	}
	r := e.solve(g)
	if r.tableau == nil {
		return r.alive
	}
	alive := r.alive
	if r.prefixes != nil {
		alive = e.m.Or(alive, r.prefixes.alive)
	}
	return e.m.AndExists(alive, r.start, e.m.And(r.tableau.future.cube, r.tableau.past.cube))
}

func (e *evaluator) solve(g *goal) *runs {
	if r := e.runs[g]; r != nil {
		return r
	}
	r := &runs{graph: graph{evaluator: e}, within: e.exact(g.args[0]), start: bdd.True}
	for _, demand := range g.responses {
		r.requirements = append(r.requirements, requirement{e.set(demand.to), e.set(demand.with), noCommands})
	}
	if !g.term.IsTrue() {
		r.tableau = e.newTableau(g.term)
		r.start = r.tableau.start
		// What holds in every state of the instance need not hold beyond the -int range.
		anywhere := g.args[0].kind == condition && g.args[0].term.IsTrue() || !e.escaped && r.within == e.universe
		if anywhere && g.responses == nil && (!r.tableau.endless || e.escaped) {
			end := e.m.And(r.within, r.tableau.done)
			r.prefixes = &runs{graph: r.graph, within: r.within, start: r.start, finite: true, end: end, alive: r.backward(end, r.within)}
			if !r.tableau.endless {
				e.runs[g] = r.prefixes
				return r.prefixes
			}
		}
		r.requirements = append(r.requirements, r.tableau.promises...)
	}
	r.requirements = append(r.requirements, e.fairness...)
	r.end = r.hull(e.m.Diff(r.within, e.cutOff), r.requirements)
	// Only a requirement that is not always owed drops states that lead to a fair cycle.
	if r.alive = r.end; slices.ContainsFunc(r.requirements, func(q requirement) bool { return q.owed != bdd.True }) {
		r.alive = r.backward(r.end, r.within)
	}
	e.runs[g] = r
	return r
}
