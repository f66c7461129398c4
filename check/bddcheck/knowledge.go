package bddcheck

import (
	"slices"
	"strings"

	"vtrans/check"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// A view is some agents who pool what they see.
type view struct {
	agents []string
	hidden bdd.Ref // the cube of the bits that none of them sees
}

func (e *evaluator) view(agents ...string) view {
	key := strings.Join(agents, "\x00")
	hidden, ok := e.hidden[key]
	if !ok {
		var seen []*ir.Symbol
		for _, name := range agents {
			seen = append(seen, e.model.Agent(name).Observes...)
		}
		hidden = e.m.Pin(e.sys.Hidden(seen))
		e.hidden[key] = hidden
	}
	return view{agents, hidden}
}

// views lists the views that a knowledge operator ranges over.
func (e *evaluator) views(knows *ir.Term) []view {
	if knows.Op == ir.OpDistributedKnows {
		return []view{e.view(knows.Group.Agents...)}
	}
	return ir.Map(knows.Group.Agents, func(name string) view { return e.view(name) })
}

// possible returns the states of care from which g's knowledge operator ranges over a state of its operand.
func (e *evaluator) possible(g *goal, care bdd.Ref) bdd.Ref {
	knows := g.term
	if knows.Op == ir.OpObliged {
		green := e.universe
		if red := e.model.Agent(knows.Group.Agents[0]).Red; red != nil {
			green = e.m.Diff(green, e.sys.Predicate(red))
		}
		if e.meet(g.args[0], green) != nil {
			return bdd.True
		}
		return bdd.False
	}
	if knows.Op == ir.OpKnows || knows.Op == ir.OpDistributedKnows {
		v, considered := e.view(knows.Group.Agents...), e.universe
		if care != e.universe {
			considered = e.m.And(considered, e.m.Exists(care, v.hidden))
		}
		return e.m.AndExists(considered, e.setOn(g.args[0], considered), v.hidden)
	}
	set := e.exact(g.args[0])
	if set == bdd.False {
		return set
	}
	views := e.views(knows)
	mark := e.m.Mark()
	if knows.Op == ir.OpCommonKnows {
		e.spread(views, set, func(_ view, grown bdd.Ref) bool {
			set = grown
			e.m.Release(mark, set)
			return true
		})
		return set
	}
	sure := care
	for i := 0; i < len(views) && sure != bdd.False; i++ {
		sure = e.m.Diff(sure, e.m.Exists(set, views[i].hidden))
		e.m.Release(mark, set, sure)
	}
	return sure.Not()
}

// spread closes set under the views, each in turn, for as long as grew returns true.
func (e *evaluator) spread(views []view, set bdd.Ref, grew func(view, bdd.Ref) bool) {
	for i, idle := 0, 0; idle < len(views) && set != e.universe; i = (i + 1) % len(views) {
		idle++
		if grown := e.m.And(e.universe, e.m.Exists(set, views[i].hidden)); grown != set {
			if set, idle = grown, 1; !grew(views[i], set) {
				return
			}
		}
	}
}

// confuse extends the trace by jumps between states that the agents cannot tell
// apart, to a state of target.
func (t *tracer) confuse(knows *ir.Term, target bdd.Ref) {
	if t.m.Eval(target, t.last) {
		return
	}
	views := t.views(knows)
	for _, v := range views {
		if t.jump(v, target) {
			return
		}
	}
	// Only common knowledge needs a chain.
	var through []view
	sets := []bdd.Ref{target}
	t.spread(views, target, func(v view, grown bdd.Ref) bool {
		through, sets = append(through, v), append(sets, grown)
		return !t.m.Eval(grown, t.last)
	})
	for i, v := range slices.Backward(through) {
		if !t.m.Eval(sets[i], t.last) {
			t.jump(v, sets[i])
		}
	}
}

// jump goes to a state of target that v cannot tell from the last one, if there is one.
func (t *tracer) jump(v view, target bdd.Ref) bool {
	target = t.m.And(target, t.m.Exists(t.here, v.hidden))
	if target != bdd.False {
		t.add(t.m.PickNear(target, t.last), check.Frame{Confuses: v.agents})
	}
	return target != bdd.False
}
