package xml

import (
	"slices"

	"vtrans/frontend"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// table holds the declarations of one kind by id. Each is built when it is first
// needed, so that they may stand in any order.
type table[T any] struct {
	kind    string
	build   func(*node) *T
	entries map[string]*entry[T]
	ordered []*entry[T]
}

type entry[T any] struct {
	node            *node
	value           *T // nil after an error
	started, loaded bool
}

func newTable[T any](r *reader, kind string, nodes []*node, build func(*node) *T) *table[T] {
	t := &table[T]{kind: kind, build: build, entries: map[string]*entry[T]{}}
	for _, n := range nodes {
		id, e := r.required(n, "id"), &entry[T]{node: n}
		if t.entries[id] != nil {
			r.errorf(n, "another %s has the id %q", kind, id)
			continue
		}
		t.entries[id], t.ordered = e, append(t.ordered, e)
	}
	return t
}

// find returns what an attribute of n refers to, or nil after an error.
func (t *table[T]) find(r *reader, n *node, attribute string) *T {
	id := r.required(n, attribute)
	if e := t.entries[id]; e != nil {
		return t.load(r, e)
	}
	if id != "" {
		r.errorf(n, "no %s has the id %q%s", t.kind, id, frontend.Nearest(r.log, id, t.entries))
	}
	return nil
}

func (t *table[T]) load(r *reader, e *entry[T]) *T {
	switch {
	case e.loaded:
	case e.started:
		r.errorf(e.node, "this %s is declared in terms of itself", t.kind)
	case r.depth > frontend.Deepest:
		r.errorf(e.node, "%s", frontend.TooLongChain())
	default:
		e.started = true
		r.depth++
		e.value, e.loaded = t.build(e.node), true
		r.depth--
	}
	return e.value
}

// all builds the declarations in order, and lists those that keep accepts.
func (t *table[T]) all(r *reader, keep func(*node, *T) bool) []*T {
	var kept []*T
	for _, e := range t.ordered {
		if value := t.load(r, e); value != nil && keep != nil && keep(e.node, value) {
			kept = append(kept, value)
		}
	}
	return kept
}

// declare reads everything that has an id.
func (r *reader) declare(parts map[string][]*node) {
	r.sorts = newTable(r, "sort", parts["sort"], r.sort)
	r.symbols = newTable(r, "symbol", parts["symbol"], r.symbol)
	r.variables = newTable(r, "variable", parts["variable"], r.variable)
	r.groups = newTable(r, "group", parts["group"], r.group)
	r.requirements = newTable(r, "requirement", parts["requirement"], r.requirement)
	r.terms = newTable(r, "term", parts["term"], func(n *node) *ir.Term { return r.held(n, "id") })
	for id, sort := range map[string]*ir.Sort{"bool": ir.Bool, "int": ir.Int, "rat": ir.Rat} {
		if e := r.sorts.entries[id]; e != nil {
			r.errorf(e.node, "the sort %s is built in", id)
		}
		r.sorts.entries[id] = &entry[ir.Sort]{value: sort, loaded: true}
	}
	if symbols := parts["symbol"]; len(symbols) > limits.InstanceSize {
		r.errorf(symbols[limits.InstanceSize], "%s", frontend.TooMany("variables"))
	}
	r.terms.all(r, nil)
	r.Sorts = r.sorts.all(r, func(n *node, _ *ir.Sort) bool { return r.listed(n) })
	r.Symbols = r.symbols.all(r, func(_ *node, s *ir.Symbol) bool { return s.Role != ir.Action })
	r.Groups = r.groups.all(r, func(n *node, _ *ir.Group) bool { return r.listed(n) })
	r.variables.all(r, nil)
	r.requirements.all(r, nil)
}

func (r *reader) listed(n *node) bool {
	if n.attribute("listed") == "" {
		return n.attribute("name") != ""
	}
	return r.flag(n, "listed")
}

func (r *reader) sort(n *node) *ir.Sort {
	r.allow(n, "id", "name", "kind", "listed")
	r.required(n, "kind")
	parts := r.parts(n, "value", "low", "high")
	s := &ir.Sort{Name: n.attribute("name"), Kind: ir.Kind(r.choice(n, "kind", "bool", "int", "rat", "opaque"))}
	switch {
	case len(parts) > 0 && s.Kind != ir.IntKind:
		r.errorf(n, "only a sort of kind int has values or bounds")
	case len(parts) > 1 && parts["value"] != nil:
		r.errorf(n, "a sort has named values or bounds, not both")
	case s.Kind == ir.OpaqueKind:
		r.required(n, "name")
	case parts["value"] != nil:
		s = r.Enum(s.Name, ir.Map(parts["value"], func(v *node) string { return r.leaf(v, "").text })...)
		r.numbers[s] = map[string]int64{}
		for i, name := range s.Values {
			if _, twice := r.numbers[s][name]; twice || name == "" {
				r.errorf(parts["value"][i], "each value needs a name of its own")
			}
			r.numbers[s][name] = int64(i)
		}
	default:
		s.Lo, s.Hi = r.bound(parts["low"]), r.bound(parts["high"])
	}
	return s
}

func (r *reader) bound(nodes []*node) *ir.Term {
	t := r.optional(nodes)
	const varying = ir.ReadsState | ir.ReadsNext | ir.ReadsAction | ir.ReadsVar | ir.ReadsDeadlock | ir.Modal
	if t != nil && (t.Sort.Kind != ir.IntKind || t.Has(varying)) {
		r.errorf(nodes[0], "a bound is an integer that reads only rigid symbols")
	}
	return t
}

func (r *reader) symbol(n *node) *ir.Symbol {
	r.allow(n, "id", "scope", "name", "sort", "role", "declared-sort", "control")
	s := &ir.Symbol{
		Scope: n.attribute("scope"), Name: r.required(n, "name"), Sort: r.sorts.find(r, n, "sort"), Pos: n.pos,
		Control: r.flag(n, "control"),
		Role:    ir.Role(r.choice(n, "role", "mutable", "rigid", "derived", "action")),
		Params:  ir.Map(r.parts(n, "index")["index"], func(i *node) *ir.Sort { return r.sorts.find(r, r.leaf(i, "sort"), "sort") }),
	}
	if s.Sort == nil || slices.Contains(s.Params, nil) {
		return nil
	}
	if n.attribute("declared-sort") != "" {
		if s.Declared = r.sorts.find(r, n, "declared-sort"); s.Declared != nil && !widens(s.Declared, s.Sort) {
			r.errorf(n, "declared-sort is a sort of integers that contains the symbol's sort")
		}
	}
	if s.Role == ir.Action && (s.Sort.Values == nil || s.Params != nil) {
		r.errorf(n, "an action has named values and no index")
	}
	return s
}

func widens(wide, narrow *ir.Sort) bool {
	return wide.Kind == ir.IntKind && narrow.Kind == ir.IntKind && wide.Interval().Meet(narrow.Interval()) == narrow.Interval()
}

func (r *reader) variable(n *node) *ir.Var {
	r.allow(n, "id", "name", "sort")
	r.parts(n)
	if sort := r.sorts.find(r, n, "sort"); sort != nil {
		return &ir.Var{Name: r.required(n, "name"), Sort: sort}
	}
	return nil
}

func (r *reader) group(n *node) *ir.Group {
	r.allow(n, "id", "name", "listed")
	return &ir.Group{Name: n.attribute("name"), Agents: ir.Map(r.parts(n, "member")["member"], func(member *node) string {
		name := r.required(r.leaf(member, "agent"), "agent")
		if !r.agents[name] {
			r.errorf(member, "no agent is called %q%s", name, frontend.Nearest(r.log, name, r.agents))
		}
		return name
	})}
}

func (r *reader) requirement(n *node) *ir.Fairness {
	r.allow(n, "id", "name", "compassionate")
	r.parts(n)
	return &ir.Fairness{Name: n.attribute("name"), Compassionate: r.flag(n, "compassionate")}
}
