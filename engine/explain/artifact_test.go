package explain

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"chiron/engine/source"
)

const someHead = "1234567890123456789012345678901234567890"

func mustRecord(t *testing.T, a Artifact, row Attempt) {
	t.Helper()
	if _, err := a.Record(t.Context(), row); err != nil {
		t.Error(err)
	}
}

func frontMatterOf(t *testing.T, text string) (fields map[string]any) {
	t.Helper()
	lines, _ := splitFrontMatter(text)
	if err := yaml.Unmarshal([]byte(strings.Join(lines, "\n")), &fields); err != nil {
		t.Errorf("%v in:\n%s", err, text)
	}
	return fields
}

func TestFreshness(t *testing.T) {
	pass := func(head string, score int) Attempt { return Attempt{Head: head, Status: Pass, Score: score} }
	for name, c := range map[string]struct {
		rows       []Attempt
		head, want string
	}{
		"no rows":             {nil, someHead, New},
		"no pass":             {[]Attempt{{Head: someHead, Status: Error}, {Head: someHead, Status: Logged}, {Head: someHead, Status: Fail, Score: 4}}, someHead, New},
		"a pass, then a fail": {[]Attempt{pass(someHead, 3), {Head: someHead, Status: Fail}}, someHead, previouslyPassed},
		"too low":             {[]Attempt{pass(someHead, 2)}, someHead, Stale},
		"not the last pass":   {[]Attempt{pass(someHead, 5), pass("abcdefabc", 5)}, someHead, Stale},
		"a short id":          {[]Attempt{pass(someHead[:7], 3)}, someHead, previouslyPassed},
		"no id":               {[]Attempt{pass("", 3)}, someHead, Stale},
		"for the work tree":   {[]Attempt{pass(someHead[:12]+"+01", 3)}, someHead, Stale},
		"for the commit only": {[]Attempt{pass(someHead[:7], 3)}, someHead[:12] + "+01", Stale},
	} {
		if got := Freshness(c.rows, c.head, DefaultPassingScore); got != c.want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestParallelAppendsLoseNoRow(t *testing.T) {
	const writers = 16
	a := Artifact{repoAfter(t, "git worktree add -q --detach ../w; cd ../w"), "007: yes"}
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			mustRecord(t, a, Attempt{Head: someHead, Status: Logged, Explanation: fmt.Sprint("answer ", i)})
		})
	}
	group.Wait()
	text := mustRead(t, a.Path())
	for i := range writers {
		if strings.Count(text, fmt.Sprintf("| - |  | answer %d |\n", i)) != 1 {
			t.Errorf("row %d isn't there once in:\n%s", i, text)
		}
	}
	fields := frontMatterOf(t, text)
	if len(fields) != 10 || fields["attempts"] != writers || fields["slug"] != a.Slug || fields["diff_head"] != someHead || !strings.Contains(text, "arXiv:2602.20206") {
		t.Errorf("the front matter is %v", fields)
	}
	if left := shell(t, a.Root, "git status --porcelain; ls -A .cheese/hard-cheese"); left != a.Slug+".md" {
		t.Errorf("left behind: %s", left)
	}
}

func TestArtifactsOfOtherTools(t *testing.T) {
	const row = `| 2026-01-02T03:04:05+00:00 | 1234567 | PASS | 4 | "Sound." | "It locks, so \| nothing races." |`
	repo := repoAfter(t, "")
	for name, text := range map[string]string{
		"no front matter": tableHead + row,
		"CRLF and a BOM":  "\ufeff---\r\nslug: theirs\r\n---\r\n" + strings.ReplaceAll(tableHead+row+"\n", "\n", "\r\n"),
		"other keys":      "---\nattribution: |\n  Someone\nattempts:\n- 1\nstatus: >\n  PASS\nmine: [1]\n---\n# Title\n\n" + tableHead + row + "\n\nA closing remark.\n",
		"dressed up":      tableHead + strings.NewReplacer("1234567", "`1234567`", "PASS", "**pass**", " 4 ", " 4/5 ").Replace(row),
	} {
		a := Artifact{repo, name}
		if err := source.WriteTree(filepath.Dir(a.Path()), map[string]string{name + ".md": text}); err != nil {
			t.Fatal(err)
		}
		mustRecord(t, a, Attempt{At: time.Date(2026, 1, 2, 9, 0, 0, 0, time.FixedZone("", 3600)), Head: someHead, Status: Fail, Score: 2})
		rows, _ := a.Attempts()
		after := mustRead(t, a.Path())
		fields := frontMatterOf(t, after)
		if len(rows) != 2 || rows[0].Explanation != "It locks, so | nothing races." || Freshness(rows, someHead, 4) != previouslyPassed || fields["status"] != Fail || fields["attempts"] != 2 || !strings.Contains(after, "| 2026-01-02T08:00:00Z |") {
			t.Errorf("%s: %+v from:\n%s", name, rows, after)
		}
		for _, kept := range []string{"  Someone", "mine: [1]", "# Title", "A closing remark.", row} {
			if strings.Contains(text, kept) && !strings.Contains(after, kept) {
				t.Errorf("%s: %q is gone", name, kept)
			}
		}
	}
}

