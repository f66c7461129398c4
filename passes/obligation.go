package passes

import "vtrans/ir"

// WithoutObligation restates O(agent, p) as the knowledge of a new agent that sees
// nothing. That agent also stands in for an empty group.
func WithoutObligation(m *ir.Model) *ir.Model {
	name := namesOf(m.Agents, func(a *ir.Agent) string { return a.Name }).Fresh("Nobody")
	nobody, needed := &ir.Group{Agents: []string{name}}, false
	result := m.MapTerms(m.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case !t.Has(ir.Epistemic | ir.Strategic):
			return t
		case t.Group == nil || len(t.Group.Agents) > 0 && t.Op != ir.OpObliged:
			return nil
		case t.Op == ir.OpEveryoneKnows || t.Op == ir.OpCommonKnows:
			return m.True
		}
		op, p := t.Op, rewrite(t.Args[0])
		if needed = true; op == ir.OpObliged {
			if op = ir.OpKnows; m.Agent(t.Group.Agents[0]).Red != nil {
				p = m.Or(m.Agent(t.Group.Agents[0]).Red, p)
			}
		}
		return m.Modal(op, nobody, p)
	}))
	if needed {
		result.Agents = append(result.Agents, &ir.Agent{Name: name})
	}
	return result
}
