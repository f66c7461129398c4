package passes

import (
	"context"
	"slices"

	"vtrans/ir"
)

// Ranges blocks every faulty step. If it cannot rule out a range error, a
// division by zero or a step out of the -int range, it adds the last property
// in_range, which fails exactly where one is reachable.
func Ranges(ctx context.Context, m *ir.Model) (*ir.Model, error) {
	b, err := block(ctx, m, len(m.Fair) > 0)
	switch {
	case err != nil:
		return nil, err
	case b.faulty.IsFalse():
		return b.m, nil
	case m.Requirements() != nil:
		// Guards are about to lose their faulty part, which fairness counts as enabled.
		return Chain(ctx, m, Fairness, Ranges)
	}
	if len(m.Fair) > 0 {
		b.keepFaultsFair()
	}
	b.m.Properties = append(b.m.Properties, InRange(b.m, b.faulty))
	taken := namesOf(m.Defines, func(d ir.Named) string { return d.Name })
	b.m.Defines = append(b.m.Defines, ir.Named{Name: taken.Fresh("out_of_range"), Term: b.faulty})
	return b.result()
}

// InRange returns the property that no faulty state is reachable, under a name that m does not use.
func InRange(m *ir.Model, faulty *ir.Term) *ir.Property {
	name := namesOf(m.Properties, func(p *ir.Property) string { return p.Name }).Fresh("in_range")
	return &ir.Property{Name: name, Formula: m.AllPaths(m.Always(m.Not(faulty)))}
}

// Block is Ranges for a target that can check an invariant whatever the fairness.
// It adds no property, but returns the condition on the state that it has a faulty
// step, other than a dropped one.
//
// Afterwards only commands that are Blocked have a fault. They are kept where it
// matters that they are enabled: in lock step, and under a fairness requirement.
func Block(ctx context.Context, m *ir.Model) (blocked *ir.Model, faulty *ir.Term, err error) {
	b, err := block(ctx, m, false)
	if err != nil {
		return nil, nil, err
	}
	return b.m, b.faulty, nil
}

// Blocked reports whether a command that Ranges or Block gave never has a successor.
func Blocked(c *ir.Command) bool { return len(c.Checks) > 0 }

type blocker struct {
	*analysis
	faulty  *ir.Term
	escapes bool // some step may leave the -int range
	// flagged says that a fault in lock step is to raise a flag, rather than block the step.
	flagged bool
	flags   []*ir.Term
	symbols Names
	agents  map[string][]*ir.Agent
	added   map[*ir.Module][]*ir.Command
}

func block(ctx context.Context, m *ir.Model, flagged bool) (*blocker, error) {
	risky := func(c *ir.Command) bool { return c.Guard.Has(ir.Partial) || len(m.StepChecks(c)) > 0 }
	if slices.ContainsFunc(m.Modules, func(module *ir.Module) bool { return module.ByLabels }) && slices.ContainsFunc(m.Commands(), risky) {
		// A stronger guard would change what a module that goes by labels may pick.
		var err error
		if m, err = Labels(ctx, m); err != nil {
			return nil, err
		}
	}
	b := &blocker{
		analysis: analyse(ctx, m), flagged: flagged && m.LockStep,
		symbols: namesOf(m.Symbols, (*ir.Symbol).String), added: map[*ir.Module][]*ir.Command{},
	}
	b.agents = agentsByModule(b.m)
	if m.LockStep {
		b.faulty = b.blockLanes()
	} else {
		b.faulty = b.blockEvents()
	}
	for _, module := range b.m.Modules {
		module.Commands = append(module.Commands, b.added[module]...)
	}
	return b, b.Err()
}

func (b *blocker) blockEvents() *ir.Term {
	var faulty []*ir.Term
	for _, event := range b.m.Events() {
		guards := map[*ir.Command]*ir.Term{}
		var failing []*ir.Term
		for _, part := range event.Parts {
			for _, c := range part.Commands {
				guards[c] = c.Guard
				undefined, fails := b.split(part.Module, c)
				faulty, failing = append(faulty, undefined), append(failing, fails)
			}
		}
		fails := b.Or(failing...)
		if len(event.Parts) > 1 {
			fails = b.And(fails, b.eventEnabled(event, func(c *ir.Command) *ir.Term { return guards[c] }))
		}
		faulty = append(faulty, fails)
	}
	return b.Or(faulty...)
}

