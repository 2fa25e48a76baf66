package explain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"chiron/engine/words"
)

// repoAfter runs a script in a repository whose main has a.txt, with the lines 1 to 40, and opens the folder that it ends in.
func repoAfter(t *testing.T, script string) Repo {
	t.Helper()
	root := t.TempDir()
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(root, "gitconfig"))
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_CEILING_DIRECTORIES", root)
	repo, err := OpenRepo(t.Context(), shell(t, root, `git config --global user.name Ada; git config --global user.email ada@example.com
		git init -qb main r; cd r; seq 40 > a.txt; commit; `+script+"\npwd"))
	if err != nil {
		t.Fatal(err)
	}
	return repo
}

func shell(t *testing.T, dir, script string) string {
	t.Helper()
	cmd := exec.Command("sh", "-ec", `commit() { git add -A; git commit -qm work "$@"; }
		edit() { sed "$1" "${2:-a.txt}" > .new; mv .new "${2:-a.txt}"; }
		branch() { git checkout -qb topic; }
		work() { branch; edit '5s/$/!/'; commit; }
		`+script)
	var complaints strings.Builder
	cmd.Dir, cmd.Stderr = dir, &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, &complaints)
	}
	return strings.TrimSpace(string(out))
}

func changeAfter(t *testing.T, script string) *Change {
	t.Helper()
	change, err := repoAfter(t, script).Change(t.Context(), Scope{})
	if err != nil {
		t.Fatal(err)
	}
	return change
}

