//go:build unix

package bench

import (
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkIC3AgainstABC gives ABC's pdr the circuit that ic3 checks. The time of ic3 includes reading the model.
func BenchmarkIC3AgainstABC(b *testing.B) {
	needPeer(b, "berkeley-abc")
	vtrans, circuit := buildVtrans(b), filepath.Join(b.TempDir(), "model.aig")
	var ratios []float64
	for _, instance := range []string{
		"bank N=4,COINS=9", "bank N=5,COINS=5", "bank N=5,COINS=7", "caches N=12", "caches N=16", "filter N=4",
		"fischer N=5", "fischer N=6", "queues N=6", "queues N=7", "ring N=25", "ring N=30", "ticket N=4",
	} {
		b.Run(instance, func(b *testing.B) {
			family, settings, _ := strings.Cut(instance, " ")
			model := filepath.Join("testdata", "sat", family+".vxs")
			mustRun(b, vtrans, "-to", "aiger", "-o", circuit, "-D", settings, model)
			theirs := mustRun(b, "berkeley-abc", "-c", `read_aiger "`+circuit+`"; pdr`).requiring(b, "Property proved").cpu
			ours := mustRun(b, vtrans, "check", "-engine", "ic3", "-D", settings, model).cpu
			reportMetrics(b, map[string]float64{"pdr-s": theirs, "ic3-s": ours, "x": theirs / ours})
			if theirs >= 1 {
				ratios = append(ratios, theirs/ours)
			}
		})
	}
	summarise(b, "where pdr needs a second", ratios)
}

// BenchmarkAutoAgainstBDD fails unless auto decides a model that bdd leaves open for a minute.
func BenchmarkAutoAgainstBDD(b *testing.B) {
	vtrans, model := buildVtrans(b), filepath.Join("testdata", "sat", "backoff.vxs")
	auto := mustRun(b, vtrans, "check", "-timeout", "1m", model)
	bdd := measure(b, patience, vtrans, "check", "-engine", "bdd", "-timeout", "1m", model).requiring(b, "time limit")
	reportMetrics(b, map[string]float64{"auto-s": auto.cpu, "bdd-unknown-s": bdd.cpu})
}
