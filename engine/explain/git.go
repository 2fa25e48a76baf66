package explain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chiron/engine/runner"
	"chiron/engine/source"
	"chiron/engine/words"
)

const (
	maxDiffBytes   = 50 << 20
	maxIntentLines = 30
	outsideRecords = ":(top,exclude).cheese"
)

// The flags keep the user's own settings for diffs out, and run none of the repository's programs.
var diffFlags = []string{
	"-c", "diff.suppressBlankEmpty=false", "diff", "--no-ext-diff", "--no-textconv", "--no-color", "--no-relative", "--find-renames",
	"--src-prefix=a/", "--dst-prefix=b/", "--unified=3", "--inter-hunk-context=0", "--diff-algorithm=myers", "--indent-heuristic", "--submodule=short",
	"--ignore-submodules=dirty", "-l1000", "-O/dev/null",
}

// A Repo is a git work tree.
type Repo struct{ Root string }

// OpenRepo finds the repository that dir is in.
func OpenRepo(ctx context.Context, dir string) (Repo, error) {
	root, err := Repo{dir}.git(ctx, "rev-parse", "--show-toplevel")
	if _, missing := errors.AsType[*runner.MissingError](err); err != nil && !missing && strings.Contains(err.Error(), "not a git repository") {
		err = fmt.Errorf("%s isn't in a git repository, so there is no change to explain", dir)
	}
	return Repo{root}, err
}

func (r Repo) git(ctx context.Context, args ...string) (string, error) {
	output, err := runner.Git(ctx, r.Root, args...)
	return strings.TrimSuffix(output, "\n"), err
}

// commit gives "" for a name that is none.
func (r Repo) commit(ctx context.Context, name string) string {
	sha, _ := r.git(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}")
	return sha
}

// Head is the full id of the commit that is checked out.
func (r Repo) Head(ctx context.Context) (string, error) {
	if sha := r.commit(ctx, "HEAD"); sha != "" {
		return sha, nil
	}
	return "", errors.New("the repository has no commit yet; --worktree explains uncommitted work")
}

func (r Repo) defaultBase(ctx context.Context) (string, error) {
	candidates := []string{"origin/main"}
	remotes, _ := r.git(ctx, "remote") // none is fine
	for _, remote := range append([]string{"origin"}, strings.Fields(remotes)...) {
		if branch, err := r.git(ctx, "symbolic-ref", "--quiet", "--short", "refs/remotes/"+remote+"/HEAD"); err == nil {
			candidates = append(candidates, branch)
		}
	}
	for _, name := range append(candidates, "origin/master", "main", "master") {
		if r.commit(ctx, name) != "" {
			return name, nil
		}
	}
	if r.isShallow(ctx) {
		return "", errors.New("this shallow clone has no main branch to compare with; " + deepen)
	}
	return "", errors.New("there is no origin/main, default branch, main or master to compare with; name a base with --base REF")
}

const deepen = "run `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`, or name another base with --base REF"

func (r Repo) isShallow(ctx context.Context) bool {
	shallow, _ := r.git(ctx, "rev-parse", "--is-shallow-repository") // it only words another error
	return shallow == "true"
}

// A Scope says which change. Both names are optional.
type Scope struct {
	Base, Head string
	// Worktree takes what isn't committed, new files included.
	Worktree bool
}

// A Change is what is to be explained.
type Change struct {
	Repo
	// Base names what it is compared with. Head is a commit's id; for uncommitted work, a mark of that work follows it.
	Base, Head string
	Diff       string
	// Messages are those of its commits, and Intent is from its spec.
	Messages, Intent string
	// Hunks are ranked, riskiest first.
	Hunks []Hunk
	// Dirty is true if there is uncommitted work that isn't part of it.
	Dirty bool
}

