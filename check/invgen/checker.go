package invgen

import (
	"context"
	"math"
	"slices"

	"vtrans/check/safety"
	"vtrans/ir"
)

// System is a model as some solver sees it.
type System interface {
	// Paths returns a new solver over paths of no steps. It may leave out steps
	// that do nothing, but not for twoState: those invariants must also hold
	// where a model idles or a deadlock repeats.
	Paths(twoState bool) Paths
	// Pairs returns a new solver over any two states, a current and a next one, with no step between.
	Pairs() Pairs
	// Simulate passes observe the values of the terms in some reachable steps,
	// which are cheaper to come by than a solver's. It may pass none.
	Simulate(ctx context.Context, terms []*ir.Term, observe func(values []Batch)) error
}

// Batch is a term's value in 64 steps: a word for each binary digit, the lowest first, with a
// bit for each step. Numbers that are observed together have one width, and count from one base.
type Batch []uint64

// exceeds reports whether b is greater than the other in some step.
func (b Batch) exceeds(other Batch) bool {
	var greater uint64
	for i, digit := range b {
		greater = digit&^other[i] | greater&^(digit^other[i])
	}
	return greater != 0
}

// isAll reports whether every digit is this word.
func (b Batch) isAll(word uint64) bool {
	return !slices.ContainsFunc(b, func(digit uint64) bool { return digit != word })
}

// Pairs is a solver for plain implications.
type Pairs interface {
	// Implies reports whether the goal holds wherever all the premises do.
	Implies(ctx context.Context, premises []*ir.Term, goal *ir.Term) (bool, error)
	// Close releases the solver.
	Close()
}

// Paths is a solver over the paths of one length. On two-state paths, a term of
// a query "at" a state speaks of the step into that state, and a condition holds
// at the first state for want of one.
type Paths interface {
	// Extend makes the paths one step longer.
	Extend()
	// Know keeps only the paths on which the facts hold in every state, or in
	// every step if they read the next state, however the paths are extended.
	Know(facts ...*ir.Term)
	// Find looks for a path that the query describes, and returns the values of Query.Read.
	Find(ctx context.Context, q Query) (values []int64, found bool, err error)
	// Close releases the solver.
	Close()
}

// Query describes a path.
type Query struct {
	FromInit bool       // it starts in an initial state
	Before   []*ir.Term // all hold at every state but the last
	Deny     []*ir.Term // at least one fails at the last state
	Read     []*ir.Term // their values at the last state are wanted; truth values count 0 and 1
}

// base looks for states that lie a fixed number of steps from the start.
type base struct {
	Paths
	depth int
}

// step looks for the end of a path on which candidates held until then.
type step base

// toStep turns the base checker of depth k into the checker of (k+1)-induction.
func (b base) toStep() step {
	b.Extend()
	return step{b.Paths, b.depth + 1}
}

// toBase goes on with the same solver as the base checker of the next round.
func (s step) toBase() base { return base(s) }

// stabilise splits the graphs until all that they claim holds at the checker's depth.
func (b base) stabilise(ctx context.Context, gs graphs, known map[*ir.Term]bool) error {
	_, _, err := gs.refine(known, math.MaxInt, func(_, standing []*ir.Term) ([]int64, bool, error) {
		return b.Find(ctx, Query{FromInit: true, Deny: standing, Read: gs.terms()})
	})
	return err
}

// stepSplits is the number of paths by which one round of the step checker may split the graphs.
const stepSplits = 3000

// inductive returns candidates that are jointly inductive at the checker's depth,
// and whether they are all that the graphs claim.
//
// Kind 2 drops a candidate that fails, and with it the weaker ones that it
// hides, until a deep enough base checker refutes it. Here the failure splits a
// copy of the graphs, which uncovers those at once.
func (s step) inductive(ctx context.Context, gs graphs, known map[*ir.Term]bool) (proved []candidate, all bool, err error) {
	gs = gs.clone()
	candidates, splits, err := gs.refine(known, stepSplits, func(claimed, standing []*ir.Term) ([]int64, bool, error) {
		return s.Find(ctx, Query{Before: claimed, Deny: standing, Read: gs.terms()})
	})
	if err != nil || splits < stepSplits {
		return candidates, splits == 0, err
	}
	kept, err := surviving(ctx, s, claims(candidates), true)
	isKept := setOf(kept)
	return slices.DeleteFunc(candidates, func(c candidate) bool { return !isKept[c.claim] }), false, err
}

// pruning looks at a single step from any state that satisfies the known invariants.
type pruning struct{ Paths }

// trivial returns the invariants that hold after every step, whether or not they held before.
func (p pruning) trivial(ctx context.Context, invariants []*ir.Term) ([]*ir.Term, error) {
	return surviving(ctx, p, invariants, false)
}

// surviving drops the claims that fail at the end of some path until none does.
// If assumed is set, the paths are those on which the remaining claims held before.
func surviving(ctx context.Context, paths Paths, claims []*ir.Term, assumed bool) ([]*ir.Term, error) {
	for len(claims) > 0 {
		q := Query{Deny: claims, Read: claims}
		if assumed {
			q.Before = claims
		}
		values, found, err := paths.Find(ctx, q)
		if err != nil || !found {
			return claims, err
		}
		var kept []*ir.Term
		for i, claim := range claims {
			if values[i] != 0 {
				kept = append(kept, claim)
			}
		}
		claims = kept
	}
	return nil, nil
}

// confirm repeats the proof by induction over so many steps in a fresh solver.
func confirm(ctx context.Context, paths Paths, known, proved []*ir.Term, depth int) error {
	defer paths.Close()
	paths.Know(known...)
	for at := range depth + 1 {
		if at > 0 {
			paths.Extend()
		}
		_, found, err := paths.Find(ctx, Query{FromInit: at < depth, Before: proved, Deny: proved})
		if found {
			return safety.ErrBadProof
		}
		if err != nil {
			return err
		}
	}
	return nil
}
