package panes

import (
	"context"
	"path/filepath"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"chiron/engine/syntax"
	"chiron/themes"
)

// longestLexed keeps one huge line from making every keystroke slow.
const longestLexed = 2000

// A run is a token that ends at a byte offset of its line.
type run struct {
	end  int
	kind chroma.TokenType
}

// Colours are the tokens of one version of a text, by line.
type Colours struct {
	texts  []string
	runs   [][]run
	byText map[string][]run
}

var lexerNames = map[string]string{
	"go": "go", "rs": "rust", "py": "python", "js": "javascript", "mjs": "javascript", "cjs": "javascript", "jsx": "react",
	"ts": "typescript", "mts": "typescript", "cts": "typescript", "tsx": "typescript", "java": "java", "cs": "c#",
	"kt": "kotlin", "kts": "kotlin", "swift": "swift", "json": "json",
}

var lexerCache sync.Map

// lexerFor has its own table, since matching chroma's file patterns takes milliseconds.
func lexerFor(extension string) chroma.Lexer {
	if known, ok := lexerCache.Load(extension); ok {
		return known.(chroma.Lexer)
	}
	lexer := lexers.Fallback
	if lexerName, ok := lexerNames[extension]; ok {
		lexer = lexers.Get(lexerName)
	}
	lexerCache.Store(extension, lexer)
	return lexer
}

// Lex takes a file's name or a bare extension, and may run on any goroutine. It gives nil if it is cancelled.
func Lex(ctx context.Context, name, text string) *Colours {
	c := &Colours{texts: strings.Split(text, "\n"), byText: map[string][]run{}}
	c.runs = make([][]run, len(c.texts))
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext("."+name), "."))
	if lexerNames[extension] == "typescript" && extension != "tsx" {
		// The lexer takes Map<K and i<n for the start of a JSX tag. Another operator gets the same colour.
		text = strings.ReplaceAll(text, "<", "%")
	}
	// Default options would strip CRs, and invalid bytes would grow; both shift offsets.
	tokens, err := lexerFor(extension).Tokenise(&chroma.TokeniseOptions{State: "root"}, string(syntax.MaskInvalid(text))+"\n")
	if err != nil {
		return c
	}
	line, offset := 0, 0
	for token := tokens(); token != chroma.EOF && ctx.Err() == nil; token = tokens() {
		for i, piece := range strings.Split(token.Value, "\n") {
			if i > 0 {
				line, offset = line+1, 0
			}
			if offset += len(piece); piece != "" && line < len(c.runs) {
				c.runs[line] = append(c.runs[line], run{offset, token.Type})
			}
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	for i, text := range c.texts {
		c.byText[text] = c.runs[i]
	}
	return c
}

// of colours a line of a later version too: one that moved is known by its
// text, and one that was edited is lexed alone until the next Lex.
func (c *Colours) of(name string, index int, text string) []run {
	if index < len(c.texts) && c.texts[index] == text {
		return c.runs[index]
	}
	if runs, ok := c.byText[text]; ok || len(text) > longestLexed {
		return runs
	}
	c.byText[text] = Lex(context.Background(), name, text).runs[0]
	return c.byText[text]
}

func kindAt(runs []run, offset int) chroma.TokenType {
	for _, r := range runs {
		if offset < r.end {
			return r.kind
		}
	}
	return chroma.Text
}

// codeLines colours a short piece of code.
func codeLines(theme *themes.Theme, name, code string) []Line {
	c := Lex(context.Background(), name, strings.TrimRight(code, "\n"))
	lines := make([]Line, len(c.texts))
	for i, text := range c.texts {
		start := 0
		for _, r := range append(c.runs[i], run{len(text), chroma.Text}) {
			end := clamp(r.end, start, len(text))
			lines[i].Spans = append(lines[i].Spans, S(theme.Token(r.kind), strings.ReplaceAll(text[start:end], "\t", "    ")))
			start = end
		}
	}
	return lines
}

// DiffLines colours a unified diff of a file.
func DiffLines(theme *themes.Theme, name, diff string) []Line {
	var lines []Line
	for i, text := range strings.Split(strings.TrimRight(diff, "\n"), "\n") {
		const fileHeader = 2
		if i < fileHeader || text == "" {
			continue
		}
		if text[0] == '@' || text[0] == '\\' {
			lines = append(lines, L(S(theme.Muted, text)))
			continue
		}
		sign, tint := theme.Muted, themes.Tint{}
		switch text[0] {
		case '+':
			sign, tint = theme.Pass, theme.Added
		case '-':
			sign, tint = theme.Fail, theme.Removed
		}
		line := Line{Spans: append([]Span{S(sign.Bold(true), text[:1]+" ")}, codeLines(theme, name, text[1:])[0].Spans...), Hang: 6, Fill: new(tint.On(theme.Text))}
		for i := range line.Spans {
			line.Spans[i].Style = tint.On(line.Spans[i].Style)
		}
		lines = append(lines, line)
	}
	return lines
}
