// Package fol restates any model as a first-order transition system, and poses
// questions about it as satisfiability problems: the obligations of an inductive
// proof, unrollings, and scenarios. The prover and the targets smt2, horn and pyv
// all start from here, so they ask the same questions.
//
// Parameters, sorts and integers stay unbounded. A faulty step is blocked, and a
// last goal, in_range, says that no step is faulty.
package fol

import (
	"context"
	"slices"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// System is a model as first-order formulas over its symbols. None of them has
// a modal operator, an action or OpDeadlock.
type System struct {
	*ir.Builder
	Model *ir.Model

	Sorts       []*ir.Sort   // the uninterpreted ones
	Axioms      []ir.Named   // over rigid symbols
	Derived     []Definition // each reads only earlier ones
	Constraints []ir.Named   // hold in every state, as do the bounds of every symbol's sort
	Init        []*ir.Term
	Transitions []*Transition
	Goals       []Goal

	// Stuck holds where no transition can fire, or is nil if first-order logic cannot say that.
	Stuck *ir.Term
	// LeftOut lists the properties that are not invariants.
	LeftOut []LeftOut
	// Inexact says why a goal may hold although it is false in a reachable state, or is "".
	Inexact string
}

// Goal is a condition that should hold in every reachable state.
type Goal struct {
	Name      string
	Term      *ir.Term
	Pos       diag.Pos
	Property  *ir.Property // nil for a goal that the user did not write
	Auxiliary bool
}

// LeftOut is a property that is no goal, with the reason.
type LeftOut struct {
	Property *ir.Property
	Reason   string
}

// New restates the model.
func New(ctx context.Context, m *ir.Model) (*System, error) {
	s := &System{Builder: m.Builder, Model: m, Axioms: m.Axioms, Init: m.Init}
	s.Sorts = slices.DeleteFunc(slices.Clone(m.Sorts), func(sort *ir.Sort) bool { return sort.Kind != ir.OpaqueKind })
	if m.Finite() {
		s.recoverAxioms()
	}
	s.deriveSymbols()
	s.assume()
	steps := newStepper(ctx, s)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	s.Transitions, s.Stuck = steps.transitions, steps.stuck()
	s.addGoals()
	if sound := m.And(steps.sound...); !sound.IsTrue() {
		name := "in_range"
		for slices.ContainsFunc(m.Properties, func(p *ir.Property) bool { return p.Name == name }) {
			name += "_"
		}
		s.Goals = append(s.Goals, Goal{Name: name, Term: sound})
	}
	return s, nil
}

// recoverAxioms takes what a finite model's initial condition says of rigid
// symbols for axioms, since that is where an instance keeps them.
func (s *System) recoverAxioms() {
	s.Init = nil
	for _, condition := range ir.Conjuncts(s.Model.Init...) {
		if condition.Has(ir.ReadsRigid) && !condition.Has(ir.ReadsState) {
			s.Axioms = append(s.Axioms, ir.Named{Term: condition})
		} else {
			s.Init = append(s.Init, condition)
		}
	}
}

// deriveSymbols sorts Model.Constraints into definitions and other constraints.
func (s *System) deriveSymbols() {
	used := map[*ir.Symbol]bool{} // by definitions so far, so defining it now could make a cycle
	for _, always := range s.Model.Constraints {
		d, ok := asDefinition(s.Builder, always.Term, func(head, value *ir.Term) bool {
			return head.Symbol.Role == ir.Derived && !used[head.Symbol] && !slices.Contains(ir.Symbols(value), head.Symbol)
		})
		if !ok {
			s.Constraints = append(s.Constraints, always)
			continue
		}
		s.Derived = append(s.Derived, d)
		for _, symbol := range append(ir.Symbols(d.Value), d.Symbol) {
			used[symbol] = true
		}
	}
}

// assume keeps the premises that are invariants. Ignoring the others, and
// fairness, leaves more runs, so that a proof still stands.
func (s *System) assume() {
	if len(s.Model.Fair) > 0 {
		s.Inexact = "fairness constraints may rule out reachable states"
	}
	for _, premise := range s.Model.Assume {
		p, ok := s.Invariant(premise.Term)
		if ok = ok && !p.Has(ir.ReadsDeadlock); ok {
			s.Constraints = append(s.Constraints, ir.Named{Name: premise.Name, Term: p, Pos: premise.Pos})
		}
		// A run that has kept to an invariant so far counts only if it can do so forever.
		if !ok || !s.mayRest() {
			s.Inexact = "a temporal axiom may rule out reachable states"
		}
	}
}

// mayRest reports whether it is evidently a fair path to stay in any state forever.
func (s *System) mayRest() bool {
	return !s.Model.LockStep && s.Model.Requirements() == nil && slices.ContainsFunc(s.Model.Commands(), (*ir.Command).Idles)
}

func (s *System) addGoals() {
	withoutDeadlock := s.Replace(map[*ir.Term]*ir.Term{s.Deadlock(): s.Stuck})
	for _, p := range s.Model.Properties {
		if p.Formula == nil {
			s.LeftOut = append(s.LeftOut, LeftOut{p, p.Unsupported})
			continue
		}
		switch condition, ok := s.Invariant(p.Formula); {
		case !ok:
			s.LeftOut = append(s.LeftOut, LeftOut{p, "it is not an invariant"})
		case condition.Has(ir.ReadsDeadlock) && s.Stuck == nil:
			s.LeftOut = append(s.LeftOut, LeftOut{p, "deadlock is not first-order where a step chooses a whole array or relation"})
		default:
			s.Goals = append(s.Goals, Goal{p.Name, withoutDeadlock(condition), p.Pos, p, p.Auxiliary})
		}
	}
}

// Assumed returns the terms of the goals, which a step may assume of the state that it leaves.
func (s *System) Assumed() []*ir.Term {
	return ir.Map(s.Goals, func(g Goal) *ir.Term { return g.Term })
}