func (b *blocker) blockLanes() *ir.Term {
	allCanPick := b.allCanPick()
	var inRules, inCommands []*ir.Term
	for _, module := range b.m.Modules {
		var hazards []*ir.Term
		for i, rule := range module.Protocol {
			if rule.When != nil {
				undefined := b.undefined(rule.When)
				hazards, module.Protocol[i].When = append(hazards, undefined), b.And(b.Not(undefined), rule.When)
			}
		}
		inRules = append(inRules, hazards...)
		// Lane -1 is new, so that this flag is raised whatever else the module does.
		b.raiseFlag(module, -1, b.Or(hazards...))
	}
	for _, lane := range b.m.Lanes() {
		var hazards []*ir.Term
		for _, c := range lane.Commands {
			undefined, fails := b.split(lane.Module, c)
			hazards = append(hazards, undefined, fails)
			inCommands = append(inCommands, b.Exists(b.Or(undefined, fails)))
		}
		b.raiseFlag(lane.Module, lane.Commands[0].Lane, b.Or(hazards...))
	}
	return b.Or(b.Or(inRules...), b.And(b.Or(inCommands...), allCanPick))
}

// undefined returns where a condition divides by zero.
func (b *blocker) undefined(p *ir.Term) *ir.Term {
	if undefined := b.Undefined(p); !b.impossible(undefined) {
		return undefined
	}
	return b.False
}

// split narrows a command to its sound part, and adds its faulty part as a command
// of its own if need be. It returns where the guard is undefined, and where the
// command is enabled with a fault to report.
func (b *blocker) split(module *ir.Module, c *ir.Command) (undefined, fails *ir.Term) {
	checks := b.checks(c)
	undefined = b.undefined(c.Guard)
	c.Guard, c.Checks = b.And(b.Not(undefined), c.Guard), nil
	if checks == nil {
		return undefined, b.False
	}
	b.escapes = b.escapes || slices.ContainsFunc(checks, func(k ir.Check) bool { return k.Kind == ir.Escaped })
	enabled, fine := b.enabled(c), b.pass(checks, anyFault)
	c.Guard = b.And(c.Guard, fine)
	if b.flagged {
		fine = b.total(b.pass(checks, dropped))
	}
	if (b.m.LockStep || c.Fairness != nil) && !fine.IsTrue() {
		fault := checks[0].Fault
		fault.Kind = ir.Dropped
		b.added[module] = append(b.added[module], &ir.Command{
			Name: c.Name, Guard: b.And(enabled, b.Not(fine)), Checks: []ir.Check{{Cond: b.False, Fault: fault}},
			Pos: c.Pos, Lane: c.Lane, Fairness: c.Fairness,
		})
	}
	return undefined, b.And(enabled, b.Not(b.pass(checks, reported)))
}

func (b *blocker) newFlag(scope string) *ir.Symbol {
	flag := addVariable(b.m, b.symbols, scope, "failed", ir.Bool)
	b.flags = append(b.flags, b.Read(flag))
	return flag
}

// raiseFlag lets a lane of a lock-step module answer a hazard by raising a flag.
func (b *blocker) raiseFlag(module *ir.Module, lane int, hazard *ir.Term) {
	if !b.flagged || hazard.IsFalse() {
		return
	}
	flag := b.newFlag(module.Name)
	module.Vars = append(module.Vars, flag)
	for _, agent := range b.agents[module.Name] {
		agent.Observes = append(agent.Observes, flag)
	}
	b.added[module] = append(b.added[module], &ir.Command{
		Name: "fail", Guard: hazard, Assigns: []ir.Assign{{Target: flag, Value: b.True}}, Pos: module.Pos, Lane: lane,
	})
}

// keepFaultsFair lets a fair path start in each faulty state, which in_range
// would otherwise overlook: a step from there raises a flag, and with it every
// path is fair. Where no fault is reachable, no flag is ever raised.
func (b *blocker) keepFaultsFair() {
	fair := b.faulty
	if !b.m.LockStep {
		flag, module := b.newFlag(""), b.m.Modules[0]
		module.Commands = append(module.Commands, &ir.Command{
			Name: "fail", Guard: b.faulty, Assigns: []ir.Assign{{Target: flag, Value: b.True}}, Pos: module.Pos,
		})
		fair = b.False
	}
	raised := b.Or(b.flags...)
	for i, constraint := range b.m.Fair {
		b.m.Fair[i] = b.Or(constraint, raised, fair)
	}
	// Counterexamples inside the -int range stand, so these paths must not add any.
	for _, p := range b.m.Properties {
		if b.escapes && p.Formula != nil && ir.Linear(p.Formula) {
			p.Formula = excuse(b.Builder, p.Formula, raised)
		}
	}
}
