package explicit

import (
	"context"
	"slices"

	"vtrans/ir"
)

// fairness is what a cycle owes: a visit to each of the sets, and its due to each requirement.
type fairness struct {
	visits       []set
	requirements []requirement
}

type requirement struct {
	*ir.Fairness
	enabled set
}

// fairCores returns the strongly connected sets of nodes within which one cycle
// can pay all that is owed. Every fair path ends up in one of them.
func (g graph) fairCores(ctx context.Context, f fairness) [][]int {
	all := make([]int, len(g))
	for n := range all {
		all[n] = n
	}
	var cores [][]int
	for work := g.components(all); len(work) > 0 && ctx.Err() == nil; work = work[1:] {
		nodes := work[0]
		taken := g.taken(nodes)
		if len(taken) == 0 || slices.ContainsFunc(f.visits, func(s set) bool { return !meets(nodes, s, true) }) {
			continue
		}
		at := slices.IndexFunc(f.requirements, func(r requirement) bool {
			return !taken[r.Fairness] && (!meets(nodes, r.enabled, false) || r.Compassionate && meets(nodes, r.enabled, true))
		})
		if at < 0 {
			cores = append(cores, nodes)
			continue
		}
		// A fair cycle here would have to keep clear of where that requirement is enabled.
		rest := slices.DeleteFunc(nodes, func(n int) bool { return f.requirements[at].enabled[n] })
		work = append(work, g.components(rest)...)
	}
	return cores
}

func meets(nodes []int, s set, value bool) bool {
	return slices.ContainsFunc(nodes, func(n int) bool { return s[n] == value })
}

func members(nodes []int) map[int]bool {
	inside := make(map[int]bool, len(nodes))
	for _, n := range nodes {
		inside[n] = true
	}
	return inside
}

// taken collects the requirements of the edges among the nodes; nil stands for an edge with none.
func (g graph) taken(nodes []int) map[*ir.Fairness]bool {
	inside, taken := members(nodes), map[*ir.Fairness]bool{}
	for _, n := range nodes {
		for _, e := range g[n] {
			if inside[e.to] {
				taken[e.takes] = true
			}
		}
	}
	return taken
}

// cycle returns a fair cycle within a core: the nodes after start, ending with start.
func (g graph) cycle(start int, core []int, f fairness) []int {
	inside := members(core)
	cycle := []int{start}
	walk := func(last func(edge) bool) bool {
		path := g.path(cycle[len(cycle)-1], func(n int) bool { return inside[n] }, func(e edge) bool { return inside[e.to] && last(e) })
		cycle = append(cycle, path...)
		return path != nil
	}
	for _, s := range f.visits {
		if !meets(cycle, s, true) {
			walk(func(e edge) bool { return s[e.to] })
		}
	}
	for _, r := range f.requirements {
		if r.Compassionate {
			walk(func(e edge) bool { return e.takes == r.Fairness })
		} else if !meets(cycle, r.enabled, false) {
			walk(func(e edge) bool { return e.takes == r.Fairness || !r.enabled[e.to] })
		}
	}
	if len(cycle) == 1 || cycle[len(cycle)-1] != start {
		walk(func(e edge) bool { return e.to == start })
	}
	return cycle[1:]
}