func TestTheRightDiffOrTheCause(t *testing.T) {
	const clone, shallow = "git clone -q . ../c; cd ../c; ", `git clone -q --depth 1 "file://$PWD" ../c `
	const settings = `git config color.ui always; git config diff.noprefix true; git config diff.mnemonicPrefix true; git config diff.context 30
		git config diff.interHunkContext 50; git config diff.external false; git config diff.renames false; git config diff.relative true; git config diff.suppressBlankEmpty true
		git config diff.orderFile gone; git config diff.x.textconv false; echo '* diff=x' > .git/info/attributes; git config log.showSignature true; `
	worktree := Scope{Worktree: true}
	for name, c := range map[string]struct {
		script string
		scope  Scope
		want   string
	}{
		"no remote":             {"work", Scope{}, "main a.txt:5-5"},
		"nothing":               {"branch", Scope{}, "main"},
		"master":                {"git branch -m master; work", Scope{}, "master a.txt:5-5"},
		"main has moved on":     {"work; git checkout -q main; echo b > b; commit; git checkout -q topic", Scope{}, "main a.txt:5-5"},
		"origin/main first":     {clone + "edit 9d; commit", Scope{}, "origin/main a.txt:9-9"},
		"a default branch":      {"git branch -m trunk; " + clone + "work", Scope{}, "origin/trunk a.txt:5-5"},
		"another remote":        {"git branch -m trunk; git clone -qo up . ../c; cd ../c; work", Scope{}, "up/trunk a.txt:5-5"},
		"no base":               {"git branch -m trunk; work", Scope{}, "error: --base REF"},
		"a named base and head": {"work; edit 30d; commit; git checkout -q main", Scope{Base: "topic~", Head: "topic"}, "topic~ a.txt:30-30"},
		"a base that is a flag": {"work", Scope{Base: "--all"}, "error: names no commit"},
		"unrelated histories":   {"git checkout -q --orphan other; echo b > b; commit", Scope{}, "error: no history in common"},
		"a detached head":       {"work; git checkout -q --detach", Scope{}, "main a.txt:5-5"},
		"shallow, and enough":   {shallow + "; cd ../c; work", Scope{}, "origin/main a.txt:5-5"},
		"shallow, and cut off":  {"work; " + shallow + "--no-single-branch; cd ../c", Scope{}, "error: shallow clone doesn't reach"},
		"shallow, one branch":   {"work; git checkout -q main; " + shallow + "-b topic; cd ../c", Scope{}, "error: shallow clone has no main"},
		"shallow, as advised":   {"work; git checkout -q main; " + shallow + "-b topic; cd ../c; " + strings.Split(deepen, "`")[1], Scope{}, "origin/main a.txt:5-5"},
		"a linked worktree":     {"git worktree add -q --detach ../w; cd ../w; work", Scope{}, "main a.txt:5-5"},
		"from a subfolder":      {"work; mkdir sub; cd sub", Scope{}, "main a.txt:5-5"},
		"a rename":              {"branch; git mv a.txt 'é b.txt'; commit", Scope{}, "main é b.txt:1-1"},
		"a rename, edited":      {"work; git mv a.txt 'é b.txt'; commit", Scope{}, "main é b.txt:5-5"},
		"binary, mode, quoted":  {`branch; printf '\0\1' > 'x y.png'; chmod +x a.txt; echo x > 'q"q'; commit`, Scope{}, `main q"q:1-1 a.txt:1-1 x y.png:1-1`},
		"a deleted file":        {"branch; rm a.txt; commit", Scope{}, "main a.txt:1-1"},
		"removals":              {"branch; edit '3s/$/!/;6d;40d'; commit", Scope{}, "main a.txt:3-6 a.txt:38-38"},
		"CRLF, Latin-1, no end": {`branch; printf 'a\r\n\351\r\n++ b/c' > b; commit`, Scope{}, "main b:1-3"},
		"the user's settings":   {"work; edit 30d; git mv a.txt b.txt; commit; " + settings, Scope{}, "main b.txt:5-5 b.txt:30-30"},
		"an ignored submodule":  {"branch; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),lib; git commit -qm lib; mkdir lib; git config diff.ignoreSubmodules all", Scope{}, "main lib:1-1"},
		"uncommitted besides":   {"work; echo b > b", Scope{}, "main a.txt:5-5 dirty"},
		"only records besides":  {"work; mkdir .cheese; echo b > .cheese/b", Scope{}, "main a.txt:5-5"},
		"the work tree":         {`work; edit 9d; seq 3 > 'n w'; seq 2 > s; git add s; echo x > .git/info/exclude; seq 9 > x; ln -s a.txt link; ` + settings, worktree, "HEAD n w:1-3 s:1-2 a.txt:9-9 link:1-1"},
		"a clean work tree":     {"work", worktree, "HEAD"},
		"no commit":             {"git init -q ../e; cd ../e; echo b > b", Scope{}, "error: --worktree"},
		"no commit, in SHA-256": {"git init -q --object-format=sha256 ../e; cd ../e; echo b > b", worktree, "nothing b:1-1"},
		"over the limit":        {"branch; head -c 53000000 /dev/zero | tr '\\0' x > big; commit", Scope{}, "error: 50 MB"},
	} {
		t.Run(name, func(t *testing.T) {
			change, err := repoAfter(t, c.script).Change(t.Context(), c.scope)
			if cause, fails := strings.CutPrefix(c.want, "error: "); fails || err != nil {
				if !fails || !strings.Contains(fmt.Sprint(err), cause) {
					t.Errorf("the error is %v", err)
				}
				return
			}
			got := change.Base
			for _, h := range change.Hunks {
				got += " " + h.ID
			}
			if got += words.If(change.Dirty, " dirty"); got != c.want {
				t.Errorf("got %q from:\n%s", got, change.Diff)
			}
		})
	}
}

