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

func (a *App) givesWay(s *session.Session) bool {
	return s.Plan.Parks || s.Kind == progress.Interview && s.State(a.Now()).Phase().Untimed
}

// InTheWay is the active session if no other can start beside it, or nil.
func (a *App) InTheWay(ctx context.Context) (*session.Session, error) {
	active, err := a.Active(ctx)
	if active == nil || a.givesWay(active) {
		return nil, err
	}
	return active, nil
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
	case a.givesWay(active):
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
	if !s.HasCode() {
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
