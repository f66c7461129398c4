package symbolic

import (
	"fmt"
	"math/big"
	"testing"

	"vtrans/check/encode"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// In each turn a sender puts its bit on a bus, and a receiver takes it off. No command
// mentions both, and all senders come first, in which order the states are exponential.
func TestVariablesOfOneTurnLieTogether(t *testing.T) {
	const pairs = 40
	m := &ir.Model{Builder: ir.NewBuilder()}
	declare := func(name string, sort *ir.Sort) *ir.Symbol {
		m.Symbols = append(m.Symbols, &ir.Symbol{Name: name, Sort: sort})
		return m.Symbols[len(m.Symbols)-1]
	}
	turn, bus := declare("turn", m.Range(0, 2*pairs)), declare("bus", ir.Bool)
	m.Init, m.Modules = []*ir.Term{m.Is(turn, 0), m.Not(m.Read(bus))}, []*ir.Module{{Name: "line"}}
	copyIn := func(now int64, to, from *ir.Symbol) {
		m.Modules[0].Commands = append(m.Modules[0].Commands, &ir.Command{
			Guard:   m.Is(turn, now),
			Assigns: []ir.Assign{{Target: to, Value: m.Read(from)}, {Target: turn, Value: m.Int(now + 1)}},
		})
	}
	for i := range int64(pairs) {
		copyIn(2*i, bus, declare(fmt.Sprint("sent", i), ir.Bool))
	}
	for i := range int64(pairs) {
		received := declare(fmt.Sprint("received", i), ir.Bool)
		m.Init = append(m.Init, m.Not(m.Read(received)))
		copyIn(2*i+1, received, bus)
	}
	enc, err := encode.New(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	hubsOnTop := strategies(newAffinity(enc))[2]
	s := newSystem(enc, hubsOnTop.layout(), bdd.Limits{Memory: bdd.NewQuota(16 << 20)})
	if err := s.M.Try(func() { s.explore(&hubsOnTop) }); err != nil {
		t.Fatal(err)
	}
	if got, want := s.Count(s.Reachable), big.NewInt((2*pairs+1)<<pairs); got.Cmp(want) != 0 {
		t.Errorf("%v states, want %v", got, want)
	}
}
