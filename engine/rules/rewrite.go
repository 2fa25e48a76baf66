package rules

import (
	"cmp"
	"go/format"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/source"
	"chiron/engine/syntax"
)

// Mechanical reports whether this site can be rewritten.
func (f Finding) Mechanical() bool {
	if f.Signal.RewriteIf == nil {
		return len(f.Signal.Rewrite) > 0
	}
	_, ok := f.Source.At(f.Signal.RewriteIf, f.Node, f.Env)
	return ok
}

// Rewrite gives the whole file with the canonical fix and its imports.
func (f Finding) Rewrite() (text string, ok bool) {
	if !f.Mechanical() {
		return "", false
	}
	original := f.Source.Tree.Text
	r := &rewriter{src: f.Source, unit: cmp.Or(source.IndentUnit(original), defaultUnit(f.Source))}
	env := f.Env
	if found, ok := f.Source.At(f.Signal.RewriteIf, f.Node, env); ok {
		env = found.Env
	}
	f.Env = env
	for _, edit := range f.Signal.Rewrite {
		for _, target := range f.targets(edit) {
			r.add(edit, target)
		}
	}
	slices.SortStableFunc(r.splices, func(a, b *splice) int {
		return cmp.Or(a.start-b.start, min(a.end-a.start, 1)-min(b.end-b.start, 1), b.end-a.end)
	})
	text = strings.ReplaceAll(r.render(0, len(original), nil), literalBreak, "\n")
	text = f.WithImports(text)
	if f.Source.Lang.ID == "go" {
		text = formatLike(original, text)
	}
	return text, text != original
}

func defaultUnit(src *match.Source) string {
	if src.Lang.ID == "go" {
		return "\t"
	}
	return "    "
}

// formatLike runs gofmt only on a file that it would have left alone.
func formatLike(original, edited string) string {
	edited = strings.TrimSuffix(edited, "\n")
	ending := original[len(strings.TrimSuffix(original, "\n")):]
	before, err := format.Source([]byte(original))
	if err != nil || strings.TrimSuffix(string(before), "\n")+ending != original {
		return edited + ending
	}
	if after, err := format.Source([]byte(edited)); err == nil {
		edited = strings.TrimSuffix(string(after), "\n")
	}
	return edited + ending
}

func (f Finding) targets(edit Edit) []match.Match {
	if edit.If != nil {
		found, ok := f.Source.At(edit.If, f.Node, f.Env)
		if !ok {
			return nil
		}
		f.Env = found.Env
	}
	targets := []match.Match{f.Match}
	if edit.Each != nil {
		targets = f.Around(edit.Each, edit.Within)
	}
	if edit.At == "" {
		return targets
	}
	for i := range targets {
		targets[i].Node = targets[i].Env.Node(edit.At)
	}
	return slices.DeleteFunc(targets, func(target match.Match) bool { return target.Node == nil })
}

// literalBreak stands for a line break inside a string, which must not be indented.
const literalBreak = "\x00"

// A splice replaces a stretch of the file with a template.
type splice struct {
	start, end int
	// target is what the edit is about. A capture takes the splice along only if it holds that.
	target   *syntax.Node
	template string
	indent   string
	env      *match.Env
	// spent is true while the splice is being rendered, and for good once an insertion is made.
	spent bool
}

type rewriter struct {
	src     *match.Source
	unit    string
	splices []*splice
}

func (r *rewriter) add(edit Edit, target match.Match) {
	tree, n := r.src.Tree, target.Node
	statement := r.src.StatementOf(n)
	add := func(start, end int, template string, at *syntax.Node) {
		r.splices = append(r.splices, &splice{start: start, end: end, target: at, template: template, indent: tree.IndentAt(at.Start), env: target.Env})
	}
	if edit.Before != "" {
		start := withCommentsAbove(statement)
		add(start, start, strings.TrimSuffix(edit.Before, "\n")+"\n", statement)
	}
	if edit.After != "" {
		end := withCommentBehind(statement)
		add(end, end, "\n"+strings.TrimSuffix(edit.After, "\n"), statement)
	}
	switch {
	case edit.Replace == nil:
	case *edit.Replace != "":
		add(n.Start, n.End, strings.TrimSuffix(*edit.Replace, "\n"), n)
	default:
		if match.Unwrap(statement) == match.Unwrap(n) {
			n = statement
		}
		start, end := removal(tree, n.Start, n.End)
		add(start, end, "", n)
	}
}

// removal widens a deletion so that it leaves no empty line or double space.
func removal(tree *syntax.Tree, start, end int) (int, int) {
	text := tree.Text
	rest := strings.TrimLeft(text[end:], " \t")
	lineStart := tree.LineStart(start)
	switch {
	case lineStart > 0 && strings.TrimSpace(text[lineStart:start]) == "" && (rest == "" || rest[0] == '\n'):
		return lineStart - 1, len(text) - len(rest)
	case start == 0 || strings.ContainsRune(" \t\n(", rune(text[start-1])):
		return start, len(text) - len(rest)
	}
	return start, end
}

func withCommentsAbove(n *syntax.Node) int {
	start, line := n.Start, n.Line()
	for _, comment := range slices.Backward(n.Tree.Comments) {
		if comment.EndLine() == line-1 && strings.TrimSpace(n.Tree.Text[n.Tree.LineStart(comment.Start):comment.Start]) == "" {
			start, line = comment.Start, comment.Line()
		}
	}
	return start
}

