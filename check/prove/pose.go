package prove

import (
	"context"
	"maps"
	"math"
	"slices"

	"vtrans/check"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// agenda holds the obligations that need a solver. Most of a large model's do
// not, because the transition writes nothing that the goal reads.
type agenda struct {
	obligations []Obligation
	parts       [][]*question // of each obligation; it holds if all are unsatisfiable
	questions   []*question   // all the parts, with those of one branch together
}

// pose lists the questions that decide the goals' obligations.
func pose(ctx context.Context, s *fol.System, cases []fol.Case, goals []fol.Goal) (*agenda, error) {
	// A few are listed even after a limit, so that each can be reported as unknown.
	const few = 100_000
	if len(cases)*len(goals) < few {
		ctx = context.WithoutCancel(ctx)
	}
	a, index := &agenda{}, newClauseIndex(s.Builder, goals)
	for _, c := range cases {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		parts := map[int][]*question{}
		for _, branch := range branches(s, c) {
			threatened := index.threatened(branch)
			for _, i := range slices.Sorted(maps.Keys(threatened)) {
				if problem := s.Breaks(branch, s.And(threatened[i]...)); problem != nil {
					q := &question{problem: problem, base: branch.Problem}
					a.questions, parts[i] = append(a.questions, q), append(parts[i], q)
				}
			}
		}
		for _, i := range slices.Sorted(maps.Keys(parts)) {
			a.obligations, a.parts = append(a.obligations, Obligation{Goal: &goals[i], Transition: c.Transition}), append(a.parts, parts[i])
		}
	}
	return a, nil
}

func branches(s *fol.System, c fol.Case) []fol.Case {
	if c.Transition == nil {
		return []fol.Case{c}
	}
	return ir.Map(s.Branches(c.Transition), func(t *fol.Transition) fol.Case {
		if t == c.Transition {
			return c
		}
		return fol.Case{Transition: t, Problem: s.Step(c.Problem.Parent, t)}
	})
}

// unproved returns the obligations whose questions were not all found unsatisfiable.
func (a *agenda) unproved() (left []Obligation) {
	for i, o := range a.obligations {
		if o.Outcome = worst(a.parts[i]); o.Verdict != check.Holds {
			left = append(left, o)
		}
	}
	return left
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

// clauseIndex finds the clauses of the goals by the symbols that they read.
type clauseIndex struct {
	goals   []fol.Goal
	clauses []*ir.Term
	owners  []int // the goal of each clause
	reading map[*ir.Symbol][]int
}

func newClauseIndex(b *ir.Builder, goals []fol.Goal) *clauseIndex {
	x := &clauseIndex{goals: goals}
	for i, goal := range goals {
		for _, clause := range fol.Clauses(b, goal.Term) {
			x.clauses, x.owners = append(x.clauses, clause), append(x.owners, i)
		}
	}
	x.reading = readers(x.clauses)
	return x
}

// threatened returns, by goal, the conjuncts that a case may break.
func (x *clauseIndex) threatened(c fol.Case) map[int][]*ir.Term {
	found := map[int][]*ir.Term{}
	if c.Transition == nil {
		for i, goal := range x.goals {
			found[i] = []*ir.Term{goal.Term}
		}
		return found
	}
	var places []int
	for changed := range c.Problem.Last() {
		places = append(places, x.reading[changed]...)
	}
	slices.Sort(places)
	for _, i := range slices.Compact(places) {
		found[x.owners[i]] = append(found[x.owners[i]], x.clauses[i])
	}
	return found
}

// readers lists, for each symbol, the places of the terms that read it.
func readers(terms []*ir.Term) map[*ir.Symbol][]int {
	reading := map[*ir.Symbol][]int{}
	for i, t := range terms {
		for _, symbol := range ir.Symbols(t) {
			reading[symbol] = append(reading[symbol], i)
		}
	}
	return reading
}
