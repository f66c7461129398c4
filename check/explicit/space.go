package explicit

import (
	"context"
	"encoding/binary"
	"math/big"
	"slices"

	"vtrans/check"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// space is the reachable graph. States are numbered breadth first, the initial ones first.
type space struct {
	ctx     context.Context
	job     *check.Job
	model   *ir.Model
	machine *interp.Machine
	// stepsLeft is how many more steps and initial states may be listed.
	stepsLeft int

	states   []interp.State
	index    map[string]int
	parent   []int // -1 for an initial state
	initial  int
	graph    graph
	deadlock set
	deadEnd  int // the first deadlock that is not the doing of -int, or -1
	fired    map[*ir.Command]bool
}

func key(values []int64) string {
	var bytes []byte
	for _, v := range values {
		bytes = binary.AppendVarint(bytes, v)
	}
	return string(bytes)
}

func (s *space) number(state interp.State, parent int) int {
	k := key(state)
	n, ok := s.index[k]
	if !ok {
		n = len(s.states)
		s.index[k] = n
		s.states, s.parent = append(s.states, state), append(s.parent, parent)
	}
	return n
}

func (s *space) explore() error {
	for state := range s.machine.Initial() {
		if s.stepsLeft--; s.stepsLeft < 0 {
			return check.ErrDeclined
		}
		s.number(state, -1)
	}
	s.initial, s.deadEnd, s.fired = len(s.states), -1, map[*ir.Command]bool{}
	reported := map[ir.FaultKind]bool{}
	for n := 0; n < len(s.states) && s.ctx.Err() == nil; n++ {
		if err := s.expand(n, reported); err != nil {
			return err
		}
		if n%1024 == 0 {
			s.job.ReportProgress(check.Progress{Engine: Name, Phase: "exploring", States: big.NewInt(int64(len(s.states)))})
		}
	}
	if s.ctx.Err() == nil && s.initial == 0 {
		return check.ErrNoInitialState
	}
	return context.Cause(s.ctx)
}

func (s *space) expand(n int, reported map[ir.FaultKind]bool) error {
	var edges []edge
	seen := map[edge]bool{}
	stuck, escapes := false, false
	for step := range s.machine.Steps(s.states[n]) {
		if s.stepsLeft--; s.stepsLeft < 0 {
			return check.ErrDeclined
		}
		if step.Fault != nil {
			escapes = escapes || step.Fault.Kind == ir.Escaped
			if !reported[step.Fault.Kind] {
				reported[step.Fault.Kind] = true
				if err := s.job.ReportFault(s.ctx, step.Fault.Kind, s.runTo(n), step.Actions); err != nil {
					return err
				}
			}
			continue
		}
		e := edge{to: s.number(step.Next, n)}
		for _, c := range step.Commands {
			s.fired[c], e.takes = true, c.Fairness
		}
		if !seen[e] {
			seen[e], edges = true, append(edges, e)
		}
		stuck = step.Deadlock
	}
	if stuck && escapes {
		edges = nil // it does not repeat: its steps are only missing here
	} else if stuck && s.deadEnd < 0 {
		s.deadEnd = n
	}
	s.graph, s.deadlock = append(s.graph, edges), append(s.deadlock, stuck)
	return nil
}

// runTo returns a shortest run to a state.
func (s *space) runTo(n int) *check.Trace {
	var path []int
	for ; s.parent[n] >= 0; n = s.parent[n] {
		path = append(path, n)
	}
	slices.Reverse(path)
	t := &check.Trace{Frames: []check.Frame{{State: s.states[n]}}}
	s.extend(t, path)
	return t
}

// extend adds a step to each of the states in turn.
func (s *space) extend(t *check.Trace, path []int) {
	for _, n := range path {
		frame := check.Frame{State: s.states[n]}
		for step := range s.machine.Steps(t.Last()) {
			if slices.Equal(step.Next, frame.State) {
				frame.Actions = step.Actions
				break
			}
		}
		t.Frames = append(t.Frames, frame)
	}
}

// extendByLasso adds the steps up to a loop, and those round it.
func (s *space) extendByLasso(t *check.Trace, stem, loop []int) {
	s.extend(t, stem)
	t.Lasso, t.Loop = true, len(t.Frames)-1
	s.extend(t, loop)
}

// where returns the states that pass a test.
func (s *space) where(test func(n int) bool) set { return setOf(len(s.states), test) }
