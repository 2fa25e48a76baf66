package app

import (
	"cmp"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/gauntlet"
	"chiron/engine/progress"
	"chiron/engine/session"
)

// A Status is a session at this moment. Its JSON names are a contract.
type Status struct {
	Active           bool          `json:"active"`
	Kind             string        `json:"kind"`
	Exercise         string        `json:"exercise"`
	Title            string        `json:"title"`
	Lang             string        `json:"lang"`
	Dir              string        `json:"dir"`
	Phase            string        `json:"phase"`
	Brief            string        `json:"brief"`
	Paused           bool          `json:"paused"`
	Repeat           bool          `json:"repeat"`
	ElapsedSeconds   int           `json:"elapsed_seconds"`
	RemainingSeconds int           `json:"remaining_seconds"`
	Phases           []PhaseStatus `json:"phases"`
	Messages         []Message     `json:"messages"`
	Prompt           string        `json:"prompt,omitempty"`
	// Verdict is there once the session has ended.
	Verdict string `json:"verdict,omitempty"`
	Session string `json:"session"`
	HasCode bool   `json:"-"`
	// Files and the Kit are a gauntlet's.
	Files []string `json:"files,omitempty"`
	*gauntlet.Kit
}

// A PhaseStatus is one row of the timer.
type PhaseStatus struct {
	Name           string `json:"name"`
	State          string `json:"state"`
	Passed         int    `json:"passed"`
	Total          int    `json:"total"`
	ElapsedSeconds int    `json:"elapsed_seconds"`
	TargetSeconds  int    `json:"target_seconds"`
	Untimed        bool   `json:"-"`
}

// A Message is one line of the conversation.
type Message struct {
	From      string `json:"from"`
	Text      string `json:"text"`
	AtSeconds int    `json:"at_seconds"`
}

// Status takes nil for no session.
func (a *App) Status(s *session.Session) Status {
	status := Status{Phases: []PhaseStatus{}, Messages: []Message{}}
	if s == nil {
		return status
	}
	state, e := s.State(a.Now()), cmp.Or(s.Plan.Exercise, &exercise.Exercise{})
	status.Active, status.Paused, status.Repeat = !state.Closed, state.Paused, s.Plan.Repeat
	status.Kind, status.Exercise, status.Title, status.Lang, status.Dir = s.Kind, e.ID, s.Plan.Title, e.Lang, s.Plan.Dir
	status.Phase, status.Brief = state.Phase().Name, state.Phase().Brief
	status.ElapsedSeconds = session.Seconds(state.Elapsed)
	status.Session, status.RemainingSeconds = s.ID, max(0, session.Seconds(state.Remaining+time.Second-1))
	if status.HasCode = s.HasCode(); s.Kind == progress.Gauntlet {
		status.Kit, status.Files = new(gauntlet.KitOf(s)), state.Files.Names()
	}
	for _, p := range state.Phases {
		if stage := e.StageIndex(p.Name); p.Total == 0 && stage >= 0 && p.State == session.Active {
			p.Total = len(e.Expected(stage))
			if stage > 0 {
				p.Passed = len(e.Expected(stage - 1)) // the last gate has shown that
			}
		}
		status.Phases = append(status.Phases, PhaseStatus{p.Name, p.State, p.Passed, p.Total, session.Seconds(p.Elapsed), session.Seconds(p.Budget), p.Untimed})
	}
	for _, m := range state.Messages {
		status.Messages = append(status.Messages, Message{m.From, m.Text, session.Seconds(m.Elapsed)})
	}
	if state.Prompt != nil {
		status.Prompt = state.Prompt.Text
	}
	if report, ok := ReportOf(s); ok {
		status.Verdict = report.Verdict
	}
	return status
}
