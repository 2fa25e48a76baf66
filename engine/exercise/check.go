package exercise

import (
	"context"
	"fmt"
	"go/format"
	"maps"
	"slices"
	"strings"

	"chiron/engine/runner"
)

// flakeRuns is how often a final solution has to pass.
const flakeRuns = 3

// A Proof runs one exercise's content, and collects what is wrong with it.
type Proof struct {
	*Exercise
	Tester   *runner.Tester
	Problems []string
}

// Fail records a problem.
func (p *Proof) Fail(format string, args ...any) {
	p.Problems = append(p.Problems, fmt.Sprintf("%s: %s: ", p.Folder, p.Lang)+fmt.Sprintf(format, args...))
}

// Run tests sources against the tests up to a stage.
func (p *Proof) Run(ctx context.Context, sources Files, stage int) runner.Result {
	result := p.Tester.Run(ctx, runner.Request{Files: p.Project(sources, stage), Race: p.Race})
	expected := p.Expected(stage)
	p.CheckDeclared(result, expected)
	return result.Expecting(expected)
}

// CheckDeclared proves that the tests which were read from the files are those that ran.
func (p *Proof) CheckDeclared(result runner.Result, declared []runner.Case) {
	if result.Problem == nil && len(result.Cases) != len(declared) {
		p.Fail("%d tests ran but %d are declared; each needs a line of its own with a literal, unique name in double quotes", len(result.Cases), len(declared))
	}
}

// Check proves what every kind of exercise promises: each reference passes
// the tests so far and not the next ones, and each wrong solution fails.
func (p *Proof) Check(ctx context.Context) {
	last := len(p.Stages) - 1
	for i, stage := range p.Stages {
		p.mustPass(ctx, "the solution of "+stage.Name, p.Solution(i), i)
		if i < last && p.Run(ctx, p.Solution(i), i+1).Green() {
			p.Fail("the solution of %s already passes %s", stage.Name, p.Stages[i+1].Name)
		}
		for _, label := range slices.Sorted(maps.Keys(stage.Wrong)) {
			switch result := p.Run(ctx, p.Solution(i).With(stage.Wrong[label]), i); {
			case result.Green():
				p.Fail("the wrong solution %s of %s passes", label, stage.Name)
			case result.DoesNotCompile():
				p.Fail("the wrong solution %s of %s doesn't compile: %s", label, stage.Name, result.Problem)
			}
		}
	}
	for range flakeRuns - 1 {
		p.mustPass(ctx, "on a second run, the last solution", p.Solution(last), last)
	}
	for run := 0; run < flakeRuns && len(p.Alternative) > 0; run++ {
		p.mustPass(ctx, "the alternative solution", p.Start.With(p.Alternative), last)
	}
	p.CheckStyle(ctx, nil)
}

func (p *Proof) mustPass(ctx context.Context, what string, sources Files, stage int) {
	if len(p.Problems) > 0 {
		return // the first failure says enough, and runs are slow
	}
	if result := p.Run(ctx, sources, stage); !result.Green() {
		p.Fail("%s fails:\n%s", what, Failures(result))
	}
}

// Failures lists what went wrong in a run, a line each.
func Failures(result runner.Result) string {
	if result.Problem != nil {
		return "  " + result.Problem.String()
	}
	var lines []string
	for _, c := range result.Cases {
		if c.Status != runner.Passed {
			lines = append(lines, fmt.Sprintf("  %s (%s:%d): %s", c.ID(), c.File, c.Line, c.Message))
		}
	}
	return strings.Join(lines, "\n")
}

// CheckStyle type-checks TypeScript, and holds Go, which the runs compiled, to
// gofmt. more holds further projects, by what to call them.
func (p *Proof) CheckStyle(ctx context.Context, more map[string]Files) {
	labels := []string{"the starting files"}
	projects := []map[string]string{p.Project(p.Start, 0)}
	for i, stage := range p.Stages {
		labels, projects = append(labels, "the solution of "+stage.Name), append(projects, p.Project(p.Solution(i), i).With(p.Hidden(i)))
	}
	if len(p.Alternative) > 0 {
		labels, projects = append(labels, "the alternative solution"), append(projects, p.Project(p.Start.With(p.Alternative), len(p.Stages)-1))
	}
	for _, label := range slices.Sorted(maps.Keys(more)) {
		labels, projects = append(labels, label), append(projects, more[label])
	}
	if p.Lang == "go" {
		for i, files := range projects {
			for name, text := range files {
				if formatted, err := format.Source([]byte(text)); strings.HasSuffix(name, ".go") && err == nil && string(formatted) != text {
					p.Fail("with %s, %s isn't formatted by gofmt", labels[i], name)
				}
			}
		}
		return
	}
	results, err := runner.CheckTypes(ctx, projects...)
	if err != nil {
		p.Fail("types weren't checked: %v", err)
	}
	for i, found := range results {
		if len(found) > 0 {
			p.Fail("with %s, %s:%d: %s", labels[i], found[0].File, found[0].Line, found[0].Message)
		}
	}
}
