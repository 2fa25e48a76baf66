package gauntlet

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/model"
	"chiron/engine/runner"
	"chiron/engine/session"
)

const phaseSubmit = "submit"

// JournalKinds are the types of entry that the process score reads.
var JournalKinds = []string{"hypothesis", "plan", "pivot", "risk", "decision"}

// A Referee runs a gauntlet. It keeps no state of its own.
type Referee struct {
	// Run tests a snapshot.
	Run func(context.Context, runner.Request) runner.Result
	// Model, if set, reads written answers and helps to match questions.
	Model model.Asker
}

// Plan gives the session's plan and the project's first files.
func Plan(e *exercise.Exercise) (session.Plan, exercise.Files, error) {
	c, err := open(e)
	if err != nil {
		return session.Plan{}, nil, err
	}
	plan := session.Plan{Title: e.Title, Exercise: e, Limit: time.Duration(c.Minutes) * time.Minute, Exclusive: true}
	for _, stage := range e.Stages {
		plan.Phases = append(plan.Phases, session.Phase{Name: stage.Name, Brief: stage.Brief + c.houseRules(), Budget: plan.Limit / time.Duration(len(e.Stages)), Exit: session.ByTests})
	}
	plan.Phases = append(plan.Phases, session.Phase{Name: phaseSubmit, Brief: "The work is handed in, and the clock has stopped. The files are still there to read.", Exit: session.ByAnswer, Untimed: true})
	plan.Nudges = []session.Nudge{{At: plan.Limit * 9 / 10, Text: session.Clock(plan.Limit/10) + " left. Then the work is handed in as it stands."}}
	if !c.hasCode() {
		return plan, e.Start, nil
	}
	return plan, e.Project(e.Start, 0), nil
}

const houseRulesHeading = "\n\n## At hand\n\n"

// WithoutHouseRules cuts off the part of a brief that every phase repeats.
func WithoutHouseRules(brief string) string {
	own, _, _ := strings.Cut(brief, houseRulesHeading)
	return own
}

// houseRules tell the player what there is to use, and that using it is scored.
func (c *challenge) houseRules() string {
	text := houseRulesHeading
	for _, t := range c.allTools() {
		text += fmt.Sprintf("- `%s`: %s", strings.TrimSpace(t.Name+" "+t.Args), strings.TrimSuffix(strings.TrimSpace(t.About), "."))
		if t.Cost > 0 {
			text += fmt.Sprintf(" (costs %d)", t.Cost)
		}
		text += "\n"
	}
	if c.Budget > 0 {
		text += fmt.Sprintf("- The budget for tools is %d. A test run costs %d; handing in is free.\n", c.Budget, c.Costs[toolTest])
	}
	if len(c.Fixed) > 0 {
		text += "- Not yours to change: `" + strings.Join(c.Fixed, "`, `") + "`.\n"
	}
	if c.hasHabit("own-tests") {
		text += "- Tests that you add count, if they would catch a plausible wrong solution.\n"
	}
	return text + fmt.Sprintf("- You can `ask` %s.\n- How you work is scored too. Keep the journal: start a `note` with %s:, and name the code or the evidence that it is about.",
		c.Stakeholder.Role, strings.Join(JournalKinds, ":, "))
}

func challengeOf(s *session.Session) *challenge {
	c, _ := decode(s.Plan.Exercise) // Plan has read it before
	return c
}

// Test runs the project's own tests, or only one of them.
func (r Referee) Test(ctx context.Context, t session.Turn, request runner.Request) (step session.Step, err error) {
	c := challengeOf(t.Session)
	if !c.hasCode() {
		return step, errors.New("there is no code to test here, only evidence; `done` hands in when you have a cause")
	}
	if cost := c.Costs[toolTest]; cost > 0 && !t.Standing().Phase().Untimed {
		if err := c.afford(t.Session, cost); err != nil {
			return step, err
		}
		step.Add(t.Now, session.Event{Type: session.Used, Kind: toolTest, Number: cost})
	}
	request.Race = c.Race
	step.Run = new(r.Run(ctx, request))
	return step, nil
}

