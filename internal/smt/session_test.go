package smt

import (
	"bufio"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestReadsNumbers(t *testing.T) {
	for text, want := range map[string]string{"3": "3", "(- 3)": "-3", "; remark\n(- (/ 1.0 2.0))": "-1/2", "2.50": "5/2"} {
		e, err := readExpr(bufio.NewReader(strings.NewReader(text)))
		if n, ok := e.Number(); err != nil || !ok || n.RatString() != want {
			t.Errorf("%q: got %v, %v; want %s", text, n, err, want)
		}
	}
}

func TestRealSolvers(t *testing.T) {
	for _, name := range []string{"z3", "cvc5"} {
		t.Run(name, func(t *testing.T) {
			solver, err := Find(name)
			if err != nil {
				t.Skipf("%s is not on PATH", name)
			}
			s, ctx := solver.Open(), t.Context()
			defer s.Close()
			for variant := range 4 {
				s.Reset(variant)
				s.Send("(declare-const x Int)(declare-const p Bool)")
				s.Assert("(and (= (+ x 7) 0) (not p))")
				if answer, err := s.Check(ctx, Limit{Work: 1e6, Time: time.Minute}); answer != Sat {
					t.Fatalf("got %v, %v; want sat", answer, err)
				}
				if values, err := s.Values(ctx, []string{"x"}); err != nil || values[0].String() != "(- 7)" {
					t.Fatalf("x = %v, %v", values, err)
				}
				s.Assert("p")
				if answer, err := s.Check(ctx, Limit{}); answer != Unsat {
					t.Fatalf("got %v, %v; want unsat", answer, err)
				}
			}
			s.Assert("undeclared")
			if answer, err := s.Check(ctx, Limit{}); answer != Unknown || err == nil {
				t.Fatalf("after an error: got %v, %v", answer, err)
			}
			s.Reset(0)
			if answer, err := s.Check(ctx, Limit{}); answer != Sat {
				t.Fatalf("after a reset: got %v, %v", answer, err)
			}
		})
	}
}

func script(t *testing.T, body string) *Session {
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	path := filepath.Join(t.TempDir(), "cvc5")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	s := Solver{CVC5, path}.Open()
	t.Cleanup(s.Close)
	return s
}

func TestFaultsGiveUnknownWithTheReason(t *testing.T) {
	for body, want := range map[string]string{
		`echo '(error "no such sort")'; echo unsat; cat >/dev/null`:     "no such sort",
		`echo unknown; echo '(:reason-unknown memout)'; cat >/dev/null`: "memout",
		`echo hello; cat >/dev/null`:                                    "unexpected answer: hello",
		`exit 7`:                                                        "died",
	} {
		answer, err := script(t, body).Check(t.Context(), Limit{})
		if answer != Unknown || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, %v; want unknown with %q", body, answer, err, want)
		}
	}
}

func TestStopsASolverThatNeverReads(t *testing.T) {
	s := script(t, "exec sleep 600")
	s.Send(strings.Repeat("(push 1)", 1<<16))
	if _, err := s.Check(t.Context(), Limit{Time: 10 * time.Millisecond}); !errors.Is(err, ErrGaveUp) {
		t.Errorf("at the time limit: got %v", err)
	}
	s.Reset(0)
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := s.Check(ctx, Limit{}); !errors.Is(err, context.DeadlineExceeded) || s.process != nil {
		t.Errorf("when cancelled: got %v with process %v", err, s.process)
	}
}
