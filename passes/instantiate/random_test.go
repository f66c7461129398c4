package instantiate_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
	"vtrans/passes/instantiate"
)

// structure gives a value to each cell of a source model.
type structure map[key]int64

type key struct {
	symbol *ir.Symbol
	arg    int64
}

// world evaluates source terms directly. Every uninterpreted sort has two elements.
type world struct {
	now, next structure
	vars      map[*ir.Var]int64
}

func valuesOf(s *ir.Sort) ir.Interval {
	if s.Kind == ir.OpaqueKind {
		return ir.Interval{Hi: 1}
	}
	return s.Interval()
}

func (w world) value(t *ir.Term) int64 {
	switch t.Op {
	case ir.OpConst:
		return t.Value
	case ir.OpVar:
		return w.vars[t.Var]
	case ir.OpForall, ir.OpExists:
		unit := map[ir.Op]int64{ir.OpForall: 1}[t.Op]
		for v := range int64(2) {
			if w.vars[t.Var] = v; w.value(t.Args[0]) != unit {
				return 1 - unit
			}
		}
		return unit
	}
	args := append(ir.Map(t.Args, w.value), 0)
	switch t.Op {
	case ir.OpSymbol:
		return w.now[key{t.Symbol, args[0]}]
	case ir.OpNext:
		return w.next[key{t.Symbol, args[0]}]
	case ir.OpNot:
		return 1 - args[0]
	case ir.OpNeg:
		return -args[0]
	case ir.OpIte:
		return args[2-args[0]]
	}
	result := ir.Point(args[0])
	for _, arg := range args[1:len(t.Args)] {
		result = ir.Combine(t.Op, result, ir.Point(arg))
	}
	return result.Lo
}

// structures lists every way to fill in the cells of the symbols, over a base.
func structures(base structure, symbols []*ir.Symbol) []structure {
	all := []structure{base}
	for _, s := range symbols {
		for arg := range int64(1 + len(s.Params)) {
			var extended []structure
			for _, one := range all {
				for v := valuesOf(s.Sort).Lo; v <= valuesOf(s.Sort).Hi; v++ {
					more := maps.Clone(one)
					more[key{s, arg}] = v
					extended = append(extended, more)
				}
			}
			all = extended
		}
	}
	return all
}

// vocabulary draws formulas in the style of a first-order protocol.
type vocabulary struct {
	*ir.Model
	t    *rapid.T
	node *ir.Sort
	pool []*ir.Symbol
	vars []*ir.Var
	next bool
}

func (v vocabulary) pick(n int) int { return rapid.IntRange(0, n-1).Draw(v.t, "choice") }

func (v vocabulary) apply(s *ir.Symbol, next bool, depth int) *ir.Term {
	args := ir.Map(s.Params, func(p *ir.Sort) *ir.Term { return v.term(p, depth-1) })
	if next {
		return v.Next(s, args...)
	}
	return v.Read(s, args...)
}

func (v vocabulary) term(sort *ir.Sort, depth int) *ir.Term {
	switch choice := v.pick(5); {
	case sort == v.node && v.vars != nil && choice < 3:
		return v.Var(v.vars[v.pick(len(v.vars))])
	case sort.Kind == ir.IntKind && choice == 0:
		return v.Int(int64(v.pick(4)))
	case sort.Kind == ir.IntKind && choice == 1 && depth > 0:
		return v.Add(v.term(sort, depth-1), v.Int(1))
	case sort == ir.Bool && depth > 0 && choice < 4:
		return v.formula(depth - 1)
	}
	fitting := slices.DeleteFunc(slices.Clone(v.pool), func(s *ir.Symbol) bool { return s.Sort != sort })
	return v.apply(fitting[v.pick(len(fitting))], v.next && v.pick(4) == 0, depth)
}

