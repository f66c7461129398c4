package kind

import (
	"fmt"
	"testing"

	"vtrans/check"
	"vtrans/ir"
)

// peterson is Peterson's lock for two processes, with mutual exclusion as its property.
func peterson() *ir.Model {
	const idle, raise, yield, wait, critical, lower = 0, 1, 2, 3, 4, 5
	m := &ir.Model{Builder: ir.NewBuilder(), Modules: []*ir.Module{{Name: "lock"}}}
	declare := func(name string, sort *ir.Sort) *ir.Symbol {
		s := &ir.Symbol{Name: name, Sort: sort}
		m.Symbols, m.Init = append(m.Symbols, s), append(m.Init, m.Is(s, 0))
		return s
	}
	places := m.Enum("place", "idle", "raise", "yield", "wait", "critical", "lower")
	at := []*ir.Symbol{declare("at0", places), declare("at1", places)}
	flag, turn := []*ir.Symbol{declare("flag0", ir.Bool), declare("flag1", ir.Bool)}, declare("turn", m.Range(0, 1))
	for i := range int64(2) {
		step := func(from, to int64, guard *ir.Term, assigns ...ir.Assign) {
			assigns = append(assigns, ir.Assign{Target: at[i], Value: m.Int(to)})
			m.Modules[0].Commands = append(m.Modules[0].Commands, &ir.Command{Guard: m.And(m.Is(at[i], from), guard), Assigns: assigns})
		}
		step(idle, raise, m.True)
		step(raise, yield, m.True, ir.Assign{Target: flag[i], Value: m.True})
		step(yield, wait, m.True, ir.Assign{Target: turn, Value: m.Int(1 - i)})
		step(wait, critical, m.Or(m.Is(flag[1-i], 0), m.Is(turn, i)))
		step(critical, lower, m.True)
		step(lower, idle, m.True, ir.Assign{Target: flag[i], Value: m.False})
	}
	exclusion := m.Not(m.And(m.Is(at[0], critical), m.Is(at[1], critical)))
	m.Properties = []*ir.Property{{Name: "exclusion", Formula: m.AllPaths(m.Always(exclusion))}}
	return m
}

func TestGeneratedInvariantsShortenTheInduction(t *testing.T) {
	depth := func(generate bool) int {
		job := check.NewJob(peterson(), check.Settings{})
		if err := run(t.Context(), job, generate); err != nil {
			t.Fatal(err)
		}
		outcome := job.Result("").Outcomes[0]
		if outcome.Verdict != check.Holds {
			t.Fatalf("got %+v", outcome)
		}
		return outcome.Depth
	}
	with, without := depth(true), depth(false)
	if t.Logf("k is %d with generated invariants, and %d without", with, without); with >= without {
		t.Fail()
	}
}

// Each lamp copies the one before it, so the last is dark only because all are, beyond the first scope.
func TestGenerationReachesDistantSymbols(t *testing.T) {
	const lamps = firstScope + 8
	m := &ir.Model{Builder: ir.NewBuilder(), Modules: []*ir.Module{{Name: "line"}}}
	for i := range lamps {
		s := &ir.Symbol{Name: fmt.Sprint("lit", i), Sort: ir.Bool}
		m.Symbols, m.Init = append(m.Symbols, s), append(m.Init, m.Is(s, 0))
		assigns := []ir.Assign{{Target: s, Value: m.Read(m.Symbols[max(i-1, 0)])}}
		m.Modules[0].Commands = append(m.Modules[0].Commands, &ir.Command{Guard: m.True, Assigns: assigns})
	}
	m.Properties = []*ir.Property{{Name: "dark", Formula: m.AllPaths(m.Always(m.Is(m.Symbols[lamps-1], 0)))}}
	job := check.NewJob(m, check.Settings{Depth: 2})
	if err := Run(t.Context(), job); err != nil || job.Result("").Outcomes[0].Verdict != check.Holds {
		t.Fatalf("got %v, %+v", err, job.Result("").Outcomes[0])
	}
}
