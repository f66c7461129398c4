package xml

import (
	"cmp"
	"fmt"
	"strconv"

	"vtrans/ir"
)

// table gives ids to the things of one kind, and collects their declarations.
type table[Key comparable] struct {
	ids      map[Key]string
	uses     map[string]int
	elements []*element
}

// id returns the key's id, which is made from hint. On the first call for a key,
// it declares the key with an element of that name, which fill completes.
func (t *table[Key]) id(key Key, name, hint string, fill func(*element)) string {
	if id, ok := t.ids[key]; ok {
		return id
	}
	e := newElement(name).set("id", t.claim(key, cmp.Or(hint, name)))
	t.elements = append(t.elements, e)
	fill(e)
	return t.ids[key]
}

func (t *table[Key]) claim(key Key, hint string) string {
	if t.ids == nil {
		t.ids, t.uses = map[Key]string{}, map[string]int{}
	}
	id := hint
	for t.uses[id] > 0 {
		t.uses[hint]++
		id = hint + "-" + strconv.Itoa(t.uses[hint])
	}
	t.ids[key], t.uses[id] = id, 1
	return id
}

var (
	kindNames  = [...]string{ir.BoolKind: "bool", ir.IntKind: "int", ir.RatKind: "rat", ir.OpaqueKind: "opaque"}
	roleNames  = [...]string{ir.Mutable: "", ir.Rigid: "rigid", ir.Derived: "derived", ir.Action: "action"}
	faultNames = [...]string{ir.ModelError: "error", ir.Escaped: "escaped", ir.Dropped: "dropped"}
)

// sort declares a sort, which takes its id from user if it has no name.
func (d *document) sort(s *ir.Sort, user string, listed bool) string {
	return d.sorts.id(s, "sort", cmp.Or(s.Name, user+"-sort"), func(e *element) {
		e.set("name", s.Name).set("kind", kindNames[s.Kind])
		markListed(e, s.Name, listed)
		for _, value := range s.Values {
			e.add(textElement("value", value))
		}
		if s.Values == nil {
			d.optional(e, "low", s.Lo)
			d.optional(e, "high", s.Hi)
		}
	})
}

// markListed says whether a sort or group is among those that the model lists,
// where that does not follow from its having a name.
func markListed(e *element, name string, listed bool) {
	if listed != (name != "") {
		e.set("listed", strconv.FormatBool(listed))
	}
}

func (d *document) symbol(s *ir.Symbol) string { return d.symbols.ids[s] }

func (d *document) declareSymbol(s *ir.Symbol) *element {
	id := d.symbol(s)
	e := newElement("symbol").set("id", id).set("scope", s.Scope).set("name", s.Name)
	e.set("sort", d.sort(s.Sort, id, false)).set("role", roleNames[s.Role])
	if s.Declared != nil {
		e.set("declared-sort", d.sort(s.Declared, id, false))
	}
	e.flag("control", s.Control)
	for _, param := range s.Params {
		e.add(textElement("index", "").set("sort", d.sort(param, id, false)))
	}
	return e
}

func (d *document) variable(v *ir.Var) string {
	return d.variables.id(v, "variable", v.Name, func(e *element) {
		e.set("name", v.Name).set("sort", d.sort(v.Sort, v.Name, false))
	})
}

func (d *document) group(g *ir.Group, listed bool) string {
	hint := g.Name
	if hint == "" && len(g.Agents) == 1 {
		hint = g.Agents[0]
	}
	if _, known := d.groupKeys[g]; !known {
		d.groupKeys[g] = fmt.Sprintf("%q %q", g.Name, g.Agents)
	}
	return d.groups.id(d.groupKeys[g], "group", hint, func(e *element) {
		markListed(e.set("name", g.Name), g.Name, listed)
		for _, agent := range g.Agents {
			e.add(textElement("member", "").set("agent", agent))
		}
	})
}

func (d *document) requirement(f *ir.Fairness) string {
	return d.requirements.id(f, "requirement", f.Name, func(e *element) {
		e.set("name", f.Name).flag("compassionate", f.Compassionate)
	})
}
