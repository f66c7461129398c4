package sat

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"

	"vtrans/internal/aig"
)

func pickLits[L interface{ NotIf(bool) L }](r *rand.Rand, from []L, n int) []L {
	lits := make([]L, n)
	for i := range lits {
		lits[i] = from[r.IntN(len(from))].NotIf(r.IntN(2) == 0)
	}
	return lits
}

// Six inputs have 64 valuations, so one simulation is a full truth table.
func TestCircuitQueriesMatchBruteForce(t *testing.T) {
	for seed := range uint64(1500) {
		r := rand.New(rand.NewPCG(seed, 1))
		g := aig.New()
		inputs := g.Inputs(6)
		nodes := slices.Clone(inputs)
		for range 40 {
			x := pickLits(r, nodes, 3)
			nodes = append(nodes, []aig.Lit{g.And(x[0], x[1]), g.Xor(x[0], x[1]), g.Ite(x[0], x[1], x[2])}[r.IntN(3)])
		}
		table := make(aig.Values, g.Len())
		for run := range 64 {
			for i, l := range inputs {
				table[l.Node()] |= uint64(run>>i&1) << run
			}
		}
		g.Simulate(table)
		some := func(lits []aig.Lit) (runs uint64) {
			for _, l := range lits {
				runs |= table.Of(l)
			}
			return runs
		}
		c, models := NewCircuit(newSolver(seed%3 != 0), g), ^uint64(0)
		for range 40 {
			if r.IntN(5) == 0 {
				clause := pickLits(r, nodes, 1+r.IntN(4))
				c.Assert(clause...)
				models &= some(clause)
			}
			assume, clause := pickLits(r, nodes, r.IntN(5)), pickLits(r, nodes, r.IntN(3))
			coreless := r.IntN(3) == 0
			result := c.Ask(t.Context(), Query{Assume: c.Lits(nil, assume...), Clause: c.Lits(nil, clause...), Coreless: coreless})
			allowed := models
			if len(clause) > 0 {
				allowed &= some(clause)
			}
			for _, l := range assume {
				if result == Satisfiable || coreless || c.Needed(c.Lit(l)) {
					allowed &= table.Of(l)
				}
			}
			if result != Satisfiable {
				if result == Unknown || allowed != 0 {
					t.Fatalf("seed %d: result %v, but the core has the models %x", seed, result, allowed)
				}
				continue
			}
			// Every way to fill in the open inputs must be a model.
			completions := ^uint64(0)
			for _, l := range inputs {
				for _, signed := range []aig.Lit{l, l.Not()} {
					if c.IsTrue(signed) {
						completions &= table.Of(signed)
					}
				}
			}
			if completions&^allowed != 0 {
				t.Fatalf("seed %d: the model allows %x, the formula only %x", seed, completions, allowed)
			}
		}
	}
}

// The formulas lie near the threshold, and are large enough to need restarts and reductions.
func TestRandomFormulasMatchGini(t *testing.T) {
	conflicts := 0
	for seed := range uint64(8) {
		r := rand.New(rand.NewPCG(seed, 2))
		s, oracle := newSolver(seed%2 == 0), gini.New()
		vars := make([]Lit, 150)
		for i := range vars {
			vars[i] = s.NewVar()
		}
		addToOracle := func(lits ...Lit) {
			for _, l := range lits {
				oracle.Add(z.Lit(l))
			}
			oracle.Add(z.LitNull)
		}
		var clauses [][]Lit
		for round := range 12 {
			for len(clauses) < 570+5*round {
				clause := pickLits(r, vars, 3)
				clauses = append(clauses, clause)
				s.AddClause(clause...)
				addToOracle(clause...)
			}
			q := Query{Assume: pickLits(r, vars, r.IntN(4)), Clause: pickLits(r, vars, 2), Coreless: round%3 == 0}
			if s.Ask(t.Context(), q) == Satisfiable {
				falsified := func(clause []Lit) bool { return !slices.ContainsFunc(clause, s.Holds) }
				if slices.ContainsFunc(clauses, falsified) || falsified(q.Clause) ||
					slices.ContainsFunc(q.Assume, func(l Lit) bool { return !s.Holds(l) }) {
					t.Fatalf("seed %d, round %d: the model is wrong", seed, round)
				}
				continue
			}
			on := Var(1000 + round).Lit()
			addToOracle(on.Not(), q.Clause[0], q.Clause[1])
			oracle.Assume(z.Lit(on))
			for _, l := range q.Assume {
				if q.Coreless || s.Needed(l) {
					oracle.Assume(z.Lit(l))
				}
			}
			if oracle.Solve() != -1 {
				t.Fatalf("seed %d, round %d: gini satisfies the core", seed, round)
			}
		}
		conflicts += s.Stats.Conflicts
	}
	if conflicts < 10*firstLearnedLimit {
		t.Errorf("only %d conflicts: the formulas are too easy to test reduction", conflicts)
	}
}

func pigeonholes(holes int) *Solver {
	s := New()
	var earlier [][]Lit
	for range holes + 1 {
		pigeon := make([]Lit, holes)
		for h := range pigeon {
			pigeon[h] = s.NewVar()
			for _, other := range earlier {
				s.AddClause(pigeon[h].Not(), other[h].Not())
			}
		}
		s.AddClause(pigeon...)
		earlier = append(earlier, pigeon)
	}
	return s
}

func TestBudgetLeavesTheSolverUsable(t *testing.T) {
	s := pigeonholes(6)
	if got := s.Ask(t.Context(), Query{Budget: 10}); got != Unknown || s.Stats.Conflicts != 10 {
		t.Fatalf("got %v after %d conflicts, want Unknown after 10", got, s.Stats.Conflicts)
	}
	if got := s.Solve(t.Context()); got != Unsatisfiable {
		t.Fatalf("got %v, want Unsatisfiable", got)
	}
}

func TestContextInterrupts(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if got := pigeonholes(20).Solve(ctx); got != Unknown {
		t.Fatalf("got %v, want Unknown", got)
	}
}

func BenchmarkPigeonholes(b *testing.B) {
	for b.Loop() {
		pigeonholes(8).Solve(b.Context())
	}
}
