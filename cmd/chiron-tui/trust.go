package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/project"
)

func trustCommand(e *env) *cobra.Command {
	var revoke bool
	cmd := &cobra.Command{
		Use:     "trust [DIR]",
		Short:   "Let drills run a project's own tests and build scripts",
		Example: "  chiron-tui trust\n  chiron-tui trust --revoke",
		Args:    needs(0, 1),
		RunE: e.withApp(func(_ *cobra.Command, args []string) error {
			dir := e.app.Abs(strings.Join(args, ""))
			if _, err := os.ReadDir(dir); err != nil {
				return err
			}
			root := project.Root(dir)
			if err := e.app.SetTrust(root, !revoke); err != nil {
				return err
			}
			return e.show(map[string]any{"dir": root, "trusted": !revoke}, func(p *page) {
				if revoke {
					p.line("Drills run none of the code in %s.", root)
				} else {
					p.line("Drills may run the tests and build scripts in %s.", root)
				}
			})
		}),
	}
	cmd.Flags().BoolVar(&revoke, "revoke", false, "stop trusting it")
	return cmd
}
