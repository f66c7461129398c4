package instantiate

import (
	"fmt"
	"strings"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// A void stands, while grounding, for what lies outside an array. It is itself a
// read outside an array, so Builder.Undefined tells when a term depends on it.
// None is left in the finite model.

type voidKey struct {
	table *table
	kind  ir.FaultKind
}

// beyond returns the void for an index that is not in the domain d.
func (g *grounder) beyond(t *table, d *domain, index *ir.Term) *ir.Term {
	outside := g.void(voidKey{t, ir.ModelError})
	if d.declared == nil {
		return outside
	}
	return g.Ite(g.InSort(index, d.declared), g.void(voidKey{t, ir.Escaped}), outside)
}

func (g *grounder) void(key voidKey) *ir.Term {
	if g.voids[key] == nil {
		s := &ir.Symbol{Name: key.table.symbol.Name, Params: []*ir.Sort{g.Range(0, 0)}, Sort: key.table.value.finite}
		g.voids[key], g.voidOrigins[s] = g.Read(s, g.Int(1)), key
	}
	return g.voids[key]
}

func (g *grounder) isVoid(t *ir.Term) bool { return t.Symbol != nil && len(t.Args) > 0 }

// inside returns a term that is equal to t wherever t reads no void. Nil stays nil.
func (g *grounder) inside(t *ir.Term) *ir.Term { return g.withoutVoids(t, nil) }

// withoutVoids removes every void but one.
func (g *grounder) withoutVoids(t, kept *ir.Term) *ir.Term {
	if t == nil || len(g.voids) == 0 || !t.Has(ir.Partial) {
		return t
	}
	return g.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case !t.Has(ir.Partial) || t == kept:
			return t
		case g.isVoid(t):
			return g.Const(t.Sort, t.Sort.Interval().Lo)
		case t.Op == ir.OpIte && g.isVoid(t.Args[2]) && t.Args[2] != kept && !t.Args[0].Has(ir.Partial):
			return rewrite(t.Args[1])
		}
		return nil
	})(t)
}

// indexChecks returns the conditions under which evaluating t reads no void.
func (g *grounder) indexChecks(t *ir.Term, pos diag.Pos) []ir.Check {
	if t == nil || len(g.voids) == 0 || !t.Has(ir.Partial) {
		return nil
	}
	var checks []ir.Check
	ir.Walk(func(void *ir.Term) bool {
		if g.isVoid(void) {
			outside := g.inside(g.Undefined(g.withoutVoids(t, void)))
			if !g.ranges.Fails(outside) {
				checks = append(checks, ir.Check{Cond: g.Not(outside), Fault: g.voidOrigins[void.Symbol].fault(pos)})
			}
		}
		return void.Has(ir.Partial)
	}, t)
	return checks
}

func (k voidKey) fault(pos diag.Pos) ir.Fault {
	if k.kind == ir.Escaped {
		return ir.Fault{Kind: k.kind, Text: fmt.Sprintf("an index of %s leaves the -int range", k.table.symbol), Pos: pos}
	}
	bounds := ir.Map(k.table.params, func(d *domain) string { return fmt.Sprintf("%d..%d", d.values.Lo, d.values.Hi) })
	text := fmt.Sprintf("an index of %s leaves its bounds %s", k.table.symbol, strings.Join(bounds, ", "))
	return ir.Fault{Kind: k.kind, Text: text, Pos: pos}
}
