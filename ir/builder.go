package ir

import (
	"hash/maphash"
	"slices"
	"sync"
)

// Builder makes terms, sharing equal ones and folding constants. It keeps the
// order of operands and never folds by a symbol's declared range. It is safe
// for concurrent use.
type Builder struct {
	True, False *Term

	mu        sync.Mutex
	seed      maphash.Seed
	terms     map[uint64]*Term
	count     int32
	undefined sync.Map // *Term to *Term
}

// NewBuilder returns a Builder that holds only the truth values.
func NewBuilder() *Builder {
	b := &Builder{seed: maphash.MakeSeed(), terms: map[uint64]*Term{}}
	b.False = b.intern(Term{Op: OpConst, Sort: Bool})
	b.True = b.intern(Term{Op: OpConst, Sort: Bool, Value: 1})
	return b
}

// Len returns the number of terms made so far, which is above every ID.
func (b *Builder) Len() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return int(b.count)
}

// intern returns the one term like want. The first few terms whose youngest operand
// is the same are listed at that operand, which is usually still in the processor's
// cache; only the rest go through the table.
func (b *Builder) intern(want Term, args ...*Term) *Term {
	const listedAtOperand = 4
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(args) > 0 {
		youngest := slices.MaxFunc(args, func(x, y *Term) int { return int(x.ID - y.ID) })
		found, listed := search(youngest.parents, &want, args)
		if found != nil {
			return found
		}
		if listed < listedAtOperand {
			youngest.parents = b.create(&want, args, youngest.parents)
			return youngest.parents
		}
	}
	hash := b.hash(&want, args)
	first := b.terms[hash]
	found, _ := search(first, &want, args)
	if found == nil {
		found = b.create(&want, args, first)
		b.terms[hash] = found
	}
	return found
}

// search looks through a list of terms, and counts those that it passed.
func search(list, want *Term, args []*Term) (found *Term, passed int) {
	for t := list; t != nil; t, passed = t.sibling, passed+1 {
		if t.Op == want.Op && t.Value == want.Value && t.Sort == want.Sort && t.Symbol == want.Symbol &&
			t.Var == want.Var && sameGroup(t.Group, want.Group) && slices.Equal(t.Args, args) {
			return t, passed
		}
	}
	return nil, passed
}

func (b *Builder) create(want *Term, args []*Term, sibling *Term) *Term {
	t := new(*want)
	t.ID, t.Args, t.sibling = b.count, slices.Clone(args), sibling
	t.traits = traitsOf(t)
	b.count++
	return t
}

func (b *Builder) hash(t *Term, args []*Term) uint64 {
	const multiplier = 0x9e3779b97f4a7c15
	hash := (uint64(t.Value)*multiplier + uint64(t.Op)<<2 + uint64(t.Sort.Kind)) * multiplier
	switch {
	case t.Symbol != nil:
		hash += maphash.Comparable(b.seed, t.Symbol)
	case t.Var != nil:
		hash += maphash.Comparable(b.seed, t.Var)
	case t.Group != nil:
		hash += maphash.String(b.seed, t.Group.Name)
	}
	for _, arg := range args {
		hash = (hash ^ hash>>29 + uint64(arg.ID)) * multiplier
	}
	return hash
}

func sameGroup(g, h *Group) bool {
	return g == h || g != nil && h != nil && g.Name == h.Name && slices.Equal(g.Agents, h.Agents)
}

var roleTraits = [...]Trait{Mutable: ReadsState, Rigid: ReadsRigid, Derived: ReadsState, Action: ReadsAction}

