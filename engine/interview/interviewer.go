package interview

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/model"
	"chiron/engine/progress"
	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
)

// The kinds of prompt, and of the answers to them.
const (
	promptDesign   = "design"
	promptQuestion = "question"
	promptTicks    = "ticks"
)

// An Interviewer decides what happens next. It keeps no state of its own.
type Interviewer struct {
	Model   model.Asker
	Library *rules.Library
	// Common holds probes for any problem, by language.
	Common map[string][]*Probe
}

func (iv Interviewer) probes(e *exercise.Exercise) []*Probe {
	var own []*Probe
	_ = e.Extra(probesFile, &own) // packs check reports a bad one; the common probes still apply
	return append(own, iv.Common[e.Lang]...)
}

func scriptOf(e *exercise.Exercise) (s script) {
	_ = e.Extra(scriptFile, &s) // Plan has read it before
	return s
}

// Ask answers a clarifying question.
func (iv Interviewer) Ask(s *session.Session, now time.Time, text string) []session.Event {
	e := s.Plan.Exercise
	stage := e.StageIndex(s.State(now).Phase().Name)
	if stage < 0 {
		stage = len(e.Stages) - 1
	}
	return []session.Event{{Type: session.Asked, Text: text}, {Type: session.Said, Text: iv.reply(scriptOf(e).available(e, stage), text)}}
}

// Done records a run of the gate and, if it passed, begins the next phase.
func (iv Interviewer) Done(t session.Turn, result runner.Result) session.Step {
	step := t.Step(iv.judgeGate(t.Session, t.Now, t.Files, result)...)
	if step.Run, step.Advanced = &result, result.Green(); step.Advanced {
		phase := t.After(step).Standing().Phase().Name
		step.Write = func(project exercise.Files) exercise.Files { return iv.addTests(t.Plan.Exercise, phase, project) }
	}
	return step
}

func (iv Interviewer) judgeGate(s *session.Session, now time.Time, files exercise.Files, result runner.Result) []session.Event {
	state := s.State(now)
	gated := session.Event{Type: session.Gated, At: now, Files: files, Result: &result}
	if !result.Green() {
		gated.Text = fmt.Sprintf("Not yet: %d of %d pass at %s. %s", result.Count(runner.Passed), len(result.Cases), session.Clock(state.Elapsed), whyNot(result))
		return []session.Event{gated}
	}
	passed := session.Event{Type: session.Passed, At: now, Text: fmt.Sprintf("All %d pass at %s. %s", len(result.Cases), session.Clock(state.Elapsed), iv.approach(s.Plan.Exercise, state.Phase().Before, files))}
	events := []session.Event{gated, passed}
	next := state.Next()
	if next.Untimed {
		return append(events, iv.openDebrief(s.With(events...), now)...)
	}
	entered := session.Event{Type: session.Entered, Phase: next.Name, Files: files.With(iv.addTests(s.Plan.Exercise, next.Name, files))}
	entered.Text = "On to " + next.Name + ": its brief is up, and its tests are in your test file."
	if next.Exit == session.ByAnswer {
		entered.Text = "No more code. One question on design."
	}
	// Half a grace period is near enough to be said in the same breath.
	if nudge, due := s.Nudge(now, s.Plan.Grace/2); due {
		entered.Text += " " + nudge.Text
		events = append(events, session.Event{Type: session.Nudged, Number: nudge.Number})
	}
	if events = append(events, entered); next.Exit == session.ByAnswer {
		events = append(events, session.Event{Type: session.Prompted, Kind: promptDesign, Text: next.Brief})
	}
	return events
}

func whyNot(result runner.Result) string {
	if result.Problem != nil {
		return result.Problem.String()
	}
	return "Failing: " + strings.Join(result.Failing(), "; ") + "."
}

func (iv Interviewer) approach(e *exercise.Exercise, before, after exercise.Files) string {
	if found := sight(iv.Library, iv.probes(e), before, after); len(found) > 0 {
		return fmt.Sprintf("You went with %s (%s).", found[0].choice(), found[0].place())
	}
	if shape := iv.shapeOfChange(before, after); shape != nil {
		return shape.Text
	}
	return "Your earlier code covered it as it was."
}

