package auto_test

import (
	"context"
	"math/big"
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
