package symbolic

import (
	"slices"

	"vtrans/check/encode"
	"vtrans/internal/bdd"
)

// commandSteps returns the sound steps of c. Those of writes that it does not write keep their values.
func (s *System) commandSteps(c *encode.Command, writes []*encode.Variable) bdd.Ref {
	m := s.M
	s.piecesBuilt++
	guard := s.eval(c.Guard)
	if guard == bdd.False {
		return bdd.False
	}
	conditions := []bdd.Ref{guard, s.eval(c.Sound), s.eval(c.Relation)}
	updates := c.Updates
	var kept []*encode.Variable
	for _, v := range writes {
		if len(updates) == 0 || updates[0].Var != v {
			kept = append(kept, v)
			continue
		}
		if !updates[0].Free {
			conditions = append(conditions, s.assigned(updates[0]))
		}
		updates = updates[1:]
	}
	return m.AndAll(append(conditions, s.unchanged(kept))...)
}

// assigned relates a variable's next value to the old state.
func (s *System) assigned(u encode.Update) bdd.Ref {
	m, result := s.M, bdd.True
	for place, bit := range s.bits[u.Var] {
		result = m.And(result, m.Iff(m.Primed(bit), s.eval(u.Bits[place])))
	}
	return result
}

// unchanged says that vars keep their values.
func (s *System) unchanged(vars []*encode.Variable) bdd.Ref { return s.M.Identity(s.cube(vars)) }

// partSteps returns the sound steps of any command of p.
func (s *System) partSteps(p *encode.Part) bdd.Ref {
	steps := make([]bdd.Ref, len(p.Commands))
	for i, c := range p.Commands {
		steps[i] = s.commandSteps(c, p.Writes)
	}
	return s.M.OrAll(steps...)
}

// enabled returns where c is enabled, faulty or not.
func (s *System) enabled(c *encode.Command) bdd.Ref {
	m := s.M
	guard, relation := s.eval(c.Guard), s.eval(c.Relation)
	if relation == bdd.True {
		return guard
	}
	return m.AndExists(guard, relation, m.PrimedCube(s.cube(c.Writes())))
}

// partEnabled returns where some command of p is enabled.
func (s *System) partEnabled(p *encode.Part) bdd.Ref {
	cases := make([]bdd.Ref, len(p.Commands))
	for i, c := range p.Commands {
		cases[i] = s.enabled(c)
	}
	return s.M.OrAll(cases...)
}

func writesOf(parts []*encode.Part) (writes []*encode.Variable) {
	for _, p := range parts {
		writes = append(writes, p.Writes...)
	}
	return slices.Clip(writes)
}
