// Package safety is what the SAT engines share. It turns a job into goals, each
// the question whether a circuit can reach a bad state, and turns the answers
// into the job's verdicts and traces.
package safety

import (
	"context"
	"fmt"
	"slices"

	"vtrans/check"
	"vtrans/check/encode"
	"vtrans/internal/aig"
	"vtrans/internal/bounded"
	"vtrans/internal/sat"
	"vtrans/ir"
)

// Goal asks whether Bad, which reads latches and inputs, holds at some step of some run.
type Goal struct {
	Bad aig.Lit

	property  int          // in the model, or noProperty
	fault     ir.FaultKind // what Bad says if there is no property
	invariant *ir.Term     // the negation of Bad, if there is a property
	wanted    bool         // the property claims that Bad can be reached
	settled   bool
}

const noProperty = -1

// ErrBadProof is the internal error of a proof that a fresh solver does not confirm.
var ErrBadProof = fmt.Errorf("%w: a fresh solver does not confirm the proof", bounded.ErrInternal)

// Problem is a job as one engine sees it.
type Problem struct {
	*encode.Circuit
	Job *check.Job

	engine   string
	goals    []*Goal
	facts    []aig.Lit
	imported int // of the job's shared invariants
}

// Open encodes the job's model and lists its goals. It decides at once the
// properties that speak only of the initial states.
func Open(ctx context.Context, job *check.Job, engine string) (*Problem, error) {
	circuit, err := encode.NewCircuit(ctx, job.Model)
	if err != nil {
		return nil, err
	}
	p := &Problem{Circuit: circuit, Job: job, engine: engine}
	if err := circuit.RequireStart(ctx); err != nil {
		return nil, err
	}
	for _, kind := range []ir.FaultKind{ir.ModelError, ir.Escaped} {
		p.goals = append(p.goals, &Goal{Bad: p.Faults[kind], property: noProperty, fault: kind, settled: p.Faults[kind] == aig.False})
	}
	p.reportFaultsKnown()
	start := NewPaths(p.Machine, true)
	for i := range job.Model.Properties {
		if err := p.addProperty(ctx, i, start); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Problem) addProperty(ctx context.Context, i int, start *Paths) error {
	if !p.Job.Open(i) {
		return nil
	}
	if len(p.Model.Fair) > 0 {
		return p.leaveOpen(ctx, i, p.engine+" does not take fairness constraints")
	}
	question, ok := p.Model.Reachability(p.Model.Properties[i])
	if !ok {
		return p.leaveOpen(ctx, i, p.engine+" decides only invariants and reachability")
	}
	good, err := p.Condition(question.Condition)
	if err != nil {
		return p.leaveOpen(ctx, i, err.Error())
	}
	goal := &Goal{Bad: good.Not(), property: i, invariant: question.Condition, wanted: question.Wanted}
	if !question.Initially {
		p.goals = append(p.goals, goal)
		return nil
	}
	run, found, err := start.Reach(ctx, goal.Bad)
	switch {
	case err != nil:
		return err
	case found:
		return p.Reached(ctx, goal, run)
	}
	return p.Job.Decide(ctx, i, check.Outcome{Verdict: check.Holds, Engine: p.engine})
}

func (p *Problem) leaveOpen(ctx context.Context, i int, reason string) error {
	return p.Job.Decide(ctx, i, check.Outcome{Verdict: check.Unknown, Engine: p.engine, Reason: reason})
}

// Goals lists the goals that no engine has settled, faults first.
func (p *Problem) Goals() []*Goal {
	return slices.DeleteFunc(slices.Clone(p.goals), func(g *Goal) bool { return !p.IsOpen(g) })
}

// Subjects lists the symbols that the open goals read, those of the properties first. Some may repeat.
func (p *Problem) Subjects() (symbols []*ir.Symbol) {
	for _, goal := range slices.Backward(p.Goals()) {
		symbols = append(symbols, ir.Map(p.Reads(goal.Bad), func(v *encode.Variable) *ir.Symbol { return v.Symbol })...)
	}
	return symbols
}

// IsOpen reports whether no engine has settled the goal.
func (p *Problem) IsOpen(g *Goal) bool {
	if g.property == noProperty {
		return !g.settled && p.Job.FaultsOpen()
	}
	return !g.settled && p.Job.Open(g.property)
}

// Facts lists conditions on the latches that hold in every reachable state: all
// that engines have proved and shared so far. The list only grows.
func (p *Problem) Facts() []aig.Lit {
	shared := p.Job.Shared()
	for _, invariant := range shared[p.imported:] {
		if !invariant.Has(ir.ReadsDeadlock) {
			p.facts = append(p.facts, p.Term(invariant))
		}
	}
	p.imported = len(shared)
	return p.facts
}

// Learn adds to this engine's facts.
func (p *Problem) Learn(facts ...aig.Lit) { p.facts = append(p.facts, facts...) }

// Reached settles a goal with a run whose last step is bad.
func (p *Problem) Reached(ctx context.Context, g *Goal, run aig.Run) error {
	trace, actions := p.trace(run, g.Bad)
	g.settled = true
	switch {
	case g.property == noProperty:
		if err := p.Job.ReportFault(ctx, g.fault, trace, actions); err != nil {
			return err
		}
		p.reportFaultsKnown()
		return nil
	case !g.wanted:
		return p.Job.Decide(ctx, g.property, check.Outcome{Verdict: check.Fails, Engine: p.engine, Trace: trace})
	}
	if fixed, _ := p.Machine.SplitInit(); len(fixed) < len(p.Machine.Latches) {
		return p.leaveOpen(ctx, g.property, p.engine+" reached it from one initial state, but there may be others")
	}
	return p.Job.Decide(ctx, g.property, check.Outcome{Verdict: check.Holds, Engine: p.engine, Trace: trace})
}

// Unreachable settles goals that were proved never to be bad, at that depth of induction.
func (p *Problem) Unreachable(ctx context.Context, depth int, goals ...*Goal) error {
	for _, g := range goals {
		if g.settled = true; g.property == noProperty {
			continue
		}
		p.Job.Share(g.invariant)
		verdict := check.Holds
		if g.wanted {
			verdict = check.Fails
		}
		if err := p.Job.Decide(ctx, g.property, check.Outcome{Verdict: verdict, Engine: p.engine, Depth: depth}); err != nil {
			return err
		}
	}
	p.reportFaultsKnown()
	return nil
}

func (p *Problem) reportFaultsKnown() {
	if p.goals[ir.ModelError].settled && p.goals[ir.Escaped].settled {
		p.Job.FaultsKnown()
	}
}

// ReportDepth tells the job's watcher how deep the engine is.
func (p *Problem) ReportDepth(depth int) {
	p.Job.ReportProgress(check.Progress{Engine: p.engine, Depth: depth})
}

// trace decodes a run up to its first bad step, without the steps that leave
// the state as it is. It also returns the actions of that last step.
func (p *Problem) trace(run aig.Run, bad aig.Lit) (trace *check.Trace, actions []int64) {
	trace = &check.Trace{}
	for values := range p.Machine.Replay(run) {
		state := ir.Map(p.Vars, func(v *encode.Variable) int64 { return v.Value(values.Holds) })
		if trace.Frames == nil || !slices.Equal(state, trace.Last()) {
			trace.Frames = append(trace.Frames, check.Frame{State: state, Actions: actions})
		}
		actions = ir.Map(p.Picked, func(bits []aig.Lit) (action int64) {
			for place, l := range bits {
				action |= int64(values.Of(l)&1) << place
			}
			return action
		})
		if values.Holds(bad) {
			break
		}
	}
	return trace, actions
}

// Answer turns the result of a query without a budget into whether it has a model.
func Answer(ctx context.Context, result sat.Result) (satisfiable bool, err error) {
	if result == sat.Unknown {
		return false, context.Cause(ctx)
	}
	return result == sat.Satisfiable, nil
}
