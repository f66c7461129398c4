package ispl_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check/bddcheck"
	"vtrans/emit/internal/emittest"
	"vtrans/emit/ispl"
	reader "vtrans/frontend/ispl"
	"vtrans/frontend/vxs"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

// comesBack translates a model too large for the reference engine, and reads it back.
func comesBack(t rapid.TB, m *ir.Model, mostBytes int) {
	t.Helper()
	translation, err := emittest.Translate(ispl.Write, m)
	if err != nil || len(translation.Text) > mostBytes {
		t.Fatalf("%d bytes, error %v", len(translation.Text), err)
	}
	got, want := testmodel.Summarise(t, bddcheck.Run, emittest.Read(t, reader.Read, translation.Text)), testmodel.Summarise(t, bddcheck.Run, m)
	if got.States != want.States || got.Verdicts != want.Verdicts || want.Problem != "" {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestChoicesOfOneLabelDoNotMultiply(t *testing.T) {
	comesBack(t, emittest.Read(t, vxs.Read, `class pomdp;
#for Z i~ := 1; i <= 8; ++i {
agent a${i} {
    Z{0..2} x := 0;
    bool y := false;
    [tick] x < 2 -> x := x + 1, y := !y;
    [tick] x > 0 -> x := x - 1, y := false;
    [tick] y -> true;
};
#}
property together := AX (a1.x == 1 && a8.y);
property apart := EX EX (a1.x == 2 && a2.x == 0 && a3.x == 1);
property never_rests := AG (a1.x == 1 && !a1.y => AX a1.x != 1);
property blind := EF K(a1, a2.x == 2);
`), 20_000)
}

func TestCasesOfSeveralAssignmentsDoNotMultiply(t *testing.T) {
	comesBack(t, emittest.Read(t, vxs.Read, `class pomdp sync;
agent a {
#for Z i~ := 1; i <= 12; ++i {
    Z{0..2} x${i} := ${mod(i, 3)};
#}
    protocol { go := true; };
    [] true -> ${$rpt("x$ := min(x$ + 1, 2)", ", ", 1, 12)};
    [] x1 == 2 -> x1 := 0, x2 := 0;
};
property fills := EF (a.x3 == 2 && a.x1 == 0);
property stays := AG (a.x3 == 2 => AG a.x3 == 2);
`), 10_000)
}

func TestFreedVariablesDoNotMultiply(t *testing.T) {
	m := &ir.Model{Builder: ir.NewBuilder(), Name: "havoc"}
	c := &ir.Command{Guard: m.True}
	for i := range 40 {
		s := &ir.Symbol{Name: fmt.Sprint("b", i), Sort: ir.Bool}
		m.Symbols, m.Init, c.Frees = append(m.Symbols, s), append(m.Init, m.Is(s, 0)), append(c.Frees, s)
	}
	c.Relation = m.Not(m.And(m.Next(m.Symbols[0]), m.Next(m.Symbols[1])))
	m.Modules = []*ir.Module{{Name: "main", Vars: m.Symbols, Commands: []*ir.Command{c}}}
	both := m.And(m.Read(m.Symbols[0]), m.Read(m.Symbols[1]))
	m.Properties = []*ir.Property{{Name: "apart", Formula: m.AllPaths(m.Always(m.Not(both)))}}
	comesBack(t, m, 10_000)
}

func TestManyModulesThatCanGetStuckStayLinear(t *testing.T) {
	comesBack(t, emittest.Read(t, vxs.Read, `class pomdp sync;
#for Z i~ := 1; i <= 320; ++i {
agent a${i} {
    Z{0..3} x := 0;
    [] x < ${i == 7 ? 2 : 3} -> x := x + 1;
};
#}
property ends := AF AG (deadlock && a1.x == 2);
`), 500_000)
}

func TestWideUpdateIsCutByItsStructure(t *testing.T) {
	comesBack(t, emittest.Read(t, vxs.Read, `class pomdp;
agent a {
    Z{0..200} pot := 0;
    Z{-100..100} purse := 0;
    [] pot <= 150 && purse > -50 -> pot := pot + 50, purse := purse - 50;
    [] true -> purse := min(100, purse + div(pot, 2)), pot := 0;
};
property loses := AG a.purse + a.pot <= 0;
property breaks_even := AG EF a.purse == 0;
`), 50_000)
}

func BenchmarkCryptographers(b *testing.B) {
	text, err := os.ReadFile("../../examples/cryptographers.vxs")
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		m := emittest.Read(b, vxs.Read, strings.Replace(string(text), "NUM := 3", "NUM := 100", 1))
		translation, err := emittest.Translate(ispl.Write, m)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(translation.Text)), "bytes")
	}
}

func TestRangeBeyond32BitsIsRefused(t *testing.T) {
	for _, bounds := range []string{"0..4294967296", "2147483646..2147483647"} {
		_, err := emittest.Translate(ispl.Write, emittest.Read(t, vxs.Read, "class pomdp; agent a { Z{"+bounds+"} x; };"))
		if err == nil || !strings.Contains(err.Error(), "a.x does not fit") {
			t.Errorf("%s: got %v", bounds, err)
		}
	}
}
