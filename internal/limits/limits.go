// Package limits states how large an input may be. docs/limits.md explains each.
package limits

const (
	// FileSize is the most bytes in one input file.
	FileSize = 64 << 20
	// Nesting is the deepest nesting of brackets, blocks and operators.
	Nesting = 25_000
	// StatementLength is the most tokens in one statement, declaration or property.
	StatementLength = 1_000_000
	// MacroDepth is the longest chain of definitions that use one another.
	MacroDepth = 10_000
	// PreprocessorOutput is the most bytes that the VXS preprocessor may produce.
	PreprocessorOutput = 32 << 20
	// InstanceSize is the most variables, and the most commands, of a finite instance.
	InstanceSize = 1_000_000
	// Expansion is the most terms that expanding one model's quantifiers, macros
	// or arithmetic may create.
	Expansion = 2_000_000
	// TraceSteps is the most steps that one stretch of a trace lists.
	TraceSteps = 100_000
	// OutputSize is the most bytes in one translation.
	OutputSize = 256 << 20
)
