package main

import (
	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/session"
)

func doneCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "done",
		Short:   "Hand the phase in: run the bank's own tests on your source",
		Example: "  chiron-tui done",
		Args:    needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			s, heard, err := e.active(cmd.Context())
			if err != nil {
				return err
			}
			var result app.Run
			if state := s.State(e.app.Now()); state.Phase().Exit == session.ByTests && !state.Closed {
				if s, result, err = e.app.Done(cmd.Context(), s, nil); err != nil {
					return err
				}
			} else if state.Run != nil {
				result.Result = *state.Run // too late: this is the work as it stood
			}
			report, status := reportOf(result.Result), e.status(s)
			return e.verdict(result.Advanced, struct {
				app.Status
				testReport
				Advanced bool `json:"advanced"`
			}{status, report, result.Advanced}, func(p *page) {
				if !result.Green() {
					report.write(p)
				}
				writeStatus(p, status, heard, result.Advanced)
			})
		}),
	}
}
