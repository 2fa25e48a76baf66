package model

import (
	"regexp"
	"strings"
	"unicode"
)

const masked = "[masked]"

var (
	privateKey = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----.*?(?:-----END [A-Z ]*PRIVATE KEY(?: BLOCK)?-----|\z)`)
	knownToken = regexp.MustCompile(`\b(?:[sr]k[-_][\w-]{16,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|npm_\w{30,}|xox[a-z]-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,})`)
	// Each keeps its first group, which says what the secret was.
	labelled = []*regexp.Regexp{
		regexp.MustCompile(`(?i)(://[^/\s:@]+:)[^/\s@]+(@)`),
		regexp.MustCompile(`(?i)(\b(?:bearer|basic) )[\w.~+/=-]{16,}()`),
		regexp.MustCompile(`(?i)((?:passw(?:or)?d|secret|token|api[_-]?key|access[_-]?key|credential)\w*["']?(?:\s*:\s*\w+|\s+string)?\s*(?::=|=>?|:)\s*["'\x60])[^"'\x60\n]{4,}(["'\x60])`),
		regexp.MustCompile(`(?m)((?:PASSW(?:OR)?D|SECRET|TOKEN|API_?KEY|ACCESS_?KEY)[A-Z_]*=|\b(?:password|secret|token|api_key): )[^\s"'$(){},;]{8,}(\s*$|\s)`),
	}
	// A value with no quotes, as in INI, YAML and .env files, may as well be a name in code.
	bare = regexp.MustCompile(`(?im)((?:passw(?:or)?d|secret|token|(?:api|access|private)[_-]?key)[\w-]*[ \t]*[:=][ \t]*)([^\s"'$(){}\[\],;.]{7,})([ \t\r]*$)`)
)

// Mask hides what is likely to be a secret, and keeps the number of lines.
func Mask(text string) string {
	for _, name := range []string{anthropicKey, openAIKey} {
		// Local servers are given stand-ins such as "ollama" or "none", which are words in code too.
		if key := keyIn(name); len(key) >= 8 {
			text = strings.ReplaceAll(text, key, masked)
		}
	}
	text = privateKey.ReplaceAllStringFunc(text, func(key string) string { return masked + strings.Repeat("\n", strings.Count(key, "\n")) })
	text = knownToken.ReplaceAllString(text, masked)
	for _, pattern := range labelled {
		text = pattern.ReplaceAllString(text, "${1}"+masked+"${2}")
	}
	return bare.ReplaceAllStringFunc(text, func(setting string) string {
		parts := bare.FindStringSubmatch(setting)
		if !strings.ContainsFunc(parts[2], unicode.IsDigit) || !strings.ContainsFunc(parts[2], unicode.IsLetter) {
			return setting
		}
		return parts[1] + masked + parts[3]
	})
}
