// Package horn writes a model as constrained Horn clauses over one predicate,
// which are satisfiable exactly when every invariant holds.
//
// The predicate takes the whole state: a symbol with arguments as an array, and
// an uninterpreted sort as an initial run of the natural numbers, of any length.
package horn

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"vtrans/emit"
	"vtrans/emit/internal/goals"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/ir/smtlib"
	"vtrans/templates"
)

type script struct {
	Predicate string
	Sorts     []string
	Clauses   []clause
}

type clause struct {
	Title string
	Vars  []string
	Body  []string
	Head  string
}

type writer struct {
	*fol.System
	print     *smtlib.Printer
	unfold    func(*ir.Term) *ir.Term
	predicate string
	root      *fol.Problem
	inState   map[*ir.Symbol]bool
	sizes     map[*ir.Sort]*ir.Symbol
	state     []*ir.Symbol // the predicate's arguments
}

// Write writes one clause for the initial states, one per transition, and one per invariant.
// In a large model, transitions share a clause.
func Write(ctx context.Context, w io.Writer, m *ir.Model, options emit.Options) error {
	s, err := goals.System(ctx, m, options, true)
	if err != nil {
		return err
	}
	x := newWriter(s)
	out := script{Predicate: x.predicate, Sorts: ir.Map(x.state, x.print.ArraySort)}
	initial := x.root.Child(s.Init...).Flat()
	initial.Symbols = x.state
	out.Clauses = append(out.Clauses, x.clause("The initial states", nil, initial, x.holds(nil)))
	joined, single := x.partition()
	if joined != nil {
		out.Clauses = append(out.Clauses, x.anyStep(joined))
	}
	for _, t := range single {
		if err := cmp.Or(x.print.Err(), context.Cause(ctx)); err != nil {
			return err
		}
		out.Clauses = append(out.Clauses, x.step(t))
	}
	for _, g := range s.Goals {
		out.Clauses = append(out.Clauses, x.goal(g))
	}
	if err := x.print.Err(); err != nil {
		return err
	}
	return templates.Execute(w, "horn", nil, out)
}

func newWriter(s *fol.System) *writer {
	x := &writer{System: s, print: smtlib.New(s.Builder), unfold: simplifier(s.Builder), root: s.Root(), sizes: map[*ir.Sort]*ir.Symbol{}}
	x.print.Arrays, x.print.Member = true, x.member
	x.state, x.inState = slices.Clone(x.root.Symbols), map[*ir.Symbol]bool{}
	for _, sort := range s.Sorts {
		x.sizes[sort] = &ir.Symbol{Name: sort.Name + "_size", Sort: ir.Int, Role: ir.Rigid}
		x.state = append(x.state, x.sizes[sort])
	}
	for _, symbol := range x.state {
		x.print.Symbol(symbol)
		x.inState[symbol] = true
	}
	x.predicate = x.print.Fresh("reachable")
	return x
}

// member says that an integer stands for an element. A size below 1 stands for an infinite sort.
func (x *writer) member(element string, sort *ir.Sort) string {
	return fmt.Sprintf("(and (<= 0 %s) (or (< %[1]s %s) (< %[2]s 1)))", element, x.print.Symbol(x.sizes[sort]))
}

// holds applies the predicate to a state.
func (x *writer) holds(st fol.State) string {
	if len(x.state) == 0 {
		return x.predicate
	}
	args := strings.Join(ir.Map(x.state, func(s *ir.Symbol) string { return x.print.Symbol(st.Symbol(s)) }), " ")
	x.print.Charge(3 * len(args)) // as a rule, once more on the other side and once in the binder
	return "(" + x.predicate + " " + args + ")"
}

// clause says that the problem, which may use the known symbols, implies the head.
func (x *writer) clause(title string, known []*ir.Symbol, p *fol.Problem, head string) clause {
	c := clause{Title: smtlib.Text(title), Head: head}
	defined := ir.Map(p.Definitions, func(d fol.Definition) *ir.Symbol { return d.Symbol })
	for _, s := range slices.Concat(known, p.Symbols, defined) {
		c.Vars = append(c.Vars, "("+x.print.Symbol(s)+" "+x.print.ArraySort(s)+")")
	}
	facts := slices.Clone(p.Facts)
	for _, s := range p.Symbols {
		switch vars := fol.ArgumentVars(s); {
		case s.Sort.Kind != ir.OpaqueKind:
		case vars == nil:
			c.Body = append(c.Body, x.member(x.print.Symbol(s), s.Sort))
		default:
			value := &ir.Var{Name: "value", Sort: s.Sort}
			facts = append(facts, x.Forall(vars, x.Exists([]*ir.Var{value}, x.Eq(x.Read(s, ir.Map(vars, x.Var)...), x.Var(value)))))
		}
	}
	for _, d := range p.Definitions {
		facts = append(facts, d.Formula(x.Builder))
	}
	for _, fact := range ir.Conjuncts(ir.Map(facts, x.unfold)...) {
		c.Body = append(c.Body, x.print.Term(fact))
	}
	return c
}

