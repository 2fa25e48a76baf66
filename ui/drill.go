package ui

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"chiron/engine/app"
	"chiron/engine/drill"
	"chiron/engine/exercise"
	"chiron/engine/source"
	"chiron/engine/words"
	"chiron/panes"
)

const glanceDelay = 450 * time.Millisecond

type drillScreen struct {
	*workspace
	*round
	list *panes.List

	busy        string
	glance, run slot
}

func (w *Window) showDrill(r *round) {
	p, name := r.practice, filepath.Base(r.practice.Path)
	v := w.enter("Drill · " + w.shortPath(p.Path) + words.If(len(w.sitting) > 0, " · "+words.Count(len(w.sitting), "result")+" so far"))
	w.drilledRoot = p.Root
	text := p.Scratch
	if r.file != nil {
		text = r.file.Text()
	}
	d := w.newDesk(v, p.ScratchDir(), exercise.Files{name: text}, func() (exercise.Files, error) {
		file, err := source.Read(filepath.Join(p.ScratchDir(), name))
		if err != nil {
			return exercise.Files{}, err
		}
		return exercise.Files{name: file.Text}, nil
	})
	isNew := r.file == nil
	if isNew {
		r.file = d.editor.File()
		r.file.GoTo(source.MapLine(p.Original, text, p.StartLine))
	} else {
		d.adopt(r.file)
	}
	s := &drillScreen{round: r, list: panes.NewList(w.theme, "Checks")}
	s.workspace, s.list.Quiet = w.newWorkspace(d, s.list, "Hints"), true
	s.source = panes.NewSource(w.theme, "Source", panes.NewFile(name, p.Original))
	s.source.File.GoTo(p.StartLine)
	w.colour(v, s.source.File, &slot{})
	s.brief.Title, s.talk.Send = "Drill", s.hear

	d.edited = func() { w.after(v.ctx, &s.glance, glanceDelay, s.look) }
	d.idle, d.changed = s.snapshot, s.save
	d.autosaved = func() {
		if !r.hasRecord {
			s.snapshot()
		}
	}
	v.status, v.restyle, v.actions, v.footer = s.countdown, s.restyle, s.offeredHere, s.hints
	v.tick = func() {
		s.timer.State = r.clock.State(w.app.Now())
		d.poll()
	}
	v.leave = func() {
		s.leave()
		if r.file.Unsaved {
			s.snapshot()
		}
	}
	s.timer.State = r.clock.State(w.app.Now())
	s.restyle()
	if text != p.Original && isNew {
		s.look()
	}
	w.work(v.ctx, func() update {
		p.Warm(v.ctx)
		return nil
	})
	s.begin()
}

// shortPath is only the file's name outside the working folder, as the sample is.
func (w *Window) shortPath(path string) string {
	if relative := w.app.Rel(path); filepath.IsLocal(relative) {
		return relative
	}
	return filepath.Base(path)
}

func (s *drillScreen) offeredHere() map[string]func() {
	actions := map[string]func(){
		"save": func() { s.trusting(s.save) }, "done": func() { s.trusting(s.submit) },
		"hint": s.hint, "show": func() { s.showMe(s.round) }, "disagree": func() { s.disagree(s.round) },
		"reset": func() { s.file.SetText(s.practice.Original) }, "trust": func() { s.askAboutTrust(func() {}) },
	}
	if len(s.offer.Drills) > 1 {
		actions["next-drill"] = func() { s.switchDrill(s.round, (s.index+1)%len(s.offer.Drills)) }
	}
	return s.actions(actions)
}

func (s *drillScreen) hints() []hint {
	return []hint{{"save", "check"}, {"done", "grade"}, {"hint", ""}, {"show", "fix"}, {"focus", "pane"}, {"next-drill", ""}, {"disagree", ""}, {"own-editor", ""}}
}

