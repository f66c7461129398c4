package invgen

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"slices"

	"vtrans/ir"
)

// smallClass is the size up to which every member of a class is a candidate
// against every other, and not only against the representative.
const smallClass = 6

// graph is the order among terms that no observed state has contradicted: <= for
// integers, implication for truth values. It starts with all terms equal.
//
// It is kept as a full bit matrix, so that an observation is one pass of
// word-wide intersections. Classes and edges are read off when they are needed.
type graph struct {
	builder *ir.Builder
	// terms has the constants first and then the simplest, so a class's first member represents it best.
	// Among truth values, each even term is followed by its negation.
	terms []*ir.Term
	// plain counts the terms that may have an edge to any other; the rest are compound.
	plain int
	above []set // per term: those that were never less than it

	ranges *ir.Ranges
	known  map[[2]int]*ir.Term // claims by their two terms; nil if not worth claiming
}

func newGraph(b *ir.Builder, plain, compound []*ir.Term) *graph {
	g := &graph{builder: b, terms: slices.Concat(plain, compound), plain: len(plain)}
	g.ranges, g.known = ir.NewRanges(), map[[2]int]*ir.Term{}
	all := newSet(len(g.terms))
	for i := range g.terms {
		all.add(i)
	}
	g.above = ir.Map(g.terms, func(*ir.Term) set { return slices.Clone(all) })
	return g
}

// observe weakens the graph by the values that its terms have in one state or step.
func (g *graph) observe(values []int64) {
	order := make([]int, len(g.terms))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(values[j], values[i]) })
	atLeast := newSet(len(order))
	for start, end := 0, 0; start < len(order); start = end {
		for ; end < len(order) && values[order[end]] == values[order[start]]; end++ {
			atLeast.add(order[end])
		}
		for _, i := range order[start:end] {
			g.above[i].keep(atLeast)
		}
	}
}

// observeBatch is observe for 64 steps. It tests each pair that still stands, and soon few do.
func (g *graph) observeBatch(values []Batch) {
	exceedable := newSet(len(values))
	for j, value := range values {
		if !value.isAll(math.MaxUint64) {
			exceedable.add(j)
		}
	}
	for i, value := range values {
		if value.isAll(0) {
			continue
		}
		for w, word := range g.above[i] {
			for word &= exceedable[w]; word != 0; word &= word - 1 {
				if j := 64*w + bits.TrailingZeros64(word); value.exceeds(values[j]) {
					g.above[i].remove(j)
				}
			}
		}
	}
}

// candidate claims that one term of a graph is at most another.
type candidate struct {
	claim        *ir.Term
	graph        *graph
	lower, upper int
}

func claims(candidates []candidate) []*ir.Term {
	return ir.Map(candidates, func(c candidate) *ir.Term { return c.claim })
}

// candidates lists what the graph claims: each equality as its two halves,
// either of which may be inductive alone, and the edges that no others imply.
func (g *graph) candidates() []candidate {
	var found []candidate
	seen := map[*ir.Term]bool{nil: true}
	offer := func(lower, upper int) {
		if claim := g.claim(lower, upper); !seen[claim] {
			seen[claim] = true
			found = append(found, candidate{claim, g, lower, upper})
		}
	}
	classes, heads := g.classes()
	leading := func(head int) []int {
		if len(classes[head]) > smallClass || g.terms[head].Op == ir.OpConst {
			return classes[head][:1]
		}
		return classes[head]
	}
	for head := range heads.all() {
		for _, i := range leading(head) {
			for _, j := range classes[head] {
				offer(i, j)
				offer(j, i)
			}
		}
		for upper := range g.edges(head, heads).all() {
			for _, i := range leading(head) {
				for _, j := range leading(upper) {
					if min(i, j) < g.plain {
						offer(i, j)
					}
				}
			}
		}
	}
	return found
}

// classes returns the terms that were always equal, indexed by the first of them, and those first ones.
func (g *graph) classes() (classes [][]int, heads set) {
	classes, heads = make([][]int, len(g.terms)), newSet(len(g.terms))
	for i := range g.terms {
		for head := range g.above[i].all() {
			if g.above[head].has(i) {
				classes[head] = append(classes[head], i)
				heads.add(head)
				break
			}
		}
	}
	return classes, heads
}

// edges returns the heads above the given one with no plain term between.
func (g *graph) edges(head int, heads set) set {
	next := slices.Clone(g.above[head])
	next.keep(heads)
	next.remove(head)
	for between := range next.all() {
		if between < g.plain && next.has(between) {
			next.drop(g.above[between])
			next.add(between)
		}
	}
	return next
}

// claim returns the condition that one term is at most another, or nil if that is not worth proving.
func (g *graph) claim(lower, upper int) *ir.Term {
	claim, known := g.known[[2]int{lower, upper}]
	if known {
		return claim
	}
	x, y := g.terms[lower], g.terms[upper]
	switch {
	case lower == upper:
	case x.IsBool() && (x.IsFalse() || ir.NewRanges(x).Holds(y) || ir.NewRanges(g.terms[upper^1]).Fails(x)):
	case x.IsBool():
		claim = g.clause(min(lower^1, upper), max(lower^1, upper))
	case g.ranges.Of(x).Hi > g.ranges.Of(y).Lo:
		claim = g.builder.Le(x, y)
	}
	g.known[[2]int{lower, upper}] = claim
	return claim
}

// clause spells the disjunction of two truth values with as few negations as it can.
func (g *graph) clause(i, j int) *ir.Term {
	b, p, q := g.builder, g.terms[i], g.terms[j]
	switch {
	case p.Op == ir.OpNot && q.Op == ir.OpNot:
		return b.Not(b.And(p.Args[0], q.Args[0]))
	case p.Op == ir.OpNot:
		return b.Implies(p.Args[0], q)
	case q.Op == ir.OpNot && p.Op != ir.OpConst:
		return b.Implies(q.Args[0], p)
	}
	return b.Or(p, q)
}

// equality returns the condition that the two terms of a candidate are equal.
func (c candidate) equality() *ir.Term {
	g := c.graph
	i, j := min(c.lower, c.upper), max(c.lower, c.upper)
	if g.terms[i].Op == ir.OpNot {
		i, j = i^1, j^1
	}
	return g.builder.Eq(g.terms[i], g.terms[j])
}

// set is a set of small numbers.
type set []uint64

func newSet(size int) set    { return make(set, (size+63)/64) }
func (s set) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s set) remove(i int)   { s[i/64] &^= 1 << (i % 64) }
func (s set) has(i int) bool { return s[i/64]&(1<<(i%64)) != 0 }

func (s set) keep(other set) {
	for i, word := range other {
		s[i] &= word
	}
}

func (s set) drop(other set) {
	for i, word := range other {
		s[i] &^= word
	}
}

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range s {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
