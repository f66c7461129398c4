package vtrans_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"vtrans"
)

// sample is a model, with any file of properties, as the examples have it.
type sample struct {
	names, texts []string
	comment      string // a format for one comment
}

func samples(t *testing.T) []sample {
	t.Helper()
	load := func(comment string, names ...string) sample {
		s := sample{names: names, comment: comment}
		for _, name := range names {
			text, err := os.ReadFile(filepath.Join("examples", name))
			if err != nil {
				t.Fatal(err)
			}
			s.texts = append(s.texts, strings.ReplaceAll(string(text), "\r\n", "\n"))
		}
		return s
	}
	trains, peterson := load("// %s", "trains-labels.vxs"), load("%% %s", "step/peterson.spl")
	program, spec, _ := strings.Cut(peterson.texts[0], "SPEC")
	peterson.names, peterson.texts = []string{"peterson.spl", "peterson.spec"}, []string{program, "SPEC" + spec}
	model, err := trains.read(t, -1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return []sample{
		trains, peterson,
		load("// %s", "lift.prism", "lift.props"),
		load("-- %s", "sealed_bid.ispl"),
		load("%% %s", "step/token-ring.trans"),
		load("# %s", "lease.pyv"),
		{[]string{"trains.xml"}, []string{translation(t, model, "xml")}, "<!-- %s -->"},
	}
}

// read loads the sample with a change made to one of its files.
func (s sample) read(t *testing.T, changed int, change func(string) string) (*vtrans.Model, error) {
	var files []vtrans.File
	for i, text := range s.texts {
		if i == changed {
			text = change(text)
		}
		files = append(files, vtrans.File{Name: s.names[i], Text: strings.NewReader(text)})
	}
	return vtrans.Read(t.Context(), vtrans.Options{}, files...)
}

func translation(t *testing.T, model *vtrans.Model, target string) string {
	t.Helper()
	text, err := model.Translate(t.Context(), target, vtrans.TranslateOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func savedForms(comment string) map[string]func(string) string {
	replace := func(old, by string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, old, by) }
	}
	commented := func(remark string) func(string) string {
		return replace("\n", " "+fmt.Sprintf(comment, remark)+"\n")
	}
	crlf := replace("\n", "\r\n")
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf(commented("поезд 🚂")(text)))
			return encoded
		}
	}
	return map[string]func(string) string{
		"CRLF":                      crlf,
		"CR":                        replace("\n", "\r"),
		"byte-order mark":           func(text string) string { return "\ufeff" + text },
		"UTF-16LE":                  utf16(unicode.LittleEndian),
		"UTF-16BE":                  utf16(unicode.BigEndian),
		"tabs":                      replace("  ", "\t"),
		"trailing blanks":           replace("\n", " \t \n"),
		"blank lines":               replace("\n", "\n\n"),
		"Latin-1 in comments":       commented("Gr\xfc\xdfe, caf\xe9"),
		"other scripts in comments": commented("列車 поезд قطار 🚂 “quoted” — it’s\u00a0so\u2028\u0085"),
		"no final newline":          strings.TrimSpace,
		"a comment at the very end": func(text string) string { return text + fmt.Sprintf(comment, "end") },
	}
}

// The XML translation holds everything in a model, so equal translations mean equal results.
func TestAFileMeansTheSameHoweverItWasSaved(t *testing.T) {
	for _, s := range samples(t) {
		clean, err := s.read(t, -1, nil)
		if err != nil {
			t.Fatal(err)
		}
		want := translation(t, clean, "xml")
		for i, name := range s.names {
			for form, change := range savedForms(s.comment) {
				t.Run(filepath.Base(name)+"/"+form, func(t *testing.T) {
					model, err := s.read(t, i, change)
					if err != nil {
						t.Fatal(err)
					}
					if got := translation(t, model, "xml"); got != want {
						t.Errorf("got:\n%s\nwant:\n%s", got, want)
					}
				})
			}
		}
	}
}

func TestTypographicCharactersAreNamed(t *testing.T) {
	characters := map[string]string{
		"“": "U+201C LEFT DOUBLE QUOTATION MARK", "’": "U+2019 RIGHT SINGLE QUOTATION MARK",
		"–": "U+2013 EN DASH", "—": "U+2014 EM DASH", "−": "U+2212 MINUS SIGN",
		"\u00a0": "U+00A0 NO-BREAK SPACE", "\u200b": "U+200B ZERO WIDTH SPACE",
	}
	for _, s := range samples(t) {
		for i, name := range s.names {
			lines := strings.Split(s.texts[i], "\n")
			marker, _, _ := strings.Cut(fmt.Sprintf(s.comment, ""), " ")
			for n, line := range lines[:min(len(lines), 40)] {
				code := strings.TrimSpace(line)
				if code == "" || strings.HasPrefix(code, marker) || code == "Token Ring" || code == "Transition System" { // a title is free text
					continue
				}
				for character, description := range characters {
					_, err := s.read(t, i, func(string) string {
						return strings.Join(slices.Concat(lines[:n], []string{character + line}, lines[n+1:]), "\n")
					})
					if got := fmt.Sprint(err); !strings.Contains(got, fmt.Sprintf("%s:%d:1: ", name, n+1)) || !strings.Contains(got, description) {
						t.Errorf("%s at the start of %s:%d gives: %s", description, name, n+1, got)
						break
					}
				}
			}
		}
	}
}
