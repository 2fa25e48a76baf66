package ui

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/app"
	"chiron/engine/gauntlet"
	"chiron/engine/progress"
	"chiron/engine/words"
	"chiron/panes"
)

const shortDate = "2 Jan"

func (s *statsScreen) caption(title, note string) panes.Line {
	return panes.Line{Spans: []panes.Span{panes.S(s.theme.Text.Bold(true), title), panes.S(s.theme.Muted, "  "+note)}, Clip: true}
}

func (s *statsScreen) overview(width, height int) []panes.Line {
	const tall = 34
	counts, total := map[string]int{}, 0
	for _, day := range s.stats.Days {
		counts[day.Date], total = day.Results, total+day.Results
	}
	note := fmt.Sprintf("days: %d · results: %d · streak: %d", len(counts), total, s.stats.StreakDays)
	lines := append([]panes.Line{s.caption("Practice", note)}, panes.Calendar(s.theme, counts, s.app.Now(), width)...)
	if total == 0 {
		return append(lines, s.empty("No history yet. Each day of practice fills a square."+s.beginWith("drill"))...)
	}
	if lines = append(lines, panes.Line{}); height >= tall {
		half, rows := width/2-2, min(14, height-24)
		charts := panes.Beside(s.theme, s.drillChart(half, rows), half, s.gauntletChart(half, rows), half)
		lines = append(append(lines, charts...), panes.Line{})
	}
	return append(lines, s.postmortem()...)
}

func (s *statsScreen) postmortem() []panes.Line {
	const evidenceColumn, latest = 28, 2
	t, p := s.theme, s.stats.Postmortem
	lines := []panes.Line{s.caption("Postmortem", "the last sitting, "+s.date(p.From, "2 Jan 15:04")+" to "+s.date(p.To, "15:04"))}
	for _, aspect := range p.Aspects {
		spans := []panes.Span{panes.S(t.Text, fmt.Sprintf("%-13s", aspect.Name)), panes.S(t.Muted, "not observed")}
		if aspect.Score != nil {
			evidence := slices.Clone(aspect.Evidence)
			slices.Reverse(evidence)
			spans = slices.Concat(spans[:1], panes.Meter(t, s.scoreStyle(float64(*aspect.Score)/10), float64(*aspect.Score)/10, 10),
				[]panes.Span{panes.S(t.Text.Bold(true), fmt.Sprintf(" %2d  ", *aspect.Score)), panes.S(t.Muted, strings.Join(evidence[:min(len(evidence), latest)], "; "))})
		}
		lines = append(lines, panes.L(spans...).Hanging(evidenceColumn))
	}
	return append(lines, panes.Line{}, panes.L(panes.S(t.Accent, "Next  "), panes.S(t.Text, p.Next)).Hanging(6))
}

func (w *Window) scoreStyle(share float64) tcell.Style {
	switch {
	case share >= 0.7:
		return w.theme.Pass
	case share >= 0.4:
		return w.theme.Warn
	}
	return w.theme.Fail
}

// drillChart has a column for each day, or for as many days as it takes to fit the last year in.
func (s *statsScreen) drillChart(width, height int) []panes.Line {
	const year = 365
	today, _ := time.Parse(time.DateOnly, s.date(s.app.Now(), time.DateOnly))
	age := func(day app.Day) int {
		date, _ := time.Parse(time.DateOnly, day.Date)
		return max(0, int(today.Sub(date).Hours()/24))
	}
	days := slices.DeleteFunc(slices.Clone(s.stats.Days), func(day app.Day) bool { return day.Graded == 0 || age(day) >= year })
	if len(days) == 0 {
		return append([]panes.Line{s.caption("Drill score", "")}, s.empty("No graded drill in the last year.")...)
	}
	each := age(days[0])/panes.ChartRoom(width) + 1
	sums := make([]app.Day, age(days[0])/each+1)
	for _, day := range days {
		sum := &sums[len(sums)-1-age(day)/each]
		sum.Graded, sum.Points = sum.Graded+day.Graded, sum.Points+day.Points
	}
	chart := panes.Chart{Top: 10, From: today.AddDate(0, 0, -age(days[0])).Format(shortDate), To: "today"}
	for _, sum := range sums {
		mean := float64(sum.Points) / float64(sum.Graded) // NaN for a gap
		chart.Columns = append(chart.Columns, panes.Column{Value: mean, Style: s.scoreStyle(mean / 10)})
	}
	note := words.Either(each == 1, "the mean of each day", fmt.Sprintf("the mean of every %d days", each))
	return append([]panes.Line{s.caption("Drill score", note)}, chart.Lines(s.theme, width, height-1)...)
}

