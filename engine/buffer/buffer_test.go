package buffer

import (
	"slices"
	"strings"
	"testing"
	"time"

	"chiron/engine/proptest"

	"pgregory.net/rapid"
)

// marked reads | as the cursor and ^ as the other end of the selection.
func marked(text string) *Buffer {
	b := New(strings.NewReplacer("|", "", "^", "").Replace(text), "\t")
	at := func(mark, other string) Pos {
		before, _, _ := strings.Cut(strings.ReplaceAll(text, other, ""), mark)
		return advance(Pos{}, before)
	}
	b.MoveTo(at("|", "^"), false)
	if strings.Contains(text, "^") {
		b.Select(at("^", "|"), at("|", "^"))
	}
	return b
}

func show(b *Buffer) string { return b.slice(Pos{}, b.cursor) + "|" + b.slice(b.cursor, b.End()) }

func TestEditing(t *testing.T) {
	for name, c := range map[string]struct {
		before string
		do     func(*Buffer)
		after  string
	}{
		"a new line keeps the indent":       {"  a\n    b|", (*Buffer).Newline, "  a\n    b\n    |"},
		"a block opens in the file's style": {"a\n  if x {|}", (*Buffer).Newline, "a\n  if x {\n    |\n  }"},
		"a closer steps back":               {"if x {\n\ty\n\t|", func(b *Buffer) { b.Type("}") }, "if x {\n\ty\n}|"},
		"backspace takes a level":           {"a\n  b\n    |c", (*Buffer).Backspace, "a\n  b\n  |c"},
		"backspace takes a whole emoji":     {"a👩‍👩‍👧|", (*Buffer).Backspace, "a|"},
		"backspace takes a combining mark":  {"e\u0301|x", (*Buffer).Backspace, "|x"},
		"tab indents a block":               {"^a\n\nb|", (*Buffer).Tab, "\ta\n\n\tb|"},
		"outdent":                           {"\t^a\n\t\tb|", (*Buffer).Outdent, "a\n\tb|"},
		"comment":                           {"\t^a\n\t\tb|", func(b *Buffer) { b.ToggleComment("//") }, "\t// a\n\t// \tb|"},
		"uncomment":                         {"\t// a|", func(b *Buffer) { b.ToggleComment("//") }, "\ta|"},
		"a paste isn't indented":            {"\tx {|", func(b *Buffer) { b.Paste("\na\n}") }, "\tx {\na\n}|"},
		"delete a word":                     {"foo.bar_baz |", func(b *Buffer) { b.DeleteTo(b.WordLeft()) }, "foo.|"},
		"down keeps the column":             {"日本|語\nx\nabcdef", func(b *Buffer) { b.MoveLines(1, false); b.MoveLines(1, false) }, "日本語\nx\nabcd|ef"},
		"find wraps and ignores case":       {"Ab\nc|", func(b *Buffer) { b.Find(NewQuery("ab"), b.cursor, false) }, "Ab|\nc"},
		"replace all":                       {"a.a\nA.|", func(b *Buffer) { b.ReplaceAll(NewQuery("a."), "xyz") }, "xyza\nxyz|"},
		"new text keeps the cursor's line":  {"a\nb|b\n", func(b *Buffer) { b.SetText("new\na\nbb\n") }, "new\na\nb|b\n"},
	} {
		b := marked(c.before)
		if c.do(b); show(b) != c.after {
			t.Errorf("%s: got %q, want %q", name, show(b), c.after)
		}
	}
}

func TestUndoGoesByBurst(t *testing.T) {
	b, now := marked("|"), time.Unix(0, 0)
	b.Now = func() time.Time { return now }
	for _, word := range []string{"ab", "cd"} {
		for _, letter := range word {
			b.Type(string(letter))
			now = now.Add(burst / 2)
		}
		now = now.Add(burst)
	}
	b.Paste("1\n2")
	for _, want := range []string{"abcd|", "ab|", "|"} {
		if b.Undo(); show(b) != want {
			t.Fatalf("got %q, want %q", show(b), want)
		}
	}
}

