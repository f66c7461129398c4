package report

import (
	"fmt"
	"slices"
	"strings"
)

// HTML gives one page that needs no other file.
func (p *Proof) HTML(title string) ([]byte, error) {
	view := proofPage{Proof: p}
	for _, b := range p.breaches() {
		view.Exhibits = append(view.Exhibits, newExhibit(b.heading, b.Finding))
	}
	failures := p.failuresByGoal()
	for _, g := range p.Goals {
		view.Rows = append(view.Rows, verdictRow{g.Name, p.word(g), g.detail(failures[g.Name]), g.Verdict})
	}
	for _, c := range p.Claims {
		view.Rows = append(view.Rows, verdictRow{c.title(), string(c.Verdict), c.Reason, c.Verdict})
	}
	view.Advice = slices.DeleteFunc(slices.Concat(p.UnverifiedSafeties, p.UnverifiedInvariants), func(u Unverified) bool { return len(u.Recommended) == 0 })
	view.BrokenStep = p.Result == CTI && slices.ContainsFunc(p.Failures, func(f Failure) bool { return f.Verdict == Fails && f.Transition != "" })
	return page("prove", title, view)
}

type proofPage struct {
	*Proof
	Rows     []verdictRow
	Advice   []Unverified
	Exhibits []exhibit
	// BrokenStep says that some counterexample need not start in an initial state.
	BrokenStep bool
}

type verdictRow struct {
	Name, Word, Detail string
	Verdict            Verdict
}

// exhibit is a counterexample, one scene per state.
type exhibit struct {
	Heading, Reason string
	Immutable       []Fact
	Scenes          []scene
}

type scene struct {
	Title   string
	Picture *picture
	Facts   []shownFact
}

// shownFact differs if it holds on only one side of the step.
type shownFact struct {
	Fact
	Differs bool
}

func (f *Facts) all() []Fact {
	if f == nil {
		return nil
	}
	return slices.Concat(f.Constants, f.Functions, f.Relations)
}

func newExhibit(heading string, f Finding) exhibit {
	e := exhibit{Heading: heading, Reason: f.Reason}
	if f.Run == nil {
		return e
	}
	e.Immutable = f.Run.Immutable.all()
	for i, state := range f.Run.States {
		// The first state is set against the next, and every other against the one before.
		other := map[string]bool{}
		for _, fact := range f.Run.States[min(max(i-1, 1-i), len(f.Run.States)-1)].all() {
			other[fact.String()] = true
		}
		s := scene{Title: fmt.Sprint("State ", state.ID)}
		s.Facts = list(state.all(), func(fact Fact) shownFact { return shownFact{fact, !other[fact.String()]} })
		for _, m := range f.Run.Moves {
			if m.From == i && i == 0 {
				s.Title += ": before " + m.String()
			} else if m.To == i {
				s.Title += ": after " + m.String()
			}
		}
		fixed := list(e.Immutable, func(fact Fact) shownFact { return shownFact{Fact: fact} })
		s.Picture = drawFacts(f.Run.Entities, append(fixed, s.Facts...))
		e.Scenes = append(e.Scenes, s)
	}
	return e
}

// drawFacts gives each sort a column. A fact about one entity is written under it,
// and one about two is an arrow; the rest are left to the list beside the picture.
func drawFacts(entities []Entity, facts []shownFact) *picture {
	const columnWidth, rowHeight, lineHeight, maxEntities = 190, 130, 15, 30
	if len(entities) == 0 || len(entities) > maxEntities {
		return nil
	}
	p, place := &picture{}, map[string]int{}
	row := 0
	for i, e := range entities {
		if i == 0 || e.Sort != entities[i-1].Sort {
			p.Width, row = p.Width+columnWidth, 0
			p.Captions = append(p.Captions, caption{X: p.Width - columnWidth/2, Y: lineHeight, Text: e.Sort, Class: "heading"})
		}
		place[e.Name] = i
		label := strings.TrimLeft(strings.TrimPrefix(e.Name, e.Sort), "_")
		p.Dots = append(p.Dots, dot{X: p.Width - columnWidth/2, Y: row*rowHeight + rowHeight/2, Label: label, Hint: e.Name})
		row++
		p.Height = max(p.Height, row*rowHeight)
	}
	lines, arrows := map[int]int{}, map[[2]int]int{}
	for _, f := range facts {
		var ends []int
		var rest []string
		for _, value := range append(slices.Clone(f.Values), f.Value) {
			if at, ok := place[value]; ok {
				ends = append(ends, at)
			} else if value != "" {
				rest = append(rest, value)
			}
		}
		note := caption{Text: strings.Join(append([]string{f.Name}, rest...), " ")}
		if f.Differs {
			note.Class = "differs"
		}
		switch len(ends) {
		case 1:
			lines[ends[0]]++
			note.X, note.Y = p.Dots[ends[0]].X, p.Dots[ends[0]].Y+dotRadius+lines[ends[0]]*lineHeight-3
		case 2:
			arrows[[2]int(ends)]++
			link := newArrow(p.Dots[ends[0]], p.Dots[ends[1]], 2*arrows[[2]int(ends)]-1)
			link.Hint, link.Class = f.String(), note.Class
			note.X, note.Y, p.Arrows = link.MiddleX, link.MiddleY, append(p.Arrows, link)
		default:
			continue
		}
		p.Captions, p.Height = append(p.Captions, note), max(p.Height, note.Y+lineHeight)
	}
	return p
}
