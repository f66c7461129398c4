package smv

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"vtrans/emit/internal/print"
	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/passes"
)

// file is what the template lays out.
type file struct {
	Title                         string
	Inputs, Vars, Frozen, Defines []string
	Assigns                       []assignment
	Sections                      [][]string
}

type assignment struct {
	Name, Init string
	Arms       []string
}

type writer struct {
	*system
	file
	lower   *lowering
	printer *print.Printer
	words   *print.Names
	names   map[*ir.Symbol]string
	initial map[*ir.Symbol]*ir.Term
	init    []*ir.Term
	// deadlock reads the define of that name, unless it is constant.
	deadlock *ir.Term
}

func (s *system) write(ctx context.Context) (*file, error) {
	w := &writer{
		system: s, printer: newPrinter(ctx), words: print.NewNames(lexicon("$#")),
		names: map[*ir.Symbol]string{}, initial: map[*ir.Symbol]*ir.Term{},
	}
	w.deadlock = s.stuck
	if s.stuck.Op != ir.OpConst {
		w.deadlock = s.Read(&ir.Symbol{Name: "deadlock", Sort: ir.Bool})
	}
	w.lower = newLowering(s.Solver, w.deadlock)
	w.printer.Symbol = func(t *ir.Term) string {
		if t.Op == ir.OpNext {
			return "next(" + w.names[t.Symbol] + ")"
		}
		return w.names[t.Symbol]
	}
	roots := w.lowerAll()
	w.declare()
	if w.lower.wraps(roots...) {
		return nil, diag.Errorf(w.placeOfWrap(), "the arithmetic can pass the 32-bit integers of SMV")
	}
	w.define(roots)
	w.assign()
	w.section("INIT", w.init)
	w.section("TRANS", w.trans)
	w.section("JUSTICE", w.justice)
	w.properties()
	if err := s.Err(); err != nil {
		return nil, err
	}
	return &w.file, w.printer.Err()
}

// isConstant reports whether a symbol has one value, which NuSMV does not count as a variable.
func isConstant(s *ir.Symbol) bool { return s.Sort.Interval().Size() == 1 }

// lowerAll rewrites every term for SMV, and lists them.
func (w *writer) lowerAll() []*ir.Term {
	var roots []*ir.Term
	keep := func(t *ir.Term) *ir.Term {
		roots = append(roots, t)
		return t
	}
	lower := func(t *ir.Term) *ir.Term { return keep(w.lower.term(t)) }
	initial, filters := passes.SplitInit(w.m)
	w.init = ir.Map(filters, lower)
	for _, s := range w.m.Symbols {
		if initial[s] != nil {
			w.initial[s] = w.lower.as(initial[s], s.Sort)
		}
		for i, a := range w.arms[s] {
			if w.arms[s][i].when = lower(a.when); a.value != nil {
				w.arms[s][i].value = keep(w.lower.as(a.value, s.Sort))
			}
		}
	}
	w.trans, w.justice, w.stuck = ir.Map(w.trans, lower), ir.Map(w.justice, lower), lower(w.stuck)
	for i, spec := range w.specs {
		w.specs[i].formula = lower(spec.formula)
	}
	return roots
}

func (w *writer) placeOfWrap() diag.Pos {
	for _, c := range w.m.Commands() {
		if w.lower.wraps(c.Terms()...) {
			return c.Pos
		}
	}
	for _, spec := range w.specs {
		if w.lower.wraps(spec.formula) {
			return spec.property.Pos
		}
	}
	return diag.Pos{}
}

// declare names and declares the variables. They and all named values share one namespace.
func (w *writer) declare() {
	for _, s := range w.m.Symbols {
		w.words.Expect(s.String())
		w.words.Expect(s.Sort.Values...)
	}
	for _, d := range w.m.Defines {
		w.words.Expect(d.Name)
	}
	for i, name := range w.words.TakeAll(ir.Map(w.m.Symbols, (*ir.Symbol).String)) {
		w.names[w.m.Symbols[i]] = name
	}
	for _, s := range w.m.Symbols {
		switch {
		case isConstant(s):
			w.Defines = append(w.Defines, fmt.Sprintf("%s := %d", w.names[s], s.Sort.Interval().Lo))
		case w.arms[s] == nil:
			w.Frozen = append(w.Frozen, w.names[s]+" : "+w.sort(s.Sort))
		default:
			w.Vars = append(w.Vars, w.names[s]+" : "+w.sort(s.Sort))
		}
	}
	for _, s := range slices.DeleteFunc(w.inputs, isConstant) {
		sort := w.sort(s.Sort)
		w.names[s] = w.words.Fresh(s.String())
		w.Inputs = append(w.Inputs, w.names[s]+" : "+sort)
	}
}