func TestBracketsAndCompletions(t *testing.T) {
	b := marked("f(a[0],\n\t(b))|")
	if _, there, ok := b.MatchingBracket(func(Pos) bool { return false }); !ok || there != (Pos{0, 1}) {
		t.Errorf("the bracket pairs with %v", there)
	}
	if got := marked("handle\nx\nhandlers han|").Completions(New("hand", "\t")); !slices.Equal(got, []string{"handlers", "handle", "hand"}) {
		t.Errorf("completions are %q", got)
	}
}

func TestTheBufferAgreesWithAPlainStringAtEveryUndo(t *testing.T) {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("ab \n日")), 0, 8, -1)
	proptest.Check(t, func(t *rapid.T) {
		versions, at := []string{text.Draw(t, "first")}, 0
		b := New(versions[0], "\t")
		t.Repeat(map[string]func(*rapid.T){
			"replace": func(t *rapid.T) {
				runes, pasted := []rune(versions[at]), "x"+text.Draw(t, "pasted")
				from := rapid.IntRange(0, len(runes)).Draw(t, "from")
				to := rapid.IntRange(from, len(runes)).Draw(t, "to")
				place := func(index int) Pos {
					lines := strings.Split(string(runes[:index]), "\n")
					return Pos{len(lines) - 1, len(lines[len(lines)-1])}
				}
				b.Select(place(from), place(to))
				b.Paste(pasted)
				versions, at = append(versions[:at+1], string(runes[:from])+pasted+string(runes[to:])), at+1
			},
			"undo": func(*rapid.T) { _, at = b.Undo(), max(at-1, 0) },
			"redo": func(*rapid.T) { _, at = b.Redo(), min(at+1, len(versions)-1) },
			"": func(t *rapid.T) {
				if b.Text() != versions[at] {
					t.Fatalf("got %q, want %q", b.Text(), versions[at])
				}
			},
		})
	})
}

func TestAnyEditsMatchAStringAndUndo(t *testing.T) {
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a", " ", "\n", "\t", "{", "}", "日", "\u0301", "\xe9"}), 0, 12), func(p []string) string { return strings.Join(p, "") })
	proptest.Check(t, func(t *rapid.T) {
		first := text.Draw(t, "first")
		b := New(first, "  ")
		place := func() Pos { return Pos{rapid.IntRange(-1, 6).Draw(t, "line"), rapid.IntRange(0, 9).Draw(t, "col")} }
		t.Repeat(map[string]func(*rapid.T){
			"select": func(*rapid.T) { b.Select(place(), place()) },
			"paste": func(t *rapid.T) {
				from, to := b.Selection()
				pasted := text.Draw(t, "pasted")
				want := b.slice(Pos{}, from) + pasted + b.slice(to, b.End())
				if b.Paste(pasted); b.Text() != want {
					t.Fatalf("got %q, want %q", b.Text(), want)
				}
			},
			"set": func(t *rapid.T) {
				want := text.Draw(t, "set")
				if b.SetText(want); b.Text() != want {
					t.Fatalf("got %q, want %q", b.Text(), want)
				}
			},
			"key": func(t *rapid.T) {
				rapid.SampledFrom([]func(){b.Newline, b.Backspace, b.Tab, b.Outdent, func() { b.Type("}") }, func() { b.ToggleComment("#") }, func() { b.Undo() }}).Draw(t, "key")()
			},
		})
		last, steps := b.Text(), 0
		for b.Undo() {
			steps++
		}
		if b.Text() != first {
			t.Fatalf("undoing everything gave %q", b.Text())
		}
		for range steps {
			b.Redo()
		}
		if b.Text() != last {
			t.Fatalf("redoing gave %q, want %q", b.Text(), last)
		}
	})
}
