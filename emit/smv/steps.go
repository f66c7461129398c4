package smv

import (
	"slices"

	"vtrans/ir"
	"vtrans/passes"
	"vtrans/passes/cases"
)

// race is a choice among commands, by an input where their guards do not make it.
type race struct {
	commands []*ir.Command
	contests []cases.Contest
}

func (s *system) newRace(commands []*ir.Command) race {
	sound := slices.DeleteFunc(slices.Clone(commands), func(c *ir.Command) bool { return passes.Blocked(c) || c.Guard.IsFalse() })
	return race{sound, s.Contests(ir.Map(sound, guardOf))}
}

func guardOf(c *ir.Command) *ir.Term { return c.Guard }

// options is the number of values that the race needs of its input.
func (r race) options() int {
	most := 1
	for _, contest := range r.contests {
		most = max(most, len(contest))
	}
	return most
}

// chosen gives, for each command, the condition that it is enabled and chosen.
func (s *system) chosen(r race, choice *ir.Symbol) []*ir.Term {
	all := ir.Map(r.commands, guardOf)
	for _, contest := range r.contests {
		for class, members := range contest {
			for _, i := range members {
				if len(contest) > 1 {
					all[i] = s.And(s.Is(choice, int64(class)+1), all[i])
				}
			}
		}
	}
	return all
}

func (s *system) newChoice(module string, options int) *ir.Symbol {
	if options < 2 {
		return nil
	}
	choice := &ir.Symbol{Scope: module, Name: "choice", Role: ir.Action, Sort: s.Range(1, int64(options))}
	s.inputs = append(s.inputs, choice)
	return choice
}

// fire records what a command does when the condition holds.
func (s *system) fire(c *ir.Command, when *ir.Term) {
	var given *ir.Ranges
	for _, a := range c.Assigns {
		fits := []*ir.Term{when}
		// NuSMV checks the range of each case over all valuations, reachable or not.
		if bounds := s.Bounds(a.Value); bounds.Meet(a.Target.Sort.Interval()) != bounds {
			if given == nil {
				given = ir.NewRanges(when)
			}
			fits = append(fits, slices.DeleteFunc(ir.Conjuncts(s.InSort(a.Value, a.Target.Sort)), given.Holds)...)
		}
		if cond := s.And(fits...); !cond.IsFalse() {
			s.arms[a.Target] = append(s.arms[a.Target], arm{cond, a.Value})
		}
	}
	for _, free := range c.Frees {
		s.arms[free] = append(s.arms[free], arm{when, nil})
	}
}

// steps lists the values of the input `step`. A module's anonymous commands
// share one: NuSMV is many times faster when guards tell them apart than when inputs do.
func (s *system) steps() []*ir.Event {
	var events []*ir.Event
	shared := map[*ir.Module]*ir.Part{}
	for _, event := range s.m.Events() {
		part := &event.Parts[0]
		if c := part.Commands[0]; c.Label == "" && c.Name == "" && c.Relation == nil && c.Fairness == nil {
			if first := shared[part.Module]; first != nil {
				first.Commands = append(first.Commands, c)
				continue
			}
			shared[part.Module] = part
		}
		events = append(events, event)
	}
	return events
}

// interleave has the input `step` name the event that fires.
func (s *system) interleave() {
	// Modules that move together each need a choice of their own; the others share one.
	chooser := func(event *ir.Event, part int) string {
		if len(event.Parts) == 1 {
			return ""
		}
		return event.Parts[part].Module.Name
	}
	var events []*ir.Event
	var races [][]race
	options := map[string]int{}
	for _, event := range s.steps() {
		s.At = event.Parts[0].Commands[0].Pos
		parts := ir.Map(event.Parts, func(part ir.Part) race { return s.newRace(part.Commands) })
		if slices.ContainsFunc(parts, func(r race) bool { return len(r.commands) == 0 }) {
			continue
		}
		events, races = append(events, event), append(races, parts)
		for p, r := range parts {
			options[chooser(event, p)] = max(options[chooser(event, p)], r.options())
		}
	}
	names := passes.EventNames(s.m, events)
	if s.stuck.IsFalse() {
		names = names[:len(events)]
	}
	step := &ir.Symbol{Name: "step", Role: ir.Action, Sort: s.Enum("", names...)}
	s.inputs = append(s.inputs, step)
	choices := map[string]*ir.Symbol{"": s.newChoice("", options[""])}
	for _, module := range s.m.Modules {
		choices[module.Name] = s.newChoice(module.Name, options[module.Name])
	}
	for i, event := range events {
		taken := s.Is(step, int64(i))
		var needs []*ir.Term
		for p, r := range races[i] {
			chosen := s.chosen(r, choices[chooser(event, p)])
			needs = append(needs, s.Or(chosen...))
			for k, c := range r.commands {
				if len(r.commands) == 1 {
					chosen[k] = s.True
				}
				s.fire(c, s.And(taken, chosen[k]))
				if s.taken[c] = taken; c.Relation != nil {
					needs = append(needs, c.Relation)
				}
			}
		}
		s.trans = append(s.trans, s.Implies(taken, s.And(needs...)))
	}
	if !s.stuck.IsFalse() {
		s.trans = append(s.trans, s.Implies(s.Is(step, int64(len(events))), s.Deadlock()))
	}
}

// lockStep has one input for the action of each module.
func (s *system) lockStep() {
	stuck := s.False
	if !s.stuck.IsFalse() {
		stuck = s.Deadlock()
	}
	lanes := map[*ir.Module][]ir.Part{}
	for _, lane := range s.m.Lanes() {
		lanes[lane.Module] = append(lanes[lane.Module], lane)
	}
	for _, module := range s.m.Modules {
		s.inputs = append(s.inputs, module.Action)
		for action, permitted := range s.m.Permitted(module) {
			s.trans = append(s.trans, s.Or(stuck, s.Implies(s.Is(module.Action, int64(action)), permitted)))
		}
		for _, lane := range lanes[module] {
			s.At = lane.Commands[0].Pos
			r := s.newRace(lane.Commands)
			chosen := s.chosen(r, s.newChoice(module.Name, r.options()))
			for i, c := range r.commands {
				s.fire(c, s.And(s.Not(stuck), chosen[i]))
			}
			// A lane stands still only if no command is enabled, not even a blocked one.
			if r.options() > 1 || slices.ContainsFunc(lane.Commands, passes.Blocked) {
				s.trans = append(s.trans, s.Or(stuck, s.Implies(s.Or(ir.Map(lane.Commands, guardOf)...), s.Or(chosen...))))
			}
		}
	}
}
