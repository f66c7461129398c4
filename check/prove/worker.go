package prove

import (
	"context"
	"slices"

	"vtrans/internal/smt"
	"vtrans/ir/fol"
	"vtrans/ir/smtlib"
)

// Worker puts a system's problems to one solver process. It keeps what a problem
// has in common with the one before, so related problems are cheap in a row. A
// problem must not change once it was checked. A Worker is for one goroutine.
type Worker struct {
	// Session and Printer are for further questions about the last problem.
	Session *smt.Session
	Printer *smtlib.Printer

	system *fol.System
	scopes []*fol.Problem // each in a scope of its own
	stale  bool           // the session holds something else, or has failed
}

// NewWorker returns a worker whose process starts at the first check. The caller must Close it.
func NewWorker(solver smt.Solver, s *fol.System) *Worker {
	return &Worker{Session: solver.Open(), system: s, stale: true}
}

// Close ends the solver.
func (w *Worker) Close() { w.Session.Close() }

func (w *Worker) reset(variant int) {
	w.Session.Reset(variant)
	w.Printer, w.scopes, w.stale = smtlib.New(w.system.Builder), nil, false
	w.Session.Send(w.Printer.Vocabulary(w.system)...)
}

// Check decides a problem incrementally. The error gives the reason for Unknown.
func (w *Worker) Check(ctx context.Context, p *fol.Problem, limit smt.Limit) (smt.Answer, error) {
	if w.stale || w.Session.Fault() != nil {
		w.reset(0)
	}
	chain, shared := p.Chain(), 0
	for shared < min(len(chain), len(w.scopes)) && chain[shared] == w.scopes[shared] {
		shared++
	}
	for _, scope := range slices.Backward(w.scopes[shared:]) {
		w.Session.Pop()
		w.Printer.Forget(scope)
	}
	for _, scope := range chain[shared:] {
		w.Session.Push()
		w.Session.Send(w.Printer.Commands(scope)...)
	}
	w.scopes = chain
	return w.check(ctx, limit)
}

// CheckAfresh decides a problem from a clean start, which costs milliseconds
// but lets the solver simplify more. Each variant searches differently.
func (w *Worker) CheckAfresh(ctx context.Context, p *fol.Problem, variant int, limit smt.Limit) (smt.Answer, error) {
	w.reset(variant)
	w.stale = true
	w.Session.Send(w.Printer.Commands(p.Flat())...)
	return w.check(ctx, limit)
}

func (w *Worker) check(ctx context.Context, limit smt.Limit) (smt.Answer, error) {
	if err := w.Printer.Err(); err != nil {
		w.stale = true
		return smt.Unknown, err
	}
	return w.Session.Check(ctx, limit)
}
