package passes

import (
	"slices"
	"strings"

	"vtrans/ir"
	"vtrans/passes/cases"
)

// Owners gives the module of each variable that has one.
func Owners(m *ir.Model) map[*ir.Symbol]*ir.Module {
	owner := map[*ir.Symbol]*ir.Module{}
	for _, module := range m.Modules {
		for _, s := range module.Vars {
			owner[s] = module
		}
	}
	return owner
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

// Mentioned holds the names of the agents that operators of some kinds speak of:
// ir.Epistemic, ir.Strategic or both.
func Mentioned(m *ir.Model, kinds ir.Trait) map[string]bool {
	mentioned := map[string]bool{}
	formulas := append(ir.Map(m.Properties, func(p *ir.Property) *ir.Term { return p.Formula }), m.Fair...)
	ir.Walk(func(f *ir.Term) bool {
		kind := ir.Epistemic
		if f.Op == ir.OpCan {
			kind = ir.Strategic
		}
		if f.Group != nil && kinds&kind != 0 {
			for _, name := range f.Group.Agents {
				mentioned[name] = true
			}
		}
		return f.Has(kinds)
	}, formulas...)
	return mentioned
}

// SplitInit separates the constant initial values of variables from the other initial conditions.
func SplitInit(m *ir.Model) (initial map[*ir.Symbol]*ir.Term, filters []*ir.Term) {
	initial = map[*ir.Symbol]*ir.Term{}
	for _, p := range ir.Conjuncts(m.Init...) {
		if x, value := cases.Fixed(p); x.Op == ir.OpSymbol && initial[x.Symbol] == nil && x.Sort.Interval().Contains(value) {
			initial[x.Symbol] = m.Const(x.Sort, value)
		} else {
			filters = append(filters, p)
		}
	}
	return initial, filters
}
