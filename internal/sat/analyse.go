package sat

import "slices"

type mark uint8

const (
	unmarked mark = iota
	marked        // in the clause being learned, or implied by it
	poisoned      // not implied by the clause being learned
)

// minimiseDepth bounds the recursion of implied.
const minimiseDepth = 200

type analysis struct {
	lesson     []Lit
	touched    []Var
	levelStamp []int // per level: the last conflict whose clause had a literal there
}

func (s *Solver) setMark(v Var, m mark) {
	s.vars[v].mark = m
	s.touched = append(s.touched, v)
}

func (s *Solver) clearMarks() {
	for _, v := range s.touched {
		s.vars[v].mark = unmarked
	}
	s.touched = s.touched[:0]
}

// learn derives the first-UIP clause from a conflict, jumps back and asserts it. It returns its glue.
func (s *Solver) learn(conflict clauseRef) int {
	s.resolve(conflict)
	glue := s.stampLevels()
	lesson := s.lesson[:1]
	for _, l := range s.lesson[1:] {
		if !s.implied(l.Var(), 0) {
			lesson = append(lesson, l)
		}
	}
	s.clearMarks()
	s.decay()
	if len(lesson) == 1 {
		s.backtrack(0)
		s.assign(lesson[0], noClause)
		return glue
	}
	for i := 2; i < len(lesson); i++ {
		if s.vars[lesson[i].Var()].level > s.vars[lesson[1].Var()].level {
			lesson[1], lesson[i] = lesson[i], lesson[1]
		}
	}
	s.backtrack(int(s.vars[lesson[1].Var()].level))
	c := s.store(lesson, Lit(glue)<<glueShift|flagUsed)
	switch {
	case slices.Contains(lesson, guard.Not()):
		s.temporary = append(s.temporary, c)
	case glue <= keptGlue:
		s.kept = append(s.kept, c)
	default:
		s.learned = append(s.learned, c)
	}
	s.assign(lesson[0], c)
	return glue
}

func (s *Solver) resolve(c clauseRef) {
	s.lesson = append(s.lesson[:0], False)
	level, open := int32(len(s.levels)), 0
	for at := len(s.trail); ; {
		s.arena[c+1] |= flagUsed
		for _, l := range s.literals(c) {
			v := l.Var()
			if s.vars[v].mark != unmarked || s.vars[v].level == 0 {
				continue
			}
			s.setMark(v, marked)
			s.reward(v)
			if s.vars[v].level == level {
				open++
			} else {
				s.lesson = append(s.lesson, l)
			}
		}
		for at--; s.vars[s.trail[at].Var()].mark == unmarked; {
			at--
		}
		if open--; open == 0 {
			s.lesson[0] = s.trail[at].Not()
			return
		}
		c = s.vars[s.trail[at].Var()].reason
	}
}

// stampLevels notes the levels of the lesson and returns their number.
func (s *Solver) stampLevels() (glue int) {
	for len(s.levelStamp) <= len(s.levels) {
		s.levelStamp = append(s.levelStamp, 0)
	}
	for _, l := range s.lesson {
		if level := s.vars[l.Var()].level; s.levelStamp[level] != s.Stats.Conflicts {
			s.levelStamp[level] = s.Stats.Conflicts
			glue++
		}
	}
	return glue
}

// implied reports whether the value of v follows from the other literals of the lesson.
func (s *Solver) implied(v Var, depth int) bool {
	info := s.vars[v]
	if info.reason == noClause || depth > minimiseDepth || s.levelStamp[info.level] != s.Stats.Conflicts {
		return false
	}
	for _, l := range s.literals(info.reason) {
		u := l.Var()
		if u == v || s.vars[u].level == 0 || s.vars[u].mark == marked {
			continue
		}
		if s.vars[u].mark == poisoned {
			return false
		}
		if !s.implied(u, depth+1) {
			s.setMark(u, poisoned)
			return false
		}
		s.setMark(u, marked)
	}
	return true
}

// findCore flags the assumptions that make the assumption l false.
func (s *Solver) findCore(l Lit) {
	s.vars[l.Var()].failed = true
	if s.vars[l.Var()].level == 0 {
		return
	}
	s.setMark(l.Var(), marked)
	for i := 0; i < len(s.touched); i++ {
		info := &s.vars[s.touched[i]]
		if info.reason == noClause {
			info.failed = true
			continue
		}
		for _, cause := range s.literals(info.reason) {
			if u := cause.Var(); s.vars[u].mark == unmarked && s.vars[u].level > 0 {
				s.setMark(u, marked)
			}
		}
	}
	s.clearMarks()
}
