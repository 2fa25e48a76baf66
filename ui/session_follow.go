package ui

import (
	"time"

	"chiron/engine/session"
)

// tick keeps the clock, and follows what the shell does.
func (s *sessionScreen) tick() {
	before := s.timer.State
	s.timer.State = s.session.State(s.app.Now())
	s.unseen = s.busy == "" && before.Elapsed/time.Second == s.timer.State.Elapsed/time.Second
	s.poll()
	s.showBadge()
	if s.following || s.gating {
		return
	}
	s.following = true
	ctx, current := s.view.ctx, s.session
	if s.timer.State.Expired(s.app.Now()) {
		s.unseen = false
		s.run.stop()
		s.setBusy("time is up; testing your work")
	}
	s.work(ctx, func() update {
		settled, err := s.app.Settle(ctx, current)
		if err == nil {
			settled, err = s.app.Nudge(settled)
		}
		return func() {
			if s.following = false; !s.failed(err) {
				if s.unseen = len(settled.Events) <= len(s.session.Events); !s.unseen {
					s.followed(settled)
				}
			}
		}
	})
}

// followed shows a run that was made elsewhere, unless this screen has one of its own under way.
func (s *sessionScreen) followed(settled *session.Session) {
	isNews := len(settled.Events) > len(s.session.Events)
	if state := settled.State(s.app.Now()); isNews && state.Run != nil && (s.busy == "" || state.TimeUp) {
		s.result = *state.Run
		s.setBusy("")
		s.showResult()
	}
	s.show(settled)
}

// change appends to the session in its turn.
func (s *sessionScreen) change(job func(*session.Session) (*session.Session, error)) {
	current := s.session
	s.inOrder(s.view.ctx, func() update {
		changed, err := job(current)
		return func() {
			if !s.failed(err) {
				s.show(changed)
			}
		}
	})
}

func (s *sessionScreen) snapshot() { s.change(s.app.Snapshot) }
