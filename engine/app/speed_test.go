package app_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/interview"
	"chiron/engine/runner"
)

// BenchmarkSaveToResult reports the median from a save to the result, ours and
// the stock tools' in turn, on event-bus's reference solution and base tests.
func BenchmarkSaveToResult(b *testing.B) {
	for _, lang := range []string{"ts", "go"} {
		b.Run(lang, func(b *testing.B) {
			f := apptest.New(b, nil)
			s, err := f.StartInterview(b.Context(), app.InterviewWish{Wish: interview.Wish{Lang: lang, Problem: "event-bus"}})
			f.Must(err)
			s, err = f.Prepare(b.Context(), s, func(string) {})
			f.Must(err)
			solution := s.Plan.Exercise.Solution(0)
			name := solution.Names()[0]
			save := func(dir string) {
				f.Must(os.WriteFile(filepath.Join(dir, name), fmt.Appendf(nil, "%s\nconst saved%d = 1;\n", solution[name], time.Now().UnixNano()), 0o600))
			}
			stock := func(args ...string) func() {
				return func() {
					save(s.Plan.Dir)
					cmd := exec.Command(args[0], args[1:]...)
					cmd.Dir = s.Plan.Dir
					f.Must(cmd.Run())
				}
			}
			ways := map[string]func(){"chiron": func() {
				save(s.Plan.Dir)
				if _, run, err := f.Test(b.Context(), s, runner.Case{}, app.Watcher{}); err != nil || !run.Green() {
					b.Fatalf("%v %v", err, run.Problem)
				}
			}, "go-test": stock("go", "test")}
			if lang == "ts" {
				delete(ways, "go-test")
				ways["npx-vitest-run"], ways["vitest-watch"] = stock("npx", "vitest", "run"), watcher(b, f, save)
			}
			times := map[string][]time.Duration{}
			for b.Loop() {
				for label, way := range ways {
					time.Sleep(time.Second) // a person's saves are further apart than this
					start := time.Now()
					way()
					times[label] = append(times[label], time.Since(start))
				}
			}
			for label, all := range times {
				slices.Sort(all)
				b.ReportMetric(float64(all[len(all)/2].Milliseconds()), label+"-ms")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// watcher starts vitest --watch on a copy of the project, and gives what saves there and waits.
func watcher(b *testing.B, f *apptest.Fixture, save func(dir string)) func() {
	dir := f.Abs("watched")
	_, err := f.Export(app.Export{ID: "event-bus", Lang: "ts", Dir: dir})
	f.Must(err)
	modules, _ := runner.NodeModules()
	f.Must(os.Symlink(modules, filepath.Join(dir, "node_modules")))
	save(dir)
	cmd := exec.Command(filepath.Join(modules, ".bin", "vitest"), "--watch")
	cmd.Dir, cmd.SysProcAttr = dir, &syscall.SysProcAttr{Setpgid: true}
	out, err := cmd.StdoutPipe()
	f.Must(err)
	f.Must(cmd.Start())
	b.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
	})
	lines := bufio.NewScanner(out)
	wait := func() {
		for !strings.Contains(lines.Text(), "Duration") {
			if !lines.Scan() {
				b.Fatal("vitest --watch ended")
			}
		}
		lines.Scan()
	}
	wait()
	return func() {
		save(dir)
		wait()
	}
}
