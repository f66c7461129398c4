package check_test

import (
	"strings"
	"testing"

	"vtrans/check"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// counter may idle, and must count up to 2 if that is always possible.
func counter() *ir.Model {
	m := &ir.Model{Builder: ir.NewBuilder()}
	n := &ir.Symbol{Name: "n", Sort: m.Range(0, 2)}
	up := &ir.Command{
		Guard: m.Lt(m.Read(n), m.Int(2)), Fairness: &ir.Fairness{Name: "up"},
		Assigns: []ir.Assign{{Target: n, Value: m.Add(m.Read(n), m.Int(1))}},
	}
	m.Symbols, m.Init = []*ir.Symbol{n}, []*ir.Term{m.Is(n, 0)}
	m.Modules = []*ir.Module{{Name: "c", Commands: []*ir.Command{up, {Guard: m.True}}}}
	m.Properties = []*ir.Property{{Name: "small", Formula: m.AllPaths(m.Always(m.Lt(m.Read(n), m.Int(2))))}}
	return m
}

func run(values ...int64) *check.Trace {
	return &check.Trace{Frames: ir.Map(values, func(n int64) check.Frame { return check.Frame{State: interp.State{n}} })}
}

func lasso(loop int, values ...int64) *check.Trace {
	t := run(values...)
	t.Lasso, t.Loop = true, loop
	return t
}

func TestReplayRefusesWrongTraces(t *testing.T) {
	for want, trace := range map[string]*check.Trace{
		"":                   lasso(2, 0, 1, 2, 2),
		"does not start":     run(1, 2),
		"no step leads":      run(0, 2),
		"does not close":     lasso(0, 0, 1),
		"is unfair to up":    lasso(1, 0, 1, 1),
		"state 2 to state 3": run(0, 1, 2, 3),
	} {
		if err := trace.Replay(t.Context(), counter()); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestJobDistrustsEngines(t *testing.T) {
	job := check.NewJob(counter(), check.Settings{})
	if job.Decide(t.Context(), 0, check.Outcome{Verdict: check.Fails, Trace: run(0, 1)}) == nil {
		t.Error("a trace that breaks nothing was taken as a counterexample")
	}
	m := counter()
	m.Properties[0].Formula = m.SomePath(m.Eventually(m.Is(m.Symbols[0], 2)))
	if check.NewJob(m, check.Settings{}).Decide(t.Context(), 0, check.Outcome{Verdict: check.Holds, Trace: run(0, 1)}) == nil {
		t.Error("a trace that stops short was taken as a witness")
	}
	if err := job.Decide(t.Context(), 0, check.Outcome{Verdict: check.Holds}); err != nil {
		t.Fatal(err)
	}
	if got := job.Result("").Outcomes[0].Verdict; got != check.Unknown {
		t.Errorf("%s before range errors were ruled out", got)
	}
	if job.Decide(t.Context(), 0, check.Outcome{Verdict: check.Fails, Trace: run(0, 1, 2)}) == nil {
		t.Error("two engines disagreed without an error")
	}
}
