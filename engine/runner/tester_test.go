package runner

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

type sampleProject struct {
	lang, source, testFile string
	files                  map[string]string
	bodies                 map[string]string
}

var sampleProjects = []sampleProject{
	{
		lang: "ts", source: "sum.ts", testFile: "sum.test.ts",
		files: map[string]string{"sum.test.ts": `import { describe, expect, it } from "vitest";
import { sum } from "./sum";

describe("Base", () => {
  it("is there", () => expect(sum).toBeDefined());
  it("adds a[i] and [red]", () => {
    expect([sum(1, 2)]).toEqual([3]);
  });
});
`},
		bodies: map[string]string{
			"wrap":    "export function sum(a: number, b: number): number {\n%s\n}\n",
			"right":   "return a + b;",
			"wrong":   `console.log("seen", a); return a - b;`,
			"loop":    "for (;;) {}",
			"flood":   `for (;;) console.log("again and again and again and again and again and again".repeat(20));`,
			"memory":  "const kept = []; for (;;) kept.push(new Uint8Array(1 << 24).fill(1));",
			"syntax":  "return a +;",
			"import":  "return a + b; }\nimport \"./gone\";\n{",
			"exit":    "process.exit(0);",
			"dangles": `void Promise.reject(new Error("nobody listens")); return a + b;`,
		},
	},
	{
		lang: "go", source: "sum.go", testFile: "sum_test.go",
		files: map[string]string{"go.mod": "module sum\n\ngo 1.25\n", "sum_test.go": `package sum

import "testing"

func TestBase(t *testing.T) {
	t.Run("is there", func(t *testing.T) {})
	t.Run("adds a[i] and [red]", func(t *testing.T) {
		if got := Sum(1, 2); got != 3 {
			t.Errorf("Sum(1, 2) = %d, want 3", got)
		}
	})
}
`},
		bodies: map[string]string{
			"wrap":    "package sum\nimport (\"bytes\"; \"fmt\"; \"syscall\")\nvar _, _, _ = bytes.Repeat, fmt.Print, syscall.Exit\nfunc Sum(a, b int) int {\n%s\n}\n",
			"right":   "return a + b",
			"wrong":   `fmt.Println("seen", a); return a - b`,
			"loop":    "for {}",
			"flood":   `for { fmt.Println(string(bytes.Repeat([]byte("again "), 200))) }`,
			"memory":  "var kept [][]byte; for { kept = append(kept, bytes.Repeat([]byte{1}, 1<<24)) }",
			"syntax":  "return a +",
			"exit":    "syscall.Exit(0); return 0",
			"dangles": `go func() { panic("nobody listens") }(); select {}`,
		},
	},
}

func (p sampleProject) request(body string) Request {
	files := map[string]string{p.source: strings.Replace(p.bodies["wrap"], "%s", p.bodies[body], 1)}
	for name, text := range p.files {
		files[name] = text
	}
	return Request{Files: files}
}

func eachProject(t *testing.T, test func(*testing.T, sampleProject, *Tester)) {
	t.Helper()
	for _, p := range sampleProjects {
		t.Run(p.lang, func(t *testing.T) {
			tester := NewTester(p.lang)
			defer tester.Close()
			test(t, p, tester)
		})
	}
}

func TestAFailureSaysWhatAndWhere(t *testing.T) {
	eachProject(t, func(t *testing.T, p sampleProject, tester *Tester) {
		request, updates := p.request("wrong"), 0
		request.Progress = func(Result) { updates++ }
		result := tester.Run(t.Context(), request)
		if result.Problem != nil || len(result.Cases) != 2 || result.Count(Passed) != 1 || updates < 2 {
			t.Fatalf("after %d updates: %+v, %v", updates, result.Cases, result.Problem)
		}
		c := result.Cases[1]
		if c.Name != "adds a[i] and [red]" || c.File != p.testFile || c.Line < 7 || c.Line > 9 || !strings.Contains(c.Message, "-1") || strings.TrimSpace(c.Output) != "seen 1" {
			t.Errorf("the failure is %+v", c)
		}

		request = p.request("right")
		request.Only = c
		if result := tester.Run(t.Context(), request); !result.Green() || len(result.Cases) != 1 {
			t.Errorf("rerunning only that test on new code: %+v, %v", result.Cases, result.Problem)
		}
	})
}

