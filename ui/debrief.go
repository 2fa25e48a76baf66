package ui

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"chiron/engine/app"
	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/gauntlet"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/panes"
)

// showDebrief sets the report beside the learner's solution and the reference. unstored is Markdown that is shown this once.
func (w *Window) showDebrief(ended *session.Session, unstored string) {
	report, ok := app.ReportOf(ended)
	if !ok {
		w.showReplay(ended)
		return
	}
	v := w.enter("Debrief · " + strings.TrimPrefix(titleOf(ended), kindNames[progress.Interview]+" · "))
	document := panes.NewDocument(w.theme, "Debrief")
	all := []panes.Pane{document}
	if yours, reference := differing(report.Yours, report.Reference); len(yours) > 0 && len(reference) > 0 {
		all = append(all, w.solution(v, "Yours", yours), w.solution(v, "Reference", reference))
	}
	v.focus, v.escape, v.panes = document, nil, func() []panes.Pane { return all }
	v.layout = func(a area) []panes.Pane {
		switch {
		case len(all) == 1:
			return []panes.Pane{a.centred(readingWidth, document.Height(min(readingWidth, a.width))).place(document)}
		case a.wide() && v.focus == document:
			left, right := a.cutLeft(a.width / 2)
			top, bottom := right.cutTop(right.height / 2)
			return []panes.Pane{left.place(document), top.place(all[1]), bottom.place(all[2])}
		case a.wide():
			left, right := a.cutLeft(a.width / 2)
			return []panes.Pane{left.place(all[1]), right.place(all[2])}
		case v.focus == document:
			return []panes.Pane{a.place(document)}
		}
		top, bottom := a.cutTop(a.height / 2)
		return []panes.Pane{top.place(all[1]), bottom.place(all[2])}
	}
	v.status = func() []panes.Span {
		return []panes.Span{panes.S(w.outcomeStyle(report.Verdict).Bold(true), outcomeSymbol(report.Verdict)+" "+report.Verdict)}
	}
	v.restyle = func() {
		lines := panes.Markdown(w.theme, report.Lang, report.Summary+"\n\n"+unstored)
		if scored, ok := report.Value.(gauntlet.Report); ok {
			lines = slices.Insert(lines, 1, w.dimensionMeters(scored)...)
		}
		if ended.Plan.Dir != "" {
			lines = append(lines, panes.Line{}, panes.L(panes.S(w.theme.Muted, "Saved as "+w.app.Rel(filepath.Join(ended.Plan.Dir, exercise.ReportFile)))))
		}
		document.Set(lines)
	}
	v.restyle()
	actions, next := map[string]func(){"continue": w.showHome, "replay": func() { w.showReplay(ended) }}, "home"
	switch own := report.Value.(type) {
	case interview.Report:
		actions["retry"] = func() { w.chooseRetry(ended, own) }
		if slices.ContainsFunc(own.Flaws, func(f interview.Flaw) bool { return f.Tag != "" }) {
			actions["drill-findings"] = func() { w.chooseFlaw(own) }
		}
	case coach.Report, coach.Findings:
		actions["continue"], next = w.showCoach, "next move"
	}
	v.actions = func() map[string]func() { return actions }
	v.footer = func() []hint {
		return []hint{{"continue", next}, {"retry", ""}, {"drill-findings", ""}, {"replay", ""}, {"focus", "solutions"}}
	}
}

func (w *Window) dimensionMeters(r gauntlet.Report) (lines []panes.Line) {
	for _, dimension := range gauntlet.Dimensions {
		share := float64(r.Dimensions[dimension]) / 100
		label := panes.S(w.theme.Text, fmt.Sprintf("%-10s%4d ", dimension, r.Dimensions[dimension]))
		lines = append(lines, panes.L(append([]panes.Span{label}, panes.Meter(w.theme, w.scoreStyle(share), share, 30)...)...))
	}
	return lines
}

// readingWidth is as wide as a column of prose should get.
const readingWidth = 100

// differing leaves out the files that are the same in both, unless all are.
func differing(yours, reference exercise.Files) (_, _ exercise.Files) {
	if maps.Equal(yours, reference) {
		return yours, reference
	}
	keep := func(files exercise.Files) exercise.Files {
		kept := files.With()
		maps.DeleteFunc(kept, func(name, _ string) bool { return yours[name] == reference[name] })
		return kept
	}
	return keep(yours), keep(reference)
}

func (w *Window) solution(v *view, title string, files exercise.Files) *panes.Source {
	name, text := "", ""
	for _, name = range files.Names() {
		if len(files) > 1 {
			text += "// " + name + "\n"
		}
		text += files[name]
	}
	source := panes.NewSource(w.theme, title, panes.NewFile(name, text))
	// Both begin with the same statement, in a comment.
	source.File.ScrollTo(slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool { return line != "" && !strings.ContainsAny(line[:1], "/ ") }))
	w.colour(v, source.File, &slot{})
	return source
}
