package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/drill"
)

func gradeCommand(e *env) *cobra.Command {
	var spot app.Spot
	var attempt string
	var dryRun bool
	cmd := &cobra.Command{
		Use:     "grade PATH --tag TAG --attempt FILE",
		Short:   "Grade an attempt at a drill, out of 10",
		Long:    "Grade an attempt at a drill. The attempt is the whole file, the function or a unified diff.\nPATH stays as it is. The exit status is 1 unless the constraint holds.",
		Example: "  chiron-tui grade pool.go --tag go:defer-unlock --attempt /tmp/pool.go --run-tests",
		Args:    needs(1, 1),
		RunE: e.withApp(func(cmd *cobra.Command, args []string) error {
			if attempt == "" {
				return errors.New("--attempt is missing: name a file, or - for stdin")
			}
			practice, err := e.practise(spot, args[0], dryRun)
			if err != nil {
				return err
			}
			text, err := readInput(cmd.Context(), attempt)
			if err == nil {
				text, err = practice.WholeFile(text)
			}
			if err != nil {
				return fmt.Errorf("the attempt: %w", err)
			}
			grade, err := practice.Submit(cmd.Context(), text)
			if err != nil {
				return err
			}
			return e.verdict(grade.Passes, grade, func(p *page) { writeGrade(p, grade) })
		}),
	}
	spotFlags(cmd, &spot)
	cmd.Flags().StringVar(&attempt, "attempt", "", "the `file` that holds the attempt, or - for stdin")
	cmd.Flags().BoolVar(&spot.RunTests, "run-tests", false, "run the project's own tests and build scripts")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "log nothing")
	return cmd
}

func writeGrade(p *page, g drill.Grade) {
	if g.Score == nil {
		p.line("%s\n%s", g.Outcome, g.Feedback)
	} else {
		p.line("%s: %d/10\n%s", g.Outcome, *g.Score, g.Feedback)
	}
	for _, d := range g.Deductions {
		p.line("  -%d %s, line %d: %s", d.Points, d.Axis, d.Line, d.Reason)
	}
	if len(g.Checked) > 0 {
		p.line("Checked: %s", strings.Join(g.Checked, ", "))
	}
	for _, check := range g.Checks {
		if check.State == drill.Unchecked && check.Detail != "" {
			p.line("Not checked: %s: %s", check.Name, check.Detail)
		}
	}
	p.line("%s: %s", g.Idiom, g.Docs)
}
