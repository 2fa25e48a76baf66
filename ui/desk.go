package ui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"chiron/engine/exercise"
	"chiron/panes"
)

const (
	autosaveDelay = 600 * time.Millisecond
	colourDelay   = 120 * time.Millisecond
	idleDelay     = 10 * time.Second
	// An editor that saves by renaming leaves a moment with no file.
	settleDelay = 25 * time.Millisecond
)

// A desk keeps the editor's files in step with a folder, both ways.
type desk struct {
	*Window
	view   *view
	editor *panes.Editor
	folder *folder
	// edited follows each edit, autosaved each write of edits, idle ten quiet seconds, and changed a save by another editor.
	edited, autosaved, idle, changed func()

	tabs    map[*panes.File]*tab
	syncing bool
	// failing is true from a write that failed until one that works.
	failing bool
	// asking is the file whose dispute is on the screen, or nil.
	asking                     *panes.File
	autosave, rest, settleWait slot
}

// A tab is what the desk knows of one file in the editor.
type tab struct {
	// seen is the version at the last input, and written the last one sent to disk.
	seen, written int
	// unconfirmed is true while a write is on its way.
	unconfirmed bool
	// disputed holds writes back while the user is asked whether to keep theirs.
	disputed bool
	theirs   string
	colours  slot
}

func (w *Window) newDesk(v *view, dir string, files exercise.Files, read func() (exercise.Files, error)) *desk {
	nothing := func() {}
	d := &desk{
		Window: w, view: v, editor: panes.NewEditor(w.theme), folder: &folder{dir, read, files.With(), w.Notice}, tabs: map[*panes.File]*tab{},
		edited: nothing, autosaved: nothing, idle: nothing, changed: nothing,
	}
	for _, name := range files.Names() {
		d.open(name, files[name])
	}
	d.watch()
	return d
}

// open puts sources before tests.
func (d *desk) open(name, text string) {
	file := panes.NewFile(name, text)
	d.tabs[file] = &tab{}
	var front *panes.File
	if len(d.editor.Files) > 0 && d.view.focus != nil {
		front = d.editor.File()
	}
	rank := func(f *panes.File) int { return map[bool]int{true: 1}[exercise.IsTest(f.Name)] }
	d.editor.Files = append(d.editor.Files, file)
	slices.SortStableFunc(d.editor.Files, func(a, b *panes.File) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Name, b.Name)) })
	d.editor.Show(front)
	d.colour(d.view, file, &d.tabs[file].colours)
}

// adopt swaps the only file for one from an earlier screen, with its cursor and undo.
func (d *desk) adopt(file *panes.File) {
	d.editor.Files = []*panes.File{file}
	d.tabs = map[*panes.File]*tab{file: {seen: file.Version(), written: file.Version()}}
}

// colour lexes a whole file in the background.
func (w *Window) colour(v *view, file *panes.File, s *slot) {
	ctx, text := s.next(v.ctx), file.Text()
	w.work(ctx, func() update {
		colours := panes.Lex(ctx, file.Name, text)
		return func() { file.SetColours(colours) }
	})
}

// watch makes outside saves show at once. Polling finds them anyway, where there are no events.
func (d *desk) watch() {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return
	}
	_ = watcher.Add(d.folder.dir)
	ctx := d.view.ctx
	go func() {
		defer watcher.Close()
		for {
			select {
			case <-watcher.Events:
				d.postWhile(ctx, func() { d.after(ctx, &d.settleWait, settleDelay, d.poll) })
			case <-watcher.Errors:
			case <-ctx.Done():
				return
			}
		}
	}()
}

// afterInput notices edits. It runs on every key, so it does nothing that grows with the file.
func (d *desk) afterInput() {
	for file, t := range d.tabs {
		if t.seen == file.Version() {
			continue
		}
		t.seen, file.Unsaved = file.Version(), true
		d.after(d.view.ctx, &t.colours, colourDelay, func() { d.colour(d.view, file, &t.colours) })
		d.after(d.view.ctx, &d.rest, idleDelay, d.idle)
		// Steady typing mustn't put the autosave off.
		if d.autosave.cancel == nil {
			d.after(d.view.ctx, &d.autosave, autosaveDelay, func() { d.flush(d.autosaved) })
		}
		d.edited()
	}
}

func (d *desk) poll() {
	if !d.syncing {
		d.catchUp(nil)
	}
}

