package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/progress"
)

// onlyToolchains leaves only these programs on the PATH. The plan never runs them.
func onlyToolchains(t *testing.T, programs string) {
	t.Helper()
	dir := t.TempDir()
	for _, program := range strings.Fields(programs) {
		if err := os.WriteFile(filepath.Join(dir, program), nil, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
}

func todaysPlan(t *testing.T, f *apptest.Fixture) (plan app.Plan, kinds, reasons string) {
	t.Helper()
	plan, err := f.Plan(t.Context())
	f.Must(err)
	left := plan.Minutes - plan.Spent
	for _, item := range plan.Items {
		kinds, reasons = kinds+" "+item.Kind, reasons+item.Title+". "+item.Reason+"\n"
		if left -= item.Minutes; left < 0 || item.Minutes == 0 || item.Reason == "" || item.Kind != progress.Drill && !app.CanRun(item.Lang) {
			t.Errorf("%+v doesn't fit, has no reason or can't run", item)
		}
	}
	return plan, strings.TrimSpace(kinds), reasons
}

func TestTodaysPlan(t *testing.T) {
	f := library(t, nil)
	ago := func(days int, r progress.Result) progress.Result {
		r.At = f.Now().AddDate(0, 0, -days)
		return r
	}
	missed := func(tag string) []progress.Result {
		return slices.Repeat([]progress.Result{ago(2, progress.Result{Kind: progress.Drill, Subject: tag, Outcome: progress.GaveUp})}, 2)
	}
	due := ago(3, progress.Result{Kind: progress.Standing, Outcome: progress.Demonstrated, Details: progress.Details{Skill: "iteration"}})
	sat := progress.Result{Kind: progress.Interview, Details: progress.Details{Seconds: 3000}}
	for _, c := range []struct {
		name, toolchains string
		minutes          int
		history          []progress.Result
		kinds, reason    string
	}{
		{"a new user", "go node", 15, nil, "drill kata", "finish it another day"},
		{"a new user with time", "go node", 240, nil, "drill interview kata gauntlet", "You haven't sat one yet."},
		{"reviews, then weak idioms", "go node", 240, append(missed(unlockTag), due), "critique drill interview kata gauntlet", "The review of iteration is due.\nDrill: go:defer-unlock. Missed 2 of 2 times, and library.go has it."},
		{"a short day", "go node", 5, append(missed(unlockTag), due), "critique", "Review: iteration"},
		{"a weak idiom with no finding", "go node", 5, missed("py:enumerate"), "drill", "Drill on your code"},
		{"only Go", "go", 240, []progress.Result{due}, "critique interview kata gauntlet drill", ""},
		{"no toolchain", "", 240, append(missed(unlockTag), due), "drill", unlockTag},
		{"an interview this week", "go node", 240, []progress.Result{ago(6, sat)}, "kata gauntlet drill", ""},
		{"one last week", "go node", 240, []progress.Result{ago(7, sat), ago(-400, sat)}, "interview kata gauntlet drill", "7 days ago"},
		{"a gauntlet today", "go node", 240, []progress.Result{ago(1, sat), ago(0, progress.Result{Kind: progress.Gauntlet})}, "kata drill", ""},
		{"the day is done", "go node", 50, []progress.Result{due, ago(0, sat)}, "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			onlyToolchains(t, c.toolchains)
			f := library(t, map[string]string{"home/config.json": fmt.Sprintf(`{"daily_minutes": %d}`, c.minutes)})
			for i := range c.history {
				c.history[i].ID = fmt.Sprint(i)
			}
			f.Remember(c.history, 2)
			if plan, kinds, reasons := todaysPlan(t, f); kinds != c.kinds || !strings.Contains(reasons, c.reason) || plan.Minutes != c.minutes {
				t.Errorf("the plan is %s:\n%s", kinds, reasons)
			}
		})
	}
}

func TestAFindingOfAnInterviewIsPlannedUntilItIsDrilled(t *testing.T) {
	f := sitWithFinding(t).Fixture
	f.Pass(24 * time.Hour)
	f.Settings.DailyMinutes = 240
	// It is a weak idiom too, and is still planned once.
	miss := progress.Result{At: f.Now().Add(-12 * time.Hour), Kind: progress.Drill, Subject: isTag, Outcome: progress.GaveUp}
	misses := []progress.Result{miss, miss}
	misses[0].ID, misses[1].ID = "1", "2"
	f.Remember(misses, 2)
	plan, kinds, reasons := todaysPlan(t, f)
	if first := plan.Items[0]; first.Tag != isTag || first.Path != f.Abs("event-bus/end.go") || !strings.Contains(first.Reason, "last interview") || strings.Count(kinds, "drill") != 1 {
		t.Fatalf("the plan is:\n%s", reasons)
	}
	p := practise(f, app.Spot{Path: plan.Items[0].Path, Tag: isTag})
	submit(t, p, p.Fix().Source)
	if plan, _, reasons := todaysPlan(t, f); strings.Contains(reasons, "last interview") || plan.Spent != progress.DrillMinutes {
		t.Errorf("after %d minutes, the plan is:\n%s", plan.Spent, reasons)
	}
}
