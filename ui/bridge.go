package ui

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// A queue runs its jobs one at a time, in order. Adding never blocks.
type queue struct {
	mu      sync.Mutex
	jobs    []func()
	running bool
}

// add calls start if no goroutine is draining the queue.
func (q *queue) add(job func(), start func()) {
	q.mu.Lock()
	q.jobs = append(q.jobs, job)
	idle := !q.running
	q.running = true
	q.mu.Unlock()
	if idle {
		start()
	}
}

// take gives nil, and ends the drain, when no job is left.
func (q *queue) take() []func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	jobs := q.jobs
	q.jobs, q.running = nil, len(jobs) > 0
	return jobs
}

// A bridge joins the UI goroutine, which owns the widgets and never waits, to
// workers, which get snapshots and return an update to apply.
type bridge struct {
	// deliver runs a function on the UI goroutine and draws if that is true, and fail ends the app.
	deliver func(func() bool)
	fail    func(error)

	updates, writes, turns queue
	workers                sync.WaitGroup
	// pending counts the workers and updates under way, so that a test can wait for idle.
	pending atomic.Int64
	// unseen is set by an update that changed nothing on the screen, so that an idle window seldom draws.
	unseen bool
}

// An update runs on the UI goroutine. nil does nothing.
type update = func()

// post may be called from any goroutine. Updates arrive in order.
func (b *bridge) post(change update) {
	b.pending.Add(1)
	b.updates.add(change, func() {
		// This goroutine blocks for good once the app has stopped, so nothing waits for it.
		go func() {
			for changes := b.updates.take(); changes != nil; changes = b.updates.take() {
				b.deliver(func() (draw bool) {
					for _, change := range changes {
						b.unseen = false
						change()
						draw = draw || !b.unseen
					}
					return draw
				})
				b.pending.Add(-int64(len(changes)))
			}
		}()
	})
}

// run drops the update if ctx is done by then, which is how a stale result never shows.
func (b *bridge) run(ctx context.Context, job func() update) {
	defer b.pending.Add(-1)
	// A panic here would leave the terminal raw.
	defer func() {
		if fault := recover(); fault != nil {
			b.fail(fmt.Errorf("internal error: %v\n%s", fault, debug.Stack()))
		}
	}()
	if change := job(); change != nil {
		b.postWhile(ctx, change)
	}
}

func (b *bridge) postWhile(ctx context.Context, change update) {
	b.post(func() {
		if ctx.Err() == nil {
			change()
		}
	})
}

// work runs a job beside all others.
func (b *bridge) work(ctx context.Context, job func() update) {
	b.pending.Add(1)
	b.workers.Go(func() { b.run(ctx, job) })
}

// inOrder runs a short job after those given to it before, even if ctx is done: it is for writes.
func (b *bridge) inOrder(ctx context.Context, job func() update) { b.inTurn(ctx, &b.writes, job) }

func (b *bridge) inTurn(ctx context.Context, q *queue, job func() update) {
	b.pending.Add(1)
	q.add(func() { b.run(ctx, job) }, func() {
		b.workers.Go(func() {
			for jobs := q.take(); jobs != nil; jobs = q.take() {
				for _, job := range jobs {
					job()
				}
			}
		})
	})
}

// A slot holds the newest of a series of runs. It belongs to the UI goroutine.
type slot struct{ cancel context.CancelFunc }

// next cancels the run before.
func (s *slot) next(parent context.Context) context.Context {
	s.stop()
	ctx, cancel := context.WithCancel(parent)
	s.cancel = cancel
	return ctx
}

func (s *slot) stop() {
	if s.cancel != nil {
		s.cancel()
	}
}

// after runs an update once the delay has passed, unless the slot moves on first.
func (b *bridge) after(ctx context.Context, s *slot, delay time.Duration, change update) {
	ctx = s.next(ctx)
	timer := time.AfterFunc(delay, func() { b.postWhile(ctx, change) })
	context.AfterFunc(ctx, func() { timer.Stop() })
}
