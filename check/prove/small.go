package prove

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strconv"
	"time"

	"vtrans/check/encode"
	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/internal/smt"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/passes/instantiate"
)

// Shape is the size of each sort and the value of each parameter in one instance.
type Shape struct {
	Sizes   map[*ir.Sort]int
	Values  map[*ir.Symbol]int64
	Largest int // of the sizes, and of how far each parameter is above its least
}

// Options asks for the instance of this shape, with a range for the unbounded integers.
func (s Shape) Options(ints ir.Interval) instantiate.Options {
	options := instantiate.Options{Values: map[string]string{}, Sizes: map[string]int{}, Ints: &ints}
	for sort, size := range s.Sizes {
		options.Sizes[sort.Name] = size
	}
	for parameter, value := range s.Values {
		options.Values[parameter.String()] = parameter.Sort.Format(value)
	}
	return options
}

// Shapes yields the instances with no size or parameter above largest, smallest in total first.
func Shapes(s *fol.System, largest int) iter.Seq[Shape] {
	parameters := instantiate.Parameters(s.Model)
	steps := make([]int, len(s.Sorts)+len(parameters))
	shape := func() Shape {
		shape := Shape{Sizes: map[*ir.Sort]int{}, Values: map[*ir.Symbol]int64{}}
		for i, sort := range s.Sorts {
			shape.Sizes[sort], shape.Largest = steps[i]+1, max(shape.Largest, steps[i]+1)
		}
		for i, parameter := range parameters {
			shape.Values[parameter] = max(parameter.Sort.Interval().Lo, 0) + int64(steps[len(s.Sorts)+i])
			shape.Largest = max(shape.Largest, steps[len(s.Sorts)+i])
		}
		return shape
	}
	return func(yield func(Shape) bool) {
		var spread func(i, left int) bool
		spread = func(i, left int) bool {
			if i == len(steps) {
				return left > 0 || yield(shape())
			}
			most := largest
			if i < len(s.Sorts) {
				most--
			}
			for steps[i] = max(left-largest*(len(steps)-i-1), 0); steps[i] <= min(left, most); steps[i]++ {
				if !spread(i+1, left-steps[i]) {
					return false
				}
			}
			return true
		}
		for total := 0; total <= largest*len(steps) && spread(0, total); {
			total++
		}
	}
}

// Instance is a problem on one small instance, in the built-in SAT solver.
type Instance struct {
	ctx      context.Context
	system   *fol.System
	problem  *fol.Problem
	shape    Shape
	exact    bool // it is the whole problem, so that no solution here means none at all
	rename   func(*ir.Term) *ir.Term
	instance *instantiate.Instance
	encoding *encode.Encoding
	circuit  *sat.Circuit

	cells   []fol.Cell
	vars    []*encode.Variable // of the cells
	assumed []aig.Lit
}

// Ground makes an instance of a problem. Unbounded integers get a small range.
func Ground(ctx context.Context, s *fol.System, p *fol.Problem, shape Shape) (*Instance, error) {
	const integerReach = 15
	options, flat := shape.Options(ir.Interval{Lo: -integerReach, Hi: integerReach}), p.Flat()
	// The problem becomes the initial condition of a model without steps. The symbols
	// that it adds to the system's may share names, which a model's may not.
	taken := map[string]bool{}
	m := &ir.Model{Builder: s.Builder, Sorts: s.Sorts, Init: flat.Facts}
	plain, origin := fol.State{}, map[*ir.Symbol]*ir.Symbol{}
	for _, symbol := range flat.Symbols {
		if _, fixed := shape.Values[symbol]; fixed {
			plain[symbol] = symbol
		} else if name := symbol.String(); symbol.Role == ir.Mutable && !taken[name] {
			plain[symbol], origin[symbol], taken[name] = symbol, symbol, true
		} else {
			plain[symbol] = &ir.Symbol{Name: "#" + strconv.Itoa(len(plain)), Params: symbol.Params, Sort: symbol.Sort}
			origin[plain[symbol]] = symbol
		}
		m.Symbols = append(m.Symbols, plain[symbol])
	}
	for _, d := range flat.Definitions {
		plain[d.Symbol] = &ir.Symbol{Name: "#" + strconv.Itoa(len(plain)), Params: d.Symbol.Params, Sort: d.Symbol.Sort}
		m.Symbols, m.Init = append(m.Symbols, plain[d.Symbol]), append(m.Init, d.Formula(s.Builder))
	}
	in := &Instance{ctx: ctx, system: s, problem: p, shape: shape, rename: s.In(plain)}
	m.Init = ir.Map(m.Init, in.rename)
	in.exact = (&ir.Model{Symbols: m.Symbols}).Finite() && unfoldable(m.Init...) && len(s.Sorts)+len(shape.Values) == 0
	var err error
	if in.instance, err = instantiate.Run(ctx, m, options); err != nil {
		return nil, err
	}
	if err := in.instance.Model.CheckMagnitudes(); err != nil {
		return nil, err
	}
	if in.encoding, err = encode.New(ctx, in.instance.Model); err != nil {
		return nil, err
	}
	in.circuit = sat.NewCircuit(sat.New(), in.encoding.Graph)
	for _, condition := range in.encoding.Init {
		in.circuit.Require(condition)
	}
	for _, v := range in.encoding.Vars {
		in.circuit.Require(v.Valid)
		if cell := in.instance.Cell(v.Symbol); origin[cell.Symbol] != nil {
			in.cells = append(in.cells, fol.Cell{Symbol: origin[cell.Symbol], Args: ir.Map(cell.Args, fol.Number)})
			in.vars = append(in.vars, v)
		}
	}
	return in, nil
}