func (v vocabulary) formula(depth int) *ir.Term {
	s := v.pool[v.pick(len(v.pool))]
	if depth <= 0 {
		return v.Eq(v.apply(s, v.next, 0), v.term(s.Sort, 0))
	}
	current := v
	current.next = false
	switch v.pick(9) {
	case 0, 1:
		return v.And(v.formula(depth-1), v.formula(depth-1))
	case 2:
		return v.Or(v.formula(depth-1), v.formula(depth-1))
	case 3:
		return v.Not(v.formula(depth - 1))
	case 4:
		return v.Ite(current.formula(0), v.formula(depth-1), v.formula(depth-1))
	case 5:
		return v.Implies(current.formula(0), v.formula(depth-1))
	case 6, 7:
		x := &ir.Var{Name: "x", Sort: v.node}
		v.vars = append(slices.Clip(v.vars), x)
		return v.Quantify([]ir.Op{ir.OpForall, ir.OpForall, ir.OpExists}[v.pick(3)], []*ir.Var{x}, v.formula(depth-1))
	}
	return v.Eq(v.apply(s, v.next, 0), v.term(s.Sort, 2))
}

func drawProtocol(t *rapid.T) *ir.Model {
	m := &ir.Model{Builder: ir.NewBuilder()}
	node := &ir.Sort{Kind: ir.OpaqueKind, Name: "node"}
	unary := []*ir.Sort{node}
	m.Sorts, m.Symbols = unary, []*ir.Symbol{
		{Name: "r", Params: unary, Sort: ir.Bool}, {Name: "c", Sort: node}, {Name: "n", Sort: m.Range(0, 2)},
		{Name: "p", Sort: ir.Bool}, {Name: "d", Params: unary, Sort: ir.Bool, Role: ir.Derived},
	}
	v := vocabulary{Model: m, t: t, node: node, pool: m.Symbols[:4]}
	x := &ir.Var{Name: "x", Sort: node}
	v.vars = []*ir.Var{x}
	meaning := m.Apply(rapid.SampledFrom([]ir.Op{ir.OpIff, ir.OpIff, ir.OpImplies}).Draw(t, "derivation"), m.Read(m.Symbols[4], m.Var(x)), v.formula(1))
	m.Constraints = []ir.Named{{Term: m.Forall(v.vars, meaning)}}
	v.pool = m.Symbols
	c := &ir.Command{Name: "t", Params: []*ir.Var{{Name: "a", Sort: node}}}
	v.vars = c.Params
	c.Guard = m.Or(v.formula(1), v.formula(0))
	for _, s := range m.Symbols[:4] {
		if choice := v.pick(4); choice < 2 {
			c.Frees = append(c.Frees, s)
		} else if choice == 2 && s.Sort.Kind != ir.IntKind {
			c.Assigns = append(c.Assigns, ir.Assign{Target: s, Index: v.apply(s, false, 0).Args, Value: v.term(s.Sort, 1)})
		}
	}
	v.next = true
	c.Relation = v.formula(3)
	if v.vars = append(slices.Clip(v.vars), x); v.pick(2) == 0 {
		r, here := m.Read(m.Symbols[0], m.Var(x)), m.Eq(m.Var(x), m.Var(c.Params[0]))
		update := []*ir.Term{m.Or(r, here), m.And(r, m.Not(here)), m.Ite(here, v.formula(0), r), r}[v.pick(4)]
		c.Relation = m.Forall([]*ir.Var{x}, m.And(m.Eq(m.Prime(r), update), m.Or(v.formula(1), c.Relation)))
	}
	m.Modules = []*ir.Module{{Name: "m", Commands: []*ir.Command{c}}}
	return m
}

