package prove

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"vtrans/internal/smt"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/passes/instantiate"
)

// Why a satisfiable problem has no witness.
var (
	errNotFinite = errors.New("the solver's counterexample is too large to show, or infinite")
	// ErrRefuted means that the solver is wrong, so its answer counts for nothing.
	ErrRefuted = errors.New("the solver's counterexample does not satisfy the obligation")
)

// mostUndecided is how many checks the solver may give up on while one witness is made small.
const mostUndecided = 4

// extraction reads one solution out of a solver.
type extraction struct {
	*Worker
	ctx       context.Context
	limit     smt.Limit
	sizes     map[*ir.Sort]int
	elements  map[*ir.Sort][]string
	cells     []fol.Cell
	terms     []string // of the cells
	undecided int
}

// Witness returns a smallest solution of the problem that the worker has just
// found satisfiable: each sort and then each parameter as small as it can be, and
// then as few true tuples and as small values as can be found within effort.
func (w *Worker) Witness(ctx context.Context, p *fol.Problem, effort time.Duration) (*fol.Witness, error) {
	x := &extraction{
		Worker: w, ctx: ctx, limit: smt.Limit{Work: 5_000_000, Time: 10 * time.Second},
		sizes: map[*ir.Sort]int{}, elements: map[*ir.Sort][]string{},
	}
	w.Session.Push()
	defer w.Session.Pop()
	for _, sort := range w.system.Sorts {
		if !x.boundSort(sort) {
			return nil, cmp.Or(w.Session.Fault(), errNotFinite)
		}
	}
	flat := p.Flat()
	found := &fol.Witness{Structure: fol.NewStructure(x.sizes, flat.Definitions), Problem: flat}
	parameters := slices.DeleteFunc(instantiate.Parameters(w.system.Model), func(s *ir.Symbol) bool { return s.Params != nil })
	for _, parameter := range parameters {
		x.boundParameter(parameter)
	}
	if !x.solve(found.Structure, parameters) {
		return nil, cmp.Or(w.Session.Fault(), errNotFinite)
	}
	x.settle(found.Structure)
	if !x.solve(found.Structure, flat.Symbols) {
		return nil, cmp.Or(w.Session.Fault(), errNotFinite)
	}
	shrink(x, x.cells, time.Now().Add(effort))
	x.settle(found.Structure)

	// Cells outside the listed domains are fetched as the replay reads them.
	solved := false
	found.Lookup = func(s *ir.Symbol, args []fol.Value) fol.Value {
		if solved = solved || x.satisfiable(); !solved {
			return nil
		}
		if values := x.values([]fol.Cell{{Symbol: s, Args: args}}, []string{x.application(s, args)}); values != nil {
			return values[0]
		}
		return nil
	}
	holds := found.Satisfies(flat)
	if found.Lookup = nil; holds != nil && holds.Sign() == 0 {
		return nil, ErrRefuted
	}
	return found, nil
}

func (x *extraction) satisfiable() bool {
	answer, _ := x.Session.Check(x.ctx, x.limit)
	if answer == smt.Unknown {
		x.undecided++
	}
	return answer == smt.Sat
}

// adopt asserts a formula if the problem stays satisfiable.
func (x *extraction) adopt(formula string) bool {
	if x.undecided >= mostUndecided {
		return false
	}
	x.Session.Push()
	x.Session.Assert(formula)
	ok := x.satisfiable()
	if x.Session.Pop(); ok {
		x.Session.Assert(formula)
	}
	return ok
}

// largestSize is the most elements of a sort that anyone would read through.
const largestSize = 24

func (x *extraction) boundSort(sort *ir.Sort) bool {
	name := x.Printer.Sort(sort)
	v := x.Printer.Fresh("element")
	cases := "false"
	for size := 1; size <= largestSize; size++ {
		element := x.Printer.Fresh(name + strconv.Itoa(size-1))
		x.Session.Send(fmt.Sprintf("(declare-fun %s () %s)", element, name))
		x.elements[sort], x.sizes[sort] = append(x.elements[sort], element), size
		cases += fmt.Sprintf(" (= %s %s)", v, element)
		exactly := fmt.Sprintf("(forall ((%s %s)) (or %s))", v, name, cases)
		if size > 1 {
			exactly = fmt.Sprintf("(and (distinct %s) %s)", strings.Join(x.elements[sort], " "), exactly)
		}
		if x.adopt(exactly) {
			return true
		}
	}
	return false
}

