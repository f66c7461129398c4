//go:build unix

package bench

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// outcome is a checker's answer, and the time that it is compared on.
type outcome struct {
	states   string
	verdicts string // one of T, F and U per property
	seconds  float64
}

// check times vtrans check, which also counts the states.
func check(b *testing.B, vtrans string, args ...string) outcome {
	b.Helper()
	t := median(func() timing {
		return measure(b, patience, vtrans, append([]string{"check", "-json", "-count"}, args...)...).requiring(b, `"states"`)
	})
	var result struct {
		States     string
		Properties []struct{ Verdict string }
	}
	if err := json.Unmarshal([]byte(t.output), &result); err != nil {
		b.Fatal(err)
	}
	answer := outcome{states: result.States, seconds: t.wall}
	for _, p := range result.Properties {
		answer.verdicts += map[string]string{"holds": "T", "fails": "F", "unknown": "U"}[p.Verdict]
	}
	return answer
}

// peer is another model checker. Each pattern has one group.
type peer struct {
	program string
	target  string // the format that it is given when it cannot read the source
	flags   []string
	states  string
	verdict string
	seconds string // its own figure for the part that is compared, if that is not the whole process
}

func mcmas(flags ...string) peer {
	return peer{"mcmas", "ispl", flags, `number of reachable states = (\S+)`, `is (TRUE|FALSE) in the model`, ""}
}

func nusmv(flags ...string) peer {
	return peer{"NuSMV", "smv", append(flags, "-r", "-dcx"), `reachable states: (\S+)`, `(?m)is (true|false)$`, ""}
}

func prism() peer {
	return peer{program: "prism", states: `States:\s+(\S+)`, seconds: `Reachability .* in ([\d.]+) seconds`}
}

// translate gives the file of a model in a target's language, or as it is if the target is "".
func translate(b *testing.B, vtrans, target string, model ...string) string {
	b.Helper()
	if target == "" || filepath.Ext(model[0]) == "."+target {
		return model[0]
	}
	file := filepath.Join(b.TempDir(), "model."+target)
	mustRun(b, vtrans, append([]string{"-to", target, "-o", file}, model...)...)
	return file
}

func (p peer) read(b *testing.B, t timing) outcome {
	b.Helper()
	answer := outcome{states: find(b, p.states, t), seconds: t.wall}
	if p.seconds != "" {
		answer.seconds = number(b, find(b, p.seconds, t))
	}
	if p.verdict != "" {
		for _, match := range regexp.MustCompile(p.verdict).FindAllStringSubmatch(t.output, -1) {
			answer.verdicts += strings.ToUpper(match[1][:1])
		}
	}
	return answer
}

func (p peer) check(b *testing.B, file string) outcome {
	b.Helper()
	args := slices.Concat(p.flags, []string{file})
	answer := p.read(b, median(func() timing { return mustRun(b, p.program, args...) }))
	if p.target == "smv" {
		answer.verdicts = inSourceOrder(b, answer.verdicts, readFile(b, file))
	}
	return answer
}

// inSourceOrder undoes the order of NuSMV's verdicts, which is CTL, then LTL, then invariants.
func inSourceOrder(b *testing.B, verdicts, model string) string {
	b.Helper()
	kinds := regexp.MustCompile(`\b(CTL|LTL|INVAR)?SPEC\b`).FindAllStringSubmatch(model, -1)
	if len(kinds) != len(verdicts) {
		b.Fatalf("NuSMV gives %d verdicts on %d properties", len(verdicts), len(kinds))
	}
	ordered := make([]byte, len(kinds))
	for _, turn := range []string{"CTL", "LTL", "INVAR"} {
		for i, kind := range kinds {
			if cmp.Or(kind[1], "CTL") == turn {
				ordered[i], verdicts = verdicts[0], verdicts[1:]
			}
		}
	}
	return string(ordered)
}

func find(b *testing.B, pattern string, t timing) string {
	b.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(t.output)
	if match == nil {
		b.Fatalf("no match for %q after %.1f s in:\n%.2000s%.2000s", pattern, t.wall, t.output, t.messages)
	}
	return match[1]
}

// race checks a model, which is a file and then flags, with both tools. It
// fails unless they agree, and reports how many times faster vtrans is.
func race(b *testing.B, vtrans string, p peer, model ...string) float64 {
	b.Helper()
	needPeer(b, p.program)
	file := translate(b, vtrans, p.target, model...)
	ours, theirs := check(b, vtrans, model...), p.check(b, file)
	expected := ours
	if file != model[0] {
		expected = inTranslation(b, vtrans, ours, file)
	}
	agree(b, expected, theirs)
	ratio := theirs.seconds / ours.seconds
	reportMetrics(b, map[string]float64{"peer-s": theirs.seconds, "vtrans-s": ours.seconds, "x": ratio})
	return ratio
}

// inTranslation gives the answer to expect of a translation, which may add
// variables that change the count, and adds its own properties at the end.
func inTranslation(b *testing.B, vtrans string, source outcome, file string) outcome {
	b.Helper()
	if filepath.Ext(file) == ".ispl" {
		source.states = check(b, vtrans, file).states
	} else {
		source.states = "" // vtrans does not read SMV
	}
	return source
}

func agree(b *testing.B, ours, theirs outcome) {
	b.Helper()
	if err := disagreement(ours, theirs); err != nil {
		b.Fatal(err)
	}
}

// disagreement compares two answers. The second may have more verdicts, those
// that a translation added, and they must hold: otherwise it has blocked a step.
func disagreement(ours, theirs outcome) error {
	const rounding = 1e-5 // MCMAS and NuSMV print six digits
	if ours.states != "" {
		exact, _ := strconv.ParseFloat(ours.states, 64)
		rounded, _ := strconv.ParseFloat(theirs.states, 64)
		if near := math.Abs(rounded/exact-1) <= rounding; !near { // also where either is not a number
			return fmt.Errorf("vtrans counts %s states, and the peer %s", ours.states, theirs.states)
		}
	}
	if added, same := strings.CutPrefix(theirs.verdicts, ours.verdicts); !same || strings.Contains(added, "F") {
		return fmt.Errorf("vtrans gives the verdicts %s, and the peer %s", ours.verdicts, theirs.verdicts)
	}
	return nil
}

func TestOnlyTheSameAnswerAgrees(t *testing.T) {
	ours := outcome{states: "1234567", verdicts: "TF"}
	for theirs, want := range map[outcome]bool{
		{states: "1.23457e+06", verdicts: "TF"}: true, {states: "1234567", verdicts: "TFT"}: true,
		{states: "1234000", verdicts: "TF"}: false, {states: "nan", verdicts: "TF"}: false,
		{states: "1234567", verdicts: "T"}: false, {states: "1234567", verdicts: "TFF"}: false,
	} {
		if err := disagreement(ours, theirs); (err == nil) != want {
			t.Errorf("%v: got %v", theirs, err)
		}
	}
}
