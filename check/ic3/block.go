package ic3

import (
	"cmp"
	"container/heap"
	"slices"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
)

// obligation is a cube of states that all reach a bad state, to be excluded from a frame.
type obligation struct {
	states cube
	inputs []aig.Lit   // those that are true in the step to parent
	parent *obligation // nil if states and inputs are bad
	level  int
	tries  int // the predecessors found for it so far
	depth  int // steps to the bad state
}

// queue yields the obligation of the lowest level first, and of those the farthest from a bad state.
type queue []*obligation

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(o any)   { *q = append(*q, o.(*obligation)) }

func (q queue) Less(i, j int) bool {
	return cmp.Or(q[i].level-q[j].level, q[j].depth-q[i].depth, len(q[i].states)-len(q[j].states)) < 0
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// oblige queues a new obligation, unless it holds an initial state: then it returns the run from there.
func (p *prover) oblige(o *obligation) aig.Run {
	if !p.mayStart(o.states) {
		heap.Push(&p.obligations, o)
		return nil
	}
	s := p.solver(0)
	p.ask(s, sat.Query{Assume: s.Lits(nil, o.states...)})
	var run aig.Run
	for ; o != nil; o = o.parent {
		run = append(run, o.inputs)
	}
	for _, latch := range p.machine.Latches {
		if s.IsTrue(latch.State) {
			run[0] = append(run[0], latch.State)
		}
	}
	return run
}

// block excludes an obligation from its frame, or else finds its predecessors
// in the frame below. One that is excluded comes back a level higher, which
// lets runs grow longer than the number of frames.
func (p *prover) block(o *obligation) aig.Run {
	defer heap.Push(&p.obligations, o)
	if known := p.excluding(o.states, o.level, p.top()); known != nil {
		o.level = known.level + 1
		return nil
	}
	if p.isBlocked(o.states, o.level) {
		thorough := o.parent != nil && o.parent.tries >= stubborn
		o.level = p.learn(p.core(o.states, o.level), o.level, thorough) + 1
		return nil
	}
	if p.ctx.Err() != nil {
		return nil
	}
	o.tries++
	before := &obligation{parent: o, level: o.level - 1, depth: o.depth + 1}
	before.states, before.inputs = p.predecessors(o.states, o.level)
	return p.oblige(before)
}

// learn generalises a cube that is blocked at a level, and excludes it from as
// many frames as it can. It returns the highest of them.
func (p *prover) learn(c cube, level int, thorough bool) int {
	c = p.generalise(c, level, thorough)
	for level < p.top() && p.isBlocked(c, level+1) {
		level++
		c = p.core(c, level)
	}
	p.addLemma(c, level)
	p.reward(c)
	return level
}

const (
	activityDecay = 0.99
	activityLimit = 1e100
)

func (p *prover) reward(c cube) {
	for _, l := range c {
		p.activity[l.Node()] += p.bump
	}
	if p.bump /= activityDecay; p.bump > activityLimit {
		for i := range p.activity {
			p.activity[i] /= activityLimit
		}
		p.bump /= activityLimit
	}
}

// byActivity returns the literals of c, those of the most active latches first.
func (p *prover) byActivity(c cube) []aig.Lit {
	order := slices.Clone(c)
	slices.SortStableFunc(order, func(a, b aig.Lit) int { return cmp.Compare(p.activity[b.Node()], p.activity[a.Node()]) })
	return order
}
