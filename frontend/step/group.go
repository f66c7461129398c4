package step

import (
	"slices"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// grouped extends each path by a statement within << >>.
func (l *lowering) grouped(paths []path, st *stmt, s *scope) []path {
	extend := func(q path) []path {
		return slices.Concat(ir.Map(paths, func(p path) []path { return l.sequence(p, q, st.pos) })...)
	}
	if !l.spend(st.pos, len(paths)) {
		return nil
	}
	switch st.kind {
	case sequenceStmt, groupStmt, blockStmt:
		if len(st.items) > 0 {
			l.errorf(st.pos, "a block within << >> cannot declare anything")
		}
		for _, part := range st.parts {
			paths = l.grouped(paths, part, s)
		}
		return paths
	case choiceStmt:
		return slices.Concat(ir.Map(st.parts, func(part *stmt) []path { return l.grouped(paths, part, s) })...)
	case whenStmt:
		return l.grouped(extend(path{}.needing(l.condition(st.value, s))), st.parts[0], s)
	case ifStmt:
		c := l.condition(st.value, s)
		yes, no := l.grouped(extend(path{}.needing(c)), st.parts[0], s), extend(path{}.needing(l.Not(c)))
		if len(st.parts) > 1 {
			no = l.grouped(no, st.parts[1], s)
		}
		return append(yes, no...)
	case sendStmt, receiveStmt:
		t, ok := l.transfer(st, s)
		if ok && t.channel.symbol != nil {
			return extend(l.queued(t, st))
		}
		if ok {
			l.errorf(st.pos, "a rendezvous cannot be part of << >>")
		}
		return paths
	case alternativeStmt:
		inner, vars, within := l.bind(st.params, s)
		paths = l.grouped(extend(path{}.needing(within)), st.parts[0], inner)
		for _, v := range vars {
			paths = l.byValue(paths, l.Var(v), st.pos, v.Name+" is the index of a family within << >>")
		}
		return paths
	case whileStmt, loopStmt, repeatStmt, parallelStmt, processStmt:
		l.errorf(st.pos, "<< >> is one step, and cannot hold a loop or a process")
		return paths
	}
	return extend(l.effect(st, s))
}

// sequence runs q in the state that p leaves.
func (l *lowering) sequence(p, q path, pos diag.Pos) []path {
	if !l.spend(pos, 1+p.size()+len(p.writes)*q.size()/8) {
		return nil
	}
	// A free choice is its cell's next value, which it cannot stay once that cell may be written again.
	for _, w := range q.writes {
		if i := slices.IndexFunc(p.writes, func(first write) bool { return first.symbol == w.symbol && first.chooses() }); i >= 0 {
			if p.writes[i].spread != nil {
				l.errorf(w.pos, "the array %s is chosen as a whole, and cannot be written again within one step", w.symbol)
				return nil
			}
			cases := l.byValue([]path{p}, p.writes[i].value, w.pos, w.symbol.Name+" is chosen and then written again within one step")
			return slices.Concat(ir.Map(cases, func(p path) []path { return l.sequence(p, q, pos) })...)
		}
	}
	return []path{p.then(q.mapTerms(l.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		if t.Op == ir.OpSymbol {
			return l.after(p.writes, t.Symbol, ir.Map(t.Args, rewrite))
		}
		return nil
	})))}
}

// byValue repeats the paths for each value of an unknown. If those cannot be listed, it says why they must.
func (l *lowering) byValue(paths []path, unknown *ir.Term, pos diag.Pos, why string) []path {
	if !unknown.Sort.Finite() {
		l.errorf(pos, "%s, so its type needs constant bounds; -D makes a parameter a constant", why)
		return nil
	}
	var all []path
	values := unknown.Sort.Interval()
	for value := values.Lo; value <= values.Hi && l.spend(pos, 1); value++ {
		put := l.Replace(map[*ir.Term]*ir.Term{unknown: l.Const(unknown.Sort, value)})
		for _, p := range paths {
			if l.spend(pos, 1+p.size()) {
				all = append(all, p.mapTerms(put))
			}
		}
	}
	return all
}
