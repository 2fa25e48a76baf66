package coach

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/mutate"
	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/packs"
)

func busyHours(tb testing.TB, lang string) (Coach, *kata) {
	tb.Helper()
	library, err := rules.Load(rules.Root{Name: "packs", FS: packs.FS})
	if err == nil && lang == "ts" {
		err = runner.InstallNodeModules(tb.Context(), func(string) {})
	}
	if err != nil {
		tb.Fatal(err)
	}
	bank, _ := exercise.Load("packs", packs.FS)
	c := Coach{Library: library, Tester: runner.NewTester(lang)}
	tb.Cleanup(c.Tester.Close)
	return c, Learner{Bank: bank, Lang: lang}.katas(func(e *exercise.Exercise) bool { return e.ID == "busy-hours" })[0]
}

func TestEachKindOfFaultIsPlantedOutsideCommentsAndStrings(t *testing.T) {
	c, _ := busyHours(t, "go")
	for name, text := range map[string]string{
		"a.go": "package a\n\nfunc (c *C) f(n int) bool {\n\tc.mu.Lock()\n\tdefer c.mu.Unlock()\n\t// a < b\n\tc.n++\n\tlog(\"x < y\", n+2)\n\treturn n < 3 && true\n}\n",
		"a.ts": "export function f(n: number) {\n  // a < b\n  seen.add(n);\n  log(\"x < y\", n + 2);\n  return n < 3 && true;\n}\n",
	} {
		var kinds []string
		for _, m := range c.mutantsOf(exercise.Files{name: text}) {
			if kinds = append(kinds, m.Kind); m.Text == text || !strings.Contains(m.Text, "a < b") || !strings.Contains(m.Text, "x < y") || m.Kind == mutate.Lock && strings.Contains(m.Text, "ock()") {
				t.Errorf("%s gave:\n%s", m, m.Text)
			}
		}
		want := []string{mutate.Boundary, mutate.Comparison, mutate.Logic, mutate.Arithmetic, mutate.Default, mutate.Update, mutate.Lock}[:map[string]int{"a.go": 7, "a.ts": 6}[name]]
		if slices.Sort(want); !slices.Equal(slices.Compact(slices.Sorted(slices.Values(kinds))), want) {
			t.Errorf("%s has the faults %v", name, kinds)
		}
	}
}

func TestAMutantThatLoopsPrintsOrAllocatesForEverIsStopped(t *testing.T) {
	for lang, bodies := range map[string][]string{
		"go": {"for {\n}", "var all [][]byte\nfor {\nall = append(all, []byte(string(make([]byte, 1<<20))))\n}", "for {\nprintln(string(make([]byte, 999)))\n}"},
		"ts": {"for (;;) {}", "const all = [];\nfor (;;) all.push(new Array(1 << 17).fill(1));", "for (;;) console.log(\"again\".repeat(200));"},
	} {
		c, k := busyHours(t, lang)
		batch, stub := runner.Batch{}, map[string]string{"go": "return nil", "ts": "return [];"}[lang]
		for _, body := range bodies {
			mutant := c.guarded(mutate.Mutant{File: k.main(), Text: strings.Replace(k.Start[k.main()], stub, body, 1)})
			batch.Variants = append(batch.Variants, runner.Variant{Files: mutant.With(k.stage().Tests), Suites: [][]string{k.stage().Tests.Names()}, Suspect: true})
		}
		batch.Variants = append(batch.Variants, runner.Variant{Files: k.reference().With(k.stage().Tests), Suites: batch.Variants[0].Suites})
		results := c.Tester.RunAll(t.Context(), batch)
		for i, body := range bodies {
			if !ranAway(results[i][0]) || results[i][0].DoesNotCompile() {
				t.Errorf("%s: %s", body, exercise.Failures(results[i][0]))
			}
		}
		if last := results[len(bodies)][0]; !last.Green() {
			t.Errorf("%s: the run after them gave %s", lang, exercise.Failures(last))
		}
	}
}

// BenchmarkRegressionProof reports the proof's cost in ordinary test runs, each of new code.
func BenchmarkRegressionProof(b *testing.B) {
	for _, lang := range exercise.Languages {
		b.Run(lang, func(b *testing.B) {
			c, k := busyHours(b, lang)
			edited := func() exercise.Files {
				time.Sleep(time.Second) // a person's saves are further apart than this
				return exercise.Files{k.main(): fmt.Sprintf("%s\nconst saved%d = 1;\n", k.reference()[k.main()], time.Now().UnixNano())}
			}
			var run, proof time.Duration
			c.Tester.Run(b.Context(), runner.Request{Files: k.gateFiles(edited())})
			for b.Loop() {
				files, start := edited(), time.Now()
				c.Tester.Run(b.Context(), runner.Request{Files: k.gateFiles(files)})
				run += time.Since(start)
				files, start = edited(), time.Now()
				if _, err := c.proveRegression(b.Context(), k, files, k.Key[keyProof][k.names.regression]); err != nil {
					b.Fatal(err)
				}
				proof += time.Since(start)
			}
			b.ReportMetric(float64(run.Milliseconds())/float64(b.N), "run-ms")
			b.ReportMetric(float64(proof)/float64(run), "runs/proof")
			b.ReportMetric(0, "ns/op")
		})
	}
}
