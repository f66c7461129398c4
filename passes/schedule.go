package passes

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"vtrans/ir"
)

// schedule has one module pick among the enabled events. Were the modules only to
// offer their actions, there would be steps in which nothing happens.
func schedule(ctx context.Context, m *ir.Model) (*ir.Model, error) {
	a := analyse(ctx, m)
	events := slices.DeleteFunc(a.m.Events(), func(event *ir.Event) bool {
		a.factor(event)
		return a.eventEnabled(event, a.enabled).IsFalse()
	})
	actions := EventNames(a.m, events)
	if slices.ContainsFunc(events, func(event *ir.Event) bool { return a.eventEnabled(event, a.enabled).IsTrue() }) {
		actions = actions[:len(events)]
	}
	environment := Actor(m, "Environment", actions...)
	environment.Vars, environment.Protocol = slices.Clone(m.Symbols), nil
	commands, combinations := 0, int64(0)
	for i, event := range events {
		first, ways := event.Parts[0].Commands[0], int64(1)
		rule := ir.Rule{Actions: []int64{int64(i)}, When: a.eventEnabled(event, a.enabled), Pos: first.Pos}
		environment.Protocol = append(environment.Protocol, rule)
		for p := range event.Parts {
			part := &event.Parts[p]
			part.Commands = slices.DeleteFunc(part.Commands, func(c *ir.Command) bool { return c.Guard.IsFalse() })
			commands, ways = commands+len(part.Commands), ir.Compute(ir.OpMul, ways, int64(len(part.Commands)))
			for _, c := range part.Commands {
				// The rule has tested the guard, unless there are several to tell apart.
				if c.Name, c.Label = cmp.Or(c.Name, c.Label), ""; len(part.Commands) == 1 {
					c.Guard = a.True
				}
				c.Guard = a.And(a.Is(environment.Action, int64(i)), c.Guard)
			}
		}
		combinations = min(combinations+ways, ir.Unbounded/2)
	}
	if len(actions) > len(events) {
		environment.Protocol = append(environment.Protocol, ir.Rule{Actions: []int64{int64(len(events))}})
	}
	a.m.LockStep, a.m.Modules = true, []*ir.Module{environment}

	const perCommand, anyway = 4, 64
	if combinations <= int64(perCommand*commands+anyway) {
		for _, event := range events {
			environment.Commands = append(environment.Commands, a.combine(event)...)
		}
		return a.result()
	}
	var races []race
	for _, event := range events {
		for _, part := range event.Parts {
			races = append(races, race{environment, part.Module.Name, part.Commands})
		}
	}
	a.separate(races)
	return a.result()
}

// combine lists the ways to take one command of each part, as single commands.
func (a *analysis) combine(event *ir.Event) []*ir.Command {
	var all []*ir.Command
	taken := make([]*ir.Command, len(event.Parts))
	var from func(part int)
	from = func(part int) {
		if part < len(taken) {
			for _, taken[part] = range event.Parts[part].Commands {
				from(part + 1)
			}
			return
		}
		joint := *taken[0]
		joint.Guard = a.And(ir.Conjuncts(ir.Map(taken, func(c *ir.Command) *ir.Term { return c.Guard })...)...)
		joint.Assigns = slices.Concat(ir.Map(taken, func(c *ir.Command) []ir.Assign { return c.Assigns })...)
		if a.Spend(int64(len(taken))) && (len(taken) == 1 || !a.Never(joint.Guard)) {
			all = append(all, &joint)
		}
	}
	from(0)
	if len(all) == 1 && all[0].Assigns == nil {
		return nil
	}
	return all
}

// EventNames gives each event a name of its own: its label, its command's name,
// or its module with the place of its only command. One more name, the last, is
// for the step that a deadlock repeats.
func EventNames(m *ir.Model, events []*ir.Event) []string {
	place := map[*ir.Command]int{}
	for _, module := range m.Modules {
		for i, c := range module.Commands {
			place[c] = i + 1
		}
	}
	taken := namesOf(events, func(event *ir.Event) string { return event.Label })
	all := ir.Map(events, func(event *ir.Event) string {
		if event.Label != "" {
			return event.Label
		}
		part := event.Parts[0]
		if len(part.Commands) > 1 {
			return taken.Fresh(part.Module.Name)
		}
		return taken.Fresh(cmp.Or(part.Commands[0].Name, part.Module.Name+"_"+strconv.Itoa(place[part.Commands[0]])))
	})
	return append(all, taken.Fresh("none"))
}
