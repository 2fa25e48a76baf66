package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/exercise"
	"chiron/engine/runner"
)

type testReport struct {
	Passed     int                 `json:"passed"`
	Total      int                 `json:"total"`
	Failing    []string            `json:"failing"`
	Error      *string             `json:"error"`
	Tests      []runner.Case       `json:"tests"`
	TypeErrors []runner.Diagnostic `json:"type_errors"`
}

func reportOf(result runner.Result) testReport {
	r := testReport{Passed: result.Count(runner.Passed), Total: len(result.Cases), Failing: result.Failing(), Tests: append([]runner.Case{}, result.Cases...), TypeErrors: []runner.Diagnostic{}}
	if result.Problem != nil {
		r.Error = new(result.Problem.String())
	} else if r.Total == 0 {
		r.Error = new("no test ran")
	}
	return r
}

func (r testReport) write(p *page) {
	for _, c := range r.Tests {
		switch {
		case c.Status == runner.Passed:
			p.line("✓ %s", c.Name)
		case c.Status == runner.Skipped:
			p.line("– %s (skipped)", c.Name)
		case c.File != "":
			p.line("✗ %s\n    %s:%d: %s", c.Name, c.File, c.Line, indented(c.Message))
		case r.Error == nil:
			p.line("✗ %s\n    %s", c.Name, indented(c.Message))
		}
		if c.Output != "" && r.Error == nil {
			p.line("    %s", indented(c.Output))
		}
	}
	if r.Error != nil {
		p.line("✗ %s", *r.Error)
	}
	for _, d := range r.TypeErrors {
		p.line("type error: %s:%d: %s", d.File, d.Line, d.Message)
	}
	p.line("%d of %d pass", r.Passed, r.Total)
}

func indented(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n    ") }

func testCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "test",
		Short:   "Run the active session's visible tests",
		Example: "  chiron-tui test --json",
		Args:    needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			s, heard, err := e.active(cmd.Context())
			if err != nil {
				return err
			}
			if s.Plan.Dir == "" {
				return errors.New("there is no code here, and a question is waiting: `answer` it")
			}
			types := make(chan []runner.Diagnostic, 1)
			go func(files exercise.Files, _ error) { types <- e.app.TypeErrors(cmd.Context(), s, files) }(exercise.ReadProject(s.Plan.Dir))
			tested, result, err := e.app.Test(cmd.Context(), s, runner.Case{}, app.Watcher{Doing: e.doing})
			if err != nil {
				return err
			}
			report, status := reportOf(result.Result), e.status(tested)
			report.TypeErrors = <-types
			return e.verdict(result.Green(), report, func(p *page) {
				report.write(p)
				writeStatus(p, status, heard, false)
			})
		}),
	}
}
