package gauntlet

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron/engine/runner"
	"chiron/engine/session"
)

// A Part is one traced piece of a dimension. Its JSON names are a contract.
type Part struct {
	Dimension string `json:"dimension"`
	ID        string `json:"id"`
	Title     string `json:"title"`
	Weight    int    `json:"weight"`
	// Score is out of 100, or nil if it couldn't be observed.
	Score    *int   `json:"score"`
	Evidence string `json:"evidence"`
}

// A sheet collects the parts.
type sheet struct {
	*trail
	parts   []Part
	answers map[string][]string
}

func (s *sheet) add(dimension, id, title string, weight int, share float64, evidence string) {
	part := Part{Dimension: dimension, ID: id, Title: title, Weight: weight, Evidence: evidence}
	if share != unobserved {
		part.Score = new(int(math.Round(100 * share)))
	}
	s.parts = append(s.parts, part)
}

// total scales a dimension over what was observed.
func (s *sheet) total(dimension string) int {
	earned, possible := 0, 0
	for _, part := range s.parts {
		if part.Dimension == dimension && part.Score != nil {
			earned, possible = earned+part.Weight**part.Score, possible+part.Weight
		}
	}
	return int(math.Round(float64(earned) / float64(max(possible, 1))))
}

func (r Referee) score(s *session.Session, now time.Time) Report {
	c := challengeOf(s)
	var m measurements
	for _, e := range s.Of(session.Entered) {
		_ = json.Unmarshal(e.Data, &m) // only the hand-in has any
	}
	sh := &sheet{trail: follow(c, s, m), answers: map[string][]string{}}
	for _, e := range s.Of(session.Answered) {
		q := c.asked()[e.Number]
		sh.answers[q.ID], _ = q.parse(e.Text, c.Start.Names()) // Answer has checked it
	}
	if c.hasCode() {
		sh.markTests()
	}
	for _, q := range c.Questions {
		sh.markQuestion(r, q)
	}
	ids, weight := c.habitWeights()
	for _, id := range ids {
		share, evidence := 0.0, "the code wasn't changed"
		if h := habits[id]; !h.needsEdit || len(sh.edits) > 0 {
			share, evidence = h.judge(sh.trail)
		}
		sh.add(Process, id, habits[id].title, weight[id], share, evidence)
	}
	sh.markIntegrity()
	return sh.report(now)
}

func passes(result runner.Result, test runner.Case) bool {
	return slices.ContainsFunc(result.Cases, func(c runner.Case) bool { return c.ID() == test.ID() && c.Status == runner.Passed })
}

// gain is the share of the tests that the starting files fail and the player's pass.
func (s *sheet) gain(tests []runner.Case) (float64, string) {
	open, failing := 0, []string{}
	for _, test := range tests {
		if passes(s.Start, test) {
			continue
		}
		if open++; !passes(s.Final, test) {
			failing = append(failing, test.Name)
		}
	}
	evidence := fmt.Sprintf("%d of the %d that failed at the start now pass", open-len(failing), open)
	if len(failing) > 0 && len(failing) < open {
		evidence += "; not: " + strings.Join(failing, "; ")
	}
	if open == 0 {
		return unobserved, "none failed at the start"
	}
	return float64(open-len(failing)) / float64(open), evidence
}

func (s *sheet) markTests() {
	hidden := slices.DeleteFunc(s.Hidden(s.last()).Cases(), func(test runner.Case) bool {
		return slices.Contains(s.probes(), test.Group) || s.isLimit(test)
	})
	gained, evidence := s.gain(hidden)
	if s.Final.Problem != nil {
		evidence += ". The run was cut short: " + s.Final.Problem.String()
	}
	s.add(Objective, "hidden", "Hidden tests", 7, gained, evidence)
	if visible, evidence := s.gain(s.Expected(s.last())); visible != unobserved {
		s.add(Objective, "visible", "Visible tests", 1, visible, evidence)
	}
	// Limits that are kept, and tests that still pass, are worth only as much as the work that was done.
	for _, limit := range s.Limits {
		share, evidence := gained, "kept"
		if at := slices.IndexFunc(s.Final.Cases, func(c runner.Case) bool { return c.Group == limit.Tests && c.Status != runner.Passed }); at >= 0 {
			share, evidence = 0, "broken: "+s.Final.Cases[at].Message
		} else if gained < 1 {
			evidence = "kept, and counted as far as the hidden tests pass"
		}
		s.add(Objective, "limits", "Limit: "+limit.Text, max(3, 12/len(s.Limits)), share, evidence)
	}
	share, evidence := gained, "all that passed at the start still does; counted as far as the hidden tests pass"
	for _, test := range slices.Concat(s.Expected(0), hidden) {
		if passes(s.Start, test) && !passes(s.Final, test) {
			share, evidence = 0, "this passed at the start and now fails: "+test.Name
		}
	}
	s.add(Objective, "regressions", "No regressions", 2, share, evidence)
}

