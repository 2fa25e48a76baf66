package ui

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"chiron/engine/app"
	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
	"chiron/panes"
)

func (s *sessionScreen) setBusy(doing string) {
	s.busy, s.busySince = doing, s.app.Now()
	s.showBadge()
}

func (s *sessionScreen) showBadge() {
	t, r := s.theme, s.result
	count := panes.S(t.Fail, fmt.Sprintf("✗ %d/%d ", r.Count(runner.Passed), len(r.Cases)))
	took := panes.S(t.Muted, words.If(r.Millis > 0, fmt.Sprintf("· %.2fs ", float64(r.Millis)/1000)))
	switch waited := s.app.Now().Sub(s.busySince); {
	case s.busy != "" && waited >= 2*time.Second:
		s.runner.Badge = []panes.Span{panes.S(t.Accent, fmt.Sprintf("%s… %ds ", s.busy, int(waited.Seconds())))}
	case s.busy != "":
		s.runner.Badge = []panes.Span{panes.S(t.Accent, s.busy+"… ")}
	case len(r.Cases) == 0 && r.Problem == nil:
		s.runner.Badge = nil
	case r.Green():
		s.runner.Badge = []panes.Span{panes.S(t.Pass, "✓"+strings.TrimPrefix(count.Text, "✗")), took}
	default:
		s.runner.Badge = []panes.Span{count, took}
	}
}

// showResult fills the runner pane, and marks the failures in the editor.
func (s *sessionScreen) showResult() {
	s.runner.Show(s.result, s.typeErrors)
	s.showBadge()
	for _, file := range s.editor.Files {
		file.Marks = nil
	}
	mark := func(name string, line int, symbol panes.Span) {
		if file := s.editor.Named(name); file != nil {
			file.Marks = append(file.Marks, panes.Mark{First: line, Last: line, Symbol: symbol.Text, Style: symbol.Style})
		}
	}
	for _, d := range s.typeErrors {
		mark(d.File, d.Line, panes.S(s.theme.Warn, "!"))
	}
	for _, c := range s.result.Cases {
		mark(c.File, c.Line, panes.S(s.theme.Fail, "✗"))
	}
	if p := s.result.Problem; p != nil {
		mark(p.File, p.Line, panes.S(s.theme.Fail, "✗"))
	}
}

// changedOutside runs the tests after a save in another editor, unless that would cost the player, or hide a gate's result.
func (s *sessionScreen) changedOutside() {
	last := s.session.Events[len(s.session.Events)-1]
	switch isOurs := last.Type == session.Entered || last.Type == session.Said && last.Files != nil; {
	case s.kit != nil:
		s.lockKit()
		s.showKit()
		if s.kit.TestCost > 0 || s.checks != s.runner || isOurs {
			s.snapshot()
			return
		}
	case isOurs && s.isCoached() && maps.Equal(shownFiles(s.session, last.Files), s.texts()):
		return
	}
	s.test()
}

func (s *sessionScreen) texts() exercise.Files {
	files := exercise.Files{}
	for _, file := range s.editor.Files {
		files[file.Name] = file.Text()
	}
	return files
}

func (s *sessionScreen) test() {
	if s.stalled != "" {
		s.prepare()
	} else if s.timer.State.Ready && !s.gating && app.CanHandIn(s.session, s.timer.State) {
		s.runTests(runner.Case{})
	}
}

// startRun cancels the run before, and gives what shows results as they come in.
func (s *sessionScreen) startRun(doing string) (context.Context, app.Watcher) {
	ctx := s.run.next(s.view.ctx)
	s.types.stop()
	s.setBusy(doing)
	for _, file := range s.editor.Files {
		file.Unsaved = false
	}
	return ctx, app.Watcher{
		Result: func(partial runner.Result) {
			s.postWhile(ctx, func() {
				s.result, s.typeErrors = partial, nil
				s.showResult()
			})
		},
		Doing: func(doing string) { s.postWhile(ctx, func() { s.busy = doing }) },
	}
}

