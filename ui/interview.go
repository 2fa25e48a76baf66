package ui

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/interview"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/panes"
)

// The things that the conversation's input line can be.
const (
	saysNote   = "note › "
	saysAsk    = "ask › "
	saysAnswer = "answer › "
)

var languageNames = map[string]string{"ts": "TypeScript", "go": "Go"}

type interviewScreen struct {
	*workspace
	runner *panes.Runner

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
func shownFiles(files exercise.Files) exercise.Files {
	shown, sources := files.With(), files.Sources()
	maps.DeleteFunc(shown, func(name, _ string) bool {
		_, isSource := sources[name]
		return !isSource && !exercise.IsTest(name)
	})
	return shown
}

func (w *Window) showInterview(active *session.Session) {
	read := func() (exercise.Files, error) {
		files, err := exercise.ReadProject(active.Plan.Dir)
		return shownFiles(files), err
	}
	load(w, func(context.Context) (exercise.Files, error) {
		if files, _ := read(); len(files) > 0 {
			return files, nil
		}
		return shownFiles(active.State(w.app.Now()).Files), nil
	}, func(files exercise.Files) {
		title := "Interview · "
		if active.Plan.Repeat {
			title = "Repeat · "
		}
		v := w.enter(title + active.Plan.Title + " · " + languageNames[active.Plan.Exercise.Lang])
		s := &interviewScreen{runner: panes.NewRunner(w.theme), session: active}
		s.workspace = w.newWorkspace(w.newDesk(v, active.Plan.Dir, files, read), s.runner, "Interviewer")
		s.runner.Jump, s.talk.Send, s.talk.Input.Label = s.jump, s.send, saysNote
		s.changed, s.idle = s.test, s.snapshot
		// In the last minute, what counts is the last snapshot before the cut.
		s.autosaved = func() {
			if s.timer.State.Remaining <= 0 {
				s.snapshot()
			}
		}
		v.status, v.restyle, v.actions, v.footer, v.tick = s.countdown, s.restyle, s.offeredHere, s.hints, s.tick
		v.leave = func() {
			s.leave()
			s.snapshot()
			draft := s.talk.Input.Text()
			s.store(func() error { return s.app.SetDraft(active, draft) }, nil)
		}
		load(w, func(context.Context) (string, error) { return w.app.Draft(active) }, s.talk.Input.Paste)
		s.show(active)
		s.prepare()
	})
}

// prepare installs what is missing, starts the clock and runs the tests once.
func (s *interviewScreen) prepare() {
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
			s.runner.Empty = nil
			s.show(ready)
			s.runTests(runner.Case{})
			s.begin()
		}
	})
}

