package app

import (
	"slices"
	"time"

	"chiron/engine/progress"
)

const recentRecords = 20

// Stats sums the history up. Its JSON names are a contract.
type Stats struct {
	Drills struct {
		Solved    int `json:"solved"`
		Attempted int `json:"attempted"`
		GaveUp    int `json:"gaveup"`
	} `json:"drills"`
	Weak       []string          `json:"weak"`
	Mastered   []string          `json:"mastered"`
	Idioms     []progress.Idiom  `json:"idioms"`
	Recent     []DrillRecord     `json:"recent_drills"`
	Interviews []InterviewRecord `json:"interviews"`
	StreakDays int               `json:"streak_days"`

	// Days has each local date with practice, oldest first.
	Days      []Day          `json:"days"`
	Skills    progress.Graph `json:"skills"`
	Gauntlets []Record       `json:"gauntlets"`
	Explains  []Record       `json:"explains"`
	// Sessions are the latest of every kind, newest first.
	Sessions   []Record             `json:"recent_sessions"`
	Postmortem *progress.Postmortem `json:"postmortem"`

	// Results is the whole history.
	Results []progress.Result `json:"-"`
}

// A Day is one date's practice.
type Day struct {
	Date    string `json:"date"`
	Results int    `json:"results"`
	// Graded counts the drills with a score, and Points adds those up.
	Graded int `json:"drills_graded"`
	Points int `json:"drill_points"`
}

// A Record is one result of any kind.
type Record struct {
	At       time.Time      `json:"timestamp"`
	Kind     string         `json:"kind"`
	Subject  string         `json:"subject"`
	Category string         `json:"category,omitempty"`
	Outcome  string         `json:"outcome"`
	Score    *int           `json:"score"`
	Parts    map[string]int `json:"dimensions,omitempty"`
	Session  string         `json:"session"`
}

func recordOf(r progress.Result) Record {
	record := Record{r.At.UTC(), r.Kind, r.Subject, r.Details.Category, r.Outcome, r.Score, nil, r.Session}
	if r.Kind == progress.Gauntlet {
		record.Parts = r.Details.Parts
	}
	return record
}

// A DrillRecord is one logged outcome.
type DrillRecord struct {
	ID      string    `json:"id"`
	At      time.Time `json:"timestamp"`
	Tag     string    `json:"tag"`
	Outcome string    `json:"outcome"`
	Score   *int      `json:"score"`
	Path    string    `json:"path"`
}

// An InterviewRecord is one finished interview.
type InterviewRecord struct {
	At              time.Time            `json:"timestamp"`
	Exercise        string               `json:"exercise"`
	Category        string               `json:"category"`
	Lang            string               `json:"lang"`
	Verdict         string               `json:"verdict"`
	PhasesCompleted int                  `json:"phases_completed"`
	ElapsedSeconds  int                  `json:"elapsed_seconds"`
	Repeat          bool                 `json:"repeat"`
	Session         string               `json:"session"`
	Phases          []progress.PhaseTime `json:"phases"`
}

// Stats leaves voided grades out. Lists are oldest first, unless they say otherwise.
func (a *App) Stats() (Stats, error) {
	results, err := a.Store.Results()
	now := a.Now()
	stats := Stats{
		Weak: []string{}, Mastered: []string{}, Idioms: []progress.Idiom{}, Recent: []DrillRecord{}, Interviews: []InterviewRecord{},
		Days: []Day{}, Gauntlets: []Record{}, Explains: []Record{}, Sessions: []Record{}, Results: results,
		StreakDays: progress.Streak(results, now), Skills: progress.Skills(results, now), Postmortem: progress.LastSitting(results),
	}
	var latest progress.Date
	for _, r := range results {
		if !r.IsPractice() {
			continue
		}
		if date := progress.DateOf(r.At, now.Location()); len(stats.Days) == 0 || date > latest {
			stats.Days, latest = append(stats.Days, Day{Date: date.String()}), date
		}
		stats.count(r)
	}
	for _, r := range slices.Backward(results) {
		if r.IsPractice() && len(stats.Sessions) < recentRecords {
			stats.Sessions = append(stats.Sessions, recordOf(r))
		}
		if r.Kind == progress.Drill && !r.Voided && len(stats.Recent) < recentRecords {
			stats.Recent = append(stats.Recent, DrillRecord{r.ID, r.At.UTC(), r.Subject, r.Outcome, r.Score, r.Details.Path})
		}
	}
	for _, idiom := range progress.ByNeed(progress.Idioms(results, now)) {
		if stats.Idioms = append(stats.Idioms, idiom); idiom.Weak {
			stats.Weak = append(stats.Weak, idiom.Tag)
		} else if idiom.Mastered {
			stats.Mastered = append(stats.Mastered, idiom.Tag)
		}
	}
	return stats, err
}

// count adds a result of the latest day.
func (s *Stats) count(r progress.Result) {
	day, d := &s.Days[len(s.Days)-1], r.Details
	switch day.Results++; {
	case r.Kind == progress.Interview:
		s.Interviews = append(s.Interviews, InterviewRecord{r.At.UTC(), r.Subject, d.Category, d.Lang, r.Outcome, d.Phases, d.Seconds, d.Repeat, r.Session, append([]progress.PhaseTime{}, d.Times...)})
	case r.Kind == progress.Gauntlet:
		s.Gauntlets = append(s.Gauntlets, recordOf(r))
	case r.Kind == progress.Explain:
		s.Explains = append(s.Explains, recordOf(r))
	case r.Kind != progress.Drill:
	case r.Outcome == progress.Solved:
		s.Drills.Solved++
	case r.Outcome == progress.GaveUp:
		s.Drills.GaveUp++
	default:
		s.Drills.Attempted++
	}
	if r.Kind == progress.Drill && r.Score != nil {
		day.Graded, day.Points = day.Graded+1, day.Points+*r.Score
	}
}
