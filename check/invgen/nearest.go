package invgen

import (
	"slices"

	"vtrans/ir"
)

// Nearest lists the given symbols, then those that share an
// event or a lane with one of them, and so on. Symbols that this never reaches are left out.
func Nearest(m *ir.Model, from []*ir.Symbol) []*ir.Symbol {
	steps := ir.Map(m.Lanes(), func(lane ir.Part) []ir.Part { return []ir.Part{lane} })
	if !m.LockStep {
		steps = ir.Map(m.Events(), func(event *ir.Event) []ir.Part { return event.Parts })
	}
	used, steppers := make([][]*ir.Symbol, len(steps)), map[*ir.Symbol][]int{}
	for i, parts := range steps {
		for _, part := range parts {
			for _, c := range part.Commands {
				used[i] = append(append(used[i], c.Writes()...), ir.Symbols(c.Terms()...)...)
			}
			if m.LockStep {
				rules := ir.Map(part.Module.Protocol, func(r ir.Rule) *ir.Term { return r.When })
				used[i] = append(append(used[i], part.Module.Action), ir.Symbols(rules...)...)
			}
		}
		for _, s := range used[i] {
			steppers[s] = append(steppers[s], i)
		}
	}
	var found []*ir.Symbol
	seen := map[*ir.Symbol]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if s := queue[0]; !seen[s] {
			seen[s], found = true, append(found, s)
			for _, i := range steppers[s] {
				queue, used[i] = append(queue, used[i]...), nil
			}
		}
	}
	return slices.DeleteFunc(found, func(s *ir.Symbol) bool { return s.Role == ir.Action })
}
