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
	"slices"
	"time"

	"vtrans/check"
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
	System *fol.System
	// Obligations counts them: one for each goal, in the initial states and for each transition.
	Obligations int
	Unproved    []Obligation // those that fail or are unknown, by transition and then by goal
	Claims      []Claim      // nil unless Settings.Claims
	Idle        []Idle
	// Unfounded says that no initial state was found, though there may be one.
	Unfounded bool
}

// Inductive reports whether every obligation holds.
func (r *Result) Inductive() bool { return len(r.Unproved) == 0 }

// Run checks every obligation. If the context ends first, the open ones are
// unknown. Its errors are ErrAxioms and check.ErrNoInitialState, and the
// context's cause if there are too many obligations to list before it ends.
func Run(ctx context.Context, s *fol.System, settings Settings) (*Result, error) {
	p := newProver(s, settings)
	defer p.close()
	cases := s.Cases()
	asked, err := pose(ctx, s, cases, s.Goals)
	if err != nil {
		return nil, err
	}
	result, root := &Result{System: s, Obligations: len(cases) * len(s.Goals)}, cases[0].Problem.Parent
	var claimed []*question
	if settings.Claims {
		result.Claims, claimed = claims(s, root)
	}
	initial := &question{problem: cases[0].Problem, base: cases[0].Problem, cheap: true}
	p.decide(ctx, slices.Concat([]*question{initial}, asked.questions, claimed))
	if initial.answer == smt.Unsat {
		axioms := &question{problem: root, base: root, cheap: true}
		if p.decide(ctx, []*question{axioms}); axioms.answer == smt.Unsat {
			return nil, ErrAxioms
		}
		return nil, check.ErrNoInitialState
	}
	result.Unfounded, result.Unproved = initial.answer == smt.Unknown && initial.searched, asked.unproved()
	for i, q := range claimed {
		result.Claims[i].Outcome = q.outcome()
	}
	result.Idle = p.idle(ctx, result, cases[1:], root)
	return result, nil
}

// Kept reports, for each of some of the system's goals, whether it can prove
// that goal's own obligations. As in Run, a step may assume all the system's goals.
func Kept(ctx context.Context, s *fol.System, goals []fol.Goal, settings Settings) []bool {
	settings.Probing = true
	p := newProver(s, settings)
	defer p.close()
	asked, err := pose(ctx, s, s.Cases(), goals)
	if err != nil {
		return make([]bool, len(goals))
	}
	p.decide(ctx, asked.questions)
	unproved := map[string]bool{}
	for _, o := range asked.unproved() {
		unproved[o.Goal.Name] = true
	}
	return ir.Map(goals, func(g fol.Goal) bool { return !unproved[g.Name] })
}

// Claims checks the model's theorems and scenarios, and no goal.
func Claims(ctx context.Context, s *fol.System, settings Settings) []Claim {
	p := newProver(s, settings)
	defer p.close()
	all, questions := claims(s, s.Root())
	p.decide(ctx, questions)
	for i, q := range questions {
		all[i].Outcome = q.outcome()
	}
	return all
}

func claims(s *fol.System, root *fol.Problem) (all []Claim, questions []*question) {
	ask := func(claim Claim, p *fol.Problem) {
		all, questions = append(all, claim), append(questions, &question{problem: p, base: p, expected: claim.Scenario != nil && claim.Scenario.Possible})
	}
	for i, theorem := range s.Model.Theorems {
		ask(Claim{Theorem: &s.Model.Theorems[i]}, s.Theorem(root, theorem))
	}
	for _, scenario := range s.Model.Scenarios {
		ask(Claim{Scenario: scenario}, s.Scenario(root, scenario))
	}
	return all, questions
}
