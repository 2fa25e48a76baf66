package coach

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
)

// terms are a task's Plan.Subject: what it counts for, and what it needs besides its exercise.
type terms struct {
	// Barred says why the task can't demonstrate its skill, if it can't.
	Barred string `json:"barred,omitempty"`
	Review bool   `json:"review,omitempty"`
	// Wrong is the solution under critique.
	Wrong  string  `json:"wrong,omitempty"`
	Quarry *quarry `json:"quarry,omitempty"`
}

// A task is a turn of a kata, an exam, a hunt or a critique.
type task struct {
	Coach
	session.Turn
	terms
	// kata is nil in a hunt.
	kata  *kata
	state *session.State
}

func (c Coach) task(turn session.Turn) *task {
	t := &task{Coach: c, Turn: turn, state: turn.Standing()}
	_ = json.Unmarshal(turn.Plan.Subject, &t.terms) // written by an opening
	if t.Quarry == nil {
		t.kata, _ = open(turn.Plan.Exercise) // the opening has read it before
	}
	return t
}

func (t *task) phase() string { return t.state.Phase().Name }

func say(format string, args ...any) session.Event {
	return session.Event{Type: session.Said, Text: strings.TrimSpace(fmt.Sprintf(format, args...))}
}

// enter passes the phase in progress, and begins another with the files that it adds.
func (t *task) enter(step *session.Step, phase string, added exercise.Files) {
	step.Advanced, step.Write = true, writing(added)
	step.Add(t.Now, session.Event{Type: session.Passed}, session.Event{Type: session.Entered, Phase: phase, Files: t.Files.With(added)})
}

func writing(files exercise.Files) func(exercise.Files) exercise.Files {
	return func(exercise.Files) exercise.Files { return files }
}

// gated records a run of a gate.
func (t *task) gated(result runner.Result, text string) session.Step {
	step := t.Step(session.Event{Type: session.Gated, Files: t.Files, Result: &result, Text: text})
	step.Run = &result
	return step
}

// tries counts the different things that were handed in during this phase, and failed.
func (t *task) tries(file string) int {
	seen := map[string]bool{}
	for _, e := range t.Events {
		if e.Type == session.Entered {
			clear(seen)
		} else if e.Type == session.Gated && !e.Result.Green() && e.Result.Problem == nil && e.Files[file] != t.state.Phase().Before[file] {
			seen[e.Files[file]] = true
		}
	}
	return len(seen)
}

// spelling is code without its layout and comments.
func (c Coach) spelling(files exercise.Files) string {
	var b strings.Builder
	for _, src := range c.Library.ParseAll(files) {
		for token := range src.Tree.Root.Tokens() {
			if !token.Comment {
				b.WriteString(strings.TrimSpace(token.Text()))
			}
		}
	}
	return b.String()
}

var justAnswer = regexp.MustCompile(`(?i)^\W*(?:(?:ok|okay|please|no)\W+)?(?:just answer|no farmer)\b|\b(?:just answer|no farmer)(?: it| me| please)?\W*$`)

// IsReview is true of a task that was set as a skill's review.
func IsReview(s *session.Session) bool {
	var t terms
	return json.Unmarshal(s.Plan.Subject, &t) == nil && t.Review
}

// HasHints is true in a phase in which asking for one can give something.
func HasHints(s *session.Session, phase string) bool {
	return s.Kind == progress.Kata && (phase == phasePredict || phase == phaseSolve) || phase == phaseFind
}

// WorkFile is the file that a phase is worked in.
func WorkFile(s *session.Session, phase string) string {
	switch t := (Coach{}).task(session.Turn{Session: s}); {
	case phase == phaseFind:
		return t.Quarry.Mutant.File
	case phase == phaseCatch:
		return t.Quarry.TestFile
	case phase == phaseProve:
		return t.kata.names.invariant
	case phase == phaseBreak:
		return t.kata.names.breaking
	case t.kata.Handed != "" && t.Wrong == "" && phase != phaseCounter:
		return t.kata.names.checks
	default:
		return t.kata.main()
	}
}

