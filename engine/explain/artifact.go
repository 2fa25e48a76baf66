package explain

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"chiron/engine/source"
)

// The statuses of an attempt.
const (
	Pass   = "PASS"
	Fail   = "FAIL"
	Failed = "FAILED" // the last one allowed
	Error  = "ERROR"
	Logged = "LOGGED"
)

// Statuses lists them all.
var Statuses = []string{Pass, Fail, Failed, Error, Logged}

const (
	recordsFolder = ".cheese"
	tableHead     = "| timestamp | head_sha | status | score | feedback | explanation |\n| --- | --- | --- | --- | --- | --- |\n"
	attribution   = "Sankaranarayanan, S. (2026), arXiv:2602.20206, and its tool vibecheck"
	rubric        = "SOLO taxonomy, 1 to 5"
	divergence    = "open on a judge's error; a cap on retries; full text kept; own prompt wording; a local judge"
)

// An Attempt is one row of an artifact.
type Attempt struct {
	At           time.Time
	Head, Status string
	// Score is 0 if there is none.
	Score                 int
	Feedback, Explanation string
}

// An Artifact is the record of one slug.
type Artifact struct {
	Repo
	Slug string
}

var plainSlug = regexp.MustCompile(`^[^/\\\x00-\x1f]{1,200}$`)

// Artifact refuses a slug that would leave the folder.
func (r Repo) Artifact(slug string) (Artifact, error) {
	if !plainSlug.MatchString(slug) || strings.Contains(slug, "..") {
		return Artifact{}, fmt.Errorf("a slug is a short name with no slash and no .., unlike %q", slug)
	}
	a := Artifact{r, slug}
	return a, a.refuseLinks()
}

func (a Artifact) refuseLinks() error {
	for path := a.Path(); path != a.Root; path = filepath.Dir(path) {
		if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a symlink, and records are never written through one; make it a real file or folder", path)
		}
	}
	return nil
}

// Path is absolute.
func (a Artifact) Path() string {
	return filepath.Join(a.Root, recordsFolder, "hard-cheese", a.Slug+".md")
}

func (a Artifact) text() (string, error) {
	data, err := os.ReadFile(a.Path())
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return source.Decode(data).Text, err
}

// Attempts lists the rows, oldest first.
func (a Artifact) Attempts() ([]Attempt, error) {
	text, err := a.text()
	return parseAttempts(text), err
}

var (
	escaper   = strings.NewReplacer(`\`, `\\`, "|", `\|`, "\r\n", "<br>", "\n", "<br>", "\r", "<br>", "\u2028", "<br>", "\u2029", "<br>", "\u0085", "<br>", "\v", "<br>", "\f", "<br>", "\x00", "")
	unescaper = strings.NewReplacer(`\\`, `\`, `\|`, "|", "<br>", "\n")
	tableCell = regexp.MustCompile(`\|((?:\\.|[^|\\])*)`)
	scoreCell = regexp.MustCompile(`^[1-5]\b`)
)

func parseAttempts(text string) (attempts []Attempt) {
	for line := range strings.Lines(text) {
		var cells []string
		for _, found := range tableCell.FindAllStringSubmatch(strings.TrimSpace(line), -1) {
			cell := strings.TrimSpace(found[1])
			if len(cell) >= 2 && cell[0] == '"' && strings.IndexByte(cell[1:], '"') == len(cell)-2 {
				cell = cell[1 : len(cell)-1]
			}
			cells = append(cells, unescaper.Replace(cell))
		}
		if len(cells) < 4 || !strings.HasPrefix(strings.TrimSpace(line), "|") {
			continue
		}
		cells = append(cells, "", "")
		bare := func(i int) string { return strings.Trim(cells[i], "*`_ ") }
		row := Attempt{Head: strings.ToLower(bare(1)), Status: strings.ToUpper(bare(2)), Feedback: cells[4], Explanation: cells[5]}
		row.At, _ = time.Parse(time.RFC3339, bare(0)) // rows count in their order, whatever their time
		row.Score, _ = strconv.Atoi(scoreCell.FindString(bare(3)))
		if slices.Contains(Statuses, row.Status) {
			attempts = append(attempts, row)
		}
	}
	return attempts
}

func (row Attempt) line() string {
	score := "-"
	if row.Score > 0 {
		score = strconv.Itoa(row.Score)
	}
	return fmt.Sprintf("| %s | %s | %s | %s | %s | %s |\n", row.At.UTC().Format(time.RFC3339), row.Head, row.Status, score, escaper.Replace(row.Feedback), escaper.Replace(row.Explanation))
}

// isFor takes another tool's short id for the commit that it begins.
func (row Attempt) isFor(head string) bool {
	const shortest = 7
	return row.Head == head || len(row.Head) >= shortest && strings.HasPrefix(head, row.Head) && !strings.Contains(head, "+")
}