// Change reads a change and ranks its hunks. With nothing changed, Diff is empty.
func (r Repo) Change(ctx context.Context, scope Scope) (*Change, error) {
	c := &Change{Repo: r, Base: scope.Base, Head: r.commit(ctx, orHead(scope.Head))}
	from, err := c.mergeBase(ctx, scope)
	if err != nil {
		return nil, err
	}
	if scope.Worktree {
		c.Diff, err = r.uncommitted(ctx, from)
		c.Head = fmt.Sprintf("%.12s+%08x", c.Head, uint32(words.Seed(c.Diff)))
	} else if c.Diff, err = r.git(ctx, slices.Concat(diffFlags, []string{from, c.Head, "--", outsideRecords})...); err == nil {
		c.Messages, _ = r.git(ctx, "log", "--no-show-signature", "--max-count=50", "--format=%B", from+".."+c.Head) // only a help to the judge
		status, _ := r.git(ctx, "status", "--porcelain", "--untracked-files=normal", "--", outsideRecords)
		c.Dirty = status != ""
	}
	if len(c.Diff) > maxDiffBytes {
		return nil, errors.New("the diff is over the limit of 50 MB; explain a smaller part with --base REF")
	}
	if err == nil && c.Diff != "" {
		hunks, history := parseDiff(c.Diff), r.past(ctx, from, orHead(scope.Head), scope.Worktree)
		history.generated = r.generated(ctx, from, hunks)
		c.Hunks = rank(hunks, history)
	}
	return c, err
}

// ShortHead is the default slug.
func (c *Change) ShortHead(ctx context.Context) string {
	commit, _, uncommitted := strings.Cut(c.Head, "+")
	if commit == "" {
		return "worktree"
	}
	short, _ := c.git(ctx, "rev-parse", "--short", commit) // it has just been read
	return short + words.If(uncommitted, "-worktree")
}

func orHead(name string) string {
	if name == "" {
		return "HEAD"
	}
	return name
}

func (c *Change) mergeBase(ctx context.Context, scope Scope) (from string, err error) {
	switch {
	case scope.Worktree && c.Head == "":
		c.Base = "nothing"
		return c.git(ctx, "hash-object", "-t", "tree", os.DevNull)
	case scope.Head != "" && c.Head == "":
		return "", fmt.Errorf("--head %s names no commit", scope.Head)
	case c.Head == "":
		return c.Repo.Head(ctx)
	case scope.Worktree && c.Base == "":
		c.Base = "HEAD"
	case c.Base == "":
		if c.Base, err = c.defaultBase(ctx); err != nil {
			return "", err
		}
	}
	base := c.commit(ctx, c.Base)
	if base != "" {
		if from, err = c.git(ctx, "merge-base", base, c.Head); err == nil {
			return from, nil
		}
	}
	if c.isShallow(ctx) {
		return "", fmt.Errorf("this shallow clone doesn't reach back to %s; %s", c.Base, deepen)
	} else if base == "" {
		return "", fmt.Errorf("--base %s names no commit", c.Base)
	}
	return "", fmt.Errorf("%s has no history in common with this branch; name another with --base REF", c.Base)
}

// uncommitted spells new files out itself, since adding them would change the user's index.
func (r Repo) uncommitted(ctx context.Context, from string) (string, error) {
	tracked, err := runner.Git(ctx, r.Root, slices.Concat(diffFlags, []string{from, "--", outsideRecords})...)
	if err != nil {
		return "", err
	}
	names, err := r.git(ctx, "ls-files", "-z", "--others", "--exclude-standard", "--", outsideRecords)
	var diff strings.Builder
	diff.WriteString(tracked)
	for name := range strings.FieldsFuncSeq(names, func(c rune) bool { return c == 0 }) {
		old, now := "a/"+name, "b/"+name
		if strings.ContainsAny(name, "\n\t\"") {
			old, now = fmt.Sprintf("%q", old), fmt.Sprintf("%q", now)
		}
		fmt.Fprintf(&diff, "diff --git %s %s\nnew file mode 100644\n", old, now)
		// A link may lead out of the repository, and what is there isn't part of the change.
		if info, err := os.Lstat(filepath.Join(r.Root, name)); err != nil || !info.Mode().IsRegular() || diff.Len() > maxDiffBytes {
			continue
		}
		if file, err := source.Read(filepath.Join(r.Root, name)); err != nil {
			fmt.Fprintf(&diff, "Binary files /dev/null and %s differ\n", now)
		} else if lines := source.SplitLines(file.Text); len(lines) > 0 {
			fmt.Fprintf(&diff, "--- /dev/null\n+++ %s\n@@ -0,0 +1,%d @@\n+%s\n", now, len(lines), strings.TrimSuffix(strings.Join(lines, "+"), "\n"))
		}
	}
	return strings.TrimSuffix(diff.String(), "\n"), err
}

