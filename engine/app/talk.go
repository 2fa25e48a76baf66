package app

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/gauntlet"
	"chiron/engine/progress"
	"chiron/engine/session"
)

const maxAnswerBytes = 100 << 10

// A Reply is what a command said, besides the session's messages. Its JSON names are a contract.
type Reply struct {
	// Rung is that of a hint, or 0 if none was given, and Text the last thing that the mode said.
	Rung int    `json:"rung"`
	Text string `json:"text"`
	// Output is shown once, and never stored.
	Output string `json:"output"`
}

// converse first records any edits, so that the log shows which came first.
func (a *App) converse(ctx context.Context, s *session.Session, decide move) (*session.Session, Reply, error) {
	if saved, err := a.Snapshot(s); err == nil {
		s = saved
	}
	files, err := projectOf(s)
	if err != nil {
		files = s.State(a.Now()).Files // an unreadable file mustn't stop the talk
	}
	s, step, err := a.play(ctx, s, files, decide)
	reply := Reply{Output: step.Output}
	for _, e := range step.Events {
		if e.Type == session.Said || e.Type == session.Hinted || e.Type == session.Shown {
			reply.Text = e.Text
		}
		if e.Type == session.Hinted {
			reply.Rung = e.Number
		}
	}
	return s, reply, err
}

func checkText(text string) error {
	switch {
	case strings.TrimSpace(text) == "":
		return errors.New("the text is empty")
	case len(text) > maxAnswerBytes:
		return errors.New("the text is over the limit of 100 KB")
	}
	return nil
}

func (a *App) say(ctx context.Context, s *session.Session, text string, decide func(session.Turn, string) (session.Step, error)) (*session.Session, Reply, error) {
	if err := checkText(text); err != nil {
		return s, Reply{}, err
	}
	return a.converse(ctx, s, func(t session.Turn) (session.Step, error) { return decide(t, strings.TrimSpace(text)) })
}

var notePrefix = regexp.MustCompile(`(?i)^(trade-?off|doubt|hypothesis|plan|pivot|risk|decision):`)

// Note thinks aloud. A text such as "doubt: …" names its own kind.
func (a *App) Note(ctx context.Context, s *session.Session, kind, text string) (*session.Session, Reply, error) {
	if found := notePrefix.FindStringSubmatch(strings.TrimSpace(text)); found != nil && kind == "" {
		kind = found[1]
	}
	kind = strings.ToLower(strings.ReplaceAll(kind, "-", ""))
	if s.Kind == progress.Gauntlet && !slices.Contains(gauntlet.JournalKinds, kind) {
		a.Notice("that is noted, but the journal is scored only by its kinds: " + strings.Join(gauntlet.JournalKinds, ", "))
	}
	return a.say(ctx, s, text, func(t session.Turn, text string) (session.Step, error) {
		return t.Step(session.Event{Type: session.Noted, Kind: kind, Text: text}), nil
	})
}

// Ask puts a question to the interviewer, the stakeholder or the coach.
func (a *App) Ask(ctx context.Context, s *session.Session, text string) (*session.Session, Reply, error) {
	return a.say(ctx, s, text, a.modeOf(ctx, s, nil).ask)
}

// Answer answers the prompt that is due.
func (a *App) Answer(ctx context.Context, s *session.Session, text string) (*session.Session, Reply, error) {
	return a.say(ctx, s, text, a.modeOf(ctx, s, nil).answer)
}

// Hint asks for the next rung.
func (a *App) Hint(ctx context.Context, s *session.Session) (*session.Session, Reply, error) {
	return a.converse(ctx, s, a.modeOf(ctx, s, nil).hint)
}

// Show asks for the answer to this step.
func (a *App) Show(ctx context.Context, s *session.Session) (*session.Session, Reply, error) {
	return a.converse(ctx, s, a.modeOf(ctx, s, nil).show)
}

const markDraft = "draft"

// Draft is what was typed into the session's input line and not sent.
func (a *App) Draft(s *session.Session) (string, error) {
	marks, err := a.Store.Marks(s.Project, markDraft)
	return marks[s.ID], err
}

// SetDraft keeps it for the next time that the session is opened.
func (a *App) SetDraft(s *session.Session, text string) error {
	return a.Store.SetMark(s.Project, markDraft, s.ID, text)
}
