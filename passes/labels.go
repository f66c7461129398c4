package passes

import (
	"context"
	"slices"
	"strings"

	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// Labels gives a protocol to each lock-step module that goes by labels.
//
// The statement `[L] g -> u` becomes the rule `A := g` and the statement
// `[] g && A && p.L ... -> u`, with one test for each other module p that
// mentions L. A statement that is always or otherwise enabled and does nothing
// leaves only its action in the protocol.
func Labels(_ context.Context, m *ir.Model) (*ir.Model, error) {
	if !slices.ContainsFunc(m.Modules, func(module *ir.Module) bool { return module.ByLabels }) {
		return m, nil
	}
	if err := checkLabelSize(m); err != nil {
		return nil, err
	}
	m = m.Clone()
	guards := m.Guards()
	renamed := map[*ir.Term]*ir.Term{}
	for _, module := range m.Modules {
		if !module.ByLabels {
			continue
		}
		action := shortenActions(m, module)
		renamed[m.Read(module.Action)] = m.Read(action)
		module.Protocol, module.Commands = protocolOf(m, module)
		module.Action, module.ByLabels = action, false
		for _, c := range module.Commands {
			if c.Name == "" {
				c.Name = c.Label
			}
			c.Guard, c.Label, c.Pick = guards[c], "", 0
		}
	}
	return m.MapTerms(m.Replace(renamed)), nil
}

// checkLabelSize refuses a label that so many modules share that the tests of
// each by each would pass the expansion limit.
func checkLabelSize(m *ir.Model) error {
	tests := 0
	for _, event := range m.Events() {
		for _, part := range event.Parts {
			if tests += len(part.Commands) * (len(event.Parts) - 1); tests > limits.Expansion {
				return diag.Errorf(part.Commands[0].Pos, "converting the label %s of %d modules passes the expansion limit of %d terms",
					event.Label, len(event.Parts), limits.Expansion)
			}
		}
	}
	return nil
}

// protocolOf returns the rules for a module's commands, and the commands that remain.
func protocolOf(m *ir.Model, module *ir.Module) (rules []ir.Rule, commands []*ir.Command) {
	busy := map[int64]bool{}
	for _, c := range module.Commands {
		busy[c.Pick] = busy[c.Pick] || !isIdle(c)
	}
	other := OtherGuard(m, module)
	var always, otherwise []int64
	for _, c := range module.Commands {
		switch {
		case !busy[c.Pick] && c.Guard.IsTrue():
			always = append(always, c.Pick)
			continue
		case c.Guard == other:
			if otherwise = append(otherwise, c.Pick); !busy[c.Pick] {
				continue
			}
		default:
			rules = append(rules, ir.Rule{Actions: []int64{c.Pick}, When: c.Guard, Pos: c.Pos})
		}
		commands = append(commands, c)
	}
	always = slices.Compact(slices.Sorted(slices.Values(always)))
	for i := range rules {
		rules[i].Actions = append(rules[i].Actions, slices.DeleteFunc(slices.Clone(always), func(a int64) bool { return a == rules[i].Actions[0] })...)
	}
	if otherwise = append(otherwise, always...); len(otherwise) > 0 {
		slices.Sort(otherwise)
		rules = append(rules, ir.Rule{Actions: slices.Compact(otherwise), Pos: module.Pos})
	}
	return rules, commands
}

func isIdle(c *ir.Command) bool { return c.Label == "" && len(c.Assigns)+len(c.Checks) == 0 }

// OtherGuard returns the guard of the module that is the negation of all its
// other guards, as VXS's `other` is, or nil. Where a module has just the guards
// p and !p, one counts as `other` only if its command does nothing.
func OtherGuard(m *ir.Model, module *ir.Module) *ir.Term {
	guards := ir.Map(module.Commands, func(c *ir.Command) *ir.Term { return c.Guard })
	distinct := map[*ir.Term]bool{}
	for _, guard := range guards {
		if guard != m.False {
			distinct[guard] = true
		}
	}
	tried := map[*ir.Term]bool{}
	for _, c := range module.Commands {
		g := c.Guard
		negatesMany := g.Op == ir.OpNot && g.Args[0].Op == ir.OpOr && len(g.Args[0].Args) == len(distinct)-1
		if tried[g] || g.Op == ir.OpConst || !negatesMany && (len(distinct) != 2 || !isIdle(c)) {
			continue
		}
		tried[g] = true
		if g == m.Not(m.Or(slices.DeleteFunc(slices.Clone(guards), func(h *ir.Term) bool { return h == g })...)) {
			return g
		}
	}
	return nil
}

// shortenActions returns the module's action symbol with the module's own number
// cut from its labels, where no other name is then spelt the same.
func shortenActions(m *ir.Model, module *ir.Module) *ir.Symbol {
	names := slices.Clone(module.Action.Sort.Values)
	taken := map[string]bool{"": true}
	for _, name := range slices.Concat(names, ir.Map(module.Vars, func(s *ir.Symbol) string { return s.Name })) {
		taken[name] = true
	}
	_, own := cutNumber(module.Name)
	for _, c := range module.Commands {
		if stem, number := cutNumber(c.Label); number == own && own != "" && !taken[stem] {
			names[c.Pick], taken[stem] = stem, true
		}
	}
	action := *module.Action
	action.Sort = m.Enum(action.Sort.Name, names...)
	return &action
}

func cutNumber(name string) (stem, number string) {
	stem = strings.TrimRight(name, "0123456789")
	return stem, name[len(stem):]
}
