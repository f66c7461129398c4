package golden

import "testing"

func TestVXS(t *testing.T) {
	for name, c := range map[string]translation{
		// The conversions that the Verics tutorial prints.
		"train-true":  {files: []string{"testdata/conversions/train-true.vxs"}, passes: []string{"labels"}},
		"train-other": {files: []string{"testdata/conversions/train-other.vxs"}, passes: []string{"labels"}},
		"payers":      {files: []string{"testdata/conversions/payers.vxs"}, passes: []string{"integers"}},

		"cryptographers": {files: []string{"../examples/cryptographers.vxs"}},
		"lift":           {files: []string{"../examples/lift.prism", "../examples/lift.props"}},
		"sealed_bid":     {files: []string{"../examples/sealed_bid.ispl"}},
	} {
		t.Run(name, func(t *testing.T) { c.compare(t, "vxs", name) })
	}
}
