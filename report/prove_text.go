package report

import (
	"fmt"
	"slices"
	"strings"
)

// breach is a counterexample, with all that it breaks.
type breach struct {
	heading string
	Finding
}

// breaches lists the counterexamples. Invariants that one of them breaks share it.
func (p *Proof) breaches() []breach {
	type evidence struct{ transition, text string }
	all := p.violation()
	place := map[evidence]int{}
	for _, f := range p.Failures {
		e := evidence{f.Transition, f.evidence()}
		switch at, seen := place[e]; {
		case f.Verdict != Fails:
		case seen:
			all[at].heading += ", " + f.Invariant
		case f.Transition == "":
			place[e], all = len(all), append(all, breach{"an initial state breaks " + f.Invariant, f.Finding})
		default:
			place[e], all = len(all), append(all, breach{f.Transition + " does not preserve " + f.Invariant, f.Finding})
		}
	}
	for _, c := range p.Claims {
		if c.Verdict == Fails && c.Run != nil {
			all = append(all, breach{c.title() + " has a counterexample", c.Finding})
		}
	}
	return all
}

// Tally says how many obligations hold, or else how a search for invariants ended.
func (p *Proof) Tally() string {
	switch {
	case p.Result == Violated:
		return fmt.Sprintf("an invariant fails in state %d of a run", len(p.States)-1)
	case p.Reason != "":
		return p.Reason
	}
	return fmt.Sprintf("%d of %d obligations hold", p.Obligations-len(p.Failures), p.Obligations)
}

func (p *Proof) word(g Goal) string {
	if p.Result == Violated && g.Verdict == Fails {
		return string(Violated)
	}
	return map[Verdict]string{Holds: "inductive", Fails: "not inductive", Unknown: "unknown"}[g.Verdict]
}

// Text gives each counterexample, then the verdict on each invariant and claim, then the result.
func (p *Proof) Text(paint Paint) string {
	var out strings.Builder
	for _, b := range p.breaches() {
		out.WriteString(paint(Fails, b.heading) + b.evidence())
	}
	failures := p.failuresByGoal()
	for _, g := range p.Goals {
		fmt.Fprintf(&out, "%s: %s%s\n", g.Name, paint(g.Verdict, p.word(g)), g.detail(failures[g.Name]))
	}
	for _, c := range p.Claims {
		fmt.Fprintf(&out, "%s: %s%s\n", c.title(), paint(c.Verdict, string(c.Verdict)), inBrackets(c.Reason))
	}
	for _, u := range slices.Concat(p.UnverifiedSafeties, p.UnverifiedInvariants) {
		for _, invariant := range u.Recommended {
			fmt.Fprintf(&out, "recommended for %s%s: %s\n", u.Name, inBrackets(string(u.Assurance)), invariant)
		}
	}
	for _, added := range p.Inferred {
		fmt.Fprintf(&out, "added %s: %s\n", added.Name, added.Formula)
	}
	fmt.Fprintf(&out, "%s: %s\n", paint(p.Verdict(), string(p.Result)), p.Tally())
	if p.Unchecked > 0 {
		fmt.Fprintf(&out, "traces and theorems not checked: %d (add -all)\n", p.Unchecked)
	}
	return out.String()
}

// detail says where a goal's own obligations fail or are unknown.
func (g Goal) detail(failures []Failure) string {
	const listed = 8
	var places []string
	for _, f := range failures {
		if f.Verdict == g.Verdict {
			if places = append(places, f.Transition); f.Transition == "" {
				places[len(places)-1] = "init"
			}
		}
	}
	if len(places) > listed {
		places = append(places[:listed], fmt.Sprintf("%d more", len(places)-listed))
	}
	if places == nil {
		return inBrackets(g.Reason)
	}
	return " at " + strings.Join(places, ", ") + inBrackets(g.Reason)
}

func inBrackets(remark string) string {
	if remark == "" {
		return ""
	}
	return " (" + remark + ")"
}

func (c Claim) title() string {
	if c.Name != "" {
		return c.Kind + " " + c.Name
	}
	return fmt.Sprintf("%s on line %d", c.Kind, c.Line)
}

// evidence is what follows a heading.
func (f Finding) evidence() string {
	if f.Run == nil {
		return inBrackets(f.Reason) + "\n\n"
	}
	return "\n\n" + f.Run.Text()
}

// Text gives the entities, the immutable facts, each state and the steps, as paragraphs.
func (r *Run) Text() string {
	var out strings.Builder
	for i, e := range r.Entities {
		if i == 0 || e.Sort != r.Entities[i-1].Sort {
			out.WriteString("sort " + e.Sort + ":")
		}
		if out.WriteString(" " + e.Name); i == len(r.Entities)-1 {
			out.WriteString("\n\n")
		} else if e.Sort != r.Entities[i+1].Sort {
			out.WriteString("\n")
		}
	}
	if r.Immutable != nil {
		out.WriteString("immutable:\n" + r.Immutable.text() + "\n")
	}
	for _, state := range r.States {
		fmt.Fprintf(&out, "state %d:\n%s\n", state.ID, state.text())
	}
	for _, m := range r.Moves {
		fmt.Fprintf(&out, "from state %d to state %d: %s\n", m.From, m.To, m)
	}
	if len(r.Moves) > 0 {
		out.WriteString("\n")
	}
	return out.String()
}

func (f *Facts) text() string {
	var out strings.Builder
	for _, fact := range f.all() {
		out.WriteString(fact.String() + "\n")
	}
	return out.String()
}

// String gives r(a,b) or f(a) = v.
func (f Fact) String() string {
	if f.Value == "" {
		return application(f.Name, f.Values)
	}
	return application(f.Name, f.Values) + " = " + f.Value
}

// String gives the transition with its arguments: connect(client1,server0), or P[2].l3 for P[i].l3.
func (m Move) String() string {
	name, rest := m.Name, []string{}
	for _, a := range m.Arguments {
		if placed := strings.ReplaceAll(name, "["+a.Name+"]", "["+a.Value+"]"); placed != name {
			name = placed
		} else {
			rest = append(rest, a.Value)
		}
	}
	return application(name, rest)
}

func application(name string, args []string) string {
	if len(args) == 0 {
		return name
	}
	return name + "(" + joinArguments(args) + ")"
}

func joinArguments(args []string) string { return strings.Join(args, ",") }
