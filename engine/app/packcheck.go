package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"chiron/engine/coach"
	"chiron/engine/drill"
	"chiron/engine/exercise"
	"chiron/engine/gauntlet"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/rules"
	"chiron/engine/runner"
)

// A PackReport is the outcome of packs check. Its JSON names are a contract.
type PackReport struct {
	OK        bool     `json:"ok"`
	Rules     int      `json:"rules"`
	Attempts  int      `json:"attempts"`
	Exercises int      `json:"exercises"`
	Problems  []string `json:"problems"`
	Notes     []string `json:"notes"`
}

// CheckPacks proves the content in dir, or with "" all that is installed. only
// narrows it to some packs, tags or exercises, or to "rules" or "exercises".
func (a *App) CheckPacks(ctx context.Context, dir string, only []string, report func(string)) (PackReport, error) {
	roots := a.Packs
	if dir != "" {
		root, name, err := rootFor(a.Abs(dir))
		if err != nil {
			return PackReport{}, err
		}
		if roots = []rules.Root{a.Packs[0], root}; len(only) == 0 && name != "" {
			only = []string{name}
		}
	}
	library, err := rules.Load(roots...)
	if err != nil {
		return PackReport{}, err
	}
	wanted := func(names ...string) bool {
		return len(only) == 0 || slices.ContainsFunc(names, func(name string) bool { return slices.Contains(only, name) })
	}
	r := PackReport{Problems: []string{}, Notes: []string{}}
	for _, pack := range library.Packs {
		if dir == "" || !pack.BuiltIn {
			r.checkPack(ctx, library, pack, wanted, report)
		}
	}
	if dir != "" {
		roots = roots[1:]
	}
	for _, root := range roots {
		r.checkExercises(ctx, library, root, wanted, report)
	}
	if r.OK = len(r.Problems) == 0; r.OK && r.Rules+r.Exercises == 0 {
		return r, errors.New("found no rule and no exercise to check; docs/packs.md shows the layout")
	}
	return r, ctx.Err()
}

// rootFor takes a packs folder, or one pack or exercise, wherever it lies.
func rootFor(dir string) (root rules.Root, name string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return root, "", unreadable(dir, err)
	}
	has := func(test func(string) bool) bool {
		return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return test(e.Name()) })
	}
	name = filepath.Base(dir)
	switch {
	case has(func(n string) bool { return n == "rules" || exercise.IsFolder(n) }):
		return rules.Root{Name: dir, FS: os.DirFS(dir)}, "", nil
	case has(func(n string) bool { return n == "exercise.yaml" }):
		folder := exercise.FolderOf(func(wanted string) bool { return has(func(n string) bool { return n == wanted }) })
		return rules.Root{Name: filepath.Dir(filepath.Dir(dir)), FS: mount{folder, os.DirFS(filepath.Dir(dir)), name}}, name, nil
	}
	return rules.Root{Name: filepath.Dir(filepath.Dir(dir)), FS: mount{"rules", os.DirFS(filepath.Dir(dir)), name}}, name, nil
}

// A mount shows one entry of a folder as if that folder were named at.
type mount struct {
	at    string
	inner fs.FS
	entry string
}

func (m mount) Open(name string) (fs.File, error) {
	rest, ok := strings.CutPrefix(name+"/", m.at+"/")
	if !ok {
		return nil, fs.ErrNotExist
	}
	return m.inner.Open(filepath.Clean("./" + rest))
}

func (m mount) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(struct{ fs.FS }{m}, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return name == m.at && e.Name() != m.entry }), err
}

func (r *PackReport) checkPack(ctx context.Context, library *rules.Library, pack *rules.Pack, wanted func(...string) bool, report func(string)) {
	all, err := pack.Readable()
	list := slices.DeleteFunc(slices.Clone(all), func(rule *rules.Rule) bool { return !wanted("rules", pack.ID, rule.Tag) })
	if err != nil && (wanted("rules", pack.ID) || len(list) > 0) {
		r.Problems = append(r.Problems, strings.Split(err.Error(), "\n")...)
	}
	if len(list) == 0 {
		return
	}
	report(fmt.Sprintf("checking %s: %d rules", pack.ID, len(list)))
	checked := drill.CheckRules(ctx, library, list)
	r.Rules, r.Attempts = r.Rules+checked.Rules, r.Attempts+checked.Attempts
	r.Problems, r.Notes = append(r.Problems, checked.Problems...), append(r.Notes, checked.Notes...)
}

func (r *PackReport) checkExercises(ctx context.Context, library *rules.Library, root rules.Root, wanted func(...string) bool, report func(string)) {
	all, faults := exercise.Load(root.Name, root.FS)
	for _, fault := range faults {
		r.Problems = append(r.Problems, fault.Error())
	}
	probes, err := commonProbes(root)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		r.Problems = append(r.Problems, err.Error())
	}
	for _, lang := range exercise.Languages {
		r.Problems = append(r.Problems, interview.CheckProbes(library, lang, probes[lang], nil)...)
	}
	var mu sync.Mutex
	var workers errgroup.Group
	workers.SetLimit(runtime.NumCPU())
	for _, e := range all {
		if !wanted("exercises", e.Kind+"s", e.ID, e.ID+":"+e.Lang) || ctx.Err() != nil {
			continue
		}
		workers.Go(func() error {
			report(fmt.Sprintf("checking %s in %s", e.ID, e.Lang))
			proof := &exercise.Proof{Exercise: e, Tester: runner.NewTester(e.Lang)}
			defer proof.Tester.Close()
			switch e.Kind {
			case progress.Interview:
				interview.Check(ctx, library, proof)
			case progress.Kata:
				coach.Check(ctx, library, proof)
			default:
				gauntlet.Check(ctx, proof)
			}
			mu.Lock()
			defer mu.Unlock()
			r.Exercises++
			r.Problems = append(r.Problems, proof.Problems...)
			return nil
		})
	}
	_ = workers.Wait() // the workers give no errors
}
