package interp

import (
	"iter"
	"slices"

	"vtrans/ir"
)

// Step is one way to go on from a state.
type Step struct {
	Label    string        // interleaved: the event's label, or ""
	Actions  []int64       // lock step: each module's action
	Commands []*ir.Command // those that fired
	Next     State         // nil where there is a Fault
	Fault    *ir.Fault
	Deadlock bool // nothing fired: the state has no step, and repeats
}

// Steps yields every step from s, faulty ones too. If none has a successor, the
// last is the Deadlock step. The machine may be used within the loop.
func (x *Machine) Steps(s State) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		x.enter(s)
		moved := false
		for step := range x.steps() {
			moved = moved || step.Fault == nil
			stamp := x.stateStamp
			if !yield(step) {
				return
			}
			if x.stateStamp != stamp {
				x.enter(s)
			}
		}
		if !moved {
			yield(Step{Next: s, Deadlock: true})
		}
	}
}

// stuck reports whether the current state has no successor.
func (x *Machine) stuck() bool {
	for step := range x.steps() {
		if step.Fault == nil {
			return false
		}
	}
	return true
}

func (x *Machine) steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		if !x.Model.LockStep {
			x.stepsUnder(nil, yield)
			return
		}
		permitted, fault := x.permitted()
		if fault != nil && !yield(Step{Fault: fault}) {
			return
		}
		for actions := range product(permitted) {
			if done(x.ctx.Done()) || !x.stepsUnder(slices.Clone(actions), yield) {
				return
			}
		}
	}
}

// Permitted lists the actions that each lock-step module may pick in s.
func (x *Machine) Permitted(s State) [][]int64 {
	x.enter(s)
	permitted, _ := x.permitted()
	return permitted
}

func (x *Machine) permitted() (all [][]int64, fault *ir.Fault) {
	for _, module := range x.Model.Modules {
		rules := module.Protocol
		if module.ByLabels {
			rules = ir.Map(module.Commands, func(c *ir.Command) ir.Rule {
				return ir.Rule{Actions: []int64{c.Pick}, When: c.Guard, Pos: c.Pos}
			})
		}
		var actions, otherwise []int64
		covered := false
		for _, rule := range rules {
			if rule.When == nil {
				otherwise = append(otherwise, rule.Actions...)
				continue
			}
			value, undefined := x.evaluate(rule.When)
			if undefined {
				fault = new(ir.UndefinedFault(rule.Pos))
			}
			if value != 0 {
				covered, actions = true, append(actions, rule.Actions...)
			}
		}
		if !covered {
			actions = otherwise
		}
		slices.Sort(actions)
		all = append(all, shuffled(x.random, slices.Compact(actions)))
	}
	return all, fault
}

// stepsUnder yields the steps under one joint action, or those of an interleaved model.
func (x *Machine) stepsUnder(actions []int64, yield func(Step) bool) bool {
	for _, event := range shuffled(x.random, x.events) {
		x.choose(actions, nil)
		choices, fault := x.choices(event, nil)
		if fault != nil && !yield(Step{Label: event.Label, Actions: actions, Fault: fault}) {
			return false
		}
		for firings := range product(choices) {
			if done(x.ctx.Done()) || !yield(x.fire(event, actions, firings)) {
				return false
			}
		}
	}
	return true
}

// firing is what one command does. Without a command, a lane stands still.
type firing struct {
	command *ir.Command
	writes  []write
	fault   *ir.Fault
}

type write struct {
	slot  int
	value int64
}

// choices lists what each part of the event can do, and any fault in a guard.
// With a target, freed symbols take only their values there.
func (x *Machine) choices(event *ir.Event, target State) (all [][]firing, fault *ir.Fault) {
	all = make([][]firing, len(event.Parts))
	for i, part := range event.Parts {
		for _, c := range shuffled(x.random, part.Commands) {
			value, undefined := x.evaluate(c.Guard)
			if undefined {
				fault = new(ir.UndefinedFault(c.Pos))
			}
			if value != 0 && x.picked(part.Module, c) {
				all[i] = slices.AppendSeq(all[i], x.firings(c, target))
			}
		}
		if x.Model.LockStep && all[i] == nil {
			all[i] = standStill
		}
	}
	return all, fault
}

