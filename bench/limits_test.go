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
	const seconds, megabytes = 1, 150
	vtrans := buildVtrans(b)
	input := func(name string, size int) string {
		return expand(b, filepath.Join("testdata", "table", name+".tmpl"), size)
	}
	backoff, party := filepath.Join("testdata", "sat", "backoff.vxs"), input("philosophers.vxs", 3000)
	for _, c := range []struct {
		phase string
		args  []string
	}{
		{"preprocess", []string{"check", "-D", "NUM=50000", example("philosophers.vxs")}},
		{"parse", []string{"check", input("ring.ispl", 60000)}},
		{"instantiate", []string{"check", "-size", "client=300,file=300", example("lease.pyv")}},
		{"translate", []string{"-to", "ispl", "-D", "NUM=1500", example("cryptographers.vxs")}},
		{"auto", []string{"check", "-count", backoff}},
		{"bdd", []string{"check", "-engine", "bdd", backoff}},
		{"explicit", []string{"check", "-engine", "explicit", input("philosophers.vxs", 30)}},
		{"bmc", []string{"check", "-engine", "bmc", party}},
		{"kind", []string{"check", "-engine", "kind", "-D", "N=40", filepath.Join("testdata", "sat", "filter.vxs")}},
		{"ic3", []string{"check", "-engine", "ic3", "-D", "N=40", filepath.Join("testdata", "sat", "filter.vxs")}},
		{"prove", []string{"prove", input("ring.pyv", 3000)}},
		{"infer", []string{"prove", "-infer", party}},
		{"invariants", []string{"invariants", party}},
		{"simulate", []string{"simulate", "-steps", "100000000", "-D", "NUM=100", filepath.Join("testdata", "families", "tuned", "scheduler.vxs")}},
	} {
		b.Run(c.phase, func(b *testing.B) {
			stop := func(flags ...string) timing {
				t := weigh(b, patience, vtrans, slices.Concat(c.args, flags)...)
				if text := t.output + t.messages; !strings.Contains(text, "limit of") && !strings.Contains(text, "fit in memory") {
					b.Errorf("%v: exit %d, and no limit was reached:\n%.500s", flags, t.exit, text)
				}
				return t
			}
			// A phase that is still under its memory after six seconds shows as negative.
			reportMetrics(b, map[string]float64{
				"%-over-time":   100 * (stop("-timeout", fmt.Sprint(seconds, "s")).wall/seconds - 1),
				"%-over-memory": 100 * (stop("-timeout", "6s", "-memory", fmt.Sprint(megabytes, "M")).megabytes/megabytes - 1),
			})
		})
	}
}
