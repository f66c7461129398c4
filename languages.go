package vtrans

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"vtrans/frontend"
	"vtrans/frontend/ispl"
	"vtrans/frontend/prism"
	"vtrans/frontend/pyv"
	"vtrans/frontend/step"
	"vtrans/frontend/vxs"
	"vtrans/frontend/xml"
)

// Language is an input language.
type Language struct {
	Name           string
	Extensions     []string
	SpecExtensions []string // of a second file that holds properties
	read           frontend.Reader
}

// Languages lists the input languages.
func Languages() []Language {
	return []Language{
		{"vxs", []string{".vxs"}, nil, vxs.Read},
		{"prism", []string{".prism", ".nm", ".pm", ".sm"}, []string{".props", ".pctl"}, prism.Read},
		{"ispl", []string{".ispl"}, nil, ispl.Read},
		{"step", []string{".spl", ".trans"}, []string{".spec"}, step.Read},
		{"pyv", []string{".pyv"}, nil, pyv.Read},
		{"xml", []string{".xml"}, nil, xml.Read},
	}
}

func languageOf(name, file string) (Language, error) {
	if name != "" {
		return find("language", name, Languages(), func(l Language) string { return l.Name })
	}
	extension := strings.ToLower(filepath.Ext(file))
	var names []string
	for _, l := range Languages() {
		if slices.Contains(l.Extensions, extension) {
			return l, nil
		}
		if slices.Contains(l.SpecExtensions, extension) {
			return Language{}, fmt.Errorf("%s holds properties; name the model first", file)
		}
		names = append(names, l.Name)
	}
	if slices.ContainsFunc(Targets(), func(t Target) bool { return "."+t.Name == extension }) {
		return Language{}, fmt.Errorf("%s: vtrans writes %s but does not read it; it reads %s", file, extension[1:], strings.Join(names, ", "))
	}
	return Language{}, fmt.Errorf("%s: cannot tell the language from the name; add -from %s", file, strings.Join(names, "|"))
}
