// Package progress says what the history means.
package progress

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// The outcomes of a drill that are logged.
const (
	Solved    = "solved"
	Attempted = "attempted"
	Ungraded  = "ungraded"
	GaveUp    = "gaveup"
)

// The kinds of Result.
const (
	Drill     = "drill"
	Interview = "interview"
	Kata      = "kata"
	Exam      = "exam"
	Hunt      = "hunt"
	Critique  = "critique"
	Gauntlet  = "gauntlet"
	Explain   = "explain"
	// Standing is no practice: it records where calibration, a weekly review or an import put a skill.
	Standing = "standing"
	// Checkup marks a calibration or a weekly review as done.
	Checkup = "checkup"
	// Talk is the kind of a session of open questions, which has no result.
	Talk = "talk"
)

const (
	recent        = 30 * 24 * time.Hour
	olderWeight   = 0.5
	weakFailures  = 2
	masterySolves = 2
)

// A Result is one line of the history.
type Result struct {
	ID      string
	At      time.Time
	Kind    string
	Project string
	// Subject is a drill's tag or an exercise's id.
	Subject string
	Outcome string
	Score   *int
	// Session and Site are empty for what another tool logged.
	Session, Site string
	Note          string
	Details       Details
	Voided        bool
}

// IsPractice is false for voided grades and for bookkeeping.
func (r Result) IsPractice() bool { return !r.Voided && r.Kind != Standing && r.Kind != Checkup }

// Details are stored as JSON, so their names are a format.
type Details struct {
	Path     string `json:"path,omitempty"`
	Lang     string `json:"lang,omitempty"`
	Category string `json:"category,omitempty"`
	Phases   int    `json:"phases,omitempty"`
	Seconds  int    `json:"seconds,omitempty"`
	Repeat   bool   `json:"repeat,omitempty"`
	Skill    string `json:"skill,omitempty"`
	// Review marks a task that was set as a skill's review.
	Review bool `json:"review,omitempty"`
	// Due is the local date of a standing's next review, as 2006-01-02.
	Due string `json:"due,omitempty"`
	// Times are an interview's.
	Times []PhaseTime `json:"times,omitempty"`
	// Parts break a result down: a gauntlet's dimensions, an exam's criteria in per cent, or the counts below.
	Parts  map[string]int `json:"parts,omitempty"`
	Format string         `json:"format,omitempty"`
}

// The keys of Parts. They are stored. A flag is 1 if it is set.
const (
	PartFindings = "findings" // in the code that was written
	PartNotes    = "notes"
	PartHints    = "hints"
	PartSolved   = "solved"
	PartTested   = "tested"  // a test of the learner's caught planted faults
	PartSpoiled  = "spoiled" // the idea was taught, or an answer shown
	PartConsent  = "consent" // to read the prompt histories
)

// A PhaseTime is how long a phase took. Its JSON names are a contract.
type PhaseTime struct {
	Name    string `json:"name"`
	Seconds int    `json:"elapsed_seconds"`
	Target  int    `json:"target_seconds"`
}

// An Idiom is the standing of one tag.
type Idiom struct {
	Tag      string `json:"tag"`
	Solves   int    `json:"solves"`
	Failures int    `json:"failures"`
	Weak     bool   `json:"weak"`
	Mastered bool   `json:"mastered"`

	// Weakness is the weight of the failures.
	Weakness float64 `json:"-"`

	weight                       float64
	recentSolves, recentFailures int
}

// Idioms weighs the drill history by tag. Retries in one session count once.
func Idioms(results []Result, now time.Time) map[string]Idiom {
	type try struct {
		session string
		solved  bool
	}
	idioms, counted := map[string]Idiom{}, map[try]bool{}
	for _, r := range results {
		key := try{r.Session, r.Outcome == Solved}
		if r.Kind != Drill || r.Voided || r.Outcome == Ungraded || r.Session != "" && counted[key] {
			continue
		}
		counted[key] = true
		idiom := idioms[r.Subject]
		idiom.Tag = r.Subject
		idiom.add(key.solved, now.Sub(r.At) <= recent)
		idioms[r.Subject] = idiom
	}
	return idioms
}

func (i *Idiom) add(solved, isRecent bool) {
	weight, recentCount := olderWeight, 0
	if isRecent {
		weight, recentCount = 1, 1
	}
	i.weight += weight
	if solved {
		i.Solves++
		i.recentSolves += recentCount
	} else {
		i.Failures++
		i.Weakness += weight
		i.recentFailures += recentCount
	}
	i.Mastered = i.recentSolves >= masterySolves && i.recentFailures == 0
	i.Weak = !i.Mastered && i.Weakness >= weakFailures && i.Weakness > i.weight/2
}

// ByNeed lists the weakest first and the mastered last.
func ByNeed(idioms map[string]Idiom) []Idiom {
	standing := func(i Idiom) int {
		switch {
		case i.Weak:
			return 0
		case i.Mastered:
			return 2
		}
		return 1
	}
	return slices.SortedFunc(maps.Values(idioms), func(a, b Idiom) int {
		return cmp.Or(standing(a)-standing(b), cmp.Compare(b.Weakness, a.Weakness), cmp.Compare(a.Tag, b.Tag))
	})
}

// A Date counts days from 1970-01-01. Unlike a moment, it steps by one across daylight saving.
type Date int64

const secondsADay = 24 * 60 * 60

// DateOf goes by the calendar of a time zone.
func DateOf(at time.Time, zone *time.Location) Date {
	year, month, day := at.In(zone).Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
}

func (d Date) String() string { return time.Unix(int64(d)*secondsADay, 0).UTC().Format(time.DateOnly) }

// Streak counts the days of practice in a row, by the calendar of now's time
// zone. A streak lives until a whole day has been missed. Results are oldest first.
func Streak(results []Result, now time.Time) (streak int) {
	today := DateOf(now, now.Location())
	reached := today
	for _, r := range slices.Backward(results) {
		date := DateOf(r.At, now.Location())
		if date < reached-1 {
			break
		} else if r.IsPractice() && (date < reached || date == today && streak == 0) {
			streak, reached = streak+1, date
		}
	}
	return streak
}
