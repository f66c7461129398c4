package vxs

import (
	"context"
	"fmt"

	"vtrans/ir"
	"vtrans/ir/interp"
	"vtrans/passes"
)

// searchWork bounds faultless, in terms evaluated, to a fraction of a second.
const searchWork = 30_000_000

// faultless reports whether a brief search visits every reachable state and
// finds no faulty step. Most overflows that guards allow are never reached, and
// ruling those out in the text would cost legibility and coalition properties.
func faultless(ctx context.Context, m *ir.Model) bool {
	cost := 100 + len(m.Symbols)
	ir.Walk(func(*ir.Term) bool { cost++; return true }, m.Terms()...)
	budget := searchWork / cost

	// Only plain initial values are solved for, so that every candidate counts against the budget.
	plain := m.Clone()
	plain.Init = nil
	initial, _ := passes.SplitInit(m)
	for s, value := range initial {
		plain.Init = append(plain.Init, m.Is(s, value.Value))
	}
	machine, seen := interp.New(ctx, m), map[string]bool{}
	var pending []interp.State
	reach := func(s interp.State) {
		if key := fmt.Sprint(s); !seen[key] {
			seen[key], pending = true, append(pending, s)
		}
	}
	for s := range interp.New(ctx, plain).Initial() {
		if budget--; budget < 0 {
			return false
		} else if machine.IsInitial(s) {
			reach(s)
		}
	}
	for i := 0; i < len(pending); i++ {
		for step := range machine.Steps(pending[i]) {
			if budget--; budget < 0 || step.Fault != nil {
				return false
			}
			reach(step.Next)
		}
	}
	return ctx.Err() == nil
}
