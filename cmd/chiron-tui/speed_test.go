package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"chiron/engine/app/apptest"
)

// builtMachine runs the binary as it is released, since the test's own starts more slowly.
func builtMachine(b *testing.B) machine {
	m := newMachine(b)
	m.program = filepath.Join(b.TempDir(), "chiron-tui")
	m.must(exec.Command("go", "build", "-o", m.program, ".").Run())
	return m
}

func (m machine) must(err error) {
	if m.t.Helper(); err != nil {
		m.t.Fatal(err)
	}
}

func (m machine) with(variables ...string) machine {
	m.env = slices.Concat(m.env, variables)
	return m
}

func (m machine) other(program string) machine {
	m.program = program
	return m
}

// remembering gives the machine a history of that many events, twenty to a result.
func (m machine) remembering(events int) machine {
	const each = 20
	f := apptest.New(m.t, nil)
	f.Remember(apptest.Invent(1, events/each, time.Now())[:events/each], each)
	return m.with("CHIRON_HOME=" + f.Home)
}

// A race times several ways in turn, and reports the median of each.
type race map[string][]float64

func (r race) time(name string, way func()) {
	start := time.Now()
	way()
	r[name+"-ms"] = append(r[name+"-ms"], float64(time.Since(start).Microseconds())/1000)
}

func (r race) report(b *testing.B) {
	for name, values := range r {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], name)
	}
	b.ReportMetric(0, "ns/op")
}

// A tap reads a program's terminal as it is written, with no emulator in between.
type tap struct {
	machine
	cmd *exec.Cmd
	tty *os.File
}

func (m machine) tap(args ...string) tap {
	t := tap{machine: m, cmd: m.command(args...)}
	var err error
	t.tty, err = pty.StartWithSize(t.cmd, &pty.Winsize{Cols: 140, Rows: 40})
	m.must(err)
	m.t.Cleanup(t.end)
	return t
}

func (t tap) end() {
	_ = t.cmd.Process.Kill()
	_ = t.tty.Close()
	_ = t.cmd.Wait()
}

func (t tap) await(text string) {
	var seen []byte
	defer time.AfterFunc(time.Minute, func() { _ = t.cmd.Process.Kill() }).Stop()
	for chunk := make([]byte, 1<<16); !bytes.Contains(seen, []byte(text)); {
		count, err := t.tty.Read(chunk)
		if err != nil {
			t.t.Fatalf("%q never came: %q", text, seen[max(0, len(seen)-500):])
		}
		seen = append(seen, chunk[:count]...)
	}
}

func BenchmarkStart(b *testing.B) {
	m, r := builtMachine(b).remembering(100_000), race{}
	for b.Loop() {
		r.time("node", func() { m.other("node").shell("-e", "0") })
		r.time("process", func() { m.shell("--version") })
		var t tap
		r.time("first-frame", func() {
			t = m.tap()
			t.await("Modes")
		})
		t.end()
	}
	r.report(b)
}

func goFile(lines int) string {
	text := "package shop\n\nimport \"fmt\"\n\nfunc wrap(err error) error {\n\treturn fmt.Errorf(\"reading: %v\", err)\n}\n"
	for i := range lines / 5 {
		text += fmt.Sprintf("\n// step%d adds to a count.\nfunc step%[1]d(n int) int {\n\treturn n + %[1]d\n}\n", i)
	}
	return text
}

// BenchmarkKeyToScreen times a letter from the pty's input to its output, at a fast typist's pace.
func BenchmarkKeyToScreen(b *testing.B) {
	m := builtMachine(b)
	m.must(os.WriteFile(filepath.Join(m.dir, "short.go"), []byte(goFile(100)), 0o600))
	m.must(os.WriteFile(filepath.Join(m.dir, "long.go"), []byte(goFile(10_000)), 0o600))
	for name, open := range map[string]func() tap{
		"100 lines":   func() tap { return m.tap("drill", "short.go", "--tag", "go:errorf-w-instead-of-v") },
		"10000 lines": func() tap { return m.tap("drill", "long.go", "--tag", "go:errorf-w-instead-of-v") },
		"micro":       func() tap { return m.other("micro").tap("-config-dir", b.TempDir(), "long.go") },
	} {
		b.Run(name, func(b *testing.B) {
			t, r := open(), race{}
			defer t.end()
			t.await("step1")
			time.Sleep(5 * time.Second)
			for b.Loop() {
				r.time("median", func() {
					_, _ = t.tty.WriteString("é")
					t.await("é")
				})
				time.Sleep(30 * time.Millisecond)
				_, _ = t.tty.WriteString("\x7f")
				time.Sleep(30 * time.Millisecond)
			}
			r.report(b)
			b.ReportMetric(r["median-ms"][b.N*99/100], "p99-ms")
		})
	}
}

