// Package smt runs z3 or cvc5 as a long-lived child process that speaks SMT-LIB.
// It knows nothing of models: commands go in as text, and answers come back as
// S-expressions.
package smt

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Dialect says whose command line and options a solver takes.
type Dialect string

// The dialects, in order of preference.
const (
	Z3   Dialect = "z3"
	CVC5 Dialect = "cvc5"
)

// Solver is an installed solver.
type Solver struct {
	Dialect Dialect
	Path    string
}

// ErrNoSolver says that neither solver is installed.
var ErrNoSolver = errors.New("no SMT solver is installed: put z3 or cvc5 on PATH")

// Find locates a solver. choice is "z3", "cvc5", the path of either, "none", or
// "" for the first that is installed. $Z3 and $CVC5 take the place of PATH.
func Find(choice string) (Solver, error) {
	switch choice {
	case "none":
		return Solver{}, ErrNoSolver
	case "":
		for _, dialect := range []Dialect{Z3, CVC5} {
			if solver, err := Find(string(dialect)); err == nil {
				return solver, nil
			}
		}
		return Solver{}, ErrNoSolver
	}
	for _, dialect := range []Dialect{Z3, CVC5} {
		if !strings.Contains(strings.ToLower(filepath.Base(choice)), string(dialect)) {
			continue
		}
		if named := os.Getenv(strings.ToUpper(choice)); choice == string(dialect) && named != "" {
			choice = named
		}
		path, err := exec.LookPath(choice)
		if err != nil {
			return Solver{}, fmt.Errorf("cannot run the solver: %w", err)
		}
		return Solver{dialect, path}, nil
	}
	return Solver{}, fmt.Errorf("unknown solver %q: give z3, cvc5, the path of either, or none", choice)
}

func (s Solver) arguments() []string {
	if s.Dialect == CVC5 {
		return []string{"--lang=smt2", "--incremental"}
	}
	return []string{"-smt2", "-in"}
}

// preamble opens a problem. Solvers' times on quantified problems have heavy
// tails, so each variant searches differently, and a caller that runs out of
// budget does best to try the next.
func (s Solver) preamble(variant int) string {
	text := "(set-option :produce-models true)\n"
	if s.Dialect == CVC5 {
		searches := []string{"finite-model-find", "full-saturate-quant", "mbqi", "fmf-bound"}
		text += fmt.Sprintf("(set-option :incremental true)\n(set-option :%s true)\n(set-option :e-matching true)\n(set-option :seed %d)\n",
			searches[variant%len(searches)], variant)
		return text + "(set-logic ALL)\n"
	}
	// z3's options outlive a reset, so each variant sets them all.
	search := "(set-option :auto_config true)(set-option :smt.case_split 1)"
	if variant%2 == 1 { // split cases in the formula's own order
		search = "(set-option :auto_config false)(set-option :smt.case_split 3)"
	}
	return text + fmt.Sprintf("%s(set-option :smt.random_seed %d)%s\n", search, variant, Limit{}.z3Options())
}
