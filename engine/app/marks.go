package app

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"chiron/engine/drill"
	"chiron/engine/progress"
	"chiron/engine/words"
)

// The kinds of mark that a project has in the store.
const (
	markDismissed = "dismissed" // by site, with a description
	markMuted     = "muted"     // by tag
	markProject   = "project"   // "trusted" and "last-file"
)

// lastFile is the project's file that was last drilled, or "".
func (a *App) lastFile(root string) string {
	marks, _ := a.Store.Marks(root, markProject) // a convenience; commands that matter report the store's faults
	return marks["last-file"]
}

// Trust is "yes", "no", or "" if the user hasn't been asked about the project.
func (a *App) Trust(root string) string {
	marks, _ := a.Store.Marks(root, markProject) // unreadable counts as not trusted
	return marks["trusted"]
}

// SetTrust records whether the project's tests and build scripts may run.
func (a *App) SetTrust(root string, trusted bool) error {
	return a.Store.SetMark(root, markProject, "trusted", words.Either(trusted, "yes", "no"))
}

// An Objection is a dismissed finding, a muted rule or a voided grade.
type Objection struct {
	Kind string `json:"kind"`
	Key  string `json:"key"`
	Text string `json:"text"`
	Root string `json:"-"`
}

const voided = "voided"

// Dismissal keeps one finding from being offered again.
func Dismissal(f drill.Finding, reason string) Objection {
	return Objection{markDismissed, f.Site, fmt.Sprintf("%s at %s:%d, %s", f.Tag, filepath.Base(f.Path), f.StartLine, reason), rootOf(f.Path)}
}

// Muting keeps a rule from being offered in a project.
func Muting(root, tag string) Objection { return Objection{markMuted, tag, tag, root} }

// Voiding takes a grade out of the reckoning.
func Voiding(r progress.Result) Objection {
	return Objection{voided, r.ID, fmt.Sprintf("%s, %s on %s", r.Subject, r.Outcome, r.At.Format("2 Jan 15:04")), r.Project}
}

// Object puts an objection in force, or takes it back.
func (a *App) Object(o Objection, inForce bool) error {
	if o.Kind == voided {
		return a.Store.SetVoided(o.Key, inForce)
	}
	if !inForce {
		o.Text = ""
	}
	return a.Store.SetMark(o.Root, o.Kind, o.Key, o.Text)
}

// Objections lists those in force in a project.
func (a *App) Objections(root string) ([]Objection, error) {
	objections := []Objection{}
	results, err := a.Store.Results()
	for _, kind := range []string{markDismissed, markMuted} {
		marks, errMarks := a.Store.Marks(root, kind)
		err = cmp.Or(err, errMarks)
		for _, key := range slices.Sorted(maps.Keys(marks)) {
			objections = append(objections, Objection{kind, key, marks[key], root})
		}
	}
	for _, r := range results {
		if r.Voided && r.Project == root {
			objections = append(objections, Voiding(r))
		}
	}
	return objections, err
}
