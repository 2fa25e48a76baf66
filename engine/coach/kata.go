// Package coach moves a learner through the skill graph with katas whose
// proofs are run. docs/coach.md describes it, and docs/writing-katas.md its content.
package coach

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron/engine/exercise"
)

// The phases of the coach's sessions.
const (
	phasePredict = "predict"
	phaseSolve   = "solve"
	phaseProve   = "prove"
	phaseCounter = "counter"
	phaseFind    = "find"
	phaseCatch   = "catch"
	phaseBreak   = "break"
	phaseName    = "name"
)

// The sets in a kata's key/.
const (
	keyHarness = "harness"
	keyProof   = "proof"
	keyLazy    = "lazy" // a prefix
)

// A kata is an exercise with what the coach knows about it.
type kata struct {
	*exercise.Exercise
	script
	constraints []Constraint
	names       fileNames
}

// A script is kata.yaml.
type script struct {
	Minutes int
	Predict struct {
		Question string
		// The first option is the right one.
		Options []struct{ Text, Response string }
		Framing string
	}
	Hints []string
	// Flaws describe the wrong solutions, by their names.
	Flaws map[string]string
	// Shown is the wrong solution to break, and Handed the one that arrives once the checks are written.
	Shown, Handed string
	Counter       []counter
}

// A counter is a question with a checkable answer: the first option, or one of Accept.
type counter struct {
	Question string
	Options  []string
	Accept   []string
	Why      string
}

// fileNames are those of the files that the coach gives a meaning to.
type fileNames struct{ harness, invariant, breaking, regression, checks, suspect, driver string }

var namesByLanguage = map[string]fileNames{
	"go": {"harness_test.go", "invariant_test.go", "breaking_test.go", "regression_test.go", "checks_test.go", "suspect.go", "chiron_driver_test.go"},
	"ts": {"harness.ts", "invariant.ts", "breaking.ts", "regression.test.ts", "checks.test.ts", "suspect.ts", "chiron-driver.test.ts"},
}

func (n fileNames) proofs() []string { return []string{n.invariant, n.breaking, n.regression} }

func open(e *exercise.Exercise) (*kata, error) {
	k := &kata{Exercise: e, names: namesByLanguage[e.Lang]}
	if err := e.Extra("kata.yaml", &k.script); err != nil {
		return nil, err
	}
	if err := e.Extra("constraints.yaml", &k.constraints); err != nil {
		return nil, err
	}
	if problems := k.faults(); len(problems) > 0 {
		return nil, fmt.Errorf("%s: %s: %s", e.Folder, e.Lang, strings.Join(problems, "; "))
	}
	return k, nil
}

func (k *kata) stage() *exercise.Stage { return &k.Stages[0] }

// main is the one source file that the learner is asked to write.
func (k *kata) main() string { return k.stage().Solution.Sources().Names()[0] }

func (k *kata) reference() exercise.Files { return k.Solution(0).Sources() }

func (k *kata) wrong(name string) exercise.Files {
	if name == "start" {
		return k.Start.Sources()
	}
	return k.reference().With(k.stage().Wrong[name])
}

func (k *kata) wrongNames() []string { return slices.Sorted(maps.Keys(k.stage().Wrong)) }

func (k *kata) wrongs() (solutions []exercise.Files) {
	for _, name := range k.wrongNames() {
		solutions = append(solutions, k.wrong(name))
	}
	return solutions
}

// given are the starting sources that stay as they are.
func (k *kata) given() exercise.Files {
	files := k.Start.Sources()
	delete(files, k.main())
	return files
}

// own picks the learner's sources out of a project.
func (k *kata) own(project exercise.Files) exercise.Files {
	files := project.Sources()
	for _, name := range append(k.given().Names(), k.names.harness, k.names.invariant, k.names.breaking, k.names.suspect) {
		delete(files, name)
	}
	return files
}

// bankTests are the visible and the hidden ones.
func (k *kata) bankTests() exercise.Files { return k.stage().Tests.With(k.stage().Hidden) }

func packageOf(text string) string {
	for line := range strings.Lines(text) {
		if name, ok := strings.CutPrefix(line, "package "); ok {
			name, _, _ = strings.Cut(name, "/")
			return strings.TrimSpace(name)
		}
	}
	return ""
}
