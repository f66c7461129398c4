//go:build unix

package bench

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkKanbanAgainstMeddly sets our whole process beside the time that Meddly reports for saturation alone.
func BenchmarkKanbanAgainstMeddly(b *testing.B) {
	needPeer(b, "meddly-kanban")
	model := corpus(b, "prism", "kanban.sm")
	ours := check(b, buildVtrans(b), "-D", "t=100", model)
	theirs := mustRun(b, "meddly-kanban", "-dfs", "100", "-exact").requiring(b, "Exactly "+ours.states+" ")
	seconds := number(b, find(b, `Reachability set construction took (\S+)`, theirs))
	reportMetrics(b, map[string]float64{"meddly-s": seconds, "vtrans-s": ours.seconds, "slowdown": ours.seconds / seconds})
}

// BenchmarkSmallISPLAgainstMCMAS finds how far vtrans falls behind MCMAS at worst.
// MCMAS is stopped once it has lost, so the large models cost little.
func BenchmarkSmallISPLAgainstMCMAS(b *testing.B) {
	needPeer(b, "mcmas")
	models := corpusModels(b, "ispl*", "*.ispl")
	vtrans, worst := buildVtrans(b), math.Inf(-1)
	var worstModel string
	for _, model := range models {
		ours := median(func() timing { return measure(b, patience, vtrans, "check", model) })
		ours.requiring(b, "reachable state")
		lost := time.Duration((ours.wall + 0.05) * float64(time.Second))
		theirs := median(func() timing { return measure(b, lost, "mcmas", "-atlk", "1", model) })
		if behind := ours.wall - theirs.wall; behind > worst {
			worst, worstModel = behind, filepath.Base(model)
		}
	}
	b.Log("furthest behind on", worstModel)
	reportMetrics(b, map[string]float64{"models": float64(len(models)), "worst-ms-behind": 1000 * worst})
}

// BenchmarkShuffled reorders the modules and variables of each model in speed/speed.tsv. The
// spread is the greatest factor, either way, between a shuffled model's time and the original's.
func BenchmarkShuffled(b *testing.B) {
	const shuffles = 3
	rows := strings.Split(strings.TrimSpace(readFile(b, corpus(b, "speed", "speed.tsv"))), "\n")[1:]
	vtrans, worst := buildVtrans(b), 0.0
	for _, row := range rows {
		columns := strings.Split(row, "\t")
		name, flags := filepath.Base(columns[0]), strings.Fields(strings.TrimSuffix(columns[1], "-"))
		b.Run(name, func(b *testing.B) {
			model := corpus(b, "speed", columns[0])
			original, spread := check(b, vtrans, append(flags, model)...), 1.0
			for seed := range uint64(shuffles) {
				shuffled := check(b, vtrans, append(flags, scratchFile(b, name, shuffle(readFile(b, model), seed)))...)
				if shuffled.states != original.states || shuffled.verdicts != original.verdicts {
					b.Errorf("seed %d gives %v, and the original %v", seed, shuffled, original)
				}
				spread = max(spread, shuffled.seconds/original.seconds, original.seconds/shuffled.seconds)
			}
			worst = max(worst, spread)
			reportMetrics(b, map[string]float64{"original-s": original.seconds, "spread": spread})
		})
	}
	b.Run("all", func(b *testing.B) { reportMetrics(b, map[string]float64{"worst-spread": worst}) })
}

// shuffle reorders the modules of an ISPL or PRISM model and the variables of each. ISPL's Environment must stay first.
func shuffle(model string, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	permute := func(text string, part *regexp.Regexp) string {
		fixed := regexp.MustCompile(`^Agent\s+Environment\b`).MatchString
		parts := slices.DeleteFunc(part.FindAllString(text, -1), fixed)
		random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		return part.ReplaceAllStringFunc(text, func(found string) string {
			if !fixed(found) {
				found, parts = parts[0], parts[1:]
			}
			return found
		})
	}
	comment, module, scope, variable := `//.*`, `(?s)\bmodule\b.*?\bendmodule\b`, `(?s)\bmodule\b.*?\bendmodule\b`, `\w+\s*:\s*(\[|bool\b)[^;]*;`
	if strings.Contains(model, "InitStates") {
		comment, module, scope, variable = `--.*`, `(?s)\bAgent\b.*?\bend\s+Agent\b`, `(?s)\b(Vars|Obsvars)\s*:.*?\bend\s+(Vars|Obsvars)\b`, `\w+\s*:[^:;]*;`
	}
	model = regexp.MustCompile(comment).ReplaceAllString(model, "")
	declaration := regexp.MustCompile(variable)
	model = regexp.MustCompile(scope).ReplaceAllStringFunc(model, func(text string) string { return permute(text, declaration) })
	return permute(model, regexp.MustCompile(module))
}

func TestShuffleMovesModulesAndVariables(t *testing.T) {
	for _, c := range []struct{ template, module, variable string }{
		{"relay.ispl.tmpl", `Agent S\d`, `up\d :`},
		{"stabilise.nm.tmpl", `module \w+`, `x\d :|moves\d :`},
	} {
		model := readFile(t, expand(t, filepath.Join("testdata", "families", "tuned", c.template), 8))
		shuffled := shuffle(model, 1)
		for _, pattern := range []string{c.module, c.variable} {
			part := regexp.MustCompile(pattern)
			before, after := part.FindAllString(model, -1), part.FindAllString(shuffled, -1)
			if slices.Equal(before, after) || !slices.Equal(slices.Sorted(slices.Values(before)), slices.Sorted(slices.Values(after))) {
				t.Errorf("%s: %v became %v", c.template, before, after)
			}
		}
	}
}