func (w *writer) sort(sort *ir.Sort) string {
	v := sort.Interval()
	switch {
	case sort.Kind == ir.BoolKind:
		return "boolean"
	case sort.Values == nil:
		return fmt.Sprintf("%d..%d", v.Lo, v.Hi)
	}
	values := make([]string, len(sort.Values))
	for i, text := range sort.Values {
		values[i] = w.words.Shared(text)
		w.names[w.lower.literal(sort, int64(i)).Symbol] = values[i]
	}
	return "{" + print.FoldList(values, "  ") + "}"
}

// define names the user's own defines, and whatever else is long and repeated.
func (w *writer) define(roots []*ir.Term) {
	const longest = 40
	canName := func(t *ir.Term) bool { return len(t.Args) > 0 && !t.Has(ir.Modal) }
	wanted := map[*ir.Term]string{}
	for _, t := range print.Shared(longest, canName, roots...) {
		wanted[t] = "shared"
	}
	for _, s := range w.m.Symbols {
		if s.Sort.Values != nil && !isConstant(s) {
			wanted[w.lower.term(w.Read(s))] = s.String() + "#"
		}
	}
	user := map[string]bool{}
	if s := w.deadlock.Symbol; s != nil {
		w.names[s] = w.words.Fresh(s.Name)
	}
	for _, d := range w.m.Defines {
		if t := w.lower.term(d.Term); canName(t) && !user[wanted[t]] {
			wanted[t], user[d.Name] = d.Name, true
		}
	}
	for _, t := range print.OperandsFirst(func(t *ir.Term) bool { return wanted[t] != "" }, roots...) {
		take := w.words.Fresh
		if user[wanted[t]] {
			take = w.words.Take
		}
		name := take(wanted[t])
		w.Defines = append(w.Defines, fold(name+" := "+w.printer.Define(name, t), "  "))
	}
	if s := w.deadlock.Symbol; s != nil {
		w.Defines = append(w.Defines, fold(w.names[s]+" := "+w.printer.Term(w.stuck), "  "))
	}
}

func (w *writer) assign() {
	for _, s := range w.m.Symbols {
		a := assignment{Name: w.names[s]}
		if isConstant(s) || w.initial[s] == nil && w.arms[s] == nil {
			continue
		}
		if value := w.initial[s]; value != nil {
			a.Init = w.printer.Term(value)
		}
		for _, arm := range w.arms[s] {
			value := "{FALSE, TRUE}"
			if arm.value != nil {
				value = w.printer.Term(arm.value)
			} else if s.Sort.Kind != ir.BoolKind {
				value = w.sort(s.Sort)
			}
			a.Arms = append(a.Arms, fold(w.printer.Operand(arm.when, levelOr)+" : "+value, "    "))
		}
		w.Assigns = append(w.Assigns, a)
	}
}

func (w *writer) section(keyword string, conditions []*ir.Term) {
	var lines []string
	for _, p := range conditions {
		if !p.IsTrue() {
			lines = append(lines, fold(keyword+" "+w.printer.Term(p), ""))
		}
	}
	if lines != nil {
		w.Sections = append(w.Sections, lines)
	}
}

func (w *writer) properties() {
	names := print.NewNames(lexicon("$#-")).TakeAll(ir.Map(w.specs, func(s spec) string { return strings.ReplaceAll(s.property.Name, "--", "-_") }))
	var lines []string
	for i, spec := range w.specs {
		lines = append(lines, fold(spec.keyword+" NAME "+names[i]+" := "+w.printer.Term(spec.formula), ""))
	}
	if lines != nil {
		w.Sections = append(w.Sections, lines)
	}
}

func fold(text, indent string) string { return print.Fold(text, indent, ":", "->", "|", "&") }
