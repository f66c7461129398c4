package bddcheck

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// forEachTuning also runs small models through the methods that are meant for large ones.
func forEachTuning(t *testing.T, times int, property func(*rapid.T, check.Engine)) {
	for name, engine := range map[string]check.Engine{"default": Run, "large": tuning{}.run} {
		t.Run(name, func(t *testing.T) {
			testmodel.Check(t, times, func(t *rapid.T) { property(t, engine) })
		})
	}
}

func TestAgreesWithExplicit(t *testing.T) {
	forEachTuning(t, 400, func(t *rapid.T, engine check.Engine) {
		testmodel.Agree(t, engine, testmodel.Draw(t, testmodel.All))
	})
}

func TestAgreesWhereStepsLeaveTheRange(t *testing.T) {
	forEachTuning(t, 200, func(t *rapid.T, engine check.Engine) {
		m := testmodel.Draw(t, testmodel.Fair|testmodel.FairSteps|testmodel.Escapes|testmodel.LTL|testmodel.Past)
		if m.LockStep {
			return
		}
		for i := range 3 {
			m.Properties = append(m.Properties, &ir.Property{Name: fmt.Sprint("path", i), Formula: m.AllPaths(drawPath(t, m, 1+i))})
		}
		testmodel.Agree(t, engine, withClock(t, m))
	})
}

// withClock adds an integer that some commands raise until it leaves the -int range.
func withClock(t *rapid.T, m *ir.Model) *ir.Model {
	clock := &ir.Symbol{Name: "clock", Sort: m.Range(0, 2), Declared: ir.Int}
	m.Symbols, m.Init = append(m.Symbols, clock), append(m.Init, m.Is(clock, 0))
	for _, c := range m.Commands() {
		if c.Label == "" && c.Name != "idle" && rapid.Bool().Draw(t, "ticks") {
			c.Assigns = append(c.Assigns, ir.Assign{Target: clock, Value: m.Add(m.Read(clock), m.Int(1))})
		}
	}
	return m
}

// drawPath favours the shapes that the planner takes apart.
func drawPath(t *rapid.T, m *ir.Model, depth int) *ir.Term {
	if depth == 0 {
		s := rapid.SampledFrom(m.Symbols).Draw(t, "symbol")
		values := s.Sort.Interval()
		test := m.Is(s, rapid.Int64Range(values.Lo, values.Hi).Draw(t, "value"))
		return m.Eq(test, m.Bool(rapid.Bool().Draw(t, "positive")))
	}
	operand := func() *ir.Term { return drawPath(t, m, depth-rapid.IntRange(1, depth).Draw(t, "shallower")) }
	often := func() *ir.Term { return m.Always(m.Eventually(drawPath(t, m, 0))) }
	unary := func(op ir.Op) func() *ir.Term { return func() *ir.Term { return m.Apply(op, operand()) } }
	binary := func(op ir.Op) func() *ir.Term { return func() *ir.Term { return m.Apply(op, operand(), operand()) } }
	shapes := []func() *ir.Term{
		binary(ir.OpImplies), unary(ir.OpAlways), unary(ir.OpEventually), binary(ir.OpUntil), unary(ir.OpNot),
		unary(ir.OpNextTime), binary(ir.OpAnd), binary(ir.OpOr), binary(ir.OpIff),
		unary(ir.OpPrevious), unary(ir.OpOnce), unary(ir.OpSoFar), binary(ir.OpSince),
		func() *ir.Term { return m.Ite(drawPath(t, m, 0), operand(), operand()) },
		func() *ir.Term { return m.Implies(m.Implies(often(), often()), operand()) },
		func() *ir.Term { return m.Implies(m.Always(drawPath(t, m, 0)), operand()) },
	}
	return shapes[rapid.IntRange(0, len(shapes)-1).Draw(t, "shape")]()
}

func TestCounterexamplesBreakTheirFormulas(t *testing.T) {
	forEachTuning(t, 300, func(t *rapid.T, engine check.Engine) {
		m := testmodel.Draw(t, testmodel.Fair|testmodel.FairSteps|testmodel.Relations|testmodel.Lanes)
		m.Properties = nil
		var paths []*ir.Term
		for i := range 4 {
			paths = append(paths, drawPath(t, m, 1+i%3))
			m.Properties = append(m.Properties, &ir.Property{Name: fmt.Sprint("p", i), Formula: m.AllPaths(paths[i])})
		}
		testmodel.Agree(t, engine, m)
		job := check.NewJob(m, check.Settings{})
		if engine(context.Background(), job) != nil {
			return
		}
		for i, o := range job.Result("").Outcomes {
			if o.Verdict == check.Fails && unroll(m, o.Trace).values(paths[i])[0] {
				t.Fatalf("%v satisfies p%d\n%s", o.Trace, i, testmodel.Describe(m))
			}
		}
	})
}

// A word is an infinite run, written out until the past operators repeat too.
type word struct {
	machine *interp.Machine
	states  []interp.State
	loop    int // the state after the last
}

// unroll continues a finite trace in any way, since every way must break the formula.
func unroll(m *ir.Model, trace *check.Trace) word {
	w := word{interp.New(context.Background(), m), ir.Map(trace.Frames, func(f check.Frame) interp.State { return f.State }), trace.Loop}
	for shown, closed := len(w.states)-1, trace.Lasso; !closed; {
		for step := range w.machine.Steps(w.states[len(w.states)-1]) {
			at := slices.IndexFunc(w.states[shown:], func(s interp.State) bool { return slices.Equal(s, step.Next) })
			w.states, w.loop, closed = append(w.states, step.Next), shown+at, at >= 0
			break
		}
	}
	const deepestPast = 4
	cycle := w.states[w.loop : len(w.states)-1]
	w.states = slices.Concat(w.states[:w.loop], slices.Repeat(cycle, deepestPast+1))
	w.loop = len(w.states) - len(cycle)
	return w
}

func (w word) values(f *ir.Term) []bool {
	if !f.Has(ir.Modal) {
		return ir.Map(w.states, func(s interp.State) bool { return w.machine.Holds(s, f) })
	}
	args := ir.Map(f.Args, w.values)
	p, q := args[0], args[len(args)-1]
	values := slices.Repeat([]bool{f.Op == ir.OpAlways}, len(w.states))
	for before := []bool(nil); !slices.Equal(before, values); {
		before = slices.Clone(values)
		for i := range values {
			next, earlier := i+1, i > 0 && values[i-1]
			if next == len(values) {
				next = w.loop
			}
			values[i] = [ir.OpCount]bool{
				ir.OpNot: !p[i], ir.OpAnd: p[i] && q[i], ir.OpOr: p[i] || q[i], ir.OpImplies: !p[i] || q[i], ir.OpIff: p[i] == q[i],
				ir.OpIte:      p[i] && args[len(args)/2][i] || !p[i] && q[i],
				ir.OpNextTime: p[next], ir.OpEventually: p[i] || values[next], ir.OpAlways: p[i] && values[next],
				ir.OpUntil:    q[i] || p[i] && values[next],
				ir.OpPrevious: i > 0 && p[i-1], ir.OpOnce: p[i] || earlier, ir.OpSoFar: p[i] && (i == 0 || earlier),
				ir.OpSince: q[i] || p[i] && earlier,
			}[f.Op]
		}
	}
	return values
}
