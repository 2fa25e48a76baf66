package app_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/explain"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/engine/words"
	"chiron/storage"
)

// The figures are named, so that a failure says which one is wrong.
type figures map[string]int

func figuresOf(stats app.Stats) figures {
	got := figures{"solved": stats.Drills.Solved, "attempted": stats.Drills.Attempted, "gaveup": stats.Drills.GaveUp, "streak": stats.StreakDays, "explain": len(stats.Explains), "gauntlet": len(stats.Gauntlets)}
	for _, day := range stats.Days {
		got[day.Date], got[day.Date+" graded"], got[day.Date+" points"] = day.Results, day.Graded, day.Points
	}
	for _, idiom := range stats.Idioms {
		got[idiom.Tag+" solves"], got[idiom.Tag+" failures"] = idiom.Solves, idiom.Failures
	}
	for _, tag := range stats.Weak {
		got[tag+" weak"]++
	}
	for _, tag := range stats.Mastered {
		got[tag+" mastered"]++
	}
	for _, i := range stats.Interviews {
		got["interview "+i.Category+" "+i.Verdict]++
		for _, phase := range i.Phases {
			got[phase.Name+" seconds"] += phase.Seconds
		}
	}
	for _, c := range progress.ByCategory(stats.Results) {
		got[c.Category+" score"] = c.Score
		for dimension, score := range c.Dimensions {
			got[c.Category+" "+dimension] = score
		}
	}
	return got
}

// plainFigures uses nothing of the product's but the results.
func plainFigures(results []progress.Result, now time.Time) figures {
	want, scores, tries := figures{}, map[string][]int{}, map[string]figures{}
	for _, r := range results {
		if r.Voided {
			continue
		}
		date := r.At.In(now.Location()).Format(time.DateOnly)
		switch want[date]++; r.Kind {
		case "drill":
			if want[r.Outcome]++; r.Score != nil {
				want[date+" graded"]++
				want[date+" points"] += *r.Score
			}
			side := words.Either(r.Outcome == "solved", "solves", "failures")
			if want[r.Subject+" "+side]++; tries[r.Subject] == nil {
				tries[r.Subject] = figures{}
			}
			if tries[r.Subject][side+" in halves"]++; now.Sub(r.At).Hours() <= 30*24 {
				tries[r.Subject][side+" in halves"]++
				tries[r.Subject][side+" lately"]++
			}
		case "interview":
			want["interview "+r.Details.Category+" "+r.Outcome]++
			for _, phase := range r.Details.Times {
				want[phase.Name+" seconds"] += phase.Seconds
			}
		case "gauntlet":
			scores[r.Details.Category+" score"] = append(scores[r.Details.Category+" score"], *r.Score)
			for dimension, score := range r.Details.Parts {
				scores[r.Details.Category+" "+dimension] = append(scores[r.Details.Category+" "+dimension], score)
			}
			fallthrough
		case "explain":
			want[r.Kind]++
		}
	}
	for name, all := range scores {
		sum := 0
		for _, score := range all {
			sum += score
		}
		want[name] = int(float64(sum)/float64(len(all)) + 0.5)
	}
	for tag, of := range tries {
		if of["solves lately"] >= 2 && of["failures lately"] == 0 {
			want[tag+" mastered"] = 1
		} else if of["failures in halves"] >= 4 && of["failures in halves"] > of["solves in halves"] {
			want[tag+" weak"] = 1
		}
	}
	for ago := 0; want[now.AddDate(0, 0, -ago).Format(time.DateOnly)] > 0 || ago == 0; ago++ {
		want["streak"] += min(1, want[now.AddDate(0, 0, -ago).Format(time.DateOnly)])
	}
	return want
}

func TestAYearOfStatsAgreesWithAPlainCount(t *testing.T) {
	// In the second zone, the practice straddles midnight for part of the year.
	for seed, name := range []string{"UTC", "America/Los_Angeles", "Pacific/Auckland"} {
		f := apptest.New(t, nil)
		zone, err := time.LoadLocation(name)
		f.Must(err)
		now := f.Now().Add(-15 * time.Minute).In(zone)
		f.Now = func() time.Time { return now }
		results := apptest.Invent(uint64(seed), 365, now.UTC())
		for i := range results {
			results[i].Voided = results[i].Kind == progress.Drill && i%17 == 0
		}
		f.Remember(results, 2)
		stats, err := f.Stats()
		f.Must(err)
		got, want := figuresOf(stats), plainFigures(results, now)
		maps.DeleteFunc(got, func(_ string, n int) bool { return n == 0 })
		maps.DeleteFunc(want, func(_ string, n int) bool { return n == 0 })
		if diff := cmp.Diff(want, got); diff != "" || len(stats.Weak) == 0 || len(stats.Days) < 200 {
			t.Errorf("%s, with %d days and %d weak idioms:\n%s", name, len(stats.Days), len(stats.Weak), diff)
		}
	}
}

