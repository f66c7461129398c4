package whole_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vtrans/internal/whole"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func requireText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestLinksStayLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("deep/er", 0o777))
	if err := os.Symlink("deep/er", "short"); err != nil {
		t.Skip("no symbolic links:", err)
	}
	must(t, os.Symlink("../new", "short/link"))
	must(t, whole.Write("short/link", []byte("text")))
	requireText(t, "deep/new", "text")

	must(t, os.Symlink("loop", "loop"))
	if whole.Write("loop", nil) == nil {
		t.Error("a loop of links was replaced")
	}
}

func TestTheLongestNameLeavesNoDraft(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, strings.Repeat("n", 255))
	must(t, whole.Try(path))
	must(t, whole.Write(path, []byte("text")))
	requireText(t, path, "text")
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestProtectedFilesAreRefused(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("permissions do not bind root, and Windows has others")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("kept", []byte("old"), 0o444))
	must(t, os.Mkdir("shut", 0o555))
	for path, want := range map[string]string{
		"kept":     "cannot write kept: permission denied",
		"shut/new": "cannot write shut/new: no permission to add a file to its folder",
	} {
		for _, err := range []error{whole.Try(path), whole.Write(path, nil)} {
			if err == nil || err.Error() != want {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
	requireText(t, "kept", "old")
}
