// Package testmodel draws small random finite models, and compares what engines
// and passes make of them with the reference engine.
package testmodel

import (
	"context"
	"errors"
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/check/explicit"
	"vtrans/ir"
)

// Check runs a rapid property so many times from a fixed seed. The flags
// -rapid.checks and -rapid.seed override both.
func Check(t *testing.T, times int, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]string{"rapid.checks": strconv.Itoa(times), "rapid.seed": "1", "rapid.nofailfile": "true"} {
		if !strings.Contains(strings.Join(os.Args, " "), "-"+name) {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, property)
}

// Summary is what must not depend on the engine.
type Summary struct {
	// Problem is "", "no initial state", "no fair path" or "model error". With one, the rest is empty.
	Problem  string
	States   string
	Verdicts string // T, F or U for each property
	Deadlock bool
}

// Summarise runs an engine, with counting on. The model must pass the verifier.
func Summarise(t rapid.TB, engine check.Engine, m *ir.Model) Summary {
	t.Helper()
	if err := m.Verify(); err != nil {
		t.Fatalf("%v\n%s", err, Describe(m))
	}
	job := check.NewJob(m, check.Settings{Count: true})
	err := engine(context.Background(), job)
	_, faulty := errors.AsType[*check.FaultError](err)
	switch {
	case faulty:
		return Summary{Problem: "model error"}
	case errors.Is(err, check.ErrNoInitialState):
		return Summary{Problem: "no initial state"}
	case errors.Is(err, check.ErrNoFairPath):
		return Summary{Problem: "no fair path"}
	case err != nil:
		t.Fatalf("%v\n%s", err, Describe(m))
	}
	result := job.Result("")
	s := Summary{Deadlock: result.Deadlock != nil}
	if result.States != nil {
		s.States = result.States.String()
	}
	for _, o := range result.Outcomes {
		s.Verdicts += map[check.Verdict]string{check.Holds: "T", check.Fails: "F", check.Unknown: "U"}[o.Verdict]
	}
	return s
}

// Reference is the summary that the explicit engine gives.
func Reference(t rapid.TB, m *ir.Model) Summary {
	t.Helper()
	return Summarise(t, explicit.Run, m)
}

// Agree fails the test unless the engine's summary is the reference's.
func Agree(t rapid.TB, engine check.Engine, m *ir.Model) {
	t.Helper()
	if got, want := Summarise(t, engine, m), Reference(t, m); got != want {
		t.Fatalf("got %+v, want %+v\n%s", got, want, Describe(m))
	}
}
