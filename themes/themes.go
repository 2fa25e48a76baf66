// Package themes holds the colours, as data.
package themes

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/styles"
	"github.com/gdamore/tcell/v2"
	"go.yaml.in/yaml/v3"

	"chiron/engine/manifest"
)

//go:embed *.yaml
var builtIn embed.FS

// Terminal is the theme, and the syntax style, that keeps the terminal's own colours.
const Terminal = "terminal"

// A colour is "#rrggbb", a name such as "teal", or "default".
type colour struct{ tcell.Color }

func (c *colour) UnmarshalYAML(node *yaml.Node) error {
	if c.Color = tcell.GetColor(strings.ToLower(node.Value)); c.Color == tcell.ColorDefault && node.Value != "default" {
		return fmt.Errorf("line %d: %q is no colour; write \"#rrggbb\" in quotes, a name, or default", node.Line, node.Value)
	}
	return nil
}

type palette struct {
	// Base names the built-in theme that fills in what a user's leaves out.
	Base                                   string
	Syntax                                 string
	Background, Text, Muted, Border        colour
	Accent, Pass, Fail, Warn               colour
	Bar, Selection, Region, Added, Removed colour
	CurrentLine                            colour `yaml:"current_line"`
}

// A Theme is the styles that panes draw with.
type Theme struct {
	Name string

	Text, Muted, Border, Accent, Pass, Fail, Warn tcell.Style
	// These tint a style that is already chosen.
	Bar, Selection, CurrentLine, Region, Added, Removed Tint

	syntax *chroma.Style // nil for the terminal's colours
	mono   bool
}

// A Tint changes the background, or where there are no colours for that, the attributes.
type Tint struct {
	background tcell.Color
	reverse    bool
}

// On gives the style tinted.
func (t Tint) On(style tcell.Style) tcell.Style {
	switch {
	case t.background != tcell.ColorDefault:
		return style.Background(t.background)
	case t.reverse:
		return style.Foreground(tcell.ColorDefault).Reverse(true)
	}
	return style
}

// Names lists the built-in themes and those in the data folder.
func Names(home string) []string {
	files, _ := fs.Glob(builtIn, "*.yaml")
	own, _ := fs.Glob(os.DirFS(filepath.Join(home, "themes")), "*.yaml")
	var names []string
	for _, file := range append(files, own...) {
		names = append(names, strings.ToLower(strings.TrimSuffix(file, ".yaml")))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func readBuiltIn(name string) (p palette, err error) {
	data, err := builtIn.ReadFile(name + ".yaml")
	if err != nil {
		return p, err
	}
	return p, manifest.Decode(name, data, &p)
}

// readPalette prefers the user's own file, whatever the case of its name.
func readPalette(home, name string) (p palette, err error) {
	entries, _ := os.ReadDir(filepath.Join(home, "themes")) // most users have none
	at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name+".yaml") })
	if at < 0 {
		if p, err = readBuiltIn(name); err != nil {
			err = fmt.Errorf("no theme is named %q; there are %s", name, strings.Join(Names(home), ", "))
		}
		return p, err
	}
	path := filepath.Join(home, "themes", entries[at].Name())
	data, err := os.ReadFile(path)
	if err != nil {
		return p, err
	}
	if err := manifest.Decode(path, data, &p); err != nil {
		return p, err
	}
	base := cmp.Or(p.Base, fallback)
	if p, err = readBuiltIn(base); err != nil {
		return p, fmt.Errorf("%s: the base %q isn't a built-in theme", path, base)
	}
	if err := manifest.Decode(path, data, &p); err != nil {
		return p, err
	}
	if styles.Registry[p.Syntax] == nil && p.Syntax != Terminal {
		return p, fmt.Errorf("%s: chroma has no style named %q", path, p.Syntax)
	}
	return p, nil
}

// Load reads a theme for a terminal with that many colours. With under 256 the
// terminal's own are used, and with none, only attributes.
func Load(home, name string, colours int) (*Theme, error) {
	p, err := readPalette(home, name)
	if err != nil {
		return nil, err
	}
	return p.theme(name, colours), nil
}

// Check says what is wrong with a theme, without the cost of styling it.
func Check(home, name string) error {
	_, err := readPalette(home, name)
	return err
}

const fallback = "dark"

// Fallback stands in for a theme that can't be loaded.
func Fallback(colours int) *Theme {
	p, _ := readBuiltIn(fallback) // embedded
	return p.theme(fallback, colours)
}

func (p palette) theme(name string, colours int) *Theme {
	if colours < 256 {
		p, _ = readBuiltIn(Terminal) // embedded
	}
	t := &Theme{Name: name, mono: colours == 0, syntax: styles.Registry[p.Syntax]}
	on := func(c colour) tcell.Style {
		if t.mono {
			return tcell.StyleDefault
		}
		return tcell.StyleDefault.Background(p.Background.Color).Foreground(c.Color)
	}
	t.Text, t.Muted, t.Border, t.Accent, t.Pass, t.Fail, t.Warn = on(p.Text), on(p.Muted), on(p.Border), on(p.Accent), on(p.Pass), on(p.Fail), on(p.Warn)
	if colours < 16 { // gray is the ninth colour
		t.Muted, t.Border = t.Text.Dim(true), t.Text.Dim(true)
	}
	t.Bar, t.Selection = Tint{background: p.Bar.Color}, Tint{p.Selection.Color, true}
	t.CurrentLine, t.Region = Tint{background: p.CurrentLine.Color}, Tint{background: p.Region.Color}
	t.Added, t.Removed = Tint{background: p.Added.Color}, Tint{background: p.Removed.Color}
	return t
}

// Heat is a cell of a heat map, for a share from 0 to 1. Without true colours to blend, its shape tells.
func (t *Theme) Heat(share float64) (string, tcell.Style) {
	cold, _, _ := t.Border.Decompose()
	hot, _, _ := t.Pass.Decompose()
	switch {
	case share <= 0:
		return "·", t.Border
	case !cold.IsRGB() || !hot.IsRGB():
		return []string{"░", "▒", "▓", "█"}[min(3, int(4*share-0.01))], t.Pass
	}
	blend := func(from, to int32) int32 { return from + int32(float64(to-from)*(0.2+0.8*min(share, 1))) }
	r, g, b := cold.RGB()
	hotR, hotG, hotB := hot.RGB()
	return "■", t.Pass.Foreground(tcell.NewRGBColor(blend(r, hotR), blend(g, hotG), blend(b, hotB)))
}

// Token is the style of a kind of token.
func (t *Theme) Token(kind chroma.TokenType) tcell.Style {
	if t.syntax != nil {
		entry, plain := t.syntax.Get(kind), t.syntax.Get(chroma.Text)
		// A half-typed line is full of "errors", which would flash.
		if !entry.Colour.IsSet() || entry.Colour == plain.Colour || kind == chroma.Error {
			return t.Text
		}
		return t.Text.Foreground(tcell.NewRGBColor(int32(entry.Colour.Red()), int32(entry.Colour.Green()), int32(entry.Colour.Blue())))
	}
	switch {
	case kind.InCategory(chroma.Comment):
		return t.Muted
	case kind.InCategory(chroma.Keyword) && t.mono:
		return t.Text.Bold(true)
	case kind.InCategory(chroma.Keyword):
		return t.Text.Foreground(tcell.ColorPurple)
	case kind.InSubCategory(chroma.LiteralString):
		return t.Pass
	case kind.InCategory(chroma.Literal):
		return t.Warn
	case kind == chroma.NameFunction || kind == chroma.NameBuiltin || kind == chroma.NameClass:
		return t.Accent
	}
	return t.Text
}
