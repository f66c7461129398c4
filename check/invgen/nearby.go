package invgen

import (
	"context"
	"slices"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/ir"
)

// Bounds on what counts as nearby.
const (
	mostInputs      = 200 // that a literal reads
	nearbyConflicts = 200
)

// nearby shows that single literals of a graph are false, each from just the
// premises that read nothing outside its own inputs. In a model of many parts
// most claims hold for such a reason, and a query then costs no more than one part.
type nearby struct {
	solver *sat.Circuit // has no clauses, so that it works on the cone of each query alone
	walker *aig.Walker
	inputs map[aig.Lit][]aig.Node
	tried  map[aig.Lit]bool
	// refuted holds the literals that were shown false, each with the assumptions that this took.
	refuted map[aig.Lit][]aig.Lit
}

func newNearby(g *aig.Graph) *nearby {
	return &nearby{
		solver: sat.NewCircuit(sat.NewLocal(), g), walker: aig.NewWalker(g),
		inputs: map[aig.Lit][]aig.Node{}, tried: map[aig.Lit]bool{}, refuted: map[aig.Lit][]aig.Lit{},
	}
}

// possible returns the literals that are not known to be false under these assumptions.
func (n *nearby) possible(assumed, lits []aig.Lit) []aig.Lit {
	if len(n.refuted) == 0 {
		return lits
	}
	sorted := slices.Sorted(slices.Values(assumed))
	missing := func(l aig.Lit) bool { _, found := slices.BinarySearch(sorted, l); return !found }
	return slices.DeleteFunc(slices.Clone(lits), func(l aig.Lit) bool {
		needs, refuted := n.refuted[l]
		return refuted && !slices.ContainsFunc(needs, missing)
	})
}

// refute tries once to show each literal false. The facts must hold in every later query too.
func (n *nearby) refute(ctx context.Context, facts, assumed, lits []aig.Lit) {
	premises := slices.Concat(facts, assumed)
	var index map[aig.Node][]int
	for _, l := range lits {
		if n.tried[l] || ctx.Err() != nil {
			continue
		}
		n.tried[l] = true
		inputs := n.support(l)
		if len(inputs) > mostInputs {
			continue
		}
		if index == nil {
			index = n.byRarestInput(premises)
		}
		outside := func(input aig.Node) bool { _, found := slices.BinarySearch(inputs, input); return !found }
		var near []int
		for _, input := range inputs {
			for _, i := range index[input] {
				if !slices.ContainsFunc(n.support(premises[i]), outside) {
					near = append(near, i)
				}
			}
		}
		slices.Sort(near) // so that the core prefers the facts
		query := n.solver.Lits(nil, append(ir.Map(near, func(i int) aig.Lit { return premises[i] }), l)...)
		if n.solver.Ask(ctx, sat.Query{Assume: query, Budget: nearbyConflicts}) != sat.Unsatisfiable {
			continue
		}
		var needs []aig.Lit
		for k, i := range near {
			if i >= len(facts) && n.solver.Needed(query[k]) {
				needs = append(needs, premises[i])
			}
		}
		n.refuted[l] = needs
	}
}

func (n *nearby) support(l aig.Lit) []aig.Node {
	inputs, known := n.inputs[l]
	if !known {
		inputs = n.walker.Support(l)
		inputs = slices.Clone(inputs[:min(len(inputs), mostInputs+1)])
		n.inputs[l] = inputs
	}
	return inputs
}

// byRarestInput lists the place of each small premise under one of its inputs, the one that fewest others read.
func (n *nearby) byRarestInput(premises []aig.Lit) map[aig.Node][]int {
	readers, index := map[aig.Node]int{}, map[aig.Node][]int{}
	for _, l := range premises {
		for _, input := range n.support(l) {
			readers[input]++
		}
	}
	for i, l := range premises {
		if inputs := n.support(l); len(inputs) > 0 && len(inputs) <= mostInputs {
			rarest := slices.MinFunc(inputs, func(a, b aig.Node) int { return readers[a] - readers[b] })
			index[rarest] = append(index[rarest], i)
		}
	}
	return index
}
