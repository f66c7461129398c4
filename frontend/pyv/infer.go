package pyv

import (
	"strings"
)

// scope checks the expressions of one declaration.
type scope struct {
	*checker
	top     *formula // receives the implicit binders; nil where there are none
	states  int
	place   string // what the declaration is, for messages
	shifted bool   // inside new(...) or old(...)
	bound   map[string][]*binder
	binders []*binder
	faulty  bool // a use was unresolved, so a missing sort is no news
}

func (c *checker) newScope(states int, place string) *scope {
	return &scope{checker: c, states: states, place: place, bound: map[string][]*binder{}}
}

func (s *scope) bind(binders []*binder) {
	for _, b := range binders {
		b.sort = s.sort(b.written)
		s.bound[b.name.text] = append(s.bound[b.name.text], b)
	}
	s.binders = append(s.binders, binders...)
}

func (s *scope) unbind(binders []*binder) {
	for _, b := range binders {
		s.bound[b.name.text] = s.bound[b.name.text][:len(s.bound[b.name.text])-1]
	}
}

// settle reports the variables whose sorts no use determined.
func (s *scope) settle() {
	for _, b := range s.binders {
		if b.sort.root().known == "" && b.written.text == "" && !s.faulty {
			s.log.Errorf(b.name.pos, "nothing determines the sort of %s: bind it as %s: SORT", b.name.text, b.name.text)
		}
	}
}

func (s *scope) expect(e *expr, want *sortVar) {
	got := s.infer(e).root()
	switch want = want.root(); {
	case got == want:
	case got.known == "":
		got.parent = want
	case want.known == "":
		want.parent = got
	case got.known != want.known:
		subject := "this"
		if e.kind == useExpr {
			subject = e.text
		}
		s.log.Errorf(e.pos, "%s has sort %s, but %s is needed here",
			subject, strings.TrimSpace(got.known), strings.TrimSpace(want.known))
	}
}

func (s *scope) expectAll(args []*expr, want *sortVar) *sortVar {
	for _, arg := range args {
		s.expect(arg, want)
	}
	return want
}

func (s *scope) infer(e *expr) *sortVar {
	truth := &sortVar{known: boolSort}
	switch e.kind {
	case useExpr:
		return s.use(e)
	case numberExpr, plusExpr, minusExpr, timesExpr:
		return s.expectAll(e.args, &sortVar{known: intSort})
	case trueExpr, falseExpr, notExpr, andExpr, orExpr, impliesExpr, iffExpr:
		s.expectAll(e.args, truth)
	case equalExpr, unequalExpr, distinctExpr:
		s.expectAll(e.args, &sortVar{})
	case forallExpr, existsExpr:
		s.bind(e.binders)
		s.expect(e.args[0], truth)
		s.unbind(e.binders)
	case ifExpr:
		s.expect(e.args[0], truth)
		return s.expectAll(e.args[1:], &sortVar{})
	case letExpr:
		value := s.sort(e.binders[0].written)
		s.expect(e.args[0], value)
		s.bind(e.binders)
		defer s.unbind(e.binders)
		e.binders[0].sort = value
		return s.infer(e.args[1])
	case safetyExpr:
		for _, d := range s.safety {
			s.body(d, e.pos)
		}
		s.reads(e, 1)
		s.warnOfPrime(e)
	default:
		s.expectAll(e.args, &sortVar{known: intSort})
	}
	return truth
}

