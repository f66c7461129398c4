package safety_test

import (
	"context"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/check/bmc"
	"vtrans/check/explicit"
	"vtrans/check/ic3"
	"vtrans/check/kind"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

const features = testmodel.CTL | testmodel.FairSteps | testmodel.Relations | testmodel.Lanes |
	testmodel.Globals | testmodel.ModelErrors | testmodel.Drops | testmodel.Escapes

// withStateInvariants adds properties that each exclude one state, since random
// formulas are mostly settled in the first step or two.
func withStateInvariants(t *rapid.T, m *ir.Model) *ir.Model {
	for _, name := range []string{"avoids_a", "avoids_b", "avoids_c"} {
		state := ir.Map(m.Symbols, func(s *ir.Symbol) *ir.Term {
			values := s.Sort.Interval()
			if rapid.IntRange(0, 3).Draw(t, "any value") == 0 {
				return m.True
			}
			return m.Is(s, rapid.Int64Range(values.Lo, values.Hi).Draw(t, "value"))
		})
		m.Properties = append(m.Properties, &ir.Property{Name: name, Formula: m.AllPaths(m.Always(m.Not(m.And(state...))))})
	}
	m.Properties = append(m.Properties, &ir.Property{Name: "moves", Formula: m.AllPaths(m.Always(m.Not(m.Deadlock())))})
	return m
}

func TestCompleteEnginesAgreeWithExplicit(t *testing.T) {
	for name, engine := range map[string]check.Engine{"kind": kind.Run, "ic3": ic3.Run} {
		t.Run(name, func(t *testing.T) {
			testmodel.Check(t, 400, func(t *rapid.T) {
				m := withStateInvariants(t, testmodel.Draw(t, features))
				got, want := testmodel.Summarise(t, engine, m), testmodel.Reference(t, m)
				if got.Problem != want.Problem {
					t.Fatalf("got %+v, want %+v\n%s", got, want, testmodel.Describe(m))
				}
				for i := range want.Verdicts {
					_, isInvariant := m.Invariant(m.Properties[i].Formula)
					mustDecide := isInvariant && !m.Properties[i].Formula.Has(ir.ReadsDeadlock)
					if got.Verdicts[i] != want.Verdicts[i] && (mustDecide || got.Verdicts[i] != 'U' && want.Verdicts[i] != 'U') {
						t.Fatalf("property %d: got %+v, want %+v\n%s", i, got, want, testmodel.Describe(m))
					}
				}
			})
		})
	}
}

func TestBMCFindsShortestCounterexamples(t *testing.T) {
	const depth = 12
	testmodel.Check(t, 400, func(t *rapid.T) {
		m := withStateInvariants(t, testmodel.Draw(t, features&^testmodel.Escapes))
		reference, job := check.NewJob(m, check.Settings{}), check.NewJob(m, check.Settings{Depth: depth})
		if explicit.Run(context.Background(), reference) != nil {
			return
		}
		if err := bmc.Run(context.Background(), job); err != nil && !errors.As(err, new(check.LimitError)) {
			t.Fatalf("%v\n%s", err, testmodel.Describe(m))
		}
		for i, want := range reference.Result("").Outcomes {
			got := job.Result("").Outcomes[i]
			if got.Verdict != check.Unknown && got.Verdict != want.Verdict {
				t.Fatalf("property %d: got %s, want %s\n%s", i, got.Verdict, want.Verdict, testmodel.Describe(m))
			}
			// The reference's run is a shortest one from some initial state, not from the best.
			if _, isInvariant := job.Invariant(i); isInvariant && ir.Linear(want.Property.Formula) && want.Trace != nil && len(want.Trace.Frames) <= depth+1 {
				if got.Trace == nil || len(got.Trace.Frames) > len(want.Trace.Frames) {
					t.Fatalf("property %d: got %+v, want %d states\n%s", i, got, len(want.Trace.Frames), testmodel.Describe(m))
				}
			}
		}
	})
}
