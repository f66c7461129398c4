package vtrans_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"vtrans"
)

const hostileTitle = `</title></script><script>document.title="ran"</script> -- ]]>`

// render returns the document that Chromium builds from a page.
func render(t *testing.T, page []byte, err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	for _, outside := range []string{"<script", "src=", "http://", "https://"} {
		if strings.Contains(string(page), outside) {
			t.Errorf("the page holds %q", outside)
		}
	}
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH")
	}
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, page, 0o600); err != nil {
		t.Fatal(err)
	}
	profile, err := os.MkdirTemp("", "vtrans-chromium")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(profile)
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + profile, "--dump-dom",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	dom, err := exec.CommandContext(t.Context(), browser, append(args, "file://"+path)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(dom)
}

func requireAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("missing: %s", part)
		}
	}
}

func TestCheckPageInABrowser(t *testing.T) {
	model, err := vtrans.Load(t.Context(), vtrans.Options{}, "examples/trains-labels.vxs")
	if err != nil {
		t.Fatal(err)
	}
	result, err := model.Check(t.Context(), vtrans.CheckOptions{Graph: true, Count: true})
	if err != nil {
		t.Fatal(err)
	}
	page, err := result.HTML(hostileTitle)
	dom := render(t, page, err)
	requireAll(t, dom, "<h1>&lt;/title&gt;&lt;/script&gt;", "<b>24</b>", `<td data-name="train1.phase" class="changed">TUNNEL</td>`, "<code>property exclusive", `<tr class="loop`, "Alike to train1")
	if got := strings.Count(dom, "<circle"); got != 24 {
		t.Errorf("the graph has %d states, want 24", got)
	}
}

func TestProofPageInABrowser(t *testing.T) {
	const text = `sort key sort door
		mutable relation opens(key, door)
		mutable relation spare(door)
		init !opens(K, D) & spare(D)
		transition cut(k: key, d: door) modifies opens, spare
		  spare(d) & (new(opens(K, D)) <-> opens(K, D) | K = k & D = d) & (new(spare(D)) <-> spare(D) & D != d)
		safety [one_key] opens(K, D) & opens(L, D) -> K = L`
	model, err := vtrans.Read(t.Context(), vtrans.Options{}, vtrans.File{Name: "keys.pyv", Text: strings.NewReader(text)})
	if err != nil {
		t.Fatal(err)
	}
	proof, err := model.Prove(t.Context(), vtrans.ProveOptions{Solver: "none"})
	if err != nil {
		t.Fatal(err)
	}
	page, err := proof.HTML(hostileTitle)
	dom := render(t, page, err)
	requireAll(t, dom, "cut does not preserve one_key", "State 0: before cut(", "State 1: after cut(", `class="arrow differs"`, "may be unreachable")
	if got := strings.Count(dom, "<circle"); got != 6 {
		t.Errorf("%d entities are drawn, want two keys and a door, twice", got)
	}
}