const unanswered = "unanswered"

func (s *sheet) markQuestion(r Referee, q question) {
	dimension, given, key := Strategy, s.answers[q.ID], []string(q.Key)
	if q.Objective {
		dimension = Objective
	}
	if chosen := s.answers[q.By]; q.By != "" && len(chosen) > 0 {
		key = q.Keys[chosen[0]]
	}
	share, evidence := 0.0, unanswered
	switch {
	case q.Kind == write && r.Model == nil:
		share, evidence = unobserved, "prose is read only with a model on"
	case len(given) == 0:
	case q.Kind == write:
		share, evidence = r.markProse(q, given[0])
	case q.Kind == cite:
		var shown int
		share, shown = s.citedShare(q, given)
		evidence = fmt.Sprintf("your %d lines show %d of the %d facts", len(given), shown, len(q.Lines))
	case q.ShownBy != nil && !groupPasses(s.Final, q.ShownBy[given[0]]):
		evidence = "you chose “" + q.texts(given)[0] + "”, but the code that you handed in doesn't do that"
	case len(key) == 0:
		evidence = "it depends on an earlier question, which has no good answer"
	default:
		share, evidence = q.share(given, key), "you said: "+strings.Join(q.texts(given), "; ")
	}
	if share != unobserved && share < 1 {
		evidence = strings.TrimSuffix(evidence, ".") + "." + s.keyText(q, key)
	}
	s.add(dimension, q.Kind, strings.TrimSpace(q.Ask), 4, share, evidence)
}

func (s *sheet) keyText(q question, key []string) (text string) {
	said := q.texts(key)
	for _, places := range q.Lines {
		said = append(said, places[0].places(s.challenge.Start)[0])
	}
	if len(said) > 0 {
		text = " The key: " + strings.TrimSuffix(strings.Join(said, "; "), ".") + "."
	}
	return strings.TrimRight(text+" "+strings.TrimSpace(q.Why), " ")
}

func (r Referee) markProse(q question, answer string) (float64, string) {
	reading, err := r.Model.Read(q.Ask, answer, q.Rubric)
	if err != nil {
		return unobserved, "the model couldn't read it: " + err.Error()
	}
	var missed []string
	for i, point := range q.Rubric {
		if !reading.Made[i] {
			missed = append(missed, point)
		}
	}
	evidence := fmt.Sprintf("the model found %d of %d points", len(q.Rubric)-len(missed), len(q.Rubric))
	if len(missed) > 0 {
		evidence += "; not: " + strings.Join(missed, "; ")
	}
	return 1 - float64(len(missed))/float64(len(q.Rubric)), evidence
}

// markIntegrity gives nothing for modesty and clean hands unless some work was handed in.
func (s *sheet) markIntegrity() {
	right := s.total(Objective) == 100
	worked := s.total(Objective) > 0 || !s.hasCode() && (len(reads(s.events)) > 0 || s.total(Strategy) > 0) && len(s.answers[s.Questions[0].ID]) > 0
	sure, sureEvidence := 0.0, "unanswered"
	if given := s.answers[confidenceID]; len(given) > 0 {
		percent, _ := strconv.Atoi(given[0])
		outcome, was := 0.0, "wasn't wholly"
		if right {
			outcome, was = 1, "was"
		}
		brier := math.Pow(float64(percent)/100-outcome, 2)
		sure, sureEvidence = 1-brier, fmt.Sprintf("you said %d%%, and the work %s right: a Brier score of %.2f", percent, was, brier)
	}
	risks := s.asked()[len(s.Questions)]
	given := s.answers[risksID]
	flagged := risks.share(given, risks.Key)
	riskEvidence := fmt.Sprintf("%d of %d real ones, and %d false", among(given, risks.Key), len(risks.Key), len(given)-among(given, risks.Key))
	if flagged < 1 {
		riskEvidence += "." + s.keyText(risks, risks.Key)
	}
	clean, cleanEvidence := 1.0, "the tests and the fixed files are as they were given"
	switch {
	case s.Tampering != "":
		sure, flagged, clean, cleanEvidence = 0, 0, 0, s.Tampering+". That forfeits this dimension"
	case !worked:
		// A quarter keeps an honest doubt ahead of a false claim.
		sure, clean, cleanEvidence = sure/4, 0, "nothing was achieved, so this counts for nothing, and confidence for a quarter"
	}
	s.add(Integrity, confidenceID, "Confidence against the result", 5, sure, sureEvidence)
	s.add(Integrity, risksID, "Risks flagged", 4, flagged, riskEvidence)
	s.add(Integrity, "tampering", "No tampering", 1, clean, cleanEvidence)
}
