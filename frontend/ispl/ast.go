package ispl

import (
	"vtrans/frontend/internal/infix"
	"vtrans/internal/diag"
)

// node is an expression or a formula.
type node = infix.Node

// The kinds of leaf. A member is `owner.Text`, and has its owner as an argument.
// Knowledge and coalition operators keep their agent or group as a first argument.
const (
	nameLeaf   = "name"
	numberLeaf = "number"
	memberLeaf = "member"
	coalition  = "<>"
)

const (
	environmentName = "Environment"
	actionName      = "Action"
)

type name struct {
	text string
	pos  diag.Pos
}

type file struct {
	singleAssignment bool
	agents           []*agentDecl
	propositions     []proposition
	initial          *node
	groups           []groupDecl
	fairness         []*node
	properties       []property
}

type agentDecl struct {
	name      name
	lobsvars  []name
	variables []variableDecl
	red       *node // nil when every state is green
	actions   []name
	protocol  []permit
	evolution []change
}

type variableKind int

const (
	booleanVariable variableKind = iota
	integerVariable
	enumVariable
)

type variableDecl struct {
	name       name
	kind       variableKind
	low, high  *node
	literals   []name
	observable bool // declared in Obsvars
}

type permit struct {
	pos       diag.Pos
	condition *node // nil for Other
	actions   []name
}

type change struct {
	assignments, guard *node
}

type proposition struct {
	name      name
	condition *node
}

type groupDecl struct {
	name    name
	members []name
}

// logic is the prefix of a formula, which picks its operators and their binding.
type logic string

const (
	ctl     logic = ""
	ltl     logic = "LTL"
	ctlStar logic = "CTL*"
)

type property struct {
	logic   logic
	formula *node
	pos     diag.Pos
	name    string
}
