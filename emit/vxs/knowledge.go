package vxs

import (
	"context"
	"slices"
	"strings"

	"vtrans/ir"
	"vtrans/passes"
)

func (t *translation) formulas() []*ir.Term {
	return ir.Map(t.Properties, func(p *ir.Property) *ir.Term { return p.Formula })
}

// houseVariables gives every variable an owner that alone writes it, such that
// each agent whose knowledge matters observes what one VXS module does.
func (t *translation) houseVariables(ctx context.Context) error {
	knowers := t.knowers()
	t.chooseEnvironment(knowers)
	t.adoptGlobals()
	if !t.placeObservers(t.Agents) && !t.placeObservers(knowers) {
		if err := t.gather(ctx); err != nil {
			return err
		}
		t.placeObservers(knowers)
	}
	if t.Modules == nil {
		t.theEnvironment()
	}
	if t.LockStep {
		return nil
	}
	return t.delegateWrites()
}

// knowers lists the agents that some knowledge operator speaks of.
func (t *translation) knowers() []*ir.Agent {
	spoken := passes.Mentioned(t.Model, ir.Epistemic)
	return slices.DeleteFunc(slices.Clone(t.Agents), func(a *ir.Agent) bool { return !spoken[a.Name] })
}

// chooseEnvironment takes the module of that name, or else one whose variables
// another module's agent observes.
func (t *translation) chooseEnvironment(knowers []*ir.Agent) {
	for _, module := range t.Modules {
		if module.Name == environment || t.environment == nil && strings.EqualFold(module.Name, environment) {
			t.environment = module
		}
	}
	owner := passes.Owners(t.Model)
	for _, a := range knowers {
		for _, s := range a.Observes {
			if module := owner[s]; t.environment == nil && module != nil && module.Name != a.Name && module.Name != a.Module {
				t.environment = module
			}
		}
	}
}

func (t *translation) theEnvironment() *ir.Module {
	if t.environment == nil {
		t.environment = t.addModule(environment)
		t.Modules = slices.Insert(t.Modules[:len(t.Modules)-1], 0, t.environment)
	}
	return t.environment
}

// adoptGlobals gives a variable without an owner to the one module that writes
// it, or else to the environment.
func (t *translation) adoptGlobals() {
	owner, writers := passes.Owners(t.Model), map[*ir.Symbol][]*ir.Module{}
	for _, module := range t.Modules {
		for _, c := range module.Commands {
			for _, s := range c.Writes() {
				if all := writers[s]; all == nil || all[len(all)-1] != module {
					writers[s] = append(all, module)
				}
			}
		}
	}
	for _, s := range t.Symbols {
		switch {
		case owner[s] != nil:
		case len(writers[s]) == 1:
			writers[s][0].Vars = append(writers[s][0].Vars, s)
		case len(t.Modules) == 1:
			t.Modules[0].Vars = append(t.Modules[0].Vars, s)
		default:
			t.theEnvironment().Vars = append(t.theEnvironment().Vars, s)
		}
	}
}

// placeObservers finds or adds a module for each agent. It changes nothing and
// returns false if one observes more than a whole module and some of the environment.
func (t *translation) placeObservers(agents []*ir.Agent) bool {
	owner, named := passes.Owners(t.Model), map[string]*ir.Module{}
	for _, module := range t.Modules {
		named[module.Name] = module
	}
	observers, sees := map[string]*ir.Module{}, map[*ir.Module][]*ir.Symbol{}
	var homeless []*ir.Agent
	for _, a := range agents {
		var own, seen []*ir.Symbol
		for _, s := range ir.Symbols(ir.Map(a.Observes, func(s *ir.Symbol) *ir.Term { return t.Read(s) })...) {
			if owner[s] == t.environment {
				seen = append(seen, s)
			} else {
				own = append(own, s)
			}
		}
		home := named[a.Name]
		if own != nil {
			home = owner[own[0]]
		}
		_, taken := sees[home]
		switch {
		case home != nil && home == t.environment && len(seen) == len(home.Vars):
			observers[a.Name] = home
		case home != nil && home != t.environment && !taken && len(own) == len(home.Vars) &&
			!slices.ContainsFunc(own, func(s *ir.Symbol) bool { return owner[s] != home }):
			observers[a.Name], sees[home] = home, seen
		case own == nil:
			homeless = append(homeless, &ir.Agent{Name: a.Name, Observes: seen})
		default:
			return false
		}
	}
	for _, a := range homeless {
		module := t.addModule(a.Name)
		observers[a.Name], sees[module] = module, a.Observes
	}
	t.observers, t.sees = observers, sees
	return true
}

// gather moves every variable to the environment, where any agent may see any.
func (t *translation) gather(ctx context.Context) error {
	if !t.LockStep {
		for _, module := range t.Modules {
			module.Vars = nil
		}
		t.theEnvironment().Vars = t.Symbols
		return nil
	}
	centralised, err := passes.Centralise(ctx, t.Model)
	if err == nil {
		t.Model = centralised.Clone()
		t.environment = t.Modules[0]
	}
	return err
}

// actors lists the modules through which a group acts.
func (t *translation) actors(g *ir.Group) []*ir.Module {
	var modules []*ir.Module
	for _, name := range g.Agents {
		if module := t.acting[name]; module != nil {
			modules = append(modules, module)
		}
	}
	return modules
}

// seatCoalitions finds each agent's acting module, and adds the bystander if a
// coalition has none.
func (t *translation) seatCoalitions() {
	named := map[string]*ir.Module{}
	for _, module := range slices.Backward(t.Modules) {
		named[module.Name] = module
	}
	t.acting = map[string]*ir.Module{}
	for _, a := range t.Agents {
		if a.Module != "" {
			t.acting[a.Name] = named[a.Module]
		}
	}
	if mentions(func(f *ir.Term) bool { return f.Op == ir.OpCan && t.actors(f.Group) == nil }, t.formulas()...) {
		t.bystander = t.addModule("bystander")
	}
}
