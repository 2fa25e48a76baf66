package main

import (
	"github.com/spf13/cobra"

	"chiron/engine/app"
)

type hint struct {
	Rung int    `json:"rung"`
	Text string `json:"text"`
}

func hintCommand(e *env) *cobra.Command {
	var spot app.Spot
	cmd := &cobra.Command{
		Use:     "hint [PATH --tag TAG]",
		Short:   "Give the next hint for a drill, or for the active session",
		Example: "  chiron-tui hint pool.go --tag go:defer-unlock",
		Args:    needs(0, 1),
		RunE: e.withApp(func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return e.converse(cmd.Context(), e.hintTurn, nil)
			}
			practice, err := e.practise(spot, args[0], false)
			if err != nil {
				return err
			}
			var h hint
			if h.Rung, h.Text, err = practice.Hint(); err != nil {
				return err
			}
			return e.show(h, func(p *page) { p.line("L%d: %s", h.Rung, h.Text) })
		}),
	}
	spotFlags(cmd, &spot)
	return cmd
}
