package runner

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

type goTest struct{}

func (goTest) close() {}

var goTestFlags = []string{"test", "-json", "-count=1", "-vet=off", "-ldflags=-s -w"}

func (goTest) test(ctx context.Context, dir string, request Request) Result {
	cmd := goCommand(dir, goTestFlags...)
	cmd.Env = append(cmd.Env, "GOWORK=off", "GORACE=atexit_sleep_ms=0")
	if request.Race {
		cmd.Args = append(cmd.Args, "-race")
	}
	if request.Only.Name != "" {
		cmd.Args = append(cmd.Args, "-run", goFilter(request.Only))
	}
	cmd.Args = append(cmd.Args, "./...")
	return runGoTest(ctx, cmd, request)
}

// TestGoPackage runs the tests of the package at path with text in place of
// that file. With names, it runs only those top-level tests.
func TestGoPackage(ctx context.Context, path, text string, limit time.Duration, names ...string) Result {
	result, err := inOverlay(realPath(path), text, func(command func(...string) *exec.Cmd) (Result, error) {
		return runGoTest(ctx, command(append(slices.Clone(goTestFlags), "-run", "^("+cmp.Or(strings.Join(names, "|"), ".*")+")$", ".")...), Request{TimeLimit: limit}), nil
	})
	if err != nil {
		return unavailable(err)
	}
	return result
}

func goFilter(only Case) string {
	var levels []string
	for level := range strings.SplitSeq(strings.TrimPrefix(only.Group+"/"+only.Name, "/"), "/") {
		levels = append(levels, "^"+strings.ReplaceAll(regexp.QuoteMeta(level), " ", "_")+"$")
	}
	return strings.Join(levels, "/")
}

func runGoTest(ctx context.Context, cmd *exec.Cmd, request Request) Result {
	reports, reportsEnd, err := os.Pipe()
	if err != nil {
		return unavailable(err)
	}
	var stderr cappedBuffer
	cmd.Stdout, cmd.Stderr = reportsEnd, &stderr
	g, err := startGroup(cmd)
	_ = reportsEnd.Close()
	if err != nil {
		_ = reports.Close()
		return unavailable(err)
	}
	reader := goReader{dir: cmd.Dir}
	r := newStream(g, reports).watch(ctx, request, reader.read)
	_ = cmd.Wait() // the events say more than the exit status
	reader.finish(&r, stderr.String())
	return r.Result
}

type goReader struct {
	dir    string
	build  string
	failed bool
}

var (
	goFraming  = regexp.MustCompile(`^\s*(=== (RUN|PAUSE|CONT|NAME)|--- (PASS|FAIL|SKIP)|PASS$|FAIL(\s|$)|ok\s|\?\s)`)
	goLogLine  = regexp.MustCompile(`(?m)^\s+(\S+\.go):(\d+): (.*(?:\n {8}.*)*)`)
	goCrash    = regexp.MustCompile(`(?m)^(panic: .*?|fatal error: .*?|WARNING: DATA RACE)( \[recovered.*)?$`)
	goStatuses = map[string]string{"run": Running, "pass": Passed, "fail": Failed, "skip": Skipped}
)

type goEvent struct{ Action, Test, Output string }

func (g *goReader) read(r *reading, line []byte) (progressed bool) {
	var event goEvent
	return json.Unmarshal(line, &event) == nil && g.apply(r, event)
}

func (g *goReader) apply(r *reading, event goEvent) (progressed bool) {
	status, changesStatus := goStatuses[event.Action]
	switch {
	case event.Action == "build-output":
		g.build += event.Output
	case event.Action == "start":
		r.built = true
	case event.Test == "":
		g.failed = g.failed || status == Failed
		if !goFraming.MatchString(strings.TrimSuffix(event.Output, "\n")) {
			r.print(&r.Output, event.Output)
		}
	case changesStatus:
		c := r.find(GoTestName(event.Test))
		if c.Status = status; status == Failed {
			g.explain(c)
		}
		if status != Running {
			r.dropGroup(c)
		}
	case !goFraming.MatchString(event.Output):
		r.print(&r.find(GoTestName(event.Test)).Output, event.Output)
	}
	return changesStatus && status != Running
}

