package passes

import (
	"context"
	"slices"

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
	owner, moves, agents := Owners(m), map[*ir.Module]bool{}, agentsByModule(m)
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
