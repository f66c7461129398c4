// Package vxs writes a finite model as VXS.
//
// What VXS has no words for is first said another way, without new states or
// steps: relations, dropped steps, lanes, shared variables, and agents that
// observe what other modules own. Only justice and compassion may add a variable.
package vxs

import (
	"context"
	"io"
	"slices"
	"strings"
	"text/template"

	"vtrans/emit"
	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/passes"
	"vtrans/templates"
)

// Write is the emit.Writer for VXS.
func Write(ctx context.Context, w io.Writer, m *ir.Model, options emit.Options) error {
	t, err := prepare(ctx, m, options)
	if err != nil {
		return err
	}
	p := newPrinter(ctx, t)
	f := p.file()
	if err := p.Err(); err != nil {
		return err
	}
	list := func(names []string) string { return strings.Join(names, ", ") }
	return templates.Execute(w, "vxs", template.FuncMap{"list": list}, f)
}

// translation is a model on its way to the shape that VXS can state.
type translation struct {
	*ir.Model
	options emit.Options

	environment *ir.Module            // or nil
	observers   map[string]*ir.Module // for each agent, the module that knows what it knows
	sees        map[*ir.Module][]*ir.Symbol
	acting      map[string]*ir.Module // for each agent that acts, its module
	bystander   *ir.Module            // stands for a coalition in which nobody acts
}

func prepare(ctx context.Context, m *ir.Model, options emit.Options) (*translation, error) {
	if slices.ContainsFunc(m.Fair, func(f *ir.Term) bool { return f.Has(ir.Modal) }) {
		return nil, diag.Errorf(diag.Pos{}, "VXS cannot express a fairness constraint with temporal or knowledge operators")
	}
	t := &translation{Model: m.Clone(), options: options}
	if err := t.keepProperties(obstacle); err != nil {
		return nil, err
	}
	if t.Overflow == ir.Dropped && t.mayFault() && faultless(ctx, t.Model) {
		t.Overflow = ir.ModelError
	}
	needed := t.neededPasses()
	var err error
	if t.Model, err = passes.Run(ctx, t.Model, needed...); err != nil {
		return nil, err
	}
	t.rewrite(t.actionsAsTests())
	for _, module := range t.Modules {
		if slices.ContainsFunc(module.Protocol, func(r ir.Rule) bool { return len(r.Actions) == 0 }) {
			module.Protocol = rulesFor(t.Permitted(module))
		}
	}
	if slices.Contains(needed, "ranges") {
		if err := t.dropSteps(ctx); err != nil {
			return nil, err
		}
	}
	t.Model = passes.WithoutObligation(t.Model)
	if err := t.houseVariables(ctx); err != nil {
		return nil, err
	}
	if err := t.mergeLanes(); err != nil {
		return nil, err
	}
	t.seatCoalitions()
	t.settleZeroDivisors()
	return t, nil
}

// settleZeroDivisors puts in the value of each division by the constant 0 outside the modules, where VXS refuses one.
func (t *translation) settleZeroDivisors() {
	settle := t.Rewriter(func(x *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		if !x.Has(ir.Partial) {
			return x
		}
		if x.Op != ir.OpDiv && x.Op != ir.OpMod {
			return nil
		}
		if divisor := rewrite(x.Args[1]); divisor.Op != ir.OpConst || divisor.Value != 0 {
			return nil
		}
		if x.Op == ir.OpDiv {
			return t.Int(0)
		}
		return rewrite(x.Args[0])
	})
	t.Init, t.Fair = ir.Map(t.Init, settle), ir.Map(t.Fair, settle)
	t.Properties = ir.Map(t.Properties, func(p *ir.Property) *ir.Property {
		settled := *p
		settled.Formula = settle(p.Formula)
		return &settled
	})
}

// keepProperties leaves out each property for which obstacle gives a reason.
func (t *translation) keepProperties(obstacle func(*ir.Property) string) error {
	var kept []*ir.Property
	for _, p := range t.Properties {
		if reason := obstacle(p); reason == "" {
			kept = append(kept, p)
		} else if err := t.options.LeaveOut(p, reason); err != nil {
			return err
		}
	}
	t.Properties = kept
	return nil
}

func obstacle(p *ir.Property) string {
	switch {
	case p.Formula == nil:
		return p.Unsupported
	case p.Formula.Has(ir.Past):
		return "VXS has no past operators"
	}
	return ""
}

