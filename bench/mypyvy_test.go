//go:build unix

package bench

import (
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// speedups gathers how many times faster vtrans is, case by case.
type speedups struct{ wall, cpu []float64 }

// add reports one case. A peer that was stopped counts as having taken that long.
func (s *speedups) add(b *testing.B, ours, theirs timing) {
	wall, cpu := theirs.wall/ours.wall, theirs.cpu/ours.cpu
	s.wall, s.cpu = append(s.wall, wall), append(s.cpu, cpu)
	reportMetrics(b, map[string]float64{
		"peer-s": theirs.wall, "peer-cpu-s": theirs.cpu, "vtrans-s": ours.wall, "vtrans-cpu-s": ours.cpu, "x": wall, "x-cpu": cpu,
	})
}

func (s *speedups) summarise(b *testing.B) {
	summarise(b, "all", s.wall)
	summarise(b, "all-cpu", s.cpu)
}

// mypyvy runs that tool, which must print the text unless it passes the limit.
func mypyvy(b *testing.B, limit time.Duration, text string, args ...string) timing {
	b.Helper()
	t := measure(b, limit, "mypyvy", args...)
	if !t.stopped {
		t.requiring(b, text)
	}
	return t
}

// BenchmarkProveAgainstMypyvy runs both on each mypyvy model of the corpus, and
// compares their times on the inductive ones. Set $Z3 to the z3 that mypyvy uses.
func BenchmarkProveAgainstMypyvy(b *testing.B) {
	const limit = time.Minute
	needPeer(b, "mypyvy")
	models, vtrans := corpusModels(b, "pyv", "*.pyv"), buildVtrans(b)
	var ratios speedups
	for _, model := range models {
		b.Run(filepath.Base(model), func(b *testing.B) {
			ours := measure(b, limit, vtrans, "prove", model)
			if strings.Contains(ours.output, "\ncti: ") {
				if theirs := measure(b, limit, "mypyvy", "verify", model); strings.Contains(theirs.output, "all ok!") {
					b.Fatal("vtrans finds a counterexample, and mypyvy a proof")
				}
				b.Skip("not inductive")
			}
			ratios.add(b, ours.requiring(b, "\ninductive: "), mypyvy(b, limit, "all ok!", "verify", model))
		})
	}
	ratios.summarise(b)
}

// BenchmarkInferAgainstUPDR gives both a model's safety property alone.
func BenchmarkInferAgainstUPDR(b *testing.B) {
	const limit = 10 * time.Minute
	needPeer(b, "mypyvy")
	folder, vtrans := corpus(b, "pyv"), buildVtrans(b)
	var ratios speedups
	for _, name := range []string{"toy_consensus_forall", "sharded_kv", "lockserv", "ring_leader_election", "ticket"} {
		b.Run(name, func(b *testing.B) {
			model := filepath.Join(folder, name+".safety-only.pyv")
			ours := median(func() timing {
				return measure(b, patience, vtrans, "prove", "-infer", model).requiring(b, "\ninductive: ")
			})
			ratios.add(b, ours, mypyvy(b, limit, "frame is safe and inductive", "updr", model))
		})
	}
	ratios.summarise(b)
}
