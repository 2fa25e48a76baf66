// Package runner runs compilers and tests, within limits, and reads their results.
package runner

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

const maxOutputBytes = 1 << 20

// A MissingError says which program isn't installed, and how to get it.
type MissingError struct{ Program string }

var remedies = map[string]string{
	"go":      "install Go from https://go.dev/dl",
	"node":    "install Node.js 20 or later from https://nodejs.org",
	"npm":     "install Node.js 20 or later, which includes npm, from https://nodejs.org",
	"tsc":     "run `chiron-tui doctor --install`",
	"python3": "install Python 3 from https://www.python.org",
	"rustc":   "install Rust from https://rustup.rs",
	"cargo":   "install Rust from https://rustup.rs",
	"javac":   "install a JDK, for example from https://adoptium.net",
	"git":     "install git from https://git-scm.com",
}

func (e *MissingError) Error() string {
	return fmt.Sprintf("%s isn't installed: %s", e.Program, remedies[e.Program])
}

// Require gives a MissingError unless the program is on the PATH.
func Require(program string) error {
	if _, err := exec.LookPath(program); err != nil {
		return &MissingError{program}
	}
	return nil
}

// A group is a process with all that it starts. Its leader is a shell that
// waits on a pipe from us, so the group dies with us even after kill -9.
type group struct {
	leader   *exec.Cmd
	lifeline io.Closer
	once     sync.Once
}

func startGroup(cmd *exec.Cmd) (*group, error) {
	if errors.Is(cmd.Err, exec.ErrNotFound) {
		return nil, &MissingError{cmd.Args[0]}
	}
	g := &group{leader: exec.Command("/bin/sh", "-c", "read _; kill -9 0")}
	g.leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	var err error
	if g.lifeline, err = g.leader.StdinPipe(); err != nil {
		return nil, err
	}
	if err := g.leader.Start(); err != nil {
		return nil, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.leader.Process.Pid}
	// A child that escaped the group must not keep Wait from returning.
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		g.kill()
		return nil, err
	}
	return g, nil
}

func (g *group) kill() {
	g.once.Do(func() {
		_ = syscall.Kill(-g.leader.Process.Pid, syscall.SIGKILL)
		_ = g.lifeline.Close()
		_ = g.leader.Wait()
	})
}

// residentBytes is the memory that the group holds, or 0 if that can't be told.
func (g *group) residentBytes() int64 {
	id := strconv.Itoa(g.leader.Process.Pid)
	var total int64
	stats, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range stats {
		const groupField, pagesField = 2, 21 // counted from after the command's name
		stat, _ := os.ReadFile(path)
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) > pagesField && fields[groupField] == id {
			pages, _ := strconv.ParseInt(fields[pagesField], 10, 64)
			total += pages * int64(os.Getpagesize())
		}
	}
	if len(stats) > 0 {
		return total
	}
	listing, _ := exec.Command("ps", "-A", "-o", "pgid=,rss=").Output()
	for line := range strings.Lines(string(listing)) {
		if fields := strings.Fields(line); len(fields) == 2 && fields[0] == id {
			kilobytes, _ := strconv.ParseInt(fields[1], 10, 64)
			total += kilobytes << 10
		}
	}
	return total
}

// cappedBuffer keeps the first megabyte, and is safe for concurrent use.
type cappedBuffer struct {
	mu    sync.Mutex
	kept  []byte
	total int
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.kept = append(b.kept, p[:min(len(p), maxOutputBytes-len(b.kept))]...)
	b.total += len(p)
	return len(p), nil
}

func (b *cappedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return string(b.kept)
}

// capture runs cmd to its end. A non-zero exit is no error: ok tells.
func capture(ctx context.Context, cmd *exec.Cmd) (output string, ok bool, err error) {
	var out cappedBuffer
	cmd.Stdout, cmd.Stderr = &out, &out
	exitErr, err := await(ctx, cmd)
	return out.String(), exitErr == nil && err == nil, err
}

// await tells how cmd exited from why it couldn't run to its end.
func await(ctx context.Context, cmd *exec.Cmd) (exitErr, err error) {
	g, err := startGroup(cmd)
	if err != nil {
		return nil, err
	}
	defer g.kill()
	defer context.AfterFunc(ctx, g.kill)()
	exitErr = cmd.Wait()
	return exitErr, ctx.Err()
}

// Git runs git in dir without the hooks that a repository can configure.
func Git(ctx context.Context, dir string, args ...string) (string, error) {
	if err := Require("git"); err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, "git", append([]string{"-c", "core.fsmonitor=false", "-c", "core.quotePath=false", "--no-optional-locks"}, args...)...)
	cmd.Dir = dir
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %s: %w", args[0], strings.TrimSpace(stderr.String()), err)
	}
	return string(out), nil
}

// Pipe runs a program without a shell, and gives what it prints for the input.
func Pipe(ctx context.Context, input string, args ...string) (string, error) {
	if _, err := exec.LookPath(args[0]); err != nil {
		return "", fmt.Errorf("%s can't be run: %w", args[0], errors.Unwrap(err))
	}
	var out, complaints cappedBuffer
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &complaints
	if exitErr, err := await(ctx, cmd); err != nil {
		return "", err
	} else if exitErr != nil {
		return "", fmt.Errorf("%s failed (%w): %s", args[0], exitErr, firstLine(complaints.String()))
	}
	return out.String(), nil
}

// Version is the first line that a program prints about itself.
func Version(ctx context.Context, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = os.TempDir()
	output, ok, err := capture(ctx, cmd)
	if err == nil && !ok {
		err = fmt.Errorf("%s doesn't run: %s", program, firstLine(output))
	}
	return firstLine(output), err
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line
}

// inTempDir removes the folder afterwards. Its path has no symlinks, which
// tools resolve in some of their output and not in the rest.
func inTempDir[T any](work func(dir string) (T, error)) (T, error) {
	dir, err := os.MkdirTemp("", "chiron-")
	if err != nil {
		var none T
		return none, err
	}
	defer os.RemoveAll(dir)
	return work(realPath(dir))
}

func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// FindUp gives the nearest file that matches the glob in dir or above it, or "".
func FindUp(dir, glob string) string {
	for {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if ok, _ := filepath.Match(glob, entry.Name()); ok {
				return filepath.Join(dir, entry.Name())
			}
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}
