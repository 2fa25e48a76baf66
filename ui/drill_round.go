package ui

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"chiron/engine/app"
	"chiron/engine/drill"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/panes"
)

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
	// applied is true once a fix is in the user's file, and the scratch copy gone.
	applied bool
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
		return &round{offer: offer, index: at}, nil
	}, w.openRound)
}

// openRound prepares the drill in its turn among the writes, since that reads the scratch copy and writes it back.
func (w *Window) openRound(r *round) {
	if r.index < 0 {
		w.showSummary(&r.offer)
		return
	}
	w.inOrder(w.view.ctx, func() update {
		err := w.prepare(r)
		return func() {
			switch {
			case w.failed(err):
			case r.offer.FixMode != "":
				w.showFix(r)
			default:
				w.showDrill(r)
			}
		}
	})
}

// offerThen opens the drill that choose picks, or with -1 goes to the summary.
func (w *Window) offerThen(target app.Target, wish app.Wish, choose func(app.Offer) int) {
	load(w, func(ctx context.Context) (*round, error) {
		offer, err := w.app.Offer(ctx, target, wish)
		r := &round{offer: offer, wish: wish, index: -1}
		if err == nil && len(offer.Drills) > 0 {
			r.index = choose(offer)
		}
		return r, err
	}, w.openRound)
}

// prepare runs on a worker, and owns r meanwhile.
func (w *Window) prepare(r *round) (err error) {
	card := r.offer.Drills[r.index]
	if r.practice, err = w.app.Practise(app.Spot{Path: card.Path, Tag: card.Tag, Site: card.Site, Line: card.StartLine}); err != nil {
		return err
	}
	p := r.practice
	if p.Silent = p.Silent || r.offer.FixMode != ""; p.Silent {
		return nil
	}
	r.askTrust = p.GainsFromTrust() && w.app.Trust(p.Root) == ""
	earlier, err := p.Session()
	for _, hint := range earlier.Of(session.Hinted) {
		r.said = append(r.said, hintText(hint.Number, hint.Text))
	}
	r.clock = earlier.With()
	r.clock.Events = []session.Event{{Type: session.Started, At: w.app.Now()}, {Type: session.Ready, At: w.app.Now()}}
	if err == nil {
		err = p.Begin()
	}
	return err
}

func hintText(rung int, text string) string { return fmt.Sprintf("L%d  %s", rung, text) }

func (w *Window) switchDrill(r *round, index int) {
	w.openRound(&round{offer: r.offer, wish: r.wish, index: index})
}

// nextDrill picks again, since the file or the history has changed. If this
// drill is over, it isn't offered again, not even under --tag.
func (w *Window) nextDrill(r *round, isOver bool) {
	target, site, previous := r.offer.Target, r.practice.Site, r.offer.Drills[:r.index+1]
	var done []string
	for _, o := range w.sitting {
		if o.outcome != progress.Attempted {
			done = append(done, o.card.Site)
		}
	}
	load(w, func(ctx context.Context) ([]app.Target, error) {
		if target.Function == "" {
			return []app.Target{target}, nil
		}
		return w.app.Resolve(ctx, target.Path+":"+target.Function) // its lines may have moved
	}, func(targets []app.Target) {
		w.offerThen(targets[0], r.wish, func(offer app.Offer) int {
			return slices.IndexFunc(offer.Drills, func(c drill.Card) bool {
				wasPassedOver := !isOver && slices.ContainsFunc(previous, func(p drill.Card) bool { return p.Site == c.Site })
				return c.Site != site && !wasPassedOver && !slices.Contains(done, c.Site)
			})
		})
	})
}

// showSummary sums the sitting up, after saying why an offer, if there is one, has nothing more.
func (w *Window) showSummary(last *app.Offer) {
	const width = 96
	v, list := w.enter("Drill · summary"), panes.NewMenu(w.theme, "This sitting")
	v.centred(list, width)
	v.restyle = func() {
		list.Intro = nil
		if last != nil && len(last.Drills) == 0 {
			list.Intro = []panes.Line{panes.L(panes.S(w.theme.Text, last.Clean(w.app.Rel(last.Target.Path)))), {}}
			for _, sentence := range last.Suggested() {
				list.Intro = append(list.Intro, panes.L(panes.S(w.theme.Text, sentence)), panes.Line{})
			}
		}
		const listed = 10
		for _, o := range w.sitting[max(0, len(w.sitting)-listed):] {
			list.Intro = append(list.Intro, w.outcomeLine(o.outcome, o.score, o.card.Tag, fmt.Sprintf("%s:%d", filepath.Base(o.card.Path), o.card.StartLine)))
		}
		if len(w.sitting) > 0 {
			list.Intro = append(list.Intro, panes.Line{})
		}
		list.Set(w.items([]choice{
			{label: "Drill on another file", take: w.pickInProject}, {label: "A kata with the coach", take: w.showCoach}, {label: "Mock interview", take: w.chooseInterview},
			{label: "Stats", take: w.showStats}, {label: "Home", take: w.showHome},
		}))
	}
	v.restyle()
}
