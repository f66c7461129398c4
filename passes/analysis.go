package passes

import (
	"context"
	"slices"

	"vtrans/ir"
	"vtrans/passes/cases"
)

// analysis answers questions about the steps of a finite model with conditions
// on the state. It holds the copy of the model that a pass may change.
type analysis struct {
	*cases.Eliminator
	m         *ir.Model
	total     func(*ir.Term) *ir.Term
	modules   map[*ir.Symbol]*ir.Module // by action
	permitted map[*ir.Symbol][]*ir.Term
}

func analyse(ctx context.Context, m *ir.Model) *analysis {
	a := &analysis{m: m.Clone(), modules: map[*ir.Symbol]*ir.Module{}, permitted: map[*ir.Symbol][]*ir.Term{}}
	for _, module := range m.Modules {
		a.modules[module.Action] = module
	}
	a.Eliminator = cases.New(ctx, m.Builder).Eliminator(a.where)
	a.total = a.Total()
	return a
}

// result returns the changed model, unless the budget ran out on the way.
func (a *analysis) result() (*ir.Model, error) {
	if err := a.Err(); err != nil {
		return nil, err
	}
	return a.m, nil
}

// where gives, for each value of an action, where it may be picked.
func (a *analysis) where(action *ir.Symbol) []*ir.Term {
	if a.permitted[action] == nil {
		a.permitted[action] = a.m.Permitted(a.modules[action])
	}
	return a.permitted[action]
}

// settle turns a condition into a constant where a brief search shows that it is one.
func (a *analysis) settle(p *ir.Term) *ir.Term {
	switch {
	case a.Never(p):
		return a.False
	case a.Never(a.Not(p)):
		return a.True
	}
	return p
}

// canPick returns the condition that a lock-step module has some action to pick.
func (a *analysis) canPick(module *ir.Module) *ir.Term {
	hasOther := slices.ContainsFunc(module.Protocol, func(r ir.Rule) bool { return r.When == nil })
	if hasOther && !slices.ContainsFunc(module.Protocol, func(r ir.Rule) bool { return len(r.Actions) == 0 }) {
		return a.True
	}
	return a.settle(a.Or(ir.Disjuncts(a.m.Permitted(module)...)...))
}

func (a *analysis) allCanPick() *ir.Term { return a.And(ir.Map(a.m.Modules, a.canPick)...) }

// enabled returns the condition that a command may fire, be the step faulty or not.
func (a *analysis) enabled(c *ir.Command) *ir.Term {
	if c.Relation == nil {
		return c.Guard
	}
	a.At = c.Pos
	return a.And(c.Guard, a.total(a.Exists(c.Relation)))
}

// checks lists what can fail when a command fires, as far as its guard, the
// sorts and the protocols tell. Their conjunction, from the left, is defined.
func (a *analysis) checks(c *ir.Command) []ir.Check {
	a.At = c.Pos
	var open []ir.Check
	for _, check := range a.m.StepChecks(c) {
		if slices.Contains(c.Checks, check) {
			check.Cond = a.total(check.Cond)
		}
		parts := slices.DeleteFunc(ir.Conjuncts(check.Cond), func(p *ir.Term) bool { return a.impossible(a.And(a.Not(p), c.Guard)) })
		if check.Cond = a.And(parts...); len(parts) > 0 {
			open = append(open, check)
		}
	}
	return open
}

// impossible reports whether a condition on the state and the actions is shown never to hold.
func (a *analysis) impossible(p *ir.Term) bool {
	return a.Never(p) || p.Has(ir.ReadsAction) && a.Never(a.Exists(p))
}

// pass returns the condition that the checks of the wanted kinds all hold.
func (a *analysis) pass(checks []ir.Check, wanted func(ir.FaultKind) bool) *ir.Term {
	var all []*ir.Term
	for _, check := range checks {
		if wanted(check.Kind) {
			all = append(all, check.Cond)
		}
	}
	return a.And(all...)
}

func anyFault(ir.FaultKind) bool      { return true }
func dropped(kind ir.FaultKind) bool  { return kind == ir.Dropped }
func reported(kind ir.FaultKind) bool { return kind != ir.Dropped }
