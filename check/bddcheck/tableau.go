package bddcheck

import (
	"slices"

	"vtrans/internal/bdd"
	"vtrans/ir"
)

// A tableau follows a path formula along a run, with one variable for each
// temporal operator of its negation normal form. A future variable is a promise
// about the next state; when false it claims nothing. A past variable records
// what held in the state before.
//
// It is never multiplied into the model's relation. A step of the product updates
// the past variables, moves the model, and then updates the future variables.
type tableau struct {
	future, past update
	variables    []bdd.Var // the state's bits too

	start    bdd.Ref       // the formula holds, and there is no past
	steady   bdd.Ref       // both updates may leave the variables as they are
	done     bdd.Ref       // nothing is promised
	promises []requirement // no until is put off forever
	endless  bool          // whether the formula can promise something forever
}

// An update changes some variables of a tableau and reads the rest of the state.
type update struct {
	relation     bdd.Ref
	cube, primed bdd.Ref
}

func (u update) forward(m *bdd.Manager, set bdd.Ref) bdd.Ref {
	return m.Unprime(m.AndExists(set, u.relation, u.cube), u.cube)
}

func (u update) backward(m *bdd.Manager, set bdd.Ref) bdd.Ref {
	return m.AndExists(m.Prime(set, u.cube), u.relation, u.primed)
}

// A cell is one variable of a tableau.
type cell struct {
	op       operator
	variable bdd.Var
	about    *ir.Term // what holds in the next state, or held in the one before
}

type tableauBuilder struct {
	*evaluator
	*tableau
	small bool
	cells []cell
	holds map[*ir.Term]bdd.Ref
}

func (e *evaluator) newTableau(path *ir.Term) *tableau {
	operators := 0
	ir.Walk(func(t *ir.Term) bool {
		if t.Op.IsPath() {
			operators++
		}
		return t.Has(ir.Path)
	}, path)
	b := tableauBuilder{evaluator: e, tableau: &tableau{}, small: operators <= e.smallTableau, holds: map[*ir.Term]bdd.Ref{}}
	b.start = b.truth(path)
	b.connect()
	return b.tableau
}

// truth returns where t holds, if the promises made there are kept.
func (b *tableauBuilder) truth(t *ir.Term) bdd.Ref {
	if !t.Has(ir.Path) {
		return b.set(b.plan(t))
	}
	set, ok := b.holds[t]
	if !ok {
		set = b.unfold(t)
		b.holds[t] = set
	}
	return set
}

func (b *tableauBuilder) unfold(t *ir.Term) bdd.Ref {
	m := b.m
	op, args := shape(b.Builder, t)
	sets := ir.Map(args, b.truth)
	switch op {
	case conjunction:
		return m.AndAll(sets...)
	case disjunction:
		return m.OrAll(sets...)
	case nextTime, previous, weakPrevious:
		return b.newCell(op, args[0], sets[0])
	}
	again := b.newCell(op, t, sets[1])
	if op == release || op == trigger {
		b.endless = b.endless || op == release
		return m.And(sets[1], m.Or(sets[0], again))
	}
	if op == until {
		b.promises = append(b.promises, recurring(m.Or(again.Not(), sets[1])))
	}
	return m.Or(sets[1], m.And(sets[0], again))
}

func (b *tableauBuilder) newCell(op operator, about *ir.Term, near bdd.Ref) bdd.Ref {
	c := cell{op: op, about: about}
	if b.small {
		if len(b.spares) == len(b.cells) {
			b.spares = append(b.spares, b.sys.Spare(bdd.True))
		}
		c.variable = b.spares[len(b.cells)]
	} else {
		c.variable = b.sys.Spare(near)
	}
	b.cells = append(b.cells, c)
	return b.m.Cur(c.variable)
}

// connect ties each cell to what it is about.
func (b *tableauBuilder) connect() {
	m := b.m
	var future, past []bdd.Var
	for _, c := range b.cells {
		if c.op.looksBack() {
			past = append(past, c.variable)
		} else {
			future = append(future, c.variable)
		}
	}
	futureCube := m.Cube(future)
	var kept, recorded, steady []bdd.Ref
	for _, c := range b.cells {
		value, about := m.Cur(c.variable), b.truth(c.about)
		if !c.op.looksBack() {
			kept = append(kept, m.Or(value.Not(), m.Prime(about, futureCube)))
			steady = append(steady, m.Or(value.Not(), about))
			continue
		}
		recorded = append(recorded, m.Iff(m.Primed(c.variable), about))
		steady = append(steady, m.Iff(value, about))
		if c.op == previous || c.op == since {
			value = value.Not()
		}
		b.start = m.And(b.start, value)
	}
	newUpdate := func(cube bdd.Ref, parts []bdd.Ref) update {
		return update{m.AndAll(parts...), cube, m.PrimedCube(cube)}
	}
	b.future, b.past = newUpdate(futureCube, kept), newUpdate(m.Cube(past), recorded)
	b.steady = m.AndAll(steady...)
	b.done = m.Minterm(future, func(bdd.Var) bool { return false })
	b.variables = slices.Concat(b.bits, future, past)
}
