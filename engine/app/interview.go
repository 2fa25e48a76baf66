package app

import (
	"cmp"
	"context"
	"path/filepath"
	"time"

	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/session"
)

// An InterviewWish says which interview, how long, and in which folder its project is made.
type InterviewWish struct {
	interview.Wish
	Length time.Duration
	Parent string
}

// StartInterview makes the project. The clock doesn't start until Prepare.
func (a *App) StartInterview(ctx context.Context, wish InterviewWish) (*session.Session, error) {
	wish.Lang = cmp.Or(wish.Lang, a.Settings.Lang)
	if err := checkLanguage(wish.Lang); err != nil {
		return nil, err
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
	return a.start(ctx, a.Abs(wish.Parent), session.Opening{Kind: progress.Interview, Plan: plan, Files: e.Project(e.Start, 0)})
}

// Retry starts one phase of an ended interview again, in a folder beside the old one.
func (a *App) Retry(ctx context.Context, earlier *session.Session, phase string) (*session.Session, error) {
	plan, files, err := interview.Retry(earlier, phase, a.Now())
	if err != nil {
		return nil, err
	}
	return a.start(ctx, filepath.Dir(earlier.Plan.Dir), session.Opening{Kind: progress.Interview, Plan: plan, Files: files})
}
