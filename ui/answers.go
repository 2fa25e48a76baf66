package ui

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chiron/panes"
)

// shortAnswer finds the words that a question's instruction offers as whole answers.
var shortAnswer = regexp.MustCompile(`\b(yes) or (no)\b|\b(all) or (none)\b|\bor (none|skip)\b`)

// answerable lets the mouse answer a question: its options fill the input line, and buttons under it send a word.
// Every question ends by saying what form its answer takes, and that is what the buttons follow.
func (w *Window) answerable(talk *panes.Conversation, lines []panes.Line, question string) []panes.Line {
	instruction := question[max(0, strings.LastIndex(question, "Answer ")):]
	for i, line := range lines {
		if line.Number > 0 && strings.Contains(instruction, "number") {
			lines[i] = line.Clicking(func() { pick(talk.Input, strconv.Itoa(line.Number), strings.Contains(instruction, "numbers")) })
		}
	}
	var buttons panes.Line
	add := func(label string, click func()) {
		buttons.Spans = append(buttons.Spans, panes.S(w.theme.Bar.On(w.theme.Accent), " "+label+" ").Clicking(click), panes.S(w.theme.Text, " "))
	}
	if strings.Contains(instruction, "a number for each") {
		for _, rating := range []string{"1", "2", "3", "4"} {
			add(rating, func() { talk.Input.Set(strings.TrimSpace(talk.Input.Text() + " " + rating)) })
		}
	}
	for _, found := range shortAnswer.FindAllStringSubmatch(instruction, -1) {
		for _, word := range slices.DeleteFunc(found[1:], func(group string) bool { return group == "" }) {
			add(word, func() {
				w.pointer.spent = true
				talk.Input.Set(word)
				talk.Submit()
			})
		}
	}
	if len(buttons.Spans) == 0 {
		return lines
	}
	return append(lines, buttons)
}

// pick puts a number into an answer, or takes it out of one that has several.
func pick(input *panes.Input, number string, several bool) {
	picked := strings.Fields(input.Text())
	switch at := slices.Index(picked, number); {
	case !several:
		picked = []string{number}
	case at >= 0:
		picked = slices.Delete(picked, at, at+1)
	default:
		picked = append(picked, number)
	}
	input.Set(strings.Join(picked, " "))
}
