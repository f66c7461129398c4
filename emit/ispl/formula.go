package ispl

import (
	"cmp"
	"slices"
	"strings"

	"vtrans/emit/internal/print"
	"vtrans/emit/internal/temporal"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// formulas writes the sections from Evaluation on, but for InitStates.
type formulas struct {
	*writer
	branching, linear, mixed *print.Printer

	names      *print.Names
	defined    map[*ir.Term]string
	groupNames *print.Names
	groups     map[string]string // by name and members
	usedGroups map[string]bool
}

func (w *writer) specification() error {
	f := &formulas{
		writer: w, names: w.words.Inner(), defined: map[*ir.Term]string{},
		groupNames: w.agentNames.Inner(), groups: map[string]string{}, usedGroups: map[string]bool{},
	}
	f.makePrinters()
	for _, d := range slices.Backward(w.m.Defines) {
		f.names.Expect(d.Name)
		if d.Term.Op != ir.OpConst {
			f.defined[d.Term] = d.Name
		}
	}
	atoms := f.newAtoms("")
	for _, p := range w.m.Properties {
		w.At = p.Pos
		text, reason := f.property(p, atoms)
		if reason == "" {
			w.Formulae = append(w.Formulae, line{print.Comment(p.Name), fold(text, outerIndent)})
		} else if err := w.options.LeaveOut(p, reason); err != nil {
			return err
		}
	}
	if w.Formulae == nil {
		w.Formulae = []line{{"ISPL needs a formula; this one always holds.", f.branching.Term(atoms.within(w.True, "", false))}}
	}
	// MCMAS keeps the states of a proposition from before it prunes unfair ones,
	// so the constraints have propositions of their own.
	atoms = f.newAtoms("fair_")
	for _, constraint := range w.m.Fair {
		if constraint = temporal.CTL(w.Builder, constraint, true); constraint == nil || consultsFairness(constraint) {
			return diag.Errorf(diag.Pos{}, "MCMAS cannot take a fairness constraint with EG, AF, A(U), a coalition or an operator beyond CTL")
		}
		w.Fairness = append(w.Fairness, fold(f.branching.Term(atoms.within(constraint, "constraint", false)), outerIndent))
	}
	for _, group := range w.m.Groups {
		if len(group.Agents) > 0 && !f.usedGroups[group.Name] {
			f.group(group, w.knower)
		}
	}
	return nil
}

// consultsFairness reports whether MCMAS would evaluate part of a formula under the fairness constraints.
func consultsFairness(formula *ir.Term) bool {
	found := formula.Has(ir.Strategic)
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpAllPaths || t.Op == ir.OpSomePath {
			op := t.Args[0].Op
			found = found || op != ir.OpNextTime && (op == ir.OpAlways) == (t.Op == ir.OpSomePath)
		}
		return t.Has(ir.Branching)
	}, formula)
	return found
}

// property writes a property in the smallest logic that has it, or says why none
// does. MCMAS checks CTL far faster than the same claim in LTL.
func (f *formulas) property(p *ir.Property, atoms *atoms) (text, reason string) {
	formula, name := p.Formula, p.Name+"_part"
	switch {
	case formula == nil:
		return "", p.Unsupported
	case formula.Has(ir.Past):
		return "", "ISPL has no past operators"
	}
	if ctl := temporal.CTL(f.Builder, formula, true); ctl != nil {
		return f.branching.Term(atoms.within(ctl, name, true)), ""
	}
	switch {
	case formula.Has(ir.Strategic):
		return "", "ISPL cannot mix coalitions with path formulas beyond CTL"
	case formula.Op == ir.OpAllPaths && !formula.Args[0].Has(ir.Branching):
		return "LTL " + f.linear.Term(atoms.within(formula.Args[0], name, false)), ""
	}
	return "CTL* " + f.mixed.Term(atoms.within(formula, name, false)), ""
}

func (f *formulas) makePrinters() {
	newPrinter := func(bracketed bool) *print.Printer {
		prefix := func(spelling string) print.Form { return print.Pattern(spelling+"_", levelPrefix, levelPrefix) }
		forms := map[ir.Op]print.Form{
			ir.OpImplies: print.Infix(" -> ", levelImplies, print.Neither),
			ir.OpOr:      print.Infix(" or ", levelOr, print.Either).Clarify(ir.OpAnd),
			ir.OpAnd:     print.Infix(" and ", levelAnd, print.Either),
			ir.OpNot:     prefix("!"), ir.OpNextTime: prefix("X "), ir.OpEventually: prefix("F "), ir.OpAlways: prefix("G "),
			ir.OpUntil: print.Pattern("_ U _", print.Loosest, print.Atom),
		}
		for op, form := range forms {
			if bracketed {
				forms[op] = form.Operands(print.Atom)
			}
		}
		forms[ir.OpAllPaths], forms[ir.OpSomePath] = print.Pattern("A(_)", levelPrefix), print.Pattern("E(_)", levelPrefix)
		for op, name := range map[ir.Op]string{ir.OpKnows: "K", ir.OpEveryoneKnows: "GK", ir.OpDistributedKnows: "DK", ir.OpCommonKnows: "GCK"} {
			forms[op] = print.Pattern(name+"($, _)", print.Atom)
		}
		p := f.newPrinter(print.Syntax{Forms: forms}, func(t *ir.Term) string { return t.Symbol.Name })
		p.Group = f.groupOf
		return p
	}
	// MCMAS's grammar of CTL* is ambiguous, so there every operand is in brackets.
	f.branching, f.linear, f.mixed = newPrinter(false), newPrinter(false), newPrinter(true)
	f.branching.Special = f.quantified
}

// quantified joins a quantifier or coalition to its one temporal operator.
func (f *formulas) quantified(t *ir.Term) (print.Form, []*ir.Term) {
	quantifier := temporal.Letter(t.Op)
	if t.Op == ir.OpCan {
		quantifier = "<$>"
	} else if quantifier == "" {
		return print.Form{}, nil
	}
	path := t.Args[0]
	if path.Op != ir.OpUntil {
		return print.Pattern(quantifier+temporal.Letter(path.Op)+" _", levelPrefix, levelPrefix), path.Args
	}
	const advice = "Run MCMAS with -atlk 1: without it, a coalition's until makes it crash."
	if t.Op == ir.OpCan && !slices.Contains(f.Remarks, advice) {
		f.Remarks = append(f.Remarks, advice)
		f.options.Log.Notef(f.At, "run MCMAS with -atlk 1: without it, a coalition's until makes it crash")
	}
	return print.Pattern(quantifier+"(_ U _)", print.Atom, levelPrefix), path.Args
}

func (f *formulas) groupOf(t *ir.Term) string {
	switch t.Op {
	case ir.OpKnows:
		return f.knower[t.Group.Agents[0]].name
	case ir.OpCan:
		return f.group(t.Group, f.actor)
	}
	return f.group(t.Group, f.knower)
}

// group declares the group of the roles that some agents have, if it is new, and returns its name.
func (f *formulas) group(g *ir.Group, roles map[string]*role) string {
	var members []string
	listed := map[*role]bool{}
	for _, agent := range g.Agents {
		if r := roles[agent]; !listed[r] {
			members, listed[r] = append(members, r.name), true
		}
	}
	key := strings.Join(members, " ") + "=" + g.Name
	if f.usedGroups[g.Name] = true; f.groups[key] == "" {
		f.groups[key] = f.groupNames.Take(cmp.Or(g.Name, "only_"+members[0]))
		f.Groups = append(f.Groups, f.groups[key]+" = {"+print.FoldList(members, outerIndent)+"}")
	}
	return f.groups[key]
}
