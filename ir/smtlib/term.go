package smtlib

import (
	"slices"
	"strconv"
	"strings"

	"vtrans/ir"
	"vtrans/ir/fol"
)

func operator(op ir.Op) string {
	return [...]string{
		ir.OpNot: "not", ir.OpAnd: "and", ir.OpOr: "or", ir.OpImplies: "=>", ir.OpIff: "=", ir.OpIte: "ite",
		ir.OpEq: "=", ir.OpLt: "<", ir.OpLe: "<=", ir.OpAdd: "+", ir.OpNeg: "-", ir.OpMul: "*",
		ir.OpDiv: "div", ir.OpMod: "mod", ir.OpQuot: "/", ir.OpForall: "forall", ir.OpExists: "exists",
	}[op]
}

// region prints a term down to its quantifiers, whose bodies are regions of
// their own. A let names each large subterm that the region uses twice.
func (p *Printer) region(t *ir.Term, want *ir.Sort) {
	repeated := p.repeated(t)
	for _, part := range repeated {
		name := p.names.take("t")
		p.out.WriteString("(let ((" + name + " ")
		p.term(part, part.Sort)
		p.out.WriteString(")) ")
		p.shared[part] = name
	}
	p.term(t, want)
	for _, part := range slices.Backward(repeated) {
		p.out.WriteByte(')')
		p.names.release(p.shared[part], "t")
		delete(p.shared, part)
	}
}

// repeated lists the subterms that are worth a name, operands first.
func (p *Printer) repeated(root *ir.Term) []*ir.Term {
	const largestRepeated = 12
	uses := map[*ir.Term]int{}
	var inner []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if len(t.Args) == 0 || p.shared[t] != "" {
			return false
		}
		if inner = append(inner, t); t.Var != nil {
			return false
		}
		for _, arg := range t.Args {
			uses[arg]++
		}
		return true
	}, root)
	slices.SortFunc(inner, func(a, b *ir.Term) int { return int(a.ID - b.ID) })
	sizes := map[*ir.Term]int{}
	var found []*ir.Term
	for _, t := range inner {
		size := 1
		for _, arg := range t.Args {
			size += max(sizes[arg], 1)
		}
		if t.Var != nil {
			size += largestRepeated
		}
		if sizes[t] = size; size > largestRepeated && uses[t] > 1 {
			found, sizes[t] = append(found, t), 1
		}
	}
	return found
}

func (p *Printer) term(t *ir.Term, want *ir.Sort) {
	out := &p.out
	switch {
	case p.Err() != nil:
	case t.Op == ir.OpConst:
		out.WriteString(p.constant(t.Value, want))
	case want.Kind == ir.RatKind && t.Sort.Kind == ir.IntKind:
		out.WriteString("(to_real ")
		p.term(t, t.Sort)
		out.WriteByte(')')
	case p.shared[t] != "":
		out.WriteString(p.shared[t])
	case t.Op == ir.OpVar:
		out.WriteString(p.vars[t.Var])
	case t.Op == ir.OpSymbol:
		p.application(t)
	case t.Var != nil:
		p.quantifier(t)
	default:
		out.WriteString("(" + operator(t.Op))
		for i, arg := range t.Args {
			out.WriteByte(' ')
			p.term(arg, operandSort(t, i, want))
		}
		out.WriteByte(')')
	}
}

// operandSort says how the i-th operand is to be read: as a Real, or with whose names for constants.
func operandSort(t *ir.Term, i int, want *ir.Sort) *ir.Sort {
	switch {
	case t.Args[i].IsBool():
		return ir.Bool
	case t.Sort.Kind == ir.RatKind || t.IsBool() && (t.Args[0].Sort.Kind == ir.RatKind || t.Args[1].Sort.Kind == ir.RatKind):
		return ir.Rat
	case t.Op == ir.OpIte:
		return want
	case t.Op == ir.OpEq:
		return t.Args[1-i].Sort
	}
	return ir.Int
}

func (p *Printer) constant(value int64, sort *ir.Sort) string {
	if sort.Kind == ir.BoolKind {
		return sort.Format(value)
	}
	if name := p.values[namedValue{sort.Format(value), value}]; name != "" {
		return name
	}
	digits := strconv.FormatInt(max(value, -value), 10)
	if sort.Kind == ir.RatKind {
		digits += ".0"
	}
	if value < 0 {
		return "(- " + digits + ")"
	}
	return digits
}

func (p *Printer) application(t *ir.Term) {
	open, between := "(", ""
	if p.Arrays {
		open, between = strings.Repeat("(select ", len(t.Args)), ")"
	}
	if len(t.Args) == 0 {
		open = ""
	}
	p.out.WriteString(open + p.Symbol(t.Symbol))
	for i, arg := range t.Args {
		p.out.WriteByte(' ')
		if p.term(arg, t.Symbol.Params[i]); i == len(t.Args)-1 {
			between = ")"
		}
		p.out.WriteString(between)
	}
}

func (p *Printer) quantifier(t *ir.Term) {
	vars, body := fol.Prefix(t.Op, t)
	p.out.WriteString("(" + operator(t.Op) + " ")
	unbind := p.bind(vars)
	p.out.WriteByte(' ')
	connective := ir.OpAnd
	if t.Op == ir.OpForall {
		connective = ir.OpImplies
	}
	var within []*ir.Term
	closing := ")"
	for _, v := range vars {
		if within = append(within, p.total(p.b.InSort(p.b.Var(v), v.Sort))); p.Arrays && v.Sort.Kind == ir.OpaqueKind {
			p.out.WriteString("(" + operator(connective) + " " + p.Member(p.vars[v], v.Sort) + " ")
			closing += ")"
		}
	}
	p.region(p.b.Apply(connective, p.b.And(ir.Conjuncts(within...)...), body), ir.Bool)
	unbind()
	p.out.WriteString(closing)
}

// bind prints a list of sorted variables, and returns what ends their scope.
func (p *Printer) bind(vars []*ir.Var) (unbind func()) {
	shared, outer := p.shared, make([]string, len(vars))
	p.out.WriteByte('(')
	for i, v := range vars {
		if outer[i] = p.vars[v]; outer[i] != "" { // bound anew, so the lets so far may mean something else
			p.shared = map[*ir.Term]string{}
		}
		if p.vars[v] = p.names.take(v.Name); i > 0 {
			p.out.WriteByte(' ')
		}
		p.out.WriteString("(" + p.vars[v] + " " + p.Sort(v.Sort) + ")")
	}
	p.out.WriteByte(')')
	return func() {
		for i, v := range slices.Backward(vars) {
			p.names.release(p.vars[v], v.Name)
			p.vars[v] = outer[i]
		}
		p.shared = shared
	}
}
