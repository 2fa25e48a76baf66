package app

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/source"
)

// An Export names an exercise's files.
type Export struct {
	ID, Lang, Phase, Dir string
	Solution             bool
}

// Export writes the starting files of a phase, or its reference source, and gives their names.
func (a *App) Export(x Export) ([]string, error) {
	at := slices.IndexFunc(a.Exercises(), func(e *exercise.Exercise) bool { return e.ID == x.ID && e.Lang == cmp.Or(x.Lang, a.Settings.Lang) })
	if at < 0 && x.Lang == "" {
		at = slices.IndexFunc(a.Exercises(), func(e *exercise.Exercise) bool { return e.ID == x.ID })
	}
	if at < 0 {
		return nil, fmt.Errorf("there is no exercise %q in %s; `chiron-tui packs list` shows them all", x.ID, cmp.Or(x.Lang, "any language"))
	}
	e := a.Exercises()[at]
	files, err := a.exported(e, x)
	if err != nil {
		return nil, err
	}
	// The solution may replace a project's source, but starting files never replace work.
	for _, name := range files.Names() {
		path := filepath.Join(a.Abs(x.Dir), name)
		switch existing, err := source.Read(path); {
		case errors.Is(err, fs.ErrNotExist) || err == nil && existing.Text == files[name]:
		case x.Solution:
			aside, err := source.SetAside(path)
			if err != nil {
				return nil, err
			}
			a.notice(fmt.Sprintf("%s is replaced; what it held is in %s", filepath.Join(x.Dir, name), filepath.Join(x.Dir, filepath.Dir(name), filepath.Base(aside))))
		default:
			return nil, fmt.Errorf("%s is there already and differs; export into an empty folder", filepath.Join(x.Dir, name))
		}
	}
	return files.Names(), source.WriteTree(a.Abs(x.Dir), files)
}

func (a *App) exported(e *exercise.Exercise, x Export) (exercise.Files, error) {
	stage := e.StageIndex(x.Phase)
	proofs, isKataPhase := coach.ReferenceProofs(e, x.Phase)
	switch {
	case x.Phase != "" && stage < 0 && !isKataPhase:
		return nil, fmt.Errorf("%s has no phase %q; it has %s", e.ID, x.Phase, strings.Join(e.Phases, ", "))
	case stage < 0 && x.Solution:
		stage = len(e.Stages) - 1
	}
	// The start of a later phase is the solution of the one before.
	if x.Solution || stage > 0 {
		active, err := a.Store.Active()
		if err != nil {
			return nil, err
		}
		if active != nil && active.Key == e.ID && (active.Kind == progress.Gauntlet || active.Kind == progress.Exam) {
			return nil, fmt.Errorf("%s is your active %s, so its solution is withheld until `chiron-tui debrief`", e.ID, active.Kind)
		}
	}
	switch {
	case x.Solution:
		files := e.Solution(stage).Sources().With(proofs)
		for _, s := range e.Stages[:stage+1] {
			files = files.With(s.Solution)
		}
		return files, nil
	case len(e.Start.Sources()) == 0:
		return e.Start, nil
	}
	return e.Project(e.Solution(max(stage-1, -1)), max(stage, 0)), nil
}
