package ui

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chiron/engine/drill"
	"chiron/engine/source"
	"chiron/panes"
)

func (s *drillScreen) showChecks() {
	t, p := s.theme, s.practice
	first := source.MapLine(p.Original, s.file.Text(), p.StartLine)
	s.file.Marks = []panes.Mark{{First: first, Last: first, Symbol: strconv.Itoa(s.index + 1), Style: t.Accent, Tinted: true}}
	var items []panes.Item
	failures := 0
	for _, check := range s.checked {
		item := panes.Item{Key: check.Name, Lines: []panes.Line{s.checkLine(check)}}
		if check.State != drill.Fail {
			items = append(items, item)
			continue
		}
		if check.Line > 0 {
			item.Choose = func() { s.jump(s.file.Name, check.Line) }
			s.file.Marks = append(s.file.Marks, panes.Mark{First: check.Line, Last: check.Line, Symbol: "✗", Style: t.Fail})
		}
		items, failures = slices.Insert(items, failures, item), failures+1
	}
	s.list.Set(items)
	s.list.Empty = []panes.Line{panes.L(panes.S(t.Muted, "Edit the scratch copy, and the checks follow as you type. "+s.keys.shown("save")+" also compiles and tests. Your file changes only if you apply the result."))}
	switch {
	case s.busy != "":
		s.list.Badge = []panes.Span{panes.S(t.Accent, s.busy+"… ")}
	case failures > 0:
		s.list.Badge = []panes.Span{panes.S(t.Fail, fmt.Sprintf("✗ %d ", failures))}
	case slices.ContainsFunc(s.checked, drill.Check.IsUnknownForm):
		s.list.Badge = []panes.Span{panes.S(t.Warn, "○ unknown form ")}
	case len(items) > 0 && !s.ranAll:
		s.list.Badge = []panes.Span{panes.S(t.Muted, "○ so far so good "), panes.S(t.Muted, "· "+s.keys.shown("save")+" runs the rest ")}
	case len(items) > 0:
		s.list.Badge = []panes.Span{panes.S(t.Pass, "✓ "), panes.S(t.Muted, s.keys.shown("done")+" grades it ")}
	default:
		s.list.Badge = nil
	}
}

func (w *Window) checkLine(check drill.Check) panes.Line {
	symbol := map[string]panes.Span{drill.Pass: panes.S(w.theme.Pass, "✓ "), drill.Fail: panes.S(w.theme.Fail.Bold(true), "✗ "), drill.Unchecked: panes.S(w.theme.Muted, "○ ")}
	detail := panes.S(w.theme.Muted, check.Detail)
	switch check.State {
	case drill.Unchecked:
		detail.Text = strings.TrimSuffix("not checked: "+check.Detail, ": ")
	case drill.Fail:
		detail.Style = w.theme.Text
	}
	if check.Line > 0 {
		detail.Text = fmt.Sprintf("line %d: %s", check.Line, detail.Text)
	}
	const column = 16
	return panes.L(symbol[check.State], panes.S(w.theme.Text, fmt.Sprintf("%-*s", column, check.Name)), detail).Hanging(column + 2)
}

// look runs the checks that need no toolchain. It outdates any run that is under way.
func (s *drillScreen) look() {
	if s.busy == grading {
		return
	}
	ctx, text := s.run.next(s.view.ctx), s.file.Text()
	s.work(ctx, func() update {
		checks := s.practice.Glance(text)
		return func() {
			s.checked, s.ranAll, s.busy = checks, false, ""
			s.showChecks()
		}
	})
}

func (s *drillScreen) snapshot() {
	text := s.file.Text()
	s.hasRecord = true
	s.store(func() error { return s.practice.Save(text) }, nil)
}

// grading is the one run that the model reviews.
const grading = "grading"

// grade runs every check, and shows them.
func (s *drillScreen) grade(doing string, then func(drill.Grade)) {
	s.glance.stop()
	ctx, text := s.run.next(s.view.ctx), s.file.Text()
	s.busy, s.file.Unsaved = doing, false
	s.bring(s.list)
	s.showChecks()
	s.work(ctx, func() update {
		quick := s.practice.Glance(text)
		s.postWhile(ctx, func() {
			s.checked, s.ranAll = quick, false
			s.showChecks()
		})
		g, err := s.practice.Grade(ctx, text)
		if doing == grading && err == nil {
			g = s.practice.Reviewed(ctx, g)
		}
		return func() {
			if s.busy = ""; len(g.Checks) > 0 {
				s.checked, s.ranAll = g.Checks, true
			}
			if s.showChecks(); !s.failed(err) {
				then(g)
			}
		}
	})
}

func (s *drillScreen) save() {
	s.flush(func() {
		s.snapshot()
		s.grade("checking", func(drill.Grade) {})
	})
}

func (s *drillScreen) submit() {
	s.flush(func() {
		s.grade(grading, func(g drill.Grade) {
			switch {
			case g.Outcome == drill.Unchanged:
				s.inform(g.Feedback)
			case g.Unrelated && !s.askedAim:
				s.askedAim = true
				s.confirm("Before this counts", "Your change is in other code, and the drill is about "+s.practice.Current+" on line "+
					strconv.Itoa(s.practice.StartLine)+". Were you aiming at this drill?", "Yes, grade it as it is", func() { s.logGrade(s.round, g) })
			default:
				s.logGrade(s.round, g)
			}
		})
	})
}

// trusting asks once for each project, at the first moment that it matters.
func (s *drillScreen) trusting(then func()) {
	if s.askTrust {
		s.askAboutTrust(then)
	} else {
		then()
	}
}

func (s *drillScreen) askAboutTrust(then func()) {
	answer := func(trusted bool) func() {
		return func() {
			s.askTrust, s.busy = false, ""
			s.run.stop()
			s.showChecks()
			load(s.Window, func(context.Context) (bool, error) {
				s.practice.SetTrusted(trusted)
				return trusted, s.app.SetTrust(s.practice.Root, trusted)
			}, func(bool) { then() })
		}
	}
	s.ask("Run this project's tests?", "Its tests and build scripts would show whether a fix breaks anything, but they are code that runs with your rights. Your answer is kept for "+s.practice.Root+".",
		choice{key: 'n', label: "No, only compile", take: answer(false)},
		choice{key: 'y', label: "Yes, I trust this project", take: answer(true)})
}
