package ic3

import (
	"slices"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
)

// cube is a conjunction of literals of latches, in ascending order.
type cube []aig.Lit

// signature has one bit per literal. A cube contains another only if its signature does.
func (c cube) signature() (bits uint64) {
	for _, l := range c {
		bits |= 1 << (uint32(l) * 0x9E3779B1 >> 26)
	}
	return bits
}

// within reports whether every literal of c is in other.
func (c cube) within(other cube) bool {
	at := 0
	for _, l := range c {
		for at < len(other) && other[at] < l {
			at++
		}
		if at == len(other) || other[at] != l {
			return false
		}
	}
	return true
}

func (c cube) has(l aig.Lit) bool {
	_, found := slices.BinarySearch(c, l)
	return found
}

// lemma says that no state of a cube is reachable within as many steps as its level.
type lemma struct {
	cube
	bits  uint64
	level int // 0 once a stronger lemma has replaced it

	// witness is a state of the lemma's frame with a successor in the cube, found
	// after the frame had gained that many lemmas. While the frame keeps
	// that state, the lemma cannot be pushed (Suda's triggered pushing).
	witness litSet
	gained  int
}

func (l *lemma) covers(c cube, bits uint64) bool { return l.bits&^bits == 0 && l.within(c) }

// litSet is a set of literals of latches.
type litSet []uint64

func (s litSet) add(l aig.Lit)      { s[l/64] |= 1 << (l % 64) }
func (s litSet) has(l aig.Lit) bool { return s[l/64]&(1<<(l%64)) != 0 }

// excludes reports whether every state with the literals s lies outside c.
func (s litSet) excludes(c cube) bool {
	return slices.ContainsFunc(c, func(l aig.Lit) bool { return s.has(l.Not()) })
}

// frame stands for the states that satisfy the lemmas of its level and above.
// They include all that are reachable within that many steps. Frame 0 is the initial states.
type frame struct {
	lemmas []*lemma     // of exactly this level
	solver *sat.Circuit // made on demand
	loaded int          // the lemmas in the solver, replaced ones included
	gained []*lemma     // every lemma that ever strengthened the frame, in order
}

func (p *prover) top() int { return len(p.frames) - 1 }

func (p *prover) solver(level int) *sat.Circuit {
	f := p.frames[level]
	if f.solver != nil {
		return f.solver
	}
	f.solver, f.loaded = sat.NewCircuit(sat.NewLocal(), p.graph), 0
	if level == 0 {
		f.solver.Require(p.machine.Init)
		return f.solver
	}
	for _, clause := range p.validity {
		f.solver.AddHint(f.solver.Lits(nil, clause...)...)
	}
	for _, fact := range p.facts {
		f.solver.Hint(fact)
	}
	for _, later := range p.frames[level:] {
		for _, l := range later.lemmas {
			p.exclude(f.solver, l.cube)
			f.loaded++
		}
	}
	return f.solver
}

func (p *prover) exclude(s *sat.Circuit, c cube) {
	p.clause = negated(s, p.clause[:0], c)
	s.AddClause(p.clause...)
}

func negated(s *sat.Circuit, into []sat.Lit, c cube) []sat.Lit {
	for _, l := range c {
		into = append(into, s.Lit(l).Not())
	}
	return into
}

// excluding returns a lemma that excludes c, of the highest level from first to last that has one; or else nil.
func (p *prover) excluding(c cube, first, last int) *lemma {
	bits, lits := c.signature(), p.newLitSet()
	for _, l := range c {
		lits.add(l)
	}
	for _, f := range slices.Backward(p.frames[first : last+1]) {
		for _, l := range f.lemmas {
			if l.bits&^bits == 0 && !slices.ContainsFunc(l.cube, func(k aig.Lit) bool { return !lits.has(k) }) {
				return l
			}
		}
	}
	return nil
}

// addLemma excludes c from the frames up to level, and drops the lemmas that this makes redundant.
func (p *prover) addLemma(c cube, level int) {
	added := &lemma{cube: c, bits: c.signature(), level: level}
	known := false // whether the lower frames exclude c already
	for at := level; at > 0 && !known; at-- {
		f := p.frames[at]
		f.lemmas = slices.DeleteFunc(f.lemmas, func(old *lemma) bool {
			if added.covers(old.cube, old.bits) {
				known = known || len(old.cube) == len(c)
				old.level = 0
			}
			return old.level == 0
		})
		if !known {
			p.strengthen(at, added)
		}
	}
	p.frames[level].lemmas = append(p.frames[level].lemmas, added)
}

func (p *prover) strengthen(level int, l *lemma) {
	f := p.frames[level]
	f.gained = append(f.gained, l)
	p.changed = min(p.changed, level)
	if f.solver != nil {
		p.exclude(f.solver, l.cube)
		f.loaded++
	}
}

// refreshSolvers drops the solvers that are mostly clauses of replaced lemmas.
func (p *prover) refreshSolvers() {
	live := 0
	for _, f := range slices.Backward(p.frames[1:]) {
		if live += len(f.lemmas); f.loaded > 2*live+200 {
			f.solver = nil
		}
	}
}
