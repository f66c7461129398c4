package symbolic

import (
	"slices"

	"vtrans/internal/bdd"
)

// clusters are a conjunction that is too large to build. An image takes
// one cluster at a time, and quantifies each variable after the last that reads it.
type clusters struct {
	m                 *bdd.Manager
	writes            bdd.Ref
	forwards, reverse []stage
}

type stage struct{ cluster, quantified bdd.Ref }

func newClusters(m *bdd.Manager, factors []bdd.Ref, writes, actions bdd.Ref) clusters {
	plan := func(left bdd.Ref) []stage {
		stages := make([]stage, len(factors))
		for i, cluster := range slices.Backward(factors) {
			current, next := m.Support(cluster)
			earlier := m.Exists(left, m.And(m.Cube(current), m.PrimedCube(m.Cube(next))))
			if i == 0 {
				earlier = bdd.True
			}
			stages[i], left = stage{cluster, m.Pin(m.Exists(left, earlier))}, earlier
		}
		return stages
	}
	return clusters{m, writes, plan(m.And(writes, actions)), plan(m.And(m.PrimedCube(writes), actions))}
}

func (c clusters) through(set bdd.Ref, stages []stage) bdd.Ref {
	mark := c.m.Mark()
	for _, stage := range stages {
		set = c.m.AndExists(set, stage.cluster, stage.quantified)
		c.m.Release(mark, set)
	}
	return set
}

func (c clusters) next(set, within bdd.Ref) bdd.Ref {
	return c.m.And(c.m.Unprime(c.through(set, c.forwards), c.writes), within)
}

// prev first cuts the clusters down to within: off the reachable states they are often wild.
func (c clusters) prev(set, within bdd.Ref) bdd.Ref {
	m := c.m
	stages := slices.Clone(c.reverse)
	for i, stage := range stages {
		if smaller := m.Restrict(stage.cluster, within); m.Size(smaller) < m.Size(stage.cluster) {
			stages[i].cluster = smaller
		}
	}
	return m.And(c.through(m.Prime(set, c.writes), stages), within)
}
