package bdd

func stateOf(values []bool) (state int) {
	for v, value := range values {
		if value {
			state |= 1 << v
		}
	}
	return state
}

// checkEndless compares Endless with peeling off the states that have no step left.
func (x fixture) checkEndless(r *Relation, within Ref, edge *[states][states]bool) {
	alive := x.table(within)
	for range states {
		for from := range states {
			moves := false
			for to := range states {
				moves = moves || alive[to] && edge[from][to]
			}
			alive[from] = alive[from] && moves
		}
	}
	x.expect("endless", x.Endless(within, r), func(row int) bool { return alive[row%states] })
}

// checkRoutes follows the route to every reachable state.
func (x fixture) checkRoutes(set Ref, r *Relation, within Ref, edge *[states][states]bool) {
	reached := x.Forward(set, r, within)
	for end := range states {
		if reached == False {
			return
		}
		picked := x.PickNear(reached, bitsOf(end))
		if !x.Eval(reached, picked) || x.Eval(reached, bitsOf(end)) && stateOf(picked) != end {
			x.Fatalf("PickNear of %d gives %d", end, stateOf(picked))
		}
		x.disturb()
		path := x.Route(set, r, within, picked, states*states)
		if !x.Eval(set, path[0]) || stateOf(path[len(path)-1]) != stateOf(picked) {
			x.Fatalf("the route %v has the wrong ends", path)
		}
		for i, to := range path[1:] {
			if !edge[stateOf(path[i])][stateOf(to)] || !x.Eval(within, to) {
				x.Fatalf("the route %v has no step %d", path, i)
			}
		}
	}
}
