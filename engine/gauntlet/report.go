package gauntlet

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
)

// A Report is the result. It is stored, and its JSON names are a contract.
type Report struct {
	Kind        string   `json:"kind"`
	Exercise    string   `json:"exercise"`
	Title       string   `json:"title"`
	Lang        string   `json:"lang"`
	Dir         string   `json:"dir"`
	Category    string   `json:"category"`
	Secondaries []string `json:"secondaries"`
	Class       string   `json:"class"`
	Format      string   `json:"format"`

	Score          int                `json:"score"`
	Dimensions     map[string]int     `json:"dimensions"`
	Weights        map[string]float64 `json:"weights"`
	Parts          []Part             `json:"parts"`
	FailureModes   []string           `json:"failure_modes"`
	Timeline       []Moment           `json:"timeline"`
	Route          []string           `json:"route"`
	ElapsedSeconds int                `json:"elapsed_seconds"`
	TimeUp         bool               `json:"time_up"`

	Yours     exercise.Files `json:"yours"`
	Reference exercise.Files `json:"reference"`
}

// A Moment is one line of the timeline.
type Moment struct {
	AtSeconds int    `json:"at_seconds"`
	Text      string `json:"text"`
}

func (s *sheet) report(now time.Time) Report {
	state := s.session.State(now)
	r := Report{
		Kind: progress.Gauntlet, Exercise: s.ID, Title: s.Title, Lang: s.Lang, Dir: s.session.Plan.Dir,
		Category: s.Category, Secondaries: append([]string{}, s.Secondaries...), Class: s.Class, Format: s.Format,
		Dimensions: map[string]int{}, Weights: weights(s.Category, s.Secondaries), Parts: s.parts, FailureModes: []string{},
		Timeline: s.timeline(), Route: s.Route, ElapsedSeconds: int(state.Elapsed.Seconds()), TimeUp: state.TimeUp,
		Yours: state.Files.Sources(), Reference: s.Solution(s.last()).Sources(),
	}
	total := 0.0
	for _, dimension := range Dimensions {
		r.Dimensions[dimension] = s.total(dimension)
		total += float64(r.Dimensions[dimension]) * r.Weights[dimension] / 100
		r.Weights[dimension] = math.Round(100*r.Weights[dimension]) / 100
	}
	r.Score = int(math.Round(total))
	for _, part := range s.parts {
		if mode := category(s.Category).FailureModes[part.ID]; mode != "" && part.Score != nil && *part.Score < 50 && !strings.HasPrefix(part.Evidence, unanswered) && !slices.Contains(r.FailureModes, mode) {
			r.FailureModes = append(r.FailureModes, mode)
		}
	}
	return r
}

func (t *trail) timeline() []Moment {
	moments, before := []Moment{}, t.challenge.Start.Sources()
	add := func(at int, text string) {
		if len(moments) == 0 || moments[len(moments)-1].Text != text {
			moments = append(moments, Moment{int(t.elapsed(at).Seconds()), text})
		}
	}
	for i, e := range t.events {
		if slices.Contains(t.edits, i) {
			after := e.Files.Sources()
			add(i, "edited "+strings.Join(slices.DeleteFunc(after.With(before).Names(), func(name string) bool { return after[name] == before[name] }), ", "))
			before = after
		}
		switch {
		case e.Type == session.Used && e.Kind != toolTest:
			add(i, strings.TrimSpace(e.Kind+" "+useOf(e).Args))
		case e.Result != nil:
			add(i, fmt.Sprintf("tests: %d of %d pass", e.Result.Count(runner.Passed), len(e.Result.Cases)))
		case e.Type == session.Noted && e.Kind != "" && !strings.HasPrefix(strings.ToLower(e.Text), e.Kind):
			add(i, e.Kind+": "+e.Text)
		case e.Type == session.Noted:
			add(i, e.Text)
		case e.Type == session.Asked:
			add(i, "asked: "+e.Text)
		case e.Type == session.Entered:
			add(i, "began "+e.Phase)
		}
	}
	add(len(t.events)-1, "handed in")
	return moments
}

// Result is the report's line in the history.
func (r Report) Result() progress.Result {
	details := progress.Details{Lang: r.Lang, Category: r.Category, Format: r.Format, Seconds: r.ElapsedSeconds, Parts: r.Dimensions}
	return progress.Result{Kind: progress.Gauntlet, Subject: r.Exercise, Outcome: "scored", Score: &r.Score, Details: details}
}

// Markdown is the whole report, without the two solutions.
func (r Report) Markdown() string {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s: %d of 100\n\nCategory %s, %sweight class, played in %s.\n", r.Title, r.Score, strings.Join(append([]string{r.Category}, r.Secondaries...), " + "), r.Class, session.Clock(time.Duration(r.ElapsedSeconds)*time.Second))
	if len(r.FailureModes) > 0 {
		fmt.Fprintf(&b, "\nUsual failure modes that this play showed: **%s**.\n", strings.Join(r.FailureModes, "; "))
	}
	for _, dimension := range Dimensions {
		fmt.Fprintf(&b, "\n## %s%s: %d (%.4g%% of the score)\n\n", strings.ToUpper(dimension[:1]), dimension[1:], r.Dimensions[dimension], r.Weights[dimension])
		for _, part := range r.Parts {
			score := "not scored"
			if part.Score != nil {
				score = fmt.Sprint(*part.Score)
			}
			if part.Dimension == dimension {
				fmt.Fprintf(&b, "- **%s** · %s — %s\n", score, part.Title, words.OneLine(part.Evidence))
			}
		}
	}
	b.WriteString("\n## Your timeline\n\n```text\n")
	for _, moment := range r.Timeline {
		fmt.Fprintf(&b, "%s  %s\n", session.Clock(time.Duration(moment.AtSeconds)*time.Second), words.OneLine(moment.Text))
	}
	return b.String() + "```\n\n## The reference route\n\n" + words.Numbered(r.Route)
}
