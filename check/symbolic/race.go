package symbolic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"vtrans/check/encode"
	"vtrans/internal/bdd"
	"vtrans/internal/bounded"
	"vtrans/ir"
)

// Options bound and observe Build.
type Options struct {
	Memory     int64           // bytes; 0 is no limit
	OnProgress func(nodes int) // if set, called now and then, from any goroutine
}

// Build finds a variable order, and under it the steps and the reachable states
// of a finite model. It fails with the context's cause or bdd.ErrMemory, as may
// the System's methods later.
//
// No heuristic finds a good order for every model, and a bad one costs
// exponentially, so several strategies race. They are paced by work and not by
// time, so the same one wins in every run.
func Build(ctx context.Context, model *ir.Model, options Options) (*System, error) {
	enc, err := encode.New(ctx, model)
	if err != nil {
		return nil, err
	}
	r := &race{ctx: ctx, enc: enc, onProgress: options.OnProgress}
	if options.Memory > 0 {
		r.memory, r.headroom = bdd.NewQuota(options.Memory), options.Memory/3*2
	}
	s, err := r.run(strategies(newAffinity(enc)))
	if err != nil {
		return nil, err
	}
	s.M.SetPoll(r.watch(s))
	s.M.AutoSift(max(lateSiftNodes, 2*s.M.Nodes()))
	return s, nil
}

const (
	firstRound    = 30_000  // work that the first strategy gets by itself
	lateSiftNodes = 400_000 // live nodes at which the winner starts to sift
	progressWork  = 1 << 18
)

type race struct {
	ctx        context.Context
	enc        *encode.Encoding
	memory     *bdd.Quota
	onProgress func(nodes int)
	headroom   int64 // with less memory left than this, only the leader goes on
}

// A runner follows one strategy on a goroutine of its own, a grant of work at a time.
type runner struct {
	*strategy
	pace
	order     layout
	redundant bool
	grants    chan uint64 // how far its work may go; closed once it has lost
	reports   chan report // one for each grant, and one for the close
}

// A report has neither a system nor an error if the runner has only used up its grant.
type report struct {
	system *System
	err    error
	milestone
}

var errLost = errors.New("another strategy finished first")

// run paces the strategies in rounds. Of those that finish in the same round, the first listed wins.
func (r *race) run(strategies []strategy) (*System, error) {
	runners := make([]*runner, len(strategies))
	for i := range strategies {
		runners[i] = &runner{strategy: &strategies[i], pace: pace{handicap: strategies[i].prior}}
	}
	defer func() { stop(runners) }()
	leading := runners[0].layout
	for budget, grant := uint64(0), uint64(firstRound); ; grant = max(firstRound, budget/6) {
		var running []*runner
		for i, x := range runners {
			// A runner that looks good early on gets to prove it step by step.
			x.allowed += min(grant/x.handicap, max(firstRound, x.allowed/2))
			due := i == 0 && budget == 0 || budget > 0 && x.allowed >= max(x.work()+firstRound/2, x.entry)
			if due && (x.grants != nil || r.start(x, leading, runners)) {
				running = append(running, x)
			}
		}
		budget += grant
		// The largest grants go out first, so that the cores finish together.
		for _, x := range slices.SortedStableFunc(slices.Values(running), byHandicap) {
			x.grants <- x.allowed
		}
		runners = slices.DeleteFunc(runners, func(x *runner) bool { return x.redundant })
		var best *report
		for _, x := range running {
			result := <-x.reports
			if result.system == nil && result.err == nil {
				x.record(result.milestone)
				continue
			}
			runners = slices.DeleteFunc(runners, func(other *runner) bool { return other == x })
			switch {
			case errors.Is(result.err, bdd.ErrMemory) && len(runners) > 0:
				// The others may need less.
			case best == nil:
				best = &result
			case result.system != nil:
				result.system.M.Close()
			}
		}
		if best != nil {
			return best.system, best.err
		}
		leader := rank(runners)
		if leader.layout != nil {
			leading = leader.layout
		}
		runners = r.makeRoom(runners, leader)
	}
}

func byHandicap(x, y *runner) int { return cmp.Compare(x.handicap, y.handicap) }

// makeRoom drops the least promising runners until the leader has memory to grow into.
func (r *race) makeRoom(runners []*runner, leader *runner) []*runner {
	for len(runners) > 1 && !r.memory.Covers(r.headroom) {
		others := slices.DeleteFunc(slices.Clone(runners), func(x *runner) bool { return x == leader })
		worst := slices.MaxFunc(others, byHandicap)
		stop([]*runner{worst})
		runners = slices.DeleteFunc(runners, func(x *runner) bool { return x == worst })
	}
	return runners
}

// stop ends the runners that are waiting for a grant.
func stop(runners []*runner) {
	for _, x := range runners {
		if x.grants != nil {
			close(x.grants)
			<-x.reports
		}
	}
}

// start sets a runner going, unless it turns out that another does the very same.
func (r *race) start(x *runner, leading func() layout, runners []*runner) bool {
	if x.layout == nil {
		x.layout = leading
	}
	x.order = x.layout()
	x.redundant = slices.ContainsFunc(runners, func(other *runner) bool {
		return other.grants != nil && other.method == x.method && other.sifts == x.sifts &&
			slices.EqualFunc(other.order, x.order, slices.Equal)
	})
	if !x.redundant {
		x.grants, x.reports = make(chan uint64, 1), make(chan report, 1)
		go func() { x.reports <- r.follow(x) }()
	}
	return !x.redundant
}

func (r *race) follow(x *runner) (result report) {
	defer func() {
		// No caller can recover a panic on this goroutine.
		if p := recover(); p != nil {
			result = report{err: fmt.Errorf("%w: %v\n%s", bounded.ErrInternal, p, debug.Stack())}
		}
	}()
	s := newSystem(r.enc, x.order, bdd.Limits{Memory: r.memory})
	watch, granted := r.watch(s), <-x.grants
	s.M.SetPoll(func(work uint64) error {
		for work > granted {
			var open bool
			x.reports <- report{milestone: milestone{work, s.score()}}
			if granted, open = <-x.grants; !open {
				return errLost
			}
		}
		return watch(work)
	})
	if err := s.M.Try(func() { s.explore(x.strategy) }); err != nil {
		s.M.Close()
		return report{err: err}
	}
	return report{system: s}
}

// watch returns a poll that heeds the context and reports progress.
func (r *race) watch(s *System) func(work uint64) error {
	next := uint64(progressWork)
	return func(work uint64) error {
		if r.ctx.Err() != nil {
			return context.Cause(r.ctx)
		}
		if work >= next && r.onProgress != nil {
			next = work + progressWork
			r.onProgress(s.M.Nodes())
		}
		return nil
	}
}
