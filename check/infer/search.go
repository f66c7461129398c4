package infer

import (
	"context"
	"errors"
	"slices"

	"vtrans/check/prove"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// search looks for an inductive invariant in one vocabulary.
type search struct {
	*vocabulary
	ctx      context.Context
	settings Settings
	// A state that no lemma up to the heaviest rules out is guessed to be reachable.
	heaviest int
	guessed  bool

	clauses  []*ir.Term // of the goals
	goals    []*lemma   // one for each clause
	lemmas   []*lemma   // those not refuted, oldest first
	evidence evidence
	// Every simulator supplies samples. Those of the oracles also supply counterexamples.
	simulators []*simulator
	oracles    []*oracle
	tried      []prove.Shape
	// pinned lemmas are needed for a reason that no oracle sees.
	pinned    []*lemma
	rounds    int
	debt      int // rounds of simulation
	stalls    int // of the solver
	oversized int // lemmas that were passed over
}

// deadEnd says that a goal fails in a state that no lemma can exclude. The state
// is reachable, or else the vocabulary is too poor to tell it from one that is.
type deadEnd struct {
	shape prove.Shape
	how   *trail
}

func (*deadEnd) Error() string {
	return "found no run that breaks an invariant, and no clauses over the model's atoms complete the proof"
}

var errTooWide = errors.New("the invariant needs clauses with too many variables")

func newSearch(ctx context.Context, v *vocabulary, settings Settings, heaviest int) *search {
	s := &search{vocabulary: v, ctx: ctx, settings: settings, heaviest: heaviest, clauses: fol.Clauses(v.Builder, v.Assumed()...)}
	for i := range s.clauses {
		s.goals = append(s.goals, &lemma{goal: i})
	}
	return s
}

// needed lists the roots and all that their duties assume, nearest first.
func (s *search) needed(roots ...*lemma) []*lemma {
	list, seen := slices.Clone(roots), map[*lemma]bool{}
	for _, l := range roots {
		seen[l] = true
	}
	for i := 0; i < len(list); i++ {
		for _, o := range s.oracles {
			for t := range s.moves {
				if d := (duty{list[i], t}); o.done(d) {
					for _, l := range o.support[d] {
						if !seen[l] {
							seen[l], list = true, append(list, l)
						}
					}
				}
			}
		}
	}
	return list
}

// invariant lists the goals, and then the lemmas that their proof uses so far.
func (s *search) invariant() []*lemma { return s.needed(slices.Concat(s.goals, s.pinned)...) }

// converge learns and drops lemmas until the invariant is inductive on every oracle.
func (s *search) converge() error {
	for s.ctx.Err() == nil {
		o, x, settled := s.sweep()
		if settled && s.ctx.Err() == nil {
			return nil
		}
		if x == nil {
			continue
		}
		if err := s.answer(o, x); err != nil {
			return err
		}
		if err := s.pace(); err != nil {
			return err
		}
	}
	return context.Cause(s.ctx)
}

// sweep works through the open duties of the first oracle that has any, up to the first counterexample.
func (s *search) sweep() (_ *oracle, _ *counterexample, settled bool) {
	const budget = 20_000
	invariant := s.invariant()
	given := slices.Clone(invariant[len(s.goals):])
	for _, l := range s.lemmas {
		if !slices.Contains(invariant, l) {
			given = append(given, l)
		}
	}
	for _, o := range s.oracles {
		settled = true
		for _, l := range invariant {
			for t := -1; t < len(s.moves); t++ {
				if d := (duty{l, t}); !o.done(d) {
					support, x, ok := o.check(s.ctx, d, given, budget)
					if x != nil || s.ctx.Err() != nil {
						return o, x, false
					} else if !ok { // too hard here, so it is left to the solver
						support = given[:len(invariant)-len(s.goals)]
					}
					o.support[d], o.waived[d], settled = support, !ok, false
				}
			}
		}
		if !settled {
			return nil, nil, false
		}
	}
	return nil, nil, true
}

// answer excludes the state before a counterexample's step by a new lemma. If no
// lemma can, every invariant must allow the state after it, so that becomes a sample.
func (s *search) answer(o *oracle, x *counterexample) error {
	reached := origin{bits: ir.Map(o.state, x.values.Holds)}
	if x.transition >= 0 {
		cover, err := s.exclude(o.diagram(ir.Map(o.truth, x.values.Holds)), o.relevant(s.ctx, x))
		if cover == nil {
			return err
		}
		reached = origin{ir.Map(o.steps[x.transition].next, x.values.Holds), &trail{cover.how, s.moves[x.transition]}}
	}
	if x.goal >= 0 {
		return &deadEnd{o.shape, reached.how}
	}
	o.adopt(reached)
	return s.simulate(o.simulator, 4)
}

// exclude adds a lemma that rules out the state of a diagram, or else returns the way to a sample like it.
func (s *search) exclude(diagram cube, relevant []bool) (*origin, error) {
	const mostLemmaVariables, lightWeight, retries, retryRounds = 10, 10, 8, 256
	c, cover := s.evidence.separate(s.ctx, diagram, relevant)
	switch {
	case s.ctx.Err() != nil:
		return nil, context.Cause(s.ctx)
	case cover != nil:
		return &origin{how: cover.block.trails[cover.lane]}, nil
	case weight(c) > s.heaviest:
		s.guessed = true
		return &origin{}, nil
	case c.variables() > mostLemmaVariables && s.oversized < retries:
		s.oversized, s.debt = s.oversized+1, s.debt+retryRounds
		return nil, nil
	case c.variables() > mostLemmaVariables:
		return nil, errTooWide
	}
	s.debt += max(weight(c)-lightWeight, 1)
	c = s.evidence.widen(s.evidence.split(c))
	s.lemmas = append(s.lemmas, &lemma{goal: -1, cube: c})
	return nil, nil
}

// simulate gathers more samples, and drops the lemmas that they refute.
func (s *search) simulate(sim *simulator, rounds int) error {
	from, before := max(len(sim.blocks)-1, 0), len(sim.seen)
	if sim.run(s.ctx, rounds); sim.broken != nil {
		return &deadEnd{sim.shape, sim.broken.how}
	}
	if len(sim.seen) > before {
		s.refute(sim.samples, from)
	}
	return nil
}

// refute drops the lemmas that exclude a sample, from one block on.
func (s *search) refute(in *samples, from int) {
	for _, l := range s.lemmas {
		if l.refuted = in.find(l.cube, l.cube.plan(), from) != nil; l.refuted {
			for _, o := range s.oracles {
				o.forget(l)
			}
		}
	}
	isRefuted := func(l *lemma) bool { return l.refuted }
	s.lemmas, s.pinned = slices.DeleteFunc(s.lemmas, isRefuted), slices.DeleteFunc(s.pinned, isRefuted)
}

// pace pays for each lemma with more samples. A heavy one is most likely false, and
// finding that out by counterexamples costs far more than a walk.
func (s *search) pace() error {
	const instalment, typicalNodes, mostSampleBits = 32, 4000, 1 << 26
	if s.rounds++; s.settings.OnProgress != nil {
		s.settings.OnProgress(len(s.lemmas))
	}
	if s.rounds == firstSampler || s.rounds == secondSampler && len(s.domains) <= 2 {
		if sim := s.grow(4); sim != nil && s.rounds == secondSampler && sim.atoms() <= cheapAtoms {
			s.grow(6)
		}
		if err := s.warm(); err != nil {
			return err
		}
	}
	if s.debt < instalment {
		return nil
	}
	rounds := s.debt
	s.debt = 0
	for _, sim := range s.simulators {
		if len(sim.seen)*max(sim.atoms(), 1000) < mostSampleBits {
			if err := s.simulate(sim, rounds*typicalNodes/max(sim.nodes, typicalNodes)); err != nil {
				return err
			}
		}
	}
	return nil
}
