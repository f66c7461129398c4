package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"vtrans"
	"vtrans/report"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

// paint colours verdicts for standard output, if that is a terminal that wants colour.
func paint() report.Paint {
	if !isTerminal(os.Stdout) || os.Getenv("NO_COLOR") != "" {
		return report.Plain
	}
	codes := map[report.Verdict]string{report.Holds: "32", report.Fails: "1;31", report.Unknown: "33"}
	return func(v report.Verdict, text string) string { return "\x1b[" + codes[v] + "m" + text + "\x1b[0m" }
}

// status is one line of progress on standard error. It appears after a second, and only on a terminal.
type status struct {
	mu      sync.Mutex
	latest  vtrans.Progress
	visible bool
	closed  bool
	lost    error // why some results could not be printed
}

type statusKey struct{}

// statusOf returns the line that limited started for this command.
func statusOf(c *cli.Context) *status { return c.Context.Value(statusKey{}).(*status) }

func startStatus() *status {
	s := &status{latest: vtrans.Progress{Phase: "reading"}}
	if isTerminal(os.Stderr) {
		go func() {
			start := time.Now()
			for time.Sleep(time.Second); s.draw(time.Since(start)); {
				time.Sleep(time.Second / 5)
			}
		}()
	}
	return s
}

func (s *status) update(p vtrans.Progress) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latest = p
}

func (s *status) draw(elapsed time.Duration) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return false
	}
	p := s.latest
	parts := []string{fmt.Sprint(elapsed.Round(time.Second), " ", strings.TrimSpace(p.Engine+" "+p.Phase))}
	if p.States != nil {
		count, _ := p.States.Float64()
		parts = append(parts, fmt.Sprintf("%.7g states", count))
	}
	if p.Nodes > 0 {
		parts = append(parts, fmt.Sprint(p.Nodes, " nodes"))
	}
	if p.Depth > 0 {
		parts = append(parts, fmt.Sprint("depth ", p.Depth))
	}
	// Wrapping is off meanwhile, so that a long line can still be erased.
	fmt.Fprint(os.Stderr, "\r\x1b[K\x1b[?7l", strings.Join(parts, ", "), "\x1b[?7h")
	s.visible = true
	return true
}

// print writes text with the status line out of the way.
func (s *status) print(to *os.File, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.erase()
	if _, err := fmt.Fprint(to, text); err != nil && to == os.Stdout {
		s.lost = err
	}
}

// close takes the line away for good.
func (s *status) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.erase()
	s.closed = true
}

// failure says why results that were given to print are missing, if any are.
func (s *status) failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lost
}

func (s *status) erase() {
	if s.visible {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
	}
	s.visible = false
}
