package ui

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"chiron/engine/app"
	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/gauntlet"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
	"chiron/panes"
)

// The things that the conversation's input line can be.
const (
	saysNote   = "note › "
	saysAsk    = "ask › "
	saysAnswer = "answer › "
	saysTool   = "tool › "
	saysFile   = "new file › "
)

const longestNotice = 150

// A sessionScreen is the workspace of an interview, a gauntlet, or a task of the coach's.
type sessionScreen struct {
	*workspace
	runner *panes.Runner
	// kit is nil outside gauntlets.
	kit *kit

	session *session.Session
	// phase, heard and prompt are what the screen has shown, to tell what is new.
	phase  string
	heard  int
	prompt *session.Event

	result     runner.Result
	typeErrors []runner.Diagnostic
	// busy says what is running, and since when.
	busy              string
	busySince         time.Time
	gating, following bool
	stalled           string
	run, types        slot
}

// shownFiles leaves the project's configuration out of the editor's tabs.
func shownFiles(s *session.Session, files exercise.Files) exercise.Files {
	shown, config := files.With(), s.Plan.Exercise.Config()
	maps.DeleteFunc(shown, func(name, _ string) bool { return config[name] != "" })
	if s.Kind != progress.Gauntlet {
		return shown.Sources().With(shown.Tests())
	}
	return shown
}

func (w *Window) showSession(active *session.Session) {
	if active.Plan.Dir == "" {
		w.showCheckup(active)
		return
	}
	read := func() (exercise.Files, error) {
		files, err := exercise.ReadProject(active.Plan.Dir)
		return shownFiles(active, files), err
	}
	load(w, func(context.Context) (exercise.Files, error) {
		snapshot := shownFiles(active, active.State(w.app.Now()).Files)
		files, err := read()
		if err != nil || len(files) == 0 { // the last snapshot stands in for what can't be read
			files = snapshot.With(files)
		}
		return files, nil
	}, func(files exercise.Files) {
		v := w.enter(titleOf(active))
		s := &sessionScreen{runner: panes.NewRunner(w.theme), session: active}
		s.workspace = w.newWorkspace(w.newDesk(v, active.Plan.Dir, files, read), s.runner, cmp.Or(speakers[active.Kind], "Coach"))
		s.runner.Jump, s.talk.Send, s.talk.Input.Label = s.jump, s.send, s.usualLabel()
		s.changed, s.idle = s.changedOutside, s.snapshot
		// In the last minute, what counts is the last snapshot before the cut.
		s.autosaved = func() {
			if active.Plan.Limit > 0 && s.timer.State.Remaining <= time.Minute {
				s.snapshot()
			}
		}
		v.status, v.restyle, v.actions, v.footer, v.tick, v.leave = s.status, s.restyle, s.offeredHere, s.hints, s.tick, s.depart
		if active.Kind == progress.Gauntlet {
			s.openKit()
		}
		load(w, func(context.Context) (string, error) { return w.app.Draft(active) }, s.talk.Input.Paste)
		s.show(active)
		s.prepare()
	})
}

// depart stops the clock of a kata, which waits for the learner.
func (s *sessionScreen) depart() {
	s.notices = slices.DeleteFunc(s.notices, func(notice panes.Span) bool { return notice.Style == s.theme.Accent }) // they were about this session
	s.leave()
	s.snapshot()
	current, draft := s.session, s.talk.Input.Text()
	s.store(func() (err error) {
		if current.Plan.Parks {
			_, err = s.app.SetPaused(current, true)
		}
		return errors.Join(err, s.app.SetDraft(current, draft))
	}, nil)
}

func (s *sessionScreen) isCoached() bool { return speakers[s.session.Kind] == "" }

func (s *sessionScreen) usualLabel() string {
	return words.Either(s.isCoached(), saysAsk, saysNote)
}

// status is a countdown where there is a limit, and else the time so far.
func (s *sessionScreen) status() []panes.Span {
	if state := s.timer.State; s.session.Plan.Limit == 0 {
		return []panes.Span{panes.S(s.theme.Muted, words.If(state.Paused, "paused · ")+state.Phase().Name+" · "), panes.S(s.theme.Text.Bold(true), session.Clock(state.Elapsed))}
	}
	return append(s.kit.spending(s.theme), s.countdown()...)
}

// prepare installs what is missing, starts the clock and runs the tests once.
func (s *sessionScreen) prepare() {
	if state := s.timer.State; state.Closed || state.Phase().Untimed {
		return
	}
	ctx, current := s.view.ctx, s.session
	s.stalled = ""
	s.setBusy("getting ready")
	s.work(ctx, func() update {
		ready, err := s.app.Prepare(ctx, current, func(text string) {
			s.postWhile(ctx, func() {
				s.runner.Empty = panes.Lines(s.theme.Accent, 0, text+" The clock starts afterwards.")
				s.setBusy("installing")
				s.bring(s.runner)
			})
		})
		return func() {
			if s.setBusy(""); err != nil {
				s.stalled = err.Error()
				s.runner.Empty = panes.Lines(s.theme.Fail, 0, s.stalled+", and so does "+s.keys.shown("save")+".")
				s.bring(s.runner)
				return
			}
			s.runner.Empty = panes.Lines(s.theme.Muted, 0, s.keys.shown("save")+" runs the tests."+s.kit.testCost())
			s.show(ready)
			if s.kit == nil { // in a gauntlet, when to run the tests is the player's choice
				s.runTests(runner.Case{})
				s.begin()
			}
		}
	})
}

