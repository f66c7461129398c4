package testmodel

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"vtrans/ir"
)

// Features says what a random model may have. Both compositions, protocols,
// labels, arithmetic, deadlocks and invariants are always possible.
type Features uint

// The features.
const (
	CTL        Features = 1 << iota
	Knowledge           // K, GK, DK and GCK
	Coalitions          // in lock step
	LTL
	CTLStar
	Past
	Obligation
	Fair        // plain fairness constraints
	ModalFair   // constraints with modal operators
	FairSteps   // justice and compassion, with an idle step
	Relations   // freed symbols
	Lanes       // and so ISPL's single assignment
	Globals     // symbols without an owner, and rigid ones
	ModelErrors // overflow and division by zero
	Drops       // overflow that drops the step
	Escapes     // symbols that -int clipped

	// VXS is what a VXS file without errors can say.
	VXS = CTL | Knowledge | Coalitions | LTL | CTLStar | Fair
	// All is everything.
	All = 1<<iota - 1
)

type drawer struct {
	*ir.Model
	t        *rapid.T
	features Features
	overflow bool // assignments may leave their range
}

// Draw returns a finite model of at most a few thousand states.
func Draw(t *rapid.T, features Features) *ir.Model {
	d := &drawer{Model: &ir.Model{Builder: ir.NewBuilder(), Name: "random"}, t: t, features: features}
	d.LockStep = d.oneIn(2)
	if d.LockStep {
		d.features &^= FairSteps | Relations | Globals | Escapes
	}
	if d.features&FairSteps != 0 && d.oneIn(2) {
		d.features &^= Fair | ModalFair | Knowledge | Obligation
	} else {
		d.features &^= FairSteps
	}
	if d.may(Drops, 4) {
		d.Overflow, d.overflow = ir.Dropped, true
		d.features &^= Escapes | ModelErrors | FairSteps
	} else {
		d.overflow = d.may(ModelErrors, 8)
	}
	d.declare()
	for _, module := range d.Modules {
		d.behave(module)
	}
	if d.features&FairSteps != 0 {
		d.Modules[0].Commands = append(d.Modules[0].Commands, &ir.Command{Name: "idle", Guard: d.True})
	}
	if d.oneIn(4) {
		d.Init = append(d.Init, d.Or(d.condition(1, false), d.condition(1, false)))
	}
	d.specify()
	return d.Model
}

// below draws from 0 to n-1. Rapid favours small numbers, so they are scattered first.
func (d *drawer) below(n int) int {
	return int(rapid.Uint32().Draw(d.t, "choice") * 2654435761 >> 8 % uint32(n))
}

func (d *drawer) oneIn(n int) bool { return d.below(n) == n-1 }

func (d *drawer) may(feature Features, n int) bool { return d.features&feature != 0 && d.oneIn(n) }

func pick[T any](d *drawer, xs ...T) T { return xs[d.below(len(xs))] }

func (d *drawer) declare() {
	for i := range 1 + d.below(3) {
		module := &ir.Module{Name: fmt.Sprint("m", i)}
		for j := range 1 + d.below(2) {
			module.Vars = append(module.Vars, d.variable(module.Name, fmt.Sprint("v", j)))
		}
		agent := &ir.Agent{Name: module.Name, Observes: slices.Clone(module.Vars)}
		if i > 0 && d.oneIn(2) {
			agent.Observes = append(agent.Observes, d.Symbols[0])
		}
		if d.LockStep {
			agent.Module, module.ByLabels = module.Name, d.oneIn(2)
			module.Action = &ir.Symbol{Scope: module.Name, Name: "Action", Role: ir.Action}
			module.Action.Sort = d.Enum("", []string{"go", "stay", "turn"}[:1+d.below(3)]...)
		}
		if module.ByLabels {
			d.label(module)
		}
		d.Modules, d.Agents = append(d.Modules, module), append(d.Agents, agent)
	}
	if d.may(Globals, 3) {
		d.variable("", "shared").Role = pick(d, ir.Mutable, ir.Rigid)
	}
}

func (d *drawer) variable(scope, name string) *ir.Symbol {
	lo := pick[int64](d, 0, 0, 1, -2)
	sort := pick(d, ir.Bool, d.Enum("", "RED", "AMBER", "GREEN"), d.Range(lo, lo+int64(d.below(5))), d.Range(0, 2))
	s := &ir.Symbol{Scope: scope, Name: name, Sort: sort}
	if sort.Kind == ir.IntKind && sort.Values == nil && d.may(Escapes, 10) {
		s.Declared = ir.Int
	}
	d.Symbols = append(d.Symbols, s)
	if !d.oneIn(4) {
		d.Init = append(d.Init, d.Is(s, d.value(sort)))
	}
	return s
}

