// Package explain asks an author why their change works, before it goes to
// review, and keeps a record. docs/explain.md describes it.
package explain

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Hunk is one region of a change. Its JSON names are a contract.
type Hunk struct {
	ID   string `json:"id"`
	Path string `json:"path"`
	// Start and End are its first and last changed lines in the new file. A removal counts as the line after it.
	Start   int      `json:"start"`
	End     int      `json:"end"`
	Score   float64  `json:"score"`
	Reasons []string `json:"reasons"`

	// Lines are as in the diff, from the @@ line on. At is that line's place in the diff, from 0.
	Lines []string `json:"-"`
	At    int      `json:"-"`
	// OldPath is empty for a new file.
	OldPath string `json:"-"`
}

// Place is path:start-end.
func (h Hunk) Place() string { return fmt.Sprintf("%s:%d-%d", h.Path, h.Start, h.End) }

func (h Hunk) String() string { return h.Place() + " — " + strings.Join(h.Reasons, ", ") }

// side gives the lines that begin with a mark, without it.
func (h Hunk) side(marks string) (lines []string) {
	for _, line := range h.Lines {
		if line != "" && strings.ContainsRune(marks, rune(line[0])) {
			lines = append(lines, line[1:])
		}
	}
	return lines
}

func (h Hunk) changed() []string { return h.side("+-") }

var hunkHeader = regexp.MustCompile(`^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@`)

// diffReader reads git's unified diff. It goes by the counts in each header, so a removed line "-- a/x" is no new file.
type diffReader struct {
	hunks            []Hunk
	file             Hunk
	bare             bool // the file has no hunk so far
	oldLeft, newLeft int
	line             int
}

// parseDiff gives a file that has no lines to show, such as a binary or a renamed one, one hunk of its header.
func parseDiff(diff string) []Hunk {
	var r diffReader
	for at, line := range strings.Split(diff, "\n") {
		if r.oldLeft > 0 || r.newLeft > 0 {
			r.body(line)
		} else {
			r.header(at, line)
		}
	}
	r.endFile()
	for i := range r.hunks {
		h := &r.hunks[i]
		h.Start = max(h.Start, 1)
		h.End = max(h.End, h.Start)
		h.ID = h.Place()
	}
	return r.hunks
}

func (r *diffReader) body(line string) {
	h := &r.hunks[len(r.hunks)-1]
	h.Lines = append(h.Lines, line)
	mark := (line + " ")[:1]
	if mark == "+" || mark == "-" {
		if h.Start == 0 {
			h.Start = r.line
		}
		h.End = r.line
	}
	if mark == " " || mark == "-" {
		r.oldLeft--
	}
	if mark == " " || mark == "+" {
		r.newLeft, r.line = r.newLeft-1, r.line+1
	}
	if r.oldLeft <= 0 && r.newLeft <= 0 { // what was removed from the end of a file has no line after it
		h.Start, h.End = min(h.Start, r.line-1), min(h.End, r.line-1)
	}
}

func (r *diffReader) endFile() {
	if r.bare {
		r.hunks = append(r.hunks, r.file)
	}
}

func (r *diffReader) header(at int, line string) {
	key, value, _ := strings.Cut(line, " ")
	switch found := hunkHeader.FindStringSubmatch(line); {
	case strings.HasPrefix(line, "diff --git "):
		r.endFile()
		// Unless the file was renamed, which says so below, both names are the same.
		names := strings.TrimPrefix(line, "diff --git ")
		name := pathIn(strings.TrimSpace(names[len(names)/2:]))
		r.file, r.bare = Hunk{Path: name, OldPath: name, At: at}, true
	case found != nil:
		r.bare, r.oldLeft, r.newLeft = false, countIn(found[1]), countIn(found[3])
		r.line = countIn(found[2])
		r.hunks = append(r.hunks, Hunk{Path: r.file.Path, OldPath: r.file.OldPath, At: at, Lines: []string{line}})
	case key == "+++" && value != "/dev/null":
		r.file.Path = pathIn(value)
	case strings.HasPrefix(line, "new file"):
		r.file.OldPath, r.file.Lines = "", append(r.file.Lines, line)
	case strings.HasPrefix(line, "rename from "):
		r.file.OldPath, r.file.Lines = unquote(strings.TrimPrefix(line, "rename from ")), append(r.file.Lines, line)
	case strings.HasPrefix(line, "rename to "):
		r.file.Path = unquote(strings.TrimPrefix(line, "rename to "))
	case key == "Binary" || key == "deleted" || key == "new":
		r.file.Lines = append(r.file.Lines, line)
	}
}

func countIn(digits string) int {
	if count, err := strconv.Atoi(digits); err == nil {
		return count
	}
	return 1
}

func unquote(name string) string {
	if plain, err := strconv.Unquote(name); err == nil && name[0] == '"' {
		return plain
	}
	return name
}

func pathIn(name string) string {
	return strings.TrimPrefix(unquote(strings.TrimSuffix(name, "\t")), "b/")
}
