package app

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/session"
)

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
	current, err := exercise.ReadProject(dir) // the snapshot stands in for what can't be read
	allInTime, sources := err == nil && len(current) > 0, current.Sources()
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
	// A step is dropped if another instance moves on meanwhile, so each may have to be taken again.
	var err error
	for err == nil && !s.State(a.Now()).Closed {
		if s.State(a.Now()).Phase().Untimed {
			s, _, err = a.play(ctx, s, nil, a.modeOf(ctx, s, nil).end)
		} else {
			s, err = a.Stop(ctx, s)
		}
	}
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
	if folderIsGone(s) {
		return "Its folder is gone."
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
