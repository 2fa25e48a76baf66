package apptest

import (
	"fmt"
	"math/rand/v2"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/gauntlet"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
)

var tags = []string{"go:defer-unlock", "go:lost-cancel", "go:strings-cut", "py:enumerate", "py:context-manager", "ts:no-any", "js:optional-chaining", "rust:question-mark"}

// Invent makes up the results of someone who has practised, and slowly improved, for some days up to now.
func Invent(seed uint64, days int, now time.Time) (results []progress.Result) {
	random := rand.New(rand.NewPCG(seed, 0))
	for day := range days {
		at, skill := now.AddDate(0, 0, day+1-days).Add(-time.Hour), 0.35+0.5*float64(day+1)/float64(days)
		score := func(top int) *int { return new(min(top, max(1, int(float64(top)*(skill+0.5*random.Float64()-0.15))))) }
		for range random.IntN(7) * min(1, random.IntN(5)+max(0, day+4-days)) {
			at = at.Add(time.Minute * time.Duration(1+random.IntN(8)))
			r := inventOne(random, score, len(results))
			r.ID, r.At, r.Project = fmt.Sprint("made-up-", seed, "-", len(results)), at.Truncate(time.Millisecond), "/work/shop"
			results = append(results, r)
		}
	}
	return results
}

func inventOne(random *rand.Rand, score func(top int) *int, number int) progress.Result {
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	switch random.IntN(16) {
	case 0:
		d := progress.Details{Lang: "go", Category: pick(interview.Categories), Phases: *score(3), Seconds: 3000, Parts: map[string]int{progress.PartFindings: random.IntN(3)}}
		for i, name := range []string{"base", "followup-1", "followup-2"}[:min(3, d.Phases+1)] {
			target := 60 * []int{20, 12, 12}[i]
			d.Times = append(d.Times, progress.PhaseTime{Name: name, Seconds: target * (170 - *score(100)) / 100, Target: target})
		}
		return progress.Result{Kind: progress.Interview, Subject: "event-bus", Outcome: words.Either(d.Phases > 1, interview.VerdictPass, interview.VerdictBorderline), Details: d}
	case 1:
		d := progress.Details{Category: pick(gauntlet.Choices()["category"]), Format: "standard", Seconds: 2400, Parts: map[string]int{}}
		for _, dimension := range gauntlet.Dimensions {
			d.Parts[dimension] = *score(100)
		}
		return progress.Result{Kind: progress.Gauntlet, Subject: "renewal-dates", Outcome: "scored", Score: score(100), Details: d}
	case 2:
		level := score(4)
		return progress.Result{Kind: progress.Explain, Subject: fmt.Sprintf("%07x", random.IntN(1<<28)), Outcome: words.Either(*level >= 3, progress.Passed, progress.Failed), Score: level}
	case 3:
		d := progress.Details{Lang: "go", Skill: pick(progress.Tiers[min(2, number/150)].Skills), Seconds: 700, Parts: map[string]int{progress.PartSolved: 1, progress.PartTested: 1}}
		if d.Review = random.IntN(2) == 0; d.Review {
			return progress.Result{Kind: progress.Hunt, Subject: "busy-hours", Outcome: progress.Passed, Details: d}
		}
		return progress.Result{Kind: progress.Kata, Subject: "busy-hours", Outcome: progress.Demonstrated, Details: d}
	}
	r := progress.Result{Kind: progress.Drill, Subject: pick(tags), Outcome: progress.Solved, Score: score(10), Details: progress.Details{Path: "/work/shop/cart.go"}}
	if *r.Score < 6 || r.Subject == tags[0] && random.IntN(3) > 0 {
		r.Outcome, r.Score = progress.Attempted, new(min(*r.Score, 5))
	} else if random.IntN(20) == 0 {
		r.Outcome, r.Score = progress.GaveUp, nil
	}
	return r
}

// Remember stores each result with a session of its own, of that many events.
func (f *Fixture) Remember(results []progress.Result, events int) {
	f.tb.Helper()
	for i, r := range results {
		s := &session.Session{ID: "of-" + r.ID, Kind: progress.Drill, Project: r.Project, Plan: session.Plan{Title: r.Subject, Phases: []session.Phase{{Name: r.Kind}}}}
		log := []session.Event{{Type: session.Started, At: r.At}, {Type: session.Ready, At: r.At}}
		for i := len(log); i < events; i++ {
			files := exercise.Files{"cart.go": fmt.Sprintf("package shop\n\nconst version = %d\n", i)}
			log = append(log, session.Event{Type: session.Tested, At: r.At.Add(time.Duration(i) * time.Second), Files: files, Result: &runner.Result{}})
		}
		results[i].Session = s.ID
		f.Must(f.Store.Append(s, log))
	}
	// One write for all, since each one rewrites profile.json.
	f.Must(f.Store.Append(&session.Session{Events: make([]session.Event, 1)}, nil, results...))
}
