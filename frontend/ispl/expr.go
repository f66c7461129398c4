package ispl

import (
	"vtrans/frontend"
	"vtrans/frontend/internal/infix"
	"vtrans/frontend/internal/rational"
	"vtrans/ir"
)

// scope says what an expression may read.
type scope struct {
	agent     *agent // nil in Evaluation and InitStates
	actions   bool   // in an evolution guard
	assigning bool   // on the right of an assignment
	initial   bool
}

type kind int

const (
	badKind   kind = iota // already reported
	truthKind             // a condition or a boolean
	numberKind
	enumKind
	actionKind
	wordKind // a bare name that the other side of a comparison must explain
)

// value is a typed expression.
type value struct {
	kind      kind
	node      *node
	term      *ir.Term
	number    *rational.Number
	enum      *enum
	agent     *agent // whose action it is, or in whose scope a word stands
	condition bool   // MCMAS keeps conditions and booleans apart
}

func (v value) describe() string {
	switch v.node.Op {
	case nameLeaf, numberLeaf:
		return v.node.Text
	case memberLeaf:
		return v.node.Args[0].Text + "." + v.node.Text
	}
	return "this"
}

func (k kind) String() string {
	return [...]string{"", "a boolean", "a number", "an enumeration", "an action", "a name"}[k]
}

func (l *lowerer) condition(e *node, s scope) *ir.Term {
	v := l.want(truthKind, l.value(e, s))
	if v.kind == truthKind && !v.condition {
		l.tolerate(e.Start(), "a boolean as a condition; compare it, as in b = true")
	}
	return v.term
}

func (l *lowerer) boolean(e *node, s scope) *ir.Term {
	v := l.want(truthKind, l.value(e, s))
	l.wantValue(v)
	return v.term
}

func (l *lowerer) wantValue(v value) {
	if v.condition {
		l.tolerate(v.node.Start(), "a condition as a value")
	}
}

func (l *lowerer) number(e *node, s scope) *rational.Number {
	return l.want(numberKind, l.value(e, s)).number
}

// want reports a value of another kind, and gives a harmless one in its place.
func (l *lowerer) want(k kind, v value) value {
	switch v.kind {
	case k:
		return v
	case badKind:
	case wordKind:
		l.unknownWord(v)
	default:
		l.log.Errorf(v.node.Start(), "expected %s, but %s is %s", k, v.describe(), v.kind)
	}
	return value{node: v.node, term: l.False, number: l.numbers.Int(0)}
}

func (l *lowerer) value(e *node, s scope) value {
	conditions := func() []*ir.Term { return ir.Map(e.Args, func(arg *node) *ir.Term { return l.condition(arg, s) }) }
	booleans := func() []*ir.Term { return ir.Map(e.Args, func(arg *node) *ir.Term { return l.boolean(arg, s) }) }
	v := value{kind: truthKind, node: e}
	switch e.Op {
	case nameLeaf:
		return l.bareName(e, s)
	case memberLeaf:
		return l.member(e, s)
	case "or":
		v.term, v.condition = l.Or(conditions()...), true
	case "and":
		v.term, v.condition = l.And(conditions()...), true
	case "!":
		v.term, v.condition = l.Not(conditions()[0]), true
	case "=", "<>", "!=", "<", "<=", ">", ">=":
		v.term, v.condition = l.comparison(e, s), true
	case "|":
		v.term = l.Or(booleans()...)
	case "&":
		v.term = l.And(booleans()...)
	case "~":
		v.term = l.Not(booleans()[0])
	case "^":
		pair := booleans()
		v.term = l.Ne(pair[0], pair[1])
	default:
		v.kind, v.number = numberKind, l.arithmetic(e, s)
	}
	return v
}

