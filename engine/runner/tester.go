package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"chiron/engine/source"
)

const (
	defaultTimeLimit = 20 * time.Second
	buildTimeLimit   = 5 * time.Minute
	memoryLimit      = 1 << 30
	memoryInterval   = 150 * time.Millisecond
	keptPerTest      = 16 << 10
)

// A Request is a snapshot of a project to test.
type Request struct {
	Files map[string]string
	// Only narrows the run to one test, if it has a name.
	Only Case
	Race bool
	// TimeLimit, by default 20 seconds, starts when the build is over.
	TimeLimit time.Duration
	// Progress, if set, gets the result so far. It may keep the value.
	Progress func(Result)
}

// A tool is one test framework. Another language needs one more of these.
type tool interface {
	// test runs the files that are in dir.
	test(ctx context.Context, dir string, request Request) Result
	// testAll fills in a result for each suite. lay replaces what is in the folder.
	testAll(ctx context.Context, lay func(map[string]string) (dir string, err error), batch Batch, report func(variant, suite int, result Result))
	close()
}

var tools = map[string]func() tool{
	"go": func() tool { return goTest{} },
	"ts": func() tool { return &vitest{} },
}

// A Tester runs snapshots in a folder of its own, one at a time, and stays warm between them.
type Tester struct {
	tool    tool
	turn    chan struct{}
	dir     string
	written map[string]string
}

// NewTester starts nothing yet. The language is "go" or "ts".
func NewTester(language string) *Tester {
	return &Tester{tool: tools[language](), turn: make(chan struct{}, 1)}
}

// Run never fails: what goes wrong is the result's Problem.
func (t *Tester) Run(ctx context.Context, request Request) Result {
	if !t.acquire(ctx) {
		return cancelled()
	}
	defer t.release()
	start := time.Now()
	if err := t.sync(request.Files); err != nil {
		return unavailable(err)
	}
	result := t.tool.test(ctx, t.dir, request)
	result.Millis = time.Since(start).Milliseconds()
	return result
}

func (t *Tester) acquire(ctx context.Context) bool {
	select {
	case t.turn <- struct{}{}:
		if ctx.Err() != nil {
			t.release()
			return false
		}
		return true
	case <-ctx.Done():
		return false
	}
}

func (t *Tester) release() { <-t.turn }

func cancelled() Result { return Result{Problem: &Problem{Kind: Cancelled, Message: "cancelled"}} }

func unavailable(err error) Result {
	return Result{Problem: &Problem{Kind: Unavailable, Message: err.Error()}}
}

const testerFolder = "chiron-run-%d-"

func (t *Tester) sync(files map[string]string) error {
	if t.dir == "" {
		removeAbandonedFolders()
		dir, err := os.MkdirTemp("", fmt.Sprintf(testerFolder, os.Getpid()))
		if err != nil {
			return err
		}
		t.dir = realPath(dir)
	}
	for name := range t.written {
		if _, kept := files[name]; !kept {
			_ = os.Remove(filepath.Join(t.dir, name))
		}
	}
	t.written = files
	return source.WriteTree(t.dir, files)
}

// removeAbandonedFolders tidies up after instances that were killed.
func removeAbandonedFolders() {
	dirs, _ := filepath.Glob(filepath.Join(os.TempDir(), "chiron-run-*"))
	for _, dir := range dirs {
		var pid int
		if _, err := fmt.Sscanf(filepath.Base(dir), testerFolder, &pid); err == nil && errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
			_ = os.RemoveAll(dir)
		}
	}
}

// Close waits for a run in progress, so cancel that first.
func (t *Tester) Close() {
	t.turn <- struct{}{}
	defer t.release()
	t.tool.close()
	if t.dir != "" {
		_ = os.RemoveAll(t.dir)
	}
	t.dir, t.written = "", nil
}
