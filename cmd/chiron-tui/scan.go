package main

import (
	"path/filepath"
	"slices"

	"chiron/engine/words"

	"github.com/spf13/cobra"
)

func scanCommand(e *env) *cobra.Command {
	var tags []string
	cmd := &cobra.Command{
		Use:     "scan PATH...",
		Short:   "List every finding in files or folders",
		Example: "  chiron-tui scan .\n  chiron-tui scan cmd/ --tag go:defer-in-loop --json",
		RunE: e.withPacks(func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				paths = []string{"."}
			}
			report, err := e.app.Scan(cmd.Context(), paths, tags)
			if err != nil {
				return err
			}
			for i := range report.Findings {
				report.Findings[i].Path = e.asWritten(report.Findings[i].Path, paths...)
			}
			for i := range report.Skipped {
				report.Skipped[i].Path = e.asWritten(report.Skipped[i].Path, paths...)
			}
			return e.show(report, func(p *page) {
				for _, f := range report.Findings {
					p.line("%s:%d: %s: %s", f.Path, f.StartLine, f.Tag, f.Task)
				}
				for _, skipped := range report.Skipped {
					p.line("%s: skipped: %s", skipped.Path, skipped.Reason)
				}
				p.line("%s in %s", words.Count(len(report.Findings), "finding"), words.Count(report.Files, "file"))
			})
		}),
	}
	cmd.Flags().StringSliceVar(&tags, "tag", nil, "only findings with this `tag`; repeatable")
	return cmd
}

// asWritten keeps a path absolute if the user wrote one that way.
func (e *env) asWritten(path string, written ...string) string {
	if slices.ContainsFunc(written, filepath.IsAbs) {
		return path
	}
	return e.app.Rel(path)
}
