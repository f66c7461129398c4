package spec

import (
	"context"
	"slices"
	"strings"

	"vtrans/emit/internal/print"
	"vtrans/internal/diag"
	"vtrans/ir"
)

const (
	implyLevel = iota + 1
	orLevel
	andLevel
	untilLevel
	notLevel
	compareLevel
	sumLevel
	productLevel
	minusLevel
)

const reserved = "if then else or div mod true false Forall Exists Until Awaits Since Backto " +
	"SPEC AXIOM PROPERTY CONJECTURE Transition Initially"

func syntax() print.Syntax {
	comparison := func(spelling string) print.Form { return print.Infix(spelling, compareLevel, print.Neither) }
	temporal := func(spelling string) print.Form { return print.Pattern(spelling+" _", notLevel, notLevel) }
	product := func(spelling string) print.Form { return print.Infix(spelling, productLevel, print.Left) }
	return print.Syntax{
		Forms: map[ir.Op]print.Form{
			ir.OpForall:     print.Pattern("Forall $ . _", print.Loosest),
			ir.OpExists:     print.Pattern("Exists $ . _", print.Loosest),
			ir.OpIte:        print.Pattern("if _ then _ else _", print.Loosest),
			ir.OpImplies:    print.Infix(" --> ", implyLevel, print.Neither),
			ir.OpIff:        print.Infix(" <--> ", implyLevel, print.Neither),
			ir.OpOr:         print.Infix(` \/ `, orLevel, print.Either),
			ir.OpAnd:        print.Infix(` /\ `, andLevel, print.Either),
			ir.OpUntil:      print.Infix(" Until ", untilLevel, print.Neither),
			ir.OpSince:      print.Infix(" Since ", untilLevel, print.Neither),
			ir.OpNot:        print.Pattern("!_", notLevel, print.Atom),
			ir.OpAlways:     temporal("[]"),
			ir.OpEventually: temporal("<>"),
			ir.OpNextTime:   temporal("()"),
			ir.OpSoFar:      temporal("[-]"),
			ir.OpOnce:       temporal("<->"),
			ir.OpPrevious:   temporal("(-)"),
			ir.OpEq:         comparison(" = "),
			ir.OpLt:         comparison(" < "),
			ir.OpLe:         comparison(" <= "),
			ir.OpAdd:        print.Infix(" + ", sumLevel, print.Left),
			ir.OpMul:        product(" * "),
			ir.OpQuot:       product(" / "),
			ir.OpDiv:        product(" div "),
			ir.OpMod:        product(" mod "),
			ir.OpNeg:        print.Pattern("-_", minusLevel, print.Atom),
		},
		Ne: comparison(" != "), Gt: comparison(" > "), Ge: comparison(" >= "),
		Minus: " - ", Negative: minusLevel, True: "true", False: "false",
	}
}

// speller writes the formulas of one model. Symbols and values keep their names, which the model declares.
type speller struct {
	*print.Printer
	model *ir.Model
	typed func(*ir.Term) *ir.Term
}

func newSpeller(ctx context.Context, m *ir.Model) (*speller, error) {
	s := &speller{Printer: print.New(ctx, syntax()), model: m, typed: newTyping(m).rewrite}
	s.Names = print.NewNames(print.Lexicon{Reserved: reserved, Leading: "_"})
	opaque := func(sort *ir.Sort) bool { return sort.Kind == ir.OpaqueKind }
	blocked := map[*ir.Sort]bool{}
	block := func(sorts ...*ir.Sort) {
		for _, sort := range sorts {
			if !blocked[sort] {
				blocked[sort] = true
				s.Names.Block(sort.Values...)
			}
		}
	}
	block(m.Sorts...)
	for _, symbol := range m.Symbols {
		if symbol.Scope != "" || opaque(symbol.Sort) || slices.ContainsFunc(symbol.Params, opaque) {
			return nil, diag.Errorf(symbol.Pos, "%s has no name or no type in STeP; a .spec file goes with an SPL program or a transition system", symbol)
		}
		name, _, _ := strings.Cut(symbol.Name, "[")
		s.Names.Block(name)
		block(symbol.Sort)
		block(symbol.Params...)
	}
	s.Symbol = func(t *ir.Term) string {
		if t.Op == ir.OpNext {
			return t.Symbol.Name + "'"
		}
		return t.Symbol.Name
	}
	s.Value = (*ir.Sort).Format
	s.Binder = func(name string, v *ir.Var) string { return name + " : " + s.sort(v.Sort) }
	s.Special = s.special
	return s, nil
}

func (s *speller) formula(t *ir.Term) string { return s.Term(s.typed(t)) }

func (s *speller) sort(sort *ir.Sort) string {
	switch {
	case sort.Kind == ir.BoolKind:
		return "bool"
	case sort.Kind == ir.RatKind:
		return "rat"
	case sort.Values != nil && isDeclared(s.model, sort):
		return sort.Name
	case sort.Values != nil:
		return "{" + strings.Join(sort.Values, ", ") + "}"
	case sort.Lo == nil:
		return "int"
	case sort.Hi == nil:
		return "[" + s.formula(sort.Lo) + "..]"
	}
	return "[" + s.formula(sort.Lo) + ".." + s.formula(sort.Hi) + "]"
}

func isDeclared(m *ir.Model, sort *ir.Sort) bool { return slices.Contains(m.Sorts, sort) }

// special writes labels, indices and Awaits.
func (s *speller) special(t *ir.Term) (print.Form, []*ir.Term) {
	switch {
	case t.Op == ir.OpEq && t.Args[0].Symbol != nil && t.Args[0].Symbol.Control:
		counter := t.Args[0]
		// The name of an instance's cell ends in its indices.
		written := s.Symbol(counter)
		label := counter.Sort.Format(t.Args[1].Value)
		if i := strings.IndexAny(written, "['"); i >= 0 {
			label += written[i:]
		}
		return s.indexed(label, counter)
	case t.Symbol != nil && len(t.Args) > 0 && !s.added(t.Symbol.Pos):
		return s.indexed(s.Symbol(t), t)
	case t.Op == ir.OpNot && t.Args[0].Op == ir.OpUntil:
		notQ, neither := t.Args[0].Args[0], t.Args[0].Args[1]
		if neither.Op == ir.OpAnd && len(neither.Args) == 2 && neither.Args[1] == notQ {
			return print.Infix(" Awaits ", untilLevel, print.Neither), []*ir.Term{s.model.Not(neither.Args[0]), s.model.Not(notQ)}
		}
	}
	return print.Form{}, nil
}

// indexed returns the name with the arguments of t, as one word: only so do named indices keep their names.
func (s *speller) indexed(name string, t *ir.Term) (print.Form, []*ir.Term) {
	for i, arg := range t.Args {
		name += "[" + s.As(arg, t.Symbol.Params[i]) + "]"
	}
	return print.Word(name), nil
}
