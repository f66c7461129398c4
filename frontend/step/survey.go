package step

// survey is what must be known of the whole model before any of it is lowered. It goes by names alone.
type survey struct {
	declared map[string]int  // how often each name is declared, as anything
	written  map[string]bool // a variable that nothing writes is a parameter
	macros   macroBodies
}

// macroBodies follows names through macros.
type macroBodies map[string][]*expr

// mention adds to found every name that e uses, directly or through a macro.
func (m macroBodies) mention(e *expr, found map[string]bool) {
	for work := []*expr{e}; len(work) > 0; {
		e, work = work[len(work)-1], work[:len(work)-1]
		walk(e, func(e *expr) {
			if (e.kind == nameExpr || e.kind == callExpr) && !found[e.text] {
				found[e.text] = true
				work = append(work, m[e.text]...)
			}
		})
	}
}

// walk visits e, which may be nil, and all below it, the bounds of its binders too.
func walk(e *expr, visit func(*expr)) {
	if e == nil {
		return
	}
	visit(e)
	for i, b := range e.binders {
		if i == 0 || b.typ != e.binders[i-1].typ {
			walk(b.typ.low, visit)
			walk(b.typ.high, visit)
		}
	}
	for _, arg := range e.args {
		walk(arg, visit)
	}
}

// root returns the name or call that indices and primes apply to.
func root(e *expr) *expr {
	for e.kind == indexExpr || e.kind == primeExpr {
		e = e.args[0]
	}
	return e
}

func surveyFile(f *file) *survey {
	s := &survey{declared: map[string]int{}, written: map[string]bool{}, macros: macroBodies{}}
	s.items(f.items)
	if f.body != nil {
		s.statement(f.body)
	}
	primed := map[string]bool{}
	notePrimes := func(e *expr) {
		if e.kind == primeExpr {
			s.macros.mention(root(e), primed)
		}
	}
	used := map[string]bool{}
	for _, it := range f.items {
		t, ok := it.(*transition)
		if !ok {
			continue
		}
		for _, g := range t.groups {
			for _, a := range g.assignments {
				s.write(a.targets)
			}
			for _, name := range g.modvars {
				s.written[name.text] = true
			}
			for _, e := range g.modrels {
				walk(e, notePrimes)
				s.macros.mention(e, used)
			}
		}
	}
	for name := range used {
		for _, body := range s.macros[name] {
			walk(body, notePrimes)
		}
	}
	for name := range primed {
		s.written[name] = true
	}
	return s
}

func (s *survey) write(targets []*expr) {
	for _, target := range targets {
		s.written[root(target).text] = true
	}
}

func (s *survey) items(items []item) {
	for _, it := range items {
		switch it := it.(type) {
		case *variables:
			for _, b := range it.binders {
				s.declared[b.name.text]++
			}
			s.values(it.binders[0].typ)
		case *typeDefinition:
			s.values(it.typ)
		case *macro:
			s.declared[it.name.text]++
			s.macros[it.name.text] = append(s.macros[it.name.text], it.body)
		}
	}
}

func (s *survey) values(t *typeExpr) {
	for ; t != nil; t = t.element {
		for _, v := range t.values {
			s.declared[v.text]++
		}
	}
}

func (s *survey) statement(st *stmt) {
	for _, label := range st.labels {
		s.declared[label.text]++
	}
	s.write(st.targets)
	s.items(st.items)
	st.empty = st.kind == emptyStmt || st.kind == blockStmt || st.kind == sequenceStmt
	for _, part := range st.parts {
		s.statement(part)
		st.empty = st.empty && part.empty
	}
	st.processes = st.kind == parallelStmt || st.kind == processStmt || st.kind == blockStmt && st.parts[0].processes
}
