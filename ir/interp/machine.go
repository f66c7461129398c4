// Package interp is the reference interpreter: the plain statement of what a
// finite model means. Every engine and pass is tested against it, and every
// trace is replayed on it.
package interp

import (
	"context"
	"math/rand/v2"
	"slices"

	"vtrans/ir"
)

// State holds one value per symbol, in the order of Model.Symbols. Truth values are 0 and 1.
type State []int64

// Machine runs one finite model. It is not safe for concurrent use.
type Machine struct {
	Model *ir.Model

	ctx    context.Context
	slot   map[*ir.Symbol]int // in the state; for an action, in the joint action
	events []*ir.Event        // in lock step, one event whose parts are the lanes
	// partners lists the modules that mention each label, for Module.ByLabels.
	partners map[string][]ir.Part
	writers  [][]*ir.Event // by slot; made when first needed

	random *rand.Rand // see Shuffle

	state   State
	next    State
	actions []int64
	memo    []memo
	// A remembered value is good while its stamp is the current one for what it reads.
	stateStamp, stepStamp uint64
}

type memo struct {
	stamp     uint64
	value     int64
	undefined bool
}

// New returns a machine for a finite model. Once ctx is done its sequences end
// early and its answers mean nothing, so callers check ctx before using them.
func New(ctx context.Context, m *ir.Model) *Machine {
	x := &Machine{Model: m, ctx: ctx, slot: m.Index(), events: m.Events()}
	if m.LockStep {
		x.partners = map[string][]ir.Part{}
		for _, event := range x.events {
			if event.Label != "" {
				x.partners[event.Label] = event.Parts
			}
		}
		x.events = []*ir.Event{{Parts: m.Lanes()}}
		for i, module := range m.Modules {
			x.slot[module.Action] = i
		}
	}
	return x
}

// Shuffle makes Initial and Steps start at a random element, so that taking the
// first of each is a random run. They may then leave elements out.
func (x *Machine) Shuffle(random *rand.Rand) { x.random = random }

func shuffled[T any](random *rand.Rand, xs []T) []T {
	if random != nil {
		xs = slices.Clone(xs)
		random.Shuffle(len(xs), func(i, j int) { xs[i], xs[j] = xs[j], xs[i] })
	}
	return xs
}

// Values evaluates terms without modal operators in a state.
func (x *Machine) Values(s State, terms ...*ir.Term) []int64 {
	x.enter(s)
	return ir.Map(terms, x.value)
}

// Holds evaluates a condition without modal operators in a state.
func (x *Machine) Holds(s State, p *ir.Term) bool { return x.Values(s, p)[0] != 0 }

func (x *Machine) enter(s State) {
	x.state = s
	x.stepStamp++
	x.stateStamp = x.stepStamp
}

// choose sets what a step reads beside the state.
func (x *Machine) choose(actions []int64, next State) {
	x.actions, x.next = actions, next
	x.stepStamp++
}

func (x *Machine) value(t *ir.Term) int64 {
	value, _ := x.evaluate(t)
	return value
}

func (x *Machine) holds(p *ir.Term) bool { return x.value(p) != 0 }

// evaluate also reports whether it divided by zero on the way.
func (x *Machine) evaluate(t *ir.Term) (value int64, undefined bool) {
	if t.Op == ir.OpConst {
		return t.Value, false
	}
	if int(t.ID) >= len(x.memo) {
		x.memo = append(x.memo, make([]memo, x.Model.Len()-len(x.memo))...)
	}
	stamp := x.stateStamp
	if t.Has(ir.ReadsAction | ir.ReadsNext) {
		stamp = x.stepStamp
	}
	if x.memo[t.ID].stamp != stamp {
		value, undefined = x.compute(t)
		x.memo[t.ID] = memo{stamp, value, undefined}
	}
	return x.memo[t.ID].value, x.memo[t.ID].undefined
}

func (x *Machine) compute(t *ir.Term) (value int64, undefined bool) {
	operand := func(i int) int64 {
		v, bad := x.evaluate(t.Args[i])
		undefined = undefined || bad
		return v
	}
	switch t.Op {
	case ir.OpSymbol:
		if t.Symbol.Role == ir.Action {
			return x.actions[x.slot[t.Symbol]], false
		}
		value = x.state[x.slot[t.Symbol]]
	case ir.OpNext:
		value = x.next[x.slot[t.Symbol]]
	case ir.OpDeadlock:
		value = number(x.stuck())
	case ir.OpNot:
		value = 1 - operand(0)
	case ir.OpAnd, ir.OpOr:
		unit := number(t.Op == ir.OpAnd)
		value = unit
		for i := 0; i < len(t.Args) && value == unit; i++ {
			value = operand(i)
		}
	case ir.OpImplies:
		value = number(operand(0) == 0 || operand(1) != 0)
	case ir.OpIte:
		value = operand(2 - int(operand(0)))
	case ir.OpIff, ir.OpEq:
		value = number(operand(0) == operand(1))
	case ir.OpLt:
		value = number(operand(0) < operand(1))
	case ir.OpLe:
		value = number(operand(0) <= operand(1))
	case ir.OpAdd:
		for i := range t.Args {
			value += operand(i)
		}
	case ir.OpNeg:
		value = -operand(0)
	case ir.OpMul, ir.OpMin, ir.OpMax, ir.OpDiv, ir.OpMod:
		left, right := operand(0), operand(1)
		value = ir.Compute(t.Op, left, right)
		undefined = undefined || right == 0 && (t.Op == ir.OpDiv || t.Op == ir.OpMod)
	default:
		panic("interp: not a term of a finite state: " + t.String())
	}
	return value, undefined
}

func number(p bool) int64 {
	if p {
		return 1
	}
	return 0
}
