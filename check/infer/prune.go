package infer

import "slices"

// prune drops from the invariant, heaviest first, each lemma that the others can do without.
func (s *search) prune() {
	candidates := s.invariant()[len(s.goals)+len(s.pinned):]
	slices.SortStableFunc(candidates, func(a, b *lemma) int { return weight(b.cube) - weight(a.cube) })
	// Tidiness is not worth much more than the search was.
	const allowance = 20_000_000
	limit := 2*s.work() + allowance
	for _, l := range candidates {
		if invariant := s.invariant(); slices.Contains(invariant, l) && s.work() < limit {
			s.doWithout(l, slices.DeleteFunc(invariant, func(other *lemma) bool { return other == l }))
		}
	}
}

func (s *search) work() (propagations int) {
	for _, o := range s.oracles {
		propagations += o.circuit.Stats.Propagations
	}
	return propagations
}

// doWithout proves again the duties that assumed a lemma, from the rest, and keeps the proofs if all succeed.
func (s *search) doWithout(unwanted *lemma, rest []*lemma) {
	const budget = 2000
	var commits []func()
	for _, o := range s.oracles {
		for _, l := range rest {
			for t := range s.moves {
				if d := (duty{l, t}); slices.Contains(o.support[d], unwanted) {
					support, x, ok := o.check(s.ctx, d, rest[len(s.goals):], budget)
					if x != nil || s.ctx.Err() != nil || !ok && o == s.oracles[0] {
						return
					} else if !ok { // counterexamples are quick to find, and the solver has the last word
						support = rest[len(s.goals):]
					}
					commits = append(commits, func() { o.support[d], o.waived[d] = support, !ok })
				}
			}
		}
	}
	for _, commit := range commits {
		commit()
	}
}
