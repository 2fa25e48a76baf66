package ui

import (
	"context"
	"errors"
	"slices"
	"strings"

	"chiron/engine/app"
	"chiron/engine/coach"
	"chiron/engine/gauntlet"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
)

func (s *sessionScreen) speak(label, text string) {
	if s.talk.Input.Label, s.view.focus, s.view.zoomed = label, s.talk, false; text != "" {
		s.talk.Input.Set(text)
	}
}

func (s *sessionScreen) offeredHere() map[string]func() {
	state := s.timer.State
	actions := map[string]func(){"debrief": s.askToEnd, "abandon": s.askToAbandon, "done": s.askToEnd}
	if !state.Phase().Untimed {
		actions["pause"] = func() {
			s.change(func(current *session.Session) (*session.Session, error) {
				return s.app.SetPaused(current, !state.Paused)
			})
		}
	}
	switch label := words.Either(state.Prompt != nil, saysAnswer, s.usualLabel()); {
	case s.isCoached():
		actions["ask-coach"] = func() { s.speak(label, "") }
		if s.session.Kind != progress.Exam {
			actions["show"] = s.askToShow
		}
		if coach.HasHints(s.session, state.Phase().Name) {
			actions["hint"] = func() { s.converse(s.app.Hint, nil) }
		}
	case state.Prompt != nil:
		actions["note"] = func() { s.speak(label, "") }
	default:
		actions["note"], actions["ask"] = func() { s.speak(label, "") }, func() { s.speak(saysAsk, "") }
	}
	if app.CanHandIn(s.session, state) {
		s.addRunActions(actions)
	}
	if actions = s.actions(actions); s.kit != nil {
		s.addKitActions(actions)
	}
	return actions
}

func (s *sessionScreen) addRunActions(actions map[string]func()) {
	if actions["done"] = s.done; s.checks != s.runner {
		return
	}
	actions["save"] = func() {
		s.bring(s.runner)
		s.flush(s.test)
	}
	if c, ok := s.runner.Case(); ok {
		if actions["test-detail"] = func() { s.showDetail(c) }; c.Group != coach.ProofGroup && c.Group != coach.ConstraintGroup {
			actions["rerun-test"] = func() { s.flush(func() { s.runTests(c) }) }
		}
	} else if s.result.Problem != nil {
		actions["test-detail"] = func() { s.showDetail(runner.Case{}) }
	}
}

func (s *sessionScreen) hints() []hint {
	state := s.timer.State
	switch {
	case state.Prompt != nil && s.isCoached():
		return []hint{{"ask-coach", "answer"}, {"done", "skip"}, {"show", "just answer"}, {"focus", "pane"}, {"zoom", ""}}
	case state.Prompt != nil:
		return []hint{{"note", "answer"}, {"cite", ""}, {"open", "files"}, {"done", "skip to the report"}, {"focus", "pane"}, {"zoom", ""}}
	case state.Paused:
		return []hint{{"pause", "resume"}, {"home", ""}}
	case s.view.focus == s.runner:
		return []hint{{"rerun-test", ""}, {"test-detail", ""}, {"save", "run"}, {"done", ""}, {"focus", "pane"}, {"zoom", ""}}
	case s.kit != nil:
		return []hint{{"open", "open"}, {"save", "run"}, {"note", "journal"}, {"done", ""}, {"ask", ""}, {"focus", "pane"}, {"zoom", ""}, {"own-editor", ""}}
	}
	return []hint{{"save", "run"}, {"done", ""}, {"hint", words.If(s.session.Kind == progress.Hunt, "reveal")}, {"note", ""}, {"focus", "pane"}, {"next-file", "file"}, {"ask", ""}, {"show", "just answer"}, {"own-editor", ""}, {"pause", ""}}
}

// A turn is a command that may run code or ask the model.
type turn = func(context.Context, *session.Session) (*session.Session, app.Reply, error)

// converse takes turns in order, beside the writes, so that a slow reply never holds a save up.
func (s *sessionScreen) converse(take turn, then func(app.Reply, error)) {
	s.flushOr(func() {
		ctx, current := s.view.ctx, s.session
		s.doing = "waiting for a reply"
		s.inTurn(ctx, &s.turns, func() update {
			changed, reply, err := take(ctx, current)
			return func() {
				if s.doing = ""; !s.failed(err) {
					s.show(changed)
				}
				if then != nil && ctx.Err() == nil {
					then(reply, err)
				}
			}
		})
	}, func() {
		if then != nil {
			then(app.Reply{}, errors.New("the files weren't saved"))
		}
	})
}

func (s *sessionScreen) send(text string) {
	label := s.talk.Input.Label
	if label == saysTool || label == saysFile {
		s.sendToKit(label, text)
		return
	} else if kind, _, _ := strings.Cut(strings.ToLower(text), ":"); label == saysNote && s.kit != nil && !slices.Contains(gauntlet.JournalKinds, kind) {
		s.chooseEntry(text)
		return
	}
	s.converse(func(ctx context.Context, current *session.Session) (*session.Session, app.Reply, error) {
		switch label {
		case saysAnswer:
			return s.app.Answer(ctx, current, text)
		case saysAsk:
			return s.app.Ask(ctx, current, text)
		}
		return s.app.Note(context.WithoutCancel(ctx), current, "", text)
	}, func(_ app.Reply, err error) {
		if err != nil {
			s.talk.Input.Set(text)
		}
	})
	if label == saysNote {
		s.view.focus = s.main()
	}
}

func (s *sessionScreen) askToShow() {
	s.confirm("Just answer?", "You get the answer for this step, and this one then demonstrates nothing.", "Yes, show it", func() { s.converse(s.app.Show, nil) })
}

func (s *sessionScreen) askToEnd() {
	question, end := "The work is tested as it stands, and the clock stops for good.", s.app.Stop
	if s.timer.State.Phase().Untimed {
		question, end = "The questions that are left stay unanswered.", s.app.Debrief
	}
	s.confirm("End now?", question, "Yes, end now", func() {
		s.flush(func() {
			s.run.stop()
			s.setBusy("testing your work")
			ctx, current := s.view.ctx, s.session
			s.work(ctx, func() update {
				ended, err := end(ctx, current)
				return func() {
					if s.setBusy(""); !s.failed(err) {
						s.followed(ended)
					}
				}
			})
		})
	})
}

func (s *sessionScreen) askToAbandon() {
	s.confirm("Abandon?", "There will be no debrief and no result. "+app.WhatStays(s.session), "Yes, abandon it", func() { s.change(s.app.Abandon) })
}