// arithmetic is exact. As in MCMAS, x/0 is an infinity and 0/0 is 0.
func (l *lowerer) arithmetic(e *node, s scope) *rational.Number {
	args := ir.Map(e.Args, func(arg *node) *rational.Number { return l.number(arg, s) })
	switch e.Op {
	case numberLeaf:
		return l.numbers.Int(l.integer(e))
	case "-":
		if !isLiteral(e) {
			l.tolerate(e.Pos, "a minus sign before anything but a number; write 0 - x")
		}
		return l.numbers.Neg(args[0])
	case infix.Subtracted:
		return l.numbers.Neg(args[0])
	case "+":
		return l.numbers.NaNAsZero(l.numbers.Sum(args...))
	case "*":
		return l.numbers.NaNAsZero(l.numbers.Apply(rational.Mul, args[0], args[1]))
	}
	return l.numbers.NaNAsZero(l.numbers.Apply(rational.Quo, args[0], args[1]))
}

func isLiteral(e *node) bool {
	return e.Op == numberLeaf || e.Op == "-" && e.Args[0].Op == numberLeaf
}

func (l *lowerer) read(v *variable, e *node) value {
	switch {
	case v == nil:
		return value{node: e}
	case v.enum != nil:
		return value{kind: enumKind, node: e, term: l.Read(v.symbol), enum: v.enum}
	case v.symbol.Sort == ir.Bool:
		return value{kind: truthKind, node: e, term: l.Read(v.symbol)}
	}
	term := l.Read(v.symbol)
	return value{kind: numberKind, node: e, term: term, number: l.numbers.Term(term)}
}

func (l *lowerer) bareName(e *node, s scope) value {
	switch {
	case e.Text == "true" || e.Text == "false":
		return value{kind: truthKind, node: e, term: l.Bool(e.Text == "true")}
	case e.Text == actionName:
		return l.actionOf(s.agent, e, s)
	case s.agent != nil && s.agent.variables[e.Text] != nil:
		return l.read(s.agent.variables[e.Text], e)
	}
	return value{kind: wordKind, node: e, agent: s.agent}
}

func (l *lowerer) actionOf(owner *agent, e *node, s scope) value {
	if !s.actions {
		l.log.Errorf(e.Pos, "actions can be tested only in the guard of an evolution line")
		return value{node: e}
	}
	return value{kind: actionKind, node: e, agent: owner}
}

func (l *lowerer) member(e *node, s scope) value {
	owner := l.agent(nameIn(e.Args[0]))
	if owner == nil {
		return value{node: e}
	}
	if owner == s.agent && (owner == l.environment || e.Text != actionName) {
		l.tolerate(e.Pos, "an agent's own name before its variables; write the bare name")
	}
	if e.Text == actionName {
		return l.actionOf(owner, e, s)
	}
	v := l.variable(owner, nameIn(e))
	switch {
	case v == nil || s.agent == nil || s.agent == owner || v.observable:
	case owner != l.environment:
		l.log.Errorf(e.Pos, "%s cannot read %s: an agent's variables are private, and only its actions can be seen", s.agent.module.Name, v.symbol)
	case !s.agent.lobsvars[e.Text]:
		l.log.Errorf(e.Pos, "%s cannot read %s, which is in neither Obsvars nor its Lobsvars", s.agent.module.Name, v.symbol)
	case s.assigning:
		l.tolerate(e.Pos, "a Lobsvars entry on the right of an assignment")
	}
	return l.read(v, e)
}

func (l *lowerer) unknownWord(v value) {
	word := v.node.Text
	if v.agent != nil {
		hint := frontend.Nearest(l.log, word, v.agent.variables)
		if l.environment.variables[word] != nil {
			hint = "; did you mean Environment." + word + "?"
		}
		l.log.Errorf(v.node.Pos, "%s has no variable %s%s", v.agent.module.Name, word, hint)
		return
	}
	owner := "Agent"
	for i := 0; i < len(l.agentList) && !l.log.Full(); i++ {
		if a := l.agentList[i]; a.variables[word] != nil {
			owner = a.module.Name
			break
		}
	}
	l.log.Errorf(v.node.Pos, "unknown name %s; outside an agent a variable is written as in %s.%s", word, owner, word)
}
