package report

import (
	"bytes"
	"embed"
	"html/template"
	"slices"
)

//go:embed pages
var pages embed.FS

// page fills pages/NAME.html, within the frame that all pages share.
func page[Body any](name, title string, body Body) ([]byte, error) {
	t, err := template.New("frame.html").Funcs(template.FuncMap{
		"table":   (*Trace).table,
		"picture": (*Graph).picture,
		"radius":  func() int { return dotRadius },
	}).ParseFS(pages, "pages/frame.html", "pages/style.html", "pages/"+name+".html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, struct {
		Title string
		Body  Body
	}{title, body})
	return out.Bytes(), err
}

// HTML gives one page that needs no other file.
func (c *Check) HTML(title string) ([]byte, error) { return page("check", title, c) }

// traceTable is a trace with a row per step and a column per variable that changes.
type traceTable struct {
	Columns   []string
	Unchanged []Value
	Rows      []traceRow
	Loop      *int
	Pairs     []statePair
}

type traceRow struct {
	Title        string
	Cells        []cell
	InLoop, Jump bool
}

type cell struct {
	Name, Value string
	Changed     bool
}

// statePair is two states that some agents cannot tell apart.
type statePair struct {
	Agents      []string
	Left, Right int
	Rows        []pairRow
}

type pairRow struct{ Name, Left, Right string }

func (t *Trace) table() traceTable {
	// Past this many cells, a row lists just its changes.
	const maxColumns, maxCells = 24, 50_000
	table := traceTable{Loop: t.Loop}
	changes := map[string]bool{}
	for _, step := range t.Steps[1:] {
		for _, v := range step.Changes {
			changes[v.Name] = true
		}
	}
	wide := len(changes) > maxColumns || len(changes)*len(t.Steps) > maxCells
	for _, v := range t.Steps[0].Changes {
		if !changes[v.Name] {
			table.Unchanged = append(table.Unchanged, v)
		} else if !wide {
			table.Columns = append(table.Columns, v.Name)
		}
	}
	state := map[string]string{}
	for i, step := range t.Steps {
		if step.Confuses != nil {
			table.Pairs = append(table.Pairs, t.pair(i, state))
		}
		row := traceRow{Title: step.Title(i), InLoop: t.Loop != nil && i >= *t.Loop, Jump: step.Confuses != nil}
		for _, v := range step.Changes {
			if state[v.Name] = v.Value; wide && changes[v.Name] {
				row.Cells = append(row.Cells, cell{v.Name, v.Value, i > 0})
			}
		}
		for _, name := range table.Columns {
			changed := i > 0 && slices.ContainsFunc(step.Changes, func(v Value) bool { return v.Name == name })
			row.Cells = append(row.Cells, cell{Value: state[name], Changed: changed})
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// pair sets the i-th state beside the one before, whose values are given. Differences come first.
func (t *Trace) pair(i int, before map[string]string) statePair {
	pair := statePair{Agents: t.Steps[i].Confuses, Left: i - 1, Right: i}
	differs := map[string]bool{}
	for _, v := range t.Steps[i].Changes {
		differs[v.Name], pair.Rows = true, append(pair.Rows, pairRow{v.Name, before[v.Name], v.Value})
	}
	for _, v := range t.Steps[0].Changes {
		if !differs[v.Name] {
			pair.Rows = append(pair.Rows, pairRow{v.Name, before[v.Name], before[v.Name]})
		}
	}
	return pair
}
