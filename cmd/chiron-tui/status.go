package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/session"
)

func statusCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "status",
		Short:   "Show the active session: phase, brief, clock and messages",
		Example: "  chiron-tui status --json",
		Args:    needs(0, 0),
		RunE:    e.withApp(func(cmd *cobra.Command, _ []string) error { return showStatus(cmd.Context(), e) }),
	}
}

func showStatus(ctx context.Context, e *env) error {
	s, err := e.app.Active(ctx)
	if err != nil {
		return err
	}
	if parked, _ := e.app.Parked(); s == nil && len(parked) > 0 { // only a reminder
		e.notice(parked[0].Plan.Title + " is parked; `chiron-tui resume` goes back to it")
	}
	return e.showSession(s)
}

// active gives the session with its clock started, and how many messages it had before this command.
func (e *env) active(ctx context.Context) (s *session.Session, heard int, err error) {
	if s, err = e.store.Active(); s == nil {
		return nil, 0, cmp.Or(err, app.ErrNoSession)
	}
	heard = len(s.State(e.app.Now()).Messages)
	if s, err = e.app.Settle(ctx, s); err != nil {
		return nil, 0, err
	}
	switch state := s.State(e.app.Now()); {
	case state.Abandoned:
		err = app.ErrNoSession
	case (!state.Ready || state.Paused && s.Plan.Parks) && !state.Phase().Untimed:
		s, err = e.app.Prepare(ctx, s, e.notice)
	}
	return s, heard, err
}

// status first takes a snapshot, for the cut at the end, and says any nudge that is due.
func (e *env) status(s *session.Session) app.Status {
	if s != nil {
		for _, step := range []func(*session.Session) (*session.Session, error){e.app.Snapshot, e.app.Nudge} {
			if next, err := step(s); err == nil {
				s = next
			}
		}
	}
	return e.app.Status(s)
}

func (e *env) showSession(s *session.Session) error {
	status := e.status(s)
	return e.show(status, func(p *page) { writeStatus(p, status, 0, true) })
}

func clock(seconds int) string { return session.Clock(time.Duration(seconds) * time.Second) }

// writeStatus leaves out the messages that were heard before, and the brief unless it is wanted.
func writeStatus(p *page, status app.Status, heard int, whole bool) {
	if status.Kind == "" {
		p.line("No session is active. `chiron-tui interview`, `coach kata` or `gauntlet` starts one.")
		return
	}
	if whole {
		p.line("%s\n", strings.Join(slices.DeleteFunc([]string{status.Title, status.Lang, status.Dir}, func(part string) bool { return part == "" || part == status.Lang && !status.HasCode }), " · "))
		for _, phase := range status.Phases {
			if phase.Untimed {
				continue
			}
			tests := ""
			if phase.Total > 0 {
				tests = fmt.Sprintf("  %d/%d", phase.Passed, phase.Total)
			}
			p.line("%s %-11s %s / %s%s", session.Symbol(phase.State), phase.Name, clock(phase.ElapsedSeconds), clock(phase.TargetSeconds), tests)
		}
		p.line("\n%s\n", status.Brief)
		if len(status.Files) > 0 {
			p.line("Files: %s\n", strings.Join(status.Files, ", "))
		}
	}
	for _, m := range status.Messages[min(heard, len(status.Messages)):] {
		if (m.From != session.FromLearner || heard == 0 && whole) && (m.Text != status.Brief || !whole) {
			p.line("[%s] %s: %s", clock(m.AtSeconds), m.From, m.Text)
		}
	}
	if status.Kit != nil && status.Budget > 0 && status.Prompt == "" && status.Active {
		p.line("Spent on tools: %d of %d.", status.Spent, status.Budget)
	}
	switch {
	case status.Verdict != "" && status.Dir == "":
	case status.Verdict != "":
		p.line("The verdict: %s. `chiron-tui debrief` prints the report.", status.Verdict)
	case status.Prompt != "" && status.Kit != nil:
		p.line("Reply with `chiron-tui answer TEXT`. `chiron-tui debrief` would end it now, and the questions that are left would score 0.")
	case status.Prompt != "":
		p.line("Reply with `chiron-tui answer TEXT`, or end with `chiron-tui debrief`.")
	case status.Paused:
		p.line("Paused in %s, with %s left.", status.Phase, clock(status.RemainingSeconds))
	case status.Active && !status.HasCode:
		p.line("%s, %s left. `chiron-tui done` hands in, when you have a cause.", status.Phase, clock(status.RemainingSeconds))
	case status.Active:
		p.line("%s, %s left. `chiron-tui test` runs the tests, and `done` hands the phase in.", status.Phase, clock(status.RemainingSeconds))
	}
}
