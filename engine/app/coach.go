package app

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/explain"
	"chiron/engine/progress"
	"chiron/engine/project"
	"chiron/engine/session"
	"chiron/engine/words"
)

// WeekDays is how far a weekly review looks back by default.
const WeekDays = 7

// coach needs a language only to run code.
func (a *App) coach(ctx context.Context, lang string, doing func(string)) coach.Coach {
	c := coach.Coach{Library: a.Library, Model: a.asker(ctx), Progress: doing}
	if lang != "" {
		c.Tester = a.tester(lang)
	}
	c.Work = func(since, until time.Time) coach.Work {
		work := a.Sources().Read(since, until)
		if repo, err := explain.OpenRepo(ctx, a.Dir); err == nil {
			work.Commits = repo.Commits(ctx, since, until)
		}
		return work
	}
	return c
}

// Learner is what the coach chooses by. With no language, it is the last one that was practised, or else the setting.
func (a *App) Learner(lang string) (coach.Learner, error) {
	results, err := a.Store.Results()
	sessions, errSessions := a.Store.Sessions()
	l := coach.Learner{Bank: a.Exercises(), Lang: cmp.Or(lang, a.usualLanguage(results)), Results: results, Sessions: sessions, Now: a.Now()}
	return l, cmp.Or(checkLanguage(lang), err, errSessions)
}

// A CoachStatus is the graph and the next move. Its JSON names are a contract.
type CoachStatus struct {
	Skills progress.Graph `json:"skills"`
	// Next is the move in a sentence.
	Next string     `json:"next"`
	Move coach.Move `json:"move"`
	// IsNew is true until the coach has been used or calibrated.
	IsNew bool   `json:"new"`
	Lang  string `json:"lang"`
}

// CoachStatus changes nothing.
func (a *App) CoachStatus(lang string) (CoachStatus, error) {
	l, err := a.Learner(lang)
	if err != nil {
		return CoachStatus{}, err
	}
	move, err := l.Next()
	return CoachStatus{l.Graph(), move.Label() + ". " + move.Reason, move, l.IsNew(), l.Lang}, err
}

// StartPicked begins the move that pick chooses. A kata that is parked or active is gone back to.
func (a *App) StartPicked(ctx context.Context, lang string, pick func(coach.Learner) (coach.Move, error), parent string, doing func(string)) (*session.Session, error) {
	learner, err := a.Learner(lang)
	if err != nil {
		return nil, err
	}
	move, err := pick(learner)
	if err != nil {
		return nil, err
	}
	return a.startMove(ctx, move, parent, doing)
}

func (a *App) startMove(ctx context.Context, m coach.Move, parent string, doing func(string)) (*session.Session, error) {
	if m.Kind == coach.Weekly || m.Kind == coach.Calibration {
		return a.StartCheckup(ctx, m.Kind, WeekDays)
	}
	if s, err := a.unfinished(ctx, m, parent); s != nil || err != nil {
		return s, err
	}
	var solved exercise.Files
	if m.Kind == progress.Hunt {
		if err := a.readyForHunt(ctx, m.Lang, doing); err != nil {
			return nil, err
		}
		if s, _ := a.Store.Session(m.Solved); s != nil { // without it, the hunt is on the reference
			solved = s.State(a.Now()).Files
		}
	}
	opening, err := a.coach(ctx, m.Lang, doing).Open(ctx, m, solved, newID())
	if err != nil {
		return nil, err
	}
	return a.start(ctx, a.Abs(parent), opening)
}

// readyForHunt comes before the fault is planted, which runs code and takes a while.
func (a *App) readyForHunt(ctx context.Context, lang string, doing func(string)) error {
	if err := a.makeWay(ctx); err != nil {
		return err
	}
	return install(ctx, lang, doing)
}

// unfinished finds the same task in the same folder, so that asking for it again loses nothing.
func (a *App) unfinished(ctx context.Context, m coach.Move, parent string) (*session.Session, error) {
	isSame := func(s *session.Session) bool {
		return s != nil && s.Plan.Parks && s.Kind == m.Kind && s.Key == m.Exercise && s.Plan.Exercise.Lang == m.Lang && coach.IsReview(s) == m.Review && (parent == "" || filepath.Dir(s.Plan.Dir) == a.Abs(parent))
	}
	if active, err := a.Active(ctx); isSame(active) || err != nil {
		return active, err
	}
	parked, err := a.Parked()
	if at := slices.IndexFunc(parked, isSame); at >= 0 {
		return a.Unpark(ctx, parked[at])
	}
	return nil, err
}

