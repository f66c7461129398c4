package smt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"
)

// Answer is the outcome of a satisfiability check.
type Answer int

// The answers.
const (
	Unknown Answer = iota
	Sat
	Unsat
)

// Limit bounds one check. A zero field is no bound.
type Limit struct {
	// Work is in z3's resource units, of which it spends one to five million a
	// second. Unlike time, it gives the same answer on every run.
	Work int
	Time time.Duration
}

// ErrGaveUp marks a check that the solver left undecided, at a limit or of its
// own accord. A larger limit or another variant may decide it.
var ErrGaveUp = errors.New("gave up")

// grace is how long past its time limit a solver may take to stop by itself.
const grace = 2 * time.Second

// Session is a conversation with one solver, for one goroutine. Commands are
// buffered until an answer is needed. After a fault (an error from the solver,
// its death, a cancelled context) every call fails until the next Reset.
type Session struct {
	solver  Solver
	process *process
	pending strings.Builder
	fault   error
}

// Open returns a session with an empty problem. The process starts at the first
// check. The caller must Close the session.
func (s Solver) Open() *Session {
	session := &Session{solver: s}
	session.Reset(0)
	return session
}

// Reset forgets the problem and any fault, and picks a variant of the search.
func (s *Session) Reset(variant int) {
	s.fault = nil
	s.pending.Reset()
	if s.process != nil {
		s.pending.WriteString("(reset)\n")
	}
	s.pending.WriteString(s.solver.preamble(variant))
}

// Fault returns why the session failed, or nil.
func (s *Session) Fault() error { return s.fault }

// Send queues commands that have no answer: declarations, assertions, push and pop.
func (s *Session) Send(commands ...string) {
	for _, command := range commands {
		s.pending.WriteString(command)
		s.pending.WriteByte('\n')
	}
}

// Assert queues an assertion.
func (s *Session) Assert(formula string) { s.Send("(assert " + formula + ")") }

// Push opens a scope of assertions and declarations.
func (s *Session) Push() { s.Send("(push 1)") }

// Pop closes the latest scope.
func (s *Session) Pop() { s.Send("(pop 1)") }

// Check decides the assertions. The error is nil unless the answer is Unknown, and then gives the reason.
func (s *Session) Check(ctx context.Context, limit Limit) (Answer, error) {
	patience := limit.Time
	if s.solver.Dialect == Z3 {
		// Left on, z3's limits would also abort later pushes and queries for values.
		s.Send(limit.z3Options())
		defer s.Send(Limit{}.z3Options())
		patience += grace
	} else {
		s.Send(fmt.Sprintf("(set-option :reproducible-resource-limit %d)", limit.Work/cvc5UnitCost))
	}
	if limit.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, patience, s.gaveUp("no answer within "+limit.Time.String()))
		defer cancel()
	}
	reply, err := s.ask(ctx, "(check-sat)")
	switch {
	case err != nil:
		return Unknown, err
	case reply.Atom == "sat":
		return Sat, nil
	case reply.Atom == "unsat":
		return Unsat, nil
	case reply.Atom != "unknown":
		return Unknown, s.unexpected(reply)
	}
	reason := "it answered unknown"
	if why, err := s.ask(ctx, "(get-info :reason-unknown)"); err == nil && len(why.List) == 2 {
		reason += " (" + strings.Trim(why.List[1].String(), `"()`) + ")"
	}
	return Unknown, s.gaveUp(reason)
}

// cvc5UnitCost is about how many of z3's resource units take as long as one of cvc5's.
const cvc5UnitCost = 10

func (l Limit) z3Options() string {
	milliseconds := int64(math.MaxUint32) // forever
	if l.Time > 0 {
		milliseconds = min(l.Time.Milliseconds()+1, milliseconds)
	}
	return fmt.Sprintf("(set-option :rlimit %d)(set-option :timeout %d)", l.Work, milliseconds)
}

// Values evaluates terms in the model of the last check, which was Sat.
func (s *Session) Values(ctx context.Context, terms []string) ([]Expr, error) {
	if len(terms) == 0 {
		return nil, nil
	}
	reply, err := s.ask(ctx, "(get-value ("+strings.Join(terms, " ")+"))")
	if err != nil {
		return nil, err
	}
	var values []Expr
	for _, pair := range reply.List {
		if len(pair.List) == 2 {
			values = append(values, pair.List[1])
		}
	}
	if len(values) != len(terms) {
		return nil, s.unexpected(reply)
	}
	return values, nil
}

// Close ends the process, and returns once it is gone.
func (s *Session) Close() {
	if s.process != nil {
		s.process.end()
		s.process = nil
	}
}

// ask sends the queued commands and one that has an answer, and waits for that.
func (s *Session) ask(ctx context.Context, command string) (Expr, error) {
	if s.fault != nil {
		return Expr{}, s.fault
	}
	if ctx.Err() != nil {
		return Expr{}, s.fail(context.Cause(ctx))
	}
	if s.process == nil {
		started, err := startProcess(s.solver)
		if err != nil {
			return Expr{}, s.fail(fmt.Errorf("cannot start %s: %w", s.solver.Dialect, err))
		}
		s.process = started
	}
	s.Send(command)
	p, text := s.process, s.pending.String()
	s.pending.Reset()
	// A solver that has stopped reading must not block us. A failed write shows as its death.
	go func() { _, _ = io.WriteString(p.input, text) }()
	select {
	case <-ctx.Done():
		return Expr{}, s.fail(context.Cause(ctx))
	case reply, alive := <-p.replies:
		if !alive {
			s.Close()
			return Expr{}, s.fail(fmt.Errorf("%s died (%s)", s.solver.Dialect, exitText(p.exit)))
		}
		if len(reply.List) > 1 && reply.List[0].Atom == "error" {
			return Expr{}, s.fail(fmt.Errorf("%s reported an error: %s", s.solver.Dialect, brief(reply.List[1])))
		}
		return reply, nil
	}
}

func (s *Session) fail(fault error) error {
	s.Close()
	s.fault = fault
	return fault
}

func (s *Session) gaveUp(reason string) error {
	return fmt.Errorf("%s %w: %s", s.solver.Dialect, ErrGaveUp, reason)
}

func (s *Session) unexpected(reply Expr) error {
	return s.fail(fmt.Errorf("%s gave an unexpected answer: %s", s.solver.Dialect, brief(reply)))
}

func brief(e Expr) string {
	return fmt.Sprintf("%.200s", strings.Join(strings.Fields(strings.Trim(e.String(), `"`)), " "))
}

func exitText(exit error) string {
	if exit == nil {
		return "exit status 0"
	}
	return exit.Error()
}
