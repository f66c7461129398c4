// Package goals prepares a model for the targets that take only invariants.
package goals

import (
	"context"
	"slices"

	"vtrans/emit"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// System restates the model and leaves out, by name, what is not an invariant.
// An exact target decides its invariants rather than proving them by induction,
// so it also leaves out those that unreachable states could refute.
func System(ctx context.Context, m *ir.Model, options emit.Options, exact bool) (*fol.System, error) {
	s, err := fol.New(ctx, m)
	if err != nil {
		return nil, err
	}
	if exact && s.Inexact != "" {
		s.Goals = slices.DeleteFunc(s.Goals, func(g fol.Goal) bool {
			if g.Property != nil {
				s.LeftOut = append(s.LeftOut, fol.LeftOut{Property: g.Property, Reason: s.Inexact})
			}
			return g.Property != nil
		})
	}
	for _, out := range s.LeftOut {
		if err := options.LeaveOut(out.Property, out.Reason); err != nil {
			return nil, err
		}
	}
	return s, nil
}
