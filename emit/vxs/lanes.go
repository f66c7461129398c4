package vxs

import (
	"slices"
	"strconv"

	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// mergeLanes gives each lock-step module with several lanes one statement that
// does the work of all. Listing the lanes' combinations would be exponential.
func (t *translation) mergeLanes() error {
	if !t.LockStep {
		return nil
	}
	lanes := map[*ir.Module][]ir.Part{}
	for _, lane := range t.Lanes() {
		lanes[lane.Module] = append(lanes[lane.Module], lane)
	}
	size := 0
	for _, module := range t.Modules {
		if len(lanes[module]) < 2 {
			continue
		}
		merged := &ir.Command{Guard: t.True, Pos: module.Pos}
		for _, lane := range lanes[module] {
			targets, values := writesOf(lane.Commands)
			if size += len(targets) * len(lane.Commands); size > limits.Expansion {
				return diag.Errorf(module.Pos, "merging the updates of %s passes the expansion limit of %d terms", module.Name, limits.Expansion)
			} else if targets == nil {
				continue
			}
			cases := t.casesOf(lane, module.Name+"_"+targets[0].Name)
			for _, s := range targets {
				value := t.Read(s)
				for _, c := range slices.Backward(cases) {
					next, writes := values[write{c.command, s}]
					if !writes {
						next = t.Read(s)
					}
					value = t.Ite(c.when, next, value)
				}
				merged.Assigns = append(merged.Assigns, ir.Assign{Target: s, Value: value})
			}
		}
		module.Commands = []*ir.Command{merged}
	}
	return nil
}

type write struct {
	command *ir.Command
	target  *ir.Symbol
}

// writesOf lists what the commands assign, and gives each assignment's value.
func writesOf(commands []*ir.Command) (targets []*ir.Symbol, values map[write]*ir.Term) {
	values = map[write]*ir.Term{}
	listed := map[*ir.Symbol]bool{}
	for _, c := range commands {
		for _, a := range c.Assigns {
			if values[write{c, a.Target}] = a.Value; !listed[a.Target] {
				listed[a.Target], targets = true, append(targets, a.Target)
			}
		}
	}
	return targets, values
}

// laneCase says that a command fires where a condition is the first to hold.
type laneCase struct {
	when    *ir.Term
	command *ir.Command
}

// casesOf makes a lane's choice a function of the actions. Where guards overlap,
// a new module picks a command, and the first enabled one stands in if that one
// is not. The module has no variables and is in no coalition, so it adds no state
// and its choice goes against everyone, as the lane's did.
func (t *translation) casesOf(lane ir.Part, name string) []laneCase {
	inOrder := ir.Map(lane.Commands, func(c *ir.Command) laneCase { return laneCase{c.Guard, c} })
	if exclusive(lane.Commands) {
		return inOrder
	}
	lines := make([]string, len(lane.Commands))
	for i := range lines {
		lines[i] = "line" + strconv.Itoa(i+1)
	}
	chooser := t.addModule(name, lines...)
	var picked []laneCase
	for i, c := range lane.Commands[1:] {
		picked = append(picked, laneCase{t.And(t.Is(chooser.Action, int64(i+1)), c.Guard), c})
	}
	return append(picked, inOrder...)
}

// exclusive reports whether it is plain that no two of the guards hold together.
func exclusive(commands []*ir.Command) bool {
	const worthTrying = 64
	if len(commands) > worthTrying {
		return false
	}
	for i, c := range commands {
		ranges := ir.NewRanges(c.Guard)
		if slices.ContainsFunc(commands[i+1:], func(d *ir.Command) bool { return d.Guard.Has(ir.Partial) || !ranges.Fails(d.Guard) }) {
			return false
		}
	}
	return true
}
