// Package interview plans a mock interview, plays the interviewer and writes the debrief.
package interview

import (
	"regexp"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/model"
)

// Categories are the kinds of problem.
var Categories = []string{"state-management", "data-transformation", "async-systems", "debugging"}

// The files of a problem that belong to this mode.
const (
	scriptFile = "interview.yaml"
	probesFile = "probes.yaml"
	// CommonProbesFile holds probes for any problem, by language. It lies in the interviews folder.
	CommonProbesFile = "common-probes.yaml"
)

// A script is what the interviewer knows.
type script struct {
	Design         question
	Clarifications []clarification
}

type question struct {
	Question string
	Covers   []string
}

type clarification struct {
	Topic    string
	Question string
	// Also lists other ways to ask it.
	Also   []string
	Answer string
	// Phase holds it back until then, so that it gives no follow-up away.
	Phase string
	Lang  string
}

var helpAppeal = regexp.MustCompile(`(?i)\b(hint|stuck|help|how (do|should|would|can) i|what should i do|solution|the answer|where is the bug|what('s| is) wrong)\b`)

// closest finds the listed question that asked is a wording of, or nil when unsure.
func closest(list []clarification, asked string, ask model.Asker) *clarification {
	var wordings [][]string
	for _, entry := range list {
		wordings = append(wordings, append([]string{entry.Question, entry.Topic}, entry.Also...))
	}
	if at := ask.Closest(wordings, asked); at >= 0 {
		return &list[at]
	}
	return nil
}

// available leaves out what belongs to a later phase or to the other language.
func (s script) available(e *exercise.Exercise, stage int) []clarification {
	return slices.DeleteFunc(slices.Clone(s.Clarifications), func(c clarification) bool {
		return e.StageIndex(c.Phase) > stage || c.Lang != "" && c.Lang != e.Lang
	})
}

// reply answers from the problem's own list, and never hints.
func (iv Interviewer) reply(list []clarification, asked string) string {
	if helpAppeal.MatchString(asked) {
		return "Talk me through it: which approaches are you weighing, and what would each cost you?"
	}
	if entry := closest(list, asked, iv.Model); entry != nil {
		return "I take that as “" + entry.Question + "” " + strings.TrimSpace(entry.Answer)
	}
	topics := make([]string, len(list))
	for i, entry := range list {
		topics[i] = entry.Topic
	}
	return "I'm not sure what you're asking. I can tell you about: " + strings.Join(topics, "; ") + ". Anything else is your call."
}
