// Package infer finds the auxiliary invariants that make a system's goals
// inductive for every size, or a run that breaks a goal.
//
// It works on small instances, where simulation and SAT are cheap. Random walks
// supply samples of the reachable states. When a step breaks the invariant so
// far, the state before it is ruled out by the simplest universal clause that
// every sample satisfies. If there is no such clause, the state after the step
// becomes a sample, which refutes the lemma that it broke. Only the lemmas in the
// proof of a goal are ever checked. A fresh SMT solver has the last word, and its
// counterexamples say which instance to add.
package infer

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"

	"vtrans/check"
	"vtrans/check/prove"
	"vtrans/internal/bounded"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// Settings adjust a search.
type Settings struct {
	prove.Settings // for the proof of the invariant
	// Hurried is for giving advice: it looks for no run, without a solver attempts
	// no proof, and with one also proves the support of each goal.
	Hurried bool
	// OnProgress, if set, is told often how many lemmas stand.
	OnProgress func(lemmas int)
}

// Result is how a search ended: with a Proof, with a Run, or with a Reason for neither.
type Result struct {
	// Added are the invariants found. Without a Proof, they make the goals inductive on small instances only.
	Added []fol.Goal
	// Support lists, for each goal of the system, added invariants that are enough for it: with
	// just those, their obligations and its own hold. A Proof vouches for that only if Hurried.
	Support [][]*ir.Term
	// Model has the added invariants as auxiliary properties. It is nil if none were found even on small instances.
	Model *ir.Model

	Proof  *prove.Result // that the goals and the added invariants are inductive together
	Run    *fol.Witness  // from an initial state to one where a goal fails
	Reason string
}

// Run searches until it has an answer, has run out of ways, or the context ends.
// Its errors are those of prove.Run, and bounded.ErrInternal.
func Run(ctx context.Context, s *fol.System, settings Settings) (*Result, error) {
	result, traces := &Result{}, tracer{s, settings.Solver}
	var last *deadEnd
	var plain *search
	for attempt, err := range attempts(ctx, s, settings) {
		if err != nil {
			return nil, err
		}
		result = &Result{}
		err = attempt.run(result)
		if err == nil || errors.Is(err, prove.ErrAxioms) || errors.Is(err, check.ErrNoInitialState) {
			return result, err
		}
		result.Reason = err.Error()
		end, isDeadEnd := errors.AsType[*deadEnd](err)
		if !isDeadEnd && !errors.Is(err, errTooWide) {
			break
		}
		if isDeadEnd && !attempt.guessed && !settings.Hurried {
			if run := traces.follow(ctx, end); run != nil {
				return &Result{Run: run}, nil
			}
			last, plain = end, cmp.Or(plain, attempt)
		}
	}
	if last != nil && result.Model == nil {
		run := traces.follow(ctx, plain.wander(last.shape))
		if run == nil {
			run = traces.unroll(ctx, last.shape)
		}
		if run != nil {
			return &Result{Run: run}, nil
		}
	}
	if ctx.Err() != nil { // then whatever else went wrong was not the last word
		result.Reason = context.Cause(ctx).Error()
	}
	return result, nil
}

// attempts yields ever freer searches: with heavier lemmas, and then with a richer vocabulary.
func attempts(ctx context.Context, s *fol.System, settings Settings) iter.Seq2[*search, error] {
	return func(yield func(*search, error) bool) {
		predicates := -1
		for _, rich := range []bool{false, true} {
			v, err := bounded.Call(ctx, func() (*vocabulary, error) { return newVocabulary(s, rich), nil })
			if errors.Is(err, bounded.ErrInternal) {
				yield(nil, err)
			}
			if err != nil || len(v.predicates) == predicates {
				return
			}
			predicates = len(v.predicates)
			for _, heaviest := range []int{light, heavy, math.MaxInt} {
				attempt := newSearch(ctx, v, settings, heaviest)
				if !yield(attempt, nil) {
					return
				}
				if !attempt.guessed {
					break
				}
			}
		}
	}
}

// run fills in the result as it goes, and returns nil only with a proof.
func (s *search) run(result *Result) error {
	s.consult(s.grow(2))
	if err := s.warm(); err != nil {
		return err
	}
	// Goals that need no help on the first instance go straight to the solver.
	for {
		_, x, settled := s.sweep()
		if x != nil {
			s.consult(s.grow(3))
		}
		if x != nil || settled || s.ctx.Err() != nil {
			break
		}
	}
	for {
		if err := s.warm(); err != nil {
			return err
		}
		if err := s.converge(); err != nil {
			return err
		}
		if len(s.lemmas) > 0 && s.vary() {
			continue
		}
		s.prune()
		if again, err := s.confirm(result); !again {
			return err
		}
	}
}
