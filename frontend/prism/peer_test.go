package prism_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check/bddcheck"
	"vtrans/frontend/internal/readtest"
	"vtrans/frontend/prism"
	"vtrans/internal/testmodel"
)

// TestAgainstPRISM compares state counts and verdicts on random models with
// renaming, a system block and weights that depend on the state. PRISM takes
// over a second to start, so there are few unless -rapid.checks asks for more.
func TestAgainstPRISM(t *testing.T) {
	peer, err := exec.LookPath("prism")
	if err != nil {
		t.Skip("prism is not on PATH")
	}
	dir := t.TempDir()
	modelFile, specFile := filepath.Join(dir, "random.nm"), filepath.Join(dir, "random.props")
	verdict, count := regexp.MustCompile(`Result: (t|f)`), regexp.MustCompile(`States: +(\d+)`)
	testmodel.Check(t, 2, func(t *rapid.T) {
		model, spec := randomModel(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		if err := errors.Join(os.WriteFile(modelFile, []byte(model), 0o600), os.WriteFile(specFile, []byte(spec), 0o600)); err != nil {
			t.Fatal(err)
		}
		output, err := exec.Command(peer, modelFile, specFile).CombinedOutput()
		states := count.FindSubmatch(output)
		if err != nil || states == nil {
			t.Fatalf("%v\n%s\n%s", err, model, output)
		}
		want := testmodel.Summary{States: string(states[1])}
		for _, found := range verdict.FindAllSubmatch(output, -1) {
			want.Verdicts += strings.ToUpper(string(found[1]))
		}
		m, err := prism.Read(t.Context(), readtest.Input(model+"== spec\n"+spec))
		if err != nil {
			t.Fatalf("%v\n%s", err, model)
		}
		got := testmodel.Summarise(t, bddcheck.Run, m)
		if got.Deadlock = false; got != want {
			t.Fatalf("got %+v, want %+v\n%s\n%s", got, want, model, spec)
		}
	})
}

func randomModel(r *rand.Rand) (model, spec string) {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	value := func() string {
		return pick("min(x + 1, 4)", "mod(x + y + 1, 5)", "ceil(x / 2)", "round((x + y + 1) / 3)", "mod(pow(2, x), 5)", "mod(x - 2, 5)", "(x / y > 1 ? 4 : 1)")
	}
	condition := func() string {
		return pick("true", "true", "x < 3", "x / 2 <= y", "near", "!x = 1 | z > 1", `x > 0 => y != 2`, "floor(x / 1.5) != z")
	}
	model = "mdp\nformula near = max(x - y, y - x) <= 1;\nmodule a\n  x : [0..4] init 1;\n"
	for _, label := range []string{"s", "t", "u", pick("", "s")} {
		weight := pick("0.5", "x / 4", "min(1, y / 2)", "0", "pow(0.5, x)")
		model += fmt.Sprintf("  [%s] %s -> %s : (x' = %s) + 1 - %[3]s : (x' = %[5]s);\n", label, condition(), weight, value(), value())
	}
	model += fmt.Sprintf("endmodule\nmodule b = a [x = y, y = z, z = x%s] endmodule\nmodule c = b [y = z, z = x, x = y%s] endmodule\n",
		pick("", ", s = t, t = s", ", u = v"), pick("", ", t = v"))
	change := func() string { return pick("", "", " / {s}", " {u <- t}", " {s <- t, t <- s}") }
	join := func() string { return pick("||", "|||", "|[s, t]|", "|[u]|") }
	model += fmt.Sprintf("system (a%s %s b)%s %s c%s endsystem\n", change(), join(), change(), join(), change())
	for range 3 {
		for _, shape := range []string{"A [ G %s ]", "E [ F %s ]", "A [ F !(%s) ]", "E [ G %s ]", `A [ G E [ F "deadlock" | !(%s) ] ]`} {
			spec += fmt.Sprintf(shape+";\n", condition())
		}
	}
	return model, spec
}
