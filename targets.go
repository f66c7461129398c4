package vtrans

import (
	"vtrans/emit"
	"vtrans/emit/aiger"
	"vtrans/emit/horn"
	"vtrans/emit/ispl"
	"vtrans/emit/pyv"
	"vtrans/emit/smt2"
	"vtrans/emit/smv"
	"vtrans/emit/vxs"
	"vtrans/emit/xml"
)

// Target is an output format.
type Target struct {
	Name    string
	Summary string
	// Finite says that the target takes one finite instance of a model.
	Finite bool
	write  emit.Writer
}

// Targets lists the output formats.
func Targets() []Target {
	return []Target{
		{"ispl", "for MCMAS", true, ispl.Write},
		{"smv", "for NuSMV and nuXmv", true, smv.Write},
		{"smt2", "proof obligations for SMT solvers", false, smt2.Write},
		{"horn", "constrained Horn clauses", false, horn.Write},
		{"pyv", "for mypyvy", false, pyv.Write},
		{"xml", "everything in the model", false, xml.Write},
		{"vxs", "labelled modules", true, vxs.Write},
		{"aiger", "for hardware model checkers", true, aiger.Write},
	}
}
