package ui

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chiron/engine/app"
	"chiron/engine/exercise"
	"chiron/engine/gauntlet"
	"chiron/engine/session"
	"chiron/engine/source"
	"chiron/engine/words"
	"chiron/panes"
	"chiron/themes"
)

func (w *Window) startGauntlet(wish gauntlet.Wish) {
	w.launch(func(ctx context.Context, _ func(string)) (*session.Session, error) {
		return w.app.StartGauntlet(ctx, wish, w.app.PracticeDir())
	})
}

func (w *Window) chooseGauntlet() {
	load(w, func(context.Context) ([]gauntlet.Entry, error) { return gauntlet.Entries(w.app.Exercises()), nil }, func(entries []gauntlet.Entry) {
		choices := []choice{{label: "Pick one for me", note: "your weakest category", take: func() { w.startGauntlet(gauntlet.Wish{}) }}}
		for _, e := range entries {
			note := fmt.Sprintf("%-13s %-14s %-2s %3d min", e.Category, e.Class+"weight", words.If(e.Code, e.Lang), e.Minutes)
			choices = append(choices, choice{label: e.Title, note: note, id: e.ID, take: func() { w.startGauntlet(gauntlet.Wish{ID: e.ID}) }})
		}
		w.find("Which gauntlet? The clock starts when it opens", choices)
	})
}

// A kit is what a gauntlet adds to the workspace. A file stays closed until it is read, since reading is on the record.
type kit struct {
	gauntlet.Kit
	// opened are the files whose reading has been sent to the referee, and known all that the screen has seen.
	opened, known map[string]bool
	events        int
}

func (k *kit) spending(theme *themes.Theme) []panes.Span {
	if k == nil || k.Budget == 0 {
		return nil
	}
	style := theme.Text
	if k.Spent >= k.Budget {
		style = theme.Warn
	}
	return []panes.Span{panes.S(theme.Muted, "tools "), panes.S(style.Bold(true), fmt.Sprintf("%d/%d", k.Spent, k.Budget)), panes.S(theme.Muted, " · ")}
}

func (k *kit) testCost() string {
	if k == nil || k.TestCost == 0 {
		return ""
	}
	return fmt.Sprintf(" Each run costs %d.", k.TestCost)
}

func (s *sessionScreen) openKit() {
	s.kit = &kit{Kit: gauntlet.KitOf(s.session), opened: map[string]bool{}, known: map[string]bool{}}
	s.files = panes.NewList(s.theme, "Files")
	if s.files.Quiet = true; !s.session.HasCode() {
		s.checks = s.files
	}
	for _, name := range s.kit.Read {
		s.kit.opened[name] = true
	}
	s.lockKit()
	if len(s.kit.Read) > 0 {
		s.editor.Show(s.editor.Named(s.kit.Read[len(s.kit.Read)-1]))
	} else {
		s.view.focus = s.brief
	}
	s.view.afterInput = func() {
		s.afterInput()
		if file := s.editor.File(); !file.Closed && !s.kit.opened[file.Name] {
			s.kit.opened[file.Name] = true
			s.use(gauntlet.ToolRead, file.Name, func(string) {})
		}
	}
}

// lockKit sets up the files that are new to the screen.
func (s *sessionScreen) lockKit() {
	for _, file := range s.editor.Files {
		if !s.kit.known[file.Name] {
			s.kit.known[file.Name], file.Closed, file.Locked = true, !s.kit.opened[file.Name], slices.Contains(s.kit.Fixed, file.Name)
			file.Wraps = file.Locked && s.app.Library.LanguageOf(file.Name) == nil
		}
	}
}

// kitChoices are the files, and then the tools.
func (s *sessionScreen) kitChoices() (files, tools []choice) {
	cost := func(amount int) string { return words.If(amount > 0, "costs "+strconv.Itoa(amount)) }
	names := s.fileNames()
	for _, name := range names {
		file := s.editor.Named(name)
		c := choice{label: name, note: cost(s.kit.Tools[0].Cost), take: func() {
			file.Closed, s.view.focus, s.view.zoomed = false, s.main(), false
			s.editor.Show(file)
		}}
		if !file.Closed {
			c.note = "read"
		}
		files = append(files, c)
	}
	for _, tool := range s.kit.Tools[1:] { // reading is opening a file
		tools = append(tools, choice{label: strings.TrimSpace("$ " + tool.Name + " " + tool.Args), note: cost(tool.Cost), take: func() {
			if tool.Args == "" {
				s.sendToKit(saysTool, tool.Name)
			} else {
				s.speak(saysTool, tool.Name+" ")
			}
		}})
	}
	return files, tools
}

func (s *sessionScreen) fileNames() (names []string) {
	for _, file := range s.editor.Files {
		names = append(names, file.Name)
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(path.Dir(a), path.Dir(b)), cmp.Compare(a, b)) })
	return names
}

