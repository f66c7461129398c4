package diag

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Severity says whether a message stops the run.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Message is one diagnostic. It is also an error.
type Message struct {
	Severity Severity
	Pos      Pos
	Text     string
}

// Errorf returns an error at pos.
func Errorf(pos Pos, format string, args ...any) error {
	return Message{Error, pos, fmt.Sprintf(format, args...)}
}

// Error renders the position, the cause, the source line and a caret.
func (m Message) Error() string {
	if m.Pos.Source == nil {
		return fmt.Sprintf("%s: %s", m.Severity, m.Text)
	}
	place, text := m.Pos.Place(), m.Text
	if place.Remark != "" {
		text += " (" + place.Remark + ")"
	}
	return fmt.Sprintf("%s: %s: %s\n%s", m.Pos, m.Severity, text, excerpt(place))
}

// excerpt shows the part of the line around the column, with a caret under it.
func excerpt(place Place) string {
	const reach = 100
	line := []rune(place.Text)
	column := min(place.Column-1, len(line))
	start := max(column-reach, 0)
	var shown, caret strings.Builder
	for i, r := range line[start:min(column+reach, len(line))] {
		pad := ' '
		if r == '\t' {
			pad = r
		} else if unicode.IsControl(r) {
			r = unicode.ReplacementChar
		}
		shown.WriteRune(r)
		if start+i < column {
			caret.WriteRune(pad)
		}
	}
	return "  " + shown.String() + "\n  " + caret.String() + "^"
}

// maxErrors is as many errors as anyone reads in one run.
const maxErrors = 20

// Log collects messages. The zero Log is ready, and is safe for concurrent use.
type Log struct {
	// Notify, if set, receives each warning and note as it is logged.
	Notify func(Message)

	mu      sync.Mutex
	errors  []Message
	remarks []Message
	seen    map[string]bool
}

// Errorf logs an error.
func (l *Log) Errorf(pos Pos, format string, args ...any) {
	if !l.Full() {
		l.add(Message{Error, pos, fmt.Sprintf(format, args...)})
	}
}

// Warnf logs a warning.
func (l *Log) Warnf(pos Pos, format string, args ...any) {
	l.add(Message{Warning, pos, fmt.Sprintf(format, args...)})
}

// Notef logs a note.
func (l *Log) Notef(pos Pos, format string, args ...any) {
	l.add(Message{Note, pos, fmt.Sprintf(format, args...)})
}

// add keeps one copy of a message, so a line that a loop repeats is reported once.
func (l *Log) add(m Message) {
	key := m.Pos.String() + m.Text
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.seen[key] {
		return
	}
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	l.seen[key] = true
	if m.Severity == Error {
		l.errors = append(l.errors, m)
		return
	}
	l.remarks = append(l.remarks, m)
	if l.Notify != nil {
		l.Notify(m)
	}
}

// Failed reports whether an error was logged.
func (l *Log) Failed() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.errors) > 0
}

// Full reports whether further errors would be dropped, so that a reader may stop.
func (l *Log) Full() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.errors) >= maxErrors
}

// Messages returns the errors in source order, then the warnings and notes.
func (l *Log) Messages() []Message {
	l.mu.Lock()
	defer l.mu.Unlock()
	sorted := slices.Clone(l.errors)
	slices.SortStableFunc(sorted, func(a, b Message) int {
		p, q := a.Pos.Place(), b.Pos.Place()
		if p.File != q.File {
			return strings.Compare(p.File, q.File)
		}
		return slices.Compare([]int{p.Line, p.Column}, []int{q.Line, q.Column})
	})
	return append(sorted, l.remarks...)
}

// Err joins the logged errors, or is nil when there are none.
func (l *Log) Err() error {
	var all []error
	for _, m := range l.Messages() {
		if m.Severity == Error {
			all = append(all, m)
		}
	}
	return errors.Join(all...)
}

// Suggest returns `; did you mean "x"?` for the candidate nearest to name, or
// "" when none is near. The result does not depend on the candidates' order.
func Suggest(name string, candidates []string) string {
	const longestName = 200
	if len(name) > longestName {
		return ""
	}
	best, bestDistance := "", len(name)/3+2
	for _, c := range candidates {
		if c == name || len(c) > len(name)+bestDistance {
			continue
		}
		d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(c))
		if d < max(len(name), len(c)) && (d < bestDistance || d == bestDistance && c < best) {
			best, bestDistance = c, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}
