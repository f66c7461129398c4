package explicit_test

import (
	"testing"

	"pgregory.net/rapid"

	"vtrans/internal/testmodel"
	"vtrans/ir"
)

// The engine replays each of its traces, so this also tests them.
func TestLawsOfTheLogic(t *testing.T) {
	tally := map[string]int{}
	testmodel.Check(t, 400, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.All&^testmodel.Escapes)
		p, q := m.Properties[1].Formula, m.Properties[2].Formula
		future := m.SomePath(m.Until(p, q))
		laws := []*ir.Term{
			m.Eq(future, m.Or(q, m.And(p, m.SomePath(m.NextTime(future))))),
			m.Eq(m.AllPaths(m.Eventually(p)), m.Not(m.SomePath(m.Always(m.Not(p))))),
			m.Eq(m.AllPaths(m.Always(m.Eventually(p))), m.AllPaths(m.Always(m.AllPaths(m.Eventually(p))))),
			m.AllPaths(m.Always(m.Eq(m.NextTime(m.Apply(ir.OpPrevious, p)), p))),
			m.AllPaths(m.Eq(m.Always(m.Apply(ir.OpSoFar, p)), m.Always(p))),
			m.Implies(m.Modal(ir.OpKnows, &ir.Group{Agents: []string{"m0"}}, p), p),
		}
		for i, law := range laws {
			m.Properties = append(m.Properties, &ir.Property{Name: "law" + string(rune('a'+i)), Formula: m.AllPaths(m.Always(law))})
		}
		got := testmodel.Reference(t, m)
		tally[got.Problem]++
		if got.Problem == "" && got.Verdicts[4:] != "TTTTTT" {
			t.Fatalf("laws: %s\n%s", got.Verdicts[4:], testmodel.Describe(m))
		}
	})
	if tally[""] < tally["no initial state"]+tally["no fair path"]+tally["model error"] {
		t.Errorf("most random models show nothing: %v", tally)
	}
	t.Log(tally)
}
