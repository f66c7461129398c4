package infer

import (
	"context"
	"strconv"

	"vtrans/check/encode"
	"vtrans/check/prove"
	"vtrans/internal/aig"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/passes/instantiate"
)

// grounder turns terms of the system into circuits.
type grounder struct {
	ctx      context.Context
	finite   *instantiate.Instance
	encoding *encode.Encoding
	prepare  func(*ir.Term) *ir.Term // inlines definitions and renames symbols
	cells    map[*ir.Symbol][]*encode.Variable
	err      error
}

// newGrounder gives bits to the symbols of the problems.
func newGrounder(ctx context.Context, v *vocabulary, shape prove.Shape, problems []*fol.Problem) (*grounder, error) {
	m := &ir.Model{Builder: v.Builder, Sorts: v.Sorts}
	renamed, origin, defined := fol.State{}, map[*ir.Symbol]*ir.Symbol{}, map[*ir.Symbol]fol.Definition{}
	for _, p := range problems {
		for _, symbol := range p.Symbols {
			if _, fixed := shape.Values[symbol]; !fixed {
				renamed[symbol] = &ir.Symbol{Name: "#" + strconv.Itoa(len(renamed)), Params: symbol.Params, Sort: symbol.Sort}
				origin[renamed[symbol]] = symbol
			}
			m.Symbols = append(m.Symbols, renamed.Symbol(symbol))
		}
		for _, d := range p.Definitions {
			defined[d.Symbol] = d
		}
	}
	g := &grounder{ctx: ctx, cells: map[*ir.Symbol][]*encode.Variable{}}
	g.prepare = v.Rewriter(func(t *ir.Term, prepare func(*ir.Term) *ir.Term) *ir.Term {
		if t.Op != ir.OpSymbol {
			return nil
		}
		d, ok := defined[t.Symbol]
		if !ok {
			return v.Read(renamed.Symbol(t.Symbol), ir.Map(t.Args, prepare)...)
		}
		actual := map[*ir.Var]*ir.Term{}
		for i, x := range d.Vars {
			actual[x] = prepare(t.Args[i])
		}
		return v.Bind(actual)(prepare(d.Value))
	})
	var err error
	if g.finite, err = instantiate.Run(ctx, m, shape.Options(v.span)); err != nil {
		return nil, err
	}
	if len(g.finite.Model.Symbols) > mostAtoms {
		return nil, errTooLarge
	}
	if g.encoding, err = encode.New(ctx, g.finite.Model); err != nil {
		return nil, err
	}
	for _, variable := range g.encoding.Vars {
		symbol := origin[g.finite.Cell(variable.Symbol).Symbol]
		g.cells[symbol] = append(g.cells[symbol], variable)
	}
	return g, nil
}

// ground returns a term of the finite model. After an error it returns false.
func (g *grounder) ground(t *ir.Term, vars []*ir.Var, args []int64) *ir.Term {
	values := make(map[*ir.Var]int64, len(vars))
	for i, x := range vars {
		values[x] = args[i]
	}
	if g.err == nil {
		if t, g.err = g.finite.Ground(g.ctx, g.prepare(t), values); g.err == nil {
			return t
		}
	}
	return g.finite.Model.False
}

func (g *grounder) all(conditions ...*ir.Term) aig.Lit {
	return g.encoding.Graph.All(ir.Map(conditions, func(t *ir.Term) aig.Lit { return g.encoding.Term(g.ground(t, nil, nil)) })...)
}

// bits returns the symbols' inputs, and the condition that those hold values of their sorts.
func (g *grounder) bits(symbols []*ir.Symbol) (inputs []aig.Lit, valid aig.Lit) {
	var conditions []aig.Lit
	for _, symbol := range symbols {
		for _, cell := range g.cells[symbol] {
			inputs, conditions = append(inputs, cell.Bits...), append(conditions, cell.Valid)
		}
	}
	return inputs, g.encoding.Graph.All(conditions...)
}
