// Package session is the one model behind every mode: a plan, and an
// append-only log of events. State is a fold over the log. A mode is handed
// the time and the files as a Turn, and gives events back as a Step.
//
// Plans and events are stored, so their JSON names are a format.
package session

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/runner"
)

// A Session is one drill, interview or other sitting of a mode.
type Session struct {
	ID      string
	Kind    string
	Project string
	// Key finds the session again, as a drill's site does.
	Key    string
	Plan   Plan
	Events []Event
}

// A Summary tells of a session without its log.
type Summary struct {
	ID, Kind, Key string
	Updated       time.Time
	Open, Parked  bool
}

// A Plan is what a mode asks for. It is complete, so a session still opens
// after its exercise has changed or gone.
type Plan struct {
	Title    string             `json:"title"`
	Dir      string             `json:"dir,omitempty"`
	Exercise *exercise.Exercise `json:"exercise,omitempty"`
	Phases   []Phase            `json:"phases"`
	// Limit, if set, ends the work once Grace has passed too.
	Limit  time.Duration `json:"limit,omitempty"`
	Grace  time.Duration `json:"grace,omitempty"`
	Nudges []Nudge       `json:"nudges,omitempty"`
	// Exclusive sessions can't run beside each other.
	Exclusive bool `json:"exclusive,omitempty"`
	// Parks is true of an exclusive session that makes way for another, with its clock stopped.
	Parks bool `json:"parks,omitempty"`
	// Repeat marks a retry, which stays out of the trends.
	Repeat bool `json:"repeat,omitempty"`
	// Subject holds whatever else the mode needs.
	Subject json.RawMessage `json:"subject,omitempty"`
}

// An Exit is what ends a phase.
type Exit string

// The exits.
const (
	ByTests  Exit = "tests"
	ByAnswer Exit = "answer"
	ByGrade  Exit = "grade"
)

// A Phase is one step of a plan.
type Phase struct {
	Name   string        `json:"name"`
	Brief  string        `json:"brief,omitempty"`
	Budget time.Duration `json:"budget,omitempty"`
	Exit   Exit          `json:"exit"`
	// Within, if set, skips the phase unless it is reached by then.
	Within time.Duration `json:"within,omitempty"`
	// Untimed stops the clock for good.
	Untimed bool `json:"untimed,omitempty"`
}

// A Nudge is said once, when its time has come.
type Nudge struct {
	At   time.Duration `json:"at"`
	Text string        `json:"text"`
}

// A Type says what an event records.
type Type string

// The types of event.
const (
	Started   Type = "started" // Files
	Ready     Type = "ready"   // the clock starts
	Saved     Type = "saved"   // Files
	Tested    Type = "tested"  // Files, Result
	Gated     Type = "gated"   // Files, Result
	Passed    Type = "passed"
	Entered   Type = "entered" // Files
	TimeUp    Type = "time-up"
	Nudged    Type = "nudged" // Number counts the nudges so far
	Said      Type = "said"   // Text, to the learner
	Asked     Type = "asked"  // Text, by the learner
	Noted     Type = "noted"  // Text, Kind
	Prompted  Type = "prompted"
	Answered  Type = "answered"
	Hinted    Type = "hinted" // Number is the rung
	Shown     Type = "shown"
	Used      Type = "used"   // Kind is a tool, and Number its cost
	Graded    Type = "graded" // Files; Kind is the outcome
	Paused    Type = "paused"
	Resumed   Type = "resumed"
	Parked    Type = "parked" // paused, and no longer the active session
	Ended     Type = "ended"  // Data is the report
	Abandoned Type = "abandoned"
)

// An Event is one thing that happened.
type Event struct {
	Type  Type      `json:"-"`
	At    time.Time `json:"-"`
	Phase string    `json:"phase,omitempty"`
	// Files is a snapshot. The store keeps each text once, by its hash.
	Files  exercise.Files  `json:"files,omitempty"`
	Text   string          `json:"text,omitempty"`
	Kind   string          `json:"kind,omitempty"`
	Number int             `json:"number,omitempty"`
	Result *runner.Result  `json:"result,omitempty"`
	Data   json.RawMessage `json:"data,omitempty"`
}

// Closes reports an event after which there are no more.
func (e Event) Closes() bool { return e.Type == Ended || e.Type == Abandoned }

// Pack encodes a mode's own value for Plan.Subject or Event.Data.
func Pack(value any) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // the modes pack only plain structs
	}
	return data
}

// An Opening is all that a session begins with.
type Opening struct {
	Kind string
	// Project, if set, is the user's own that the files are from.
	Project string
	Plan    Plan
	Files   exercise.Files
	Events  []Event
}

// A Turn is what a mode decides a command from.
type Turn struct {
	*Session
	Now time.Time
	// Files are the project's, as they are now.
	Files exercise.Files
	// Progress, if set, gets a test run's result so far.
	Progress func(runner.Result)
}

// Standing is the state at the turn's moment.
func (t Turn) Standing() *State { return t.State(t.Now) }

// After gives the turn as it will be once a step is in the log.
func (t Turn) After(step Step) Turn {
	t.Session = t.With(step.Events...)
	return t
}

// Step begins one with events.
func (t Turn) Step(events ...Event) (step Step) {
	step.Add(t.Now, events...)
	return step
}

// A Step is what came of a command that may have had to run code.
type Step struct {
	Events []Event
	// Run is the result to show, if tests ran.
	Run      *runner.Result
	Advanced bool
	// Write, if set, gives files to put into the project folder. It gets the folder as it is by then, since the
	// learner may have typed while tests ran.
	Write func(project exercise.Files) exercise.Files
	// Output is shown and never stored: the answer of a tool, or words from a prompt history.
	Output string
}

// Add appends events that happen at the given time.
func (s *Step) Add(now time.Time, events ...Event) {
	for _, e := range events {
		e.At = now
		s.Events = append(s.Events, e)
	}
}

// Report decodes the report of a session that has ended.
func (s *Session) Report(into any) bool {
	ended := s.Of(Ended)
	return len(ended) > 0 && json.Unmarshal(ended[0].Data, into) == nil
}

// ErrQuestionWaits refuses a command that has to wait for an answer.
var ErrQuestionWaits = errors.New("a question is waiting: `answer` it, or end with `debrief`")

// Errors of a store.
var (
	// ErrConflict means that another instance appended first. Load, and decide again.
	ErrConflict = errors.New("the session changed meanwhile")
	// ErrBusy means that an exclusive session is active already.
	ErrBusy = errors.New("another session is active")
)

// HasCode is false for a session that is only questions, or evidence to read.
func (s *Session) HasCode() bool { return len(s.Events[0].Files.Sources()) > 0 }

// With gives the session as it will be after the events, leaving s as it is.
func (s *Session) With(events ...Event) *Session {
	next := *s
	next.Events = slices.Concat(s.Events, events)
	return &next
}

// Of lists the events of one type.
func (s *Session) Of(wanted Type) []Event {
	var events []Event
	for _, e := range s.Events {
		if e.Type == wanted {
			events = append(events, e)
		}
	}
	return events
}
