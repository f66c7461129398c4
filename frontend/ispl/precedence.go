package ispl

import (
	"vtrans/frontend/internal/infix"
	"vtrans/internal/diag"
)

// The levels of expressions and formulas, loosest first.
const (
	separatorLevel = iota // the U of A(f U g)
	impliesLevel
	orLevel
	andLevel
	notLevel
	untilLevel
	modalityLevel
	comparisonLevel
	bitOrLevel
	bitAndLevel
	bitNotLevel
	sumLevel
	productLevel
	minusLevel
)

func prefixLevel(op string) int {
	switch op {
	case "!":
		return notLevel
	case "~":
		return bitNotLevel
	case "-":
		return minusLevel
	}
	return modalityLevel
}

func infixLevel(op string) (int, infix.Grouping) {
	switch op {
	case "->":
		return impliesLevel, infix.Right
	case "or":
		return orLevel, infix.Flat
	case "and":
		return andLevel, infix.Flat
	case "U":
		return untilLevel, infix.Left
	case "|":
		return bitOrLevel, infix.Flat
	case "^":
		return bitOrLevel, infix.Left
	case "&":
		return bitAndLevel, infix.Flat
	case "+":
		return sumLevel, infix.Flat
	case "-":
		return sumLevel, infix.Minus
	case "*", "/":
		return productLevel, infix.Left
	}
	return comparisonLevel, infix.Left
}

func exprPrecedence() infix.Precedence {
	return infix.Precedence{Prefix: prefixLevel, Infix: infixLevel}
}

// formulaPrecedence binds as MCMAS does, which differs between the logics.
func formulaPrecedence(in logic, log *diag.Log) infix.Precedence {
	p := exprPrecedence()
	switch in {
	case ctl:
		p.Infix = func(op string) (int, infix.Grouping) {
			if op == "U" {
				return separatorLevel, infix.Left
			}
			return infixLevel(op)
		}
	case ctlStar:
		p.Extends = func(op, operand, next *node) bool {
			if next.Op == "U" || !isPathOperator(op.Op) && op.Op != "A" && op.Op != "E" || !isStateOperand(operand) {
				return false
			}
			log.Warnf(next.Pos, "in CTL*, MCMAS reads this %q as part of the operand of %s; add brackets to say which you mean", next.Op, op.Op)
			return true
		}
	}
	return p
}

func isPathOperator(op string) bool { return op == "G" || op == "F" || op == "X" || op == "U" }

// isStateOperand reports whether MCMAS's parser still holds n as a state formula
// inside a path formula. It then takes in the next connective before it closes
// the operator in front, so that `A G p and q` means `A G (p and q)`.
func isStateOperand(n *node) bool {
	return !n.Infix && n.Op != "!" && !isPathOperator(n.Op)
}