// chartOf has a column for each of the latest records that fit.
func (s *statsScreen) chartOf(records []app.Record, top float64, width int) panes.Chart {
	records = slices.DeleteFunc(slices.Clone(records), func(r app.Record) bool { return r.Score == nil })
	chart := panes.Chart{Top: top}
	for i, r := range records[max(0, len(records)-panes.ChartRoom(width)):] {
		style := s.scoreStyle(float64(*r.Score) / top)
		if r.Kind == progress.Explain {
			style = s.outcomeStyle(r.Outcome)
		}
		if chart.Columns, chart.To = append(chart.Columns, panes.Column{Value: float64(*r.Score), Style: style}), s.date(r.At, shortDate); i == 0 {
			chart.From, chart.To = chart.To, ""
		}
	}
	return chart
}

func (s *statsScreen) gauntletChart(width, height int) []panes.Line {
	if len(s.stats.Gauntlets) == 0 {
		return append([]panes.Line{s.caption("Gauntlet score", "")}, s.empty("No gauntlet yet."+s.beginWith("gauntlet"))...)
	}
	return append([]panes.Line{s.caption("Gauntlet score", "each play")}, s.chartOf(s.stats.Gauntlets, 100, width).Lines(s.theme, width, height-1)...)
}

func chartHeight(height int) int { return min(14, height*2/5) }

func (s *statsScreen) fillDrills(list *panes.List, width, height int) {
	t, d := s.theme, s.stats.Drills
	if list.Empty = s.empty("Your scores show here, and each idiom that you drill, the weakest first." + s.beginWith("drill")); len(s.stats.Idioms) == 0 {
		return
	}
	list.Intro = append(s.drillChart(width, chartHeight(height)), panes.Line{}, s.caption("Idioms", fmt.Sprintf("%d solved · %d attempted · %d given up", d.Solved, d.Attempted, d.GaveUp)))
	var items []panes.Item
	for _, idiom := range s.stats.Idioms {
		standing := panes.S(t.Muted, "")
		if idiom.Weak {
			standing = panes.S(t.Warn, "weak")
		} else if idiom.Mastered {
			standing = panes.S(t.Pass, "mastered")
		}
		standing.Text = fmt.Sprintf("%-9s", standing.Text)
		tries := idiom.Solves + idiom.Failures
		spans := slices.Concat(panes.Meter(t, t.Pass, float64(idiom.Solves)/float64(tries), 10), []panes.Span{panes.S(t.Muted, fmt.Sprintf(" %3d/%-3d ", idiom.Solves, tries)), standing, panes.S(t.Text, idiom.Tag)})
		items = append(items, panes.Item{Key: idiom.Tag, Lines: []panes.Line{{Spans: spans, Clip: true}}, Choose: func() { s.showPicker(s.project(), app.Wish{Tag: idiom.Tag}) }})
	}
	list.Set(items)
}

// fillInterviews leaves repeats out of the trends.
func (s *statsScreen) fillInterviews(list *panes.List, width, height int) {
	sat := slices.DeleteFunc(slices.Clone(s.stats.Interviews), func(r app.InterviewRecord) bool { return r.Repeat })
	if list.Empty = s.empty("Verdicts show here, and the time of each phase against its target." + s.beginWith("interview")); len(sat) > 0 {
		const phases = 3
		var charts []panes.Line
		each := width/phases - 2
		for phase := phases - 1; phase >= 0; phase-- {
			charts = panes.Beside(s.theme, s.phaseChart(sat, phase, each, chartHeight(height)), each, charts, width)
		}
		list.Intro = slices.Concat(charts, []panes.Line{{}}, s.byCategory(sat), []panes.Line{{}})
	}
	list.Set(s.itemsOf(progress.Interview, list.Title))
}

func (s *statsScreen) itemsOf(kind, view string) (items []panes.Item) {
	for _, r := range slices.Backward(s.stats.Results) {
		if r.Kind == kind {
			items = append(items, s.resultItem(r, view))
		}
	}
	return items
}

