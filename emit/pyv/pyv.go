// Package pyv writes a model in today's dialect of mypyvy.
package pyv

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"vtrans/emit"
	"vtrans/emit/internal/goals"
	"vtrans/emit/internal/print"
	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/templates"
)

// file is the declarations of a mypyvy file, by section.
type file struct {
	Sorts, Symbols                     []string
	Axioms, Derived, Definitions, Init []statement
	Transitions                        []transition
	Invariants, Theorems               []statement
	Traces                             []trace
}

type statement struct{ Head, Formula string }

type writer struct {
	*fol.System
	adapt   *adapter
	print   *print.Printer
	sorts   map[*ir.Sort]string
	symbols map[*ir.Symbol]string
	steps   map[string]step
	// filler is a mutable symbol, for the places where mypyvy insists on one.
	filler *ir.Symbol
}

// Write writes the model with its invariants, theorems and traces.
func Write(ctx context.Context, w io.Writer, m *ir.Model, options emit.Options) error {
	if err := refuseRationals(m); err != nil {
		return err
	}
	if !slices.ContainsFunc(m.Symbols, isMutable) {
		m = m.Clone()
		m.Symbols = append(m.Symbols, &ir.Symbol{Name: "unused", Sort: ir.Bool})
	}
	s, err := goals.System(ctx, m, options, false)
	if err != nil {
		return err
	}
	x := &writer{
		System: s, print: newPrinter(ctx, newNames()), filler: m.Symbols[slices.IndexFunc(m.Symbols, isMutable)],
		sorts: map[*ir.Sort]string{}, symbols: map[*ir.Symbol]string{}, steps: map[string]step{},
	}
	out := x.file(x.gather())
	if err := x.print.Err(); err != nil {
		return err
	}
	return templates.Execute(w, "pyv", nil, out)
}

func isMutable(s *ir.Symbol) bool { return s.Role == ir.Mutable }

func refuseRationals(m *ir.Model) (err error) {
	for _, s := range m.Symbols {
		if s.Sort.Kind == ir.RatKind || slices.Contains(s.Params, ir.Rat) {
			return diag.Errorf(s.Pos, "%s is rational, and mypyvy has no rational numbers; use -to smt2", s)
		}
	}
	ir.Walk(func(t *ir.Term) bool {
		if t.Sort.Kind == ir.RatKind {
			err = diag.Errorf(diag.Pos{}, "the model computes with rational numbers, which mypyvy lacks; use -to smt2")
		}
		return err == nil
	}, m.Terms()...)
	return err
}

// formula is an adapted term on its way to a declaration.
type formula struct {
	keyword, name string
	term          *ir.Term
}

// contents is the model once all of it is adapted.
type contents struct {
	axioms, constraints, init, invariants, theorems []formula
	steps                                           []step
	scenarios                                       []*ir.Scenario
}

// gather adapts every term. Ranges become axioms, or else an invariant, since mypyvy has only int.
func (x *writer) gather() contents {
	m := x.Model
	var c contents
	var bounds []*ir.Term
	declared := func(keyword string, all []ir.Named) []formula {
		return ir.Map(all, func(n ir.Named) formula { return formula{keyword, n.Name, n.Term} })
	}
	for _, s := range m.Symbols {
		if bounded := fol.InSort(x.Builder, s); s.Role != ir.Rigid {
			bounds = append(bounds, bounded)
		} else if !bounded.IsTrue() {
			c.axioms = append(c.axioms, formula{"axiom", "", bounded})
		}
	}
	c.axioms = append(c.axioms, declared("axiom", x.Axioms)...)
	c.constraints = declared("", x.Constraints)
	for _, d := range x.Derived {
		c.constraints = append(c.constraints, formula{term: d.Formula(x.Builder)})
	}
	c.init = ir.Map(slices.Concat(x.Init, ir.Conjuncts(bounds...)), func(t *ir.Term) formula { return formula{"init", "", t} })
	for _, g := range x.Goals {
		keyword := "safety"
		if g.Auxiliary {
			keyword = "invariant"
		}
		c.invariants = append(c.invariants, formula{keyword, g.Name, g.Term})
	}
	if typed := x.And(bounds...); !typed.IsTrue() {
		c.invariants = append(c.invariants, formula{"invariant", "in_type", typed})
	}
	c.theorems = declared("theorem", m.Theorems)
	for i, theorem := range m.Theorems {
		if theorem.Stateless {
			c.theorems[i].keyword = "zerostate theorem"
		}
	}
	c.steps = ir.Map(x.moving(), x.newStep)

	sections := [][]formula{c.axioms, c.constraints, c.init, c.invariants, c.theorems}
	terms := ir.Map(slices.Concat(sections...), func(f formula) *ir.Term { return f.term })
	for _, s := range c.steps {
		terms = append(terms, s.clauses...)
	}
	x.adapt = newAdapter(x.System, append(terms, m.Terms()...))
	for _, section := range sections {
		for i, f := range section {
			section[i].term = x.adapt.closed(f.term)
		}
	}
	// mypyvy refuses an invariant without a mutable symbol, and adapting can fold the last one away.
	for i, f := range c.invariants {
		switch {
		case f.term.IsFalse(): // a conjunction with it would fold
			c.invariants[i].term = x.adapt.closed(x.Not(x.mentions(x.filler, x.Read)))
		case !f.term.Has(ir.ReadsState):
			c.invariants[i].term = x.And(f.term, x.adapt.closed(x.mentions(x.filler, x.Read)))
		}
	}
	for i := range c.steps {
		c.steps[i].adapt(x.adapt)
	}
	c.scenarios = (&ir.Model{Scenarios: m.Scenarios}).MapTerms(x.adapt.closed).Scenarios
	return c
}

