package panes

import (
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2"
)

func TestOnlyAFileThatMayHoldJSXHasTags(t *testing.T) {
	const code = "for (let i = 0; i<n; i++) {}\n// a comment\nconst seen = new Map<string, number>();\n"
	for _, c := range []struct {
		name, text, word string
		want             chroma.TokenType
	}{
		{"a.ts", code, "a comment", chroma.CommentSingle},
		{"a.MTS", code, "const", chroma.KeywordReserved},
		{"a.js", code, "a comment", chroma.CommentSingle},
		{"a.ts", code, "number", chroma.KeywordType},
		{"a.tsx", "const row = <tr id={id} />;\n", "tr", chroma.NameTag},
	} {
		before, _, _ := strings.Cut(c.text, c.word)
		line, column := strings.Count(before, "\n"), len(before)-strings.LastIndexByte(before, '\n')-1
		if got := kindAt(Lex(t.Context(), c.name, c.text).runs[line], column); got != c.want {
			t.Errorf("in %s, %q is a %v, want a %v", c.name, c.word, got, c.want)
		}
	}
}
