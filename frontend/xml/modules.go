package xml

import (
	"slices"
	"strconv"

	"vtrans/internal/diag"
	"vtrans/ir"
)

func (r *reader) mentioned(nodes []*node) []*ir.Symbol {
	return ir.Map(nodes, func(n *node) *ir.Symbol { return r.symbols.find(r, r.leaf(n, "symbol"), "symbol") })
}

func (r *reader) module(n *node) *ir.Module {
	r.allow(n, "name", "action", "by-labels")
	parts := r.parts(n, "owns", "rule", "command")
	m := &ir.Module{Name: r.required(n, "name"), Vars: r.mentioned(parts["owns"]), ByLabels: r.flag(n, "by-labels"), Pos: n.pos}
	if r.LockStep || n.attribute("action") != "" {
		if m.Action = r.symbols.find(r, n, "action"); m.Action != nil && r.picked[m.Action] {
			r.errorf(n, "another module picks the action %s", m.Action)
		}
		r.picked[m.Action] = true
	}
	for _, rule := range parts["rule"] {
		r.allow(rule)
		parts := r.parts(rule, "permit", "when")
		actions := ir.Map(parts["permit"], func(p *node) int64 { return r.action(r.leaf(p, "action"), "action", m) })
		m.Protocol = append(m.Protocol, ir.Rule{Actions: actions, When: r.closed(rule, r.optional(parts["when"])), Pos: rule.pos})
	}
	m.Commands = ir.Map(parts["command"], func(c *node) *ir.Command { return r.command(c, m) })
	return m
}

// action returns the number of the module's action that an attribute names.
func (r *reader) action(n *node, attribute string, m *ir.Module) int64 {
	name := r.required(n, attribute)
	if m.Action == nil {
		return 0
	}
	number, ok := r.numbers[m.Action.Sort][name]
	if !ok && name != "" && !r.log.Full() {
		r.errorf(n, "%s has no action %q%s", m.Name, name, diag.Suggest(name, m.Action.Sort.Values))
	}
	return number
}

func (r *reader) command(n *node, m *ir.Module) *ir.Command {
	r.allow(n, "name", "label", "lane", "pick", "requirement")
	parts := r.parts(n, "parameter", "guard", "check", "assign", "frees", "relation")
	c := &ir.Command{
		Name: n.attribute("name"), Label: n.attribute("label"), Pos: n.pos, Guard: r.True, Frees: r.mentioned(parts["frees"]),
		Params: ir.Map(parts["parameter"], func(p *node) *ir.Var { return r.variables.find(r, r.leaf(p, "variable"), "variable") }),
	}
	if parts["guard"] != nil {
		c.Guard = r.closed(n, r.optional(parts["guard"]), c.Params...)
	}
	c.Relation = r.closed(n, r.optional(parts["relation"]), c.Params...)
	if lane := n.attribute("lane"); lane != "" {
		var err error
		if c.Lane, err = strconv.Atoi(lane); err != nil {
			r.errorf(n, "lane is %.40q, and must be an integer", lane)
		}
	}
	if m.ByLabels {
		c.Pick = r.action(n, "pick", m)
	}
	if n.attribute("requirement") != "" {
		c.Fairness = r.requirements.find(r, n, "requirement")
		if first := r.sharing[c.Fairness]; first == nil {
			r.sharing[c.Fairness] = c
		} else if !slices.Equal(first.Params, c.Params) {
			r.errorf(n, "commands that share a requirement have the same parameters")
		}
	}
	for _, k := range parts["check"] {
		fault := ir.Fault{Kind: ir.FaultKind(r.choice(k, "fault", "error", "escaped", "dropped")), Text: k.attribute("text"), Pos: k.pos}
		c.Checks = append(c.Checks, ir.Check{Cond: r.closed(k, r.held(k, "fault", "text"), c.Params...), Fault: fault})
	}
	c.Assigns = ir.Map(parts["assign"], func(a *node) ir.Assign { return r.assign(a, c.Params) })
	if r.commands[c.Name] == nil {
		r.commands[c.Name] = c
	}
	return c
}

// assign reads one <at> for each index of the target, and then the value.
func (r *reader) assign(n *node, params []*ir.Var) ir.Assign {
	r.allow(n, "symbol")
	target := r.symbols.find(r, n, "symbol")
	if target == nil {
		return ir.Assign{}
	}
	indices := len(target.Params)
	if len(n.children) != indices+1 || slices.ContainsFunc(n.children[:indices], func(at *node) bool { return at.name != "at" }) {
		r.errorf(n, "an assignment to %s holds %d <at> elements and then one term", target, indices)
		return ir.Assign{}
	}
	terms := append(ir.Map(n.children[:indices], func(at *node) *ir.Term { return r.held(at) }), r.term(n.children[indices]))
	r.match(n, terms, append(slices.Clone(target.Params), target.Sort))
	for i, t := range terms {
		if r.closed(n, t, params...) != nil && i < indices && t.Has(ir.ReadsNext|ir.ReadsDeadlock|ir.Modal) {
			r.errorf(n.children[i], "an index reads only the current state")
		}
	}
	a := ir.Assign{Target: target, Value: terms[indices], Pos: n.pos}
	a.Index = append(a.Index, terms[:indices]...)
	return a
}

func (r *reader) scenario(n *node) *ir.Scenario {
	r.allow(n, "possible", "from-init")
	r.parts(n, "assert", "step")
	return &ir.Scenario{
		Possible: r.flag(n, "possible"), FromInit: r.flag(n, "from-init"), Pos: n.pos,
		Items: ir.Map(n.children, func(item *node) ir.ScenarioItem {
			if item.name == "step" {
				r.allow(item)
				return ir.ScenarioItem{Calls: ir.Map(r.parts(item, "call")["call"], r.call)}
			}
			return ir.ScenarioItem{Assert: r.stateTerm(item, r.held(item), ir.Bool)}
		}),
	}
}

func (r *reader) call(n *node) ir.Call {
	r.allow(n, "command")
	call := ir.Call{Command: r.required(n, "command")}
	c := r.commands[call.Command]
	if c == nil || len(n.children) > 0 && len(n.children) != len(c.Params) || slices.Contains(c.Params, nil) {
		r.errorf(n, "no command %q has %d parameters", call.Command, len(n.children))
		return call
	}
	for i, arg := range n.children {
		if call.Args = append(call.Args, nil); arg.name != "any" {
			call.Args[i] = r.stateTerm(arg, r.term(arg), c.Params[i].Sort)
		}
	}
	return call
}

// stateTerm checks that t is a value of the sort, given by one state.
func (r *reader) stateTerm(n *node, t *ir.Term, sort *ir.Sort) *ir.Term {
	if t != nil && (!t.Fits(sort) || t.Has(ir.ReadsNext|ir.ReadsAction|ir.ReadsDeadlock|ir.Modal)) {
		r.errorf(n, "expected %s that depends only on the state", describe(sort))
	}
	return r.closed(n, t)
}