// flush writes the edits, and then calls then, unless that failed or there is a dispute.
func (d *desk) flush(then func()) { d.flushOr(then, nil) }

// flushOr calls otherwise, if that is set, in place of then.
func (d *desk) flushOr(then, otherwise func()) { d.sync(d.takeEdits(), then, otherwise) }

func (d *desk) takeEdits() exercise.Files {
	d.autosave.stop()
	d.autosave = slot{}
	edits := exercise.Files{}
	for file, t := range d.tabs {
		if t.written != file.Version() && !t.disputed {
			edits[file.Name], t.written, t.unconfirmed = file.Text(), file.Version(), true
		}
	}
	return edits
}

// catchUp reads the folder, and then calls then, which may be nil.
func (d *desk) catchUp(then func()) { d.sync(nil, then, nil) }

func (d *desk) sync(edits exercise.Files, then, otherwise func()) {
	d.syncing = true
	d.inOrder(d.view.ctx, func() update {
		outside, gone, err := d.folder.sync(edits)
		return func() {
			d.syncing, d.unseen = false, len(edits)+len(outside)+len(gone) == 0 && err == nil && then == nil
			for _, name := range edits.Names() {
				_, skipped := outside[name]
				if file := d.editor.Named(name); file != nil {
					if d.tabs[file].unconfirmed = false; skipped || err != nil {
						d.tabs[file].written = -1
					}
				}
			}
			if d.failing = err != nil || d.failing && len(edits) == 0; err != nil {
				d.failed(fmt.Errorf("not saved, but your text is still in the editor: %w", err))
			}
			if !d.take(outside, gone) || err != nil {
				then = otherwise
			}
			if then != nil {
				then()
			}
		}
	})
}

// take brings outside changes in, and is false if the user has to decide.
func (d *desk) take(outside exercise.Files, gone []string) bool {
	agreed := true
	for _, name := range outside.Names() {
		switch file := d.editor.Named(name); {
		case file == nil:
			d.open(name, outside[name])
		case d.tabs[file].written == file.Version() || file.Text() == outside[name]:
			d.reload(file, outside[name])
		default:
			agreed = false
			d.tabs[file].disputed, d.tabs[file].theirs = true, outside[name]
		}
	}
	if !agreed {
		d.askAboutDispute()
	}
	for _, name := range gone {
		if file := d.editor.Named(name); file != nil && len(d.editor.Files) > 1 && d.tabs[file].written == file.Version() {
			d.editor.Files = slices.DeleteFunc(d.editor.Files, func(f *panes.File) bool { return f == file })
			delete(d.tabs, file)
		}
	}
	if len(outside)+len(gone) > 0 && agreed {
		d.changed()
	}
	return agreed
}

func (d *desk) reload(file *panes.File, text string) {
	file.SetText(text)
	t := d.tabs[file]
	t.seen, t.written, t.disputed = file.Version(), file.Version(), false
	d.colour(d.view, file, &t.colours)
}

// askAboutDispute takes one file at a time. It loses neither version: whichever isn't kept is one undo away.
func (d *desk) askAboutDispute() {
	at := slices.IndexFunc(d.editor.Files, func(f *panes.File) bool { return d.tabs[f].disputed })
	if d.asking != nil || at < 0 {
		return
	}
	file := d.editor.Files[at]
	settle := func(keepMine bool) func() {
		return func() {
			mine := file.Text()
			if d.reload(file, d.tabs[file].theirs); keepMine {
				file.SetText(mine)
			}
			d.asking = nil
			d.flush(d.changed)
			d.postWhile(d.view.ctx, d.askAboutDispute) // not at once, since another overlay may be what is closing this one
		}
	}
	d.asking = file
	d.interrupt(d.view.focus)
	d.ask("Changed in two places", file.Name+" was saved by another program while you had edits here. The version that you don't keep is one undo away.",
		choice{label: "Keep my version", take: settle(true)}, choice{label: "Take the other version", take: settle(false)}).cancelled = settle(true)
}

// leave saves what is left.
func (d *desk) leave() {
	inDoubt := exercise.Files{}
	for file, t := range d.tabs {
		if t.disputed || t.unconfirmed {
			inDoubt[file.Name] = file.Text()
		}
	}
	edits := d.takeEdits()
	d.store(func() error { return d.folder.saveLast(edits, inDoubt) }, nil)
}
