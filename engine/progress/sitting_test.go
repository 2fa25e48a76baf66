package progress

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

var evening = time.Date(2026, 6, 1, 20, 0, 0, 0, time.UTC)

func TestThePostmortem(t *testing.T) {
	drill := func(minute, score int, session string) Result {
		return Result{At: evening.Add(time.Duration(minute) * time.Minute), Kind: Drill, Subject: "tag", Score: &score, Session: session}
	}
	task := func(kind string, score *int, d Details) Result {
		return Result{At: evening, Kind: kind, Subject: kind, Score: score, Details: d}
	}
	voided, interview := drill(1, 0, ""), task(Interview, nil, Details{Phases: 2, Seconds: 3300, Parts: map[string]int{PartFindings: 1}})
	voided.Voided = true
	for name, c := range map[string]struct {
		history []Result
		// scores are of design, code quality, idioms, testing and maturity.
		scores, evidence, next string
	}{
		"the last try of a drill":    {[]Result{drill(0, 2, "a"), drill(1, 8, "a"), drill(2, 4, "b")}, "- - 6 - -", "tag: 8/10; tag: 4/10", "Idioms was lowest"},
		"a break ends a sitting":     {[]Result{drill(-120, 0, ""), drill(0, 9, ""), voided}, "- - 9 - -", "tag: 9/10", "Design wasn't observed"},
		"the plugin's drills":        {[]Result{{Kind: Drill, Outcome: Solved}, {Kind: Drill, Outcome: Attempted}, {Kind: Drill, Outcome: GaveUp}, {Kind: Drill, Outcome: Ungraded}}, "- - 5 - -", "the fix was shown", "Idioms"},
		"a break counts to a start":  {[]Result{drill(-170, 10, ""), interview}, "7 8 10 - -", "1 of 2 follow-ups; interview: 1 finding in", "Design was lowest"},
		"an interview with no base":  {[]Result{task(Interview, nil, Details{Parts: interview.Details.Parts})}, "- - - - -", "", "Design wasn't observed"},
		"a kata":                     {[]Result{task(Kata, nil, Details{Parts: map[string]int{PartSolved: 1, PartHints: 1}})}, "8 - - 0 -", "with 1 hint; kata: no test caught", "Testing was lowest"},
		"a kata that was taught":     {[]Result{task(Kata, nil, Details{Parts: map[string]int{PartSolved: 1, PartSpoiled: 1}})}, "- - - - -", "", "Design"},
		"a gauntlet and explanation": {[]Result{task(Gauntlet, new(70), Details{Parts: map[string]int{"strategy": 90, "code quality": 80, "process": 60}}), task(Explain, new(2), Details{})}, "9 8 - - 5", "level 2 of 5", "Maturity was lowest"},
	} {
		p := LastSitting(c.history)
		var scores, evidence []string
		for _, aspect := range p.Aspects {
			if scores, evidence = append(scores, "-"), append(evidence, aspect.Evidence...); aspect.Score != nil {
				scores[len(scores)-1] = fmt.Sprint(*aspect.Score)
			}
		}
		if strings.Join(scores, " ") != c.scores || !strings.Contains(strings.Join(evidence, "; "), c.evidence) || !strings.HasPrefix(p.Next, c.next) {
			t.Errorf("%s: %v, %q, %s", name, scores, evidence, p.Next)
		}
	}
	if p := LastSitting([]Result{voided, {Kind: Standing}}); p != nil {
		t.Errorf("with no practice: %+v", p)
	}
}

func TestMinutesOn(t *testing.T) {
	drill := Result{At: evening, Kind: Drill, Session: "a"}
	yesterday := Result{At: evening.Add(-21 * time.Hour), Kind: Kata, Details: Details{Seconds: 600}}
	history := slices.Concat([]Result{yesterday, drill, drill}, []Result{{At: evening, Kind: Kata, Details: Details{Seconds: 61}}, {At: evening, Kind: Drill, Voided: true}})
	for zone, want := range map[*time.Location]int{time.UTC: 7, time.FixedZone("", 2*3600): 17} {
		if got := MinutesOn(history, evening.In(zone)); got != want {
			t.Errorf("%d minutes, want %d", got, want)
		}
	}
}
