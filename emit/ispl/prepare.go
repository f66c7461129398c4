package ispl

import (
	"math"
	"slices"
	"strings"

	"vtrans/emit/internal/admit"
	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/passes"
	"vtrans/passes/cases"
)

// prepare makes w.m a lock-step model without dead ends, in which each module
// reads only what ISPL lets it and each command assigns only what ISPL can.
func (w *writer) prepare(source *ir.Model) error {
	// MCMAS never finishes with a range that ends at the largest 32-bit integer.
	if err := admit.Model(w.ctx, source, "ISPL", math.MaxInt32-1, w.options.Log); err != nil {
		return err
	}
	steps := []passes.Func{passes.Centralise}
	if source.LockStep {
		steps = []passes.Func{passes.Stutter, passes.Ranges}
	}
	m, err := passes.Chain(w.ctx, source, steps...)
	if err != nil {
		return err
	}
	w.noteLast(source, m)
	w.Expander = cases.New(w.ctx, m.Builder).Expander(cases.Dialect{Arithmetic: true, Pairs: true})
	m = passes.WithoutObligation(m) // MCMAS crashes after reading RedStates
	m = passes.Localise(w.addStates(w.tallyActions(m)))
	dropEnvironmentObserver(m)
	severalLanes := slices.ContainsFunc(m.Modules, func(module *ir.Module) bool {
		return slices.ContainsFunc(module.Commands, func(c *ir.Command) bool { return c.Lane != module.Commands[0].Lane })
	})
	if !severalLanes {
		if w.m = m.Clone(); w.cutAssignments() {
			return nil
		}
	}
	if w.m, err = passes.Separate(w.ctx, m); err != nil {
		return err
	}
	w.SingleAssignment = true
	w.cutAssignments()
	return w.Err()
}

// noteLast tells the user if fairness took a variable that changes the count of states.
func (w *writer) noteLast(source, m *ir.Model) {
	if i := slices.IndexFunc(m.Symbols[len(source.Symbols):], func(s *ir.Symbol) bool { return s.Sort.Values != nil }); i >= 0 {
		text := "fairness needs the added variable " + m.Symbols[len(source.Symbols)+i].Name + ", so there are more states than in the source"
		w.options.Log.Notef(diag.Pos{}, "%s", text)
		w.Remarks = append(w.Remarks, "Note: "+text+".")
	}
}

// dropEnvironmentObserver forgets the environment's own agent unless a formula or
// group names it. Once other variables have moved in, it would be an agent of its own.
func dropEnvironmentObserver(m *ir.Model) {
	mentioned := passes.Mentioned(m, ir.Epistemic|ir.Strategic)
	m.Agents = slices.DeleteFunc(m.Agents, func(a *ir.Agent) bool {
		return strings.EqualFold(a.Name, "environment") && !mentioned[a.Name] &&
			!slices.ContainsFunc(m.Groups, func(g *ir.Group) bool { return slices.Contains(g.Agents, a.Name) })
	})
}

// cutAssignments splits each command into lines whose right sides ISPL accepts. It
// gives up where the cases of several assignments multiply, as a line for each
// assignment then does better.
func (w *writer) cutAssignments() bool {
	const mostLines = 64
	public := publicVariables(w.m)
	for _, module := range w.m.Modules {
		own := setOf(module.Vars)
		readable := func(s *ir.Symbol) bool { return own[s] || public[s] }
		var lines []*ir.Command
		for _, c := range module.Commands {
			w.At = c.Pos
			longest := 0
			pieces := ir.Map(c.Assigns, func(a ir.Assign) []cases.Piece {
				pieces := w.pieces(a, c.Guard, readable)
				longest = max(longest, len(pieces))
				return pieces
			})
			updates, ok := w.Updates(c, pieces, longest*len(pieces)+mostLines)
			if !ok {
				return false
			}
			lines = append(lines, updates...)
		}
		module.Commands = lines
	}
	return true
}

func (w *writer) pieces(a ir.Assign, guard *ir.Term, readable func(*ir.Symbol) bool) []cases.Piece {
	if !a.Value.IsBool() {
		// MCMAS rejects a value that cannot fit, though Ranges has made sure that it is never assigned.
		return slices.DeleteFunc(w.Pieces(a, guard, readable), func(p cases.Piece) bool {
			return w.Bounds(p.Value).Meet(a.Target.Sort.Interval()).Size() == 0
		})
	}
	bitwise := true
	ir.Walk(func(t *ir.Term) bool {
		bitwise = bitwise && t.IsBool() && t.Op != ir.OpIte && (t.Symbol == nil || readable(t.Symbol))
		return bitwise
	}, a.Value)
	if bitwise {
		return []cases.Piece{{When: w.True, Value: a.Value}}
	}
	both := []cases.Piece{{When: a.Value, Value: w.True}, {When: w.Not(a.Value), Value: w.False}}
	return slices.DeleteFunc(both, func(p cases.Piece) bool { return w.Never(w.And(p.When, guard)) })
}

func setOf(symbols []*ir.Symbol) map[*ir.Symbol]bool {
	set := make(map[*ir.Symbol]bool, len(symbols))
	for _, s := range symbols {
		set[s] = true
	}
	return set
}
