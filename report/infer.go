package report

import (
	"cmp"
	"slices"
	"strings"

	"vtrans/check/prove"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// Inferred is an invariant that a search found and proved.
type Inferred struct {
	Name    string `json:"name"`
	Formula string `json:"formula"`
}

// Assurance says how far recommended invariants were checked.
type Assurance string

// The degrees of assurance.
const (
	Proved         Assurance = "proved"
	SmallInstances Assurance = "checked on small instances only"
)

// NewViolation reports a run from an initial state to one in which some goals fail.
func NewViolation(s *fol.System, run *fol.Witness, claims []prove.Claim, spell func(*ir.Term) string) *Proof {
	p := NewProof(&prove.Result{System: s, Claims: claims}, spell)
	p.Result, p.Run = Violated, *NewRun(s, run)
	p.Goals, p.Invariants = nil, []string{}
	read := s.In(run.Problem.Last())
	for _, g := range s.Goals {
		goal := Goal{Name: g.Name, Verdict: Unknown, Reason: "the search ends at the first violation"}
		if holds := run.Eval(read(g.Term), nil); holds != nil && holds.Sign() == 0 {
			goal.Verdict, goal.Reason = Fails, ""
		}
		p.list(goal, g, spell)
	}
	return p
}

// violation returns the run of a Violated result, if that is the result.
func (p *Proof) violation() []breach {
	if p.Result != Violated {
		return nil
	}
	broken := slices.DeleteFunc(slices.Clone(p.Goals), func(g Goal) bool { return g.Verdict != Fails })
	names := strings.Join(ir.Map(broken, func(g Goal) string { return g.Name }), ", ")
	return []breach{{"a run from an initial state breaks " + cmp.Or(names, "an invariant"), Finding{Verdict: Fails, Run: &p.Run}}}
}

// Recommend sets the invariants that would support a goal, if that goal is unverified.
func (p *Proof) Recommend(goal string, invariants []string, assurance Assurance) {
	for _, list := range [][]Unverified{p.UnverifiedSafeties, p.UnverifiedInvariants} {
		if i := slices.IndexFunc(list, func(u Unverified) bool { return u.Name == goal }); i >= 0 && len(invariants) > 0 {
			list[i].Recommended, list[i].Assurance = invariants, assurance
		}
	}
}
