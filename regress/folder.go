package regress

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"vtrans"
)

// walk visits the files and stores under a folder, except for hidden ones, such as editors leave.
func walk(folder string, visit func(path string, isStore bool) error) error {
	if info, err := os.Stat(folder); err != nil {
		return err
	} else if !info.IsDir() {
		return visit(folder, false)
	}
	root := folder + string(filepath.Separator) // so that a link to a folder is followed
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		hidden := err == nil && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil || path == root:
			return err
		case entry.IsDir() && entry.Name() == Store:
			if err := visit(path, true); err != nil {
				return err
			}
			return fs.SkipDir
		case entry.IsDir() && hidden:
			return fs.SkipDir
		case entry.IsDir() || hidden:
			return nil
		}
		return visit(path, false)
	})
}

func languageOf(path string) (vtrans.Language, bool) {
	for _, l := range vtrans.Languages() {
		if slices.Contains(l.Extensions, strings.ToLower(filepath.Ext(path))) {
			return l, true
		}
	}
	return vtrans.Language{}, false
}

// Models lists the model files under a folder, each with the file of properties that shares its name.
func Models(folder string) ([][]string, error) {
	var found [][]string
	err := walk(folder, func(path string, _ bool) error {
		if language, ok := languageOf(path); ok {
			files := []string{path}
			for _, extension := range language.SpecExtensions {
				spec := strings.TrimSuffix(path, filepath.Ext(path)) + extension
				if _, err := os.Stat(spec); err == nil && len(files) == 1 {
					files = append(files, spec)
				}
			}
			found = append(found, files)
		}
		return nil
	})
	return found, err
}

// Leftover is the stored results of a model, or of an instance, that is gone.
type Leftover struct {
	Name  string // as its Case had it
	Files []string
}

// Leftovers lists the results stored under a folder that belong to none of the cases.
// Files that Run would not have written are not among them.
func Leftovers(folder string, cases []Case) ([]Leftover, error) {
	present := map[string]bool{}
	for _, c := range cases {
		present[filepath.Clean(c.Name)] = true
	}
	var found []Leftover
	err := walk(folder, func(path string, isStore bool) error {
		if !isStore {
			return nil
		}
		entries, err := os.ReadDir(path)
		for _, entry := range entries {
			name, ok := strings.CutSuffix(entry.Name(), "."+verdicts)
			if c := (Case{Name: filepath.Join(filepath.Dir(path), name)}); ok && namesCase(name) && !present[c.Name] {
				found = append(found, c.leftover())
			}
		}
		return err
	})
	return found, err
}

func namesCase(name string) bool {
	if _, err := strconv.Atoi(strings.TrimPrefix(filepath.Ext(name), ".")); err == nil {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	_, ok := languageOf(name)
	return ok && !strings.HasPrefix(name, ".")
}

func (c Case) leftover() Leftover {
	l := Leftover{Name: c.Name}
	for _, t := range vtrans.Targets() {
		if _, err := os.Stat(c.stored(t.Name)); err == nil {
			l.Files = append(l.Files, c.stored(t.Name))
		}
	}
	l.Files = append(l.Files, c.stored(verdicts)) // last, since it is what marks the others
	return l
}

// Remove deletes the results, and their store if that leaves it empty.
func (l Leftover) Remove() error {
	for _, path := range l.Files {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	_ = os.Remove(filepath.Join(filepath.Dir(l.Name), Store)) // fails unless it is empty
	return nil
}
