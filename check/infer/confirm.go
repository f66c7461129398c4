package infer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"vtrans/check"
	"vtrans/check/prove"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// Why the solver's answer ends a search.
var (
	errUnconfirmed = errors.New("the invariant that was found could not be proved")
	errUnreadable  = errors.New("the solver's counterexample is too large to learn from")
)

// strengthen returns the system with the lemmas as auxiliary invariants, after its own goals.
func (s *search) strengthen(lemmas []*lemma) *fol.System {
	stronger := *s.System
	stronger.Model, stronger.Goals = s.Model.Clone(), slices.Clone(s.Goals)
	number := 0
	for _, l := range lemmas {
		name := ""
		for name == "" || slices.ContainsFunc(s.Model.Properties, func(p *ir.Property) bool { return p.Name == name }) {
			number++
			name = "inferred" + strconv.Itoa(number)
		}
		term := s.denial(l.cube)
		p := &ir.Property{Name: name, Formula: s.AllPaths(s.Always(term)), Auxiliary: true}
		stronger.Model.Properties = append(stronger.Model.Properties, p)
		stronger.Goals = append(stronger.Goals, fol.Goal{Name: name, Term: term, Property: p, Auxiliary: true})
	}
	return &stronger
}

// confirm puts the invariant to a fresh solver, for every size. If the solver breaks
// it, the search learns from that, and confirm reports that it must go on.
func (s *search) confirm(result *Result) (again bool, err error) {
	lemmas := s.invariant()[len(s.goals):]
	slices.SortStableFunc(lemmas, func(a, b *lemma) int { return weight(a.cube) - weight(b.cube) })
	stronger := s.strengthen(lemmas)
	if slices.ContainsFunc(s.oracles, func(o *oracle) bool { return o.shown(slices.Concat(s.goals, lemmas)) }) {
		s.describe(result, stronger, lemmas)
	}
	if s.settings.Hurried && s.settings.Solver == nil && !s.Model.Finite() {
		return false, errUnconfirmed
	}
	proof, err := s.probe(stronger)
	if err != nil {
		return false, err
	}
	if proof.Inductive() {
		s.conclude(result, proof, lemmas)
		return false, nil
	}
	failures := slices.DeleteFunc(slices.Clone(proof.Unproved), func(o prove.Obligation) bool { return o.Verdict != check.Fails })
	if len(failures) == 0 {
		if again = s.persist(); again {
			*result = Result{} // the larger instance may refute it
		}
		return again, fmt.Errorf("%w: %s", errUnconfirmed, proof.Unproved[0].Reason)
	}
	*result = Result{}
	failures = slices.DeleteFunc(failures, func(o prove.Obligation) bool { return o.Witness == nil })
	for _, o := range failures {
		if s.consult(s.open(shapeOf(s.System, o.Witness))) {
			return true, nil
		}
	}
	if len(failures) == 0 {
		return s.persist(), errUnreadable
	}
	for _, o := range failures {
		isGoal := slices.ContainsFunc(s.Goals, func(g fol.Goal) bool { return g.Name == o.Goal.Name })
		if err := s.study(o, isGoal, lemmas); err != nil {
			return false, err
		}
	}
	return true, nil
}

// A solver that stalls has often been given a false invariant, which a larger instance
// refutes sooner. So it gets little time at first, and all that is allowed only after so many stalls.
const firstPatience, mostStalls = 2 * time.Second, 3

// persist adds a larger oracle after the solver has stalled, and reports whether to try again.
func (s *search) persist() bool {
	const largest = 7
	if s.ctx.Err() != nil || !s.mayStall() {
		return false
	}
	s.stalls++
	for n := 4; n <= largest && !s.consult(s.grow(n)); {
		n++
	}
	return true
}

func (s *search) mayStall() bool {
	return s.settings.Solver != nil && len(s.lemmas) > 0 && s.stalls < mostStalls
}

func (s *search) probe(stronger *fol.System) (*prove.Result, error) {
	settings := s.settings.Settings
	settings.Probing, settings.Claims = true, false
	if settings.Patience = cmp.Or(settings.Patience, prove.DefaultPatience); s.mayStall() {
		settings.Patience = min(settings.Patience, firstPatience<<s.stalls)
	}
	return prove.Run(s.ctx, stronger, settings)
}

// conclude records a proof, without the pinned lemmas that the solver can spare.
func (s *search) conclude(result *Result, proof *prove.Result, lemmas []*lemma) {
	const mostTries = 8
	for _, pinned := range slices.Backward(s.pinned[:min(len(s.pinned), mostTries)]) {
		fewer := slices.DeleteFunc(slices.Clone(lemmas), func(l *lemma) bool { return l == pinned })
		if shorter, err := s.probe(s.strengthen(fewer)); err == nil && shorter.Inductive() {
			proof, lemmas = shorter, fewer
		}
	}
	s.describe(result, proof.System, lemmas)
	if s.settings.Hurried {
		s.vouch(result, lemmas)
	}
	if result.Proof = proof; s.settings.Claims {
		proof.Claims = prove.Claims(s.ctx, s.System, s.settings.Settings)
	}
}
