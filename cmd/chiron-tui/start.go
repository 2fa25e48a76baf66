package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"chiron/engine/session"
	"chiron/ui"
)

// place is the flags that every command which starts a session has.
type place struct{ lang, parent string }

func (p *place) flags(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().StringVar(&p.lang, "lang", "", "ts or go (default: the lang setting)")
	cmd.Flags().StringVar(&p.parent, "dir", "", "the `folder` in which the project folder is made")
	return cmd
}

// starting is the action of a command that starts a session.
func (e *env) starting(start func(context.Context, []string) (*session.Session, error)) action {
	return e.withApp(func(cmd *cobra.Command, args []string) error {
		s, err := start(cmd.Context(), args)
		// Asking for nothing in particular while a session is active means that one.
		if errors.Is(err, session.ErrBusy) && e.onScreen() && cmd.Flags().NFlag() == 0 && len(args) == 0 {
			s, err = e.app.Active(cmd.Context())
		}
		return e.begin(cmd.Context(), s, err)
	})
}

// begin opens a session that has just been started, or prints it.
func (e *env) begin(ctx context.Context, s *session.Session, err error) error {
	if err != nil {
		return err
	} else if e.onScreen() {
		return e.openScreen(ctx, ui.Start{Session: s})
	}
	if s, err = e.app.Prepare(ctx, s, e.notice); err != nil {
		return err
	}
	return e.showSession(s)
}
