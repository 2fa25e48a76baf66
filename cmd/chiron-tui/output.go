package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
)

// show prints the value as JSON, or else what text writes.
func (e *env) show(value any, text func(*page)) error {
	if e.clearProgress(); e.json {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	}
	var p page
	text(&p)
	_, err := io.WriteString(os.Stdout, printable(p.String()))
	return err
}

// verdict is show for a result that may say no.
func (e *env) verdict(yes bool, value any, text func(*page)) error {
	if err := e.show(value, text); err != nil || yes {
		return err
	}
	return errNo
}

type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// printable keeps code, test output and file names from acting on the terminal.
func printable(text string) string {
	var b strings.Builder
	for i, r := range text {
		switch {
		case unicode.IsControl(r) && r != '\n' && r != '\t':
			fmt.Fprintf(&b, `\x%02x`, r)
		case r == unicode.ReplacementChar && text[i] >= 0xa0 && !strings.HasPrefix(text[i:], string(r)):
			b.WriteByte(text[i]) // Latin-1 stays as it is, so that a diff still applies
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
