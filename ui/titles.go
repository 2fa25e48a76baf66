package ui

import (
	"strings"

	"chiron/engine/coach"
	"chiron/engine/progress"
	"chiron/engine/session"
)

var languageNames = map[string]string{"ts": "TypeScript", "go": "Go"}

// speakers title the conversation, where that isn't the coach.
var speakers = map[string]string{progress.Interview: "Interviewer", progress.Gauntlet: "Journal"}

var kindNames = map[string]string{
	progress.Interview: "Interview", progress.Kata: "Kata", progress.Exam: "Exam", progress.Hunt: "Bug hunt", progress.Critique: "Find the flaw",
	progress.Gauntlet: "Gauntlet", progress.Drill: "Drill",
}

func titleOf(s *session.Session) string {
	parts := []string{kindNames[s.Kind], s.Plan.Title}
	if s.Plan.Repeat {
		parts[0] = "Repeat"
	} else if coach.IsReview(s) {
		parts[0] = ""
	}
	if s.Plan.Exercise != nil && s.HasCode() {
		parts = append(parts, languageNames[s.Plan.Exercise.Lang])
	}
	return strings.TrimPrefix(strings.Join(parts, " · "), " · ")
}
