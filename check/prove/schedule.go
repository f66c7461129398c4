package prove

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"vtrans/check"
	"vtrans/internal/smt"
	"vtrans/ir/fol"
	"vtrans/passes/instantiate"
)

// Budgets, in the solver's units of work.
const (
	cheapWork   = 15_000    // for whether a transition can fire
	firstWork   = 100_000   // for an obligation in the incremental round
	restartWork = 1_400_000 // for its first restart, and for whether there is an initial state
	growth      = 1.4       // from one restart to the next

	earlyRestarts = 6 // before small instances are tried
	mostRestarts  = 24
)

// question is a problem on its way to an answer.
type question struct {
	problem  *fol.Problem
	base     *fol.Problem // the problem, or its parent if other questions share that
	cheap    bool         // worth one small try, and no witness
	expected bool         // a solution is no failure, so any will do

	answer   smt.Answer
	witness  *fol.Witness
	reason   error
	searched bool // no small instance has a solution
	unshown  bool // the solver says sat, but gave no witness

	restarts int
	spent    time.Duration
	running  []context.CancelFunc
}

func (q *question) outcome() Outcome {
	o := Outcome{Verdict: check.Fails, Witness: q.witness}
	switch {
	case q.answer == smt.Unknown:
		o.Verdict = check.Unknown
	case (q.answer == smt.Sat) == q.expected:
		o.Verdict = check.Holds
	}
	if q.reason != nil {
		o.Reason = q.reason.Error()
	}
	return o
}

// prover shares questions out among solvers, one for each core.
type prover struct {
	system   *fol.System
	settings Settings
	workers  []*Worker // nil without a solver

	mu           sync.Mutex // guards the questions and what follows
	decided, all int
	shrinking    time.Duration // spent on witnesses
	answered     bool          // the solver has given some answer
	faults       int
	solved       bool // some question of the current batch was satisfiable
}

func newProver(s *fol.System, settings Settings) *prover {
	settings.Patience = cmp.Or(settings.Patience, DefaultPatience)
	p := &prover{system: s, settings: settings}
	for range runtime.GOMAXPROCS(0) {
		if settings.Solver != nil {
			p.workers = append(p.workers, NewWorker(*settings.Solver, s))
		}
	}
	return p
}

func (p *prover) close() {
	var closing sync.WaitGroup
	for _, w := range p.workers {
		closing.Go(w.Close)
	}
	closing.Wait()
}

// decide answers as many questions as it can, and gives the rest a reason.
func (p *prover) decide(ctx context.Context, questions []*question) {
	p.decided, p.all = len(questions)-len(open(questions)), len(questions)
	p.solved = false
	fallback := smt.ErrNoSolver
	if p.prefersBuiltIn() {
		p.refuteNearby(ctx, open(questions))
		p.searchSmall(ctx, open(questions), p.settings.Patience)
	} else if p.workers == nil {
		p.searchSmall(ctx, open(questions), 10*time.Second)
	}
	if p.workers != nil {
		p.firstRound(ctx, open(questions))
		hard := slices.DeleteFunc(open(questions), func(q *question) bool { return q.cheap })
		if ctx.Err() == nil && instantiate.Parameters(p.system.Model) == nil { // with them, solvers seldom find counterexamples
			p.restart(ctx, hard, earlyRestarts)
		}
		p.searchSmall(ctx, open(hard), time.Second)
		if !p.settings.Probing || !slices.ContainsFunc(questions, func(q *question) bool { return q.outcome().Verdict == check.Fails && !q.cheap }) {
			p.restart(ctx, open(hard), mostRestarts)
		}
		fallback = p.fault(questions)
	}
	for _, q := range open(questions) {
		if q.reason = cmp.Or(context.Cause(ctx), q.reason, fallback); q.unshown {
			q.answer, q.reason = smt.Sat, errNotFinite
		}
	}
}

// prefersBuiltIn reports whether the built-in solver can decide every question, and is to go first.
func (p *prover) prefersBuiltIn() bool {
	return (p.workers == nil || p.settings.BuiltInFirst) && p.system.Model.Finite()
}

func open(questions []*question) []*question {
	return slices.DeleteFunc(slices.Clone(questions), func(q *question) bool { return q.answer != smt.Unknown })
}

// fault returns the reason for questions that were never put, because the solver is broken.
func (p *prover) fault(questions []*question) error {
	for _, q := range questions {
		if q.reason != nil {
			return q.reason
		}
	}
	return smt.ErrGaveUp
}

// broken reports whether the solver has failed repeatedly and never answered.
func (p *prover) broken() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return !p.answered && p.faults >= 2
}

// inParallel calls do for 0..n-1, on each core's goroutine in turn.
func inParallel(ctx context.Context, n int, do func(core, i int)) {
	var next atomic.Int64
	var running sync.WaitGroup
	for core := range min(n, runtime.GOMAXPROCS(0)) {
		running.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				do(core, i)
			}
		})
	}
	running.Wait()
}

// byBase groups neighbouring questions that share their base.
func byBase(questions []*question) [][]*question {
	var groups [][]*question
	for i, q := range questions {
		if i == 0 || q.base != questions[i-1].base {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], q)
	}
	return groups
}

