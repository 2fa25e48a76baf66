package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/gauntlet"
	"chiron/engine/session"
)

func gauntletCommand(e *env) *cobra.Command {
	var wish gauntlet.Wish
	var at place
	cmd := at.flags(&cobra.Command{
		Use:   "gauntlet",
		Short: "Start a multi-file challenge, scored on result, process, strategy and integrity",
		Example: `  chiron-tui gauntlet                      your weakest category
  chiron-tui gauntlet --goal diagnosis
  chiron-tui gauntlet --category forensic --player agent-a --json`,
		Args: needs(0, 0),
		RunE: e.starting(func(ctx context.Context, _ []string) (*session.Session, error) {
			wish.Lang = at.lang
			return e.app.StartGauntlet(ctx, wish, at.parent)
		}),
	})
	cmd.Flags().Lookup("lang").Usage = "ts or go (default: either)"
	cmd.Flags().StringVar(&wish.ID, "id", "", "the challenge's `id`, from packs list")
	for name, value := range map[string]*string{"category": &wish.Category, "class": &wish.Class, "format": &wish.Format, "goal": &wish.Goal} {
		cmd.Flags().StringVar(value, name, "", "one of "+strings.Join(gauntlet.Choices()[name], ", "))
	}
	return cmd
}

func toolCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "tool NAME [ARG...]",
		Short:   "Use one of a gauntlet's tools; its brief lists them and their costs",
		Example: "  chiron-tui tool read logs/app.log\n  chiron-tui tool search timeout\n  chiron-tui tool logs -- --since 09:00   after --, nothing is a flag of ours",
		Args:    needs(1, -1),
		RunE: e.conversing(func(ctx context.Context, s *session.Session, args []string) (*session.Session, app.Reply, error) {
			return e.app.Use(ctx, s, args[0], strings.Join(args[1:], " "))
		}),
	}
}
