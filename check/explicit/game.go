package explicit

import (
	"slices"

	"vtrans/ir"
)

// game is the model as a coalition sees it. Its operators are defined through
// what the coalition cannot avoid, as in Busard, Pecheur, Qu and Raimondi (2013).
type game struct {
	*logic
	// outcomes lists, for each state and each joint action of the coalition, the states that may follow.
	outcomes [][][]int
}

func (l *logic) game(group *ir.Group) *game {
	var players []int
	for i, module := range l.model.Modules {
		if slices.ContainsFunc(group.Agents, func(name string) bool { return l.model.Agent(name).Module == module.Name }) {
			players = append(players, i)
		}
	}
	g := &game{logic: l, outcomes: make([][][]int, len(l.states))}
	for n, state := range l.states {
		if l.deadlock[n] {
			g.outcomes[n] = [][]int{{n}}
			continue
		}
		byAction := map[string][]int{}
		for step := range l.machine.Steps(state) {
			action := key(ir.Map(players, func(i int) int64 { return step.Actions[i] }))
			next := byAction[action]
			if step.Next != nil {
				next = append(next, l.index[key(step.Next)])
			}
			byAction[action] = next
		}
		for _, next := range byAction {
			slices.Sort(next)
			g.outcomes[n] = append(g.outcomes[n], slices.Compact(next))
		}
	}
	return g
}

func (g *game) can(op ir.Op, args []set) set {
	missed := minus(g.fair, args[len(args)-1])
	contested := g.fair // where the coalition cannot win just by making the path unfair
	if g.fairness.visits != nil {
		contested = g.mayStay(g.fair)
	}
	var lost set
	switch op {
	case ir.OpNextTime:
		lost = g.mayStep(both(missed, contested))
	case ir.OpEventually:
		lost = g.mayStay(missed)
	case ir.OpAlways:
		// As in MCMAS, reaching a bad state loses even if the coalition could then make the path unfair.
		lost = g.mayReach(g.fair, missed)
	default:
		lost = either(g.mayStay(missed), g.mayReach(missed, minus(both(missed, contested), args[0])))
	}
	return minus(g.fair, lost)
}

// mayStep returns the states where, whatever the coalition does, the next state may be in goal.
func (g *game) mayStep(goal set) set {
	return g.where(func(n int) bool {
		return g.fair[n] && !slices.ContainsFunc(g.outcomes[n], func(next []int) bool { return !meets(next, goal, true) })
	})
}

func (g *game) mayReach(through, goal set) set {
	return g.fixpoint(goal, func(z set) set { return either(z, both(through, g.mayStep(z))) })
}

// mayStay returns the states where the coalition cannot rule out a fair path within p.
func (g *game) mayStay(p set) set {
	return g.fixpoint(p, func(z set) set {
		kept := both(z, g.mayStep(z))
		for _, visit := range g.fairness.visits {
			kept = both(kept, g.mayStep(g.mayReach(p, both(z, visit))))
		}
		return kept
	})
}

func (g *game) fixpoint(z set, step func(set) set) set {
	for next := step(z); !slices.Equal(next, z) && g.ctx.Err() == nil; next = step(z) {
		z = next
	}
	return z
}
