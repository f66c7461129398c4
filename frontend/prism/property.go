package prism

import (
	"slices"

	"vtrans/frontend"
	"vtrans/ir"
)

func (l *lowerer) properties() {
	taken := frontend.PropertyNames{}
	for _, p := range l.file.properties {
		if p.name.text == "" {
			continue
		}
		if taken[p.name.text] {
			l.log.Errorf(p.name.pos, "another property is already called %q", p.name.text)
		}
		taken[p.name.text] = true
		if l.labels[p.name.text] == nil { // later properties may use it as a label
			l.labels[p.name.text] = &entity{definition: definition{name: p.name, body: p.formula}, role: propertyRole}
		}
	}
	for i, p := range l.file.properties {
		property := &ir.Property{Name: p.name.text, Pos: p.name.pos}
		if property.Name == "" {
			property.Name = taken.Unnamed(i)
		}
		v := l.verdict(p.formula)
		l.reportMissing(v)
		property.Formula, property.Unsupported = v.truth, v.undecidable
		l.model.Properties = append(l.model.Properties, property)
	}
}

// verdict lowers a whole property.
func (l *lowerer) verdict(e *node) value {
	var v value
	if e.Op == callNode && e.Text == "filter" {
		v = l.filter(e)
	} else {
		v = l.value(e, l.specScope)
	}
	switch {
	case v.number != nil:
		return value{undecidable: "it asks for a number, and only truth values are decided"}
	case v.isKnown() && v.truth.Has(ir.Path):
		l.log.Errorf(e.Start(), "a path formula needs A [ ... ] or E [ ... ] around it")
	}
	return v
}

// filter lowers the filters that ask whether all, or some, reachable states satisfy a formula.
func (l *lowerer) filter(e *node) value {
	if len(e.Args) < 2 || len(e.Args) > 3 || e.Args[0].Op != nameLeaf {
		l.log.Errorf(e.Pos, "expected filter(operator, property) or filter(operator, property, states)")
		return value{}
	}
	operator := e.Args[0].Text
	args := l.operands(e.Args[1:], l.specScope)
	if reason, found := firstUnknown(args); found {
		return reason
	}
	everywhere := operator == "forall" || operator == "&"
	switch {
	case !everywhere && operator != "exists" && operator != "|":
		return value{undecidable: "only the filters forall and exists are supported"}
	case !l.all(boolKind, args, e.Args[1:]):
		return value{}
	}
	holds, states := args[0].truth, l.And(truths(args[1:])...)
	switch {
	case holds.Has(ir.Path) || states.Has(ir.Path):
		return truth(l.Always(holds)) // for verdict to report
	case everywhere:
		return truth(l.AllPaths(l.Always(l.Implies(states, holds))))
	case l.file.initial != nil:
		return value{undecidable: "filter(exists, ...) is not supported in a model with an init block"}
	}
	return truth(l.SomePath(l.Eventually(l.And(states, holds))))
}

func isSpecOnly(e *node) bool {
	switch e.Op {
	case labelLeaf, queryLeaf, "A", "E", "X", "F", "G", "U", "W", "R":
		return true
	}
	return e.Op == callNode && (e.Text == "filter" || e.Text == "multi")
}

// specValue lowers what only a property may hold.
func (l *lowerer) specValue(e *node, s *scope) value {
	switch {
	case !s.isSpec && e.Op == labelLeaf:
		l.log.Errorf(e.Pos, "a label can be used only in properties and other labels; use a formula here")
		return value{}
	case !s.isSpec:
		l.log.Errorf(e.Pos, "this operator can be used only in a property")
		return value{}
	case e.Op == labelLeaf:
		return l.label(e)
	case e.Op == queryLeaf:
		return value{undecidable: queryReason(e.Text)}
	case e.Op == callNode && e.Text == "filter":
		return value{undecidable: "a filter inside another property is not supported"}
	case e.Op == callNode:
		return value{undecidable: queryReason("P")}
	}
	args := l.operands(e.Args, s)
	if e.Text == timeBounded {
		args = slices.Insert(args, 0, value{undecidable: "time bounds on path operators are not supported"})
	}
	if reason, found := firstUnknown(args); found {
		return reason
	}
	if !l.all(boolKind, args, e.Args) {
		return value{}
	}
	return truth(l.temporal(e.Op, args[0].truth, args[len(args)-1].truth))
}

func queryReason(operator string) string {
	switch operator[0] {
	case 'R':
		return "an R query needs rewards and probabilities, which are dropped"
	case 'S':
		return "an S query needs long-run probabilities, which are dropped"
	}
	return "a P query needs probabilities, which are dropped; A [ ... ] and E [ ... ] are decided"
}

func (l *lowerer) temporal(op string, p, q *ir.Term) *ir.Term {
	switch op {
	case "A":
		return l.AllPaths(p)
	case "E":
		return l.SomePath(p)
	case "X":
		return l.NextTime(p)
	case "F":
		return l.Eventually(p)
	case "G":
		return l.Always(p)
	case "U":
		return l.Until(p, q)
	case "W":
		return l.WeakUntil(p, q)
	}
	return l.Not(l.Until(l.Not(p), l.Not(q)))
}

func (l *lowerer) label(e *node) value {
	switch d := l.labels[e.Text]; {
	case e.Text == "init":
		l.spend(len(l.model.Init), e.Pos)
		return truth(l.And(l.model.Init...))
	case e.Text == "deadlock":
		return truth(l.Deadlock())
	case d != nil:
		return l.defined(d, e.Pos, l.specScope)
	}
	builtIn := map[string]*entity{"init": nil, "deadlock": nil}
	l.log.Errorf(e.Pos, "there is no label %q%s", e.Text, frontend.Nearest(l.log, e.Text, l.labels, builtIn))
	return value{}
}
