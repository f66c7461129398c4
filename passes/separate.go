package passes

import (
	"context"
	"slices"
	"strconv"

	"vtrans/ir"
	"vtrans/passes/cases"
)

// Separate gives each variable of a lock-step model a lane of its own, so that
// each command makes one assignment. The model has protocols, and only Blocked
// commands have faults. Where a choice among commands concerns several variables,
// a new module makes it by its action. That module is in no coalition, so the
// choice goes against every coalition as before.
func Separate(ctx context.Context, m *ir.Model) (*ir.Model, error) {
	a := analyse(ctx, m)
	taken := Names{}
	a.separate(ir.Map(a.m.Lanes(), func(lane ir.Part) race {
		name := lane.Module.Name
		for _, c := range lane.Commands {
			if len(c.Assigns) > 0 && c.Assigns[0].Target.Scope != "" {
				name = c.Assigns[0].Target.Scope
			}
		}
		return race{lane.Module, taken.Fresh(name), lane.Commands}
	}))
	return a.result()
}

// race is a set of commands of which one fires, if any is enabled. Races of one
// name never run in the same step, and those that do write different variables.
type race struct {
	module   *ir.Module
	name     string
	commands []*ir.Command
}

// separate replaces the commands of the races' modules.
func (a *analysis) separate(races []race) {
	contests := make([][]cases.Contest, len(races))
	choices := map[string]int{}
	for _, r := range races {
		r.module.Commands = nil
	}
	for i := range races {
		r := &races[i]
		a.At = r.commands[0].Pos
		a.veto(r)
		contests[i] = a.contests(*r)
		for _, contest := range contests[i] {
			if r.needsChooser(contest) {
				choices[r.name] = max(choices[r.name], len(contest))
			}
		}
	}
	lane, taken, choosers := a.m.Index(), ModuleNames(a.m), map[string]*ir.Symbol{}
	for i, r := range races {
		if choices[r.name] > 0 && choosers[r.name] == nil {
			actions := make([]string, choices[r.name])
			for k := range actions {
				actions[k] = "option" + strconv.Itoa(k+1)
			}
			chooser := Actor(a.m, taken.Fresh(r.name+"_choice"), actions...)
			a.m.Modules, choosers[r.name] = append(a.m.Modules, chooser), chooser.Action
		}
		for _, contest := range contests[i] {
			a.settleContest(r, contest, choosers[r.name], lane)
		}
	}
}

// contests need not tell guards apart where all commands assign the same one variable.
func (a *analysis) contests(r race) []cases.Contest {
	all := make([]int, len(r.commands))
	for i, c := range r.commands {
		if all[i] = i; len(c.Assigns) != 1 || c.Assigns[0].Target != r.commands[0].Assigns[0].Target {
			return a.Contests(ir.Map(r.commands, a.enabled))
		}
	}
	return []cases.Contest{{all}}
}

// veto takes the blocked commands out of a race. They stop the step only where
// nothing else is enabled, which a lane of their own can say.
func (a *analysis) veto(r *race) {
	all := r.commands
	r.commands = slices.DeleteFunc(slices.Clone(all), Blocked)
	if len(r.commands) == len(all) {
		return
	}
	blocked := slices.DeleteFunc(slices.Clone(all), func(c *ir.Command) bool { return !Blocked(c) })
	veto := *blocked[0]
	veto.Guard = a.Or(ir.Map(blocked, a.enabled)...)
	for _, c := range r.commands {
		if !a.Never(a.And(veto.Guard, c.Guard)) {
			veto.Guard = a.And(veto.Guard, a.Not(c.Guard))
		}
	}
	veto.Lane = len(a.m.Symbols)
	r.module.Commands = append(r.module.Commands, &veto)
}

// writes lists up to two of the variables that a contest's commands assign.
func (r race) writes(contest cases.Contest) []*ir.Symbol {
	var found []*ir.Symbol
	for _, i := range slices.Concat(contest...) {
		for _, s := range r.commands[i].Writes() {
			if len(found) < 2 && !slices.Contains(found, s) {
				found = append(found, s)
			}
		}
	}
	return found
}

func (r race) needsChooser(contest cases.Contest) bool {
	return len(contest) > 1 && len(r.writes(contest)) > 1
}

func (a *analysis) settleContest(r race, contest cases.Contest, chooser *ir.Symbol, lane map[*ir.Symbol]int) {
	writes, choose := r.writes(contest), r.needsChooser(contest)
	for class, members := range contest {
		for _, i := range members {
			c := *r.commands[i]
			if choose && c.Assigns != nil {
				c.Guard = a.And(c.Guard, a.chosen(r, contest, class, c.Guard, chooser))
			} else if c.Assigns == nil && len(contest) > 1 && len(writes) == 1 {
				// Doing nothing is one of the choices for that variable.
				c.Assigns = []ir.Assign{{Target: writes[0], Value: a.Read(writes[0]), Pos: c.Pos}}
			}
			for _, assign := range c.Assigns {
				single := c
				single.Assigns, single.Lane = []ir.Assign{assign}, lane[assign.Target]
				r.module.Commands = append(r.module.Commands, &single)
			}
		}
	}
}

// chosen returns the condition that the choice falls on a class, given that the
// guard of one of its commands holds. The chooser names a class without knowing
// which are enabled, so a disabled one passes its turn to the next.
func (a *analysis) chosen(r race, contest cases.Contest, class int, guard *ir.Term, chooser *ir.Symbol) *ir.Term {
	known := map[*ir.Term]bool{}
	for _, p := range ir.Conjuncts(guard) {
		known[p] = true
	}
	enabled := func(i int) *ir.Term {
		other := r.commands[i].Guard
		if !a.Spend(1) || a.Never(a.And(other, guard)) {
			return a.False
		}
		return a.And(slices.DeleteFunc(ir.Conjuncts(other), func(p *ir.Term) bool { return known[p] })...)
	}
	var from func(class, left int) *ir.Term
	from = func(class, left int) *ir.Term {
		if left == 0 {
			return a.True
		}
		named := a.Is(chooser, int64(class))
		for spare := len(contest); class == 0 && spare < len(chooser.Sort.Values); spare++ {
			named = a.Or(named, a.Is(chooser, int64(spare)))
		}
		before := (class + len(contest) - 1) % len(contest)
		idle := a.Not(a.Or(ir.Map(contest[before], enabled)...))
		if idle.IsFalse() || a.Err() != nil {
			return named
		}
		return a.Or(named, a.And(idle, from(before, left-1)))
	}
	return from(class, len(contest)-1)
}
