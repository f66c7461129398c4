package vxs

import (
	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend/internal/parse"
	grammar "vtrans/grammar/vxs"
	"vtrans/internal/diag"
)

// parseRule parses all of src as one rule of the grammar.
func parseRule[T antlr.ParserRuleContext](src *diag.Source, log *diag.Log, start func(*grammar.VXSParser) T) (T, bool) {
	return parse.Stream(src, log, grammar.NewVXSLexer, newParser, start, collapse)
}

// newParser first settles that the G of `G.x` is a module. To the grammar alone
// it would be an operator on the constant `.x`, which is what `G .x` still means.
func newParser(tokens antlr.TokenStream) *grammar.VXSParser {
	for i := 1; i < tokens.Size(); i++ {
		if dot, word := tokens.Get(i), tokens.Get(i-1); dot.GetText() == "." && dot.GetStart() == word.GetStop()+1 {
			switch word.GetText() {
			case "AG", "AF", "AX", "EG", "EF", "EX", "G", "F", "X":
				parse.Retag(word, grammar.VXSParserNAME)
			}
		}
	}
	return grammar.NewVXSParser(tokens)
}

// readFile parses preprocessed text.
func readFile(src *diag.Source, log *diag.Log) (*file, bool) {
	var r reader
	tree, ok := parse.Stream(src, log, grammar.NewVXSLexer, newParser, func(p *grammar.VXSParser) grammar.IFileContext {
		if !screen(p.GetTokenStream(), log) {
			return nil
		}
		return p.File()
	}, r.take)
	ok = ok && tree != nil
	r.file.sync = ok && tree.GetSync() != nil
	return &r.file, ok
}

// screen names a newcomer's mistakes, for which the parser could only say what it expected.
func screen(tokens antlr.TokenStream, log *diag.Log) (ok bool) {
	if first := tokens.Get(0); first.GetText() != "class" {
		log.Errorf(parse.Pos(first), `a model starts with "class pomdp;", or with "class pomdp sync;" for lock step`)
		return false
	}
	ok = true
	for i := 4; i < tokens.Size() && !log.Full(); i++ {
		before := tokens.Get(i - 4).GetText()
		if tokens.Get(i).GetText() == ":=" && tokens.Get(i-2).GetText() == "." && (before == "->" || before == ",") {
			log.Errorf(parse.Pos(tokens.Get(i-3)),
				"a module writes only its own variables, by their plain names; to have another module write one, share a label with it")
			ok = false
		}
	}
	return ok
}

// reader converts each declaration as the parser finishes it.
type reader struct {
	file   file
	module *module // the one being read
}

func (r *reader) take(node antlr.ParserRuleContext) bool {
	f, m := &r.file, r.module
	switch node := node.(type) {
	case *grammar.ConstantContext:
		f.constants = append(f.constants, definition{readIdent(node.Name()), readExpr(node.Expr())})
	case *grammar.DefineContext:
		f.defines = append(f.defines, definition{readIdent(node.Name()), readExpr(node.Expr())})
	case *grammar.PropertyContext:
		f.properties = append(f.properties, definition{readIdent(node.Name()), readExpr(node.Formula())})
	case *grammar.InitContext:
		f.inits = append(f.inits, readExpr(node.Expr()))
	case *grammar.FairContext:
		f.fairs = append(f.fairs, readExpr(node.Expr()))
	case *grammar.GroupContext:
		f.groups = append(f.groups, group{readIdent(node.Name()), readIdents[grammar.IModuleNameContext](node)})
	case *grammar.ModuleHeadContext:
		r.module = &module{ident: readIdent(node)}
	case *grammar.ModuleContext:
		f.modules = append(f.modules, m)
	case *grammar.VariableContext:
		m.variables = append(m.variables, readVariable(node))
	case *grammar.SeesContext:
		m.sees = append(m.sees, readIdents[grammar.INameContext](node.Names())...)
	case *grammar.ProtocolContext:
		m.protocols = append(m.protocols, parse.Pos(node.GetStart()))
	case *grammar.ProtocolRuleContext:
		m.rules = append(m.rules, rule{readIdents[grammar.INameContext](node.Names()), readExpr(node.Condition().Expr())})
	case *grammar.StatementContext:
		m.statements = append(m.statements, readStatement(node))
	default:
		return collapse(node)
	}
	return true
}

