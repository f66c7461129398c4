package ispl

import (
	"slices"
	"strconv"

	"vtrans/ir"
	"vtrans/passes"
)

// tallies counts long sums of actions, which ISPL cannot add. Each of a chain of
// new modules guesses, by its action, the total after a few more votes, and blocks
// the step if it is wrong. Just one guess is right and the modules are in no
// coalition, so the steps and everyone's power stay the same.
type tallies struct {
	*writer
	taken passes.Names
	place map[*ir.Symbol]int // of each action's module
	// after holds the tallies by the module that they follow. Beside their votes,
	// they keep MCMAS's decision diagrams small.
	after map[int][]*ir.Module
}

func (w *writer) tallyActions(m *ir.Model) *ir.Model {
	m = m.Clone()
	t := tallies{w, passes.ModuleNames(m), map[*ir.Symbol]int{}, map[int][]*ir.Module{}}
	for i, module := range m.Modules {
		t.place[module.Action] = i
	}
	rewrite := w.LongSums(func(summands []*ir.Term) *ir.Term {
		var votes, rest []*ir.Term
		for _, x := range summands {
			if x.Has(ir.ReadsAction) {
				votes = append(votes, x)
			} else {
				rest = append(rest, x)
			}
		}
		return w.Add(append(rest, t.count(m, votes))...)
	})
	for _, c := range m.Commands() {
		w.At = c.Pos
		*c = *c.MapTerms(func(p *ir.Term) *ir.Term {
			if !p.Has(ir.ReadsAction) {
				return p
			}
			return rewrite(p)
		})
	}
	var modules []*ir.Module
	for i, module := range m.Modules {
		modules = append(append(modules, module), t.after[i]...)
	}
	if len(modules) > len(m.Modules) {
		w.Remarks = append(w.Remarks, "ISPL cannot add actions, so each Tally agent guesses a running total, and blocks the step if it is wrong.")
	}
	m.Modules = modules
	return m
}

// count returns a short term that equals the sum of the votes in every step.
func (t tallies) count(m *ir.Model, votes []*ir.Term) *ir.Term {
	const votesEach, mostTotals = 6, 4096
	if all := t.Add(votes...); len(votes) <= votesEach || t.Bounds(all).Size() > mostTotals {
		return all
	}
	var previous *ir.Symbol
	totals, least, at := int64(1), int64(0), 0
	for some := range slices.Chunk(votes, votesEach) {
		sum := t.Add(some...)
		bounds := t.Bounds(sum)
		actions := make([]string, totals+bounds.Size()-1)
		for i := range actions {
			actions[i] = "n" + strconv.Itoa(i)
		}
		tally := passes.Actor(m, t.taken.Fresh("Tally"), actions...)
		var right []*ir.Term
		for more := int64(0); more < bounds.Size() && t.Spend(totals); more++ {
			pairs := make([]*ir.Term, totals)
			for before := range totals {
				if pairs[before] = t.Is(tally.Action, before+more); previous != nil {
					pairs[before] = t.And(t.Is(previous, before), pairs[before])
				}
			}
			right = append(right, t.And(t.Eq(sum, t.Int(bounds.Lo+more)), t.Or(pairs...)))
		}
		wrong := ir.Check{Cond: t.False, Fault: ir.Fault{Kind: ir.Dropped, Text: "the guess is wrong"}}
		tally.Commands = []*ir.Command{{Guard: t.Not(t.Or(right...)), Checks: []ir.Check{wrong}, Pos: t.At}}
		for _, s := range ir.Symbols(sum) {
			at = max(at, t.place[s])
		}
		t.after[at], t.place[tally.Action] = append(t.after[at], tally), at
		previous, totals, least = tally.Action, int64(len(actions)), least+bounds.Lo
	}
	return t.Add(t.Read(previous), t.Int(least))
}
