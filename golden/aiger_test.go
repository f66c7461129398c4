package golden

import (
	"testing"

	"vtrans"
)

func TestAIGER(t *testing.T) {
	for name, c := range map[string]translation{
		"philosophers": {files: []string{"../examples/philosophers.vxs"}, options: vtrans.Options{Properties: []string{"neighbours"}}},
		"peterson":     {files: []string{"../examples/step/peterson.spl"}},
	} {
		t.Run(name, func(t *testing.T) { c.compare(t, "aiger", name) })
	}
}
