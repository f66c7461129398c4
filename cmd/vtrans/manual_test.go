package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The README's commands run in the checkout; the tutorial's in an empty folder.
func TestCommandsInTheManual(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("sh is not on PATH")
	}
	t.Run("README", func(t *testing.T) { runPage(t, "README.md", "../..") })
	t.Run("tutorial", func(t *testing.T) { runPage(t, "docs/tutorial.md", t.TempDir()) })
	t.Run("recipes", func(t *testing.T) {
		folder := t.TempDir()
		if err := os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../../examples")); err != nil {
			t.Fatal(err)
		}
		runPage(t, "docs/recipes.md", folder)
	})
}

// runPage saves each block that names a file, and runs each "$ " line of a console block.
func runPage(t *testing.T, page, folder string) {
	text, err := os.ReadFile(filepath.Join("../..", page))
	if err != nil {
		t.Fatal(err)
	}
	commands := 0
	for _, block := range regexp.MustCompile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```$").FindAllStringSubmatch(string(text), -1) {
		language, file, body := block[1], block[2], block[3]
		if file != "" {
			if err := os.WriteFile(filepath.Join(folder, file), []byte(body), 0o600); err != nil {
				t.Fatal(err)
			}
		} else if language == "console" {
			for _, entry := range regexp.MustCompile(`(?m)^\$ `).Split(body, -1)[1:] {
				command, want, _ := strings.Cut(entry, "\n")
				runShown(t, folder, command, want)
				commands++
			}
		}
	}
	if commands == 0 {
		t.Error("the page shows no command")
	}
}

// runShown compares a command's output with that shown, where a line "..." stands for any lines.
func runShown(t *testing.T, folder, command, want string) {
	t.Run(command, func(t *testing.T) {
		if strings.HasPrefix(command, "make test") {
			t.Skip("this is the test run itself")
		}
		for _, peer := range regexp.MustCompile(`\b(mcmas|NuSMV|parallel|z3)\b`).FindAllString(command, -1) {
			if _, err := exec.LookPath(peer); err != nil {
				t.Skip(peer, "is not on PATH")
			}
		}
		shell := exec.CommandContext(t.Context(), "sh", "-c", command)
		shell.Dir, shell.Env = folder, append(os.Environ(), "GOBIN="+t.TempDir(), "CGO_ENABLED=0")
		got, err := shell.CombinedOutput()
		pattern := strings.ReplaceAll(regexp.QuoteMeta(want), `\.\.\.`+"\n", `(?s:.*)`)
		if !regexp.MustCompile("^" + pattern + "$").Match(got) {
			t.Errorf("got:\n%s\nthe page shows:\n%s", got, want)
		}
		if err != nil && !regexp.MustCompile(`fails|error|not inductive`).MatchString(want) {
			t.Errorf("%v:\n%s", err, got)
		}
	})
}
