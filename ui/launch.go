package ui

import (
	"context"

	"chiron/engine/app"
	"chiron/engine/session"
)

// launch starts a session, and opens it.
func (w *Window) launch(start func(context.Context, func(string)) (*session.Session, error)) {
	w.whenFree(func() { await(w, "getting ready", start, w.showSession) })
}

// whenFree goes on once no other session is in the way, and asks what to do about one that is.
func (w *Window) whenFree(then func()) {
	loadAfterWrites(w, w.app.InTheWay, func(active *session.Session) {
		if active == nil {
			then()
			return
		}
		abandon := func() error {
			_, err := w.app.Abandon(active)
			return err
		}
		w.ask("One session at a time", active.Plan.Title+" is still going. If you abandon it, it has no result. "+app.WhatStays(active),
			choice{key: 'r', label: "Resume it", take: func() { w.showSession(active) }},
			choice{key: 'a', label: "Abandon it, and go on", take: func() { w.store(abandon, then) }})
	})
}
