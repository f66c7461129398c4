// Package arrange lays the vertices of a weighted graph on a line, so that heavy
// edges are short. It clusters by average linkage, which finds the structure
// whatever the numbering, and then moves single vertices while that helps.
package arrange

import (
	"cmp"
	"container/heap"
	"slices"
)

// Graph is an undirected graph under construction.
type Graph struct {
	links [][]link
	lift  []float64
}

type link struct {
	to     int
	weight float64
}

// NewGraph returns a graph with vertices 0..n-1 and no edges.
func NewGraph(n int) *Graph { return &Graph{make([][]link, n), make([]float64, n)} }

// Link adds weight to the edge between two different vertices.
func (g *Graph) Link(a, b int, weight float64) {
	g.links[a] = append(g.links[a], link{b, weight})
	g.links[b] = append(g.links[b], link{a, weight})
}

// Lift pulls v towards the start of the line, as an edge of that weight would.
func (g *Graph) Lift(v int, weight float64) { g.lift[v] += weight }

// Line returns the vertices in a good order.
func (g *Graph) Line() []int {
	for v, links := range g.links {
		g.links[v] = merged(links)
	}
	line := g.cluster()
	g.refine(line)
	return line
}

// merged sums the links to each vertex, in place.
func merged(links []link) []link {
	slices.SortFunc(links, func(a, b link) int { return a.to - b.to })
	sums := links[:0]
	for _, l := range links {
		if last := len(sums) - 1; last >= 0 && sums[last].to == l.to {
			sums[last].weight += l.weight
		} else {
			sums = append(sums, l)
		}
	}
	return sums
}

// A pairing is two clusters that might be joined. It is stale once either has grown.
type pairing struct {
	a, b, size int
	strength   float64
}

type pairings []pairing

func (p pairings) Len() int      { return len(p) }
func (p pairings) Swap(i, j int) { p[i], p[j] = p[j], p[i] }
func (p *pairings) Push(x any)   { *p = append(*p, x.(pairing)) }
func (p pairings) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(p[j].strength, p[i].strength), p[i].a-p[j].a, p[i].b-p[j].b) < 0
}

func (p *pairings) Pop() any {
	last := (*p)[len(*p)-1]
	*p = (*p)[:len(*p)-1]
	return last
}

// clusters are stretches of the line. Each is named by its least vertex.
type clusters struct {
	*Graph
	members   [][]int
	of, place []int // by vertex
}

func (g *Graph) cluster() []int {
	n := len(g.links)
	c := clusters{g, make([][]int, n), make([]int, n), make([]int, n)}
	var queue pairings
	for v, links := range g.links {
		c.members[v], c.of[v] = []int{v}, v
		for _, l := range links {
			if v < l.to {
				queue = append(queue, pairing{v, l.to, 2, l.weight})
			}
		}
	}
	heap.Init(&queue)
	outer := slices.Clone(g.links)
	for len(queue) > 0 {
		p := heap.Pop(&queue).(pairing)
		if c.members[p.a] == nil || c.members[p.b] == nil || len(c.members[p.a])+len(c.members[p.b]) != p.size {
			continue
		}
		c.join(p.a, p.b)
		links := slices.Concat(outer[p.a], outer[p.b])
		for i := range links {
			links[i].to = c.of[links[i].to]
		}
		outer[p.a], outer[p.b] = merged(slices.DeleteFunc(links, func(l link) bool { return l.to == p.a })), nil
		for _, l := range outer[p.a] {
			other := len(c.members[l.to])
			heap.Push(&queue, pairing{min(p.a, l.to), max(p.a, l.to), p.size + other, l.weight / float64(p.size*other)})
		}
	}
	return slices.Concat(c.members...)
}

// join puts two clusters end to end, in the cheapest of the eight ways.
func (c *clusters) join(a, b int) {
	best, cheapest := 0, 0.0
	for way := range 8 {
		if cost := c.cost(a, b, way); way == 0 || cost < cheapest-1e-9 {
			best, cheapest = way, cost
		}
	}
	line := make([]int, len(c.members[a])+len(c.members[b]))
	for _, v := range slices.Concat(c.members[a], c.members[b]) {
		line[c.placeIn(v, a, b, best)] = v
	}
	for i, v := range line {
		c.of[v], c.place[v] = a, i
	}
	c.members[a], c.members[b] = line, nil
}

// placeIn returns v's place after a join. The bits of way reverse a, reverse b, and put b first.
func (c *clusters) placeIn(v, a, b, way int) int {
	own, other, reversed, second := a, b, way&1 != 0, way&4 != 0
	if c.of[v] == b {
		own, other, reversed, second = b, a, way&2 != 0, !second
	}
	place := c.place[v]
	if reversed {
		place = len(c.members[own]) - 1 - place
	}
	if second {
		place += len(c.members[other])
	}
	return place
}

func (c *clusters) cost(a, b, way int) (cost float64) {
	for _, v := range c.members[a] {
		cost += c.lift[v] * float64(c.placeIn(v, a, b, way))
	}
	for _, v := range c.members[b] {
		place := c.placeIn(v, a, b, way)
		cost += c.lift[v] * float64(place)
		for _, l := range c.links[v] {
			if c.of[l.to] == a {
				distance := c.placeIn(l.to, a, b, way) - place
				cost += l.weight * float64(max(distance, -distance))
			}
		}
	}
	return cost
}

const (
	refinePasses = 6
	refineWindow = 48
)

// refine moves each vertex to the nearby place where the edges are shortest.
func (g *Graph) refine(line []int) {
	place := make([]int, len(line))
	for i, v := range line {
		place[v] = i
	}
	// pull is what it costs to move a vertex one place on, were the others to stay.
	pull := slices.Clone(g.lift)
	for v, links := range g.links {
		for _, l := range links {
			pull[v] += l.weight * float64(cmp.Compare(place[v], place[l.to]))
		}
	}
	toMover := make([]float64, len(line))
	for pass, moved := 0, true; pass < refinePasses && moved; pass++ {
		moved = false
		for v, links := range g.links {
			for _, l := range links {
				toMover[l.to] = l.weight
			}
			target := bestPlace(line, place[v], pull, toMover)
			for step := cmp.Compare(target, place[v]); place[v] != target; moved = true {
				u := line[place[v]+step]
				pull[v] += 2 * toMover[u] * float64(step)
				pull[u] -= 2 * toMover[u] * float64(step)
				place[u], place[v] = place[v], place[u]
				line[place[u]], line[place[v]] = u, v
			}
			for _, l := range links {
				toMover[l.to] = 0
			}
		}
	}
}

func bestPlace(line []int, from int, pull, toMover []float64) int {
	best, cheapest := from, -1e-9
	for _, step := range []int{1, -1} {
		cost, own := 0.0, pull[line[from]]*float64(step)
		for at := from + step; at >= max(0, from-refineWindow) && at < min(len(line), from+refineWindow); at += step {
			u := line[at]
			own += 2 * toMover[u]
			if cost += own - pull[u]*float64(step); cost < cheapest {
				best, cheapest = at, cost
			}
		}
	}
	return best
}
