package ui

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"chiron/engine/app"
	"chiron/engine/session"
	"chiron/engine/source"
	"chiron/engine/words"
	"chiron/panes"
)

type replayScreen struct {
	*Window
	session.Replay
	steps *panes.List
	code  *panes.Source
	said  *panes.Document
	// at is the frame that the panes show.
	at      int
	colours slot
}

// showReplay steps through a session: the code, the test count, what was said and the clock.
func (w *Window) showReplay(s *session.Session) {
	back := w.view.escape
	v := w.enter("Replay · " + titleOf(s))
	r := &replayScreen{Window: w, Replay: s.Replay(), steps: panes.NewList(w.theme, "Steps"), said: panes.NewDocument(w.theme, "Said so far")}
	r.code = panes.NewSource(w.theme, "No code", panes.NewFile("", ""))
	actions := map[string]func(){"continue": func() { v.escape() }}
	if _, ok := app.ReportOf(s); ok {
		v.escape = func() {
			w.showDebrief(s, "")
			w.view.escape = back
		}
	}
	if r.Stall > 0 {
		actions["stall"] = func() { r.steps.Select(strconv.Itoa(r.StallEnd)) }
	}
	v.focus, v.panes = r.steps, func() []panes.Pane { return []panes.Pane{r.steps, r.code, r.said} }
	v.layout, v.restyle, v.status = r.layout, r.fill, r.status
	v.actions = func() map[string]func() { return actions }
	v.footer = func() []hint { return []hint{{"stall", ""}, {"continue", "leave"}, {"focus", "pane"}, {"zoom", ""}} }
	r.fill()
}

func (r *replayScreen) fill() {
	t := r.theme
	var items []panes.Item
	for i, f := range r.Frames {
		what := panes.S(t.Muted, words.Either(i == 0, "began", "ended"))
		switch {
		case i == 0:
		case f.Phase != r.Frames[i-1].Phase:
			what = panes.S(t.Accent, "on to "+f.Phase)
		case f.Changed != "":
			what = panes.S(t.Text, "edited "+f.Changed)
		case f.Heard > r.Frames[i-1].Heard:
			what.Text = r.Messages[f.Heard-1].From + ": " + words.OneLine(r.Messages[f.Heard-1].Text)
		case i < len(r.Frames)-1:
			what.Text = "ran the tests"
		}
		item := panes.Item{Key: strconv.Itoa(i), Lines: []panes.Line{{Spans: []panes.Span{panes.S(t.Muted, session.Clock(f.Elapsed)+" "), what}, Right: r.count(f), Clip: true}}}
		if i == r.StallEnd && r.Stall > 0 {
			item.Lines = append(item.Lines, panes.L(panes.S(t.Warn.Bold(true), "▲ after the longest stall, "+session.Clock(r.Stall))))
		}
		items = append(items, item)
	}
	r.steps.Set(items)
	r.at = -1
}

func (r *replayScreen) count(f session.Frame) []panes.Span {
	switch f.Total {
	case 0:
		return nil
	case f.Passed:
		return []panes.Span{panes.S(r.theme.Pass, fmt.Sprintf("✓ %d/%d", f.Passed, f.Total))}
	}
	return []panes.Span{panes.S(r.theme.Fail, fmt.Sprintf("✗ %d/%d", f.Passed, f.Total))}
}

func (r *replayScreen) status() []panes.Span {
	f := r.Frames[r.steps.Index()]
	return append(r.count(f), panes.S(r.theme.Muted, "  "+f.Phase+" · "), panes.S(r.theme.Text.Bold(true), session.Clock(f.Elapsed)))
}

func (r *replayScreen) layout(a area) []panes.Pane {
	if r.at != r.steps.Index() {
		r.show(r.steps.Index())
	}
	if a.wide() {
		left, right := a.cutLeft(50)
		top, bottom := left.cutTop(left.height * 3 / 5)
		return []panes.Pane{top.place(r.steps), bottom.place(r.said), right.place(r.code)}
	}
	top, bottom := a.cutBottom(9)
	left, right := bottom.cutLeft(a.width / 2)
	return []panes.Pane{top.place(r.code), left.place(r.steps), right.place(r.said)}
}

// show marks the lines of the latest edit.
func (r *replayScreen) show(at int) {
	r.at = at
	frame, edit := r.Frames[at], at
	for edit > 0 && r.Frames[edit].Changed == "" {
		edit--
	}
	if name := r.Frames[edit].Changed; name != "" {
		r.code.Title, r.code.File = name, panes.NewFile(name, frame.Files[name])
		r.code.File.Wraps = r.app.Library.LanguageOf(name) == nil
		written := slices.Sorted(maps.Keys(source.NewLines(r.Frames[max(edit-1, 0)].Files[name], frame.Files[name])))
		for _, line := range written {
			r.code.File.Marks = append(r.code.File.Marks, panes.Mark{First: line, Last: line, Symbol: "+", Style: r.theme.Pass, Tinted: true})
		}
		if len(written) > 0 {
			r.code.File.ScrollTo(max(0, written[0]-4))
		}
		r.colour(r.view, r.code.File, &r.colours)
	}
	var lines []panes.Line
	for _, m := range r.Messages[:frame.Heard] {
		r.said.Reveal = len(lines)
		lines = append(lines, r.messageLines("", m, true)...)
	}
	r.said.Set(lines)
}
