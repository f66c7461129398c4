// Package sat is an incremental CDCL solver, shaped for many small related
// queries. It knows nothing of models.
//
// A formula has two parts: definitions, which name gates and constrain nothing,
// and clauses. A solver made by NewLocal uses the distinction to leave alone
// every gate that neither the clauses nor the query depend on.
package sat

import (
	"context"
	"math/rand/v2"
	"slices"

	"vtrans/internal/bounded"
)

// Var is the dense number of a variable.
type Var uint32

// Lit is a variable or its negation: twice the variable, plus one if negated.
type Lit uint32

// The constants. Variable 0 is false in every solver.
const (
	False Lit = 0
	True  Lit = 1
)

// guard switches on the temporary clause of a query. It never occurs positively
// in a clause, so every consequence of that clause contains its negation.
const guard Lit = 2

// Lit returns the variable as a positive literal.
func (v Var) Lit() Lit { return Lit(v) << 1 }

// Var returns the variable of l.
func (l Lit) Var() Var { return Var(l >> 1) }

// Not returns the negation of l.
func (l Lit) Not() Lit { return l ^ 1 }

// NotIf returns l, negated if negate is set.
func (l Lit) NotIf(negate bool) Lit {
	if negate {
		return l ^ 1
	}
	return l
}

// Result is the answer to a query.
type Result int

// The answers. Unknown means that the context ended or the budget ran out.
const (
	Unknown Result = iota
	Satisfiable
	Unsatisfiable
)

// value is the state of a literal. The order lets propagation skip, with one
// comparison, clauses that are satisfied or that lie outside the domain.
type value uint8

const (
	valueTrue value = iota
	valueOutside
	valueFree
	valueFalse
)

// Stats counts the work that a solver has done.
type Stats struct {
	Queries, Conflicts, Propagations int
}

// Solver holds a growing formula. It is not safe for concurrent use.
type Solver struct {
	Stats Stats

	values  []value   // per literal
	watches [][]watch // per literal: the clauses to visit when it becomes false
	vars    []variable
	trail   []Lit
	levels  []int // where each decision level starts on the trail
	head    int   // the first literal on the trail that is not yet propagated

	database
	domain
	order
	analysis
	restarts

	contradictory bool
	assumed       []Lit
	together      []Lit // assumed on one level, after those
}

type variable struct {
	reason clauseRef
	level  int32
	phase  Lit // the sign it last had
	mark   mark
	failed bool // an assumption in the core of the last query
}

// New returns an empty solver whose models give every variable a value.
func New() *Solver { return newSolver(false) }

// NewLocal returns an empty solver that works only on the cone of influence of
// its clauses and of each query. Its models leave the other variables open;
// whatever values the undefined ones among them take, a full model follows.
func NewLocal() *Solver { return newSolver(true) }

func newSolver(local bool) *Solver {
	s := &Solver{}
	s.arena = make([]Lit, 1, 256)
	s.local, s.bump, s.learnedLimit = local, 1, firstLearnedLimit
	s.operandStart = []uint32{0}
	s.NewVar()
	s.NewVar()
	s.pin(guard.Var())
	s.assign(True, noClause)
	return s
}

// NewVar returns the positive literal of a fresh variable.
func (s *Solver) NewVar() Lit { return s.newVar(nil) }

func (s *Solver) newVar(operands []Lit) Lit {
	s.reset()
	v := Var(len(s.vars))
	s.vars = append(s.vars, variable{phase: 1})
	s.values = append(s.values, valueOutside, valueOutside)
	s.watches = append(s.watches, nil, nil)
	s.order.grow()
	s.domain.grow(operands)
	if !s.local {
		s.pin(v)
	}
	return v.Lit()
}

// And defines a literal as the conjunction of operands.
func (s *Solver) And(operands ...Lit) Lit {
	out := s.newVar(operands)
	long := append(make([]Lit, 0, len(operands)+1), out)
	for _, l := range operands {
		s.add(out.Not(), l)
		long = append(long, l.Not())
	}
	s.add(long...)
	return out
}

