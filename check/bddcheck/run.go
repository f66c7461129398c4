// Package bddcheck is the bdd engine. It decides CTL* with past operators,
// knowledge and coalitions, under fairness, on the state space that package
// symbolic builds, and finds the traces that show why.
package bddcheck

// A formula goes through three stages. The planner (plan.go) rewrites it into
// goals, the evaluator computes the set where each goal holds, and the tracer
// (explain.go) walks the same goals to build a trace.

import (
	"context"
	"errors"

	"vtrans/check"
	"vtrans/check/symbolic"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

const name = "bdd"

// tuning holds the thresholds between methods. None changes a verdict.
type tuning struct {
	// shortestWork is what a search may spend on finding a shortest path, and
	// shortestPercent how much of the cost of the state space it may add to that.
	// Breadth-first sets can be vastly larger than those of saturation.
	shortestWork, shortestPercent uint64
	// smallTableau is the most operators whose variables go at the top of the order,
	// where they split a set into one part for each state of the tableau. More would
	// give too many parts, so each goes below what it reads.
	smallTableau int
	// conditionWork is the most that a condition may cost to be taken as a whole.
	conditionWork uint64
	// rememberedNodes is how large the diagrams may be for one property's sets to be kept for the next.
	rememberedNodes int
}

// Run is the check.Engine.
func Run(ctx context.Context, job *check.Job) error {
	return tuning{shortestWork: 1 << 16, shortestPercent: 25, smallTableau: 6, conditionWork: 1 << 16, rememberedNodes: 1 << 18}.run(ctx, job)
}

func (t tuning) run(ctx context.Context, job *check.Job) error {
	sys, err := symbolic.Build(ctx, job.Model, symbolic.Options{
		Memory: job.Memory,
		OnProgress: func(nodes int) {
			job.ReportProgress(check.Progress{Engine: name, Phase: "reachable states", Nodes: nodes})
		},
	})
	if err == nil {
		defer sys.M.Close()
		t.shortestWork += sys.M.Work() * t.shortestPercent / 100
		c := checker{ctx: ctx, job: job}
		err = sys.M.Try(func() {
			c.evaluator = newEvaluator(sys, t)
			c.work()
		})
	}
	if errors.Is(err, bdd.ErrMemory) {
		return check.LimitError(err.Error())
	}
	return err
}

// checker works through one job. It stops by aborting the Manager's Try.
type checker struct {
	*evaluator
	ctx context.Context
	job *check.Job
}

func (c *checker) require(err error) {
	if err != nil {
		c.m.Abort(err)
	}
}

// enter starts a phase of the work, unless the context has ended.
func (c *checker) enter(phase string) {
	c.require(context.Cause(c.ctx))
	c.job.ReportProgress(check.Progress{Engine: name, Phase: phase, Nodes: c.m.Nodes()})
}

func (c *checker) work() {
	if c.sys.Init == bdd.False {
		c.m.Abort(check.ErrNoInitialState)
	}
	mark := c.m.Mark()
	c.enter("faults and deadlocks")
	c.reportStateSpace()
	c.m.Release(mark)
	c.enter("fair states")
	c.assumeFairness()
	if c.initial == bdd.False && !c.escaped {
		c.m.Abort(check.ErrNoFairPath)
	}
	simplify := c.simplifier(c.sys.Deadlock() != bdd.False || c.escaped) // there may be one beyond the range
	var limit error
	for i, p := range c.model.Properties {
		if !c.job.Open(i) {
			continue
		}
		c.enter(p.Name)
		err := c.decide(i, simplify(p.Formula))
		if errors.Is(err, bdd.ErrMemory) {
			limit = err // a later property may need less
		} else if !errors.Is(err, bdd.ErrTooLong) {
			c.require(err)
		}
		if err != nil || c.m.Nodes() > c.rememberedNodes {
			c.forget()
			c.m.Release(mark)
		}
	}
	c.require(limit)
}

// reportStateSpace reports the count, the faults, a deadlock, and the commands that never fire.
func (c *checker) reportStateSpace() {
	c.job.ReportStates(c.sys.Count(c.sys.Reachable))
	for _, kind := range []ir.FaultKind{ir.ModelError, ir.Escaped, ir.Dropped} {
		if faulty := c.sys.Faulty(kind); faulty != bdd.False {
			if kind == ir.Escaped {
				c.escaped, c.cutOff = true, c.m.Pin(c.m.And(faulty, c.sys.Deadlock()))
			}
			trace := c.runTo(faulty)
			c.require(c.job.ReportFault(c.ctx, kind, trace, c.sys.FaultActions(kind, trace.Last())))
		}
	}
	if stuck := c.m.Diff(c.sys.Deadlock(), c.cutOff); stuck != bdd.False {
		c.require(c.job.ReportDeadlock(c.ctx, c.runTo(stuck)))
	}
	c.job.ReportNeverFire(c.sys.NeverFire())
	c.job.FaultsKnown()
}

// decide reports the verdict on the i-th property, even if a limit cuts its trace short.
func (c *checker) decide(i int, formula *ir.Term) error {
	outcome := check.Outcome{Engine: name, Verdict: check.Unknown}
	interruption := c.m.Try(func() {
		if c.escaped {
			if !ir.Linear(formula) {
				return // the job would withdraw the verdict
			}
			formula = check.FoldConstantPaths(c.Builder, formula)
		}
		// The interpreter sees a deadlock where all steps are missing, so a run that asks must stop short of there.
		avoided := bdd.False
		if c.model.Properties[i].Formula.Has(ir.ReadsDeadlock) {
			avoided = c.cutOff
		}
		if p, ok := c.job.Invariant(i); ok && c.universe != c.sys.Reachable {
			outcome.Verdict = check.Holds
			if broken := c.m.Diff(c.m.Diff(c.sys.Reachable, avoided), c.sys.Predicate(p)); broken != bdd.False {
				outcome.Verdict = check.Fails
				outcome.Trace = c.runTo(broken)
			}
			return
		}
		e := c.without(avoided)
		if refuted := e.meet(e.plan(e.Not(formula)), e.initial); refuted != nil {
			outcome.Verdict = check.Fails
			outcome.Trace = e.explain(refuted)
			return
		}
		outcome.Verdict = check.Holds
		if !c.escaped {
			outcome.Trace = c.witness(c.plan(formula))
		}
	})
	if errors.Is(interruption, bdd.ErrTooLong) || interruption != nil && outcome.Verdict == check.Fails {
		outcome.Reason = interruption.Error()
	}
	if err := c.job.Decide(c.ctx, i, outcome); err != nil {
		return err
	}
	return interruption
}
