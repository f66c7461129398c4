package bench

import (
	"context"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkProveAgainstMypyvy runs both on each inductive model in the folder
// $PYV_MODELS, or else in examples. Set $Z3 to the z3 that mypyvy uses. A mypyvy
// run that passes the limit counts as taking that long.
func BenchmarkProveAgainstMypyvy(b *testing.B) {
	const limit = time.Minute
	if _, err := exec.LookPath("mypyvy"); err != nil {
		b.Skip("mypyvy is not on PATH")
	}
	folder := os.Getenv("PYV_MODELS")
	if folder == "" {
		folder = "../examples"
	}
	models, _ := filepath.Glob(filepath.Join(folder, "*.pyv"))
	vtrans := buildVtrans(b)
	var walls, cpus []float64
	for _, model := range models {
		b.Run(filepath.Base(model), func(b *testing.B) {
			ours := timeProof(b, limit, vtrans, "prove", model)
			if !strings.Contains(ours.output, "\ninductive: ") {
				b.Skip("not inductive")
			}
			theirs := timeProof(b, limit, "mypyvy", "verify", model)
			if theirs.wall < limit.Seconds() && !strings.Contains(theirs.output, "all ok!") {
				b.Fatalf("mypyvy disagrees:\n%s", theirs.output)
			}
			walls, cpus = append(walls, theirs.wall/ours.wall), append(cpus, theirs.cpu/ours.cpu)
			b.ReportMetric(theirs.wall, "mypyvy-s")
			b.ReportMetric(ours.wall, "prove-s")
			b.ReportMetric(theirs.wall/ours.wall, "x")
			b.ReportMetric(theirs.cpu/ours.cpu, "x-cpu")
		})
	}
	b.Run("all", func(b *testing.B) {
		for unit, ratios := range map[string][]float64{"x": walls, "x-cpu": cpus} {
			logSum, worst := 0.0, math.Inf(1)
			for _, ratio := range ratios {
				logSum, worst = logSum+math.Log(ratio), min(worst, ratio)
			}
			b.ReportMetric(math.Exp(logSum/float64(len(ratios))), "geomean-"+unit)
			b.ReportMetric(worst, "worst-"+unit)
		}
	})
}

type proofTime struct {
	output    string
	wall, cpu float64 // seconds; cpu includes the solvers
}

func timeProof(b *testing.B, limit time.Duration, program string, args ...string) proofTime {
	b.Helper()
	start := time.Now()
	ctx, cancel := context.WithTimeout(b.Context(), limit)
	defer cancel()
	command := exec.CommandContext(ctx, program, args...)
	output, err := command.Output()
	state := command.ProcessState
	if state == nil {
		b.Fatal(err)
	}
	return proofTime{string(output), time.Since(start).Seconds(), (state.UserTime() + state.SystemTime()).Seconds()}
}
