package prism

import (
	"vtrans/frontend/internal/infix"
	"vtrans/internal/diag"
)

// node is an expression, a property or a `system` term.
type node = infix.Node

// The kinds of node that are not written as an operator.
const (
	nameLeaf    = "name"
	integerLeaf = "integer"
	realLeaf    = "real"
	truthLeaf   = "truth"
	labelLeaf   = "label"
	queryLeaf   = "query" // P, R or S
	callNode    = "call"  // Text is the function
)

// timeBounded is the Text of a path operator that carries a bound.
const timeBounded = "bounded"

type name struct {
	text string
	pos  diag.Pos
}

// kind is the type of an expression.
type kind string

const (
	boolKind   kind = "bool"
	intKind    kind = "int"
	doubleKind kind = "double"
)

// file is a model with its properties.
type file struct {
	modelType  name
	constants  []definition
	formulas   []definition
	labels     []definition
	globals    []variableDecl
	modules    []*moduleDecl
	initial    *node
	systems    []systemDecl
	properties []property
}

// definition is a constant, a formula or a label.
type definition struct {
	name name
	kind kind  // "" for a formula
	body *node // nil for a constant that the command line sets
}

type variableDecl struct {
	name      name
	kind      kind
	low, high *node // nil for a bool or an unbounded int
	start     *node
}

type moduleDecl struct {
	name      name
	original  name // of a copy
	renamings []renaming
	variables []variableDecl
	commands  []commandDecl
}

type renaming struct{ from, to name }

type commandDecl struct {
	pos      diag.Pos
	label    string
	guard    *node
	branches []branch
}

type branch struct {
	weight      *node // nil when the command has one plain update
	assignments []assignment
}

type assignment struct {
	target name
	value  *node
}

type systemDecl struct {
	name    name
	process *process
}

// process is a term of `system ... endsystem`: a module, another system, or
// parts in parallel; then any hiding and renaming.
type process struct {
	module, system name
	parts          []*process
	joins          []join // between the parts
	relabellings   [][]renaming
}

// join is a parallel operator. A renaming to "" hides a label.
type join struct {
	op     string // "||", "|||", or "|" with labels
	labels []name
}

type property struct {
	name    name
	formula *node
}
