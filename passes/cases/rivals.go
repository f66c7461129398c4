package cases

import (
	"maps"
	"slices"

	"vtrans/ir"
)

// Contest is a set of guards, given by their places, that may hold together.
// They are dealt into classes, within each of which at most one guard holds.
type Contest [][]int

// Contests divides guards so that those of different contests never hold together.
func (s *Solver) Contests(guards []*ir.Term) []Contest {
	if len(guards) == 1 {
		return []Contest{{{0}}}
	}
	r := rivals{Solver: s, guards: guards}
	all := make([]int, len(guards))
	for i, guard := range guards {
		fixed := map[*ir.Term]int64{}
		for _, p := range s.Conjuncts(guard) {
			t, value := Fixed(p)
			fixed[t] = value
		}
		all[i], r.fixed = i, append(r.fixed, fixed)
	}
	return r.divide(all)
}

type rivals struct {
	*Solver
	guards []*ir.Term
	fixed  []map[*ir.Term]int64 // the values that each guard demands
}

// divide splits by a term that every guard fixes, such as a program counter.
func (r rivals) divide(members []int) []Contest {
	if len(members) == 0 {
		return nil
	}
	for _, p := range r.Conjuncts(r.guards[members[0]]) {
		t, _ := Fixed(p)
		byValue := map[int64][]int{}
		for _, i := range members {
			value, ok := r.fixed[i][t]
			if !ok {
				clear(byValue)
				break
			}
			byValue[value] = append(byValue[value], i)
		}
		if len(byValue) > 1 {
			var all []Contest
			for _, value := range slices.Sorted(maps.Keys(byValue)) {
				all = append(all, r.divide(byValue[value])...)
			}
			return all
		}
	}
	return []Contest{r.deal(members)}
}

// deal colours greedily. The larger the contest, the less it does to tell guards apart.
func (r rivals) deal(members []int) Contest {
	const searched, compared, mostPairs = 100, 2000, 50_000
	var classes Contest
	for _, i := range members {
		overlaps := func(j int) bool {
			for t, value := range r.fixed[i] {
				if other, ok := r.fixed[j][t]; ok && other != value {
					return false
				}
			}
			if len(members) > searched || r.pairs == mostPairs {
				return true
			}
			r.pairs++
			return !r.Never(r.And(r.guards[i], r.guards[j]))
		}
		at := -1
		if len(members) <= compared {
			at = slices.IndexFunc(classes, func(class []int) bool { return !slices.ContainsFunc(class, overlaps) })
		}
		if at < 0 {
			at, classes = len(classes), append(classes, nil)
		}
		classes[at] = append(classes[at], i)
	}
	return classes
}