// show takes a newer version of the session, from this screen or from the shell.
func (s *sessionScreen) show(newer *session.Session) {
	if len(newer.Events) >= len(s.session.Events) {
		s.session = newer
	}
	state := s.session.State(s.app.Now())
	s.timer.State = state
	switch {
	case state.Abandoned:
		s.showHome()
		s.inform("The session has ended with no result. " + app.WhatStays(s.session))
		return
	case state.Parked:
		s.showHome()
		s.inform("The kata was parked, since something else has begun.")
		return
	case state.Closed:
		if state.TimeUp {
			s.interrupt(nil)
		}
		s.showDebrief(s.session, "")
		return
	}
	isNewPhase, isNews := state.Phase().Name != s.phase, len(state.Messages) > s.heard
	if isNewPhase || isNews {
		s.restyle()
	}
	if isNews && s.phase != "" && state.Messages[len(state.Messages)-1].From == session.FromMode {
		s.announce(state.Messages[s.heard:])
	}
	if isNewPhase {
		s.brief.Reveal, s.front = 0, s.brief
		s.turnToWork()
	}
	if s.kit != nil {
		s.showKit()
	}
	if state.Prompt == nil && s.prompt != nil {
		s.talk.Input.Label, s.talkFirst, s.view.focus = s.usualLabel(), false, s.main()
		if isNews { // the reply to the answer
			s.front = s.talk
		}
	}
	if name, line := interview.Cited(s.session, state.Prompt); isNews && s.editor.Named(name) != nil {
		s.editor.Show(s.editor.Named(name))
		s.editor.File().GoTo(line)
	}
	if state.Prompt != nil && s.prompt == nil {
		s.talk.Input.Label, s.talkFirst = saysAnswer, true
		s.talk.Input.Placeholder = "type, then Enter"
		// Keys that were meant for the code mustn't become an answer.
		if s.front = s.talk; !state.TimeUp || s.phase == "" {
			s.view.focus, s.view.zoomed = s.talk, false
		}
	}
	s.phase, s.heard, s.prompt = state.Phase().Name, len(state.Messages), state.Prompt
}

// turnToWork puts the file that the brief names first in front, once it is there.
func (s *sessionScreen) turnToWork() {
	if !s.isCoached() {
		return
	}
	name := coach.WorkFile(s.session, s.timer.State.Phase().Name)
	s.catchUp(func() { s.editor.Show(s.editor.Named(name)) })
}

// announce repeats in a notice the first thing that was said while the conversation is out of sight.
func (s *sessionScreen) announce(messages []session.Message) {
	state := s.timer.State
	inSight := slices.Contains(s.drawn, panes.Pane(s.talk)) || state.Prompt != nil
	first := messages[slices.IndexFunc(messages, func(m session.Message) bool { return m.From == session.FromMode })]
	// The runner pane shows why a gate stayed shut, so that needs only a word.
	isShutGate := s.session.Events[len(s.session.Events)-1].Type == session.Gated && s.kit == nil && s.session.Kind != progress.Exam
	if isShutGate && !inSight {
		sentence, _, _ := strings.Cut(first.Text, ". ")
		s.inform(strings.TrimSuffix(sentence, ".") + ".")
	} else if !isShutGate && (!inSight || state.TimeUp && s.prompt == nil) {
		s.notices = nil
		// What is longer than a notice is read where it stands.
		if s.isCoached() && len(first.Text) > longestNotice {
			s.front = s.talk
		} else {
			s.say(s.theme.Accent, strings.ReplaceAll(first.Text, "`", ""))
		}
	}
}

func (s *sessionScreen) restyle() {
	t, state, lang := s.theme, s.timer.State, s.session.Plan.Exercise.Lang
	brief := panes.Markdown(t, lang, state.Phase().Brief)
	// A narrow editor cuts the statement's lines off.
	if width, _ := s.screen.Size(); width < wideWidth && interview.Statement(s.session.Plan.Exercise) != "" {
		brief = slices.Concat(brief, []panes.Line{{}, panes.L(panes.S(t.Muted, "── the statement ──"))}, panes.Markdown(t, lang, interview.Statement(s.session.Plan.Exercise)))
	}
	// Earlier briefs still hold, so they stay in reach.
	for _, earlier := range slices.Backward(state.Phases[:state.Current]) {
		if earlier.Exit == session.ByTests && earlier.State != session.Skipped && (state.Phase().Exit == session.ByTests || s.kit != nil) {
			brief = slices.Concat(brief, []panes.Line{{}, panes.L(panes.S(t.Muted, "── from "+earlier.Name+" ──"))}, panes.Markdown(t, lang, gauntlet.WithoutHouseRules(earlier.Brief)))
		}
	}
	s.brief.Set(append(brief, s.whereToEdit()...))
	s.brief.Badge = []panes.Span{panes.S(t.Muted, state.Phase().Name+" ")}

	s.fillTalk(s.talk, lang, state, s.heard, "")
	switch {
	case state.Prompt != nil:
	case s.isCoached():
		s.talk.Input.Placeholder = s.keys.shown("ask-coach") + " ask" + words.If(coach.HasHints(s.session, state.Phase().Name), " · "+s.keys.shown("hint")+" hint")
	default:
		s.talk.Input.Placeholder = showKeys(s.keyList("note")) + words.Either(s.kit == nil, " think aloud · ", " journal · ") + showKeys(s.keyList("ask")) + " ask"
	}
	s.showResult()
}
