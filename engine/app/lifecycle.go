package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/source"
)

// ErrNoSession is the answer to a command that needs an active session.
var ErrNoSession = errors.New("no session is active; `chiron-tui interview`, `coach kata` or `gauntlet` starts one")

func checkLanguage(lang string) error {
	if lang != "" && !slices.Contains(exercise.Languages, lang) {
		return fmt.Errorf("exercises are in ts or go, not %q", lang)
	}
	return nil
}

// makeWay parks the active session, or closes one that only has questions left. Any other is in the way.
func (a *App) makeWay(ctx context.Context) error {
	active, err := a.Active(ctx)
	switch {
	case active == nil:
	case active.Plan.Parks:
		if _, err = a.decide(active, appending(session.Event{Type: session.Parked})); err == nil {
			a.Notice(active.Plan.Title + " is parked, with its clock stopped, until you resume it")
		}
	case active.Kind == progress.Interview && active.State(a.Now()).Phase().Untimed:
		_, err = a.Debrief(ctx, active)
	default:
		err = fmt.Errorf("%w: %s, in %s. Go on with it (`chiron-tui status`), or end it with `chiron-tui abandon --yes`", session.ErrBusy, active.Plan.Title, active.Plan.Dir)
	}
	return err
}

// start makes the project folder, if there are files.
func (a *App) start(ctx context.Context, parent string, o session.Opening) (s *session.Session, err error) {
	if err := a.makeWay(ctx); err != nil {
		return nil, err
	}
	s = &session.Session{ID: newID(), Kind: o.Kind, Plan: o.Plan}
	opening := appending(append([]session.Event{{Type: session.Started, Files: o.Files}}, o.Events...)...)
	if len(o.Files) == 0 {
		return a.decide(s, opening)
	}
	dir, err := makeFolder(parent, o.Plan.Exercise.ID)
	if err != nil {
		return nil, fmt.Errorf("the project folder can't be made (choose another place with --dir): %w", err)
	}
	s.Plan.Dir, s.Project, s.Key = dir, cmp.Or(o.Project, dir), o.Plan.Exercise.ID
	if err = source.WriteTree(dir, o.Files); err == nil {
		s, err = a.decide(s, opening)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return s, nil
}

// Parked lists the sessions that made way for another, the latest first.
func (a *App) Parked() (parked []*session.Session, err error) {
	summaries, err := a.Store.Sessions()
	for _, summary := range slices.Backward(summaries) {
		if !summary.Parked {
			continue
		}
		s, err := a.Store.Session(summary.ID)
		if err != nil {
			return nil, err
		}
		if s != nil && !folderIsGone(s) {
			parked = append(parked, s)
		}
	}
	return parked, err
}

// Unpark makes a parked session the active one.
func (a *App) Unpark(ctx context.Context, s *session.Session) (*session.Session, error) {
	if err := a.makeWay(ctx); err != nil {
		return nil, err
	}
	return a.decide(s, appending(session.Event{Type: session.Resumed}))
}

func folderIsGone(s *session.Session) bool {
	_, err := os.Stat(s.Plan.Dir)
	return s.Plan.Dir != "" && errors.Is(err, fs.ErrNotExist)
}

// makeFolder numbers the name if it is taken.
func makeFolder(parent, name string) (string, error) {
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return "", err
	}
	dir := filepath.Join(parent, name)
	for number := 2; ; number++ {
		if err := os.Mkdir(dir, 0o755); !errors.Is(err, fs.ErrExist) {
			return dir, err
		}
		dir = filepath.Join(parent, fmt.Sprintf("%s-%d", name, number))
	}
}

func appending(events ...session.Event) decision {
	return func(*session.Session, time.Time) ([]session.Event, []progress.Result, error) {
		return slices.Clone(events), nil, nil
	}
}

// Prepare gets the toolchain ready and then starts the clock. If it fails,
// the session is kept, and the error says what to do.
func (a *App) Prepare(ctx context.Context, s *session.Session, report func(string)) (*session.Session, error) {
	if err := a.equip(ctx, s, report); err != nil {
		return s, fmt.Errorf("%w\nThe session in %s is kept, and its clock waits. `chiron-tui resume` tries again", err, s.Plan.Dir)
	}
	return a.act(s, func(_ *session.Session, state *session.State, _ time.Time) ([]session.Event, error) {
		switch {
		case !state.Ready:
			return []session.Event{{Type: session.Ready}}, nil
		case state.Paused && !state.Parked && s.Plan.Parks: // its clock stopped when the learner left
			return []session.Event{{Type: session.Resumed}}, nil
		}
		return nil, nil
	})
}

func install(ctx context.Context, lang string, report func(string)) error {
	if lang == "go" {
		return runner.Require("go")
	}
	return runner.InstallNodeModules(ctx, report)
}

// equip has nothing to do for a session with no code.
func (a *App) equip(ctx context.Context, s *session.Session, report func(string)) error {
	if len(s.Events[0].Files.Sources()) == 0 {
		return nil
	}
	err := install(ctx, s.Plan.Exercise.Lang, report)
	if err == nil && s.Plan.Exercise.Lang == "ts" {
		// The link lets npm test work in the folder. Our own runs don't need it.
		modules, _ := runner.NodeModules()
		_ = os.Symlink(modules, filepath.Join(s.Plan.Dir, "node_modules"))
	}
	return err
}