func (x *extraction) boundParameter(s *ir.Symbol) {
	if s.Sort.Kind != ir.IntKind {
		return
	}
	for value := range int64(largestSize) {
		if x.adopt(x.Printer.Term(x.system.Is(s, value))) {
			return
		}
	}
}

// solve lists the cells of the symbols and reads their values.
func (x *extraction) solve(s *fol.Structure, symbols []*ir.Symbol) bool {
	x.cells, x.terms = nil, nil
	for _, symbol := range symbols {
		tuples, _ := s.Tuples(symbol)
		for _, args := range tuples {
			x.cells, x.terms = append(x.cells, fol.Cell{Symbol: symbol, Args: args}), append(x.terms, x.application(symbol, args))
		}
	}
	if len(x.cells) == 0 {
		return true
	}
	values := x.try()
	for i, value := range values {
		x.cells[i].Value = value
	}
	return values != nil
}

// settle fixes the listed cells at their values, in the solver and in the structure.
func (x *extraction) settle(s *fol.Structure) {
	for i, c := range x.cells {
		x.Session.Assert("(= " + x.terms[i] + " " + x.literal(c.Symbol.Sort, c.Value) + ")")
		s.Set(c)
	}
}

func (x *extraction) literal(sort *ir.Sort, v fol.Value) string {
	switch sort.Kind {
	case ir.OpaqueKind:
		return x.elements[sort][v.Num().Int64()]
	case ir.BoolKind:
		return strconv.FormatBool(v.Sign() != 0)
	}
	digits := strings.TrimPrefix(v.Num().String(), "-")
	if sort.Kind == ir.RatKind {
		digits = fmt.Sprintf("(/ %s.0 %s.0)", digits, v.Denom())
	}
	if v.Sign() < 0 {
		return "(- " + digits + ")"
	}
	return digits
}

func (x *extraction) application(s *ir.Symbol, args []fol.Value) string {
	text := x.Printer.Symbol(s)
	if len(args) == 0 {
		return text
	}
	for i, arg := range args {
		text += " " + x.literal(s.Params[i], arg)
	}
	return "(" + text + ")"
}

// values reads cells in the solver's current model. It is nil if one is not a rational or an element.
func (x *extraction) values(cells []fol.Cell, terms []string) []fol.Value {
	terms = slices.Clone(terms)
	for _, sort := range x.system.Sorts {
		terms = append(terms, x.elements[sort]...)
	}
	replies, err := x.Session.Values(x.ctx, terms)
	if err != nil {
		return nil
	}
	named, rest := map[string]fol.Value{"false": fol.Number(0), "true": fol.Number(1)}, replies[len(cells):]
	for _, sort := range x.system.Sorts {
		for i := range x.elements[sort] {
			named[rest[0].String()], rest = fol.Number(int64(i)), rest[1:]
		}
	}
	values := make([]fol.Value, len(cells))
	for i, c := range cells {
		if kind := c.Symbol.Sort.Kind; kind == ir.BoolKind || kind == ir.OpaqueKind {
			values[i] = named[replies[i].String()]
		} else {
			values[i], _ = replies[i].Number()
		}
		if values[i] == nil {
			return nil
		}
	}
	return values
}

func (x *extraction) try(bounds ...bound) []fol.Value {
	x.Session.Push()
	defer x.Session.Pop()
	if x.keep(bounds...); !x.satisfiable() {
		return nil
	}
	return x.values(x.cells, x.terms)
}

func (x *extraction) keep(bounds ...bound) {
	for _, b := range bounds {
		sort, term := x.cells[b.cell].Symbol.Sort, x.terms[b.cell]
		switch {
		case sort.Kind == ir.OpaqueKind && b.Lo >= int64(x.sizes[sort]):
			x.Session.Assert("false")
		case b.Lo == b.Hi:
			x.Session.Assert("(= " + term + " " + x.literal(sort, fol.Number(b.Lo)) + ")")
		default:
			x.Session.Assert(fmt.Sprintf("(<= %s %s %s)", x.literal(sort, fol.Number(b.Lo)), term, x.literal(sort, fol.Number(b.Hi))))
		}
	}
}
