// Package explicit is the reference engine: the interpreter plus plain graph
// search. It is written to be evidently right, and the others are tested against it.
package explicit

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"vtrans/check"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// Name is the engine's name in results.
const Name = "explicit"

// Run lists the reachable states, then decides every property.
func Run(ctx context.Context, job *check.Job) error { return run(ctx, job, math.MaxInt) }

// RunIfSmall is Run, but declines a model whose steps take more than about a
// second to list. It wins on few states with hard arithmetic, which defeats the rest.
func RunIfSmall(ctx context.Context, job *check.Job) error {
	const values = 8 << 20
	return run(ctx, job, values/(len(job.Model.Symbols)+len(job.Model.Commands())+16))
}

func run(ctx context.Context, job *check.Job, steps int) error {
	s := &space{stepsLeft: steps, ctx: ctx, job: job, model: job.Model, machine: interp.New(ctx, job.Model), index: map[string]int{}}
	if err := s.explore(); err != nil {
		return err
	}
	job.FaultsKnown()
	job.ReportStates(big.NewInt(int64(len(s.states))))
	job.ReportNeverFire(slices.DeleteFunc(s.model.Commands(), func(c *ir.Command) bool { return s.fired[c] }))
	if s.deadEnd >= 0 {
		if err := job.ReportDeadlock(ctx, s.runTo(s.deadEnd)); err != nil {
			return err
		}
	}
	l, err := newFairLogic(s)
	if err != nil {
		return err
	}
	if !slices.Contains(l.fair[:s.initial], true) && !job.Escaped() {
		return check.ErrNoFairPath
	}
	for i := range s.model.Properties {
		if err := decide(l, i); err != nil {
			return err
		}
	}
	return nil
}

func decide(l *logic, i int) error {
	if !l.job.Open(i) {
		return nil
	}
	outcome, err := judge(l, i)
	if l.ctx.Err() != nil {
		return context.Cause(l.ctx)
	}
	if limit, ok := errors.AsType[check.LimitError](err); ok {
		outcome = check.Outcome{Verdict: check.Unknown, Reason: string(limit)}
	} else if err != nil {
		return err
	}
	outcome.Engine = Name
	return l.job.Decide(l.ctx, i, outcome)
}

func judge(l *logic, i int) (check.Outcome, error) {
	f := l.model.Properties[i].Formula
	if l.job.Escaped() {
		return l.refute(f)
	}
	if p, ok := l.job.Invariant(i); ok {
		l = newLogic(l.space)
		f = l.model.AllPaths(l.model.Always(p))
	}
	holds, err := l.holds(f)
	if err != nil {
		return check.Outcome{}, err
	}
	verdict, start := check.Holds, slices.Index(l.fair[:l.initial], true)
	if failing := slices.Index(minus(l.fair, holds)[:l.initial], true); failing >= 0 {
		verdict, start = check.Fails, failing
	}
	if start < 0 {
		return check.Outcome{Verdict: verdict}, nil
	}
	trace := l.runTo(start)
	if err := l.explain(f, trace); err != nil {
		return check.Outcome{}, err
	}
	if verdict == check.Holds && len(trace.Frames) == 1 {
		trace = nil
	}
	return check.Outcome{Verdict: verdict, Trace: trace}, nil
}
