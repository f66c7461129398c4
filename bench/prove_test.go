//go:build unix

package bench

import (
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkProveAgainstMypyvy runs both on each inductive mypyvy model of the corpus. Set $Z3
// to the z3 that mypyvy uses. A mypyvy run that passes the limit counts as taking that long.
func BenchmarkProveAgainstMypyvy(b *testing.B) {
	const limit = time.Minute
	needPeer(b, "mypyvy")
	models, _ := filepath.Glob(corpus(b, "pyv", "*.pyv"))
	vtrans := buildVtrans(b)
	var walls, cpus []float64
	for _, model := range models {
		b.Run(filepath.Base(model), func(b *testing.B) {
			ours := measure(b, limit, vtrans, "prove", model)
			if strings.Contains(ours.output, "\ncti: ") {
				b.Skip("not inductive")
			}
			ours.requiring(b, "\ninductive: ")
			theirs := measure(b, limit, "mypyvy", "verify", model)
			if !theirs.stopped {
				theirs.requiring(b, "all ok!")
			}
			walls, cpus = append(walls, theirs.wall/ours.wall), append(cpus, theirs.cpu/ours.cpu)
			reportMetrics(b, map[string]float64{"mypyvy-s": theirs.wall, "prove-s": ours.wall, "x": theirs.wall / ours.wall, "x-cpu": theirs.cpu / ours.cpu})
		})
	}
	summarise(b, "all", walls)
	summarise(b, "all-cpu", cpus)
}