// Stop ends the work, on request or because time is up. The result is that of
// the gate on the work as it stood, or nil if no coding phase was in progress.
// late names the files that were saved again afterwards.
func (iv Interviewer) Stop(s *session.Session, now time.Time, files exercise.Files, late []string, result *runner.Result) []session.Event {
	var events []session.Event
	if s.State(now).Expired(now) {
		text := "Time is up. The work was tested as it stood."
		if len(late) > 0 {
			text = "Time is up. " + strings.Join(late, " and ") + " changed after the end, so the last snapshot before it was tested."
		}
		events = append(events, session.Event{Type: session.TimeUp, At: now, Text: text})
	}
	if result != nil {
		events = append(events, session.Event{Type: session.Gated, At: now, Files: files, Result: result})
	}
	if result != nil && result.Green() {
		events = append(events, session.Event{Type: session.Passed, At: now})
	}
	return append(events, iv.openDebrief(s.With(events...), now)...)
}

// A Question is one of the debrief's, with the candidate's answer once given.
type Question struct {
	Text string `json:"text"`
	// Cite is empty for the design question.
	Cite   string   `json:"cite"`
	Code   string   `json:"code"`
	Covers []string `json:"covers"`
	Answer string   `json:"answer"`
	// Ticked are the points, from 1, that the candidate says they made. It is self-assessed.
	Ticked []int `json:"self_assessed"`
	// TicksSkipped is true if the debrief ended between the answer and its self-assessment.
	TicksSkipped bool `json:"self_assessment_skipped,omitempty"`
	// Reading is the model's, and takes the place of Ticked.
	Reading *Reading `json:"model_assessed,omitempty"`
}

func (iv Interviewer) openDebrief(s *session.Session, now time.Time) []session.Event {
	e, state := s.Plan.Exercise, s.State(now)
	var questions []Question
	for _, answer := range s.Of(session.Answered) {
		design := scriptOf(e).Design
		questions = append(questions, Question{Text: strings.TrimSpace(design.Question), Covers: design.Covers, Answer: answer.Text})
	}
	limit := len(questions) + maxQuestions
	for _, found := range sight(iv.Library, iv.probes(e), state.Phases[0].Before, state.Files) {
		isRepeat := slices.ContainsFunc(questions, func(q Question) bool { return q.Cite == found.place() })
		if len(questions) == limit || isRepeat && len(questions) >= limit-maxQuestions+minQuestions {
			continue
		}
		q := Question{Text: found.say(found.probe.Question), Cite: found.place(), Code: excerpt(state.Files[found.file], found.first, found.last)}
		for _, point := range found.probe.Covers {
			q.Covers = append(q.Covers, found.say(point))
		}
		questions = append(questions, q)
	}
	own, blocked := iv.study(state, now)
	if len(own) > 0 { // the model's questions displace the last of the probes'
		questions = append(questions[:min(len(questions), limit-len(own))], own...)
	}
	events := append(blocked, session.Event{Type: session.Entered, At: now, Phase: phaseDebrief, Data: session.Pack(questions)}) //nolint:gocritic // blocked isn't used again
	if len(questions) > 0 && questions[0].Answer != "" {
		return append(events, iv.respond(s.With(events...), now, 0)...)
	}
	return append(events, iv.goOn(s.With(events...), now, 0)...)
}

// goOn asks the question at index, or ends the debrief if there is none.
func (iv Interviewer) goOn(s *session.Session, now time.Time, index int) []session.Event {
	if questions := questionsOf(s); index < len(questions) {
		return []session.Event{askQuestion(questions, index)}
	}
	return iv.End(s, now)
}

// respond has the model mark an answer, or else the candidate.
func (iv Interviewer) respond(s *session.Session, now time.Time, index int) []session.Event {
	said, ok := iv.read(questionsOf(s)[index])
	if !ok {
		return []session.Event{askTicks(questionsOf(s), index)}
	}
	said.At, said.Number = now, index
	return append([]session.Event{said}, iv.goOn(s.With(said), now, index+1)...)
}

