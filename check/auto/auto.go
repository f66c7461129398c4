// Package auto runs engines on a job: one alone, or several in a race.
package auto

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"vtrans/check"
	"vtrans/internal/bounded"
)

// Race runs the entrants until the job is complete, all have stopped, or the
// context ends. A limit is no error: it leaves what is open unknown.
//
// Deadlocks and warnings come only from a surveyor: an entrant that builds the
// reachable states. If another wins, the surveyors get a little longer.
func Race(ctx context.Context, job *check.Job, entrants ...Entrant) (*check.Result, error) {
	defer job.Close()
	surveying, stop := context.WithCancel(ctx)
	defer stop()
	searching, stopSearches := context.WithCancel(surveying)
	defer stopSearches()
	r := race{ctx: ctx, job: job, started: time.Now(), surveyors: make(chan error, len(entrants))}
	searchers, hurry := make(chan error, len(entrants)), make(chan struct{}, len(entrants))
	// While a surveyor runs, the rest share half of the processors.
	surveyed := make(chan struct{})
	lift := sync.OnceFunc(func() { close(surveyed) })
	seats := bounded.NewSeats(max(1, runtime.GOMAXPROCS(0)/2), surveyed)
	for _, e := range entrants {
		if e.ReachabilityOnly {
			go func() { searchers <- e.seated(seats).enter(searching, job, hurry) }()
		} else {
			r.awaited++
			go func() { r.surveyors <- e.enter(surveying, job, hurry) }()
		}
	}
	for range entrants {
		if r.awaited <= 0 {
			lift()
		}
		var err error
		select {
		case err = <-r.surveyors:
			r.surveyorLeft(err)
		case err = <-searchers:
		}
		if err := r.note(err); err != nil {
			return nil, err
		}
		if job.Complete() {
			stopSearches()
			if err := r.await(); err != nil {
				return nil, err
			}
			return job.Result(""), nil
		}
		if !errors.Is(err, check.ErrDeclined) {
			hurry <- struct{}{}
		}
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

	surveyors chan error
	awaited   int // surveyors that may still have something to report
}

// note records an entrant's error if it is only a limit, and returns any other.
func (r *race) note(err error) error {
	if reached, ok := errors.AsType[check.LimitError](err); ok {
		r.limit = string(reached)
	} else if r.ctx.Err() != nil && errors.Is(err, context.Cause(r.ctx)) {
		r.limit = err.Error()
	} else if !errors.Is(err, check.ErrDeclined) {
		return err
	}
	return nil
}

// surveyorLeft notes that one has ended. Once one has finished, no other has anything to add.
func (r *race) surveyorLeft(err error) {
	if r.awaited--; err == nil {
		r.awaited = 0
	}
}

// await gives the surveyors half as long again as the race took to find the
// reachable states. Once one has them, it may finish.
func (r *race) await() error {
	deadline := time.After(time.Since(r.started) / 2)
	for r.awaited > 0 {
		select {
		case err := <-r.surveyors:
			if r.surveyorLeft(err); r.note(err) != nil {
				return err
			}
		case <-deadline:
			if !r.job.Counted() {
				return nil
			}
		}
	}
	return nil
}
