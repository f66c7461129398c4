package passes

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"vtrans/ir"
)

// Centralise gives a lock-step model whose first module, the environment, owns
// every variable. The others only pick actions, and agents go on observing what
// they did. The events of an interleaved model become the environment's actions.
func Centralise(ctx context.Context, m *ir.Model) (*ir.Model, error) {
	if !m.LockStep {
		return Chain(ctx, m, Deadlock, Fairness, Ranges, schedule)
	}
	m, err := Labels(ctx, m)
	if err != nil {
		return nil, err
	}
	return gather(m, func(*ir.Module) bool { return true }), nil
}

// Localise centralises a lock-step model with protocols only as far as a target
// needs in which a module reads, and its agent knows, just its own variables and
// some of the environment's.
func Localise(m *ir.Model) *ir.Model {
	owner := map[*ir.Symbol]*ir.Module{}
	for _, module := range m.Modules {
		for _, s := range module.Vars {
			owner[s] = module
		}
	}
	moves, agents := map[*ir.Module]bool{}, agentsByModule(m)
	for _, agent := range m.Agents {
		for _, s := range agent.Observes {
			if o := owner[s]; o != nil && o.Name != agent.Module {
				moves[o] = true
			}
		}
	}
	for _, module := range m.Modules {
		reads := Reads(module)
		for _, s := range reads {
			if owner[s] != module {
				moves[owner[s]] = true
			}
		}
		writesOthers := slices.ContainsFunc(module.Commands, func(c *ir.Command) bool {
			return slices.ContainsFunc(c.Assigns, func(a ir.Assign) bool { return owner[a.Target] != module })
		})
		if own := agents[module.Name]; writesOthers || len(own) > 1 || len(own) == 1 && !Observes(own[0], slices.Concat(reads, module.Vars)) {
			moves[module] = true
		}
	}
	return gather(m, func(module *ir.Module) bool { return moves[module] })
}

func agentsByModule(m *ir.Model) map[string][]*ir.Agent {
	agents := map[string][]*ir.Agent{}
	for _, agent := range m.Agents {
		agents[agent.Module] = append(agents[agent.Module], agent)
	}
	return agents
}

// Reads lists the variables that a module's protocol and commands read.
func Reads(module *ir.Module) []*ir.Symbol {
	terms := ir.Map(module.Protocol, func(r ir.Rule) *ir.Term { return r.When })
	for _, c := range module.Commands {
		terms = append(terms, c.Terms()...)
	}
	return slices.DeleteFunc(ir.Symbols(terms...), func(s *ir.Symbol) bool { return s.Role == ir.Action })
}

// Observes reports whether an agent sees all the symbols.
func Observes(agent *ir.Agent, symbols []*ir.Symbol) bool {
	seen := make(map[*ir.Symbol]bool, len(agent.Observes))
	for _, s := range agent.Observes {
		seen[s] = true
	}
	return !slices.ContainsFunc(symbols, func(s *ir.Symbol) bool { return !seen[s] })
}

// Environment returns the first module called environment, in any case, or nil.
func Environment(m *ir.Model) *ir.Module {
	if i := slices.IndexFunc(m.Modules, func(module *ir.Module) bool { return strings.EqualFold(module.Name, "environment") }); i >= 0 {
		return m.Modules[i]
	}
	return nil
}

// gather gives the environment the variables that no module owns, and the
// variables and lanes of the modules that move.
func gather(m *ir.Model, moves func(*ir.Module) bool) *ir.Model {
	moving := ir.Map(m.Modules, moves)
	m = m.Clone()
	environment := Environment(m)
	if environment == nil {
		environment = Actor(m, "Environment", "none")
	}
	var lanes [][]*ir.Command
	stays := map[*ir.Symbol]bool{}
	modules := []*ir.Module{environment}
	for i, module := range m.Modules {
		if module != environment {
			modules = append(modules, module)
		}
		if module != environment && !moving[i] {
			for _, s := range module.Vars {
				stays[s] = true
			}
			continue
		}
		for _, lane := range (&ir.Model{Modules: []*ir.Module{module}}).Lanes() {
			lanes = append(lanes, lane.Commands)
		}
		module.Vars, module.Commands = nil, nil
	}
	environment.Vars = slices.DeleteFunc(slices.Clone(m.Symbols), func(s *ir.Symbol) bool { return stays[s] })
	for i, lane := range lanes {
		for _, c := range lane {
			c.Lane = i
		}
		environment.Commands = append(environment.Commands, lane...)
	}
	if Environment(m) != nil || len(environment.Vars)+len(environment.Commands) > 0 {
		m.Modules = modules
	}
	return m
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
			return taken.fresh(part.Module.Name)
		}
		return taken.fresh(cmp.Or(part.Commands[0].Name, part.Module.Name+"_"+strconv.Itoa(place[part.Commands[0]])))
	})
	return append(all, taken.fresh("none"))
}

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
