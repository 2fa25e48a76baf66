package session

import (
	"slices"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/runner"
)

// The states of a phase.
const (
	Pending = "pending"
	Active  = "active"
	Done    = "done"
	Failed  = "failed" // left without passing
	Skipped = "skipped"
)

// The speakers of a Message.
const (
	FromMode    = "chiron"
	FromLearner = "you"
	fromNote    = "note"
)

// State is a session at one moment.
type State struct {
	Phases  []PhaseState
	Current int
	// Elapsed leaves out pauses, and never runs backwards.
	Elapsed time.Duration
	// Remaining is negative in overtime. With no limit, it is of the phase's budget.
	Remaining time.Duration
	// Cutoff is the moment after which edits don't count, or zero while that can't be known.
	Cutoff time.Time

	Ready, Paused, Parked, TimeUp, Closed, Abandoned bool

	Files    exercise.Files // the latest snapshot
	Run      *runner.Result // the latest run of the visible tests
	Messages []Message
	Prompt   *Event // the question that waits for an answer
	nudged   int
}

// A PhaseState is a phase and how it went.
type PhaseState struct {
	Phase
	State         string
	Elapsed       time.Duration
	PausedFor     time.Duration
	Passed, Total int
	// Before and After are the snapshots at its start and its end.
	Before, After exercise.Files
}

// A Message is one line of the conversation.
type Message struct {
	Elapsed time.Duration
	From    string
	Text    string
}

// Phase is the one in progress, or the last one that was.
func (s *State) Phase() *PhaseState { return &s.Phases[s.Current] }

func (s *State) running() bool { return s.Ready && !s.Paused && !s.Closed && !s.Phase().Untimed }

// Expired is true when the work must be taken as it stood at Cutoff.
func (s *State) Expired(now time.Time) bool {
	return s.running() && !s.Cutoff.IsZero() && !now.Before(s.Cutoff)
}

func (s *Session) blankState() *State {
	state := &State{}
	for _, phase := range s.Plan.Phases {
		state.Phases = append(state.Phases, PhaseState{Phase: phase, State: Pending})
	}
	return state
}

// State folds the log.
func (s *Session) State(now time.Time) *State {
	state := s.blankState()
	var last time.Time
	for _, e := range s.Events {
		state.pass(s.Plan, last, e.At)
		state.apply(e)
		last = e.At
	}
	state.pass(s.Plan, last, now)
	state.Remaining = s.Plan.Limit - state.Elapsed
	if s.Plan.Limit == 0 {
		state.Remaining = state.Phase().Budget - state.Phase().Elapsed
	}
	return state
}

// pass lets time go by. A clock that was set back adds nothing.
func (s *State) pass(plan Plan, from, to time.Time) {
	span := max(0, to.Sub(from))
	if s.Paused && !s.Closed {
		s.Phase().PausedFor += span
	}
	if !s.running() {
		return
	}
	if left := plan.Limit + plan.Grace - s.Elapsed; plan.Limit > 0 {
		if left > 0 {
			s.Cutoff = from.Add(left)
		}
		span = min(span, left)
	}
	s.Elapsed += span
	s.Phase().Elapsed += span
}

var speakers = map[Type]string{Asked: FromLearner, Answered: FromLearner, Noted: fromNote}

func (s *State) apply(e Event) {
	if e.Files != nil {
		s.Files = e.Files
	}
	if e.Text != "" {
		from, ok := speakers[e.Type]
		if !ok {
			from = FromMode
		}
		s.Messages = append(s.Messages, Message{s.Elapsed, from, e.Text})
	}
	phase := s.Phase()
	switch e.Type {
	case Started:
		phase.State, phase.Before = Active, e.Files
	case Ready:
		s.Ready = true
	case Tested, Gated:
		if s.Run = e.Result; phase.Exit != ByAnswer {
			phase.Passed, phase.Total = e.Result.Count(runner.Passed), len(e.Result.Cases)
		}
	case Passed:
		phase.State, phase.After = Done, s.Files
	case Entered:
		s.enter(e.Phase)
	case TimeUp:
		s.TimeUp = true
	case Nudged:
		s.nudged = e.Number
	case Prompted:
		s.Prompt = &e
	case Answered:
		s.Prompt = nil
	case Paused, Parked, Resumed:
		s.Paused, s.Parked = e.Type != Resumed, e.Type == Parked
	case Ended, Abandoned:
		s.Closed, s.Abandoned, s.Prompt = true, e.Type == Abandoned, nil
		if phase.Untimed {
			phase.State = Done
		}
		s.leave(len(s.Phases))
	default:
	}
}

func (s *State) enter(name string) {
	next := slices.IndexFunc(s.Phases, func(p PhaseState) bool { return p.Name == name })
	if next <= s.Current {
		return
	}
	s.leave(next)
	s.Current, s.Prompt, s.Paused = next, nil, false
	s.Phase().State, s.Phase().Before = Active, s.Files
}

// leave settles the phases before the one at index until.
func (s *State) leave(until int) {
	if phase := s.Phase(); phase.State == Active {
		phase.State, phase.After = Failed, s.Files
	}
	for i := s.Current + 1; i < until; i++ {
		s.Phases[i].State = Skipped
	}
}

// Next is the phase after the current one, passing over those that it is too late for, or nil.
func (s *State) Next() *Phase {
	for _, phase := range s.Phases[s.Current+1:] {
		if (phase.Within == 0 || s.Elapsed <= phase.Within) && (phase.Untimed || s.Remaining > 0) {
			return &phase.Phase
		}
	}
	return nil
}

// Nudge gives the event for the latest nudge that is due within ahead, if it
// hasn't been said. Those before it are out of date, and are never said.
func (s *Session) Nudge(now time.Time, ahead time.Duration) (Event, bool) {
	state := s.State(now)
	due := 0
	for due < len(s.Plan.Nudges) && s.Plan.Nudges[due].At <= state.Elapsed+ahead {
		due++
	}
	if due <= state.nudged || !state.running() {
		return Event{}, false
	}
	return Event{Type: Nudged, At: now, Number: due, Text: s.Plan.Nudges[due-1].Text}, true
}
