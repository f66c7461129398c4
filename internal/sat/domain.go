package sat

// domain is the set of variables that a query may assign: those that the
// clauses depend on, which are pinned, and those that the query depends on.
// It is closed under operands, so every other gate can be computed afterwards.
// The idea is from GipSAT (Su, Yang, Ci, Li, Bu and Huang, CAV 2025).
type domain struct {
	local        bool
	searching    bool     // a query has left its traces
	operands     []Var    // of every defined variable, one after another
	operandStart []uint32 // per variable, and one more
	inside       []bool
	members      []Var // the pinned variables, then those of the query
	pinned       int
}

func (d *domain) grow(operands []Lit) {
	if d.local {
		for _, l := range operands {
			d.operands = append(d.operands, l.Var())
		}
	}
	d.operandStart = append(d.operandStart, uint32(len(d.operands)))
	d.inside = append(d.inside, false)
}

func (s *Solver) pin(v Var) {
	s.enter(v)
	s.closeDomain(s.pinned)
	s.pinned = len(s.members)
}

func (s *Solver) include(lits []Lit) {
	s.searching = true
	from := len(s.members)
	for _, l := range lits {
		s.enter(l.Var())
	}
	s.closeDomain(from)
}

func (s *Solver) closeDomain(from int) {
	for i := from; i < len(s.members); i++ {
		v := s.members[i]
		for _, operand := range s.operands[s.operandStart[v]:s.operandStart[v+1]] {
			s.enter(operand)
		}
	}
}

func (s *Solver) enter(v Var) {
	if s.inside[v] {
		return
	}
	s.inside[v] = true
	s.members = append(s.members, v)
	if l := v.Lit(); s.values[l] == valueOutside {
		s.values[l], s.values[l+1] = valueFree, valueFree
	}
}

func (s *Solver) shrinkDomain() {
	for _, v := range s.members[s.pinned:] {
		s.inside[v] = false
		if l := v.Lit(); s.values[l] == valueFree {
			s.values[l], s.values[l+1] = valueOutside, valueOutside
		}
	}
	s.members = s.members[:s.pinned]
}
