package ispl

import (
	"slices"
	"strings"

	"vtrans/emit/internal/print"
	"vtrans/ir"
	"vtrans/passes"
)

// role is one agent of the ISPL file. In ISPL an agent knows whatever it reads,
// so a module that reads more than its agent knows is a role apart from that agent.
type role struct {
	name, remark string
	module       *ir.Module
	sees         []*ir.Symbol // the environment's variables that it reads or knows
	overflow     *ir.Symbol   // a variable to overflow, where it has steps to block
}

// cast holds the roles, and the ISPL name of everything in them.
type cast struct {
	roles       []*role
	environment *role // nil if there is none
	public      map[*ir.Symbol]bool
	knower      map[string]*role // by the name of an agent of the model
	actor       map[string]*role

	words      *print.Names // only the reserved words
	agentNames *print.Names
	owner      map[*ir.Symbol]*role
	variables  map[*ir.Symbol]string
	values     map[*ir.Sort][]string
}

// isEnvironment reports whether the agent knows just what ISPL's Environment would.
func isEnvironment(agent *ir.Agent, environment *ir.Module) bool {
	return environment != nil && agent.Module == environment.Name &&
		len(setOf(agent.Observes)) == len(environment.Vars) && passes.Observes(agent, environment.Vars)
}

// publicVariables gives the variables of the environment that all agents observe.
func publicVariables(m *ir.Model) map[*ir.Symbol]bool {
	environment, public := passes.Environment(m), map[*ir.Symbol]bool{}
	if environment == nil {
		return public
	}
	observers, agents := map[*ir.Symbol]int{}, 0
	for _, agent := range m.Agents {
		if !isEnvironment(agent, environment) {
			agents++
			for s := range setOf(agent.Observes) {
				observers[s]++
			}
		}
	}
	for _, s := range environment.Vars {
		public[s] = agents > 0 && observers[s] == agents
	}
	return public
}

func newCast(m *ir.Model) *cast {
	c := &cast{
		public: publicVariables(m), knower: map[string]*role{}, actor: map[string]*role{}, words: newNames(),
		owner: map[*ir.Symbol]*role{}, variables: map[*ir.Symbol]string{}, values: map[*ir.Sort][]string{},
	}
	environment, byModule := passes.Environment(m), map[string]*role{}
	for _, module := range m.Modules {
		r := &role{name: module.Name, module: module, sees: passes.Reads(module)}
		if c.roles, byModule[module.Name] = append(c.roles, r), r; module == environment {
			c.environment = r
		}
	}
	merged := map[*role]bool{}
	for _, agent := range m.Agents {
		r := byModule[agent.Module]
		c.actor[agent.Name] = r
		switch {
		case isEnvironment(agent, environment):
		case r != nil && r != c.environment && !merged[r] && passes.Observes(agent, slices.Concat(r.sees, r.module.Vars)):
			r.name, r.sees, merged[r] = agent.Name, agent.Observes, true
		default:
			if r != nil && r.name == agent.Name && !merged[r] {
				r.name, r.remark = agent.Name+"_acts", "Picks the actions of "+agent.Name+", from more than that agent knows."
			}
			r = c.addObserver(m, agent.Name, agent.Observes)
		}
		if c.knower[agent.Name] = r; c.actor[agent.Name] == nil {
			c.actor[agent.Name] = r
		}
	}
	if len(c.roles) == 0 || len(c.roles) == 1 && c.environment != nil {
		c.addObserver(m, "Observer", nil).remark = "ISPL needs an agent beside the Environment."
	}
	for _, r := range c.roles {
		c.furnish(m, r)
	}
	c.name()
	return c
}

func (c *cast) addObserver(m *ir.Model, name string, sees []*ir.Symbol) *role {
	r := &role{name: name, module: passes.Actor(m, name, "none"), sees: sees}
	c.roles = append(c.roles, r)
	return r
}

// furnish adds the variables that ISPL needs. Each has only one reachable value.
func (c *cast) furnish(m *ir.Model, r *role) {
	module := r.module
	if slices.ContainsFunc(module.Commands, passes.Blocked) {
		r.overflow = &ir.Symbol{Name: "blocked", Sort: m.Range(0, 1)}
		module.Vars, m.Init = append(module.Vars, r.overflow), append(m.Init, m.Is(r.overflow, 0))
	}
	if len(module.Vars) == 0 && (r != c.environment || slices.ContainsFunc(module.Protocol, func(r ir.Rule) bool { return r.When != nil })) {
		module.Vars = []*ir.Symbol{{Name: "unused", Sort: m.Enum("", "none")}}
	}
	for _, s := range module.Vars {
		c.owner[s] = r
	}
	c.owner[module.Action] = r
}

// name spells agents, named values, variables and actions.
func (c *cast) name() {
	c.agentNames = c.words.Inner()
	ordinary := slices.DeleteFunc(slices.Clone(c.roles), func(r *role) bool { return r == c.environment })
	for i, name := range c.agentNames.TakeAll(ir.Map(ordinary, func(r *role) string { return r.name })) {
		ordinary[i].name = name
	}
	// MCMAS compares named values by their names, so those are the same everywhere.
	literals := c.words.Inner()
	for _, r := range c.roles {
		for _, s := range r.module.Vars {
			literals.Expect(s.Sort.Values...)
		}
	}
	// A variable must differ from the named values of its agent and of the Environment.
	outer := c.words.Inner()
	for _, r := range c.roles {
		names := outer
		if r != c.environment {
			names = outer.Inner()
		}
		for _, s := range r.module.Vars {
			if _, done := c.values[s.Sort]; !done {
				c.values[s.Sort] = ir.Map(s.Sort.Values, literals.Shared)
			}
			names.Block(c.values[s.Sort]...)
		}
		for i, name := range names.Inner().TakeAll(ir.Map(r.module.Vars, r.variableText)) {
			c.variables[r.module.Vars[i]] = name
		}
	}
	for _, r := range c.roles {
		if sort := r.module.Action.Sort; c.values[sort] == nil {
			c.values[sort] = c.words.Inner().TakeAll(sort.Values)
		}
	}
	if c.environment != nil {
		c.environment.name = "Environment"
	}
}

// variableText qualifies a variable that has moved here from another module.
func (r *role) variableText(s *ir.Symbol) string {
	if strings.EqualFold(s.Scope, r.module.Name) {
		return s.Name
	}
	return s.String()
}

// spell names a variable or an action as it is read within a role, or, if that is nil, outside all.
func (c *cast) spell(s *ir.Symbol, within *role) string {
	name := c.variables[s]
	if s.Role == ir.Action {
		name = "Action"
	}
	if owner := c.owner[s]; owner != within {
		return owner.name + "." + name
	}
	return name
}
