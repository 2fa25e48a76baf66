package buffer

import (
	"strings"
)

// Paste puts text in as it is, in one undo step.
func (b *Buffer) Paste(text string) { b.change(false, func() { b.replaceSelection(text) }) }

// Type puts in a typed character. A closing bracket that begins a line steps back to its opener.
func (b *Buffer) Type(text string) {
	b.change(true, func() {
		b.replaceSelection(text)
		line := b.lines[b.cursor.Line]
		if !closes(text) || strings.TrimSpace(line) != text {
			return
		}
		if _, opener, ok := b.MatchingBracket(func(Pos) bool { return false }); ok {
			b.replace(Pos{b.cursor.Line, 0}, Pos{b.cursor.Line, len(indentOf(line))}, indentOf(b.lines[opener.Line]))
			b.place(Pos{b.cursor.Line, len(indentOf(b.lines[b.cursor.Line])) + 1})
		}
	})
}

func closes(text string) bool { return len(text) == 1 && strings.ContainsAny(text, ")]}") }

// Newline keeps the indentation, and deepens it after what opens a block.
func (b *Buffer) Newline() {
	b.change(true, func() {
		from, to := b.Selection()
		before, after := b.lines[from.Line][:from.Col], b.lines[to.Line][to.Col:]
		indent, code := indentOf(before), strings.TrimRight(before, " \t")
		b.anchor, b.cursor = Pos{from.Line, len(code)}, Pos{to.Line, to.Col + len(indentOf(after))}
		if code == "" && from == to {
			indent = indentOf(b.lines[from.Line])
		}
		if code == "" || !strings.ContainsAny(code[len(code)-1:], "([{:") || strings.HasPrefix(strings.TrimSpace(code), "//") {
			b.replaceSelection("\n" + indent)
			return
		}
		b.replaceSelection("\n" + indent + b.Indent)
		if rest := strings.TrimSpace(after); rest != "" && closes(rest[:1]) {
			b.replace(b.cursor, b.cursor, "\n"+indent)
		}
	})
}

// DeleteTo deletes the selection or, with none, from the cursor to p.
func (b *Buffer) DeleteTo(p Pos) {
	b.change(true, func() {
		if b.cursor == b.anchor {
			b.anchor = p
		}
		b.replaceSelection("")
	})
}

// Backspace takes a whole level of an indentation that is made of spaces.
func (b *Buffer) Backspace() {
	p := b.cursor
	if p.Col > 0 && b.Indent[0] == ' ' && strings.TrimLeft(b.lines[p.Line][:p.Col], " ") == "" {
		b.DeleteTo(Pos{p.Line, (p.Col - 1) / len(b.Indent) * len(b.Indent)})
		return
	}
	b.DeleteTo(b.Left())
}

// SelectLine selects the cursor's line with its line end.
func (b *Buffer) SelectLine() { b.Select(Pos{b.cursor.Line, 0}, Pos{b.cursor.Line + 1, 0}) }

// selectedLines leaves out a last line of which nothing is selected.
func (b *Buffer) selectedLines() (first, last int) {
	from, to := b.Selection()
	if to.Col == 0 && to.Line > from.Line {
		return from.Line, to.Line - 1
	}
	return from.Line, to.Line
}

// Tab indents the selected lines or, within one line, types a level.
func (b *Buffer) Tab() {
	from, to := b.Selection()
	if from.Line == to.Line {
		b.Type(b.Indent)
		return
	}
	b.change(false, func() {
		first, last := b.selectedLines()
		for line := first; line <= last; line++ {
			if b.lines[line] != "" {
				b.replace(Pos{line, 0}, Pos{line, 0}, b.Indent)
			}
		}
	})
}

// Outdent takes a level off the selected lines.
func (b *Buffer) Outdent() {
	b.change(false, func() {
		first, last := b.selectedLines()
		for line := first; line <= last; line++ {
			width := min(len(indentOf(b.lines[line])), len(b.Indent))
			if strings.HasPrefix(b.lines[line], "\t") {
				width = 1
			}
			b.replace(Pos{line, 0}, Pos{line, width}, "")
		}
	})
}

// ToggleComment comments the selected lines out or, if they all are, back in.
func (b *Buffer) ToggleComment(mark string) {
	first, last := b.selectedLines()
	var filled []int
	commented, margin := true, -1
	for line := first; line <= last; line++ {
		if code := strings.TrimSpace(b.lines[line]); code != "" {
			filled, commented = append(filled, line), commented && strings.HasPrefix(code, mark)
			if indent := len(indentOf(b.lines[line])); margin < 0 || indent < margin {
				margin = indent
			}
		}
	}
	b.change(false, func() {
		for _, line := range filled {
			if !commented {
				b.replace(Pos{line, margin}, Pos{line, margin}, mark+" ")
				continue
			}
			text := b.lines[line]
			at := strings.Index(text, mark)
			b.replace(Pos{line, at}, Pos{line, len(text) - len(strings.TrimPrefix(text[at+len(mark):], " "))}, "")
		}
	})
}

// SelectAll puts the cursor at the end.
func (b *Buffer) SelectAll() { b.Select(Pos{}, b.End()) }
