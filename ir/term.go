package ir

import (
	"fmt"
	"strings"
)

// Op is the operator at the root of a term.
type Op uint8

// The operators. Terms are total: x div 0 is 0 and x mod 0 is x. Where a command
// would depend on that, it is at fault instead: see Builder.Undefined.
const (
	OpConst    Op = iota // Value; 0 or 1 for a truth value
	OpSymbol             // Symbol applied to Args
	OpNext               // the same in the next state; Args are read as written
	OpVar                // Var
	OpDeadlock           // the state has no step, and so repeats

	OpNot
	OpAnd // two or more operands, not flattened: see Conjuncts
	OpOr
	OpImplies
	OpIff
	OpIte
	OpEq // never between truth values
	OpLt
	OpLe

	OpAdd // two or more operands
	OpNeg
	OpMul
	OpDiv // as in SMT-LIB
	OpMod // never negative
	OpMin
	OpMax
	OpQuot // rational division

	OpForall // binds Var in Args[0]
	OpExists

	OpNextTime // path operators; the past starts where the nearest path quantifier is
	OpEventually
	OpAlways
	OpUntil
	OpPrevious // false in the first state
	OpOnce
	OpSoFar
	OpSince

	OpAllPaths // over fair paths
	OpSomePath
	OpCan // Group can force Args[0], one future path operator over state formulas

	OpKnows // Group is one agent; like the next four, over reachable fair states
	OpEveryoneKnows
	OpDistributedKnows
	OpCommonKnows
	OpObliged // Args[0] holds in every state where the one agent of Group is not red
)

var opNames = [...]string{
	"const", "symbol", "next", "var", "deadlock",
	"not", "and", "or", "implies", "iff", "ite", "eq", "lt", "le",
	"add", "neg", "mul", "div", "mod", "min", "max", "quot", "forall", "exists",
	"next-time", "eventually", "always", "until", "previous", "once", "so-far", "since",
	"all-paths", "some-path", "can", "knows", "everyone-knows", "distributed-knows", "common-knows", "obliged",
}

// OpCount is the number of operators.
const OpCount = Op(len(opNames))

func (op Op) String() string { return opNames[op] }

// IsPath reports whether op is a future or past path operator.
func (op Op) IsPath() bool { return op >= OpNextTime && op <= OpSince }

// Trait is a set of facts about a term and everything below it.
type Trait uint16

// The traits.
const (
	ReadsState  Trait = 1 << iota // a mutable or derived symbol in the current state
	ReadsRigid                    // a rigid symbol
	ReadsNext                     // the next state
	ReadsAction                   // an action
	ReadsVar                      // a variable, bound here or not
	ReadsDeadlock
	Quantified
	Partial   // may be undefined: a division or an index
	Modal     // any path, knowledge or coalition operator
	Path      // a path operator outside every path quantifier
	Past      // a past operator
	Branching // a path quantifier
	Epistemic // knowledge or obligation
	Strategic // a coalition
)

// Term is a node of the DAG of expressions and formulas. Equal terms of one
// Builder are the same pointer.
type Term struct {
	Op     Op
	traits Trait
	ID     int32 // dense within the Builder; greater than every operand's
	Sort   *Sort // Bool, Int or Rat, or the declared sort of a symbol or variable
	Args   []*Term
	Value  int64
	Symbol *Symbol
	Var    *Var
	Group  *Group

	parents, sibling *Term // the Builder's lists
}

// Has reports whether the term has any of the traits.
func (t *Term) Has(traits Trait) bool { return t.traits&traits != 0 }

// IsBool reports whether the term is a condition or formula.
func (t *Term) IsBool() bool { return t.Sort.Kind == BoolKind }

// IsTrue reports whether the term is the constant true.
func (t *Term) IsTrue() bool { return t.Op == OpConst && t.IsBool() && t.Value == 1 }

// IsFalse reports whether the term is the constant false.
func (t *Term) IsFalse() bool { return t.Op == OpConst && t.IsBool() && t.Value == 0 }

// String gives a prefix form for tests and internal errors, cut short if long.
func (t *Term) String() string {
	var out strings.Builder
	t.write(&out)
	return out.String()
}

func (t *Term) write(out *strings.Builder) {
	const longest = 4000
	head := t.Op.String()
	switch {
	case out.Len() > longest:
		out.WriteString("...")
		return
	case t.Op == OpConst:
		head = t.Sort.Format(t.Value)
	case t.Op == OpSymbol:
		head = t.Symbol.String()
	case t.Op == OpNext:
		head = t.Symbol.String() + "'"
	case t.Op == OpVar:
		head = t.Var.Name
	case t.Var != nil:
		head += " " + t.Var.Name
	case t.Group != nil:
		head += fmt.Sprint(" ", t.Group.Agents)
	}
	if len(t.Args) == 0 {
		out.WriteString(head)
		return
	}
	out.WriteString("(" + head)
	for _, arg := range t.Args {
		out.WriteByte(' ')
		arg.write(out)
	}
	out.WriteByte(')')
}
