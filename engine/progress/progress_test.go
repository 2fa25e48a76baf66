package progress

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestWeakAndMastered(t *testing.T) {
	now := time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)
	entry := func(outcome string, daysAgo int, session string) Result {
		return Result{Kind: Drill, Subject: "t", Outcome: outcome, At: now.AddDate(0, 0, -daysAgo), Session: session}
	}
	failed, old, solved := entry(Attempted, 1, ""), entry(GaveUp, 40, ""), entry(Solved, 2, "")
	voided := failed
	voided.Voided = true
	for name, c := range map[string]struct {
		history        []Result
		weak, mastered bool
	}{
		"two recent failures":            {[]Result{failed, failed}, true, false},
		"three old ones weigh 1.5":       {[]Result{old, old, old}, false, false},
		"four old ones weigh 2":          {[]Result{old, old, old, old}, true, false},
		"half isn't more than half":      {[]Result{failed, failed, solved, solved}, false, false},
		"mastery overrides old failures": {[]Result{old, old, old, old, old, old, solved, solved}, false, true},
		"old solves don't master":        {[]Result{entry(Solved, 31, ""), solved}, false, false},
		"retries count once":             {[]Result{entry(Attempted, 0, "a"), entry(Attempted, 0, "a"), entry(GaveUp, 0, "a")}, false, false},
		"so does solving again":          {[]Result{entry(Solved, 0, "a"), entry(Solved, 0, "a")}, false, false},
		"ungraded and voided don't":      {[]Result{entry(Ungraded, 0, "a"), voided, solved, solved}, false, true},
	} {
		if got := Idioms(c.history, now)["t"]; got.Weak != c.weak || got.Mastered != c.mastered {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestTheStreakGoesByLocalDates(t *testing.T) {
	zone, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	at := func(day, hour int) time.Time { return time.Date(2026, 3, day, hour, 30, 0, 0, zone) }
	// The 29th has 23 hours. Before the 30th, the clock has been set back.
	history := []Result{{At: at(26, 9)}, {At: at(28, 23)}, {At: at(29, 0).UTC()}, {At: at(30, 0).UTC()}}
	for now, want := range map[time.Time]int{at(30, 1): 3, at(31, 23): 3, at(32, 0): 0, at(29, 12): 2, at(20, 0): 0} {
		if got := Streak(history, now); got != want {
			t.Errorf("at %v the streak is %d, want %d", now, got, want)
		}
	}
}
