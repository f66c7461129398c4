package sat

import (
	"context"

	"vtrans/internal/bounded"
)

const (
	// easyConflicts is the number of conflicts after which a query counts as hard.
	easyConflicts = 100
	// pollInterval is the number of propagations between looks at the context.
	pollInterval = 1 << 14
)

// restarts follows Glucose: restart when recent clauses have clearly more glue
// than usual. The two averages are exponential, as in CaDiCaL.
type restarts struct {
	recentGlue, usualGlue float64
	sinceRestart          int
}

func (r *restarts) note(glue int) {
	r.recentGlue += (float64(glue) - r.recentGlue) / 32
	r.usualGlue += (float64(glue) - r.usualGlue) / 4096
	r.sinceRestart++
}

func (r *restarts) due() bool { return r.sinceRestart >= 50 && r.recentGlue > 1.1*r.usualGlue }

func (s *Solver) search(ctx context.Context, budget int) Result {
	s.emptyQueue()
	s.sinceRestart = 0
	poll := s.Stats.Propagations + pollInterval
	for conflicts := 0; ; {
		if conflict := s.propagate(); conflict != noClause {
			if len(s.levels) == 0 {
				s.contradictory = true
				return Unsatisfiable
			}
			if len(s.together) > 0 && len(s.levels) == s.assumedLevels() {
				return Unsatisfiable
			}
			s.Stats.Conflicts++
			s.note(s.learn(conflict))
			if conflicts++; conflicts == budget {
				return Unknown
			}
			if conflicts == easyConflicts {
				s.fillQueue(inHeap)
			}
			continue
		}
		if s.Stats.Propagations > poll {
			if poll += pollInterval; bounded.Yield(ctx) != nil {
				return Unknown
			}
		}
		switch {
		case s.needsReduction():
			s.backtrack(0)
			s.reduce()
		case s.due():
			s.sinceRestart = 0
			s.backtrack(s.assumedLevels())
		}
		if result := s.decide(); result != Unknown {
			return result
		}
	}
}

// decide opens a level with the next assumption, or else with the most active
// free variable. It returns the answer if it can do neither.
func (s *Solver) decide() Result {
	for len(s.levels) < len(s.assumed) {
		l := s.assumed[len(s.levels)]
		if s.values[l] == valueFalse {
			s.findCore(l)
			return Unsatisfiable
		}
		s.levels = append(s.levels, len(s.trail))
		if s.values[l] != valueTrue {
			s.assign(l, noClause)
			return Unknown
		}
	}
	if len(s.levels) < s.assumedLevels() {
		return s.assumeTogether()
	}
	if s.queue == unfilled {
		s.fillQueue(inBuckets)
	}
	for {
		v, ok := s.dequeue()
		if !ok {
			return Satisfiable
		}
		if s.values[v.Lit()] == valueFree {
			s.levels = append(s.levels, len(s.trail))
			s.assign(v.Lit()|s.vars[v].phase, noClause)
			return Unknown
		}
	}
}

func (s *Solver) assumedLevels() int { return len(s.assumed) + min(len(s.together), 1) }

// assumeTogether opens the one level that has several decisions. Nothing is learned from a conflict there.
func (s *Solver) assumeTogether() Result {
	s.levels = append(s.levels, len(s.trail))
	for _, l := range s.together {
		switch s.values[l] {
		case valueFalse:
			return Unsatisfiable
		case valueFree:
			s.assign(l, noClause)
		}
	}
	return Unknown
}
