package encode

import (
	"slices"

	"vtrans/internal/aig"
	"vtrans/ir"
)

// Event is one kind of step of an interleaved model. It fires one enabled
// command of each part, and has no successor if one of those is faulty.
type Event struct {
	Label string
	Parts []*Part
}

// Part is a choice among commands of one module: a part of an event, or a lane.
type Part struct {
	Module   *ir.Module
	Commands []*Command
	// Writes lists, in the order of the state, what any of the commands may change.
	Writes []*Variable
}

// Module is a module of a lock-step model.
type Module struct {
	Module *ir.Module
	Action *Variable
	// Permitted says, for each action, in which states it may be picked.
	Permitted []aig.Lit
	// Protocol says that Action is valid and permitted.
	Protocol aig.Lit
	// Undefined says that a condition of the protocol is undefined: a model error, whatever is picked.
	Undefined aig.Lit
	// Lanes each fire one enabled command, or stand still if they have none.
	Lanes []*Part
}

// Command is a guarded update. It is enabled where Guard holds and Relation has a solution.
type Command struct {
	Command *ir.Command
	// Guard reads the state and the actions. It includes what ir.Module.ByLabels adds.
	Guard aig.Lit
	// Updates has an entry for each variable that is assigned or freed, in the order of the state.
	Updates []Update
	// Relation reads the state, and Next of the freed variables. It includes their NextValid.
	Relation aig.Lit

	// Faults says, by kind, that the step has such a fault if the command fires.
	// Several may hold; the worst counts. Most are aig.False.
	Faults [ir.Dropped + 1]aig.Lit
	// Sound says that it has none. Then each update is valid.
	Sound aig.Lit
	// Undefined says that the guard is undefined: a model error, whether or not the command fires.
	Undefined aig.Lit
}

// Update gives the next value of a variable.
type Update struct {
	Var  *Variable
	Bits []aig.Lit // over the state and the actions; Var.Next itself if Free
	Free bool
}

func (e *Encoding) encodeBehaviour() {
	m := e.Model
	var guards map[*ir.Command]*ir.Term
	if m.LockStep {
		guards = m.Guards()
	}
	encoded := map[*ir.Command]*Command{}
	for _, c := range m.Commands() {
		if e.stopped() {
			return
		}
		guard := c.Guard
		if m.LockStep {
			guard = guards[c]
		}
		encoded[c] = e.command(c, guard)
		e.Commands = append(e.Commands, encoded[c])
	}
	part := func(p ir.Part) *Part {
		return newPart(p.Module, ir.Map(p.Commands, func(c *ir.Command) *Command { return encoded[c] }))
	}
	if !m.LockStep {
		e.Events = ir.Map(m.Events(), func(event *ir.Event) *Event { return &Event{event.Label, ir.Map(event.Parts, part)} })
		return
	}
	e.Modules = ir.Map(m.Modules, e.module)
	for _, lane := range m.Lanes() {
		module := e.Modules[e.variables[lane.Module.Action].Index]
		module.Lanes = append(module.Lanes, part(lane))
	}
}

func byIndex(a, b *Variable) int { return a.Index - b.Index }

func newPart(module *ir.Module, commands []*Command) *Part {
	var writes []*Variable
	for _, c := range commands {
		writes = append(writes, c.Writes()...)
	}
	slices.SortFunc(writes, byIndex)
	return &Part{module, commands, slices.Compact(writes)}
}

func (e *Encoding) module(module *ir.Module) *Module {
	g, action := e.Graph, e.variables[module.Action]
	encoded := &Module{Module: module, Action: action, Permitted: ir.Map(e.Model.Permitted(module), e.Term)}
	var picks []aig.Lit
	for value, permitted := range encoded.Permitted {
		picks = append(picks, g.And(g.All(action.Cube(int64(value))...), permitted))
	}
	encoded.Protocol, encoded.Undefined = g.Any(picks...), g.Any(ir.Map(e.Model.ProtocolUndefined(module), e.Term)...)
	return encoded
}

func (e *Encoding) command(c *ir.Command, guard *ir.Term) *Command {
	g := e.Graph
	encoded := &Command{Command: c, Guard: e.Term(guard), Undefined: e.Term(e.Model.Undefined(c.Guard))}
	for _, a := range c.Assigns {
		v := e.variables[a.Target]
		encoded.Updates = append(encoded.Updates, Update{Var: v, Bits: e.store(v, a.Value)})
	}
	var relation []aig.Lit
	if c.Relation != nil {
		relation = append(relation, e.Term(c.Relation))
	}
	for _, s := range c.Frees {
		v := e.variables[s]
		encoded.Updates = append(encoded.Updates, Update{v, v.Next, true})
		relation = append(relation, v.NextValid)
	}
	slices.SortFunc(encoded.Updates, func(a, b Update) int { return byIndex(a.Var, b.Var) })
	encoded.Relation = g.All(relation...)
	for _, check := range e.Model.StepChecks(c) {
		encoded.Faults[check.Kind] = g.Or(encoded.Faults[check.Kind], e.Term(check.Cond).Not())
	}
	encoded.Sound = g.Any(encoded.Faults[:]...).Not()
	return encoded
}

// Writes lists the variables that the command may change, in the order of the state.
func (c *Command) Writes() []*Variable {
	return ir.Map(c.Updates, func(u Update) *Variable { return u.Var })
}

// Lits lists every literal that a sound step of the command depends on, for Encoding.Reads.
func (c *Command) Lits() []aig.Lit {
	lits := []aig.Lit{c.Guard, c.Relation, c.Sound}
	for _, u := range c.Updates {
		lits = append(lits, u.Bits...)
	}
	return lits
}

// Fault returns the condition that a step has a fault of that kind, as a list of
// cases. They read the state and Next of freed variables, and in lock step the
// actions, where they take for granted that every module's Protocol holds.
// They leave out Module.Undefined, which needs no such premise.
func (e *Encoding) Fault(kind ir.FaultKind) []aig.Lit {
	g := e.Graph
	var cases []aig.Lit
	faulty := func(p *Part) aig.Lit {
		return g.Any(ir.Map(p.Commands, func(c *Command) aig.Lit { return g.All(c.Guard, c.Relation, c.Faults[kind]) })...)
	}
	for _, event := range e.Events {
		if some := g.Any(ir.Map(event.Parts, faulty)...); some != aig.False {
			cases = append(cases, g.And(some, g.All(ir.Map(event.Parts, e.enabled)...)))
		}
	}
	for _, module := range e.Modules {
		cases = append(cases, ir.Map(module.Lanes, faulty)...)
	}
	for _, c := range e.Commands {
		if kind == ir.ModelError {
			cases = append(cases, c.Undefined)
		}
	}
	return slices.DeleteFunc(cases, func(l aig.Lit) bool { return l == aig.False })
}

// enabled says that the part has a command whose guard and relation hold.
func (e *Encoding) enabled(p *Part) aig.Lit {
	g := e.Graph
	return g.Any(ir.Map(p.Commands, func(c *Command) aig.Lit { return g.And(c.Guard, c.Relation) })...)
}
