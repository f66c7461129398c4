package bddcheck

import "vtrans/ir"

// operator is what a formula starts with once negations are pushed inwards.
type operator uint8

const (
	opaque operator = iota // a condition, or a quantifier, coalition or knowledge operator, perhaps negated
	conjunction
	disjunction
	nextTime
	until
	release // the second operand holds up to and at the first time that the first does, or forever
	previous
	weakPrevious // true in the first state
	since
	trigger // is to since as release is to until
)

// dual returns the operator that results from negating op and its operands.
func (op operator) dual() operator {
	return [...]operator{
		conjunction: disjunction, disjunction: conjunction, nextTime: nextTime, until: release, release: until,
		previous: weakPrevious, weakPrevious: previous, since: trigger, trigger: since,
	}[op]
}

func (op operator) looksBack() bool { return op >= previous }

// shape returns the top of t's negation normal form.
func shape(b *ir.Builder, t *ir.Term) (operator, []*ir.Term) {
	args := t.Args
	switch t.Op {
	case ir.OpNot:
		op, operands := shape(b, args[0])
		return op.dual(), ir.Map(operands, b.Not)
	case ir.OpAnd:
		return conjunction, args
	case ir.OpOr:
		return disjunction, args
	case ir.OpImplies:
		return disjunction, []*ir.Term{b.Not(args[0]), args[1]}
	case ir.OpIff:
		return disjunction, []*ir.Term{b.And(args...), b.And(b.Not(args[0]), b.Not(args[1]))}
	case ir.OpIte:
		return disjunction, []*ir.Term{b.And(args[0], args[1]), b.And(b.Not(args[0]), args[2])}
	case ir.OpNextTime:
		return nextTime, args
	case ir.OpEventually:
		return until, []*ir.Term{b.True, args[0]}
	case ir.OpAlways:
		return release, []*ir.Term{b.False, args[0]}
	case ir.OpUntil:
		return until, args
	case ir.OpPrevious:
		return previous, args
	case ir.OpOnce:
		return since, []*ir.Term{b.True, args[0]}
	case ir.OpSoFar:
		return trigger, []*ir.Term{b.False, args[0]}
	case ir.OpSince:
		return since, args
	}
	return opaque, nil
}

// flatten lists the distinct operands of nested conjunctions, or of nested
// disjunctions. It goes only into terms with the trait.
func flatten(b *ir.Builder, t *ir.Term, junction operator, trait ir.Trait) []*ir.Term {
	var parts []*ir.Term
	seen := map[*ir.Term]bool{}
	var add func(*ir.Term)
	add = func(t *ir.Term) {
		if seen[t] {
			return
		}
		seen[t] = true
		op, args := shape(b, t)
		if op != junction || !t.Has(trait) {
			parts = append(parts, t)
			return
		}
		for _, arg := range args {
			add(arg)
		}
	}
	add(t)
	return parts
}

// always returns p if t is G p, and otherwise nil.
func always(b *ir.Builder, t *ir.Term) *ir.Term {
	if op, args := shape(b, t); op == release && args[0].IsFalse() {
		return args[1]
	}
	return nil
}

// eventually returns p if t is F p, and otherwise nil.
func eventually(b *ir.Builder, t *ir.Term) *ir.Term {
	if op, args := shape(b, t); op == until && args[0].IsTrue() {
		return args[1]
	}
	return nil
}

// often returns p if t is G F p for a state formula p, and otherwise nil.
func often(b *ir.Builder, t *ir.Term) *ir.Term {
	if t = always(b, t); t != nil {
		if t = eventually(b, t); t != nil && !t.Has(ir.Path) {
			return t
		}
	}
	return nil
}

// remembers reports whether a path formula looks back to before where it is evaluated.
func remembers(path *ir.Term) (found bool) {
	ir.Walk(func(t *ir.Term) bool {
		found = found || t.Op.IsPath() && t.Op >= ir.OpPrevious
		return !found && t.Has(ir.Path) && t.Has(ir.Past)
	}, path)
	return found
}
