package buffer

import (
	"iter"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// tabWidth is the distance between tab stops.
const tabWidth = 4

// A Cell is one character as a person sees it.
type Cell struct {
	Text string
	// Offset is in bytes, and Column and Width in the terminal's cells.
	Offset, Column, Width int
}

// Cells splits a line. What has no width of its own, such as a control character, gets one cell.
func Cells(line string) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		column := 0
		for offset := 0; offset < len(line); {
			text, width := line[offset:offset+1], 1
			switch {
			case text == "\t":
				width = tabWidth - column%tabWidth
			case line[offset] >= utf8.RuneSelf || offset+1 < len(line) && line[offset+1] >= utf8.RuneSelf:
				text, _, width, _ = uniseg.FirstGraphemeClusterInString(line[offset:], -1)
				width = max(width, 1)
			}
			if !yield(Cell{text, offset, column, width}) {
				return
			}
			offset, column = offset+len(text), column+width
		}
	}
}

// Column is where a position is drawn.
func (b *Buffer) Column(p Pos) int {
	column := 0
	for cell := range Cells(b.lines[p.Line][:p.Col]) {
		column = cell.Column + cell.Width
	}
	return column
}

// At is the position that is drawn at a column of a line, or the nearest one.
func (b *Buffer) At(line, column int) Pos {
	line = max(0, min(line, len(b.lines)-1))
	for cell := range Cells(b.lines[line]) {
		if column < cell.Column+cell.Width {
			return Pos{line, cell.Offset}
		}
	}
	return b.lineEnd(line)
}

func (b *Buffer) clamp(p Pos) Pos {
	if p.Line >= len(b.lines) {
		return b.End()
	}
	p.Line = max(p.Line, 0)
	for cell := range Cells(b.lines[p.Line]) {
		if p.Col < cell.Offset+len(cell.Text) {
			return Pos{p.Line, cell.Offset}
		}
	}
	return b.lineEnd(p.Line)
}

// MoveTo moves the cursor and, unless it extends the selection, drops that.
func (b *Buffer) MoveTo(p Pos, extend bool) {
	b.cursor, b.column, b.typedAt = b.clamp(p), -1, time.Time{}
	if !extend {
		b.anchor = b.cursor
	}
}

// Select puts the cursor at to.
func (b *Buffer) Select(from, to Pos) {
	b.MoveTo(from, false)
	b.MoveTo(to, true)
}

// MoveLines goes up or down, back to the same column wherever a line is long enough.
func (b *Buffer) MoveLines(count int, extend bool) {
	column := b.column
	if column < 0 {
		column = b.Column(b.cursor)
	}
	b.MoveTo(b.At(b.cursor.Line+count, column), extend)
	b.column = column
}

// Left is the position before the cursor.
func (b *Buffer) Left() Pos {
	switch p := b.cursor; {
	case p.Col > 0:
		return b.clamp(Pos{p.Line, p.Col - 1})
	case p.Line > 0:
		return b.lineEnd(p.Line - 1)
	}
	return b.cursor
}

// Right is the position after the cursor.
func (b *Buffer) Right() Pos {
	p := b.cursor
	for cell := range Cells(b.lines[p.Line][p.Col:]) {
		return Pos{p.Line, p.Col + len(cell.Text)}
	}
	return b.clamp(Pos{p.Line + 1, 0})
}

// Home is the line's first character or, from there, its very start.
func (b *Buffer) Home() Pos {
	if first := len(indentOf(b.lines[b.cursor.Line])); b.cursor.Col != first {
		return Pos{b.cursor.Line, first}
	}
	return Pos{b.cursor.Line, 0}
}

// LineEnd is the end of the cursor's line.
func (b *Buffer) LineEnd() Pos { return b.lineEnd(b.cursor.Line) }

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

func isWord(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func isSymbol(r rune) bool { return !isWord(r) && !unicode.IsSpace(r) }

// WordLeft is the start of the word, or run of symbols, before the cursor.
func (b *Buffer) WordLeft() Pos {
	if b.cursor.Col == 0 {
		return b.Left()
	}
	before := strings.TrimRightFunc(b.lines[b.cursor.Line][:b.cursor.Col], unicode.IsSpace)
	rest := strings.TrimRightFunc(before, isWord)
	if rest == before {
		rest = strings.TrimRightFunc(before, isSymbol)
	}
	return b.clamp(Pos{b.cursor.Line, len(rest)})
}

// WordRight is the end of the word, or run of symbols, after the cursor.
func (b *Buffer) WordRight() Pos {
	line := b.lines[b.cursor.Line]
	if b.cursor.Col == len(line) {
		return b.Right()
	}
	after := strings.TrimLeftFunc(line[b.cursor.Col:], unicode.IsSpace)
	rest := strings.TrimLeftFunc(after, isWord)
	if rest == after {
		rest = strings.TrimLeftFunc(after, isSymbol)
	}
	return b.clamp(Pos{b.cursor.Line, len(line) - len(rest)})
}

// SelectWord selects the word around the cursor.
func (b *Buffer) SelectWord() {
	p, line := b.cursor, b.lines[b.cursor.Line]
	b.Select(Pos{p.Line, len(strings.TrimRightFunc(line[:p.Col], isWord))}, Pos{p.Line, len(line) - len(strings.TrimLeftFunc(line[p.Col:], isWord))})
}

const brackets = "()[]{}"

// MatchingBracket pairs the bracket at or before the cursor. It looks only
// so far, to keep a keystroke cheap, and passes over positions that ignore reports.
func (b *Buffer) MatchingBracket(ignore func(Pos) bool) (here, there Pos, ok bool) {
	const reach = 300
	line := b.lines[b.cursor.Line]
	here, kind := b.cursor, -1
	for _, col := range []int{b.cursor.Col - 1, b.cursor.Col} {
		if col >= 0 && col < len(line) && strings.IndexByte(brackets, line[col]) >= 0 {
			here.Col, kind = col, strings.IndexByte(brackets, line[col])
		}
	}
	if kind < 0 || ignore(here) {
		return here, here, false
	}
	direction, depth := 1-2*(kind%2), 0
	for p := here; p.Line >= 0 && p.Line < len(b.lines) && (p.Line-here.Line)*direction < reach; p.Line += direction {
		text := b.lines[p.Line]
		if p.Line != here.Line {
			p.Col = max(0, -direction*(len(text)-1))
		}
		for ; p.Col >= 0 && p.Col < len(text); p.Col += direction {
			if c := text[p.Col]; c == brackets[kind] && !ignore(p) {
				depth++
			} else if c == brackets[kind^1] && !ignore(p) {
				if depth--; depth == 0 {
					return here, p, true
				}
			}
		}
	}
	return here, here, false
}
