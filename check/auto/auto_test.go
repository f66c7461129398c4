package auto_test

import (
	"context"
	"math/big"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/check/auto"
	"vtrans/check/bddcheck"
	"vtrans/check/bmc"
	"vtrans/check/explicit"
	"vtrans/check/ic3"
	"vtrans/check/kind"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

// stopper counts to 2 and stops. Its one property is about that.
func stopper(property func(m *ir.Model, stopped *ir.Term) *ir.Term) *check.Job {
	m := &ir.Model{Builder: ir.NewBuilder()}
	n := &ir.Symbol{Name: "n", Sort: m.Range(0, 2)}
	up := &ir.Command{Guard: m.Lt(m.Read(n), m.Int(2)), Assigns: []ir.Assign{{Target: n, Value: m.Add(m.Read(n), m.Int(1))}}}
	m.Symbols, m.Init, m.Modules = []*ir.Symbol{n}, []*ir.Term{m.Is(n, 0)}, []*ir.Module{{Name: "c", Commands: []*ir.Command{up}}}
	m.Properties = []*ir.Property{{Name: "p", Formula: property(m, m.Is(n, 2))}}
	return check.NewJob(m, check.Settings{})
}

func canStop(m *ir.Model, stopped *ir.Term) *ir.Term  { return m.SomePath(m.Eventually(stopped)) }
func mustStop(m *ir.Model, stopped *ir.Term) *ir.Term { return m.AllPaths(m.Eventually(stopped)) }

// slow is an engine that counts after one pause, and does the rest after another.
func slow(counting, reporting time.Duration) auto.Entrant {
	return auto.Entrant{Run: func(ctx context.Context, job *check.Job) error {
		for _, pause := range []time.Duration{counting, reporting} {
			select {
			case <-time.After(pause):
				job.ReportStates(big.NewInt(3))
			case <-ctx.Done():
				return context.Cause(ctx)
			}
		}
		return explicit.Run(ctx, job)
	}}
}

// The clock in these tests is simulated.
func TestANarrowWinKeepsTheDeadlock(t *testing.T) {
	for name, c := range map[string]struct {
		leader   auto.Entrant
		deadlock bool
		took     time.Duration
	}{
		"just behind":       {slow(1200*time.Millisecond, 0), true, 1200 * time.Millisecond},
		"has its states":    {slow(0, time.Minute), true, time.Minute},
		"hopelessly behind": {slow(time.Hour, 0), false, 1500 * time.Millisecond},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			r, err := auto.Race(t.Context(), stopper(canStop), c.leader, auto.Entrant{Run: ic3.Run, Delay: time.Second, ReachabilityOnly: true})
			if err != nil {
				t.Fatal(err)
			}
			if o := r.Outcomes[0]; o.Verdict != check.Holds || o.Engine != "ic3" || (r.Deadlock != nil) != c.deadlock || time.Since(start) != c.took {
				t.Errorf("%s: got %+v after %v", name, r, time.Since(start))
			}
		})
	}
}

func TestALimitExplainsWhatIsOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeoutCause(t.Context(), time.Minute, check.LimitError("out of time"))
		defer cancel()
		r, err := auto.Race(ctx, stopper(mustStop), slow(time.Hour, 0), auto.Entrant{Run: ic3.Run})
		if err != nil || r.Outcomes[0].Verdict != check.Unknown || r.Outcomes[0].Reason != "out of time" {
			t.Errorf("got %+v, %v", r, err)
		}
	})
}

