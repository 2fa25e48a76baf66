package ui

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron/engine/app"
	"chiron/engine/buffer"
	"chiron/engine/explain"
	"chiron/engine/words"
	"chiron/panes"
)

// mostDiffLines keeps a huge diff from holding the screen up.
const mostDiffLines = 3000

type gateScreen struct {
	*Window
	gate         *explain.Gate
	diff, prompt *panes.Document
	answer       *panes.Editor

	cautions []string
	outcome  explain.Outcome
	// starts are the lines of the diff pane at which the ranked regions begin.
	starts []int
	region int
	// judged is set if the window was opened for this gate alone.
	judged   func(explain.Outcome)
	version  int
	autosave slot
}

// openGate takes the branch, or if that has nothing, what isn't committed.
func (w *Window) openGate() {
	await(w, "reading the change", func(ctx context.Context, _ func(string)) (update, error) {
		wish := app.DefaultGate
		gate, err := w.app.OpenGate(ctx, wish)
		if wish.Worktree = true; err != nil || gate.Diff == "" {
			if uncommitted, errWorktree := w.app.OpenGate(ctx, wish); errWorktree == nil && uncommitted.Diff != "" {
				gate, err = uncommitted, nil
			}
		}
		if err != nil {
			return nil, err
		}
		outcome, settled, err := gate.Settled()
		return func() {
			if settled {
				w.inform("Explain: " + strings.TrimSpace(strings.TrimSuffix(outcome.Feedback, ".")+". "+outcome.Closing))
			} else {
				w.showGate(gate, nil)
			}
		}, err
	}, func(apply update) { apply() })
}

func (w *Window) showGate(gate *explain.Gate, judged func(explain.Outcome)) {
	v := w.enter("Explain · " + gate.Artifact.Slug + " against " + gate.Base)
	s := &gateScreen{Window: w, gate: gate, judged: judged, diff: panes.NewDocument(w.theme, "Diff"), prompt: panes.NewDocument(w.theme, "Question"), answer: panes.NewEditor(w.theme)}
	s.answer.Files = []*panes.File{panes.NewFile("Your answer", "")}
	v.focus, v.panes = s.answer, func() []panes.Pane { return []panes.Pane{s.answer, s.diff, s.prompt} }
	v.layout, v.actions, v.restyle, v.afterInput, v.leave = s.layout, s.actions, s.restyle, s.typed, s.keepDraft
	v.escape = func() { v.focus = s.answer }
	v.status = func() []panes.Span {
		return []panes.Span{panes.S(w.theme.Muted, fmt.Sprintf("judge: %s · pass ≥ %d", gate.Judge(), gate.PassingScore))}
	}
	v.footer = func() []hint {
		return []hint{{"continue", "close"}, {"done", "hand in"}, {"next-region", ""}, {"focus", "pane"}, {"zoom", ""}}
	}
	s.restyle()
	load(w, func(context.Context) (update, error) {
		cautions, last := w.app.Cautions(gate), w.app.LastFailure(gate)
		draft, err := w.app.GateDraft(gate)
		return func() {
			s.cautions, s.outcome = cautions, last
			if s.showPrompt(); s.answer.File().Text() == "" {
				s.answer.Paste(draft)
			}
		}, err
	}, func(apply update) { apply() })
}

func (s *gateScreen) isOver() bool { return s.outcome.Status != "" && s.outcome.Status != explain.Fail }

func (s *gateScreen) layout(a area) []panes.Pane {
	const leastAnswer = 6
	if a.wide() {
		left, right := a.cutLeft(a.width * 11 / 20)
		top, bottom := right.cutTop(min(s.prompt.Height(right.width), right.height-2*leastAnswer))
		return []panes.Pane{left.place(s.diff), top.place(s.prompt), bottom.place(s.answer)}
	}
	// The feedback may take the diff's room; the question alone may not.
	rest, bottom := a.cutBottom(leastAnswer)
	most := 7
	if s.outcome.Status != "" && s.view.focus != s.diff {
		most = rest.height - leastAnswer
	}
	if s.view.focus == s.prompt {
		most = rest.height - 3
	}
	top, middle := rest.cutBottom(min(s.prompt.Height(a.width), most))
	return []panes.Pane{top.place(s.diff), middle.place(s.prompt), bottom.place(s.answer)}
}

