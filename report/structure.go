package report

import (
	"strconv"

	"vtrans/ir"
	"vtrans/ir/fol"
)

// Vocabulary is what a first-order system declares.
type Vocabulary struct {
	Sorts       []string      `json:"sorts"` // the uninterpreted ones
	Relations   []Declaration `json:"relations"`
	Constants   []Declaration `json:"constants"`
	Functions   []Declaration `json:"functions"`
	Init        []Initial     `json:"init"`
	Transitions []Signature   `json:"transitions"`
}

// Signature is a name with the sorts of its arguments.
type Signature struct {
	Name  string   `json:"name"`
	Sorts []string `json:"sorts"`
}

// Declaration is a relation, constant or function.
type Declaration struct {
	Signature
	Sort      string `json:"sort,omitempty"` // of its value; "" for a relation
	IsMutable bool   `json:"isMutable"`
}

// Initial is one initial condition. Name is set if it says that a relation holds everywhere, or nowhere.
type Initial struct {
	Name        string   `json:"name,omitempty"`
	Quantifiers []string `json:"quantifiers"`
	IsNegation  bool     `json:"isNegation"`
	Formula     string   `json:"formula,omitempty"`
}

// Run is states over one set of entities, with the steps between them.
type Run struct {
	Entities  []Entity `json:"entities"`
	Immutable *Facts   `json:"immutable,omitempty"`
	States    []State  `json:"states"`
	Moves     []Move   `json:"transitionsByStates"`
}

// Entity is an element of an uninterpreted sort.
type Entity struct {
	Name string `json:"name"`
	Sort string `json:"sort"`
}

// Facts holds the true tuples of relations, and the values of constants and functions.
type Facts struct {
	Relations []Fact `json:"relations"`
	Constants []Fact `json:"constants,omitempty"`
	Functions []Fact `json:"functions,omitempty"`
}

// Fact is a symbol at some arguments. Value is "" for a relation.
type Fact struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
	Value  string   `json:"value,omitempty"`
}

// State is the mutable part of one state of a run.
type State struct {
	ID int `json:"id"`
	Facts
}

// Move is a step of a run.
type Move struct {
	Name      string     `json:"name"`
	From      int        `json:"from"`
	To        int        `json:"to"`
	Arguments []Argument `json:"arguments"`
}

// Argument is the value of a transition's parameter.
type Argument struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// list is ir.Map for JSON, where an empty list must not be null.
func list[From, To any](xs []From, f func(From) To) []To { return append([]To{}, ir.Map(xs, f)...) }

func newVocabulary(s *fol.System, spell func(*ir.Term) string) Vocabulary {
	sortName := func(sort *ir.Sort) string { return sort.Describe(spell) }
	v := Vocabulary{
		Sorts: list(s.Sorts, sortName), Relations: []Declaration{}, Constants: []Declaration{}, Functions: []Declaration{},
		Init: list(s.Init, func(t *ir.Term) Initial { return newInitial(t, spell) }),
		Transitions: list(s.Transitions, func(t *fol.Transition) Signature {
			return Signature{t.Name, list(t.Params, func(p *ir.Var) string { return sortName(p.Sort) })}
		}),
	}
	for _, symbol := range s.Model.Symbols {
		d := Declaration{Signature: Signature{symbol.String(), list(symbol.Params, sortName)}, IsMutable: symbol.Role != ir.Rigid}
		if symbol.Sort.Kind != ir.BoolKind {
			d.Sort = sortName(symbol.Sort)
		}
		into := byKind(symbol, &v.Relations, &v.Constants, &v.Functions)
		*into = append(*into, d)
	}
	return v
}

func byKind[T any](s *ir.Symbol, relation, constant, function T) T {
	switch {
	case s.Sort.Kind == ir.BoolKind:
		return relation
	case s.Params == nil:
		return constant
	}
	return function
}

func newInitial(t *ir.Term, spell func(*ir.Term) string) Initial {
	vars, literal := fol.Prefix(ir.OpForall, t)
	initial := Initial{Quantifiers: list(vars, func(v *ir.Var) string { return v.Name })}
	negated := literal.Op == ir.OpNot
	if negated {
		literal = literal.Args[0]
	}
	plain := literal.Op == ir.OpSymbol && len(literal.Args) == len(vars)
	for i := 0; plain && i < len(vars); i++ {
		plain = literal.Args[i].Op == ir.OpVar && literal.Args[i].Var == vars[i]
	}
	if plain {
		initial.Name, initial.IsNegation = literal.Symbol.String(), negated
	} else {
		initial.Formula = spell(t)
	}
	return initial
}

func emptyRun() Run { return Run{Entities: []Entity{}, States: []State{}, Moves: []Move{}} }

// NewRun puts a witness in the model's names.
func NewRun(s *fol.System, w *fol.Witness) *Run {
	run := emptyRun()
	for _, sort := range s.Sorts {
		for i := range w.Sizes[sort] {
			run.Entities = append(run.Entities, Entity{formatValue(sort, fol.Number(int64(i))), sort.Name})
		}
	}
	if rigid := newFacts(s, w, nil, true); len(rigid.Relations)+len(rigid.Constants)+len(rigid.Functions) > 0 {
		run.Immutable = &rigid
	}
	for i, state := range w.Problem.States {
		run.States = append(run.States, State{i, newFacts(s, w, state, false)})
	}
	for i := range w.Problem.Moves {
		if taken := w.Taken(i); taken != nil {
			run.Moves = append(run.Moves, Move{taken.Transition.Name, i, i + 1, list(taken.Args, func(arg *ir.Symbol) Argument {
				return Argument{arg.Name, formatValue(arg.Sort, w.At(arg))}
			})})
		}
	}
	return &run
}

func newFacts(s *fol.System, w *fol.Witness, state fol.State, rigid bool) Facts {
	facts := Facts{Relations: []Fact{}}
	for _, symbol := range s.Model.Symbols {
		if (symbol.Role == ir.Rigid) != rigid {
			continue
		}
		into := byKind(symbol, &facts.Relations, &facts.Constants, &facts.Functions)
		for _, cell := range w.Cells(state.Symbol(symbol)) {
			fact := Fact{Name: symbol.String(), Values: []string{}}
			for i, arg := range cell.Args {
				fact.Values = append(fact.Values, formatValue(symbol.Params[i], arg))
			}
			if symbol.Sort.Kind != ir.BoolKind {
				fact.Value = formatValue(symbol.Sort, cell.Value)
			} else if cell.Value.Sign() == 0 {
				continue
			}
			*into = append(*into, fact)
		}
	}
	return facts
}

func formatValue(sort *ir.Sort, v fol.Value) string {
	switch {
	case !v.IsInt() || !v.Num().IsInt64():
		return v.RatString()
	case sort.Kind != ir.OpaqueKind:
		return sort.Format(v.Num().Int64())
	}
	// Elements of quorum_1 must not look like those of quorum_10.
	if _, err := strconv.Atoi(sort.Name[len(sort.Name)-1:]); err == nil {
		return sort.Name + "_" + v.RatString()
	}
	return sort.Name + v.RatString()
}
