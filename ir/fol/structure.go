package fol

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"vtrans/ir"
)

// Value is a number, a truth value as 0 or 1, or an element of an uninterpreted
// sort counted from 0. Values never change. Nil is a value that is not known.
type Value = *big.Rat

// Number returns an integer as a Value.
func Number(n int64) Value { return big.NewRat(n, 1) }

// Cell is a symbol at some arguments.
type Cell struct {
	Symbol *ir.Symbol
	Args   []Value
	Value  Value
}

// Structure gives symbols their values, and evaluates terms by the plain rules.
// It is the reference against which every solver's counterexample is checked.
// It is not safe for concurrent use.
type Structure struct {
	Sizes map[*ir.Sort]int
	// Lookup, if set, supplies a cell that was not set, or nil.
	Lookup func(s *ir.Symbol, args []Value) Value

	definitions map[*ir.Symbol]Definition
	cells       map[*ir.Symbol]map[string]Cell
	closed      map[*ir.Term]Value
	domains     map[*ir.Sort][]Value
	truth       [2]Value
	steps       int
}

// The most values that a structure enumerates, and the most steps that it takes
// over all evaluations. Past either, values are not known.
const (
	mostValues = 100_000
	mostSteps  = 50_000_000
)

// NewStructure returns a structure in which only the definitions have values.
func NewStructure(sizes map[*ir.Sort]int, definitions []Definition) *Structure {
	s := &Structure{
		Sizes: sizes, definitions: map[*ir.Symbol]Definition{}, cells: map[*ir.Symbol]map[string]Cell{},
		closed: map[*ir.Term]Value{}, domains: map[*ir.Sort][]Value{}, truth: [2]Value{Number(0), Number(1)},
	}
	for _, d := range definitions {
		s.definitions[d.Symbol] = d
	}
	return s
}

func key(args []Value) string {
	var text []byte
	for _, arg := range args {
		if text = append(arg.Num().Append(text, 10), ','); !arg.IsInt() {
			text = fmt.Append(text, "/", arg.Denom(), ",")
		}
	}
	return string(text)
}

// Set gives a cell its value, before any term that reads it is evaluated.
func (s *Structure) Set(c Cell) {
	if s.cells[c.Symbol] == nil {
		s.cells[c.Symbol] = map[string]Cell{}
	}
	s.cells[c.Symbol][key(c.Args)] = c
}

// At returns a symbol's value at the arguments.
func (s *Structure) At(symbol *ir.Symbol, args ...Value) Value {
	if c, ok := s.cells[symbol][key(args)]; ok {
		return c.Value
	}
	var value Value
	if d, ok := s.definitions[symbol]; ok {
		env := map[*ir.Var]Value{}
		for i, v := range d.Vars {
			env[v] = args[i]
		}
		value = s.Eval(d.Value, env)
	} else if s.Lookup != nil {
		value = s.Lookup(symbol, args)
	}
	s.Set(Cell{symbol, args, value})
	return value
}

// Domain lists the values of a sort, if they are known and few enough.
func (s *Structure) Domain(sort *ir.Sort) ([]Value, bool) {
	if values, ok := s.domains[sort]; ok {
		return values, true
	}
	span := ir.Interval{Hi: 1}
	switch {
	case sort.Kind == ir.OpaqueKind:
		span.Hi = int64(s.Sizes[sort]) - 1
	case sort.Kind == ir.BoolKind:
	case sort.Lo == nil || sort.Hi == nil:
		return nil, false
	default:
		lo, hi := s.Eval(sort.Lo, nil), s.Eval(sort.Hi, nil)
		if lo == nil || hi == nil || max(lo.Num().BitLen(), hi.Num().BitLen()) > 61 {
			return nil, false
		}
		span = ir.Interval{Lo: lo.Num().Int64(), Hi: hi.Num().Int64()}
	}
	if span.Hi-span.Lo >= mostValues {
		return nil, false
	}
	var values []Value
	for n := span.Lo; n <= span.Hi; n++ {
		values = append(values, Number(n))
	}
	s.domains[sort] = values
	return values, true
}

// Tuples lists all that the symbol can be applied to, in ascending order, if those are few enough.
func (s *Structure) Tuples(symbol *ir.Symbol) ([][]Value, bool) {
	tuples := [][]Value{nil}
	for _, sort := range symbol.Params {
		values, ok := s.Domain(sort)
		if !ok || len(tuples)*len(values) > mostValues {
			return nil, false
		}
		var longer [][]Value
		for _, tuple := range tuples {
			for _, value := range values {
				longer = append(longer, append(slices.Clip(tuple), value))
			}
		}
		tuples = longer
	}
	return tuples, true
}

