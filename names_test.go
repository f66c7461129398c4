package vtrans_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vtrans"
)

// markup is text that would end a comment, a string or an element in some output.
func markup() []string {
	return []string{
		"</script>", "<script>", "--", "-->", "]]>", "<!--", "&amp;", `"`, "'", `\`, "|", ";", "#", "//", "/*", "*/", "/--", "--/",
		"${1}", "{{.}}", "%s", "a b", "a\nb", "a\rb", "a.b", "a_b", "a-b", "a@1", "1", "-1", "_", "é", "列車", "\u2028",
	}
}

func reservedWords(target string) []string {
	const smt = `and or not xor ite let forall exists match par as assert true false distinct select store div mod abs rem
		to_real to_int is_int Int Bool Real Array String List Seq Set RegLan BitVec const lambda push pop exit reset echo
		NUMERAL DECIMAL STRING BINARY HEXADECIMAL implies iff equals if insert head tail nil cons map default union subset
		concat extract repeat bvadd bvnot fp RNE roundTowardZero sin cos exp sqrt pi euler tuple bag sep pto wand emp
		is update char divisible reachable check-sat str.len re.all set.empty bv2nat int2bv eqrange choice bv Relation Table Tuple Bag Unit`
	return strings.Fields(map[string]string{
		"ispl": `Semantics MultiAssignment SingleAssignment MA SA Agent Environment Obsvars Lobsvars Vars RedStates GreenStates Actions
			Action Protocol Other Evolution Evaluation InitStates Groups Fairness Formulae end boolean true false if and or
			AG EG AX EX AF EF A E X F G U K GK GCK DK O LTL CTL none`,
		"smv": `MODULE DEFINE MDEFINE CONSTANTS VAR IVAR FROZENVAR FUN INIT TRANS INVAR SPEC CTLSPEC LTLSPEC PSLSPEC COMPUTE NAME INVARSPEC
			FAIRNESS JUSTICE COMPASSION ISA ASSIGN CONSTRAINT SIMPWFF CTLWFF LTLWFF PSLWFF COMPWFF COMPID IN MIN MAX MIRROR PRED
			PREDICATES READ WRITE CONSTARRAY process array of boolean integer real Integer Real Word word word1 bool toint signed unsigned
			extend resize sizeof uwconst swconst typeof floor EX AX EF AF EG AG E F O G H X Y Z A U S V T BU EBF ABF EBG ABG case esac mod
			next init union in xor xnor self TRUE FALSE count abs max min running main sin cos tan asin acos atan exp ln pow sqrt pi itype`,
		"smt2": smt,
		"horn": smt,
		"pyv": `sort relation constant function mutable immutable derived definition init transition modifies invariant safety sketch axiom
			theorem zerostate onestate twostate new old forall exists true false if then else let in sat unsat trace any assert distinct
			automaton global phase self int bool not and or`,
		"vxs": `class pomdp sync common agent environment protocol other public sees init define group fair property true false deadlock
			none bool Z mod div min max abs A E X F G U K AG AF AX EG EF EX GK DK GCK`,
	}[target])
}

func escape(word string) string {
	var text strings.Builder
	_ = xml.EscapeText(&text, []byte(word)) // a Builder never fails
	return text.String()
}

// relay is a model in which each word names a module, a variable, a value, a label and a
// property. The modules move one after another. Every property holds but one more, the last.
func relay(words []string) string {
	var text strings.Builder
	for i, word := range words {
		fmt.Fprintf(&text, `
			<sort id="s%[1]d" kind="int"><value>idle</value><value>%[2]s</value></sort>
			<symbol id="x%[1]d" name="%[2]s" sort="s%[1]d"/><symbol id="y%[1]d" scope="%[2]s" name="%[2]s" sort="bool"/>
			<init><eq><read symbol="x%[1]d"/><int>0</int></eq></init><init><not><read symbol="y%[1]d"/></not></init>
			<module name="%[2]s"><owns symbol="x%[1]d"/><owns symbol="y%[1]d"/>
			<command name="%[2]s" label="%[2]s"><guard><or><bool>%[4]t</bool><read symbol="y%[3]d"/></or></guard>
			<assign symbol="x%[1]d"><int>1</int></assign><assign symbol="y%[1]d"><bool>true</bool></assign></command></module>
			<agent name="%[2]s"><observes symbol="x%[1]d"/><observes symbol="y%[1]d"/></agent>
			<property name="%[2]s" text="%[2]s"><always><implies>
			<eq><read symbol="x%[1]d"/><int>1</int></eq><read symbol="y%[1]d"/></implies></always></property>`,
			i, escape(word), max(i-1, 0), i == 0)
	}
	return fmt.Sprintf(`<model version="1" name="a&#10;-- ]]&gt; */ |">%s
		<property name="unmoved"><always><not><read symbol="y0"/></not></always></property></model>`, text.String())
}

// vocabulary is a first-order model in which each word names a sort, a relation, a
// parameter, a bound variable, a transition and an inductive invariant.
func vocabulary(words []string) string {
	var text strings.Builder
	for i, word := range words {
		fmt.Fprintf(&text, `
			<sort id="s%[1]d" name="%[2]s" kind="opaque"/><symbol id="r%[1]d" name="%[2]s" sort="bool"><index sort="s%[1]d"/></symbol>
			<variable id="v%[1]d" name="%[2]s" sort="s%[1]d"/><variable id="p%[1]d" name="%[2]s" sort="s%[1]d"/>
			<init><forall variable="v%[1]d"><read symbol="r%[1]d"><var variable="v%[1]d"/></read></forall></init>
			<module name="%[2]s"><owns symbol="r%[1]d"/><command name="%[2]s"><parameter variable="p%[1]d"/>
			<guard><read symbol="r%[1]d"><var variable="p%[1]d"/></read></guard><frees symbol="r%[1]d"/>
			<relation><forall variable="v%[1]d"><next symbol="r%[1]d"><var variable="v%[1]d"/></next></forall></relation></command></module>
			<property name="%[2]s"><always><forall variable="v%[1]d"><read symbol="r%[1]d"><var variable="v%[1]d"/></read></forall></always></property>`,
			i, escape(word))
	}
	return `<model version="1" name="m">` + text.String() + `</model>`
}

func readText(t *testing.T, name, from, text string) *vtrans.Model {
	t.Helper()
	model, err := vtrans.Read(t.Context(), vtrans.Options{From: from}, vtrans.File{Name: name, Text: strings.NewReader(text)})
	if err != nil {
		t.Fatalf("%.2000v", err)
	}
	return model
}

// judge is the program that a target is written for.
type judge struct {
	target  string
	command []string // FILE stands for the translation
	// verdict matches one verdict in the output; its first group matches if that is "holds".
	verdict string
	want    string // a pattern for the verdicts on a model in which only the last property fails
}

func (j judge) program() string {
	if j.command == nil {
		return "vtrans"
	}
	return j.command[0]
}

// batches deals out the hard names. Solvers are slow on large models, and mypyvy is slow to start.
func (j judge) batches() iter.Seq[[]string] {
	size := 8
	if j.target == "pyv" {
		size = 100
	}
	return slices.Chunk(slices.Concat(markup(), reservedWords(j.target)), size)
}

// verdicts gives a T or an F for each verdict. With no command, vtrans reads its own output.
func (j judge) verdicts(t *testing.T, text string) (verdicts, output string) {
	t.Helper()
	if j.command == nil {
		result, err := readText(t, "again", j.target, text).Check(t.Context(), vtrans.CheckOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range result.Properties {
			output += string(p.Verdict) + "\n"
		}
	} else {
		if _, err := exec.LookPath(j.command[0]); err != nil {
			t.Skip(j.command[0], "is not on PATH")
		}
		folder, file := t.TempDir(), "model."+j.target
		if err := os.WriteFile(filepath.Join(folder, file), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		run := exec.CommandContext(t.Context(), j.command[0])
		for _, arg := range j.command[1:] {
			run.Args = append(run.Args, strings.ReplaceAll(arg, "FILE", file))
		}
		run.Dir = folder
		printed, _ := run.CombinedOutput() // exit codes say little about these programs
		output = string(printed)
	}
	for _, match := range regexp.MustCompile("(?m)"+j.verdict).FindAllStringSubmatch(output, -1) {
		verdicts += map[bool]string{true: "T", false: "F"}[match[1] != ""]
	}
	return verdicts, output
}

func judges(t *testing.T) []judge {
	schema, err := filepath.Abs("docs/vtrans.xsd")
	if err != nil {
		t.Fatal(err)
	}
	const smt, own = `^(unsat)$|^sat$|^\(error`, `(holds)|fails`
	return []judge{
		{"ispl", []string{"mcmas", "FILE"}, `is (?:(TRUE)|FALSE) in the model$`, each},
		{"smv", []string{"NuSMV", "FILE"}, ` is (?:(true)|false)$`, each},
		{"smt2", []string{"z3", "FILE"}, smt, each},
		{"smt2", []string{"cvc5", "--incremental", "FILE"}, smt, each},
		{"horn", []string{"z3", "FILE"}, `^(sat)$|^unsat$|^\(error`, "F"},
		{"pyv", []string{"mypyvy", "typecheck", "--print-program=str", "FILE"}, `^(safety) |^error`, "T+"},
		{"aiger", []string{"berkeley-abc", "-c", "read_aiger FILE; pdr -a"}, `(Disproved = 1\. Undecided = 0)`, "T"},
		{"vxs", nil, own, each},
		{"xml", nil, own, each},
		{"xml", []string{"xmllint", "--noout", "--schema", schema, "FILE"}, `(validates)|fails`, "T"},
	}
}

// each is the answer of a judge that speaks of each property or obligation, in any order.
const each = "T*FT*"

func TestNamesStayTextInEveryTarget(t *testing.T) {
	for _, j := range judges(t) {
		t.Run(j.target+" "+j.program(), func(t *testing.T) {
			t.Parallel()
			for words := range j.batches() {
				got, output := j.verdicts(t, translation(t, readText(t, "relay", "xml", relay(words)), j.target))
				if !regexp.MustCompile("^"+j.want+"$").MatchString(got) || j.want == each && len(got) <= len(words) {
					t.Errorf("%q: got %s, want %s:\n%.2000s", words, got, j.want, output)
				}
			}
		})
	}
}

func TestFirstOrderNamesStayText(t *testing.T) {
	for _, j := range judges(t) {
		if j.target != "smt2" && j.target != "pyv" {
			continue
		}
		t.Run(j.target+" "+j.program(), func(t *testing.T) {
			t.Parallel()
			for words := range j.batches() {
				got, output := j.verdicts(t, translation(t, readText(t, "vocabulary", "xml", vocabulary(words)), j.target))
				if got == "" || strings.Contains(got, "F") {
					t.Errorf("%q: got %s:\n%.2000s", words, got, output)
				}
			}
		})
	}
}

// A file's name reaches headers, comments and the model's name. There it must change nothing else.
func TestFileNamesStayText(t *testing.T) {
	const text = `class pomdp; agent a { bool b := false; [] true -> b := true; };
		property any := AG (a.b || !a.b); property never := AG !a.b;`
	name := strings.ReplaceAll(strings.Join(markup(), "\n"), "/", `\`) + "\xff\x01 -- ]]> .vxs"
	for _, j := range judges(t) {
		t.Run(j.target+" "+j.program(), func(t *testing.T) {
			t.Parallel()
			got, output := j.verdicts(t, translation(t, readText(t, name, "vxs", text), j.target))
			if !regexp.MustCompile("^" + j.want + "$").MatchString(got) {
				t.Errorf("got %s, want %s:\n%.2000s", got, j.want, output)
			}
		})
	}
}

func TestNamesStayTextInReports(t *testing.T) {
	words := markup()
	model := readText(t, "relay", "xml", relay(words))
	checked, err := model.Check(t.Context(), vtrans.CheckOptions{Graph: true})
	if err != nil {
		t.Fatal(err)
	}
	requireText(t, checked, words)
	if again := readText(t, "again", "xml", translation(t, model, "xml")).Properties(); !slices.Equal(again[:len(words)], words) {
		t.Errorf("after XML the properties are %q", again)
	}

	words = words[:8]
	broken := strings.ReplaceAll(vocabulary(words), "<next ", "<not><next ")
	model = readText(t, "broken", "xml", strings.ReplaceAll(broken, "</next>", "</next></not>"))
	proof, err := model.Prove(t.Context(), vtrans.ProveOptions{Solver: "none"})
	if err != nil {
		t.Fatal(err)
	}
	requireText(t, proof, words)
}

// requireText requires each word to come through a report's JSON and HTML, and to add no markup to the page.
func requireText(t *testing.T, result interface{ HTML(string) ([]byte, error) }, words []string) {
	t.Helper()
	data, err := json.Marshal(result)
	if err != nil {
		t.Fatal(err)
	}
	var values []string
	for decoder := json.NewDecoder(bytes.NewReader(data)); ; {
		token, err := decoder.Token()
		if err != nil {
			break
		}
		values = append(values, fmt.Sprint(token))
	}
	requireAll(t, strings.Join(values, " "), words...)

	page, err := result.HTML(hostileTitle)
	if err != nil {
		t.Fatal(err)
	}
	requireAll(t, html.UnescapeString(string(page)), words...)
	for _, raw := range []string{"<script", "</script", "<!--", "-->", "]]>"} {
		if bytes.Contains(page, []byte(raw)) {
			t.Errorf("the page holds %q", raw)
		}
	}
}
