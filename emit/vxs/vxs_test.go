package vxs_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/emit"
	"vtrans/emit/vxs"
	"vtrans/frontend"
	reader "vtrans/frontend/vxs"
	"vtrans/internal/diag"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

// roundTrip writes the model and reads it back.
func roundTrip(t rapid.TB, m *ir.Model) (*ir.Model, string) {
	t.Helper()
	var out strings.Builder
	if err := vxs.Write(context.Background(), &out, m, emit.Options{Log: new(diag.Log)}); err != nil {
		t.Fatalf("%v\n%s", err, testmodel.Describe(m))
	}
	return read(t, out.String()), out.String()
}

func read(t rapid.TB, text string) *ir.Model {
	t.Helper()
	m, err := reader.Read(context.Background(), frontend.Input{Model: &diag.Source{Name: "m.vxs", Text: text}, Log: new(diag.Log)})
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return m
}

// agree compares the two models on the properties that the second has kept.
func agree(t rapid.TB, m, reread *ir.Model, text string) {
	t.Helper()
	kept := m.Clone()
	kept.Properties = slices.DeleteFunc(kept.Properties, func(p *ir.Property) bool {
		return !slices.ContainsFunc(reread.Properties, func(q *ir.Property) bool { return q.Name == p.Name })
	})
	if m.Requirements() != nil { // restating these may add a variable
		testmodel.Translated(t, kept, testmodel.Reference(t, reread), text)
	} else if got, want := testmodel.Reference(t, reread), testmodel.Reference(t, kept); got != want {
		t.Fatalf("got %+v, want %+v\n%s\n%s", got, want, testmodel.Describe(m), text)
	}
}

func TestWhatVXSCanSayIsAllKept(t *testing.T) {
	testmodel.Check(t, 120, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.VXS|testmodel.ModelErrors|testmodel.Lanes|testmodel.Globals|testmodel.Obligation)
		reread, text := roundTrip(t, m)
		if len(reread.Properties) != len(m.Properties) {
			t.Fatalf("a property is left out:\n%s\n%s", testmodel.Describe(m), text)
		}
		agree(t, m, reread, text)
	})
}

func TestOtherModelsKeepTheirStatesAndVerdicts(t *testing.T) {
	testmodel.Check(t, 120, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.All&^(testmodel.ModalFair|testmodel.Escapes))
		reread, text := roundTrip(t, m)
		agree(t, m, reread, text)
	})
}

func TestAZeroDivisorOutsideTheModulesIsSettled(t *testing.T) {
	m := read(t, "class pomdp; agent a { Z{0..2} x; }; property p := true;")
	x, zero := m.Read(m.Symbols[0]), m.Int(0)
	m.Init = []*ir.Term{m.Lt(m.Div(x, zero), x)}
	m.Properties[0].Formula = m.Le(m.Int(1), m.Mod(x, m.Div(x, zero)))
	reread, text := roundTrip(t, m)
	agree(t, m, reread, text)
}

func TestDroppedStepsAreRuledOut(t *testing.T) {
	testmodel.Check(t, 200, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.VXS|testmodel.Lanes)
		m.Overflow = ir.Dropped
		for _, c := range m.Commands() {
			for i, a := range c.Assigns {
				if !a.Value.IsBool() && rapid.Bool().Draw(t, "overflows") {
					c.Assigns[i].Value = m.Add(a.Value, m.Int(1))
				}
			}
		}
		reread, text := roundTrip(t, m)
		agree(t, m, reread, text)
	})
}

func TestLeavingTheIntRangeIsReported(t *testing.T) {
	testmodel.Check(t, 120, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.CTL|testmodel.Escapes|testmodel.ModelErrors|testmodel.Relations|testmodel.FairSteps)
		reread, text := roundTrip(t, m)
		testmodel.Translated(t, m, testmodel.Reference(t, reread), text)
	})
}

func TestAgentsMayObserveAnything(t *testing.T) {
	testmodel.Check(t, 120, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.VXS|testmodel.Lanes|testmodel.Globals)
		for _, a := range m.Agents {
			a.Observes = rapid.SliceOfDistinct(rapid.SampledFrom(m.Symbols), rapid.ID).Draw(t, "observed")
		}
		reread, text := roundTrip(t, m)
		agree(t, m, reread, text)
	})
}

func TestAwkwardNamesStayApart(t *testing.T) {
	awkward := []string{"true", "other", "environment", "deadlock", "none", "G", "U", "A", "init", "Z", "x", "a[1]", "a_1", "*/ --", "${"}
	testmodel.Check(t, 120, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.VXS)
		want := testmodel.Reference(t, m)
		names := func(n int) []string { return rapid.Permutation(awkward).Draw(t, "names")[:n] }
		m.Name = "two\nlines"
		for _, module := range m.Modules {
			for i, name := range names(len(module.Vars)) {
				s := module.Vars[i]
				s.Name = name
				copy(s.Sort.Values, names(len(s.Sort.Values)))
			}
			if module.Action != nil && !module.ByLabels {
				copy(module.Action.Sort.Values, names(len(module.Action.Sort.Values)))
			}
		}
		for _, c := range m.Commands() {
			m.Defines = append(m.Defines, ir.Named{Name: names(1)[0], Term: c.Guard})
		}
		reread, text := roundTrip(t, m)
		if got := testmodel.Reference(t, reread); got != want {
			t.Fatalf("got %+v, want %+v\n%s", got, want, text)
		}
	})
}

func TestOneNameWithTwoNumbers(t *testing.T) {
	m := read(t, `class pomdp; agent a { bool c; Z{P, Q} x; Z{Q, R} y; };
		define left := a.c ? a.x : Q;
		define right := a.c ? a.y : Q;
		property same := !a.c => left != right;
		property mixed := !a.c => ((a.c ? a.y : 1) == a.x <=> a.x == Q);`)
	m.Defines = nil
	reread, text := roundTrip(t, m)
	if got := testmodel.Reference(t, reread).Verdicts; got != "TT" {
		t.Errorf("got %s, want TT\n%s", got, text)
	}
}

func TestSharedTermsStayLinear(t *testing.T) {
	m := read(t, "class pomdp; agent a { bool x; bool y; };")
	x, y := m.Read(m.Symbols[0]), m.Read(m.Symbols[1])
	for range 500 {
		x, y = m.Eq(x, m.Not(y)), m.Implies(y, x)
	}
	m.Init = []*ir.Term{m.Or(x, y)}
	if _, text := roundTrip(t, m); len(text) > 100_000 {
		t.Errorf("%d bytes for %d terms", len(text), m.Len())
	}
}
