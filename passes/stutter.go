package passes

import (
	"context"
	"slices"

	"vtrans/ir"
)

// Stutter makes the repetition of a deadlock a real step of a lock-step model,
// for targets that leave dead ends. A module with nothing to pick picks `stuck`,
// and then no command fires. Where dropped steps can leave a state without any,
// a further module watches for that.
func Stutter(ctx context.Context, m *ir.Model) (*ir.Model, error) {
	if !m.LockStep {
		return m, nil
	}
	m, err := Chain(ctx, m, Labels, Deadlock)
	if err != nil {
		return nil, err
	}
	a := analyse(ctx, m)
	// A model with a reachable fault of another kind has no verdicts to keep.
	moves, allCanPick := a.somePickMoves(dropped), a.allCanPick()
	// Where every command would test very many modules, one test of the monitor is shorter.
	const mostTests = 100_000
	centrally := len(allCanPick.Args)*len(m.Commands()) > mostTests && allCanPick.Op == ir.OpAnd
	if centrally {
		moves = a.And(allCanPick, moves)
	}
	if !moves.IsTrue() {
		monitor := Actor(m, ModuleNames(m).Fresh("Monitor"), "go")
		monitor.Protocol[0].When = a.total(moves)
		a.m.Modules = append(a.m.Modules, monitor)
	}
	var running []*ir.Term
	widened := map[*ir.Term]*ir.Term{}
	for _, module := range a.m.Modules {
		can := a.canPick(module)
		if can.IsTrue() {
			continue
		}
		actions := module.Action.Sort.Values
		stuck, action := int64(len(actions)), *module.Action
		action.Sort = a.Enum("", append(slices.Clip(actions), namesOf(actions, func(s string) string { return s }).Fresh("stuck"))...)
		widened[a.Read(module.Action)], module.Action = a.Read(&action), &action
		rule := ir.Rule{Actions: []int64{stuck}, Pos: module.Pos}
		if slices.ContainsFunc(module.Protocol, func(r ir.Rule) bool { return len(r.Actions) == 0 }) {
			rule.When = a.Not(can)
		}
		module.Protocol, running = append(module.Protocol, rule), append(running, a.Not(a.Is(&action, stuck)))
	}
	if running == nil {
		return m, a.Err()
	}
	a.m = a.m.MapTerms(a.Replace(widened))
	if centrally {
		running = running[len(running)-1:]
	}
	all := a.And(running...)
	for _, c := range a.m.Commands() {
		c.Guard = a.And(c.Guard, all)
	}
	return a.result()
}
