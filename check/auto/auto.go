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
	// ReachabilityOnly marks an engine that decides only what is an ir.Reachability,
	// and that neither counts states nor looks for deadlocks.
	ReachabilityOnly bool
}

// patience stretches the delay of an engine that could not finish the job even if it won.
const patience = 20

// Race runs the entrants until the job is complete, all have stopped, or the
// context ends. A limit is no error: it leaves what is open unknown.
//
// The first entrant is the one that has the reachable states, and with them the
// deadlocks and warnings. If another wins, it gets a little longer to report those.
func Race(ctx context.Context, job *check.Job, entrants ...Entrant) (*check.Result, error) {
	defer job.Close()
	leading, stop := context.WithCancel(ctx)
	defer stop()
	following, stopFollowers := context.WithCancel(leading)
	defer stopFollowers()
	r := race{ctx: ctx, job: job, started: time.Now()}
	leader, followers := make(chan error, 1), make(chan error, len(entrants))
	hurry := make(chan struct{}, len(entrants))
	go func() { leader <- entrants[0].enter(leading, job, hurry) }()
	for _, e := range entrants[1:] {
		go func() { followers <- e.enter(following, job, hurry) }()
	}
	for range entrants {
		var err error
		select {
		case err = <-leader:
			leader = nil
		case err = <-followers:
		}
		if err := r.note(err); err != nil {
			return nil, err
		}
		if job.Complete() {
			stopFollowers()
			if err := r.note(r.await(leader)); err != nil {
				return nil, err
			}
			return job.Result(""), nil
		}
		hurry <- struct{}{}
	}
	if len(entrants) > 1 && r.limit != "" {
		job.ForgetReasons() // that a follower declined a property is not why it is open
	}
	return job.Result(r.limit), nil
}

type race struct {
	ctx     context.Context
	job     *check.Job
	started time.Time
	limit   string
}

// note records an entrant's error if it is only a limit, and returns any other.
func (r *race) note(err error) error {
	if reached, ok := errors.AsType[check.LimitError](err); ok {
		r.limit = string(reached)
	} else if r.ctx.Err() != nil && errors.Is(err, context.Cause(r.ctx)) {
		r.limit = err.Error()
	} else {
		return err
	}
	return nil
}

// await gives a leader that is still running half as long again as the race took
// to find the reachable states. Once it has them, it may finish.
func (r *race) await(leader <-chan error) error {
	if leader == nil {
		return nil
	}
	select {
	case err := <-leader:
		return err
	case <-time.After(time.Since(r.started) / 2):
	}
	if r.job.Counted() {
		return <-leader
	}
	return nil
}

// enter starts the engine after its delay, or as soon as another has left the race.
func (e Entrant) enter(ctx context.Context, job *check.Job, hurry <-chan struct{}) error {
	if e.Delay > 0 {
		if e.ReachabilityOnly && (job.Count || anyOpen(job, false)) {
			e.Delay *= patience
		}
		select {
		case <-time.After(e.Delay):
		case <-hurry:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		if e.ReachabilityOnly && !anyOpen(job, true) {
			return nil
		}
	}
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
