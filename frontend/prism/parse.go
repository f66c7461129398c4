package prism

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend/internal/infix"
	"vtrans/frontend/internal/parse"
	grammar "vtrans/grammar/prism"
	"vtrans/internal/diag"
)

// converter adds each rule to the AST as the parser finishes it.
type converter struct {
	log    *diag.Log
	runs   infix.Runs
	file   *file
	module moduleDecl // the one being read
}

func newConverter(f *file, log *diag.Log) *converter {
	return &converter{log: log, runs: infix.Runs{Log: log}, file: f}
}

func (f *file) parseModel(src *diag.Source, log *diag.Log) {
	c := newConverter(f, log)
	parse.Stream(src, log, grammar.NewPRISMLexer, grammar.NewPRISMParser, (*grammar.PRISMParser).Model, c.take)
}

func (f *file) parseProperties(src *diag.Source, log *diag.Log) {
	c := newConverter(f, log)
	all := func(p *grammar.PRISMParser) (last grammar.ISpecificationContext) {
		for tokens := p.GetTokenStream(); tokens.LA(1) != antlr.TokenEOF; {
			before := tokens.Index()
			if last = p.Specification(); tokens.Index() == before {
				tokens.Consume()
			}
		}
		return last
	}
	parse.Stream(src, log, grammar.NewPRISMLexer, grammar.NewPRISMParser, all, c.take)
}

// parseExpression reads a source that holds one property, or returns nil.
func parseExpression(src *diag.Source, log *diag.Log) *node {
	tree, ok := parse.Run(src, log, grammar.NewPRISMLexer, grammar.NewPRISMParser, (*grammar.PRISMParser).LoneProperty)
	if !ok {
		return nil
	}
	return newConverter(nil, log).expr(tree.Property().Expr())
}

func (c *converter) take(rule antlr.ParserRuleContext) bool {
	f := c.file
	switch r := rule.(type) {
	case *grammar.OperandContext:
		c.runs.Shorten(r, c.item)
		return false
	case *grammar.ModelTypeContext, *grammar.ForeignTypeContext:
		c.modelType(nameOf(r.GetStart()))
	case *grammar.ConstantContext:
		f.constants = append(f.constants, definition{nameOf(r.NAME().GetSymbol()), constantKind(r.GetKind()), c.expr(r.Expr())})
	case *grammar.FormulaContext:
		f.formulas = append(f.formulas, definition{name: nameOf(r.NAME().GetSymbol()), body: c.expr(r.Expr())})
	case *grammar.LabelContext:
		f.labels = append(f.labels, definition{nameOf(r.STRING().GetSymbol()), boolKind, c.expr(r.Expr())})
	case *grammar.VariableContext:
		if _, global := r.GetParent().(*grammar.GlobalContext); global {
			f.globals = append(f.globals, c.variable(r))
		} else {
			c.module.variables = append(c.module.variables, c.variable(r))
		}
	case *grammar.CommandContext:
		c.module.commands = append(c.module.commands, c.command(r))
	case *grammar.ModuleContext:
		c.finishModule(r)
	case *grammar.InitialContext:
		if f.initial != nil {
			c.log.Errorf(parse.Pos(r.GetStart()), "a model has at most one init block")
		}
		f.initial = c.expr(r.Expr())
	case *grammar.SystemContext:
		system := systemDecl{name{pos: parse.Pos(r.GetStart())}, processOf(r.Process())}
		if r.GetTitle() != nil {
			system.name = nameOf(r.GetTitle())
		}
		f.systems = append(f.systems, system)
	case *grammar.PropertyContext:
		p := property{name{pos: parse.Pos(r.GetStart())}, c.expr(r.Expr())}
		if r.STRING() != nil {
			p.name = nameOf(r.STRING().GetSymbol())
		}
		f.properties = append(f.properties, p)
	case *grammar.InvariantContext:
		c.log.Errorf(parse.Pos(r.GetStart()), "timed models (pta) are not supported, and only they have invariants")
	case *grammar.ObservablesContext:
		c.log.Errorf(parse.Pos(r.GetStart()), "partially observable models (pomdp) are not supported, and only they have observables")
	case *grammar.RewardsContext, *grammar.DeclarationContext:
	default:
		return false
	}
	return true
}

