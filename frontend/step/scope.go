package step

import (
	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// entityKind says what a name stands for.
type entityKind int

const (
	valueEntity     entityKind = iota // a constant, a bound variable or a macro's argument
	variableEntity                    // also an array or an uninterpreted function
	channelEntity                     // a queue has a symbol for its places, and one for its length
	labelEntity                       // holds says where control is
	macroEntity                       // defined in home
	ambiguousEntity                   // several processes declare it; hint says what to write
)

// entity is the meaning of a name.
type entity struct {
	kind entityKind
	name ident

	value      value
	enumerated bool // it is a value of an enumeration, so another may share its name

	symbol   *ir.Symbol
	length   *ir.Symbol
	element  *ir.Sort
	params   []*ir.Sort // of the indices, those of the enclosing families first
	optional int        // how many of a label's last indices may be left out
	readOnly bool
	function bool
	holds    func(args []*ir.Term) *ir.Term

	macro     *macro
	home      *scope
	expanding bool
	expanded  bool
	broken    bool

	hint string
}

// reference is how a scope sees an entity: inside a family, its first indices go without saying.
type reference struct {
	*entity
	implicit []*ir.Term
}

// scope holds the names of one block, quantifier or macro call.
type scope struct {
	outer *scope
	names map[string]reference
	types map[string]*dataType
	ahead map[string][]func() // while it is being filled: what declares each name
}

func newScope(outer *scope) *scope { return &scope{outer: outer, names: map[string]reference{}} }

// define adds a name to a scope, unless that very scope has it.
func (l *lowering) define(s *scope, e *entity, implicit []*ir.Term) {
	if first, ok := s.names[e.name.text]; ok && first.kind != ambiguousEntity {
		l.errorf(e.name.pos, "%s is already declared%s", e.name.text, at(first.name.pos))
		return
	}
	s.names[e.name.text] = reference{e, implicit}
}

func at(pos diag.Pos) string {
	if pos.Source == nil {
		return ""
	}
	return ", at " + pos.String()
}

// publicName returns the name under which a specification finds something that
// a process declares: its own, or else one that starts with the process's.
func (l *lowering) publicName(name ident, process string) string {
	if l.survey.declared[name.text] <= 1 {
		return name.text
	}
	public := l.fresh(process + "_" + name.text)
	if _, ok := l.global.names[name.text]; !ok {
		l.global.names[name.text] = reference{entity: &entity{kind: ambiguousEntity, name: name, hint: public}}
	}
	return public
}

func (l *lowering) lookup(s *scope, name string, pos diag.Pos) (reference, bool) {
	const cheapSteps = 16
	steps := 0
	for within := s; within != nil; within = within.outer {
		r, ok := within.names[name]
		if steps++; !ok {
			continue
		}
		if l.spend(pos, steps/cheapSteps/cheapSteps); r.kind == ambiguousEntity {
			l.errorf(pos, "%s is declared in several places; put the process's name before it, as in %s", name, r.hint)
		}
		return r, r.kind != ambiguousEntity
	}
	if l.declareEarly(s, name, pos) {
		return l.lookup(s, name, pos)
	}
	var tables []map[string]reference
	for ; s != nil; s = s.outer {
		tables = append(tables, s.names)
	}
	l.errorf(pos, "%s is not declared%s", name, frontend.Nearest(l.input.Log, name, tables...))
	return reference{}, false
}
