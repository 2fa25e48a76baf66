package coach

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/engine/words"
)

// A query is one question of a calibration or a weekly review. It is stored with its prompt.
type query struct {
	Kind   string   `json:"kind"`
	Skills []string `json:"skills,omitempty"`
	// Counter is the question that a promotion rests on.
	Counter *counter `json:"counter,omitempty"`
	text    string
}

// The kinds of query that both dialogues have.
const askConsent = "consent"

// agenda is a checkup's Plan.Subject.
type agenda struct {
	Kind  string    `json:"kind"`
	Since time.Time `json:"since"`
	Until time.Time `json:"until"`
}

type reply struct {
	query
	text string
}

// A checkup is a turn of a calibration or a weekly review.
type checkup struct {
	Coach
	Learner
	agenda
	replies []reply
	survey  survey
}

func (c Coach) checkup(s *session.Session, l Learner) *checkup {
	k := &checkup{Coach: c, Learner: l}
	_ = json.Unmarshal(s.Plan.Subject, &k.agenda) // all of these were written here
	var asked query
	for _, e := range s.Events {
		switch {
		case e.Type == session.Prompted:
			asked = query{}
			_ = json.Unmarshal(e.Data, &asked)
		case e.Type == session.Answered:
			k.replies = append(k.replies, reply{asked, e.Text})
		case e.Type == session.Said && e.Data != nil:
			_ = json.Unmarshal(e.Data, &k.survey)
		}
	}
	return k
}

func (k *checkup) answered(kind string) (found []reply) {
	return slices.DeleteFunc(slices.Clone(k.replies), func(r reply) bool { return r.Kind != kind })
}

func (k *checkup) agreed(kind string) bool {
	return slices.ContainsFunc(k.answered(kind), func(r reply) bool { return isYes(r.text) })
}

func isYes(text string) bool { return slices.Contains([]string{"y", "yes", "ok", "sure"}, plain(text)) }

func checkYesOrNo(text string) error {
	if !isYes(text) && !slices.Contains([]string{"n", "no", "skip"}, plain(text)) {
		return errors.New("answer yes or no")
	}
	return nil
}

// OpenCheckup begins a Calibration or a Weekly review of some days. places name what would be read with consent.
func (c Coach) OpenCheckup(kind string, days int, l Learner, places []string) session.Opening {
	a, title, brief := agenda{Kind: kind, Until: l.Now}, "Calibration", "About five minutes, to find your real frontier. `debrief` ends it early, and keeps what you have said."
	if kind == Weekly {
		a.Since, title, brief = l.Now.AddDate(0, 0, -days), "Weekly review", fmt.Sprintf("What your real work and your practice of the last %d days say.", days)
	}
	o := session.Opening{Kind: progress.Checkup, Plan: session.Plan{Title: title, Exclusive: true, Parks: true, Subject: session.Pack(a)}}
	o.Plan.Phases = []session.Phase{{Name: kind, Brief: brief, Exit: session.ByAnswer, Untimed: true}}
	first := query{Kind: askConsent, text: "May I read these?\n\n- " + strings.Join(places, "\n- ") + "\n\nYour prompts are never copied into the history."}
	if c.Model != nil {
		first.text += " About 60 prompts and your commits' subjects go to the model, with likely secrets masked."
	}
	if first.text += " Answer yes or no."; len(places) == 0 {
		first, _ = (&checkup{Coach: c, Learner: l, agenda: a}).next()
	}
	o.Events = []session.Event{first.prompt()}
	return o
}

func (q query) prompt() session.Event {
	return session.Event{Type: session.Prompted, Kind: q.Kind, Text: q.text, Data: session.Pack(q)}
}

func (k *checkup) next() (query, bool) {
	if k.Kind == Weekly {
		return k.nextOfWeek()
	}
	return k.nextOfCalibration()
}

// AnswerCheckup takes an answer, and asks the next question or ends the dialogue.
func (c Coach) AnswerCheckup(turn session.Turn, l Learner, text string) (session.Step, error) {
	step := turn.Step(session.Event{Type: session.Answered, Text: text})
	k := c.checkup(turn.After(step).Session, l)
	given := k.replies[len(k.replies)-1]
	if err := k.check(given); err != nil {
		return session.Step{}, err
	}
	switch {
	case given.Kind == askConsent && isYes(text):
		work := c.Work(k.Since, k.Until)
		k.survey = c.survey(work)
		step.Add(turn.Now, session.Event{Type: session.Said, Text: work.describe() + k.survey.describeSigns(), Data: session.Pack(k.survey)})
	case given.Counter != nil:
		right, _ := given.Counter.mark(text)
		step.Add(turn.Now, say("%s %s", words.Either(right, "Right.", "No: "+given.Counter.right()+"."), given.Counter.Why))
	}
	q, more := k.next()
	if !more {
		end := c.EndCheckup(turn.After(step), l)
		step.Events, step.Output = append(step.Events, end.Events...), end.Output
		return step, nil
	}
	if step.Add(turn.Now, q.prompt()); q.Kind == askConfirm || q.Kind == askPromote {
		step.Output = k.survey.quotes(c.Work(k.Since, k.Until), q.Skills)
	}
	return step, nil
}

