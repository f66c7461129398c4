package pyv

// watchPrimes warns of the primes that mypyvy accepts and then ignores. It loses
// them when it expands a call: the prime on the call itself, and, where it
// substitutes arguments, those on the relations and functions of the body.
func (s *scope) watchPrimes(use *expr, d *declaration) {
	if d.isSymbol() {
		if use.primed && len(use.args) > 0 && d.states == 1 && s.top != nil && s.hasNext() {
			s.top.primes = append(s.top.primes, use)
		}
		return
	}
	if d.states == 1 {
		s.warnOfPrime(use)
	}
	if len(d.parameters) == 0 {
		return
	}
	for _, lost := range d.body.primes {
		s.log.Warnf(lost.pos, "mypyvy ignores this prime in a call of %s, but vtrans reads the next state: write new(%s(...)) for both",
			d.name.text, lost.text)
	}
	d.body.primes = nil
}

// warnOfPrime is for a use of a one-state definition or named formula.
func (s *scope) warnOfPrime(use *expr) {
	if !use.primed || !s.hasNext() {
		return
	}
	call := use.text
	if len(use.args) > 0 {
		call += "(...)"
	}
	s.log.Warnf(use.pos, "mypyvy ignores the prime on %s, but vtrans reads the next state: write new(%s) for both", use.text, call)
}

// hasNext reports whether a prime may stand here. Elsewhere it is an error already.
func (s *scope) hasNext() bool { return s.states == 2 && !s.shifted && !s.old }
