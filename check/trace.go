package check

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"vtrans/ir"
	"vtrans/ir/interp"
)

// Trace is a run from an initial state.
type Trace struct {
	Frames []Frame
	// Lasso says that the last frame repeats the state of Frames[Loop], and that
	// the run goes round from there forever.
	Lasso bool
	Loop  int
}

// Frame is one state of a trace, and how the trace got there.
type Frame struct {
	State   interp.State
	Actions []int64 // lock step: the joint action that led here; nil for a deadlock's repeat

	// Confuses marks a jump instead of a step: to a reachable state that these
	// agents, pooling what they see, cannot tell from the one before.
	Confuses []string
	// Skips marks a jump over a stretch of the run that is too long to list.
	Skips bool

	// Step is filled in by Replay.
	Step interp.Step
}

// Last returns the final state.
func (t *Trace) Last() interp.State { return t.Frames[len(t.Frames)-1].State }

// Replay runs the trace on the reference interpreter, and names its steps.
// A lasso must close, and be fair.
func (t *Trace) Replay(ctx context.Context, m *ir.Model) error {
	err := t.replay(interp.New(ctx, m))
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (t *Trace) replay(x *interp.Machine) error {
	if len(t.Frames) == 0 || !x.IsInitial(t.Frames[0].State) {
		return errors.New("the trace does not start in an initial state")
	}
	index := x.Model.Index()
	taken := map[*ir.Fairness]bool{}
	for i := 1; i < len(t.Frames); i++ {
		from, frame := t.Frames[i-1].State, &t.Frames[i]
		for _, name := range frame.Confuses {
			for _, s := range x.Model.Agent(name).Observes {
				if from[index[s]] != frame.State[index[s]] {
					return fmt.Errorf("%s can tell states %d and %d apart by %s", name, i-1, i, s)
				}
			}
		}
		if frame.Confuses != nil || frame.Skips {
			continue
		}
		steps := x.Between(from, frame.State, frame.Actions)
		if steps == nil {
			return fmt.Errorf("no step leads from state %d to state %d", i-1, i)
		}
		frame.Step = steps[0]
		for _, step := range steps {
			// Where several commands make the same move, the loop can take each in turn.
			if t.Lasso && i > t.Loop && len(step.Commands) == 1 && step.Commands[0].Fairness != nil {
				frame.Step, taken[step.Commands[0].Fairness] = step, true
			}
		}
	}
	if t.Lasso {
		return t.checkLoop(x, taken)
	}
	return nil
}

func (t *Trace) checkLoop(x *interp.Machine, taken map[*ir.Fairness]bool) error {
	if t.Loop >= len(t.Frames)-1 || !slices.Equal(t.Frames[t.Loop].State, t.Last()) {
		return errors.New("the loop does not close")
	}
	loop := t.Frames[t.Loop+1:]
	for _, fair := range x.Model.Fair {
		if !fair.Has(ir.Modal) && !slices.ContainsFunc(loop, func(f Frame) bool { return x.Holds(f.State, fair) }) {
			return fmt.Errorf("the loop misses the fairness constraint %v", fair)
		}
	}
	for _, r := range x.Model.Requirements() {
		enabled := ir.Map(loop, func(f Frame) bool { return x.Enabled(f.State, r) })
		owed := !slices.Contains(enabled, false) || r.Compassionate && slices.Contains(enabled, true)
		if owed && !taken[r.Fairness] {
			return fmt.Errorf("the loop is unfair to %s", r.Name)
		}
	}
	return nil
}
