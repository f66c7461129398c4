package report

import (
	"cmp"
	"slices"
	"strings"

	"vtrans/check"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// Trace is a run from an initial state.
type Trace struct {
	Steps []Step `json:"steps"`
	// Loop is the step whose state the last one repeats; the run goes round from there forever.
	Loop *int `json:"loop,omitempty"`
}

// Step is one state of a trace, and what led to it.
type Step struct {
	Action string `json:"action,omitempty"`
	// Confuses marks a jump instead of a step: to a reachable state that these
	// agents cannot tell from the one before.
	Confuses []string `json:"confuses,omitempty"`
	// Skips marks a jump over a stretch of the run that is too long to list.
	Skips bool `json:"skips,omitempty"`
	// Changes holds every variable in the first step, and later those that changed.
	Changes []Value `json:"changes"`
}

// Value is a variable's value.
type Value struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// NewTrace puts a replayed trace in the model's names. Nil gives nil.
func NewTrace(m *ir.Model, t *check.Trace) *Trace {
	if t == nil {
		return nil
	}
	names := NewNames(m)
	trace := &Trace{}
	var before interp.State
	for i, frame := range t.Frames {
		step := Step{Confuses: frame.Confuses, Skips: frame.Skips, Changes: names.Changes(before, frame.State)}
		if i > 0 && frame.Confuses == nil && !frame.Skips {
			step.Action = names.Action(frame.Step)
		}
		trace.Steps, before = append(trace.Steps, step), frame.State
	}
	if t.Lasso {
		trace.Loop = new(t.Loop)
	}
	return trace
}

// Names describes the states and steps of one model.
type Names struct {
	model *ir.Model
	owner map[*ir.Command]*ir.Module
}

// NewNames returns the names of a finite model.
func NewNames(m *ir.Model) *Names {
	n := &Names{model: m, owner: map[*ir.Command]*ir.Module{}}
	for _, module := range m.Modules {
		for _, c := range module.Commands {
			n.owner[c] = module
		}
	}
	return n
}

// Changes lists the variables whose values differ; all of them if before is nil.
func (n *Names) Changes(before, after interp.State) []Value {
	changes := []Value{}
	for i, s := range n.model.Symbols {
		if before == nil || before[i] != after[i] {
			changes = append(changes, Value{s.String(), s.Sort.Format(after[i])})
		}
	}
	return changes
}

// Action says who did what in a step.
func (n *Names) Action(step interp.Step) string {
	if step.Deadlock {
		return "deadlock"
	}
	var parts []string
	for i, action := range step.Actions {
		// A module with one action has no choice to report.
		if module := n.model.Modules[i]; len(module.Action.Sort.Values) > 1 {
			parts = append(parts, module.Name+": "+module.Action.Sort.Format(action))
		}
	}
	if n.model.LockStep {
		return cmp.Or(strings.Join(parts, ", "), "step")
	}
	for _, c := range step.Commands {
		parts = append(parts, cmp.Or(c.Name, n.owner[c].Name))
	}
	who := strings.Join(slices.Compact(parts), ", ")
	if step.Label != "" {
		return "[" + step.Label + "] " + who
	}
	return who
}
