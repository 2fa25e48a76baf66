package coach

import (
	"fmt"
	"slices"
	"strings"

	"chiron/engine/model"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/engine/words"
)

const (
	coachVoice = "You coach a working engineer, in or out of code. State facts: no praise, no softening, three sentences at most. Make the real constraints of their problem explicit. "
	// attemptWords is the least that can be an attempt, and so climb a rung.
	attemptWords = 4
)

// rungTasks are the ladder. The engine chooses the rung; the model only words it.
var rungTasks = []string{
	"Ask one diagnostic question about how they think it works. Give no hint and no answer.",
	"Reframe the problem. Give no answer.",
	"Narrow it to the place where the trouble is. Give no answer.",
	"Give the smallest nudge that could get them there. Give no answer.",
	"Teach the idea behind it, and set a small variant for them to try.",
}

const (
	answerTask = "They have asked for the answer. Give it directly, at whatever length it needs, with no comment."
	codeTask   = "They ask for code. Write none yet: ask for the constraints that it must keep, and for how they will verify it."
)

func (c Coach) word(task string, turn session.Turn, text string, more ...model.Data) (string, bool) {
	const remembered = 12
	var said []string
	messages := turn.Standing().Messages
	for _, m := range messages[max(0, len(messages)-remembered):] {
		said = append(said, m.From+": "+m.Text)
	}
	var reply struct {
		Text string `json:"reply"`
	}
	data := append([]model.Data{{Name: "the conversation so far", Text: strings.Join(said, "\n")}, {Name: "what they say now", Text: text}}, more...)
	ok := c.Model.Try(model.Request{Task: coachVoice + task, Data: data}, &reply)
	return strings.TrimSpace(reply.Text), ok && strings.TrimSpace(reply.Text) != ""
}

// TalkPlan is that of a session of open questions.
func TalkPlan() session.Plan {
	return session.Plan{Title: "Ask the coach", Phases: []session.Phase{{Name: progress.Talk, Exit: session.ByAnswer, Untimed: true}}}
}

// Talk answers an open question. An answer, or teaching, ends the session, so the next question starts at the bottom.
func (c Coach) Talk(turn session.Turn, l Learner, text string) session.Step {
	rung, given := 0, turn.Of(session.Hinted)
	if len(given) > 0 {
		rung = given[len(given)-1].Number + int(flag(len(strings.Fields(text)) >= attemptWords))
	}
	task, isLast := rungTasks[rung], rung == hintRungs
	if justAnswer.MatchString(text) {
		task, isLast = answerTask, true
	} else if rung == 0 && codeRequest.MatchString(text) {
		task = codeTask
	}
	step := turn.Step(session.Event{Type: session.Asked, Text: text})
	reply, ok := c.word(task, turn, text)
	if !ok {
		step.Add(turn.Now, say("%s %s", words.Either(c.Model == nil, "Open questions need a model; `chiron-tui doctor` says how to set one.", "The model didn't reply."), l.nearest(text)))
		return step
	}
	if step.Add(turn.Now, session.Event{Type: session.Hinted, Number: rung, Text: reply}); isLast {
		step.Add(turn.Now, session.Event{Type: session.Ended})
	}
	return step
}

// nearest offers the kata that shares most words with a question, or else the next one.
func (l Learner) nearest(text string) string {
	id, most := "", 0
	asked := words.Stems(text)
	for _, e := range l.Bank {
		if e.Kind != progress.Kata || e.Lang != l.Lang {
			continue
		}
		shared := 0
		for _, stem := range words.Stems(strings.Join([]string{e.Title, e.Skill, About(e.Skill), skillNotes()[e.Skill].Signs}, " ")) {
			shared += int(flag(slices.Contains(asked, stem)))
		}
		if shared > most {
			id, most = e.ID, shared
		}
	}
	m, err := l.Kata(id, "")
	if err != nil {
		return ""
	}
	return fmt.Sprintf("The nearest kata is %s, on %s: `chiron-tui coach kata --id %s`.", m.Title, m.Skill, m.Exercise)
}

// Ask takes a question during a task. The model sees no solution, and goes no further than the hints have.
func (c Coach) Ask(turn session.Turn, text string) (session.Step, error) {
	if justAnswer.MatchString(text) {
		return c.Show(turn)
	}
	step, reply := turn.Step(session.Event{Type: session.Asked, Text: text}), noHelpInExam
	if turn.Kind != progress.Exam {
		reply = "Open questions need a model. The brief has all that is tested, and `hint` climbs one rung."
	}
	if turn.Kind == progress.Kata {
		task := "They are in a practice problem. If they ask what the brief means, say so from the brief alone. Otherwise: " + rungTasks[min(len(turn.Of(session.Hinted)), hintRungs-1)]
		if worded, ok := c.word(task, turn, text, model.Data{Name: "brief", Text: turn.Plan.Phases[0].Brief}); ok {
			reply = worded
		}
	}
	step.Add(turn.Now, say("%s", reply))
	return step, nil
}
