package auto

import (
	"context"
	"errors"
	"time"

	"vtrans/check"
	"vtrans/internal/bounded"
)

// Entrant is an engine in a race.
type Entrant struct {
	Run check.Engine
	// Delay is how long it leaves the processors to those before it.
	Delay time.Duration
	// ReachabilityOnly marks an engine that decides only what is an ir.Reachability,
	// and that neither counts states nor looks for deadlocks.
	ReachabilityOnly bool
}

// An engine that could not finish the job even if it won gets only a glance after its
// delay, which settles what is easy. It starts for good once patience times its delay has passed.
const (
	glance   = 500 * time.Millisecond
	patience = 20
)

var errGlanced = errors.New("the engine's first short turn is over")

// seated returns the entrant with an engine that runs only on one of the seats.
func (e Entrant) seated(seats bounded.Seats) Entrant {
	run := e.Run
	e.Run = func(ctx context.Context, job *check.Job) error {
		return seats.Run(ctx, func(ctx context.Context) error { return run(ctx, job) })
	}
	return e
}

// enter starts the engine after its delay, or as soon as another has left the race.
func (e Entrant) enter(ctx context.Context, job *check.Job, hurry <-chan struct{}) error {
	if e.Delay == 0 {
		return e.call(ctx, job)
	}
	patient := e.ReachabilityOnly && (job.Count || anyOpen(job, false))
	if hurried := pause(ctx, e.Delay, hurry); patient && !hurried {
		brief, cancel := context.WithTimeoutCause(ctx, glance, errGlanced)
		defer cancel()
		if err := e.callIfNeeded(brief, job); !errors.Is(err, errGlanced) {
			return err
		}
		pause(ctx, (patience-1)*e.Delay-glance, hurry)
	}
	return e.callIfNeeded(ctx, job)
}

// pause waits so long at most, and reports whether it was told to hurry.
func pause(ctx context.Context, delay time.Duration, hurry <-chan struct{}) bool {
	select {
	case <-hurry:
		return true
	case <-time.After(delay):
	case <-ctx.Done():
	}
	return false
}

func (e Entrant) callIfNeeded(ctx context.Context, job *check.Job) error {
	if ctx.Err() != nil || e.ReachabilityOnly && !anyOpen(job, true) {
		return context.Cause(ctx)
	}
	return e.call(ctx, job)
}

func (e Entrant) call(ctx context.Context, job *check.Job) error {
	_, err := bounded.Call(ctx, func() (struct{}, error) { return struct{}{}, e.Run(ctx, job) })
	return err
}

// anyOpen reports whether an open property is a matter of reachability, or whether one is not.
func anyOpen(job *check.Job, reachability bool) bool {
	for i, p := range job.Model.Properties {
		if _, is := job.Model.Reachability(p); is == reachability && job.Open(i) {
			return true
		}
	}
	return false
}