func TestRanking(t *testing.T) {
	change := changeAfter(t, `mkdir lib; printf 'func TestA() {}\nfunc TestB() {}\n' > lib/x_test.go
		{ echo '// Code generated by x. DO NOT EDIT.'; seq 40; } > made.go; { seq 20; echo 'mark = "@generated"'; } > maker.py
		for i in 1 2 3 4; do echo $i > busy.go; commit --author 'Bo <bo@example.com>'; done; branch
		edit 2d lib/x_test.go; edit '30s/$/ password admin/' made.go; edit '20s/$/!/' maker.py; echo 5 > busy.go; seq 500 > go.sum; seq 6 > plain.go
		echo 'if !isAdmin {' > who.go; echo 'mu.Lock()' > lib/lock.go; echo 'return err' > fail.go; echo 'port: 1' > app.yaml; commit`)
	var got []string
	for _, h := range change.Hunks {
		got = append(got, h.Path+": "+strings.Join(slices.DeleteFunc(h.Reasons, func(r string) bool { return r == "part of 10 files in 2 folders" || r == "1 changed line" }), ", "))
	}
	want := []string{
		"lib/x_test.go: deleted tests, you are new to this file", "lib/lock.go: concurrency", "who.go: authorization",
		"busy.go: 2 changed lines, changed 4 times before, you are new to this file", "app.yaml: configuration or secrets", "fail.go: error path", "plain.go: 6 changed lines",
		"maker.py: 2 changed lines, you are new to this file", "go.sum: lock file", "made.go: generated code",
	}
	if !slices.Equal(got, want) || len(change.Regions()) != 3 {
		t.Errorf("the ranking is:\n%s", strings.Join(got, "\n"))
	}
}

func TestTheSummaryHoldsEachRegionAndNoSecret(t *testing.T) {
	change := changeAfter(t, `branch; { echo "secret = '$(seq 200 | tr -d '\n')'"; seq 300; } > a.go; { echo '-----BEGIN'' PRIVATE KEY-----'; seq 7000 7200; } > b.pem; seq 900 999 > c.go; echo d > d.go; commit`)
	summary := change.summary()
	if strings.Count(summary, "\n") >= 80 || strings.Count(summary, "### ") != 3 || strings.Contains(summary, "12345") || strings.Contains(summary, "7001") || !strings.Contains(summary, "+901") {
		t.Errorf("the summary is:\n%s", summary)
	}
}

func TestIntent(t *testing.T) {
	change := changeAfter(t, "work; mkdir -p .cheese/specs; seq 50 > .cheese/specs/long.md; ln -s ../../a.txt .cheese/specs/link.md")
	for slug, lines := range map[string]int{"long": 30, "link": 0, "none": 0} {
		change.Intent = ""
		if change.ReadIntent(slug); len(strings.Fields(change.Intent)) != lines {
			t.Errorf("%s: %q", slug, change.Intent)
		}
	}
}

func TestAHookThatOthersShareIsLeftAlone(t *testing.T) {
	for script, cause := range map[string]string{
		"mkdir h; echo true > h/pre-push; commit; git config core.hooksPath h":                    "tracked by git",
		`git config --global core.hooksPath "$PWD/../h"`:                                          "all your repositories",
		"mkdir -p .git/hooks; cd .git/hooks; touch pre-push pre-push" + keptSuffix + "; cd ../..": "by hand",
	} {
		repo := repoAfter(t, script)
		_, err := repo.InstallHook(t.Context(), "chiron-tui")
		if _, ours, _, _ := repo.hook(t.Context()); ours || !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%s: %v", script, err)
		}
	}
}

func FuzzDiff(f *testing.F) {
	for _, seed := range []string{
		"diff --git a/x b/x\n--- a/x\n+++ b/x\n@@ -1,2 +1 @@\n--- a/y\n same\n\\ No newline at end of file",
		"diff --git \"a/\\t\" \"b/\\t\"\nnew file mode 100644\nBinary files differ\ndiff --git a/o b/n\nrename from o\nrename to n",
		"@@ -0,0 +9223372036854775807,99999999999999999999 @@\n+x\n+y", "diff --git \nrename to \n+++ ",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, diff string) {
		change := Change{Diff: diff, Hunks: rank(parseDiff(diff), past{})}
		for _, h := range change.Hunks {
			if h.Start < 1 || h.End < h.Start || len(h.Reasons) == 0 || h.At > strings.Count(diff, "\n") {
				t.Errorf("%+v", h)
			}
		}
		change.summary()
	})
}

func mustRead(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
