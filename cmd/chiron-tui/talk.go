package main

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/session"
)

// A turn is one change to the active session.
type turn = func(ctx context.Context, s *session.Session, args []string) (*session.Session, app.Reply, error)

func (e *env) conversing(take turn) action {
	return e.withApp(func(cmd *cobra.Command, args []string) error { return e.converse(cmd.Context(), take, args) })
}

// converse takes a turn, and shows what it said.
func (e *env) converse(ctx context.Context, take turn, args []string) error {
	s, heard, err := e.active(ctx)
	if err != nil {
		return err
	}
	phase := s.State(e.app.Now()).Phase().Name
	s, reply, err := take(ctx, s, args)
	if err != nil {
		return err
	}
	status := e.status(s)
	return e.showReply(status, reply, func(p *page) {
		// A tool's answer is among the messages too, unless it is a file or a search.
		if !strings.Contains(strings.Join(textsOf(status.Messages[min(heard, len(status.Messages)):]), ""), reply.Output) {
			p.line("%s\n", reply.Output)
		}
		writeStatus(p, status, heard, status.Active && status.Phase != phase)
		if report, ok := app.ReportOf(s); ok && s.Plan.Dir == "" {
			p.line("\n%s", report.Summary)
		}
	})
}

func textsOf(messages []app.Message) (texts []string) {
	for _, m := range messages {
		texts = append(texts, m.Text)
	}
	return texts
}

func (e *env) showReply(status app.Status, reply app.Reply, text func(*page)) error {
	return e.show(struct {
		app.Status
		app.Reply
	}{status, reply}, text)
}

func (e *env) hintTurn(ctx context.Context, s *session.Session, _ []string) (*session.Session, app.Reply, error) {
	return e.app.Hint(ctx, s)
}

func askCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "ask TEXT",
		Short:   "Ask the interviewer, the stakeholder or, with no session too, the coach",
		Example: `  chiron-tui ask "can the same handler be added twice?"`,
		Args:    needs(1, -1),
		RunE: e.withApp(func(cmd *cobra.Command, words []string) error {
			text := strings.Join(words, " ")
			err := e.converse(cmd.Context(), func(ctx context.Context, s *session.Session, _ []string) (*session.Session, app.Reply, error) {
				return e.app.Ask(ctx, s, text)
			}, nil)
			if !errors.Is(err, app.ErrNoSession) {
				return err
			}
			talk, reply, err := e.app.Talk(cmd.Context(), text)
			if err != nil {
				return err
			}
			status := e.app.Status(nil)
			status.Messages = e.app.Status(talk).Messages
			return e.showReply(status, reply, func(p *page) { p.line("%s", reply.Text) })
		}),
	}
}

func talkCommands(e *env) []*cobra.Command {
	var kind, file string
	note := &cobra.Command{
		Use:     "note TEXT",
		Short:   "Think aloud, or keep a gauntlet's journal",
		Example: `  chiron-tui note --kind tradeoff "a copy per emit costs O(n) but is simple"`,
		Args:    needs(1, -1),
		RunE: e.conversing(func(ctx context.Context, s *session.Session, words []string) (*session.Session, app.Reply, error) {
			return e.app.Note(ctx, s, kind, strings.Join(words, " "))
		}),
	}
	note.Flags().StringVar(&kind, "kind", "", "tradeoff or doubt; in a gauntlet hypothesis, plan, pivot, risk or decision")
	answer := &cobra.Command{
		Use:     "answer TEXT",
		Short:   "Answer the question that status shows as its prompt",
		Example: "  chiron-tui answer \"I would shard by topic, because…\"\n  chiron-tui answer --file design.txt",
		RunE: e.conversing(func(ctx context.Context, s *session.Session, words []string) (_ *session.Session, _ app.Reply, err error) {
			text := strings.Join(words, " ")
			if (file == "") == (text == "") {
				err = errors.New("give the answer either as TEXT or with --file")
			} else if file != "" {
				text, err = readInput(ctx, file)
			}
			if err != nil {
				return nil, app.Reply{}, err
			}
			return e.app.Answer(ctx, s, text)
		}),
	}
	answer.Flags().StringVar(&file, "file", "", "read the answer from this `file`, or - for stdin")
	show := &cobra.Command{
		Use:     "show",
		Short:   "Just answer: get the answer to this step of a kata, which then demonstrates nothing",
		Example: "  chiron-tui show",
		Args:    needs(0, 0),
		RunE: e.conversing(func(ctx context.Context, s *session.Session, _ []string) (*session.Session, app.Reply, error) {
			return e.app.Show(ctx, s)
		}),
	}
	return []*cobra.Command{askCommand(e), note, answer, show, toolCommand(e)}
}

func clockCommands(e *env) []*cobra.Command {
	setPaused := func(paused bool) turn {
		return func(_ context.Context, s *session.Session, _ []string) (*session.Session, app.Reply, error) {
			s, err := e.app.SetPaused(s, paused)
			return s, app.Reply{}, err
		}
	}
	pause := &cobra.Command{
		Use: "pause", Short: "Stop the clock; the debrief shows for how long", Example: "  chiron-tui pause", Args: needs(0, 0), RunE: e.conversing(setPaused(true)),
	}
	resume := &cobra.Command{
		Use: "resume", Short: "Start the clock again, or go back to a parked kata", Example: "  chiron-tui resume", Args: needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			err := e.converse(cmd.Context(), setPaused(false), nil)
			if !errors.Is(err, app.ErrNoSession) {
				return err
			}
			parked, errParked := e.app.Parked()
			if len(parked) == 0 {
				return cmp.Or(errParked, err)
			}
			s, err := e.app.Unpark(cmd.Context(), parked[0])
			return e.begin(cmd.Context(), s, err)
		}),
	}
	return []*cobra.Command{pause, resume}
}