func excerpt(text string, first, last int) string {
	lines := strings.Split(text, "\n")[first-1 : last]
	indent := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " \t"))]
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, indent)
	}
	code := strings.Join(lines, "\n")
	if strings.Count(code, "{") > strings.Count(code, "}") {
		return code + "\n…"
	}
	return code
}

func askQuestion(questions []Question, index int) session.Event {
	q, design := questions[index], slices.IndexFunc(questions, func(q Question) bool { return q.Cite != "" })
	text := fmt.Sprintf("Question %d of %d, on %s:\n\n```\n%s\n```\n\n%s", index+1-design, len(questions)-design, q.Cite, q.Code, q.Text)
	return session.Event{Type: session.Prompted, Kind: promptQuestion, Number: index, Text: text}
}

func askTicks(questions []Question, index int) session.Event {
	text := "A strong answer covers:\n\n" + words.Numbered(questions[index].Covers)
	text += "\nWhich of these did you make? Answer with their numbers, or with all or none."
	return session.Event{Type: session.Prompted, Kind: promptTicks, Number: index, Text: text}
}

// questionsOf gives the debrief's questions with the answers so far.
func questionsOf(s *session.Session) []Question {
	var questions []Question
	for _, e := range s.Events {
		switch {
		case e.Type == session.Entered && e.Phase == phaseDebrief:
			_ = json.Unmarshal(e.Data, &questions) // written by openDebrief
		case e.Type == session.Answered && e.Kind == promptQuestion:
			questions[e.Number].Answer = e.Text
		case e.Type == session.Said && e.Kind == saidReading:
			_ = json.Unmarshal(e.Data, &questions[e.Number].Reading) // written by read
		case e.Type == session.Prompted && e.Kind == promptTicks:
			questions[e.Number].TicksSkipped = true
		case e.Type == session.Answered && e.Kind == promptTicks:
			questions[e.Number].TicksSkipped = false
			questions[e.Number].Ticked, _ = parseTicks(e.Text, len(questions[e.Number].Covers))
		}
	}
	for i := range questions {
		questions[i].Ticked = append([]int{}, questions[i].Ticked...)
	}
	return append([]Question{}, questions...)
}

// Cited is the place in the code that the waiting question is about, if any.
func Cited(s *session.Session, prompt *session.Event) (file string, line int) {
	if prompt == nil || prompt.Kind != promptQuestion || s.Kind != progress.Interview {
		return "", 0
	}
	file, lines, _ := strings.Cut(questionsOf(s)[prompt.Number].Cite, ":")
	first, _, _ := strings.Cut(lines, "-")
	line, _ = strconv.Atoi(first)
	return file, line
}

// parseTicks counts from 1.
func parseTicks(text string, points int) ([]int, error) {
	ticked, ok := words.Picks(text, points)
	if !ok {
		return nil, fmt.Errorf("answer with the numbers of the points that you made, from 1 to %d, or with all or none", points)
	}
	for i := range ticked {
		ticked[i]++
	}
	slices.Sort(ticked)
	return ticked, nil
}

// Answer takes the answer to the prompt that is due.
func (iv Interviewer) Answer(s *session.Session, now time.Time, text string) ([]session.Event, error) {
	prompt := s.State(now).Prompt
	if prompt == nil {
		return nil, errors.New("no question is waiting for an answer; `note` thinks aloud, and `ask` asks the interviewer")
	}
	events := []session.Event{{Type: session.Answered, At: now, Kind: prompt.Kind, Number: prompt.Number, Text: text}}
	questions := questionsOf(s)
	switch prompt.Kind {
	case promptDesign:
		events = append(events, session.Event{Type: session.Passed, At: now})
		return append(events, iv.openDebrief(s.With(events...), now)...), nil
	case promptQuestion:
		return append(events, iv.respond(s.With(events...), now, prompt.Number)...), nil
	}
	if _, err := parseTicks(text, len(questions[prompt.Number].Covers)); err != nil {
		return nil, err
	}
	return append(events, iv.goOn(s.With(events...), now, prompt.Number+1)...), nil
}

// End closes the debrief, with any open questions unanswered.
func (iv Interviewer) End(s *session.Session, now time.Time) []session.Event {
	return []session.Event{{Type: session.Ended, Data: session.Pack(iv.report(s, now))}}
}