// Test runs the project's tests. In a kata or an exam, the constraints follow them.
func (c Coach) Test(ctx context.Context, turn session.Turn, request runner.Request) (session.Step, error) {
	t := c.task(turn)
	switch {
	case t.Wrong != "":
		return t.trySuspect(ctx)
	case t.Quarry != nil:
		request.Files, request.Race = t.Quarry.Support.With(request.Files), turn.Plan.Exercise.Race
		return session.Step{Run: new(c.Tester.Run(ctx, request))}, nil
	}
	request.Race = t.kata.Race
	result := c.Tester.Run(ctx, request)
	if result.Problem != nil || request.Only.Name != "" {
		return session.Step{Run: &result}, nil
	}
	judged, err := c.judge(ctx, t.kata, t.Files, result)
	return session.Step{Run: new(judged.result())}, err
}

// Done runs the gate of the phase in progress.
func (c Coach) Done(ctx context.Context, turn session.Turn) (session.Step, error) {
	switch t := c.task(turn); t.phase() {
	case phasePredict:
		return t.predicted(""), nil
	case phaseSolve:
		return t.solved(ctx)
	case phaseProve:
		return t.proved(ctx)
	case phaseFind:
		return t.found(ctx)
	case phaseCatch:
		return t.caught(ctx)
	case phaseBreak:
		return t.broke(ctx)
	}
	return session.Step{}, session.ErrQuestionWaits
}

// Answer takes the answer to the question that is due.
func (c Coach) Answer(turn session.Turn, text string) (session.Step, error) {
	t := c.task(turn)
	switch {
	case justAnswer.MatchString(text):
		return c.Show(turn)
	case t.state.Prompt == nil:
		return session.Step{}, errors.New("no question is waiting; this step is done in the project's files, and `done` hands it in")
	case t.phase() == phasePredict:
		return t.predicted(text), nil
	case t.phase() == phaseName:
		return t.named(text)
	}
	return t.countered(text)
}

const noHelpInExam = "An exam gives no hints and no answers until it is handed in."

// Hint climbs a rung if it may. A Hinted event says that it did.
func (c Coach) Hint(turn session.Turn) session.Step {
	t := c.task(turn)
	switch phase := t.phase(); {
	case turn.Kind == progress.Exam:
		return t.Step(say(noHelpInExam))
	case phase == phasePredict || phase == phaseSolve:
		return t.climb()
	case phase == phaseFind:
		return t.revealAfterEffort()
	case phase == phaseProve:
		return t.Step(say("The proofs have no hints. `done` runs them, and shows the case that each one misses."))
	}
	return t.Step(say("This step has no hint."))
}

// Show gives the answer for this step, without comment.
func (c Coach) Show(turn session.Turn) (session.Step, error) {
	t := c.task(turn)
	if turn.Kind == progress.Exam {
		return t.Step(say(noHelpInExam)), nil
	}
	step := t.Step(session.Event{Type: session.Shown, Text: t.answerNow()})
	switch t.phase() {
	case phasePredict:
		t.enter(&step, phaseSolve, nil)
	case phaseCounter, phaseBreak, phaseName:
		t.end(&step)
	}
	return step, nil
}

func (t *task) answerNow() string {
	k := t.kata
	switch t.phase() {
	case phasePredict:
		return k.Predict.Options[0].Text
	case phaseSolve:
		return k.stage().Solution.Markdown(k.Lang)
	case phaseProve:
		return k.Key[keyProof].Markdown(k.Lang)
	case phaseCounter:
		return k.Counter[t.state.Prompt.Number].right()
	case phaseBreak, phaseName:
		return "It is a solution in which " + k.Flaws[t.Wrong] + "."
	}
	return t.Quarry.reveal()
}

// End closes the task as it stands. An exam is marked.
func (c Coach) End(ctx context.Context, turn session.Turn) (step session.Step, err error) {
	t := c.task(turn)
	if turn.Kind == progress.Exam {
		return t.mark(ctx, step)
	}
	t.end(&step)
	return step, nil
}

func minutes(count float64) time.Duration {
	return time.Duration(count * float64(time.Minute)).Round(30 * time.Second)
}
