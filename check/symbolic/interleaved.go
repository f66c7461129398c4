package symbolic

import (
	"vtrans/check/encode"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// interleaved holds the steps of an interleaved model.
type interleaved struct {
	events       []bdd.Event // parallel to the encoding's
	requirements []requirement
}

type requirement struct {
	commands []*encode.Command
	steps    *bdd.Relation
}

func (s *System) buildInterleaved(method bdd.Method) {
	m := s.M
	for _, event := range s.enc.Events {
		s.interleaved.events = append(s.interleaved.events, bdd.Event{
			Holds:  m.Pin(m.AndAll(ir.Map(event.Parts, s.partSteps)...)),
			Writes: m.Pin(s.cube(writesOf(event.Parts))),
		})
	}
	s.steps = newWhole(m, method, s.interleaved.events...)
}

// requirement returns the i-th of Model.Requirements. Its commands are unlabelled, so each is an event.
func (s *System) requirement(i int) requirement {
	if s.interleaved.requirements == nil {
		eventOf := map[*ir.Command]int{}
		for at, event := range s.enc.Events {
			eventOf[event.Parts[0].Commands[0].Command] = at
		}
		for _, r := range s.Model.Requirements() {
			var commands []*encode.Command
			var events []bdd.Event
			for _, c := range r.Commands {
				commands = append(commands, s.enc.Events[eventOf[c]].Parts[0].Commands[0])
				events = append(events, s.interleaved.events[eventOf[c]])
			}
			s.interleaved.requirements = append(s.interleaved.requirements, requirement{commands, bdd.NewRelation(events...)})
		}
	}
	return s.interleaved.requirements[i]
}

// Enabled returns a function that agrees on Reachable with "a command of the i-th
// of Model.Requirements is enabled". A faulty command counts.
func (s *System) Enabled(i int) bdd.Ref {
	return s.scoped(func() bdd.Ref { return s.M.OrAll(ir.Map(s.requirement(i).commands, s.enabled)...) })
}

// NextBy is Next by the commands of the i-th of Model.Requirements only.
func (s *System) NextBy(i int, set, within bdd.Ref) bdd.Ref {
	return s.M.Next(s.reachableOf(set), s.requirement(i).steps, within)
}

// PrevBy is Prev by the commands of the i-th of Model.Requirements only.
func (s *System) PrevBy(i int, set, within bdd.Ref) bdd.Ref {
	return s.M.Prev(set, s.requirement(i).steps, s.reachableOf(within))
}

// firingInEvents gives, for each command, where it is enabled together with the rest of its event.
func (s *System) firingInEvents() map[*encode.Command]bdd.Ref {
	m, firing := s.M, map[*encode.Command]bdd.Ref{}
	for _, event := range s.enc.Events {
		together := bdd.True
		if len(event.Parts) > 1 {
			together = m.AndAll(ir.Map(event.Parts, s.partEnabled)...)
		}
		for _, part := range event.Parts {
			for _, c := range part.Commands {
				firing[c] = m.And(together, s.enabled(c))
			}
		}
	}
	return firing
}