// The searcher needs so long, and cannot take the second property.
func TestEasyInvariantsDoNotWaitForAHardFormula(t *testing.T) {
	for needs, want := range map[time.Duration]time.Duration{100 * time.Millisecond: 1100 * time.Millisecond, 5 * time.Second: 25 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			m, start := stopper(canStop).Model, time.Now()
			m.Properties = append(m.Properties, &ir.Property{Name: "hard", Formula: mustStop(m, m.Is(m.Symbols[0], 2))})
			var took time.Duration
			job := check.NewJob(m, check.Settings{OnOutcome: func(o check.Outcome) {
				if o.Engine == "ic3" {
					took = time.Since(start)
				}
			}})
			searcher := auto.Entrant{Delay: time.Second, ReachabilityOnly: true, Run: func(ctx context.Context, job *check.Job) error {
				select {
				case <-time.After(needs):
					return ic3.Run(ctx, job)
				case <-ctx.Done():
					return context.Cause(ctx)
				}
			}}
			if _, err := auto.Race(t.Context(), job, slow(time.Hour, 0), searcher); err != nil || took != want {
				t.Errorf("a search of %v answered after %v, want %v; error %v", needs, took, want, err)
			}
		})
	}
}

func TestSearchersShareHalfTheProcessorsWhileASurveyorRuns(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	searcher := auto.Entrant{ReachabilityOnly: true, Run: func(context.Context, *check.Job) error {
		time.Sleep(time.Minute)
		return check.ErrDeclined
	}}
	for surveys, want := range map[time.Duration]time.Duration{time.Second: 61 * time.Second, 90 * time.Second: 150 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			surveyor := auto.Entrant{Run: func(context.Context, *check.Job) error {
				time.Sleep(surveys)
				return check.LimitError("out of memory")
			}}
			if _, err := auto.Race(t.Context(), stopper(canStop), surveyor, searcher, searcher, searcher); err != nil || time.Since(start) != want {
				t.Errorf("beside a surveyor for %v: took %v, want %v; error %v", surveys, time.Since(start), want, err)
			}
		})
	}
}

func TestNothingIsAnnouncedAfterTheRace(t *testing.T) {
	job := stopper(mustStop)
	job.OnOutcome = func(check.Outcome) { t.Error("a verdict came after the result") }
	job.OnProgress = func(check.Progress) { t.Error("progress came after the result") }
	gaveUp := auto.Entrant{Run: func(context.Context, *check.Job) error { return check.LimitError("out of time") }}
	if _, err := auto.Race(t.Context(), job, gaveUp); err != nil {
		t.Fatal(err)
	}
	if err := explicit.Run(t.Context(), job); err != nil {
		t.Fatal(err)
	}
}

// With no delays the engines share invariants and report over one another.
func TestARaceAgreesWithExplicit(t *testing.T) {
	all := func(ctx context.Context, job *check.Job) error {
		entrants := ir.Map([]check.Engine{bddcheck.Run, ic3.Run, bmc.Run, kind.Run}, func(e check.Engine) auto.Entrant { return auto.Entrant{Run: e} })
		_, err := auto.Race(ctx, job, entrants...)
		return err
	}
	testmodel.Check(t, 150, func(t *rapid.T) { testmodel.Agree(t, all, testmodel.Draw(t, testmodel.All&^testmodel.Escapes)) })
}

// fuse is a context that ends after so many looks.
type fuse struct {
	context.Context
	looks  int
	cancel context.CancelFunc
}

func (f *fuse) Err() error {
	if f.looks--; f.looks < 0 {
		f.cancel()
	}
	return f.Context.Err()
}

// What an engine reports and shares before its glance ends is used by all that follow.
func TestAnEngineCutShortLeavesNothingWrong(t *testing.T) {
	searchers := []check.Engine{ic3.Run, bmc.Run, kind.Run}
	testmodel.Check(t, 150, func(t *rapid.T) {
		first, looks := rapid.IntRange(0, len(searchers)-1).Draw(t, "first"), rapid.IntRange(0, 300).Draw(t, "looks")
		testmodel.Agree(t, func(ctx context.Context, job *check.Job) error {
			brief, cancel := context.WithCancel(ctx)
			defer cancel()
			_ = searchers[first](&fuse{brief, looks, cancel}, job) // a real error comes again below
			if err := ic3.Run(ctx, job); err != nil {
				return err
			}
			return bddcheck.Run(ctx, job)
		}, testmodel.Draw(t, testmodel.All&^testmodel.Escapes))
	})
}
