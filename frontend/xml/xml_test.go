package xml

import (
	"context"
	"os"
	"os/exec"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/emit"
	emitxml "vtrans/emit/xml"
	"vtrans/frontend"
	"vtrans/frontend/internal/readtest"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

const everything = "testdata/everything.xml"

func mustRead(t rapid.TB, in frontend.Input) *ir.Model {
	t.Helper()
	m, err := Read(context.Background(), in)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return m
}

func write(t rapid.TB, m *ir.Model) string {
	t.Helper()
	var out strings.Builder
	if err := emitxml.Write(context.Background(), &out, m, emit.Options{}); err != nil {
		t.Fatalf("%v", err)
	}
	return out.String()
}

func load(t testing.TB) string {
	data, err := os.ReadFile(everything)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestErrors(t *testing.T) { readtest.Run(t, Read, "<!--") }

func TestEveryPartOfTheIRIsWrittenAsItWasRead(t *testing.T) {
	want := load(t)
	if got := write(t, mustRead(t, readtest.Input(want))); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestSchemaAcceptsEveryPart(t *testing.T) {
	if _, err := exec.LookPath("xmllint"); err != nil {
		t.Skip("xmllint is not on PATH")
	}
	if out, err := exec.Command("xmllint", "--noout", "--schema", "../../docs/vtrans.xsd", everything).CombinedOutput(); err != nil {
		t.Errorf("%s", out)
	}
}

func TestSchemaHasEveryOperator(t *testing.T) {
	schema, err := os.ReadFile("../../docs/vtrans.xsd")
	if err != nil {
		t.Fatal(err)
	}
	for name := range operators() {
		if !strings.Contains(string(schema), `<xs:element name="`+name+`"`) {
			t.Errorf("the schema lacks <%s>", name)
		}
	}
}

func TestRandomModelsSurviveTheTrip(t *testing.T) {
	testmodel.Check(t, 200, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.All)
		text := write(t, m)
		reread := mustRead(t, readtest.Input(text))
		if got, want := testmodel.Reference(t, reread), testmodel.Reference(t, m); got != want {
			t.Fatalf("got %+v, want %+v\n%s", got, want, text)
		}
		if again := write(t, reread); again != text {
			t.Fatalf("first\n%s\nthen\n%s", text, again)
		}
	})
}

func TestSharedAndDeepTermsStayLinear(t *testing.T) {
	const depth = 2 * limits.Nesting
	x := &ir.Symbol{Name: "x", Sort: ir.Int}
	m := &ir.Model{Builder: ir.NewBuilder(), Symbols: []*ir.Symbol{x}}
	term := m.Read(x)
	for range 200 {
		term = m.Mul(term, term)
	}
	for range depth {
		term = m.Max(m.Read(x), term)
	}
	m.Init = []*ir.Term{m.Lt(term, m.Int(0))}
	text := write(t, m)
	if len(text) > 200*depth {
		t.Errorf("%d bytes for %d terms", len(text), m.Len())
	}
	if got := mustRead(t, readtest.Input(text)).Len(); got != m.Len() {
		t.Errorf("read %d terms, want %d", got, m.Len())
	}
}

func TestRefusals(t *testing.T) {
	changed := readtest.Input(load(t))
	changed.Defines = map[string]string{"K": "4"}
	for want, in := range map[string]frontend.Input{
		"nesting limit":      readtest.Input(`<model version="1"><init>` + strings.Repeat("<not>", 1_000_000)),
		"-D cannot change K": changed,
	} {
		if _, err := Read(t.Context(), in); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.300v, want %q", err, want)
		}
	}
}

func TestExtraFormula(t *testing.T) {
	in := readtest.Input(load(t))
	in.Formulas = []*diag.Source{{Name: "extra", Text: `<always><read symbol="busy"/></always>`}}
	properties := mustRead(t, in).Properties
	if got, want := properties[len(properties)-1].Formula.String(), "(all-paths (always busy))"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(load(f))
	readtest.Fuzz(f, Read)
}

// A field added to the IR must also be written, read, and put in the schema and
// in testdata/everything.xml. Then update its count here.
func TestNoFieldOfTheIRIsForgotten(t *testing.T) {
	for kind, fields := range map[reflect.Type]int{
		reflect.TypeFor[ir.Model](): 19, reflect.TypeFor[ir.Module](): 7, reflect.TypeFor[ir.Command](): 12,
		reflect.TypeFor[ir.Symbol](): 8, reflect.TypeFor[ir.Sort](): 5, reflect.TypeFor[ir.Property](): 6,
		reflect.TypeFor[ir.Agent](): 4, reflect.TypeFor[ir.Named](): 4, reflect.TypeFor[ir.Scenario](): 4,
	} {
		if kind.NumField() != fields {
			t.Errorf("%v has %d fields, and the XML format knows of %d", kind, kind.NumField(), fields)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	const symbol = `<symbol id="x#" name="x#" sort="int"/><init><lt><read symbol="x#"/><int>#+</int></lt></init>`
	for _, symbols := range []int{10_000, 100_000} {
		text := `<model version="1">` + readtest.Repeat(symbols, symbol) + "</model>"
		b.Run(strconv.Itoa(symbols), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				readtest.Model(b, Read, text)
			}
		})
	}
}
