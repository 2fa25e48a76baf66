package ui

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"chiron/panes"
)

func (w *Window) say(style tcell.Style, text string) {
	const kept = 3
	w.fleeting = time.Time{}
	w.notices = append(w.notices[max(0, len(w.notices)-kept+1):], panes.S(style, text))
	w.after(w.ctx, &w.noticeTimer, noticeTime, func() { w.notices = nil })
}

// inform answers a key, and so gives way to the next one.
func (w *Window) inform(text string) {
	w.notices = nil
	w.say(w.theme.Accent, text)
	w.fleeting = w.app.Now()
}

func (w *Window) dropFleeting() {
	if !w.fleeting.IsZero() && !w.app.Now().Before(w.fleeting) {
		w.notices, w.fleeting = nil, time.Time{}
	}
}

// failed reports an error, if there is one.
func (w *Window) failed(err error) bool {
	if err != nil {
		w.notices = nil
		w.say(w.theme.Fail, err.Error())
		w.fleeting = w.app.Now().Add(readingTime)
	}
	return err != nil
}

// Notice shows a line for a few seconds. It may be called from any goroutine.
func (w *Window) Notice(text string) { w.post(func() { w.say(w.theme.Warn, text) }) }

func (w *Window) noticeRows(width, most int) []panes.Line {
	var lines []panes.Line
	for _, notice := range w.notices {
		lines = append(lines, panes.Lines(w.theme.Bar.On(notice.Style).Bold(true), 1, notice.Text)...)
	}
	return panes.Wrap(lines, width-1, most)
}
