package model

import (
	"context"
	"fmt"
	"strings"

	"chiron/engine/words"
)

// An Asker is Ask with its context, for a mode that goes on without the model. nil is no model.
type Asker func(request Request, reply any) error

// Asker tells failed of each failure. It is nil for a nil Model.
func (m *Model) Asker(ctx context.Context, failed func(error)) Asker {
	if m == nil {
		return nil
	}
	return func(request Request, reply any) error {
		err := m.Ask(ctx, request, reply)
		if err != nil && ctx.Err() == nil {
			failed(err)
		}
		return err
	}
}

// Try is true if there is a model, and it replied.
func (ask Asker) Try(request Request, reply any) bool {
	return ask != nil && ask(request, reply) == nil
}

// Closest finds the entry that asked is a wording of, or gives -1. The model only chooses, so the answer
// is still the list's own. Unless it chooses one, the words are compared.
func (ask Asker) Closest(entries [][]string, asked string) int {
	var list []string
	for _, wordings := range entries {
		list = append(list, wordings[0])
	}
	var reply struct {
		Number int `json:"number" description:"the entry that asks the same, or 0 if none does"`
	}
	request := Request{Task: "An engineer asks a clarifying question. Choose the entry of the list that asks the same thing.", Data: []Data{{"list", words.Numbered(list)}, {"question", asked}}}
	if ask.Try(request, &reply) && reply.Number >= 1 && reply.Number <= len(entries) {
		return reply.Number - 1
	}
	return words.Closest(entries, asked)
}

// Numbered gives code with its line numbers, so that a reply can cite them. It masks first, since a secret that
// is cut in two is no longer known as one.
func Numbered(name, text string) Data {
	var b strings.Builder
	for i, line := range strings.Split(Mask(text), "\n") {
		fmt.Fprintf(&b, "%d: %.500s\n", i+1, line)
	}
	return Data{name, b.String()}
}

// Locate finds the line that a reply quotes, nearest to the one that it names, or gives 0.
func Locate(text, quote string, near int) (found int) {
	const shortest = 3
	quote, _, _ = strings.Cut(strings.TrimSpace(quote), "\n")
	quote = strings.TrimPrefix(quote, fmt.Sprintf("%d: ", near)) // as Numbered showed it
	quote = words.OneLine(quote)
	distance := func(line int) int { return max(line-near, near-line) }
	for i, line := range strings.Split(text, "\n") {
		if len(quote) >= shortest && strings.Contains(words.OneLine(line), quote) && (found == 0 || distance(i+1) < distance(found)) {
			found = i + 1
		}
	}
	return found
}

type rubricReply struct {
	Made  []int  `json:"points_made" description:"the numbers of the points that the answer makes"`
	Reply string `json:"reply" description:"two plain sentences to the author: what holds, and what is missing or wrong"`
	Poor  bool   `json:"poor" description:"true only if the reasoning is wrong or absent"`

	points int
}

func (r *rubricReply) Check() error {
	for _, number := range r.Made {
		if number < 1 || number > r.points {
			return fmt.Errorf("the reply names a point %d, which the rubric doesn't have", number)
		}
	}
	return nil
}

// A Reading is what the model made of a written answer.
type Reading struct {
	// Made has an entry for each point of the rubric.
	Made  []bool
	Reply string
	Poor  bool
}

// Read marks a written answer against a rubric.
func (ask Asker) Read(question, answer string, rubric []string) (Reading, error) {
	reply := rubricReply{points: len(rubric)}
	err := ask(Request{
		Task: "You mark an engineer's answer against a rubric. A point counts only if the answer makes it in substance, in any words. Style doesn't count. Give no praise.",
		Data: []Data{{"question", question}, {"rubric", words.Numbered(rubric)}, {"answer", answer}},
	}, &reply)
	if err != nil {
		return Reading{}, err
	}
	reading := Reading{Made: make([]bool, len(rubric)), Reply: reply.Reply, Poor: reply.Poor}
	for _, number := range reply.Made {
		reading.Made[number-1] = true
	}
	return reading, nil
}