func (c *converter) modelType(n name) {
	switch n.text {
	case "mdp", "nondeterministic", "dtmc", "probabilistic", "lts":
	case "ctmc", "stochastic", "ctmdp":
		n.text = "ctmc"
	case "pta", "tptg":
		c.log.Errorf(n.pos, "timed models (%s) are not supported", n.text)
	case "pomdp":
		c.log.Errorf(n.pos, "partially observable models (pomdp) are not supported")
	case "popta":
		c.log.Errorf(n.pos, "timed, partially observable models (popta) are not supported")
	case "idtmc", "imdp", "ipomdp":
		c.log.Errorf(n.pos, "interval models (%s) are not supported", n.text)
	case "smg", "csg", "tsg", "stpg":
		c.log.Errorf(n.pos, "stochastic games (%s) are not supported", n.text)
	default:
		c.log.Errorf(n.pos, "expected a model type or a declaration, found %.40q%s", n.text,
			diag.Suggest(n.text, []string{"mdp", "dtmc", "ctmc", "module", "const", "global", "formula"}))
	}
	if c.file.modelType.text != "" {
		c.log.Errorf(n.pos, "the model type is given twice")
	}
	c.file.modelType = n
}

// nameOf drops the quotes of a label and the prime of an update's target.
func nameOf(t antlr.Token) name {
	if t.GetTokenType() == grammar.PRISMLexerPRIMED {
		return name{strings.TrimRight(t.GetText(), "' \t"), parse.Pos(t)}
	}
	return name{strings.Trim(t.GetText(), `"`), parse.Pos(t)}
}

func namesOf(nodes []antlr.TerminalNode) []name {
	names := make([]name, len(nodes))
	for i, n := range nodes {
		names[i] = nameOf(n.GetSymbol())
	}
	return names
}

func constantKind(t antlr.Token) kind {
	switch {
	case t == nil:
		return intKind
	case t.GetText() == "rate", t.GetText() == "prob":
		return doubleKind
	}
	return kind(t.GetText())
}

func (c *converter) variable(r *grammar.VariableContext) variableDecl {
	v := variableDecl{nameOf(r.GetStart()), intKind, c.expr(r.GetLow()), c.expr(r.GetHigh()), c.expr(r.GetInitialValue())}
	if t := r.GetKind(); t != nil {
		if v.kind = kind(t.GetText()); v.kind == "clock" {
			c.log.Errorf(parse.Pos(t), "timed models (pta) are not supported, and only they have clocks")
		}
	}
	return v
}

func (c *converter) finishModule(r *grammar.ModuleContext) {
	m := c.module
	c.module = moduleDecl{}
	m.name = nameOf(r.NAME().GetSymbol())
	if copied := r.Copy_(); copied != nil {
		m.original = nameOf(copied.NAME().GetSymbol())
		for _, pair := range copied.AllRenaming() {
			m.renamings = append(m.renamings, renaming{nameOf(pair.GetFrom()), nameOf(pair.GetTo())})
		}
	}
	c.file.modules = append(c.file.modules, &m)
}

func (c *converter) command(r *grammar.CommandContext) commandDecl {
	command := commandDecl{pos: parse.Pos(r.GetStart()), guard: c.expr(r.Expr())}
	if label := r.NAME(); label != nil {
		command.label = label.GetText()
	}
	if only := r.Update(); only != nil {
		command.branches = []branch{{assignments: c.update(only)}}
	}
	for _, b := range r.AllBranch() {
		if b.Interval() != nil && !c.log.Failed() {
			c.log.Errorf(parse.Pos(b.GetStart()), "interval models (idtmc, imdp) are not supported")
		}
		command.branches = append(command.branches, branch{c.expr(b.Expr()), c.update(b.Update())})
	}
	return command
}

func (c *converter) update(r grammar.IUpdateContext) []assignment {
	var list []assignment
	for _, a := range r.AllAssignment() {
		list = append(list, assignment{nameOf(a.PRIMED().GetSymbol()), c.expr(a.Expr())})
	}
	return list
}

func processOf(r grammar.IProcessContext) *process {
	p := &process{}
	for _, part := range r.AllComponent() {
		p.parts = append(p.parts, componentOf(part))
	}
	for _, op := range r.AllParallel() {
		p.joins = append(p.joins, join{op.GetStart().GetText(), namesOf(op.AllNAME())})
	}
	return p
}

func componentOf(r grammar.IComponentContext) *process {
	p := &process{}
	switch {
	case r.NAME() != nil:
		p.module = nameOf(r.GetStart())
	case r.STRING() != nil:
		p.system = nameOf(r.GetStart())
	default:
		p = processOf(r.Process())
	}
	for _, change := range r.AllRelabelling() {
		var pairs []renaming
		labels := namesOf(change.AllNAME())
		for i := 0; i < len(labels); i++ {
			pair := renaming{from: labels[i]}
			if change.GetStart().GetText() == "{" {
				i++
				pair.to = labels[i]
			}
			pairs = append(pairs, pair)
		}
		p.relabellings = append(p.relabellings, pairs)
	}
	return p
}
