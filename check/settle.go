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

// Counted reports whether an engine has found all the reachable states.
func (j *Job) Counted() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.result.States != nil
}

// ForgetReasons drops the reasons for which engines left properties open.
func (j *Job) ForgetReasons() {
	j.mu.Lock()
	defer j.mu.Unlock()
	for i := range j.result.Outcomes {
		if j.open(i) {
			j.result.Outcomes[i].Engine, j.result.Outcomes[i].Reason = "", ""
		}
	}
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
		result.NeverFire = nil // they may fire beyond the range
	}
	return &result
}

// announce passes on the verdicts that can no longer change.
func (j *Job) announce() {
	if j.OnOutcome == nil || j.closed || !j.faultsKnown {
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
	unsure := func(fair *ir.Term) bool { return fair.Has(ir.Modal | ir.ReadsDeadlock) }
	if o.Trace == nil || !ir.Linear(f) || slices.ContainsFunc(j.Model.Fair, unsure) {
		return false
	}
	x := interp.New(context.Background(), j.Model)
	frames := o.Trace.Frames
	for i, frame := range frames {
		readsStuck := f.Has(ir.ReadsDeadlock) || i+1 < len(frames) && frames[i+1].Step.Deadlock
		if readsStuck && slices.ContainsFunc(x.Faults(frame.State, nil), func(f ir.Fault) bool { return f.Kind == ir.Escaped }) &&
			x.Holds(frame.State, j.Model.Deadlock()) {
			return false
		}
	}
	return true
}

// FoldConstantPaths replaces G, F and U by their last operand where that is constant. Where steps
// leave the -int range, such a part is known beyond it, although no condition on the state is.
func FoldConstantPaths(b *ir.Builder, f *ir.Term) *ir.Term {
	return b.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		if !t.Has(ir.Modal) {
			return t
		}
		if t.Op == ir.OpAlways || t.Op == ir.OpEventually || t.Op == ir.OpUntil {
			if last := rewrite(t.Args[len(t.Args)-1]); last.Op == ir.OpConst {
				return last
			}
		}
		return nil
	})(f)
}
