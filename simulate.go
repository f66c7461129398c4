package vtrans

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"vtrans/check"
	"vtrans/internal/bounded"
	"vtrans/ir"
	"vtrans/ir/interp"
	"vtrans/report"
)

// Simulation is a run of a finite instance, built one step at a time.
type Simulation struct {
	ctx            context.Context
	model          *ir.Model
	names          *report.Names
	listed, random *interp.Machine
	frames         []check.Frame
}

// Simulate returns an empty run, whose first step is the choice of an initial
// state. The same seed gives the same random steps.
func (m *Model) Simulate(ctx context.Context, seed uint64) (*Simulation, error) {
	model, err := bounded.Call(ctx, func() (*ir.Model, error) { return m.finite(ctx) })
	if err != nil {
		return nil, err
	}
	s := &Simulation{ctx: ctx, model: model, names: report.NewNames(model), listed: interp.New(ctx, model), random: interp.New(ctx, model)}
	s.random.Shuffle(rand.New(rand.NewPCG(seed, 0)))
	return s, nil
}

// Choice is one way for a simulation to go on.
type Choice struct {
	report.Step
	Deadlock bool // the state has no step, and only repeats
	step     interp.Step
	run      *Simulation
	from     interp.State // nil for an initial state
}

// Choices lists the first few ways to go on from the end of the run.
func (s *Simulation) Choices(most int) ([]Choice, error) { return s.choices(s.listed, most) }

// Random returns a way to go on, picked at random.
func (s *Simulation) Random() (Choice, error) {
	choices, err := s.choices(s.random, 1)
	if err != nil {
		return Choice{}, err
	}
	return choices[0], nil
}

func (s *Simulation) choices(x *interp.Machine, most int) ([]Choice, error) {
	var choices []Choice
	if state := s.end(); len(s.frames) == 0 {
		for state := range x.Initial() {
			choices = append(choices, Choice{Step: report.Step{Changes: s.names.Changes(nil, state)}, step: interp.Step{Next: state}, run: s})
			if len(choices) >= most {
				break
			}
		}
	} else {
		for step := range x.Steps(state) {
			choice := Choice{Step: report.Step{Action: s.names.Action(step)}, Deadlock: step.Deadlock, step: step, run: s, from: state}
			if step.Fault == nil {
				choice.Changes = s.names.Changes(state, step.Next)
			} else if step.Fault.Kind == ir.Dropped {
				continue
			} else {
				choice.Action += " (" + step.Fault.Text + ")"
			}
			if choices = append(choices, choice); len(choices) >= most {
				break
			}
		}
	}
	if s.ctx.Err() == nil && choices == nil {
		return nil, check.ErrNoInitialState
	}
	return choices, context.Cause(s.ctx)
}

// Take adds one of the current choices to the run. A step that leaves a declared
// range gives a [ModelError], and one that leaves the -int range a [LimitError].
func (s *Simulation) Take(c Choice) error {
	switch fault := c.step.Fault; {
	case c.run != s || !slices.Equal(c.from, s.end()):
		return errors.New("the choice is not one of those at the end of this run")
	case fault != nil && fault.Kind == ir.Escaped:
		return LimitError(fault.Text)
	case fault != nil:
		return newModelError(s.model, *fault, &check.Trace{Frames: s.frames})
	}
	s.frames = append(s.frames, check.Frame{State: c.step.Next, Step: c.step})
	return nil
}

// end is the last state, or nil before the first.
func (s *Simulation) end() interp.State {
	if len(s.frames) == 0 {
		return nil
	}
	return s.frames[len(s.frames)-1].State
}

// Undo takes back the last step, if there is one.
func (s *Simulation) Undo() { s.frames = s.frames[:max(len(s.frames)-1, 0)] }

// Len counts the states of the run.
func (s *Simulation) Len() int { return len(s.frames) }

// Trace returns the run so far.
func (s *Simulation) Trace() *report.Trace {
	return report.NewTrace(s.model, &check.Trace{Frames: s.frames})
}

// State lists every variable at the end of the run.
func (s *Simulation) State() []report.Value {
	if len(s.frames) == 0 {
		return nil
	}
	return s.names.Changes(nil, s.end())
}

// Broken names the invariants that are false at the end of the run. Under fairness
// constraints one state refutes nothing, so there are none.
func (s *Simulation) Broken() []string {
	if len(s.frames) == 0 {
		return nil
	}
	var broken []string
	for _, property := range s.model.Properties {
		if p, ok := s.model.PlainInvariant(property); ok && !s.listed.Holds(s.end(), p) && s.ctx.Err() == nil {
			broken = append(broken, property.Name)
		}
	}
	return broken
}
