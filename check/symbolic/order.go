package symbolic

import (
	"cmp"
	"math"
	"slices"

	"vtrans/check/encode"
	"vtrans/internal/arrange"
)

// A layout is a variable order: blocks from the top down. The bits of a block's
// variables are interleaved, the most significant first.
type layout [][]*encode.Variable

// line lists variables by their numbers in an affinity.
type line []int

func (l line) reversed() line {
	other := slices.Clone(l)
	slices.Reverse(other)
	return other
}

// declared follows the source, with each action above its module's variables.
func (a *affinity) declared() (order line) {
	above := map[int][]int{}
	for _, module := range a.enc.Modules {
		action, own := a.numbered(module.Module.Action).members, a.numbers(module.Module.Vars)
		if own == nil {
			order = append(order, action...)
		} else {
			above[own[0]] = action
		}
	}
	for _, v := range a.numbers(a.enc.Model.Symbols) {
		order = append(append(order, above[v]...), v)
	}
	return order
}

// moduleGlue keeps each module in one piece. That suits models where everybody reads everybody.
const moduleGlue = 30

// arranged keeps tied variables close, and near the top those that are often tested
// and seldom written. The hubs come first. Glue adds to the tie of each module's own variables.
func (a *affinity) arranged(hubs []int, glue float64) (top, rest line) {
	isHub := a.marked(hubs)
	graph := arrange.NewGraph(len(a.vars))
	linked := make([]bool, len(a.vars))
	for _, t := range a.ties {
		// Repeats count for less and less, and a large tie says less about each member.
		size := float64(len(t.members))
		weight := min(t.count, math.Sqrt(t.count)) * min(1, 36/(size*size))
		if t.owned {
			weight += glue
		}
		weight /= size - 1
		for i, v := range t.members {
			for _, u := range t.members[:i] {
				if isHub[u] == isHub[v] {
					graph.Link(u, v, weight)
					linked[u], linked[v] = true, true
				}
			}
		}
	}
	const lift = 0.05
	for v, tests := range a.tested {
		graph.Lift(v, lift*math.Log((1+tests)/(1+a.written[v])))
	}
	var loners line
	for _, v := range graph.Line() {
		switch {
		case isHub[v]:
			top = append(top, v)
		case !linked[v]:
			loners = append(loners, v)
		default:
			rest = append(rest, v)
		}
	}
	slices.SortStableFunc(loners, func(u, v int) int { return cmp.Compare(a.tested[v], a.tested[u]) })
	return top, slices.Concat(loners, rest)
}

// layered goes breadth first along the ties, from the most tested variable. What
// lies equally far from an input often holds the same data, though no command says so.
func (a *affinity) layered() (order line) {
	tiesOf := make([][]int, len(a.vars))
	for i, t := range a.ties {
		for _, v := range t.members {
			if t.count >= 1 {
				tiesOf[v] = append(tiesOf[v], i)
			}
		}
	}
	roots := a.declared()
	slices.SortStableFunc(roots, func(u, v int) int { return cmp.Compare(a.tested[v], a.tested[u]) })
	placed := make([]bool, len(a.vars))
	place := func(v int) {
		if !placed[v] {
			placed[v], order = true, append(order, v)
		}
	}
	done := 0
	for _, root := range roots {
		for place(root); done < len(order); done++ {
			for _, i := range tiesOf[order[done]] {
				for _, v := range a.ties[i].members {
					place(v)
				}
			}
		}
	}
	return order
}

// Numbers that meet cost about 2^width nodes apart and a few a bit interleaved;
// but interleaving also multiplies what each carries for the rest of the model.
const (
	mixableBits = 4  // from here interleaving is worth a try
	mustMixBits = 10 // from here nothing else can work
)

// blocks turns a line into a layout. Each group of numbers with at least so many
// bits that meet becomes one block, in the place of its first.
func (a *affinity) blocks(order line, bits int, groups [][]int) layout {
	leader := make([]int, len(a.vars))
	for v := range leader {
		leader[v] = v
	}
	find := func(v int) int {
		for ; leader[v] != v; v = leader[v] {
			leader[v] = leader[leader[v]]
		}
		return v
	}
	for _, group := range groups {
		wide := slices.DeleteFunc(slices.Clone(group), func(v int) bool { return len(a.vars[v].Bits) < bits })
		for _, v := range wide {
			leader[find(v)] = find(wide[0])
		}
	}
	var blocks layout
	at := map[int]int{}
	for _, v := range order {
		if _, placed := at[find(v)]; !placed {
			at[find(v)], blocks = len(blocks), append(blocks, nil)
		}
		blocks[at[find(v)]] = append(blocks[at[find(v)]], a.vars[v])
	}
	return blocks
}
