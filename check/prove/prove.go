// Package prove decides whether a system's goals are inductive together, for
// every size of its sorts and every value of its parameters.
//
// Most obligations are easy, so a first round puts them all to incremental
// solvers under a small budget. A solver's time on the rest has a heavy tail, so
// those are restarted, each time with another search and a larger budget. Small
// instances in the built-in SAT solver find counterexamples that the solver
// misses, or all of them where none is installed.
package prove

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"vtrans/check"
	"vtrans/internal/bounded"
	"vtrans/internal/smt"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// Settings adjust a proof.
type Settings struct {
	Solver *smt.Solver // nil searches small instances only
	// BuiltInFirst gives a finite model to the built-in SAT solver first, which is several times faster on it.
	BuiltInFirst bool
	// Probing is for a caller that needs just one counterexample, of the least sizes but with any values.
	Probing bool
	// Patience is the most solver time for one obligation; 0 is DefaultPatience.
	Patience time.Duration
	Claims   bool // also check the model's theorems and scenarios
	// OnProgress, if set, is told from any goroutine how many obligations are decided.
	OnProgress func(decided, all int)
}

// DefaultPatience is the time after which one obligation is given up.
const DefaultPatience = time.Minute

// ErrAxioms says that nothing satisfies the axioms, so that every claim would hold.
var ErrAxioms = errors.New("the axioms contradict one another or the declared types")

// Outcome is the answer to one question.
type Outcome struct {
	Verdict check.Verdict
	// Reason says why the verdict is unknown, or why a counterexample is missing.
	Reason string
	// Witness is a counterexample, or the run that a scenario asks for.
	Witness *fol.Witness
}

// Obligation says that a goal holds initially, or that a transition keeps it.
type Obligation struct {
	Goal       *fol.Goal
	Transition *fol.Transition // nil for the initial states
	Outcome
}

// Claim is a theorem or a scenario.
type Claim struct {
	Theorem  *ir.Named
	Scenario *ir.Scenario
	Outcome
}

// Idle is a transition that can never fire.
type Idle struct {
	Transition *fol.Transition
	// Certain is false where only small instances were searched.
	Certain bool
}

// Result is all that was established.
type Result struct {
	System      *fol.System
	Obligations []Obligation // by transition, then by goal
	Claims      []Claim      // nil unless Settings.Claims
	Idle        []Idle
	// Unfounded says that no initial state was found, though there may be one.
	Unfounded bool
}

// Inductive reports whether every obligation holds.
func (r *Result) Inductive() bool {
	return !slices.ContainsFunc(r.Obligations, func(o Obligation) bool { return o.Verdict != check.Holds })
}

// Run checks every obligation. If the context ends first, the open ones are
// unknown. Its errors are ErrAxioms and check.ErrNoInitialState, and the
// context's cause if there are too many obligations to list before it ends.
func Run(ctx context.Context, s *fol.System, settings Settings) (*Result, error) {
	p := newProver(s, settings)
	defer p.close()
	result, cases := &Result{System: s}, s.Cases()
	initial := &question{problem: cases[0].Problem, base: cases[0].Problem, cheap: true}
	questions, parts, err := result.list(ctx, cases)
	if err != nil {
		return nil, err
	}
	questions = slices.Insert(questions, 0, initial)
	root := cases[0].Problem.Parent
	var claimed []*question
	if settings.Claims {
		result.Claims, claimed = claims(s, root)
		questions = append(questions, claimed...)
	}
	p.decide(ctx, questions)
	if initial.answer == smt.Unsat {
		axioms := &question{problem: root, base: root, cheap: true}
		if p.decide(ctx, []*question{axioms}); axioms.answer == smt.Unsat {
			return nil, ErrAxioms
		}
		return nil, check.ErrNoInitialState
	}
	result.Unfounded = initial.answer == smt.Unknown && initial.searched
	for i, part := range parts {
		result.Obligations[i].Outcome = worst(part)
	}
	for i, q := range claimed {
		result.Claims[i].Outcome = q.outcome()
	}
	result.Idle = p.idle(ctx, result, cases[1:], root)
	return result, nil
}

