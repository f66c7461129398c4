//go:build unix

package bench

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// BenchmarkLimits stops each phase and engine by -timeout and by -memory, and reports by how much it overshoots.
func BenchmarkLimits(b *testing.B) {
	const seconds, megabytes, exitUnknown = 1, 200, 3
	vtrans := buildVtrans(b)
	input := func(name string, size int) string {
		return expand(b, filepath.Join("testdata", "table", name+".tmpl"), size)
	}
	backoff, party := filepath.Join("testdata", "sat", "backoff.vxs"), input("philosophers.vxs", 3000)
	for _, c := range []struct {
		phase  string
		args   []string
		frugal bool // it runs for minutes before it needs the memory
	}{
		{"preprocess", []string{"check", "-D", "NUM=50000", example("philosophers.vxs")}, false},
		{"parse", []string{"check", input("ring.ispl", 60000)}, false},
		{"instantiate", []string{"check", "-size", "client=300,file=300", example("lease.pyv")}, false},
		{"translate", []string{"-to", "ispl", "-D", "NUM=1500", example("cryptographers.vxs")}, false},
		{"auto", []string{"check", "-count", backoff}, false},
		{"bdd", []string{"check", "-engine", "bdd", backoff}, false},
		{"explicit", []string{"check", "-engine", "explicit", input("philosophers.vxs", 30)}, false},
		{"bmc", []string{"check", "-engine", "bmc", party}, false},
		{"kind", []string{"check", "-engine", "kind", "-D", "N=40", filepath.Join("testdata", "sat", "filter.vxs")}, false},
		{"ic3", []string{"check", "-engine", "ic3", "-D", "N=40", filepath.Join("testdata", "sat", "filter.vxs")}, false},
		{"prove", []string{"prove", input("ring.pyv", 3000)}, false},
		{"infer", []string{"prove", "-infer", party}, false},
		{"invariants", []string{"invariants", party}, false},
		{"simulate", []string{"simulate", "-steps", "100000000", "-D", "NUM=300", example("trains-labels.vxs")}, false},
	} {
		b.Run(c.phase, func(b *testing.B) {
			stop := func(limit, flag, value string) timing {
				t := weigh(b, patience, vtrans, slices.Concat(c.args, []string{flag, value})...)
				if t.exit != exitUnknown && t.exit != 1 || !strings.Contains(t.output+t.messages, limit) {
					b.Errorf("%s %s: exit %d, and no %q in\n%.500s%.500s", flag, value, t.exit, limit, t.output, t.messages)
				}
				return t
			}
			metrics := map[string]float64{"%-over-time": 100 * (stop("time limit", "-timeout", fmt.Sprint(seconds, "s")).wall/seconds - 1)}
			if !c.frugal {
				metrics["%-over-memory"] = 100 * (stop("memory limit", "-memory", fmt.Sprint(megabytes, "M")).megabytes/megabytes - 1)
			}
			reportMetrics(b, metrics)
		})
	}
}
