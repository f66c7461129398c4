package invgen

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/check/encode"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// checkOnEveryStep fails the test unless the invariants hold in every reachable state and step of a finite model.
func checkOnEveryStep(t rapid.TB, m *ir.Model, invariants []Invariant) {
	x, index := interp.New(context.Background(), m), m.Index()
	var queue []interp.State
	seen := map[string]bool{}
	reach := func(s interp.State) {
		if key := fmt.Sprint(s); !seen[key] {
			seen[key], queue = true, append(queue, s)
		}
	}
	for s := range x.Initial() {
		reach(s)
	}
	for i := 0; i < len(queue); i++ {
		for step := range x.Steps(queue[i]) {
			if step.Fault != nil {
				continue
			}
			reach(step.Next)
			fixNext := m.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
				if t.Op == ir.OpNext {
					return m.Const(t.Sort, step.Next[index[t.Symbol]])
				}
				return nil
			})
			for _, invariant := range invariants {
				if !x.Holds(queue[i], fixNext(invariant.Term)) {
					t.Fatalf("%v fails from %v to %v\n%s", invariant.Term, queue[i], step.Next, testmodel.Describe(m))
				}
			}
		}
	}
}

func discoverFinite(t rapid.TB, m *ir.Model) []Invariant {
	circuit, err := encode.NewCircuit(context.Background(), m)
	if err != nil {
		t.Fatal(err)
	}
	found, err := Discover(context.Background(), m, Finite(circuit), 3, true)
	if err != nil && !errors.Is(err, check.ErrNoInitialState) {
		t.Fatalf("%v\n%s", err, testmodel.Describe(m))
	}
	return found
}

func TestInvariantsHoldOnRandomModels(t *testing.T) {
	var oneState, twoState int
	testmodel.Check(t, 100, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.FairSteps|testmodel.Relations|testmodel.Lanes|testmodel.Globals|testmodel.Drops)
		found := discoverFinite(t, m)
		checkOnEveryStep(t, m, found)
		for _, invariant := range found {
			if invariant.Term.Has(ir.ReadsNext) {
				twoState++
			} else {
				oneState++
			}
		}
	})
	if oneState == 0 || twoState == 0 {
		t.Errorf("found %d one-state and %d two-state invariants", oneState, twoState)
	}
}
