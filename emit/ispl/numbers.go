package ispl

import (
	"cmp"
	"slices"

	"vtrans/ir"
)

// numbers has MCMAS add up long sums over the state. It computes only with integer
// variables, so the variables of such a sum become integers, and each summand the
// polynomial that has the same values.
type numbers struct {
	*writer
	integer map[*ir.Symbol]*ir.Symbol // for each variable that was no integer
}

func (w *writer) addStates(source *ir.Model) *ir.Model {
	n := numbers{w, map[*ir.Symbol]*ir.Symbol{}}
	rewrite := w.LongSums(n.sum)
	// InitStates has no arithmetic, and a sum that is only defined may never be compared.
	m := source.Clone()
	m.Init, m.Defines = nil, nil
	m = m.MapTerms(rewrite)
	m.Init, m.Defines = slices.Clone(source.Init), slices.Clone(source.Defines)
	for i, d := range m.Defines {
		if d.Term.IsBool() {
			m.Defines[i].Term = rewrite(d.Term)
		}
	}
	if len(n.integer) == 0 {
		return m
	}
	w.Remarks = append(w.Remarks, "The variables of long sums are integers here: false, true and named values count from 0.")
	return n.retype(m)
}

// monomial is weight * factors / divisor.
type monomial struct {
	factors         *ir.Term
	weight, divisor int64
}

func (n numbers) sum(summands []*ir.Term) *ir.Term {
	var converted, rest []*ir.Term
	var monomials []monomial
	common := int64(1)
	for _, x := range summands {
		found := n.interpolate(x)
		if found == nil {
			rest = append(rest, x)
			continue
		}
		converted, monomials = append(converted, x), append(monomials, found...)
		for _, p := range found {
			for step := common; common%p.divisor != 0; {
				common += step
			}
		}
	}
	total := n.Div(n.Add(ir.Map(monomials, func(p monomial) *ir.Term {
		return n.Mul(n.Int(p.weight*(common/p.divisor)), p.factors)
	})...), n.Int(common))
	// Intervals overestimate a polynomial, and later steps list the values within them.
	bounds := n.Bounds(n.Add(converted...))
	if n.Bounds(total).Size() > 2*bounds.Size() {
		total = n.Max(n.Min(total, n.Int(bounds.Hi)), n.Int(bounds.Lo))
	}
	return n.Add(append(rest, total)...)
}

// interpolate returns Lagrange's polynomial for a term over a few small variables, or nil.
func (n numbers) interpolate(t *ir.Term) []monomial {
	const mostValues, mostRows, heaviest = 8, 32, 1 << 16
	if t.Op == ir.OpConst || t.Has(ir.ReadsAction) || max(n.Bounds(t).Hi, -n.Bounds(t).Lo) > heaviest {
		return nil
	}
	symbols, rows := ir.Symbols(t), int64(1)
	for _, s := range symbols {
		size := s.Sort.Interval().Size()
		if size > mostValues || rows*size > mostRows {
			return nil
		}
		rows *= size
	}
	var all []monomial
	for row := range rows {
		values := map[*ir.Term]*ir.Term{}
		for _, s := range symbols {
			v := s.Sort.Interval()
			values[n.Read(s)], row = n.Const(s.Sort, v.Lo+row%v.Size()), row/v.Size()
		}
		value := n.Replace(values)(t)
		if value.Op != ir.OpConst {
			return nil
		}
		if value.Value != 0 {
			all = append(all, n.onlyAt(symbols, values, value.Value))
		}
	}
	return all
}

// onlyAt returns the product that is weight where the symbols have these values, and 0 elsewhere.
func (n numbers) onlyAt(symbols []*ir.Symbol, values map[*ir.Term]*ir.Term, weight int64) monomial {
	p := monomial{n.Int(1), weight, 1}
	for _, s := range symbols {
		if n.integer[s] == nil && (s.Sort.Kind == ir.BoolKind || s.Sort.Values != nil) {
			twin := *s
			twin.Sort, n.integer[s] = n.Range(0, s.Sort.Interval().Hi), &twin
		}
		x, v, here := n.Read(cmp.Or(n.integer[s], s)), s.Sort.Interval(), values[n.Read(s)].Value
		for other := v.Lo; other <= v.Hi; other++ {
			if other < here {
				p.factors, p.divisor = n.Mul(p.factors, n.Sub(x, n.Int(other))), p.divisor*(here-other)
			} else if other > here {
				p.factors, p.divisor = n.Mul(p.factors, n.Sub(n.Int(other), x)), p.divisor*(other-here)
			}
		}
	}
	return p
}

// retype puts the integers in place of the variables that they stand for.
func (n numbers) retype(m *ir.Model) *ir.Model {
	swap := func(s *ir.Symbol) *ir.Symbol { return cmp.Or(n.integer[s], s) }
	reads := map[*ir.Term]*ir.Term{}
	for _, s := range m.Symbols {
		if reads[n.Read(s)] = n.Read(swap(s)); swap(s).Sort.Kind != s.Sort.Kind {
			reads[n.Read(s)] = n.Is(swap(s), 1)
		}
	}
	m = m.MapTerms(n.Replace(reads))
	m.Symbols = ir.Map(m.Symbols, swap)
	for _, agent := range m.Agents {
		agent.Observes = ir.Map(agent.Observes, swap)
	}
	for _, module := range m.Modules {
		module.Vars = ir.Map(module.Vars, swap)
	}
	for _, c := range m.Commands() {
		for i, a := range c.Assigns {
			if c.Assigns[i].Target = swap(a.Target); swap(a.Target).Sort.Kind != a.Target.Sort.Kind {
				c.Assigns[i].Value = n.Count(a.Value)
			}
		}
	}
	return m
}
