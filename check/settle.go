package check

import (
	"cmp"
	"context"
	"slices"

	"vtrans/ir"
	"vtrans/ir/interp"
)

// Complete reports whether no engine could add anything that was asked for.
func (j *Job) Complete() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	for i := range j.result.Outcomes {
		if j.open(i) {
			return false
		}
	}
	return j.faultsKnown && (!j.Count || j.result.States != nil)
}

// Escaped reports whether a reachable step is known to leave the -int range.
// An instance that lacks fair paths for that reason is not vacuous.
func (j *Job) Escaped() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.finding(ir.Escaped) != nil
}

// Result returns what is established. The limit, if any, explains what is still open.
func (j *Job) Result(limit string) *Result {
	j.mu.Lock()
	defer j.mu.Unlock()
	result := j.result
	result.Limit = limit
	result.Outcomes = ir.Map(j.result.Outcomes, func(o Outcome) Outcome { return j.settle(o, limit) })
	if j.finding(ir.Escaped) != nil {
		// The instance's dead ends and idle commands may be the bound's doing.
		result.Deadlock, result.NeverFire = nil, nil
	}
	return &result
}

// announce passes on the verdicts that can no longer change.
func (j *Job) announce() {
	if j.OnOutcome == nil || !j.faultsKnown {
		return
	}
	for i, o := range j.result.Outcomes {
		if !j.announced[i] && !j.open(i) {
			j.announced[i] = true
			j.OnOutcome(j.settle(o, ""))
		}
	}
}

// settle withdraws a verdict that rests on steps which the instance may lack.
func (j *Job) settle(o Outcome, limit string) Outcome {
	unknown := func(reason string) Outcome {
		return Outcome{Property: o.Property, Verdict: Unknown, Engine: o.Engine, Reason: reason}
	}
	escape := j.finding(ir.Escaped)
	switch {
	case o.Property.Formula == nil || escape == nil && j.faultsKnown && o.Verdict != Unknown:
		return o
	case o.Verdict == Fails && j.refutedByRun(o):
		return o
	case escape != nil:
		return unknown(escape.Text)
	case o.Verdict == Unknown:
		return unknown(cmp.Or(o.Reason, limit, "the engine does not decide this kind of property"))
	}
	return unknown(cmp.Or(limit, "range errors were not ruled out"))
}

// refutedByRun reports whether the counterexample would stand if faulty steps had successors.
func (j *Job) refutedByRun(o Outcome) bool {
	f := o.Property.Formula
	if o.Trace == nil || !ir.Linear(f) {
		return false
	}
	x := interp.New(context.Background(), j.Model)
	frames := o.Trace.Frames
	for i, frame := range frames {
		seemsStuck := f.Has(ir.ReadsDeadlock) || i+1 < len(frames) && frames[i+1].Step.Deadlock
		if seemsStuck && slices.ContainsFunc(x.Faults(frame.State, nil), func(f ir.Fault) bool { return f.Kind == ir.Escaped }) {
			return false
		}
	}
	return true
}