func TestRunawayCodeIsNamedAndTheNextRunWorks(t *testing.T) {
	kinds := map[string]string{"loop": Timeout, "flood": Flood, "memory": OutOfMemory, "syntax": CompileError, "import": BrokenImport, "dangles": Crash, "exit": ""}
	eachProject(t, func(t *testing.T, p sampleProject, tester *Tester) {
		for body, kind := range kinds {
			if p.bodies[body] == "" {
				continue
			}
			request := p.request(body)
			request.TimeLimit = 2 * time.Minute
			if body == "loop" {
				request.TimeLimit = 3 * time.Second
			}
			result := tester.Run(t.Context(), request)
			switch {
			case result.Green() || kind != "" && (result.Problem == nil || result.Problem.Kind != kind):
				t.Errorf("%s: the problem is %+v, want %s", body, result.Problem, kind)
			case (body == "flood" || body == "memory") && !strings.Contains(result.Problem.Message, "adds a[i]"):
				t.Errorf("%s: %q doesn't name the test", body, result.Problem.Message)
			case body == "flood" && len(result.Output)+len(result.Cases[1].Output) > maxOutputBytes+64<<10:
				t.Errorf("%d bytes of the flood are kept", len(result.Output)+len(result.Cases[1].Output))
			case (body == "syntax" || body == "import") && (result.Problem.File != p.source || result.Problem.Line == 0):
				t.Errorf("%s: %+v doesn't name the place", body, result.Problem)
			}
			if result := tester.Run(t.Context(), p.request("right")); !result.Green() {
				t.Errorf("after %s: %+v, %v", body, result.Cases, result.Problem)
			}
		}
	})
}

func TestTheTimeOfTheBuildIsNotCounted(t *testing.T) {
	actual, _ := exec.LookPath("go")
	slow := t.TempDir()
	if err := os.WriteFile(filepath.Join(slow, "go"), []byte("#!/bin/sh\n[ \"$1\" != test ] || sleep 6\nexec "+Quote(actual)+" \"$@\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", slow+":"+os.Getenv("PATH"))
	tester, request := NewTester("go"), sampleProjects[1].request("right")
	defer tester.Close()
	request.TimeLimit = 5 * time.Second
	if result := tester.Run(t.Context(), request); !result.Green() || defaultTimeLimit != 20*time.Second {
		t.Errorf("%v, with a default limit of %s", result.Problem, defaultTimeLimit)
	}
}

func TestCancellingStopsARun(t *testing.T) {
	eachProject(t, func(t *testing.T, p sampleProject, tester *Tester) {
		ctx, cancel := context.WithCancel(t.Context())
		request := p.request("loop")
		request.Progress = func(Result) { cancel() }
		if result := tester.Run(ctx, request); result.Problem == nil || result.Problem.Kind != Cancelled {
			t.Errorf("the problem is %+v", result.Problem)
		}
		dir := tester.dir
		tester.Close()
		if _, err := os.Stat(dir); !os.IsNotExist(err) {
			t.Errorf("the tester's folder is still there: %v", err)
		}
	})
}

func TestAMissingToolchainSaysWhatToInstall(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	eachProject(t, func(t *testing.T, p sampleProject, tester *Tester) {
		problem := tester.Run(t.Context(), p.request("right")).Problem
		if problem == nil || problem.Kind != Unavailable || !strings.Contains(problem.Message, "isn't installed: install") {
			t.Errorf("the problem is %+v", problem)
		}
	})
}
