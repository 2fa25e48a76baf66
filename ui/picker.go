package ui

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"chiron/engine/app"
	"chiron/engine/project"
	"chiron/engine/rules"
	"chiron/panes"
)

// chooseTarget asks which is meant if there are several.
func (w *Window) chooseTarget(targets []app.Target, wish app.Wish) {
	if len(targets) == 1 && targets[0].IsDir {
		w.showPicker(targets[0], wish)
		return
	} else if len(targets) == 1 {
		w.openDrills(targets[0], wish)
		return
	}
	var choices []choice
	for _, t := range targets {
		choices = append(choices, choice{label: t.Function, note: fmt.Sprintf("%s:%d", w.app.Rel(t.Path), t.First), take: func() { w.openDrills(t, wish) }})
	}
	w.find("Which one?", choices)
}

func (w *Window) project() app.Target { return app.Target{Path: project.Root(w.app.Dir), IsDir: true} }

func (w *Window) pickInProject() { w.showPicker(w.project(), app.Wish{}) }

type picker struct {
	*Window
	finder panes.Finder
	folder string
	wish   app.Wish
	// waiting is true if Enter was pressed before the scan had anything to offer.
	waiting, finished bool
	shown             int

	mu         sync.Mutex // guards what the scan's workers write
	candidates []app.Candidate
	scanned    int
}

func (w *Window) showPicker(folder app.Target, wish app.Wish) {
	v := w.enter("Drill · " + filepath.Base(folder.Path) + strings.TrimSuffix(" · "+wish.Tag, " · "))
	p := &picker{Window: w, finder: panes.NewFinder(w.theme, "Pick a file", "type to filter"), folder: folder.Path, wish: wish}
	p.finder.Empty = []panes.Line{panes.L(panes.S(w.theme.Muted, "Looking for source files…"))}
	v.single(p.finder)
	v.restyle = p.refresh
	v.actions = func() map[string]func() { return map[string]func(){"continue": p.finder.Choose} }
	v.footer = func() []hint { return []hint{{"continue", "drill on it"}, {"home", ""}} }
	v.tick = func() {
		if _, scanned := p.progress(); scanned != p.shown {
			p.refresh()
		}
	}
	w.work(v.ctx, func() update {
		var only *rules.Rule
		var err error
		if wish.Tag != "" {
			only, err = w.app.Rule(wish.Tag)
		}
		if err == nil {
			err = w.app.Survey(v.ctx, folder.Path, only, func(all []app.Candidate) {
				p.mu.Lock()
				defer p.mu.Unlock()
				p.candidates = all
				w.postWhile(v.ctx, p.refresh)
			}, p.record)
		}
		return func() { p.finish(err) }
	})
}

// record is called from the scan's workers.
func (p *picker) record(index int, c app.Candidate) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.candidates[index] = c
	p.scanned++
}

func (p *picker) progress() (total, scanned int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.candidates), p.scanned
}

func (p *picker) finish(err error) {
	p.finished = true
	if total, _ := p.progress(); !p.failed(err) && total == 0 {
		p.inform("There are no source files in " + p.folder + ", so here is the built-in sample.")
		p.openSample()
	}
	p.refresh()
}

func (p *picker) refresh() {
	p.mu.Lock()
	candidates, scanned := slices.Clone(p.candidates), p.scanned
	p.mu.Unlock()
	slices.SortFunc(candidates, app.Candidate.Compare)
	items, withFindings, last := make([]panes.Item, len(candidates)), 0, ""
	for i, c := range candidates {
		items[i] = p.item(c)
		if len(c.Tags) > 0 {
			withFindings++
		}
		if c.Last && (len(c.Tags) > 0 || !c.Scanned) {
			last = items[i].Key
		}
	}
	p.finder.Set(items)
	if !p.finder.Moved {
		p.finder.Select(last)
	}
	badge := fmt.Sprintf("%d of %d with findings ", withFindings, len(candidates))
	if p.shown = scanned; !p.finished {
		badge = fmt.Sprintf("scanning %d/%d · %d with findings ", scanned, len(candidates), withFindings)
	}
	p.finder.Badge = []panes.Span{panes.S(p.theme.Muted, badge)}
	if len(candidates) > 0 {
		p.finder.Empty = []panes.Line{panes.L(panes.S(p.theme.Muted, "No file matches."))}
	}
	if p.waiting && (withFindings > 0 || p.finished) {
		p.waiting = false
		p.finder.Choose()
	}
}

func (p *picker) item(c app.Candidate) panes.Item {
	name, _ := filepath.Rel(p.folder, c.Path)
	dir, base := filepath.Split(name)
	line := panes.Line{Spans: []panes.Span{panes.S(p.theme.Muted, dir), panes.S(p.theme.Muted, base)}, Clip: true}
	if len(c.Tags) > 0 {
		const listed = 2
		tags := strings.Join(c.Tags[:min(len(c.Tags), listed)], ", ")
		if more := len(c.Tags) - listed; more > 0 {
			tags += fmt.Sprintf(" +%d", more)
		}
		line.Spans[1].Style, line.Right = p.theme.Text, []panes.Span{panes.S(p.theme.Accent, tags)}
		if c.Weak {
			line.Right = append([]panes.Span{panes.S(p.theme.Warn, "weak: ")}, line.Right...)
		}
	}
	return panes.Item{Key: name, Lines: []panes.Line{line}, Choose: func() {
		if p.waiting = len(c.Tags) == 0 && !p.finder.Moved && !p.finished; !p.waiting {
			p.openDrills(app.FileTarget(c.Path), p.wish)
		}
	}}
}