func withCommentBehind(n *syntax.Node) int {
	for _, comment := range n.Tree.Comments {
		if comment.Start >= n.End && strings.Trim(n.Tree.Text[n.End:comment.Start], " \t") == "" {
			return comment.End
		}
	}
	return n.End
}

// render gives a stretch of the file with the splices inside it made.
func (r *rewriter) render(start, end int, used map[int]bool) string {
	var b strings.Builder
	at := start
	for _, s := range r.splices {
		// A deletion takes white space along, which may lie outside the stretch.
		from, to := s.start, s.end
		if s.template == "" && s.target.Start >= at {
			from, to = max(from, at), min(to, max(end, s.target.End))
		}
		// Code that is deleted in one place may be wanted in another.
		isMoved := s.template == "" && s.target.Start == start && s.target.End == end && !r.src.Lang.Is(s.target.Parent, match.Block)
		if s.spent || isMoved || from < at || to > end || s.target.Start < start || s.target.End > end {
			continue
		}
		b.WriteString(r.copyOf(at, from, used))
		b.WriteString(r.fill(s, used))
		at = to
	}
	b.WriteString(r.copyOf(at, end, used))
	return b.String()
}

// copyOf notes in used which comments it carries over.
func (r *rewriter) copyOf(start, end int, used map[int]bool) string {
	text := []byte(r.src.Tree.Text[start:end])
	for _, literal := range r.src.WithRole(match.String) {
		for i := max(literal.Start, start); i < min(literal.End, end); i++ {
			if text[i-start] == '\n' {
				text[i-start] = literalBreak[0]
			}
		}
	}
	for _, comment := range r.src.Tree.Comments {
		if used != nil && comment.Start >= start && comment.End <= end {
			used[comment.Start] = true
		}
	}
	return string(text)
}

var (
	slot      = regexp.MustCompile(`\$\$\$[A-Z][A-Z0-9_]*|\$\([A-Z][A-Z0-9_]*\)|\$[A-Z][A-Z0-9_]*`)
	emptySlot = regexp.MustCompile("\n[ \t]*\x01[ \t]*(\n|$)|^\x01\n[ \t]*|\x01, |, \x01|\x01")
)

func (r *rewriter) fill(s *splice, used map[int]bool) string {
	s.spent = true
	defer func() { s.spent = s.start == s.end }()
	if used == nil {
		used = map[int]bool{}
	}
	templateUnit := source.IndentUnit(s.template)
	var lines []string
	for i, line := range strings.Split(s.template, "\n") {
		indent := s.indent
		for templateUnit != "" && strings.HasPrefix(line, templateUnit) {
			line, indent = line[len(templateUnit):], indent+r.unit
		}
		line = slot.ReplaceAllStringFunc(line, func(name string) string { return r.capture(s, name, indent, used) })
		if i > 0 && (line != "" || i == strings.Count(s.template, "\n")) {
			line = indent + line
		}
		lines = append(lines, line)
	}
	filled := emptySlot.ReplaceAllString(strings.Join(lines, "\n"), "$1")
	// The learner's comments survive even where the code around them doesn't.
	var kept strings.Builder
	for _, comment := range r.src.Tree.Comments {
		if comment.Start > s.start && comment.End <= s.end && !used[comment.Start] && s.template != "" {
			used[comment.Start] = true
			kept.WriteString(comment.Text() + "\n" + s.indent)
		}
	}
	return kept.String() + filled
}

// capture gives "\x01" for an empty one, so that its line or comma can go too.
func (r *rewriter) capture(s *splice, written, indent string, used map[int]bool) string {
	name := strings.Trim(written, "$()")
	n := s.env.Node(name)
	text, ok := s.env.Text(name)
	switch {
	case !ok:
		return written
	case text == "":
		return "\x01"
	case n == nil:
		return text
	}
	start, end := n.Start, n.End
	if strings.HasPrefix(written, "$$$") && r.src.Lang.Is(n.Parent, match.Block) {
		start, end = max(withCommentsAbove(n), s.start), withCommentBehind(n)
		if start > n.Start || end > s.end {
			start, end = min(start, n.Start), n.End
		}
	}
	if text = r.render(start, end, used); r.src.Lang.Enclosing(n, match.String) == nil {
		text = strings.TrimLeft(text, " \t\n")
	}
	old := n.Tree.IndentAt(start)
	lines := strings.Split(text, "\n")
	for i := 1; i < len(lines); i++ {
		if lines[i] != "" {
			lines[i] = indent + strings.TrimPrefix(lines[i], old)
		}
	}
	text = strings.Join(lines, "\n")
	if strings.HasPrefix(written, "$(") && r.needsParentheses(n) {
		return "(" + text + ")"
	}
	return cmp.Or(text, "\x01")
}

var bindsTightly = regexp.MustCompile(`index|subscript|element_access|array|parenthesized|tuple|list|dictionary|slice|scoped|postfix|non_null|this|self|composite`)

func (r *rewriter) needsParentheses(n *syntax.Node) bool {
	for len(n.Parts()) == 1 {
		n = n.Parts()[0]
	}
	return len(n.Children) > 0 && !r.src.Lang.Is(n, match.Call, match.Member, match.String, match.Literal) && !bindsTightly.MatchString(n.Kind)
}