// moving leaves out the idling steps. They keep every invariant, yet mypyvy would
// ask its solver about each. But a trace may name one, a derived relation may change
// in one, and mypyvy needs some transition.
func (x *writer) moving() []*fol.Transition {
	moving := slices.DeleteFunc(slices.Clone(x.Transitions), func(t *fol.Transition) bool { return t.Command != nil && t.Command.Idles() })
	if len(moving) == 0 || len(x.Model.Scenarios)+len(x.Constraints) > 0 {
		return x.Transitions
	}
	return moving
}

// mentions returns a tautology about a symbol that the builder does not fold away.
func (x *writer) mentions(s *ir.Symbol, read func(*ir.Symbol, ...*ir.Term) *ir.Term) *ir.Term {
	vars := fol.ArgumentVars(s)
	p := read(s, ir.Map(vars, x.Var)...)
	if !p.IsBool() {
		value := &ir.Var{Name: "value", Sort: &ir.Sort{Kind: ir.IntKind}}
		if s.Sort.Kind == ir.OpaqueKind {
			value.Sort = s.Sort
		}
		vars, p = append(vars, value), x.Eq(p, x.Var(value))
	}
	return x.Forall(vars, x.Implies(p, p))
}

func (x *writer) file(c contents) file {
	var out file
	x.declare(&out, &c)
	out.Axioms = append(out.Axioms, ir.Map(c.axioms, x.statement)...)
	out.Derived = x.derived(c.constraints)
	out.Definitions = x.definitions(c)
	out.Init, out.Invariants = ir.Map(c.init, x.statement), ir.Map(c.invariants, x.statement)
	out.Transitions = ir.Map(c.steps, x.transition)
	out.Theorems = ir.Map(c.theorems, func(f formula) statement {
		if f.term.Has(ir.ReadsNext) {
			f.keyword = "twostate theorem"
		}
		return x.statement(f)
	})
	out.Traces = ir.Map(c.scenarios, x.trace)
	return out
}

// declare names everything, the user's things first, and declares the sorts and symbols.
func (x *writer) declare(out *file, c *contents) {
	a, names, sortNames := x.adapt, x.print.Names, newNames()
	symbols, sorts := ir.Map(x.Model.Symbols, func(s *ir.Symbol) *ir.Symbol { return a.symbols[s] }), x.Sorts
	if a.indexed(x.System) {
		symbols, sorts = slices.Concat(symbols, []*ir.Symbol{a.position}, a.extra), append(slices.Clip(sorts), a.index)
		i, j := &ir.Var{Name: "i", Sort: a.index}, &ir.Var{Name: "j", Sort: a.index}
		same := x.Eq(x.Read(a.position, x.Var(i)), x.Read(a.position, x.Var(j)))
		for _, t := range append(a.axioms, x.Forall([]*ir.Var{i, j}, x.Implies(same, x.Eq(x.Var(i), x.Var(j))))) {
			c.axioms = append(c.axioms, formula{"axiom", "", t})
		}
	}
	out.Sorts = sortNames.TakeAll(ir.Map(sorts, func(s *ir.Sort) string { return s.Name }))
	for i, sort := range sorts {
		x.sorts[sort] = out.Sorts[i]
	}
	taken := names.TakeAll(ir.Map(symbols, func(s *ir.Symbol) string {
		if s.Params == nil {
			return uncaptured(s.String())
		}
		return s.String()
	}))
	for i, s := range symbols {
		if x.symbols[s] = taken[i]; s.Role != ir.Derived {
			out.Symbols = append(out.Symbols, x.symbol(s))
		}
	}
	for i, s := range c.steps {
		c.steps[i].name = names.Take(s.Name)
		x.steps[s.Name] = c.steps[i]
	}
	for _, section := range [][]formula{c.invariants, c.axioms, c.theorems} {
		for i, f := range section {
			if f.name != "" {
				section[i].name = names.Take(f.name)
			}
		}
	}
	values := map[string]string{}
	key := func(sort *ir.Sort, value int64) string {
		return strconv.FormatInt(value, 10) + " " + sort.Format(value)
	}
	for _, s := range symbols {
		for i, text := range s.Sort.Values {
			if k := key(s.Sort, int64(i)); values[k] == "" {
				values[k] = names.Take(uncaptured(text))
				out.Symbols = append(out.Symbols, "immutable constant "+values[k]+": int")
				out.Axioms = append(out.Axioms, statement{"axiom", values[k] + " = " + strconv.Itoa(i)})
			}
		}
	}
	x.print.Special, x.print.Symbol = x.special, func(t *ir.Term) string { return x.symbols[t.Symbol] }
	x.print.Binder = func(name string, v *ir.Var) string { return name + ":" + x.sort(v.Sort) }
	x.print.Value = func(sort *ir.Sort, value int64) string {
		if name := values[key(sort, value)]; name != "" {
			return name
		}
		return strconv.FormatInt(value, 10)
	}
}

