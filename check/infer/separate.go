package infer

import (
	"context"
	"math/bits"
	"slices"

	"vtrans/ir"
)

// set holds places in a list of literals.
type set []uint64

func (s set) has(i int) bool { return s[i/64]>>(i%64)&1 != 0 }

// separator picks, among literals that are true in one state, a few that are
// true together in no sample. That is a hitting set problem: each sample, under
// each assignment, gives a row of the literals that are false there. Rows are
// fetched only when they refute a guess.
type separator struct {
	ctx      context.Context
	evidence evidence
	whole    cube
	users    [][]int  // for each variable, the literals that use it
	uses     []uint64 // of each literal
	weights  []int
	least    int // of the weights
	rows     []set
	budget   int // of rows looked at
	// cover is a sample in the whole cube, if one was found. Then nothing separates.
	cover *match
}

func newSeparator(ctx context.Context, e evidence, whole cube) *separator {
	s := &separator{ctx: ctx, evidence: e, whole: whole, users: make([][]int, len(whole.domains))}
	s.uses, s.weights = ir.Map(whole.literals, literal.uses), ir.Map(whole.literals, literal.weight)
	for i, l := range whole.literals {
		for used := l.uses(); used != 0; used &= used - 1 {
			s.users[bits.TrailingZeros64(used)] = append(s.users[bits.TrailingZeros64(used)], i)
		}
	}
	return s
}

func (s *separator) cube(chosen []int) cube {
	return s.whole.with(ir.Map(chosen, func(i int) literal { return s.whole.literals[i] }))
}

// refute returns a new row that the chosen literals miss, or nil if they separate.
func (s *separator) refute(chosen []int) set {
	const findCost = 300
	s.budget -= findCost + len(s.whole.literals)
	guess := s.cube(chosen)
	m := s.evidence.find(guess)
	if m == nil {
		return nil
	}
	// The other variables take the values that keep the row short, since a short row says more.
	bound := guess.uses()
	for x, d := range s.whole.domains {
		if bound>>x&1 != 0 || m.sizes[d] == 0 {
			continue
		}
		bound |= 1 << x
		best, fewest := uint8(0), len(s.whole.literals)+1
		for element := range uint8(m.sizes[d]) {
			m.assignment[x] = element
			misses := 0
			for _, i := range s.users[x] {
				if s.uses[i]&^bound == 0 && !m.holds(&s.whole.literals[i]) {
					misses++
				}
			}
			if misses < fewest {
				best, fewest = element, misses
			}
		}
		m.assignment[x] = best
	}
	row, empty := make(set, len(s.whole.literals)/64+1), true
	for i := range s.whole.literals {
		if s.uses[i]&^bound != 0 || !m.holds(&s.whole.literals[i]) {
			row[i/64], empty = row[i/64]|1<<(i%64), false
		}
	}
	if s.rows = append(s.rows, row); empty {
		s.cover = m
	}
	return row
}

// greedy returns literals that separate and of which none can be left out, or false if there are none.
func (s *separator) greedy() ([]int, bool) {
	var chosen []int
	hits := make([]int, len(s.whole.literals))
	for row := s.refute(nil); row != nil; row = s.refute(chosen) {
		if s.cover != nil || s.ctx.Err() != nil {
			return nil, false
		}
		used, best, bestScore := s.cube(chosen).uses(), -1, 0
		for i, l := range s.whole.literals {
			if !row.has(i) {
				continue
			}
			hits[i]++
			if score := hits[i] - 2*bits.OnesCount64(l.uses()&^used); best < 0 || score > bestScore {
				best, bestScore = i, score
			}
		}
		chosen = append(chosen, best)
	}
	for i := 0; i < len(chosen); {
		if fewer := slices.Delete(slices.Clone(chosen), i, i+1); s.refute(fewer) == nil {
			chosen = fewer
		} else {
			i++
		}
	}
	return chosen, true
}

// Most lemmas that people write are light, and nearly all weigh no more than heavy.
const light, heavy = 20, 28

