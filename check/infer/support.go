package infer

import (
	"slices"

	"vtrans/check/prove"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// describe records the lemmas, and which of them each goal rests on in the oracles.
func (s *search) describe(result *Result, stronger *fol.System, lemmas []*lemma) {
	result.Model, result.Added, result.Support = stronger.Model, stronger.Goals[len(s.Goals):], nil
	for _, goal := range s.Goals {
		var support []*ir.Term
		for _, l := range s.support(goal, lemmas) {
			support = append(support, result.Added[slices.Index(lemmas, l)].Term)
		}
		result.Support = append(result.Support, support)
	}
}

// support returns those of the lemmas that the oracles' proofs of a goal use, and the pinned ones.
func (s *search) support(goal fol.Goal, lemmas []*lemma) []*lemma {
	roots := slices.Clone(s.pinned)
	for _, clause := range fol.Clauses(s.Builder, goal.Term) {
		if i := slices.Index(s.clauses, clause); i >= 0 {
			roots = append(roots, s.goals[i])
		}
	}
	needed := s.needed(roots...)
	return slices.DeleteFunc(slices.Clone(lemmas), func(l *lemma) bool { return !slices.Contains(needed, l) })
}

// vouch proves that each goal's support is enough for it at every size. A larger
// instance may need a lemma for it that the oracles needed only for another goal.
// Where the proof fails or time runs out, the goal gets all the lemmas, which were proved enough.
func (s *search) vouch(result *Result, lemmas []*lemma) {
	all, done := ir.Map(result.Added, func(g fol.Goal) *ir.Term { return g.Term }), make([]bool, len(s.Goals))
	for i, support := range result.Support {
		if done[i] || len(support) == len(all) {
			continue
		}
		var alike []int // the goals with this support share one proof
		for k := i; k < len(s.Goals); k++ {
			if slices.Equal(result.Support[k], support) {
				alike, done[k] = append(alike, k), true
			}
		}
		enough := s.suffice(s.support(s.Goals[i], lemmas), ir.Map(alike, func(k int) fol.Goal { return s.Goals[k] }))
		for place, k := range alike {
			if enough == nil || !enough[place] {
				result.Support[k] = all
			}
		}
	}
}

// suffice reports which goals are proved with just these lemmas added. It is nil unless the lemmas themselves are.
func (s *search) suffice(lemmas []*lemma, goals []fol.Goal) []bool {
	if s.ctx.Err() != nil {
		return nil
	}
	stronger := s.strengthen(lemmas)
	kept := prove.Kept(s.ctx, stronger, slices.Concat(goals, stronger.Goals[len(s.Goals):]), s.settings.Settings)
	if slices.Contains(kept[len(goals):], false) {
		return nil
	}
	return kept[:len(goals)]
}