// A past is how often each file changed before, in all and at the author's hand, and which files a program wrote.
type past struct {
	all, own  map[string]int
	generated map[string]bool
}

// generated reads the tops of the changed files, which a hunk further down doesn't show.
func (r Repo) generated(ctx context.Context, commit string, hunks []Hunk) map[string]bool {
	var paths []string
	for _, h := range hunks {
		if h.OldPath != "" {
			paths = append(paths, h.OldPath)
		}
	}
	found := map[string]bool{}
	for some := range slices.Chunk(slices.Compact(paths), 500) {
		args := []string{"--literal-pathspecs", "grep", "--no-color", "--no-column", "-I", "-n", "-z", "-E", generatedMark.String(), commit, "--"}
		matches, _ := r.git(ctx, append(args, some...)...) // no match is an error to git
		for match := range strings.Lines(matches) {
			if parts := strings.Split(match, "\x00"); len(parts) > 2 && countIn(parts[1]) <= topLines {
				found[strings.TrimPrefix(parts[0], commit+":")] = true
			}
		}
	}
	return found
}

func (r Repo) past(ctx context.Context, before, head string, uncommitted bool) past {
	author, _ := r.git(ctx, "log", "--no-show-signature", "-1", "--format=%ae", head) // with no history, nothing is known
	if configured, err := r.git(ctx, "config", "user.email"); uncommitted && err == nil {
		author = configured
	}
	log, _ := r.git(ctx, "log", "--no-show-signature", "--max-count=1000", "--root", "--no-renames", "--name-only", "--format=%x00%ae", before)
	p, mine := past{all: map[string]int{}, own: map[string]int{}}, false
	for line := range strings.SplitSeq(log, "\n") {
		if email, ok := strings.CutPrefix(line, "\x00"); ok {
			mine = strings.EqualFold(email, author)
		} else if p.all[unquote(line)]++; mine {
			p.own[unquote(line)]++
		}
	}
	return p
}

// ReadIntent takes the start of the slug's spec, if there is one. A link is not followed, as its text may be sent to a model.
func (c *Change) ReadIntent(slug string) {
	root, err := os.OpenRoot(c.Root)
	if err != nil {
		return
	}
	defer func() { _ = root.Close() }()
	name := filepath.Join(recordsFolder, "specs", slug+".md")
	if info, err := root.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return
	}
	if data, err := root.ReadFile(name); err == nil {
		lines := source.SplitLines(source.Decode(data).Text)
		c.Intent = strings.TrimSpace(strings.Join(lines[:min(len(lines), maxIntentLines)], ""))
	}
}

// Commits lists the subjects of the user's own commits in a period, newest first.
func (r Repo) Commits(ctx context.Context, since, until time.Time) []string {
	email, err := r.git(ctx, "config", "user.email")
	if err != nil {
		return nil
	}
	log, _ := r.git(ctx, "log", "--no-show-signature", "--max-count=200", "--no-merges", "--fixed-strings", "--author="+email, fmt.Sprint("--max-age=", max(since.Unix(), 0)), fmt.Sprint("--min-age=", until.Unix()), "--format=%s") // an empty repository has none
	return strings.FieldsFunc(log, func(c rune) bool { return c == '\n' })
}
