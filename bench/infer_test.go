//go:build unix

package bench

import (
	"testing"
	"time"
)

// BenchmarkInferAgainstUPDR gives both a model's safety property alone. A run of
// mypyvy that passes the limit counts as taking that long.
func BenchmarkInferAgainstUPDR(b *testing.B) {
	const limit = 10 * time.Minute
	needPeer(b, "mypyvy")
	folder, vtrans := corpus(b, "pyv"), buildVtrans(b)
	var walls, cpus []float64
	for _, name := range []string{"toy_consensus_forall", "sharded_kv", "lockserv", "ring_leader_election", "ticket"} {
		b.Run(name, func(b *testing.B) {
			model := folder + "/" + name + ".safety-only.pyv"
			ours := median(func() timing {
				return measure(b, patience, vtrans, "prove", "-infer", model).requiring(b, "\ninductive: ")
			})
			theirs := measure(b, limit, "mypyvy", "updr", model)
			if !theirs.stopped {
				theirs.requiring(b, "frame is safe and inductive")
			}
			walls, cpus = append(walls, theirs.wall/ours.wall), append(cpus, theirs.cpu/ours.cpu)
			reportMetrics(b, map[string]float64{
				"updr-cpu-s": theirs.cpu, "infer-cpu-s": ours.cpu, "x": theirs.wall / ours.wall, "x-cpu": theirs.cpu / ours.cpu,
			})
		})
	}
	summarise(b, "all", walls)
	summarise(b, "all-cpu", cpus)
}
