package step

import (
	"fmt"
	"slices"

	"vtrans/ir"
)

// cell is target for a statement that cannot write a whole array.
func (l *lowering) cell(e *expr, s *scope) (write, bool) {
	w, ok := l.target(e, s)
	if ok && w.spread != nil {
		l.errorf(e.pos, "%s is an array, and needs an index here", root(e).text)
		return write{}, false
	}
	return w, ok
}

// target resolves what a statement writes. It gives a write without a value.
func (l *lowering) target(e *expr, s *scope) (write, bool) {
	v, name := l.reference(e, s), root(e).text
	switch {
	case v.bad():
	case v.entity == nil || v.entity.kind != variableEntity:
		if r, _ := l.lookup(s, name, e.pos); r.readOnly {
			l.errorf(e.pos, "%s is read-only", name)
		} else {
			l.errorf(e.pos, "%s is not a variable", name)
		}
	case v.entity.readOnly || v.entity.symbol.Role != ir.Mutable:
		l.errorf(e.pos, "%s is read-only", name)
	case v.primed:
		l.errorf(e.pos, "what is assigned to takes no prime")
	default:
		w := write{symbol: v.entity.symbol, index: v.args, spread: indexVars(v.entity.params[len(v.args):]), pos: e.pos}
		return w, l.oneState(l.Read(w.symbol, l.indices(w)...), e) != nil
	}
	return write{}, false
}

// valueFor returns what v, which e gave, stores in each cell of w. It is nil after an error.
func (l *lowering) valueFor(w write, v value, e *expr) *ir.Term {
	if w.spread != nil && !v.bad() {
		if !isArray(v) || !slices.Equal(v.entity.params[len(v.args):], sortsOf(w.spread)) {
			l.errorf(startOf(e), "expected an array with the same indices as %s, found %s", w.symbol, v.describe())
			return nil
		}
		v.args = slices.Concat(v.args, l.uses(w.spread))
		v = l.readOut(v)
	}
	return l.oneState(l.as(v, e, w.symbol.Sort), e)
}

// agree returns the check that two writes of one step give no cell two values.
func (l *lowering) agree(w, other write) ir.Check {
	if len(w.index) < len(other.index) {
		w, other = other, w
	}
	same := l.same(w.index[:len(other.index)], other.index)
	fault := ir.Fault{Text: fmt.Sprintf("one cell of %s is assigned two different values", w.symbol), Pos: w.pos}
	return ir.Check{Cond: l.Implies(same, l.Forall(w.spread, l.Eq(w.value, l.valueAt(other, l.indices(w))))), Fault: fault}
}

// assignments lowers assignments that happen together.
func (l *lowering) assignments(all []assignment, s *scope) path {
	var p path
	earlier := map[*ir.Symbol][]write{}
	for _, a := range all {
		values := l.assigned(a, s)
		for i, e := range a.targets {
			w, ok := l.target(e, s)
			if !ok || values == nil {
				continue
			}
			source := a.value
			if len(a.targets) > 1 && source.kind == tupleExpr {
				source = source.args[i]
			}
			if w.value = l.valueFor(w, values[i], source); w.value == nil || !l.spend(e.pos, len(earlier[w.symbol])) {
				continue
			}
			for _, other := range earlier[w.symbol] {
				if len(w.index)+len(other.index) == 0 {
					l.errorf(e.pos, "%s is assigned twice in one step", w.symbol)
				}
				p.checks = append(p.checks, l.agree(w, other))
			}
			p.writes, earlier[w.symbol] = append(p.writes, w), append(earlier[w.symbol], w)
		}
	}
	return p
}

// assigned returns one value for each target, or nil after an error.
func (l *lowering) assigned(a assignment, s *scope) []value {
	switch v := l.expr(a.value, s); {
	case len(a.targets) == 1:
		return []value{v}
	case len(v.tuple) == len(a.targets):
		return v.tuple
	case !v.bad():
		l.errorf(startOf(a.value), "expected a tuple of %d values", len(a.targets))
	}
	return nil
}

