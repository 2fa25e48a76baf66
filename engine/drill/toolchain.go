package drill

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"chiron/engine/runner"
	"chiron/engine/words"
)

// The states of a Check.
const (
	Pass      = "pass"
	Fail      = "fail"
	Unchecked = "not checked"
)

const (
	checkLimit = 10 * time.Second
	// The original is checked while the learner reads, and may meet a cold build cache.
	baselineLimit = 3 * time.Minute
	condTests     = "tests"
)

// A Check is one condition of the constraint, and how it came out.
type Check struct {
	Name   string `json:"name"`
	State  string `json:"state"`
	Detail string `json:"detail,omitempty"`
	Line   int    `json:"line,omitempty"`
}

// A toolchain compares attempts with the original, in the language's own tools.
// mu lets one run go on at a time.
type toolchain struct {
	path, original string
	compilers      []runner.Compiler
	hasTests       bool
	trusted        bool
	limit          time.Duration

	mu        sync.Mutex
	baselines []baseline
	tests     *runner.Result
}

type baseline struct {
	found []runner.Diagnostic
	err   error
}

// warm checks the original, once. A run that is cancelled is made again next time.
func (t *toolchain) warm(parent context.Context) {
	ctx, cancel := context.WithTimeout(parent, baselineLimit)
	defer cancel()
	for _, compiler := range t.compilers[len(t.baselines):] {
		found, err := compiler.Check(ctx, t.original)
		if parent.Err() != nil {
			return
		}
		if err == nil && len(found) > 0 && !compiler.Advisory {
			err = fmt.Errorf("the original doesn't build here (%s:%d: %s)", filepath.Base(found[0].File), found[0].Line, found[0].Message)
		}
		if len(t.baselines) > 0 && t.baselines[0].err != nil {
			err = t.baselines[0].err
		}
		t.baselines = append(t.baselines, baseline{found, err})
	}
	if t.hasTests && t.trusted && t.tests == nil && t.baselines[0].err == nil {
		if result := runner.TestGoPackage(ctx, t.path, t.original, t.limit); parent.Err() == nil {
			t.tests = &result
		}
	}
}

// run gives no checks if it is cancelled.
func (t *toolchain) run(ctx context.Context, attempt string) []Check {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.warm(ctx); ctx.Err() != nil {
		return nil
	}
	var checks []Check
	for i, compiler := range t.compilers {
		check := t.compile(ctx, compiler, t.baselines[i], attempt)
		if checks = append(checks, check); check.State == Fail && !compiler.Advisory {
			return checks
		}
	}
	if t.hasTests {
		checks = append(checks, t.test(ctx, attempt))
	}
	return checks
}

var numbers = regexp.MustCompile(`\d+`)

func (t *toolchain) compile(ctx context.Context, compiler runner.Compiler, before baseline, attempt string) Check {
	check := Check{Name: compiler.Name, State: Unchecked}
	found, err := []runner.Diagnostic(nil), before.err
	if err == nil {
		ctx, cancel := context.WithTimeout(ctx, t.limit)
		defer cancel()
		found, err = compiler.Check(ctx, attempt)
	}
	// A message may quote a line number, and lines move.
	fresh := surplus(before.found, found, func(d runner.Diagnostic) string { return numbers.ReplaceAllString(d.Message, "") })
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		check.Detail = "it took too long"
	case err != nil:
		check.Detail = err.Error()
	case len(fresh) == 0:
		check.State = Pass
	case strings.EqualFold(filepath.Base(fresh[0].File), filepath.Base(t.path)):
		check.State, check.Line, check.Detail = Fail, fresh[0].Line, fresh[0].Message
	default:
		check.State, check.Detail = Fail, fmt.Sprintf("%s:%d: %s", filepath.Base(fresh[0].File), fresh[0].Line, fresh[0].Message)
	}
	return check
}

func (t *toolchain) test(ctx context.Context, attempt string) Check {
	check := Check{Name: condTests, State: Unchecked}
	switch {
	case !t.trusted:
		check.Detail = "the project isn't trusted to run its code"
	case t.tests == nil:
		check.Detail = "the original doesn't build here"
	case t.tests.Problem != nil:
		check.Detail = "on the original, " + t.tests.Problem.String()
	case t.tests.Count(runner.Passed) == 0:
		check.Detail = "none passes on the original"
	}
	if check.Detail != "" {
		return check
	}
	result := runner.TestGoPackage(ctx, t.path, attempt, t.limit)
	broken := t.broken(result)
	if len(broken) > 0 && !isInconclusive(result) {
		// A flaky test isn't the attempt's fault.
		result = runner.TestGoPackage(ctx, t.path, attempt, t.limit)
		again := t.broken(result)
		broken = slices.DeleteFunc(again, func(c runner.Case) bool {
			return !slices.ContainsFunc(broken, func(first runner.Case) bool { return first.ID() == c.ID() })
		})
	}
	switch {
	case isInconclusive(result):
		check.Detail = result.Problem.Message
	case len(broken) > 0 && result.Problem != nil:
		check.State, check.Detail = Fail, result.Problem.String()
	case len(broken) > 0:
		check.State, check.Detail = Fail, strings.TrimSpace(fmt.Sprintf("%s passed before and fails now. %s", broken[0].ID(), broken[0].Message))
	default:
		check.State, check.Detail = Pass, words.Count(result.Count(runner.Passed), "test")
	}
	return check
}

func isInconclusive(r runner.Result) bool {
	return r.Problem != nil && slices.Contains([]string{runner.Timeout, runner.Unavailable, runner.Cancelled}, r.Problem.Kind)
}

// broken lists the tests that passed on the original and don't now. A drill on
// a test file may rename tests, so there only failures count.
func (t *toolchain) broken(result runner.Result) []runner.Case {
	passed := slices.DeleteFunc(slices.Clone(t.tests.Cases), func(c runner.Case) bool { return c.Status != runner.Passed })
	cases := result.Expecting(passed).Cases
	if strings.HasSuffix(t.path, "_test.go") && result.Problem == nil && t.tests.Count(runner.Failed) == 0 {
		cases = slices.Clone(result.Cases)
	}
	return slices.DeleteFunc(cases, func(c runner.Case) bool { return c.Status != runner.Failed })
}
