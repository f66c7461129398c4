package bddcheck

import (
	"testing"

	"vtrans/check"
	"vtrans/check/explicit"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

func TestOnlyRealRunsRefuteWhereStepsLeaveTheRange(t *testing.T) {
	m := &ir.Model{Builder: ir.NewBuilder()}
	x := &ir.Symbol{Name: "x", Sort: m.Range(0, 5), Declared: ir.Int}
	halted := &ir.Symbol{Name: "halted", Sort: ir.Bool}
	running := m.Not(m.Read(halted))
	up := &ir.Command{Guard: running, Assigns: []ir.Assign{{Target: x, Value: m.Add(m.Read(x), m.Int(1))}}}
	m.Symbols, m.Init = []*ir.Symbol{x, halted}, []*ir.Term{m.Is(x, 0), running}
	m.Modules = []*ir.Module{{Name: "counter", Commands: []*ir.Command{up}}}
	never := func(value int64) *ir.Term { return m.Always(m.Not(m.Is(x, value))) }
	m.Properties = []*ir.Property{
		// The premise holds all over the instance, and on no run of the system.
		{Name: "premise", Formula: m.AllPaths(m.Implies(m.Always(m.Le(m.Read(x), m.Int(5))), m.Or(never(1), never(2))))},
		{Name: "plain", Formula: m.AllPaths(m.Or(never(1), never(2)))},
		{Name: "repeats", Formula: m.AllPaths(m.Always(m.Implies(m.Is(x, 5), m.NextTime(m.Not(m.Is(x, 5))))))},
		{Name: "moves", Formula: m.AllPaths(m.Always(m.Not(m.Deadlock())))},
		{Name: "ends", Formula: m.AllPaths(m.Until(m.Le(m.Read(x), m.Int(9)), m.Deadlock()))},
		// A run to where the steps are missing must not hide the real one, whichever an engine meets first.
		{Name: "first", Formula: m.AllPaths(m.And(m.Always(m.Not(m.Deadlock())), never(2)))},
		{Name: "last", Formula: m.AllPaths(m.And(never(0), m.Always(m.Not(m.Deadlock()))))},
		{Name: "nested", Formula: m.AllPaths(m.And(m.Always(m.Not(m.Deadlock())), m.NextTime(never(2))))},
		{Name: "constant", Formula: m.AllPaths(m.Or(m.Eventually(m.False), m.Until(running, m.False)))},
	}
	idling := m.Clone()
	idling.Modules = []*ir.Module{{Name: "counter", Commands: []*ir.Command{up, {Guard: m.True}}}}
	up.Fairness = &ir.Fairness{Name: "up"}
	halting := m.Clone()
	halt := &ir.Command{Guard: m.And(running, m.Is(x, 1)), Assigns: []ir.Assign{{Target: halted, Value: m.True}}}
	halting.Modules = []*ir.Module{{Name: "counter", Commands: []*ir.Command{up, halt}}}
	for name, engine := range map[string]check.Engine{"bdd": Run, "explicit": explicit.Run} {
		for model, want := range map[*ir.Model]testmodel.Summary{
			m:       {States: "6", Verdicts: "UFUUUFFFF"},
			idling:  {States: "6", Verdicts: "UFFUUFFFF"},
			halting: {States: "7", Verdicts: "UFUFUFFFF", Deadlock: true},
		} {
			if got := testmodel.Summarise(t, engine, model); got != want {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
		}
	}
}
