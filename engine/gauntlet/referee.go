package gauntlet

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/model"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
)

const phaseSubmit = "submit"

// JournalKinds are the types of entry that the process score reads.
var JournalKinds = []string{"hypothesis", "plan", "pivot", "risk", "decision"}

// A Referee runs a gauntlet. It keeps no state of its own.
type Referee struct {
	// Run tests a snapshot.
	Run func(context.Context, runner.Request) runner.Result
	// Read, if set, says which points of a rubric a written answer makes.
	Read func(ctx context.Context, question, answer string, rubric []string) (made []bool, err error)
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
func (r Referee) Test(ctx context.Context, s *session.Session, now time.Time, request runner.Request) (step session.Step, err error) {
	c := challengeOf(s)
	if !c.hasCode() {
		return step, errors.New("there is no code to test here, only evidence; `done` hands in when you have a cause")
	}
	if cost := c.Costs[toolTest]; cost > 0 && !s.State(now).Phase().Untimed {
		if err := c.afford(s, cost); err != nil {
			return step, err
		}
		step.Add(now, session.Event{Type: session.Used, Kind: toolTest, Number: cost})
	}
	request.Race = c.Race
	step.Run = new(r.Run(ctx, request))
	return step, nil
}

// Done goes on to the next phase if the visible tests pass, and after the last one hands the work in.
func (r Referee) Done(ctx context.Context, s *session.Session, now time.Time, files exercise.Files) (step session.Step, err error) {
	c, state := challengeOf(s), s.State(now)
	if !c.hasCode() {
		return r.Stop(ctx, s, now, files)
	}
	result := r.Run(ctx, runner.Request{Files: c.gateFiles(files, state.Current), Race: c.Race}).Expecting(c.Expected(state.Current))
	gated := session.Event{Type: session.Gated, Files: files, Result: &result}
	earlier := s.Of(session.Gated)
	insists := len(earlier) > 0 && maps.Equal(earlier[len(earlier)-1].Files, files) && !earlier[len(earlier)-1].Result.Green()
	switch {
	case result.Green() && state.Current < c.last():
		next := c.Stages[state.Current+1]
		step.Advanced, step.Write = true, exercise.AddTests(files, next.Tests)
		step.Add(now, gated, session.Event{Type: session.Passed}, session.Event{Type: session.Entered, Phase: next.Name, Files: files.With(step.Write), Text: "New requirements: the brief for " + next.Name + " is up, and its tests are in the project."})
	case result.Green() || insists:
		step.Add(now, gated)
		handed, err := r.Stop(ctx, s.With(step.Events...), now, files)
		if step.Advanced, step.Events = true, append(step.Events, handed.Events...); err != nil {
			return step, err
		}
	default:
		gated.Text = fmt.Sprintf("%d of %d visible tests pass. Go on, or say done again with nothing changed to hand it in as it stands.", result.Count(runner.Passed), len(result.Cases))
		step.Add(now, gated)
	}
	step.Run = &result
	return step, nil
}

// Stop hands the work in as it stands, and asks the first question.
func (r Referee) Stop(ctx context.Context, s *session.Session, now time.Time, files exercise.Files) (step session.Step, err error) {
	c, state := challengeOf(s), s.State(now)
	m, err := r.measure(ctx, c, files, state.Current)
	if err != nil {
		return step, err
	}
	if state.Expired(now) {
		step.Add(now, session.Event{Type: session.TimeUp, Text: "Time is up. The work is handed in as it stood."})
	}
	step.Add(now, session.Event{Type: session.Saved, Files: files})
	if m.Final.Expecting(c.Expected(state.Current)).Count(runner.Passed) == len(c.Expected(state.Current)) {
		step.Add(now, session.Event{Type: session.Passed})
	}
	step.Advanced = true
	step.Add(now, session.Event{Type: session.Entered, Phase: phaseSubmit, Data: session.Pack(m)}, c.ask(0))
	return step, nil
}

func (c *challenge) ask(number int) session.Event {
	q := c.asked()[number]
	return session.Event{Type: session.Prompted, Kind: q.Kind, Number: number, Text: q.prompt(number, len(c.asked()))}
}

// Answer takes the answer to the question that is due. The last one ends the gauntlet.
func (r Referee) Answer(ctx context.Context, s *session.Session, now time.Time, text string) (step session.Step, err error) {
	c, prompt := challengeOf(s), s.State(now).Prompt
	if prompt == nil {
		return step, errors.New("no question is waiting; they come when `done` hands the work in")
	}
	if _, err := c.asked()[prompt.Number].parse(text, c.Start.Names()); err != nil {
		return step, err
	}
	step.Add(now, session.Event{Type: session.Answered, Kind: prompt.Kind, Number: prompt.Number, Text: text})
	if next := prompt.Number + 1; next < len(c.asked()) {
		step.Add(now, c.ask(next))
	} else {
		step.Add(now, r.End(ctx, s.With(step.Events...), now).Events...)
	}
	return step, nil
}

// End scores work that has been handed in. Open questions score 0.
func (r Referee) End(ctx context.Context, s *session.Session, now time.Time) (step session.Step) {
	step.Add(now, session.Event{Type: session.Ended, Data: session.Pack(r.score(ctx, s, now))})
	return step
}

// Ask puts a question to the stakeholder, who volunteers nothing.
func Ask(s *session.Session, text string, ask model.Asker) []session.Event {
	c := challengeOf(s)
	said := session.Event{Type: session.Said, Text: "I have nothing on that, or I didn't follow. Try one short question in other words; if that gets nothing, it is your call."}
	events := []session.Event{{Type: session.Asked, Text: text}}
	for _, f := range c.factsFor(text, ask) {
		events = append(events, session.Event{Type: session.Said, Kind: f.Topic, Text: fmt.Sprintf("I take that as “%s” %s", f.Question, strings.TrimSpace(f.Answer))})
	}
	if len(events) == 1 {
		return append(events, said)
	}
	return events
}

var clauseEnd = regexp.MustCompile(`[?.;]\s|,? and |, `)

// factsFor answers two things at most: the whole, and then its clauses, since a long question hides what it shares with a short one.
func (c *challenge) factsFor(text string, ask model.Asker) (facts []*fact) {
	const most, shortest = 2, 2
	if f := c.factFor(text, ask); f != nil {
		facts = append(facts, f)
	}
	for _, clause := range clauseEnd.Split(text, -1) {
		if f := c.factFor(clause, nil); f != nil && len(words.Stems(clause)) >= shortest && len(facts) < most && !slices.Contains(facts, f) {
			facts = append(facts, f)
		}
	}
	return facts
}

func (c *challenge) factFor(text string, ask model.Asker) *fact {
	var wordings [][]string
	for _, f := range c.Stakeholder.Facts {
		wordings = append(wordings, append([]string{f.Question, f.Topic}, f.Also...))
	}
	if at := ask.Closest(wordings, text); at >= 0 {
		return &c.Stakeholder.Facts[at]
	}
	return nil
}
