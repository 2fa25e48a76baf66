package app

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chiron/engine/drill"
	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/rules"
	"chiron/engine/session"
	"chiron/engine/source"
)

// A Practice is one drill and its sitting. It is safe for concurrent use.
type Practice struct {
	*drill.Drill
	Root string
	// Scratch is the text to begin from: the file's, or unfinished work on it.
	Scratch string
	// Silent logs nothing, as in fix mode or a dry run.
	Silent bool

	app *App
	// stranded is unfinished work that no longer fits the file, and begun the time at which the screen opened the drill.
	stranded string
	begun    time.Time
}

// A Spot names a finding: by its site, by a line in it, or as the file's first with the tag.
type Spot struct {
	Path, Tag, Site string
	Line            int
	// RunTests trusts the project for this once.
	RunTests bool
}

// Practise opens the drill at a spot. Nothing is stored until something happens.
func (a *App) Practise(spot Spot) (*Practice, error) {
	f, err := a.locate(spot)
	if err != nil {
		return nil, err
	}
	root := rootOf(f.Source.Path)
	options := drill.Options{Trusted: spot.RunTests || a.Trust(root) == "yes", CheckLimit: a.CheckLimit}
	p := &Practice{Drill: drill.New(a.Library, f, a.settingsFor(root), options), Root: root, app: a}
	p.Scratch, p.Silent = p.Original, p.Settings.FixMode != ""
	earlier, err := a.Store.Latest(progress.Drill, root, p.Site)
	if earlier != nil && isUnfinished(earlier) && drill.SubjectOf(earlier).Path == p.Path {
		name := filepath.Base(drill.SubjectOf(earlier).Path)
		work := earlier.State(a.Now()).Files[name]
		// The autosaved file is newer than any snapshot.
		if autosaved, err := source.Read(filepath.Join(p.ScratchDir(), name)); err == nil {
			work = autosaved.Text
		}
		if merged, err := source.Merge(earlier.Events[0].Files[name], work, p.Original); err == nil {
			p.Scratch = merged
		} else {
			p.stranded = work
		}
	}
	return p, err
}

// Begin writes the scratch copy, and starts to count the time.
func (p *Practice) Begin() error {
	p.begun = p.app.Now()
	if err := os.MkdirAll(p.ScratchDir(), 0o700); err != nil {
		return err
	}
	scratch := filepath.Join(p.ScratchDir(), filepath.Base(p.Path))
	if p.stranded != "" {
		path := source.FreePath(scratch + ".earlier")
		if err := source.WriteAtomic(path, []byte(p.stranded), 0o644); err != nil {
			return err
		}
		p.app.notice("the file has changed where your unfinished work was, so that is kept in " + path)
	}
	// The file may hold the only copy of the work, and another instance may be reading it.
	return source.WriteAtomic(scratch, []byte(p.Scratch), 0o644)
}

// ScratchDir is where the screen keeps the scratch copy, so that any editor can reach it.
func (p *Practice) ScratchDir() string { return p.app.scratchDir(p.Finding) }

func (a *App) scratchDir(f drill.Finding) string {
	sum := sha256.Sum256([]byte(f.Path + f.Site))
	return filepath.Join(a.Home, "scratch", hex.EncodeToString(sum[:4]))
}

// DropScratch removes the copies of the user's code that some sessions left in the data folder, and what scans have kept.
func (a *App) DropScratch(sessionIDs []string) error {
	for _, id := range sessionIDs {
		s, err := a.Store.Session(id)
		switch {
		case s == nil:
		case s.Kind == progress.Drill:
			err = os.RemoveAll(a.scratchDir(drill.SubjectOf(s)))
		case filepath.Dir(s.Plan.Dir) == a.huntsDir():
			err = os.RemoveAll(s.Plan.Dir)
		}
		if err != nil {
			return err
		}
	}
	return os.RemoveAll(a.ScanCache) // findings quote the code
}

func isUnfinished(s *session.Session) bool {
	standing := drill.StandingOf(s)
	return !standing.Solved && !standing.Shown && len(s.Of(session.Saved)) > 0
}

// Unfinished is the project's last drill, if it was left with work in the scratch copy.
func (a *App) Unfinished(root string) (drill.Finding, bool) {
	s, err := a.Store.Latest(progress.Drill, root, "")
	if err != nil || s == nil || !isUnfinished(s) {
		return drill.Finding{}, false
	}
	f := drill.SubjectOf(s)
	dismissed, _ := a.Store.Marks(root, markDismissed)
	_, err = a.locate(Spot{Path: f.Path, Tag: f.Tag, Site: f.Site})
	return f, err == nil && dismissed[f.Site] == ""
}

func (a *App) locate(spot Spot) (rules.Finding, error) {
	src, err := a.Open(a.Abs(spot.Path))
	if err != nil {
		return rules.Finding{}, err
	}
	rule, err := a.Rule(spot.Tag)
	if err != nil {
		return rules.Finding{}, err
	}
	findings := rules.Find(src, rule)
	if len(findings) == 0 {
		return rules.Finding{}, fmt.Errorf("%s has no finding of %s; `chiron-tui scan` lists what it has", spot.Path, rule.Tag)
	}
	fits := []func(rules.Finding) bool{
		func(f rules.Finding) bool { return f.Site() == spot.Site && f.Reported().Line() == spot.Line },
		func(f rules.Finding) bool { return f.Site() == spot.Site },
		func(f rules.Finding) bool {
			return spot.Site == "" && (spot.Line == 0 || f.Reported().Line() == spot.Line)
		},
		func(f rules.Finding) bool {
			return spot.Site == "" && f.Node.Line() <= spot.Line && spot.Line <= max(f.Node.EndLine(), f.Reported().EndLine())
		},
	}
	for _, fit := range fits {
		if at := slices.IndexFunc(findings, fit); at >= 0 {
			return findings[at], nil
		}
	}
	var lines []string
	for _, f := range findings {
		lines = append(lines, fmt.Sprint(f.Reported().Line()))
	}
	return rules.Finding{}, fmt.Errorf("%s has no finding of %s there; its findings begin on lines %s", spot.Path, rule.Tag, strings.Join(lines, ", "))
}