// StartHunt plays the bug hunt on a copy of a file. Its tests are run only in a trusted project, or with runTests.
func (a *App) StartHunt(ctx context.Context, path, parent string, runTests bool, doing func(string)) (*session.Session, error) {
	own, err := coach.ReadOwnCode(a.Abs(path))
	if err != nil {
		return nil, err
	}
	if err := a.readyForHunt(ctx, own.Lang, doing); err != nil {
		return nil, err
	}
	if runTests = runTests || a.Trust(rootOf(a.Abs(path))) == "yes"; !runTests && len(own.Tests) > 0 {
		a.notice("this project isn't trusted, so its tests aren't run; with --run-tests, any fix that passes them would count")
	}
	opening, err := a.coach(ctx, own.Lang, doing).HuntFile(ctx, own, runTests, words.Seed(newID()))
	if err != nil {
		return nil, err
	}
	opening.Project = rootOf(a.Abs(path))
	return a.start(ctx, a.Abs(cmp.Or(parent, a.huntsDir())), opening)
}

// HuntGainsFromTrust is true of a file that has tests which may not be run.
func (a *App) HuntGainsFromTrust(path string) (bool, error) {
	own, err := coach.ReadOwnCode(a.Abs(path))
	return len(own.Tests) > 0 && a.Trust(rootOf(a.Abs(path))) != "yes", err
}

// Huntable lists the project's Go and TypeScript sources.
func (a *App) Huntable(ctx context.Context) ([]string, error) {
	paths, err := a.reader.Files(ctx, project.Root(a.Dir))
	return slices.DeleteFunc(paths, func(path string) bool {
		return exercise.IsTest(path) || !slices.Contains(exercise.Languages, strings.TrimPrefix(filepath.Ext(path), "."))
	}), err
}

// PracticeDir is where the screen makes the folders of katas and gauntlets, to keep them out of the user's project.
func (a *App) PracticeDir() string { return filepath.Join(a.Home, "practice") }

// huntsDir holds copies of the user's files, which inside their project would join its build.
func (a *App) huntsDir() string { return filepath.Join(a.Home, "hunts") }

// StartCheckup begins a calibration, or a weekly review of some days.
func (a *App) StartCheckup(ctx context.Context, kind string, days int) (*session.Session, error) {
	if active, err := a.Active(ctx); err != nil || active != nil && active.Plan.Phases[0].Name == kind {
		return active, err
	}
	l, err := a.Learner("")
	if err != nil {
		return nil, err
	}
	sources := a.Sources()
	var places []string
	for _, path := range sources.Histories {
		places = append(places, "your prompts in `"+path+"`")
	}
	if sources.Skills != "" {
		places = append(places, "the names in `"+sources.Skills+"`")
	}
	if repo, err := explain.OpenRepo(ctx, a.Dir); err == nil {
		places = append(places, "the subjects of your own commits in `"+repo.Root+"`")
	}
	return a.start(ctx, "", a.coach(ctx, "", nil).OpenCheckup(kind, days, l, places))
}

// StartWeekly runs a review that is due first, if there is one.
func (a *App) StartWeekly(ctx context.Context, days int, parent string, doing func(string)) (*session.Session, error) {
	l, err := a.Learner("")
	if err != nil {
		return nil, err
	}
	if due := l.Reviews(); len(due) > 0 && CanRun(l.Lang) {
		due[0].Reason += " The weekly review goes on after it: `chiron-tui coach review`."
		return a.startMove(ctx, due[0], parent, doing)
	}
	return a.StartCheckup(ctx, coach.Weekly, days)
}

// Week reports on some days, and asks and changes nothing.
func (a *App) Week(ctx context.Context, days int) (coach.Findings, error) {
	l, err := a.Learner("")
	return a.coach(ctx, "", nil).Week(l, days), err
}

// Talk asks the coach an open question, outside any session.
func (a *App) Talk(ctx context.Context, text string) (*session.Session, Reply, error) {
	l, errLearner := a.Learner("")
	s, err := a.Store.Latest(progress.Talk, "", "")
	if err := errors.Join(checkText(text), errLearner, err); err != nil {
		return nil, Reply{}, err
	}
	if s == nil || s.State(a.Now()).Closed || a.Now().Sub(s.Events[len(s.Events)-1].At) >= progress.Sitting {
		s = &session.Session{ID: newID(), Kind: progress.Talk, Plan: coach.TalkPlan()}
	}
	step := a.coach(ctx, "", nil).Talk(session.Turn{Session: s, Now: a.Now()}, l, text)
	last := step.Events[1]
	reply := Reply{Rung: last.Number, Text: last.Text}
	if last.Type != session.Hinted { // nothing was coached, so nothing is kept
		return s.With(step.Events...), reply, ctx.Err()
	}
	s, err = a.decide(s, appending(step.Events...))
	return s, reply, err
}
