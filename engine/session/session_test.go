package session

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"chiron/engine/exercise"
	"chiron/engine/proptest"
	"chiron/engine/runner"
)

var start = time.Date(2026, 4, 19, 9, 0, 0, 0, time.UTC)

func TestTheClockAgreesWithAStopwatch(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		limit := time.Duration(rapid.SampledFrom([]int{0, 55}).Draw(t, "limit")) * time.Minute
		s := &Session{Plan: Plan{Limit: limit, Grace: time.Minute, Phases: []Phase{{Name: "a"}, {Name: "b"}, {Name: "c", Untimed: true}}}}
		s = s.With(Event{Type: Started, At: start})
		now, phase := start, 0
		var watch, rested time.Duration
		var ready, paused, closed bool
		for range rapid.IntRange(1, 40).Draw(t, "steps") {
			// A negative step is a clock set back.
			step := time.Duration(rapid.IntRange(-3600, 3600).Draw(t, "seconds")) * time.Second
			if now = now.Add(step); step > 0 && !closed && paused {
				rested += step
			} else if step > 0 && !closed && ready && phase < 2 {
				watch += step
			}
			if limit > 0 {
				watch = min(watch, limit+time.Minute)
			}
			state := s.State(now)
			var inPhases, inPauses time.Duration
			for _, p := range state.Phases {
				if inPhases, inPauses = inPhases+p.Elapsed, inPauses+p.PausedFor; p.Elapsed < 0 || p.PausedFor < 0 {
					t.Fatalf("%+v", p)
				}
			}
			if state.Elapsed != watch || inPhases != watch || inPauses != rested || state.Current != phase {
				t.Fatalf("want %v on the clock and %v of pauses, got %+v", watch, rested, state)
			}
			e := Event{At: now, Type: rapid.SampledFrom([]Type{Ready, Saved, Paused, Resumed, Parked, Resumed, Saved, Entered, Ended}).Draw(t, "event")}
			switch e.Type {
			case Ready:
				ready = true
			case Paused, Parked, Resumed:
				paused = e.Type != Resumed
			case Entered:
				if e.Phase = s.Plan.Phases[min(phase+1, 2)].Name; phase < 2 {
					phase, paused = phase+1, false
				}
			default:
				closed = closed || e.Type == Ended
			}
			s = s.With(e)
		}
		var last time.Duration
		for _, frame := range s.Replay().Frames {
			if frame.Elapsed < last {
				t.Fatalf("the replay goes back from %v to %v", last, frame.Elapsed)
			}
			last = frame.Elapsed
		}
		if last != watch {
			t.Fatalf("the replay ends at %v, not at %v", last, watch)
		}
	})
}

func TestReplay(t *testing.T) {
	files := func(source, test string) exercise.Files { return exercise.Files{"a_test.go": test, "b.go": source} }
	half := &runner.Result{Cases: []runner.Case{{Status: runner.Passed}, {Status: runner.Failed}}}
	s := &Session{Plan: Plan{Phases: []Phase{{Name: "base"}, {Name: "more"}}}}
	for _, step := range []struct {
		minute int
		Event
	}{
		{0, Event{Type: Started, Files: files("0", "0")}},
		{30, Event{Type: Ready}},
		{32, Event{Type: Tested, Files: files("1", "1"), Result: half}},
		{33, Event{Type: Saved, Files: files("1", "1")}},
		{35, Event{Type: Noted, Text: "hm"}},
		{39, Event{Type: Saved, Files: files("1", "2")}},
		{40, Event{Type: Paused}},
		{100, Event{Type: Resumed}},
		{101, Event{Type: Entered, Phase: "more"}},
		{102, Event{Type: Ended}},
	} {
		step.At = start.Add(time.Duration(step.minute) * time.Minute)
		s = s.With(step.Event)
	}
	want := Replay{
		Frames: []Frame{
			{0, "base", files("0", "0"), "b.go", 0, 0, 0},
			{2 * time.Minute, "base", files("1", "1"), "b.go", 1, 2, 0},
			{5 * time.Minute, "base", files("1", "1"), "", 1, 2, 1},
			{9 * time.Minute, "base", files("1", "2"), "a_test.go", 1, 2, 1},
			{11 * time.Minute, "more", files("1", "2"), "", 1, 2, 1},
			{12 * time.Minute, "more", files("1", "2"), "", 1, 2, 1},
		},
		Messages: []Message{{5 * time.Minute, fromNote, "hm"}},
		// Neither the wait to begin nor the pause is a stall, and neither a note nor a save of the same text ends one.
		Stall: 7 * time.Minute, StallEnd: 3,
	}
	if diff := cmp.Diff(want, s.Replay()); diff != "" {
		t.Error(diff)
	}
	s.Events[len(s.Events)-1].At = start.Add(2 * time.Hour)
	if r := s.Replay(); r.Stall != 21*time.Minute || r.StallEnd != 5 {
		t.Errorf("a stall that lasts to the end is %v, at frame %d", r.Stall, r.StallEnd)
	}
}
