package ui

import (
	"context"
	"errors"
)

// load runs a job for the current screen, and then shows its error or applies its value.
func load[T any](w *Window, job func(context.Context) (T, error), apply func(T)) {
	ctx := w.view.ctx
	w.work(ctx, func() update {
		value, err := job(ctx)
		return func() {
			if !w.failed(err) {
				apply(value)
			}
		}
	})
}

// await is load for a job that takes a while, and says so in the header. It takes one at a time.
func await[T any](w *Window, doing string, job func(ctx context.Context, doing func(string)) (T, error), apply func(T)) {
	if w.doing != "" {
		return
	}
	ctx := w.view.ctx
	w.doing = doing
	w.work(ctx, func() update {
		value, err := job(ctx, func(text string) { w.postWhile(ctx, func() { w.doing = text }) })
		return func() {
			if w.doing = ""; !w.failed(err) {
				apply(value)
			}
		}
	})
}

// store runs a write in its turn, and then goes on. Its error is shown even if the screen has been left by then.
func (w *Window) store(job func() error, then update) {
	w.inOrder(w.view.ctx, func() update {
		err := job()
		switch {
		case err == nil:
			return then
		case w.closing.Load():
			w.unsaved = errors.Join(w.unsaved, err)
		default:
			w.post(func() { w.failed(err) })
		}
		return nil
	})
}

// loadAfterWrites is load for what the screen that was left may still be writing.
func loadAfterWrites[T any](w *Window, job func(context.Context) (T, error), apply func(T)) {
	w.store(func() error { return nil }, func() { load(w, job, apply) })
}
