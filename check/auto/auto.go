// Package auto runs engines on a job: one alone, or several in a race.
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
	// InvariantsOnly marks an engine that neither counts nor decides other properties.
	InvariantsOnly bool
}

// patience stretches the delay of an engine that could not finish the job even if it won.
const patience = 20

// Race runs the entrants until the job is complete, all have stopped, or the
// context ends. A limit is no error: it leaves what is open unknown.
func Race(ctx context.Context, job *check.Job, entrants ...Entrant) (*check.Result, error) {
	racing, stop := context.WithCancel(ctx)
	defer stop()
	ended := make(chan error, len(entrants))
	hurry := make(chan struct{}, len(entrants))
	for _, e := range entrants {
		go func() { ended <- e.enter(racing, job, hurry) }()
	}
	var limit string
	for range entrants {
		err := <-ended
		if reached, ok := errors.AsType[check.LimitError](err); ok {
			limit = string(reached)
		} else if ctx.Err() != nil && errors.Is(err, context.Cause(ctx)) {
			limit = err.Error()
		} else if err != nil {
			return nil, err
		}
		if job.Complete() {
			return job.Result(""), nil
		}
		hurry <- struct{}{}
	}
	return job.Result(limit), nil
}

// enter starts the engine after its delay, or as soon as another has left the race.
func (e Entrant) enter(ctx context.Context, job *check.Job, hurry <-chan struct{}) error {
	if e.Delay > 0 {
		if e.InvariantsOnly && (job.Count || anyOpen(job, false)) {
			e.Delay *= patience
		}
		select {
		case <-time.After(e.Delay):
		case <-hurry:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		if e.InvariantsOnly && !anyOpen(job, true) {
			return nil
		}
	}
	_, err := bounded.Call(ctx, func() (struct{}, error) { return struct{}{}, e.Run(ctx, job) })
	return err
}

// anyOpen reports whether an open property is an invariant, or whether one is not.
func anyOpen(job *check.Job, invariant bool) bool {
	for i := range job.Model.Properties {
		if _, is := job.Invariant(i); is == invariant && job.Open(i) {
			return true
		}
	}
	return false
}
