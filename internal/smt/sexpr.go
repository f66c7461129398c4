package smt

import (
	"bufio"
	"errors"
	"io"
	"math/big"
	"strings"
	"unicode"
)

// Expr is an S-expression from a solver: an atom, or a list if Atom is empty.
type Expr struct {
	Atom string
	List []Expr
}

// String gives the expression in SMT-LIB syntax.
func (e Expr) String() string {
	if e.Atom != "" {
		return e.Atom
	}
	parts := make([]string, len(e.List))
	for i, item := range e.List {
		parts[i] = item.String()
	}
	return "(" + strings.Join(parts, " ") + ")"
}

// Number reads a constant of sort Int or Real: 3, 2.5, (- 3) or (/ 1.0 2.0).
func (e Expr) Number() (*big.Rat, bool) {
	switch {
	case e.Atom != "":
		return new(big.Rat).SetString(e.Atom)
	case len(e.List) == 2 && e.List[0].Atom == "-":
		if n, ok := e.List[1].Number(); ok {
			return n.Neg(n), true
		}
	case len(e.List) == 3 && e.List[0].Atom == "/":
		n, ok := e.List[1].Number()
		if d, alsoOK := e.List[2].Number(); ok && alsoOK && d.Sign() != 0 {
			return n.Quo(n, d), true
		}
	}
	return nil, false
}

// readExpr reads one expression. It keeps its own stack, so depth costs only memory.
func readExpr(r *bufio.Reader) (Expr, error) {
	var open [][]Expr
	for {
		c, err := r.ReadByte()
		if err != nil {
			return Expr{}, err
		}
		var done Expr
		switch {
		case unicode.IsSpace(rune(c)):
			continue
		case c == ';':
			if _, err := r.ReadString('\n'); err != nil {
				return Expr{}, err
			}
			continue
		case c == '(':
			open = append(open, nil)
			continue
		case c == ')' && len(open) > 0:
			done, open = Expr{List: open[len(open)-1]}, open[:len(open)-1]
		default:
			if done.Atom, err = readAtom(r, c); err != nil {
				return Expr{}, err
			}
		}
		if len(open) == 0 {
			return done, nil
		}
		open[len(open)-1] = append(open[len(open)-1], done)
	}
}

func readAtom(r *bufio.Reader, first byte) (string, error) {
	if first == '"' || first == '|' {
		rest, err := r.ReadString(first)
		return string(first) + rest, err
	}
	atom := []byte{first}
	for {
		c, err := r.ReadByte()
		if errors.Is(err, io.EOF) {
			return string(atom), nil
		}
		if err != nil {
			return "", err
		}
		if c == '(' || c == ')' || unicode.IsSpace(rune(c)) {
			return string(atom), r.UnreadByte()
		}
		atom = append(atom, c)
	}
}
