// Package xml writes any model as XML, in the format that docs/vtrans.xsd describes.
package xml

import (
	"bytes"
	"context"
	"encoding/xml"
	"io"
	"slices"

	"vtrans/emit"
	"vtrans/ir"
)

// version changes when a reader of earlier documents would misread a new one.
const version = "1"

// Write is the emit.Writer for XML. It leaves nothing out.
func Write(ctx context.Context, w io.Writer, m *ir.Model, _ emit.Options) error {
	d := &document{terms: map[*ir.Term]*written{}, groupKeys: map[*ir.Group]string{}}
	root := d.model(m)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	out := bytes.NewBufferString(xml.Header)
	root.write(out, 0)
	out.WriteByte('\n')
	_, err := out.WriteTo(w)
	return err
}

// document declares sorts, variables, groups and shared terms as it meets them.
type document struct {
	sorts        table[*ir.Sort]
	symbols      table[*ir.Symbol]
	variables    table[*ir.Var]
	groups       table[string]
	requirements table[*ir.Fairness]
	groupKeys    map[*ir.Group]string

	terms         map[*ir.Term]*written
	operandsFirst []*written
}

func (d *document) model(m *ir.Model) *element {
	symbols := slices.Clone(m.Symbols)
	for _, module := range m.Modules {
		if module.Action != nil {
			symbols = append(symbols, module.Action)
		}
	}
	for _, s := range symbols {
		d.symbols.claim(s, s.String())
	}
	for _, s := range []*ir.Sort{ir.Bool, ir.Int, ir.Rat} {
		d.sorts.claim(s, kindNames[s.Kind])
	}
	for _, s := range m.Sorts {
		d.sort(s, "", true)
	}
	for _, g := range m.Groups {
		d.group(g, true)
	}
	declared := ir.Map(symbols, d.declareSymbol)
	body := slices.Concat(
		d.named("constant", m.Constants), d.named("define", m.Defines),
		d.named("axiom", m.Axioms), d.named("constraint", m.Constraints),
		ir.Map(m.Modules, d.module), d.holders("init", m.Init), d.holders("fair", m.Fair),
		ir.Map(m.Agents, d.agent), d.named("assume", m.Assume), ir.Map(m.Properties, d.property),
		d.named("theorem", m.Theorems), ir.Map(m.Scenarios, d.scenario),
	)
	root := newElement("model").set("version", version).set("name", m.Name).flag("lock-step", m.LockStep)
	if m.Overflow != ir.ModelError {
		root.set("overflow", faultNames[m.Overflow])
	}
	return root.add(slices.Concat(
		d.sorts.elements, declared, d.variables.elements, d.groups.elements, d.requirements.elements, d.namedTerms(), body)...)
}

// holder returns an element whose only child is a term.
func (d *document) holder(name string, t *ir.Term) *element { return newElement(name, d.term(t)) }

func (d *document) holders(name string, terms []*ir.Term) []*element {
	return ir.Map(terms, func(t *ir.Term) *element { return d.holder(name, t) })
}

func (d *document) optional(parent *element, name string, t *ir.Term) {
	if t != nil {
		parent.add(d.holder(name, t))
	}
}

func (d *document) named(name string, all []ir.Named) []*element {
	return ir.Map(all, func(n ir.Named) *element {
		if n.Term == nil { // a constant whose value the IR has no term for
			return newElement(name).set("name", n.Name)
		}
		return d.holder(name, n.Term).set("name", n.Name).flag("stateless", n.Stateless)
	})
}

func (d *document) mentions(name string, symbols []*ir.Symbol) []*element {
	return ir.Map(symbols, func(s *ir.Symbol) *element { return textElement(name, "").set("symbol", d.symbol(s)) })
}

func (d *document) module(module *ir.Module) *element {
	e := newElement("module", d.mentions("owns", module.Vars)...).set("name", module.Name)
	if module.Action != nil {
		e.set("action", d.symbol(module.Action)).flag("by-labels", module.ByLabels)
	}
	for _, rule := range module.Protocol {
		r := newElement("rule")
		for _, action := range rule.Actions {
			r.add(textElement("permit", "").set("action", module.Action.Sort.Values[action]))
		}
		d.optional(r, "when", rule.When)
		e.add(r)
	}
	for _, c := range module.Commands {
		command := d.command(c)
		if module.ByLabels {
			command.set("pick", module.Action.Sort.Values[c.Pick])
		}
		e.add(command)
	}
	return e
}

func (d *document) command(c *ir.Command) *element {
	e := newElement("command").set("name", c.Name).set("label", c.Label)
	if c.Lane != 0 {
		e.set("lane", ir.Int.Format(int64(c.Lane)))
	}
	if c.Fairness != nil {
		e.set("requirement", d.requirement(c.Fairness))
	}
	for _, v := range c.Params {
		e.add(textElement("parameter", "").set("variable", d.variable(v)))
	}
	e.add(d.holder("guard", c.Guard))
	for _, k := range c.Checks {
		e.add(d.holder("check", k.Cond).set("fault", faultNames[k.Kind]).set("text", k.Text))
	}
	for _, a := range c.Assigns {
		e.add(newElement("assign", d.holders("at", a.Index)...).add(d.term(a.Value)).set("symbol", d.symbol(a.Target)))
	}
	d.optional(e.add(d.mentions("frees", c.Frees)...), "relation", c.Relation)
	return e
}

func (d *document) agent(a *ir.Agent) *element {
	e := newElement("agent", d.mentions("observes", a.Observes)...).set("name", a.Name).set("module", a.Module)
	d.optional(e, "red", a.Red)
	return e
}

func (d *document) property(p *ir.Property) *element {
	e := newElement("property").set("name", p.Name).flag("auxiliary", p.Auxiliary)
	e.set("unsupported", p.Unsupported).set("text", p.Text)
	if p.Formula != nil {
		e.add(d.term(p.Formula))
	}
	return e
}

func (d *document) scenario(s *ir.Scenario) *element {
	e := newElement("scenario").flag("possible", s.Possible).flag("from-init", s.FromInit)
	for _, item := range s.Items {
		if item.Assert != nil {
			e.add(d.holder("assert", item.Assert))
		} else {
			e.add(newElement("step", ir.Map(item.Calls, d.call)...))
		}
	}
	return e
}

func (d *document) call(call ir.Call) *element {
	return newElement("call", ir.Map(call.Args, func(arg *ir.Term) *element {
		if arg == nil {
			return textElement("any", "")
		}
		return d.term(arg)
	})...).set("command", call.Command)
}