func (p *prover) firstRound(ctx context.Context, questions []*question) {
	groups := byBase(questions)
	if len(groups) < len(p.workers)+2 { // too few to keep every core busy
		groups = slices.Collect(slices.Chunk(questions, 1))
	}
	inParallel(ctx, len(groups), func(core, i int) {
		for _, q := range groups[i] {
			if ctx.Err() != nil || p.broken() {
				return
			}
			limit := smt.Limit{Work: firstWork, Time: min(p.settings.Patience, 5*time.Second)}
			if q.cheap && len(q.problem.Moves) > 0 {
				limit.Work = cheapWork
			} else if q.cheap {
				limit.Work = restartWork
			}
			answer, err := p.workers[core].Check(ctx, q.problem, limit)
			p.conclude(ctx, p.workers[core], q, answer, err)
		}
	})
}

// conclude records a solver's answer, with its witness.
func (p *prover) conclude(ctx context.Context, w *Worker, q *question, answer smt.Answer, reason error) {
	var witness *fol.Witness
	if answer == smt.Sat && !q.cheap {
		start := time.Now()
		if witness, reason = w.Witness(ctx, q.problem, p.effort(q)); witness == nil {
			answer = smt.Unknown
		}
		p.mu.Lock()
		q.unshown = q.unshown || errors.Is(reason, errNotFinite)
		p.shrinking += time.Since(start)
		p.mu.Unlock()
	}
	p.mu.Lock()
	if p.answered = p.answered || answer != smt.Unknown; w.Session.Fault() != nil {
		p.faults++
	}
	p.mu.Unlock()
	p.record(q, answer, witness, reason)
}

// effort is the time for shrinking the next witness. With very many, it runs out.
func (p *prover) effort(q *question) time.Duration {
	if q.cheap || q.expected || p.settings.Probing {
		return 0
	}
	const each, inAll = 3 * time.Second, 20 * time.Second
	p.mu.Lock()
	defer p.mu.Unlock()
	return min(each, inAll-p.shrinking)
}

func (p *prover) record(q *question, answer smt.Answer, witness *fol.Witness, reason error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if q.answer != smt.Unknown {
		return
	}
	if q.answer, q.witness, q.reason = answer, witness, reason; answer == smt.Unknown {
		return
	}
	p.solved = p.solved || answer == smt.Sat
	for _, cancel := range q.running {
		cancel()
	}
	if p.decided++; p.settings.OnProgress != nil {
		p.settings.OnProgress(p.decided, p.all)
	}
}

// restart tries the questions afresh until each has had so many restarts. Once
// there are fewer questions than cores, several searches race on one.
func (p *prover) restart(ctx context.Context, questions []*question, most int) {
	inParallel(ctx, len(p.workers)*min(len(questions), 1), func(core, _ int) {
		for ctx.Err() == nil && !p.broken() {
			attempt, cancel := context.WithCancel(ctx)
			q, number, left := p.pick(questions, most, cancel)
			if q == nil {
				cancel()
				return
			}
			start, w := time.Now(), p.workers[core]
			limit := smt.Limit{Work: int(restartWork * math.Pow(growth, float64(number))), Time: left}
			answer, err := w.CheckAfresh(attempt, q.problem, number, limit)
			p.conclude(attempt, w, q, answer, err)
			cancel()
			p.mu.Lock()
			if q.spent += time.Since(start); err != nil && !errors.Is(err, smt.ErrGaveUp) {
				q.spent += p.settings.Patience / 2 // an error or a crash gets one more try
			}
			p.mu.Unlock()
		}
	})
}

// pick returns the open question with the fewest restarts, the number of its next, and its time left.
func (p *prover) pick(questions []*question, most int, cancel context.CancelFunc) (*question, int, time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var best *question
	for _, q := range questions {
		if q.answer == smt.Unknown && !q.unshown && q.restarts < most && q.spent < p.settings.Patience &&
			(best == nil || q.restarts < best.restarts) {
			best = q
		}
	}
	if best == nil {
		return nil, 0, 0
	}
	best.restarts++
	best.running = append(best.running, cancel)
	return best, best.restarts - 1, p.settings.Patience - best.spent
}

// The built-in search tries sizes and parameters up to small. If it finds nothing
// at all there, the axioms may ask for more, and it goes on up to larger.
const small, larger = 4, 10

// searchSmall looks for solutions on small instances, the smallest first.
func (p *prover) searchSmall(ctx context.Context, questions []*question, budget time.Duration) {
	if len(questions) == 0 || ctx.Err() != nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	for _, q := range questions {
		q.searched = true
	}
	search := func(above, upTo int) {
		for shape := range Shapes(p.system, upTo) {
			groups := byBase(open(questions))
			if len(groups) == 0 || ctx.Err() != nil {
				return
			}
			if shape.Largest > above {
				inParallel(ctx, len(groups), func(_, i int) { p.searchShape(ctx, groups[i], shape) })
			}
		}
	}
	if search(-1, small); !p.solved && p.workers == nil {
		search(small, larger)
	}
	for _, q := range questions {
		q.searched = q.searched && ctx.Err() == nil
	}
}

func (p *prover) searchShape(ctx context.Context, questions []*question, shape Shape) {
	instance, failure := Ground(ctx, p.system, questions[0].base, shape)
	for _, q := range questions {
		if failure != nil || ctx.Err() != nil {
			q.searched = false
			continue
		}
		start := time.Now()
		answer, witness, err := instance.Solve(q.problem, p.effort(q))
		if answer == smt.Sat {
			p.mu.Lock()
			p.shrinking += time.Since(start)
			p.mu.Unlock()
		}
		if q.searched = q.searched && err == nil; answer != smt.Unknown {
			p.record(q, answer, witness, nil)
		}
	}
}
