package invgen

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/check/encode"
	"vtrans/internal/aig"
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

func discoverFinite(t rapid.TB, m *ir.Model, easyConflicts int) []Invariant {
	circuit, err := encode.NewCircuit(context.Background(), m)
	if err != nil {
		t.Fatal(err)
	}
	system := newFinite(circuit, easyConflicts)
	found, err := Discover(context.Background(), m, system, 3, true)
	if err != nil && !errors.Is(err, check.ErrNoInitialState) {
		t.Fatalf("%v\n%s", err, testmodel.Describe(m))
	}
	return found
}

func TestInvariantsHoldOnRandomModels(t *testing.T) {
	var oneState, twoState int
	testmodel.Check(t, 100, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.FairSteps|testmodel.Relations|testmodel.Lanes|testmodel.Globals|testmodel.Drops)
		// With one conflict allowed, even these small models are searched nearby.
		found := discoverFinite(t, m, rapid.SampledFrom([]int{1, easyConflicts}).Draw(t, "conflicts"))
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

func TestARefutationNearbyLastsOnlyWhileItsAssumptionsDo(t *testing.T) {
	g := aig.New()
	a, b, c := g.Input(), g.Input(), g.Input()
	fact, assumption := g.Or(a.Not(), b), g.Or(b.Not(), c)
	byFact, byBoth, open := g.And(a, b.Not()), g.And(g.Or(a, b), c.Not()), g.And(a, c)
	lits, n := []aig.Lit{byFact, byBoth, open}, newNearby(g)
	n.refute(t.Context(), []aig.Lit{fact}, []aig.Lit{assumption}, lits)
	if got := n.possible([]aig.Lit{assumption}, lits); !slices.Equal(got, []aig.Lit{open}) {
		t.Errorf("with the assumption, %v of %v are left", got, lits)
	}
	if got := n.possible(nil, lits); !slices.Equal(got, []aig.Lit{byBoth, open}) {
		t.Errorf("without it, %v of %v are left", got, lits)
	}
}

func TestABatchSplitsAGraphAsItsStepsDo(t *testing.T) {
	testmodel.Check(t, 100, func(t *rapid.T) {
		const width = 3
		terms := make([]*ir.Term, rapid.IntRange(1, 70).Draw(t, "terms"))
		steps := rapid.SliceOfN(rapid.SliceOfN(rapid.Int64Range(0, 1<<width-1), len(terms), len(terms)), 1, 4).Draw(t, "steps")
		singly, together := newGraph(nil, terms, nil), newGraph(nil, terms, nil)
		batches := ir.Map(terms, func(*ir.Term) Batch { return make(Batch, width) })
		for run := range 64 {
			values := steps[run%len(steps)]
			singly.observe(values)
			for i, value := range values {
				for place := range width {
					batches[i][place] |= uint64(value>>place&1) << run
				}
			}
		}
		if together.observeBatch(batches); !slices.EqualFunc(singly.above, together.above, slices.Equal) {
			t.Fatalf("got %v, want %v", together.above, singly.above)
		}
	})
}