func (s *drillScreen) restyle() {
	t, card := s.theme, s.practice.Card
	var lines []panes.Line
	for _, sentence := range s.offer.Preamble() {
		lines = append(lines, panes.L(panes.S(t.Warn, sentence)))
	}
	heading := func(i int, c drill.Card) string {
		return fmt.Sprintf("Drill %d/%d — %s @ %s:%d-%d", i+1, len(s.offer.Drills), c.Tag, filepath.Base(c.Path), c.StartLine, c.EndLine)
	}
	lines = append(lines,
		panes.L(panes.S(t.Accent.Bold(true), heading(s.index, card))),
		panes.L(panes.S(t.Text, card.Task+" "), panes.S(t.Warn, "["+card.Current+"]")),
		panes.L(panes.S(t.Text.Bold(true), "Constraint: "), panes.S(t.Text, card.Constraint)))
	s.source.File.Marks = nil
	for i, other := range s.offer.Drills {
		mark := panes.Mark{First: other.StartLine, Last: other.EndLine, Symbol: strconv.Itoa(i + 1), Style: t.Warn, Tinted: true}
		if i == s.index {
			mark.Style, lines = t.Accent, append(lines, panes.Line{})
		}
		s.source.File.Marks = append(s.source.File.Marks, mark)
	}
	for i, other := range s.offer.Drills {
		if i != s.index {
			lines = append(lines, panes.Line{Spans: []panes.Span{panes.S(t.Muted, heading(i, other)).Clicking(func() { s.switchDrill(s.round, i) })}, Clip: true})
		}
	}
	if len(s.offer.Drills) == 1 {
		lines = lines[:len(lines)-1]
	}
	s.brief.Set(append(lines, s.whereToEdit()...))
	s.editor.Badge = []panes.Span{panes.S(t.Muted, "· a scratch copy ")}
	s.talk.Input.Placeholder = s.keys.shown("hint") + " gives a hint, " + s.keys.shown("show") + " the fix"
	s.showTalk()
	s.showChecks()
}

func (s *drillScreen) showTalk() {
	var lines []panes.Line
	for _, text := range s.said {
		s.talk.Reveal = len(lines)
		label, rest, _ := strings.Cut(text, "  ")
		block := panes.Lines(s.theme.Text, len(label)+2, rest)
		block[0].Spans = []panes.Span{panes.S(s.theme.Accent.Bold(true), label), panes.S(s.theme.Text, block[0].Spans[0].Text[len(label):])}
		lines = append(lines, block...)
	}
	s.talk.Set(lines)
}

func (s *drillScreen) hint() {
	var rung int
	var text string
	s.store(func() (err error) {
		rung, text, err = s.practice.Hint()
		return err
	}, func() {
		if rung == drill.AnswerRung {
			s.showMe(s.round)
			return
		}
		s.tell(hintText(rung, text))
	})
}

func (s *drillScreen) tell(text string) {
	s.said = append(s.said, text)
	s.showTalk()
	s.bring(s.talk)
}

var givingUp = regexp.MustCompile(`show me|just (answer|tell|show|give|fix)`)

func (s *drillScreen) hear(text string) {
	switch text = strings.ToLower(text); {
	case strings.Contains(text, "hint") || strings.Contains(text, "help") || strings.Contains(text, "stuck"):
		s.hint()
	case givingUp.MatchString(text):
		s.showMe(s.round)
	default:
		s.tell("?   Here I understand “hint” and “show me”.")
	}
}

func (w *Window) disagree(r *round) {
	p := r.practice
	object := func(o app.Objection, done string) func() {
		return func() {
			w.store(func() error { return w.app.Object(o, true) }, func() {
				w.inform(done + " The command “restore” takes that back.")
				w.nextDrill(r, true)
			})
		}
	}
	w.ask("Disagree", p.Tag+" at "+p.Current,
		choice{key: 'w', label: "This finding is wrong", take: object(app.Dismissal(p.Finding, "wrong"), "Dismissed.")},
		choice{key: 'i', label: "The code is like this on purpose", take: object(app.Dismissal(p.Finding, "intended"), "Dismissed.")},
		choice{key: 'm', label: "Mute this rule for the project", take: object(app.Muting(p.Root, p.Tag), "Muted.")})
}
