// Package runner runs compilers and tests, within limits, and reads their results.
package runner

import (
	"bytes"
	"context"
	"errors"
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
	mu   sync.Mutex
	kept []byte
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.kept = append(b.kept, p[:min(len(p), maxOutputBytes-len(b.kept))]...)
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
