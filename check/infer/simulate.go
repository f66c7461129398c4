package infer

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/ir"
)

// origin is a state from which walks start.
type origin struct {
	bits []bool
	how  *trail
}

// walk is the run in one lane.
type walk struct {
	how        *trail
	left, idle int // moves before it starts again; rounds since it moved
	recorded   bool
	promising  bool   // it has just taken a rare transition
	shunned    uint64 // transitions that it seldom takes, so that walks differ in kind
}

// simulator makes 64 random walks through an instance at once, and adds their states to its samples.
type simulator struct {
	*instance
	random  *rand.Rand
	values  aig.Values
	words   []uint64  // of each atom
	drawers []*drawer // of each step
	origins []origin
	marks   []origin // states after rare transitions: starting there leads deeper
	walks   [64]walk
	fired   []float64 // by transition
	rounds  int
	stale   int // rounds since the last new sample
	// broken is a walk that has come to a state in which a goal fails, once there is one.
	broken *walk
}

func newSimulator(ctx context.Context, in *instance) *simulator {
	s := &simulator{
		instance: in, random: rand.New(rand.NewPCG(1, 2)), values: make(aig.Values, in.nodes),
		words: make([]uint64, len(in.truth)), fired: make([]float64, len(in.steps)),
	}
	s.drawers = ir.Map(in.steps, func(t *step) *drawer { return newDrawer(s.random, in.graph, in.walker, t) })
	for range 16 {
		s.addInitial(ctx)
	}
	return s
}

// addInitial adds a random initial state to the origins.
func (s *simulator) addInitial(ctx context.Context) {
	const mostForced, tries = 12, 4
	assumed := s.plain.Lits(nil, s.init)
	for _, i := range s.random.Perm(len(s.state))[:min(len(s.state), mostForced)] {
		assumed = append(assumed, s.plain.Lit(s.state[i]).NotIf(s.random.IntN(2) == 0))
	}
	s.plain.Scatter()
	for try := 0; s.plain.Ask(ctx, sat.Query{Assume: assumed, Budget: 20_000}) != sat.Satisfiable; try++ {
		if len(assumed) == 1 {
			return
		}
		kept := slices.DeleteFunc(assumed[1:], func(l sat.Lit) bool { return try >= tries || s.plain.Needed(l) })
		assumed = assumed[:1+len(kept)]
	}
	state := make([]bool, len(s.state))
	for i, bit := range s.state {
		state[i] = s.plain.IsTrue(bit) || !s.plain.IsTrue(bit.Not()) && s.random.IntN(2) == 0
	}
	s.origins = append(s.origins, origin{bits: state})
}

func (s *simulator) put(input aig.Lit, lane int, value bool) {
	if s.values[input.Node()] &^= 1 << lane; value {
		s.values[input.Node()] |= 1 << lane
	}
}

func (s *simulator) start(lane int, o origin) {
	for i, bit := range s.state {
		s.put(bit, lane, o.bits[i])
	}
	longest := 16 << s.random.IntN(2+bits.Len(uint(s.rounds))/2)
	s.walks[lane] = walk{how: o.how, left: longest, shunned: s.random.Uint64() & s.random.Uint64()}
}

// adopt makes a state a sample, and sets some walks going from it.
func (s *simulator) adopt(o origin) {
	const followers = 8
	s.origins, s.stale = append(s.origins, o), 0
	for range followers {
		s.start(s.random.IntN(len(s.walks)), o)
	}
}

// run makes so many rounds, or fewer if they find nothing new.
func (s *simulator) run(ctx context.Context, rounds int) {
	for ; rounds > 0 && s.stale < 24+s.rounds/4 && s.broken == nil && len(s.origins) > 0 && ctx.Err() == nil; rounds-- {
		if s.rounds++; s.rounds%2 == 0 {
			s.addInitial(ctx)
		}
		s.round(ctx)
	}
}

