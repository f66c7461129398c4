package prove_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/check/prove"
	"vtrans/frontend"
	"vtrans/frontend/pyv"
	"vtrans/frontend/step"
	"vtrans/internal/diag"
	"vtrans/internal/smt"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/ir/interp"
	"vtrans/report"
)

// withSolvers runs a test once for each name; "none" is the built-in search.
func withSolvers(t *testing.T, names string, test func(*testing.T, prove.Settings)) {
	for name := range strings.FieldsSeq(names) {
		t.Run(name, func(t *testing.T) {
			settings := prove.Settings{Claims: true}
			if solver, err := smt.Find(name); err == nil {
				settings.Solver = &solver
			} else if name != "none" {
				t.Skipf("%s is not on PATH", name)
			}
			test(t, settings)
		})
	}
}

func system(t *testing.T, read frontend.Reader, text string) *fol.System {
	t.Helper()
	m, err := read(t.Context(), frontend.Input{Model: &diag.Source{Name: "model", Text: text}, Log: &diag.Log{}})
	if err != nil {
		t.Fatal(err)
	}
	s, err := fol.New(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func run(t *testing.T, s *fol.System, settings prove.Settings) *prove.Result {
	t.Helper()
	r, err := prove.Run(t.Context(), s, settings)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// failures gives each counterexample on one line.
func failures(r *prove.Result) []string {
	var all []string
	for _, o := range r.Unproved {
		if o.Verdict == check.Fails && o.Witness != nil {
			all = append(all, o.Goal.Name+": "+strings.Join(strings.Fields(report.NewRun(r.System, o.Witness).Text()), " "))
		} else if o.Verdict == check.Fails {
			all = append(all, o.Goal.Name+": "+o.Reason)
		}
	}
	return all
}

const token = `
sort node
mutable relation has(node)
mutable relation inside(node)
init has(X) & has(Y) -> X = Y
init !inside(X)
transition enter(n: node) modifies inside
  if has(n) then inside'(X) <-> inside(X) | X = n else inside'(X) <-> inside(X)
transition pass(n: node, m: node) modifies has
  has(n) & !inside(n) & (has'(X) <-> X = m)
transition never(n: node) modifies has has'(n) & !has'(X)
safety [mutex] inside(X) & inside(Y) -> X = Y
`

func TestSmallestCounterexampleIsTheSameWithEverySolver(t *testing.T) {
	withSolvers(t, "z3 cvc5 none", func(t *testing.T, settings prove.Settings) {
		r := run(t, system(t, pyv.Read, token), settings)
		want := []string{"mutex: sort node: node0 node1 state 0: has(node1) inside(node0) " +
			"state 1: has(node1) inside(node0) inside(node1) from state 0 to state 1: enter(node1)"}
		if got := failures(r); !slices.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
		if len(r.Idle) != 1 || r.Idle[0].Transition.Name != "never" || r.Idle[0].Certain != (settings.Solver != nil) {
			t.Errorf("idle = %+v", r.Idle)
		}
	})
}

func TestOnlyASolverProvesForEverySize(t *testing.T) {
	withSolvers(t, "z3 cvc5 none", func(t *testing.T, settings prove.Settings) {
		r := run(t, system(t, pyv.Read, token+"invariant inside(X) -> has(X) invariant has(X) & has(Y) -> X = Y"), settings)
		if r.Inductive() != (settings.Solver != nil) || failures(r) != nil {
			t.Errorf("obligations = %+v", r.Unproved)
		}
		if settings.Solver == nil && !strings.Contains(r.Unproved[0].Reason, "z3 or cvc5") {
			t.Errorf("reason = %q", r.Unproved[0].Reason)
		}
	})
}

func TestParametersAndIntegersAreLeast(t *testing.T) {
	const model = `Transition System
		in N : int where N > 0
		local a : array [1..N] of int where Forall i : [1..N] . a[i] = 0
		Transition copy[i : [1..N]] : enable i > 2 assign a[i] := a[i - 1] + 1
		SPEC PROPERTY low : [] Forall i : [1..N] . a[i] <= 2`
	withSolvers(t, "z3 none", func(t *testing.T, settings prove.Settings) {
		want := []string{"low: immutable: N = 3 state 0: a(1) = 0 a(2) = 2 a(3) = 0 " +
			"state 1: a(1) = 0 a(2) = 2 a(3) = 3 from state 0 to state 1: copy(3)"}
		if got := failures(run(t, system(t, step.Read, model), settings)); !slices.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
	})
}

func TestASmallRangeOfIntegersRefutesNothing(t *testing.T) {
	const model = "mutable constant x: int init x = 0 transition t() modifies x x' = x + 1 safety exists Y: int. Y > x"
	if got := failures(run(t, system(t, pyv.Read, model), prove.Settings{})); got != nil {
		t.Errorf("got %q", got)
	}
}

func TestVacuityIsRefused(t *testing.T) {
	withSolvers(t, "z3 cvc5", func(t *testing.T, settings prove.Settings) {
		for extra, want := range map[string]error{
			"immutable relation r(node) axiom r(X) axiom exists X. !r(X)": prove.ErrAxioms,
			"init exists X. inside(X)":                                    check.ErrNoInitialState,
		} {
			if _, err := prove.Run(t.Context(), system(t, pyv.Read, token+extra), settings); !errors.Is(err, want) {
				t.Errorf("%s: got %v", extra, err)
			}
		}
	})
}

// Justice takes every run that reaches 1 on to 2, which the axiom forbids. So the property holds.
func TestAnAxiomIsExactOnlyIfARunCanKeepToIt(t *testing.T) {
	const model = `Transition System
		local x : [0..2] where x = 0
		Transition first NoFairness : enable x = 0 assign x := 1
		Transition second %s : enable x = 1 assign x := 2
		SPEC AXIOM low : [] (x < 2) PROPERTY p : [] (x = 0)`
	for fairness, exact := range map[string]bool{"Just": false, "NoFairness": true} {
		if s := system(t, step.Read, fmt.Sprintf(model, fairness)); (s.Inexact == "") != exact || len(s.Constraints) != 1 {
			t.Errorf("%s: inexact %q, constraints %v", fairness, s.Inexact, s.Constraints)
		}
	}
}

func TestClaims(t *testing.T) {
	const claims = `
		derived relation busy: busy <-> exists X. inside(X)
		theorem inside(X) -> busy
		theorem mutex
		twostate theorem busy -> busy'
		sat trace { enter assert busy }
		sat trace { pass assert busy }
		unsat trace { assert busy never }
		unsat trace { assert true pass assert busy }
		sat trace { any transition assert forall X. !has(X) }`
	withSolvers(t, "z3", func(t *testing.T, settings prove.Settings) {
		got := fmt.Sprint(ir.Map(run(t, system(t, pyv.Read, token+claims), settings).Claims, func(c prove.Claim) check.Verdict { return c.Verdict }))
		if want := "[holds fails fails holds fails holds fails holds]"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestAZerostateTheoremHasNoStateToConstrain(t *testing.T) {
	const claims = `
		immutable relation fixed
		derived relation odd: fixed
		theorem fixed
		zerostate theorem fixed`
	withSolvers(t, "z3", func(t *testing.T, settings prove.Settings) {
		got := run(t, system(t, pyv.Read, token+claims), settings).Claims
		if got[0].Verdict != check.Holds || got[1].Verdict != check.Fails {
			t.Errorf("got %s and %s", got[0].Verdict, got[1].Verdict)
		}
	})
}

// Whether the step is faulty depends on whether its relation has a solution, so in_range has a quantifier.
func TestAFiniteModelWithARelationNeedsNoSolver(t *testing.T) {
	for relation, want := range map[string]bool{"y' > y /\\ x < y'": true, "y' > y": false} {
		s := system(t, step.Read, `Transition System
			local x, y : [0..3] where x = 0 /\ y = 0
			Transition up : modvar y modrel `+relation+` assign x := x + 1
			SPEC PROPERTY low : [] x <= 3`)
		r := run(t, s, prove.Settings{})
		if !s.Model.Finite() || !s.Goals[1].Term.Has(ir.Quantified) || r.Inductive() != want || (failures(r) == nil) != want {
			t.Errorf("%s: got %+v", relation, r.Unproved)
		}
	}
}

func TestALimitLeavesObligationsUnknown(t *testing.T) {
	s := system(t, pyv.Read, token)
	ctx, cancel := context.WithCancelCause(t.Context())
	cancel(check.LimitError("out of time"))
	r, err := prove.Run(ctx, s, prove.Settings{})
	if err != nil || r.Unproved[0].Verdict != check.Unknown || r.Unproved[0].Reason != "out of time" || r.Idle != nil || r.Unfounded {
		t.Errorf("got %+v, %v", r, err)
	}
}

// inductive decides by the interpreter, over every state, what Run decides.
func inductive(ctx context.Context, m *ir.Model, goals []*ir.Term) bool {
	x := interp.New(ctx, m)
	good := func(s interp.State) bool {
		for step := range x.Steps(s) {
			if step.Fault != nil && step.Fault.Kind != ir.Dropped {
				return false
			}
		}
		return !slices.Contains(x.Values(s, goals...), 0)
	}
	if slices.ContainsFunc(slices.Collect(x.Initial()), func(s interp.State) bool { return !good(s) }) {
		return false
	}
	anywhere := m.Clone()
	anywhere.Init = nil
	for s := range interp.New(ctx, anywhere).Initial() {
		if good(s) && slices.ContainsFunc(slices.Collect(x.Steps(s)), func(step interp.Step) bool { return step.Fault == nil && !good(step.Next) }) {
			return false
		}
	}
	return true
}

func TestAgreesWithTheInterpreterOnFiniteModels(t *testing.T) {
	const features = testmodel.Relations | testmodel.Lanes | testmodel.Globals | testmodel.ModelErrors | testmodel.Drops
	withSolvers(t, "z3 none", func(t *testing.T, settings prove.Settings) {
		testmodel.Check(t, 40, func(t *rapid.T) {
			m := testmodel.Draw(t, features).Clone()
			m.Properties = m.Properties[:min(len(m.Properties), 1)]
			var goals []*ir.Term
			for _, p := range m.Properties {
				if condition, ok := m.Invariant(p.Formula); ok {
					goals = append(goals, condition)
				}
			}
			s, _ := fol.New(t.Context(), m)
			r, err := prove.Run(t.Context(), s, settings)
			if empty := len(slices.Collect(interp.New(t.Context(), m).Initial())) == 0; empty || err != nil {
				if !empty || !errors.Is(err, check.ErrNoInitialState) {
					t.Fatalf("got %v\n%s", err, testmodel.Describe(m))
				}
				return
			}
			if want := inductive(t.Context(), m, goals); r.Inductive() != want || (failures(r) == nil) != want {
				t.Fatalf("inductive is %v, but got %+v\n%s", want, r.Unproved, testmodel.Describe(m))
			}
		})
	})
}
