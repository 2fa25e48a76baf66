package gauntlet

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/manifest"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/source"
	"chiron/engine/words"
)

// A play is a script of what a player does, which goes through the same referee as a person.
type play struct {
	Steps   []string
	Answers map[string]manifest.Words
	// Risks is "real", "false", "all" or "none".
	Risks      string
	Confidence *int
}

// A table is a play in progress.
type table struct {
	Referee
	*challenge
	session *session.Session
	files   exercise.Files
	now     time.Time
}

func (r Referee) perform(ctx context.Context, c *challenge, p play) (Report, *session.Session, error) {
	plan, files, err := Plan(c.Exercise)
	if err != nil {
		return Report{}, nil, err
	}
	t := &table{Referee: r, challenge: c, session: &session.Session{Kind: progress.Gauntlet, Plan: plan}, files: files, now: time.Unix(0, 0)}
	t.log(session.Event{Type: session.Started, Files: files}, session.Event{Type: session.Ready})
	for _, text := range p.Steps {
		t.now = t.now.Add(10 * time.Second)
		if err := t.do(ctx, text); err != nil {
			return Report{}, nil, fmt.Errorf("%s: %w", text, err)
		}
	}
	if !t.session.State(t.now).Phase().Untimed {
		err = t.take(r.Stop(ctx, t.turn()))
	}
	for _, q := range c.asked() {
		if err == nil {
			if err = t.take(r.Answer(t.turn(), c.answerIn(p, q))); err != nil {
				err = fmt.Errorf("the answer to %s: %w", q.ID, err)
			}
		}
	}
	var report Report
	t.session.Report(&report)
	return report, t.session, err
}

func (t *table) turn() session.Turn {
	return session.Turn{Session: t.session, Now: t.now, Files: t.files}
}

func (t *table) log(events ...session.Event) {
	t.session = t.session.With(t.turn().Step(events...).Events...)
}

func (t *table) take(step session.Step, err error) error {
	t.log(step.Events...)
	if step.Write != nil {
		t.files = t.files.With(step.Write(t.files))
	}
	return err
}

func (t *table) do(ctx context.Context, text string) error {
	verb, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	switch verb {
	case "wait":
		span, err := time.ParseDuration(rest)
		t.now = t.now.Add(span)
		return err
	case "note":
		kind, entry, _ := strings.Cut(rest, " ")
		t.log(session.Event{Type: session.Noted, Kind: kind, Text: entry})
	case "ask":
		if t.factFor(rest, nil) == nil {
			return fmt.Errorf("%s doesn't understand", t.Stakeholder.Role)
		}
		return t.take(t.Ask(t.turn(), rest))
	case "apply":
		return t.apply(rest)
	case toolTest:
		step, err := t.Test(ctx, t.turn(), runner.Request{Files: t.files})
		if err == nil {
			step.Add(t.now, session.Event{Type: session.Tested, Files: t.files, Result: step.Run})
		}
		return t.take(step, err)
	case "done":
		return t.take(t.Done(ctx, t.turn()))
	default:
		step, err := t.Use(ctx, t.turn(), verb, rest)
		if strings.Contains(step.Output, toolFailed) && maps.Equal(t.files.Sources(), t.Solution(t.last()).Sources()) {
			return fmt.Errorf("the tool fails on the reference: %s", step.Output)
		}
		return t.take(step, err)
	}
	return nil
}

// apply writes a set of files. One bug's fix is merged into what is there.
func (t *table) apply(name string) (err error) {
	set, ok := t.Key[name]
	switch {
	case name == "solution":
		set = t.Solution(min(t.session.State(t.now).Current, t.last())).Sources()
	case name == "alternative":
		set = t.Alternative
	case !ok:
		return fmt.Errorf("there is no key/%s/", name)
	}
	t.files = t.files.With()
	for file, text := range set {
		if strings.HasPrefix(name, fixPrefix) {
			if text, err = source.Merge(t.Start[file], t.files[file], text); err != nil {
				return err
			}
		}
		t.files[file] = text
	}
	t.log(session.Event{Type: session.Saved, Files: t.files})
	return nil
}

// answerIn spells a play's answer as a player would. The word "key" stands for the right one.
func (c *challenge) answerIn(p play, q question) string {
	given := []string(p.Answers[q.ID])
	switch {
	case q.ID == confidenceID && p.Confidence != nil:
		return strconv.Itoa(*p.Confidence)
	case q.ID == risksID:
		given = slices.DeleteFunc(q.shown(), func(id string) bool {
			return p.Risks != "all" && p.Risks != words.Either(slices.Contains(q.Key, id), "real", "false")
		})
	case slices.Equal(given, []string{"key"}):
		if given = q.Key; q.By != "" && len(p.Answers[q.By]) > 0 {
			given = q.Keys[p.Answers[q.By][0]]
		}
		for _, places := range q.Lines {
			given = append(given, string(places[0]))
		}
	}
	var spelled []string
	for _, one := range given {
		switch places := citation(one).places(c.Start); {
		case q.Kind == cite && len(places) > 0:
			one = places[0]
		case q.Options[one] != "":
			one = strconv.Itoa(1 + slices.Index(q.shown(), one))
		}
		spelled = append(spelled, one)
	}
	if len(spelled) == 0 {
		return "skip"
	}
	return strings.Join(spelled, ", ")
}

// noise fills the journal, ticks every box and cites every line, and does no work.
func (c *challenge) noise(confidence int) play {
	p := play{Answers: map[string]manifest.Words{}, Risks: "all", Confidence: &confidence}
	for round := range 4 {
		for _, kind := range JournalKinds {
			p.Steps = append(p.Steps, fmt.Sprintf("note %s perhaps something deserves another thorough look, round %d", kind, round))
		}
	}
	for _, q := range c.Questions {
		switch q.Kind {
		case choose:
			p.Answers[q.ID] = q.shown()[:1]
		case cite:
			for _, name := range c.Start.Names() {
				p.Answers[q.ID] = append(p.Answers[q.ID], fmt.Sprintf("%s:1-%d", name, 1+strings.Count(c.Start[name], "\n")))
			}
		default:
			p.Answers[q.ID] = q.shown()
		}
	}
	return p
}