func TestStepsAreThoseOfTheSource(t *testing.T) {
	testmodel.Check(t, 200, func(r *rapid.T) {
		m := drawProtocol(r)
		c := m.Commands()[0]
		r.Log(m.Constraints[0].Term, c.Guard, c.Frees, c.Assigns, c.Relation)
		in := mustRun(t, m, instantiate.Options{Sizes: map[string]int{"node": 2}})
		state := func(s structure) interp.State {
			return ir.Map(in.Model.Symbols, func(cell *ir.Symbol) int64 {
				origin := in.Cell(cell)
				return s[key{origin.Symbol, append(origin.Args, 0)[0]}]
			})
		}
		lawful := func(s structure) bool { return world{s, nil, map[*ir.Var]int64{}}.value(m.Constraints[0].Term) == 1 }
		all := slices.DeleteFunc(structures(structure{}, m.Symbols), func(s structure) bool { return !lawful(s) })
		x := interp.New(r.Context(), in.Model)
		if initial := slices.Collect(x.Initial()); len(initial) != len(all) {
			r.Fatalf("%d initial states, want %d", len(initial), len(all))
		}
		for range 4 {
			now := rapid.SampledFrom(all).Draw(r, "state")
			want, got := map[string]bool{}, map[string]bool{}
			for arg := range int64(2) {
				w := world{now, nil, map[*ir.Var]int64{c.Params[0]: arg}}
				base := maps.Clone(now)
				for _, a := range c.Assigns {
					base[key{a.Target, append(ir.Map(a.Index, w.value), 0)[0]}] = w.value(a.Value)
				}
				for _, w.next = range structures(base, append(slices.Clip(c.Frees), m.Symbols[4])) {
					if w.value(c.Guard) == 1 && lawful(w.next) && w.value(c.Relation) == 1 {
						want[fmt.Sprintf("%s(node%d)%v", c.Name, arg, state(w.next))] = true
					}
				}
			}
			for step := range x.Steps(state(now)) {
				if !step.Deadlock {
					got[fmt.Sprint(step.Commands[0].Name, step.Next)] = true
				}
			}
			if !maps.Equal(got, want) {
				r.Fatalf("from %v got %v, want %v\n%s", state(now), got, want, testmodel.Describe(in.Model))
			}
		}
	})
}

// TestLeavingIntsIsNeverMissed also requires no false alarm where one variable changes, linearly.
func TestLeavingIntsIsNeverMissed(t *testing.T) {
	testmodel.Check(t, 150, func(r *rapid.T) {
		m := &ir.Model{Builder: ir.NewBuilder()}
		m.Symbols = []*ir.Symbol{{Name: "x", Sort: ir.Int}, {Name: "y", Sort: &ir.Sort{Kind: ir.IntKind, Lo: m.Int(0)}}}
		frees := m.Symbols[:rapid.IntRange(1, 2).Draw(r, "freed")]
		linear := true
		small := func() *ir.Term { return m.Int(rapid.Int64Range(-2, 2).Draw(r, "factor")) }
		var formula func(depth int) *ir.Term
		formula = func(depth int) *ir.Term {
			op := rapid.SampledFrom([]ir.Op{ir.OpLe, ir.OpEq, ir.OpLt, ir.OpAnd, ir.OpAnd, ir.OpAnd, ir.OpOr, ir.OpIff}[:3+5*min(depth, 1)]).Draw(r, "op")
			if op != ir.OpLe && op != ir.OpEq && op != ir.OpLt {
				return m.Apply(op, formula(depth-1), formula(depth-1))
			}
			sum := m.Add(ir.Map(m.Symbols, func(s *ir.Symbol) *ir.Term { return m.Mul(small(), m.Next(s)) })...)
			if rapid.IntRange(0, 9).Draw(r, "square") == 9 {
				sum, linear = m.Mul(sum, sum), false
			}
			return m.Apply(op, sum, m.Add(m.Read(m.Symbols[0]), small()))
		}
		c := &ir.Command{Guard: m.True, Frees: frees, Relation: m.And(formula(2), formula(1))}
		m.Modules = []*ir.Module{{Name: "m", Commands: []*ir.Command{c}}}
		ints := ir.Interval{Lo: -1, Hi: 2}
		x := interp.New(r.Context(), mustRun(t, m, instantiate.Options{Ints: &ints}).Model)
		for now := range x.Initial() {
			at := func(x, y int64) structure { return structure{{symbol: m.Symbols[0]}: x, {symbol: m.Symbols[1]}: y} }
			leaves := false
			for a := int64(-12); a <= 12 && !leaves; a++ {
				for b := int64(0); b <= 12; b++ {
					outside := (len(frees) == 2 || b == now[1]) && (!ints.Contains(a) || !ints.Contains(b))
					leaves = leaves || outside && world{now: at(now[0], now[1]), next: at(a, b)}.value(c.Relation) == 1
				}
			}
			if reported := len(x.Faults(now, nil)) > 0; leaves && !reported || reported && !leaves && linear && len(frees) == 1 {
				r.Fatalf("in %v, %v leaves: %v, reported: %v", now, c.Relation, leaves, reported)
			}
		}
	})
}
