package cases_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
	"vtrans/passes/cases"
)

// world is a few variables, small enough to try every state.
type world struct {
	*ir.Model
	t *rapid.T
}

func newWorld(t *rapid.T) world {
	m := &ir.Model{Builder: ir.NewBuilder()}
	for i, sort := range []*ir.Sort{m.Range(-5, 6), m.Range(0, 9), m.Enum("", "a", "b", "c"), ir.Bool, ir.Bool} {
		m.Symbols = append(m.Symbols, &ir.Symbol{Name: fmt.Sprint("v", i), Sort: sort})
	}
	return world{m, t}
}

func (w world) below(n int) int {
	return int(rapid.Uint32().Draw(w.t, "choice") * 2654435761 >> 8 % uint32(n))
}

func (w world) number(depth int) *ir.Term {
	if depth == 0 {
		if w.below(4) == 0 {
			return w.Int([]int64{-3, -1, 0, 2, 3, 7, 500}[w.below(7)])
		}
		v := w.Read(w.Symbols[w.below(len(w.Symbols))])
		if v.IsBool() {
			return w.Count(v)
		}
		return v
	}
	x, y := w.number(depth-1), w.number(w.below(depth))
	switch op := []ir.Op{ir.OpAdd, ir.OpNeg, ir.OpMul, ir.OpDiv, ir.OpMod, ir.OpMin, ir.OpMax, ir.OpIte}[w.below(8)]; {
	case op == ir.OpAdd:
		return w.Add(x, y, w.number(0), w.number(0))
	case op == ir.OpNeg:
		return w.Sub(x, y)
	case op == ir.OpIte:
		return w.Ite(w.comparison(0), x, y)
	case w.below(2) == 0:
		return w.Apply(op, x, w.Int(int64(w.below(9)-3)))
	default:
		return w.Apply(op, x, y)
	}
}

func (w world) comparison(depth int) *ir.Term {
	return w.Apply([]ir.Op{ir.OpEq, ir.OpLt, ir.OpLe}[w.below(3)], w.number(depth), w.number(w.below(depth+1)))
}

// eachState evaluates the terms in every state.
func (w world) eachState(visit func(values []int64), terms ...*ir.Term) {
	machine, state := interp.New(context.Background(), w.Model), make(interp.State, len(w.Symbols))
	var from func(i int)
	from = func(i int) {
		if i == len(state) {
			visit(machine.Values(state, terms...))
			return
		}
		for state[i] = w.Symbols[i].Sort.Interval().Lo; state[i] <= w.Symbols[i].Sort.Interval().Hi; state[i]++ {
			from(i + 1)
		}
	}
	from(0)
}

// speaks fails the test if a term has anything that the dialect lacks.
func (w world) speaks(dialect cases.Dialect, terms ...*ir.Term) {
	ir.Walk(func(t *ir.Term) bool {
		switch {
		case t.Op == ir.OpEq && t.Args[0].Symbol != nil && (t.Args[1].Op == ir.OpConst || dialect.Pairs && t.Args[1].Symbol != nil):
			return false
		case t.IsBool() && (t.Op < ir.OpEq || dialect.Arithmetic), t.Op == ir.OpConst:
		case dialect.Arithmetic && t.Sort.Values == nil && (t.Symbol != nil || t.Op == ir.OpAdd || t.Op == ir.OpNeg || t.Op == ir.OpMul):
		default:
			w.t.Fatalf("%v is not in the dialect %+v", t, dialect)
		}
		return true
	}, terms...)
}

func dialects() []cases.Dialect {
	return []cases.Dialect{{}, {Pairs: true}, {Arithmetic: true, Pairs: true}}
}

func TestExpansionKeepsTheMeaning(t *testing.T) {
	testmodel.Check(t, 300, func(t *rapid.T) {
		w := newWorld(t)
		p := w.comparison(w.below(3))
		for _, dialect := range dialects() {
			solver := cases.New(context.Background(), w.Builder)
			expanded, holds := solver.Expander(dialect).Condition(p), false
			w.speaks(dialect, expanded)
			w.eachState(func(values []int64) {
				if holds = holds || values[0] == 1; values[0] != values[1] {
					t.Fatalf("%v became %v, error %v", p, expanded, solver.Err())
				}
			}, p, expanded)
			if holds && solver.Never(p) {
				t.Fatalf("%v can hold", p)
			}
		}
	})
}