// Done goes on to the next phase if the visible tests pass, and after the last one hands the work in.
func (r Referee) Done(ctx context.Context, t session.Turn) (step session.Step, err error) {
	c, state := challengeOf(t.Session), t.Standing()
	if !c.hasCode() {
		return r.Stop(ctx, t)
	}
	result := r.Run(ctx, runner.Request{Files: c.gateFiles(t.Files, state.Current), Race: c.Race, Progress: t.Progress}).Expecting(c.Expected(state.Current))
	gated := session.Event{Type: session.Gated, Files: t.Files, Result: &result}
	earlier := t.Of(session.Gated)
	insists := len(earlier) > 0 && maps.Equal(earlier[len(earlier)-1].Files, t.Files) && !earlier[len(earlier)-1].Result.Green()
	switch {
	case result.Green() && state.Current < c.last():
		next := c.Stages[state.Current+1]
		step.Advanced, step.Write = true, func(project exercise.Files) exercise.Files { return exercise.AddTests(project, next.Tests) }
		step.Add(t.Now, gated, session.Event{Type: session.Passed}, session.Event{Type: session.Entered, Phase: next.Name, Files: t.Files.With(step.Write(t.Files)), Text: "New requirements: the brief for " + next.Name + " is up, and its tests are in the project."})
	case result.Green() || insists:
		step.Add(t.Now, gated)
		handed, err := r.Stop(ctx, t.After(step))
		if step.Advanced, step.Events = true, append(step.Events, handed.Events...); err != nil {
			return step, err
		}
	default:
		gated.Text = fmt.Sprintf("%d of %d visible tests pass. Go on, or say done again with nothing changed to hand it in as it stands.", result.Count(runner.Passed), len(result.Cases))
		step.Add(t.Now, gated)
	}
	step.Run = &result
	return step, nil
}

// Stop hands the work in as it stands, and asks the first question.
func (r Referee) Stop(ctx context.Context, t session.Turn) (step session.Step, err error) {
	c, state := challengeOf(t.Session), t.Standing()
	m, err := r.measure(ctx, c, t.Files, state.Current)
	if err != nil {
		return step, err
	}
	if state.Expired(t.Now) {
		step.Add(t.Now, session.Event{Type: session.TimeUp, Text: "Time is up. The work is handed in as it stood."})
	}
	step.Add(t.Now, session.Event{Type: session.Saved, Files: t.Files})
	if m.Final.Expecting(c.Expected(state.Current)).Count(runner.Passed) == len(c.Expected(state.Current)) {
		step.Add(t.Now, session.Event{Type: session.Passed})
	}
	step.Advanced = true
	step.Add(t.Now, session.Event{Type: session.Entered, Phase: phaseSubmit, Data: session.Pack(m)}, c.ask(0))
	return step, nil
}

func (c *challenge) ask(number int) session.Event {
	q := c.asked()[number]
	return session.Event{Type: session.Prompted, Kind: q.Kind, Number: number, Text: q.prompt(number, len(c.asked()))}
}

// Answer takes the answer to the question that is due. The last one ends the gauntlet.
func (r Referee) Answer(t session.Turn, text string) (step session.Step, err error) {
	c, prompt := challengeOf(t.Session), t.Standing().Prompt
	if prompt == nil {
		return step, errors.New("no question is waiting; they come when `done` hands the work in")
	}
	if _, err := c.asked()[prompt.Number].parse(text, c.Start.Names()); err != nil {
		return step, err
	}
	step.Add(t.Now, session.Event{Type: session.Answered, Kind: prompt.Kind, Number: prompt.Number, Text: text})
	if next := prompt.Number + 1; next < len(c.asked()) {
		step.Add(t.Now, c.ask(next))
	} else {
		step.Add(t.Now, r.ended(t.After(step)))
	}
	return step, nil
}

// End scores work that has been handed in. Open questions score 0.
func (r Referee) End(t session.Turn) (session.Step, error) { return t.Step(r.ended(t)), nil }

func (r Referee) ended(t session.Turn) session.Event {
	return session.Event{Type: session.Ended, Data: session.Pack(r.score(t.Session, t.Now))}
}
