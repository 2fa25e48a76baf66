package packs_test

import (
	"io/fs"
	"path/filepath"
	"testing"
	"testing/fstest"

	"chiron/engine/exercise"
	"chiron/engine/rules"
	"chiron/packs"
)

func builtIn(name string) []byte {
	data, _ := fs.ReadFile(packs.FS, name)
	return data
}

func FuzzExercise(f *testing.F) {
	f.Add(builtIn("katas/busy-hours/exercise.yaml"), builtIn("katas/busy-hours/go.txtar"))
	f.Add([]byte("title: a\nphases: [solve]\n"), []byte("-- start/../../out.go --\n-- solve/brief.md --\nx\n"))
	f.Fuzz(func(t *testing.T, manifest, archive []byte) {
		loaded, faults := exercise.Load("own", fstest.MapFS{"katas/a/exercise.yaml": {Data: manifest}, "katas/a/go.txtar": {Data: archive}})
		if len(loaded)+len(faults) != 1 {
			t.Fatalf("%d exercises, and the faults %v", len(loaded), faults)
		}
		for _, e := range loaded {
			last := len(e.Stages) - 1
			for name := range e.Project(e.Solution(last), last) {
				if !filepath.IsLocal(name) {
					t.Errorf("%q would leave the folder", name)
				}
			}
		}
	})
}

func FuzzRule(f *testing.F) {
	f.Add(builtIn("rules/go/defer-unlock.yaml"))
	f.Add([]byte("tag: own:a\nunknown: 1\n"))
	f.Fuzz(func(t *testing.T, rule []byte) {
		own := fstest.MapFS{"rules/own/pack.yaml": {Data: []byte("title: own\n")}, "rules/own/a.yaml": {Data: rule}}
		library, err := rules.Load(rules.Root{Name: "packs", FS: packs.FS}, rules.Root{Name: "own", FS: own})
		if err != nil {
			t.Fatalf("one bad rule stopped everything: %v", err)
		}
		src, _ := library.Language("go").Parse("a.go", "package a\n\nfunc f() {\n\tmu.Lock()\n\tg()\n\tmu.Unlock()\n}\n")
		readable, _ := library.Packs[len(library.Packs)-1].Readable()
		for _, found := range rules.Find(src, readable...) {
			if line := found.Reported().Line(); line < 1 || line > 8 {
				t.Errorf("a finding on line %d", line)
			}
		}
	})
}
