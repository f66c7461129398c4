package ir

import (
	"slices"

	"vtrans/internal/diag"
)

// Model is a transition system with its properties.
//
// It is total: a state with no step repeats, and OpDeadlock holds there.
// A finite model (see Model.Finite) is what engines and most targets take.
type Model struct {
	*Builder

	Name      string
	Sorts     []*Sort   // those that the user named
	Symbols   []*Symbol // the state, in declaration order; no actions
	Constants []Named   // values already put in place; -D may name them
	Defines   []Named   // names that printers may give to these terms

	// LockStep says how modules compose. In lock step every module picks an
	// action, and then each lane of each module fires one enabled command, if it
	// has any. Otherwise one Event fires.
	LockStep bool
	Modules  []*Module
	Init     []*Term // all hold in an initial state

	// Overflow is what an assignment outside its variable's sort is: ModelError or Dropped.
	Overflow FaultKind

	// Fair formulas hold infinitely often on a fair path; modal operators within
	// them ignore fairness. States that start no fair path are not initial, and
	// no agent thinks them possible.
	Fair       []*Term
	Agents     []*Agent
	Groups     []*Group // those that the user named
	Properties []*Property

	// A finite model has none of the rest.
	Axioms      []Named // over rigid symbols
	Constraints []Named // hold in every state: they give Derived symbols their meaning
	Assume      []Named // path formulas, premises of every property
	Theorems    []Named // valid given Axioms and Constraints; they may read the next state
	Scenarios   []*Scenario
}

// Named is a term with the user's name for it, which may be "".
type Named struct {
	Name string
	Term *Term
	Pos  diag.Pos
	// Stateless marks a theorem that speaks of no state, so that the Constraints are not its premises.
	Stateless bool
}

// Module owns variables and commands. It writes only its own variables and
// those that no module owns, and may read any.
type Module struct {
	Name     string
	Vars     []*Symbol
	Commands []*Command
	Pos      diag.Pos

	// Action is the action that a lock-step module picks, over named values.
	// Any command of the model may read it.
	Action *Symbol
	// Protocol says which actions may be picked; with none to pick, the state is a deadlock.
	Protocol []Rule
	// ByLabels stands in for a protocol. The module picks the Pick of a command
	// whose guard holds. That command is enabled if it has no label, or if every
	// module that mentions its label picked a command with that label.
	ByLabels bool
}

// Rule permits actions, given as values of the module's Action.
type Rule struct {
	Actions []int64
	When    *Term // nil is "other": wherever no rule with a condition applies
	Pos     diag.Pos
}

// Command is a guarded update. Everything in it reads the old state, but for
// OpNext in Relation. What it neither assigns nor frees keeps its value.
type Command struct {
	Name    string // what traces call it, or ""
	Label   string // "" fires alone
	Guard   *Term
	Assigns []Assign
	Checks  []Check
	Pos     diag.Pos

	Lane int   // lock step: commands compete within a lane; lanes write different variables
	Pick int64 // see Module.ByLabels

	// The rest is only for unlabelled commands of interleaved models.
	Params   []*Var    // one instance for each choice of values
	Frees    []*Symbol // may take any value of their sorts that Relation allows
	Relation *Term     // nil is true; where it has no solution, the command is not enabled
	Fairness *Fairness
}

// Assign gives one variable or cell its next value.
type Assign struct {
	Target *Symbol
	Index  []*Term
	Value  *Term
	Pos    diag.Pos
}

// Fairness is one requirement, shared by the commands that point at it. They
// have the same Params, and each instance has a requirement of its own. A faulty
// command counts as enabled.
type Fairness struct {
	Name string
	// Compassionate is strong fairness: enabled infinitely often, so taken
	// infinitely often. Otherwise it is justice: not enabled forever untaken.
	Compassionate bool
}

// Agent is who a knowledge or coalition operator speaks of.
type Agent struct {
	Name     string
	Observes []*Symbol // all that it sees, its own variables too
	Module   string    // the lock-step module whose action it picks, or ""
	Red      *Term     // its faulty states, or nil
}

// Property is a state formula that should hold in every initial state.
type Property struct {
	Name    string // unique, and stable where the user gave none
	Formula *Term  // nil where Unsupported says why it cannot be decided
	Pos     diag.Pos

	Unsupported string
	Auxiliary   bool   // an invariant that is there to support the others
	Text        string // an invariant's condition as the user wrote it, or ""
}

// Scenario claims that a run of a given shape exists, or that none does.
type Scenario struct {
	Possible bool
	FromInit bool
	Items    []ScenarioItem
	Pos      diag.Pos
}

// ScenarioItem is a condition on the current state, or else one step by any of
// Calls, or else, with neither, any step or none.
type ScenarioItem struct {
	Assert *Term
	Calls  []Call
}

// Call is a step by the command of that name. A nil argument is free.
type Call struct {
	Command string
	Args    []*Term
}

// Agent returns the agent of that name, or nil.
func (m *Model) Agent(name string) *Agent {
	if i := slices.IndexFunc(m.Agents, func(a *Agent) bool { return a.Name == name }); i >= 0 {
		return m.Agents[i]
	}
	return nil
}

// Commands lists the commands of all modules, in order.
func (m *Model) Commands() []*Command {
	var all []*Command
	for _, module := range m.Modules {
		all = append(all, module.Commands...)
	}
	return all
}

// Index gives each symbol's place in Symbols, which is its place in a state.
func (m *Model) Index() map[*Symbol]int {
	index := make(map[*Symbol]int, len(m.Symbols))
	for i, s := range m.Symbols {
		index[s] = i
	}
	return index
}

// Writes lists the symbols that the command may change.
func (c *Command) Writes() []*Symbol {
	return append(Map(c.Assigns, func(a Assign) *Symbol { return a.Target }), c.Frees...)
}

// Idles reports whether the command can always fire alone, and assigns nothing.
func (c *Command) Idles() bool {
	return c.Guard.IsTrue() && c.Label == "" && c.Relation == nil && len(c.Params)+len(c.Checks)+len(c.Writes()) == 0
}

// Terms lists every term of the command.
func (c *Command) Terms() []*Term {
	var all []*Term
	c.MapTerms(collect(&all))
	return all
}

// Terms lists every term of the model, but for the bounds of sorts.
func (m *Model) Terms() []*Term {
	var all []*Term
	m.MapTerms(collect(&all))
	return all
}

func collect(all *[]*Term) func(*Term) *Term {
	return func(t *Term) *Term {
		*all = append(*all, t)
		return t
	}
}
