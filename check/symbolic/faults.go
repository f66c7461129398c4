package symbolic

import (
	"slices"

	"vtrans/check/encode"
	"vtrans/internal/aig"
	"vtrans/internal/bdd"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// Faulty returns the reachable states that have a step with a fault of that kind.
// A step may have several, and only the worst counts: ask for the worst kind first.
func (s *System) Faulty(kind ir.FaultKind) bdd.Ref {
	m := s.M
	return s.scoped(func() bdd.Ref {
		var found []bdd.Ref
		for _, fault := range s.faultCases(kind) {
			states := s.Reachable
			if !s.Model.LockStep {
				_, freed := m.Support(fault)
				fault = m.Exists(fault, m.PrimedCube(m.Cube(freed)))
			} else if m.Intersects(fault, states) {
				states = s.picking()
				fault = s.underSomeAction(fault, states)
			}
			if m.Intersects(fault, states) {
				found = append(found, m.And(fault, states))
			}
		}
		if kind == ir.ModelError {
			for _, module := range s.enc.Modules {
				found = append(found, s.reachableOf(s.eval(module.Undefined)))
			}
		}
		return m.OrAll(found...)
	})
}

func (s *System) faultCases(kind ir.FaultKind) []bdd.Ref {
	return ir.Map(s.enc.Fault(kind), func(l aig.Lit) bdd.Ref { return s.evalWithin(l, s.Reachable) })
}

// FaultActions returns a joint action under which a state of Faulty has that
// fault. It is nil for an interleaved model, and where the fault is in a protocol.
func (s *System) FaultActions(kind ir.FaultKind, at interp.State) []int64 {
	if !s.Model.LockStep {
		return nil
	}
	defer s.scope()()
	for _, fault := range s.faultCases(kind) {
		if actions := s.pickActions(append(slices.Clip(s.lockStep.protocols), fault), at, at); actions != nil {
			return actions
		}
	}
	return nil
}

// NeverFire lists, in source order, the commands that no reachable step uses. A faulty step counts.
func (s *System) NeverFire() (idle []*ir.Command) {
	defer s.scope()()
	states, firing := s.Reachable, s.firingInEvents()
	if s.Model.LockStep {
		states = s.picking()
		for _, c := range s.enc.Commands {
			firing[c] = s.underSomeAction(s.enabled(c), states)
		}
	}
	conditions := ir.Map(s.enc.Commands, func(c *encode.Command) bdd.Ref { return firing[c] })
	for i, fires := range s.M.IntersectsEach(states, conditions) {
		if !fires {
			idle = append(idle, s.enc.Commands[i].Command)
		}
	}
	return idle
}