// GoTestName splits "TestBase/keeps_order" into a group and a readable name.
func GoTestName(full string) (group, name string) {
	group, name, nested := strings.Cut(full, "/")
	if !nested {
		return "", full
	}
	return group, strings.ReplaceAll(name, "_", " ")
}

// dropGroup removes a finished test that only held others, unless it failed by itself.
func (r *reading) dropGroup(c *Case) {
	id, name := c.ID(), c.Name
	holds := func(other Case) bool {
		return c.Group == "" && other.Group == name || strings.HasPrefix(other.ID(), id+"/")
	}
	blamed := slices.ContainsFunc(r.Cases, func(other Case) bool { return holds(other) && other.Status == Failed })
	if slices.ContainsFunc(r.Cases, holds) && (c.Status != Failed || blamed) {
		r.Output += c.Output
		r.Cases = slices.DeleteFunc(r.Cases, func(other Case) bool { return other.ID() == id })
	}
}

// explain splits what a failed test logged from what its code printed.
func (g *goReader) explain(c *Case) {
	c.Detail = c.Output
	logged := goLogLine.FindAllStringSubmatch(c.Output, -1)
	if len(logged) == 0 {
		return
	}
	c.File, c.Message = logged[0][1], strings.ReplaceAll(logged[0][3], "\n        ", "\n")
	c.Line, _ = strconv.Atoi(logged[0][2])
	c.Output = strings.Trim(goLogLine.ReplaceAllString(c.Output, ""), "\n")
	if crash := g.crashIn(c.Detail); crash != nil {
		c.Message, c.File, c.Line, c.Output = crash.Message, crash.File, crash.Line, ""
	}
}

func (g *goReader) crashIn(output string) *Problem {
	found := goCrash.FindStringSubmatchIndex(output)
	if found == nil {
		return nil
	}
	p := &Problem{Kind: Crash, Detail: strings.ReplaceAll(output[found[0]:], g.dir+string(filepath.Separator), "")}
	p.Message = strings.Replace(output[found[2]:found[3]], "WARNING: DATA RACE", "data race: two goroutines use the same memory without synchronising", 1)
	if frame := regexp.MustCompile(`(?m)^\s+([^\s/]\S*\.go):(\d+)(?: \+|$)`).FindStringSubmatch(p.Detail); frame != nil {
		p.File = frame[1]
		p.Line, _ = strconv.Atoi(frame[2])
	}
	return p
}

// finish explains a run that ended without a verdict on every test.
func (g *goReader) finish(r *reading, stderr string) {
	defer func() {
		r.Cases = slices.DeleteFunc(r.Cases, func(c Case) bool {
			return c.Group == "" && r.Problem != nil && slices.ContainsFunc(r.Cases, func(other Case) bool { return other.Group == c.Name })
		})
	}()
	if r.Problem != nil {
		return
	}
	if complaints := strings.TrimSpace(g.build + stderr); g.build != "" && g.failed || !r.built {
		r.Problem = &Problem{Kind: CompileError, Message: firstLine(complaints), Detail: complaints}
		if found := parseDiagnostics(complaints, goError); len(found) > 0 {
			r.Problem.File, r.Problem.Line, r.Problem.Message = found[0].File, found[0].Line, found[0].Message
		}
		if strings.Contains(complaints, "requires go >=") || strings.Contains(complaints, "-race requires") {
			r.Problem.Kind = Unavailable
		}
		return
	}
	output := r.Output
	for _, c := range r.Cases {
		output += "\n" + c.Output
	}
	crash := g.crashIn(output)
	switch {
	case crash != nil:
		for i := range r.Cases {
			if c := &r.Cases[i]; c.Status == Running || c.Status == Failed && c.Message == "" {
				c.Status, c.Message, c.File, c.Line, c.Detail, c.Output = Failed, crash.Message, crash.File, crash.Line, crash.Detail, ""
			}
		}
		r.Problem, r.Output = crash, ""
	case r.Count(Running) > 0 || g.failed && r.Count(Failed) == 0:
		r.stop(Crash, "the test process exited before the tests were over")
	}
}
