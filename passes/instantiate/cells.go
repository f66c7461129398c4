package instantiate

import (
	"cmp"
	"slices"
	"strings"

	"vtrans/internal/limits"
	"vtrans/ir"
)

// table holds the cells of one symbol, in the order of tuples.
type table struct {
	symbol *ir.Symbol
	params []*domain
	value  *domain
	cells  []*ir.Symbol
	// defined holds the term that stands for a cell which is not part of the state.
	defined map[*ir.Symbol]*ir.Term
}

// declare makes every symbol's cells. It asks for all missing flags in one go.
func (g *grounder) declare() {
	if i := slices.IndexFunc(g.source.Symbols, func(s *ir.Symbol) bool { return s.Sort.Kind == ir.RatKind && g.fixed[s] == nil }); i >= 0 {
		s := g.source.Symbols[i]
		g.domain(s.Sort, s.String(), s.Pos) // no flag would help, so none is asked for
		return
	}
	needed := Parameters(g.source)
	for _, s := range needed {
		g.bound(g.Read(s))
	}
	var total int64
	for _, s := range g.source.Symbols {
		g.place = s.Pos
		if value := g.fixed[s]; value != nil {
			g.checkSetting(s, value)
			continue
		}
		if slices.Contains(needed, s) {
			continue
		}
		if s.Role == ir.Rigid && s.Params == nil && s.Sort.Kind == ir.IntKind && (s.Sort.Lo == nil || s.Sort.Hi == nil) && g.options.Ints == nil {
			g.ask("-D "+s.String(), s.Pos, "a finite instance needs the value of %s, or a range of them: add -D %[1]s=3 or -int 0..7, for example", s)
			continue
		}
		t := &table{symbol: s, value: g.domain(s.Sort, s.String(), s.Pos)}
		t.params = ir.Map(s.Params, func(p *ir.Sort) *domain { return g.domain(p, "the index of "+s.String(), s.Pos) })
		g.tables[s] = t
		if total += count(t.params); total > limits.InstanceSize {
			g.refuse(s.Pos, "instance size", limits.InstanceSize, "variables")
		}
		if v := t.value.values; v.Size() == 0 && count(t.params) > 0 {
			g.errorf(s.Pos, "the range %d..%d of %s is empty", v.Lo, v.Hi, s)
		}
	}
	g.countCommands()
	for _, s := range g.source.Symbols {
		if t := g.tables[s]; t != nil && !g.failed() {
			g.fill(t)
		}
	}
}

func (g *grounder) checkSetting(s *ir.Symbol, value *ir.Term) {
	if s.Sort.Kind != ir.IntKind {
		return
	}
	lo, _ := g.bound(s.Sort.Lo)
	hi, _ := g.bound(s.Sort.Hi)
	if g.InSort(value, &ir.Sort{Kind: ir.IntKind, Lo: lo, Hi: hi}).IsFalse() {
		g.errorf(s.Pos, "-D %s=%d: this is not a value of %s's type", s, value.Value, s)
	}
}

func (g *grounder) fill(t *table) {
	s := t.symbol
	if s.Params == nil && s.Sort == t.value.finite && s.Role != ir.Derived {
		t.cells = []*ir.Symbol{s}
		return
	}
	for tuple := range tuples(t.params) {
		cell := &ir.Symbol{Scope: s.Scope, Name: s.Name, Sort: t.value.finite, Role: s.Role, Pos: s.Pos, Control: s.Control}
		cell.Declared = cmp.Or(s.Declared, t.value.declared)
		if s.Role == ir.Derived {
			cell.Role = ir.Mutable
		}
		if len(tuple) > 0 {
			cell.Name += "[" + strings.Join(spell(t.params, tuple), ",") + "]"
		}
		t.cells = append(t.cells, cell)
		g.origins[cell] = Cell{s, slices.Clone(tuple)}
	}
}

