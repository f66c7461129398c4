package prove_test

import (
	"fmt"
	"slices"
	"testing"

	"vtrans/check/prove"
	"vtrans/frontend/pyv"
	"vtrans/ir"
)

func TestAmongManyStepsOnlyTheImpossibleOnesAreIdle(t *testing.T) {
	text := "mutable relation r0\nmutable relation never\ninit !never\ninvariant !never\n"
	for i := 1; i <= 30; i++ {
		text += fmt.Sprintf("mutable relation r%d\ntransition flip%[1]d() modifies r%[1]d r%d != r%[1]d & new(r%[1]d) != r%[1]d\n", i, i-1)
	}
	text += `transition barred() modifies r0 never & new(r0)
transition absurd() modifies r1, r2 new(r1) = new(r2) & new(r1) != new(r2)
transition picks() modifies r1, r2 new(r1) != new(r2)`
	r := run(t, system(t, pyv.Read, text), prove.Settings{})
	idle := ir.Map(r.Idle, func(i prove.Idle) string { return fmt.Sprint(i.Transition.Name, " ", i.Certain) })
	if want := []string{"barred true", "absurd true"}; !slices.Equal(idle, want) || !r.Inductive() || r.Obligations != 34 {
		t.Errorf("got %v and %d obligations, want %v and 34", idle, r.Obligations, want)
	}
}

// Most obligations hold by one neighbouring goal, one needs the whole chain, and one fails.
func TestLongChainOfGoals(t *testing.T) {
	text := "mutable relation r0\ninit r0\nmutable relation done\ninit !done\n"
	for i := 1; i <= 60; i++ {
		text += fmt.Sprintf("mutable relation r%d\ninit !r%[1]d\ntransition set%[1]d() modifies r%[1]d r%d & new(r%[1]d)\n"+
			"invariant [link%[1]d] r%[1]d -> r%d\n", i, i-1)
	}
	text += `transition finish() modifies done r60 & new(done)
transition drop() modifies r30 !new(r30)
invariant [rooted] done -> r0`
	var open []string
	for _, o := range run(t, system(t, pyv.Read, text), prove.Settings{}).Unproved {
		open = append(open, fmt.Sprint(o.Transition.Name, " ", o.Goal.Name, " ", o.Witness != nil))
	}
	if want := []string{"drop link31 true"}; !slices.Equal(open, want) {
		t.Errorf("got %v, want %v", open, want)
	}
}
