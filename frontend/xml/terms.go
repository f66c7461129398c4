package xml

import (
	"slices"
	"strings"

	"vtrans/frontend"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// operators maps the name of each term element to its operator.
func operators() map[string]ir.Op {
	ops := map[string]ir.Op{"read": ir.OpSymbol, "int": ir.OpConst, "bool": ir.OpConst}
	for op := ir.OpNext; op < ir.OpCount; op++ {
		ops[op.String()] = op
	}
	return ops
}

// held reads the one term in an element that may have these attributes.
func (r *reader) held(n *node, attributes ...string) *ir.Term {
	r.allow(n, attributes...)
	if len(n.children) != 1 {
		r.errorf(n, "<%s> holds one term, not %d", n.name, len(n.children))
		return nil
	}
	return r.term(n.children[0])
}

// optional reads the term in an element that may be absent.
func (r *reader) optional(nodes []*node) *ir.Term {
	if len(nodes) > 1 {
		r.errorf(nodes[1], "there may be only one <%s> here", nodes[1].name)
	} else if len(nodes) == 1 {
		return r.held(nodes[0])
	}
	return nil
}

// term reads a term, or returns nil after an error. It checks sorts before it
// builds, because the builder simplifies on the assumption that they are right.
func (r *reader) term(n *node) *ir.Term {
	op, known := r.operators[n.name]
	switch {
	case n.name == "ref":
		return r.terms.find(r, r.leaf(n, "term"), "term")
	case !known:
		r.errorf(n, "<%s> is not a term%s", n.name, frontend.Nearest(r.log, n.name, r.operators))
		return nil
	case op == ir.OpConst:
		return r.literal(r.leaf(n, ""))
	}
	r.depth++
	args := ir.Map(n.children, r.term)
	r.depth--
	switch {
	case slices.Contains(args, nil):
	case op == ir.OpSymbol || op == ir.OpNext:
		r.allow(n, "symbol")
		s := r.symbols.find(r, n, "symbol")
		if s == nil || !r.match(n, args, s.Params) {
			return nil
		} else if op == ir.OpNext {
			return r.Next(s, args...)
		}
		return r.Read(s, args...)
	case r.match(n, args, operandSorts(op, args)):
		return r.apply(n, op, args)
	}
	return nil
}

func (r *reader) literal(n *node) *ir.Term {
	sort := ir.Int
	if n.name == "bool" {
		sort = ir.Bool
	}
	value, ok := sort.Parse(strings.TrimSpace(n.text))
	if !ok {
		r.errorf(n, "%.40q is not true, false or an integer below 2^62, as <%s> needs", n.text, n.name)
		return nil
	}
	return r.Const(sort, value)
}

// operandSorts lists what the operands of op must fit. ir.Rat admits any number.
func operandSorts(op ir.Op, args []*ir.Term) []*ir.Sort {
	like := func(i int) *ir.Sort {
		if i >= len(args) || args[i].Sort.Kind == ir.IntKind {
			return ir.Rat
		}
		return args[i].Sort
	}
	switch op {
	case ir.OpVar, ir.OpDeadlock:
		return nil
	case ir.OpAnd, ir.OpOr:
		return slices.Repeat([]*ir.Sort{ir.Bool}, len(args))
	case ir.OpAdd:
		return slices.Repeat([]*ir.Sort{ir.Rat}, len(args))
	case ir.OpImplies, ir.OpIff, ir.OpUntil, ir.OpSince:
		return []*ir.Sort{ir.Bool, ir.Bool}
	case ir.OpIte:
		return []*ir.Sort{ir.Bool, like(1), like(1)}
	case ir.OpEq:
		return []*ir.Sort{like(0), like(0)}
	case ir.OpNeg:
		return []*ir.Sort{ir.Rat}
	case ir.OpDiv, ir.OpMod:
		return []*ir.Sort{ir.Int, ir.Int}
	case ir.OpLt, ir.OpLe, ir.OpMul, ir.OpMin, ir.OpMax, ir.OpQuot:
		return []*ir.Sort{ir.Rat, ir.Rat}
	}
	return []*ir.Sort{ir.Bool}
}

// match reports whether the terms, which are the first children of n, fit the sorts.
func (r *reader) match(n *node, terms []*ir.Term, sorts []*ir.Sort) bool {
	if len(terms) != len(sorts) {
		r.errorf(n, "<%s> takes %d operands here, not %d", n.name, len(sorts), len(terms))
		return false
	}
	for i, t := range terms {
		if t != nil && !t.Fits(sorts[i]) {
			r.errorf(n.children[i], "expected %s, found %s", describe(sorts[i]), describe(t.Sort))
			return false
		}
	}
	return true
}

func describe(s *ir.Sort) string {
	return [...]string{
		ir.BoolKind: "a truth value", ir.IntKind: "an integer", ir.RatKind: "a number", ir.OpaqueKind: "a value of sort " + s.Name,
	}[s.Kind]
}

func (r *reader) apply(n *node, op ir.Op, args []*ir.Term) *ir.Term {
	switch {
	case op == ir.OpVar || op == ir.OpForall || op == ir.OpExists:
		r.allow(n, "variable")
		if v := r.variables.find(r, n, "variable"); v != nil && op == ir.OpVar {
			return r.Var(v)
		} else if v != nil {
			return r.Quantify(op, []*ir.Var{v}, args[0])
		}
	case op >= ir.OpCan:
		r.allow(n, "group")
		if g := r.groups.find(r, n, "group"); g != nil {
			return r.Modal(op, g, args[0])
		}
	default:
		r.allow(n)
		return r.Apply(op, args...)
	}
	return nil
}

// closed complains of any variable in t that neither a quantifier nor params binds.
func (r *reader) closed(n *node, t *ir.Term, params ...*ir.Var) *ir.Term {
	if t == nil {
		return nil
	}
	for _, v := range r.freeVariables(n, t) {
		if !slices.Contains(params, v) {
			r.errorf(n, "nothing binds the variable %q here", v.Name)
			break
		}
	}
	return t
}

func (r *reader) freeVariables(n *node, t *ir.Term) []*ir.Var {
	const budget = 50 * limits.Expansion // comparisons
	free, known := r.free[t]
	switch {
	case known || !t.Has(ir.ReadsVar):
		return free
	case t.Op == ir.OpVar:
		free = []*ir.Var{t.Var}
	}
	for _, arg := range t.Args {
		for _, v := range r.freeVariables(n, arg) {
			if r.work += len(free); r.work > budget {
				r.errorf(n, "so many variables are free at once that checking them passes the expansion limit")
				break
			}
			if v != t.Var && !slices.Contains(free, v) {
				free = append(free, v)
			}
		}
	}
	r.free[t] = free
	return free
}