func (s *statsScreen) phaseChart(sat []app.InterviewRecord, phase, width, height int) []panes.Line {
	chart := panes.Chart{Top: 200, Mark: 100}
	for i, r := range sat[max(0, len(sat)-panes.ChartRoom(width)):] {
		column := panes.Column{Value: math.NaN()}
		if phase < len(r.Phases) && r.Phases[phase].Target > 0 {
			column.Value = 100 * float64(r.Phases[phase].Seconds) / float64(r.Phases[phase].Target)
			if column.Style = s.theme.Pass; column.Value > chart.Mark {
				column.Style = s.theme.Warn
			}
		}
		if phase >= r.PhasesCompleted {
			column.Style = s.theme.Fail
		}
		if chart.Columns, chart.To = append(chart.Columns, column), s.date(r.At, shortDate); i == 0 {
			chart.From, chart.To = chart.To, ""
		}
	}
	title := words.Either(phase == 0, "base", fmt.Sprint("follow-up ", phase))
	return append([]panes.Line{s.caption(title, "% of time")}, chart.Lines(s.theme, width, height-1)...)
}

func (s *statsScreen) byCategory(sat []app.InterviewRecord) (lines []panes.Line) {
	const latest = 10
	groups := map[string][]app.InterviewRecord{}
	for _, r := range sat {
		groups[r.Category] = append(groups[r.Category], r)
	}
	for _, category := range slices.Sorted(maps.Keys(groups)) {
		records, spent, target := groups[category], 0, 0
		spans := []panes.Span{panes.S(s.theme.Text, fmt.Sprintf("%-21s", category))}
		for _, r := range records[max(0, len(records)-latest):] {
			spans = append(spans, panes.S(s.outcomeStyle(r.Verdict), outcomeSymbol(r.Verdict)+" "))
			for _, phase := range r.Phases {
				spent, target = spent+phase.Seconds, target+phase.Target
			}
		}
		if target > 0 {
			spans = append(spans, panes.S(s.theme.Muted, fmt.Sprintf("%*s%3d%% of the target time", 2*(latest+2-len(spans)), "", 100*spent/target)))
		}
		lines = append(lines, panes.Line{Spans: spans, Clip: true})
	}
	return lines
}

func (s *statsScreen) gauntlets(width, height int) []panes.Line {
	const lead = 26
	t, scores := s.theme, progress.ByCategory(s.stats.Results)
	if len(scores) == 0 {
		return s.empty("Your scores show here, by category and by dimension." + s.beginWith("gauntlet"))
	}
	each := min(28, (width-lead)/len(gauntlet.Dimensions))
	head := fmt.Sprintf("%-*s", lead, "weakest first plays score")
	for _, dimension := range gauntlet.Dimensions {
		head += fmt.Sprintf(" %-*s", each-1, dimension)
	}
	lines := append(s.gauntletChart(width, chartHeight(height)), panes.Line{}, panes.Line{Spans: []panes.Span{panes.S(t.Muted, head)}, Clip: true})
	for _, c := range scores {
		spans := []panes.Span{panes.S(t.Text, fmt.Sprintf("%-14s", c.Category)), panes.S(t.Muted, fmt.Sprintf("%5d", c.Plays)), panes.S(t.Text.Bold(true), fmt.Sprintf("%6d ", c.Score))}
		for _, dimension := range gauntlet.Dimensions {
			share := float64(c.Dimensions[dimension]) / 100
			spans = append(append(spans, panes.S(t.Muted, fmt.Sprintf("%4d ", c.Dimensions[dimension]))), panes.Meter(t, s.scoreStyle(share), share, each-5)...)
		}
		lines = append(lines, panes.Line{Spans: spans, Clip: true})
	}
	return lines
}

func (s *statsScreen) fillExplains(list *panes.List, width, height int) {
	if list.Empty = s.empty("Each explanation shows here, with its level." + s.beginWith("explain")); len(s.stats.Explains) > 0 {
		passed := slices.DeleteFunc(slices.Clone(s.stats.Explains), func(r app.Record) bool { return r.Outcome != progress.Passed })
		caption := s.caption("Level of each explanation", fmt.Sprintf("%d of %d passed", len(passed), len(s.stats.Explains)))
		list.Intro = slices.Concat([]panes.Line{caption}, s.chartOf(s.stats.Explains, 5, width).Lines(s.theme, width, chartHeight(height)-1), []panes.Line{{}})
	}
	list.Set(s.itemsOf(progress.Explain, list.Title))
}
