// Package smtlib prints terms and first-order problems in standard SMT-LIB 2.6.
package smtlib

import (
	"fmt"
	"strings"

	"vtrans/internal/limits"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// Printer prints for one script or solver session: it gives each sort and
// symbol a name at its first use, and keeps it. It is not safe for concurrent use.
type Printer struct {
	// Arrays prints a symbol with arguments as an array, and an uninterpreted sort
	// as the integers for which Member holds, so that a whole state is a list of values.
	Arrays bool
	Member func(element string, sort *ir.Sort) string

	b       *ir.Builder
	total   func(*ir.Term) *ir.Term
	names   *names
	sorts   map[*ir.Sort]string
	symbols map[*ir.Symbol]string
	values  map[namedValue]string

	out     strings.Builder
	written int
	vars    map[*ir.Var]string
	shared  map[*ir.Term]string // bound by an enclosing let
}

type namedValue struct {
	name  string
	value int64
}

// New returns a printer for terms of the builder.
func New(b *ir.Builder) *Printer {
	return &Printer{
		b: b, total: totalise(b), names: newNames(),
		sorts: map[*ir.Sort]string{}, symbols: map[*ir.Symbol]string{}, values: map[namedValue]string{},
		vars: map[*ir.Var]string{}, shared: map[*ir.Term]string{},
	}
}

// Err reports whether the text so far passed the output limit, and so was cut short.
func (p *Printer) Err() error {
	if p.written+p.out.Len() > limits.OutputSize {
		return fmt.Errorf("the SMT-LIB text is past the output size limit of %d MB", limits.OutputSize>>20)
	}
	return nil
}

// Charge counts text that the caller writes itself towards the output limit.
func (p *Printer) Charge(bytes int) { p.written += bytes }

// Fresh returns a name that nothing else has.
func (p *Printer) Fresh(wanted string) string { return p.names.take(wanted) }

// Symbol returns the symbol's name.
func (p *Printer) Symbol(s *ir.Symbol) string {
	if p.symbols[s] == "" {
		p.symbols[s] = p.names.take(s.String())
	}
	return p.symbols[s]
}

// Forget frees the names of a problem's own symbols, once its scope is popped.
func (p *Printer) Forget(problem *fol.Problem) {
	for _, s := range append(ir.Map(problem.Definitions, func(d fol.Definition) *ir.Symbol { return d.Symbol }), problem.Symbols...) {
		p.names.release(p.symbols[s], s.String())
		delete(p.symbols, s)
	}
}

// Sort returns the sort's name.
func (p *Printer) Sort(s *ir.Sort) string {
	switch {
	case s.Kind == ir.BoolKind:
		return "Bool"
	case s.Kind == ir.RatKind:
		return "Real"
	case s.Kind == ir.IntKind || p.Arrays:
		return "Int"
	case p.sorts[s] == "":
		p.sorts[s] = p.names.take(s.Name)
	}
	return p.sorts[s]
}

// ArraySort returns the sort of a whole symbol under Arrays.
func (p *Printer) ArraySort(s *ir.Symbol) string {
	var text strings.Builder
	for _, param := range s.Params {
		text.WriteString("(Array " + p.Sort(param) + " ")
	}
	return text.String() + p.Sort(s.Sort) + strings.Repeat(")", len(s.Params))
}

// Vocabulary returns the commands that declare a system's sorts and name its
// named values. The model's symbols get their names first.
func (p *Printer) Vocabulary(s *fol.System) []string {
	var commands []string
	for _, symbol := range s.Model.Symbols {
		p.Symbol(symbol)
	}
	for _, sort := range s.Sorts {
		commands = append(commands, "(declare-sort "+p.Sort(sort)+" 0)")
	}
	for _, symbol := range s.Model.Symbols {
		for i, name := range symbol.Sort.Values {
			if key := (namedValue{name, int64(i)}); p.values[key] == "" {
				p.values[key] = p.names.take(name)
				commands = append(commands, fmt.Sprintf("(define-fun %s () Int %d)", p.values[key], i))
			}
		}
	}
	return commands
}

// Declare returns the command that declares a symbol.
func (p *Printer) Declare(s *ir.Symbol) string {
	return fmt.Sprintf("(declare-fun %s (%s) %s)", p.Symbol(s), strings.Join(ir.Map(s.Params, p.Sort), " "), p.Sort(s.Sort))
}

// Define returns the command that defines a symbol as a macro.
func (p *Printer) Define(d fol.Definition) string {
	p.reserve(d.Value)
	p.out.WriteString("(define-fun " + p.Symbol(d.Symbol) + " ")
	unbind := p.bind(d.Vars)
	p.out.WriteString(" " + p.Sort(d.Symbol.Sort) + " ")
	p.region(p.total(d.Value), d.Symbol.Sort)
	unbind()
	return p.flush() + ")"
}

// Commands returns the declarations, definitions and assertions that a problem adds to its parent.
func (p *Printer) Commands(problem *fol.Problem) []string {
	commands := append(ir.Map(problem.Symbols, p.Declare), ir.Map(problem.Definitions, p.Define)...)
	for _, fact := range problem.Facts {
		if !fact.IsTrue() {
			commands = append(commands, "(assert "+p.Term(fact)+")")
		}
	}
	return commands
}

// Term prints a term without free variables, modal operators or next values.
func (p *Printer) Term(t *ir.Term) string { return p.As(t, t.Sort) }

// As prints a term as a value of the sort: by name if it has one, and an integer as a Real if need be.
func (p *Printer) As(t *ir.Term, sort *ir.Sort) string {
	p.reserve(t)
	p.region(p.total(t), sort)
	return p.flush()
}

// reserve names the symbols first, so that no bound variable takes a name that one then needs.
func (p *Printer) reserve(t *ir.Term) {
	for _, s := range ir.Symbols(t) {
		p.Symbol(s)
	}
}

func (p *Printer) flush() string {
	text := p.out.String()
	p.written += len(text)
	p.out.Reset()
	return text
}

// totalise spells out what SMT-LIB lacks: min, max, and the value of a division by zero.
func totalise(b *ir.Builder) func(*ir.Term) *ir.Term {
	return b.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		if t.Op < ir.OpDiv || t.Op > ir.OpQuot {
			return nil
		}
		x, y, zero := rewrite(t.Args[0]), rewrite(t.Args[1]), b.Int(0)
		switch t.Op {
		case ir.OpMin:
			return b.Ite(b.Le(x, y), x, y)
		case ir.OpMax:
			return b.Ite(b.Le(x, y), y, x)
		case ir.OpMod:
			return b.Ite(b.Eq(y, zero), x, b.Mod(x, y))
		}
		return b.Ite(b.Eq(y, zero), zero, b.Apply(t.Op, x, y))
	})
}
