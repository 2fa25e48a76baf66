package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron/engine/app"
	"chiron/engine/drill"
	"chiron/engine/exercise"
	"chiron/engine/session"
	"chiron/engine/source"
	"chiron/panes"
)

const glanceDelay = 450 * time.Millisecond

// A round is the drills of one offer, and the one that is open.
type round struct {
	offer app.Offer
	wish  app.Wish
	index int

	practice *app.Practice
	// file is the scratch copy. It outlives the screen, so undo works after a result.
	file  *panes.File
	clock *session.Session
	said  []string
	// checked are the latest checks, and ranAll tells if the toolchain had its say in them.
	checked   []drill.Check
	ranAll    bool
	askTrust  bool
	askedAim  bool
	hasRecord bool
}

// openDrills offers the drills of a file, and opens the first.
func (w *Window) openDrills(target app.Target, wish app.Wish) {
	w.offerThen(target, wish, func(app.Offer) int { return 0 })
}

// resumeDrill opens unfinished work beside the file's other drills, even if it wouldn't be picked today.
func (w *Window) resumeDrill(f drill.Finding) {
	load(w, func(ctx context.Context) (*round, error) {
		offer, err := w.app.Offer(ctx, app.FileTarget(f.Path), app.Wish{})
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(offer.Drills, func(c drill.Card) bool { return c.Site == f.Site })
		if at < 0 {
			offer.Drills, offer.Fallback, at = []drill.Card{{Finding: f}}, false, 0
		}
		return w.prepare(&round{offer: offer, index: at})
	}, w.showRound)
}

func (w *Window) showRound(r *round) {
	switch {
	case r.index < 0:
		w.showSummary(&r.offer)
	case r.offer.FixMode != "":
		w.showFix(r)
	default:
		w.showDrill(r)
	}
}

// offerThen opens the drill that choose picks, or with -1 goes to the summary.
func (w *Window) offerThen(target app.Target, wish app.Wish, choose func(app.Offer) int) {
	load(w, func(ctx context.Context) (*round, error) {
		offer, err := w.app.Offer(ctx, target, wish)
		r := &round{offer: offer, wish: wish, index: -1}
		if err != nil || len(offer.Drills) == 0 {
			return r, err
		}
		if r.index = choose(offer); r.index < 0 {
			return r, nil
		}
		return w.prepare(r)
	}, w.showRound)
}

// prepare runs on a worker, and owns r meanwhile.
func (w *Window) prepare(r *round) (_ *round, err error) {
	card := r.offer.Drills[r.index]
	if r.practice, err = w.app.Practise(app.Spot{Path: card.Path, Tag: card.Tag, Site: card.Site, Line: card.StartLine}); err != nil {
		return nil, err
	}
	p := r.practice
	if p.Silent = p.Silent || r.offer.FixMode != ""; p.Silent {
		return r, nil
	}
	r.askTrust = p.GainsFromTrust() && w.app.Trust(p.Root) == ""
	earlier, err := p.Session()
	for _, hint := range earlier.Of(session.Hinted) {
		r.said = append(r.said, hintText(hint.Number, hint.Text))
	}
	r.clock = earlier.With()
	r.clock.Events = []session.Event{{Type: session.Started, At: w.app.Now()}, {Type: session.Ready, At: w.app.Now()}}
	if err == nil {
		err = os.MkdirAll(p.ScratchDir(), 0o700)
	}
	if err == nil {
		err = source.WriteTree(p.ScratchDir(), map[string]string{filepath.Base(p.Path): p.Scratch})
	}
	return r, err
}

func hintText(rung int, text string) string { return fmt.Sprintf("L%d  %s", rung, text) }

type drillScreen struct {
	*workspace
	*round
	list *panes.List

	busy        string
	glance, run slot
}

