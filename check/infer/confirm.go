package infer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"vtrans/check"
	"vtrans/check/prove"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/passes/instantiate"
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
	if len(s.oracles) > 0 {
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
		return false, s.conclude(result, proof, lemmas)
	}
	failures := slices.DeleteFunc(slices.Clone(proof.Obligations), func(o prove.Obligation) bool { return o.Verdict != check.Fails })
	if len(failures) == 0 {
		open := slices.IndexFunc(proof.Obligations, func(o prove.Obligation) bool { return o.Verdict == check.Unknown })
		if again = s.persist(); again {
			*result = Result{} // the larger instance may refute it
		}
		return again, fmt.Errorf("%w: %s", errUnconfirmed, proof.Obligations[open].Reason)
	}
	*result = Result{}
	failures = slices.DeleteFunc(failures, func(o prove.Obligation) bool { return o.Witness == nil })
	for _, o := range failures {
		if s.consult(s.open(s.shapeOf(o.Witness))) {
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
func (s *search) conclude(result *Result, proof *prove.Result, lemmas []*lemma) (err error) {
	const mostTries = 8
	for _, pinned := range slices.Backward(s.pinned[:min(len(s.pinned), mostTries)]) {
		fewer := slices.DeleteFunc(slices.Clone(lemmas), func(l *lemma) bool { return l == pinned })
		if shorter, err := s.probe(s.strengthen(fewer)); err == nil && shorter.Inductive() {
			proof, lemmas = shorter, fewer
		}
	}
	s.describe(result, proof.System, lemmas)
	if result.Proof = proof; s.settings.Claims {
		// The claims do not depend on the goals.
		bare := *proof.System
		bare.Goals = nil
		var claimed *prove.Result
		if claimed, err = prove.Run(s.ctx, &bare, s.settings.Settings); err == nil {
			proof.Claims = claimed.Claims
		}
	}
	return err
}

// describe records the lemmas, and which of them each goal rests on.
func (s *search) describe(result *Result, stronger *fol.System, lemmas []*lemma) {
	result.Model, result.Added, result.Support = stronger.Model, stronger.Goals[len(s.Goals):], nil
	for _, goal := range s.Goals {
		roots := slices.Clone(s.pinned)
		for _, clause := range fol.Clauses(s.Builder, goal.Term) {
			if i := slices.Index(s.clauses, clause); i >= 0 {
				roots = append(roots, s.goals[i])
			}
		}
		needed := s.needed(roots...)
		var support []*ir.Term
		for i, l := range lemmas {
			if slices.Contains(needed, l) {
				support = append(support, result.Added[i].Term)
			}
		}
		result.Support = append(result.Support, support)
	}
}

func (s *search) shapeOf(w *fol.Witness) prove.Shape {
	shape := raised(prove.Shape{Sizes: w.Sizes})
	for _, p := range instantiate.Parameters(s.Model) {
		if p.Params == nil {
			if value := w.At(p); value != nil {
				shape.Values[p] = value.Num().Int64()
			}
		}
	}
	return shape
}

// study learns from a counterexample that no instance shows, because its numbers lie outside them all.
func (s *search) study(o prove.Obligation, isGoal bool, asked []*lemma) error {
	var how *trail
	if o.Transition != nil {
		before, err := s.observe(o.Witness, o.Witness.Problem.States[0])
		if err != nil {
			return err
		}
		for _, l := range s.lemmas {
			if before.find(l.cube, l.cube.plan(), 0) != nil {
				if !slices.Contains(s.pinned, l) {
					s.pinned = append(s.pinned, l)
				}
				if slices.Contains(asked, l) {
					return errUnreadable
				}
				return nil
			}
		}
		known := len(s.lemmas)
		cover, err := s.exclude(before.diagram(ir.Map(before.blocks[0].atoms, func(l lanes) bool { return l[0] != 0 })), nil)
		if cover == nil {
			s.pinned = append(s.pinned, s.lemmas[known:]...)
			return err
		}
		how = &trail{cover.how, o.Transition}
	}
	if isGoal {
		return &deadEnd{s.shapeOf(o.Witness), how}
	}
	after, err := s.observe(o.Witness, o.Witness.Problem.Last())
	if err != nil {
		return err
	}
	after.blocks[0].trails[0], s.evidence = how, append(s.evidence, after)
	if s.refute(after, 0); !slices.ContainsFunc(asked, func(l *lemma) bool { return l.refuted }) {
		return errUnreadable
	}
	return nil
}

// elements lists a domain in a witness: all of it, or where it is endless, the values at which cells were read.
func (s *search) elements(w *fol.Witness, sort *ir.Sort) []fol.Value {
	values, ok := w.Domain(sort)
	if ok {
		return values
	}
	for _, symbol := range w.Problem.Symbols {
		for i, param := range symbol.Params {
			if s.domain(param) == s.domain(sort) {
				values = append(values, ir.Map(w.Cells(symbol), func(c fol.Cell) fol.Value { return c.Args[i] })...)
			}
		}
	}
	slices.SortFunc(values, fol.Value.Cmp)
	return slices.CompactFunc(values, func(a, b fol.Value) bool { return a.Cmp(b) == 0 })
}

// observe returns one state of a witness as a sample.
func (s *search) observe(w *fol.Witness, state fol.State) (*samples, error) {
	var elements [][]fol.Value
	for _, sort := range s.domains {
		elements = append(elements, s.elements(w, sort))
	}
	l, ok := newLayout(s.vocabulary, ir.Map(elements, func(values []fol.Value) int { return len(values) }))
	if !ok {
		return nil, errUnreadable
	}
	read := s.In(state)
	var words []uint64
	for p, tuple := range l.each() {
		env := map[*ir.Var]fol.Value{}
		for i, x := range p.vars {
			env[x] = elements[p.domains[i]][tuple[i]]
		}
		// A cell that the counterexample never read may hold anything.
		if words = append(words, 0); s.ctx.Err() != nil {
			return nil, context.Cause(s.ctx)
		} else if value := w.Eval(read(p.term), env); value != nil {
			words[len(words)-1] = uint64(value.Sign())
		}
	}
	one := newSamples(l)
	one.add(words, 0, nil)
	return one, nil
}
