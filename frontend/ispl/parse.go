package ispl

import (
	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend/internal/infix"
	"vtrans/frontend/internal/parse"
	grammar "vtrans/grammar/ispl"
	"vtrans/internal/diag"
)

// converter builds the AST from each rule as the parser finishes it.
type converter struct {
	log   *diag.Log
	runs  infix.Runs
	file  file
	agent agentDecl // the one being read
}

func newConverter(log *diag.Log) *converter { return &converter{log: log, runs: infix.Runs{Log: log}} }

func parseFile(src *diag.Source, log *diag.Log) (*file, bool) {
	c := newConverter(log)
	_, ok := parse.Stream(src, log, grammar.NewISPLLexer, grammar.NewISPLParser, (*grammar.ISPLParser).File, c.take)
	return &c.file, ok && !log.Failed()
}

func parseProperty(src *diag.Source, log *diag.Log) (property, bool) {
	tree, ok := parse.Run(src, log, grammar.NewISPLLexer, grammar.NewISPLParser, (*grammar.ISPLParser).LoneProperty)
	if !ok {
		return property{}, false
	}
	c := newConverter(log)
	return c.property(tree.Property()), !log.Failed()
}

func (c *converter) take(rule antlr.ParserRuleContext) bool {
	switch r := rule.(type) {
	case *grammar.OperandContext:
		c.runs.Shorten(r, c.item)
		return false
	case *grammar.SemanticsContext:
		c.file.singleAssignment = r.SINGLE() != nil
	case *grammar.VariableContext:
		c.agent.variables = append(c.agent.variables, variableOf(r))
	case *grammar.PermitContext:
		c.agent.protocol = append(c.agent.protocol, permit{parse.Pos(r.GetStart()), c.expr(r.Expr()), names(r.Names())})
	case *grammar.OtherwiseContext:
		c.agent.protocol = append(c.agent.protocol, permit{parse.Pos(r.GetStart()), nil, names(r.Names())})
	case *grammar.ChangeContext:
		c.agent.evolution = append(c.agent.evolution, change{c.expr(r.GetAssignments()), c.expr(r.GetGuard())})
	case *grammar.AgentContext:
		c.finishAgent(r)
	case *grammar.PropositionContext:
		c.file.propositions = append(c.file.propositions, proposition{nameOf(r.GetStart()), c.expr(r.Expr())})
	case *grammar.InitStatesContext:
		c.file.initial = c.expr(r.Expr())
	case *grammar.GroupContext:
		group := groupDecl{name: nameOf(r.GetStart())}
		for _, member := range r.AllAgentName() {
			group.members = append(group.members, nameOf(member.GetStart()))
		}
		c.file.groups = append(c.file.groups, group)
	case *grammar.FairnessContext:
		for _, f := range r.AllFormula() {
			c.file.fairness = append(c.file.fairness, c.formula(f, ctl))
		}
	case *grammar.PropertyContext:
		c.file.properties = append(c.file.properties, c.property(r))
	default:
		return false
	}
	return true
}

func (c *converter) finishAgent(r *grammar.AgentContext) {
	a := c.agent
	c.agent = agentDecl{}
	a.name, a.actions = nameOf(r.AgentName().GetStart()), names(r.Actions().Names())
	isEnvironment := a.name.text == environmentName
	if seen := r.Lobsvars(); seen != nil {
		a.lobsvars = names(seen.Names())
		if isEnvironment {
			c.log.Errorf(parse.Pos(seen.GetStart()), "the Environment cannot have Lobsvars")
		}
	}
	if shown := r.Obsvars(); shown != nil && !isEnvironment {
		c.log.Errorf(parse.Pos(shown.GetStart()), "only the Environment can have Obsvars")
	}
	if red := r.RedStates(); red != nil && red.Expr() != nil {
		a.red = c.expr(red.Expr())
	}
	c.file.agents = append(c.file.agents, &a)
}

func nameOf(t antlr.Token) name { return name{t.GetText(), parse.Pos(t)} }

func names(r grammar.INamesContext) []name {
	var list []name
	for _, t := range parse.Children[antlr.TerminalNode](r) {
		if t.GetSymbol().GetTokenType() == grammar.ISPLLexerNAME {
			list = append(list, nameOf(t.GetSymbol()))
		}
	}
	return list
}

func variableOf(r *grammar.VariableContext) variableDecl {
	v := variableDecl{name: nameOf(r.GetStart())}
	_, v.observable = r.GetParent().(*grammar.ObsvarsContext)
	if bounds := r.AllInteger(); len(bounds) == 2 {
		v.kind, v.low, v.high = integerVariable, bound(bounds[0]), bound(bounds[1])
	} else if r.Names() != nil {
		v.kind, v.literals = enumVariable, names(r.Names())
	}
	return v
}

func bound(r grammar.IIntegerContext) *node {
	return &node{Op: numberLeaf, Text: r.GetText(), Pos: parse.Pos(r.GetStart())}
}

func (c *converter) expr(r grammar.IExprContext) *node {
	return exprPrecedence().Bind(c.runs.Of(r, c.item), c.log)
}

func (c *converter) item(r antlr.ParserRuleContext) (*node, infix.Role) {
	return c.operand(r.(*grammar.OperandContext)), infix.Operand
}

func (c *converter) operand(r *grammar.OperandContext) *node {
	switch first := r.GetStart(); {
	case first.GetText() == "(":
		return infix.Bracket(c.expr(r.Expr()))
	case first.GetTokenType() == grammar.ISPLLexerNUMBER:
		return infix.Leaf(numberLeaf, first)
	}
	return reference(r)
}

// reference converts `name` or `owner.name`.
func reference(r antlr.ParserRuleContext) *node {
	owner := infix.Leaf(nameLeaf, r.GetStart())
	if r.GetChildCount() == 1 {
		return owner
	}
	return &node{Op: memberLeaf, Text: r.GetStop().GetText(), Pos: owner.Pos, Args: []*node{owner}}
}

func (c *converter) property(r grammar.IPropertyContext) property {
	p := property{pos: parse.Pos(r.GetStart())}
	if prefix := r.GetLogic(); prefix != nil {
		p.logic = logic(prefix.GetText())
	}
	p.formula = c.formula(r.Formula(), p.logic)
	return p
}

func (c *converter) formula(r grammar.IFormulaContext, in logic) *node {
	return formulaPrecedence(in, c.log).Bind(c.runs.Of(r, func(child antlr.ParserRuleContext) (*node, infix.Role) {
		switch child := child.(type) {
		case *grammar.AtomContext:
			return c.atom(child, in), infix.Operand
		case *grammar.ModalityContext:
			if group := child.NAME(); group != nil {
				members := infix.Leaf(nameLeaf, group.GetSymbol())
				return &node{Op: coalition, Pos: parse.Pos(child.GetStart()), Args: []*node{members}}, infix.Prefix
			}
		}
		return infix.Operator(child.GetStart()), infix.Prefix
	}), c.log)
}

func (c *converter) atom(r *grammar.AtomContext, in logic) *node {
	switch {
	case r.Formula() == nil:
		return reference(r)
	case r.AgentName() == nil:
		return infix.Bracket(c.formula(r.Formula(), in))
	}
	knows := infix.Operator(r.GetStart())
	knows.Args = []*node{infix.Leaf(nameLeaf, r.AgentName().GetStart()), c.formula(r.Formula(), in)}
	return knows
}
