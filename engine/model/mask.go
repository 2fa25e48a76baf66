package model

import (
	"os"
	"regexp"
	"strings"
)

const masked = "[masked]"

var (
	privateKey = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*PRIVATE KEY-----|\z)`)
	knownToken = regexp.MustCompile(`\b(?:[sr]k[-_][\w-]{16,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|npm_\w{30,}|xox[a-z]-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,})`)
	// Each keeps its first group, which says what the secret was.
	labelled = []*regexp.Regexp{
		regexp.MustCompile(`(?i)(://[^/\s:@]+:)[^/\s@]+(@)`),
		regexp.MustCompile(`(?i)(\b(?:bearer|basic) )[\w.~+/=-]{16,}()`),
		regexp.MustCompile(`(?i)((?:passw(?:or)?d|secret|token|api[_-]?key|access[_-]?key|credential)\w*["']?(?:\s*:\s*\w+|\s+string)?\s*(?::=|=>?|:)\s*["'\x60])[^"'\x60\n]{4,}(["'\x60])`),
		regexp.MustCompile(`(?m)((?:PASSW(?:OR)?D|SECRET|TOKEN|API_?KEY|ACCESS_?KEY)[A-Z_]*=|\b(?:password|secret|token|api_key): )[^\s"'$(){},;]{8,}(\s*$|\s)`),
	}
)

// Mask hides what is likely to be a secret, and keeps the number of lines.
func Mask(text string) string {
	for _, name := range []string{anthropicKey, openAIKey} {
		if key := os.Getenv(name); len(key) >= 4 {
			text = strings.ReplaceAll(text, key, masked)
		}
	}
	text = privateKey.ReplaceAllStringFunc(text, func(key string) string { return masked + strings.Repeat("\n", strings.Count(key, "\n")) })
	text = knownToken.ReplaceAllString(text, masked)
	for _, pattern := range labelled {
		text = pattern.ReplaceAllString(text, "${1}"+masked+"${2}")
	}
	return text
}