// Ite defines a literal as "if c then t else e".
func (s *Solver) Ite(c, t, e Lit) Lit {
	out := s.newVar([]Lit{c, t, e})
	s.add(c.Not(), t.Not(), out)
	s.add(c.Not(), t, out.Not())
	s.add(c, e.Not(), out)
	s.add(c, e, out.Not())
	return out
}

// AddClause adds the disjunction of lits for good.
func (s *Solver) AddClause(lits ...Lit) {
	s.reset()
	for _, l := range lits {
		s.pin(l.Var())
	}
	s.add(lits...)
}

// AddHint adds a clause without widening the domain of a local solver. A model
// then need not satisfy it, unless the model gives all its variables a value.
func (s *Solver) AddHint(lits ...Lit) {
	s.reset()
	s.add(lits...)
}

// Query is a question about the formula.
type Query struct {
	// Assume lists literals that must hold. Cores tend to use the earlier ones.
	Assume []Lit
	// Clause, unless it is empty, must hold as well, for this query alone.
	Clause []Lit
	// Budget, unless it is 0, is the number of conflicts after which to give up.
	Budget int
	// Coreless gives up the core. All of Assume then takes one decision level, so that
	// no conflict jumps back into the middle of thousands of assumptions.
	Coreless bool
}

// Solve reports whether the formula has a model in which the assumptions hold.
func (s *Solver) Solve(ctx context.Context, assume ...Lit) Result {
	return s.Ask(ctx, Query{Assume: assume})
}

// Ask answers a query. Its model or core stays readable until the solver is next changed or asked.
func (s *Solver) Ask(ctx context.Context, q Query) Result {
	s.reset()
	s.Stats.Queries++
	if bounded.Yield(ctx) != nil {
		return Unknown
	}
	s.assumed = s.assumed[:0]
	if len(q.Clause) > 0 {
		s.assumed = append(s.assumed, guard)
		s.addTemporary(q.Clause)
	}
	if s.together = s.together[:0]; q.Coreless {
		s.together = append(s.together, q.Assume...)
	} else {
		s.assumed = append(s.assumed, q.Assume...)
	}
	if s.contradictory {
		return Unsatisfiable
	}
	s.include(q.Assume)
	s.include(q.Clause)
	return s.search(ctx, q.Budget)
}

// Holds reports whether l is true in the model of the last query. A literal
// that the model leaves open does not hold, and neither does its negation.
func (s *Solver) Holds(l Lit) bool { return s.values[l] == valueTrue }

// Needed reports whether the assumption l is in the core of the last query,
// which was unsatisfiable. It is unsatisfiable under the needed assumptions alone.
func (s *Solver) Needed(l Lit) bool { return s.vars[l.Var()].failed }

// Scatter makes the next model differ widely from the last. Otherwise each
// variable is first tried with the value that it last had.
func (s *Solver) Scatter() {
	s.reset()
	random := rand.NewPCG(uint64(s.Stats.Queries), 0)
	for v := range s.vars {
		s.vars[v].phase = Lit(random.Uint64() & 1)
	}
}

// reset forgets the last query.
func (s *Solver) reset() {
	if !s.searching {
		return
	}
	s.searching = false
	s.backtrack(0)
	s.dropTemporary()
	s.shrinkDomain()
	for _, l := range s.assumed {
		s.vars[l.Var()].failed = false
	}
	if s.values[guard] == valueFalse {
		// Nothing follows from the negated guard, so it can leave the trail alone.
		at := slices.Index(s.trail, guard.Not())
		s.trail = slices.Delete(s.trail, at, at+1)
		if s.head > at {
			s.head--
		}
		s.values[guard], s.values[guard.Not()] = valueFree, valueFree
	}
}
