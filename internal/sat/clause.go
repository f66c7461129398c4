package sat

import (
	"cmp"
	"slices"
)

// clauseRef is the place of a clause in the arena. There it has two header
// words, its size and its flags, and then its literals, the watched two first.
type clauseRef uint32

const noClause clauseRef = 0

const (
	headerSize = 2
	flagUsed   = 1 // took part in a conflict since the last reduction
	glueShift  = 1

	firstLearnedLimit = 1000
	learnedLimitStep  = 100
	keptGlue          = 2 // learned clauses of at most this glue stay for good
)

// watch is eight bytes. The blocker is another literal of the clause: while it
// is true the clause is not read. A binary clause is never read, as the blocker
// is all the rest of it.
type watch struct {
	blocker Lit
	tagged  uint32 // twice the clauseRef, plus one if the clause is binary
}

func (w watch) clause() clauseRef { return clauseRef(w.tagged >> 1) }

type database struct {
	arena        []Lit
	kept         []clauseRef
	learned      []clauseRef
	temporary    []clauseRef
	garbage      int // words of the arena that no clause uses
	learnedLimit int
	scratch      []Lit
}

func (d *database) literals(c clauseRef) []Lit {
	start := uint32(c) + headerSize
	return d.arena[start : start+uint32(d.arena[c])]
}

// simplified returns lits without repeats and without literals that are false
// for good; ok is false if the clause always holds.
func (s *Solver) simplified(lits []Lit) (rest []Lit, ok bool) {
	s.scratch = append(s.scratch[:0], lits...)
	slices.Sort(s.scratch)
	rest = s.scratch[:0]
	for _, l := range s.scratch {
		last := len(rest) - 1
		switch {
		case s.values[l] == valueTrue || last >= 0 && rest[last] == l.Not():
			return nil, false
		case s.values[l] != valueFalse && (last < 0 || rest[last] != l):
			rest = append(rest, l)
		}
	}
	return rest, true
}

func (s *Solver) add(lits ...Lit) {
	lits, ok := s.simplified(lits)
	switch {
	case !ok:
	case len(lits) == 0:
		s.contradictory = true
	case len(lits) == 1:
		s.assign(lits[0], noClause)
	default:
		s.kept = append(s.kept, s.store(lits, 0))
	}
}

func (s *Solver) addTemporary(lits []Lit) {
	s.searching = true
	lits, ok := s.simplified(lits)
	switch {
	case !ok:
	case len(lits) == 0:
		s.assign(guard.Not(), noClause)
	default:
		s.scratch = append(lits, guard.Not())
		s.temporary = append(s.temporary, s.store(s.scratch, 0))
	}
}

func (s *Solver) store(lits []Lit, flags Lit) clauseRef {
	c := clauseRef(len(s.arena))
	s.arena = append(append(s.arena, Lit(len(lits)), flags), lits...)
	tagged := uint32(c) << 1
	if len(lits) == 2 {
		tagged |= 1
	}
	s.watches[lits[0]] = append(s.watches[lits[0]], watch{lits[1], tagged})
	s.watches[lits[1]] = append(s.watches[lits[1]], watch{lits[0], tagged})
	return c
}

func (s *Solver) dropTemporary() {
	for _, c := range slices.Backward(s.temporary) {
		lits := s.literals(c)
		for _, l := range lits[:2] {
			list := s.watches[l]
			at := len(list) - 1
			for list[at].clause() != c {
				at--
			}
			list[at] = list[len(list)-1]
			s.watches[l] = list[:len(list)-1]
		}
		if size := headerSize + len(lits); int(c)+size == len(s.arena) {
			s.arena = s.arena[:c]
		} else {
			s.garbage += size
		}
	}
	s.temporary = s.temporary[:0]
}

func (s *Solver) needsReduction() bool {
	return len(s.learned)+len(s.temporary) > s.learnedLimit || s.garbage > len(s.arena)/2+4096
}

// reduce forgets the less useful half of the learned clauses if there are too
// many, and rebuilds the arena. It runs at level 0, with everything propagated.
func (s *Solver) reduce() {
	if len(s.learned)+len(s.temporary) > s.learnedLimit {
		s.learnedLimit += learnedLimitStep
		s.learned = s.betterHalf(s.learned)
		s.temporary = s.betterHalf(s.temporary)
	}
	old := database{arena: s.arena}
	s.arena, s.garbage = make([]Lit, 1, len(old.arena)), 0
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	for _, list := range []*[]clauseRef{&s.kept, &s.learned, &s.temporary} {
		moved := (*list)[:0]
		for _, c := range *list {
			lits := old.literals(c)
			if !slices.ContainsFunc(lits, s.Holds) {
				lits = slices.DeleteFunc(lits, func(l Lit) bool { return s.values[l] == valueFalse })
				moved = append(moved, s.store(lits, old.arena[c+1]&^flagUsed))
			}
		}
		*list = moved
	}
}

// betterHalf prefers clauses in recent use, then low glue, then young ones. The
// query's own clause has glue 0 and always stays.
func (s *Solver) betterHalf(clauses []clauseRef) []clauseRef {
	rank := func(c clauseRef) Lit {
		flags := s.arena[c+1]
		if glue := flags >> glueShift; glue == 0 || flags&flagUsed != 0 {
			return glue
		}
		return flags>>glueShift + 1<<20
	}
	slices.SortFunc(clauses, func(a, b clauseRef) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(b, a))
	})
	return clauses[:(len(clauses)+1)/2]
}
