package passes_test

import (
	"context"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/passes"
)

// keeps fails the test unless a conversion keeps what the reference engine says of a random model.
func keeps(t *rapid.T, convert passes.Func) *ir.Model {
	m := testmodel.Draw(t, testmodel.All)
	before := testmodel.Describe(m)
	converted, err := convert(context.Background(), m)
	if err != nil {
		t.Fatalf("%v\n%s", err, before)
	}
	if testmodel.Describe(m) != before {
		t.Fatalf("the pass changed its argument\n%s", before)
	}
	testmodel.Translated(t, m, testmodel.Reference(t, converted), testmodel.Describe(converted))
	return converted
}

func TestEveryPassKeepsCountsAndVerdicts(t *testing.T) {
	for _, pass := range passes.All() {
		t.Run(pass.Name, func(t *testing.T) {
			testmodel.Check(t, 100, func(t *rapid.T) { keeps(t, pass.Run) })
		})
	}
}

func TestAllPassesTogether(t *testing.T) {
	names := ir.Map(passes.All(), func(p passes.Pass) string { return p.Name })
	testmodel.Check(t, 150, func(t *rapid.T) {
		m := keeps(t, func(ctx context.Context, m *ir.Model) (*ir.Model, error) { return passes.Run(ctx, m, names...) })
		ir.Walk(func(term *ir.Term) bool {
			plain := term.Op == ir.OpEq && term.Args[0].Symbol != nil && term.Args[1].Op == ir.OpConst
			if !plain && (term.Op == ir.OpDeadlock || term.Op == ir.OpNext || term.Op >= ir.OpEq && term.Op <= ir.OpQuot) {
				t.Fatalf("%v is left in\n%s", term, testmodel.Describe(m))
			}
			return !plain
		}, m.Terms()...)
		for _, module := range m.Modules[1:] {
			if !m.LockStep || len(module.Vars)+len(module.Commands) > 0 {
				t.Fatalf("not centralised:\n%s", testmodel.Describe(m))
			}
		}
	})
}

func TestSeparateLeavesSingleAssignments(t *testing.T) {
	localise := func(_ context.Context, m *ir.Model) (*ir.Model, error) { return passes.Localise(m), nil }
	testmodel.Check(t, 200, func(t *rapid.T) {
		m := keeps(t, func(ctx context.Context, m *ir.Model) (*ir.Model, error) {
			if !m.LockStep {
				return passes.Chain(ctx, m, passes.Centralise, passes.Separate)
			}
			return passes.Chain(ctx, m, passes.Labels, passes.Ranges, localise, passes.Separate)
		})
		for _, c := range m.Commands() {
			if len(c.Assigns) != 1 && !passes.Blocked(c) {
				t.Fatalf("%d assignments in\n%s", len(c.Assigns), testmodel.Describe(m))
			}
		}
	})
}

func TestUnknownPassIsNamed(t *testing.T) {
	_, err := passes.Run(t.Context(), &ir.Model{Builder: ir.NewBuilder()}, "centralize")
	if err == nil || !strings.Contains(err.Error(), `did you mean "centralise"`) {
		t.Errorf("got %v", err)
	}
}
