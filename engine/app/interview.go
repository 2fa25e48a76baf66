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
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/source"
)

// ErrNoSession is the answer to a command that needs an active session.
var ErrNoSession = errors.New("no session is active; `chiron-tui interview` starts one")

// An InterviewWish says which interview, how long, and in which folder its project is made.
type InterviewWish struct {
	interview.Wish
	Length time.Duration
	Parent string
}

func (a *App) interviewer() interview.Interviewer {
	return interview.Interviewer{Library: a.Library, Common: a.probes()}
}

// StartInterview makes the project. The clock doesn't start until Prepare.
func (a *App) StartInterview(ctx context.Context, wish InterviewWish) (*session.Session, error) {
	wish.Lang = cmp.Or(wish.Lang, a.Settings.Lang)
	if !slices.Contains(exercise.Languages, wish.Lang) {
		return nil, fmt.Errorf("interviews are in ts or go, not %q", wish.Lang)
	}
	history, err := a.Store.Results()
	if err != nil {
		return nil, err
	}
	e, err := interview.Pick(a.Exercises(), wish.Wish, history)
	if err != nil {
		return nil, err
	}
	plan, err := interview.Plan(e, cmp.Or(wish.Length, interview.Length))
	if err != nil {
		return nil, err
	}
	return a.start(ctx, plan, a.Abs(wish.Parent), e.Project(e.Start, 0))
}

// Retry starts one phase of an ended interview again, in a folder beside the old one.
func (a *App) Retry(ctx context.Context, earlier *session.Session, phase string) (*session.Session, error) {
	plan, files, err := interview.Retry(earlier, phase, a.Now())
	if err != nil {
		return nil, err
	}
	return a.start(ctx, plan, filepath.Dir(earlier.Plan.Dir), files)
}

func (a *App) start(ctx context.Context, plan session.Plan, parent string, files exercise.Files) (*session.Session, error) {
	active, err := a.Active(ctx)
	if err == nil && active != nil && active.State(a.Now()).Phase().Untimed {
		_, err = a.Debrief(ctx, active)
	} else if active != nil {
		err = fmt.Errorf("%w: %s, in %s. Go on with it (`chiron-tui status`), or end it with `chiron-tui abandon --yes`", session.ErrBusy, active.Plan.Title, active.Plan.Dir)
	}
	if err != nil {
		return nil, err
	}
	if plan.Dir, err = makeFolder(parent, plan.Exercise.ID); err != nil {
		return nil, fmt.Errorf("the project folder can't be made (choose another place with --dir): %w", err)
	}
	s := &session.Session{ID: newID(), Kind: progress.Interview, Project: plan.Dir, Plan: plan}
	if err = source.WriteTree(plan.Dir, files); err == nil {
		s, err = a.decide(s, appending(session.Event{Type: session.Started, Files: files}))
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(plan.Dir))
	}
	return s, nil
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
	if err := a.install(ctx, s, report); err != nil {
		return s, fmt.Errorf("%w\nThe interview in %s is kept, and its clock waits. `chiron-tui resume` tries again", err, s.Plan.Dir)
	}
	return a.act(s, func(_ *session.Session, state *session.State, _ time.Time) ([]session.Event, error) {
		if state.Ready {
			return nil, nil
		}
		return []session.Event{{Type: session.Ready}}, nil
	})
}

func (a *App) install(ctx context.Context, s *session.Session, report func(string)) error {
	if s.Plan.Exercise.Lang == "go" {
		return runner.Require("go")
	}
	if err := runner.InstallNodeModules(ctx, report); err != nil {
		return err
	}
	// The link lets npm test work in the folder. Our own runs don't need it.
	modules, _ := runner.NodeModules()
	_ = os.Symlink(modules, filepath.Join(s.Plan.Dir, "node_modules"))
	return nil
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
	if _, err := os.Stat(s.Plan.Dir); errors.Is(err, fs.ErrNotExist) && !state.Closed {
		if state.Phase().Untimed {
			return s, nil // the debrief needs no folder
		}
		return a.Abandon(s)
	}
	if !state.Expired(now) {
		return s, nil
	}
	files, late := workAt(s.Plan.Dir, state.Cutoff, state.Files)
	return a.stop(ctx, s, files, late)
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

// stop tests the work as it stood and opens the debrief.
func (a *App) stop(ctx context.Context, s *session.Session, files exercise.Files, late []string) (*session.Session, error) {
	phase := s.State(a.Now()).Phase()
	var result *runner.Result
	if phase.Exit == session.ByTests {
		result = new(a.gate(ctx, s, phase.Name, files, nil))
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return a.act(s, func(s *session.Session, state *session.State, now time.Time) ([]session.Event, error) {
		switch current := state.Phase(); {
		case current.Untimed:
			return nil, nil
		case current.Name != phase.Name: // the result is another phase's
			return a.interviewer().Stop(s, now, files, late, nil), nil
		}
		return a.interviewer().Stop(s, now, files, late, result), nil
	})
}

// Debrief ends the session now, with open questions unanswered.
func (a *App) Debrief(ctx context.Context, s *session.Session) (*session.Session, error) {
	s, err := a.Stop(ctx, s)
	if err != nil {
		return nil, err
	}
	return a.act(s, func(s *session.Session, _ *session.State, now time.Time) ([]session.Event, error) {
		return a.interviewer().End(s, now), nil
	})
}

// Stop ends the work now, and opens the debrief's questions.
func (a *App) Stop(ctx context.Context, s *session.Session) (*session.Session, error) {
	if state := s.State(a.Now()); state.Phase().Untimed || state.Closed {
		return s, nil
	} else if !state.Ready {
		return nil, errors.New("the interview never began, so there is nothing to debrief; resume it, or abandon it")
	}
	files, err := exercise.ReadProject(s.Plan.Dir)
	if err != nil {
		return nil, err
	}
	return a.stop(ctx, s, files, nil)
}

// Abandon leaves the folder in place, and no result in the history.
func (a *App) Abandon(s *session.Session) (*session.Session, error) {
	return a.act(s, func(*session.Session, *session.State, time.Time) ([]session.Event, error) {
		return []session.Event{{Type: session.Abandoned}}, nil
	})
}

// LastReported is the interview that ended last, or nil.
func (a *App) LastReported() (*session.Session, error) {
	results, err := a.Store.Results()
	for _, r := range slices.Backward(results) {
		if r.Kind == progress.Interview && r.Session != "" {
			return a.Store.Session(r.Session)
		}
	}
	return nil, err
}

// act decides on an open session. If that ends it, the result is logged and the debrief saved.
func (a *App) act(s *session.Session, choose func(*session.Session, *session.State, time.Time) ([]session.Event, error)) (*session.Session, error) {
	var report interview.Report
	var ended bool
	s, err := a.decide(s, func(s *session.Session, now time.Time) ([]session.Event, []progress.Result, error) {
		state := s.State(now)
		if ended = false; state.Closed {
			return nil, nil, nil
		}
		events, err := choose(s, state, now)
		if report, ended = interview.ReportOf(s.With(events...)); !ended {
			return events, nil, err
		}
		result := report.Result(s.Plan.Exercise.Category)
		result.ID = newID()
		return events, []progress.Result{result}, err
	})
	if err == nil && ended {
		if err := source.WriteAtomic(filepath.Join(s.Plan.Dir, exercise.ReportFile), []byte(report.Markdown()), 0o644); err != nil {
			a.notice("the debrief is in the history, but not in the project folder: " + err.Error())
		}
	}
	return s, err
}
