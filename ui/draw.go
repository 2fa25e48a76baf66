package ui

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/words"
	"chiron/panes"
)

// An area is a rectangle of cells.
type area struct{ x, y, width, height int }

func (a area) place(p panes.Pane) panes.Pane {
	p.SetRect(a.x, a.y, a.width, a.height)
	return p
}

func (a area) wide() bool { return a.width >= wideWidth }

func (a area) cutLeft(width int) (left, rest area) {
	return area{a.x, a.y, width, a.height}, area{a.x + width, a.y, a.width - width, a.height}
}

func (a area) cutTop(height int) (top, rest area) {
	return area{a.x, a.y, a.width, height}, area{a.x, a.y + height, a.width, a.height - height}
}

func (a area) cutBottom(height int) (rest, bottom area) { return a.cutTop(a.height - height) }

func (a area) centred(width, height int) area {
	width, height = min(width, a.width), min(height, a.height)
	return area{a.x + (a.width-width)/2, a.y + (a.height-height)/3, width, height}
}

func (w *Window) tooSmall() bool {
	width, height := w.screen.Size()
	return width < MinWidth || height < MinHeight
}

// Draw implements tview.Primitive.
func (w *Window) Draw(terminal tcell.Screen) {
	screen := &w.canvas
	screen.begin(terminal)
	defer screen.flush()
	width, height := screen.Size()
	screen.HideCursor()
	panes.Fill(screen, 0, 0, width, height, w.theme.Text)
	if w.drawn = nil; w.tooSmall() {
		for i, text := range []string{"More room, please:", fmt.Sprintf("%d×%d needs %d×%d.", width, height, MinWidth, MinHeight), "Nothing is lost."} {
			panes.Put(screen, 0, i, width, panes.S(w.theme.Text, text))
		}
		return
	}
	// One row of notices lies over the bottom border and moves nothing. More would hide an input line, so they get room.
	notices := w.noticeRows(width, height/3)
	body := area{0, 1, width, height - 2 - max(len(notices)-1, 0)}
	if all := w.view.panes(); !slices.Contains(all, w.view.focus) {
		w.view.focus = all[0]
	}
	for _, p := range w.view.panes() {
		p.Base().Active = p == w.view.focus && w.overlay == nil
	}
	if w.drawn = w.view.layout(body); w.view.zoomed {
		w.drawn = []panes.Pane{body.place(w.view.focus)}
	}
	for _, p := range w.drawn {
		p.Draw(screen)
	}
	w.drawHeader(screen, width)
	w.drawFooter(screen, width, height-1)
	if w.overlay != nil {
		w.overlay.draw(screen, body)
	}
	panes.DrawAbove(screen, notices, width, height-1, w.theme.Bar.On(w.theme.Text))
}

func (w *Window) drawHeader(screen tcell.Screen, width int) {
	bar := w.theme.Bar.On
	panes.Fill(screen, 0, 0, width, 1, bar(w.theme.Text))
	var status []panes.Span
	if w.view.status != nil {
		status = w.view.status()
	}
	if w.doing != "" {
		status = []panes.Span{panes.S(w.theme.Accent.Bold(true), fmt.Sprintf("%.56s…", w.doing))}
	}
	if w.app.Model != nil {
		status = append([]panes.Span{panes.S(w.theme.Muted, words.Either(width >= wideWidth, "model: "+w.app.Model.Name+"  ", "model on  "))}, status...)
	}
	for i := range status {
		status[i].Style = bar(status[i].Style)
	}
	right := panes.Width(status...) + 1
	panes.Put(screen, 1, 0, width-right-2, panes.S(bar(w.theme.Accent).Bold(true), "chiron  "), panes.S(bar(w.theme.Text), w.view.title))
	panes.Put(screen, width-right, 0, right, status...)
}

// drawFooter drops the screen's last hints before the three that lead to everything else.
func (w *Window) drawFooter(screen tcell.Screen, width, y int) {
	own, always := w.view.footer(), hints("palette", "help", "quit")
	if !slices.ContainsFunc(own, func(h hint) bool { return h.action == "home" || h.label == "home" }) && w.view.title != homeTitle {
		own = append(own, hint{action: "home"})
	}
	if w.overlay != nil {
		own, always = nil, hints("quit")
	} else if w.view.zoomed {
		own = append([]hint{{"zoom", "unzoom"}}, own...)
	}
	for w.setFooter(slices.Concat(own, always)); panes.Width(w.footerSpans...) > width && len(own) > 0; w.setFooter(slices.Concat(own, always)) {
		own = own[:len(own)-1]
	}
	panes.Fill(screen, 0, y, width, 1, w.theme.Bar.On(w.theme.Text))
	panes.Put(screen, 0, y, width, w.footerSpans...)
}

func (w *Window) setFooter(list []hint) {
	w.footerActions, w.footerSpans = nil, nil
	if o := w.overlay; o != nil {
		if list, ok := o.pane.(interface{ Choose() }); ok {
			w.addToFooter("Enter", "choose", list.Choose)
		}
		w.addToFooter("Esc", "close", func() { o.close(w) })
	} else if talk, ok := w.view.focus.(*panes.Conversation); ok && talk.Input.Text() != "" {
		w.addToFooter("Enter", "send", talk.Submit)
	}
	offered := w.offered()
	_, isTerminal := w.focused().(*panes.Terminal)
	for _, h := range list {
		a, _ := w.keys.find(h.action)
		// The user's own editor gets all but the function keys.
		at := slices.IndexFunc(a.keys, func(key string) bool { return !isTerminal || functionKey.MatchString(key) })
		if at < 0 || offered[a.name] == nil {
			continue
		}
		if h.label == "" {
			h.label = a.label
		}
		w.addToFooter(showKey(a.keys[at]), h.label, offered[a.name])
	}
}

func (w *Window) addToFooter(key, label string, take func()) {
	w.footerActions = append(w.footerActions, take)
	w.footerSpans = append(w.footerSpans, panes.S(w.theme.Bar.On(w.theme.Accent).Bold(true), " "+key), panes.S(w.theme.Bar.On(w.theme.Text), " "+label+" "))
}