// Active gives the session in progress, or nil, after seeing to what happened
// while nobody looked: its folder is gone, or its time ran out.
func (a *App) Active(ctx context.Context) (*session.Session, error) {
	s, err := a.Store.Active()
	if s == nil {
		return nil, err
	}
	if s, err = a.Settle(ctx, s); err != nil || s.State(a.Now()).Abandoned {
		return nil, err
	}
	return s, nil
}

// Settle reads what other instances appended, and stops the work if its time has run out.
func (a *App) Settle(ctx context.Context, s *session.Session) (*session.Session, error) {
	s, err := a.Store.Refresh(s)
	if err != nil {
		return nil, err
	}
	now := a.Now()
	state := s.State(now)
	if folderIsGone(s) && !state.Closed {
		if state.Phase().Untimed {
			return s, nil // the debrief needs no folder
		}
		return a.Abandon(s)
	}
	if !state.Expired(now) {
		return s, nil
	}
	files, late := workAt(s.Plan.Dir, state.Cutoff, state.Files)
	return a.stop(ctx, s, files, late, nil)
}

// workAt takes a file from the folder only if it was last changed in time, and
// else from the last snapshot. late names the sources that differ from that.
func workAt(dir string, cutoff time.Time, lastSnapshot exercise.Files) (files exercise.Files, late []string) {
	files = lastSnapshot.With()
	current, _ := exercise.ReadProject(dir) // the snapshot stands in for what can't be read
	allInTime, sources := len(current) > 0, current.Sources()
	for _, name := range current.Names() {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.ModTime().After(cutoff) {
			files[name] = current[name]
			continue
		}
		if allInTime = false; sources[name] != "" && sources[name] != files[name] {
			late = append(late, name)
		}
	}
	if allInTime {
		return current, nil // and so a file that was renamed or deleted is gone
	}
	return files, late
}

// stop takes the work as it stood, and goes on to the last questions, if there are any.
func (a *App) stop(ctx context.Context, s *session.Session, files exercise.Files, late []string, doing func(string)) (*session.Session, error) {
	s, _, err := a.play(ctx, s, files, func(t session.Turn) (session.Step, error) {
		if t.Standing().Phase().Untimed {
			return session.Step{}, nil // another instance was quicker
		}
		return a.modeOf(ctx, s, doing).stop(t, late)
	})
	return s, err
}

// Debrief ends the session now, with open questions unanswered.
func (a *App) Debrief(ctx context.Context, s *session.Session) (*session.Session, error) {
	s, err := a.Stop(ctx, s)
	if err != nil || s.State(a.Now()).Closed {
		return s, err
	}
	s, _, err = a.play(ctx, s, nil, a.modeOf(ctx, s, nil).end)
	return s, err
}

// Stop ends the work now, and opens the last questions.
func (a *App) Stop(ctx context.Context, s *session.Session) (*session.Session, error) {
	if state := s.State(a.Now()); state.Phase().Untimed || state.Closed {
		return s, nil
	} else if !state.Ready {
		return nil, errors.New("the session never began, so there is nothing to debrief; resume it, or abandon it")
	}
	files, err := exercise.ReadProject(s.Plan.Dir)
	if err != nil {
		return nil, err
	}
	return a.stop(ctx, s, files, nil, nil)
}

// Abandon leaves the folder in place, and no result in the history.
func (a *App) Abandon(s *session.Session) (*session.Session, error) {
	return a.act(s, func(*session.Session, *session.State, time.Time) ([]session.Event, error) {
		return []session.Event{{Type: session.Abandoned}}, nil
	})
}

// WhatStays says what abandoning leaves behind.
func WhatStays(s *session.Session) string {
	if s.Plan.Dir == "" {
		return "Nothing changes."
	}
	return "Your files stay in " + s.Plan.Dir + "."
}

// LastReported is the session that ended last, of the given kinds or of any that has a debrief, or nil.
func (a *App) LastReported(kinds ...string) (*session.Session, error) {
	results, err := a.Store.Results()
	for _, r := range slices.Backward(results) {
		if r.Session == "" || r.Kind == progress.Drill || r.Kind == progress.Explain || len(kinds) > 0 && !slices.Contains(kinds, r.Kind) {
			continue
		}
		if s, err := a.Store.Session(r.Session); s != nil || err != nil { // an import without code has only the result
			return s, err
		}
	}
	return nil, err
}

// act decides on an open session. If that ends it, its results are logged and its report saved.
func (a *App) act(s *session.Session, choose func(*session.Session, *session.State, time.Time) ([]session.Event, error)) (*session.Session, error) {
	var report Report
	var ended bool
	s, err := a.decide(s, func(s *session.Session, now time.Time) ([]session.Event, []progress.Result, error) {
		state := s.State(now)
		if ended = false; state.Closed {
			return nil, nil, nil
		}
		events, err := choose(s, state, now)
		report, ended = ReportOf(s.With(events...))
		for i := range report.results {
			report.results[i].ID = newID()
		}
		return events, report.results, err
	})
	if err == nil && ended && s.Plan.Dir != "" {
		if err := source.WriteAtomic(filepath.Join(s.Plan.Dir, exercise.ReportFile), []byte(report.Markdown()), 0o644); err != nil {
			a.notice("the debrief is in the history, but not in the project folder: " + err.Error())
		}
	}
	return s, err
}
