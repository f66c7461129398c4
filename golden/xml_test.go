package golden

import (
	"os/exec"
	"path/filepath"
	"testing"
)

func TestXML(t *testing.T) {
	for name, c := range map[string]translation{
		"lossy-link": {files: []string{"../examples/lossy-link.vxs"}},
		"train":      {files: []string{"testdata/conversions/train-true.vxs"}},
		"protocol":   {files: []string{"testdata/conversions/train-true.vxs"}, passes: []string{"labels"}},
		"lift":       {files: []string{"../examples/lift.prism", "../examples/lift.props"}},
		"semaphore":  {files: []string{"../examples/step/semaphore.spl"}},
	} {
		t.Run(name, func(t *testing.T) { c.compare(t, "xml", name) })
	}
}

func TestXMLFilesFitTheSchema(t *testing.T) {
	if _, err := exec.LookPath("xmllint"); err != nil {
		t.Skip("xmllint is not on PATH")
	}
	files, err := filepath.Glob("testdata/xml/*.xml")
	if err != nil || len(files) == 0 {
		t.Fatalf("no golden files: %v", err)
	}
	if out, err := exec.Command("xmllint", append([]string{"--noout", "--schema", "../docs/vtrans.xsd"}, files...)...).CombinedOutput(); err != nil {
		t.Errorf("%s", out)
	}
}
