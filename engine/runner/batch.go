package runner

import (
	"context"
	"slices"
	"sync"
	"time"
)

// A Variant is one version of a project whose files all lie in one folder.
type Variant struct {
	Files map[string]string
	// Suites are lists of its test files. Each list has a result of its own.
	Suites [][]string
	// Suspect code is expected to fail or hang. Its suites may end at the first failure.
	Suspect bool
}

// A Batch is many variants for the price of one build.
type Batch struct {
	Variants []Variant
	Race     bool
	// Progress, if set, is told how many suites have run.
	Progress func(done, total int)
}

// suspectTimeLimit is short, since a suspect that is cut off early is never held against anyone.
const suspectTimeLimit = 4 * time.Second

// RunAll gives a result for each suite of each variant.
func (t *Tester) RunAll(ctx context.Context, batch Batch) [][]Result {
	results, total := make([][]Result, len(batch.Variants)), 0
	for i, variant := range batch.Variants {
		results[i] = slices.Repeat([]Result{cancelled()}, len(variant.Suites))
		total += len(variant.Suites)
	}
	if total == 0 || !t.acquire(ctx) {
		return results
	}
	defer t.release()
	var mu sync.Mutex
	done := 0
	lay := func(files map[string]string) (string, error) {
		err := t.sync(files)
		return t.dir, err
	}
	t.tool.testAll(ctx, lay, batch, func(variant, suite int, result Result) {
		mu.Lock()
		defer mu.Unlock()
		results[variant][suite] = result
		if done++; batch.Progress != nil {
			batch.Progress(done, total)
		}
	})
	return results
}

// A suiteAt is the place of a suite in a batch.
type suiteAt struct{ variant, suite int }

func (b Batch) suites() []suiteAt {
	var all []suiteAt
	for i, variant := range b.Variants {
		for j := range variant.Suites {
			all = append(all, suiteAt{i, j})
		}
	}
	return all
}