func storeOf(f *apptest.Fixture) *storage.Store { return f.Store.(*storage.Store) }

// sitWithFinding ends an interview whose code has a finding of isTag.
func sitWithFinding(t *testing.T) *candidate {
	t.Helper()
	c := sit(t, "go")
	c.say(c.Note(t.Context(), c.session, "", "my secret thought"))
	c.pass(c.solution(0), 9*time.Minute)
	c.Pass(time.Minute)
	c.Write("event-bus/end.go", regexp.MustCompile(`(?m)^package .*\n`).FindString(c.solution(0))+"\nimport \"database/sql\"\n\nfunc secretEnd(err error) bool {\n\treturn err == sql.ErrNoRows\n}\n")
	c.report()
	return c
}

func TestAnExportWithCodeGivesTheSameStatsAndReplays(t *testing.T) {
	c := sitWithFinding(t)
	f := c.Fixture
	f.Remember(apptest.Invent(1, 20, f.Now()), 4)
	p := practise(f, app.Spot{Path: "event-bus/end.go", Tag: isTag})
	submit(t, p, p.Original+"(")
	f.Pass(time.Minute)
	submit(t, p, p.Fix().Source)
	f.LogExplanation(explain.Artifact{Repo: explain.Repo{Root: f.Dir}, Slug: "change"}, "", "my secret reasons", explain.Outcome{Status: explain.Pass, Score: new(4)})
	want, err := f.Stats()
	f.Must(err)

	for _, withCode := range []bool{true, false} {
		var exported strings.Builder
		f.Must(storeOf(f).Export(&exported, withCode))
		for _, secret := range []string{"secretEnd", "my secret thought", "my secret reasons"} {
			if strings.Contains(exported.String(), secret) != withCode {
				t.Errorf("with code %v, %q is on the wrong side", withCode, secret)
			}
		}
		other := apptest.New(t, map[string]string{"laptop.json": exported.String()})
		other.Now = f.Now
		for _, added := range []int{len(want.Results), 0} {
			if imported, err := storeOf(other).Import(other.Abs("laptop.json")); err != nil || imported.Added != added || imported.AlreadyPresent != len(want.Results)-added {
				t.Fatalf("%+v, %v", imported, err)
			}
		}
		got, err := other.Stats()
		if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(progress.Idiom{}, progress.Skill{})); diff != "" || err != nil {
			t.Errorf("%v\n%s", err, diff)
		}
		for _, r := range want.Results {
			ours, _ := f.Store.Session(r.Session)
			if theirs, err := other.Store.Session(r.Session); err != nil || (theirs != nil) != withCode {
				t.Fatalf("with code %v, the session of a %s is %v, %v", withCode, r.Kind, theirs, err)
			} else if withCode && (!cmp.Equal(ours.Replay(), theirs.Replay()) || string(session.Pack(ours)) != string(session.Pack(theirs))) {
				t.Errorf("the session of a %s differs", r.Kind)
			}
		}
	}
}

func TestAnExportOfFormat1ImportsWhole(t *testing.T) {
	f, path := apptest.New(t, nil), filepath.Join("..", "..", "testdata", "formats", "export-v1.json")
	imported, err := storeOf(f).Import(path)
	if err != nil || imported.Added != 4 || imported.SessionsAdded != 2 {
		t.Fatalf("%+v, %v", imported, err)
	}
	stats, _ := f.Stats()
	if got := fmt.Sprint(stats.Drills, len(stats.Interviews), stats.Skills.Where(progress.Skill.Held).IDs()); got != "{1 1 0} 1 [debugging]" {
		t.Errorf("the stats are %s", got)
	}
	ended, err := f.LastReported(progress.Interview)
	f.Must(err)
	report, _ := interview.ReportOf(ended)
	replay := ended.Replay()
	if report.Verdict != interview.VerdictBorderline || !slices.ContainsFunc(replay.Frames, func(f session.Frame) bool { return f.Passed > 0 && f.Changed != "" }) {
		t.Errorf("the verdict is %q, with %d frames", report.Verdict, len(replay.Frames))
	}
	// Whatever a later release adds, it must still write all that the file had.
	var again strings.Builder
	f.Must(storeOf(f).Export(&again, true))
	original, err := os.ReadFile(path)
	f.Must(err)
	for _, piece := range strings.FieldsFunc(string(original), func(r rune) bool { return strings.ContainsRune("{}[],\n", r) }) {
		if !strings.Contains(again.String(), piece) && !strings.HasPrefix(piece, `"version"`) {
			t.Errorf("%s was lost", piece)
		}
	}
}
