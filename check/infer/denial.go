package infer

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"vtrans/ir"
)

// denial returns the closed formula that no state is in the cube, as a person would write it.
func (v *vocabulary) denial(c cube) *ir.Term {
	value := make([]*ir.Term, len(c.domains))
	literals, definition := eliminate(c.literals)
	var vars []*ir.Var
	var read func(x uint8) *ir.Term
	apply := func(l literal, t *ir.Term, args []uint8) *ir.Term {
		actual := map[*ir.Var]*ir.Term{}
		for i, x := range args {
			actual[l.vars[i]] = read(x)
		}
		return v.Bind(actual)(t)
	}
	read = func(x uint8) *ir.Term {
		if l, defined := definition[x]; defined {
			return apply(l, l.term.Args[0], l.args[:len(l.domains)-1])
		}
		if value[x] == nil {
			vars = append(vars, &ir.Var{Sort: v.domains[c.domains[x]]})
			value[x] = v.Var(vars[len(vars)-1])
		}
		return value[x]
	}
	var premises, conclusions []*ir.Term
	for _, group := range gather(literals) {
		term := v.Or(ir.Map(group, func(l literal) *ir.Term { return apply(l, l.term, l.arguments()) })...)
		if group[0].negated {
			conclusions = append(conclusions, term)
		} else {
			premises = append(premises, term)
		}
	}
	nameVariables(vars)
	if i := slices.IndexFunc(premises, func(t *ir.Term) bool { return t.Op == ir.OpLe || t.Op == ir.OpLt }); i >= 0 && conclusions == nil {
		conclusions, premises = []*ir.Term{v.opposite(premises[i])}, slices.Delete(premises, i, i+1)
	}
	if conclusions == nil {
		return v.Forall(vars, v.Not(v.And(premises...)))
	}
	return v.Forall(vars, v.Implies(v.And(premises...), v.Or(conclusions...)))
}

// opposite negates x < y or x <= y without a sign of negation.
func (v *vocabulary) opposite(t *ir.Term) *ir.Term {
	switch x, y := t.Args[0], t.Args[1]; {
	case t.Op == ir.OpLt:
		return v.Le(y, x)
	case y.Op == ir.OpConst && x.Sort.Kind == ir.IntKind:
		return v.Le(v.Int(y.Value+1), x)
	default:
		return v.Lt(y, x)
	}
}

// eliminate takes out the literals f(X) = Y that can put f(X) in the place of Y.
func eliminate(literals []literal) (rest []literal, definition map[uint8]literal) {
	definition = map[uint8]literal{}
	var depends func(l literal, y uint8) bool
	depends = func(l literal, y uint8) bool {
		return slices.ContainsFunc(l.args[:len(l.domains)-1], func(x uint8) bool {
			inner, defined := definition[x]
			return x == y || defined && depends(inner, y)
		})
	}
	for _, l := range literals {
		if l.defines && !l.negated {
			y := l.args[len(l.domains)-1]
			if _, taken := definition[y]; !taken && !depends(l, y) {
				definition[y] = l
				continue
			}
		}
		rest = append(rest, l)
	}
	return rest, definition
}

// gather returns each literal as a group of its own, except that where most values
// of a cell are ruled out, it returns the tests for the remaining ones as one group.
func gather(literals []literal) (groups [][]literal) {
	done := map[literal]bool{}
	for _, l := range literals {
		if done[l] {
			continue
		}
		var out, left []literal
		for _, p := range l.cases {
			if other := (literal{p, l.args, true}); slices.Contains(literals, other) {
				out = append(out, other)
			} else {
				left = append(left, literal{p, l.args, false})
			}
		}
		if !l.negated || left == nil || len(left) > len(out) {
			groups = append(groups, []literal{l})
			continue
		}
		for _, other := range out {
			done[other] = true
		}
		groups = append(groups, left)
	}
	return groups
}

// initial is the usual name for a variable of the sort.
func initial(sort *ir.Sort) string {
	if sort.Kind != ir.OpaqueKind {
		return "i"
	}
	if first := []rune(sort.Name)[0]; first <= unicode.MaxASCII && unicode.IsLetter(first) {
		return strings.ToUpper(string(first))
	}
	return "X"
}

func nameVariables(vars []*ir.Var) {
	total, seen := map[string]int{}, map[string]int{}
	for _, x := range vars {
		total[initial(x.Sort)]++
	}
	for _, x := range vars {
		if x.Name = initial(x.Sort); total[x.Name] > 1 {
			seen[x.Name]++
			x.Name += strconv.Itoa(seen[x.Name])
		}
	}
}
