package report

import (
	"fmt"
	"slices"

	"vtrans/check/prove"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// ProofResult sums up a proof.
type ProofResult string

// The results of a proof.
const (
	Inductive ProofResult = "inductive"
	CTI       ProofResult = "cti"      // a counterexample to induction
	Violated  ProofResult = "violated" // a run from an initial state breaks a safety property
	Undecided ProofResult = "unknown"
)

// Proof is the result of proving invariants for every size. docs/prove.schema.json describes its JSON.
type Proof struct {
	Result ProofResult `json:"result"`
	// Reason says why a search for invariants ended with neither a proof nor a run.
	Reason string `json:"reason,omitempty"`
	Vocabulary
	// Run is the first of the smallest counterexamples, and is empty if there is none.
	Run
	UnverifiedSafeties   []Unverified `json:"unverifiedSafeties"`
	UnverifiedInvariants []Unverified `json:"unverifiedInvariants"`
	Invariants           []string     `json:"invariants"` // those that support the safety properties
	// Inferred lists the invariants that a search added. They are among Invariants and Goals too.
	Inferred []Inferred `json:"inferredInvariants,omitempty"`

	Goals       []Goal    `json:"goals"`
	Obligations int       `json:"obligations"` // how many there are
	Failures    []Failure `json:"failures"`    // the obligations that do not hold, or are unknown
	Claims      []Claim   `json:"claims,omitempty"`
	Unchecked   int       `json:"uncheckedClaims,omitempty"` // theorems and traces that were not asked for
}

// Goal is the verdict on one invariant. It fails if it is not inductive, even though it may be true.
type Goal struct {
	Name    string  `json:"name"`
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason,omitempty"`
}

// Unverified is an invariant that was not proved.
type Unverified struct {
	Name        string   `json:"name"`
	Safety      string   `json:"safety"`
	Recommended []string `json:"recommendedAdditionalInvariants"`
	// Assurance says how far the recommended invariants were checked, or is "" if there are none.
	Assurance Assurance `json:"recommendationsAre,omitempty"`
}

// Finding is a verdict with its evidence.
type Finding struct {
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason,omitempty"`
	Run     *Run    `json:"run,omitempty"`
}

// Failure is an obligation that was not proved.
type Failure struct {
	Invariant  string `json:"invariant"`
	Transition string `json:"transition,omitempty"` // "" for the initial states
	Finding
}

// Claim is the verdict on a theorem or a trace.
type Claim struct {
	Kind string `json:"kind"` // "theorem", "sat trace" or "unsat trace"
	Name string `json:"name,omitempty"`
	Line int    `json:"line"`
	Finding
}

// NewProof puts a result in the model's names. spell writes a term that has no source text.
func NewProof(r *prove.Result, spell func(*ir.Term) string) *Proof {
	s := r.System
	p := &Proof{
		Vocabulary: newVocabulary(s, spell), Run: emptyRun(), Obligations: r.Obligations,
		UnverifiedSafeties: []Unverified{}, UnverifiedInvariants: []Unverified{}, Invariants: []string{},
		Goals: []Goal{}, Failures: []Failure{}, Unchecked: len(s.Model.Theorems) + len(s.Model.Scenarios) - len(r.Claims),
	}
	var shown *prove.Obligation
	for i, o := range r.Unproved {
		failure := Failure{Invariant: o.Goal.Name, Finding: newFinding(s, o.Outcome)}
		if o.Transition != nil {
			failure.Transition = o.Transition.Name
		}
		p.Failures = append(p.Failures, failure)
		if failure.Run != nil && (shown == nil || slices.Compare(rank(o.Goal, failure.Run), rank(shown.Goal, &p.Run)) < 0) {
			shown, p.Run = &r.Unproved[i], *failure.Run
		}
	}
	failures := p.failuresByGoal()
	for _, goal := range s.Goals {
		p.addGoal(goal, failures[goal.Name], spell)
	}
	p.Claims = ir.Map(r.Claims, func(c prove.Claim) Claim { return newClaim(s, c) })
	verdicts := append(ir.Map(p.Failures, func(f Failure) Verdict { return f.Verdict }), ir.Map(p.Claims, func(c Claim) Verdict { return c.Verdict })...)
	switch {
	case slices.Contains(verdicts, Fails):
		p.Result = CTI
	case slices.Contains(verdicts, Unknown):
		p.Result = Undecided
	default:
		p.Result = Inductive
	}
	return p
}

func (p *Proof) failuresByGoal() map[string][]Failure {
	failures := map[string][]Failure{}
	for _, f := range p.Failures {
		failures[f.Invariant] = append(failures[f.Invariant], f)
	}
	return failures
}

// StoppedProof is the result of a proof that a limit ended before the model was read.
func StoppedProof() *Proof {
	p := NewProof(&prove.Result{System: &fol.System{Model: &ir.Model{}}}, nil)
	p.Result = Undecided
	return p
}

// rank orders counterexamples: those of safety properties first, and then the smallest.
func rank(goal *fol.Goal, run *Run) []int {
	if goal.Auxiliary {
		return []int{1, len(run.States), len(run.Entities)}
	}
	return []int{0, len(run.States), len(run.Entities)}
}

func (p *Proof) addGoal(g fol.Goal, failures []Failure, spell func(*ir.Term) string) {
	goal := Goal{Name: g.Name, Verdict: Holds}
	if len(p.Failures) > 0 {
		goal.Verdict, goal.Reason = Unknown, fmt.Sprintf("its proof assumes %s", p.Failures[0].Invariant)
	}
	for _, f := range slices.Backward(failures) {
		if f.Verdict == Fails || goal.Verdict != Fails {
			goal.Verdict, goal.Reason = f.Verdict, f.Reason
		}
	}
	p.list(goal, g, spell)
}

// list enters the verdict on a goal wherever it belongs.
func (p *Proof) list(goal Goal, g fol.Goal, spell func(*ir.Term) string) {
	p.Goals = append(p.Goals, goal)
	if goal.Verdict == Holds && !g.Auxiliary {
		return
	}
	text := "no step leaves a range, indexes outside an array or divides by zero"
	if g.Property != nil {
		if text = g.Property.Text; text == "" {
			text = spell(g.Term)
		}
	}
	unverified := Unverified{Name: g.Name, Safety: text, Recommended: []string{}}
	if !g.Auxiliary {
		p.UnverifiedSafeties = append(p.UnverifiedSafeties, unverified)
		return
	}
	if p.Invariants = append(p.Invariants, text); goal.Verdict != Holds {
		p.UnverifiedInvariants = append(p.UnverifiedInvariants, unverified)
	}
}

func newFinding(s *fol.System, o prove.Outcome) Finding {
	f := Finding{Verdict: o.Verdict, Reason: o.Reason}
	if o.Witness != nil {
		f.Run = NewRun(s, o.Witness)
	}
	return f
}

func newClaim(s *fol.System, c prove.Claim) Claim {
	finding := newFinding(s, c.Outcome)
	switch {
	case c.Theorem != nil:
		return Claim{"theorem", c.Theorem.Name, c.Theorem.Pos.Place().Line, finding}
	case c.Scenario.Possible:
		return Claim{"sat trace", "", c.Scenario.Pos.Place().Line, finding}
	}
	return Claim{"unsat trace", "", c.Scenario.Pos.Place().Line, finding}
}

// Verdict gives the result in the terms of a check.
func (p *Proof) Verdict() Verdict {
	return map[ProofResult]Verdict{Inductive: Holds, CTI: Fails, Violated: Fails, Undecided: Unknown}[p.Result]
}
