package settings

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"chiron/engine/source"
)

const contextFile = ".chiron-context.md"

var (
	heading  = regexp.MustCompile(`^\s*(#{1,6})\s*(.*?)[\s#:]*$`)
	override = regexp.MustCompile(`(?i)^\s*(?:[-*+]\s+)?[*_]*(voice[ _]level|idiom[ _]strictness|mode)[*_\s]*:[*_\s` + "`" + `"']*([\w.-]*)`)
	noDrills = regexp.MustCompile(`(?i)\b(don['’]t\s+drill|do\s+not\s+drill|no\s+drills)\b`)
)

// ForProject applies the three things that a project may override.
func (s Settings) ForProject(root string) (merged Settings, notices []string) {
	file, _ := source.Read(filepath.Join(root, contextFile)) // most projects have none
	sectionDepth, fenced := 0, false
	for i, line := range strings.Split(file.Text, "\n") {
		if strings.HasPrefix(strings.TrimSpace(line), "```") {
			fenced = !fenced
		}
		title, found := heading.FindStringSubmatch(line), override.FindStringSubmatch(line)
		switch {
		case fenced:
		case title != nil && strings.EqualFold(strings.Trim(title[2], "*"), "chiron config"):
			sectionDepth = len(title[1])
		case title != nil && len(title[1]) <= sectionDepth:
			sectionDepth = 0
		case found != nil && sectionDepth > 0:
			if err := s.override(strings.ToLower(found[1]), found[2]); err != nil {
				notices = append(notices, fmt.Sprintf("%s:%d: %v; ignoring it", contextFile, i+1, err))
			}
		}
	}
	rules := filepath.Join(root, ".trae", "rules")
	inside, _ := filepath.Glob(filepath.Join(strings.NewReplacer("[", `\[`, "*", `\*`, "?", `\?`).Replace(rules), "*"))
	for _, path := range append(inside, rules) {
		file, _ := source.Read(path)
		if phrase := noDrills.FindString(file.Text); phrase != "" && s.FixMode == "" {
			s.FixMode = fmt.Sprintf("%q in .trae/rules", phrase)
		}
	}
	return s, notices
}

func (s *Settings) override(name, value string) error {
	switch {
	case strings.HasPrefix(name, "voice"):
		return s.Set("voice_level", value)
	case strings.HasPrefix(name, "idiom"):
		return s.Set("teaching.idiom_strictness", value)
	case strings.EqualFold(value, "fix"):
		s.FixMode = "Mode: fix in " + contextFile
	}
	return nil
}
