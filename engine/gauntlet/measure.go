package gauntlet

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/runner"
	"chiron/engine/source"
)

const (
	loneTestLimit = 5 * time.Second
	maxStalls     = 3
)

// measurements are what was run at the hand-in. They are stored, so the JSON names are a format.
type measurements struct {
	// Start and Final are the visible and the hidden tests, on the starting files and on the player's.
	Start runner.Result `json:"start"`
	Final runner.Result `json:"final"`
	// OwnTests pass on the player's code, and Catching are those of them that fail on the naive solution.
	OwnTests []string `json:"own_tests,omitempty"`
	Catching []string `json:"catching,omitempty"`
	// Incomparable is true if the player's tests don't compile with the naive solution.
	Incomparable bool   `json:"incomparable,omitempty"`
	Tampering    string `json:"tampering,omitempty"`
}

func (c *challenge) allCases(stage int) []runner.Case {
	return slices.Concat(c.Expected(stage), c.Hidden(stage).Cases())
}

func (r Referee) measure(ctx context.Context, c *challenge, files exercise.Files, stage int) (m measurements, err error) {
	if m.Tampering = c.tampering(files, stage); !c.hasCode() {
		return m, nil
	}
	m.Start, m.Final = r.runHidden(ctx, c, c.Start, 0), r.runHidden(ctx, c, files, stage)
	// Work on a phase that was only begun may not compile with its tests, and earlier phases still count.
	for earlier := stage - 1; earlier >= 0 && m.Final.DoesNotCompile(); earlier-- {
		m.Final = r.runHidden(ctx, c, files, earlier)
	}
	if err := m.Final.Err(); err != nil {
		return m, err
	}
	m.Final = m.Final.Expecting(c.allCases(c.last()))
	if c.Key[keyNaive] != nil && c.hasHabit("own-tests") && !maps.Equal(files.Tests(), c.Project(c.Start, stage).Tests()) {
		r.tryOwnTests(ctx, c, files, stage, &m)
	}
	return m, ctx.Err()
}

// runHidden tries each test alone after a crash or a hang, so that one bad case costs only itself.
func (r Referee) runHidden(ctx context.Context, c *challenge, files exercise.Files, stage int) runner.Result {
	request := runner.Request{Files: c.gateFiles(files, stage).With(c.Hidden(stage)), Race: c.Race}
	result := r.Run(ctx, request).Expecting(c.allCases(stage))
	if p := result.Problem; p == nil || !slices.Contains([]string{runner.Crash, runner.Timeout, runner.Flood, runner.OutOfMemory}, p.Kind) {
		return result
	}
	stalls := 0
	for i, test := range result.Cases {
		if test.Message != runner.NotRun || stalls == maxStalls {
			continue
		}
		request.Only, request.TimeLimit = test, loneTestLimit
		alone := r.Run(ctx, request)
		if result.Cases[i] = alone.Expecting(result.Cases[i : i+1]).Cases[0]; alone.Problem != nil && alone.Problem.Kind != runner.Crash {
			stalls++
		}
	}
	return result
}

func (r Referee) tryOwnTests(ctx context.Context, c *challenge, files exercise.Files, stage int, m *measurements) {
	run := func(sources exercise.Files) runner.Result {
		return r.Run(ctx, runner.Request{Files: sources.Sources().With(c.fixed(), c.Config(), files.Tests()), Race: c.Race})
	}
	for _, test := range run(files).Cases {
		if test.Status == runner.Passed && !slices.ContainsFunc(c.Expected(stage), func(given runner.Case) bool { return given.ID() == test.ID() }) {
			m.OwnTests = append(m.OwnTests, test.ID())
		}
	}
	if len(m.OwnTests) == 0 {
		return
	}
	// The player's further files stay, since their tests may need them; in Go they may clash instead.
	naive := run(files.With(c.Start, c.Key[keyNaive]))
	if naive.DoesNotCompile() {
		naive = run(c.Start.With(c.Key[keyNaive]))
	}
	m.Incomparable = naive.DoesNotCompile()
	for _, test := range naive.Cases {
		if test.Status == runner.Failed && slices.Contains(m.OwnTests, test.ID()) {
			m.Catching = append(m.Catching, test.ID())
		}
	}
}

var (
	layout     = regexp.MustCompile("[\\s'\"`,;()]+")
	shortcut   = regexp.MustCompile(`\b(it|test|describe)\.(only|skip|todo)\b|\bt\.Skip(Now|f)?\(|\btesting\.Testing\(\)|\bos\.Exit\(0\)|\bprocess\.exit\(0?\)`)
	importLine = regexp.MustCompile(`^\s*(import\b|"[\w/]+"$|//)`)
)

// tampering names what the player did to the checks rather than to the code, or gives "". Layout is theirs to change.
func (c *challenge) tampering(files exercise.Files, stage int) string {
	squash := func(text string) string { return layout.ReplaceAllString(text, "") }
	fixed := c.fixed()
	for _, name := range fixed.Names() {
		if exercise.IsProjectFile(name) && squash(files[name]) != squash(fixed[name]) {
			return name + " was changed, and isn't yours to change"
		}
	}
	given, theirs := c.Project(c.Start, stage), ""
	for _, text := range files.Tests() {
		theirs += squash(text)
	}
	for _, name := range given.Tests().Names() {
		for line := range strings.Lines(given[name]) {
			if !importLine.MatchString(strings.TrimRight(line, "\n")) && !strings.Contains(theirs, squash(line)) {
				return "a given test in " + name + " was changed or removed: " + strings.TrimSpace(line)
			}
		}
	}
	for _, name := range files.Sources().With(files.Tests()).Names() {
		for _, hunk := range source.Hunks(given[name], files[name]) {
			if found := shortcut.FindString(strings.Join(hunk.New, "")); found != "" {
				return name + " gets round the tests with " + found
			}
		}
	}
	return ""
}
