package parse

import (
	"strings"

	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

// runWatcher refuses long runs of tokens while they are still cheap. A parser keeps
// a whole statement as a tree, at hundreds of bytes a token, before a frontend sees it.
type runWatcher struct {
	src *diag.Source
	log *diag.Log

	last    string // the previous token
	end     int    // where it ends
	repeats int    // how often it has come in a row
	start   int    // where the statement starts
	length  int    // its tokens so far
}

// admit takes the next token, and is false after logging that it passes a limit.
func (w *runWatcher) admit(start, end int) bool {
	text := w.src.Text[start:end]
	if text != w.last {
		w.repeats = 0
	}
	if w.length == 0 || w.startsStatement(text, w.src.Text[w.end:start]) {
		w.start, w.length = start, 0
	}
	w.last, w.end, w.repeats, w.length = text, end, w.repeats+1, w.length+1
	switch {
	case w.repeats > limits.Nesting: // only brackets and prefix operators come in a row
		reportNesting(w.log, w.src.At(start))
	case w.length > limits.StatementLength:
		w.log.Errorf(w.src.At(w.start), "this is past the statement length limit of %d tokens", limits.StatementLength)
	default:
		return true
	}
	return false
}

// startsStatement needs no grammar: in every language a statement ends at a semicolon,
// or where a line that could end an expression is followed by one that cannot continue it.
func (w *runWatcher) startsStatement(text, gap string) bool {
	if w.last == ";" {
		return true
	}
	isOperand := func(token string) bool {
		return token != "and" && token != "or" && (isWord(token) || strings.IndexByte(`"0123456789`, token[0]) >= 0)
	}
	return strings.Contains(gap, "\n") && isOperand(text) && (isOperand(w.last) || strings.Contains(")]}", w.last))
}
