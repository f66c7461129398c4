package fol

import (
	"context"
	"fmt"
	"slices"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// Transition is one kind of step. What it neither updates nor frees keeps its
// value, but for derived symbols.
type Transition struct {
	Name    string // unique
	Pos     diag.Pos
	Command *ir.Command // nil where several commands fire together

	// Params are the command's parameters; or else each module's action, and
	// which command fires where there is a choice.
	Params   []*ir.Var
	Guard    *ir.Term // over the current state; it blocks faulty steps
	Updates  []Update
	Frees    []*ir.Symbol // take any value of their sorts that Relation allows
	Relation *ir.Term
}

// Update defines a symbol's next value over the current state and the parameters.
type Update struct {
	Definition
	// Cells are the same update as assignments to single cells, or nil if it is not of that kind.
	Cells []ir.Assign
}

// Changes lists the mutable symbols that the transition may change.
func (t *Transition) Changes() []*ir.Symbol {
	return append(ir.Map(t.Updates, func(u Update) *ir.Symbol { return u.Symbol }), t.Frees...)
}

// stepper turns events into transitions.
type stepper struct {
	*ir.Model
	system      *System
	names       map[string]bool
	transitions []*Transition
	enabled     []*ir.Term // where each can fire; nil if that is not first-order
	sound       []*ir.Term // all hold where no step is faulty
}

func newStepper(ctx context.Context, s *System) *stepper {
	x := &stepper{Model: s.Model, system: s, names: map[string]bool{}}
	if x.LockStep {
		x.lockStep()
		return x
	}
	for _, event := range x.Events() {
		switch {
		case ctx.Err() != nil:
			return x
		case event.Label == "":
			x.alone(event.Parts[0].Module, event.Parts[0].Commands[0])
		default:
			x.together(event)
		}
	}
	return x
}

func (x *stepper) add(t *Transition, enabled *ir.Term) {
	for base, n := t.Name, 2; x.names[t.Name]; n++ {
		t.Name = fmt.Sprintf("%s_%d", base, n)
	}
	x.names[t.Name] = true
	x.transitions, x.enabled = append(x.transitions, t), append(x.enabled, enabled)
}

func (x *stepper) stuck() *ir.Term {
	if slices.Contains(x.enabled, nil) {
		return nil
	}
	return Unfold(x.Builder)(x.Not(x.Or(x.enabled...)))
}

// checks returns what keeps a firing of c from being faulty, and the part of it that is an error to break.
func (x *stepper) checks(c *ir.Command) (all, errors *ir.Term) {
	var every, grave []*ir.Term
	for _, check := range x.StepChecks(c) {
		if every = append(every, check.Cond); check.Kind != ir.Dropped {
			grave = append(grave, check.Cond)
		}
	}
	return x.And(every...), x.And(grave...)
}

func (x *stepper) alone(module *ir.Module, c *ir.Command) {
	all, errors := x.checks(c)
	t := &Transition{Name: c.Name, Pos: c.Pos, Command: c, Params: c.Params, Guard: x.And(c.Guard, all)}
	if t.Name == "" {
		t.Name = fmt.Sprintf("%s_%d", module.Name, slices.Index(module.Commands, c)+1)
	}
	x.assign(t, map[*ir.Symbol]int{}, x.True, c.Assigns)
	x.system.solveRelation(t, c.Frees, c.Relation)
	fires := x.And(c.Guard, x.solvable(c.Frees, c.Relation, x.True))
	x.sound = append(x.sound, x.Forall(c.Params, x.And(x.Not(x.Undefined(c.Guard)), x.Implies(fires, errors))))
	enabled := x.solvable(t.Frees, t.Relation, nil)
	if enabled != nil && len(x.system.Constraints) == 0 {
		x.add(t, x.Exists(t.Params, x.And(t.Guard, enabled)))
	} else {
		x.add(t, nil)
	}
}

// solvable says that a relation has a solution, or is otherwise where that is not first-order.
func (x *stepper) solvable(frees []*ir.Symbol, relation, otherwise *ir.Term) *ir.Term {
	if relation == nil {
		return x.True
	}
	var vars []*ir.Var
	values := map[*ir.Term]*ir.Term{}
	for _, s := range frees {
		if s.Params == nil {
			v := &ir.Var{Name: s.Name, Sort: s.Sort}
			vars, values[x.Next(s)] = append(vars, v), x.Var(v)
		}
	}
	if condition := x.Replace(values)(relation); !condition.Has(ir.ReadsNext) {
		return x.Exists(vars, condition)
	}
	return otherwise
}

// assign adds assignments that take effect where when holds. place says where each symbol's update is.
func (x *stepper) assign(t *Transition, place map[*ir.Symbol]int, when *ir.Term, assigns []ir.Assign) {
	for _, a := range assigns {
		if _, ok := place[a.Target]; !ok {
			place[a.Target] = len(t.Updates)
			vars := ArgumentVars(a.Target)
			t.Updates = append(t.Updates, Update{Definition: Definition{a.Target, vars, x.Read(a.Target, ir.Map(vars, x.Var)...)}})
		}
		u, here := &t.Updates[place[a.Target]], []*ir.Term{when}
		for i, index := range a.Index {
			here = append(here, x.Eq(x.Var(u.Vars[i]), index))
		}
		if u.Value = x.Ite(x.And(here...), a.Value, u.Value); when.IsTrue() {
			u.Cells = append(u.Cells, a)
		}
	}
}

// choice is a part of a joint step: which of its commands fires, and what that does.
type choice struct {
	fires   *ir.Term // the chosen command can fire, without a fault
	any     *ir.Term // some guard holds
	enabled *ir.Term // some command can fire without a fault
	sound   *ir.Term // no command whose guard holds is in error
	defined *ir.Term // every guard is defined
}

// choose adds a part to the transition. guard gives a command's whole guard, and
// read prepares each of its terms.
func (x *stepper) choose(t *Transition, part ir.Part, guard func(*ir.Command) *ir.Term, read func(*ir.Term) *ir.Term) choice {
	picked := func(int) *ir.Term { return x.True }
	if n := len(part.Commands); n > 1 {
		which := &ir.Var{Name: part.Module.Name + "_command", Sort: x.Range(1, int64(n))}
		t.Params = append(t.Params, which)
		picked = func(i int) *ir.Term { return x.Eq(x.Var(which), x.Int(int64(i+1))) }
	}
	var fires, guards, enabled, sound, undefined []*ir.Term
	place := map[*ir.Symbol]int{}
	for i, c := range slices.Backward(part.Commands) {
		all, errors := x.checks(c)
		g := read(guard(c))
		guards, enabled = append(guards, g), append(enabled, x.And(g, read(all)))
		fires = append(fires, x.And(picked(i), g, read(all)))
		sound, undefined = append(sound, x.Implies(g, read(errors))), append(undefined, read(x.Undefined(c.Guard)))
		when := picked(i)
		if x.LockStep { // where no guard holds, the lane stands still
			when = x.And(when, g)
		}
		x.assign(t, place, when, c.MapTerms(read).Assigns)
	}
	for _, list := range [][]*ir.Term{fires, guards, enabled, sound} {
		slices.Reverse(list)
	}
	return choice{x.Or(fires...), x.Or(guards...), x.Or(enabled...), x.And(sound...), x.Not(x.Or(undefined...))}
}

func (x *stepper) together(event *ir.Event) {
	t := &Transition{Name: event.Label, Pos: event.Parts[0].Commands[0].Pos, Relation: x.True}
	var fires, guards, enabled, sound []*ir.Term
	for _, part := range event.Parts {
		c := x.choose(t, part, func(c *ir.Command) *ir.Term { return c.Guard }, func(term *ir.Term) *ir.Term { return term })
		fires, guards, enabled, sound = append(fires, c.fires), append(guards, c.any), append(enabled, c.enabled), append(sound, c.sound)
		x.sound = append(x.sound, c.defined)
	}
	t.Guard = x.And(fires...)
	x.sound = append(x.sound, x.Implies(x.And(guards...), x.And(sound...)))
	x.add(t, x.And(enabled...))
}

// lockStep makes the one transition of a lock-step model.
func (x *stepper) lockStep() {
	t := &Transition{Name: "step", Relation: x.True}
	actions := map[*ir.Term]*ir.Term{}
	permitted := map[*ir.Var]*ir.Term{}
	var guard, enabled []*ir.Term
	for _, module := range x.Modules {
		action := &ir.Var{Name: module.Name + "_action", Sort: module.Action.Sort}
		t.Params, actions[x.Read(module.Action)] = append(t.Params, action), x.Var(action)
		conditions := x.Permitted(module)
		var cases []*ir.Term
		for value, condition := range conditions {
			cases = append(cases, x.And(x.Eq(x.Var(action), x.Int(int64(value))), condition))
		}
		permitted[action] = x.Or(cases...)
		guard, enabled = append(guard, permitted[action]), append(enabled, x.Or(conditions...))
		x.sound = append(x.sound, ir.Map(x.ProtocolUndefined(module), x.Not)...)
	}
	// Quantifying only the actions that a condition reads keeps it small enough to unfold.
	all := slices.Clone(t.Params)
	over := func(condition *ir.Term) (vars []*ir.Var, allowed *ir.Term) {
		used := mentioned(condition)
		vars = slices.DeleteFunc(slices.Clone(all), func(v *ir.Var) bool { return !used[v] })
		return vars, x.And(ir.Map(vars, func(v *ir.Var) *ir.Term { return permitted[v] })...)
	}
	canPick, guards, read := x.And(enabled...), x.Guards(), x.Replace(actions)
	var unblocked []*ir.Term
	for _, lane := range x.Lanes() {
		c := x.choose(t, lane, func(c *ir.Command) *ir.Term { return guards[c] }, read)
		guard = append(guard, x.Or(c.fires, x.Not(c.any)))
		if c.enabled != c.any {
			unblocked = append(unblocked, x.Or(c.enabled, x.Not(c.any)))
		}
		sound := x.And(c.defined, c.sound)
		vars, allowed := over(sound)
		x.sound = append(x.sound, x.Implies(canPick, Unfold(x.Builder)(x.Forall(vars, x.Implies(allowed, sound)))))
	}
	t.Guard = x.And(guard...)
	vars, allowed := over(x.And(unblocked...))
	x.add(t, x.And(canPick, x.Exists(vars, x.And(append(unblocked, allowed)...))))
}
