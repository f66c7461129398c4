package infer

import (
	"maps"
	"slices"

	"vtrans/check/prove"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/passes/instantiate"
)

func sameShape(a, b prove.Shape) bool {
	return maps.Equal(a.Sizes, b.Sizes) && maps.Equal(a.Values, b.Values)
}

// shapeOf returns the shape of the instance that a witness lies in.
func shapeOf(s *fol.System, w *fol.Witness) prove.Shape {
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

// open returns the simulator of a shape, or nil if the shape has no usable instance.
func (s *search) open(shape prove.Shape) *simulator {
	if i := slices.IndexFunc(s.simulators, func(sim *simulator) bool { return sameShape(sim.shape, shape) }); i >= 0 {
		return s.simulators[i]
	}
	if slices.ContainsFunc(s.tried, func(other prove.Shape) bool { return sameShape(other, shape) }) {
		return nil
	}
	s.tried = append(s.tried, shape)
	in, err := newInstance(s.ctx, s.vocabulary, s.clauses, shape)
	if err != nil {
		return nil
	}
	sim := newSimulator(s.ctx, in)
	s.simulators, s.evidence = append(s.simulators, sim), append(s.evidence, in.samples)
	return sim
}

// raisers returns, for each sort and parameter, a function that makes it at least n in a shape.
func (s *search) raisers(n int) []func(prove.Shape) {
	var raisers []func(prove.Shape)
	for _, sort := range s.Sorts {
		raisers = append(raisers, func(shape prove.Shape) { shape.Sizes[sort] = max(shape.Sizes[sort], n) })
	}
	for _, p := range instantiate.Parameters(s.Model) {
		span := p.Sort.Interval()
		raisers = append(raisers, func(shape prove.Shape) { shape.Values[p] = min(max(shape.Values[p], span.Lo, int64(n)), span.Hi) })
	}
	return raisers
}

func raised(shape prove.Shape, raisers ...func(prove.Shape)) prove.Shape {
	larger := prove.Shape{Sizes: map[*ir.Sort]int{}, Values: map[*ir.Symbol]int64{}}
	maps.Copy(larger.Sizes, shape.Sizes)
	maps.Copy(larger.Values, shape.Values)
	for _, raise := range raisers {
		raise(larger)
	}
	return larger
}

// grow returns an instance in which as many sorts and parameters as the axioms allow have size n or more.
func (s *search) grow(n int) *simulator {
	const mostShapes, largest = 200, 12
	raisers := s.raisers(n)
	if len(s.simulators) == 0 {
		if sim := s.open(raised(prove.Shape{}, raisers...)); sim != nil {
			return sim
		}
		for shape := range prove.Shapes(s.System, largest) {
			if len(s.tried) > mostShapes || s.ctx.Err() != nil || s.open(shape) != nil {
				break
			}
		}
		if len(s.simulators) == 0 {
			return nil
		}
	}
	best := s.simulators[0]
	if sim := s.open(raised(best.shape, raisers...)); sim != nil {
		return sim
	}
	for _, raise := range raisers {
		if sim := s.open(raised(best.shape, raise)); sim != nil {
			best = sim
		}
	}
	return best
}

// An instance is worth making on the off chance if it has so few atoms, and the
// oracles have so far made so few propagations.
const cheapAtoms, cheapWork = 400, 4_000_000

// After so many counterexamples, a larger instance starts to supply samples.
const firstSampler, secondSampler = 12, 24

// vary adds oracles in which one sort is larger or smaller than the others. They
// catch most lemmas that hold by an accident of size, far sooner than the solver would.
func (s *search) vary() (added bool) {
	if len(s.simulators) == 0 {
		return false
	}
	base := s.simulators[0].shape
	for _, raise := range s.raisers(4) {
		added = s.consult(s.open(raised(base, raise))) || added
	}
	for _, sort := range s.Sorts {
		added = s.consult(s.open(raised(base, func(shape prove.Shape) { shape.Sizes[sort] = 1 }))) || added
	}
	// An index sort with an order has more room for accidents than one with symmetry.
	largest := 4
	if len(s.Sorts) == 0 && s.rounds >= secondSampler {
		largest = 5
	}
	for n := 4; n <= largest && len(s.raisers(n)) <= 2 && !added && s.work() < cheapWork; n++ {
		if sim := s.grow(n); sim.atoms() <= cheapAtoms*(n-3) {
			added = s.consult(sim)
		}
	}
	return added
}

// warmUp is how many rounds a new instance is simulated for.
const warmUp = 32

// warm takes the first samples of each new instance.
func (s *search) warm() error {
	for _, sim := range s.simulators {
		if sim.rounds == 0 {
			if err := s.simulate(sim, warmUp); err != nil {
				return err
			}
		}
	}
	return nil
}

// consult makes an instance an oracle. It reports whether that is news.
func (s *search) consult(sim *simulator) bool {
	if sim == nil || slices.ContainsFunc(s.oracles, func(o *oracle) bool { return o.simulator == sim }) {
		return false
	}
	s.oracles = append(s.oracles, newOracle(sim))
	return true
}
