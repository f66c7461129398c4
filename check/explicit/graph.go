package explicit

import (
	"slices"

	"vtrans/ir"
)

// set holds a truth value per node.
type set []bool

func setOf(size int, test func(n int) bool) set {
	s := make(set, size)
	for n := range s {
		s[n] = test(n)
	}
	return s
}

func both(p, q set) set   { return setOf(len(p), func(n int) bool { return p[n] && q[n] }) }
func either(p, q set) set { return setOf(len(p), func(n int) bool { return p[n] || q[n] }) }
func minus(p, q set) set  { return setOf(len(p), func(n int) bool { return p[n] && !q[n] }) }

// graph lists the edges out of each node.
type graph [][]edge

type edge struct {
	to    int
	takes *ir.Fairness
}

// reaching returns the nodes from which a path leads into goal.
func (g graph) reaching(goal set) set {
	into := make([][]int, len(g))
	var work []int
	for n, edges := range g {
		for _, e := range edges {
			into[e.to] = append(into[e.to], n)
		}
		if goal[n] {
			work = append(work, n)
		}
	}
	found := slices.Clone(goal)
	for i := 0; i < len(work); i++ {
		for _, n := range into[work[i]] {
			if !found[n] {
				found[n], work = true, append(work, n)
			}
		}
	}
	return found
}

// path returns the nodes after start on a shortest path whose last edge passes
// the test, and whose other nodes are inside. It is nil if there is none.
func (g graph) path(start int, inside func(n int) bool, last func(edge) bool) []int {
	parent := map[int]int{start: start}
	for work := []int{start}; len(work) > 0; work = work[1:] {
		for _, e := range g[work[0]] {
			if last(e) {
				path := []int{e.to}
				for n := work[0]; n != start; n = parent[n] {
					path = append(path, n)
				}
				slices.Reverse(path)
				return path
			}
			if _, seen := parent[e.to]; !seen && inside(e.to) {
				parent[e.to], work = work[0], append(work, e.to)
			}
		}
	}
	return nil
}

// components returns the strongly connected components of the subgraph on the
// nodes, by Tarjan's algorithm with a stack of its own.
func (g graph) components(nodes []int) [][]int {
	type mark struct {
		order, low, nextEdge int
		closed               bool
	}
	marks := make(map[int]*mark, len(nodes))
	for _, n := range nodes {
		marks[n] = &mark{}
	}
	var all [][]int
	var open, calls []int
	clock := 0
	enter := func(n int) {
		clock++
		marks[n].order, marks[n].low = clock, clock
		open, calls = append(open, n), append(calls, n)
	}
	for _, root := range nodes {
		if marks[root].order == 0 {
			enter(root)
		}
		for len(calls) > 0 {
			n := calls[len(calls)-1]
			m := marks[n]
			if m.nextEdge < len(g[n]) {
				to := g[n][m.nextEdge].to
				switch target := marks[to]; {
				case target != nil && target.order == 0:
					enter(to)
					continue // this edge is looked at again on the way back
				case target != nil && !target.closed:
					m.low = min(m.low, target.low)
				}
				m.nextEdge++
				continue
			}
			calls = calls[:len(calls)-1]
			if m.low == m.order {
				at := len(open) - 1
				for ; open[at] != n; at-- {
					marks[open[at]].closed = true
				}
				m.closed = true
				all, open = append(all, slices.Clone(open[at:])), open[:at]
			}
		}
	}
	return all
}
