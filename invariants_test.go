package vtrans_test

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"vtrans"
	"vtrans/report"
)

func discover(t *testing.T, options vtrans.Options, path string) (oneState, twoState []string) {
	t.Helper()
	m, err := vtrans.Load(t.Context(), options, path)
	if err != nil {
		t.Fatal(err)
	}
	found, err := m.Invariants(t.Context(), vtrans.InvariantOptions{Trivial: true})
	if err != nil || found.Limit != "" {
		t.Fatal(found, err)
	}
	for _, invariant := range found.Invariants {
		if invariant.TwoState {
			twoState = append(twoState, invariant.Formula)
		} else {
			oneState = append(oneState, invariant.Formula)
		}
	}
	return oneState, twoState
}

func TestInvariantsReadBackAndHold(t *testing.T) {
	for path, always := range map[string]string{
		"examples/philosophers.vxs":  "AG (%s)",
		"examples/lift.prism":        "A [ G (%s) ]",
		"examples/step/peterson.spl": "[] (%s)",
	} {
		t.Run(path, func(t *testing.T) {
			formulas, _ := discover(t, vtrans.Options{}, path)
			if len(formulas) == 0 {
				t.Fatal("found no invariant")
			}
			options := vtrans.Options{Properties: []string{}}
			for _, formula := range formulas {
				options.Formulas = append(options.Formulas, fmt.Sprintf(always, formula))
			}
			m, err := vtrans.Load(t.Context(), options, path)
			if err != nil {
				t.Fatal(err)
			}
			result, err := m.Check(t.Context(), vtrans.CheckOptions{Engine: "explicit"})
			if err != nil || result.Verdict() != report.Holds || len(result.Properties) != len(formulas) {
				t.Fatalf("%v in %+v, of\n%s", err, result, strings.Join(formulas, "\n"))
			}
		})
	}
}

func TestInvariantsOfUnboundedIntegers(t *testing.T) {
	if _, err := exec.LookPath("z3"); err != nil {
		t.Skip("z3 is not on PATH")
	}
	oneState, twoState := discover(t, vtrans.Options{}, "check/invgen/testdata/pipeline.trans")
	for _, want := range []string{"received <= sent", "received >= 0", "sent <= sent'"} {
		if !slices.Contains(oneState, want) && !slices.Contains(twoState, want) {
			t.Errorf("%s is not among\n%s", want, strings.Join(slices.Concat(oneState, twoState), "\n"))
		}
	}
}

func TestInvariantsOverArrays(t *testing.T) {
	if _, err := exec.LookPath("z3"); err != nil {
		t.Skip("z3 is not on PATH")
	}
	found, _ := discover(t, vtrans.Options{}, "examples/step/semaphore.spl")
	if !slices.ContainsFunc(found, func(formula string) bool { return strings.HasPrefix(formula, "Forall") }) {
		t.Errorf("no quantified invariant is among\n%s", strings.Join(found, "\n"))
	}
}
