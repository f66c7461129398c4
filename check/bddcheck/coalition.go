package bddcheck

import (
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// A game is a coalition against everybody else. It is solved from the others'
// side: where can they make a path that is fair and breaks the goal? That is the
// full-observability meaning of Busard, Pecheur, Qu and Raimondi, as MCMAS
// computes it. Without fairness it is plain ATL.
type game struct {
	*evaluator
	modules []string
}

// forced returns where a coalition formula holds, given where its operands do.
func (e *evaluator) forced(can *ir.Term, operands []bdd.Ref) bdd.Ref {
	g := game{evaluator: e}
	for _, name := range can.Group.Agents {
		if module := e.model.Agent(name).Module; module != "" {
			g.modules = append(g.modules, module)
		}
	}
	missed := e.m.Diff(e.universe, operands[len(operands)-1])
	switch can.Args[0].Op {
	case ir.OpNextTime:
		return g.cannotAvoid(e.m.And(missed, g.fairPlay())).Not()
	case ir.OpEventually:
		return g.cannotLeave(missed).Not()
	case ir.OpAlways:
		// MCMAS does not ask here whether the others can go on fairly.
		return g.cannotAvoidEver(missed, e.universe).Not()
	default:
		broken := e.m.And(e.m.Diff(missed, operands[0]), g.fairPlay())
		return e.m.Or(g.cannotAvoidEver(broken, missed), g.cannotLeave(missed)).Not()
	}
}

// cannotAvoid returns the states where every move of the coalition may lead into set.
func (g game) cannotAvoid(set bdd.Ref) bdd.Ref {
	if set == bdd.False {
		return set
	}
	return g.m.Diff(g.universe, g.sys.Force(g.modules, set.Not()))
}

// cannotAvoidEver returns the states from which the others can lead the play through within to set.
func (g game) cannotAvoidEver(set, within bdd.Ref) bdd.Ref {
	return g.fixpoint(set, func(z bdd.Ref) bdd.Ref {
		if g.m.Implies(within, z) {
			return z
		}
		return g.m.Or(z, g.m.And(within, g.cannotAvoid(z)))
	})
}

// cannotLeave returns the states from which the others can keep the play fair and inside set.
func (g game) cannotLeave(set bdd.Ref) bdd.Ref {
	return g.fixpoint(set, func(z bdd.Ref) bdd.Ref {
		if len(g.fairness) == 0 {
			return g.m.And(z, g.cannotAvoid(z))
		}
		for _, r := range g.fairness {
			z = g.m.And(z, g.cannotAvoid(g.cannotAvoidEver(g.m.And(z, r.states), z)))
		}
		return z
	})
}

// fairPlay returns the states from which the others can keep the play fair.
func (g game) fairPlay() bdd.Ref {
	if len(g.fairness) == 0 {
		return g.universe
	}
	return g.cannotLeave(g.universe)
}

// fixpoint applies improve until the set stays the same, and lets go of the sets on the way.
func (e *evaluator) fixpoint(set bdd.Ref, improve func(bdd.Ref) bdd.Ref) bdd.Ref {
	mark := e.m.Mark()
	for {
		better := improve(set)
		if e.m.Release(mark, better); better == set {
			return set
		}
		set = better
	}
}
