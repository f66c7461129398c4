package vxs

import (
	"context"
	"slices"
	"strings"

	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/passes/cases"
)

// dropSteps makes guards and protocols rule out the steps that a fault would
// drop, since in VXS a fault is always an error.
func (t *translation) dropSteps(ctx context.Context) error {
	solver := cases.New(ctx, t.Builder)
	total := solver.Total()
	var stuck []*ir.Term
	var owners []*ir.Module
	for _, lane := range t.Lanes() {
		var sound, faulty []*ir.Term
		for _, c := range lane.Commands {
			holds := total(t.And(ir.Map(t.StepChecks(c), func(k ir.Check) *ir.Term { return k.Cond })...))
			if fault := t.And(c.Guard, t.Not(holds)); !solver.Never(fault) {
				c.Guard, faulty = t.And(c.Guard, holds), append(faulty, fault)
			}
			c.Checks, sound = nil, append(sound, c.Guard)
		}
		// A lane whose enabled commands are all faulty does not stand still: it has no step.
		if faulty != nil && t.LockStep {
			stuck, owners = append(stuck, total(t.And(t.Or(faulty...), t.Not(t.Or(sound...))))), append(owners, lane.Module)
		}
	}
	for _, module := range t.Modules {
		module.Commands = slices.DeleteFunc(module.Commands, func(c *ir.Command) bool { return c.Label == "" && c.Guard.IsFalse() })
	}
	t.Overflow = ir.ModelError
	if err := t.forbid(solver, stuck, owners); err != nil {
		return err
	}
	return solver.Err()
}

// forbid changes protocols so that no joint action satisfies a stuck condition.
// Modules whose actions one condition reads pick them together from then on.
func (t *translation) forbid(solver *cases.Solver, stuck []*ir.Term, owners []*ir.Module) error {
	restricted := map[string]bool{}
	for i := range stuck {
		deciders := t.pickersOf(stuck[i])
		if slices.ContainsFunc(deciders, func(m *ir.Module) bool { return t.neverPicks(solver, m, stuck[i]) }) {
			continue
		}
		for _, module := range deciders {
			restricted[module.Name] = true
		}
		if len(deciders) > 1 {
			rewrite, err := t.pickTogether(deciders)
			if err != nil {
				return err
			}
			copy(stuck, ir.Map(stuck, rewrite))
		}
		decider := append(deciders, owners[i])[0]
		permitted := t.Permitted(decider)
		for action := range permitted {
			if bad := solver.Given(stuck[i], t.Read(decider.Action), int64(action)); !solver.Never(t.And(permitted[action], bad)) {
				permitted[action] = t.And(permitted[action], t.Not(bad))
			}
		}
		decider.Protocol = rulesFor(permitted)
	}
	// In the source a coalition wins by picking an action that has no step at all.
	return t.keepProperties(func(p *ir.Property) string {
		if mentions(func(f *ir.Term) bool {
			return f.Op == ir.OpCan && slices.ContainsFunc(f.Group.Agents, func(a string) bool { return restricted[t.Agent(a).Module] })
		}, p.Formula) {
			return "its coalition may pick an action whose step is dropped, which VXS cannot express"
		}
		return ""
	})
}

func (t *translation) pickersOf(p *ir.Term) []*ir.Module {
	read := ir.Symbols(p)
	return slices.DeleteFunc(slices.Clone(t.Modules), func(m *ir.Module) bool { return !slices.Contains(read, m.Action) })
}

// neverPicks reports whether the module's protocol alone rules the condition out.
func (t *translation) neverPicks(solver *cases.Solver, module *ir.Module, p *ir.Term) bool {
	for action, permitted := range t.Permitted(module) {
		if !solver.Never(t.And(permitted, solver.Given(p, t.Read(module.Action), int64(action)))) {
			return false
		}
	}
	return true
}

func rulesFor(permitted []*ir.Term) []ir.Rule {
	rules := make([]ir.Rule, len(permitted))
	for action, when := range permitted {
		rules[action] = ir.Rule{Actions: []int64{int64(action)}, When: when}
	}
	return rules
}

// maxJointActions bounds the protocol of modules that pick together.
const maxJointActions = 4096

// pickTogether has the first module pick the actions of all. It returns the
// rewriter that it applied to the model.
func (t *translation) pickTogether(modules []*ir.Module) (func(*ir.Term) *ir.Term, error) {
	names, permitted := []string{""}, []*ir.Term{t.True}
	for _, module := range modules {
		own := t.Permitted(module)
		if len(names)*len(own) > maxJointActions {
			return nil, diag.Errorf(module.Pos, "VXS cannot drop a step that overflows, and ruling it out here takes more than %d joint actions", maxJointActions)
		}
		var longerNames []string
		var longer []*ir.Term
		for i := range names {
			for action, name := range module.Action.Sort.Values {
				longerNames = append(longerNames, strings.TrimPrefix(names[i]+"_"+name, "_"))
				longer = append(longer, t.And(permitted[i], own[action]))
			}
		}
		names, permitted = longerNames, longer
	}
	old := ir.Map(modules, func(m *ir.Module) *ir.Symbol { return m.Action })
	for _, module := range modules[1:] {
		t.permitAll(module)
	}
	t.permitAll(modules[0], names...)
	modules[0].Protocol = rulesFor(permitted)

	tests, period := map[*ir.Term]*ir.Term{}, int64(len(names))
	for _, action := range old {
		size := int64(len(action.Sort.Values))
		period /= size
		joints := make([][]*ir.Term, size)
		for joint := range int64(len(names)) {
			joints[joint/period%size] = append(joints[joint/period%size], t.Is(modules[0].Action, joint))
		}
		for k := range size {
			tests[t.Is(action, k)] = t.Or(joints[k]...)
		}
	}
	rewrite := t.Replace(tests)
	t.rewrite(rewrite)
	return rewrite, nil
}