func readVariable(node *grammar.VariableContext) variable {
	v := variable{ident: readIdent(node.Name()), public: node.GetPublic() != nil, initial: readExpr(node.Expr())}
	if t := node.VarType(); t.Names() != nil {
		v.values = readIdents[grammar.INameContext](t.Names())
	} else {
		v.low, v.high = readExpr(t.Expr(0)), readExpr(t.Expr(1))
	}
	return v
}

func readStatement(node *grammar.StatementContext) statement {
	s := statement{pos: parse.Pos(node.GetStart()), guard: readExpr(node.Condition().Expr())}
	if node.Name() != nil {
		s.label = readIdent(node.Name())
	}
	for _, a := range parse.Children[grammar.IAssignmentContext](node.Update()) {
		s.assignments = append(s.assignments, definition{readIdent(a.Name()), readExpr(a.Expr())})
	}
	return s
}

// readIdent reads the name that ends a rule.
func readIdent(node antlr.ParserRuleContext) ident {
	return ident{node.GetStop().GetText(), parse.Pos(node.GetStop())}
}

func readIdents[T antlr.ParserRuleContext](parent antlr.Tree) []ident {
	var idents []ident
	for _, node := range parse.Children[T](parent) {
		idents = append(idents, readIdent(node))
	}
	return idents
}

// converted is the only child of an expr or formula that the parser has finished.
type converted struct {
	antlr.RuleContext
	*expr
}

// collapse replaces the subtree of an expr or formula by its conversion, so that
// even one long expression never stands as a whole parse tree. The node itself stays.
func collapse(node antlr.ParserRuleContext) bool {
	var base *antlr.BaseParserRuleContext
	switch node := node.(type) {
	case *grammar.ExprContext:
		base = &node.BaseParserRuleContext
	case *grammar.FormulaContext:
		base = &node.BaseParserRuleContext
	default:
		return false
	}
	e := convert(node)
	base.CopyFrom(base) // this drops the children
	base.AddChild(converted{expr: e})
	return false
}

// readExpr returns a finished expr or formula, or nil for a missing one.
func readExpr(node antlr.Tree) *expr {
	if node == nil {
		return nil
	}
	return node.GetChild(0).(converted).expr
}

// convert serves the rules expr and formula, which have the same shapes.
func convert(rule antlr.ParserRuleContext) *expr {
	first, children := rule.GetStart(), rule.GetChildren()
	if len(children) == 3 && isOperand(children[0]) {
		left, operator := readExpr(children[0]), children[1].(antlr.TerminalNode).GetSymbol()
		if text := operator.GetText(); text == "/" || text == "%" {
			return &expr{kind: callExpr, pos: parse.Pos(operator), text: text} // for checkCall to refuse
		}
		if left.kind != chainExpr {
			left = &expr{kind: chainExpr, pos: parse.Pos(first), args: []*expr{left}}
		}
		left.links = append(left.links, link{operator.GetText(), readExpr(children[2])})
		return left
	} else if len(children) == 3 && first.GetText() == "(" {
		return readExpr(children[1])
	}
	e := &expr{pos: parse.Pos(first), text: first.GetText()}
	switch {
	case len(children) == 1:
		readAtom(e, children[0].(antlr.ParserRuleContext))
		return e
	case isOperand(children[0]):
		e.kind = conditionalExpr
	case first.GetTokenType() == grammar.VXSLexerNAME:
		e.kind = callExpr
	case e.text == "!" || e.text == "-":
		e.kind = prefixExpr
	case e.text == "<<":
		e.kind = coalitionExpr
	case e.text[len(e.text)-1] == 'K':
		e.kind = knowledgeExpr
	default:
		e.kind = temporalExpr
	}
	for _, child := range children {
		if isOperand(child) {
			e.args = append(e.args, readExpr(child))
		} else if name, ok := child.(grammar.IModuleNameContext); ok {
			e.qualifier, e.pos = name.GetStop().GetText(), parse.Pos(name.GetStop())
		}
	}
	return e
}

func readAtom(e *expr, atom antlr.ParserRuleContext) {
	e.text = atom.GetStop().GetText()
	switch atom.GetChildCount() {
	case 3:
		e.kind, e.qualifier = nameExpr, atom.GetStart().GetText()
	case 2:
		e.kind = constantExpr
	default:
		if _, ok := atom.GetChild(0).(grammar.INameContext); ok {
			e.kind = nameExpr
		}
	}
}

func isOperand(node antlr.Tree) bool {
	switch node.(type) {
	case *grammar.ExprContext, *grammar.FormulaContext:
		return true
	}
	return false
}