// label gives a module without a protocol its commands, so that its actions are known early.
func (d *drawer) label(module *ir.Module) {
	var actions []string
	for i := range 1 + d.below(4) {
		c := &ir.Command{Label: pick(d, "", "a", "b", "")}
		action := c.Label
		if action == "" {
			action = fmt.Sprint("step", i)
		}
		if !slices.Contains(actions, action) {
			actions = append(actions, action)
		}
		c.Pick = int64(slices.Index(actions, action))
		module.Commands = append(module.Commands, c)
	}
	module.Action.Sort = d.Enum("", actions...)
}

func (d *drawer) behave(module *ir.Module) {
	protocol := d.LockStep && !module.ByLabels
	if protocol {
		for range 1 + d.below(2) {
			actions := slices.Compact([]int64{d.value(module.Action.Sort), d.value(module.Action.Sort)})
			module.Protocol = append(module.Protocol, ir.Rule{Actions: actions, When: d.guard(false)})
		}
		if !d.oneIn(6) {
			module.Protocol = append(module.Protocol, ir.Rule{Actions: []int64{d.value(module.Action.Sort)}})
		}
	}
	if !module.ByLabels {
		for range 1 + d.below(4) {
			module.Commands = append(module.Commands, &ir.Command{})
		}
	}
	lanes := protocol && d.may(Lanes, 3)
	var fairness *ir.Fairness
	for i, c := range module.Commands {
		c.Guard = d.guard(protocol)
		targets := slices.Clone(module.Vars)
		if lanes {
			c.Lane = d.below(len(targets))
			targets = targets[c.Lane : c.Lane+1]
		}
		if !d.LockStep {
			c.Label = pick(d, "", "", "a", "b")
		}
		if last := d.Symbols[len(d.Symbols)-1]; c.Label == "" && last.Scope == "" && last.Role == ir.Mutable {
			targets = append(targets, last)
		}
		d.update(c, targets, protocol)
		if c.Label == "" && d.features&FairSteps != 0 && !d.oneIn(4) {
			if fairness == nil || !d.oneIn(4) {
				fairness = &ir.Fairness{Name: fmt.Sprint(module.Name, "_t", i), Compassionate: d.oneIn(2)}
			}
			c.Name, c.Fairness = fairness.Name, fairness
		}
	}
	if last := module.Commands[len(module.Commands)-1]; module.ByLabels && d.oneIn(2) {
		last.Guard = d.True
	}
}

func (d *drawer) guard(actions bool) *ir.Term {
	if d.oneIn(5) {
		return d.True
	}
	return d.condition(d.below(2), actions)
}

func (d *drawer) update(c *ir.Command, targets []*ir.Symbol, actions bool) {
	for _, s := range targets {
		switch {
		case d.oneIn(4):
		case c.Label == "" && s.Declared == nil && d.may(Relations, 6):
			c.Frees = append(c.Frees, s)
		default:
			c.Assigns = append(c.Assigns, ir.Assign{Target: s, Value: d.assigned(s, actions)})
		}
	}
	if c.Frees != nil && !d.oneIn(4) {
		next := d.Next(pick(d, c.Frees...))
		if next.IsBool() {
			next = d.Count(next)
		}
		c.Relation = d.Or(d.comparison(next, d.number(1, false)), d.And(d.condition(0, false), d.condition(0, false)))
	}
}

func (d *drawer) assigned(s *ir.Symbol, actions bool) *ir.Term {
	if s.Sort.Kind == ir.BoolKind {
		return pick(d, d.Not(d.Read(s)), d.True, d.False, d.condition(1, actions))
	}
	if d.oneIn(3) {
		return d.Int(d.value(s.Sort))
	}
	v := s.Sort.Interval()
	x := pick(d, d.Add(d.Read(s), d.Int(1)), d.number(2, actions))
	switch {
	case (d.overflow || s.Declared != nil) && x.Op != ir.OpConst && d.oneIn(2):
		return x
	case d.oneIn(3):
		return d.Max(d.Int(v.Lo), d.Min(x, d.Int(v.Hi)))
	}
	return d.Add(d.Mod(x, d.Int(v.Size())), d.Int(v.Lo))
}
