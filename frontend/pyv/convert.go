package pyv

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend/internal/parse"
	g "vtrans/grammar/pyv"
	"vtrans/internal/diag"
)

// converter turns ANTLR's tree into the syntax tree, a declaration at a time.
type converter struct {
	log     *diag.Log
	file    file
	usesOld bool // something is written old(...)
	depth   int  // of the expression being converted
}

func (c *converter) read(src *diag.Source) bool {
	_, ok := parse.Stream(src, c.log, g.NewPyvLexer, g.NewPyvParser, (*g.PyvParser).File,
		func(rule antlr.ParserRuleContext) bool {
			d, whole := rule.(*g.DeclarationContext)
			if whole && d.GetChildCount() > 0 {
				c.declaration(d.GetChild(0))
			}
			return whole
		})
	return ok
}

// readFormula reads a property that stands alone, and names it after its source.
func (c *converter) readFormula(src *diag.Source) bool {
	tree, ok := parse.Run(src, c.log, g.NewPyvLexer, g.NewPyvParser, (*g.PyvParser).Property)
	if ok {
		c.file.declarations = append(c.file.declarations, &declaration{
			kind: safetyDecl, pos: src.At(0), name: name{src.Name, src.At(0)}, states: 1, extra: true,
			body: c.formula(tree.Expr()),
		})
	}
	return ok
}

func (c *converter) declaration(tree antlr.Tree) {
	d := &declaration{pos: parse.Pos(tree.(antlr.ParserRuleContext).GetStart()), states: 1}
	switch t := tree.(type) {
	case *g.SortDeclContext:
		c.file.sorts = append(c.file.sorts, nameOf(t.Name()))
		return
	case *g.TraceDeclContext:
		c.file.traces = append(c.file.traces, c.trace(t))
		return
	case *g.SkippedDeclContext:
		c.log.Warnf(d.pos, "this %s block is not checked", t.GetKind().GetText())
		return
	case *g.SymbolDeclContext:
		d.kind, d.name = declKind(t.GetKind().GetText()), nameOf(t.Name(0))
		d.domain, d.result = names(t.SortList()), nameOf(t.GetResult())
		if t.GetMutability().GetText() == "immutable" {
			d.states = 0
		}
	case *g.DerivedDeclContext:
		d.kind, d.name = derivedDecl, nameOf(t.Name())
		d.domain, d.body = names(t.SortList()), c.formula(t.Expr())
	case *g.FormulaDeclContext:
		d.kind, d.name, d.body = declKind(t.GetKind().GetText()), labelOf(t.Label()), c.formula(t.Expr())
		if d.kind == axiomDecl {
			d.states = 0
		}
	case *g.StatefulDeclContext:
		c.stateful(d, t)
	case *g.TransitionDeclContext:
		if t.Block() != nil {
			c.log.Errorf(parse.Pos(t.Block().GetStart()),
				"imperative transition bodies are not supported: write a modifies clause and a formula")
			return
		}
		d.kind, d.name, d.states, d.parameters = transitionDecl, nameOf(t.Name()), 2, binders(t.Binders())
		d.modifies, d.body = names(t.Body()), c.formula(t.Body().Expr())
	}
	c.file.declarations = append(c.file.declarations, d)
}

func (c *converter) stateful(d *declaration, t *g.StatefulDeclContext) {
	d.kind = declKind(t.GetKind().GetText())
	if states := t.GetStates(); states != nil {
		d.states = map[string]int{"zerostate": 0, "onestate": 1, "twostate": 2}[states.GetText()]
	}
	if d.kind == theoremDecl {
		d.name, d.body = labelOf(t.Label()), c.formula(t.Expr())
		return
	}
	d.name, d.parameters = nameOf(t.Name()), binders(t.Binders())
	d.modifies, d.body = names(t.Body()), c.formula(t.Body().Expr())
}

func (c *converter) trace(t *g.TraceDeclContext) *traceDecl {
	trace := &traceDecl{pos: parse.Pos(t.GetStart()), satisfiable: t.GetExpected().GetText() == "sat"}
	for _, written := range t.AllTraceItem() {
		item := traceItem{pos: parse.Pos(written.GetStart()), initial: written.GetInitial() != nil}
		if written.Expr() != nil {
			item.assert = c.formula(written.Expr())
		}
		for _, call := range written.AllTraceCall() {
			converted := traceCall{name: nameOf(call.Name())}
			for _, arg := range call.AllTraceArgument() {
				var value *expr
				if arg.Expr() != nil {
					value = c.expr(arg.Expr())
				}
				converted.args = append(converted.args, value)
			}
			item.calls = append(item.calls, converted)
		}
		trace.items = append(trace.items, item)
	}
	return trace
}

func (c *converter) formula(t g.IExprContext) *formula {
	var words []string
	for line := range strings.Lines(parse.Text(t)) {
		code, _, _ := strings.Cut(line, "#")
		words = append(words, strings.Fields(code)...)
	}
	return &formula{expr: c.expr(t), text: strings.Join(words, " ")}
}

func nameOf(t g.INameContext) name {
	if t == nil {
		return name{}
	}
	return name{t.GetStart().GetText(), parse.Pos(t.GetStart())}
}

func labelOf(t g.ILabelContext) name {
	if t == nil {
		return name{}
	}
	return nameOf(t.Name())
}

// names returns the names directly under a rule, which may be absent.
func names(t antlr.Tree) []name {
	if t == nil {
		return nil
	}
	var found []name
	for _, n := range parse.Children[g.INameContext](t) {
		found = append(found, nameOf(n))
	}
	return found
}

func binders(t g.IBindersContext) []*binder {
	if t == nil {
		return nil
	}
	var found []*binder
	for _, b := range t.AllBinder() {
		found = append(found, binderOf(b))
	}
	return found
}

func binderOf(t g.IBinderContext) *binder {
	return &binder{name: nameOf(t.Name(0)), written: nameOf(t.GetSort())}
}
