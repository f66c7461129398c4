package ir

import "slices"

// Clone returns a copy whose lists, modules, commands, agents and properties may be changed freely.
func (m *Model) Clone() *Model { return m.MapTerms(func(t *Term) *Term { return t }) }

// MapTerms returns a Clone with f applied to each term that is not nil.
func (m *Model) MapTerms(f func(*Term) *Term) *Model {
	f = skipNil(f)
	named := func(n Named) Named { return Named{n.Name, f(n.Term), n.Pos, n.Stateless} }
	c := *m
	c.Sorts, c.Symbols, c.Groups = slices.Clone(m.Sorts), slices.Clone(m.Symbols), slices.Clone(m.Groups)
	c.Constants, c.Defines = Map(m.Constants, named), Map(m.Defines, named)
	c.Modules = Map(m.Modules, func(module *Module) *Module { return module.mapTerms(f) })
	c.Init, c.Fair = Map(m.Init, f), Map(m.Fair, f)
	c.Agents = Map(m.Agents, func(a *Agent) *Agent { return &Agent{a.Name, slices.Clone(a.Observes), a.Module, f(a.Red)} })
	c.Properties = Map(m.Properties, func(p *Property) *Property {
		q := *p
		q.Formula = f(p.Formula)
		return &q
	})
	c.Axioms, c.Constraints = Map(m.Axioms, named), Map(m.Constraints, named)
	c.Assume, c.Theorems = Map(m.Assume, named), Map(m.Theorems, named)
	c.Scenarios = Map(m.Scenarios, func(s *Scenario) *Scenario { return s.mapTerms(f) })
	return &c
}

func skipNil(f func(*Term) *Term) func(*Term) *Term {
	return func(t *Term) *Term {
		if t == nil {
			return nil
		}
		return f(t)
	}
}

func (m *Module) mapTerms(f func(*Term) *Term) *Module {
	c := *m
	c.Vars = slices.Clone(m.Vars)
	c.Protocol = Map(m.Protocol, func(r Rule) Rule { return Rule{slices.Clone(r.Actions), f(r.When), r.Pos} })
	c.Commands = Map(m.Commands, func(command *Command) *Command { return command.MapTerms(f) })
	return &c
}

// MapTerms returns a copy of the command with f applied to each term that is not nil.
func (c *Command) MapTerms(f func(*Term) *Term) *Command {
	d := *c
	d.Guard, d.Relation = f(c.Guard), skipNil(f)(c.Relation)
	d.Assigns = Map(c.Assigns, func(a Assign) Assign { return Assign{a.Target, Map(a.Index, f), f(a.Value), a.Pos} })
	d.Checks = Map(c.Checks, func(k Check) Check { return Check{f(k.Cond), k.Fault} })
	d.Params, d.Frees = slices.Clone(c.Params), slices.Clone(c.Frees)
	return &d
}

func (s *Scenario) mapTerms(f func(*Term) *Term) *Scenario {
	c := *s
	c.Items = Map(s.Items, func(item ScenarioItem) ScenarioItem {
		return ScenarioItem{f(item.Assert), Map(item.Calls, func(call Call) Call { return Call{call.Command, Map(call.Args, f)} })}
	})
	return &c
}
