package app

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/gauntlet"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/project"
	"chiron/engine/runner"
)

// CanRun is true if this machine has the toolchain for exercises in a language.
func CanRun(lang string) bool {
	return runner.Require(map[string]string{"go": "go", "ts": "node"}[lang]) == nil
}

// usualLanguage is that of the last kata, or else the setting; or the other one, if only that can run.
func (a *App) usualLanguage(results []progress.Result) string {
	lang := a.Settings.Lang
	for _, r := range slices.Backward(results) {
		if slices.Contains([]string{progress.Kata, progress.Interview}, r.Kind) && r.Details.Lang != "" && !a.Settings.LangIsSet {
			lang = r.Details.Lang
			break
		}
	}
	for _, candidate := range append([]string{lang}, exercise.Languages...) {
		if CanRun(candidate) {
			return candidate
		}
	}
	return lang
}

// A PlanItem is one thing to do today. Its JSON names are a contract.
type PlanItem struct {
	// Kind is drill, interview, gauntlet, or that of the coach's move.
	Kind    string `json:"kind"`
	Title   string `json:"title"`
	Reason  string `json:"reason"`
	Minutes int    `json:"minutes"`

	// Path and Tag are a drill's, and Exercise and Lang are an interview's or a gauntlet's.
	Path     string     `json:"path,omitempty"`
	Tag      string     `json:"tag,omitempty"`
	Exercise string     `json:"exercise,omitempty"`
	Lang     string     `json:"lang,omitempty"`
	Move     coach.Move `json:"-"`
}

// A Plan is today's practice. Its JSON names are a contract.
type Plan struct {
	Items []PlanItem `json:"items"`
	// Minutes is the daily setting, and Spent what today's results have taken of it.
	Minutes int `json:"daily_minutes"`
	Spent   int `json:"spent_minutes"`
}

// Plan fills what is left of the daily minutes, most pressing first, with what this machine can run.
func (a *App) Plan(ctx context.Context) (Plan, error) {
	const most, shortestKataSitting = 5, 10
	l, err := a.Learner("")
	plan := Plan{Items: []PlanItem{}, Minutes: a.Settings.DailyMinutes, Spent: progress.MinutesOn(l.Results, l.Now)}
	if err != nil {
		return plan, err
	}
	var wanted []PlanItem
	anyDrill := PlanItem{Kind: progress.Drill, Title: "Drill on your code", Reason: "A few lines of your own, for a grade.", Minutes: progress.DrillMinutes}
	if len(l.Results) == 0 {
		wanted = append(wanted, anyDrill)
	}
	if CanRun(l.Lang) {
		for _, m := range l.Reviews() {
			wanted = append(wanted, itemOf(m))
		}
	}
	wanted = slices.Concat(wanted, a.interviewDrill(l.Results), a.weakDrill(ctx, l.Results))
	if CanRun(l.Lang) {
		// An interview is due weekly, and comes before the coach whenever the day has room for it.
		wanted = append(wanted, a.nextInterview(l)...)
		if m, err := l.NextAfterReviews(); err == nil {
			wanted = append(wanted, itemOf(m))
		}
		if e, reason, err := gauntlet.Pick(l.Bank, gauntlet.Wish{Lang: l.Lang}, l.Results); err == nil && daysSince(l.Results, progress.Gauntlet, l.Now) > 0 {
			wanted = append(wanted, PlanItem{Kind: progress.Gauntlet, Title: "Gauntlet: " + e.Title, Reason: reason + ".", Minutes: e.Minutes, Exercise: e.ID, Lang: e.Lang})
		}
	}
	left := plan.Minutes - plan.Spent
	for _, item := range append(wanted, anyDrill) {
		if item.Kind == progress.Kata && item.Minutes > left && left >= shortestKataSitting {
			item.Minutes, item.Reason = left, item.Reason+" Start it today, and finish it another day."
		}
		if item.Minutes <= left && len(plan.Items) < most && !slices.ContainsFunc(plan.Items, item.repeats) {
			plan.Items, left = append(plan.Items, item), left-item.Minutes
		}
	}
	return plan, ctx.Err()
}