func (w *Window) showDrill(r *round) {
	p, name := r.practice, filepath.Base(r.practice.Path)
	v := w.enter("Drill · " + w.app.Rel(p.Path))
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

func (s *drillScreen) offeredHere() map[string]func() {
	actions := map[string]func(){
		"save": func() { s.trusting(s.save) }, "done": func() { s.trusting(s.submit) },
		"hint": s.hint, "show": func() { s.showMe(s.round) }, "disagree": func() { s.disagree(s.round) },
		"reset": func() { s.file.SetText(s.practice.Original) }, "trust": func() { s.askAboutTrust(func() {}) },
	}
	if len(s.offer.Drills) > 1 {
		actions["next-drill"] = func() { s.switchDrill(s.round) }
	}
	return s.actions(actions)
}

func (s *drillScreen) hints() []hint {
	return []hint{{"save", "check"}, {"done", "grade"}, {"hint", ""}, {"show", "fix"}, {"focus", "pane"}, {"next-drill", ""}, {"disagree", ""}, {"own-editor", ""}}
}

func (w *Window) switchDrill(r *round) {
	next := &round{offer: r.offer, wish: r.wish, index: (r.index + 1) % len(r.offer.Drills)}
	// The scratch copy of the drill that is left has to be on disk first.
	w.store(func() error { return nil }, func() { load(w, func(context.Context) (*round, error) { return w.prepare(next) }, w.showRound) })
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
			lines = append(lines, panes.Line{Spans: []panes.Span{panes.S(t.Muted, heading(i, other))}, Clip: true})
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

func (s *drillScreen) showChecks() {
	t, p := s.theme, s.practice
	first := source.MapLine(p.Original, s.file.Text(), p.StartLine)
	s.file.Marks = []panes.Mark{{First: first, Last: first, Symbol: strconv.Itoa(s.index + 1), Style: t.Accent, Tinted: true}}
	var items []panes.Item
	failures := 0
	for _, check := range s.checked {
		item := panes.Item{Key: check.Name, Lines: []panes.Line{s.checkLine(check)}}
		if check.State != drill.Fail {
			items = append(items, item)
			continue
		}
		if check.Line > 0 {
			item.Choose = func() { s.jump(s.file.Name, check.Line) }
			s.file.Marks = append(s.file.Marks, panes.Mark{First: check.Line, Last: check.Line, Symbol: "✗", Style: t.Fail})
		}
		items, failures = slices.Insert(items, failures, item), failures+1
	}
	s.list.Set(items)
	s.list.Empty = []panes.Line{panes.L(panes.S(t.Muted, "Edit the scratch copy, and the checks follow as you type. "+s.keys.shown("save")+" also compiles and tests. Your file changes only if you apply the result."))}
	switch {
	case s.busy != "":
		s.list.Badge = []panes.Span{panes.S(t.Accent, s.busy+"… ")}
	case failures > 0:
		s.list.Badge = []panes.Span{panes.S(t.Fail, fmt.Sprintf("✗ %d ", failures))}
	case slices.ContainsFunc(s.checked, drill.Check.IsUnknownForm):
		s.list.Badge = []panes.Span{panes.S(t.Warn, "○ unknown form ")}
	case len(items) > 0 && !s.ranAll:
		s.list.Badge = []panes.Span{panes.S(t.Muted, "○ so far so good "), panes.S(t.Muted, "· "+s.keys.shown("save")+" runs the rest ")}
	case len(items) > 0:
		s.list.Badge = []panes.Span{panes.S(t.Pass, "✓ "), panes.S(t.Muted, s.keys.shown("done")+" grades it ")}
	default:
		s.list.Badge = nil
	}
}

func (w *Window) checkLine(check drill.Check) panes.Line {
	symbol := map[string]panes.Span{drill.Pass: panes.S(w.theme.Pass, "✓ "), drill.Fail: panes.S(w.theme.Fail.Bold(true), "✗ "), drill.Unchecked: panes.S(w.theme.Muted, "○ ")}
	detail := panes.S(w.theme.Muted, check.Detail)
	switch check.State {
	case drill.Unchecked:
		detail.Text = strings.TrimSuffix("not checked: "+check.Detail, ": ")
	case drill.Fail:
		detail.Style = w.theme.Text
	}
	if check.Line > 0 {
		detail.Text = fmt.Sprintf("line %d: %s", check.Line, detail.Text)
	}
	const column = 16
	return panes.L(symbol[check.State], panes.S(w.theme.Text, fmt.Sprintf("%-*s", column, check.Name)), detail).Hanging(column + 2)
}

// look runs the checks that need no toolchain. It outdates any run that is under way.
func (s *drillScreen) look() {
	if s.busy == "grading" {
		return
	}
	ctx, text := s.run.next(s.view.ctx), s.file.Text()
	s.work(ctx, func() update {
		checks := s.practice.Glance(text)
		return func() {
			s.checked, s.ranAll, s.busy = checks, false, ""
			s.showChecks()
		}
	})
}

func (s *drillScreen) snapshot() {
	text := s.file.Text()
	s.hasRecord = true
	s.store(func() error { return s.practice.Save(text) }, nil)
}

// grade runs every check, and shows them.
func (s *drillScreen) grade(doing string, then func(drill.Grade)) {
	s.glance.stop()
	ctx, text := s.run.next(s.view.ctx), s.file.Text()
	s.busy, s.file.Unsaved = doing, false
	s.bring(s.list)
	s.showChecks()
	s.work(ctx, func() update {
		quick := s.practice.Glance(text)
		s.postWhile(ctx, func() {
			s.checked, s.ranAll = quick, false
			s.showChecks()
		})
		g, err := s.practice.Grade(ctx, text)
		return func() {
			if s.busy = ""; len(g.Checks) > 0 {
				s.checked, s.ranAll = g.Checks, true
			}
			if s.showChecks(); !s.failed(err) {
				then(g)
			}
		}
	})
}

func (s *drillScreen) save() {
	s.flush(func() {
		s.snapshot()
		s.grade("checking", func(drill.Grade) {})
	})
}

func (s *drillScreen) submit() {
	s.flush(func() {
		s.grade("grading", func(g drill.Grade) {
			switch {
			case g.Outcome == drill.Unchanged:
				s.inform(g.Feedback)
			case g.Unrelated && !s.askedAim:
				s.askedAim = true
				s.confirm("Before this counts", "Your change is in other code, and the drill is about "+s.practice.Current+" on line "+
					strconv.Itoa(s.practice.StartLine)+". Were you aiming at this drill?", "Yes, grade it as it is", func() { s.logGrade(s.round, g) })
			default:
				s.logGrade(s.round, g)
			}
		})
	})
}

// trusting asks once for each project, at the first moment that it matters.
func (s *drillScreen) trusting(then func()) {
	if s.askTrust {
		s.askAboutTrust(then)
	} else {
		then()
	}
}

func (s *drillScreen) askAboutTrust(then func()) {
	answer := func(trusted bool) func() {
		return func() {
			s.askTrust = false
			s.run.stop()
			load(s.Window, func(context.Context) (bool, error) {
				s.practice.SetTrusted(trusted)
				return trusted, s.app.SetTrust(s.practice.Root, trusted)
			}, func(bool) { then() })
		}
	}
	s.ask("Run this project's tests?", "Its tests and build scripts would show whether a fix breaks anything, but they are code that runs with your rights. Your answer is kept for "+s.practice.Root+".",
		choice{key: 'n', label: "No, only compile", take: answer(false)},
		choice{key: 'y', label: "Yes, I trust this project", take: answer(true)})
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

func (s *drillScreen) hear(text string) {
	switch text = strings.ToLower(text); {
	case strings.Contains(text, "show me") || strings.Contains(text, "just "):
		s.showMe(s.round)
	case strings.Contains(text, "hint") || strings.Contains(text, "help") || strings.Contains(text, "stuck"):
		s.hint()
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
