package source

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var hunkHeader = regexp.MustCompile(`(?m)^@@ (?:-(\d+)(?:,(\d+))? \+\d+(?:,\d+)? )?.*@@|^@@$`)

// IsPatch tells a unified diff from source text.
func IsPatch(text string) bool {
	text = strings.TrimLeft(text, "\n")
	starts := slices.ContainsFunc([]string{"diff ", "--- ", "@@", "Index: "}, func(prefix string) bool {
		return strings.HasPrefix(text, prefix)
	})
	return starts && hunkHeader.MatchString(text)
}

// Patch applies a unified diff. People paste and trim these, so a hunk is
// placed by its text, nearest to its stated line, and its counts are ignored.
func Patch(text, patch string) (string, error) {
	lines := strings.Split(text, "\n")
	next, shift := 0, 0
	for number, hunk := range parsePatch(patch) {
		at := locate(lines, hunk.Old, next, hunk.OldAt+shift)
		if at < 0 {
			return "", fmt.Errorf("hunk %d of the diff doesn't fit the file: its lines, from %q, aren't there", number+1, hunk.Old[0])
		}
		lines = slices.Replace(lines, at, at+len(hunk.Old), hunk.New...)
		next, shift = at+len(hunk.New), shift+len(hunk.New)-len(hunk.Old)
	}
	return strings.Join(lines, "\n"), nil
}

func parsePatch(patch string) []*Hunk {
	var hunks []*Hunk
	var hunk *Hunk
	lines := strings.Split(strings.TrimRight(patch, "\n"), "\n")
	for i, line := range lines {
		if header := hunkHeader.FindStringSubmatch(line); header != nil {
			first, _ := strconv.Atoi(header[1])
			if header[2] != "0" {
				first--
			}
			hunk = &Hunk{OldAt: max(first, 0)}
			hunks = append(hunks, hunk)
			continue
		}
		if strings.HasPrefix(line, "diff ") || strings.HasPrefix(line, "--- ") && i+1 < len(lines) && strings.HasPrefix(lines[i+1], "+++ ") {
			hunk = nil
		}
		if hunk == nil || strings.HasPrefix(line, `\`) {
			continue
		}
		body := strings.TrimPrefix(line[min(1, len(line)):], utf8BOM)
		if !strings.HasPrefix(line, "+") {
			hunk.Old = append(hunk.Old, body)
		}
		if !strings.HasPrefix(line, "-") {
			hunk.New = append(hunk.New, body)
		}
	}
	return hunks
}

func locate(lines, wanted []string, from, near int) int {
	best := -1
	distance := func(at int) int { return max(at-near, near-at) }
	sameText := func(a, b string) bool { return strings.TrimRight(a, " \t") == strings.TrimRight(b, " \t") }
	for at := from; at+len(wanted) <= len(lines); at++ {
		if slices.EqualFunc(lines[at:at+len(wanted)], wanted, sameText) && (best < 0 || distance(at) < distance(best)) {
			best = at
		}
	}
	return best
}
