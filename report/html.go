package report

import (
	"bytes"
	"embed"
	"html/template"
	"slices"
	"strings"
)

//go:embed pages
var pages embed.FS

// page fills pages/NAME.html, within the frame that all pages share.
func page[Body any](name, title string, body Body) ([]byte, error) {
	t, err := template.New("frame.html").Funcs(template.FuncMap{
		"table":   (*Trace).table,
		"picture": (*Graph).picture,
		"source":  Property.source,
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

// source gives the line on which the property starts.
func (p Property) source() string {
	const longest = 200
	text := []rune(strings.TrimSpace(p.pos.Place().Text))
	if len(text) > longest {
		return string(text[:longest]) + "…"
	}
	return string(text)
}

// traceTable is a trace with a row per step and a column per variable that changes.
// Where the columns would not fit the page there are none, and a row lists just its changes.
type traceTable struct {
	Owners    []owner
	Columns   []string // without the owner's name
	Unchanged []Value
	Last      []Value // the last state's other variables, if there are no columns to show them
	Rows      []traceRow
	Loop      *int
	Pairs     []statePair
}

// owner heads a run of columns: the variables of one module.
type owner struct {
	Name    string
	Columns int
}

type traceRow struct {
	Title        string
	Cells        []cell
	InLoop, Jump bool
	Heading      bool // the columns are named above it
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

// widths gives the length of the longest value of each variable that changes. In a trace of one state, all count.
func (t *Trace) widths() map[string]int {
	widths := map[string]int{}
	for _, step := range t.Steps[min(1, len(t.Steps)-1):] {
		for _, v := range step.Changes {
			widths[v.Name] = max(widths[v.Name], len(v.Value), 1)
		}
	}
	return widths
}

// head names the columns, unless they would be wider than the page.
func (table *traceTable) head(start []Value, widths map[string]int) {
	const pageWidth, padding = 110, 2 // in characters
	var owners []owner
	var columns []string
	total, spanned := 0, 0
	for _, v := range start {
		module, name := "", v.Name
		if before, after, ok := strings.Cut(v.Name, "."); ok {
			module, name = before, after
		}
		if owners == nil || owners[len(owners)-1].Name != module {
			owners, spanned = append(owners, owner{Name: module}), len(module)+padding
			total += spanned
		}
		owners[len(owners)-1].Columns++
		// A column takes up the width under its owner's name before it adds any.
		width := max(len(name), len(v.Value), widths[v.Name]) + padding
		total, spanned = total+max(width-spanned, 0), max(spanned-width, 0)
		columns = append(columns, name)
	}
	if total <= pageWidth {
		table.Columns = columns
		if slices.ContainsFunc(owners, func(o owner) bool { return o.Name != "" }) {
			table.Owners = owners
		}
	}
}

func (t *Trace) table() traceTable {
	const maxCells, rowsPerHeading = 50_000, 25
	table, widths := traceTable{Loop: t.Loop}, t.widths()
	var changing []Value
	for _, v := range t.Steps[0].Changes {
		if widths[v.Name] > 0 {
			changing = append(changing, v)
		} else {
			table.Unchanged = append(table.Unchanged, v)
		}
	}
	if len(changing)*len(t.Steps) <= maxCells {
		table.head(changing, widths)
	}
	state := map[string]string{}
	for i, step := range t.Steps {
		if step.Confuses != nil {
			table.Pairs = append(table.Pairs, t.pair(i, state))
		}
		row := traceRow{
			Title: step.Title(i), InLoop: t.Loop != nil && i >= *t.Loop, Jump: step.Confuses != nil || step.Skips,
			Heading: i == 0 || table.Columns != nil && i%rowsPerHeading == 0,
		}
		for _, v := range step.Changes {
			if state[v.Name] = v.Value; table.Columns == nil && widths[v.Name] > 0 {
				row.Cells = append(row.Cells, cell{v.Name, v.Value, i > 0})
			}
		}
		for _, column := range changing[:len(table.Columns)] {
			changed := i > 0 && slices.ContainsFunc(step.Changes, func(v Value) bool { return v.Name == column.Name })
			row.Cells = append(row.Cells, cell{column.Name, state[column.Name], changed})
		}
		table.Rows = append(table.Rows, row)
	}
	if table.Columns == nil && len(t.Steps) > 1 {
		table.Last = list(changing, func(v Value) Value { return Value{v.Name, state[v.Name]} })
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