// from is the clause for a problem that starts in a reachable state.
func (x *writer) from(title string, p *fol.Problem, known []*ir.Symbol, head string) clause {
	whole := *p
	// The bounds of what the clause reads are implied, but a solver is slow to learn them.
	var bounds []*ir.Term
	for _, s := range ir.Symbols(append(ir.Map(p.Definitions, func(d fol.Definition) *ir.Term { return d.Value }), p.Facts...)...) {
		if s.Params == nil && x.inState[s] {
			bounds = append(bounds, fol.InSort(x.Builder, s))
		}
	}
	whole.Facts = append(bounds, p.Facts...)
	whole.Definitions = slices.Concat(x.root.Definitions, p.Definitions)
	c := x.clause(title, slices.Concat(x.state, known), &whole, head)
	c.Body = slices.Insert(c.Body, 0, x.holds(nil))
	return c
}

// partition picks the transitions that share a clause. Every clause lists the whole
// state, so a clause for each would make the text of a large model quadratic.
// Those that change arrays stay single, because only there are they stores.
func (x *writer) partition() (joined, single []*fol.Transition) {
	const mostArguments = 20_000
	if len(x.Transitions)*len(x.state) <= mostArguments {
		return nil, x.Transitions
	}
	for _, t := range x.Transitions {
		if slices.ContainsFunc(t.Changes(), func(s *ir.Symbol) bool { return s.Params != nil }) {
			single = append(single, t)
		} else {
			joined = append(joined, t)
		}
	}
	return joined, single
}

func (x *writer) anyStep(transitions []*fol.Transition) clause {
	p := x.Choose(x.root, transitions, x.False)
	defer x.print.Forget(p)
	return x.from(fmt.Sprintf("Any of %d transitions", len(transitions)), p, nil, x.holds(p.Last()))
}

func (x *writer) step(t *fol.Transition) clause {
	p := x.Step(x.root, t)
	defer x.print.Forget(p)
	args := map[*ir.Var]*ir.Term{}
	for i, v := range t.Params {
		args[v] = x.Read(p.Moves[0][0].Args[i])
	}
	// Assignments to cells become stores, which need no quantifier.
	rest, head := *p, x.holds(p.Last())
	var stored []*ir.Symbol
	var stores []string
	for _, u := range t.Updates {
		if next := p.Last().Symbol(u.Symbol); u.Cells != nil && u.Vars != nil {
			stored, stores = append(stored, next), append(stores, "(= "+x.print.Symbol(next)+" "+x.stores(u, x.Bind(args))+")")
		}
	}
	rest.Definitions = slices.DeleteFunc(slices.Clone(p.Definitions), func(d fol.Definition) bool { return slices.Contains(stored, d.Symbol) })
	c := x.from("Transition "+t.Name, &rest, stored, head)
	c.Body = append(c.Body, stores...)
	return c
}

func (x *writer) stores(u fol.Update, read func(*ir.Term) *ir.Term) string {
	var store func(array string, a ir.Assign, depth int) string
	store = func(array string, a ir.Assign, depth int) string {
		if depth == len(a.Index) {
			return x.print.As(x.unfold(read(a.Value)), u.Symbol.Sort)
		}
		index := x.print.As(read(a.Index[depth]), u.Symbol.Params[depth])
		return "(store " + array + " " + index + " " + store("(select "+array+" "+index+")", a, depth+1) + ")"
	}
	name := x.print.Symbol(u.Symbol)
	if len(u.Vars) == 1 || len(u.Cells) == 1 {
		for _, a := range u.Cells {
			name = store(name, a, 0)
		}
		return name
	}
	// Each store into a table reads the one before twice, so a let keeps the text linear.
	var text strings.Builder
	table := x.print.Fresh("table")
	for _, a := range u.Cells {
		text.WriteString("(let ((" + table + " " + store(name, a, 0) + ")) ")
		name = table
	}
	return text.String() + table + strings.Repeat(")", len(u.Cells))
}

// goal makes the variables that an invariant quantifies over variables of the clause.
func (x *writer) goal(g fol.Goal) clause {
	p := &fol.Problem{}
	defer x.print.Forget(p)
	var failures []*ir.Term
	for _, part := range fol.Clauses(x.Builder, x.unfold(g.Term)) {
		vars, body := fol.Prefix(ir.OpForall, part)
		values, failure := map[*ir.Var]*ir.Term{}, []*ir.Term{}
		for _, v := range vars {
			s := &ir.Symbol{Name: v.Name, Sort: v.Sort}
			p.Symbols, values[v], failure = append(p.Symbols, s), x.Read(s), append(failure, fol.InSort(x.Builder, s))
		}
		failures = append(failures, x.And(append(failure, x.Not(x.Bind(values)(body)))...))
	}
	p.Facts = []*ir.Term{x.Or(failures...)}
	return x.from("Invariant "+g.Name, p, nil, "false")
}
