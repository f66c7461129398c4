package symbolic

import (
	"math"
	"slices"

	"vtrans/check/encode"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// A factor is one conjunct of a lock-step relation.
type factor struct {
	holds   bdd.Ref
	actions []int  // the modules whose actions it reads and has not quantified
	home    int    // the position of what it decides
	failed  uint64 // the budget under which joining it with the next factor last failed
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

// A product is a stepper on a conjunction of factors. It joins them in a balanced
// tree over the variable order, and quantifies each action once only one factor reads it.
//
// One relation gives the fastest images, but can cost far more to build than all
// the images together, since it also covers unreachable states. So joins get a
// budget, which grows in step with the work that images have taken.
type product struct {
	*System
	method  bdd.Method
	factors []factor // pinned
	readers []int    // by module: the factors that read its action, plus one if it is kept
	hidden  bdd.Ref  // the cube of the actions that are not kept

	budget, spent uint64
	clusters      clusters
	whole         *whole // once one factor is left
}

const firstJoinBudget = 1 << 19

// newProduct quantifies all actions but those of the kept modules.
func (s *System) newProduct(kept []int, method bdd.Method) *product {
	m := s.M
	defer m.Release(m.Mark())
	p := &product{System: s, method: method, factors: slices.Clone(s.lockStep.factors), readers: make([]int, len(s.enc.Modules)), budget: firstJoinBudget}
	p.hidden = m.Pin(m.Exists(s.cube(s.enc.Actions), s.actionCube(kept)))
	slices.SortStableFunc(p.factors, func(a, b factor) int { return a.home - b.home })
	p.factors = append(p.factors, factor{holds: bdd.True})
	for _, f := range append(slices.Clip(p.factors), factor{actions: kept}) {
		for _, i := range f.actions {
			p.readers[i]++
		}
	}
	for i, f := range p.factors {
		p.factors[i] = p.join(factor{holds: bdd.True}, f)
	}
	p.joinNeighbours()
	return p
}

// joinNeighbours joins pairs of factors until the budget allows no more.
func (p *product) joinNeighbours() {
	m := p.M
	for before := 0; before != len(p.factors); {
		before = len(p.factors)
		p.joinPairs()
	}
	if len(p.factors) == 1 {
		p.whole = new(newWhole(m, p.method, bdd.Event{Holds: p.factors[0].holds, Writes: p.lockStep.writes}))
	}
}

// joinPairs is one level of the tree. If it is interrupted, the factors are still the same conjunction.
func (p *product) joinPairs() {
	m, mark := p.M, p.M.Mark()
	done, left := make([]factor, 0, len(p.factors)), p.factors
	defer func() { p.factors = append(done, left...) }()
	for len(left) > 1 {
		a, b := left[0], left[1]
		if a.failed < p.budget && m.Attempt(p.budget, func() { done = append(done, p.join(a, b)) }) {
			left = left[2:]
			p.piecesBuilt++
			m.Unpin(a.holds)
			m.Unpin(b.holds)
		} else {
			a.failed = p.budget
			done, left = append(done, a), left[1:]
		}
		m.Release(mark)
	}
}

// join conjoins two factors, and then counts them as one reader of each action. The result is pinned.
func (p *product) join(a, b factor) factor {
	all := slices.Concat(a.actions, b.actions)
	slices.Sort(all)
	joined := factor{home: b.home, failed: b.failed}
	var private, shared []int
	for i := 0; i < len(all); {
		module, count := all[i], 1
		if i+1 < len(all) && all[i+1] == module {
			count, shared = 2, append(shared, module)
		}
		if i += count; p.readers[module] == count {
			private = append(private, module)
		} else {
			joined.actions = append(joined.actions, module)
		}
	}
	joined.holds = p.M.Pin(p.M.AndExists(a.holds, b.holds, p.actionCube(private)))
	for _, module := range shared {
		p.readers[module]--
	}
	return joined
}

// image takes one step through the clusters, after joining more of them if images have paid for that.
func (p *product) image(set, within bdd.Ref, backward bool) bdd.Ref {
	m := p.M
	for {
		if p.whole == nil && p.spent >= p.price() {
			p.budget *= 2
			p.spent = 0
			p.joinNeighbours()
		}
		switch {
		case p.whole != nil && backward:
			return p.whole.prev(set, within)
		case p.whole != nil:
			return p.whole.next(set, within)
		}
		if len(p.clusters.forwards) != len(p.factors) {
			p.clusters = newClusters(m, ir.Map(p.factors, func(f factor) bdd.Ref { return f.holds }), p.lockStep.writes, p.hidden)
		}
		step := p.clusters.next
		if backward {
			step = p.clusters.prev
		}
		var result bdd.Ref
		start := m.Work()
		done := m.Attempt(2*p.price(), func() { result = step(set, within) })
		if p.spent += m.Work() - start; done {
			return result
		}
	}
}

// price is the most that the next round of joins can waste.
func (p *product) price() uint64 { return p.budget * uint64(len(p.factors)-1) }

func (p *product) next(set, within bdd.Ref) bdd.Ref { return p.image(set, within, false) }
func (p *product) prev(set, within bdd.Ref) bdd.Ref { return p.image(set, within, true) }

func (p *product) forward(set, within bdd.Ref, limit uint64) (bdd.Ref, bool) {
	set, done := p.search(set, within, limit, false)
	if !done && p.whole != nil {
		return p.whole.forward(set, within, limit)
	}
	return set, done
}

func (p *product) backward(set, within bdd.Ref) bdd.Ref {
	set, done := p.search(set, within, math.MaxUint64, true)
	if !done {
		return p.whole.backward(set, within)
	}
	return set
}

// search goes breadth first while there are several clusters, and reports whether it came
// to the end. It steps from the new states or from all, whichever is the smaller diagram.
func (p *product) search(set, within bdd.Ref, limit uint64, backward bool) (bdd.Ref, bool) {
	m, mark := p.M, p.M.Mark()
	for from := set; p.whole == nil && m.Work() <= limit; {
		fresh := m.Diff(p.image(from, within, backward), set)
		if fresh == bdd.False {
			return p.keep(mark, set), true
		}
		set = m.Or(set, fresh)
		if from = set; m.Size(fresh) < m.Size(set) {
			from = fresh
		}
		m.Release(mark, set, from)
	}
	return set, false
}
