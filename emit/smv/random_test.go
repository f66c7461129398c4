package smv_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/emit/internal/emittest"
	"vtrans/emit/smv"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

// nusmv returns a function that gives what the real NuSMV says of a translation.
func nusmv(t *testing.T) func(rapid.TB, emittest.Translation) testmodel.Summary {
	run, script := emittest.Peer(t, "NuSMV"), filepath.Join(t.TempDir(), "script")
	named, verdict := regexp.MustCompile(`SPEC NAME (\S+) :=`), regexp.MustCompile(`\sis (true|false)`)
	count := regexp.MustCompile(`reachable states: (\S+)`)
	return func(t rapid.TB, translation emittest.Translation) testmodel.Summary {
		commands := "set on_failure_script_quits\ngo\n"
		for _, found := range named.FindAllStringSubmatch(translation.Text, -1) {
			commands += `check_property -P "` + found[1] + "\"\n"
		}
		if err := os.WriteFile(script, []byte(commands+"print_reachable_states\nquit\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		output, _ := run(translation.Text, "-dcx", "-source", script)
		counted := count.FindStringSubmatch(output)
		if counted == nil {
			t.Fatalf("NuSMV refused\n%s\n%s", translation.Text, output)
		}
		got := testmodel.Summary{States: counted[1]}
		for _, found := range verdict.FindAllStringSubmatch(output, -1) {
			got.Verdicts += strings.ToUpper(found[1][:1])
		}
		got.Verdicts = translation.Align(got.Verdicts)
		return got
	}
}

func TestNuSMVAgreesOnRandomModels(t *testing.T) {
	summarise := nusmv(t)
	const features = testmodel.All &^ (testmodel.Knowledge | testmodel.Coalitions | testmodel.Obligation | testmodel.ModalFair)
	testmodel.Check(t, 60, func(t *rapid.T) {
		m := testmodel.Draw(t, features)
		if rapid.Bool().Draw(t, "rename") {
			emittest.Rename(t, m)
		}
		translation, err := emittest.Translate(smv.Write, m)
		if err != nil {
			t.Fatalf("%v\n%s", err, testmodel.Describe(m))
		}
		for i, p := range m.Properties {
			if translation.LeftOut[i] && ir.Linear(p.Formula) {
				t.Fatalf("%s is left out\n%s", p.Name, testmodel.Describe(m))
			}
		}
		got := summarise(t, translation)
		if !slices.ContainsFunc(m.Symbols, func(s *ir.Symbol) bool { return s.Sort.Interval().Size() > 1 }) {
			got.States = "" // NuSMV does not count the one state of no variables
		}
		testmodel.Translated(t, m, got, translation.Text)
	})
}
