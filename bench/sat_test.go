package bench

import (
	"context"
	"math"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// cpuSeconds runs a program for at most a time, and requires its output to contain a text.
func cpuSeconds(b *testing.B, limit time.Duration, want, program string, args ...string) float64 {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.Context(), limit)
	defer cancel()
	command := exec.CommandContext(ctx, program, args...)
	out, err := command.CombinedOutput()
	if command.ProcessState == nil || ctx.Err() != nil || !strings.Contains(string(out), want) {
		b.Fatalf("%s %v: %v, and no %q in\n%s", program, args, err, want, out)
	}
	return (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds()
}

func buildVtrans(b *testing.B) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "vtrans")
	cpuSeconds(b, 10*time.Minute, "", "go", "build", "-o", path, "../cmd/vtrans")
	return path
}

// BenchmarkIC3AgainstABC gives ABC's pdr the circuit that ic3 checks. The time of ic3 includes reading the model.
func BenchmarkIC3AgainstABC(b *testing.B) {
	abc, err := exec.LookPath("berkeley-abc")
	if err != nil {
		b.Skip("berkeley-abc is not on PATH")
	}
	vtrans, circuit := buildVtrans(b), filepath.Join(b.TempDir(), "model.aig")
	logRatios := map[string]float64{}
	for _, instance := range []string{
		"bank N=4,COINS=9", "bank N=5,COINS=5", "bank N=5,COINS=7", "caches N=12", "caches N=16", "filter N=4",
		"fischer N=5", "fischer N=6", "queues N=6", "queues N=7", "ring N=25", "ring N=30", "ticket N=4",
	} {
		b.Run(instance, func(b *testing.B) {
			family, settings, _ := strings.Cut(instance, " ")
			model := filepath.Join("testdata", "sat", family+".vxs")
			cpuSeconds(b, time.Minute, "", vtrans, "-to", "aiger", "-o", circuit, "-D", settings, model)
			theirs := cpuSeconds(b, 10*time.Minute, "Property proved", abc, "-c", `read_aiger "`+circuit+`"; pdr`)
			ours := cpuSeconds(b, 10*time.Minute, "holds", vtrans, "check", "-engine", "ic3", "-D", settings, model)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(theirs, "pdr-s")
			b.ReportMetric(ours, "ic3-s")
			b.ReportMetric(theirs/ours, "x")
			if theirs >= 1 {
				logRatios[instance] = math.Log(theirs / ours)
			}
		})
	}
	b.Run("where pdr needs a second", func(b *testing.B) {
		var sum float64
		for _, logRatio := range logRatios {
			sum += logRatio
		}
		b.ReportMetric(float64(len(logRatios)), "instances")
		b.ReportMetric(math.Exp(sum/float64(len(logRatios))), "x-geomean")
	})
}

// BenchmarkAutoAgainstBDD fails unless auto decides a model that bdd leaves open for a minute.
func BenchmarkAutoAgainstBDD(b *testing.B) {
	vtrans, model := buildVtrans(b), filepath.Join("testdata", "sat", "backoff.vxs")
	b.ReportMetric(cpuSeconds(b, time.Minute, "holds", vtrans, "check", model), "auto-s")
	b.ReportMetric(cpuSeconds(b, 2*time.Minute, "unknown", vtrans, "check", "-engine", "bdd", "-timeout", "1m", "-memory", "3G", model), "bdd-unknown-s")
}
