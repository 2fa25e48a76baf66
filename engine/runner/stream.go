package runner

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"time"
)

// A stream is a process and the lines that it reports.
type stream struct {
	*group
	lines chan []byte
}

func newStream(g *group, reports io.ReadCloser) stream {
	s := stream{g, make(chan []byte, 256)}
	go func() {
		defer close(s.lines)
		defer reports.Close()
		scanner := bufio.NewScanner(reports)
		scanner.Buffer(nil, 8*maxOutputBytes)
		for scanner.Scan() {
			s.lines <- slices.Clone(scanner.Bytes())
		}
	}()
	return s
}

func (s stream) end() {
	s.kill()
	go func() {
		for range s.lines { //nolint:revive // lets the reader reach the end of the pipe
		}
	}()
}

// A reading is a run's state, which a tool's reader updates for each line.
type reading struct {
	Result
	built, done bool
	printed     int
}

// print keeps the start of what a test prints, and counts all of it.
func (r *reading) print(to *string, text string) {
	r.printed += len(text)
	if len(*to) < keptPerTest {
		*to += text[:min(len(text), keptPerTest)]
	}
}

// watch feeds lines to read until the run is done, the process ends or a
// limit is reached. Unless the run is done, the process is gone afterwards.
func (s stream) watch(ctx context.Context, request Request, read func(*reading, []byte) (progressed bool)) reading {
	var r reading
	limit := request.TimeLimit
	if limit == 0 {
		limit = defaultTimeLimit
	}
	deadline, memory := time.NewTimer(buildTimeLimit), time.NewTicker(memoryInterval)
	defer deadline.Stop()
	defer memory.Stop()
	for open := true; open && !r.done && r.Problem == nil; {
		var line []byte
		select {
		case line, open = <-s.lines:
			wasBuilt := r.built
			if open && read(&r, line) && request.Progress != nil {
				request.Progress(Result{Cases: slices.Clone(r.Cases)})
			}
			if r.built && !wasBuilt {
				deadline.Reset(limit)
			}
			if r.printed > maxOutputBytes {
				r.stop(Flood, "stopped after printing over 1 MB")
			}
		case <-memory.C:
			if r.built && s.residentBytes() > memoryLimit {
				r.stop(OutOfMemory, "stopped after taking over 1 GB of memory")
			}
		case <-deadline.C:
			if !r.built {
				limit = buildTimeLimit
			}
			r.stop(Timeout, fmt.Sprintf("stopped after %s without finishing: an endless loop, a wait for something that never comes, or a very busy machine", limit))
		case <-ctx.Done():
			r.Result = cancelled()
		}
	}
	if !r.done {
		s.end()
	}
	return r
}
