package instantiate

import (
	"iter"
	"maps"
	"slices"
	"strconv"

	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// domain is a sort in the instance.
type domain struct {
	finite   *ir.Sort
	declared *ir.Sort // with constant bounds; nil unless -int narrowed it
	values   ir.Interval
}

// readOptions sets the parameters, and refuses names that the model does not have.
func (g *grounder) readOptions() {
	known := ir.Map(g.source.Constants, func(c ir.Named) string { return c.Name })
	for _, s := range g.source.Symbols {
		if s.Role != ir.Rigid || s.Params != nil {
			continue
		}
		known = append(known, s.String())
		if text, ok := g.options.Values[s.String()]; ok {
			g.set(s, text)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g.options.Values)) {
		if !slices.Contains(known, name) {
			g.errorf(diag.Pos{}, "-D %s: the model has no such constant or parameter%s", name, diag.Suggest(name, known))
		}
	}
	var sorts []string
	for _, s := range g.source.Sorts {
		if s.Kind == ir.OpaqueKind {
			sorts = append(sorts, s.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g.options.Sizes)) {
		switch size := g.options.Sizes[name]; {
		case !slices.Contains(sorts, name):
			g.errorf(diag.Pos{}, "-size %s: the model has no such uninterpreted sort%s", name, diag.Suggest(name, sorts))
		case size < 1:
			g.errorf(diag.Pos{}, "-size %s=%d: a sort has at least one element", name, size)
		case size > limits.InstanceSize:
			g.refuse(diag.Pos{}, "instance size", limits.InstanceSize, "elements in a sort")
		}
	}
	if ints := g.options.Ints; ints != nil && (!ints.Bounded() || ints.Lo > ints.Hi) {
		g.errorf(diag.Pos{}, "-int %d..%d: the range must be non-empty, and within the integer limit of 2^62", ints.Lo, ints.Hi)
	}
}

func (g *grounder) set(s *ir.Symbol, text string) {
	sort := s.Sort
	if sort.Kind == ir.OpaqueKind {
		sort = g.domain(sort, s.String(), s.Pos).finite
	}
	value, ok := sort.Parse(text)
	if !ok {
		g.errorf(s.Pos, "-D %s=%s: this is not a value of %s's type", s, text, s)
		return
	}
	g.fixed[s] = g.Const(sort, value)
	g.settings = append(g.settings, ir.Named{Name: s.String(), Term: g.fixed[s], Pos: s.Pos})
}

// domain returns the finite form of the sort of something, which messages call what.
func (g *grounder) domain(s *ir.Sort, what string, pos diag.Pos) *domain {
	if d, ok := g.domains[s]; ok {
		return d
	}
	d := g.makeDomain(s, what, pos)
	if d == nil {
		return &domain{finite: g.Range(0, 0)}
	}
	d.values = d.finite.Interval()
	g.domains[s] = d
	return d
}

func (g *grounder) makeDomain(s *ir.Sort, what string, pos diag.Pos) *domain {
	switch {
	case s.Finite():
		return &domain{finite: s}
	case s.Kind == ir.RatKind:
		g.ask("rat", pos, "%s is a rational number, so the model has no finite instance; use vtrans prove", what)
		return nil
	case s.Kind == ir.OpaqueKind:
		size, ok := g.options.Sizes[s.Name]
		if !ok {
			g.ask("-size "+s.Name, pos, "a finite instance needs the size of the sort %s: add -size %[1]s=2, for example", s.Name)
			return nil
		}
		names := make([]string, min(max(size, 1), limits.InstanceSize))
		for i := range names {
			names[i] = s.Name + strconv.Itoa(i)
		}
		return &domain{finite: g.Enum(s.Name, names...)}
	}
	lo, loKnown := g.bound(s.Lo)
	hi, hiKnown := g.bound(s.Hi)
	if (s.Lo == nil || s.Hi == nil) && g.options.Ints == nil {
		g.ask("-int", pos, "%s is an unbounded integer, and a finite instance needs its range: add -int 0..7, for example", what)
		return nil
	}
	if !loKnown || !hiKnown {
		return nil
	}
	declared := &ir.Sort{Kind: ir.IntKind, Name: s.Name, Lo: lo, Hi: hi}
	if declared.Finite() {
		return &domain{finite: declared}
	}
	narrowed := declared.Interval().Meet(*g.options.Ints)
	if narrowed.Size() == 0 {
		g.ask("-int", pos, "-int %d..%d leaves %s no value of its type", g.options.Ints.Lo, g.options.Ints.Hi, what)
		return nil
	}
	return &domain{finite: g.Range(narrowed.Lo, narrowed.Hi), declared: declared}
}

// bound evaluates one end of a range, which may be nil.
func (g *grounder) bound(t *ir.Term) (value *ir.Term, known bool) {
	known = true
	for _, s := range ir.Symbols(t) {
		if g.fixed[s] != nil {
			continue
		}
		if known = false; s.Params != nil {
			g.ask("-D "+s.String(), s.Pos, "%s occurs in the bound of a range, so the model has no finite instance", s)
		} else {
			g.ask("-D "+s.String(), s.Pos, "a finite instance needs the value of %s, which occurs in a bound: add -D %[1]s=3, for example", s)
		}
	}
	if !known || t == nil {
		return nil, known
	}
	if value = g.ground(t); value.Op != ir.OpConst {
		g.errorf(g.place, "the bound of a range divides by zero, or is past the integer limit of 2^62")
		return nil, false
	}
	return value, true
}

// count returns the number of tuples over the domains, or something above every limit.
func count(domains []*domain) int64 {
	total := int64(1)
	for _, d := range domains {
		total = ir.Compute(ir.OpMul, total, d.values.Size())
	}
	return min(total, 1<<40)
}

// tuples yields every tuple over the domains, in ascending order and in one reused slice.
func tuples(domains []*domain) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		tuple := ir.Map(domains, func(d *domain) int64 { return d.values.Lo })
		for left := count(domains); left > 0 && yield(tuple); left-- {
			for i, d := range slices.Backward(domains) {
				if tuple[i]++; tuple[i] <= d.values.Hi {
					break
				}
				tuple[i] = d.values.Lo
			}
		}
	}
}

func spell(domains []*domain, tuple []int64) []string {
	words := make([]string, len(tuple))
	for i, value := range tuple {
		words[i] = domains[i].finite.Format(value)
	}
	return words
}
