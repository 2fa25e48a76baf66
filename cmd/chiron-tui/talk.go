package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/session"
)

// onSession runs one change to the active session, and shows what it said.
func (e *env) onSession(ctx context.Context, change func(*session.Session) (*session.Session, error)) error {
	s, heard, err := e.active(ctx)
	if err == nil {
		s, err = change(s)
	}
	if err != nil {
		return err
	}
	status := e.status(s)
	return e.show(status, func(p *page) { writeStatus(p, status, heard, false) })
}

func talkCommands(e *env) []*cobra.Command {
	var kind, file string
	ask := &cobra.Command{
		Use:     "ask TEXT",
		Short:   "Ask the interviewer a clarifying question",
		Example: `  chiron-tui ask "can the same handler be added twice?"`,
		Args:    needs(1, -1),
		RunE: e.withApp(func(cmd *cobra.Command, words []string) error {
			err := e.onSession(cmd.Context(), func(s *session.Session) (*session.Session, error) { return e.app.Ask(s, strings.Join(words, " ")) })
			if !errors.Is(err, app.ErrNoSession) {
				return err
			}
			const reply = "No session is active, and open questions need a model. `chiron-tui interview` starts a session whose interviewer answers from the problem's own list."
			status := e.status(nil)
			status.Messages = append(status.Messages, app.Message{From: session.FromMode, Text: reply})
			return e.show(status, func(p *page) { p.line(reply) })
		}),
	}
	note := &cobra.Command{
		Use:     "note TEXT",
		Short:   "Think aloud, for the debrief",
		Example: `  chiron-tui note --kind tradeoff "a copy per emit costs O(n) but is simple"`,
		Args:    needs(1, -1),
		RunE: e.withApp(func(cmd *cobra.Command, words []string) error {
			return e.onSession(cmd.Context(), func(s *session.Session) (*session.Session, error) {
				return e.app.Note(s, kind, strings.Join(words, " "))
			})
		}),
	}
	note.Flags().StringVar(&kind, "kind", "", "what sort of note it is, such as tradeoff or doubt")
	answer := &cobra.Command{
		Use:     "answer TEXT",
		Short:   "Answer the question that status shows as its prompt",
		Example: "  chiron-tui answer \"I would shard by topic, because…\"\n  chiron-tui answer --file design.txt",
		RunE: e.withApp(func(cmd *cobra.Command, words []string) (err error) {
			text := strings.Join(words, " ")
			if (file == "") == (text == "") {
				return errors.New("give the answer either as TEXT or with --file")
			} else if file != "" {
				if text, err = readText(file); err != nil {
					return err
				}
			}
			return e.onSession(cmd.Context(), func(s *session.Session) (*session.Session, error) { return e.app.Answer(s, text) })
		}),
	}
	answer.Flags().StringVar(&file, "file", "", "read the answer from this `file`, or - for stdin")
	show := &cobra.Command{
		Use:     "show",
		Short:   "Ask for the answer; an interviewer keeps it for the debrief",
		Example: "  chiron-tui show",
		Args:    needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			return askForHelp(cmd.Context(), e, "Could you show me the answer?")
		}),
	}
	return []*cobra.Command{ask, note, answer, show}
}

// askForHelp gets a question back: an interview gives no hints.
func askForHelp(ctx context.Context, e *env, plea string) error {
	s, heard, err := e.active(ctx)
	if err == nil {
		s, err = e.app.Ask(s, plea)
	}
	if err != nil {
		return err
	}
	var reply hint
	if said := s.Of(session.Said); len(said) > 0 {
		reply.Text = said[len(said)-1].Text
	}
	status := e.status(s)
	return e.show(struct {
		app.Status
		hint
	}{status, reply}, func(p *page) { writeStatus(p, status, heard, false) })
}

func clockCommands(e *env) []*cobra.Command {
	command := func(name, short string, paused bool) *cobra.Command {
		return &cobra.Command{
			Use: name, Short: short, Example: "  chiron-tui " + name, Args: needs(0, 0),
			RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
				return e.onSession(cmd.Context(), func(s *session.Session) (*session.Session, error) { return e.app.SetPaused(s, paused) })
			}),
		}
	}
	return []*cobra.Command{command("pause", "Stop the clock; the debrief shows for how long", true), command("resume", "Start the clock again", false)}
}
