package temporal_test

import (
	"testing"

	"pgregory.net/rapid"

	"vtrans/emit/internal/temporal"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

func TestNormalFormsKeepVerdicts(t *testing.T) {
	testmodel.Check(t, 250, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.CTL|testmodel.LTL|testmodel.CTLStar|testmodel.Past|testmodel.Knowledge|testmodel.Fair)
		branching, linear := m.Clone(), m.Clone()
		for i, p := range m.Properties {
			if f := temporal.CTL(m.Builder, p.Formula, true); f != nil {
				branching.Properties[i].Formula = f
			}
			if f := temporal.LTL(m.Builder, p.Formula); f != nil {
				linear.Properties[i].Formula = m.AllPaths(f)
			}
		}
		for _, converted := range []*ir.Model{branching, linear} {
			testmodel.Translated(t, m, testmodel.Reference(t, converted), testmodel.Describe(converted))
		}
	})
}

func TestResponseIsInBothLogicsAndPersistenceInOne(t *testing.T) {
	b := ir.NewBuilder()
	p, q := b.Read(&ir.Symbol{Name: "p", Sort: ir.Bool}), b.Read(&ir.Symbol{Name: "q", Sort: ir.Bool})
	linear := b.Always(b.Implies(p, b.Eventually(q)))
	branching := b.AllPaths(b.Always(b.Implies(p, b.AllPaths(b.Eventually(q)))))
	if got := temporal.CTL(b, b.AllPaths(linear), true); got != branching {
		t.Errorf("CTL: got %v", got)
	}
	if got := temporal.LTL(b, branching); got != linear {
		t.Errorf("LTL: got %v", got)
	}
	if got := temporal.CTL(b, b.AllPaths(b.Eventually(b.Always(p))), true); got != nil {
		t.Errorf("F G p became %v", got)
	}
	if got := temporal.LTL(b, b.AllPaths(b.Eventually(b.AllPaths(b.Always(p))))); got != nil {
		t.Errorf("AF AG p became %v", got)
	}
}
