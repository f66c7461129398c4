package passes

import (
	"context"
	"slices"

	"vtrans/ir"
)

// Deadlock spells out the built-in condition `deadlock` in terms of the state.
func Deadlock(ctx context.Context, m *ir.Model) (*ir.Model, error) {
	uses := slices.ContainsFunc(m.Properties, func(p *ir.Property) bool { return p.Formula != nil && p.Formula.Has(ir.ReadsDeadlock) }) ||
		slices.ContainsFunc(m.Fair, func(f *ir.Term) bool { return f.Has(ir.ReadsDeadlock) })
	if !uses {
		m = m.Clone()
		m.Defines = slices.DeleteFunc(m.Defines, func(d ir.Named) bool { return d.Term.Has(ir.ReadsDeadlock) })
		return m, nil
	}
	stuck, err := Stuck(ctx, m)
	if err != nil {
		return nil, err
	}
	m = m.MapTerms(m.Replace(map[*ir.Term]*ir.Term{m.Deadlock(): stuck}))
	taken := namesOf(m.Defines, func(d ir.Named) string { return d.Name })
	m.Defines = append(m.Defines, ir.Named{Name: taken.Fresh("deadlock"), Term: stuck})
	return m, nil
}

// Stuck returns the condition that a state of a finite model has no step with a successor.
func Stuck(ctx context.Context, m *ir.Model) (*ir.Term, error) {
	m, err := Labels(ctx, m)
	if err != nil {
		return nil, err
	}
	a := analyse(ctx, m)
	var moves *ir.Term
	if m.LockStep {
		moves = a.And(a.allCanPick(), a.somePickMoves(anyFault))
	} else {
		moves = a.Or(ir.Map(m.Events(), func(event *ir.Event) *ir.Term {
			return a.eventEnabled(event, func(c *ir.Command) *ir.Term { return a.And(a.enabled(c), a.pass(a.checks(c), anyFault)) })
		})...)
	}
	return a.settle(a.Not(moves)), a.Err()
}

// eventEnabled returns the condition that each part has a command for which enabled holds.
func (a *analysis) eventEnabled(event *ir.Event, enabled func(*ir.Command) *ir.Term) *ir.Term {
	return a.And(ir.Map(event.Parts, func(part ir.Part) *ir.Term { return a.Or(ir.Map(part.Commands, enabled)...) })...)
}

// somePickMoves returns the condition that some joint action lets every lane
// avoid faults of the given kinds, provided that each module has an action.
func (a *analysis) somePickMoves(kinds func(ir.FaultKind) bool) *ir.Term {
	return a.settle(a.Exists(a.And(ir.Map(a.m.Lanes(), func(lane ir.Part) *ir.Term {
		var faulty, sound []*ir.Term
		for _, c := range lane.Commands {
			fine := a.pass(a.checks(c), kinds)
			faulty, sound = append(faulty, a.And(c.Guard, a.Not(fine))), append(sound, a.And(c.Guard, fine))
		}
		if blocked := a.And(a.Or(faulty...), a.Not(a.Or(sound...))); !a.Never(blocked) {
			return a.Not(blocked)
		}
		return a.True
	})...)))
}
