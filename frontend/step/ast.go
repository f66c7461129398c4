package step

import "vtrans/internal/diag"

// ident is a name where it was written.
type ident struct {
	pos  diag.Pos
	text string
}

// exprKind says which fields of an expr are set.
type exprKind int

const (
	numberExpr     exprKind = iota // text holds the digits
	truthExpr                      // text is true or false
	nameExpr                       // text
	callExpr                       // text(args)
	indexExpr                      // args[0][args[1]]
	primeExpr                      // args[0]'
	tupleExpr                      // (args)
	unaryExpr                      // text args[0]
	binaryExpr                     // args[0] text args[1]
	junctionExpr                   // args joined by text, which is /\ or \/
	ifExpr                         // if args[0] then args[1] else args[2]
	quantifierExpr                 // text binders . args[0]
)

// expr is a term or a formula.
type expr struct {
	kind    exprKind
	pos     diag.Pos
	text    string
	args    []*expr
	binders []binder
	height  int // of the tree; the builder keeps it within limits.Nesting
}

// binder gives one name a type.
type binder struct {
	name ident
	typ  *typeExpr
}

// typeKind says which fields of a typeExpr are set.
type typeKind int

const (
	namedType   typeKind = iota // name
	rangeType                   // low, and perhaps high
	enumType                    // values
	arrayType                   // index, element
	channelType                 // element, and index for a queue
)

// typeExpr is a type as written.
type typeExpr struct {
	kind           typeKind
	pos            diag.Pos
	name           string
	low, high      *expr
	values         []ident
	index, element *typeExpr
}

// item is a part of a program, system or specification other than a statement.
type item interface{ isItem() }

// variables is `in|local|out x, y : T where C`.
type variables struct {
	readOnly   bool
	binders    []binder
	conditions []*expr
}

type typeDefinition binder

type macro struct {
	name   ident
	params []binder
	body   *expr
}

type initially struct{ condition *expr }

type transition struct {
	name     ident
	params   []binder
	fairness string
	groups   []*group
}

// group is one alternative of a transition.
type group struct {
	enable      *expr
	assignments []assignment
	modvars     []ident
	modrels     []*expr
}

type assignment struct {
	targets []*expr
	value   *expr
}

// rigid is a `value` declaration: constants, or functions when it has a domain.
type rigid struct {
	law    string
	names  []ident
	domain []*typeExpr
	result *typeExpr
}

// claim is an axiom or a goal.
type claim struct {
	keyword string
	name    ident
	formula *expr
}

func (*variables) isItem()      {}
func (*typeDefinition) isItem() {}
func (*macro) isItem()          {}
func (*initially) isItem()      {}
func (*transition) isItem()     {}
func (*rigid) isItem()          {}
func (*claim) isItem()          {}

// stmtKind is a statement's keyword, or a word for its form where it has none.
type stmtKind string

const (
	emptyStmt       stmtKind = "" // a bare label
	skipStmt        stmtKind = "skip"
	haltStmt        stmtKind = "halt"
	noncriticalStmt stmtKind = "noncritical"
	idleStmt        stmtKind = "idle"
	criticalStmt    stmtKind = "critical"
	awaitStmt       stmtKind = "await"   // value
	consumeStmt     stmtKind = "consume" // value
	requestStmt     stmtKind = "request" // targets[0], as for the next three
	releaseStmt     stmtKind = "release"
	produceStmt     stmtKind = "produce"
	chooseStmt      stmtKind = "choose"
	assignStmt      stmtKind = "assign"  // targets, value
	sendStmt        stmtKind = "send"    // channel, value
	receiveStmt     stmtKind = "receive" // channel, targets[0]
	ifStmt          stmtKind = "if"      // value, one or two parts
	whenStmt        stmtKind = "when"    // value, parts[0], as for the next two
	whileStmt       stmtKind = "while"
	repeatStmt      stmtKind = "repeat"
	loopStmt        stmtKind = "loop"  // parts[0]
	groupStmt       stmtKind = "group" // parts[0]
	blockStmt       stmtKind = "block" // items, parts[0]
	sequenceStmt    stmtKind = "sequence"
	choiceStmt      stmtKind = "or"
	parallelStmt    stmtKind = "parallel"
	processStmt     stmtKind = "process"     // name, perhaps params, parts[0]
	alternativeStmt stmtKind = "alternative" // name, params, parts[0]
)

// stmt is an SPL statement.
type stmt struct {
	kind   stmtKind
	pos    diag.Pos
	labels []ident
	assignment
	channel *expr
	name    ident
	params  []binder
	items   []item
	parts   []*stmt

	// The survey sets these.
	empty     bool // it holds nothing but labels
	processes bool // within any blocks, it is made of processes
}

// file is what one source holds. Only a program has a body.
type file struct {
	items []item
	body  *stmt
	spec  []item
}
