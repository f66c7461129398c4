package step

import (
	"slices"
	"strings"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// ways lists how control can be at a location, each with the writes that a step from there must make.
func (p *layout) ways(at *location) []path {
	if at.ways != nil || !p.running() {
		return at.ways
	}
	t := at.thread
	var all []path
	if at.used {
		var own path
		for _, c := range at.choices[len(t.setting.choices):] {
			for i, held := range c.held {
				own.needs = append(own.needs, p.Eq(p.Read(held, p.uses(c.indices)...), p.Var(c.vars[i])))
			}
		}
		own = own.needing(p.Eq(p.Read(t.counter, p.uses(t.setting.indices)...), p.Int(at.value)))
		if all = []path{own}; t.fork != nil {
			all = ir.Map(p.forkWays(t.fork, at == t.start), func(way path) path { return way.then(own) })
		}
	}
	for _, f := range at.joins {
		all = append(all, p.joinWays(f, at)...)
	}
	for _, way := range all {
		p.spend(at.pos, way.size()/4)
	}
	at.ways = all
	return all
}

// forkWays lists how control can be within a fork, or, if entering, before it.
func (p *layout) forkWays(f *fork, entering bool) []path {
	all := slices.Clone(p.ways(f.inside))
	if entering {
		for _, way := range p.waysFrom(f.from, f.setting) {
			all = append(all, way.writing(p.goTo(f.inside)))
		}
	}
	return all
}

// joinWays lists how control can be just after a fork. The next step puts its threads back to their starts.
func (p *layout) joinWays(f *fork, at *location) []path {
	var resets []write
	for _, t := range f.threads {
		outer := len(f.setting.indices)
		resets = append(resets, write{
			symbol: t.counter, index: p.uses(f.setting.indices), spread: indexVars(t.counter.Params[outer:]),
			value: p.Int(0), pos: at.pos, sound: true,
		})
	}
	ended := f.ended()
	return ir.Map(p.forkWays(f, f.instant), func(way path) path {
		condition := p.And(append(slices.Clip(way.needs), ended)...)
		for _, c := range slices.Backward(f.setting.choices[len(at.choices):]) {
			condition = p.Exists(c.vars, condition)
		}
		kept := slices.DeleteFunc(slices.Clone(way.writes), func(w write) bool { return w.choice })
		return path{needs: []*ir.Term{condition}, writes: kept}.writing(resets...)
	})
}

// waysFrom lists how a statement can be ready. It begins the `or` families between the locations and it.
func (p *layout) waysFrom(from []*location, where *setting) []path {
	var all []path
	for _, at := range from {
		var begin path
		for _, c := range where.choices[min(len(at.choices), len(where.choices)):] {
			begin.needs = append(begin.needs, c.within)
			for i, held := range c.held {
				begin.writes = append(begin.writes, write{symbol: held, index: p.uses(c.indices), value: p.Var(c.vars[i]), pos: c.name.pos, choice: true})
			}
		}
		for _, way := range p.ways(at) {
			all = append(all, way.then(begin))
		}
	}
	return all
}

func (p *layout) anyOf(ways []path) *ir.Term {
	return p.Or(ir.Map(ways, func(way path) *ir.Term { return p.And(way.needs...) })...)
}

// ready returns the condition that a statement is ready.
func (p *layout) ready(from []*location, where *setting) *ir.Term {
	return p.anyOf(p.waysFrom(from, where))
}

// here returns the condition that control is at the location.
func (p *layout) here(at *location) *ir.Term { return p.anyOf(p.ways(at)) }

func (p *layout) goTo(at *location) write {
	t := at.thread
	return write{symbol: t.counter, index: p.uses(t.setting.indices), value: p.Int(at.value), pos: at.pos}
}

// party is a send or a receive that waits for a partner.
type party struct {
	*move
	transfer
}

// commands is the second round.
func (p *layout) commands() {
	var parties []party
	for _, m := range p.moves {
		st, s := m.statement, m.setting.scope
		base := ir.Command{Name: m.name, Pos: st.pos, Params: m.setting.params, Fairness: fairnessOf(st.kind, m.name)}
		switch st.kind {
		case loopStmt:
			p.step(base, m, path{}, m.to)
		case ifStmt, whenStmt, whileStmt, repeatStmt:
			c := p.condition(st.value, s)
			if !c.IsFalse() || m.otherwise == nil {
				p.step(base, m, path{}.needing(c), m.to)
			}
			if !c.IsTrue() && m.otherwise != nil {
				p.step(base, m, path{}.needing(p.Not(c)), m.otherwise)
			}
		case groupStmt:
			for _, effect := range p.grouped([]path{{}}, st.parts[0], s) {
				p.step(base, m, effect, m.to)
			}
		case sendStmt, receiveStmt:
			if t, ok := p.transfer(st, s); ok && t.channel.symbol != nil {
				p.step(base, m, p.queued(t, st), m.to)
			} else if ok {
				parties = append(parties, party{m, t})
			}
		default:
			p.step(base, m, p.effect(st, s), m.to)
		}
	}
	p.rendezvous(parties)
}

func fairnessOf(kind stmtKind, name string) *ir.Fairness {
	if kind == noncriticalStmt || kind == idleStmt {
		return nil
	}
	return &ir.Fairness{Name: name, Compassionate: kind == requestStmt || kind == sendStmt || kind == receiveStmt}
}

// step adds the commands by which a move has an effect and arrives somewhere.
func (p *layout) step(base ir.Command, m *move, effect path, to *location) {
	ways := p.waysFrom(m.from, m.setting)
	if ways == nil { // control never gets here, and engines will say so
		ways = []path{path{}.needing(p.False)}
	}
	for _, way := range ways {
		p.addCommands(base, way.writing(p.goTo(to)).then(effect))
	}
}

// rendezvous adds a step for each send and receive that can meet.
func (p *layout) rendezvous(parties []party) {
	receivers := map[diag.Pos][]party{}
	for _, r := range parties {
		if r.value == nil {
			receivers[r.channel.name.pos] = append(receivers[r.channel.name.pos], r)
		}
	}
	matched := map[*move]bool{}
	for _, s := range parties {
		if s.value == nil {
			continue
		}
		for _, r := range receivers[s.channel.name.pos] {
			if p.spend(s.statement.pos, 8) && p.meet(s, r) {
				matched[s.move], matched[r.move] = true, true
			}
		}
	}
	for _, one := range parties {
		if !matched[one.move] && !p.failed {
			p.input.Log.Warnf(one.statement.pos, "this %s on %s has no partner in another process, so it waits for ever",
				one.statement.kind, one.channel.name.text)
		}
		p.watchIndex(one)
	}
}

// watchIndex makes it a fault to wait on a channel that does not exist.
func (p *layout) watchIndex(one party) {
	outside := p.Undefined(p.Read(&ir.Symbol{Params: one.channel.params, Sort: ir.Bool}, one.index...))
	if !outside.IsFalse() {
		base := ir.Command{Name: one.name, Params: one.setting.params}
		fault := ir.Check{Cond: p.False, Fault: ir.UndefinedFault(one.statement.channel.pos)}
		p.addCommands(base, path{}.needing(p.ready(one.from, one.setting), outside).checking(fault))
	}
}

// meet adds the joint step of a sender and a receiver, if they can run side by side.
func (p *layout) meet(s, r party) bool {
	params, rename, name := r.setting.params, func(t *ir.Term) *ir.Term { return t }, r.name
	clash := slices.ContainsFunc(params, func(v *ir.Var) bool {
		return slices.ContainsFunc(s.setting.params, func(w *ir.Var) bool { return v.Name == w.Name })
	})
	if clash {
		params, rename = p.copies(params)
		for i, v := range r.setting.params {
			name = strings.ReplaceAll(name, "["+v.Name+"]", "["+params[i].Name+"]")
		}
	}
	possible := p.And(p.apart(s.setting.trail, r.setting.trail, rename), p.same(s.index, ir.Map(r.index, rename)))
	if possible.IsFalse() {
		return false
	}
	name = s.name + " -> " + name
	base := ir.Command{Name: name, Pos: s.statement.pos, Params: slices.Concat(s.setting.params, params), Fairness: fairnessOf(sendStmt, name)}
	received := path{writes: []write{r.target}}
	received.writes[0].index, received.writes[0].value = ir.Map(r.target.index, rename), s.value
	if s.value.Sort != s.channel.element {
		fault := ir.Fault{Text: "the value sent is not of the type that " + s.channel.name.text + " carries", Pos: s.statement.pos}
		received.checks = []ir.Check{{Cond: p.InSort(s.value, s.channel.element), Fault: fault}}
	}
	for _, sending := range p.waysFrom(s.from, s.setting) {
		for _, receiving := range p.waysFrom(r.from, r.setting) {
			receiving = receiving.writing(p.goTo(r.to)).mapTerms(rename)
			p.addCommands(base, sending.writing(p.goTo(s.to)).then(receiving).needing(possible).then(received))
		}
	}
	return true
}

// apart returns the condition that two statements belong to processes that run side by side.
func (p *layout) apart(first, second []crossing, rename func(*ir.Term) *ir.Term) *ir.Term {
	var differ []*ir.Term
	for i := 0; i < min(len(first), len(second)) && first[i].composition == second[i].composition; i++ {
		if first[i].branch != second[i].branch {
			return p.True
		}
		members := p.uses(first[i].members)
		differ = append(differ, p.Not(p.same(members, ir.Map(members, rename))))
	}
	return p.Or(differ...)
}
