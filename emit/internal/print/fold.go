package print

import "strings"

// width is the length that Fold keeps lines to, where it can.
const width = 100

// Fold breaks a long expression into lines, before the given words. It prefers
// breaks outside brackets and then the earlier words, so list the loosest
// operator first. The first line is taken to start with indent.
func Fold(text, indent string, words ...string) string {
	if len(indent)+len(text) <= width {
		return text
	}
	var out strings.Builder
	out.Grow(len(text) + len(text)/4)
	for room := width - len(indent); len(text) > room; room = width - len(indent) - len(hang) {
		at := bestBreak(text, room, words)
		if at < 0 {
			break
		}
		out.WriteString(text[:at] + "\n" + indent + hang)
		text = text[at+1:]
	}
	out.WriteString(text)
	return out.String()
}

// hang is how much further than the first line the later ones are indented.
const hang = "  "

// bestBreak returns the place of the blank to break at, or -1.
func bestBreak(text string, room int, words []string) int {
	best, bestRank, depth := -1, 0, 0
	for i := 0; i < len(text) && (i <= room || best < 0); i++ {
		switch text[i] {
		case '(':
			depth++
		case ')':
			depth--
		case ' ':
			for place, word := range words {
				rest, ok := strings.CutPrefix(text[i+1:], word)
				rank := depth*len(words) + place
				if ok && strings.HasPrefix(rest, " ") && (best < room/4 || rank <= bestRank) {
					best, bestRank = i, rank
				}
			}
		}
	}
	return best
}

// FoldList joins names with commas, going on to new lines that start with indent.
func FoldList(names []string, indent string) string {
	var out strings.Builder
	column := width / 4 // about what stands before a list
	for i, name := range names {
		if column += len(name) + len(", "); i > 0 && column > width {
			out.WriteString(",\n" + indent + hang)
			column = len(indent) + len(hang) + len(name)
		} else if i > 0 {
			out.WriteString(", ")
		}
		out.WriteString(name)
	}
	return out.String()
}