// cellsOf lists the cells of the symbols that are part of the state.
func (g *grounder) cellsOf(symbols []*ir.Symbol) []*ir.Symbol {
	var cells []*ir.Symbol
	for _, s := range symbols {
		if t := g.tables[s]; t != nil {
			for _, cell := range t.cells {
				if t.defined[cell] == nil {
					cells = append(cells, cell)
				}
			}
		}
	}
	return cells
}

// state lists all cells. Those that share a first index, and so tend to belong
// to one process, stand together: engines start from this order.
func (g *grounder) state() []*ir.Symbol {
	type family struct {
		name   string
		values ir.Interval
	}
	ranks, rankOf := map[family]int{}, map[*ir.Symbol]int{}
	for _, s := range g.source.Symbols {
		if t := g.tables[s]; t != nil && t.params != nil {
			key := family{t.params[0].finite.Name, t.params[0].values}
			if ranks[key] == 0 {
				ranks[key] = len(ranks) + 1
			}
			rankOf[s] = ranks[key]
		}
	}
	cells := g.cellsOf(g.source.Symbols)
	slices.SortStableFunc(cells, func(a, b *ir.Symbol) int {
		x, y := g.origins[a], g.origins[b]
		if order := rankOf[x.Symbol] - rankOf[y.Symbol]; order != 0 || len(x.Args) == 0 {
			return order
		}
		return cmp.Compare(x.Args[0], y.Args[0])
	})
	return cells
}

// read returns a symbol's value, in the current or next state, at ground arguments.
func (g *grounder) read(s *ir.Symbol, next bool, args []*ir.Term) *ir.Term {
	if value := g.fixed[s]; value != nil {
		return value
	}
	if t := g.tables[s]; t != nil {
		return g.choose(t, next, args, 0)
	}
	return g.Read(s) // an action
}

// choose selects a cell by the arguments that are left. Those before them gave offset.
func (g *grounder) choose(t *table, next bool, args []*ir.Term, offset int64) *ir.Term {
	if len(args) == 0 {
		cell := t.cells[offset]
		switch value := t.defined[cell]; {
		case value != nil && next:
			return g.Prime(value)
		case value != nil:
			return value
		case next:
			return g.Next(cell)
		}
		return g.Read(cell)
	}
	d, index := t.params[len(t.params)-len(args)], args[0]
	possible := g.ranges.Of(index)
	if index.Has(ir.ReadsNext) {
		possible = ir.Everything() // a next value may lie beyond -int
	}
	within := possible.Meet(d.values)
	var result *ir.Term
	if within != possible || index.Has(ir.Partial) {
		result = g.beyond(t, d, index)
	}
	for value := within.Hi; value >= within.Lo; value-- {
		if !g.spend(1) {
			return g.Const(t.value.finite, 0)
		}
		cell := g.choose(t, next, args[1:], offset*d.values.Size()+value-d.values.Lo)
		if result != nil {
			cell = g.Ite(g.Eq(index, g.Const(d.finite, value)), cell, result)
		}
		result = cell
	}
	return result
}

// match is a cell, and the condition under which an index means it.
type match struct {
	cell *ir.Symbol
	when *ir.Term
}

// matches lists the cells that ground arguments may mean.
func (g *grounder) matches(t *table, args []*ir.Term) []match {
	possible := make([]*domain, len(args))
	for i, arg := range args {
		possible[i] = &domain{values: g.ranges.Of(arg).Meet(t.params[i].values)}
	}
	var found []match
	for tuple := range tuples(possible) {
		if !g.spend(1) {
			break
		}
		var offset int64
		tests := make([]*ir.Term, len(args))
		for i, d := range t.params {
			offset = offset*d.values.Size() + tuple[i] - d.values.Lo
			tests[i] = g.Eq(args[i], g.Const(d.finite, tuple[i]))
		}
		found = append(found, match{t.cells[offset], g.And(tests...)})
	}
	return found
}
