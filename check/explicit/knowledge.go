package explicit

import (
	"slices"

	"vtrans/ir"
)

// views lists who looks together under a knowledge operator: all at once where
// knowledge is distributed, and otherwise each agent alone.
func views(f *ir.Term) [][]string {
	if f.Op == ir.OpDistributedKnows {
		return [][]string{f.Group.Agents}
	}
	return ir.Map(f.Group.Agents, func(agent string) []string { return []string{agent} })
}

// observations gives each state a key that is equal where the agents together see the same.
func (l *logic) observations(agents []string) []string {
	index := l.model.Index()
	var seen []*ir.Symbol
	for _, name := range agents {
		seen = append(seen, l.model.Agent(name).Observes...)
	}
	keys := make([]string, len(l.states))
	for n, state := range l.states {
		keys[n] = key(ir.Map(seen, func(s *ir.Symbol) int64 { return state[index[s]] }))
	}
	return keys
}

// knows applies a knowledge operator or obligation to the states where its operand holds.
func (l *logic) knows(f *ir.Term, p set) set {
	if f.Op == ir.OpObliged {
		red := l.model.Agent(f.Group.Agents[0]).Red
		broken := slices.Contains(l.where(func(n int) bool {
			return l.fair[n] && !p[n] && (red == nil || !l.machine.Holds(l.states[n], red))
		}), true)
		return l.where(func(int) bool { return !broken })
	}
	keys := ir.Map(views(f), l.observations)
	known := l.allKnow(keys, p)
	for f.Op == ir.OpCommonKnows && l.ctx.Err() == nil {
		deeper := l.allKnow(keys, known)
		if slices.Equal(deeper, known) {
			break
		}
		known = deeper
	}
	return known
}

func (l *logic) allKnow(views [][]string, p set) set {
	known := l.fair
	for _, keys := range views {
		doubted := map[string]bool{}
		for n, k := range keys {
			doubted[k] = doubted[k] || l.fair[n] && !p[n]
		}
		known = minus(known, l.where(func(n int) bool { return doubted[keys[n]] }))
	}
	return known
}
