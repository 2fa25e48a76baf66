package app

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/interview"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/source"
)

const maxAnswerBytes = 100 << 10

var errPaused = errors.New("the session is paused; resume it first")

// counts is true while edits still belong to the session.
func counts(state *session.State, now time.Time) bool {
	return state.Phase().Exit == session.ByTests && !state.Expired(now)
}

// Snapshot records the project as it is on disk, if it changed.
func (a *App) Snapshot(s *session.Session) (*session.Session, error) {
	files, err := exercise.ReadProject(s.Plan.Dir)
	if err != nil {
		return s, err
	}
	return a.act(s, func(_ *session.Session, state *session.State, now time.Time) ([]session.Event, error) {
		if !counts(state, now) || maps.Equal(files, state.Files) {
			return nil, nil
		}
		return []session.Event{{Type: session.Saved, Files: files}}, nil
	})
}

// A Run is a test run and the snapshot that it was of.
type Run struct {
	runner.Result
	Files exercise.Files
	// Advanced is true if the run was the gate, and opened it.
	Advanced bool
}

// Test runs the visible tests, or only one of them. progress may be nil.
func (a *App) Test(ctx context.Context, s *session.Session, only runner.Case, progress func(runner.Result)) (*session.Session, Run, error) {
	files, err := exercise.ReadProject(s.Plan.Dir)
	if err != nil {
		return s, Run{}, err
	}
	e, phase := s.Plan.Exercise, s.State(a.Now()).Phase().Name
	run := Run{Result: runner.Result{Problem: interview.BrokenImport(e, files)}, Files: files}
	if run.Problem == nil {
		run.Result = a.tester(e.Lang).Run(ctx, runner.Request{Files: files, Only: only, Race: e.Race, Progress: progress})
	}
	if err := ctx.Err(); err != nil {
		return s, run, err
	}
	if run.Problem != nil && only.Name == "" && e.StageIndex(phase) >= 0 {
		run.Result = run.Expecting(e.Expected(e.StageIndex(phase))) // the run may have ended early
	}
	s, err = a.act(s, func(_ *session.Session, state *session.State, now time.Time) ([]session.Event, error) {
		if !counts(state, now) || state.Phase().Name != phase || only.Name != "" {
			return nil, nil
		}
		return []session.Event{{Type: session.Tested, Files: files, Result: &run.Result}}, nil
	})
	return s, run, err
}

// TypeErrors finds what vitest doesn't look for. Go has none that a run wouldn't show.
func (a *App) TypeErrors(ctx context.Context, s *session.Session, files exercise.Files) []runner.Diagnostic {
	if s.Plan.Exercise.Lang == "ts" {
		if found, err := runner.CheckTypes(ctx, files); err == nil && found[0] != nil {
			return found[0]
		}
	}
	return []runner.Diagnostic{}
}

func (a *App) gate(ctx context.Context, s *session.Session, phase string, files exercise.Files, progress func(runner.Result)) runner.Result {
	gate := a.interviewer().Gate(s.Plan.Exercise, phase, files)
	result := runner.Result{Problem: gate.Broken}
	if gate.Broken == nil {
		gate.Request.Progress = progress
		result = a.tester(s.Plan.Exercise.Lang).Run(ctx, gate.Request)
	}
	// Failures are in the bank's copy of the tests, and the learner looks at their own.
	result = result.Expecting(gate.Expected)
	for i, c := range result.Cases {
		result.Cases[i].Line = source.MapLine(gate.Request.Files[c.File], files[c.File], c.Line)
	}
	return result
}

