package ispl_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/check/bddcheck"
	"vtrans/check/explicit"
	"vtrans/frontend/internal/readtest"
	"vtrans/frontend/ispl"
	"vtrans/internal/testmodel"
)

// TestAgainstMCMAS compares verdicts and counts on random programs with dead
// ends, overflow and fairness. Every range has a power of two of values, so that
// MCMAS counts right.
func TestAgainstMCMAS(t *testing.T) {
	mcmas, err := exec.LookPath("mcmas")
	if err != nil {
		t.Skip("mcmas is not on PATH")
	}
	file := filepath.Join(t.TempDir(), "random.ispl")
	verdict, count := regexp.MustCompile(`, is (T|F)[A-Z]+ in the model`), regexp.MustCompile(`reachable states = (\d+)`)
	testmodel.Check(t, 40, func(t *rapid.T) {
		text := (&generator{t, rapid.Bool().Draw(t, "fair")}).program()
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		m, err := ispl.Read(t.Context(), readtest.Input(text))
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		// MCMAS often crashes after its last line, so its exit code says nothing.
		output, _ := exec.Command(mcmas, "-nobddcache", "-atlk", "1", file).CombinedOutput()
		var want testmodel.Summary
		for _, found := range verdict.FindAllSubmatch(output, -1) {
			want.Verdicts += string(found[1])
		}
		if found := count.FindSubmatch(output); found != nil {
			want.States = string(found[1])
		}
		if strings.Contains(string(output), "does not hold in any paths") {
			want = testmodel.Summary{Problem: "no fair path"}
		}
		for _, engine := range []check.Engine{explicit.Run, bddcheck.Run} {
			got := testmodel.Summarise(t, engine, m)
			if got.Deadlock = false; got != want {
				t.Fatalf("got %+v, want %+v\n%s\n%s", got, want, text, output)
			}
		}
	})
}

type generator struct {
	t    *rapid.T
	fair bool
}

// expand picks one of the choices, and replaces each $x in it by fill(x).
func (g *generator) expand(fill func(byte) string, choices ...string) string {
	// rapid favours the first choices, so scatter its draws.
	draw := rapid.Uint32().Draw(g.t, "choice")
	parts := strings.Split(choices[uint64(draw*2654435761)*uint64(len(choices))>>32], "$")
	for i, part := range parts[1:] {
		parts[i+1] = fill(part[0]) + part[1:]
	}
	return strings.Join(parts, "")
}

func (g *generator) program() string {
	single := rapid.Bool().Draw(g.t, "single")
	var fill func(byte) string
	fill = func(hole byte) string {
		switch hole {
		case 'n':
			return g.expand(fill, "0", "1", "2", "3")
		case 'e':
			return g.expand(fill, "$n", "$n", "$n", "$n", "$n", "$n", "3 - x", "x + 1", "x - 1", "3 - x", "x * 2", "x / 2", "(x + 3) / (x + 1)", "2 / x")
		case 'c':
			return g.expand(fill, "x = $n", "x < $n", "x >= $n", "x <> $n", "b = true", "x / 2 >= 1", "x / (x - 1) > 1", "$c or $c", "!$c and $c")
		case 'a':
			return g.expand(fill, "{u}", "{v}", "{u, v}", "{u, v}")
		case 'g':
			return g.expand(fill, "$c", "Action = u", "Action = v", "Q.Action = u", "P.Action = v", "$c and Q.Action = v", "Action = u and P.Action = u")
		case 'l':
			if single {
				return g.expand(fill, "x = $e if $g;", "b = b ^ true if $g;")
			}
			return g.expand(fill, "x = $e if $g;", "b = b ^ true if $g;", "x = $e and b = true if $g;")
		case 'o':
			return g.expand(fill, "Other : $a;", "Other : $a;", "Other : $a;", "$c : $a; $c : $a;")
		case 'B':
			return g.expand(fill, "Vars: x : 0..3; b : boolean; end Vars RedStates: $c; end RedStates Actions = {u, v};\n"+
				" Protocol: $c : $a; $o end Protocol\n Evolution: $l $l $l end Evolution end Agent\n")
		case 'F':
			if !g.fair {
				return ""
			}
			return g.expand(fill, "Fairness p or r; end Fairness", "Fairness !r; p or !q; end Fairness", "Fairness EX q or p; !r or K(P, q); end Fairness")
		}
		return g.formula(hole, 3)
	}
	semantics := "MA"
	if single {
		semantics = "SA"
	}
	return g.expand(fill, "Semantics = "+semantics+";\n"+`Agent Environment Vars: x : 0..3; b : boolean; end Vars Actions = {u, v};
 Protocol: Other : $a; end Protocol Evolution: x = $e if $g; end Evolution end Agent
Agent P Lobsvars = {x}; $BAgent Q $B
Evaluation p if P.x < 2; q if Q.b = true or P.x = $n; r if Environment.x = $n or Q.x = $n; end Evaluation
InitStates Environment.x = $n and Environment.b = true and P.x = $n and Q.x = $n and Q.b = false; end InitStates
Groups g = {P}; h = {P, Q}; k = {Q, Environment}; end Groups
$F
Formulae
`+strings.Repeat("$C;\n$T;\n", 4)+strings.Repeat("LTL $L;\nCTL* $S;\n", 2)+"end Formulae\n")
}

// formula writes CTL (C), ATL (T), LTL (L), or a state (S) or path (P) formula of
// CTL*. Few brackets are written, so that the binding of operators is tested too.
func (g *generator) formula(hole byte, depth int) string {
	fill := func(hole byte) string { return g.formula(hole, depth-1) }
	if hole == 'G' {
		return g.expand(nil, "g", "h", "k")
	}
	if depth == 0 {
		return g.expand(nil, "p", "q", "r")
	}
	same := "$" + string(hole)
	choices := map[byte][]string{
		'C': {"AG $C", "AF $C", "AX $C", "EG $C", "EF $C", "EX $C", "E($C U $C)", "K(P, $C)", "GK($G, $C)", "DK($G, $C)", "GCK($G, $C)", "O(Q, $C)"},
		'T': {"<$G>X $T", "<$G>F $T", "<$G>G $T", "<$G>($T U $T)", "EF $T"},
		'L': {"G $L", "F $L", "X $L", "$L U $L", "($L)", "K(Q, $L)"},
		'S': {"A $S", "A G $S", "E F $S", "E X $S", "A($P)", "E($P)", "K(P, $S)"},
		'P': {"G $P", "F $P", "X $P", "$P U $P", "($P)", "$S"},
	}[hole]
	if hole == 'C' && !g.fair { // with fairness, MCMAS gets it wrong
		choices = append(choices, "A($C U $C)")
	}
	return g.expand(fill, append(choices, "!"+same, fmt.Sprint(same, " and ", same), fmt.Sprint(same, " or ", same), fmt.Sprint(same, " -> ", same))...)
}
