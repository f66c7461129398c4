//go:build unix

package bench

import (
	"cmp"
	"context"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is the limit on a run that should end long before it.
const patience = 2 * time.Minute

// timing is what one process did.
type timing struct {
	output, messages string
	exit             int
	stopped          bool    // it passed the limit, so the times are lower bounds
	wall, cpu        float64 // seconds; cpu includes its children
	megabytes        float64 // at the peak; set only by weigh
}

// measure runs a program, and stops it and its children at the limit.
func measure(b *testing.B, limit time.Duration, program string, args ...string) timing {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.Context(), limit)
	defer cancel()
	var output, messages strings.Builder
	command := exec.CommandContext(ctx, program, args...)
	command.Stdout, command.Stderr = &output, &messages
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	start := time.Now()
	err := command.Run()
	wall, state := time.Since(start), command.ProcessState
	if state == nil {
		b.Fatal(err)
	}
	return timing{
		output: output.String(), messages: messages.String(), exit: state.ExitCode(), stopped: ctx.Err() != nil,
		wall: wall.Seconds(), cpu: (state.UserTime() + state.SystemTime()).Seconds(),
	}
}

// weigh also finds the peak memory. It asks GNU time, because the peak that Linux
// reports for a child of this process is never below this process's own.
func weigh(b *testing.B, limit time.Duration, program string, args ...string) timing {
	b.Helper()
	needPeer(b, "time")
	t := measure(b, limit, "time", append([]string{"-f", "\n%M", program}, args...)...)
	if !t.stopped {
		words := strings.Fields(t.messages)
		t.megabytes = number(b, words[len(words)-1]) / 1024
	}
	return t
}

// requiring fails unless the run ended by itself and printed the text.
func (t timing) requiring(b *testing.B, text string) timing {
	b.Helper()
	if t.stopped || !strings.Contains(t.output, text) {
		b.Fatalf("no %q after %.1f s in:\n%.2000s%.2000s", text, t.wall, t.output, t.messages)
	}
	return t
}

// did reports whether a run did its job, as its exit status and some text show, or was still at it when it was stopped.
func (t timing) did(exit int, text string) bool {
	return t.stopped || t.exit == exit && strings.Contains(t.output, text)
}

func TestARunThatGivesUpHasNotDoneItsJob(t *testing.T) {
	for run, want := range map[timing]bool{
		{output: "all ok!"}: true, {exit: -1, stopped: true}: true,
		{output: "all ok!", exit: 1}: false, {output: "syntax error"}: false, {exit: -1}: false,
	} {
		if got := run.did(0, "all ok!"); got != want {
			t.Errorf("%#v: got %v", run, got)
		}
	}
}

// mustRun runs a program that has to succeed.
func mustRun(b *testing.B, program string, args ...string) timing {
	b.Helper()
	t := measure(b, 10*time.Minute, program, args...)
	if t.exit != 0 {
		b.Fatalf("%s %v: exit %d\n%.2000s", program, args, t.exit, t.messages)
	}
	return t
}

// median repeats a run while that is cheap, and gives the middle one by wall time.
func median(run func() timing) timing {
	const mostRuns, enoughSeconds = 5, 0.5
	var runs []timing
	for spent := 0.0; len(runs) < mostRuns && spent < enoughSeconds; spent += runs[len(runs)-1].wall {
		runs = append(runs, run())
	}
	slices.SortFunc(runs, func(x, y timing) int { return cmp.Compare(x.wall, y.wall) })
	return runs[len(runs)/2]
}

// buildVtrans gives $VTRANS, or else builds the command.
func buildVtrans(b *testing.B) string {
	b.Helper()
	path := os.Getenv("VTRANS")
	if path == "" {
		path = filepath.Join(b.TempDir(), "vtrans")
		mustRun(b, "go", "build", "-o", path, "../cmd/vtrans")
	}
	return path
}

func onPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

func needPeer(b *testing.B, program string) {
	b.Helper()
	if !onPath(program) {
		b.Skip(program, "is not on PATH")
	}
}

// corpus gives a path inside $VTRANS_CORPUS, the folder of models that are not ours to ship.
func corpus(b *testing.B, path ...string) string {
	b.Helper()
	folder := os.Getenv("VTRANS_CORPUS")
	if folder == "" {
		b.Skip("VTRANS_CORPUS is not set")
	}
	return filepath.Join(folder, filepath.Join(path...))
}

// corpusModels lists the files of the corpus that match a pattern, and fails if there are none.
func corpusModels(b *testing.B, pattern ...string) []string {
	b.Helper()
	models, _ := filepath.Glob(corpus(b, pattern...))
	if models == nil {
		b.Fatal("nothing matches", corpus(b, pattern...))
	}
	return models
}

func example(name string) string { return filepath.Join("..", "examples", name) }

// reportMetrics shows figures by their units, in place of Go's time per iteration.
func reportMetrics(b *testing.B, metrics map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
}

// summarise adds a line with the geometric mean and the least of some ratios.
func summarise(b *testing.B, name string, ratios []float64) {
	if len(ratios) == 0 {
		return
	}
	b.Run(name, func(b *testing.B) {
		var logSum float64
		for _, ratio := range ratios {
			logSum += math.Log(ratio)
		}
		cases := float64(len(ratios))
		reportMetrics(b, map[string]float64{"cases": cases, "x-geomean": math.Exp(logSum / cases), "x-worst": slices.Min(ratios)})
	})
}

func number(b *testing.B, text string) float64 {
	b.Helper()
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		b.Fatal(err)
	}
	return value
}

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// scratchFile writes a file that lasts as long as the test.
func scratchFile(tb testing.TB, name, text string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}
