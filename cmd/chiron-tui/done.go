package main

import (
	"github.com/spf13/cobra"

	"chiron/engine/app"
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
			if state := s.State(e.app.Now()); app.CanHandIn(s, state) {
				if s, result, err = e.app.Done(cmd.Context(), s, app.Watcher{Doing: e.doing}); err != nil {
					return err
				}
			} else if state.Run != nil {
				result.Result = *state.Run // too late: this is the work as it stood
			}
			report, status := reportOf(result.Result), e.status(s)
			if len(result.Cases) == 0 && result.Problem == nil {
				report.Error = nil // this step has no tests
			}
			return e.verdict(result.Advanced, struct {
				app.Status
				testReport
				Advanced bool `json:"advanced"`
			}{status, report, result.Advanced}, func(p *page) {
				if !result.Green() && (report.Total > 0 || report.Error != nil) {
					report.write(p)
				}
				writeStatus(p, status, heard, result.Advanced && status.Active)
			})
		}),
	}
}
