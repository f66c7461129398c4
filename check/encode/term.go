package encode

import (
	"context"
	"math/big"

	"vtrans/internal/aig"
	"vtrans/ir"
)

// terms remembers what was encoded.
type terms struct {
	conditions map[*ir.Term]aig.Lit
	numbers    map[*ir.Term]aig.Word
	stored     map[storedKey][]aig.Lit
	// done, while it is set, lets New cut the encoding short: its results are then meaningless.
	done <-chan struct{}
}

type storedKey struct {
	value  *ir.Term
	within ir.Interval
}

func newTerms(ctx context.Context) terms {
	return terms{map[*ir.Term]aig.Lit{}, map[*ir.Term]aig.Word{}, map[storedKey][]aig.Lit{}, ctx.Done()}
}

func (t *terms) stopped() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}

// Term encodes a condition without modal operators. It may read the state,
// actions, the next state and Deadlock.
func (e *Encoding) Term(p *ir.Term) aig.Lit {
	l, known := e.conditions[p]
	if !known && !e.stopped() {
		l = e.condition(p)
		e.conditions[p] = l
	}
	return l
}

func (e *Encoding) condition(p *ir.Term) aig.Lit {
	g, args := e.Graph, p.Args
	switch p.Op {
	case ir.OpConst:
		return aig.Bool(p.IsTrue())
	case ir.OpSymbol, ir.OpNext:
		return e.bitsOf(p)[0]
	case ir.OpDeadlock:
		return e.Deadlock
	case ir.OpNot:
		return e.Term(args[0]).Not()
	case ir.OpAnd:
		return g.All(ir.Map(args, e.Term)...)
	case ir.OpOr:
		return g.Any(ir.Map(args, e.Term)...)
	case ir.OpImplies:
		return g.Implies(e.Term(args[0]), e.Term(args[1]))
	case ir.OpIff:
		return g.Iff(e.Term(args[0]), e.Term(args[1]))
	case ir.OpIte:
		return g.Ite(e.Term(args[0]), e.Term(args[1]), e.Term(args[2]))
	case ir.OpEq:
		return g.Eq(e.compared(args[0], args[1]), e.compared(args[1], args[0]))
	case ir.OpLt:
		return g.Less(e.compared(args[0], args[1]), e.compared(args[1], args[0]))
	case ir.OpLe:
		return g.LessEq(e.compared(args[0], args[1]), e.compared(args[1], args[0]))
	}
	panic("encode: not a condition on a finite state: " + p.String())
}

// compared encodes t for a comparison with other. A long sum that is compared with
// a small constant stops counting just past it: "at most one of n" then has a
// decision diagram of n nodes at every gate, where the full sum has n squared.
func (e *Encoding) compared(t, other *ir.Term) aig.Word {
	const fewestTerms = 8
	if t.Op != ir.OpAdd || len(t.Args) < fewestTerms || other.Op != ir.OpConst {
		return e.Number(t)
	}
	g, least := e.Graph, new(big.Int)
	words := ir.Map(t.Args, func(arg *ir.Term) aig.Word {
		w := e.Number(arg)
		lo, _ := w.Bounds()
		least.Add(least, lo)
		return g.Sub(w, aig.Const(lo))
	})
	room := new(big.Int).Sub(big.NewInt(other.Value), least)
	if room.Sign() < 0 || room.Cmp(big.NewInt(int64(len(words)/4))) > 0 {
		return e.Number(t)
	}
	var capped func(words []aig.Word) aig.Word
	capped = func(words []aig.Word) aig.Word {
		sum := words[0]
		if half := len(words) / 2; half > 0 {
			sum = g.Add(capped(words[:half]), capped(words[half:]))
		}
		return g.Min(sum, aig.Int(room.Int64()+1))
	}
	return g.Add(capped(words), aig.Const(least))
}

func (e *Encoding) bitsOf(read *ir.Term) []aig.Lit {
	if read.Op == ir.OpNext {
		return e.variables[read.Symbol].Next
	}
	return e.variables[read.Symbol].Bits
}

// Number encodes an integer term. A condition counts 1 or 0.
func (e *Encoding) Number(t *ir.Term) aig.Word {
	if t.IsBool() {
		return aig.Count(e.Term(t))
	}
	if e.stopped() {
		return aig.Int(0)
	}
	w, known := e.numbers[t]
	if !known {
		w = e.number(t)
		e.numbers[t] = w
	}
	return w
}

func (e *Encoding) number(t *ir.Term) aig.Word {
	g := e.Graph
	switch t.Op {
	case ir.OpConst:
		return aig.Int(t.Value)
	case ir.OpSymbol, ir.OpNext:
		lo, hi := e.variables[t.Symbol].bounds()
		return aig.Range(e.bitsOf(t), lo, hi)
	case ir.OpIte:
		return g.Select(e.Term(t.Args[0]), e.Number(t.Args[1]), e.Number(t.Args[2]))
	}
	x := ir.Map(t.Args, e.Number)
	switch t.Op {
	case ir.OpAdd:
		return g.Sum(x...)
	case ir.OpNeg:
		return x[0].Neg()
	case ir.OpMul:
		return g.Mul(x[0], x[1])
	case ir.OpMin:
		return g.Min(x[0], x[1])
	case ir.OpMax:
		return g.Max(x[0], x[1])
	case ir.OpDiv:
		quotient, _ := g.DivMod(x[0], x[1])
		return g.Select(g.Eq(x[1], aig.Int(0)), aig.Int(0), quotient)
	case ir.OpMod:
		_, remainder := g.DivMod(x[0], x[1])
		return g.Select(g.Eq(x[1], aig.Int(0)), x[0], remainder)
	}
	panic("encode: not an integer term of a finite state: " + t.String())
}

// store returns the bits that v has when it holds value, if value is in its
// sort. Each branch of a conditional is converted by itself, so that a branch
// which keeps the old value is just the old bits.
func (e *Encoding) store(v *Variable, value *ir.Term) []aig.Lit {
	if value.IsBool() {
		return []aig.Lit{e.Term(value)}
	}
	key := storedKey{value, v.Symbol.Sort.Interval()}
	bits, known := e.stored[key]
	switch {
	case known:
		return bits
	case value.Op == ir.OpIte:
		bits = e.Graph.IteBits(e.Term(value.Args[0]), e.store(v, value.Args[1]), e.store(v, value.Args[2]))
	default:
		lo, _ := v.bounds()
		bits = e.Graph.Bits(e.Number(value), lo, len(v.Bits))
	}
	e.stored[key] = bits
	return bits
}
