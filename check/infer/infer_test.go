package infer_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/check/infer"
	"vtrans/check/prove"
	emitted "vtrans/emit/pyv"
	"vtrans/frontend"
	"vtrans/frontend/pyv"
	"vtrans/frontend/step"
	"vtrans/internal/diag"
	"vtrans/internal/smt"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// load reads a model with only its first property, after replacing each old text by the new one that follows it.
func load(t *testing.T, path string, oldAndNew ...string) *fol.System {
	t.Helper()
	m := read(t, path, oldAndNew...)
	m.Properties = m.Properties[:1]
	return restate(t, m)
}

func read(t *testing.T, path string, oldAndNew ...string) *ir.Model {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	reader := step.Read
	if filepath.Ext(path) == ".pyv" {
		reader = pyv.Read
	}
	source := &diag.Source{Name: path, Text: strings.NewReplacer(oldAndNew...).Replace(string(text))}
	m, err := reader(t.Context(), frontend.Input{Model: source, Log: &diag.Log{}})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func restate(t *testing.T, m *ir.Model) *fol.System {
	t.Helper()
	s, err := fol.New(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func withSolver(t *testing.T) infer.Settings {
	t.Helper()
	solver, err := smt.Find("")
	if err != nil {
		t.Skip(err)
	}
	return infer.Settings{Settings: prove.Settings{Solver: &solver}}
}

func search(t *testing.T, s *fol.System, settings infer.Settings) *infer.Result {
	t.Helper()
	r, err := infer.Run(t.Context(), s, settings)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func added(t *testing.T, r *infer.Result) []string {
	return ir.Map(r.Added, func(g fol.Goal) string { return emitted.Speller(t.Context(), r.Model)(g.Term) })
}

func TestProvesForEverySize(t *testing.T) {
	settings := withSolver(t)
	for path, most := range map[string]int{
		"testdata/election.pyv": 3, "testdata/baton.pyv": 3, "testdata/gauge.trans": 1,
		"../../examples/lease.pyv": 1, "../../examples/step/semaphore.spl": 1, "../../examples/step/ticket.spl": 7,
	} {
		t.Run(filepath.Base(path), func(t *testing.T) {
			r := search(t, load(t, path), settings)
			if r.Proof == nil || len(r.Added) == 0 || len(r.Added) > most {
				t.Fatalf("want a proof with 1 to %d invariants, got %q: %s", most, added(t, r), r.Reason)
			}
			// The model that users get must stand by itself.
			if proof, err := prove.Run(t.Context(), restate(t, r.Model), settings.Settings); err != nil || !proof.Inductive() {
				t.Errorf("%q is not inductive: %v", added(t, r), err)
			}
		})
	}
}

func TestWithoutASolverNothingIsProvedForEverySize(t *testing.T) {
	r := search(t, load(t, "../../examples/lease.pyv"), infer.Settings{})
	want := []string{"forall C:client, F:file. cached(C, F) -> lease(C, F)"}
	if r.Proof != nil || r.Reason == "" || !slices.Equal(added(t, r), want) || len(r.Support[0]) != 1 {
		t.Errorf("got %q, proof %v, reason %q", added(t, r), r.Proof, r.Reason)
	}
}

func TestEachGoalsSupportIsEnoughForIt(t *testing.T) {
	settings := withSolver(t)
	settings.Hurried = true
	// The third goal needs no support, and must get none.
	s := restate(t, read(t, "testdata/spare.pyv", "safety [locked]", "safety [plain] key | !key | noisy\nsafety [locked]"))
	r := search(t, s, settings)
	if r.Proof == nil || len(r.Added) != 1 {
		t.Fatalf("got %q: %s", added(t, r), r.Reason)
	}
	if got := ir.Map(r.Support, func(support []*ir.Term) int { return len(support) }); !slices.Equal(got, []int{1, 0, 1}) {
		t.Errorf("calm, plain and locked get %v lemmas", got)
	}
}

func TestASortThatOnlyQuantifiersUseGetsInstances(t *testing.T) {
	if r := search(t, restate(t, read(t, "testdata/spare.pyv")), infer.Settings{Hurried: true}); !slices.Equal(added(t, r), []string{"!key"}) {
		t.Errorf("got %q: %s", added(t, r), r.Reason)
	}
}

func TestWhatNoInstanceConfirmedIsNotRecommended(t *testing.T) {
	hurried := infer.Settings{Hurried: true}
	if r := search(t, load(t, "testdata/product.trans", "4095", "7"), hurried); len(r.Added) != 1 {
		t.Errorf("with small factors, got %q: %s", added(t, r), r.Reason)
	}
	if r := search(t, load(t, "testdata/product.trans"), hurried); r.Added != nil || r.Support != nil {
		t.Errorf("got %q", added(t, r))
	}
}

func TestTheSameModelGivesTheSameInvariants(t *testing.T) {
	first := added(t, search(t, load(t, "../../examples/step/ticket.spl"), infer.Settings{}))
	second := added(t, search(t, load(t, "../../examples/step/ticket.spl"), infer.Settings{}))
	if first == nil || !slices.Equal(first, second) {
		t.Errorf("%q and then %q", first, second)
	}
}

func TestFindsAShortestRun(t *testing.T) {
	for _, c := range []struct {
		name, path, old, new string
		steps                int
		needsSolver          bool
	}{
		{"backing twice", "testdata/election.pyv", "& !spent(e)", "", 4, false},
		{"catching what was not thrown", "testdata/baton.pyv", "& !(R = r & B = b)", "", 2, false},
		{"at the start", "testdata/election.pyv", "& !elected(C)", "", 0, false},
		{"a ticket drawn twice", "../../examples/step/ticket.spl", "issued + 1", "issued", 8, false},
		{"shorter on the smaller instance", "testdata/roll.pyv", "open", "open", 2, false},
		{"by strides that leave the instance", "testdata/parity.trans", "x - 2\n\nSPEC\nPROPERTY never seven : [] x != 7", "x + 30 SPEC PROPERTY low : [] x < 100", 4, true},
		{"far along a counter", "testdata/parity.trans", "x != 7", "x < 40", 20, true},
		{"only with five guests", "testdata/crowd.pyv", "quiet", "quiet", 6, true},
		{"without an instance", "testdata/gauge.trans", "high + 1/2", "high - 1/2", 2, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			var settings infer.Settings
			if c.needsSolver {
				settings = withSolver(t)
			}
			s := load(t, c.path, c.old, c.new)
			r := search(t, s, settings)
			if r.Run == nil || r.Proof != nil {
				t.Fatalf("no run: %s", r.Reason)
			}
			if steps := len(r.Run.Problem.Moves); steps != c.steps {
				t.Errorf("%d steps, want %d", steps, c.steps)
			}
			if holds := r.Run.Eval(s.In(r.Run.Problem.Last())(s.Goals[0].Term), nil); holds == nil || holds.Sign() != 0 {
				t.Error("the run does not break the goal")
			}
		})
	}
}

func TestATruePropertyOutsideTheLanguageIsUnknown(t *testing.T) {
	if r := search(t, load(t, "testdata/parity.trans"), withSolver(t)); r.Proof != nil || r.Run != nil || r.Added != nil || r.Reason == "" {
		t.Errorf("got %+v", r)
	}
}

func TestStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancelCause(t.Context())
	settings := infer.Settings{OnProgress: func(int) { stop(errors.New("enough")) }}
	r, err := infer.Run(ctx, load(t, "../../examples/step/ticket.spl"), settings)
	if err != nil || r.Proof != nil || r.Added != nil || r.Reason != "enough" {
		t.Errorf("got %+v, %v", r, err)
	}
	if r, err := infer.Run(ctx, load(t, "../../examples/lease.pyv"), settings); err != nil || r.Reason != "enough" {
		t.Errorf("stopped before it began, got %+v, %v", r, err)
	}
}

// Every value of a small variable has a predicate, so here the search must always decide.
func TestAgreesWithTheReferenceOnFiniteModels(t *testing.T) {
	testmodel.Check(t, 150, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.Relations|testmodel.Lanes|testmodel.Globals|testmodel.ModelErrors|testmodel.Drops).Clone()
		m.Properties = slices.DeleteFunc(m.Properties, func(p *ir.Property) bool { _, ok := m.Invariant(p.Formula); return !ok })
		m.Properties = m.Properties[:min(len(m.Properties), 1)]
		want := testmodel.Reference(t, m)
		s, _ := fol.New(t.Context(), m)
		r, err := infer.Run(t.Context(), s, infer.Settings{})
		if empty := want.Problem == "no initial state"; empty || err != nil {
			if !empty || !errors.Is(err, check.ErrNoInitialState) {
				t.Fatalf("got %v, want %+v\n%s", err, want, testmodel.Describe(m))
			}
			return
		}
		if safe := want.Problem == "" && want.Verdicts != "F"; (r.Proof != nil) != safe || (r.Run != nil) == safe {
			t.Fatalf("got %+v, want %+v\n%s", r, want, testmodel.Describe(m))
		}
	})
}