func traitsOf(t *Term) Trait {
	var traits Trait
	for _, arg := range t.Args {
		traits |= arg.traits
	}
	if t.Symbol != nil && slices.ContainsFunc(t.Symbol.Params, func(s *Sort) bool { return s.Lo != nil || s.Hi != nil }) {
		traits |= Partial
	}
	switch op := t.Op; {
	case op == OpSymbol:
		return traits | roleTraits[t.Symbol.Role]
	case op == OpNext:
		return traits | ReadsNext
	case op == OpVar:
		return ReadsVar
	case op == OpDeadlock:
		return ReadsDeadlock
	case op == OpDiv || op == OpMod || op == OpQuot:
		if divisor := t.Args[1]; divisor.Op != OpConst || divisor.Value == 0 {
			return traits | Partial
		}
	case op == OpForall || op == OpExists:
		return traits | Quantified
	case op.IsPath() && op >= OpPrevious:
		return traits | Modal | Path | Past
	case op.IsPath():
		return traits | Modal | Path
	case op == OpAllPaths || op == OpSomePath:
		return traits&^Path | Modal | Branching
	case op == OpCan:
		return traits&^Path | Modal | Strategic
	case op >= OpKnows:
		return traits | Modal | Epistemic
	}
	return traits
}

// Bool returns a truth value.
func (b *Builder) Bool(value bool) *Term {
	if value {
		return b.True
	}
	return b.False
}

// Int returns an integer, which must lie strictly between -Unbounded and Unbounded.
func (b *Builder) Int(value int64) *Term { return b.intern(Term{Op: OpConst, Sort: Int, Value: value}) }

// Const returns the constant of a finite sort with that value.
func (b *Builder) Const(sort *Sort, value int64) *Term {
	if sort.Kind == BoolKind {
		return b.Bool(value != 0)
	}
	return b.Int(value)
}

// Read returns the symbol's value in the current state.
func (b *Builder) Read(s *Symbol, args ...*Term) *Term {
	return b.intern(Term{Op: OpSymbol, Sort: s.Sort, Symbol: s}, args...)
}

// Next returns the symbol's value in the next state.
func (b *Builder) Next(s *Symbol, args ...*Term) *Term {
	if s.Role == Rigid {
		return b.Read(s, args...)
	}
	return b.intern(Term{Op: OpNext, Sort: s.Sort, Symbol: s}, args...)
}

// Is returns the test that a symbol without arguments has that value.
func (b *Builder) Is(s *Symbol, value int64) *Term { return b.Eq(b.Read(s), b.Const(s.Sort, value)) }

// Var returns a use of a bound variable.
func (b *Builder) Var(v *Var) *Term { return b.intern(Term{Op: OpVar, Sort: v.Sort, Var: v}) }

// Deadlock returns the condition that the state has no step. Only properties,
// fairness constraints and defines may use it.
func (b *Builder) Deadlock() *Term { return b.intern(Term{Op: OpDeadlock, Sort: Bool}) }

// Apply builds any operator that needs only its operands.
func (b *Builder) Apply(op Op, args ...*Term) *Term {
	switch op {
	case OpDeadlock:
		return b.Deadlock()
	case OpNot:
		return b.Not(args[0])
	case OpAnd:
		return b.And(args...)
	case OpOr:
		return b.Or(args...)
	case OpImplies:
		return b.Implies(args[0], args[1])
	case OpIff, OpEq:
		return b.Eq(args[0], args[1])
	case OpIte:
		return b.Ite(args[0], args[1], args[2])
	case OpLt, OpLe:
		return b.compare(op, args[0], args[1])
	case OpAdd:
		return b.Add(args...)
	case OpNeg:
		return b.Neg(args[0])
	case OpMul, OpDiv, OpMod, OpMin, OpMax, OpQuot:
		return b.arithmetic(op, args[0], args[1])
	}
	return b.temporal(op, args...)
}

// Rebuild returns t with other operands, simplified.
func (b *Builder) Rebuild(t *Term, args []*Term) *Term {
	switch {
	case slices.Equal(t.Args, args):
		return t
	case t.Op == OpSymbol:
		return b.Read(t.Symbol, args...)
	case t.Op == OpNext:
		return b.Next(t.Symbol, args...)
	case t.Var != nil:
		return b.Quantify(t.Op, []*Var{t.Var}, args[0])
	case t.Group != nil:
		return b.Modal(t.Op, t.Group, args[0])
	}
	return b.Apply(t.Op, args...)
}
