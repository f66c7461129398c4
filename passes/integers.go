package passes

import (
	"context"
	"math"
	"slices"

	"vtrans/ir"
	"vtrans/passes/cases"
)

// Integers turns every integer condition into a Boolean combination of tests of
// one variable or action for one value, and every integer update into commands
// that assign constants.
func Integers(ctx context.Context, m *ir.Model) (*ir.Model, error) {
	m, err := Relations(ctx, m)
	if err == nil && dividesByZero(ctx, m) {
		// The divisions are about to vanish, and their faults would with them.
		m, err = Ranges(ctx, m)
	}
	if err != nil {
		return nil, err
	}
	a := analyse(ctx, m)
	e := a.Expander(cases.Dialect{})
	for _, module := range a.m.Modules {
		var split []*ir.Command
		for _, c := range module.Commands {
			a.At = c.Pos
			c = c.MapTerms(e.Condition)
			pieces := ir.Map(c.Assigns, func(assign ir.Assign) []cases.Piece {
				if assign.Value.IsBool() {
					return []cases.Piece{{When: a.True, Value: assign.Value}}
				}
				return e.Pieces(assign, c.Guard, nil)
			})
			updates, _ := a.Updates(c, pieces, math.MaxInt)
			if updates == nil {
				// The module must go on mentioning the label.
				c.Guard, c.Assigns, updates = a.False, nil, []*ir.Command{c}
			}
			split = append(split, updates...)
		}
		module.Commands = split
	}
	for _, p := range a.m.Properties {
		a.At = p.Pos
		e.Condition(p.Formula)
	}
	a.m = a.m.MapTerms(e.Condition)
	return a.result()
}

func dividesByZero(ctx context.Context, m *ir.Model) bool {
	s := cases.New(ctx, m.Builder)
	may := func(t, guard *ir.Term) bool { return t != nil && !s.Never(m.And(m.Undefined(t), guard)) }
	return slices.ContainsFunc(m.Modules, func(module *ir.Module) bool {
		return slices.ContainsFunc(module.Protocol, func(r ir.Rule) bool { return may(r.When, m.True) }) ||
			slices.ContainsFunc(module.Commands, func(c *ir.Command) bool {
				return may(c.Guard, m.True) || slices.ContainsFunc(c.Assigns, func(a ir.Assign) bool { return may(a.Value, c.Guard) })
			})
	})
}
