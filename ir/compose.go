package ir

import "slices"

// Event is one kind of step of an interleaved model. It fires one enabled
// command of each part together. Parts write different symbols.
type Event struct {
	Label string
	Parts []Part
}

// Part is a choice among commands of one module.
type Part struct {
	Module   *Module
	Commands []*Command
}

// Events lists, in source order, one event per label and one per unlabelled command.
func (m *Model) Events() []*Event {
	var events []*Event
	labelled := map[string]*Event{}
	for _, module := range m.Modules {
		for _, c := range module.Commands {
			event := labelled[c.Label]
			if event == nil {
				event = &Event{Label: c.Label}
				events = append(events, event)
				if c.Label != "" {
					labelled[c.Label] = event
				}
			}
			if len(event.Parts) == 0 || event.Parts[len(event.Parts)-1].Module != module {
				event.Parts = append(event.Parts, Part{Module: module})
			}
			part := &event.Parts[len(event.Parts)-1]
			part.Commands = append(part.Commands, c)
		}
	}
	return events
}

// Lanes lists the parts of a lock-step model. Each fires one enabled command,
// or none if it has none.
func (m *Model) Lanes() []Part {
	var lanes []Part
	for _, module := range m.Modules {
		place := map[int]int{}
		for _, c := range module.Commands {
			if _, ok := place[c.Lane]; !ok {
				place[c.Lane] = len(lanes)
				lanes = append(lanes, Part{Module: module})
			}
			lane := &lanes[place[c.Lane]]
			lane.Commands = append(lane.Commands, c)
		}
	}
	return lanes
}

// Permitted gives, for each action of a lock-step module, where it may be picked.
func (m *Model) Permitted(module *Module) []*Term {
	cases := make([][]*Term, len(module.Action.Sort.Values))
	if module.ByLabels {
		for _, c := range module.Commands {
			cases[c.Pick] = append(cases[c.Pick], c.Guard)
		}
	}
	var covered []*Term
	for _, rule := range module.Protocol {
		if rule.When != nil {
			covered = append(covered, rule.When)
		}
	}
	for _, rule := range module.Protocol {
		when := rule.When
		if when == nil {
			when = m.Not(m.Or(covered...))
		}
		for _, action := range rule.Actions {
			cases[action] = append(cases[action], when)
		}
	}
	return Map(cases, func(ps []*Term) *Term { return m.Or(ps...) })
}

// Guards gives each command of a lock-step model its whole enabling condition,
// over the state and the actions: its guard, and what Module.ByLabels adds.
func (m *Model) Guards() map[*Command]*Term {
	guards := map[*Command]*Term{}
	for _, event := range m.Events() {
		picks := Map(event.Parts, func(p Part) *Term {
			if !p.Module.ByLabels {
				return m.True
			}
			return m.Is(p.Module.Action, p.Commands[0].Pick)
		})
		for i, part := range event.Parts {
			for _, c := range part.Commands {
				guards[c] = m.And(slices.Concat([]*Term{c.Guard, picks[i]}, picks[:i], picks[i+1:])...)
			}
		}
	}
	return guards
}

// Requirement is a fairness requirement of a finite model, with its commands.
type Requirement struct {
	*Fairness
	Commands []*Command
}

// Requirements lists the fairness requirements on commands, in source order.
func (m *Model) Requirements() []Requirement {
	var all []Requirement
	place := map[*Fairness]int{}
	for _, c := range m.Commands() {
		if c.Fairness == nil {
			continue
		}
		if _, ok := place[c.Fairness]; !ok {
			place[c.Fairness] = len(all)
			all = append(all, Requirement{Fairness: c.Fairness})
		}
		r := &all[place[c.Fairness]]
		r.Commands = append(r.Commands, c)
	}
	return all
}
