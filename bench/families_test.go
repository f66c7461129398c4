//go:build unix

package bench

import (
	"fmt"
	"maps"
	"math/bits"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/template"
)

// family is a model that scales, at a size where its peer needs a few seconds.
type family struct {
	file     string // under testdata/families; a .tmpl file is a template over an instance
	constant string // what -D sets to the size, unless the file is a template
	size     int
	peer     peer
}

func families() []family {
	return []family{
		{"tuned/relay.ispl.tmpl", "", 13, mcmas()},
		{"tuned/auction.ispl.tmpl", "", 31, mcmas()},
		{"tuned/caches.vxs", "NUM", 6, mcmas()},
		{"tuned/stabilise.nm.tmpl", "", 6, prism()},
		{"tuned/polling.sm.tmpl", "", 8, prism()},
		{"tuned/election.vxs", "NUM", 8, nusmv("-dynamic")},
		{"held-out/ballot.ispl.tmpl", "", 17, mcmas("-e", "3")},
		{"held-out/rumour.ispl.tmpl", "", 13, mcmas()},
		{"held-out/depots.sm.tmpl", "", 50, prism()},
		{"held-out/slots.pm.tmpl", "", 13, prism()},
		{"held-out/barrier.trans", "N", 6, nusmv("-dynamic")},
		{"held-out/commit.vxs", "NUM", 9, nusmv("-dynamic")},
	}
}

// instance is the data of a template: N parts on a ring, numbered from 0.
type instance struct{ N int }

func (in instance) Last() int          { return in.N - 1 }
func (in instance) Next(i int) int     { return (i + 1) % in.N }
func (in instance) Previous(i int) int { return (i + in.N - 1) % in.N }
func (in instance) Each() []int        { return slices.Sorted(slices.Values(in.Scrambled())) }
func (in instance) Scrambled() []int   { return rand.New(rand.NewPCG(1, 1)).Perm(in.N) }

// Top is the least 2^k - 1 from N on. MCMAS miscounts the states unless each range has 2^k values.
func (in instance) Top() int { return 1<<bits.Len(uint(in.N)) - 1 }

// expand writes the model of a template at a size, and gives the file's name.
func expand(tb testing.TB, path string, size int) string {
	tb.Helper()
	var text strings.Builder
	if err := template.Must(template.ParseFiles(path)).Execute(&text, instance{size}); err != nil {
		tb.Fatal(err)
	}
	return scratchFile(tb, strings.TrimSuffix(filepath.Base(path), ".tmpl"), text.String())
}

// model gives the file and flags of one instance.
func (f family) model(tb testing.TB, size int) []string {
	tb.Helper()
	path := filepath.Join("testdata", "families", f.file)
	if f.constant == "" {
		return []string{expand(tb, path, size)}
	}
	return []string{path, "-D", fmt.Sprintf("%s=%d", f.constant, size)}
}

// BenchmarkFamilies races the peers on our own models. The engine was tuned on those in tuned, and not on the others.
func BenchmarkFamilies(b *testing.B) {
	vtrans := buildVtrans(b)
	ratios := map[string][]float64{}
	for _, f := range families() {
		half, name := filepath.Split(f.file)
		name, _, _ = strings.Cut(name, ".")
		b.Run(fmt.Sprintf("%s%s-%d-%s", half, name, f.size, f.peer.program), func(b *testing.B) {
			ratio := race(b, vtrans, f.peer, f.model(b, f.size)...)
			for _, group := range []string{half + "all", half + "all-" + f.peer.program} {
				ratios[group] = append(ratios[group], ratio)
			}
		})
	}
	for _, group := range slices.Sorted(maps.Keys(ratios)) {
		summarise(b, group, ratios[group])
	}
}
