//go:build unix

package bench

import (
	"path/filepath"
	"testing"
)

// BenchmarkCheckAgainstMCMAS checks VXS examples, and gives MCMAS our ISPL for them.
func BenchmarkCheckAgainstMCMAS(b *testing.B) {
	vtrans := buildVtrans(b)
	for _, c := range []struct {
		file, size string
		peer       peer
	}{
		{"cryptographers.vxs", "NUM=50", mcmas("-e", "3")},
		{"trains-labels.vxs", "NUM=60", mcmas("-d", "1")},
		{"philosophers.vxs", "NUM=16", mcmas()},
	} {
		b.Run(c.file+"-"+c.size, func(b *testing.B) { race(b, vtrans, c.peer, example(c.file), "-D", c.size) })
	}
}

// BenchmarkCompassionAgainstNuSMV proves that no process starves at a semaphore, which rests on compassion.
func BenchmarkCompassionAgainstNuSMV(b *testing.B) {
	model := filepath.Join("testdata", "sem-mutex")
	race(b, buildVtrans(b), nusmv("-dynamic"), model+".spl", model+".spec", "-D", "N=8", "-int", "0..1", "-p", "accessibility")
}

// BenchmarkTranslationAgainstDirect times a peer on our output and on the same model written directly in its language.
func BenchmarkTranslationAgainstDirect(b *testing.B) {
	vtrans := buildVtrans(b)
	for _, c := range []struct {
		direct string
		peer   peer
		source []string
	}{
		{"cryptographers-at-once-50.ispl", mcmas("-e", "3"), []string{corpus(b, "vxs", "cryptographers.vxs"), "-D", "NUM=50"}},
		{"phil30.smv", nusmv(), []string{corpus(b, "speed", "phil30.nm")}},
		{"ring30.smv", nusmv(), []string{corpus(b, "speed", "ring30.nm")}},
	} {
		b.Run(c.direct, func(b *testing.B) {
			needPeer(b, c.peer.program)
			ours := c.peer.check(b, translate(b, vtrans, c.peer.target, c.source...))
			direct := c.peer.check(b, corpus(b, "speed", c.direct))
			agree(b, direct, ours)
			reportMetrics(b, map[string]float64{"translated-s": ours.seconds, "direct-s": direct.seconds, "slowdown": ours.seconds / direct.seconds})
		})
	}
}

// BenchmarkLargeInstances reports the time and memory of two large runs.
func BenchmarkLargeInstances(b *testing.B) {
	vtrans := buildVtrans(b)
	b.Run("translate-cryptographers-100", func(b *testing.B) {
		t := weigh(b, patience, vtrans, "-to", "ispl", "-D", "NUM=100", example("cryptographers.vxs")).requiring(b, "end Formulae")
		reportMetrics(b, map[string]float64{"s": t.wall, "peak-MB": t.megabytes, "output-MB": float64(len(t.output)) / 1e6})
	})
	b.Run("check-philosophers-200", func(b *testing.B) {
		t := weigh(b, patience, vtrans, "check", "-json", "-count", "-D", "NUM=200", example("philosophers.vxs")).requiring(b, `"states"`)
		reportMetrics(b, map[string]float64{"s": t.wall, "peak-MB": t.megabytes})
	})
}
