package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Each variant is a package of one program, so its test files become ordinary ones.
const (
	goSuiteSuffix = "_chironsuite.go"
	goBatchMain   = `package main

import (
	"os"
	"runtime/debug"
	"testing"
%s)

var suites = map[string][]testing.InternalTest{
%s}

func main() {
	debug.SetMaxStack(64 << 20)
	testing.Main(func(_, _ string) (bool, error) { return true, nil }, suites[os.Getenv("CHIRON_SUITE")], nil, nil)
}
`
)

var (
	goTestFunction = regexp.MustCompile(`(?m)^func (Test\w*)\(\w+ \*\w+\.T\)`)
	goVariantError = regexp.MustCompile(`(?m)^(?:\S*/)?v(\d+)/(\S+\.go):(\d+)(?::\d+)?: (.*)$|^.*(found packages .*) in \S*/v(\d+)$`)
	goMarker       = regexp.MustCompile(`^\x16(?:=== (RUN|NAME|CONT|PAUSE)|--- (PASS|FAIL|SKIP):)\s*(\S*)`)
)

func (goTest) testAll(ctx context.Context, lay func(map[string]string) (string, error), batch Batch, report func(int, int, Result)) {
	broken := map[int]*Problem{}
	dir, err := buildVariants(ctx, lay, batch, broken)
	var workers errgroup.Group
	workers.SetLimit(max(4, runtime.NumCPU())) // one that hangs mustn't hold the rest up
	for _, at := range batch.suites() {
		workers.Go(func() error {
			switch {
			case ctx.Err() != nil:
			case err != nil:
				report(at.variant, at.suite, unavailable(err))
			case broken[at.variant] != nil:
				report(at.variant, at.suite, Result{Problem: broken[at.variant]})
			default:
				report(at.variant, at.suite, runGoSuite(ctx, dir, at, batch.Variants[at.variant].Suspect))
			}
			return nil //nolint:nilerr // it has been reported
		})
	}
	_ = workers.Wait() // the workers give no errors
}

// buildVariants builds again without the variants that don't compile, and notes them in broken.
func buildVariants(ctx context.Context, lay func(map[string]string) (string, error), batch Batch, broken map[int]*Problem) (string, error) {
	for {
		dir, err := lay(goBatchFiles(batch, broken))
		if err != nil {
			return "", err
		}
		cmd := goCommand(dir, "build", "-ldflags=-s -w", "-gcflags=-dwarf=false", "-race="+strconv.FormatBool(batch.Race), "-o", "batch.bin", "./batch")
		cmd.Env = append(cmd.Env, "GOWORK=off")
		output, ok, err := capture(ctx, cmd)
		if ok || err != nil {
			return dir, err
		}
		known := len(broken)
		for _, found := range goVariantError.FindAllStringSubmatch(strings.ReplaceAll(output, goSuiteSuffix, "_test.go"), -1) {
			variant, _ := strconv.Atoi(found[1] + found[6])
			if line, _ := strconv.Atoi(found[3]); broken[variant] == nil {
				broken[variant] = &Problem{Kind: CompileError, File: found[2], Line: line, Message: found[4] + found[5]}
			}
		}
		if len(broken) == known {
			return "", errors.New(strings.TrimSpace(output))
		}
	}
}

func goBatchFiles(batch Batch, without map[int]*Problem) map[string]string {
	files := map[string]string{"go.mod": "module batch\n\ngo 1.25\n"}
	var imports, suites strings.Builder
	for i, variant := range batch.Variants {
		if without[i] != nil {
			continue
		}
		for name, text := range variant.Files {
			if strings.HasSuffix(name, ".go") {
				files[fmt.Sprintf("v%d/%s", i, strings.Replace(name, "_test.go", goSuiteSuffix, 1))] = text
			}
		}
		alias := "_"
		for j, suite := range variant.Suites {
			fmt.Fprintf(&suites, "\t\"%d.%d\": {", i, j)
			for _, name := range suite {
				for _, found := range goTestFunction.FindAllStringSubmatch(variant.Files[name], -1) {
					alias = fmt.Sprintf("v%d", i)
					fmt.Fprintf(&suites, "{Name: %q, F: %s.%[1]s}, ", found[1], alias)
				}
			}
			suites.WriteString("},\n")
		}
		fmt.Fprintf(&imports, "\t%s \"batch/v%d\"\n", alias, i)
	}
	files["batch/main.go"] = fmt.Sprintf(goBatchMain, &imports, &suites)
	return files
}

func runGoSuite(ctx context.Context, dir string, at suiteAt, suspect bool) Result {
	cmd := exec.Command(filepath.Join(dir, "batch.bin"), "-test.v=test2json", "-test.paniconexit0", "-test.failfast="+strconv.FormatBool(suspect))
	cmd.Dir = filepath.Join(dir, fmt.Sprintf("v%d", at.variant))
	cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0", fmt.Sprintf("CHIRON_SUITE=%d.%d", at.variant, at.suite))
	reports, reportsEnd, err := os.Pipe()
	if err != nil {
		return unavailable(err)
	}
	cmd.Stdout, cmd.Stderr = reportsEnd, reportsEnd
	g, err := startGroup(cmd)
	if err = errors.Join(err, reportsEnd.Close()); err != nil {
		return unavailable(errors.Join(err, reports.Close()))
	}
	request, reader, current := Request{}, goReader{dir: cmd.Dir}, ""
	if suspect {
		request.TimeLimit = suspectTimeLimit
	}
	r := newStream(g, reports).watch(ctx, request, func(r *reading, line []byte) bool {
		r.built = true
		text := strings.ReplaceAll(string(line), goSuiteSuffix, "_test.go")
		found := goMarker.FindStringSubmatch(text[max(0, strings.IndexByte(text, '\x16')):])
		if found == nil {
			return reader.apply(r, goEvent{Action: "output", Test: current, Output: strings.TrimPrefix(text, "\x16") + "\n"})
		}
		action := strings.ToLower(found[1] + found[2])
		if current = found[3]; found[2] != "" {
			current = ""
		}
		return slices.Contains([]string{"run", "pass", "fail", "skip"}, action) && reader.apply(r, goEvent{Action: action, Test: found[3]})
	})
	r.built, reader.failed = true, cmd.Wait() != nil && cmd.ProcessState.Exited()
	reader.finish(&r, "")
	return r.Result
}
