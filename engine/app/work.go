package app

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/source"
)

var errPaused = errors.New("the session is paused; resume it first")

// counts is true while edits still belong to the session.
func counts(s *session.Session, state *session.State, now time.Time) bool {
	return (state.Phase().Exit == session.ByTests || s.Plan.Parks && s.Plan.Dir != "") && !state.Expired(now)
}

// projectOf is the folder as it is now, or the starting files if there is no folder.
func projectOf(s *session.Session) (exercise.Files, error) {
	if s.Plan.Dir == "" || folderIsGone(s) {
		return s.Events[0].Files, nil
	}
	return exercise.ReadProject(s.Plan.Dir)
}

// marker changes whenever a decision that was made before could be wrong after.
func marker(s *session.Session) (count int) {
	for _, e := range s.Events {
		if e.Type == session.Entered || e.Type == session.Answered || e.Type == session.Hinted {
			count++
		}
	}
	return count
}

// play makes a move and records it. If another instance has moved on meanwhile, the move is dropped.
func (a *App) play(ctx context.Context, s *session.Session, files exercise.Files, decide move) (*session.Session, session.Step, error) {
	before, err := a.Store.Refresh(s)
	if err != nil || before.State(a.Now()).Closed {
		return cmp.Or(before, s), session.Step{}, err
	}
	step, err := decide(session.Turn{Session: before, Now: a.Now(), Files: files})
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return before, session.Step{}, err
	}
	recorded := false
	after, err := a.act(before, func(s *session.Session, _ *session.State, _ time.Time) ([]session.Event, error) {
		if recorded = marker(s) == marker(before); !recorded {
			return nil, nil
		}
		return slices.Clone(step.Events), nil
	})
	if err != nil || !recorded {
		return cmp.Or(after, before), session.Step{Run: step.Run}, err
	}
	if step.Write == nil {
		return after, step, nil
	}
	if current, err := projectOf(after); err == nil { // an unreadable file mustn't hold the next phase's files back
		files = current
	}
	return after, step, writeProject(after.Plan.Dir, step.Write(files))
}

// writeProject keeps the encoding of a file that is there.
func writeProject(dir string, files exercise.Files) (err error) {
	encoded := map[string]string{}
	for name, text := range files {
		file, _ := source.Read(filepath.Join(dir, name)) // a missing one is written as UTF-8
		encoded[name] = string(file.Encode(text))
	}
	if len(encoded) > 0 {
		err = source.WriteTree(dir, encoded)
	}
	return err
}

// Snapshot records the project as it is on disk, if it changed.
func (a *App) Snapshot(s *session.Session) (*session.Session, error) {
	files, err := projectOf(s)
	if err != nil {
		return s, err
	}
	return a.act(s, func(_ *session.Session, state *session.State, now time.Time) ([]session.Event, error) {
		if !counts(s, state, now) || maps.Equal(files, state.Files) {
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

// A Watcher is told of a run while it goes on. Both parts are optional, and are called from any goroutine.
type Watcher struct {
	Result func(runner.Result)
	Doing  func(string)
}

// Test runs the visible tests, or only one of them.
func (a *App) Test(ctx context.Context, s *session.Session, only runner.Case, watch Watcher) (*session.Session, Run, error) {
	files, err := projectOf(s)
	if err != nil {
		return s, Run{}, err
	}
	run := Run{Files: files}
	s, _, err = a.play(ctx, s, files, func(t session.Turn) (session.Step, error) {
		step, err := a.modeOf(ctx, s, watch.Doing).test(t, runner.Request{Files: files, Only: only, Progress: watch.Result})
		if err != nil {
			return step, err
		}
		e, state := t.Plan.Exercise, t.State(a.Now())
		if run.Result = *step.Run; run.Problem != nil && only.Name == "" && e.StageIndex(state.Phase().Name) >= 0 {
			run.Result = run.Expecting(e.Expected(e.StageIndex(state.Phase().Name))) // the run may have ended early
		}
		if counts(t.Session, state, a.Now()) && only.Name == "" {
			step.Add(t.Now, session.Event{Type: session.Tested, Files: files, Result: &run.Result})
		}
		return step, nil
	})
	return s, run, err
}

// TypeErrors finds what vitest doesn't look for. Go has none that a run wouldn't show.
func (a *App) TypeErrors(ctx context.Context, s *session.Session, files exercise.Files) []runner.Diagnostic {
	if len(files.Sources()) > 0 && s.Plan.Exercise.Lang == "ts" {
		if found, err := runner.CheckTypes(ctx, files); err == nil && found[0] != nil {
			return found[0]
		}
	}
	return []runner.Diagnostic{}
}

// CanHandIn is false while a question has to be answered first.
func CanHandIn(s *session.Session, state *session.State) bool {
	return !state.Closed && (state.Phase().Exit == session.ByTests || s.Plan.Parks && state.Current == 0 && s.Plan.Dir != "")
}

// Done runs the gate and, if it opens, adds the next phase's files to the project.
func (a *App) Done(ctx context.Context, s *session.Session, watch Watcher) (*session.Session, Run, error) {
	switch state := s.State(a.Now()); {
	case state.Paused:
		return s, Run{}, errPaused
	case !CanHandIn(s, state):
		return s, Run{}, session.ErrQuestionWaits
	}
	files, err := projectOf(s)
	if err != nil {
		return s, Run{}, err
	}
	after, step, err := a.play(ctx, s, files, func(t session.Turn) (session.Step, error) {
		if t.Progress = watch.Result; t.Standing().Current != s.State(t.Now).Current {
			return session.Step{}, nil // another instance was quicker
		}
		return a.modeOf(ctx, s, watch.Doing).done(t)
	})
	run := Run{Files: files, Advanced: step.Advanced}
	if step.Run != nil {
		run.Result = *step.Run
	}
	return after, run, err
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
		case state.Paused == paused || state.Phase().Untimed || state.Parked:
			return nil, nil
		case paused:
			return []session.Event{{Type: session.Paused}}, nil
		}
		return []session.Event{{Type: session.Resumed}}, nil
	})
}
