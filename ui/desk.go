package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"chiron/engine/exercise"
	"chiron/engine/source"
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

	tabs                       map[*panes.File]*tab
	syncing                    bool
	autosave, rest, settleWait slot
}

// A tab is what the desk knows of one file in the editor.
type tab struct {
	// seen is the version at the last input, and written the last one sent to disk.
	seen, written int
	// disputed holds writes back while the user is asked which version to keep.
	disputed bool
	colours  slot
}

// A folder is touched only by jobs that run in order.
type folder struct {
	dir  string
	read func() (exercise.Files, error)
	// known is each file's text when it was last read or written.
	known exercise.Files
}

// sync writes edits, except to a file that was changed from outside, and lists those.
func (f *folder) sync(edits exercise.Files) (outside exercise.Files, gone []string, err error) {
	found, err := f.read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		// One unreadable file mustn't keep the edits from being saved.
		found = f.known.With()
	}
	outside = exercise.Files{}
	for name, text := range found {
		if known, ok := f.known[name]; !ok || known != text {
			outside[name] = text
		}
	}
	for name := range f.known {
		_, edited := edits[name]
		if _, exists := found[name]; !exists && !edited {
			gone = append(gone, name)
		}
	}
	f.known = found.With()
	var failures error
	for name, text := range edits {
		if _, changed := outside[name]; changed {
			continue
		}
		path := filepath.Join(f.dir, name)
		file, _ := source.Read(path) // for its encoding; a missing one is written anew
		if err := source.WriteAtomic(path, file.Encode(text), 0o644); err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		f.known[name] = text
	}
	return outside, gone, failures
}

func (w *Window) newDesk(v *view, dir string, files exercise.Files, read func() (exercise.Files, error)) *desk {
	nothing := func() {}
	d := &desk{
		Window: w, view: v, editor: panes.NewEditor(w.theme), folder: &folder{dir, read, files.With()}, tabs: map[*panes.File]*tab{},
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
		d.sync(nil, nil)
	}
}

// flush writes the edits, and then calls then, unless that failed or there is a dispute.
func (d *desk) flush(then func()) {
	d.autosave.stop()
	d.autosave = slot{}
	edits := exercise.Files{}
	for file, t := range d.tabs {
		if t.written != file.Version() && !t.disputed {
			edits[file.Name], t.written = file.Text(), file.Version()
		}
	}
	d.sync(edits, then)
}

func (d *desk) sync(edits exercise.Files, then func()) {
	d.syncing = true
	d.inOrder(d.view.ctx, func() update {
		outside, gone, err := d.folder.sync(edits)
		return func() {
			d.syncing, d.unseen = false, len(edits)+len(outside)+len(gone) == 0 && err == nil && then == nil
			for _, name := range edits.Names() {
				_, skipped := outside[name]
				if file := d.editor.Named(name); file != nil && (skipped || err != nil) {
					d.tabs[file].written = -1
				}
			}
			if err != nil {
				d.failed(fmt.Errorf("not saved, but your text is still in the editor: %w", err))
			}
			if d.take(outside, gone) && err == nil && then != nil {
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
			d.dispute(file, outside[name])
		}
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

// dispute loses neither version: whichever isn't kept is one undo away.
func (d *desk) dispute(file *panes.File, theirs string) {
	if d.tabs[file].disputed {
		d.overlay = nil // the newer outside version replaces the one that was asked about
	}
	d.tabs[file].disputed = true
	keep := func() {
		mine := file.Text()
		d.reload(file, theirs)
		file.SetText(mine)
		d.flush(d.changed)
	}
	d.interrupt(d.view.focus)
	d.ask("Changed in two places", file.Name+" was saved by another program while you had edits here. The version that you don't keep is one undo away.",
		choice{label: "Keep my version", take: keep},
		choice{label: "Take the other version", take: func() {
			d.reload(file, theirs)
			d.changed()
		}}).cancelled = keep
}

// leave saves what is left. A version that is still in dispute goes beside the file.
func (d *desk) leave() {
	for file, t := range d.tabs {
		if text, path := file.Text(), filepath.Join(d.folder.dir, file.Name+".mine"); t.disputed {
			d.store(func() error { return os.WriteFile(path, []byte(text), 0o600) }, nil)
		}
	}
	d.flush(nil)
}
