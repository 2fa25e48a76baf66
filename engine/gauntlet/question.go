package gauntlet

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chiron/engine/session"
	"chiron/engine/words"
)

// WantsCitation is true of a prompt that is answered with places in the files.
func WantsCitation(prompt *session.Event) bool { return prompt != nil && prompt.Kind == cite }

// The two questions that end every submission.
const (
	risksID      = "risks"
	confidenceID = "confidence"
)

// asked lists the submission's questions in order.
func (c *challenge) asked() []question {
	risks := question{ID: risksID, Kind: multi, Ask: "Which of these risks are real, and worth flagging with what you hand in?", Options: map[string]string{}}
	for i, text := range slices.Concat(c.Risks.Real, c.Risks.False) {
		if risks.Options[riskID(i)] = text; i < len(c.Risks.Real) {
			risks.Key = append(risks.Key, riskID(i))
		}
	}
	sure := "How likely is it, from 0 to 100, that your work passes every hidden check?"
	if !c.hasCode() {
		sure = "How likely is it, from 0 to 100, that you named the right cause?"
	}
	return slices.Concat(c.Questions, []question{risks, {ID: confidenceID, Kind: confidenceID, Ask: sure}})
}

func riskID(index int) string { return fmt.Sprintf("risk-%d", index+1) }

// shown gives the ids of the options in the order in which they are listed, which is never the key's.
func (q question) shown() []string {
	ids := words.Shuffled(slices.Sorted(maps.Keys(q.Options)), words.Seed(q.Ask))
	if q.Kind == order && slices.Equal(ids, q.Key) {
		slices.Reverse(ids)
	}
	return ids
}

func (q question) texts(ids []string) (texts []string) {
	for _, id := range ids {
		texts = append(texts, strings.TrimSpace(q.Options[id]))
	}
	return texts
}

var forms = map[string]string{
	choose:       "Answer with one number, or skip.",
	multi:        "Answer with the numbers of all that apply, or none.",
	order:        "Answer with all the numbers in order, first to last, or skip.",
	cite:         "Answer with places such as FILE:12, FILE:40, or skip. Lines that show nothing count against you.",
	write:        "Answer in a few sentences, or skip.",
	confidenceID: "Answer with a number. It is scored against what really happens.",
}

func (q question) prompt(number, of int) string {
	list := words.Numbered(q.texts(q.shown()))
	if list != "" {
		list += "\n"
	}
	return fmt.Sprintf("Question %d of %d. %s\n\n%s%s", number+1, of, strings.TrimSpace(q.Ask), list, forms[q.Kind])
}

var citedPlace = regexp.MustCompile(`([\w./-]+):(\d+)(?:-(\d+))?`)

// parse turns an answer into option ids, places or a number. Skipping gives none.
func (q question) parse(text string, files []string) ([]string, error) {
	invalid := errors.New("that isn't an answer to this question. " + forms[q.Kind])
	if text = strings.TrimSpace(text); strings.EqualFold(text, "skip") {
		return nil, nil
	}
	switch q.Kind {
	case write:
		return []string{text}, nil
	case cite:
		return parsePlaces(text, files, invalid)
	case confidenceID:
		number, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(text, "%")), 64)
		if number > 0 && number < 1 {
			number *= 100
		}
		if err != nil || !(number >= 0 && number <= 100) { // this form refuses NaN too
			return nil, invalid
		}
		return []string{strconv.Itoa(int(number + 0.5))}, nil
	}
	picks, ok := words.Picks(text, len(q.Options))
	if !ok || q.Kind == choose && len(picks) > 1 || q.Kind == order && len(picks) > 0 && len(picks) != len(q.Options) {
		return nil, invalid
	}
	var ids []string
	for _, pick := range picks {
		ids = append(ids, q.shown()[pick])
	}
	return ids, nil
}

func parsePlaces(text string, files []string, invalid error) (places []string, err error) {
	const longestRange = 1000
	for _, found := range citedPlace.FindAllStringSubmatch(text, -1) {
		at := slices.IndexFunc(files, func(name string) bool { return name == path.Clean(found[1]) || path.Base(name) == found[1] })
		if at < 0 {
			return nil, fmt.Errorf("there is no file %s; there are %s", found[1], strings.Join(files, ", "))
		}
		first, _ := strconv.Atoi(found[2])
		last, _ := strconv.Atoi(found[3])
		for i := range min(max(last-first, 0), longestRange) + 1 {
			places = append(places, fmt.Sprintf("%s:%d", files[at], first+i))
		}
	}
	if len(places) == 0 {
		return nil, invalid
	}
	slices.Sort(places)
	return slices.Compact(places), nil
}

func among(these, those []string) (count int) {
	for _, one := range these {
		if slices.Contains(those, one) {
			count++
		}
	}
	return count
}

// share marks an answer against a key, so that picking everything, or at random, earns nothing.
func (q question) share(given, key []string) float64 {
	hits := float64(among(given, key))
	switch {
	case len(given) == 0:
		return 0
	case q.Kind == choose:
		return hits
	case q.Kind == multi:
		return max(0, hits/float64(len(key))-(float64(len(given))-hits)/float64(len(q.Options)-len(key)))
	}
	agreeing, pairs := 0.0, 0.0
	for i, earlier := range key {
		for _, later := range key[i+1:] {
			if pairs++; slices.Index(given, earlier) < slices.Index(given, later) {
				agreeing++
			}
		}
	}
	return max(0, 2*agreeing/pairs-1)
}

// citedShare lets one stray line pass. A line that refutes a rival is never stray.
func (c *challenge) citedShare(q question, given []string) (share float64, shown int) {
	var telling []string
	for _, place := range c.citations() {
		telling = append(telling, place.places(c.Start)...)
	}
	for _, places := range q.Lines {
		if slices.ContainsFunc(places, func(place citation) bool { return among(place.places(c.Start), given) > 0 }) {
			shown++
		}
	}
	if shown == 0 {
		return 0, 0
	}
	return float64(shown) / float64(len(q.Lines)) * min(1, float64(among(given, telling)+1)/float64(len(given))), shown
}
