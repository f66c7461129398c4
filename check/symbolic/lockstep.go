package symbolic

import (
	"slices"

	"vtrans/check/encode"
	"vtrans/internal/bdd"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// lockStep holds the steps of a lock-step model, as conditions that all hold.
type lockStep struct {
	protocols  []bdd.Ref // by module
	factors    []factor  // the protocols and the lanes
	writes     bdd.Ref
	moduleOf   []int // by variable: the module whose action it is a bit of
	picking    *bdd.Ref
	coalitions map[string]coalition
}

func (s *System) buildLockStep(method bdd.Method) {
	m, l := s.M, &s.lockStep
	l.moduleOf = make([]int, m.NumVars())
	for i, module := range s.enc.Modules {
		for _, bit := range s.bits[module.Action] {
			l.moduleOf[bit] = i
		}
	}
	var writes []*encode.Variable
	for _, module := range s.enc.Modules {
		protocol := m.Pin(s.eval(module.Protocol))
		l.protocols = append(l.protocols, protocol)
		l.factors = append(l.factors, s.newFactor(protocol, []*encode.Variable{module.Action}))
		for _, lane := range module.Lanes {
			still := m.Diff(s.unchanged(lane.Writes), s.partEnabled(lane))
			l.factors = append(l.factors, s.newFactor(m.Pin(m.Or(s.partSteps(lane), still)), lane.Writes))
		}
		writes = append(writes, writesOf(module.Lanes)...)
	}
	l.writes = m.Pin(s.cube(writes))
	s.steps = s.newProduct(nil, method)
}

// actionsIn lists the modules whose actions f reads.
func (s *System) actionsIn(f bdd.Ref) (modules []int) {
	support, _ := s.M.Support(f)
	for _, v := range support {
		if !s.isState[v] {
			modules = append(modules, s.lockStep.moduleOf[v])
		}
	}
	slices.Sort(modules)
	return slices.Compact(modules)
}

func (s *System) actionCube(modules []int) bdd.Ref {
	return s.cube(ir.Map(modules, func(i int) *encode.Variable { return s.enc.Actions[i] }))
}

// permitted says that the modules' protocols allow their actions.
func (s *System) permitted(modules []int) bdd.Ref {
	return s.M.AndAll(ir.Map(modules, func(i int) bdd.Ref { return s.lockStep.protocols[i] })...)
}

// picking returns the reachable states in which every module has an action to pick.
func (s *System) picking() bdd.Ref {
	m, l := s.M, &s.lockStep
	if l.picking == nil {
		each := make([]bdd.Ref, len(l.protocols))
		for i, protocol := range l.protocols {
			each[i] = m.Exists(protocol, s.actionCube([]int{i}))
		}
		l.picking = new(m.Pin(s.reachableOf(m.AndAll(each...))))
	}
	return *l.picking
}

// underSomeAction returns where f holds under permitted actions of the modules
// that it reads. The result is right only within set.
func (s *System) underSomeAction(f, set bdd.Ref) bdd.Ref {
	m, mark := s.M, s.M.Mark()
	modules := s.actionsIn(f)
	eliminate := func(f bdd.Ref, together int) bdd.Ref {
		for few := range slices.Chunk(modules, together) {
			f = s.keep(mark, m.AndExists(f, s.permitted(few), s.actionCube(few)))
		}
		return f
	}
	var result bdd.Ref
	if !m.Attempt(plainWork, func() { result = eliminate(f, 8) }) {
		result = eliminate(m.And(f, set), 1)
	}
	return s.keep(mark, result)
}

// Actions returns a joint action that leads from one state to another. It is nil
// for an interleaved model, and where there is no such step.
func (s *System) Actions(from, to interp.State) []int64 {
	if !s.Model.LockStep {
		return nil
	}
	return s.pickActions(ir.Map(s.lockStep.factors, func(f factor) bdd.Ref { return f.holds }), from, to)
}

// pickActions returns a joint action that satisfies the conditions between two states, or nil.
func (s *System) pickActions(conditions []bdd.Ref, from, to interp.State) []int64 {
	m := s.M
	defer m.Release(m.Mark())
	current, next := s.assignment(from), s.assignment(to)
	known := slices.Clone(s.isState)
	fix := func(f bdd.Ref) bdd.Ref { return m.Fix(f, func(v bdd.Var) bool { return known[v] }, current, next) }
	// Protocols settle most bits of the actions, which spares most paths of the conditions.
	for i, protocol := range s.lockStep.protocols {
		permitted := fix(protocol)
		for _, bit := range s.bits[s.enc.Actions[i]] {
			current[bit] = m.Implies(permitted, m.Cur(bit))
			known[bit] = current[bit] || !m.Intersects(permitted, m.Cur(bit))
		}
	}
	choices := m.AndAll(ir.Map(conditions, fix)...)
	if choices == bdd.False {
		return nil
	}
	return s.decode(s.enc.Actions, m.PickNear(choices, current))
}
