package invgen

import (
	"slices"

	"vtrans/ir"
)

// Nearest lists all symbols of the state: the given ones, then those that one
// event or module uses together with them, and so on.
func Nearest(m *ir.Model, from []*ir.Symbol) []*ir.Symbol {
	groups, groupsOf := usedTogether(m), map[*ir.Symbol][]int{}
	for i, group := range groups {
		for _, s := range group {
			groupsOf[s] = append(groupsOf[s], i)
		}
	}
	var found []*ir.Symbol
	seen := map[*ir.Symbol]bool{}
	for _, start := range [][]*ir.Symbol{from, m.Symbols} {
		for queue := slices.Clone(start); len(queue) > 0; queue = queue[1:] {
			if s := queue[0]; !seen[s] {
				seen[s], found = true, append(found, s)
				for _, i := range groupsOf[s] {
					queue, groups[i] = append(queue, groups[i]...), nil
				}
			}
		}
	}
	return slices.DeleteFunc(found, func(s *ir.Symbol) bool { return s.Role == ir.Action })
}

// usedTogether lists the symbols and actions of each event, or in lock step of each module.
func usedTogether(m *ir.Model) [][]*ir.Symbol {
	if !m.LockStep {
		return ir.Map(m.Events(), func(event *ir.Event) (used []*ir.Symbol) {
			for _, part := range event.Parts {
				used = append(used, slices.Concat(ir.Map(part.Commands, usedBy)...)...)
			}
			return used
		})
	}
	guards := m.Guards()
	return ir.Map(m.Modules, func(module *ir.Module) []*ir.Symbol {
		conditions := append(m.Permitted(module), ir.Map(module.Commands, func(c *ir.Command) *ir.Term { return guards[c] })...)
		return slices.Concat(append(ir.Map(module.Commands, usedBy), ir.Symbols(conditions...), []*ir.Symbol{module.Action})...)
	})
}

func usedBy(c *ir.Command) []*ir.Symbol { return append(c.Writes(), ir.Symbols(c.Terms()...)...) }
