package step

import (
	grammar "vtrans/grammar/step"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// compose joins parts with an operator. One part stands for itself.
func compose(kind stmtKind, parts []*stmt) *stmt {
	if len(parts) == 1 {
		return parts[0]
	}
	return &stmt{kind: kind, pos: parts[0].pos, parts: parts}
}

// headed applies the `NAME[i : T] ::` before body, if there is one.
func (b *builder) headed(kind stmtKind, name grammar.INameContext, params grammar.IParametersContext, body *stmt) *stmt {
	if name == nil {
		return body
	}
	return &stmt{kind: kind, pos: position(name), name: identOf(name), params: b.parameters(params), parts: []*stmt{body}}
}

func (b *builder) parallel(c grammar.IParallelContext) *stmt {
	return compose(parallelStmt, ir.Map(c.GetProcesses(), func(p grammar.IProcessContext) *stmt {
		return b.headed(processStmt, p.Name(), p.Parameters(), b.choice(p.Choice()))
	}))
}

func (b *builder) choice(c grammar.IChoiceContext) *stmt {
	parts := []*stmt{b.sequence(c.GetFirst())}
	for _, a := range c.GetOthers() {
		parts = append(parts, b.headed(alternativeStmt, a.Name(), a.Parameters(), b.sequence(a.Sequence())))
	}
	return compose(choiceStmt, parts)
}

func (b *builder) sequence(c grammar.ISequenceContext) *stmt {
	return compose(sequenceStmt, ir.Map(c.GetStatements(), b.statement))
}

// statement hands over a converted statement. It may be asked for each only once.
func (b *builder) statement(c grammar.IStatementContext) *stmt {
	defer delete(b.statements, c)
	return b.statements[c]
}

func (b *builder) labelled(c grammar.IStatementContext) *stmt {
	s := &stmt{pos: position(c)}
	if action := c.Action_(); action != nil {
		s = b.action(action, s.pos)
	}
	s.labels = ir.Map(c.GetLabels(), identOf)
	return s
}

func (b *builder) action(c grammar.IActionContext, pos diag.Pos) *stmt {
	s := &stmt{kind: stmtKind(c.GetStart().GetText()), pos: pos}
	switch c := c.(type) {
	case *grammar.ReadActionContext:
		s.value = b.expr(c.Expr())
	case *grammar.WriteActionContext:
		s.targets = []*expr{b.reference(c.Reference())}
	case *grammar.AssignActionContext:
		s.kind, s.assignment = assignStmt, b.assignment(c.Assignment())
	case *grammar.SendActionContext:
		s.kind, s.channel, s.value = sendStmt, b.reference(c.Reference()), b.expr(c.Expr())
	case *grammar.ReceiveActionContext:
		s.kind, s.channel, s.targets = receiveStmt, b.reference(c.GetSource()), []*expr{b.reference(c.GetTarget())}
	case *grammar.IfActionContext:
		s.value, s.parts = b.expr(c.Expr()), []*stmt{b.statement(c.GetYes())}
		if c.GetNo() != nil {
			s.parts = append(s.parts, b.statement(c.GetNo()))
		}
	case *grammar.GuardedActionContext:
		s.value, s.parts = b.expr(c.Expr()), []*stmt{b.statement(c.Statement())}
	case *grammar.LoopActionContext:
		s.parts = []*stmt{b.statement(c.Statement())}
	case *grammar.RepeatActionContext:
		s.value, s.parts = b.expr(c.Expr()), []*stmt{b.parallel(c.Parallel())}
	case *grammar.GroupActionContext:
		s.kind, s.parts = groupStmt, []*stmt{b.parallel(c.Parallel())}
	case *grammar.BlockActionContext:
		s.kind, s.items = blockStmt, ir.Map(c.Program().GetDeclarations(), b.declaration)
		s.parts = []*stmt{b.parallel(c.Program().Parallel())}
	case *grammar.ParallelFamilyContext:
		return b.headed(processStmt, c.Name(), c.Parameters(), b.choice(c.Choice()))
	case *grammar.ChoiceFamilyContext:
		return b.headed(alternativeStmt, c.Name(), c.Parameters(), b.sequence(c.Sequence()))
	}
	return s
}
