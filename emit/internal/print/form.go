// Package print writes terms in any infix language that a table of forms
// describes, and turns the user's names into names which that language allows.
package print

import (
	"math"
	"strings"

	"vtrans/ir"
)

// A level says how tightly a form binds: the higher, the tighter. A language
// numbers its own levels from 1, between these two.
const (
	Loosest = 0
	Atom    = math.MaxInt32
)

// Side says which operand of an infix operator may be of the operator's own level.
type Side uint8

// The ways to group a chain of operators.
const (
	Neither Side = iota
	Left
	Right
	Either // the operator is associative and alone at its level
)

// Form is the way one operator is written. The zero Form is absent.
type Form struct {
	level int
	// text surrounds the operands. With more operands than gaps, the last inner piece repeats.
	text []string
	// needs holds the least level of each operand that goes without brackets; the last repeats.
	needs []int
	// labelled says that "$" in the text stands for a group or for bound variables.
	labelled bool
	// clarified is an operator that is put in brackets as an operand, though it need not be.
	clarified ir.Op
}

// Infix returns the form of an operator between two or more operands. The
// spelling includes its blanks.
func Infix(spelling string, level int, side Side) Form {
	needs := []int{level + 1, level + 1}
	if side == Left || side == Either {
		needs[0] = level
	}
	if side == Right || side == Either {
		needs[1] = level
	}
	return Form{level: level, text: []string{"", spelling, ""}, needs: needs}
}

// Pattern returns the form whose operands stand at each "_", as in
// "if _ then _ else _". A "$" stands for the operator's group, or for the
// variables that it binds. Each operand needs the level given for it, or the last
// one given, or Loosest. A form that reaches as far right as it can has level Loosest.
func Pattern(pattern string, level int, needs ...int) Form {
	if len(needs) == 0 {
		needs = []int{Loosest}
	}
	return Form{level: level, text: strings.Split(pattern, "_"), needs: needs, labelled: strings.Contains(pattern, "$")}
}

// List returns the form of one or more operands between brackets.
func List(open, separator, end string) Form {
	return Form{level: Atom, text: []string{open, separator, end}, needs: []int{Loosest}}
}

// Call returns the form name(a, b, ...), of one or more operands.
func Call(name string) Form { return List(name+"(", ", ", ")") }

// Word returns the form of a fixed text, which has no operands.
func Word(text string) Form { return Form{level: Atom, text: []string{text}} }

// Operands returns the form with other levels asked of its operands, for
// brackets that help the reader though the language does without them.
func (f Form) Operands(needs ...int) Form {
	f.needs = needs
	return f
}

// Clarify returns the form with brackets around each operand whose operator is op,
// as in (a and b) or c.
func (f Form) Clarify(op ir.Op) Form {
	f.clarified = op
	return f
}

func (f Form) present() bool { return f.text != nil }

// Syntax is the table of one language.
type Syntax struct {
	// Forms holds every operator that the terms may have, but for constants,
	// symbols and variables.
	Forms map[ir.Op]Form
	// Ne writes a negated equation. Gt and Ge write a comparison that has a
	// constant on its left. Each may be absent.
	Ne, Gt, Ge Form
	// Minus joins a negated or negative operand to a sum, as " - "; "" has it added.
	Minus string
	// Negative is the level of a negative number.
	Negative int

	True, False string
}
