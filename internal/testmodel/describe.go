package testmodel

import (
	"fmt"
	"strings"

	"vtrans/ir"
)

// Describe prints a finite model for a failing test.
func Describe(m *ir.Model) string {
	var out strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&out, format+"\n", args...) }
	line("lock step %v, overflow kind %d", m.LockStep, m.Overflow)
	for _, s := range m.Symbols {
		line("var %v %v %v role %d clipped %v", s, s.Sort.Interval(), s.Sort.Values, s.Role, s.Declared != nil)
	}
	line("init %v\nfair %v", m.Init, m.Fair)
	for _, module := range m.Modules {
		line("module %s owns %v, by labels %v", module.Name, module.Vars, module.ByLabels)
		for _, rule := range module.Protocol {
			line("  permit %v when %v", rule.Actions, rule.When)
		}
		for _, c := range module.Commands {
			line("  [%s] %v pick %d lane %d frees %v relation %v fairness %v", c.Label, c.Guard, c.Pick, c.Lane, c.Frees, c.Relation, c.Fairness)
			for _, a := range c.Assigns {
				line("    %v := %v", a.Target, a.Value)
			}
			for _, k := range c.Checks {
				line("    check %v kind %d", k.Cond, k.Kind)
			}
		}
	}
	for _, a := range m.Agents {
		line("agent %s acts by %q, observes %v, red %v", a.Name, a.Module, a.Observes, a.Red)
	}
	for _, p := range m.Properties {
		line("property %s: %v", p.Name, p.Formula)
	}
	return out.String()
}
