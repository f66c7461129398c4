package check

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sync"

	"vtrans/internal/bounded"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// Engine works on a job until it has done what it can, and reports as it goes.
// It returns nil then; the context's cause if that ends first; a LimitError; one
// of the two vacuity errors; or an error that a report gave it.
type Engine func(context.Context, *Job) error

// The ways in which a model can be vacuous.
var (
	ErrNoInitialState = ir.ErrNoInitialState
	ErrNoFairPath     = errors.New("no fair path starts in an initial state")
)

// ErrDeclined is how an engine leaves a race to the others.
var ErrDeclined = errors.New("the model does not suit this engine")

// LimitError is a limit that was reached. What is still open is unknown for that reason.
type LimitError string

func (e LimitError) Error() string { return string(e) }

// Progress says how far an engine is. Fields that do not apply are zero.
type Progress struct {
	Engine, Phase string
	States        *big.Int
	Nodes, Depth  int
}

// Settings bound and observe a job.
type Settings struct {
	Count  bool  // count the reachable states even if no verdict needs them
	Depth  int   // most steps that a bounded engine looks ahead; 0 is no limit
	Memory int64 // bytes that all engines together may use; 0 is no limit
	// OnProgress, if set, is called often and from any goroutine.
	OnProgress func(Progress)
	// OnOutcome, if set, receives each verdict once nothing can change it.
	OnOutcome func(Outcome)
}

// Job is one finite model and what engines have found out about it. It is safe
// for concurrent use. It replays every trace, and holds back each "holds" until
// some engine has called FaultsKnown.
type Job struct {
	Model *ir.Model
	Settings

	mu          sync.Mutex
	result      Result
	announced   []bool
	faultsKnown bool
	closed      bool
	invariants  []*ir.Term
}

// NewJob returns a job on which nothing is known yet.
func NewJob(m *ir.Model, settings Settings) *Job {
	j := &Job{Model: m, Settings: settings, result: Result{Model: m}, announced: make([]bool, len(m.Properties))}
	j.result.Outcomes = ir.Map(m.Properties, func(p *ir.Property) Outcome {
		return Outcome{Property: p, Verdict: Unknown, Reason: p.Unsupported}
	})
	return j
}

// Open reports whether the i-th property still needs a verdict.
func (j *Job) Open(i int) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.open(i)
}

func (j *Job) open(i int) bool {
	return j.Model.Properties[i].Formula != nil && j.result.Outcomes[i].Verdict == Unknown
}

// Invariant is Model.PlainInvariant of the i-th property.
func (j *Job) Invariant(i int) (*ir.Term, bool) { return j.Model.PlainInvariant(j.Model.Properties[i]) }

// Decide reports on the i-th property. An Unknown outcome only leaves its reason.
func (j *Job) Decide(ctx context.Context, i int, o Outcome) error {
	o.Property = j.Model.Properties[i]
	if err := j.replay(ctx, o.Trace); err != nil {
		return err
	}
	if !j.reaches(ctx, o) {
		return internal(fmt.Errorf("the trace of %s does not settle %s", o.Engine, o.Property.Name))
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	switch before := j.result.Outcomes[i]; {
	case before.Verdict == Unknown:
		j.result.Outcomes[i] = o
	case o.Verdict != Unknown && o.Verdict != before.Verdict:
		return internal(fmt.Errorf("%s and %s disagree on %s", before.Engine, o.Engine, o.Property.Name))
	}
	j.announce()
	return nil
}

// reaches reports whether a trace that should reach some state does.
func (j *Job) reaches(ctx context.Context, o Outcome) bool {
	q, ok := j.Model.Reachability(o.Property)
	// The interpreter would have to try every joint action to confirm a deadlock in lock step.
	if !ok || o.Trace == nil || q.Wanted != (o.Verdict == Holds) || j.Model.LockStep && q.Condition.Has(ir.ReadsDeadlock) {
		return true
	}
	frames, x := o.Trace.Frames, interp.New(context.WithoutCancel(ctx), j.Model)
	if q.Initially {
		frames = frames[:1]
	}
	return slices.ContainsFunc(frames, func(f Frame) bool { return !x.Holds(f.State, q.Condition) })
}

func internal(err error) error { return fmt.Errorf("%w: %w", bounded.ErrInternal, err) }

func (j *Job) replay(ctx context.Context, t *Trace) error {
	if t == nil {
		return nil
	}
	err := t.Replay(ctx, j.Model)
	if err != nil && ctx.Err() == nil {
		return internal(err)
	}
	return err
}

// FaultError is a reachable ModelError. It ends the job.
type FaultError struct {
	Finding
	Model *ir.Model
}

func (e *FaultError) Error() string { return e.Text }

// ReportFault reports that a step from the end of the trace, in lock step under
// the given actions, has a fault of that kind. If there is a ModelError there, it
// returns a *FaultError.
func (j *Job) ReportFault(ctx context.Context, kind ir.FaultKind, t *Trace, actions []int64) error {
	if err := j.replay(ctx, t); err != nil {
		return err
	}
	faults := interp.New(ctx, j.Model).Faults(t.Last(), actions)
	at := slices.IndexFunc(faults, func(f ir.Fault) bool { return f.Kind == ir.ModelError })
	if at >= 0 {
		return &FaultError{Finding{faults[at], t}, j.Model}
	}
	if at = slices.IndexFunc(faults, func(f ir.Fault) bool { return f.Kind == kind }); ctx.Err() != nil {
		return context.Cause(ctx)
	} else if at < 0 {
		return internal(errors.New("the trace does not end in a fault"))
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.finding(kind) == nil {
		j.result.Findings = append(j.result.Findings, Finding{faults[at], t})
	}
	return nil
}

func (j *Job) finding(kind ir.FaultKind) *Finding {
	if i := slices.IndexFunc(j.result.Findings, func(f Finding) bool { return f.Kind == kind }); i >= 0 {
		return &j.result.Findings[i]
	}
	return nil
}

// FaultsKnown reports that no ModelError is reachable, and that an Escaped step
// has been reported if one is.
func (j *Job) FaultsKnown() {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.faultsKnown = true
	j.announce()
}

// FaultsOpen reports whether FaultsKnown is yet to be called.
func (j *Job) FaultsOpen() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return !j.faultsKnown
}

// ReportDeadlock reports a run to a state without a step, not even one that leaves the -int range.
func (j *Job) ReportDeadlock(ctx context.Context, t *Trace) error {
	if err := j.replay(ctx, t); err != nil {
		return err
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.result.Deadlock == nil {
		j.result.Deadlock = t
	}
	return nil
}

// ReportStates reports the exact number of reachable states, fair or not.
func (j *Job) ReportStates(count *big.Int) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.result.States = count
}

// ReportNeverFire reports the commands that no reachable step uses.
func (j *Job) ReportNeverFire(commands []*ir.Command) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.result.NeverFire = commands
}

// ReportProgress passes progress on to whoever watches.
func (j *Job) ReportProgress(p Progress) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.OnProgress != nil && !j.closed {
		j.OnProgress(p)
	}
}

// Close ends the calls to OnProgress and OnOutcome, which engines that are still winding down would make.
func (j *Job) Close() {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.closed = true
}

// Share offers other engines conditions that were proved to hold in every reachable state.
func (j *Job) Share(invariants ...*ir.Term) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.invariants = append(j.invariants, invariants...)
}

// Shared lists all that was shared so far. The list only grows.
func (j *Job) Shared() []*ir.Term {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clip(j.invariants)
}
