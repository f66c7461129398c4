// Package vtrans reads models of concurrent and multi-agent systems, translates
// them for other checkers, and checks them itself.
//
// [Load] or [Read] gives a [Model], whose methods are the commands of the
// vtrans program. Errors about a model print as file:line:col with the source line.
package vtrans

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"vtrans/frontend"
	"vtrans/internal/bounded"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// Diagnostic is an error, warning or note about a place in a model.
type Diagnostic = diag.Message

// Range is the integers from Lo to Hi.
type Range = ir.Interval

// Options say how to read a model, and which instance of it is meant.
type Options struct {
	From       string            // the language; "" goes by the file's extension
	Dialect    string            // a variant of the language; "" lets the text decide
	Defines    map[string]string // values of constants and parameters
	Sizes      map[string]int    // sizes of uninterpreted sorts
	Ints       *Range            // the range of every unbounded integer
	Properties []string          // keep only these; nil keeps all
	Formulas   []string          // further properties, named query1, query2, ...
	Notify     func(Diagnostic)  // receives warnings and notes, now and from the model's methods
}

// File is a named text.
type File struct {
	Name string
	Text io.Reader
}

// Model is a model with its properties.
type Model struct {
	ir       *ir.Model
	language Language
	options  Options
	log      *diag.Log
}

// Load reads a model file and, if given, a file of properties. The path "-" is standard input.
func Load(ctx context.Context, options Options, paths ...string) (*Model, error) {
	if err := checkFileCount(paths); err != nil {
		return nil, err
	}
	var files []File
	for _, path := range paths {
		if path == "-" {
			files = append(files, File{"<stdin>", os.Stdin})
			continue
		}
		f, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer f.Close()
		files = append(files, File{path, f})
	}
	return Read(ctx, options, files...)
}

// Read is Load for texts that need not be in files.
func Read(ctx context.Context, options Options, files ...File) (*Model, error) {
	if err := checkFileCount(ir.Map(files, func(f File) string { return f.Name })); err != nil {
		return nil, err
	}
	language, err := languageOf(options.From, files[0].Name)
	if err != nil {
		return nil, err
	}
	if len(files) == 2 && language.SpecExtensions == nil {
		return nil, fmt.Errorf("%s: %s models hold their own properties and take no second file", files[1].Name, language.Name)
	}
	m := &Model{language: language, options: options, log: &diag.Log{Notify: options.Notify}}
	return bounded.Call(ctx, func() (*Model, error) {
		input, err := m.input(files)
		if err != nil {
			return nil, err
		}
		if m.ir, err = language.read(ctx, input); err != nil {
			return nil, err
		}
		if err := m.checkSettings(); err != nil {
			return nil, err
		}
		m.separateAdded(len(input.Formulas))
		return m, m.selectProperties(len(input.Formulas))
	})
}

func checkFileCount(names []string) error {
	if len(names) != 1 && len(names) != 2 {
		return fmt.Errorf("expected a model and at most one file of properties, got %d files: %q", len(names), names)
	}
	return nil
}

func (m *Model) input(files []File) (frontend.Input, error) {
	input := frontend.Input{Defines: m.options.Defines, Ints: m.options.Ints, Dialect: m.options.Dialect, Log: m.log}
	all := slices.Clone(files)
	for i, formula := range m.options.Formulas {
		all = append(all, File{fmt.Sprint("query", i+1), strings.NewReader(formula)})
	}
	for i, file := range all {
		source, err := diag.Read(file.Name, file.Text)
		switch {
		case err != nil:
			return input, err
		case i == 0:
			input.Model = source
		case i < len(files):
			input.Spec = source
		default:
			input.Formulas = append(input.Formulas, source)
		}
	}
	return input, nil
}

// checkSettings refuses a -D or -size that names nothing.
func (m *Model) checkSettings() error {
	constants := ir.Map(m.ir.Constants, func(c ir.Named) string { return c.Name })
	for _, s := range m.ir.Symbols {
		if s.Role == ir.Rigid && s.Params == nil {
			constants = append(constants, s.String())
		}
	}
	var sorts []string
	for _, s := range m.ir.Sorts {
		if s.Kind == ir.OpaqueKind {
			sorts = append(sorts, s.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.options.Defines)) {
		switch {
		case slices.Contains(constants, name):
		case slices.Contains(sorts, name):
			return fmt.Errorf("%s is a sort; set its size with -size %[1]s=%s", name, m.options.Defines[name])
		default:
			return unknownName("constant or parameter", name, constants)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.options.Sizes)) {
		switch {
		case slices.Contains(sorts, name):
		case slices.Contains(constants, name):
			return fmt.Errorf("%s is not a sort; set its value with -D %[1]s=%d", name, m.options.Sizes[name])
		default:
			return unknownName("uninterpreted sort", name, sorts)
		}
	}
	return nil
}

// separateAdded renames any of the added properties, which come last, whose name the
// model already uses. Results are told apart by name, so one would hide the other.
func (m *Model) separateAdded(added int) {
	names := m.Properties()
	for i := len(names) - added; i < len(names); i++ {
		for slices.Contains(names[:i], names[i]) {
			names[i] += "_"
		}
		m.ir.Properties[i].Name = names[i]
	}
}

// selectProperties keeps those that were asked for, and the added ones, which come last.
func (m *Model) selectProperties(added int) error {
	if m.options.Properties == nil {
		return nil
	}
	names := m.Properties()
	var asked []string
	for _, entry := range m.options.Properties {
		if slices.Contains(names, entry) { // a name may itself hold a comma
			asked = append(asked, entry)
		} else {
			asked = append(asked, strings.Split(entry, ",")...)
		}
	}
	for _, name := range asked {
		if !slices.Contains(names, name) {
			return unknownName("property", name, names)
		}
	}
	m.options.Properties = asked
	wanted := slices.Concat(asked, names[len(names)-added:])
	m.ir.Properties = slices.DeleteFunc(m.ir.Properties, func(p *ir.Property) bool { return !slices.Contains(wanted, p.Name) })
	return nil
}

// Properties lists the names of the model's properties, in source order.
func (m *Model) Properties() []string {
	return ir.Map(m.ir.Properties, func(p *ir.Property) string { return p.Name })
}

func unknownName(kind, name string, known []string) error {
	const listed = 12
	hint := diag.Suggest(name, known)
	switch {
	case hint != "":
	case len(known) == 0:
		hint = "; there is none"
	case len(known) <= listed:
		hint = "; choose from " + strings.Join(known, ", ")
	}
	return fmt.Errorf("unknown %s %q%s", kind, name, hint)
}

// find returns the row of a table that has that name.
func find[Row any](kind, name string, table []Row, nameOf func(Row) string) (Row, error) {
	names := ir.Map(table, nameOf)
	if i := slices.Index(names, name); i >= 0 {
		return table[i], nil
	}
	var none Row
	return none, unknownName(kind, name, names)
}
