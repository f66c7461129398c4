package infer

import "slices"

// split gives some occurrences of a variable a variable of their own, wherever the samples allow it.
func (e evidence) split(c cube) cube {
	const mostSplit, mostOccurrences = 7, 7
	for x := 0; x < len(c.domains) && c.variables() < mostSplit && len(c.domains) < mostVariables; x++ {
		var places [][2]int
		for i, l := range c.literals {
			for k, y := range l.arguments() {
				if int(y) == x && len(places) < mostOccurrences {
					places = append(places, [2]int{i, k})
				}
			}
		}
		for moved := 2; moved < 1<<len(places); moved += 2 {
			wider := cube{append(slices.Clip(c.domains), c.domains[x]), slices.Clone(c.literals)}
			for bit, place := range places {
				if moved>>bit&1 != 0 {
					wider.literals[place[0]].args[place[1]] = uint8(len(c.domains))
				}
			}
			if e.find(wider) == nil {
				c, x = wider, x-1
				break
			}
		}
	}
	return c
}

// widen turns a test for one value into a test for as many as the samples allow,
// so that one lemma covers a whole stretch of a program.
func (e evidence) widen(c cube) cube {
	for _, l := range c.literals {
		if l.negated || len(l.cases) < 3 {
			continue
		}
		rest := slices.DeleteFunc(slices.Clone(c.literals), func(other literal) bool { return other == l })
		var excluded []literal
		for _, p := range l.cases {
			if p != l.predicate && e.find(c.with(append(slices.Clip(rest), literal{p, l.args, false}))) != nil {
				excluded = append(excluded, literal{p, l.args, true})
			}
		}
		if len(excluded) < len(l.cases)-1 {
			c = c.with(append(excluded, rest...))
		}
	}
	return c
}