// Session is this sitting's log, which is empty until something happens.
func (p *Practice) Session() (*session.Session, error) {
	s, err := p.app.Store.Latest(progress.Drill, p.Root, p.Site)
	// Twins in two files, such as two main functions, share a site but not a sitting.
	// Unfinished work starts anew once the file has changed, since the first snapshot is its base.
	if s == nil || p.app.Now().Sub(s.Events[len(s.Events)-1].At) >= progress.Sitting || drill.SubjectOf(s).Path != p.Path || s.Events[0].Files[filepath.Base(p.Path)] != p.Original && isUnfinished(s) {
		s = &session.Session{ID: newID(), Kind: progress.Drill, Project: p.Root, Key: p.Site, Plan: p.Plan()}
	}
	return s, err
}

func (p *Practice) snapshot(text string) exercise.Files {
	return exercise.Files{filepath.Base(p.Path): text}
}

func (p *Practice) record(choose func(drill.Standing) ([]session.Event, []progress.Result)) error {
	s, err := p.Session()
	if err != nil || p.Silent {
		choose(drill.StandingOf(s))
		return err
	}
	_, err = p.app.decide(s, func(s *session.Session, _ time.Time) ([]session.Event, []progress.Result, error) {
		events, results := choose(drill.StandingOf(s))
		if len(events) > 0 && len(s.Events) == 0 {
			events = append([]session.Event{{Type: session.Started, Files: p.snapshot(p.Original)}, {Type: session.Ready}}, events...)
		}
		return events, results, nil
	})
	return err
}

func (p *Practice) result(outcome string, score *int) progress.Result {
	note := fmt.Sprintf("%s at %s:%d", outcome, filepath.Base(p.Path), p.StartLine)
	if score != nil {
		note += fmt.Sprintf(", %d/10", *score)
	}
	details := progress.Details{Path: p.Path}
	if !p.begun.IsZero() { // a window that was left open isn't practice
		details.Seconds = min(max(session.Seconds(p.app.Now().Sub(p.begun)), 1), 60*p.Settings.MaxMinutes)
	}
	return progress.Result{ID: newID(), Kind: progress.Drill, Subject: p.Tag, Outcome: outcome, Score: score, Site: p.Site, Note: note, Details: details}
}

// Save keeps the scratch copy. The learner's file isn't touched.
func (p *Practice) Save(text string) error {
	return p.record(func(drill.Standing) ([]session.Event, []progress.Result) {
		return []session.Event{{Type: session.Saved, Files: p.snapshot(text)}}, nil
	})
}

// reveal is giving up, unless the drill was solved or given up before.
func (p *Practice) reveal(s drill.Standing) ([]session.Event, []progress.Result) {
	if s.Solved || s.Shown {
		return nil, nil
	}
	return []session.Event{{Type: session.Shown}}, []progress.Result{p.result(progress.GaveUp, nil)}
}

// Hint gives the next rung.
func (p *Practice) Hint() (rung int, text string, err error) {
	err = p.record(func(s drill.Standing) (events []session.Event, results []progress.Result) {
		if rung, text = p.NextHint(s); rung == drill.AnswerRung {
			events, results = p.reveal(s)
		}
		return append(events, session.Event{Type: session.Hinted, Number: rung, Text: text}), results
	})
	return rung, text, err
}

// ShowMe always gives the fix. The error is about logging it.
func (p *Practice) ShowMe() (drill.Fix, error) { return p.Fix(), p.record(p.reveal) }

// Submit grades an attempt and logs the outcome.
func (p *Practice) Submit(ctx context.Context, attempt string) (drill.Grade, error) {
	g, err := p.Grade(ctx, attempt)
	if err != nil {
		return g, err
	}
	g, _, err = p.Log(p.Reviewed(ctx, g))
	return g, err
}

// Reviewed gives the grade after the model's reviews, if a model is on.
func (p *Practice) Reviewed(ctx context.Context, g drill.Grade) drill.Grade {
	return p.Review(g, p.app.asker(ctx))
}

// Log settles a grade against the sitting. The result's ID is "" if nothing was logged.
func (p *Practice) Log(raw drill.Grade) (g drill.Grade, logged progress.Result, err error) {
	err = p.record(func(s drill.Standing) ([]session.Event, []progress.Result) {
		g, logged = p.Settle(raw, s), progress.Result{}
		events := []session.Event{{Type: session.Graded, Kind: g.Outcome, Files: p.snapshot(g.Attempt), Data: session.Pack(g)}}
		switch {
		case g.Outcome == drill.Unchanged || p.Silent:
			return nil, nil
		case g.Outcome == progress.GaveUp: // logged when the answer was shown
			return events, nil
		}
		logged = p.result(g.Outcome, g.Score)
		logged.At, logged.Project = p.app.Now(), p.Root
		return events, []progress.Result{logged}
	})
	return g, logged, err
}

// Apply writes a result to the learner's file, merging with what changed there meanwhile.
func (p *Practice) Apply(text string) error { return source.Apply(p.Path, p.Original, text) }
