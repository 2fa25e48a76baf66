package gauntlet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/model"
	"chiron/engine/session"
	"chiron/engine/words"
)

// Ask puts a question to the stakeholder, who volunteers nothing.
func (r Referee) Ask(t session.Turn, text string) (session.Step, error) {
	c := challengeOf(t.Session)
	said := session.Event{Type: session.Said, Text: "I have nothing on that, or I didn't follow. Try one short question in other words; if that gets nothing, it is your call."}
	events := []session.Event{{Type: session.Asked, Text: text}}
	for _, f := range c.factsFor(text, r.Model) {
		events = append(events, session.Event{Type: session.Said, Kind: f.Topic, Text: fmt.Sprintf("I take that as “%s” %s", f.Question, strings.TrimSpace(f.Answer))})
	}
	if len(events) == 1 {
		events = append(events, said)
	}
	return t.Step(events...), nil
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
