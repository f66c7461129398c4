package vtrans_test

import (
	"testing"

	"vtrans"
)

func TestAChoiceCountsOnlyWhereItWasOffered(t *testing.T) {
	model, err := vtrans.Load(t.Context(), vtrans.Options{}, "examples/philosophers.vxs")
	if err != nil {
		t.Fatal(err)
	}
	run, _ := model.Simulate(t.Context(), 1)
	other, _ := model.Simulate(t.Context(), 1)
	start, _ := run.Random()
	if other.Take(start) == nil || run.Take(vtrans.Choice{}) == nil {
		t.Error("a foreign choice was taken")
	}
	if err := run.Take(start); err != nil {
		t.Fatal(err)
	}
	steps, _ := run.Choices(2)
	if err := run.Take(steps[0]); err != nil {
		t.Fatal(err)
	}
	if run.Take(steps[1]) == nil || run.Take(start) == nil {
		t.Errorf("an old choice was taken:\n%s", run.Trace().Text())
	}
	run.Undo()
	if err := run.Take(steps[1]); err != nil {
		t.Error("after undoing:", err)
	}
}
