package ir

import (
	"maps"
	"slices"
)

// Walk visits each distinct subterm of the roots once, parents first and from
// the left. It goes below a term only if visit returns true. Nil roots are skipped.
func Walk(visit func(*Term) bool, roots ...*Term) {
	seen := map[*Term]bool{}
	stack := slices.Clone(roots)
	slices.Reverse(stack)
	for len(stack) > 0 {
		t := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if t == nil || seen[t] {
			continue
		}
		seen[t] = true
		if visit(t) {
			for _, arg := range slices.Backward(t.Args) {
				stack = append(stack, arg)
			}
		}
	}
}

// Symbols lists the symbols that the terms mention, in order of first use.
func Symbols(roots ...*Term) []*Symbol {
	var found []*Symbol
	seen := map[*Symbol]bool{}
	Walk(func(t *Term) bool {
		if t.Symbol != nil && !seen[t.Symbol] {
			seen[t.Symbol] = true
			found = append(found, t.Symbol)
		}
		return true
	}, roots...)
	return found
}

// Conjuncts lists the distinct operands of nested conjunctions, without true.
func Conjuncts(ps ...*Term) []*Term { return operands(OpAnd, (*Term).IsTrue, ps) }

// Disjuncts lists the distinct operands of nested disjunctions, without false.
func Disjuncts(ps ...*Term) []*Term { return operands(OpOr, (*Term).IsFalse, ps) }

func operands(op Op, isUnit func(*Term) bool, ps []*Term) []*Term {
	var found []*Term
	Walk(func(t *Term) bool {
		if t.Op != op && !isUnit(t) {
			found = append(found, t)
		}
		return t.Op == op
	}, ps...)
	return found
}

// Rewriter returns a function that rewrites terms, and remembers its results so
// that many calls stay linear in the DAG. The rule sees each term before its
// operands, and may call rewrite on them. Where it returns nil, the operands are
// rewritten and the term is rebuilt. Nil is rewritten to nil.
func (b *Builder) Rewriter(rule func(t *Term, rewrite func(*Term) *Term) *Term) func(*Term) *Term {
	done := map[*Term]*Term{}
	var rewrite func(*Term) *Term
	rewrite = func(t *Term) *Term {
		result, ok := done[t]
		if ok || t == nil {
			return result
		}
		if result = rule(t, rewrite); result == nil {
			result = b.Rebuild(t, Map(t.Args, rewrite))
		}
		done[t] = result
		return result
	}
	return rewrite
}

// Map applies f to each element. Nothing maps to nil.
func Map[From, To any](xs []From, f func(From) To) []To {
	if len(xs) == 0 {
		return nil
	}
	ys := make([]To, len(xs))
	for i, x := range xs {
		ys[i] = f(x)
	}
	return ys
}

// Bind returns a rewriter that puts terms in place of free variables.
func (b *Builder) Bind(values map[*Var]*Term) func(*Term) *Term {
	return b.Rewriter(func(t *Term, _ func(*Term) *Term) *Term {
		value := values[t.Var]
		switch {
		case !t.Has(ReadsVar):
			return t
		case value == nil || t.Op == OpVar:
			return value
		}
		inner := maps.Clone(values)
		delete(inner, t.Var)
		return b.Rebuild(t, Map(t.Args, b.Bind(inner)))
	})
}

// Replace returns a rewriter that swaps whole subterms.
func (b *Builder) Replace(with map[*Term]*Term) func(*Term) *Term {
	return b.Rewriter(func(t *Term, _ func(*Term) *Term) *Term { return with[t] })
}

// Prime returns t as read wholly in the next state.
func (b *Builder) Prime(t *Term) *Term {
	return b.Rewriter(func(t *Term, rewrite func(*Term) *Term) *Term {
		switch {
		case !t.Has(ReadsState):
			return t
		case t.Op == OpSymbol:
			return b.Next(t.Symbol, Map(t.Args, rewrite)...)
		}
		return nil
	})(t)
}
