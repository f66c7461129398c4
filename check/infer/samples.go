package infer

import (
	"hash/maphash"
	"iter"
	"math/bits"

	"vtrans/ir/fol"
)

// mostAtoms bounds the size of an instance.
const mostAtoms = 40_000

// layout numbers the atoms of one instance: each predicate at each tuple of elements.
type layout struct {
	*vocabulary
	sizes []int // by domain
	first []int // by predicate, and then the number of atoms
}

// newLayout returns false if the instance is too large.
func newLayout(v *vocabulary, sizes []int) (layout, bool) {
	l, elements := layout{v, sizes, []int{0}}, 0
	for _, size := range sizes {
		if elements += size; elements > mostVariables-mostArity {
			return l, false
		}
	}
	for i, p := range v.predicates {
		tuples := 1
		for _, d := range p.domains {
			tuples *= sizes[d]
		}
		l.first = append(l.first, l.first[i]+tuples)
	}
	return l, l.atoms() <= mostAtoms
}

func (l *layout) atoms() int { return l.first[len(l.predicates)] }

// assignment gives each variable of a cube an element.
type assignment [mostVariables]uint8

func (l *layout) atom(lit *literal, a *assignment) int {
	place := 0
	for i, d := range lit.domains {
		place = place*l.sizes[d] + int(a[lit.args[i]])
	}
	return l.first[lit.id] + place
}

// each yields every atom in order, as a predicate and its elements.
func (l *layout) each() iter.Seq2[*predicate, [mostArity]uint8] {
	return func(yield func(*predicate, [mostArity]uint8) bool) {
		for i, p := range l.predicates {
			for place := range l.first[i+1] - l.first[i] {
				var elements [mostArity]uint8
				for k := len(p.domains) - 1; k >= 0; k-- {
					size := l.sizes[p.domains[k]]
					elements[k], place = uint8(place%size), place/size
				}
				if !yield(p, elements) {
					return
				}
			}
		}
	}
}

// diagram returns the cube that says all about a state, given as the truth of each
// atom. It has a variable for each element, and its literals are in the order of the atoms.
func (l *layout) diagram(state []bool) cube {
	var c cube
	first := make([]uint8, len(l.sizes))
	for d, size := range l.sizes {
		first[d] = uint8(len(c.domains))
		for range size {
			c.domains = append(c.domains, d)
		}
	}
	for p, args := range l.each() {
		for k, d := range p.domains {
			args[k] += first[d]
		}
		c.literals = append(c.literals, literal{p, args, !state[len(c.literals)]})
	}
	return c
}

// trail is how a state was reached: by a transition from another, or as an initial state if nil.
type trail struct {
	before     *trail
	transition *fol.Transition
}

// lanes is one bit for each state of a block.
type lanes [4]uint64

const blockSize = 64 * len(lanes{})

// block holds states side by side, so that one operation tests an atom in all of them.
type block struct {
	atoms  []lanes
	filled lanes
	trails []*trail
}

// samples are the states of one instance that every lemma must allow.
type samples struct {
	layout
	blocks []*block
	seen   map[uint64]bool
	seed   maphash.Seed
	packed []byte
}

func newSamples(l layout) *samples {
	return &samples{layout: l, seen: map[uint64]bool{}, seed: maphash.MakeSeed(), packed: make([]byte, (l.atoms()+7)/8)}
}

// add adds the state in one lane of the words, which hold the atoms. It reports whether the state is new.
func (s *samples) add(words []uint64, lane int, how *trail) bool {
	clear(s.packed)
	for atom, word := range words {
		s.packed[atom>>3] |= byte(word>>lane&1) << (atom & 7)
	}
	hash := maphash.Bytes(s.seed, s.packed)
	if s.seen[hash] {
		return false
	}
	if len(s.seen)%blockSize == 0 {
		s.blocks = append(s.blocks, &block{atoms: make([]lanes, len(words))})
	}
	s.seen[hash] = true
	b := s.blocks[len(s.blocks)-1]
	at, bit := len(b.trails)/64, uint64(1)<<(len(b.trails)%64)
	b.filled[at], b.trails = b.filled[at]|bit, append(b.trails, how)
	for i, set := range s.packed {
		for ; set != 0; set &= set - 1 {
			b.atoms[i<<3+bits.TrailingZeros8(set)][at] |= bit
		}
	}
	return true
}

// match is a sample that lies in a cube, with values for the cube's variables.
type match struct {
	*samples
	block *block
	lane  int
	assignment
}

func (m *match) holds(l *literal) bool {
	return m.block.atoms[m.atom(l, &m.assignment)][m.lane/64]>>(m.lane%64)&1 == 0 == l.negated
}

// find looks for a sample in the cube, from one block on.
func (s *samples) find(c cube, plan []stage, from int) *match {
	m := &match{samples: s}
	for _, m.block = range s.blocks[from:] {
		if m.extend(c.domains, plan, m.block.filled) {
			return m
		}
	}
	return nil
}

// extend assigns the variables after the first stage, in the lanes that are still open.
func (m *match) extend(domains []int, plan []stage, open lanes) bool {
	for i := range plan[0].literals {
		l := &plan[0].literals[i]
		column := &m.block.atoms[m.atom(l, &m.assignment)]
		if l.negated {
			open = lanes{open[0] &^ column[0], open[1] &^ column[1], open[2] &^ column[2], open[3] &^ column[3]}
		} else {
			open = lanes{open[0] & column[0], open[1] & column[1], open[2] & column[2], open[3] & column[3]}
		}
		if open[0]|open[1]|open[2]|open[3] == 0 {
			return false
		}
	}
	if len(plan) == 1 {
		for m.lane = 0; open[m.lane/64] == 0; {
			m.lane += 64
		}
		m.lane += bits.TrailingZeros64(open[m.lane/64])
		return true
	}
	x := plan[1].variable
	for element := range m.sizes[domains[x]] {
		if m.assignment[x] = uint8(element); m.extend(domains, plan[1:], open) {
			return true
		}
	}
	return false
}

// evidence is the samples of all instances.
type evidence []*samples

// find returns a sample in the cube, or nil.
func (e evidence) find(c cube) *match {
	plan := c.plan()
	for _, s := range e {
		if m := s.find(c, plan, 0); m != nil {
			return m
		}
	}
	return nil
}
