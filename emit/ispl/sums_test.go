package ispl_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/emit/internal/emittest"
	"vtrans/emit/ispl"
	"vtrans/frontend/vxs"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

// election has a majority of actions, of truth values and of named values.
func election(voters int) string {
	return fmt.Sprintf(`class pomdp sync;
common Z N := %d;
environment {
    public bool open := true;
    public bool passed := false;
    [] open -> open := false, passed := ${$rpt("v$.yes", " + ", 1, .N)} > div(N, 2);
    [] other -> true;
};
#for Z i~ := 1; i <= N; ++i {
agent v${i} {
    Z{UNDECIDED, YES, NO} vote := UNDECIDED;
    bool glad := false;
    protocol { yes, no := environment.open; rest := other; };
    [] yes -> vote := YES, glad := true;
    [] no -> vote := NO;
};
#}
group half := {${$rpt("v$", ", ", 1, div(.N, 2))}};
group most := {${$rpt("v$", ", ", 1, div(.N, 2) + 1)}};
property half_passes := <<half>> X environment.passed;
property half_blocks := <<half>> X !environment.passed;
property most_pass := <<most>> X environment.passed;
property counted := AG (environment.passed <=> ${$rpt("(v$.vote == YES)", " + ", 1, .N)} > div(N, 2));
property known := AG (environment.passed => K(v1, ${$rpt("v$.glad", " + ", 1, .N)} > div(N, 2)));
property clear := AG (environment.passed => ${$rpt("v$.glad", " + ", 1, .N)} > div(N, 2) + 1);
`, voters)
}

func TestMajoritiesKeepTheirVerdicts(t *testing.T) {
	comesBack(t, emittest.Read(t, vxs.Read, election(14)), 50_000)
}

func TestMajoritiesStayPolynomial(t *testing.T) {
	translation, err := emittest.Translate(ispl.Write, emittest.Read(t, vxs.Read, election(100)))
	if err != nil || len(translation.Text) > 1<<20 {
		t.Errorf("%d bytes, error %v", len(translation.Text), err)
	}
}

// drawLongSums writes a small model whose sums have many summands.
func drawLongSums(t *rapid.T) *ir.Model {
	state := []string{
		"a.on", "!a.on", "b.on", "a.mode", "(a.mode == MID)", "(b.mode != LOW)", "(a.on && b.mode == HIGH)", "a.n", "(a.n > 0)",
		"(a.n == b.n)", "3 * b.on", "-b.mode", "min(a.n, b.n)", "(b.on ? a.n : 2)",
	}
	actions := append([]string{"a.up", "b.up", "a.flip", "!b.flip", "2 * b.up", "-a.flip", "(a.up && b.on)", "(a.up || b.up)"}, state[:3]...)
	sum := func(summands []string) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(summands), 14, 18).Draw(t, "summands"), " + ")
	}
	test := func(summands []string) string {
		form := rapid.SampledFrom([]string{"%s > %d", "%s == %d", "mod(%s, 3) + 4 < %d", "%s + b.n <= %d"}).Draw(t, "form")
		return fmt.Sprintf(form, sum(summands), rapid.IntRange(4, 9).Draw(t, "bound"))
	}
	const agent = `agent %s {
    bool on; Z{LOW, MID, HIGH} mode := LOW; Z{-1..2} n := 0;
    protocol { up, flip := %s; none := true; };
    [] up && n < 2 -> n := n + 1, mode := mod(mode + 1, 3);
    [] flip -> on := %s;
    [] none && on -> n := max(-1, min(2, %s - 6));
};
`
	text := "class pomdp sync;\n"
	for _, name := range []string{"a", "b"} {
		text += fmt.Sprintf(agent, name, test(state), test(actions), sum(state))
	}
	text += fmt.Sprintf(`group g := {a};
init a.on || b.on;
property p := EF %s;
property q := <<g>> F %s;
property r := AG (a.on => K(b, %s));
`, test(state), test(state), test(state))
	return emittest.Read(t, vxs.Read, text)
}

func TestRandomLongSumsComeBackTheSame(t *testing.T) {
	testmodel.Check(t, 10, func(t *rapid.T) { comesBack(t, drawLongSums(t), 1<<20) })
}

func TestMCMASAgreesOnLongSums(t *testing.T) { agreeWithMCMAS(t, 3, drawLongSums) }
