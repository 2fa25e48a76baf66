package app

import (
	"cmp"
	"context"
	"errors"

	"chiron/engine/gauntlet"
	"chiron/engine/progress"
	"chiron/engine/session"
)

// StartGauntlet makes the project. The clock doesn't start until Prepare.
func (a *App) StartGauntlet(ctx context.Context, wish gauntlet.Wish, parent string) (*session.Session, error) {
	history, err := a.Store.Results()
	if err := cmp.Or(checkLanguage(wish.Lang), err); err != nil {
		return nil, err
	}
	if wish.Preferred = a.usualLanguage(history); wish.ID == "" && (!CanRun("go") || !CanRun("ts")) {
		wish.Lang = cmp.Or(wish.Lang, wish.Preferred)
	}
	picked, _, err := gauntlet.Pick(a.Exercises(), wish, history)
	if err != nil {
		return nil, err
	}
	plan, files, err := gauntlet.Plan(picked.Exercise)
	if err != nil {
		return nil, err
	}
	return a.start(ctx, a.Abs(parent), session.Opening{Kind: progress.Gauntlet, Plan: plan, Files: files})
}

// Use runs one of a gauntlet's tools.
func (a *App) Use(ctx context.Context, s *session.Session, tool, args string) (*session.Session, Reply, error) {
	if s.Kind != progress.Gauntlet {
		return s, Reply{}, errors.New("only a gauntlet has tools")
	}
	return a.converse(ctx, s, func(t session.Turn) (session.Step, error) {
		if t.Standing().Paused {
			return session.Step{}, errPaused
		}
		return a.referee(ctx, s).Use(ctx, t, tool, args)
	})
}