// round records the current states, and then moves each walk by at most one step.
func (s *simulator) round(ctx context.Context) {
	const patience, promise = 4, 8
	for lane, w := range s.walks {
		if w.left == 0 || w.idle > patience {
			from := s.origins
			if len(s.marks) > 0 && s.random.IntN(2) == 0 {
				from = s.marks
			}
			s.start(lane, from[s.random.IntN(len(from))])
		}
	}
	possible := ir.Map(s.drawers, func(d *drawer) uint64 { return d.draw(s.random, s.values) })
	s.graph.Simulate(s.values)
	s.record()
	taken, solved := s.choose(ctx, possible)
	if solved {
		s.graph.Simulate(s.values)
	}
	next := make([]uint64, len(s.state))
	for i, bit := range s.state {
		next[i] = s.values.Of(bit)
	}
	for k, t := range s.steps {
		lanes := taken[k] & s.changes(t)
		for _, i := range t.changed {
			next[i] = next[i]&^lanes | s.values.Of(t.next[i])&lanes
		}
		for ; lanes != 0; lanes &= lanes - 1 {
			w := &s.walks[bits.TrailingZeros64(lanes)]
			s.fired[k]++
			w.how, w.left, w.idle, w.recorded = &trail{w.how, s.moves[k]}, w.left-1, 0, false
			w.promising = s.random.Float64()*s.fired[k] < promise
		}
	}
	for i, bit := range s.state {
		s.values[bit.Node()] = next[i]
	}
}

func (s *simulator) record() {
	for i, l := range s.truth {
		s.words[i] = s.values.Of(l)
	}
	safe := ^uint64(0)
	for _, goal := range s.goals {
		safe &= s.values.Of(goal)
	}
	s.stale++
	for lane := range s.walks {
		w := &s.walks[lane]
		if !w.recorded && s.add(s.words, lane, w.how) {
			if s.stale = 0; w.promising {
				s.marks = append(s.marks, origin{ir.Map(s.state, func(bit aig.Lit) bool { return s.values.Of(bit)>>lane&1 != 0 }), w.how})
			}
		}
		w.recorded = true
		if w.idle++; safe>>lane&1 == 0 && s.broken == nil {
			s.broken = new(*w)
		}
	}
}

// changes returns the lanes in which the step is enabled and leads to another state.
func (s *simulator) changes(t *step) (lanes uint64) {
	for _, i := range t.changed {
		lanes |= s.values.Of(s.state[i]) ^ s.values.Of(t.next[i])
	}
	return lanes & s.values.Of(t.enabled)
}

// choose picks a possible transition for each lane, favouring those that have seldom fired.
// Where random inputs do not make a step, the SAT solver supplies some.
func (s *simulator) choose(ctx context.Context, possible []uint64) (taken []uint64, solved bool) {
	const mostSolved, shunning = 16, 20
	var pick [64]int
	var total [64]float64
	for k, t := range s.steps {
		for lanes := possible[k]&^s.values.Of(t.enabled) | s.changes(t); lanes != 0; lanes &= lanes - 1 {
			lane, share := bits.TrailingZeros64(lanes), 1/(s.fired[k]+1)
			if s.walks[lane].shunned>>(k%64)&1 != 0 {
				share /= shunning
			}
			if total[lane] += share; s.random.Float64()*total[lane] <= share {
				pick[lane] = k
			}
		}
	}
	taken = make([]uint64, len(s.steps))
	queries := 0
	for _, lane := range s.random.Perm(len(s.walks)) {
		k, fixed := pick[lane], s.state
		switch {
		case total[lane] > 0 && s.values.Of(s.steps[k].enabled)>>lane&1 != 0:
			taken[k] |= 1 << lane
			continue
		case total[lane] > 0 && queries < mostSolved:
			fixed = slices.Concat(fixed, s.steps[k].args)
		case s.walks[lane].idle > 1 && queries == 0 && len(s.steps) > 0:
			k = s.random.IntN(len(s.steps))
		default:
			continue
		}
		if queries++; s.solve(ctx, s.steps[k], lane, fixed) {
			taken[k], solved = taken[k]|1<<lane, true
		}
	}
	return taken, solved
}

// solve sets the step's inputs in one lane so that it is enabled, leaving the fixed ones as they are.
func (s *simulator) solve(ctx context.Context, t *step, lane int, fixed []aig.Lit) bool {
	var assumed []sat.Lit
	for _, input := range fixed {
		assumed = append(assumed, s.plain.Lit(input).NotIf(s.values.Of(input)>>lane&1 == 0))
	}
	s.plain.Scatter()
	if s.plain.Ask(ctx, sat.Query{Assume: s.plain.Lits(assumed, t.enabled), Budget: 1000}) != sat.Satisfiable {
		return false
	}
	for _, input := range slices.Concat(t.args, t.choices) {
		s.put(input, lane, s.plain.IsTrue(input))
	}
	return true
}
