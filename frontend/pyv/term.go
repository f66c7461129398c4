package pyv

import (
	"cmp"
	"encoding/binary"
	"maps"
	"strconv"

	"vtrans/frontend"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// binding is what a variable stands for. The arguments of a twostate definition
// are passed by name: under new(...) they are read again, in the next state.
type binding struct {
	term *ir.Term
	// reread, if it is set, stands for term under new(...). It reads those next values.
	reread   *ir.Term
	readNext map[*ir.Symbol]bool
}

// environment needs no scopes, since the checker has tied each use to its binder.
type environment map[*binder]binding

// call identifies one expansion of a definition.
type call struct {
	definition *declaration
	next       bool
	args       string
}

func (l *lowerer) bindVars(binders []*binder, env environment) []*ir.Var {
	return ir.Map(binders, func(b *binder) *ir.Var {
		if l.vars[b] == nil {
			l.vars[b] = &ir.Var{Name: b.name.text, Sort: l.irSorts[b.sort.root().known]}
		}
		env[b] = binding{term: l.m.Var(l.vars[b])}
		return l.vars[b]
	})
}

// closed lowers a formula under its implicit quantifiers.
func (l *lowerer) closed(f *formula, env environment, next bool) *ir.Term {
	vars := l.bindVars(f.implicit, env)
	return l.m.Forall(vars, l.term(f.expr, env, next))
}

// term lowers e, whose bare symbols are read in the next state if next is set.
func (l *lowerer) term(e *expr, env environment, next bool) *ir.Term {
	m := l.m
	if l.expanding > 0 {
		l.work++
	}
	switch e.kind {
	case shiftExpr:
		return l.term(e.args[0], env, !l.old)
	case forallExpr:
		return m.Forall(l.bindVars(e.binders, env), l.term(e.args[0], env, next))
	case existsExpr:
		return m.Exists(l.bindVars(e.binders, env), l.term(e.args[0], env, next))
	case letExpr:
		env[e.binders[0]] = binding{term: l.term(e.args[0], env, next)}
		return l.term(e.args[1], env, next)
	}
	args := ir.Map(e.args, func(arg *expr) *ir.Term { return l.term(arg, env, next) })
	switch e.kind {
	case useExpr:
		return l.use(e, args, env, next)
	case safetyExpr:
		return m.And(ir.Map(l.safety, func(d *declaration) *ir.Term { return l.expand(e, d, nil, next || e.primed) })...)
	case numberExpr:
		value, err := strconv.ParseInt(e.text, 10, 64)
		if err != nil || value >= ir.Unbounded {
			l.log.Errorf(e.pos, frontend.TooLarge)
			value = 0
		}
		return m.Int(value)
	case trueExpr, falseExpr:
		return m.Bool(e.kind == trueExpr)
	case distinctExpr:
		return l.distinct(e, args)
	}
	return operate(m.Builder, e.kind, args)
}

func operate(b *ir.Builder, kind exprKind, args []*ir.Term) *ir.Term {
	switch kind {
	case notExpr:
		return b.Not(args[0])
	case andExpr:
		return b.And(args...)
	case orExpr:
		return b.Or(args...)
	case impliesExpr:
		return b.Implies(args[0], args[1])
	case iffExpr, equalExpr:
		return b.Eq(args[0], args[1])
	case unequalExpr:
		return b.Ne(args[0], args[1])
	case ifExpr:
		return b.Ite(args[0], args[1], args[2])
	case plusExpr:
		return b.Add(args...)
	case minusExpr:
		return b.Neg(args[0])
	case timesExpr:
		if len(args) == 1 {
			return args[0]
		}
		return b.Mul(operate(b, kind, args[:len(args)/2]), operate(b, kind, args[len(args)/2:]))
	case "<":
		return b.Lt(args[0], args[1])
	case "<=":
		return b.Le(args[0], args[1])
	case ">":
		return b.Lt(args[1], args[0])
	}
	return b.Le(args[1], args[0])
}

func (l *lowerer) distinct(e *expr, args []*ir.Term) *ir.Term {
	if !l.afford(e, len(args)*len(args)) {
		return l.m.True
	}
	var pairs []*ir.Term
	for i, x := range args {
		for _, y := range args[i+1:] {
			pairs = append(pairs, l.m.Ne(x, y))
		}
	}
	return l.m.And(pairs...)
}

func (l *lowerer) use(e *expr, args []*ir.Term, env environment, next bool) *ir.Term {
	if e.binder != nil {
		bound := env[e.binder]
		if bound.reread == nil || !next {
			return bound.term
		}
		maps.Copy(l.readNext, bound.readNext)
		return bound.reread
	}
	symbol := l.symbols[e.global]
	switch {
	case symbol == nil:
		bindings := ir.Map(args, func(arg *ir.Term) binding { return binding{term: arg} })
		if e.global.states == 2 && !l.old && !next {
			for i, arg := range e.args {
				bindings[i].reread, bindings[i].readNext = l.reread(arg, env)
			}
		}
		return l.expand(e, e.global, bindings, next || e.primed)
	case next || e.primed:
		l.readNext[symbol] = true
		return l.m.Next(symbol, args...)
	}
	return l.m.Read(symbol, args...)
}

// reread lowers an argument as it would stand under new(...), where a variable of a let keeps its value.
// It also returns the symbols whose next values that reads.
func (l *lowerer) reread(arg *expr, env environment) (*ir.Term, map[*ir.Symbol]bool) {
	calls, readNext := l.calls, l.readNext
	defer func() { l.calls, l.readNext = calls, readNext }()
	l.calls, l.readNext = map[call]*ir.Term{}, map[*ir.Symbol]bool{}
	return l.term(arg, env, true), l.readNext
}

// expand puts a definition's body in place of its use.
func (l *lowerer) expand(use *expr, d *declaration, args []binding, next bool) *ir.Term {
	var ids []byte
	for _, arg := range args {
		ids = binary.AppendVarint(binary.AppendVarint(ids, int64(arg.term.ID)), int64(cmp.Or(arg.reread, arg.term).ID))
	}
	key := call{d, next, string(ids)}
	if known := l.calls[key]; known != nil {
		return known
	}
	const callCost = 4 // a call takes as long as so many terms
	if !l.afford(use, callCost) {
		return l.m.True
	}
	env := environment{}
	for i, p := range d.parameters {
		env[p] = args[i]
	}
	l.expanding++
	l.calls[key] = l.closed(d.body, env, next)
	l.expanding--
	return l.calls[key]
}

// afford charges work that a short text can ask a great deal of.
func (l *lowerer) afford(e *expr, work int) bool {
	if l.exhausted() {
		return false
	}
	if l.work += work; l.work > limits.Expansion {
		l.log.Errorf(e.pos, "expanding this goes past the expansion limit of %d terms", limits.Expansion)
	}
	return !l.exhausted()
}

func (l *lowerer) exhausted() bool {
	return l.work > limits.Expansion && l.log.Failed() || l.ctx.Err() != nil
}
