package main

import (
	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/drill"
)

func fixCommand(e *env) *cobra.Command {
	var spot app.Spot
	var write, dryRun bool
	cmd := &cobra.Command{
		Use:     "fix PATH --tag TAG",
		Short:   "Show the canonical fix on your own code",
		Long:    "Show the canonical fix. Unless you solved the drill first, this is logged as giving up.",
		Example: "  chiron-tui fix pool.go --tag go:defer-unlock --write",
		Args:    needs(1, 1),
		RunE: e.withApp(func(_ *cobra.Command, args []string) error {
			practice, err := e.practise(spot, args[0], dryRun)
			if err != nil {
				return err
			}
			fix, err := practice.ShowMe()
			if err != nil {
				e.notice(err.Error())
			}
			written := write && fix.Mechanical
			if written && dryRun {
				e.notice("--dry-run only keeps this out of the history; --write still changes " + args[0])
			}
			if written {
				if err := practice.Apply(fix.Source); err != nil {
					return err
				}
			} else if write {
				e.notice("this fix isn't mechanical, so " + args[0] + " wasn't changed")
			}
			return e.show(struct {
				drill.Fix
				Written bool `json:"written"`
			}{fix, written}, func(p *page) {
				p.line("%s\n\n%s\n%s\n%s", fix.Introduction(), fix.Diff, fix.Why, practice.Docs)
				if written {
					p.line("Written to %s.", args[0])
				}
			})
		}),
	}
	spotFlags(cmd, &spot)
	cmd.Flags().BoolVar(&write, "write", false, "apply the fix to PATH")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "log nothing")
	return cmd
}
