package app

import (
	"slices"
	"time"

	"chiron/engine/progress"
)

const recentDrills = 20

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
	At              time.Time `json:"timestamp"`
	Exercise        string    `json:"exercise"`
	Category        string    `json:"category"`
	Lang            string    `json:"lang"`
	Verdict         string    `json:"verdict"`
	PhasesCompleted int       `json:"phases_completed"`
	ElapsedSeconds  int       `json:"elapsed_seconds"`
	Repeat          bool      `json:"repeat"`
	Session         string    `json:"session"`
}

// Stats leaves voided grades out. Recent is newest first, and Interviews oldest first.
func (a *App) Stats() (Stats, error) {
	results, err := a.Store.Results()
	now := a.Now()
	stats := Stats{Weak: []string{}, Mastered: []string{}, Idioms: []progress.Idiom{}, Recent: []DrillRecord{}, Interviews: []InterviewRecord{}}
	stats.StreakDays = progress.Streak(results, now)
	for _, r := range slices.Backward(results) {
		switch {
		case r.Voided:
		case r.Kind == progress.Interview:
			d := r.Details
			stats.Interviews = append(stats.Interviews, InterviewRecord{r.At.UTC(), r.Subject, d.Category, d.Lang, r.Outcome, d.Phases, d.Seconds, d.Repeat, r.Session})
		case r.Kind == progress.Drill:
			stats.countDrill(r)
		}
	}
	slices.Reverse(stats.Interviews)
	for _, idiom := range progress.ByNeed(progress.Idioms(results, now)) {
		if stats.Idioms = append(stats.Idioms, idiom); idiom.Weak {
			stats.Weak = append(stats.Weak, idiom.Tag)
		} else if idiom.Mastered {
			stats.Mastered = append(stats.Mastered, idiom.Tag)
		}
	}
	return stats, err
}

func (s *Stats) countDrill(r progress.Result) {
	switch r.Outcome {
	case progress.Solved:
		s.Drills.Solved++
	case progress.GaveUp:
		s.Drills.GaveUp++
	default:
		s.Drills.Attempted++
	}
	if len(s.Recent) < recentDrills {
		s.Recent = append(s.Recent, DrillRecord{r.ID, r.At.UTC(), r.Subject, r.Outcome, r.Score, r.Details.Path})
	}
}
