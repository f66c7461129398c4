package bench

import (
	"bytes"
	"context"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkCompassionAgainstNuSMV proves that no worker starves at a semaphore,
// which rests on compassion. NuSMV gets our translation; both times are whole processes.
// NuSMV is stopped after a minute, and its time is then a lower bound.
func BenchmarkCompassionAgainstNuSMV(b *testing.B) {
	nusmv, err := exec.LookPath("NuSMV")
	if err != nil {
		b.Skip("NuSMV is not on PATH")
	}
	vtrans, smv := buildVtrans(b), filepath.Join(b.TempDir(), "model.smv")
	for _, size := range []string{"N=3", "N=4", "N=5"} {
		b.Run(size, func(b *testing.B) {
			instance := []string{"-D", size, "-p", "no starvation", filepath.Join("..", "examples", "step", "semaphore.spl")}
			cpuSeconds(b, time.Minute, "", vtrans, append([]string{"-to", "smv", "-o", smv}, instance...)...)
			ctx, cancel := context.WithTimeout(b.Context(), time.Minute)
			defer cancel()
			peer, bound := exec.CommandContext(ctx, nusmv, "-dcx", smv), ""
			if out, err := peer.Output(); ctx.Err() != nil {
				bound = "-at-least"
			} else if err != nil || !bytes.Contains(out, []byte("is true")) || bytes.Contains(out, []byte("is false")) {
				b.Fatalf("NuSMV: %v\n%s", err, out)
			}
			theirs := (peer.ProcessState.UserTime() + peer.ProcessState.SystemTime()).Seconds()
			ours := cpuSeconds(b, time.Minute, "holds", vtrans, append([]string{"check"}, instance...)...)
			b.ReportMetric(theirs, "nusmv-s"+bound)
			b.ReportMetric(ours, "vtrans-s")
			b.ReportMetric(theirs/ours, "x"+bound)
		})
	}
}
