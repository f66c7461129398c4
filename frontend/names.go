package frontend

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"vtrans/internal/diag"
)

// ModelName names a model after its file.
func ModelName(src *diag.Source) string {
	base := filepath.Base(src.Name)
	return strings.TrimSuffix(base, filepath.Ext(base))
}

// Nearest is diag.Suggest over the keys of some tables. It does not search once
// the log is full, so a large file of unknown names takes no quadratic time.
func Nearest[T any](log *diag.Log, name string, tables ...map[string]T) string {
	if log.Full() {
		return ""
	}
	var known []string
	for _, table := range tables {
		known = slices.AppendSeq(known, maps.Keys(table))
	}
	return diag.Suggest(name, known)
}

// PropertyNames is the set of property names that are taken.
type PropertyNames map[string]bool

// NewPropertyNames returns the names of Input.Formulas.
func NewPropertyNames(formulas []*diag.Source) PropertyNames {
	names := PropertyNames{}
	for _, src := range formulas {
		names[src.Name] = true
	}
	return names
}

// Unnamed takes a name for the property at an index from 0: formula1 and so on.
func (taken PropertyNames) Unnamed(index int) string {
	return taken.Take("formula" + strconv.Itoa(index+1))
}

// Take takes the name, or the nearest one that is free.
func (taken PropertyNames) Take(name string) string {
	name = Unused(name, func(name string) bool { return taken[name] })
	taken[name] = true
	return name
}

// Unused puts underscores after a name until it is not taken.
func Unused(name string, taken func(string) bool) string {
	for taken(name) {
		name += "_"
	}
	return name
}