var standStill = []firing{{}}

// picked applies the rule of Module.ByLabels.
func (x *Machine) picked(module *ir.Module, c *ir.Command) bool {
	if !module.ByLabels {
		return true
	}
	return x.actions[x.slot[module.Action]] == c.Pick && !slices.ContainsFunc(x.partners[c.Label], func(p ir.Part) bool {
		return x.actions[x.slot[p.Module.Action]] != p.Commands[0].Pick
	})
}

// firings yields the outcomes of a command whose guard holds.
func (x *Machine) firings(c *ir.Command, target State) iter.Seq[firing] {
	return func(yield func(firing) bool) {
		assigned := x.assign(c)
		for values := range x.freed(c, target) {
			f := assigned
			for i, value := range values {
				f.writes = append(slices.Clip(f.writes), write{x.slot[c.Frees[i]], value})
			}
			if !yield(f) || f.fault != nil || x.random != nil {
				return
			}
		}
	}
}

// freed yields the values that the command's relation allows its freed symbols.
func (x *Machine) freed(c *ir.Command, target State) iter.Seq[[]int64] {
	if c.Frees != nil && target == nil {
		unknowns := ir.Map(c.Frees, func(s *ir.Symbol) *ir.Term { return x.Model.Next(s) })
		return x.solve([]*ir.Term{c.Relation}, unknowns, true)
	}
	return func(yield func([]int64) bool) {
		if c.Relation != nil {
			if x.choose(nil, target); !x.holds(c.Relation) {
				return
			}
		}
		yield(ir.Map(c.Frees, func(s *ir.Symbol) int64 { return target[x.slot[s]] }))
	}
}

func (x *Machine) assign(c *ir.Command) firing {
	f := firing{command: c}
	for _, check := range c.Checks {
		if !x.holds(check.Cond) {
			f.fault = worse(f.fault, &check.Fault)
		}
	}
	for _, a := range c.Assigns {
		value, undefined := x.evaluate(a.Value)
		declared := a.Target.Declared
		switch {
		case undefined:
			f.fault = worse(f.fault, new(ir.UndefinedFault(a.Pos)))
		case !a.Target.Sort.Interval().Contains(value):
			f.fault = worse(f.fault, new(x.Model.RangeFault(a, declared != nil && declared.Interval().Contains(value))))
		}
		f.writes = append(f.writes, write{x.slot[a.Target], value})
	}
	return f
}

func worse(f, g *ir.Fault) *ir.Fault {
	if f == nil || g != nil && g.Kind < f.Kind {
		return g
	}
	return f
}

func (x *Machine) fire(event *ir.Event, actions []int64, firings []firing) Step {
	step := Step{Label: event.Label, Actions: actions, Next: slices.Clone(x.state)}
	for _, f := range firings {
		if f.command != nil {
			step.Commands = append(step.Commands, f.command)
		}
		step.Fault = worse(step.Fault, f.fault)
		for _, w := range f.writes {
			step.Next[w.slot] = w.value
		}
	}
	if step.Fault != nil {
		step.Next = nil
	}
	return step
}

// product yields each way to take one element from every list, in one reused slice.
func product[T any](lists [][]T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		if slices.ContainsFunc(lists, func(list []T) bool { return len(list) == 0 }) {
			return
		}
		taken := make([]T, len(lists))
		var from func(i int) bool
		from = func(i int) bool {
			if i == len(lists) {
				return yield(taken)
			}
			for _, taken[i] = range lists[i] {
				if !from(i + 1) {
					return false
				}
			}
			return true
		}
		from(0)
	}
}
