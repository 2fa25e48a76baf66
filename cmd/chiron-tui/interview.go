package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/session"
)

func interviewCommand(e *env) *cobra.Command {
	var wish app.InterviewWish
	var retry string
	var at place
	cmd := &cobra.Command{
		Use:   "interview",
		Short: "Start a mock interview in a new project folder",
		Example: `  chiron-tui interview
  chiron-tui interview --lang go --category debugging --duration 30m
  chiron-tui interview --retry followup-1   one phase of the last interview again`,
		Args: needs(0, 0),
		RunE: e.starting(func(ctx context.Context, _ []string) (*session.Session, error) {
			if wish.Length <= 0 {
				return nil, fmt.Errorf("--duration is a positive length such as 55m, not %s", wish.Length)
			}
			wish.Lang, wish.Parent = at.lang, at.parent
			return e.startInterview(ctx, wish, retry)
		}),
	}
	flags := at.flags(cmd).Flags()
	flags.StringVar(&wish.Problem, "problem", "", "the problem's `id`, from packs list")
	flags.StringVar(&wish.Category, "category", "", "one of "+strings.Join(interview.Categories, ", "))
	flags.DurationVar(&wish.Length, "duration", interview.Length, "the length, which scales every phase")
	flags.StringVar(&retry, "retry", "", "play this `phase` of the last interview again")
	return cmd
}

func (e *env) startInterview(ctx context.Context, wish app.InterviewWish, retry string) (*session.Session, error) {
	if retry == "" {
		return e.app.StartInterview(ctx, wish)
	}
	last, err := e.app.LastReported(progress.Interview)
	if last == nil {
		return nil, errors.Join(err, errors.New("no interview has ended yet, so there is nothing to retry"))
	}
	return e.app.Retry(ctx, last, retry)
}