// restyle puts the ranked regions first, and the rest in the order of the diff.
func (s *gateScreen) restyle() {
	t, regions := s.theme, s.gate.Regions()
	rest := slices.SortedFunc(slices.Values(s.gate.Hunks[len(regions):]), func(a, b explain.Hunk) int { return a.At - b.At })
	var lines []panes.Line
	s.starts = nil
	for i, h := range slices.Concat(regions, rest) {
		head, room := panes.L(panes.S(t.Muted, "── "+h.Place())), mostDiffLines-len(lines)
		if i < len(regions) {
			style := t.Region.On(t.Warn).Bold(true)
			head, room = panes.Line{Spans: []panes.Span{panes.S(style, fmt.Sprintf("▌%d  %s", i+1, h))}, Fill: &style, Hang: 4}, mostDiffLines/4
			s.starts = append(s.starts, len(lines))
		} else if room <= 0 {
			lines = append(lines, panes.L(panes.S(t.Muted, fmt.Sprintf("… and %d more hunks", len(s.gate.Hunks)-i))))
			break
		}
		body := h.Lines
		if len(body) > 0 && strings.HasPrefix(body[0], "@@") {
			// In a small window, the context before a change could be all that shows.
			for width, _ := s.screen.Size(); width < wideWidth && len(body) > 2 && strings.HasPrefix(body[2], " ") && strings.HasPrefix(body[1], " "); {
				body = body[1:]
			}
			lines = append(append(lines, head), panes.DiffLines(t, h.Path, "\n\n"+strings.Join(body[1:min(len(body), room+1)], "\n"))...)
		} else {
			lines = append(append(lines, head), panes.Lines(t.Muted, 2, strings.Join(body, "\n"))...)
		}
		if len(body) > room+1 {
			lines = append(lines, panes.L(panes.S(t.Muted, fmt.Sprintf("… and %d more lines", len(body)-room-1))))
		}
		lines = append(lines, panes.Line{})
	}
	s.diff.Set(lines)
	s.diff.Badge = []panes.Span{panes.S(t.Muted, fmt.Sprintf("riskiest first · %d ranked of %d ", len(regions), len(s.gate.Hunks)))}
	s.showPrompt()
}

func (s *gateScreen) showPrompt() {
	t, o := s.theme, s.outcome
	if o.Status == "" {
		lines := panes.Lines(t.Text, 0, explain.Question)
		if s.gate.Evidence != "" {
			lines = append(lines, panes.Markdown(t, "", s.gate.Evidence)...)
		}
		for _, caution := range s.cautions {
			lines = append(lines, panes.Lines(t.Warn, 0, caution)...)
		}
		s.prompt.Set(lines)
		return
	}
	style := s.outcomeStyle(o.Status)
	summary := o.Lines()
	lines := append([]panes.Line{panes.L(panes.S(style.Bold(true), strings.Join(summary[:len(summary)-1], " · ")))}, panes.Lines(t.Text, 0, o.Feedback)...)
	for _, question := range o.Questions {
		lines = append(lines, panes.L(panes.S(t.Accent, "? "), panes.S(t.Text, question)).Hanging(2))
	}
	s.prompt.Title, s.prompt.Reveal = "Feedback", 0
	s.prompt.Set(append(lines, panes.Lines(t.Muted, 0, strings.TrimSpace(o.Closing+"\n"+o.Scale()))...))
}

func (s *gateScreen) actions() map[string]func() {
	actions := map[string]func(){"done": s.handIn}
	if s.isOver() {
		actions = map[string]func(){"continue": s.showHome}
		if s.judged != nil {
			actions["continue"] = s.tview.Stop
		}
	}
	if s.view.focus == s.answer {
		maps.Copy(actions, s.editorActions(s.answer))
	}
	actions["next-region"] = func() {
		s.region = (s.region + 1) % len(s.starts)
		s.diff.Reveal = s.starts[s.region]
	}
	return actions
}

// typed breaks a line that is being typed at its last space, since the editor doesn't wrap.
func (s *gateScreen) typed() {
	const margin = 8
	file := s.answer.File()
	if file.Version() == s.version {
		return
	}
	_, _, width, _ := s.answer.Inside()
	at := file.Cursor()
	line := file.Line(at.Line)
	if space := strings.LastIndexByte(line, ' '); at.Col == len(line) && file.Column(at) > width-margin && file.Column(at) <= width && space > 0 && file.Version() == s.version+1 {
		file.Select(buffer.Pos{Line: at.Line, Col: space}, at)
		file.Paste("\n" + line[space+1:])
	}
	s.version = file.Version()
	s.after(s.view.ctx, &s.autosave, autosaveDelay, s.keepDraft)
}

func (s *gateScreen) keepDraft() {
	if text := words.If(!s.isOver(), s.answer.File().Text()); s.version > 0 {
		s.store(func() error { return s.app.SetGateDraft(s.gate, text) }, nil)
	}
}

func (s *gateScreen) handIn() {
	text := s.answer.File().Text()
	if s.failed(explain.CheckAnswer(text)) {
		return
	}
	question := "Each attempt goes on the record, and one commit gets " + words.Count(s.gate.Cap+1, "attempt") + "."
	if s.outcome.Status == "" { // a small window may not have shown them
		question = strings.Join(append([]string{question}, s.cautions...), " ")
	}
	s.confirm("Hand it in?", question, "Yes, hand it in", func() {
		await(s.Window, "judging", func(ctx context.Context, _ func(string)) (explain.Outcome, error) {
			return s.app.Explain(ctx, s.gate, text)
		}, func(o explain.Outcome) {
			if s.outcome = o; s.judged != nil {
				s.judged(o)
			}
			if s.showPrompt(); s.isOver() {
				s.answer.File().Locked, s.view.focus, s.view.zoomed = true, s.prompt, false
			}
		})
	})
}
