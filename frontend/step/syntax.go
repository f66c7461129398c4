package step

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend/internal/parse"
	grammar "vtrans/grammar/step"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// builder turns a parse tree into the AST.
type builder struct {
	log    *diag.Log
	failed bool

	// What take has converted so far.
	file       file
	runs       map[antlr.Tree]*run
	statements map[antlr.Tree]*stmt
}

// read parses src from the rule start, and converts the tree with convert.
func read[T antlr.ParserRuleContext, R any](
	src *diag.Source, log *diag.Log, start func(*grammar.StepParser) T, convert func(*builder, T) R,
) (result R, ok bool) {
	b := &builder{log: log, runs: map[antlr.Tree]*run{}, statements: map[antlr.Tree]*stmt{}}
	var tokens antlr.TokenStream
	var raw diag.Log
	tree, ok := parse.Stream(src, &raw, grammar.NewStepLexer, grammar.NewStepParser, func(p *grammar.StepParser) (tree T) {
		tokens = p.GetTokenStream()
		tagTitle(tokens)
		if b.failed = !screen(src, log, tokens); b.failed {
			return tree
		}
		tagBrackets(src, tokens)
		return start(p)
	}, b.take)
	explain(raw.Messages(), tokens, log)
	if !ok || b.failed {
		return result, false
	}
	result = convert(b, tree)
	return result, !b.failed
}

// take converts the parts of a file as they are parsed, since their trees are many times their size.
func (b *builder) take(rule antlr.ParserRuleContext) bool {
	switch c := rule.(type) {
	case *grammar.OperandContext:
		b.operand(c)
	case *grammar.OperatorContext:
		b.operator(c)
	case *grammar.SystemItemContext:
		b.file.items = append(b.file.items, b.systemItem(c))
	case *grammar.SpecItemContext:
		b.file.spec = append(b.file.spec, b.specItem(c))
	case *grammar.StatementContext: // its parent refers to it, so only its action can go
		b.statements[c] = b.labelled(c)
		parse.DropLast(c)
		return false
	default:
		return false
	}
	return true
}

func (b *builder) errorf(pos diag.Pos, format string, args ...any) {
	b.log.Errorf(pos, format, args...)
	b.failed = true
}

func position(rule antlr.ParserRuleContext) diag.Pos { return parse.Pos(rule.GetStart()) }

func identOf(rule grammar.INameContext) ident {
	return ident{position(rule), rule.GetStart().GetText()}
}

func (b *builder) modelFile(c grammar.IModelFileContext) *file {
	if program := c.Program(); program != nil {
		b.file.items, b.file.body = ir.Map(program.GetDeclarations(), b.declaration), b.parallel(program.Parallel())
	}
	return new(b.file)
}

func (b *builder) specFile(c grammar.ISpecFileContext) []item {
	if c.Spec() != nil {
		return b.file.spec
	}
	return []item{b.bareClaim(c.Expr())}
}

func (b *builder) formulaFile(c grammar.IFormulaFileContext) *claim { return b.bareClaim(c.Expr()) }

func (b *builder) bareClaim(c grammar.IExprContext) *claim {
	return &claim{keyword: "PROPERTY", name: ident{pos: position(c)}, formula: b.expr(c)}
}

func (b *builder) declaration(c grammar.IDeclarationContext) item {
	if v := c.Variables(); v != nil {
		return &variables{
			readOnly:   v.GetRole().GetText() == "in",
			binders:    b.binder(v.Binder()),
			conditions: ir.Map(v.GetConditions(), b.expr),
		}
	}
	if t := c.TypeDefinition(); t != nil {
		return &typeDefinition{identOf(t.Name()), b.typeExpr(t.Sort())}
	}
	return b.macro(c.Macro())
}

func (b *builder) macro(c grammar.IMacroContext) *macro {
	return &macro{name: identOf(c.Name()), params: b.binders(c.Binders()), body: b.expr(c.Expr())}
}

func (b *builder) parameters(c grammar.IParametersContext) []binder {
	if c == nil {
		return nil
	}
	return b.binders(c.Binders())
}

func (b *builder) binders(c grammar.IBindersContext) []binder {
	if c == nil {
		return nil
	}
	var all []binder
	for _, group := range c.GetGroups() {
		all = append(all, b.binder(group)...)
	}
	return all
}

