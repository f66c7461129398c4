package vtrans_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"vtrans"
	"vtrans/report"
)

func TestProofFitsItsSchema(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("docs/prove.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	proofs := []*report.Proof{report.StoppedProof()}
	for path, only := range map[string][]string{
		"examples/lease.pyv":                     {"coherent"},
		"examples/step/semaphore.spl":            {"exclusion"},
		"examples/philosophers.vxs":              nil,
		"golden/testdata/pyv-input/features.pyv": {"echo"},
	} {
		m, err := vtrans.Load(t.Context(), vtrans.Options{Properties: only}, path)
		if err != nil {
			t.Fatal(err)
		}
		proof, err := m.Prove(t.Context(), vtrans.ProveOptions{All: true})
		if err != nil {
			t.Fatal(err)
		}
		inferred, _, err := m.Infer(t.Context(), vtrans.ProveOptions{Solver: "none"})
		if err != nil {
			t.Fatal(err)
		}
		proofs = append(proofs, proof, inferred)
	}
	for _, proof := range proofs {
		text, _ := json.Marshal(proof)
		document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		if err := schema.Validate(document); err != nil {
			t.Errorf("%v\n%s", err, text)
		}
	}
}
