package step

import (
	"cmp"
	"fmt"
	"slices"

	"vtrans/ir"
)

// label declares the labels of a statement, which hold where the condition does.
func (p *layout) label(st *stmt, where *setting, condition func() *ir.Term) []*entity {
	return ir.Map(st.labels, func(name ident) *entity {
		name.text = p.publicName(name, where.process)
		e := p.defineLabel(name, where.params, condition)
		for _, v := range slices.Backward(where.params) {
			if slices.Contains(where.indices, v) {
				break
			}
			e.optional++
		}
		return e
	})
}

func (p *layout) defineLabel(name ident, params []*ir.Var, condition func() *ir.Term) *entity {
	e := &entity{kind: labelEntity, name: name, params: sortsOf(params)}
	e.holds = func(args []*ir.Term) *ir.Term {
		if !p.numbered {
			p.errorf(name.pos, "the label %s is used in the bounds of a range", name.text)
			return p.True
		}
		return p.substitute(params, args)(condition())
	}
	p.define(p.global, e, nil)
	return e
}

// number gives the locations that a counter takes their values: the start first, then in source order.
func (p *layout) number(t *thread) {
	rank := func(at *location) int {
		switch {
		case at == t.start:
			return -1
		case at.pos.Source == nil:
			return len(p.input.Model.Text)
		}
		return at.pos.Offset
	}
	t.locations = slices.DeleteFunc(t.locations, func(at *location) bool { return !at.used })
	slices.SortStableFunc(t.locations, func(a, b *location) int { return cmp.Compare(rank(a), rank(b)) })
	for i, at := range t.locations {
		at.value = int64(i)
	}
	t.counter.Sort.Hi, t.counter.Sort.Name = p.Int(int64(len(t.locations)-1)), t.counter.Name+"_location"
	p.initialise(t.counter)
}

// nameLocations names each value of a counter by a label that means exactly that value, made up if need be.
func (p *layout) nameLocations(t *thread) {
	indices := t.setting.indices
	for _, at := range t.locations {
		exactly := p.Eq(p.Read(t.counter, p.uses(indices)...), p.Int(at.value))
		i := slices.IndexFunc(at.labels, func(e *entity) bool {
			return slices.Equal(e.params, t.counter.Params) && len(at.choices) == 0 && e.holds(p.uses(indices)) == exactly
		})
		var name string
		switch {
		case i >= 0:
			t.counter.Sort.Values = append(t.counter.Sort.Values, at.labels[i].name.text)
			continue
		case len(at.labels) > 0:
			name = "at_" + at.labels[0].name.text
		case at.what != "":
			name = t.setting.process + "_" + at.what
		default:
			name = fmt.Sprintf("%s_line%d", t.setting.process, p.input.Model.Line(at.pos.Offset))
		}
		name = p.fresh(name)
		t.counter.Sort.Values = append(t.counter.Sort.Values, name)
		p.defineLabel(ident{at.pos, name}, indices, func() *ir.Term { return exactly })
	}
}
