package pyv

import (
	"context"
	"fmt"
	"slices"

	"vtrans/ir"
	"vtrans/ir/fol"
)

// lowerer builds the model from a checked file.
type lowerer struct {
	*checker
	ctx     context.Context
	m       *ir.Model
	irSorts map[string]*ir.Sort
	symbols map[*declaration]*ir.Symbol
	vars    map[*binder]*ir.Var

	work      int // expressions expanded from definitions
	expanding int // definitions open
	calls     map[call]*ir.Term
	readNext  map[*ir.Symbol]bool // by the current declaration, even where folding hid it
}

func lower(ctx context.Context, c *checker, f *file) *ir.Model {
	module := &ir.Module{Name: "main"}
	l := &lowerer{
		checker: c, ctx: ctx, m: &ir.Model{Builder: ir.NewBuilder(), Modules: []*ir.Module{module}},
		irSorts: map[string]*ir.Sort{boolSort: ir.Bool, intSort: ir.Int},
		symbols: map[*declaration]*ir.Symbol{}, vars: map[*binder]*ir.Var{},
	}
	for _, s := range f.sorts {
		l.irSorts[s.text] = &ir.Sort{Kind: ir.OpaqueKind, Name: s.text}
		l.m.Sorts = append(l.m.Sorts, l.irSorts[s.text])
	}
	for _, d := range f.declarations {
		if d.isSymbol() {
			l.declare(d, module)
		}
	}
	for _, d := range f.declarations {
		l.calls, l.readNext = map[call]*ir.Term{}, map[*ir.Symbol]bool{}
		switch {
		case d.kind == transitionDecl:
			module.Commands = append(module.Commands, l.transition(d))
		case d.body != nil && d.kind != definitionDecl:
			l.statement(d)
		}
	}
	l.m.Scenarios = ir.Map(f.traces, l.scenario)
	return l.m
}

func (l *lowerer) declare(d *declaration, module *ir.Module) {
	sortOf := func(n name) *ir.Sort { return l.irSorts[l.sort(n).known] }
	s := &ir.Symbol{Name: d.name.text, Params: ir.Map(d.domain, sortOf), Sort: ir.Bool, Pos: d.name.pos}
	if d.result.text != "" {
		s.Sort = sortOf(d.result)
	}
	switch {
	case d.kind == derivedDecl:
		s.Role = ir.Derived
	case d.states == 0:
		s.Role = ir.Rigid
	default:
		module.Vars = append(module.Vars, s)
	}
	l.symbols[d] = s
	l.m.Symbols = append(l.m.Symbols, s)
}

func (l *lowerer) statement(d *declaration) {
	m := l.m
	stated := ir.Named{Name: d.name.text, Term: l.closed(d.body, environment{}, l.old && d.states == 2), Pos: d.pos}
	switch d.kind {
	case axiomDecl:
		if stated.Term.Has(ir.ReadsState) {
			l.log.Errorf(d.pos, "an axiom may use only immutable symbols, but this one calls a definition that reads the state")
		}
		m.Axioms = append(m.Axioms, stated)
	case derivedDecl:
		m.Constraints = append(m.Constraints, stated)
	case initDecl:
		m.Init = append(m.Init, stated.Term)
	case theoremDecl:
		// In the old dialect, a definition may bring in the state.
		stated.Stateless = d.states == 0 && !stated.Term.Has(ir.ReadsState)
		m.Theorems = append(m.Theorems, stated)
	default:
		if stated.Name == "" {
			stated.Name = fmt.Sprint("formula", len(m.Properties)+1)
			for l.globals[stated.Name] != nil {
				stated.Name += "_"
			}
		}
		m.Properties = append(m.Properties, &ir.Property{
			Name: stated.Name, Formula: m.AllPaths(m.Always(stated.Term)), Pos: d.pos,
			Auxiliary: d.kind == invariantDecl, Text: d.body.text,
		})
	}
}

func (l *lowerer) transition(d *declaration) *ir.Command {
	m, env := l.m, environment{}
	c := &ir.Command{Name: d.name.text, Pos: d.pos, Params: l.bindVars(d.parameters, env)}
	body := l.closed(d.body, env, l.old)
	var guard, relation []*ir.Term
	for _, clause := range fol.Clauses(m.Builder, body) {
		if clause.Has(ir.ReadsNext) {
			relation = append(relation, clause)
		} else {
			guard = append(guard, clause)
		}
	}
	c.Guard, c.Relation = m.And(guard...), m.And(relation...)
	for _, n := range d.modifies {
		s := l.symbols[l.globals[n.text]]
		if !l.readNext[s] && !l.exhausted() {
			advice := fmt.Sprintf("write new(%s...), or give -dialect old if bare symbols mean the next state", n.text)
			if l.old {
				advice = "use it outside old(...)"
			}
			l.log.Errorf(n.pos, "%s modifies %s, but says nothing of its next value: %s", c.Name, n.text, advice)
		}
		if !slices.Contains(c.Frees, s) {
			c.Frees = append(c.Frees, s)
		}
	}
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpNext && t.Symbol.Role == ir.Mutable && !slices.Contains(c.Frees, t.Symbol) {
			l.log.Errorf(d.name.pos, "%s reads the next value of %s, which is not in its modifies clause", c.Name, t.Symbol)
		}
		return t.Has(ir.ReadsNext)
	}, c.Relation)
	return c
}

func (l *lowerer) scenario(t *traceDecl) *ir.Scenario {
	s := &ir.Scenario{Possible: t.satisfiable, Pos: t.pos, FromInit: len(t.items) == 0 || t.items[0].assert == nil}
	for _, item := range t.items {
		switch {
		case item.initial:
			s.FromInit = true
		case item.assert != nil:
			s.Items = append(s.Items, ir.ScenarioItem{Assert: l.closed(item.assert, environment{}, false)})
		default:
			s.Items = append(s.Items, ir.ScenarioItem{Calls: ir.Map(item.calls, l.scenarioCall)})
		}
	}
	return s
}

func (l *lowerer) scenarioCall(written traceCall) ir.Call {
	call := ir.Call{Command: written.name.text, Args: make([]*ir.Term, len(written.transition.parameters))}
	for i, arg := range written.args {
		if arg != nil {
			call.Args[i] = l.term(arg, environment{}, false)
		}
	}
	return call
}
