package invgen

import (
	"slices"

	"vtrans/ir"
)

// graphs are split and proved together, as each may need the other's claims.
type graphs []*graph

func (gs graphs) terms() []*ir.Term {
	return slices.Concat(ir.Map(gs, func(g *graph) []*ir.Term { return g.terms })...)
}

// observe takes the values of all the terms.
func (gs graphs) observe(values []int64) {
	for _, g := range gs {
		g.observe(values[:len(g.terms)])
		values = values[len(g.terms):]
	}
}

// observeBatch takes the values of all the terms in 64 steps.
func (gs graphs) observeBatch(values []Batch) {
	for _, g := range gs {
		g.observeBatch(values[:len(g.terms)])
		values = values[len(g.terms):]
	}
}

func (gs graphs) clone() graphs {
	return ir.Map(gs, func(g *graph) *graph {
		copied := *g
		copied.above = ir.Map(g.above, slices.Clone[set])
		return &copied
	})
}

// termsPerSplit spaces out the listing of candidates, whose cost grows faster with the terms than a query's.
const termsPerSplit = 200

// refuter returns the values of the terms in a state that breaks a standing
// claim. Those that are claimed include some that fell since they were listed.
type refuter func(claimed, standing []*ir.Term) (values []int64, found bool, err error)

// refine splits the graphs by what refute finds, until it finds nothing or has
// found so much. It returns the candidates that are left and not yet known.
func (gs graphs) refine(known map[*ir.Term]bool, limit int, refute refuter) (candidates []candidate, splits int, err error) {
	batch := len(gs.terms())/termsPerSplit + 1
	for before := -1; before != splits; {
		before = splits
		candidates = slices.Concat(ir.Map(gs, (*graph).candidates)...)
		candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return known[c.claim] })
		for standing := slices.Clone(candidates); len(standing) > 0 && splits < min(limit, before+batch); splits++ {
			values, found, err := refute(claims(candidates), claims(standing))
			if err != nil {
				return nil, splits, err
			}
			if !found {
				break
			}
			gs.observe(values)
			standing = slices.DeleteFunc(standing, func(c candidate) bool { return !c.graph.above[c.lower].has(c.upper) })
		}
	}
	return candidates, splits, nil
}
