package interview

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/session"
)

// The phases of an interview.
const (
	phaseBase    = "base"
	phaseFirst   = "followup-1"
	phaseSecond  = "followup-2"
	phaseDesign  = "followup-3"
	phaseDebrief = "debrief"
)

const (
	minQuestions = 3
	maxQuestions = 5
)

// Length is that of a whole interview. Another length scales every time in it.
const Length = 55 * time.Minute

var budgets = map[string]time.Duration{phaseBase: 20 * time.Minute, phaseFirst: 12 * time.Minute, phaseSecond: 12 * time.Minute, phaseDesign: 8 * time.Minute}

// A Wish narrows the pick. Problem and Category win over the history.
type Wish struct{ Lang, Problem, Category string }

// Pick avoids the last two problems, and prefers unseen ones and a change of category.
func Pick(bank []*exercise.Exercise, wish Wish, history []progress.Result) (*exercise.Exercise, error) {
	if wish.Category != "" && !slices.Contains(Categories, wish.Category) {
		return nil, fmt.Errorf("no category is named %q; there are %s", wish.Category, strings.Join(Categories, ", "))
	}
	var ids []string
	var candidates []*exercise.Exercise
	for _, e := range bank {
		if e.Kind != progress.Interview || e.Lang != wish.Lang {
			continue
		}
		ids = append(ids, e.ID)
		if e.ID == wish.Problem || wish.Problem == "" && (wish.Category == "" || wish.Category == e.Category) {
			candidates = append(candidates, e)
		}
	}
	if len(candidates) == 0 {
		return nil, fmt.Errorf("there is no problem %q in %s; there are %s", wish.Problem+wish.Category, wish.Lang, strings.Join(ids, ", "))
	}
	past := slices.DeleteFunc(slices.Clone(history), func(r progress.Result) bool { return r.Kind != progress.Interview || r.Details.Repeat })
	staleness := func(e *exercise.Exercise) (total int) {
		is := func(r progress.Result) bool { return r.Subject == e.ID }
		if slices.ContainsFunc(past[max(0, len(past)-2):], is) {
			total += 4
		}
		if len(past) > 0 && past[len(past)-1].Details.Category == e.Category {
			total += 2
		}
		if slices.ContainsFunc(past, is) {
			total++
		}
		return total
	}
	rand.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
	return slices.MinFunc(candidates, func(a, b *exercise.Exercise) int { return staleness(a) - staleness(b) }), nil
}

// Plan lays out an interview of the given length.
func Plan(e *exercise.Exercise, length time.Duration) (session.Plan, error) {
	var s script
	if err := e.Extra(scriptFile, &s); err != nil {
		return session.Plan{}, err
	}
	scale := func(d time.Duration) time.Duration {
		return time.Duration(float64(d) * float64(length) / float64(Length))
	}
	plan := session.Plan{Title: e.Title, Exercise: e, Limit: length, Grace: scale(time.Minute), Exclusive: true}
	for _, stage := range e.Stages {
		plan.Phases = append(plan.Phases, session.Phase{Name: stage.Name, Brief: stage.Brief, Budget: scale(budgets[stage.Name]), Exit: session.ByTests})
	}
	plan.Phases = append(plan.Phases,
		session.Phase{Name: phaseDesign, Brief: strings.TrimSpace(s.Design.Question), Budget: scale(budgets[phaseDesign]), Exit: session.ByAnswer, Within: scale(35 * time.Minute)},
		session.Phase{Name: phaseDebrief, Brief: "The clock has stopped. A few questions on the code that you wrote, and then the report.", Exit: session.ByAnswer, Untimed: true})
	plan.Nudges = []session.Nudge{
		{At: scale(20 * time.Minute), Text: "We're at " + session.Clock(scale(20*time.Minute)) + ". By now the base should be closing."},
		{At: scale(40 * time.Minute), Text: "We're at " + session.Clock(scale(40*time.Minute)) + ". Land the piece that you're on before you start another."},
		{At: length, Text: "That's time. Finish the line that you're on, and then we stop."},
	}
	return plan, nil
}

// Retry plans one phase of an earlier interview again, from its starting snapshot.
func Retry(earlier *session.Session, name string, now time.Time) (session.Plan, exercise.Files, error) {
	phases := earlier.State(now).Phases
	at := slices.IndexFunc(phases, func(p session.PhaseState) bool { return p.Name == name && p.Exit == session.ByTests && p.Before != nil })
	if at < 0 {
		return session.Plan{}, nil, fmt.Errorf("that interview never reached a coding phase named %q", name)
	}
	plan := earlier.Plan
	plan.Phases = []session.Phase{phases[at].Phase, phases[len(phases)-1].Phase}
	plan.Repeat, plan.Limit = true, 2*phases[at].Budget
	plan.Nudges = []session.Nudge{{At: plan.Limit, Text: plan.Nudges[len(plan.Nudges)-1].Text}}
	return plan, phases[at].Before, nil
}

// Statement is the comment on top of an interview's template, as Markdown. It is "" for any other exercise.
func Statement(e *exercise.Exercise) (text string) {
	if e.Kind != progress.Interview || len(e.Start) == 0 {
		return ""
	}
	for line := range strings.Lines(e.Start[e.Start.Names()[0]]) {
		prose, isComment := strings.CutPrefix(line, "//")
		if !isComment {
			break
		}
		text += strings.TrimPrefix(prose, " ")
	}
	return text
}