// showKit fills the tree, in which each folder's name stands above its first file.
func (s *sessionScreen) showKit() {
	if len(s.session.Events) != s.kit.events {
		s.kit.Kit, s.kit.events = gauntlet.KitOf(s.session), len(s.session.Events)
	}
	files, tools := s.kitChoices()
	items, folder := s.items(slices.Concat(files, tools)), "."
	for i, c := range files {
		dir, indent := path.Dir(c.label), words.If(strings.Contains(c.label, "/"), "  ")
		items[i].Key, items[i].Lines[0].Spans[0].Text = c.label, indent+path.Base(c.label)
		if dir != folder && i > 0 {
			items[i-1].After = []panes.Line{panes.L(panes.S(s.theme.Muted, dir+"/"))}
		} else if dir != folder {
			s.files.Intro = []panes.Line{panes.L(panes.S(s.theme.Muted, "  "+dir+"/"))}
		}
		folder = dir
	}
	s.files.Set(items)
	s.editor.Empty = append([]panes.Line{{}}, panes.Lines(s.theme.Muted, 1, "Read the brief. Then "+s.keys.shown("open")+" opens a file, searches, or uses a tool.\nWhat you open, ask and note is part of the score.")...)
}

func (s *sessionScreen) addKitActions(actions map[string]func()) {
	delete(actions, "next-file")
	actions["open"] = func() {
		files, tools := s.kitChoices()
		s.find("Files and tools", slices.Concat(files, tools))
	}
	switch prompt := s.timer.State.Prompt; {
	case gauntlet.WantsCitation(prompt) && !s.editor.File().Closed:
		actions["cite"] = func() {
			file := s.editor.File()
			place := fmt.Sprintf("%s:%d", file.Name, file.Cursor().Line+1)
			if cited := s.talk.Input.Text(); !slices.Contains(strings.Split(cited, ", "), place) {
				s.talk.Input.Set(strings.TrimLeft(cited+", "+place, ", "))
			}
			s.inform("Cited " + place + ". " + s.keys.shown("note") + " goes to your answer.")
		}
	case prompt == nil:
		actions["new-file"] = func() { s.speak(saysFile, "") }
	}
}

// chooseEntry asks what kind of journal entry a note is, if it doesn't say.
func (s *sessionScreen) chooseEntry(text string) {
	var choices []choice
	for _, kind := range gauntlet.JournalKinds {
		choices = append(choices, choice{key: rune(words.Either(kind == "pivot", "v", kind)[0]), label: kind, take: func() { s.send(kind + ": " + text) }})
	}
	s.ask("Journal", "What kind of entry is it? It counts if it names the code or the evidence that it is about.", choices...).cancelled = func() { s.talk.Input.Set(text) }
}

func (s *sessionScreen) use(tool, args string, then func(output string)) {
	s.converse(func(ctx context.Context, current *session.Session) (*session.Session, app.Reply, error) {
		return s.app.Use(ctx, current, tool, args)
	}, func(reply app.Reply, err error) {
		if err == nil {
			then(reply.Output)
		}
	})
}

var searchHit = regexp.MustCompile(`^(.+?):(\d+): `)

func (s *sessionScreen) sendToKit(label, text string) {
	s.talk.Input.Label = words.Either(s.timer.State.Prompt != nil, saysAnswer, saysNote)
	tool, args, _ := strings.Cut(text, " ")
	switch {
	case label == saysFile:
		s.addFile(path.Clean(text))
	case tool == gauntlet.ToolSearch:
		s.use(tool, args, s.showHits)
	default:
		s.use(tool, args, func(output string) {
			s.notices = nil
			s.read(text, panes.Lines(s.theme.Text, 0, output))
		})
	}
}

func (s *sessionScreen) showHits(output string) {
	if output == gauntlet.NoMatch {
		s.inform("No match.")
		return
	}
	var choices []choice
	for hit := range strings.SplitSeq(output, "\n") {
		c := choice{label: hit}
		if found := searchHit.FindStringSubmatch(hit); found != nil {
			line, _ := strconv.Atoi(found[2])
			c.take = func() { s.jump(found[1], line) }
		}
		choices = append(choices, c)
	}
	s.find("Found", choices)
	s.overlay.width = wideWidth
}

func (s *sessionScreen) addFile(name string) {
	if !filepath.IsLocal(name) || !exercise.IsProjectFile(name) || s.editor.Named(name) != nil {
		s.failed(fmt.Errorf("%q can't be added: it needs a new name inside the project, with an ending such as .go or .ts", name))
		return
	}
	s.kit.opened[name] = true
	dir := s.folder.dir
	s.store(func() error {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return fmt.Errorf("%s is there already", name) // configuration has no tab
		}
		return source.WriteTree(dir, map[string]string{name: ""})
	}, func() { s.catchUp(func() { s.jump(name, 1) }) })
}
