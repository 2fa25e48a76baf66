package app

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/engine/source"
)

// A decision turns a session into what to append to it. It may run more than once.
type decision func(s *session.Session, now time.Time) ([]session.Event, []progress.Result, error)

// decide appends a decision, and makes it again if another instance got there first.
func (a *App) decide(s *session.Session, choose decision) (*session.Session, error) {
	for {
		var err error
		if len(s.Events) > 0 {
			if s, err = a.Store.Refresh(s); err != nil {
				return nil, err
			}
		}
		now := a.Now().Truncate(time.Millisecond)
		events, results, err := choose(s, now)
		if err != nil || len(events) == 0 {
			return s, err
		}
		for i := range events {
			events[i].At = now
		}
		for i := range results {
			r := &results[i]
			r.At, r.Session, r.Project = now, s.ID, s.Project
		}
		if err = a.Store.Append(s, events, results...); err == nil {
			return s.With(events...), nil
		} else if !errors.Is(err, session.ErrConflict) {
			return nil, err
		}
	}
}

func appending(events ...session.Event) decision {
	return func(*session.Session, time.Time) ([]session.Event, []progress.Result, error) {
		return slices.Clone(events), nil, nil
	}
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
