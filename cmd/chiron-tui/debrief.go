package main

import (
	"cmp"
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/exercise"
)

func endCommands(e *env) []*cobra.Command {
	return []*cobra.Command{debriefCommand(e), abandonCommand(e)}
}

func debriefCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "debrief",
		Short:   "End the session now and print its report; with none active, the last one",
		Example: "  chiron-tui debrief --json",
		Args:    needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			s, err := e.app.Active(cmd.Context())
			if s != nil {
				s, err = e.app.Debrief(cmd.Context(), s)
			} else if err == nil {
				s, err = e.app.LastReported()
			}
			if s == nil || err != nil {
				return cmp.Or(err, errors.New("no session is active, and none has ended yet; `chiron-tui interview` starts one"))
			}
			report, ok := app.ReportOf(s)
			if !ok {
				return errors.New("the session was abandoned meanwhile, so it has no report")
			}
			return e.show(report.Value, func(p *page) {
				if p.line("%s", report.Summary); len(report.Yours) > 0 {
					p.line("With the solutions: %s", filepath.Join(s.Plan.Dir, exercise.ReportFile))
				}
			})
		}),
	}
}

func abandonCommand(e *env) *cobra.Command {
	var confirmed bool
	cmd := &cobra.Command{
		Use:     "abandon --yes",
		Short:   "Give the active session up, and leave its folder in place",
		Example: "  chiron-tui abandon --yes",
		Args:    needs(0, 0),
		RunE: e.withApp(func(*cobra.Command, []string) error {
			s, err := e.store.Active()
			if s == nil {
				return cmp.Or(err, app.ErrNoSession)
			}
			if !confirmed {
				return errors.New("abandoning " + s.Plan.Title + " can't be taken back; add --yes to confirm")
			}
			if s, err = e.app.Abandon(s); err != nil {
				return err
			}
			return e.show(e.app.Status(s), func(p *page) { p.line("Abandoned. %s", app.WhatStays(s)) })
		}),
	}
	cmd.Flags().BoolVar(&confirmed, "yes", false, "confirm")
	return cmd
}