// show takes a newer version of the session, from this screen or from the shell.
func (s *interviewScreen) show(newer *session.Session) {
	if len(newer.Events) >= len(s.session.Events) {
		s.session = newer
	}
	state := s.session.State(s.app.Now())
	s.timer.State = state
	switch {
	case state.Abandoned:
		s.showHome()
		s.inform("The interview was abandoned, or its folder is gone.")
		return
	case state.Closed:
		if state.TimeUp {
			s.interrupt(nil)
		}
		s.showDebrief(s.session)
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

// announce repeats in a notice the first thing that was said while the conversation is out of sight.
func (s *interviewScreen) announce(messages []session.Message) {
	state := s.timer.State
	inSight := slices.Contains(s.drawn, panes.Pane(s.talk)) || state.Prompt != nil
	first := messages[slices.IndexFunc(messages, func(m session.Message) bool { return m.From == session.FromMode })]
	// The runner pane shows why a gate stayed shut.
	isShutGate := s.session.Events[len(s.session.Events)-1].Type == session.Gated
	if (!inSight || state.TimeUp && s.prompt == nil) && !isShutGate {
		s.notices = nil
		s.say(s.theme.Accent, first.Text)
	}
}

func (s *interviewScreen) restyle() {
	t, state, lang := s.theme, s.timer.State, s.session.Plan.Exercise.Lang
	brief := panes.Markdown(t, lang, state.Phase().Brief)
	// Earlier briefs still hold, so they stay in reach.
	for _, earlier := range slices.Backward(state.Phases[:state.Current]) {
		if earlier.Exit == session.ByTests && earlier.State != session.Skipped && state.Phase().Exit == session.ByTests {
			brief = slices.Concat(brief, []panes.Line{{}, panes.L(panes.S(t.Muted, "── from "+earlier.Name+" ──"))}, panes.Markdown(t, lang, earlier.Brief))
		}
	}
	s.brief.Set(append(brief, s.whereToEdit()...))
	s.brief.Badge = []panes.Span{panes.S(t.Muted, state.Phase().Name+" ")}

	var lines []panes.Line
	s.talk.Reveal = -1
	for i, m := range state.Messages {
		if i > 0 {
			lines = append(lines, panes.Line{})
		}
		if i >= min(s.heard, len(state.Messages)-1) && s.talk.Reveal < 0 || state.Prompt != nil && i == len(state.Messages)-1 {
			s.talk.Reveal = len(lines)
		}
		said, label := panes.Markdown(t, lang, m.Text), panes.S(t.Accent, session.Clock(m.Elapsed)+" ")
		if m.From != session.FromMode {
			said, label = panes.Lines(t.Muted, 0, m.Text), panes.S(t.Muted, session.Clock(m.Elapsed)+" "+m.From+": ")
		}
		if len(said) > 0 {
			said[0].Spans = append([]panes.Span{label}, said[0].Spans...)
		}
		lines = append(lines, said...)
	}
	s.talk.Set(lines)
	if state.Prompt == nil {
		s.talk.Input.Placeholder = showKeys(s.keyList("note")) + " think aloud · " + showKeys(s.keyList("ask")) + " ask"
	}
	s.showResult()
}

// tick keeps the clock, and follows what the shell does.
func (s *interviewScreen) tick() {
	s.timer.State = s.session.State(s.app.Now())
	s.poll()
	s.showBadge()
	if s.following || s.gating {
		return
	}
	s.following = true
	ctx, current := s.view.ctx, s.session
	if s.timer.State.Expired(s.app.Now()) {
		s.run.stop()
		s.setBusy("time is up; testing your work")
	}
	s.work(ctx, func() update {
		settled, err := s.app.Settle(ctx, current)
		if err == nil {
			settled, err = s.app.Nudge(settled)
		}
		return func() {
			if s.following = false; !s.failed(err) {
				s.followed(settled)
			}
		}
	})
}

// followed shows a run that was made elsewhere, unless this screen has one of its own under way.
func (s *interviewScreen) followed(settled *session.Session) {
	isNews := len(settled.Events) > len(s.session.Events)
	if state := settled.State(s.app.Now()); isNews && state.Run != nil && (s.busy == "" || state.TimeUp) {
		s.result = *state.Run
		s.setBusy("")
		s.showResult()
	}
	s.show(settled)
}

// change appends to the session in its turn.
func (s *interviewScreen) change(job func(*session.Session) (*session.Session, error), onFailure func()) {
	current := s.session
	s.inOrder(s.view.ctx, func() update {
		changed, err := job(current)
		return func() {
			if !s.failed(err) {
				s.show(changed)
			} else if onFailure != nil {
				onFailure()
			}
		}
	})
}

func (s *interviewScreen) snapshot() { s.change(s.app.Snapshot, nil) }

func (s *interviewScreen) offeredHere() map[string]func() {
	state := s.timer.State
	speak := func(label string) func() {
		return func() { s.talk.Input.Label, s.view.focus = label, s.talk }
	}
	actions := map[string]func(){"debrief": s.askToEnd, "abandon": s.askToAbandon}
	if !state.Phase().Untimed {
		actions["pause"] = func() {
			s.change(func(current *session.Session) (*session.Session, error) {
				return s.app.SetPaused(current, !state.Paused)
			}, nil)
		}
	}
	if state.Prompt != nil {
		actions["note"], actions["done"] = speak(saysAnswer), s.askToEnd
		return s.actions(actions)
	}
	actions["note"], actions["ask"], actions["done"] = speak(saysNote), speak(saysAsk), s.done
	actions["save"] = func() {
		s.bring(s.runner)
		s.flush(s.test)
	}
	if c, ok := s.runner.Case(); ok {
		actions["rerun-test"] = func() { s.flush(func() { s.runTests(c) }) }
		actions["test-detail"] = func() { s.showDetail(c) }
	} else if s.result.Problem != nil {
		actions["test-detail"] = func() { s.showDetail(runner.Case{}) }
	}
	return s.actions(actions)
}

func (s *interviewScreen) hints() []hint {
	state := s.timer.State
	switch {
	case state.Prompt != nil:
		return []hint{{"note", "answer"}, {"done", "skip to the report"}, {"focus", "pane"}, {"zoom", ""}}
	case state.Paused:
		return []hint{{"pause", "resume"}, {"home", ""}}
	case s.view.focus == s.runner:
		return []hint{{"rerun-test", ""}, {"test-detail", ""}, {"save", "run"}, {"done", ""}, {"focus", "pane"}, {"zoom", ""}}
	}
	return []hint{{"save", "run"}, {"done", ""}, {"note", ""}, {"focus", "pane"}, {"next-file", "file"}, {"ask", ""}, {"own-editor", ""}, {"pause", ""}}
}

func (s *interviewScreen) send(text string) {
	label := s.talk.Input.Label
	s.flush(func() {
		s.change(func(current *session.Session) (*session.Session, error) {
			switch label {
			case saysAnswer:
				return s.app.Answer(current, text)
			case saysAsk:
				return s.app.Ask(current, text)
			}
			return s.app.Note(current, "", text)
		}, func() { s.talk.Input.Set(text) })
	})
	if label == saysNote {
		s.view.focus = s.main()
	}
}

func (s *interviewScreen) askToEnd() {
	question, end := "The work is tested as it stands, and the clock stops for good.", s.app.Stop
	if s.timer.State.Phase().Untimed {
		question, end = "The questions that are left stay unanswered.", s.app.Debrief
	}
	s.confirm("End now?", question, "Yes, end now", func() {
		s.flush(func() {
			s.run.stop()
			s.setBusy("testing your work")
			current := s.session
			load(s.Window, func(ctx context.Context) (*session.Session, error) { return end(ctx, current) }, func(ended *session.Session) {
				s.setBusy("")
				s.followed(ended)
			})
		})
	})
}

func (s *interviewScreen) askToAbandon() {
	s.confirm("Abandon?", fmt.Sprintf("There will be no debrief and no result. Your files stay in %s.", s.session.Plan.Dir), "Yes, abandon it", func() { s.change(s.app.Abandon, nil) })
}
