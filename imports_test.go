package vtrans_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each top folder, the others that it may import. Everything may import internal.
var mayImport = map[string][]string{
	"internal":  {},
	"grammar":   {},
	"templates": {},
	"ir":        {},
	"frontend":  {"grammar", "ir"},
	"passes":    {"ir"},
	"check":     {"ir", "passes"},
	"emit":      {"ir", "passes", "templates", "check/encode"}, // AIGER prints the engines' circuit
	"report":    {"ir", "check"},
	"":          {"ir", "frontend", "passes", "check", "emit", "report"},
	"regress":   {"", "report"},
	"cmd":       {"", "ir", "passes", "regress", "report"},
	"bench":     {""},
}

func TestImportsPointOneWay(t *testing.T) {
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		from := strings.TrimPrefix(strings.TrimPrefix(paths[0], "vtrans"), "/")
		for _, path := range paths[1:] {
			if to, ours := strings.CutPrefix(path+"/", "vtrans/"); ours && !allowed(from, strings.TrimSuffix(to, "/")) {
				t.Errorf("%s imports %s", paths[0], path)
			}
			if strings.Contains(path, "antlr") && top(from) != "frontend" && top(from) != "grammar" {
				t.Errorf("%s imports ANTLR", paths[0])
			}
		}
	}
}

func top(path string) string { return strings.Split(path, "/")[0] }

func allowed(from, to string) bool {
	switch {
	case strings.Contains(from, "internal/test") || strings.HasSuffix(from, "test"): // support for tests stands above what it tests
		return true
	case strings.HasPrefix(to, "internal/test"):
		return false
	case top(from) == "frontend" && top(to) == "frontend": // no language knows another
		return to == "frontend" || strings.HasPrefix(to, "frontend/internal/") || strings.HasPrefix(to, from+"/")
	}
	return top(to) == "internal" || top(to) == top(from) || slices.Contains(mayImport[top(from)], top(to)) || slices.Contains(mayImport[top(from)], to)
}
