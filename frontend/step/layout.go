package step

import (
	"fmt"
	"slices"
	"strings"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// A program is lowered in two rounds. The first, in this file, lays out threads
// and their locations and declares every name. The second turns each move between
// locations into commands, once conditions may mention any variable or label.

// setting is what surrounds a statement. It is copied to be changed.
type setting struct {
	scope   *scope
	process string     // the innermost process's name, for made-up names
	prefix  string     // as in "P[i].", for the names of steps
	indices []*ir.Var  // of the enclosing process families
	params  []*ir.Var  // of all enclosing families
	choices []*choice  // the enclosing `or` families
	trail   []crossing // the enclosing compositions
	thread  *thread
}

// choice is an `or` family. Once a branch has begun, its indices are held in variables.
type choice struct {
	name    ident
	vars    []*ir.Var
	within  *ir.Term
	indices []*ir.Var    // of the process families around it
	held    []*ir.Symbol // nil while no location lies within the branch
}

// crossing is one branch of a parallel composition, or the members of a family.
type crossing struct {
	composition *stmt
	branch      int
	members     []*ir.Var
}

// thread is a sequential process, or a family of them, with its program counter.
type thread struct {
	counter   *ir.Symbol
	setting   *setting
	fork      *fork // nil where it runs from the start
	locations []*location
	start     *location
}

// fork is a parallel composition within a thread. Entering and leaving it take no
// step: its threads rest at their starts until one moves, and the statement after
// it is ready once they have all ended.
type fork struct {
	from    []*location
	inside  *location
	setting *setting
	threads []*thread // at any depth
	ended   func() *ir.Term
	instant bool // it may end without a step: a family may have no members, and a process no statement
}

// location is a value that a program counter may have.
type location struct {
	thread  *thread
	pos     diag.Pos
	what    string // a name for it where it has no label
	labels  []*entity
	choices []*choice
	joins   []*fork // control is also here when one of these has ended
	used    bool    // the counter takes this value
	value   int64
	ways    []path
}

// move is a statement, or its test, that takes one step.
type move struct {
	statement *stmt
	setting   *setting
	name      string
	from      []*location
	to        *location
	otherwise *location // where a test goes when it fails
}

// layout is the result of the first round.
type layout struct {
	*lowering
	threads  []*thread
	moves    []*move
	unnamed  int  // processes so far
	numbered bool // the locations have their values
}

func (l *lowering) program(body *stmt) {
	p := &layout{lowering: l}
	p.spawn(body, &setting{scope: l.global, process: "main"}, nil)
	for _, t := range p.threads {
		p.number(t)
	}
	p.numbered = true
	for _, t := range p.threads {
		p.nameLocations(t)
	}
	l.later = append(l.later, p.commands)
}

// progress gives the conditions that some threads are all at their starts, and all at their ends.
type progress struct{ fresh, ended func() *ir.Term }

// spawn lays out a statement that is the whole of a process.
func (p *layout) spawn(st *stmt, where *setting, f *fork) progress {
	if !p.spend(st.pos, (len(where.trail)+len(where.params))/4) {
		always := func() *ir.Term { return p.True }
		return progress{always, always}
	}
	if !st.processes {
		return p.thread(st, where, f)
	}
	var result progress
	p.label(st, where, func() *ir.Term { return result.fresh() })
	result = p.spawnParts(st, where, f)
	return result
}

func (p *layout) mayEndAtOnce(f *fork) {
	for ; f != nil && !f.instant; f = f.inside.thread.fork {
		f.instant = true
	}
}

func (p *layout) spawnParts(st *stmt, where *setting, f *fork) progress {
	switch st.kind {
	case blockStmt:
		return p.spawn(st.parts[0], p.block(st, where), f)
	case processStmt:
		inner, vars, within := p.family(st, where)
		if !within.IsTrue() {
			p.errorf(st.params[0].typ.pos, "the bounds of a process family may mention only constants and parameters")
		}
		inner.process, inner.indices = st.name.text, slices.Concat(where.indices, vars)
		inner.trail = append(slices.Clip(where.trail), crossing{composition: st, members: vars})
		if slices.ContainsFunc(vars, func(v *ir.Var) bool { return !v.Sort.Finite() || v.Sort.Interval().Size() == 0 }) {
			p.mayEndAtOnce(f)
		}
		member := p.spawn(st.parts[0], inner, f)
		return progress{
			func() *ir.Term { return p.Forall(vars, member.fresh()) },
			func() *ir.Term { return p.Forall(vars, member.ended()) },
		}
	}
	parts := make([]progress, len(st.parts))
	for i, part := range st.parts {
		inner := *where
		inner.trail = append(slices.Clip(where.trail), crossing{composition: st, branch: i})
		if part.kind != processStmt {
			p.unnamed++
			inner.process = fmt.Sprintf("process%d", p.unnamed)
		}
		parts[i] = p.spawn(part, &inner, f)
	}
	return progress{
		func() *ir.Term { return p.And(ir.Map(parts, func(q progress) *ir.Term { return q.fresh() })...) },
		func() *ir.Term { return p.And(ir.Map(parts, func(q progress) *ir.Term { return q.ended() })...) },
	}
}

// family enters a named process or a family of either kind.
func (p *layout) family(st *stmt, where *setting) (inner *setting, vars []*ir.Var, within *ir.Term) {
	inner = new(*where)
	inner.scope, vars, within = p.bind(st.params, where.scope)
	inner.prefix += st.name.text
	for _, v := range vars {
		for strings.Contains(inner.prefix, "["+v.Name+"]") {
			v.Name += "'"
		}
		inner.prefix += "[" + v.Name + "]"
	}
	inner.prefix += "."
	inner.params = slices.Concat(where.params, vars)
	p.spend(st.pos, len(inner.prefix)/16)
	return inner, vars, within
}

func (p *layout) block(st *stmt, where *setting) *setting {
	if len(st.items) == 0 {
		return where
	}
	inner := *where
	inner.scope = newScope(where.scope)
	p.declare(st.items, &inner)
	return &inner
}

func (p *layout) thread(st *stmt, where *setting, f *fork) progress {
	name := "pc_" + where.process
	if where.trail == nil {
		name = "pc"
	}
	t := &thread{fork: f, setting: new(*where)}
	t.counter = p.symbol(ident{st.pos, p.fresh(name)}, sortsOf(where.indices), p.Range(0, 0), ir.Mutable)
	t.counter.Control, t.setting.thread = true, t
	p.threads = append(p.threads, t)
	for outer := f; outer != nil && p.spend(st.pos, 1); outer = outer.inside.thread.fork {
		outer.threads = append(outer.threads, t)
	}
	end := p.location(t.setting, diag.Pos{}, "done")
	t.start = p.entry(st, t.setting, end)
	if t.start.used = true; st.empty {
		p.mayEndAtOnce(f)
	}
	p.statement(st, t.setting, only(t.start), end)
	return progress{
		func() *ir.Term { return p.here(t.start) },
		func() *ir.Term { return p.here(end) },
	}
}

func (p *layout) location(where *setting, pos diag.Pos, what string) *location {
	at := &location{thread: where.thread, pos: pos, what: what, choices: where.choices}
	where.thread.locations = append(where.thread.locations, at)
	for _, c := range where.choices {
		for _, v := range c.vars[len(c.held):] {
			c.held = append(c.held, p.hidden(c.name.text+"_"+strings.TrimRight(v.Name, "'"), c.name.pos, sortsOf(c.indices), p.neverEmpty(v.Sort)))
		}
	}
	return at
}

// entry returns the location before a statement that ends at to.
func (p *layout) entry(st *stmt, where *setting, to *location) *location {
	if st.empty {
		return to
	}
	return p.location(where, opening(st), "")
}

// opening returns where a statement's first action is written.
func opening(st *stmt) diag.Pos {
	for st.kind == blockStmt || st.kind == sequenceStmt {
		st = st.parts[0]
	}
	return st.pos
}

// origin is where a statement starts.
type origin struct {
	from   []*location
	shared bool   // with other branches of an `or`, so a loop cannot come back to it
	label  string // the nearest label of this control point
}

func only(at *location) origin { return origin{from: []*location{at}} }

// statement lays out a statement of a thread.
func (p *layout) statement(st *stmt, where *setting, o origin, to *location) {
	if !p.spend(st.pos, (len(o.from)+len(where.params))/4) {
		return
	}
	if st.empty {
		o = only(to)
	}
	if o.shared && (st.kind == whileStmt || st.kind == loopStmt || st.kind == repeatStmt) {
		o = origin{from: append(slices.Clip(o.from), p.location(where, st.pos, "")), label: o.label}
	}
	head := o.from[len(o.from)-1]
	head.labels = append(head.labels, p.label(st, where, func() *ir.Term { return p.ready(o.from, where) })...)
	if len(st.labels) > 0 {
		o.label = st.labels[len(st.labels)-1].text
	}
	switch st.kind {
	case emptyStmt, haltStmt:
	case blockStmt:
		p.statement(st.parts[0], p.block(st, where), o, to)
	case sequenceStmt:
		p.inOrder(st.parts, where, o, to)
	case choiceStmt, alternativeStmt:
		p.branches(st, where, o, to)
	case parallelStmt, processStmt:
		f := &fork{from: o.from, setting: where, inside: p.location(where, st.pos, "parallel")}
		f.inside.used, to.joins = true, append(to.joins, f)
		f.ended = p.spawnParts(st, where, f).ended
	case ifStmt, whenStmt:
		yes, no := p.entry(st.parts[0], where, to), to
		if len(st.parts) > 1 {
			no = p.entry(st.parts[1], where, to)
		} else if st.kind == whenStmt {
			no = nil
		}
		p.move(st, where, o, yes, no)
		for i, part := range st.parts {
			p.statement(part, where, only([]*location{yes, no}[i]), to)
		}
	case whileStmt, loopStmt:
		body := p.entry(st.parts[0], where, head)
		if st.kind == loopStmt {
			to = nil
		}
		p.move(st, where, o, body, to)
		p.statement(st.parts[0], where, only(body), head)
	case repeatStmt:
		test := o
		if !st.parts[0].empty {
			test = only(p.location(where, startOf(st.value), ""))
		}
		p.statement(st.parts[0], where, o, test.from[len(test.from)-1])
		p.move(st, where, test, to, head)
	default:
		p.move(st, where, o, to, nil)
	}
}

func (p *layout) inOrder(parts []*stmt, where *setting, o origin, to *location) {
	last := len(parts) - 1
	for last >= 0 && parts[last].empty {
		last--
	}
	for i, part := range parts {
		switch {
		case part.empty && i < last: // its labels belong to the statement after it
			p.statement(part, where, o, o.from[len(o.from)-1])
		case i >= last:
			p.statement(part, where, o, to)
		default:
			next := p.location(where, opening(parts[i+1]), "")
			p.statement(part, where, o, next)
			o = only(next)
		}
	}
}

func (p *layout) branches(st *stmt, where *setting, o origin, to *location) {
	if st.kind == alternativeStmt {
		inner, vars, within := p.family(st, where)
		inner.choices = append(slices.Clip(where.choices), &choice{name: st.name, vars: vars, within: within, indices: where.indices})
		where = inner
	}
	for _, part := range st.parts {
		if part.empty {
			p.errorf(part.pos, `a branch of "or" needs a statement`)
		}
		p.statement(part, where, origin{from: o.from, shared: true}, to)
	}
}

func (p *layout) move(st *stmt, where *setting, o origin, to, otherwise *location) {
	name := o.label
	if name == "" {
		name = fmt.Sprintf("%s@%d", st.kind, p.input.Model.Line(st.pos.Offset))
	}
	if to.used = true; otherwise != nil {
		otherwise.used = true
	}
	p.moves = append(p.moves, &move{st, where, where.prefix + name, o.from, to, otherwise})
}