func (x *writer) sort(s *ir.Sort) string {
	switch s.Kind {
	case ir.BoolKind:
		return "bool"
	case ir.IntKind:
		return "int"
	}
	return x.sorts[s]
}

func (x *writer) signature(s *ir.Symbol) string {
	if s.Params == nil {
		return x.symbols[s]
	}
	return x.symbols[s] + "(" + strings.Join(ir.Map(s.Params, x.sort), ", ") + ")"
}

func (x *writer) symbol(s *ir.Symbol) string {
	mutability := "mutable"
	if s.Role == ir.Rigid {
		mutability = "immutable"
	}
	switch {
	case s.Sort.Kind == ir.BoolKind:
		return mutability + " relation " + x.signature(s)
	case s.Params == nil:
		return mutability + " constant " + x.signature(s) + ": " + x.sort(s.Sort)
	}
	return mutability + " function " + x.signature(s) + ": " + x.sort(s.Sort)
}

func fold(text string) string { return print.Fold(text, "    ", "<->", "->", "|", "&") }

func (x *writer) statement(f formula) statement {
	if f.name != "" {
		f.keyword += " [" + f.name + "]"
	}
	return statement{f.keyword, fold(x.print.Term(f.term))}
}

// derived gives each constraint to the last derived relation that it mentions,
// since a derived relation sees only earlier ones. One that mentions none gets a relation of its own.
func (x *writer) derived(constraints []formula) []statement {
	var symbols []*ir.Symbol
	for _, s := range x.Model.Symbols {
		if s.Role == ir.Derived {
			symbols = append(symbols, x.adapt.symbols[s])
		}
	}
	owned := make([][]*ir.Term, len(symbols)+1)
	for _, f := range constraints {
		last := -1
		for _, s := range ir.Symbols(f.term) {
			last = max(last, slices.Index(symbols, s))
		}
		owned[last+1] = append(owned[last+1], f.term)
	}
	var all []statement
	if owned[0] != nil {
		all = append(all, x.statement(formula{keyword: "derived relation " + x.print.Names.Take("assumed") + ":", term: x.And(owned[0]...)}))
	}
	for i, s := range symbols {
		all = append(all, x.statement(formula{keyword: "derived relation " + x.signature(s) + ":", term: x.And(owned[i+1]...)}))
	}
	return all
}

// definitions names the large conditions that would be written more than once.
func (x *writer) definitions(c contents) []statement {
	const leastSize = 40
	roots := ir.Map(slices.Concat(c.init, c.invariants), func(f formula) *ir.Term { return f.term })
	for _, s := range c.steps {
		roots = append(roots, s.clauses...)
	}
	shared := print.Shared(leastSize, func(t *ir.Term) bool { return t.IsBool() && !t.Has(ir.ReadsVar|ir.ReadsNext) }, roots...)
	return ir.Map(shared, func(t *ir.Term) statement {
		keyword, name := "definition ", x.print.Names.Take("shared")
		if !t.Has(ir.ReadsState) { // a zerostate theorem may call it
			keyword = "zerostate definition "
		}
		return statement{keyword + name + "() =", fold(x.print.Define(name, t))}
	})
}
