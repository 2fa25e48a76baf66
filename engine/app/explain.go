package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"chiron/engine/explain"
	"chiron/engine/progress"
	"chiron/engine/session"
)

// A GateWish says which change is to be explained, and how it is judged.
type GateWish struct {
	explain.Scope
	Slug              string
	PassingScore, Cap int
	NoJudge           bool
}

// DefaultGate is the wish of someone who gave no flags.
var DefaultGate = GateWish{PassingScore: explain.DefaultPassingScore, Cap: explain.DefaultCap}

// OpenGate reads the change, and writes nothing.
func (a *App) OpenGate(ctx context.Context, wish GateWish) (*explain.Gate, error) {
	repo, err := explain.OpenRepo(ctx, a.Dir)
	if err != nil {
		return nil, err
	}
	g := &explain.Gate{PassingScore: wish.PassingScore, Cap: wish.Cap, NoJudge: wish.NoJudge, Model: a.Model}
	if g.Change, err = repo.Change(ctx, wish.Scope); err != nil || g.Diff == "" {
		return g, err
	}
	if g.Artifact, err = repo.Artifact(cmp.Or(wish.Slug, g.ShortHead(ctx))); err != nil {
		return nil, err
	}
	g.ReadIntent(g.Artifact.Slug)
	return g, nil
}

// LastFailure is the outcome of the last attempt, if that failed on the same regions.
func (a *App) LastFailure(g *explain.Gate) (o explain.Outcome) {
	s, _ := a.Store.Latest(progress.Explain, g.Root, g.Artifact.Slug) // without it, the question stands alone
	if s == nil || !s.Report(&o) || o.Status != explain.Fail || !slices.EqualFunc(o.Regions, g.Regions(), func(x, y explain.Hunk) bool { return x.ID == y.ID }) {
		return explain.Outcome{}
	}
	return o
}

// GateDraft is what was typed about a slug and not handed in.
func (a *App) GateDraft(g *explain.Gate) (string, error) {
	marks, err := a.Store.Marks(g.Root, markDraft)
	return marks[g.Artifact.Slug], err
}

// SetGateDraft keeps it for the next time.
func (a *App) SetGateDraft(g *explain.Gate, text string) error {
	return a.Store.SetMark(g.Root, markDraft, g.Artifact.Slug, text)
}

const markTold = "told"

// Cautions are said before the question is.
func (a *App) Cautions(g *explain.Gate) (cautions []string) {
	if g.Dirty {
		cautions = append(cautions, explain.Uncommitted)
	}
	if g.Unreachable() {
		cautions = append(cautions, "The local judge gives 4 at most, so a passing score of 5 needs a model.")
	}
	return append(cautions, a.FirstAnswerCautions()...)
}

// FirstAnswerCautions are said until an answer has been stored.
func (a *App) FirstAnswerCautions() (cautions []string) {
	if told, _ := a.Store.Marks("", markTold); told[progress.Explain] == "" { // if that can't be read, it is said again
		cautions = append(cautions, "The full text of your answer is kept locally, in .cheese/hard-cheese/ and in your history.")
	}
	return cautions
}

// Explain judges one answer, and records it in the artifact and in the history.
func (a *App) Explain(ctx context.Context, g *explain.Gate, answer string) (explain.Outcome, error) {
	outcome, err := g.Attempt(ctx, answer, a.Now())
	if err == nil {
		a.LogExplanation(g.Artifact, g.Skill(), answer, outcome)
	}
	return outcome, err
}

// LogExplanation never fails: the attempt is in the artifact already.
func (a *App) LogExplanation(artifact explain.Artifact, skill, answer string, o explain.Outcome) {
	outcome := map[string]string{explain.Pass: progress.Passed, explain.Fail: progress.Failed, explain.Failed: progress.Failed}[o.Status]
	result := progress.Result{ID: newID(), Kind: progress.Explain, Subject: artifact.Slug, Outcome: cmp.Or(outcome, strings.ToLower(o.Status)), Score: o.Score, Details: progress.Details{Skill: skill}}
	s := &session.Session{ID: newID(), Kind: progress.Explain, Project: artifact.Root, Key: artifact.Slug}
	s.Plan = session.Plan{Title: "Explain " + artifact.Slug, Phases: []session.Phase{{Name: progress.Explain, Brief: explain.Question, Exit: session.ByAnswer, Untimed: true}}}
	_, err := a.decide(s, func(*session.Session, time.Time) ([]session.Event, []progress.Result, error) {
		events := []session.Event{{Type: session.Started}, {Type: session.Answered, Text: answer}, {Type: session.Ended, Text: o.Feedback, Data: session.Pack(o)}}
		return events, []progress.Result{result}, a.Store.SetMark("", markTold, progress.Explain, "yes")
	})
	if err != nil {
		a.notice(fmt.Sprintf("the attempt is in the artifact, but not in the history: %v", err))
	}
}
