// Package buffer is the text of an editor: edits, cursor, selection and undo.
// It holds any bytes, and moves by what a person sees as one character.
package buffer

import (
	"slices"
	"strings"
	"time"

	"chiron/engine/source"
)

// burst is the longest pause within one undo step of typing.
const burst = 700 * time.Millisecond

// A Pos is a line and a byte offset in it, both from 0.
type Pos struct{ Line, Col int }

// Before orders positions.
func (p Pos) Before(q Pos) bool { return p.Line < q.Line || p.Line == q.Line && p.Col < q.Col }

// A Buffer belongs to one goroutine.
type Buffer struct {
	// Indent is one level, in the text's own style.
	Indent string
	// Now times the bursts of typing.
	Now func() time.Time

	lines          []string
	cursor, anchor Pos
	// column is the one that vertical motion aims for, or -1.
	column  int
	version int

	undo, redo []step
	grouping   bool
	typedAt    time.Time // zero unless the last step may take more typing
}

// An edit can be inverted, by swapping its texts.
type edit struct {
	at                Pos
	removed, inserted string
}

// A step is what one undo takes back.
type step struct {
	edits         []edit
	before, after Pos
}

// New takes its indentation from the text, or else uses defaultIndent.
func New(text, defaultIndent string) *Buffer {
	b := &Buffer{lines: strings.Split(text, "\n"), Indent: source.IndentUnit(text), Now: time.Now, column: -1}
	if b.Indent == "" {
		b.Indent = defaultIndent
	}
	return b
}

// Text is the whole text.
func (b *Buffer) Text() string { return strings.Join(b.lines, "\n") }

// Line has no line end.
func (b *Buffer) Line(index int) string { return b.lines[index] }

// Lines counts them; there is always one.
func (b *Buffer) Lines() int { return len(b.lines) }

// Version changes with every edit.
func (b *Buffer) Version() int { return b.version }

// Cursor is where typing goes.
func (b *Buffer) Cursor() Pos { return b.cursor }

// Selection is empty if from equals to.
func (b *Buffer) Selection() (from, to Pos) {
	if b.cursor.Before(b.anchor) {
		return b.cursor, b.anchor
	}
	return b.anchor, b.cursor
}

// Selected is the text of the selection.
func (b *Buffer) Selected() string { return b.slice(b.Selection()) }

// End is the last position.
func (b *Buffer) End() Pos { return b.lineEnd(len(b.lines) - 1) }

func (b *Buffer) lineEnd(line int) Pos { return Pos{line, len(b.lines[line])} }

func (b *Buffer) slice(from, to Pos) string {
	if from.Line == to.Line {
		return b.lines[from.Line][from.Col:to.Col]
	}
	return strings.Join(slices.Concat([]string{b.lines[from.Line][from.Col:]}, b.lines[from.Line+1:to.Line], []string{b.lines[to.Line][:to.Col]}), "\n")
}

func advance(at Pos, text string) Pos {
	if last := strings.LastIndexByte(text, '\n'); last >= 0 {
		return Pos{at.Line + strings.Count(text, "\n"), len(text) - last - 1}
	}
	return Pos{at.Line, at.Col + len(text)}
}

// apply makes an edit, and keeps the cursor and the anchor with their text.
func (b *Buffer) apply(e edit) {
	oldEnd, newEnd := advance(e.at, e.removed), advance(e.at, e.inserted)
	joined := b.lines[e.at.Line][:e.at.Col] + e.inserted + b.lines[oldEnd.Line][oldEnd.Col:]
	if max(oldEnd.Line, newEnd.Line) == e.at.Line {
		b.lines[e.at.Line] = joined
	} else {
		b.lines = slices.Replace(b.lines, e.at.Line, oldEnd.Line+1, strings.Split(joined, "\n")...)
	}
	for _, p := range []*Pos{&b.cursor, &b.anchor} {
		switch {
		case !e.at.Before(*p):
		case p.Before(oldEnd):
			*p = e.at
		case p.Line == oldEnd.Line:
			*p = Pos{newEnd.Line, newEnd.Col + p.Col - oldEnd.Col}
		default:
			p.Line += newEnd.Line - oldEnd.Line
		}
	}
	b.version++
	b.column = -1
}

// change makes one undo step of the edits in work. Typing joins the step before, within a burst.
func (b *Buffer) change(typing bool, work func()) {
	if b.grouping {
		work()
		return
	}
	now := b.Now()
	if !typing || b.typedAt.IsZero() || now.Sub(b.typedAt) > burst {
		b.undo = append(b.undo, step{before: b.cursor})
	}
	b.grouping = true
	work()
	b.grouping, b.typedAt = false, time.Time{}
	last := len(b.undo) - 1
	if len(b.undo[last].edits) == 0 {
		b.undo = b.undo[:last]
		return
	}
	if b.undo[last].after = b.cursor; typing {
		b.typedAt = now
	}
}

// replace must be called inside change.
func (b *Buffer) replace(from, to Pos, text string) {
	e := edit{from, b.slice(from, to), text}
	if e.removed != e.inserted {
		b.apply(e)
		last := &b.undo[len(b.undo)-1]
		last.edits, b.redo = append(last.edits, e), nil
	}
}

func (b *Buffer) replaceSelection(text string) {
	from, to := b.Selection()
	b.replace(from, to, text)
	b.place(advance(from, text))
}

func (b *Buffer) place(p Pos) { b.cursor, b.anchor = p, p }

// Undo reports whether there was a step to take back.
func (b *Buffer) Undo() bool {
	if len(b.undo) == 0 {
		return false
	}
	s := b.undo[len(b.undo)-1]
	for _, e := range slices.Backward(s.edits) {
		b.apply(edit{e.at, e.inserted, e.removed})
	}
	b.undo, b.redo, b.typedAt = b.undo[:len(b.undo)-1], append(b.redo, s), time.Time{}
	b.place(s.before)
	return true
}

// Redo reports whether there was a step to make again.
func (b *Buffer) Redo() bool {
	if len(b.redo) == 0 {
		return false
	}
	s := b.redo[len(b.redo)-1]
	for _, e := range s.edits {
		b.apply(e)
	}
	b.redo, b.undo, b.typedAt = b.redo[:len(b.redo)-1], append(b.undo, s), time.Time{}
	b.place(s.after)
	return true
}

// SetText changes only the lines that differ, in one undo step, so the cursor stays with its text.
func (b *Buffer) SetText(text string) {
	b.change(false, func() {
		cursor, old := b.cursor, b.Text()
		for _, hunk := range slices.Backward(source.Hunks(old, text)) {
			from := b.clamp(Pos{hunk.OldAt, 0})
			b.replace(from, advance(from, strings.Join(hunk.Old, "")), strings.Join(hunk.New, ""))
		}
		if b.cursor.Col == 0 {
			b.cursor.Col = cursor.Col
		}
		b.place(b.clamp(b.cursor))
	})
}