// use resolves a name and checks its arguments.
func (s *scope) use(e *expr) *sortVar {
	n := name{e.text, e.pos}
	if e.applied && e.text == s.shiftWord() {
		return s.shift(e)
	}
	if len(s.bound[e.text]) == 0 && !e.applied && n.implicit() && s.top != nil {
		if d := s.globals[e.text]; d != nil {
			s.log.Errorf(e.pos, "%s is in capitals, so it is a quantified variable here, not the %s at %s: rename one of them",
				e.text, d.kind, d.name.pos)
			return s.unresolved(e)
		}
		b := &binder{name: n}
		s.top.implicit = append(s.top.implicit, b)
		s.bind([]*binder{b})
	}
	if bound := s.bound[e.text]; len(bound) > 0 && (!e.applied || s.globals[e.text] == nil) {
		e.binder = bound[len(bound)-1]
		if e.primed || e.applied {
			s.log.Errorf(e.pos, "%s is a variable: it takes no prime and no arguments", e.text)
		}
		return e.binder.sort
	}
	if e.text == "new" && s.old && s.globals[e.text] == nil {
		s.log.Errorf(e.pos, "new(...) cannot be used in a file of the old(...) dialect")
		return s.unresolved(e)
	}
	var locals []string
	if s.globals[e.text] == nil && !s.log.Full() {
		for _, b := range s.binders {
			locals = append(locals, b.name.text)
		}
	}
	if e.global = s.global(n, locals...); e.global == nil {
		return s.unresolved(e)
	}
	return s.apply(e, e.global)
}

func (s *scope) unresolved(e *expr) *sortVar {
	s.faulty = true
	for _, arg := range e.args {
		s.infer(arg)
	}
	return &sortVar{}
}

func (s *scope) apply(e *expr, d *declaration) *sortVar {
	var domain []*sortVar
	for _, sort := range d.domain {
		domain = append(domain, s.sort(sort))
	}
	if !d.isSymbol() {
		if !s.body(d, e.pos) {
			return s.unresolved(e)
		}
		for _, p := range d.parameters {
			domain = append(domain, p.sort)
		}
	}
	if len(domain) != len(e.args) {
		s.wrongCount(name{e.text, e.pos}, len(domain), len(e.args))
		return s.unresolved(e)
	}
	s.reads(e, d.states)
	s.watchPrimes(e, d)
	for i, arg := range e.args {
		s.expect(arg, domain[i])
	}
	if d.result.text != "" {
		return s.sort(d.result)
	}
	return &sortVar{known: boolSort}
}

// reads checks that a use of something over so many states may stand here.
func (s *scope) reads(e *expr, states int) {
	switch {
	case e.primed && s.old:
		s.log.Errorf(e.pos, "a prime cannot be used in a file of the old(...) dialect")
	case e.primed && states == 0:
		s.log.Errorf(e.pos, "%s is immutable, so it takes no prime", e.text)
	case e.primed && states == 2:
		s.log.Errorf(e.pos, "%s already reads two states, so it takes no prime", e.text)
	case (e.primed || states == 2) && s.shifted:
		s.log.Errorf(e.pos, "%s reads the next state, so it cannot stand inside %s(...)", e.text, s.shiftWord())
	case (e.primed || states == 2) && s.states < 2:
		s.log.Errorf(e.pos, "%s reads the next state, which this %s does not have", e.text, s.place)
	case states == 1 && s.states == 0 && (!s.old || e.global == nil || e.global.isSymbol()):
		// The old dialect has no zerostate definitions. The lowering checks what they read.
		s.log.Errorf(e.pos, "%s depends on the state, but this %s may use only immutable symbols and zerostate definitions",
			e.text, s.place)
	}
}

func (s *scope) shift(e *expr) *sortVar {
	switch {
	case len(e.args) != 1 || e.primed:
		s.log.Errorf(e.pos, "%s takes one expression and no prime", e.text)
		return s.unresolved(e)
	case s.shifted:
		s.log.Errorf(e.pos, "%s(...) cannot stand inside %s(...)", e.text, e.text)
	case s.states < 2:
		s.log.Errorf(e.pos, "%s(...) needs two states, which this %s does not have", e.text, s.place)
	}
	e.kind = shiftExpr
	defer func(was bool) { s.shifted = was }(s.shifted)
	s.shifted = true
	return s.infer(e.args[0])
}
