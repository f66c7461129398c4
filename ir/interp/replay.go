package interp

import (
	"slices"

	"vtrans/ir"
)

// Between lists steps that lead from one state to another: one per event that
// can, or in lock step one under the given actions. It searches no further than
// that, so it suits models with more steps than could be listed.
func (x *Machine) Between(from, to State, actions []int64) []Step {
	if len(to) != len(from) {
		return nil
	}
	for i, s := range x.Model.Symbols {
		if !s.Sort.Interval().Contains(to[i]) {
			return nil
		}
	}
	x.enter(from)
	var found []Step
	if x.allowed(actions) {
		for _, event := range x.candidates(from, to) {
			x.choose(actions, nil)
			if firings, ok := x.matching(event, to); ok {
				if step := x.fire(event, actions, firings); slices.Equal(step.Next, to) {
					found = append(found, step)
				}
			}
		}
	}
	if found == nil && slices.Equal(from, to) && x.stuck() {
		return []Step{{Next: to, Deadlock: true}}
	}
	return found
}

// candidates leaves out events that cannot write the first symbol that changes.
func (x *Machine) candidates(from, to State) []*ir.Event {
	changed := 0
	for changed < len(from) && from[changed] == to[changed] {
		changed++
	}
	if changed == len(from) {
		return x.events
	}
	if x.writers == nil {
		x.writers = make([][]*ir.Event, len(from))
		for _, event := range x.events {
			for _, part := range event.Parts {
				for _, c := range part.Commands {
					for _, s := range c.Writes() {
						if list := &x.writers[x.slot[s]]; *list == nil || (*list)[len(*list)-1] != event {
							*list = append(*list, event)
						}
					}
				}
			}
		}
	}
	return x.writers[changed]
}

func (x *Machine) allowed(actions []int64) bool {
	if !x.Model.LockStep {
		return true
	}
	permitted, _ := x.permitted()
	return slices.EqualFunc(permitted, actions, slices.Contains[[]int64])
}

// matching picks in each part the firing that agrees with the target and makes most of its changes.
func (x *Machine) matching(event *ir.Event, target State) ([]firing, bool) {
	choices, _ := x.choices(event, target)
	best := make([]firing, len(choices))
	for i, firings := range choices {
		most := -1
		for _, f := range firings {
			changes, agrees := 0, f.fault == nil
			for _, w := range f.writes {
				agrees = agrees && target[w.slot] == w.value
				changes += int(number(x.state[w.slot] != w.value))
			}
			if agrees && changes > most {
				best[i], most = f, changes
			}
		}
		if most < 0 {
			return nil, false
		}
	}
	return best, true
}

// Faults lists the faults of the steps from s; in lock step, under the given actions.
func (x *Machine) Faults(s State, actions []int64) []ir.Fault {
	var faults []ir.Fault
	note := func(f *ir.Fault) {
		if f != nil {
			faults = append(faults, *f)
		}
	}
	x.enter(s)
	if x.Model.LockStep {
		_, fault := x.permitted()
		if note(fault); !x.allowed(actions) {
			return faults
		}
	}
	for _, event := range x.events {
		x.choose(actions, nil)
		choices, fault := x.choices(event, nil)
		note(fault)
		if !slices.ContainsFunc(choices, func(firings []firing) bool { return firings == nil }) {
			for _, f := range slices.Concat(choices...) {
				note(f.fault)
			}
		}
	}
	return faults
}

// Enabled reports whether a fairness requirement has a command that is enabled in s.
func (x *Machine) Enabled(s State, r ir.Requirement) bool {
	x.enter(s)
	for _, c := range r.Commands {
		if x.holds(c.Guard) {
			for range x.freed(c, nil) {
				return true
			}
		}
	}
	return false
}
