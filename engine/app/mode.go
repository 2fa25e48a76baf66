package app

import (
	"context"

	"chiron/engine/coach"
	"chiron/engine/gauntlet"
	"chiron/engine/interview"
	"chiron/engine/model"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
)

// A move decides one command. It may run code or ask the model, so it never runs inside a write.
type move func(session.Turn) (session.Step, error)

// A mode is how one kind of session takes each command.
type mode struct {
	test        func(session.Turn, runner.Request) (session.Step, error)
	answer, ask func(session.Turn, string) (session.Step, error)
	// stop ends the work, and end the session. late names files that were saved after the time ran out.
	stop                  func(turn session.Turn, late []string) (session.Step, error)
	done, end, hint, show move
}

func (a *App) asker(ctx context.Context) model.Asker {
	return a.Model.Asker(ctx, func(err error) { a.Notice("going on without the model: " + err.Error()) })
}

// modeOf takes a function that is told what is being run, or nil.
func (a *App) modeOf(ctx context.Context, s *session.Session, doing func(string)) mode {
	switch s.Kind {
	case progress.Interview:
		return a.interviewMode(ctx)
	case progress.Gauntlet:
		return a.gauntletMode(ctx, s)
	case progress.Checkup:
		return a.checkupMode(ctx)
	}
	c := a.coach(ctx, s.Plan.Exercise.Lang, doing)
	return mode{
		test: func(t session.Turn, request runner.Request) (session.Step, error) { return c.Test(ctx, t, request) },
		done: func(t session.Turn) (session.Step, error) { return c.Done(ctx, t) },
		stop: func(t session.Turn, _ []string) (session.Step, error) { return c.End(ctx, t) },
		hint: func(t session.Turn) (session.Step, error) { return c.Hint(t), nil },
		show: c.Show, answer: c.Answer, ask: c.Ask,
	}
}

func saying(text string) move {
	return func(t session.Turn) (session.Step, error) {
		return t.Step(session.Event{Type: session.Said, Text: text}), nil
	}
}

func (a *App) checkupMode(ctx context.Context) mode {
	c := a.coach(ctx, "", nil)
	waiting := func(session.Turn) (session.Step, error) { return session.Step{}, session.ErrQuestionWaits }
	with := func(decide func(coach.Learner) (session.Step, error)) (session.Step, error) {
		l, err := a.Learner("")
		if err != nil {
			return session.Step{}, err
		}
		return decide(l)
	}
	return mode{
		test: func(t session.Turn, _ runner.Request) (session.Step, error) { return waiting(t) },
		ask:  func(t session.Turn, _ string) (session.Step, error) { return waiting(t) },
		answer: func(t session.Turn, text string) (session.Step, error) {
			return with(func(l coach.Learner) (session.Step, error) { return c.AnswerCheckup(t, l, text) })
		},
		end: func(t session.Turn) (session.Step, error) {
			return with(func(l coach.Learner) (session.Step, error) { return c.EndCheckup(t, l), nil })
		},
		done: waiting, hint: waiting, show: waiting,
	}
}

func (a *App) referee(ctx context.Context, s *session.Session) gauntlet.Referee {
	return gauntlet.Referee{Run: a.tester(s.Plan.Exercise.Lang).Run, Model: a.asker(ctx)}
}

func (a *App) gauntletMode(ctx context.Context, s *session.Session) mode {
	r, noHelp := a.referee(ctx, s), saying("A gauntlet gives no hints and no answers. The reference route comes with the result.")
	return mode{
		test: func(t session.Turn, request runner.Request) (session.Step, error) { return r.Test(ctx, t, request) },
		done: func(t session.Turn) (session.Step, error) { return r.Done(ctx, t) },
		stop: func(t session.Turn, _ []string) (session.Step, error) { return r.Stop(ctx, t) },
		end:  r.End, ask: r.Ask, answer: r.Answer,
		hint: noHelp, show: noHelp,
	}
}

func (a *App) interviewMode(ctx context.Context) mode {
	iv := interview.Interviewer{Library: a.Library, Common: a.probes(), Model: a.asker(ctx)}
	gate := func(t session.Turn) runner.Result {
		return iv.Gate(t, func(request runner.Request) runner.Result { return a.tester(t.Plan.Exercise.Lang).Run(ctx, request) })
	}
	plea := func(text string) move {
		return func(t session.Turn) (session.Step, error) { return t.Step(iv.Ask(t.Session, t.Now, text)...), nil }
	}
	return mode{
		test: func(t session.Turn, request runner.Request) (session.Step, error) {
			e := t.Plan.Exercise
			result := runner.Result{Problem: interview.BrokenImport(e, t.Files)}
			if request.Race = e.Race; result.Problem == nil {
				result = a.tester(e.Lang).Run(ctx, request)
			}
			return session.Step{Run: &result}, nil
		},
		done: func(t session.Turn) (session.Step, error) {
			return iv.Done(t, gate(t)), nil
		},
		stop: func(t session.Turn, late []string) (session.Step, error) {
			var result *runner.Result
			if t.Standing().Phase().Exit == session.ByTests {
				result = new(gate(t))
			}
			return t.Step(iv.Stop(t.Session, t.Now, t.Files, late, result)...), nil
		},
		end: func(t session.Turn) (session.Step, error) { return t.Step(iv.End(t.Session, t.Now)...), nil },
		answer: func(t session.Turn, text string) (session.Step, error) {
			events, err := iv.Answer(t.Session, t.Now, text)
			return t.Step(events...), err
		},
		ask:  func(t session.Turn, text string) (session.Step, error) { return plea(text)(t) },
		hint: plea("Could I have a hint?"), show: plea("Could you show me the answer?"),
	}
}
