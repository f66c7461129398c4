// Package golden compares translations with stored files. After a deliberate
// change, run `go test ./golden -update` and read the diff.
package golden

import (
	"testing"

	"github.com/sebdah/goldie/v2"

	"vtrans"
)

// translation is one run of the translator.
type translation struct {
	files   []string
	options vtrans.Options
	passes  []string
}

// compare translates to the target, and compares with testdata/TARGET/NAME.TARGET.
func (c translation) compare(t *testing.T, target, name string) {
	t.Helper()
	m, err := vtrans.Load(t.Context(), c.options, c.files...)
	if err != nil {
		t.Fatal(err)
	}
	text, err := m.Translate(t.Context(), target, vtrans.TranslateOptions{Passes: c.passes})
	if err != nil {
		t.Fatal(err)
	}
	goldie.New(t, goldie.WithFixtureDir("testdata/"+target), goldie.WithNameSuffix("."+target)).Assert(t, name, text)
}
