// Package infix binds a flat run of operators and operands into a tree, for the
// grammars that leave precedence to their frontend.
package infix

import (
	"slices"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

// Node is an operator with its operands, or a leaf. A bound tree is no deeper
// than limits.Nesting, so it may be walked by recursion.
type Node struct {
	Op        string // the operator as written, or the language's name for a kind of leaf
	Text      string // a name or a literal
	Pos       diag.Pos
	Args      []*Node
	Infix     bool // Op stands between Args
	Bracketed bool
	height    int32
}

// Start returns the position of the node's first operand or operator.
func (n *Node) Start() diag.Pos {
	for n.Infix {
		n = n.Args[0]
	}
	return n.Pos
}

// Grouping says how a run of one infix operator is read.
type Grouping int

// The groupings.
const (
	Left Grouping = iota
	Right
	Flat  // one node with all the operands, so that a long run is not a deep tree
	Minus // as a Flat "+" whose right operand is under a Subtracted node
)

// Subtracted is the Op of a term of a sum that stood after a minus sign.
const Subtracted = "subtracted"

// Precedence describes a language's operators. A higher level binds tighter.
type Precedence struct {
	Prefix func(op string) (level int)
	Infix  func(op string) (level int, grouping Grouping)
	// Extends, if set, reports whether the last operand of op also takes in the
	// next infix operator, however loosely that binds.
	Extends func(op, operand, next *Node) bool
}

// Role is the part that an item plays in a run.
type Role int

// The roles.
const (
	Operand Role = iota
	Prefix
	Between
)

// Item is one element of a run. The operands of an operator are put around any
// Args that its node already has, such as the middle of `?:`.
type Item struct {
	Role Role
	Node *Node
}

// Bind returns the tree of a well-formed run. Nesting past the limit is logged.
func (p Precedence) Bind(run []Item, log *diag.Log) *Node {
	b := binder{Precedence: p, rest: run, log: log}
	return b.above(0)
}

type binder struct {
	Precedence
	rest  []Item
	depth int
	log   *diag.Log
}

func (b *binder) next() Item {
	item := b.rest[0]
	b.rest = b.rest[1:]
	return item
}

// above reads an expression whose infix operators have at least the given level.
func (b *binder) above(level int) *Node {
	item := b.next()
	left := item.Node
	if b.depth++; b.depth > limits.Nesting {
		b.refuse(left)
		return left
	}
	if item.Role == Prefix {
		left.Args = append(left.Args, b.lastOperand(left, b.Prefix(left.Op)+1))
	}
	if left.height == 0 {
		b.measure(left, left.Args...)
	}
	for len(b.rest) > 0 {
		if found, _ := b.Infix(b.rest[0].Node.Op); found < level {
			break
		}
		left = b.join(left)
	}
	b.depth--
	return left
}

func (b *binder) lastOperand(op *Node, level int) *Node {
	operand := b.above(level)
	if b.Extends != nil && len(b.rest) > 0 && b.Extends(op, operand, b.rest[0].Node) {
		return b.join(operand)
	}
	return operand
}

// join applies the next infix operator to left.
func (b *binder) join(left *Node) *Node {
	op := b.next().Node
	level, grouping := b.Infix(op.Op)
	if grouping != Right {
		level++
	}
	right := b.lastOperand(op, level)
	if grouping == Minus {
		right = &Node{Op: Subtracted, Pos: op.Pos, Args: []*Node{right}, height: right.height}
		op.Op, grouping = "+", Flat
	}
	if grouping == Flat && left.Infix && left.Op == op.Op && !left.Bracketed {
		left.Args = append(left.Args, right)
		b.measure(left, right)
		return left
	}
	op.Infix, op.Args = true, slices.Concat([]*Node{left}, op.Args, []*Node{right})
	b.measure(op, op.Args...)
	return op
}

func (b *binder) measure(n *Node, below ...*Node) {
	for _, arg := range below {
		n.height = max(n.height, arg.height+1)
	}
	if n.height > limits.Nesting {
		b.refuse(n)
		n.height = 0 // the nodes around it need no message of their own
	}
}

func (b *binder) refuse(n *Node) {
	b.log.Errorf(n.Pos, "%s", frontend.TooDeep())
	b.rest = nil
}