func TestExactlyOnePieceGivesTheValue(t *testing.T) {
	testmodel.Check(t, 150, func(t *rapid.T) {
		w := newWorld(t)
		value, guard, hidden := w.number(w.below(3)), w.comparison(0), w.Symbols[w.below(3)]
		for _, dialect := range dialects() {
			e := cases.New(context.Background(), w.Builder).Expander(dialect)
			terms := []*ir.Term{guard, value}
			for _, piece := range e.Pieces(ir.Assign{Target: w.Symbols[0], Value: value}, guard, func(s *ir.Symbol) bool { return s != hidden }) {
				w.speaks(dialect, piece.When)
				if terms = append(terms, piece.When, piece.Value); strings.Contains(piece.Value.String(), hidden.Name) {
					t.Fatalf("%v reads %v", piece.Value, hidden)
				}
			}
			w.eachState(func(values []int64) {
				applying := int64(0)
				for i := 2; i < len(values); i += 2 {
					if applying += values[i]; values[0] == 1 && values[i] == 1 && values[i+1] != values[1] {
						t.Fatalf("%v is not %v where %v", value, terms[i+1], terms[i])
					}
				}
				if values[0] == 1 && applying != 1 {
					t.Fatalf("%d pieces of %v apply under %v", applying, value, guard)
				}
			}, terms...)
		}
	})
}

func bits(b *ir.Builder, n int) []*ir.Term {
	all := make([]*ir.Term, n)
	for i := range all {
		all[i] = b.Count(b.Read(&ir.Symbol{Name: fmt.Sprint("b", i), Sort: ir.Bool}))
	}
	return all
}

// leaves counts the atoms of a condition as it is written out.
func leaves(t *ir.Term, known map[*ir.Term]int) int {
	if known[t] == 0 {
		for _, arg := range t.Args {
			known[t] += leaves(arg, known)
		}
		known[t] = max(known[t], 1)
	}
	return known[t]
}

func TestLongSumsStayPolynomial(t *testing.T) {
	const n = 256
	b := ir.NewBuilder()
	sum := b.Add(bits(b, n)...)
	for p, most := range map[*ir.Term]int{b.Eq(b.Mod(sum, b.Int(2)), b.Int(1)): n * n, b.Le(sum, b.Int(1)): 10 * n, b.Le(sum, b.Int(2)): 50 * n} {
		if got := leaves(cases.New(t.Context(), b).Expander(cases.Dialect{}).Condition(p), map[*ir.Term]int{}); got > most {
			t.Errorf("%d atoms, want at most %d", got, most)
		}
	}
}

func TestHopelessExpansionIsRefused(t *testing.T) {
	b := ir.NewBuilder()
	x := b.Read(&ir.Symbol{Name: "x", Sort: b.Range(0, 1<<40)})
	solver := cases.New(t.Context(), b)
	if solver.Expander(cases.Dialect{}).Condition(b.Eq(b.Mod(x, b.Int(3)), b.Int(1))); solver.Err() == nil {
		t.Error("no error")
	}
}

// votes returns modules that may each vote no, and yes where a variable allows it.
func votes(b *ir.Builder, n int) (allowed, yes []*ir.Term, permitted func(*ir.Symbol) []*ir.Term) {
	where := map[*ir.Symbol][]*ir.Term{}
	for i := range n {
		action := &ir.Symbol{Name: fmt.Sprint("vote", i), Role: ir.Action, Sort: b.Enum("", "no", "yes")}
		allowed, yes = append(allowed, b.Read(&ir.Symbol{Name: fmt.Sprint("may", i), Sort: ir.Bool})), append(yes, b.Is(action, 1))
		where[action] = []*ir.Term{b.True, allowed[i]}
	}
	return allowed, yes, func(action *ir.Symbol) []*ir.Term { return where[action] }
}

func TestMajorityIsPossibleWhereEnoughMayVote(t *testing.T) {
	b := ir.NewBuilder()
	allowed, yes, permitted := votes(b, 1000)
	e := cases.New(t.Context(), b).Eliminator(permitted)
	count := func(ps []*ir.Term) *ir.Term { return b.Add(ir.Map(ps, b.Count)...) }
	for p, want := range map[*ir.Term]*ir.Term{
		b.Lt(b.Int(500), count(yes)):                           b.Lt(b.Int(500), count(allowed)),
		b.Not(b.Lt(b.Int(500), count(yes))):                    b.True,
		b.Lt(b.Sub(count(yes[:9]), count(yes[9:])), b.Int(-4)): b.Lt(b.Neg(count(allowed[9:])), b.Int(-4)),
	} {
		if got := e.Exists(p); got != want {
			t.Errorf("%v gave %v", p, got)
		}
	}
}