// Cells lists a symbol's known values in ascending order of arguments: all of
// them, or where that would be endless, those that were read.
func (s *Structure) Cells(symbol *ir.Symbol) []Cell {
	var cells []Cell
	if tuples, ok := s.Tuples(symbol); ok {
		cells = ir.Map(tuples, func(args []Value) Cell { return Cell{symbol, args, s.At(symbol, args...)} })
	} else {
		cells = slices.SortedFunc(maps.Values(s.cells[symbol]), func(a, b Cell) int {
			return slices.CompareFunc(a.Args, b.Args, (*big.Rat).Cmp)
		})
	}
	return slices.DeleteFunc(cells, func(c Cell) bool { return c.Value == nil })
}

// Eval returns the term's value, given values for its free variables. It is nil
// if it depends on a missing cell or on a quantifier over too many values.
func (s *Structure) Eval(t *ir.Term, env map[*ir.Var]Value) Value {
	if s.steps++; s.steps > mostSteps {
		return nil
	}
	if t.Has(ir.ReadsVar) {
		return s.compute(t, env)
	}
	value, ok := s.closed[t]
	if !ok {
		value = s.compute(t, nil)
		s.closed[t] = value
	}
	return value
}

func (s *Structure) bool(p bool) Value {
	if p {
		return s.truth[1]
	}
	return s.truth[0]
}

func (s *Structure) compute(t *ir.Term, env map[*ir.Var]Value) Value {
	operand := func(i int) Value { return s.Eval(t.Args[i], env) }
	switch t.Op {
	case ir.OpConst:
		return Number(t.Value)
	case ir.OpVar:
		return env[t.Var]
	case ir.OpAnd, ir.OpOr:
		return s.junction(t.Op == ir.OpOr, len(t.Args), operand)
	case ir.OpForall, ir.OpExists:
		return s.quantifier(t, env)
	case ir.OpImplies, ir.OpIte:
		switch condition := operand(0); {
		case condition == nil:
			return nil
		case condition.Sign() != 0:
			return operand(1)
		case t.Op == ir.OpIte:
			return operand(2)
		}
		return s.bool(true)
	}
	args := make([]Value, len(t.Args))
	for i := range args {
		if args[i] = operand(i); args[i] == nil {
			return nil
		}
	}
	switch t.Op {
	case ir.OpSymbol:
		return s.At(t.Symbol, args...)
	case ir.OpNot:
		return s.bool(args[0].Sign() == 0)
	case ir.OpIff, ir.OpEq:
		return s.bool(args[0].Cmp(args[1]) == 0)
	case ir.OpLt:
		return s.bool(args[0].Cmp(args[1]) < 0)
	case ir.OpLe:
		return s.bool(args[0].Cmp(args[1]) <= 0)
	}
	return arithmetic(t.Op, args)
}

// junction is a disjunction if decisive is true, and a conjunction otherwise.
func (s *Structure) junction(decisive bool, count int, operand func(int) Value) Value {
	result := s.bool(!decisive)
	for i := range count {
		if value := operand(i); value == nil {
			result = nil
		} else if (value.Sign() != 0) == decisive {
			return value
		}
	}
	return result
}

func (s *Structure) quantifier(t *ir.Term, env map[*ir.Var]Value) Value {
	values, ok := s.Domain(t.Var.Sort)
	if !ok {
		return nil
	}
	if env == nil {
		env = map[*ir.Var]Value{}
	}
	defer func(outer Value) { env[t.Var] = outer }(env[t.Var])
	return s.junction(t.Op == ir.OpExists, len(values), func(i int) Value {
		env[t.Var] = values[i]
		return s.Eval(t.Args[0], env)
	})
}

func arithmetic(op ir.Op, args []Value) Value {
	result, x, y := new(big.Rat), args[0], args[len(args)-1]
	switch {
	case op == ir.OpAdd:
		for _, arg := range args {
			result.Add(result, arg)
		}
		return result
	case op == ir.OpNeg:
		return result.Neg(x)
	case op == ir.OpMul:
		return result.Mul(x, y)
	case op == ir.OpMin:
		return slices.MinFunc(args, (*big.Rat).Cmp)
	case op == ir.OpMax:
		return slices.MaxFunc(args, (*big.Rat).Cmp)
	case y.Sign() == 0 && op == ir.OpMod:
		return x
	case y.Sign() == 0:
		return y
	case op == ir.OpDiv:
		return result.SetInt(new(big.Int).Div(x.Num(), y.Num()))
	case op == ir.OpMod:
		return result.SetInt(new(big.Int).Mod(x.Num(), y.Num()))
	}
	return result.Quo(x, y)
}

// Satisfies evaluates a flat problem's facts. It is nil if none is false but some are not known.
func (s *Structure) Satisfies(p *Problem) Value {
	return s.junction(false, len(p.Facts), func(i int) Value { return s.Eval(p.Facts[i], nil) })
}

// Witness is a solution of a problem.
type Witness struct {
	*Structure
	Problem *Problem // flat
}

// Taken returns the option by which the i-th move was made, or nil if there is none.
func (w *Witness) Taken(i int) *Option {
	for _, option := range w.Problem.Moves[i] {
		if when := w.Eval(option.When, nil); when != nil && when.Sign() != 0 {
			return &option
		}
	}
	return nil
}
