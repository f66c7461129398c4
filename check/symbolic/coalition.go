package symbolic

import (
	"slices"
	"strings"

	"vtrans/internal/bdd"
)

// A coalition is the steps with some modules' actions left unquantified.
type coalition struct {
	steps              stepper
	permitted, actions bdd.Ref
}

// Force returns the reachable states from which the named modules can force the
// next state into set: a deadlock in set, or a state where they have a permitted
// joint action under which no sound step leaves set.
func (s *System) Force(modules []string, set bdd.Ref) bdd.Ref {
	m, mark := s.M, s.M.Mark()
	if !s.Model.LockStep {
		return s.keep(mark, m.Diff(s.Reachable, s.Prev(set.Not(), bdd.True)))
	}
	c := s.coalition(modules)
	escapes := c.steps.prev(m.Diff(s.Reachable, set), s.Reachable)
	forced := m.AndExists(c.permitted, escapes.Not(), c.actions)
	return s.keep(mark, m.Ite(s.Deadlock(), set, s.reachableOf(forced)))
}

func (s *System) coalition(names []string) coalition {
	m, l := s.M, &s.lockStep
	key := strings.Join(names, "\x00")
	if _, known := l.coalitions[key]; !known {
		var members []int
		for i, module := range s.Model.Modules {
			if slices.Contains(names, module.Name) {
				members = append(members, i)
			}
		}
		permitted := s.permitted(members)
		if l.coalitions == nil {
			l.coalitions = map[string]coalition{}
		}
		l.coalitions[key] = coalition{s.newProduct(members, bdd.Saturation), m.Pin(permitted), m.Pin(s.actionCube(members))}
	}
	return l.coalitions[key]
}
