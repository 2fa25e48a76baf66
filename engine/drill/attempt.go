package drill

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/source"
	"chiron/engine/syntax"
)

var (
	codeFence   = regexp.MustCompile("(?s)\\A\\s*```\\w*\n(.*\n)```\\s*\\z")
	plainDiff   = regexp.MustCompile(`\A\d+(,\d+)?[acd]\d+(,\d+)?\n[<>]`)
	packageLine = regexp.MustCompile(`(?m)^package \w`)
	importLines = regexp.MustCompile(`(?m)^(?:import \([^)]*\)|(?:import|from|use) .*|using [\w.]+;)\n`)
)

// WholeFile turns what the learner handed in, the file, the function or a
// unified diff, into the whole file.
func (d *Drill) WholeFile(text string) (string, error) {
	if err := source.CheckLimits(text); err != nil {
		return "", err
	}
	if strings.TrimSpace(text) == "" {
		return "", errors.New("it is empty; hand in the whole file, the function or a unified diff")
	}
	if plainDiff.MatchString(text) {
		return "", errors.New("it is a diff, but not a unified one; make it with diff -u")
	}
	if fenced := codeFence.FindStringSubmatch(text); fenced != nil {
		text = fenced[1]
	}
	if source.IsPatch(text) {
		return source.Patch(d.Original, text)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	src := d.finding.Source
	var outermost *syntax.Node
	for function := src.FunctionAt(d.finding.Reported()); function != nil; function = src.FunctionAt(function.Parent) {
		if regexp.MustCompile(`\b` + regexp.QuoteMeta(src.NameOf(function)) + `\b`).MatchString(text) {
			outermost = function
		}
	}
	if outermost == nil || packageLine.MatchString(text) || !isFragment(d.Original, src.StatementOf(outermost), text) {
		return text, nil
	}
	return spliceFunction(src, outermost, text), nil
}

// isFragment is true of a text that has under half of the lines outside the function.
func isFragment(original string, function *syntax.Node, text string) bool {
	outside, kept := 0, 0
	for line := range strings.SplitSeq(original[:function.Start]+original[function.End:], "\n") {
		const punctuation = 3
		if line = strings.TrimSpace(line); len(line) > punctuation {
			outside++
			if strings.Contains(text, line) {
				kept++
			}
		}
	}
	return 2*kept < outside
}

func spliceFunction(src *match.Source, function *syntax.Node, text string) string {
	imports := importLines.FindAllString(text, -1)
	lines := strings.Split(strings.Trim(strings.TrimRight(importLines.ReplaceAllString(text, ""), " \t\n"), "\n"), "\n")
	// The paste may or may not bring the function's export, decorators and comments along.
	start, statement := function.Start, src.StatementOf(function)
	lead := strings.Fields(src.Tree.Text[statement.Start:function.Start])
	if len(lead) > 0 && slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), lead[0]) }) {
		start, function = statement.Start, statement
	}
	for _, comment := range slices.Backward(src.Tree.Comments) {
		if comment.End <= start && strings.TrimSpace(src.Tree.Text[comment.End:start]) == "" && strings.Contains(text, comment.Text()) {
			start = comment.Start
		}
	}
	own := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " \t"))]
	for i, line := range lines {
		if lines[i] = strings.TrimPrefix(line, own); i > 0 && line != "" {
			lines[i] = src.Tree.IndentAt(start) + lines[i]
		}
	}
	whole := src.Tree.Text[:start] + strings.Join(lines, "\n") + src.Tree.Text[function.End:]
	if src.Lang.ID == "go" {
		return whole // the imports that a fix needs are added anyway
	}
	at := 0
	if existing := src.WithRole(match.Import); len(existing) > 0 && existing[0].End < start {
		at = existing[0].End + strings.IndexByte(whole[existing[0].End:], '\n') + 1
	}
	imports = slices.DeleteFunc(imports, func(line string) bool { return strings.Contains(whole, line) })
	return whole[:at] + strings.Join(imports, "") + whole[at:]
}
