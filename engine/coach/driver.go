package coach

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/runner"
)

const generatedInputs = 200

// A sighting is what one solution did with one input.
type sighting struct {
	Input, Output string
	Valid, Holds  bool
	Crashed       bool
	Claim         string
}

// The drivers write sightings to a file, as a run keeps little of what it prints. They
// make each input twice, since a solution may change the one that it is given.
const (
	goDriver = `package PACKAGE

import (
	chironjson "encoding/json"
	chironfmt "fmt"
	chironrand "math/rand/v2"
	chironos "os"
	chirontesting "testing"
)

func TestChironDriver(t *chirontesting.T) {
	file, _ := chironos.Create(PATH)
	for i := range COUNT {
		random := func() *chironrand.Rand { return chironrand.New(chironrand.NewPCG(uint64(i), 7)) }
		_ = random
		seen := map[string]any{"Input": chironfmt.Sprintf("%+v", INPUT), "Valid": Valid(INPUT), "Claim": CLAIM}
		func() {
			defer func() {
				if cause := recover(); cause != nil && seen["Output"] == nil {
					seen["Output"], seen["Crashed"] = chironfmt.Sprint("panic: ", cause), true
				}
			}()
			if seen["Valid"] == true {
				out := Observe(t, INPUT)
				seen["Output"] = chironfmt.Sprintf("%+v", out)
				seen["Holds"] = HOLDS
			}
		}()
		_ = chironjson.NewEncoder(file).Encode(seen)
	}
}
`
	typeScriptDriver = `import { appendFileSync } from "node:fs";
import { inspect } from "node:util";
import { it } from "vitest";
import { generate, observe, valid } from "./harness";
IMPORT

const show = (value) => inspect(value, { depth: 9, breakLength: Infinity, compact: true, sorted: true, maxArrayLength: 400 });

function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0;
    return Math.floor((mixed / 2 ** 32) * below);
  };
}

it("drives", { timeout: 15000 }, async () => {
  for (let i = 0; i < COUNT; i++) {
    const seen = { Input: show(INPUT), Valid: valid(INPUT), Claim: CLAIM };
    try {
      if (seen.Valid) {
        const out = await observe(INPUT);
        seen.Output = show(out);
        seen.Holds = (await HOLDS) === true;
      }
    } catch (cause) {
      if (seen.Output === undefined) Object.assign(seen, { Output: "throws " + String(cause), Crashed: true });
    }
    appendFileSync(PATH, JSON.stringify(seen) + "\n");
  }
});
`
)

// driver tries generated inputs on the invariant, or else the one breaking input.
func (k *kata) driver(path string, forInvariant bool) string {
	text, fills := goDriver, []string{"INPUT", "Breaking()", "CLAIM", `""`, "HOLDS", "true", "COUNT", "1"}
	switch {
	case k.Lang == "go" && forInvariant:
		fills = []string{"INPUT", "Generate(random())", "CLAIM", "Claim", "HOLDS", "Invariant(Generate(random()), out)", "COUNT", strconv.Itoa(generatedInputs)}
	case k.Lang == "ts" && forInvariant:
		text, fills = typeScriptDriver, []string{"IMPORT", `import { claim, invariant } from "./invariant";`, "INPUT", "generate(seeded(i))", "CLAIM", "claim", "HOLDS", "invariant(generate(seeded(i)), out)", "COUNT", strconv.Itoa(generatedInputs)}
	case k.Lang == "ts":
		text, fills = typeScriptDriver, []string{"IMPORT", `import { breaking } from "./breaking";`, "INPUT", "breaking()", "CLAIM", `""`, "HOLDS", "true", "COUNT", "1"}
	}
	return strings.NewReplacer(append(fills, "PACKAGE", packageOf(k.Start[k.main()]), "PATH", strconv.Quote(path))...).Replace(text)
}

// A watch is all that one solution was seen to do.
type watch struct {
	sightings []sighting
	// problem is why it didn't get through all the inputs.
	problem *runner.Problem
}

