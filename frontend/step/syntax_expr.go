package step

import (
	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend"
	"vtrans/frontend/internal/parse"
	grammar "vtrans/grammar/step"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// level is how tightly an operator binds.
type level int

const (
	bodyLevel level = iota // of a quantifier or an else
	entailLevel
	implyLevel
	orLevel
	andLevel
	untilLevel
	notLevel
	compareLevel
	sumLevel
	productLevel
	minusLevel
)

func levelOf(operator string) level {
	switch operator {
	case "==>", "<==>":
		return entailLevel
	case "-->", "<-->":
		return implyLevel
	case `\/`:
		return orLevel
	case `/\`:
		return andLevel
	case "Until", "Awaits", "Since", "Backto":
		return untilLevel
	case "+", "-":
		return sumLevel
	case "*", "/", "div", "mod":
		return productLevel
	}
	return compareLevel
}

// pending is an operator that still lacks its last operand.
type pending struct {
	node  *expr
	level level
}

// run is an expression whose operands and operators are still arriving from the parser.
type run struct {
	stack []pending
	last  *expr
}

func (b *builder) operand(c *grammar.OperandContext) {
	r := b.runOf(c)
	for _, prefix := range c.GetPrefixes() {
		r.stack = append(r.stack, b.prefix(prefix))
	}
	r.last = b.atom(c.Atom())
}

func (b *builder) runOf(part antlr.Tree) *run {
	whole := part.GetParent()
	if b.runs[whole] == nil {
		b.runs[whole] = &run{}
	}
	return b.runs[whole]
}

// operator applies the pending operators that bind more tightly than this one, and makes it pending.
func (b *builder) operator(c *grammar.OperatorContext) {
	r, node := b.runOf(c), &expr{kind: binaryExpr, pos: position(c), text: c.GetStart().GetText()}
	binding := levelOf(node.text)
	if groupsLeft := binding >= sumLevel; groupsLeft {
		b.reduce(r, binding)
	} else {
		b.reduce(r, binding+1)
	}
	chained := len(r.stack) > 0 && r.stack[len(r.stack)-1].level == binding
	if binding == orLevel || binding == andLevel {
		if node.kind = junctionExpr; chained {
			b.attach(r.stack[len(r.stack)-1].node, r.last)
			return
		}
	}
	if chained && binding == compareLevel {
		b.errorf(node.pos, `comparisons do not chain; join them with /\ or add brackets`)
	}
	r.stack = append(r.stack, pending{b.attach(node, r.last), binding})
}

// reduce applies the pending operators of at least that level.
func (b *builder) reduce(r *run, least level) {
	for top := len(r.stack) - 1; top >= 0 && r.stack[top].level >= least; top-- {
		r.stack, r.last = r.stack[:top], b.attach(r.stack[top].node, r.last)
	}
}

// expr finishes an expression. It may be asked for each only once.
func (b *builder) expr(c grammar.IExprContext) *expr {
	r := b.runs[c]
	delete(b.runs, c)
	b.reduce(r, bodyLevel)
	return r.last
}

// attach gives parent more arguments. Later stages recurse over the tree, so its height is limited here.
func (b *builder) attach(parent *expr, args ...*expr) *expr {
	for _, arg := range args {
		if arg.height == limits.Nesting && !b.failed {
			b.errorf(parent.pos, "%s", frontend.TooDeep())
		}
		parent.height = max(parent.height, arg.height+1)
	}
	parent.args = append(parent.args, args...)
	return parent
}

func (b *builder) prefix(c grammar.IPrefixContext) pending {
	node := &expr{kind: unaryExpr, pos: position(c), text: c.GetStart().GetText()}
	switch node.text {
	case "-":
		return pending{node, minusLevel}
	case "if":
		node.kind = ifExpr
		return pending{b.attach(node, b.expr(c.GetCondition()), b.expr(c.GetYes())), bodyLevel}
	case "Forall", "Exists", "Exists!":
		node.kind, node.binders = quantifierExpr, b.binders(c.Binders())
		return pending{node, bodyLevel}
	}
	return pending{node, notLevel}
}

func (b *builder) atom(c grammar.IAtomContext) *expr {
	node := &expr{kind: nameExpr, pos: position(c), text: c.GetStart().GetText()}
	items := ir.Map(c.GetItems(), b.expr)
	switch first := c.GetStart().GetTokenType(); {
	case first == grammar.StepParserNUMBER:
		node.kind = numberExpr
	case node.text == "true" || node.text == "false":
		node.kind = truthExpr
	case first == grammar.StepParserLPAREN && len(items) == 1:
		return items[0]
	case first == grammar.StepParserLPAREN:
		node.kind = tupleExpr
	case len(items) > 0:
		node.kind = callExpr
	case len(c.GetEndings()) > 0:
		return b.labelSet(node, c)
	}
	return b.suffixed(b.attach(node, items...), c.GetSuffixes())
}

// labelSet reads `l{2,3}[i]` as `l2[i] \/ l3[i]`.
func (b *builder) labelSet(stem *expr, c grammar.IAtomContext) *expr {
	shared := b.suffixed(stem, c.GetSuffixes())
	set := &expr{kind: junctionExpr, pos: stem.pos, text: `\/`}
	for _, ending := range c.GetEndings() {
		b.attach(set, renamed(shared, position(ending), stem.text+parse.Text(ending)))
	}
	return set
}

// renamed copies a name and its suffixes, with another name.
func renamed(e *expr, pos diag.Pos, name string) *expr {
	copied := *e
	if copied.pos = pos; e.kind == nameExpr {
		copied.text = name
	} else {
		copied.args = append([]*expr{renamed(e.args[0], pos, name)}, e.args[1:]...)
	}
	return &copied
}

func (b *builder) reference(c grammar.IReferenceContext) *expr {
	name := identOf(c.Name())
	return b.suffixed(&expr{kind: nameExpr, pos: name.pos, text: name.text}, c.GetSuffixes())
}

func (b *builder) suffixed(e *expr, suffixes []grammar.ISuffixContext) *expr {
	for _, suffix := range suffixes {
		if len(suffix.GetItems()) == 0 {
			e = b.attach(&expr{kind: primeExpr, pos: e.pos}, e)
		}
		for _, index := range suffix.GetItems() {
			e = b.attach(&expr{kind: indexExpr, pos: e.pos}, e, b.expr(index))
		}
	}
	return e
}
