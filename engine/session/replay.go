package session

import (
	"maps"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/runner"
)

// A Frame is a session at a moment when something could be seen to happen.
type Frame struct {
	Elapsed time.Duration
	Phase   string
	Files   exercise.Files
	// Changed is a file that differs from the frame before, or "".
	Changed       string
	Passed, Total int
	// Heard counts the messages so far.
	Heard int
}

// A Replay is a session, step by step.
type Replay struct {
	Frames   []Frame
	Messages []Message
	// Stall is the longest time on the clock between two edits, and StallEnd the frame that ended it.
	Stall    time.Duration
	StallEnd int
}

// Replay folds the log, and keeps each state that differs from the one before.
func (s *Session) Replay() (r Replay) {
	state := s.blankState()
	var last time.Time
	var lastEdit time.Duration
	for i, e := range s.Events {
		before := state.Files
		state.pass(s.Plan, last, e.At)
		state.apply(e)
		last = e.At
		frame := Frame{Elapsed: state.Elapsed, Phase: state.Phase().Name, Files: state.Files, Heard: len(state.Messages)}
		if state.Run != nil {
			frame.Passed, frame.Total = state.Run.Count(runner.Passed), len(state.Run.Cases)
		}
		edited := !maps.Equal(before, state.Files)
		if edited {
			frame.Changed = changedFile(before, state.Files)
		}
		isLast := i == len(s.Events)-1
		if i == 0 || edited || e.Result != nil || e.Text != "" || e.Type == Entered || isLast {
			r.Frames = append(r.Frames, frame)
		}
		if edited || isLast {
			if gap := state.Elapsed - lastEdit; gap > r.Stall {
				r.Stall, r.StallEnd = gap, len(r.Frames)-1
			}
			lastEdit = state.Elapsed
		}
	}
	r.Messages = state.Messages
	return r
}

// changedFile prefers a source to a test.
func changedFile(before, after exercise.Files) string {
	for _, name := range append(after.Sources().Names(), after.Names()...) {
		if before[name] != after[name] {
			return name
		}
	}
	return ""
}
