package vtrans_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vtrans"
)

// prose returns a page without its code, in which brackets and # mean something else.
func prose(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?ms)^```.*?^```").ReplaceAllString(string(text), "")
}

// anchors names a page's headings as GitHub does.
func anchors(page string) []string {
	var all []string
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\pL\pN _-]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		all = append(all, strings.ReplaceAll(words, " ", "-"))
	}
	return all
}

func TestEveryLinkResolvesAndEveryPageIsLinked(t *testing.T) {
	pages := []string{"README.md", "CHANGELOG.md"}
	err := filepath.WalkDir("docs", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".md" {
			pages = append(pages, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	linked := map[string]bool{"README.md": true}
	for _, page := range pages {
		text := regexp.MustCompile("`[^`\n]*`").ReplaceAllString(prose(t, page), "")
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(text, -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
				linked[target] = true
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which does not exist", page, target)
			} else if link[2] != "" && !slices.Contains(anchors(prose(t, target)), link[2]) {
				t.Errorf("%s links to #%s in %s, which has no such heading", page, link[2], target)
			}
		}
	}
	for _, page := range pages {
		if !linked[page] {
			t.Errorf("no page links to %s", page)
		}
	}
}

func TestTheTableOfPropertiesAndTargetsIsTrue(t *testing.T) {
	models := map[string]struct{ from, text string }{
		"": {"vxs", `class pomdp sync; agent a { bool b := false; [go] true -> b := !b; [stay] true -> true; };
			group g := {a}; define p := a.b;`},
		"(STeP)": {"step", "local p : bool where !p\nloop forever do p := !p"},
		"(ISPL)": {"ispl", `Agent a Vars: b : boolean; end Vars RedStates: b = true; end RedStates Actions = {go};
			Protocol: Other : {go}; end Protocol Evolution: b = true if b = false; end Evolution end Agent
			Evaluation p if a.b = true; end Evaluation InitStates a.b = false; end InitStates Formulae p; end Formulae`},
	}
	_, table, _ := strings.Cut(prose(t, "docs/targets/README.md"), "| Kind |")
	table, _, _ = strings.Cut("| Kind |"+table, "\n\n")
	var rows [][]string
	for line := range strings.Lines(strings.ReplaceAll(table, "`", "")) {
		rows = append(rows, strings.Split(strings.Trim(line, "| \n"), " | "))
	}
	targets := rows[0][2:]
	if len(targets) != len(vtrans.Targets()) {
		t.Fatalf("the table has only %q", targets)
	}
	for _, row := range rows[2:] {
		kind, source := row[0], models[regexp.MustCompile(`\(.*\)`).FindString(row[0])]
		options := vtrans.Options{From: source.from, Formulas: row[1:2], Properties: []string{"query1"}}
		model, err := vtrans.Read(t.Context(), options, vtrans.File{Name: "model", Text: strings.NewReader(source.text)})
		if err != nil {
			t.Fatal(err)
		}
		for i, target := range targets {
			_, err := model.Translate(t.Context(), target, vtrans.TranslateOptions{})
			if said := row[i+2]; (err == nil) != (said == "yes") {
				t.Errorf("%s to %s: the table says %s, and the error is %v", kind, target, said, err)
			}
		}
	}
}