// BenchmarkScan reads a copy of three large trees of Go's own source.
func BenchmarkScan(b *testing.B) {
	m, r := builtMachine(b), race{}
	root := strings.TrimSpace(m.other("go").shell("env", "GOROOT"))
	for _, tree := range []string{"net", "go", "encoding"} {
		m.must(os.CopyFS(filepath.Join(m.dir, tree), os.DirFS(filepath.Join(root, "src", tree))))
	}
	rules, _ := filepath.Abs("../../testdata/ast-grep.yaml")
	var twenty []string
	for i, tag := range regexp.MustCompile(`(?m)^go:\S+`).FindAllString(m.shell("packs", "list"), -1) {
		if i%2 == 0 {
			twenty = append(twenty, tag)
		}
	}
	for b.Loop() {
		cold := m.with("XDG_CACHE_HOME=" + b.TempDir())
		r.time("first", func() { cold.shell("scan", ".", "--json") })
		r.time("unchanged", func() { cold.shell("scan", ".", "--json") })
		r.time("twenty-rules", func() {
			m.with("XDG_CACHE_HOME=/dev/null").shell("scan", ".", "--json", "--tag", strings.Join(twenty, ","))
		})
		r.time("ast-grep", func() {
			m.other("ast-grep").shell("scan", "--rule", rules, "--globs", "!**/testdata/**", "--json=stream", ".")
		})
	}
	r.report(b)
}

func BenchmarkTenTimes(b *testing.B) {
	built := builtMachine(b)
	for name, prepare := range map[string]func(m machine, times int) (machine, []string){
		"file": func(m machine, times int) (machine, []string) {
			m.must(os.WriteFile(filepath.Join(m.dir, "a.go"), []byte(goFile(5000*times)), 0o600))
			return m.with("XDG_CACHE_HOME=/dev/null"), []string{"scan", "a.go"}
		},
		"diff": func(m machine, times int) (machine, []string) {
			git := m.other("git").with("GIT_AUTHOR_NAME=a", "GIT_AUTHOR_EMAIL=a@b", "GIT_COMMITTER_NAME=a", "GIT_COMMITTER_EMAIL=a@b")
			git.shell("init")
			for _, text := range []string{goFile(20_000 * times), strings.ReplaceAll(goFile(20_000*times), "0\n}", "1\n}")} {
				m.must(os.WriteFile(filepath.Join(m.dir, "a.go"), []byte(text), 0o600))
				git.shell("add", ".")
				git.shell("commit", "-m", "step")
			}
			return m, []string{"explain", "rank-hunks", "--base", "HEAD~1"}
		},
		"history": func(m machine, times int) (machine, []string) {
			return m.remembering(10_000 * times), []string{"stats"}
		},
	} {
		b.Run(name, func(b *testing.B) {
			r, commands := race{}, map[string]func() *exec.Cmd{}
			for _, times := range []int{1, 10} {
				m := built
				m.dir = b.TempDir()
				m, args := prepare(m, times)
				commands[fmt.Sprint(times, "x")] = func() *exec.Cmd { return m.command(args...) }
			}
			for b.Loop() {
				for size, command := range commands {
					cmd := command()
					r.time(size, func() { built.must(cmd.Run()) })
					r[size+"-MB"] = append(r[size+"-MB"], float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
				}
			}
			r.report(b)
		})
	}
}

// BenchmarkIdle leaves an interview alone for a minute a round. It reads /proc, so it needs Linux.
func BenchmarkIdle(b *testing.B) {
	t := builtMachine(b).tap("interview", "--lang", "go", "--problem", "event-bus", "--duration", "24h")
	t.await("✗")
	go func() { _, _ = io.Copy(io.Discard, t.tty) }()
	usage := func() (seconds, megabytes float64) {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", t.cmd.Process.Pid))
		t.must(err)
		field := func(number int) float64 {
			value, _ := strconv.ParseFloat(strings.Fields(string(stat))[number-1], 64)
			return value
		}
		return (field(14) + field(15)) / 100, field(24) * float64(os.Getpagesize()) / (1 << 20)
	}
	time.Sleep(20 * time.Second)
	busy, first := usage()
	for b.Loop() {
		time.Sleep(time.Minute)
	}
	total, last := usage()
	race{"%-of-a-core": {100 * (total - busy) / b.Elapsed().Seconds()}, "first-MB": {first}, "last-MB": {last}}.report(b)
}
