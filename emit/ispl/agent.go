package ispl

import (
	"fmt"
	"slices"
	"strings"

	"vtrans/emit/internal/print"
	"vtrans/ir"
	"vtrans/passes"
)

// agentText is one Agent section.
type agentText struct {
	Name, Remark      string
	Lobsvars, Actions string
	Obsvars, Vars     []string
	Protocol          []string
	Evolution         []line
}

const (
	outerIndent = "  "
	innerIndent = "    "
)

func (w *writer) agent(r *role) agentText {
	w.conditions.enter(r)
	text := agentText{
		Name: r.name, Remark: print.Comment(r.remark), Actions: list(w.values[r.module.Action.Sort]),
		Protocol: w.protocol(r.module), Evolution: w.evolution(r),
	}
	for _, s := range r.module.Vars {
		if w.public[s] {
			text.Obsvars = append(text.Obsvars, w.declaration(s))
		} else {
			text.Vars = append(text.Vars, w.declaration(s))
		}
	}
	var seen []string
	listed := map[*ir.Symbol]bool{}
	for _, s := range r.sees {
		if w.owner[s] != r && !w.public[s] && !listed[s] {
			seen, listed[s] = append(seen, w.variables[s]), true
		}
	}
	text.Lobsvars = list(seen)
	return text
}

func list(names []string) string { return print.FoldList(names, innerIndent) }

func (w *writer) declaration(s *ir.Symbol) string {
	switch v := s.Sort.Interval(); {
	case s.Sort.Kind == ir.BoolKind:
		return w.variables[s] + " : boolean"
	case s.Sort.Values != nil:
		return w.variables[s] + " : {" + list(w.values[s.Sort]) + "}"
	default:
		return fmt.Sprintf("%s : %d..%d", w.variables[s], v.Lo, v.Hi)
	}
}

// protocol writes the rules. ISPL has no rule without actions, and only one
// Other, which comes last.
func (w *writer) protocol(module *ir.Module) []string {
	var otherwise []int64
	var rules []ir.Rule
	var conditions []*ir.Term
	place := map[*ir.Term]int{}
	for _, rule := range module.Protocol {
		if rule.When == nil {
			otherwise = append(otherwise, rule.Actions...)
			continue
		}
		w.At = rule.Pos
		if rule.When = w.Condition(rule.When); rule.When.IsFalse() {
			continue
		}
		if i, repeated := place[rule.When]; repeated {
			rules[i].Actions = append(rules[i].Actions, rule.Actions...)
		} else if conditions = append(conditions, rule.When); len(rule.Actions) > 0 {
			rules, place[rule.When] = append(rules, rule), len(rules)
		}
	}
	switch uncovered := w.Not(w.Or(conditions...)); {
	case len(rules) == 1 && rules[0].When.IsTrue():
		rules, otherwise = nil, rules[0].Actions
	case uncovered.IsFalse() && rules != nil:
		otherwise = nil
	case len(rules) < len(conditions) && otherwise != nil:
		rules, otherwise = append(rules, ir.Rule{Actions: otherwise, When: uncovered}), nil
	}
	actions := func(values []int64) string {
		values = slices.Compact(slices.Sorted(slices.Values(values)))
		return " : {" + list(ir.Map(values, func(a int64) string { return w.values[module.Action.Sort][a] })) + "}"
	}
	lines := ir.Map(rules, func(rule ir.Rule) string {
		return fold(w.conditions.text(rule.When), innerIndent) + actions(rule.Actions)
	})
	if otherwise != nil {
		lines = append(lines, "Other"+actions(otherwise))
	}
	return lines
}

func (w *writer) evolution(r *role) []line {
	var lines []line
	// Commands that change nothing matter only as alternatives to others.
	idle := !slices.ContainsFunc(r.module.Commands, func(c *ir.Command) bool { return c.Assigns != nil || passes.Blocked(c) })
	for _, c := range r.module.Commands {
		w.At = c.Pos
		guard := w.Condition(c.Guard)
		if idle || guard.IsFalse() {
			continue
		}
		remark, updates := "", ir.Map(c.Assigns, w.conditions.assignment)
		if passes.Blocked(c) {
			name := w.variables[r.overflow]
			remark, updates = "No step: "+print.Comment(c.Checks[0].Text)+".", []string{name + " = " + name + " + 2"}
		} else if updates == nil {
			updates = []string{w.conditions.unchanged()}
		}
		lines = append(lines, line{remark, fold(strings.Join(updates, " and ")+" if "+w.conditions.text(guard), innerIndent)})
	}
	if lines == nil && r != w.environment {
		// A line that could fire would compete with standing still.
		lines = []line{{"ISPL needs a line here; this one never fires.", w.conditions.unchanged() + " if " + w.conditions.text(w.False)}}
	}
	return lines
}

func fold(text, indent string) string { return print.Fold(text, indent, "if", "->", "or", "and", "+") }
