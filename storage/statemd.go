package storage

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"chiron/engine/progress"
)

// skillWords tell a skill from its long name. The one that comes first in the name decides.
var skillWords = map[string]string{
	"decompos": "decomposition", "state": "state-reasoning", "conditional": "conditional-logic", "iterat": "iteration", "recurs": "iteration",
	"abstract": "abstraction", "data model": "data-modeling", "interface": "interface-design", "api design": "interface-design", "error": "error-handling",
	"invariant": "invariant-reasoning", "test": "testing-strategy", "optimi": "optimization", "performance": "optimization", "debug": "debugging",
	"compos": "composition", "concurren": "concurrency", "failure": "failure-modes", "feedback": "feedback-loops",
	"specif": "specification", "verif": "output-verification", "prompt": "constrained-prompting", "adversarial": "adversarial-review",
}

// wordsOf leaves only the words, in lower case.
func wordsOf(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }), " ")
}

func skillNamed(name string) (skill string) {
	name = " " + wordsOf(name)
	first := len(name)
	for word, id := range skillWords {
		if at := strings.Index(name, " "+word); at >= 0 && at < first {
			skill, first = id, at
		}
	}
	return skill
}

var (
	listItem   = regexp.MustCompile(`^(?:[-*+]|\d+\.)\s+(?:\[(.?)\]\s*)?`)
	itemParts  = regexp.MustCompile(`\s*(?:[—–]|\s--?\s|:\s)\s*`)
	tableRule  = regexp.MustCompile(`^[\s|:-]*$`)
	remark     = regexp.MustCompile(`\s*\(.*`)
	dateLabel  = regexp.MustCompile(`(?i)^(?:due|next review|review)(?: on)?:?\s+`)
	noValue    = regexp.MustCompile(`(?i)^(?:[-—–]*|n/a|none.*|tbd|\(.*\))$`)
	comment    = regexp.MustCompile(`(?s)<!--.*?-->`)
	mastery    = regexp.MustCompile(`(?i)(?:^|\()\PL*mastered\b`)
	decoration = strings.NewReplacer("*", "", "`", "", "__", "", "\u00a0", " ")
)

// cellsOf takes a row of a table or an item of a list apart.
func cellsOf(line string) (cells []string) {
	if item := listItem.FindString(line); item != "" {
		cells = itemParts.Split(decoration.Replace(line[len(item):]), -1)
	} else if strings.Contains(line, "|") && !tableRule.MatchString(decoration.Replace(line)) {
		cells = strings.Split(decoration.Replace(strings.TrimPrefix(line, "|")), "|")
	}
	for i := range cells {
		cells[i] = strings.Trim(cells[i], " \t_")
	}
	return cells
}

// A stateReader reads farmer-mode's state.md.
type stateReader struct {
	*parcel
	section string
	// header is that of the table in progress, in lower case.
	header []string
	due    map[string]string
}

func (p *parcel) readState(text string) error {
	r, known := stateReader{parcel: p, due: map[string]string{}}, false
	p.Format = "state.md"
	text = comment.ReplaceAllStringFunc(text, func(hidden string) string { return strings.Repeat("\n", strings.Count(hidden, "\n")) })
	itemIndent := -1
	for i, indented := range strings.Split(text, "\n") {
		line := strings.TrimSpace(indented)
		cells := cellsOf(line)
		if indent := strings.Index(indented, line); !listItem.MatchString(line) && line != "" && indent <= itemIndent {
			itemIndent = -1
		} else if itemIndent >= 0 && indent > itemIndent+1 {
			continue // a remark under an item
		} else if listItem.MatchString(line) && skillNamed(cells[0]) != "" {
			itemIndent = indent
		}
		switch title := wordsOf(remark.ReplaceAllString(line, "")); {
		case len(cells) == 0 && slices.Contains([]string{"learner profile", "demonstrated skills", "frontier skills", "scheduled reviews", "session log"}, title):
			r.section, r.header, known = strings.Fields(title)[0], nil, true
		case strings.HasPrefix(line, "## ") || strings.HasPrefix(line, "# "):
			r.section = ""
		case len(cells) == 0 || r.section == "" || r.section == "learner" || r.section == "session":
		case slices.ContainsFunc(cells, func(cell string) bool {
			return slices.Contains([]string{"skill", "skills", "skill name"}, strings.ToLower(cell))
		}):
			r.header = cellsOf(strings.ToLower(line))
		default:
			if err := r.row(cells); err != nil {
				p.skip(i+1, "%v", err)
			}
		}
	}
	if !known {
		return errUnknownFormat
	}
	for i := range p.results {
		result := &p.results[i]
		if due := r.due[result.Subject]; due != "" && result.Outcome != progress.Frontier {
			result.Details.Due = due
		}
		date := result.At.Format(time.DateOnly)
		if result.Outcome == progress.Frontier {
			date = "" // the same in every time zone
		}
		result.ID = digest(fmt.Appendf(nil, "%s %s %s %s", p.Format, result.Subject, result.Outcome, date))
	}
	return nil
}

// cell goes by the header if there is one, and else by the usual place.
func (r *stateReader) cell(cells []string, usual int, words ...string) string {
	for _, word := range words {
		if at := slices.IndexFunc(r.header, func(name string) bool { return strings.HasPrefix(name, word) }); at >= 0 {
			usual = at
			break
		}
	}
	if usual >= len(cells) || noValue.MatchString(cells[usual]) {
		return ""
	}
	return cells[usual]
}

// day puts a date at noon, so that it is the same day in nearby time zones.
func day(cell string) (time.Time, error) {
	at, err := parseTime(dateLabel.ReplaceAllString(remark.ReplaceAllString(cell, ""), ""))
	return time.Date(at.Year(), at.Month(), at.Day(), 12, 0, 0, 0, time.Local), err
}

func (r *stateReader) row(cells []string) error {
	name := r.cell(cells, 0, "skill")
	if _, err := day(name); err == nil && len(cells) > 1 { // a scheduled review may begin with its date
		cells[0], cells[1] = cells[1], cells[0]
		name = r.cell(cells, 0, "skill")
	}
	skill := skillNamed(name)
	if name == "" {
		return nil
	} else if skill == "" {
		return fmt.Errorf("%q is none of the twenty skills", name)
	}
	// The frontier has no dates. As the oldest news, it never undoes what was shown since.
	result := progress.Result{At: unknownTime, Kind: progress.Standing, Subject: skill, Outcome: progress.Frontier, Details: progress.Details{Skill: skill}}
	var err error
	next := ""
	switch r.section {
	case "scheduled":
		next = r.cell(cells, 1, "next", "due", "review date", "date")
	case "demonstrated":
		if result.At, err = day(r.cell(cells, 1, "date", "demonstrated", "last")); err != nil {
			return err
		}
		result.Outcome, next = progress.Demonstrated, r.cell(cells, 2, "next", "review")
		if slices.ContainsFunc(cells, mastery.MatchString) {
			result.Outcome = progress.Mastered
		}
	}
	if next != "" && !strings.HasPrefix(wordsOf(next), progress.Mastered) {
		at, err := day(next)
		if err != nil {
			return err
		}
		r.due[skill] = at.Format(time.DateOnly)
	}
	if r.section != "scheduled" {
		r.results = append(r.results, result)
	}
	return nil
}