// repeats is true of the same drill again, and of a drill on anything once there is one.
func (item PlanItem) repeats(earlier PlanItem) bool {
	return item.Kind == progress.Drill && earlier.Kind == progress.Drill && (item.Path == "" || item.Path == earlier.Path && item.Tag == earlier.Tag)
}

func itemOf(m coach.Move) PlanItem {
	return PlanItem{Kind: m.Kind, Title: m.Label(), Reason: m.Reason, Minutes: m.Minutes, Exercise: m.Exercise, Lang: m.Lang, Move: m}
}

const never = 1 << 20

func daysSince(results []progress.Result, kind string, now time.Time) int {
	for _, r := range slices.Backward(results) {
		if r.Kind == kind && r.At.Sub(now) < 24*time.Hour { // a wrong clock's result mustn't put the next one off
			return int(now.Sub(r.At).Hours() / 24)
		}
	}
	return never
}

func (a *App) nextInterview(l coach.Learner) []PlanItem {
	days := daysSince(l.Results, progress.Interview, l.Now)
	item := PlanItem{Kind: progress.Interview, Title: "Mock interview", Reason: fmt.Sprintf("Your last one was %d days ago.", days), Minutes: int(interview.Length.Minutes()), Lang: l.Lang}
	if days == never {
		item.Reason = "You haven't sat one yet."
	} else if days < WeekDays {
		return nil
	}
	return []PlanItem{item}
}

// interviewDrill is a finding in the last interview's code that is still there, and still undrilled.
func (a *App) interviewDrill(results []progress.Result) []PlanItem {
	s, _ := a.LastReported(progress.Interview) // the plan does without it
	if s == nil {
		return nil
	}
	report, _ := interview.ReportOf(s)
	for _, flaw := range report.Flaws {
		path := filepath.Join(report.Dir, flaw.File)
		drilled := slices.ContainsFunc(results, func(r progress.Result) bool { return r.Subject == flaw.Tag && r.Details.Path == path })
		if f, err := a.locate(Spot{Path: path, Tag: flaw.Tag}); err == nil && !drilled {
			return []PlanItem{{Kind: progress.Drill, Title: "Drill: " + flaw.Tag, Reason: "The rules found it in your last interview's code.", Minutes: f.Rule.Minutes, Path: path, Tag: flaw.Tag}}
		}
	}
	return nil
}

// weakDrill is the weakest idiom that this project has a finding for.
func (a *App) weakDrill(ctx context.Context, results []progress.Result) []PlanItem {
	weak := slices.DeleteFunc(progress.ByNeed(progress.Idioms(results, a.Now())), func(i progress.Idiom) bool { return !i.Weak })
	if len(weak) == 0 {
		return nil
	}
	var mu sync.Mutex
	files := map[string]Candidate{}
	_ = a.Survey(ctx, project.Root(a.Dir), nil, func([]Candidate) {}, func(_ int, c Candidate) { // the plan does without it
		mu.Lock()
		defer mu.Unlock()
		for _, tag := range c.Tags {
			if best, ok := files[tag]; !ok || c.Compare(best) < 0 {
				files[tag] = c
			}
		}
	})
	for _, idiom := range weak {
		if c, ok := files[idiom.Tag]; ok {
			reason := fmt.Sprintf("Missed %d of %d times, and %s has it.", idiom.Failures, idiom.Failures+idiom.Solves, filepath.Base(c.Path))
			return []PlanItem{{Kind: progress.Drill, Title: "Drill: " + idiom.Tag, Reason: reason, Minutes: a.Library.Rule(idiom.Tag).Minutes, Path: c.Path, Tag: idiom.Tag}}
		}
	}
	return nil
}
