package ir

import (
	"errors"
	"fmt"
	"slices"

	"vtrans/internal/diag"
)

// ErrNoInitialState refuses a model of which every property would hold.
var ErrNoInitialState = errors.New("the model has no initial state")

// FaultKind says what follows when a faulty step is reachable. In every case the
// step has no successor, though its command counts as enabled; a state whose
// steps are all faulty is a deadlock.
type FaultKind uint8

// The kinds of fault, worst first.
const (
	ModelError FaultKind = iota // the model is wrong
	Escaped                     // the step leaves the range that -int set
	Dropped                     // the step is just not there; worth a warning
)

// Fault says what went wrong in a step.
type Fault struct {
	Kind FaultKind
	Text string // such as "x leaves its range 0..3"
	Pos  diag.Pos
}

// Check is a condition that must hold, in the old state, when a command fires.
type Check struct {
	Cond *Term
	Fault
}

// UndefinedFault is the fault of evaluating a term that is undefined.
func UndefinedFault(pos diag.Pos) Fault {
	return Fault{ModelError, "division by zero, or an index outside its array", pos}
}

// RangeFault is the fault of an assignment that leaves the declared sort or,
// if escaped, just the range that -int set.
func (m *Model) RangeFault(a Assign, escaped bool) Fault {
	sort, kind, what := a.Target.Sort, m.Overflow, "its range"
	if escaped {
		kind, what = Escaped, "the -int range"
	} else if a.Target.Declared != nil {
		sort = a.Target.Declared
	}
	if v := sort.Interval(); v.Bounded() {
		what += fmt.Sprintf(" %d..%d", v.Lo, v.Hi)
	}
	return Fault{kind, fmt.Sprintf("%s leaves %s", a.Target, what), a.Pos}
}

// StepChecks lists all that must hold when c fires: its own checks, that its
// values are defined, and that they are in range. Those that follow from the
// guard and the sorts by intervals alone are left out. The step's fault is the
// worst of those that fail.
//
// Apart from these, a guard or protocol condition that is Undefined in a
// reachable state, under any permitted actions, is a ModelError.
func (m *Model) StepChecks(c *Command) []Check {
	checks := slices.Clone(c.Checks)
	for _, a := range c.Assigns {
		undefined := m.Or(m.Undefined(m.Read(a.Target, a.Index...)), m.Undefined(a.Value))
		checks = append(checks, Check{m.Not(undefined), UndefinedFault(a.Pos)})
		if declared := a.Target.Declared; declared != nil {
			checks = append(checks, Check{m.InSort(a.Value, declared), m.RangeFault(a, false)})
		}
		checks = append(checks, Check{m.InSort(a.Value, a.Target.Sort), m.RangeFault(a, a.Target.Declared != nil)})
	}
	var ranges *Ranges
	return slices.DeleteFunc(checks, func(k Check) bool {
		if k.Cond.IsTrue() {
			return true
		}
		if ranges == nil {
			ranges = NewRanges(c.Guard)
		}
		return ranges.Holds(k.Cond)
	})
}

// ProtocolUndefined lists, for each condition that says what a lock-step module may pick, where it is Undefined.
func (m *Model) ProtocolUndefined(module *Module) []*Term {
	var cases []*Term
	for _, rule := range module.Protocol {
		if rule.When != nil {
			cases = append(cases, m.Undefined(rule.When))
		}
	}
	if module.ByLabels {
		for _, c := range module.Commands {
			cases = append(cases, m.Undefined(c.Guard))
		}
	}
	return cases
}

// Undefined returns the condition under which evaluating t divides by zero or
// indexes outside an array. Connectives evaluate only what they need, from the left.
func (b *Builder) Undefined(t *Term) *Term {
	if !t.Has(Partial) {
		return b.False
	}
	if known, ok := b.undefined.Load(t); ok {
		return known.(*Term)
	}
	cases := Map(t.Args, b.Undefined)
	var result *Term
	switch t.Op {
	case OpAnd, OpOr, OpImplies:
		result = b.False
		for i, arg := range slices.Backward(t.Args) {
			if t.Op == OpOr {
				arg = b.Not(arg)
			}
			result = b.Or(cases[i], b.And(arg, result))
		}
	case OpIte:
		result = b.Or(cases[0], b.Ite(t.Args[0], cases[1], cases[2]))
	case OpForall, OpExists:
		result = b.Exists([]*Var{t.Var}, cases[0])
	case OpDiv, OpMod, OpQuot:
		result = b.Or(append(cases, b.Eq(t.Args[1], b.Int(0)))...)
	case OpSymbol, OpNext:
		for i, arg := range t.Args {
			if arg.Sort != t.Symbol.Params[i] {
				cases = append(cases, b.Not(b.InSort(arg, t.Symbol.Params[i])))
			}
		}
		fallthrough
	default:
		result = b.Or(cases...)
	}
	b.undefined.Store(t, result)
	return result
}
