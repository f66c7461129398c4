package frontend

import (
	"fmt"

	"vtrans/internal/limits"
)

// Deepest bounds a reader's recursion over an expression with its definitions put in place.
const Deepest = limits.Nesting + limits.MacroDepth

// TooLarge is the complaint about a literal that the IR cannot hold.
const TooLarge = "this number is past the integer limit of 2^62"

// TooDeep is the complaint about nesting past limits.Nesting.
func TooDeep() string {
	return fmt.Sprintf("this is nested past the nesting limit of %d levels", limits.Nesting)
}

// TooLongChain is the complaint about definitions that pass limits.MacroDepth.
func TooLongChain() string {
	return fmt.Sprintf("definitions use one another past the macro depth limit of %d", limits.MacroDepth)
}

// TooMany is the complaint about variables or commands past limits.InstanceSize.
func TooMany(what string) string {
	return fmt.Sprintf("the model is past the instance size limit of %d %s", limits.InstanceSize, what)
}
