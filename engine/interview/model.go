package interview

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"chiron/engine/model"
	"chiron/engine/session"
	"chiron/engine/source"
	"chiron/engine/words"
)

// The kinds of Said event that hold what the model thought.
const (
	saidReading = "reading"
	saidBlocked = "blocked"
)

type studyReply struct {
	Questions []struct {
		File     string   `json:"file"`
		Line     int      `json:"line"`
		Quote    string   `json:"quote" description:"that line, copied exactly"`
		Question string   `json:"question"`
		Covers   []string `json:"covers" description:"two or three points that a strong answer makes"`
	} `json:"questions"`
	Blocked bool   `json:"design_blocked_followups" description:"true only if the design of the base is what kept a follow-up from passing"`
	How     string `json:"how" description:"if it did, one sentence on how"`
}

// study has the model read the work. A question that doesn't quote a line that the candidate wrote is dropped.
func (iv Interviewer) study(state *session.State, now time.Time) (questions []Question, blocked []session.Event) {
	const most = 2
	request := model.Request{Task: "You debrief a coding interview. Ask up to two questions on what the candidate wrote: a structure that they chose, an edge that they left, a trade-off. No trivia."}
	start, stuck := state.Phases[0].Before, false
	for i, phase := range state.Phases {
		if phase.Exit == session.ByTests && phase.Before != nil {
			stuck = i > 0 && phase.State != session.Done
			request.Data = append(request.Data, model.Data{Name: fmt.Sprintf("brief of %s, where %d of %d tests pass", phase.Name, phase.Passed, phase.Total), Text: phase.Brief})
		}
	}
	sources, wrote := state.Files.Sources(), false
	for _, name := range sources.Names() {
		request.Data, wrote = append(request.Data, model.Numbered(name, sources[name])), wrote || sources[name] != start[name]
	}
	var reply studyReply
	if !wrote || !iv.Model.Try(request, &reply) {
		return nil, nil
	}
	for _, q := range reply.Questions {
		line := model.Locate(sources[q.File], q.Quote, q.Line)
		if len(questions) < most && q.Question != "" && len(q.Covers) > 0 && source.NewLines(start[q.File], sources[q.File])[line] {
			questions = append(questions, Question{Text: q.Question, Cite: place(q.File, line, line), Code: excerpt(sources[q.File], line, line), Covers: q.Covers})
		}
	}
	if stuck && reply.Blocked && strings.TrimSpace(reply.How) != "" {
		blocked = []session.Event{{Type: session.Said, At: now, Kind: saidBlocked, Text: "The model found that the design blocked the follow-ups: " + reply.How}}
	}
	return questions, blocked
}

// A Reading is what the model made of an answer.
type Reading struct {
	// Made are the points, from 1.
	Made  []int  `json:"made"`
	Reply string `json:"reply"`
	Poor  bool   `json:"poor"`
}

func (iv Interviewer) read(q Question) (said session.Event, ok bool) {
	if iv.Model == nil {
		return said, false
	}
	marked, err := iv.Model.Read(strings.TrimSpace(q.Code+"\n\n"+q.Text), q.Answer, q.Covers)
	reading, text := Reading{Made: []int{}, Reply: marked.Reply, Poor: marked.Poor}, marked.Reply+"\n\nA strong answer covers:\n"
	for i, made := range marked.Made {
		if text += "\n- " + words.Either(made, "✓ ", "○ ") + strings.TrimSpace(q.Covers[i]); made {
			reading.Made = append(reading.Made, i+1)
		}
	}
	return session.Event{Type: session.Said, Kind: saidReading, Text: text, Data: session.Pack(reading)}, err == nil
}

// heed lets the model's findings lower a verdict. They never raise one.
func (r *Report) heed(s *session.Session) {
	read := slices.DeleteFunc(slices.Clone(r.Questions), func(q Question) bool { return q.Reading == nil })
	total, poor := len(read), len(slices.DeleteFunc(read, func(q Question) bool { return !q.Reading.Poor }))
	if r.Verdict == VerdictPass && 2*poor > total {
		r.Verdict, r.Reason = VerdictBorderline, fmt.Sprintf("The tests pass, but the model judged the reasoning poor in %d of %d answers.", poor, total)
	}
	for _, said := range s.Of(session.Said) {
		if said.Kind == saidBlocked && len(r.Phases) > 1 && r.Phases[1].State != session.Done {
			r.Verdict, r.Reason = VerdictPractice, said.Text
		}
	}
}
