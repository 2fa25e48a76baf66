package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"chiron/engine/source"
	"chiron/engine/syntax"
)

var (
	goError       = regexp.MustCompile(`(?m)^(?:vet: )?(\S[^:\n]*\.go):(\d+)(?::\d+)?: (.*)$`)
	missingModule = regexp.MustCompile(`(?:no required module provides|cannot find module providing|missing go.sum entry for module providing) package ([^\s;:]+)`)
)

// goCommand can neither download a toolchain or a module nor edit go.mod.
func goCommand(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "PWD="+dir, "GOTOOLCHAIN=local", "GOPROXY=off", "GOFLAGS=-buildvcs=false", "GO111MODULE=on")
	return cmd
}

var goVersion = sync.OnceValue(func() string {
	output, _, _ := capture(context.Background(), goCommand(os.TempDir(), "env", "GOVERSION"))
	if version := regexp.MustCompile(`\d+\.\d+`).FindString(output); version != "" {
		return version
	}
	return "1.22"
})

// inOverlay hands work a go command that sees text in place of the file at path.
func inOverlay[T any](path, text string, work func(command func(args ...string) *exec.Cmd) (T, error)) (T, error) {
	return inTempDir(func(temp string) (result T, err error) {
		dir, name := filepath.Split(path)
		dir = filepath.Clean(dir)
		// The go command passes, with nothing compiled, over a file that it leaves out.
		if included, _ := build.Default.MatchFile(dir, name); !included {
			return result, errors.New("the go command leaves this file out on this machine")
		}
		files := map[string]string{"edit/" + name: string(syntax.MaskInvalid(text))}
		replace := map[string]string{path: filepath.Join(temp, "edit", name)}
		hasModule := FindUp(dir, "go.mod") != ""
		if !hasModule {
			files["go.mod"] = "module drill\n\ngo " + goVersion() + "\n"
			replace[filepath.Join(dir, "go.mod")] = filepath.Join(temp, "go.mod")
		}
		overlay, err := json.Marshal(map[string]any{"Replace": replace})
		files["overlay.json"] = string(overlay)
		if err := errors.Join(err, source.WriteTree(temp, files)); err != nil {
			return result, err
		}
		return work(func(args ...string) *exec.Cmd {
			cmd := goCommand(dir, slices.Insert(args, 1, "-overlay", filepath.Join(temp, "overlay.json"))...)
			if !hasModule {
				cmd.Env = append(cmd.Env, "GOWORK=off")
			}
			return cmd
		})
	})
}

func goCompilers(path string) []Compiler {
	// Loose files outside any module often don't form a package with their neighbours.
	target := sync.OnceValue(func() string {
		original, err := source.Read(path)
		if err != nil || FindUp(filepath.Dir(path), "go.mod") != "" {
			return "."
		}
		if found, err := checkGo(context.Background(), path, original.Text, "list", "-export", "."); err != nil || len(found) > 0 {
			return "./" + filepath.Base(path)
		}
		return "."
	})
	// go list -export compiles without linking.
	compile := []string{"list", "-export", "-test=" + fmt.Sprint(strings.HasSuffix(path, "_test.go"))}
	check := func(args ...string) func(context.Context, string) ([]Diagnostic, error) {
		return func(ctx context.Context, text string) ([]Diagnostic, error) {
			return checkGo(ctx, path, text, append(slices.Clone(args), target())...)
		}
	}
	return []Compiler{{Name: "compile", Check: check(compile...)}, {Name: "vet", Check: check("vet"), Advisory: true}}
}

func checkGo(ctx context.Context, path, text string, args ...string) ([]Diagnostic, error) {
	return inOverlay(path, text, func(command func(...string) *exec.Cmd) ([]Diagnostic, error) {
		diagnostics, err := diagnose(ctx, command(args...), goError)
		for _, d := range diagnostics {
			if found := missingModule.FindStringSubmatch(d.Message); found != nil {
				return nil, fmt.Errorf("the module lacks a dependency: run `go get %s`", found[1])
			}
		}
		return diagnostics, err
	})
}

// compileGoFiles gives each file a package of its own, in one module.
func compileGoFiles(ctx context.Context, files []LoneFile) ([][]Diagnostic, error) {
	return inTempDir(func(dir string) ([][]Diagnostic, error) {
		tree := map[string]string{"go.mod": "module examples\n\ngo " + goVersion() + "\n"}
		for i, file := range files {
			tree[fmt.Sprintf("n%d/%s", i, file.Name)] = file.Text
		}
		if err := source.WriteTree(dir, tree); err != nil {
			return nil, err
		}
		// -e goes on past a package whose imports can't be had.
		const report = `{{with .Error}}{{.}}{{"\n"}}{{end}}{{range .DepsErrors}}{{$.Dir}}/x.go:1: {{.Err}}{{"\n"}}{{end}}`
		cmd := goCommand(dir, "list", "-e", "-export", "-test", "-trimpath", "-f", `{{if not (eq .Name "main")}}`+report+`{{else if .GoFiles}}`+report+`{{end}}`, "./...")
		cmd.Env = append(cmd.Env, "GOWORK=off")
		output, ok, err := capture(ctx, cmd)
		results := make([][]Diagnostic, len(files))
		diagnostics := parseDiagnostics(output, goError)
		if err == nil && !ok && len(diagnostics) == 0 {
			err = errors.New(firstLine(output))
		}
		sortByFolder(diagnostics, results)
		return results, err
	})
}