func (s *sessionScreen) runTests(only runner.Case) {
	if s.gating {
		return
	}
	ctx, progress := s.startRun("running")
	current, before := s.session, s.result
	if only.Name != "" {
		progress.Result = nil
	}
	s.work(ctx, func() update {
		tested, run, err := s.app.Test(ctx, current, only, progress)
		return func() {
			if s.setBusy(""); s.failed(err) {
				return
			}
			s.result, s.typeErrors = withRerun(before, run.Result, only), nil
			s.showResult()
			s.show(tested)
			s.checkTypes(run.Files)
		}
	})
}

// withRerun puts the result of one test into the run before.
func withRerun(before, rerun runner.Result, only runner.Case) runner.Result {
	at := slices.IndexFunc(before.Cases, func(c runner.Case) bool { return c.ID() == only.ID() })
	if only.Name == "" || at < 0 || len(rerun.Cases) != 1 {
		return rerun
	}
	cases := slices.Clone(before.Cases)
	cases[at], rerun.Cases = rerun.Cases[0], cases
	return rerun
}

// checkTypes follows the results, since tsc takes longer than the tests do.
func (s *sessionScreen) checkTypes(files exercise.Files) {
	if s.result.DoesNotCompile() {
		return
	}
	ctx, current := s.types.next(s.view.ctx), s.session
	s.work(ctx, func() update {
		found := s.app.TypeErrors(ctx, current, files)
		return func() {
			s.typeErrors = found
			s.showResult()
		}
	})
}

func (s *sessionScreen) done() {
	switch state := s.timer.State; {
	case s.gating || !state.Ready:
	case s.session.Kind == progress.Exam || s.kit != nil && state.Phases[state.Current+1].Untimed:
		s.confirm("Hand it in?", s.handInWarning(), "Yes, hand it in", s.runGate)
	default:
		s.runGate()
	}
}

func (s *sessionScreen) handInWarning() string {
	gates := s.session.Of(session.Gated)
	switch {
	case !s.session.HasCode():
		return "That is final: the clock stops, and the questions begin."
	case len(gates) > 0 && gates[len(gates)-1].Text != "" && maps.Equal(shownFiles(s.session, gates[len(gates)-1].Files), s.texts()):
		return "It is unfinished, and is marked as it stands. That is final."
	}
	return "That is final. If a visible test fails" + words.If(s.kit == nil, " or a part is untouched") + ", you are told first, and can go on working."
}

func (s *sessionScreen) runGate() {
	s.flush(func() {
		ctx, progress := s.startRun(words.Either(s.session.Kind == progress.Interview, "the interviewer's tests", "checking"))
		current := s.session
		s.gating = true
		s.bring(s.checks)
		s.work(s.view.ctx, func() update {
			gated, run, err := s.app.Done(ctx, current, progress)
			return func() {
				s.gating = false
				if s.setBusy(""); ctx.Err() != nil || s.failed(err) {
					return
				}
				if len(run.Cases) > 0 || run.Problem != nil {
					s.result, s.typeErrors = run.Result, nil
				}
				s.showResult()
				s.show(gated)
				s.poll()
			}
		})
	})
}

func (s *sessionScreen) showDetail(c runner.Case) {
	title, detail := c.Name, cmp.Or(c.Detail, c.Message)
	if p := s.result.Problem; p != nil && detail == "" {
		title, detail = "The run", p.String()+"\n\n"+p.Detail
	}
	var lines []panes.Line
	for line := range strings.SplitSeq(strings.TrimSpace(detail), "\n") {
		style := s.theme.Text
		if strings.HasPrefix(line, "- ") {
			style = s.theme.Pass // what was expected
		} else if strings.HasPrefix(line, "+ ") {
			style = s.theme.Fail
		}
		lines = append(lines, panes.L(panes.S(style, line)))
	}
	if detail == "" {
		lines = panes.Lines(s.theme.Text, 0, "It "+c.Status+".")
	}
	if c.Output != "" {
		lines = slices.Concat(lines, []panes.Line{{}, panes.L(panes.S(s.theme.Text.Bold(true), "It printed:"))}, panes.Lines(s.theme.Muted, 0, c.Output))
	}
	s.read(title, lines)
}