func (b *builder) binder(c grammar.IBinderContext) []binder {
	typ := b.typeExpr(c.Sort())
	return ir.Map(c.GetNames(), func(name grammar.INameContext) binder { return binder{identOf(name), typ} })
}

func (b *builder) typeExpr(c grammar.ISortContext) *typeExpr {
	pos := position(c)
	switch c := c.(type) {
	case *grammar.ArraySortContext:
		indices := ir.Map(c.GetBounds(), b.interval)
		if name := c.GetIndex(); name != nil {
			indices = append(indices, &typeExpr{kind: namedType, pos: position(name), name: identOf(name).text})
		}
		t := b.typeExpr(c.Sort())
		for i := len(indices) - 1; i >= 0; i-- {
			t = &typeExpr{kind: arrayType, pos: pos, index: indices[i], element: t}
		}
		return t
	case *grammar.ChannelSortContext:
		t := &typeExpr{kind: channelType, pos: pos, element: b.typeExpr(c.Sort())}
		if c.Interval() != nil {
			t.index = b.interval(c.Interval())
		}
		return t
	case *grammar.RangeSortContext:
		return b.interval(c.Interval())
	case *grammar.EnumSortContext:
		return &typeExpr{kind: enumType, pos: pos, values: ir.Map(c.GetValues(), identOf)}
	}
	return &typeExpr{kind: namedType, pos: pos, name: c.GetStart().GetText()}
}

func (b *builder) interval(c grammar.IIntervalContext) *typeExpr {
	t := &typeExpr{kind: rangeType, pos: position(c), low: b.expr(c.GetLow())}
	if c.GetHigh() != nil {
		t.high = b.expr(c.GetHigh())
	}
	return t
}

func (b *builder) systemItem(c grammar.ISystemItemContext) item {
	switch {
	case c.Declaration() != nil:
		return b.declaration(c.Declaration())
	case c.Expr() != nil:
		return &initially{b.expr(c.Expr())}
	}
	return b.transition(c.Transition())
}

func (b *builder) transition(c grammar.ITransitionContext) *transition {
	current := &group{}
	t := &transition{name: identOf(c.Name()), params: b.parameters(c.Parameters()), groups: []*group{current}}
	if c.GetFairness() != nil {
		t.fairness = c.GetFairness().GetText()
	}
	fields := c.GetFields()
	for i, field := range fields {
		keyword := field.GetKind().GetText()
		if keyword == "or" || keyword == "enable" && current.enable != nil {
			current = &group{}
			t.groups = append(t.groups, current)
		}
		switch keyword {
		case "or":
			if i == 0 || i == len(fields)-1 || fields[i-1].GetKind().GetText() == "or" {
				b.errorf(position(field), `"or" needs a group of fields on each side`)
			}
		case "enable":
			current.enable = b.expr(field.Expr())
		case "modrel":
			current.modrels = append(current.modrels, b.expr(field.Expr()))
		case "modvar":
			current.modvars = append(current.modvars, ir.Map(field.GetNames(), identOf)...)
		case "assign":
			current.assignments = append(current.assignments, ir.Map(field.GetAssignments(), b.assignment)...)
		}
	}
	return t
}

func (b *builder) assignment(c grammar.IAssignmentContext) assignment {
	return assignment{ir.Map(c.GetTargets(), b.reference), b.expr(c.Expr())}
}

func (b *builder) specItem(c grammar.ISpecItemContext) item {
	if c.Macro() != nil {
		return b.macro(c.Macro())
	}
	if c.Claim() != nil {
		return b.claim(c.Claim())
	}
	v := c.Value()
	r := &rigid{names: ir.Map(v.GetNames(), identOf), domain: ir.Map(v.GetSorts(), b.typeExpr)}
	if v.GetLaw() != nil {
		r.law = v.GetLaw().GetText()
	}
	if v.GetResult() != nil {
		r.result = b.typeExpr(v.GetResult())
	} else {
		r.domain, r.result = nil, r.domain[0]
	}
	return r
}

func (b *builder) claim(c grammar.IClaimContext) *claim {
	var name strings.Builder
	words := c.GetWords()
	for i, word := range words {
		if i > 0 && words[i-1].GetStop()+1 != word.GetStart() {
			name.WriteByte(' ')
		}
		name.WriteString(word.GetText())
	}
	return &claim{keyword: c.GetKind().GetText(), name: ident{position(c), name.String()}, formula: b.expr(c.Expr())}
}