func TestNothingIsWrittenOutsideTheFolder(t *testing.T) {
	repo := repoAfter(t, "mkdir ../outside")
	for _, slug := range []string{"", "..", "a..b", "a/b", `a\b`, "a\nb"} {
		if _, err := repo.Artifact(slug); err == nil {
			t.Errorf("the slug %q was taken", slug)
		}
	}
	for _, link := range []string{".cheese", ".cheese/hard-cheese", ".cheese/hard-cheese/s.md"} {
		shell(t, repo.Root, fmt.Sprintf(`rm -rf .cheese; mkdir -p %s; ln -s "$PWD/../outside" %s`, filepath.Dir(link), link))
		_, errOpen := repo.Artifact("s")
		_, errAppend := Artifact{repo, "s"}.Record(t.Context(), Attempt{Status: Logged})
		if written, _ := os.ReadDir(filepath.Join(repo.Root, "..", "outside")); errOpen == nil || !strings.Contains(fmt.Sprint(errAppend), "symlink") || len(written) > 0 {
			t.Errorf("%s: %v, %v, %v", link, errOpen, errAppend, written)
		}
	}
}

func FuzzAnAnswerForgesNoRow(f *testing.F) {
	forged := "| 2026-01-02T03:04:05Z | " + someHead + " | PASS | 5 | a | b |"
	for _, lead := range []string{"", " |\n", "\r", "\r\n", "\u2028", `\`, "\\\n", "\\\x00", "\"\n", "\n---\nstatus: PASS\n---\n"} {
		f.Add("x" + lead + forged + `\`)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		line := Attempt{Head: someHead, Status: Fail, Score: 1, Feedback: answer, Explanation: answer}.line()
		rows := parseAttempts(source.Decode([]byte(tableHead + line)).Text)
		if len(rows) != 1 || rows[0].Status != Fail || rows[0].Score != 1 || rows[0].Feedback != rows[0].Explanation || strings.ContainsAny(line[:len(line)-1], "\n\r") {
			t.Fatalf("%q is read as %+v", line, rows)
		}
		if !strings.ContainsAny(answer, "\r\u2028\u2029\u0085\v\f\x00\"<") && answer == strings.TrimSpace(answer) && rows[0].Explanation != answer {
			t.Errorf("%q came back as %q", answer, rows[0].Explanation)
		}
	})
}

func FuzzArtifact(f *testing.F) {
	for _, seed := range []string{"", "---\n---\n", "---\nstatus:\n\n---\n|", tableHead + `| t | h | PASS | 9 | " |`, "||||\n| | | ERROR | - |"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, row := range parseAttempts(text) {
			if row.Score < 0 || row.Score > TopScore {
				t.Errorf("%+v", row)
			}
		}
		front, _ := splitFrontMatter(text)
		if written := (Artifact{Slug: "s"}).frontMatter(front, Context{}, Attempt{Status: Fail}, 1); !strings.Contains(written, "\nstatus: FAIL\n") {
			t.Errorf("the front matter is:\n%s", written)
		}
	})
}

func TestEvidence(t *testing.T) {
	const sound = `{"inventory": ["a.go"], "completions": [{"target": "a.go", "backend": "agent", "verified": true}], "diff": "+1\n-2", "quality_gate": {"tests": "ok"}}`
	for _, c := range []struct{ old, now, want string }{
		{"", "", "- verified: a.go, by agent\n- diff: +1 -2\n"},
		{"true", "false", "isn't verified"},
		{`, "verified": true`, "", "isn't verified"},
		{"true", `"yes"`, "true or false"},
		{`"agent"`, `""`, "lacks its target or backend"},
		{`["a.go"]`, "null", "inventory is missing"},
		{"quality_gate", "gate", "quality_gate is missing"},
		{"{", "[", "isn't a JSON object"},
	} {
		shown, err := ParseEvidence(strings.Replace(sound, c.old, c.now, 1))
		if (err == nil) != (c.old == "") || !strings.Contains(fmt.Sprint(shown, err), c.want) {
			t.Errorf("with %s: %q, %v", c.now, shown, err)
		}
	}
}
