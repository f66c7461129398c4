package ispl_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/emit/internal/emittest"
	"vtrans/emit/ispl"
	vxswriter "vtrans/emit/vxs"
	reader "vtrans/frontend/ispl"
	"vtrans/frontend/vxs"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

func translate(t *rapid.T, m *ir.Model) emittest.Translation {
	translation, err := emittest.Translate(ispl.Write, m)
	if err != nil && strings.Contains(err.Error(), "MCMAS cannot take a fairness constraint") {
		t.Skip(err)
	} else if err != nil {
		t.Fatalf("%v\n%s", err, testmodel.Describe(m))
	}
	for i, p := range m.Properties {
		if translation.LeftOut[i] && !p.Formula.Has(ir.Past|ir.Strategic) {
			t.Fatalf("%s is left out\n%s", p.Name, testmodel.Describe(m))
		}
	}
	return translation
}

func TestRandomModelsComeBackTheSame(t *testing.T) {
	testmodel.Check(t, 300, func(t *rapid.T) {
		m := draw(t)
		translation := translate(t, m)
		got := testmodel.Reference(t, emittest.Read(t, reader.Read, translation.Text))
		got.Verdicts = translation.Align(got.Verdicts)
		testmodel.Translated(t, m, got, translation.Text)
	})
}

// agreeWithMCMAS runs the real MCMAS on the translations of random models.
func agreeWithMCMAS(t *testing.T, models int, draw func(*rapid.T) *ir.Model) {
	mcmas := emittest.Peer(t, "mcmas")
	verdict, count := regexp.MustCompile(`, is (T|F)[A-Z]+ in the model`), regexp.MustCompile(`reachable states = (\S+)`)
	testmodel.Check(t, models, func(t *rapid.T) {
		m := draw(t)
		translation := translate(t, m)
		var flags []string
		if strings.Contains(translation.Text, "-atlk 1") {
			flags = []string{"-atlk", "1"}
		}
		output, finished := mcmas(translation.Text, flags...)
		if !finished {
			t.Skip("MCMAS ran out of time")
		}
		counted := count.FindStringSubmatch(output)
		if counted == nil {
			t.Fatalf("MCMAS refused\n%s\n%s", translation.Text, output)
		}
		var got testmodel.Summary
		for _, found := range verdict.FindAllStringSubmatch(output, -1) {
			got.Verdicts += found[1]
		}
		if got.Verdicts = translation.Align(got.Verdicts); countsRight(m) && !strings.Contains(translation.Text, "are integers here") {
			states, _ := strconv.ParseFloat(counted[1], 64)
			got.States = strconv.Itoa(int(states))
		}
		testmodel.Translated(t, m, got, translation.Text)
	})
}

// countsRight reports whether each state has one bit pattern in MCMAS, which counts those.
func countsRight(m *ir.Model) bool {
	for _, s := range m.Symbols {
		if n := s.Sort.Interval().Size(); s.Sort.Values == nil && (n == 1 || n&(n-1) != 0) {
			return false
		}
	}
	return true
}

func TestMCMASAgreesOnRandomVXS(t *testing.T) {
	agreeWithMCMAS(t, 25, func(t *rapid.T) *ir.Model {
		text, err := emittest.Translate(vxswriter.Write, confine(t, testmodel.Draw(t, testmodel.VXS)))
		if err != nil {
			t.Fatal(err)
		}
		return emittest.Read(t, vxs.Read, text.Text)
	})
}

func TestMCMASAgreesOnRandomModels(t *testing.T) {
	agreeWithMCMAS(t, 25, draw)
}

func draw(t *rapid.T) *ir.Model {
	m := testmodel.Draw(t, testmodel.All)
	if rapid.Bool().Draw(t, "rename") {
		emittest.Rename(t, m)
	}
	return confine(t, m)
}

// confine often makes the first module the environment, and lets each module read
// only what its agent sees. Otherwise nearly every model would be centralised.
func confine(t *rapid.T, m *ir.Model) *ir.Model {
	if !m.LockStep || !rapid.Bool().Draw(t, "confine") {
		return m
	}
	m.Modules[0].Name, m.Agents[0].Module = "environment", "environment"
	for i, module := range m.Modules {
		hidden := map[*ir.Term]*ir.Term{}
		for _, s := range m.Symbols {
			if !slices.Contains(m.Agents[i].Observes, s) {
				hidden[m.Read(s)] = m.Const(s.Sort, s.Sort.Interval().Hi)
			}
		}
		m.Modules[i] = (&ir.Model{Modules: []*ir.Module{module}}).MapTerms(m.Replace(hidden)).Modules[0]
	}
	return m
}
