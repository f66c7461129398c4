// Package xml reads the documents that emit/xml writes, and those that other
// programs write to the same schema, docs/vtrans.xsd.
package xml

import (
	"context"
	"errors"
	"strings"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// version is the only version of the format so far.
const version = "1"

// Read is the frontend.Reader for XML.
func Read(ctx context.Context, in frontend.Input) (*ir.Model, error) {
	if in.Spec != nil {
		in.Log.Errorf(diag.Pos{}, "%s: an XML model holds its own properties, and takes no second file", in.Spec.Name)
	}
	root := parseDocument(in.Model, in.Log)
	if root == nil {
		return nil, in.Log.Err()
	}
	if given := root.attribute("version"); given != version {
		in.Log.Errorf(root.pos, `this reader takes version="%s", and the model has version=%.40q`, version, given)
		return nil, in.Log.Err()
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	r := &reader{
		Model: &ir.Model{Builder: ir.NewBuilder()}, log: in.Log, operators: operators(),
		agents: map[string]bool{}, numbers: map[*ir.Sort]map[string]int64{}, free: map[*ir.Term][]*ir.Var{},
		picked: map[*ir.Symbol]bool{}, sharing: map[*ir.Fairness]*ir.Command{}, commands: map[string]*ir.Command{},
	}
	r.model(root)
	for _, src := range in.Formulas {
		r.extraProperty(src)
	}
	if !in.Log.Failed() {
		r.checkOverrides(in.Defines)
		r.verify(root)
	}
	if in.Log.Failed() {
		return nil, in.Log.Err()
	}
	return r.Model, nil
}

// reader builds the model. After an error the model has holes, and is not used.
type reader struct {
	*ir.Model
	log       *diag.Log
	operators map[string]ir.Op

	sorts        *table[ir.Sort]
	symbols      *table[ir.Symbol]
	variables    *table[ir.Var]
	groups       *table[ir.Group]
	requirements *table[ir.Fairness]
	terms        *table[ir.Term]

	agents   map[string]bool
	numbers  map[*ir.Sort]map[string]int64 // of named values
	picked   map[*ir.Symbol]bool           // the actions that a module has
	sharing  map[*ir.Fairness]*ir.Command  // the first command with each requirement
	commands map[string]*ir.Command
	free     map[*ir.Term][]*ir.Var
	depth    int // of the term being read, through references
	work     int // spent on free variables
}

func (r *reader) errorf(n *node, format string, args ...any) { r.log.Errorf(n.pos, format, args...) }

func (r *reader) model(root *node) {
	r.allow(root, "version", "name", "lock-step", "overflow")
	r.Name, r.LockStep = root.attribute("name"), r.flag(root, "lock-step")
	if r.choice(root, "overflow", "error", "dropped") == 1 {
		r.Overflow = ir.Dropped
	}
	parts := r.parts(root, "sort", "symbol", "variable", "group", "requirement", "term", "constant", "define",
		"axiom", "constraint", "module", "init", "fair", "agent", "assume", "property", "theorem", "scenario")
	for _, n := range parts["agent"] {
		r.agents[n.attribute("name")] = true
	}
	r.declare(parts)
	named := func(n *node) ir.Named {
		if n.name == "constant" && n.children == nil {
			return ir.Named{Name: r.required(r.leaf(n, "name"), "name"), Pos: n.pos}
		}
		if n.name == "theorem" {
			term := r.closed(n, r.held(n, "name", "stateless"))
			return ir.Named{Name: n.attribute("name"), Term: term, Pos: n.pos, Stateless: r.flag(n, "stateless")}
		}
		return ir.Named{Name: n.attribute("name"), Term: r.closed(n, r.held(n, "name")), Pos: n.pos}
	}
	r.Constants, r.Defines = ir.Map(parts["constant"], named), ir.Map(parts["define"], named)
	r.Axioms, r.Constraints = ir.Map(parts["axiom"], named), ir.Map(parts["constraint"], named)
	r.Assume, r.Theorems = ir.Map(parts["assume"], named), ir.Map(parts["theorem"], named)
	r.Modules, r.Agents = ir.Map(parts["module"], r.module), ir.Map(parts["agent"], r.agent)
	r.Init = ir.Map(parts["init"], func(n *node) *ir.Term { return r.stateTerm(n, r.held(n), ir.Bool) })
	r.Fair = ir.Map(parts["fair"], func(n *node) *ir.Term { return r.closed(n, r.held(n)) })
	r.Properties, r.Scenarios = ir.Map(parts["property"], r.property), ir.Map(parts["scenario"], r.scenario)
}

func (r *reader) agent(n *node) *ir.Agent {
	r.allow(n, "name", "module")
	parts := r.parts(n, "observes", "red")
	return &ir.Agent{
		Name: r.required(n, "name"), Module: n.attribute("module"),
		Observes: r.mentioned(parts["observes"]), Red: r.stateTerm(n, r.optional(parts["red"]), ir.Bool),
	}
}

func (r *reader) property(n *node) *ir.Property {
	attributes := []string{"name", "auxiliary", "unsupported", "text"}
	p := &ir.Property{
		Name: r.required(n, "name"), Pos: n.pos,
		Auxiliary: r.flag(n, "auxiliary"), Unsupported: n.attribute("unsupported"), Text: n.attribute("text"),
	}
	if r.allow(n, attributes...); p.Unsupported == "" || n.children != nil {
		p.Formula = r.formula(n, attributes...)
	}
	return p
}

// formula reads a property's formula. A path formula speaks of all paths.
func (r *reader) formula(n *node, attributes ...string) *ir.Term {
	if t := r.closed(n, r.held(n, attributes...)); t != nil {
		return r.AllPaths(t)
	}
	return nil
}

// extraProperty reads a term that was given apart from the model.
func (r *reader) extraProperty(src *diag.Source) {
	const open = "<model>"
	wrapped := &diag.Source{Text: open + src.Text + "</model>", Origin: func(offset int) (diag.Pos, string) {
		return src.At(offset - len(open)), ""
	}}
	if n := parseDocument(wrapped, r.log); n != nil {
		n.name = "property"
		r.Properties = append(r.Properties, &ir.Property{Name: src.Name, Formula: r.formula(n), Pos: n.pos})
	}
}

// checkOverrides refuses a -D that would be ignored: a constant's value is
// already in place throughout the document.
func (r *reader) checkOverrides(defines map[string]string) {
	for _, c := range r.Constants {
		if text, ok := defines[c.Name]; ok && (c.Term == nil || strings.TrimSpace(text) != c.Term.String()) {
			r.log.Errorf(c.Pos, "-D cannot change %s, whose value is already in place; translate the source again with -D", c.Name)
		}
	}
}

// verify logs what the IR's verifier finds, at the root where it knows no place.
func (r *reader) verify(root *node) {
	joined, ok := r.Verify().(interface{ Unwrap() []error })
	if !ok {
		return
	}
	for _, problem := range joined.Unwrap() {
		message, _ := errors.AsType[diag.Message](problem)
		if message.Pos.Source == nil {
			message.Pos = root.pos
		}
		r.log.Errorf(message.Pos, "%.300s", message.Text)
	}
}