// observe runs one proof file of the learner's against solutions from the bank.
func (c Coach) observe(ctx context.Context, k *kata, name, text string, solutions ...exercise.Files) ([]watch, error) {
	dir, err := os.MkdirTemp("", "chiron-proof-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := func(i int) string { return filepath.Join(dir, strconv.Itoa(i)) }
	batch := runner.Batch{}
	for i, solution := range solutions {
		files := solution.With(k.Key[keyHarness], exercise.Files{name: text, k.names.driver: k.driver(path(i), name == k.names.invariant)})
		batch.Variants = append(batch.Variants, runner.Variant{Files: files, Suites: [][]string{{k.names.driver}}})
	}
	watches := make([]watch, len(solutions))
	for i, results := range c.Tester.RunAll(ctx, batch) {
		w, result := &watches[i], results[0]
		if err := result.Err(); err != nil {
			return nil, err
		}
		data, _ := os.ReadFile(path(i)) // missing if it didn't compile
		for line := range strings.Lines(string(data)) {
			var seen sighting
			if json.Unmarshal([]byte(line), &seen) == nil {
				w.sightings = append(w.sightings, seen)
			}
		}
		if w.problem = result.Problem; w.problem == nil && !result.Green() {
			w.problem = &runner.Problem{Kind: runner.Crash, Message: strings.TrimSpace(exercise.Failures(result))}
		}
	}
	return watches, nil
}

const (
	goInvariant = `package PACKAGE

// Claim says in one sentence what is true of every correct result.
const Claim = ""

// Invariant is the same claim as code. Input and Output are in harness_test.go.
// It must hold for a correct solution on generated inputs, and reject wrong ones.
// Don't call the solution's functions here: beside a wrong solution, they are the wrong ones.
func Invariant(in Input, out Output) bool {
	return true
}
`
	goBreaking = `package PACKAGE

// Breaking gives a valid input on which the solution in suspect.go misbehaves.
func Breaking() Input {
	return Sample()
}
`
	goRegression = `package PACKAGE

import "testing"

// These tests must pass on your solution, and fail when a fault is planted in it.
func TestRegression(t *testing.T) {
}
`
	typeScriptInvariant = `import type { Input, Output } from "./harness";

/** In one sentence: what is true of every correct result. */
export const claim = "";

/**
 * The same claim as code. It must hold for a correct solution on generated inputs, and reject wrong ones.
 * Don't call the solution's functions here: beside a wrong solution, they are the wrong ones.
 */
export function invariant(input: Input, output: Output): boolean {
  return true;
}
`
	typeScriptBreaking = `import { sample, type Input } from "./harness";

/** A valid input on which the solution in suspect.ts misbehaves. */
export function breaking(): Input {
  return sample();
}
`
	typeScriptRegression = `import { expect, it } from "vitest";
import * as solution from "./MODULE";

// These tests must pass on your solution, and fail when a fault is planted in it.
it("regression", () => {});
`
)

// blanks are the proofs as the learner gets them.
func (k *kata) blanks() exercise.Files { return blanksFor(k.Lang, k.main(), k.Start[k.main()]) }

func blanksFor(language, file, text string) exercise.Files {
	texts := []string{typeScriptInvariant, typeScriptBreaking, typeScriptRegression}
	if language == "go" {
		texts = []string{goInvariant, goBreaking, goRegression}
	}
	fill, files := strings.NewReplacer("PACKAGE", packageOf(text), "MODULE", strings.TrimSuffix(file, ".ts")), exercise.Files{}
	for i, name := range namesByLanguage[language].proofs() {
		files[name] = fill.Replace(texts[i])
	}
	return files
}

// suspect is a wrong solution as a file that is there to be read and takes no part in a build.
func (k *kata) suspect(name string) exercise.Files {
	text := k.wrong(name)[k.main()]
	if k.Lang == "go" {
		text = "//go:build ignore\n\n" + text
	}
	return exercise.Files{k.names.suspect: text}
}
