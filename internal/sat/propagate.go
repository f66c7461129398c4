package sat

func (s *Solver) assign(l Lit, reason clauseRef) {
	s.values[l], s.values[l^1] = valueTrue, valueFalse
	v := &s.vars[l.Var()]
	v.reason, v.level, v.phase = reason, int32(len(s.levels)), l&1
	s.trail = append(s.trail, l)
}

func (s *Solver) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	start := s.levels[level]
	for _, l := range s.trail[start:] {
		s.values[l], s.values[l^1] = valueFree, valueFree
	}
	if s.searching && s.queue != unfilled {
		for _, l := range s.trail[start:] {
			s.enqueue(l.Var())
		}
	}
	s.trail, s.levels, s.head = s.trail[:start], s.levels[:level], start
}

// propagate assigns what the clauses imply, and returns a clause that is false, if one is.
func (s *Solver) propagate() clauseRef {
	// What level 0 implies must outlast the domain, so there nothing is skipped.
	skip := valueOutside
	if len(s.levels) == 0 {
		skip = valueTrue
	}
	values, arena := s.values, s.arena
	for s.head < len(s.trail) {
		falsified := s.trail[s.head] ^ 1
		s.head++
		s.Stats.Propagations++
		list := s.watches[falsified]
	watching:
		for i := 0; i < len(list); i++ {
			w := list[i]
			state := values[w.blocker]
			if state <= skip {
				continue
			}
			c, other := w.clause(), w.blocker
			if w.tagged&1 == 0 {
				lits := arena[c+headerSize : uint32(c)+headerSize+uint32(arena[c])]
				other = lits[0] ^ lits[1] ^ falsified
				state = values[other]
				list[i].blocker = other
				if state <= skip {
					continue
				}
				for k := 2; k < len(lits); k++ {
					l := lits[k]
					if values[l] <= skip {
						list[i].blocker = l
						continue watching
					}
					if values[l] != valueFalse {
						lits[0], lits[1], lits[k] = other, l, falsified
						s.watches[l] = append(s.watches[l], watch{other, w.tagged})
						list[i] = list[len(list)-1]
						list = list[:len(list)-1]
						s.watches[falsified] = s.watches[falsified][:len(list)]
						i--
						continue watching
					}
				}
			}
			if state == valueFalse {
				return c
			}
			s.assign(other, c)
		}
	}
	return noClause
}
