package golden

import (
	"testing"

	"vtrans"
)

// finiteModels are translated for both MCMAS and NuSMV.
func finiteModels() map[string]translation {
	return map[string]translation{
		"awkward":        {files: []string{"testdata/awkward/awkward.vxs"}},
		"cryptographers": {files: []string{"../examples/cryptographers.vxs"}},
		"lossy-link":     {files: []string{"../examples/lossy-link.vxs"}},
		"philosophers":   {files: []string{"../examples/philosophers.vxs"}},
		"trains":         {files: []string{"../examples/trains-labels.vxs"}},
		"lift":           {files: []string{"../examples/lift.prism", "../examples/lift.props"}},
		"sealed_bid":     {files: []string{"../examples/sealed_bid.ispl"}},
		"semaphore": {
			files:   []string{"../examples/step/semaphore.spl"},
			options: vtrans.Options{Defines: map[string]string{"N": "2"}, Ints: &vtrans.Range{Lo: 0, Hi: 2}},
		},
	}
}

func TestISPL(t *testing.T) {
	models := finiteModels()
	// The conversions that the Verics tutorial prints.
	for _, name := range []string{"train-true", "train-other", "payers"} {
		models[name] = translation{files: []string{"testdata/conversions/" + name + ".vxs"}}
	}
	for name, c := range models {
		t.Run(name, func(t *testing.T) { c.compare(t, "ispl", name) })
	}
}

func TestSMV(t *testing.T) {
	for name, c := range finiteModels() {
		t.Run(name, func(t *testing.T) { c.compare(t, "smv", name) })
	}
}