// The states of a slug.
const (
	previouslyPassed = "previously_passed"
	Stale            = "stale"
	New              = "new"
)

// Freshness says whether the last pass still stands for head.
func Freshness(attempts []Attempt, head string, passingScore int) string {
	for _, row := range slices.Backward(attempts) {
		if row.Status == Pass && row.isFor(head) && row.Score >= passingScore {
			return previouslyPassed
		} else if row.Status == Pass {
			return Stale
		}
	}
	return New
}

// A Context is what the front matter says about the latest attempt. An empty Base or PassingScore keeps what it said before.
type Context struct {
	Base, Judge  string
	PassingScore int
}

// Append adds a row, which settle may change in view of the earlier ones. What the file held stays as it is.
func (a Artifact) Append(ctx context.Context, about Context, settle func(earlier []Attempt) Attempt) error {
	dir := filepath.Dir(a.Path())
	if err := a.refuseLinks(); err != nil { // one may have been made while the answer was written
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	if err := a.exclude(ctx); err != nil {
		return err
	}
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	text, err := a.text()
	if err != nil {
		return err
	}
	earlier := parseAttempts(text)
	row := settle(earlier)
	front, body := splitFrontMatter(text)
	if trimmed := strings.TrimSpace(body); !strings.HasSuffix(trimmed, "|") {
		body = "\n" + strings.TrimLeft(trimmed+"\n\n", "\n") + tableHead
	}
	return source.WriteAtomic(a.Path(), []byte(a.frontMatter(front, about, row, countFor(append(earlier, row), row.Head))+strings.TrimRight(body, "\n ")+"\n"+row.line()), 0o600)
}

func countFor(attempts []Attempt, head string) int {
	return len(slices.DeleteFunc(slices.Clone(attempts), func(row Attempt) bool { return !row.isFor(head) }))
}

func splitFrontMatter(text string) (front []string, body string) {
	if rest, ok := strings.CutPrefix(text, "---\n"); ok {
		if matter, body, closed := strings.Cut(rest, "\n---\n"); closed {
			return strings.Split(matter, "\n"), body
		}
	}
	return nil, "\n" + text
}

var (
	plainScalar  = regexp.MustCompile(`^[A-Za-z][\w./+-]*$`)
	continuation = regexp.MustCompile(`^(\s|- |$)`)
)

// frontMatter keeps the keys that other tools wrote.
func (a Artifact) frontMatter(lines []string, about Context, row Attempt, attempts int) string {
	set := func(key, value string, replace bool) {
		at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, key+":") })
		if at < 0 {
			lines = append(lines, key+": "+value)
		} else if replace {
			end := at + 1
			for end < len(lines) && continuation.MatchString(lines[end]) {
				end++
			}
			lines = slices.Replace(lines, at, end, key+": "+value)
		}
	}
	text := func(value string) string {
		if plainScalar.MatchString(value) && !slices.Contains([]string{"true", "false", "null", "yes", "no", "on", "off"}, strings.ToLower(value)) {
			return value
		}
		return strconv.Quote(value)
	}
	passingScore := about.PassingScore
	if passingScore == 0 {
		passingScore = DefaultPassingScore
	}
	set("slug", text(a.Slug), false)
	set("attribution", text(attribution), false)
	set("rubric", text(rubric), false)
	set("passing_score", strconv.Itoa(passingScore), about.PassingScore != 0)
	set("divergence", text(divergence), false)
	set("diff_base", text(about.Base), about.Base != "")
	set("diff_head", text(row.Head), true)
	set("status", row.Status, true)
	set("attempts", strconv.Itoa(attempts), true)
	set("judge", text(about.Judge), true)
	return "---\n" + strings.Join(lines, "\n") + "\n---\n"
}

// exclude keeps the records out of git without touching a tracked file.
func (a Artifact) exclude(ctx context.Context) error {
	const pattern = "/" + recordsFolder + "/hard-cheese/"
	path, err := a.gitPath(ctx, "info/exclude")
	if err != nil {
		return err
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	} else if slices.Contains(strings.Fields(string(data)), pattern) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return source.WriteAtomic(path, []byte(strings.TrimLeft(strings.TrimRight(string(data), "\n")+"\n"+pattern+"\n", "\n")), 0o644)
}

func (r Repo) gitPath(ctx context.Context, name string) (string, error) {
	path, err := r.git(ctx, "rev-parse", "--git-path", name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(r.Root, path)
	}
	return path, err
}

// HasPass reports whether any slug holds a pass that stands for head.
func (r Repo) HasPass(head string, passingScore int) bool {
	entries, _ := os.ReadDir(filepath.Dir(Artifact{r, "any"}.Path())) // there may be none
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		a, err := r.Artifact(strings.TrimSuffix(entry.Name(), ".md"))
		if err != nil {
			return false
		}
		attempts, _ := a.Attempts() // one that can't be read holds no pass
		return Freshness(attempts, head, passingScore) == previouslyPassed
	})
}
