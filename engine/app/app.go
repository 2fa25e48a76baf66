// Package app holds the commands that the screen and the shell both call.
package app

import (
	"crypto/rand"
	"io/fs"
	"slices"
	"sync"
	"time"

	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/interview"
	"chiron/engine/manifest"
	"chiron/engine/model"
	"chiron/engine/progress"
	"chiron/engine/project"
	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/settings"
)

// A Store is one player's history.
type Store interface {
	// Append stores events after those in the session, with any results, or
	// gives session.ErrConflict or session.ErrBusy.
	Append(to *session.Session, events []session.Event, results ...progress.Result) error
	Refresh(*session.Session) (*session.Session, error)
	// Active, Session and Latest give nil if there is none.
	Active() (*session.Session, error)
	Session(id string) (*session.Session, error)
	Latest(kind, project, key string) (*session.Session, error)
	// Sessions lists those that were exclusive, oldest first.
	Sessions() ([]session.Summary, error)

	Results() ([]progress.Result, error)
	SetVoided(id string, voided bool) error
	Marks(project, kind string) (map[string]string, error)
	SetMark(project, kind, key, value string) error
}

// Config is what an App is made from.
type Config struct {
	// Home is the data folder, and Dir the working directory.
	Home, Dir string
	// Packs has the built-in content first, and then the user's.
	Packs    []rules.Root
	Settings settings.Settings
	Store    Store
	Now      func() time.Time
	// Notice takes a line that the user should see. It is called from any goroutine.
	Notice func(string)
	// Sources finds the prompt histories.
	Sources func() coach.Sources
	// ScanCache is the folder for what scans have found, or "" to keep nothing.
	ScanCache string
	// CheckLimit, if set, replaces the ten seconds that a drill's check may take.
	CheckLimit time.Duration
}

// An App is safe for concurrent use.
type App struct {
	Config
	Library *rules.Library
	// Model is nil unless the user has set a provider.
	Model *model.Model

	reader    *project.Reader
	exercises func() []*exercise.Exercise
	probes    func() map[string][]*interview.Probe
	noticed   sync.Map

	mu      sync.Mutex
	testers map[string]*runner.Tester
}

// New loads no more of the packs than every command needs.
func New(config Config) (*App, error) {
	library, err := rules.Load(config.Packs...)
	if err != nil {
		return nil, err
	}
	a := &App{Config: config, Library: library, Model: model.New(config.Settings.Model), reader: &project.Reader{Library: library}, testers: map[string]*runner.Tester{}}
	a.exercises = sync.OnceValue(a.loadExercises)
	a.probes = sync.OnceValue(func() map[string][]*interview.Probe {
		probes, _ := commonProbes(config.Packs[0]) // packs check reports a fault
		return probes
	})
	for _, fault := range library.Faults() {
		a.notice(fault.Error())
	}
	return a, nil
}

// notice says each thing once.
func (a *App) notice(text string) {
	if _, said := a.noticed.LoadOrStore(text, true); !said {
		a.Notice(text)
	}
}

func (a *App) loadExercises() []*exercise.Exercise {
	var all []*exercise.Exercise
	for _, root := range a.Packs {
		loaded, faults := exercise.Load(root.Name, root.FS)
		for _, fault := range faults {
			a.notice("an exercise is off: " + fault.Error())
		}
		for _, e := range loaded {
			all = append(slices.DeleteFunc(all, func(old *exercise.Exercise) bool { return old.ID == e.ID && old.Lang == e.Lang }), e)
		}
	}
	return all
}

// Exercises lists the bank. A user's exercise replaces a built-in one with its id.
func (a *App) Exercises() []*exercise.Exercise { return a.exercises() }

func commonProbes(root rules.Root) (probes map[string][]*interview.Probe, err error) {
	const name = "interviews/" + interview.CommonProbesFile
	data, err := fs.ReadFile(root.FS, name)
	if err == nil {
		err = manifest.Decode(name, data, &probes)
	}
	return probes, err
}

func (a *App) tester(language string) *runner.Tester {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.testers[language] == nil {
		a.testers[language] = runner.NewTester(language)
	}
	return a.testers[language]
}

// Close ends the test processes. Cancel any run first.
func (a *App) Close() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, tester := range a.testers {
		tester.Close()
	}
}

// settingsFor applies a project's overrides.
func (a *App) settingsFor(root string) settings.Settings {
	merged, notices := a.Settings.ForProject(root)
	for _, notice := range notices {
		a.notice(notice)
	}
	return merged
}

// newID is random, so that the histories of two machines can be merged.
func newID() string { return rand.Text() }