func (k *checkup) check(r reply) (err error) {
	switch r.Kind {
	case askConsent, askDelegation, askPromote, askDemote:
		return checkYesOrNo(r.text)
	case askBuilt:
		_, err = picked(r.text, k.survey.Skills)
	case askConfirm:
		_, err = picked(r.text, r.Skills)
	case askRatings:
		_, err = parseRatings(r.text, len(r.Skills))
	case askCounter:
		_, err = r.Counter.mark(r.text)
	}
	return err
}

// EndCheckup concludes from what has been answered so far.
func (c Coach) EndCheckup(turn session.Turn, l Learner) session.Step {
	k := c.checkup(turn.Session, l)
	r := k.conclude()
	step := turn.Step(session.Event{Type: session.Ended, Data: session.Pack(r)})
	if r.Consent {
		step.Output = k.survey.quotes(c.Work(k.Since, k.Until), slices.Concat(r.Promoted, r.Regressed, sortedKeys(k.survey.Weak)))
	}
	return step
}

// Findings conclude a calibration or a weekly review. They are stored, and their JSON names are a contract.
type Findings struct {
	Kind          string   `json:"kind"`
	Days          int      `json:"days,omitempty"`
	Promoted      []string `json:"promoted"`
	Regressed     []string `json:"regressed"`
	ReviewsPassed []string `json:"reviews_passed"`
	ReviewsFailed []string `json:"reviews_failed"`
	ReviewsDue    []string `json:"reviews_due"`
	Lever         string   `json:"biggest_lever"`
	Assessment    string   `json:"assessment"`
	Habit         string   `json:"habit"`
	// Lines are the report as it is read.
	Lines     []string   `json:"lines"`
	Standings []Standing `json:"standings"`
	Consent   bool       `json:"read_histories"`
}

// A Standing puts a skill in a state. Due, if set, is the date of its next review.
type Standing struct {
	Skill string `json:"skill"`
	State string `json:"state"`
	Due   string `json:"due,omitempty"`
}

func (k *checkup) conclude() Findings {
	f := Findings{Kind: k.Kind, Promoted: []string{}, Regressed: []string{}, ReviewsPassed: []string{}, ReviewsFailed: []string{}, Standings: []Standing{}, Consent: k.agreed(askConsent)}
	if f.Kind == Weekly {
		f.Standings = k.weekStandings()
	} else {
		f.Standings = k.calibratedStandings()
	}
	after := k.Learner
	after.Results = slices.Clone(k.Results)
	for _, r := range f.Results() {
		r.At = k.Now
		after.Results = append(after.Results, r)
	}
	start := progress.Skills(k.where(func(r progress.Result) bool { return f.Kind != Weekly || r.At.Before(k.Since) }), k.Now)
	for i, now := range after.Graph() {
		if now.Held() && now.State != start[i].State && start[i].State != progress.Mastered {
			f.Promoted = append(f.Promoted, now.ID)
		} else if start[i].Held() && now.State != start[i].State {
			f.Regressed = append(f.Regressed, now.ID)
		}
	}
	f.ReviewsDue = after.Graph().Where(func(s progress.Skill) bool { return s.Due }).IDs()
	skill, why := after.focus()
	f.Lever, f.Habit = fmt.Sprintf("%s: %s. %s", skill, About(skill), why), skillNotes()[skill].Habit
	if f.Kind == Weekly {
		k.describeWeek(&f)
	} else {
		k.describeCalibration(&f, after)
	}
	return f
}

// Results are the lines that the findings add to the history.
func (f Findings) Results() []progress.Result {
	results := []progress.Result{{Kind: progress.Checkup, Subject: f.Kind, Outcome: "done", Details: progress.Details{Parts: map[string]int{progress.PartConsent: int(flag(f.Consent))}}}}
	for _, s := range f.Standings {
		results = append(results, progress.Result{Kind: progress.Standing, Subject: s.Skill, Outcome: s.State, Details: progress.Details{Skill: s.Skill, Due: s.Due}})
	}
	return results
}

// Markdown is the report.
func (f Findings) Markdown() string {
	return "# " + words.Either(f.Kind == Weekly, "Weekly review", "Calibration") + "\n\n- " + strings.Join(f.Lines, "\n- ") + "\n"
}

func listed(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}
