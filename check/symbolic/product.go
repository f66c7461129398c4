package symbolic

import (
	"slices"

	"vtrans/check/encode"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// A factor is one conjunct of a lock-step relation.
type factor struct {
	holds   bdd.Ref
	actions []int // the modules whose actions it reads and has not quantified
	home    int   // the position of what it decides
	full    bool  // whether joining it with the next factor proved too costly
}

func (s *System) newFactor(holds bdd.Ref, decides []*encode.Variable) factor {
	f := factor{holds: holds, actions: s.actionsIn(holds)}
	for _, v := range decides {
		for _, bit := range s.bits[v] {
			f.home = max(f.home, s.M.Position(bit))
		}
	}
	return f
}

// joinWork is what joining two factors may cost. Beyond it they stay separate clusters.
const joinWork = 1 << 20

// product conjoins the factors in a balanced tree over the variable order. It
// quantifies each action, but those of the kept modules, as soon as only one factor reads it.
func (s *System) product(kept []int, method bdd.Method) stepper {
	m := s.M
	factors := slices.Clone(s.lockStep.factors)
	slices.SortStableFunc(factors, func(a, b factor) int { return a.home - b.home })
	readers := make([]int, len(s.enc.Modules))
	for _, f := range factors {
		for _, i := range f.actions {
			readers[i]++
		}
	}
	for _, i := range kept {
		readers[i]++
	}
	mark := m.Mark()
	defer m.Release(mark)
	for i, f := range factors {
		factors[i] = s.join(factor{holds: bdd.True}, f, readers)
	}
	holds := func(f factor) bdd.Ref { return f.holds }
	for before := 0; before != len(factors); {
		before = len(factors)
		var joined []factor
		for i := 0; i < len(factors); i++ {
			f := factors[i]
			if i+1 < len(factors) && !f.full {
				if m.Attempt(joinWork, func() { f = s.join(f, factors[i+1], readers) }) {
					i++
				} else {
					f.full = true
				}
			}
			joined = append(joined, f)
		}
		factors = joined
		m.Release(mark, ir.Map(factors, holds)...)
	}
	clusters := ir.Map(ir.Map(factors, holds), m.Pin)
	if len(clusters) <= 1 {
		return newWhole(m, method, bdd.Event{Holds: m.AndAll(clusters...), Writes: s.lockStep.writes})
	}
	var hidden []int
	for i := range readers {
		if !slices.Contains(kept, i) {
			hidden = append(hidden, i)
		}
	}
	return newClustered(m, clusters, s.lockStep.writes, s.actionCube(hidden))
}

// join conjoins two factors, and then counts them as one reader of each action.
func (s *System) join(a, b factor, readers []int) factor {
	all := slices.Concat(a.actions, b.actions)
	slices.Sort(all)
	joined := factor{home: b.home, full: b.full}
	var private, shared []int
	for i := 0; i < len(all); {
		module, count := all[i], 1
		if i+1 < len(all) && all[i+1] == module {
			count, shared = 2, append(shared, module)
		}
		if i += count; readers[module] == count {
			private = append(private, module)
		} else {
			joined.actions = append(joined.actions, module)
		}
	}
	joined.holds = s.M.AndExists(a.holds, b.holds, s.actionCube(private))
	for _, module := range shared {
		readers[module]--
	}
	return joined
}

// clustered is a stepper on a conjunction that is too large to build. It takes
// one cluster at a time, and quantifies each variable after the last that reads it.
type clustered struct {
	m                 *bdd.Manager
	writes            bdd.Ref
	forwards, reverse []stage
}

type stage struct{ cluster, quantified bdd.Ref }

func newClustered(m *bdd.Manager, clusters []bdd.Ref, writes, actions bdd.Ref) clustered {
	plan := func(left bdd.Ref) []stage {
		stages := make([]stage, len(clusters))
		for i, cluster := range slices.Backward(clusters) {
			current, next := m.Support(cluster)
			primed := m.Cube(next)
			earlier := m.Exists(left, m.And(m.Cube(current), m.Prime(primed, primed)))
			if i == 0 {
				earlier = bdd.True
			}
			stages[i], left = stage{cluster, m.Pin(m.Exists(left, earlier))}, earlier
		}
		return stages
	}
	return clustered{m, writes, plan(m.And(writes, actions)), plan(m.And(m.Prime(writes, writes), actions))}
}

func (c clustered) through(set bdd.Ref, stages []stage) bdd.Ref {
	mark := c.m.Mark()
	for _, stage := range stages {
		set = c.m.AndExists(set, stage.cluster, stage.quantified)
		c.m.Release(mark, set)
	}
	return set
}

func (c clustered) next(set, within bdd.Ref) bdd.Ref {
	return c.m.And(c.m.Unprime(c.through(set, c.forwards), c.writes), within)
}

// prev first cuts the clusters down to within: off the reachable states they are often wild.
func (c clustered) prev(set, within bdd.Ref) bdd.Ref {
	m := c.m
	stages := slices.Clone(c.reverse)
	for i, stage := range stages {
		if smaller := m.Restrict(stage.cluster, within); m.Size(smaller) < m.Size(stage.cluster) {
			stages[i].cluster = smaller
		}
	}
	return m.And(c.through(m.Prime(set, c.writes), stages), within)
}

func (c clustered) forward(set, within bdd.Ref, limit uint64) (bdd.Ref, bool) {
	return c.close(set, within, limit, c.next)
}

func (c clustered) backward(set, within bdd.Ref) bdd.Ref {
	result, _ := c.close(set, within, ^uint64(0), c.prev)
	return result
}

// close is breadth-first search, from the new states or from all, whichever is the smaller diagram.
func (c clustered) close(set, within bdd.Ref, limit uint64, step func(set, within bdd.Ref) bdd.Ref) (bdd.Ref, bool) {
	m, mark := c.m, c.m.Mark()
	for from := set; ; {
		fresh := m.Diff(step(from, within), set)
		if set = m.Or(set, fresh); fresh == bdd.False || m.Work() > limit {
			m.Release(mark, set)
			return set, fresh == bdd.False
		}
		if from = set; m.Size(fresh) < m.Size(set) {
			from = fresh
		}
		m.Release(mark, set, from)
	}
}
