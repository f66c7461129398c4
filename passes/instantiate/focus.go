package instantiate

import (
	"slices"

	"vtrans/ir"
)

// A first-order transition says what becomes of every cell of a relation, though
// it changes few. To ground that as written would cost all the cells for each
// instance of the command. So the cells that can change are found beforehand.

// reach lists, for each argument of a symbol, the parameters that it must equal
// one of for a cell to change. A nil entry allows any value.
type reach [][]*ir.Var

// focused is a command whose relation speaks only of the cells within reach.
type focused struct {
	*ir.Command
	relation *ir.Term
	reach    map[*ir.Symbol]reach
}

func (g *grounder) focus(c *ir.Command) focused {
	f := focused{Command: c, relation: g.True, reach: map[*ir.Symbol]reach{}}
	if c.Relation == nil {
		return f
	}
	var parts []*ir.Term
	var split func(t *ir.Term, vars []*ir.Var)
	split = func(t *ir.Term, vars []*ir.Var) {
		for _, part := range ir.Conjuncts(t) {
			switch {
			case !g.spend(1 + len(vars)):
			case part.Op == ir.OpForall && !slices.Contains(vars, part.Var) && !slices.Contains(c.Params, part.Var) &&
				g.domain(part.Var.Sort, part.Var.Name, c.Pos).values.Size() > 0:
				split(part.Args[0], append(slices.Clip(vars), part.Var))
			default:
				free := g.compile(part).free
				used := slices.DeleteFunc(slices.Clone(vars), func(v *ir.Var) bool { return !slices.Contains(free, g.binding(v)) })
				parts = append(parts, g.narrow(f, used, part))
			}
		}
	}
	split(c.Relation, nil)
	f.relation = g.And(parts...)
	return f
}

// narrow returns "for all vars, body". If that keeps every cell of one symbol but
// those that parameters pick, it records their reach and speaks only of them.
func (g *grounder) narrow(f focused, vars []*ir.Var, body *ir.Term) *ir.Term {
	cell := updatedCell(vars, body)
	if cell == nil || f.reach[cell.Symbol] != nil || !slices.Contains(f.Frees, cell.Symbol) ||
		slices.ContainsFunc(f.Assigns, func(a ir.Assign) bool { return a.Target == cell.Symbol }) {
		return g.Forall(vars, body)
	}
	old := g.Read(cell.Symbol, cell.Args...)
	r := make(reach, len(cell.Args))
	narrowed := body
	for i, x := range cell.Args {
		params, tests := g.comparedWith(x, body, f.Params)
		if elsewhere := g.Replace(tests)(body); elsewhere != g.Eq(cell, old) && elsewhere != g.Eq(old, cell) {
			continue
		}
		r[i] = params
		narrowed = g.And(ir.Map(params, func(p *ir.Var) *ir.Term { return g.Bind(map[*ir.Var]*ir.Term{x.Var: g.Var(p)})(narrowed) })...)
		vars = slices.DeleteFunc(vars, func(v *ir.Var) bool { return v == x.Var })
		f.reach[cell.Symbol] = r
	}
	return g.Forall(vars, narrowed)
}

// updatedCell finds a next value in body whose arguments are exactly the vars, over its whole domain.
func updatedCell(vars []*ir.Var, body *ir.Term) (cell *ir.Term) {
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpNext && cell == nil && len(vars) > 0 && len(t.Args) == len(vars) && !slices.ContainsFunc(vars, func(v *ir.Var) bool {
			i := slices.IndexFunc(t.Args, func(arg *ir.Term) bool { return arg.Op == ir.OpVar && arg.Var == v })
			return i < 0 || v.Sort != t.Symbol.Params[i]
		}) {
			cell = t
		}
		return t.Has(ir.ReadsNext)
	}, body)
	return cell
}

// comparedWith lists, never as nil, the parameters that body tests x against, and maps each such test to false.
func (g *grounder) comparedWith(x, body *ir.Term, params []*ir.Var) ([]*ir.Var, map[*ir.Term]*ir.Term) {
	found, tests := []*ir.Var{}, map[*ir.Term]*ir.Term{}
	ir.Walk(func(t *ir.Term) bool {
		if i := slices.Index(t.Args, x); t.Op == ir.OpEq && i >= 0 {
			p := t.Args[1-i]
			if p.Op == ir.OpVar && p.Sort == x.Sort && slices.Contains(params, p.Var) && g.domain(p.Sort, p.Var.Name, g.place).declared == nil {
				found, tests[t] = append(found, p.Var), g.False
			}
		}
		return t.Has(ir.ReadsVar) && g.spend(1)
	}, body)
	return found, tests
}

// reached lists the cells that the command frees, under the present bindings. Some may occur twice.
func (g *grounder) reached(f focused) []*ir.Symbol {
	var cells []*ir.Symbol
	for _, s := range f.Frees {
		r, t := f.reach[s], g.tables[s]
		if r == nil {
			cells = append(cells, g.cellsOf([]*ir.Symbol{s})...)
			continue
		}
		var visit func(i int, offset int64)
		visit = func(i int, offset int64) {
			if i == len(r) {
				cells = append(cells, t.cells[offset])
				return
			}
			values := t.params[i].values
			for _, p := range r[i] {
				visit(i+1, offset*values.Size()+g.binding(p).value.Value-values.Lo)
			}
			for v := int64(0); r[i] == nil && v < values.Size(); v++ {
				visit(i+1, offset*values.Size()+v)
			}
		}
		visit(0, 0)
	}
	return cells
}