// list enters every obligation as holding, and returns the questions that must
// confirm that, also by obligation. Most obligations of a large model have none.
func (r *Result) list(ctx context.Context, cases []fol.Case) (questions []*question, parts map[int][]*question, err error) {
	const many, bytesEach = 100_000, 64
	s, count := r.System, len(cases)*len(r.System.Goals)
	if count < many {
		ctx = context.WithoutCancel(ctx)
	} else if err := bounded.Afford(ctx, count*bytesEach); err != nil {
		return nil, nil, err
	}
	r.Obligations, parts = make([]Obligation, 0, count), map[int][]*question{}
	reads := ir.Map(s.Goals, func(g fol.Goal) []*ir.Symbol { return ir.Symbols(g.Term) })
	for _, c := range cases {
		if ctx.Err() != nil {
			return nil, nil, context.Cause(ctx)
		}
		first := len(r.Obligations)
		for i := range s.Goals {
			r.Obligations = append(r.Obligations, Obligation{&s.Goals[i], c.Transition, Outcome{Verdict: check.Holds}})
		}
		for _, branch := range branches(s, c) {
			after := branch.Problem.Last()
			changed := func(symbol *ir.Symbol) bool { return after.Symbol(symbol) != symbol }
			for i, goal := range s.Goals {
				if c.Transition != nil && !slices.ContainsFunc(reads[i], changed) {
					continue
				}
				if problem := s.Breaks(branch, goal.Term); problem != nil {
					q := &question{problem: problem, base: branch.Problem}
					questions, parts[first+i] = append(questions, q), append(parts[first+i], q)
				}
			}
		}
	}
	return questions, parts, nil
}

func branches(s *fol.System, c fol.Case) []fol.Case {
	if c.Transition == nil {
		return []fol.Case{c}
	}
	return ir.Map(s.Branches(c.Transition), func(t *fol.Transition) fol.Case {
		return fol.Case{Transition: t, Problem: s.Step(c.Problem.Parent, t)}
	})
}

// worst is the outcome of an obligation that needs all these questions to be
// unsatisfiable: the smallest counterexample if there is one.
func worst(questions []*question) Outcome {
	badness := func(o Outcome) int {
		if o.Witness == nil {
			return slices.Index([]check.Verdict{check.Holds, check.Unknown, check.Fails}, o.Verdict)
		}
		bad := math.MaxInt
		for _, size := range o.Witness.Sizes {
			bad -= size
		}
		return bad
	}
	found := Outcome{Verdict: check.Holds}
	for _, q := range questions {
		if o := q.outcome(); badness(o) > badness(found) {
			found = o
		}
	}
	return found
}

func claims(s *fol.System, root *fol.Problem) (all []Claim, questions []*question) {
	ask := func(claim Claim, p *fol.Problem) {
		all, questions = append(all, claim), append(questions, &question{problem: p, base: p, expected: claim.Scenario != nil && claim.Scenario.Possible})
	}
	for i, theorem := range s.Model.Theorems {
		ask(Claim{Theorem: &s.Model.Theorems[i]}, s.Theorem(root, theorem.Term))
	}
	for _, scenario := range s.Model.Scenarios {
		ask(Claim{Scenario: scenario}, s.Scenario(root, scenario))
	}
	return all, questions
}

// idle finds the transitions that cannot fire: from where the goals hold if
// they were proved, and otherwise from anywhere.
func (p *prover) idle(ctx context.Context, r *Result, cases []fol.Case, root *fol.Problem) []Idle {
	fired := map[*fol.Transition]bool{}
	for _, o := range r.Obligations {
		fired[o.Transition] = fired[o.Transition] || o.Verdict == check.Fails
	}
	cases = slices.DeleteFunc(slices.Clone(cases), func(c fol.Case) bool { return fired[c.Transition] })
	inductive := r.Inductive()
	questions := ir.Map(cases, func(c fol.Case) *question {
		if !inductive {
			c.Problem = p.system.Step(root, c.Transition)
		}
		return &question{problem: c.Problem, base: c.Problem, cheap: true}
	})
	const budget = 2 * time.Second
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	p.settings.OnProgress = nil
	p.decide(ctx, questions)
	var found []Idle
	for i, q := range questions {
		if q.answer == smt.Unsat || q.answer == smt.Unknown && q.searched {
			found = append(found, Idle{cases[i].Transition, q.answer == smt.Unsat})
		}
	}
	return found
}
