package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/interview"
	"chiron/engine/session"
	"chiron/ui"
)

func interviewCommand(e *env) *cobra.Command {
	var wish app.InterviewWish
	var retry string
	cmd := &cobra.Command{
		Use:   "interview",
		Short: "Start a mock interview in a new project folder",
		Example: `  chiron-tui interview
  chiron-tui interview --lang go --category debugging --duration 30m
  chiron-tui interview --retry followup-1   one phase of the last interview again`,
		Args: needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			if wish.Length <= 0 {
				return fmt.Errorf("--duration is a positive length such as 55m, not %s", wish.Length)
			}
			s, err := e.startInterview(cmd.Context(), wish, retry)
			// Asking for no interview in particular while one is active means that one.
			if errors.Is(err, session.ErrBusy) && e.onScreen() && cmd.Flags().NFlag() == 0 {
				s, err = e.app.Active(cmd.Context())
			}
			if err != nil {
				return err
			}
			if e.onScreen() {
				return e.openScreen(cmd.Context(), ui.Start{Session: s})
			}
			if s, err = e.app.Prepare(cmd.Context(), s, e.notice); err != nil {
				return err
			}
			return e.showSession(s, 0)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&wish.Problem, "problem", "", "the problem's `id`, from packs list")
	flags.StringVar(&wish.Category, "category", "", "one of "+strings.Join(interview.Categories, ", "))
	flags.StringVar(&wish.Lang, "lang", "", "ts or go (default: the lang setting)")
	flags.StringVar(&wish.Parent, "dir", "", "the `folder` in which the project folder is made")
	flags.DurationVar(&wish.Length, "duration", interview.Length, "the length, which scales every phase")
	flags.StringVar(&retry, "retry", "", "play this `phase` of the last interview again")
	return cmd
}

func (e *env) startInterview(ctx context.Context, wish app.InterviewWish, retry string) (*session.Session, error) {
	if retry == "" {
		return e.app.StartInterview(ctx, wish)
	}
	last, err := e.app.LastReported()
	if last == nil {
		return nil, errors.Join(err, errors.New("no interview has ended yet, so there is nothing to retry"))
	}
	return e.app.Retry(ctx, last, retry)
}
