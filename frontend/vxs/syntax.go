package vxs

import "vtrans/internal/diag"

// file is a whole model, after preprocessing. Each list is in source order.
type file struct {
	sync       bool
	constants  []definition
	defines    []definition
	properties []definition
	modules    []*module
	groups     []group
	inits      []*expr
	fairs      []*expr
}

// ident is a name where it was written.
type ident struct {
	name string
	pos  diag.Pos
}

// definition is `name := value`: a constant, define, property or assignment.
type definition struct {
	ident
	value *expr
}

type group struct {
	ident
	members []ident
}

// environment is the name of the environment module.
const environment = "environment"

type module struct {
	ident
	variables  []variable
	sees       []ident
	protocols  []diag.Pos // where each protocol block starts; more than one is an error
	rules      []rule
	statements []statement
}

type variable struct {
	ident
	public    bool
	values    []ident // of Z{A, B}
	low, high *expr   // of Z{low..high}; a bool has neither these nor values
	initial   *expr   // or nil
}

type rule struct {
	actions   []ident
	condition *expr // nil for `other`
}

type statement struct {
	pos         diag.Pos
	label       ident // the name is "" when there is none
	guard       *expr // nil for `other`
	assignments []definition
}

type exprKind uint8

const (
	literalExpr     exprKind = iota // text is digits, true or false
	nameExpr                        // text, or qualifier.text
	constantExpr                    // .text
	callExpr                        // text(args...)
	prefixExpr                      // text args[0], for ! and -
	chainExpr                       // args[0], then each link applied from the left
	conditionalExpr                 // args[0] ? args[1] : args[2]
	temporalExpr                    // text args[0], for AG, A, G...
	knowledgeExpr                   // text(qualifier, args[0])
	coalitionExpr                   // <<qualifier>> args[0]
)

// expr is an expression or a formula. Binary operators form flat chains, so the
// tree is no deeper than the nesting limit however long a sum is.
type expr struct {
	kind      exprKind
	pos       diag.Pos // of the first token; of the qualifier, if there is one
	text      string
	qualifier string
	args      []*expr
	links     []link
}

type link struct {
	operator string
	operand  *expr
}