// mentions reports whether some knowledge or coalition operator in the formulas matches.
func mentions(matches func(*ir.Term) bool, formulas ...*ir.Term) (found bool) {
	ir.Walk(func(f *ir.Term) bool {
		found = found || f.Group != nil && matches(f)
		return !found && f.Has(ir.Modal)
	}, formulas...)
	return found
}

func (t *translation) mayFault() bool {
	return slices.ContainsFunc(t.Commands(), func(c *ir.Command) bool { return len(t.StepChecks(c)) > 0 })
}

func (t *translation) neededPasses() []string {
	var names []string
	commands := t.Commands()
	if slices.ContainsFunc(commands, func(c *ir.Command) bool { return c.Frees != nil || c.Relation != nil }) {
		names = append(names, "relations")
	}
	if t.Requirements() != nil {
		names = append(names, "fairness")
	}
	// VXS's own model errors are the faults of assignments. Any other fault is blocked and reported.
	foreignFaults := slices.ContainsFunc(commands, func(c *ir.Command) bool { return c.Checks != nil }) ||
		slices.ContainsFunc(t.Symbols, func(s *ir.Symbol) bool { return s.Declared != nil })
	if foreignFaults || t.Overflow != ir.ModelError {
		return append(names, "labels", "ranges")
	}
	if !t.labelsSuffice() {
		names = append(names, "labels")
	}
	return names
}

// labelsSuffice reports whether the statements of each module without a protocol
// give it, in VXS, the actions that it has.
func (t *translation) labelsSuffice() bool {
	labelled := map[*ir.Term]bool{}
	byLabels := map[*ir.Symbol]bool{}
	for _, module := range t.Modules {
		if !module.ByLabels {
			continue
		}
		byLabels[module.Action] = true
		first := map[int64]*ir.Command{}
		for _, c := range module.Commands {
			twin := first[c.Pick]
			if c.Lane != module.Commands[0].Lane || twin != nil && c.Label == "" && len(c.Assigns)+len(twin.Assigns) > 0 {
				return false
			}
			first[c.Pick], labelled[t.Is(module.Action, c.Pick)] = c, c.Label != ""
		}
		if module.Commands == nil {
			return false
		}
	}
	suffice := true
	ir.Walk(func(u *ir.Term) bool {
		suffice = suffice && !byLabels[u.Symbol]
		return u.Has(ir.ReadsAction) && !labelled[u]
	}, t.Terms()...)
	return suffice
}

// isActionTest reports whether u asks whether a module picked one of its actions.
func isActionTest(u *ir.Term) bool {
	if u.Op != ir.OpEq || u.Args[0].Op != ir.OpSymbol || u.Args[1].Op != ir.OpConst {
		return false
	}
	action := u.Args[0].Symbol
	return action.Role == ir.Action && action.Sort.Interval().Contains(u.Args[1].Value)
}

// actionsAsTests returns a rewriter that spells an action's number with tests,
// which are the only use of an action that VXS has.
func (t *translation) actionsAsTests() func(*ir.Term) *ir.Term {
	return t.Rewriter(func(u *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
		if !u.Has(ir.ReadsAction) || isActionTest(u) {
			return u
		} else if u.Op != ir.OpSymbol {
			return nil
		}
		var parts []*ir.Term
		for k := range int64(len(u.Sort.Values)) {
			parts = append(parts, t.Mul(t.Int(k), t.Count(t.Is(u.Symbol, k))))
		}
		return t.Add(parts...)
	})
}

// rewrite applies f to every term, and keeps the identity of the modules.
func (t *translation) rewrite(f func(*ir.Term) *ir.Term) {
	modules := t.Modules
	t.Model = t.MapTerms(f)
	for i, module := range modules {
		*module = *t.Modules[i]
	}
	t.Modules = modules
}

// addModule adds a module without variables that may always pick any of the actions.
func (t *translation) addModule(name string, actions ...string) *ir.Module {
	module := &ir.Module{Name: name}
	if t.LockStep {
		t.permitAll(module, actions...)
	}
	t.Modules = append(t.Modules, module)
	return module
}

// none is the one action that VXS gives a module which has nothing to choose.
const none = "none"

func (t *translation) permitAll(module *ir.Module, actions ...string) {
	if actions == nil {
		actions = []string{none}
	}
	actor := passes.Actor(t.Model, module.Name, actions...)
	module.Action, module.Protocol = actor.Action, actor.Protocol
	module.Protocol[0].When = t.True
}