// effect lowers a basic statement other than a rendezvous.
func (l *lowering) effect(st *stmt, s *scope) path {
	var p path
	switch st.kind {
	case haltStmt:
		return p.needing(l.False)
	case awaitStmt:
		return p.needing(l.condition(st.value, s))
	case consumeStmt:
		l.expr(st.value, s)
	case assignStmt:
		return l.assignments([]assignment{st.assignment}, s)
	case chooseStmt:
		if w, ok := l.target(st.targets[0], s); ok {
			w.value = l.Next(w.symbol, l.indices(w)...)
			return p.writing(w)
		}
	case requestStmt, releaseStmt, produceStmt:
		if w, ok := l.cell(st.targets[0], s); ok {
			return l.update(st, w)
		}
	}
	return p
}

func (l *lowering) update(st *stmt, w write) path {
	var p path
	sort, old := w.symbol.Sort, l.Read(w.symbol, w.index...)
	if !fits(sort, ir.Rat) {
		l.errorf(w.pos, "%s needs a variable that holds a number, not %s", st.kind, describeSort(sort))
		return p
	}
	switch st.kind {
	case requestStmt:
		p, w.value = p.needing(l.Lt(l.Int(0), old)), l.Sub(old, l.Int(1))
	case releaseStmt:
		w.value = l.Add(old, l.Int(1))
	case produceStmt:
		w.value = l.Next(w.symbol, w.index...)
		p = p.needing(l.Le(l.Int(0), w.value))
	}
	return p.writing(w)
}

// transfer is one end of a communication.
type transfer struct {
	channel *entity
	index   []*ir.Term
	value   *ir.Term // what is sent
	target  write    // where it is received
}

func (l *lowering) transfer(st *stmt, s *scope) (transfer, bool) {
	v := l.reference(st.channel, s)
	if v.bad() {
		return transfer{}, false
	}
	if v.entity == nil || v.entity.kind != channelEntity || v.primed || len(v.args) != len(v.entity.params) {
		l.errorf(st.channel.pos, "expected a channel, with all its indices")
		return transfer{}, false
	}
	t := transfer{channel: v.entity, index: v.args}
	if slices.ContainsFunc(t.index, func(i *ir.Term) bool { return l.oneState(i, st.channel) == nil }) {
		return t, false
	}
	if st.kind == sendStmt {
		t.value = l.stored(st.value, s, t.channel.element)
		return t, t.value != nil
	}
	var ok bool
	if t.target, ok = l.cell(st.targets[0], s); ok && !fits(t.channel.element, t.target.symbol.Sort) {
		l.errorf(t.target.pos, "%s carries %s, but %s holds %s", root(st.channel).text, describeSort(t.channel.element),
			t.target.symbol, describeSort(t.target.symbol.Sort))
		return t, false
	}
	return t, ok
}

// queued lowers a send to, or a receive from, a queue.
func (l *lowering) queued(t transfer, st *stmt) path {
	var p path
	places, one := t.channel.symbol, l.Int(1)
	length, capacity := l.Read(t.channel.length, t.index...), t.channel.length.Sort.Hi
	place := func(n *ir.Term) []*ir.Term { return append(slices.Clip(t.index), n) }
	if t.value != nil {
		return p.needing(l.Lt(length, capacity)).writing(
			write{symbol: places, index: place(l.Add(length, one)), value: t.value, pos: st.pos},
			write{symbol: t.channel.length, index: t.index, value: l.Add(length, one), pos: st.pos})
	}
	spread := indexVars(places.Params[len(t.index):])
	k := l.Var(spread[0])
	last := l.blank(places.Sort)
	if last == nil {
		last = l.Read(places, place(k)...)
	}
	shifted := l.Ite(l.Lt(k, capacity), l.Read(places, place(l.Add(k, one))...), last)
	t.target.value = l.Read(places, place(one)...)
	return p.needing(l.Lt(l.Int(0), length)).writing(t.target,
		write{symbol: places, index: t.index, spread: spread, value: shifted, pos: st.pos, sound: true},
		write{symbol: t.channel.length, index: t.index, value: l.Sub(length, one), pos: st.pos})
}