// Done runs the gate and, if it opens, adds the next phase's tests to the project.
func (a *App) Done(ctx context.Context, s *session.Session, progress func(runner.Result)) (*session.Session, Run, error) {
	state := s.State(a.Now())
	phase := state.Phase().Name
	switch {
	case state.Paused:
		return s, Run{}, errPaused
	case state.Phase().Exit != session.ByTests:
		return s, Run{}, errors.New("the coding is over, and a question is waiting: `answer` it, or end with `debrief`")
	}
	files, err := exercise.ReadProject(s.Plan.Dir)
	if err != nil {
		return s, Run{}, err
	}
	run := Run{Result: a.gate(ctx, s, phase, files, progress), Files: files}
	if err := ctx.Err(); err != nil {
		return s, run, err
	}
	s, err = a.act(s, func(s *session.Session, state *session.State, now time.Time) ([]session.Event, error) {
		if run.Advanced = false; state.Phase().Name != phase {
			return nil, nil // another instance was quicker
		}
		run.Advanced = run.Green()
		return a.interviewer().Done(s, now, files, run.Result), nil
	})
	if err == nil && run.Advanced {
		err = a.addTests(s)
	}
	return s, run, err
}

// addTests reads the folder again, to keep what was typed while the gate ran.
func (a *App) addTests(s *session.Session) error {
	files, err := exercise.ReadProject(s.Plan.Dir)
	for name, text := range a.interviewer().AddTests(s.Plan.Exercise, s.State(a.Now()).Phase().Name, files) {
		path := filepath.Join(s.Plan.Dir, name)
		file, _ := source.Read(path) // a missing one is written as UTF-8
		err = errors.Join(err, source.WriteAtomic(path, file.Encode(text), 0o644))
	}
	return err
}

// Nudge says the nudge that is due, if one is.
func (a *App) Nudge(s *session.Session) (*session.Session, error) {
	return a.act(s, func(s *session.Session, _ *session.State, now time.Time) ([]session.Event, error) {
		if nudge, due := s.Nudge(now, 0); due {
			return []session.Event{nudge}, nil
		}
		return nil, nil
	})
}

// SetPaused stops or restarts the clock.
func (a *App) SetPaused(s *session.Session, paused bool) (*session.Session, error) {
	return a.act(s, func(_ *session.Session, state *session.State, _ time.Time) ([]session.Event, error) {
		switch {
		case state.Paused == paused || state.Phase().Untimed:
			return nil, nil
		case paused:
			return []session.Event{{Type: session.Paused}}, nil
		}
		return []session.Event{{Type: session.Resumed}}, nil
	})
}

// say checks the learner's words, and first records any edits, so that the log shows which came first.
func (a *App) say(s *session.Session, text string, choose func(*session.Session, time.Time, string) ([]session.Event, error)) (*session.Session, error) {
	switch text = strings.TrimSpace(text); {
	case text == "":
		return s, errors.New("the text is empty")
	case len(text) > maxAnswerBytes:
		return s, errors.New("the text is over the limit of 100 KB")
	}
	if saved, err := a.Snapshot(s); err == nil {
		s = saved
	}
	return a.act(s, func(s *session.Session, _ *session.State, now time.Time) ([]session.Event, error) {
		return choose(s, now, text)
	})
}

var notePrefix = regexp.MustCompile(`(?i)^(trade-?off|doubt|hypothesis|plan|pivot|risk|decision):`)

// Note thinks aloud. A text such as "doubt: …" names its own kind.
func (a *App) Note(s *session.Session, kind, text string) (*session.Session, error) {
	return a.say(s, text, func(_ *session.Session, _ time.Time, text string) ([]session.Event, error) {
		if found := notePrefix.FindStringSubmatch(text); found != nil && kind == "" {
			kind = found[1]
		}
		return []session.Event{{Type: session.Noted, Kind: strings.ToLower(strings.ReplaceAll(kind, "-", "")), Text: text}}, nil
	})
}

// Ask puts a clarifying question to the interviewer.
func (a *App) Ask(s *session.Session, text string) (*session.Session, error) {
	return a.say(s, text, func(s *session.Session, now time.Time, text string) ([]session.Event, error) {
		return a.interviewer().Ask(s, now, text), nil
	})
}

// Answer answers the prompt that is due.
func (a *App) Answer(s *session.Session, text string) (*session.Session, error) {
	return a.say(s, text, a.interviewer().Answer)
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