// weight is what a lemma costs: simple ones are the likeliest to hold at every size.
func weight(c cube) int {
	total := c.variables()
	for _, l := range c.literals {
		total += l.weight()
	}
	return total
}

func (l literal) weight() int {
	if l.defines && !l.negated {
		return 2
	}
	return l.cost
}

// lightest returns the literals of least weight that separate, if that is below
// a limit and they can be found within the budget.
func (s *separator) lightest(below, budget int) ([]int, bool) {
	s.budget, s.least = budget, slices.Min(append(slices.Clip(s.weights), below))
	for limit := 3; limit < below && s.ctx.Err() == nil && s.budget > 0 && s.cover == nil; limit++ {
		if chosen, ok := s.branch(nil, 0, limit, make(set, len(s.whole.literals)/64+1), slices.Clone(s.rows)); ok {
			return chosen, true
		}
	}
	return nil, false
}

// branch extends the chosen literals, which use some variables and miss the open
// rows, by at most so much weight and by none that is banned.
func (s *separator) branch(chosen []int, used uint64, spare int, banned set, open []set) ([]int, bool) {
	if len(open) == 0 {
		row := s.refute(chosen)
		if row == nil {
			return chosen, true
		}
		open = []set{row}
	}
	s.budget -= 10 + len(open)*len(banned)/2
	banned = slices.Clone(banned)
	cost := func(i int) int { return s.weights[i] + bits.OnesCount64(s.uses[i]&^used) }
	shortest := shortestRow(open, banned)
	for w := range shortest {
		for choices := shortest[w] &^ banned[w]; choices != 0 && s.budget > 0; choices &= choices - 1 {
			i, known := w*64+bits.TrailingZeros64(choices), len(s.rows)
			banned[w] |= 1 << (i % 64)
			left := spare - cost(i)
			if s.budget--; left < 0 || left < s.least && slices.ContainsFunc(open, func(row set) bool { return !row.has(i) }) {
				continue
			}
			missed := make([]set, 0, len(open))
			for _, row := range open {
				if !row.has(i) {
					missed = append(missed, row)
				}
			}
			s.budget -= len(open) / 2
			if found, ok := s.branch(append(slices.Clip(chosen), i), used|s.uses[i], left, banned, missed); ok {
				return found, true
			}
			open = append(open, s.rows[known:]...)
		}
	}
	return nil, false
}

func shortestRow(rows []set, banned set) (shortest set) {
	fewest := len(banned)*64 + 1
	for _, row := range rows {
		count := 0
		for w, word := range row {
			count += bits.OnesCount64(word &^ banned[w])
		}
		if count < fewest {
			shortest, fewest = row, count
		}
	}
	return shortest
}

// separate returns a cube that holds the state of a diagram and no sample, or else
// a sample that no cube tells from the state. It prefers the relevant literals,
// those that made the state a counterexample.
func (e evidence) separate(ctx context.Context, diagram cube, relevant []bool) (cube, *match) {
	const budget = 300_000
	var all, preferred []literal
	for i, l := range diagram.literals {
		if l.frame && bits.OnesCount64(l.uses()) < len(l.domains) || l.frame && l.term.Op == ir.OpEq && l.args[0] > l.args[1] {
			continue
		}
		if all = append(all, l); relevant != nil && (relevant[i] || l.frame) {
			preferred = append(preferred, l)
		}
	}
	for _, literals := range [][]literal{preferred, all} {
		s := newSeparator(ctx, e, diagram.with(literals))
		chosen, ok := s.greedy()
		if !ok && len(literals) == len(all) {
			return cube{}, s.cover
		} else if !ok {
			continue
		}
		best := s.cube(chosen)
		if chosen, ok = s.lightest(weight(best), budget); ok {
			best = s.cube(chosen)
		}
		// A light lemma may need other literals, and is worth a long search if the best so far is heavy.
		effort := budget / 4
		if weight(best) > light {
			effort = budget * 16
		}
		s = newSeparator(ctx, e, diagram.with(all))
		if chosen, ok = s.lightest(weight(best), effort); ok {
			best = s.cube(chosen)
		}
		return best, nil
	}
	return cube{}, nil
}
