package pyv

import (
	"slices"
	"strings"

	"vtrans/ir"
	"vtrans/ir/fol"
)

type transition struct {
	Name, Parameters, Modifies string
	Clauses                    []string
}

type trace struct {
	Expected string
	Items    []string
}

// step is a transition as a list of clauses.
type step struct {
	*fol.Transition
	name       string
	parameters []*ir.Var
	modifies   []*ir.Symbol
	clauses    []*ir.Term
}

// newStep also meets mypyvy's rules for modifies: it is not empty, and it lists
// exactly the symbols that are read in the next state.
func (x *writer) newStep(t *fol.Transition) step {
	s := step{Transition: t, modifies: t.Changes()}
	s.clauses = ir.Conjuncts(append(ir.Map(t.Params, func(v *ir.Var) *ir.Term { return x.InSort(x.Var(v), v.Sort) }), t.Guard)...)
	updates := ir.Map(t.Updates, func(u fol.Update) fol.Definition { return u.Definition })
	read := map[*ir.Symbol]bool{}
	keep := func(symbol *ir.Symbol) {
		vars := fol.ArgumentVars(symbol)
		s.modifies, updates = append(s.modifies, symbol), append(updates, fol.Definition{Symbol: symbol, Vars: vars, Value: x.Read(symbol, ir.Map(vars, x.Var)...)})
	}
	ir.Walk(func(term *ir.Term) bool {
		if term.Op == ir.OpNext && isMutable(term.Symbol) {
			if read[term.Symbol] = true; !slices.Contains(s.modifies, term.Symbol) {
				keep(term.Symbol)
			}
		}
		return term.Has(ir.ReadsNext)
	}, t.Relation)
	if len(s.modifies) == 0 {
		keep(x.filler)
	}
	for _, u := range updates {
		s.clauses = append(s.clauses, x.Forall(u.Vars, x.Eq(x.Next(u.Symbol, ir.Map(u.Vars, x.Var)...), u.Value)))
	}
	s.clauses = append(s.clauses, ir.Conjuncts(t.Relation)...)
	for _, symbol := range t.Frees {
		if bounded := fol.InSort(x.Builder, symbol); !bounded.IsTrue() {
			s.clauses = append(s.clauses, x.Prime(bounded))
		} else if !read[symbol] {
			s.clauses = append(s.clauses, x.mentions(symbol, x.Next))
		}
	}
	return s
}

func (s *step) adapt(a *adapter) {
	further := a.within(s.Params)
	s.clauses = ir.Map(s.clauses, func(t *ir.Term) *ir.Term { return a.formula(t, false) })
	s.parameters, s.clauses = append(ir.Map(s.Params, a.variable), further.vars...), append(further.conditions, s.clauses...)
}

func (x *writer) transition(s step) transition {
	names, release := x.print.Bind(s.parameters...)
	defer release()
	var parameters []string
	for i, v := range s.parameters {
		parameters = append(parameters, names[i]+": "+x.sort(v.Sort))
	}
	modifies := ir.Map(s.modifies, func(symbol *ir.Symbol) string { return x.symbols[x.adapt.symbols[symbol]] })
	return transition{
		s.name, strings.Join(parameters, ", "), strings.Join(modifies, ", "),
		ir.Map(s.clauses, func(t *ir.Term) string { return fold(x.print.Operand(t, compareLevel)) }),
	}
}

func (x *writer) trace(s *ir.Scenario) trace {
	t := trace{Expected: "unsat"}
	if s.Possible {
		t.Expected = "sat"
	}
	// A trace starts in an initial state unless it starts with an assertion.
	if asserts := len(s.Items) > 0 && s.Items[0].Assert != nil; asserts && s.FromInit {
		t.Items = append(t.Items, "assert init")
	} else if !asserts && !s.FromInit {
		t.Items = append(t.Items, "assert true")
	}
	for _, item := range s.Items {
		text := "any transition"
		if item.Assert != nil {
			text = "assert " + fold(x.print.Term(item.Assert))
		} else if item.Calls != nil {
			text = strings.Join(ir.Map(item.Calls, x.call), " | ")
		}
		t.Items = append(t.Items, text)
	}
	return t
}

func (x *writer) call(c ir.Call) string {
	s := x.steps[c.Command]
	if !slices.ContainsFunc(c.Args, func(arg *ir.Term) bool { return arg != nil }) {
		return s.name
	}
	args := slices.Repeat([]string{"*"}, len(s.parameters))
	for i, arg := range c.Args {
		if arg != nil {
			args[i] = x.print.Term(arg)
		}
	}
	return s.name + "(" + strings.Join(args, ", ") + ")"
}
