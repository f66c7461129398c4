package prism

import (
	"maps"

	"vtrans/frontend"
	"vtrans/internal/limits"
	"vtrans/ir"
)

type role string

const (
	constantRole role = "constant"
	formulaRole  role = "formula"
	variableRole role = "variable"
	labelRole    role = "label"
	propertyRole role = "property"
)

// entity is what a name stands for.
type entity struct {
	definition
	role role

	variable *variableDecl
	symbol   *ir.Symbol
	owner    *instance // nil for a global
}

// instance is a module as declared, or a renamed copy of one.
type instance struct {
	body   *moduleDecl
	scope  *scope
	module *ir.Module
}

// scope is a renaming, with the values that formulas take under it. A formula is
// put in place before its module is renamed, so each copy has its own values.
type scope struct {
	renamed map[string]string
	values  map[*entity]*value // nil while one is being worked out
	isSpec  bool               // labels and temporal operators are allowed
}

func newScope(renamed map[string]string) *scope {
	return &scope{renamed: renamed, values: map[*entity]*value{}}
}

func (s *scope) rename(text string) string {
	if to, ok := s.renamed[text]; ok {
		return to
	}
	return text
}

func (l *lowerer) declare() {
	f := l.file
	for _, d := range f.constants {
		if text, ok := l.in.Defines[d.name.text]; ok {
			d.body = l.parseDefine(d, text)
		}
		l.enter(l.names, &entity{definition: d, role: constantRole})
	}
	for _, d := range f.formulas {
		l.enter(l.names, &entity{definition: d, role: formulaRole})
	}
	for _, d := range f.labels {
		if d.name.text == "init" || d.name.text == "deadlock" {
			l.log.Errorf(d.name.pos, "the label %q is built in", d.name.text)
		}
		l.enter(l.labels, &entity{definition: d, role: labelRole})
	}
	for i := range f.globals {
		l.declareVariable(&f.globals[i], nil, f.globals[i].name)
	}
	if len(f.modules) == 0 {
		l.log.Errorf(l.in.Model.At(0), "the model has no module")
	}
	copier := newCopier(l)
	for _, decl := range f.modules {
		if m := copier.instance(decl); m != nil {
			l.declareModule(decl, m)
		}
	}
}

func (l *lowerer) enter(table map[string]*entity, e *entity) bool {
	earlier := table[e.name.text]
	if earlier != nil {
		l.log.Errorf(e.name.pos, "%s is already a %s, declared at %s", e.name.text, earlier.role, earlier.name.pos)
		return false
	}
	table[e.name.text] = e
	return true
}

func (l *lowerer) declareModule(decl *moduleDecl, m *instance) {
	l.instances = append(l.instances, m)
	l.model.Modules = append(l.model.Modules, m.module)
	for i := 0; i < len(m.body.variables) && l.spend(1, decl.name.pos); i++ {
		v := &m.body.variables[i]
		n := v.name
		if m.body != decl {
			n = name{m.scope.rename(n.text), decl.name.pos}
			if n.text == v.name.text && l.names[n.text] != nil {
				l.log.Errorf(n.pos, "the copy %s must rename the variable %s", decl.name.text, n.text)
				continue
			}
		}
		l.declareVariable(v, m, n)
	}
}

func (l *lowerer) declareVariable(decl *variableDecl, owner *instance, n name) {
	symbol := &ir.Symbol{Name: n.text, Sort: ir.Int, Pos: n.pos}
	if decl.kind == boolKind {
		symbol.Sort = ir.Bool
	}
	e := &entity{definition: definition{name: n, kind: decl.kind}, role: variableRole, variable: decl, symbol: symbol, owner: owner}
	if !l.enter(l.names, e) {
		return
	}
	if len(l.variables) == limits.InstanceSize {
		l.stop(n.pos, "%s", frontend.TooMany("variables"))
	}
	l.variables = append(l.variables, e)
	l.model.Symbols = append(l.model.Symbols, symbol)
	if owner != nil {
		owner.module.Vars = append(owner.module.Vars, symbol)
	}
}

// copier resolves modules to instances. A copy may come before its original.
type copier struct {
	*lowerer
	decls map[string]*moduleDecl
	done  map[*moduleDecl]*instance // nil while in progress, and after an error
}

func newCopier(l *lowerer) *copier {
	c := &copier{lowerer: l, decls: map[string]*moduleDecl{}, done: map[*moduleDecl]*instance{}}
	for _, decl := range l.file.modules {
		if earlier := c.decls[decl.name.text]; earlier != nil {
			l.log.Errorf(decl.name.pos, "%s is already a module, declared at %s", decl.name.text, earlier.name.pos)
			continue
		}
		c.decls[decl.name.text] = decl
	}
	return c
}

func (c *copier) instance(decl *moduleDecl) *instance {
	if m, seen := c.done[decl]; seen {
		return m
	}
	c.done[decl] = nil
	m := &instance{body: decl, scope: c.top, module: &ir.Module{Name: decl.name.text, Pos: decl.name.pos}}
	if decl.original.text != "" {
		original := c.original(decl.original)
		if original == nil || !c.spend(len(original.scope.renamed), decl.name.pos) {
			return nil
		}
		m.body, m.scope = original.body, newScope(c.composeRenaming(original.scope, decl.renamings))
	}
	c.done[decl] = m
	return m
}

func (c *copier) original(n name) *instance {
	decl := c.decls[n.text]
	m, seen := c.done[decl]
	switch {
	case decl == nil:
		c.log.Errorf(n.pos, "there is no module %s%s", n.text, frontend.Nearest(c.log, n.text, c.decls))
	case seen && m == nil && !c.log.Failed():
		c.log.Errorf(n.pos, "module %s is a copy of itself", n.text)
	case c.chain == limits.MacroDepth:
		c.stop(n.pos, "this chain of copies is past the macro depth limit of %d", limits.MacroDepth)
	default:
		c.chain++
		m = c.instance(decl)
		c.chain--
	}
	return m
}

// composeRenaming applies the pairs, all at once, after the original's own renaming.
func (l *lowerer) composeRenaming(original *scope, pairs []renaming) map[string]string {
	own := scope{renamed: make(map[string]string, len(pairs))}
	for _, pair := range pairs {
		if e := l.names[pair.from.text]; e != nil && e.role == formulaRole {
			l.log.Errorf(pair.from.pos, "%s is a formula, which cannot be renamed; the names inside it can", pair.from.text)
		}
		if _, twice := own.renamed[pair.from.text]; twice {
			l.log.Errorf(pair.from.pos, "%s is renamed twice", pair.from.text)
		}
		own.renamed[pair.from.text] = pair.to.text
	}
	both := maps.Clone(own.renamed)
	for from, to := range original.renamed {
		both[from] = own.rename(to)
	}
	return both
}
