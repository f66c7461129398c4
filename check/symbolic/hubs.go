package symbolic

import (
	"math"
	"slices"

	"vtrans/ir"
)

// hubs finds the few variables that are tied to many others: a clock, a turn, a
// bus. They steer the rest, so they belong at an end of the order, and their ties
// say nothing about which of the rest are neighbours.
func (a *affinity) hubs() (hubs []int) {
	neighbours := make([][]int, len(a.vars))
	for _, t := range a.ties {
		if t.count >= ownerStrength {
			for _, v := range t.members {
				neighbours[v] = append(neighbours[v], t.members...)
			}
		}
	}
	degree := make([]int, len(a.vars))
	for v, list := range neighbours {
		slices.Sort(list)
		neighbours[v] = slices.Compact(list)
		degree[v] = len(neighbours[v])
	}
	// Hubs lie above the widest gap in the upper third of the degrees.
	sorted := slices.Sorted(slices.Values(degree))
	least, widest := math.MaxInt, 1.45
	for i := len(sorted) - 1; i > 0 && 3*i >= 2*len(sorted) && sorted[i] >= 7; i-- {
		if gap := float64(sorted[i]) / float64(max(sorted[i-1], 4)); gap > widest {
			least, widest = sorted[i], gap
		}
	}
	for v := range a.vars {
		if degree[v] >= least {
			hubs = append(hubs, v)
		}
	}
	return hubs
}

// marked says of each variable whether it is listed.
func (a *affinity) marked(listed []int) []bool {
	marks := make([]bool, len(a.vars))
	for _, v := range listed {
		marks[v] = true
	}
	return marks
}

// A turn is one value of one hub.
type turn struct {
	hub   int
	value int64
}

// turns collects the variables that are read or written in each turn.
type turns struct {
	*affinity
	isHub   []bool
	inOrder []turn // of the source
	touched map[turn][]int
	seen    map[*ir.Term]bool
}

// tieTurns ties the variables that are used under the same value of a hub, and less firmly those
// under the next value. They often hold the same data, although only that number says so.
func (a *affinity) tieTurns(hubs []int) {
	if hubs == nil {
		return
	}
	t := turns{affinity: a, isHub: a.marked(hubs), touched: map[turn][]int{}, seen: map[*ir.Term]bool{}}
	for _, module := range a.enc.Model.Modules {
		for _, rule := range module.Protocol {
			if rule.When != nil {
				t.read(rule.When, a.numbered(module.Action))
			}
		}
		for _, c := range module.Commands {
			effect := a.numbered(c.Writes()...)
			for _, assign := range c.Assigns {
				effect = effect.with(a.supportOf(assign.Value))
			}
			t.read(c.Guard, effect)
		}
	}
	own := t.particular()
	for _, now := range t.inOrder {
		a.tie(own[now], turnStrength)
		if after, ok := own[turn{now.hub, now.value + 1}]; ok {
			a.tie(own[now].with(after), successionStrength)
		}
	}
}

// particular gives the variables of each turn that at most a third of its hub's turns use.
func (t *turns) particular() map[turn]support {
	count, uses := map[int]int{}, map[[2]int]int{} // by hub; by hub and variable
	for now, vars := range t.touched {
		slices.Sort(vars)
		t.touched[now] = slices.Compact(vars)
		count[now.hub]++
		for _, v := range t.touched[now] {
			uses[[2]int{now.hub, v}]++
		}
	}
	own := map[turn]support{}
	for now, vars := range t.touched {
		own[now] = newSupport(slices.DeleteFunc(vars, func(v int) bool {
			return 3*uses[[2]int{now.hub, v}] > count[now.hub] || t.isHub[v]
		}))
	}
	return own
}

// read adds a condition's variables, and those of its effect, to each turn that it demands.
// The alternatives within it count as conditions of their own.
func (t *turns) read(condition *ir.Term, effect support) {
	var demanded []turn
	for _, part := range ir.Conjuncts(condition) {
		if used := t.supportOf(part); !used.wide {
			effect = effect.with(used)
		}
		if now, ok := t.demands(part); ok {
			demanded = append(demanded, now)
		} else if part.Op == ir.OpOr && !t.seen[part] {
			t.seen[part] = true
			for _, alternative := range part.Args {
				t.read(alternative, support{})
			}
		}
	}
	for _, now := range demanded {
		if _, known := t.touched[now]; !known {
			t.inOrder = append(t.inOrder, now)
		}
		t.touched[now] = append(t.touched[now], effect.members...)
	}
}

// demands recognises the comparison of a hub with a constant.
func (t *turns) demands(test *ir.Term) (turn, bool) {
	if test.Op != ir.OpEq {
		return turn{}, false
	}
	read, value := test.Args[0], test.Args[1]
	if read.Op == ir.OpConst {
		read, value = value, read
	}
	v, ok := t.number[read.Symbol]
	return turn{v, value.Value}, ok && value.Op == ir.OpConst && t.isHub[v]
}
