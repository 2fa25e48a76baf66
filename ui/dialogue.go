package ui

import (
	"context"
	"slices"

	"chiron/engine/app"
	"chiron/engine/session"
	"chiron/engine/words"
	"chiron/panes"
)

// fillTalk shows a conversation, scrolled to the first message after those that were heard, or to a waiting question.
func (w *Window) fillTalk(talk *panes.Conversation, lang string, state *session.State, heard int, unstored string) {
	var lines []panes.Line
	talk.Reveal = -1
	for i, m := range state.Messages {
		if i > 0 {
			lines = append(lines, panes.Line{})
		}
		// The learner's own line can scroll away; a reply that comes before a question mustn't.
		if isNew := i >= heard && m.From == session.FromMode || i == len(state.Messages)-1; isNew && talk.Reveal < 0 {
			talk.Reveal, talk.Latest = len(lines), len(lines)
		}
		said := w.messageLines(lang, m, !state.Phases[0].Untimed)
		if state.Prompt != nil && i == lastSaying(state.Messages, state.Prompt.Text) {
			said = w.answerable(talk, said, m.Text)
		}
		lines = append(lines, said...)
	}
	if unstored != "" {
		lines = append(append(lines, panes.Line{}), panes.Markdown(w.theme, lang, unstored)...)
	}
	talk.Set(lines)
}

func lastSaying(messages []session.Message, text string) int {
	for i, m := range slices.Backward(messages) {
		if m.Text == text {
			return i
		}
	}
	return -1
}

func (w *Window) messageLines(lang string, m session.Message, timed bool) []panes.Line {
	t, clock := w.theme, words.If(timed, session.Clock(m.Elapsed)+" ")
	said, label := panes.Markdown(t, lang, m.Text), panes.S(t.Accent, clock)
	if m.From != session.FromMode {
		said, label = panes.Lines(t.Muted, 0, m.Text), panes.S(t.Muted, clock+m.From+": ")
	}
	if len(said) > 0 {
		said[0].Spans = append([]panes.Span{label}, said[0].Spans...)
	}
	return said
}

// A dialogue is a screen that is only a conversation.
type dialogue struct {
	*Window
	talk     *panes.Conversation
	session  *session.Session
	heard    int
	unstored string
}

func (w *Window) newDialogue(title string, take func(context.Context, *session.Session, string) (*session.Session, app.Reply, error)) *dialogue {
	v := w.enter("Coach · " + title)
	d := &dialogue{Window: w, talk: panes.NewConversation(w.theme, title)}
	v.single(d.talk)
	v.layout = func(a area) []panes.Pane {
		const least, forInput = 12, 3
		a = a.centred(readingWidth, a.height)
		a.height = min(a.height, max(least, d.talk.Height(a.width)+forInput))
		return []panes.Pane{a.place(d.talk)}
	}
	v.escape, v.restyle = w.showCoach, d.restyle
	d.talk.Input.Placeholder = "type, then Enter"
	d.talk.Send = func(text string) {
		current := d.session
		d.talk.Input.Set(text) // it stays until it has been taken
		await(w, "waiting for a reply", func(ctx context.Context, _ func(string)) (update, error) {
			next, reply, err := take(ctx, current, text)
			return func() {
				d.talk.Input.Set("")
				d.show(next, reply.Output)
			}, err
		}, func(apply update) { apply() })
	}
	return d
}

func (d *dialogue) show(s *session.Session, unstored string) {
	if _, ended := app.ReportOf(s); ended {
		d.showDebrief(s, unstored)
		return
	}
	d.session, d.unstored = s, unstored
	d.restyle()
	d.heard = len(s.State(d.app.Now()).Messages)
}

func (d *dialogue) restyle() {
	if d.session != nil {
		d.fillTalk(d.talk, "", d.session.State(d.app.Now()), d.heard, d.unstored)
	}
}

// showCheckup runs a calibration or a weekly review.
func (w *Window) showCheckup(s *session.Session) {
	d := w.newDialogue(s.Plan.Title, w.app.Answer)
	d.talk.Input.Label = saysAnswer
	d.show(s, "")
	actions := map[string]func(){
		"done": func() {
			w.confirm("End now?", "What you have answered counts, and the rest stays as it is.", "Yes, end now", func() {
				current := d.session
				load(w, func(ctx context.Context) (*session.Session, error) { return w.app.Debrief(ctx, current) }, func(ended *session.Session) { d.show(ended, "") })
			})
		},
		"abandon": func() {
			current := d.session
			load(w, func(context.Context) (*session.Session, error) { return w.app.Abandon(current) }, func(*session.Session) { w.showCoach() })
		},
	}
	w.view.actions = func() map[string]func() { return actions }
	w.view.footer = func() []hint { return []hint{{"done", "end now"}, {"home", ""}} }
}

// showQuestions takes open questions.
func (w *Window) showQuestions() {
	d := w.newDialogue("Ask", func(ctx context.Context, _ *session.Session, text string) (*session.Session, app.Reply, error) {
		return w.app.Talk(ctx, text)
	})
	d.talk.Input.Label = saysAsk
	d.talk.Set(panes.Lines(w.theme.Muted, 0, "Ask about any topic, or about your real work. You get a question back first, and then hints that climb with each attempt. “Just answer” skips all that."))
}