// unfoldable reports whether grounding loses nothing of these facts about finite symbols.
// Even a finite model's have quantifiers, over the next values that a relation may pick.
func unfoldable(facts ...*ir.Term) bool {
	finite := true
	ir.Walk(func(t *ir.Term) bool {
		finite = finite && t.Sort.Kind != ir.RatKind && (t.Var == nil || t.Var.Sort.Finite())
		return finite
	}, facts...)
	return finite
}

// Solve looks for a least solution of the instance's problem, or of a child of
// it that only adds facts. The answer is about the problem, not the instance: it
// is Unknown where just this instance has no solution, and has an error where the search failed.
func (in *Instance) Solve(p *fol.Problem, effort time.Duration) (smt.Answer, *fol.Witness, error) {
	exact, err := in.assume(p)
	if err != nil {
		return smt.Unknown, nil, err
	}
	values := in.try()
	switch {
	case in.ctx.Err() != nil:
		return smt.Unknown, nil, context.Cause(in.ctx)
	case values == nil && exact:
		return smt.Unsat, nil, nil
	case values == nil:
		return smt.Unknown, nil, nil
	}
	for i, value := range values {
		in.cells[i].Value = value
	}
	shrink(in, in.cells, time.Now().Add(effort))
	flat := p.Flat()
	found := &fol.Witness{Structure: fol.NewStructure(in.shape.Sizes, flat.Definitions), Problem: flat}
	found.Lookup = func(*ir.Symbol, []fol.Value) fol.Value { return fol.Number(0) }
	for parameter, value := range in.shape.Values {
		found.Set(fol.Cell{Symbol: parameter, Value: fol.Number(value)})
	}
	for _, c := range in.cells {
		found.Set(c)
	}
	// A quantifier over all integers was cut down to a few, so only the replay can tell.
	if holds := found.Satisfies(flat); holds == nil || holds.Sign() == 0 {
		return smt.Unknown, nil, errors.New("a solution on a small instance does not carry over")
	}
	return smt.Sat, found, nil
}

// assume takes on the facts of p, and reports whether the instance is then the whole of it.
func (in *Instance) assume(p *fol.Problem) (bool, error) {
	in.assumed = nil
	exact := in.exact
	if p != in.problem {
		facts := in.rename(in.system.And(p.Facts...))
		exact = exact && unfoldable(facts)
		grounded, err := in.instance.Ground(in.ctx, facts, nil)
		if err != nil {
			return false, err
		}
		probe := &ir.Model{Builder: in.system.Builder, Init: []*ir.Term{grounded}}
		if err := probe.CheckMagnitudes(); err != nil {
			return false, err
		}
		in.assumed = []aig.Lit{in.encoding.Term(grounded)}
	}
	return exact, nil
}

func (in *Instance) condition(b bound) aig.Lit {
	s, symbol := in.system, in.vars[b.cell].Symbol
	if b.Lo == b.Hi {
		return in.encoding.Term(s.Is(symbol, b.Lo))
	}
	return in.encoding.Term(s.InSort(s.Read(symbol), s.Range(b.Lo, b.Hi)))
}

func (in *Instance) try(bounds ...bound) []fol.Value {
	assumed := slices.Concat(in.assumed, ir.Map(bounds, in.condition))
	if in.circuit.Solve(in.ctx, in.circuit.Lits(nil, assumed...)...) != sat.Satisfiable {
		return nil
	}
	model, values := in.circuit.Model(), make([]fol.Value, len(in.vars))
	for i, v := range in.vars {
		values[i] = fol.Number(v.Value(model.Holds))
	}
	return values
}

func (in *Instance) keep(bounds ...bound) {
	in.assumed = append(in.assumed, ir.Map(bounds, in.condition)...)
}
