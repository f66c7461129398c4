package infer

import (
	"cmp"
	"context"
	"slices"

	"vtrans/check/prove"
	"vtrans/ir"
	"vtrans/ir/fol"
)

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
		return &deadEnd{shapeOf(s.System, o.Witness), how}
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
		if s.ctx.Err() != nil {
			return nil, context.Cause(s.ctx)
		}
		// A cell that the counterexample never read may hold anything.
		words = append(words, uint64(cmp.Or(w.Eval(read(p.term), env), fol.Number(0)).Sign()))
	}
	one := newSamples(l)
	one.add(words, 0, nil)
	return one, nil
}
