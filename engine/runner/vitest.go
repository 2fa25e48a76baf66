package runner

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/source"
)

// entryName is the one file that vitest runs. It imports the real tests.
const entryName = "chiron-entry.mjs"

var typeScriptTest = regexp.MustCompile(`\.(test|spec)\.[cm]?[jt]sx?$`)

// vitest keeps one scripts/vitest-host.mjs alive, and replaces it after a kill.
type vitest struct {
	host     *stream
	requests io.WriteCloser
	stderr   *cappedBuffer
}

func (v *vitest) close() {
	if v.host != nil {
		v.host.end()
	}
	v.host = nil
}

func (v *vitest) start(ctx context.Context, dir string) error {
	if err := InstallNodeModules(ctx, func(string) {}); err != nil {
		return err
	}
	modules, _ := NodeModules()
	entry, _ := scripts.ReadFile("scripts/vitest-entry.mjs") // embedded
	if err := source.WriteTree(dir, map[string]string{entryName: string(entry)}); err != nil {
		return err
	}
	if err := os.Symlink(modules, filepath.Join(dir, "node_modules")); err != nil && !errors.Is(err, os.ErrExist) {
		return err
	}
	cmd := nodeScript("vitest-host.mjs", modules, dir, entryName)
	reports, reportsEnd, err := os.Pipe()
	if err != nil {
		return err
	}
	defer reportsEnd.Close()
	v.stderr = &cappedBuffer{}
	cmd.Dir, cmd.ExtraFiles, cmd.Stderr = dir, []*os.File{reportsEnd}, v.stderr
	if v.requests, err = cmd.StdinPipe(); err != nil {
		return errors.Join(err, reports.Close())
	}
	g, err := startGroup(cmd)
	if err != nil {
		return errors.Join(err, reports.Close())
	}
	go func() { _ = cmd.Wait() }()
	host := newStream(g, reports)
	v.host = &host
	return nil
}

func (v *vitest) test(ctx context.Context, dir string, request Request) Result {
	wasWarm := v.host != nil
	if !wasWarm {
		if err := v.start(ctx, dir); err != nil {
			return unavailable(err)
		}
	}
	tests := slices.DeleteFunc(slices.Sorted(maps.Keys(request.Files)), func(name string) bool { return !typeScriptTest.MatchString(name) })
	// A host that has died shows as the end of its reports.
	_ = json.NewEncoder(v.requests).Encode(map[string]any{"tests": append([]string{}, tests...), "only": request.Only.ID()})
	r := v.host.watch(ctx, request, readVitest)
	if !r.done {
		v.host = nil
	}
	switch {
	case r.done || r.Problem != nil:
	case !r.built && wasWarm:
		return v.test(ctx, dir, request)
	case !r.built:
		return unavailable(errors.New("vitest didn't start: " + complaintIn(v.stderr.String())))
	case strings.Contains(v.stderr.String(), "out of memory"):
		r.stop(OutOfMemory, "stopped after running out of memory")
	default:
		r.stop(Crash, "the test process exited before the tests were over")
	}
	if request.Only.Name != "" {
		r.Cases = slices.DeleteFunc(r.Cases, func(c Case) bool { return c.Status == Skipped })
	}
	return r.Result
}

func complaintIn(text string) string {
	const kept = 4
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "Error") }); at >= 0 {
		return lines[at]
	}
	return strings.Join(lines[max(0, len(lines)-kept):], "\n")
}

func readVitest(r *reading, line []byte) (progressed bool) {
	var event struct {
		Type    string
		Case    Case
		Cases   []Case
		Problem *Problem
		Text    string
	}
	if json.Unmarshal(line, &event) != nil {
		return false
	}
	switch event.Type {
	case "loading":
		r.built = true
	case "start":
		r.find(event.Case.Group, event.Case.Name)
	case "output":
		if event.Case.Name == "" {
			r.print(&r.Output, event.Text)
		} else {
			r.print(&r.find(event.Case.Group, event.Case.Name).Output, event.Text)
		}
	case "case":
		known := r.find(event.Case.Group, event.Case.Name)
		known.Status, known.Message = event.Case.Status, event.Case.Message
		return true
	case "done":
		for i, c := range event.Cases {
			event.Cases[i].Output = r.find(c.Group, c.Name).Output
		}
		r.Cases, r.Problem, r.done = event.Cases, event.Problem, true
	}
	return false
}
