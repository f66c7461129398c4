package passes_test

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/passes"
)

func TestLabelsKeepsStatesAndVerdicts(t *testing.T) {
	testmodel.Check(t, 300, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.All)
		for _, module := range m.Modules {
			if module.ByLabels {
				addIdleCommand(t, m, module)
			}
		}
		converted, err := passes.Labels(context.Background(), m)
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(converted.Modules, func(module *ir.Module) bool { return module.ByLabels }) {
			t.Fatalf("a module still goes by labels\n%s", testmodel.Describe(converted))
		}
		if got, want := testmodel.Reference(t, converted), testmodel.Reference(t, m); got != want {
			t.Fatalf("got %+v, want %+v\n%s", got, want, testmodel.Describe(m))
		}
	})
}

// addIdleCommand may turn the last unlabelled command into `true -> true` or `other -> true`.
func addIdleCommand(t *rapid.T, m *ir.Model, module *ir.Module) {
	last := len(module.Commands) - 1
	if c := module.Commands[last]; c.Label == "" {
		other := m.Not(m.Or(ir.Map(module.Commands[:last], func(c *ir.Command) *ir.Term { return c.Guard })...))
		c.Guard, c.Assigns = rapid.SampledFrom([]*ir.Term{c.Guard, m.True, other}).Draw(t, "guard"), nil
	}
}
