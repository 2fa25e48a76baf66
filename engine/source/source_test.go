package source

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron/engine/proptest"

	"pgregory.net/rapid"
)

func utf16LE(text string) string {
	var b strings.Builder
	for _, r := range text {
		b.WriteString(string([]byte{byte(r), byte(r >> 8)}))
	}
	return b.String()
}

func TestApplyChangesOnlyTheEdit(t *testing.T) {
	for name, c := range map[string]struct{ before, after string }{
		"LF":              {"a\nold\nz\n", "a\nnew\nmore\nz\n"},
		"CRLF":            {"a\r\nold\r\nz\r\n", "a\r\nnew\r\nmore\r\nz\r\n"},
		"CR":              {"a\rold\rz\r", "a\rnew\rmore\rz\r"},
		"mixed":           {"a\nold\r\nz\r\n", "a\nnew\r\nmore\r\nz\r\n"},
		"mostly LF":       {"old\r\na\nz\n", "new\r\nmore\r\na\nz\n"},
		"BOM":             {utf8BOM + "a\nold\n", utf8BOM + "a\nnew\nmore\n"},
		"Latin-1":         {"caf\xe9\nold\n", "caf\xe9\nnew\nmore\n"},
		"no last newline": {"old\r\nz", "new\r\nmore\r\nz"},
		"UTF-16":          {"\xff\xfe" + utf16LE("é\r\nold\r\n"), "\xff\xfe" + utf16LE("é\r\nnew\r\nmore\r\n")},
		"UTF-16, no BOM":  {utf16LE("ab\nold\n"), utf16LE("ab\nnew\nmore\n")},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			target, link := filepath.Join(dir, "target.go"), filepath.Join(dir, "a línk.go")
			if err := errors.Join(os.WriteFile(target, []byte(c.before), 0o750), os.Symlink(target, link)); err != nil {
				t.Fatal(err)
			}
			file, err := Read(link)
			if err == nil {
				err = Apply(link, file.Text, strings.Replace(file.Text, "old", "new\nmore", 1))
			}
			got, _ := os.ReadFile(target)
			if info, _ := os.Stat(target); err != nil || string(got) != c.after || info.Mode().Perm() != 0o750 {
				t.Errorf("got %q with mode %v and error %v, want %q", got, info.Mode(), err, c.after)
			}
		})
	}
}

func TestApplyMergesOrRefusesWhenTheFileChanged(t *testing.T) {
	const base = "one\ntwo\nthree\nfour\n"
	path := filepath.Join(t.TempDir(), "f")
	for theirs, want := range map[string]string{
		"one\ntwo\nthree\nFOUR\n": "ONE\ntwo\nthree\nFOUR\n",
		"ONE\ntwo\nthree\nfour\n": "ONE\ntwo\nthree\nfour\n",
		"1\ntwo\nthree\nfour\n":   "",
	} {
		if err := os.WriteFile(path, []byte(theirs), 0o600); err != nil {
			t.Fatal(err)
		}
		err := Apply(path, base, "ONE\ntwo\nthree\nfour\n")
		got, _ := os.ReadFile(path)
		if want == "" && (!errors.Is(err, ErrConflict) || string(got) != theirs) || want != "" && string(got) != want {
			t.Errorf("over %q: got %q, %v", theirs, got, err)
		}
	}
}

func TestLimitsAreNamed(t *testing.T) {
	for text, want := range map[string]error{
		"a\x00b": errBinary, strings.Repeat("x", 100_001): errLongLine, strings.Repeat("x\n", 3<<20): errTooLarge, strings.Repeat("é", 100_000): nil,
	} {
		if got := CheckLimits(text); !errors.Is(got, want) {
			t.Errorf("%d bytes: got %v, want %v", len(text), got, want)
		}
	}
}

func TestADiffPatchesBack(t *testing.T) {
	lines := rapid.Map(rapid.SliceOf(rapid.SampledFrom([]string{"a\n", "b\n", "\n", "-- c\n", "\td\n"})), func(l []string) string { return strings.Join(l, "") })
	proptest.Check(t, func(t *rapid.T) {
		before, after := "top\n"+lines.Draw(t, "before"), "top\n"+lines.Draw(t, "after")
		if got, err := Patch(before, Unified("f", before, after)); got != after || err != nil {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestPatchPlacesAHunkByItsText(t *testing.T) {
	if got, err := Patch("a\nb\nc\n", "@@ -40,9 +40,9 @@\n b\n-c\n+C\n"); got != "a\nb\nC\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Patch("a\n", "@@ -1 +1 @@\n-x\n+y\n"); err == nil || !strings.Contains(err.Error(), "hunk 1") {
		t.Errorf("a hunk that doesn't fit gave %v", err)
	}
}

func FuzzPatch(f *testing.F) {
	f.Add("a\nb\nc\n", "@@ -2 +2 @@\n-b\n+B\n")
	f.Add("a", "--- x\n+++ x\n@@ -99999999999999999999,1 +1 @@\n-a\n\\ No newline at end of file\n")
	f.Fuzz(func(t *testing.T, text, patch string) {
		if patched, err := Patch(text, patch); err == nil && len(patched) > len(text)+2*len(patch) {
			t.Errorf("%q came from nowhere", patched)
		}
	})
}
