package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A typeCheck is the input of scripts/typecheck.mjs.
type typeCheck struct {
	// Files are checked as if they were on disk at these absolute paths.
	Files map[string]string `json:"files"`
	// Config is a tsconfig.json to take the options from, or "".
	Config string `json:"config"`
	// Lenient ignores imports that can't be resolved.
	Lenient bool `json:"lenient"`
}

// typeScriptModules finds a TypeScript that is ours or the machine's, never the project's.
func typeScriptModules(project string) (string, error) {
	if modules, installed := NodeModules(); installed {
		return modules, nil
	}
	tsc, err := exec.LookPath("tsc")
	modules := filepath.Dir(filepath.Dir(filepath.Dir(realPath(tsc))))
	if err != nil || filepath.Base(modules) != "node_modules" || strings.HasPrefix(project, filepath.Dir(modules)+string(filepath.Separator)) {
		return "", &MissingError{"tsc"}
	}
	return modules, nil
}

func (check typeCheck) run(ctx context.Context, modules string) ([]Diagnostic, error) {
	input, err := json.Marshal(check)
	if err != nil {
		return nil, err
	}
	cmd := nodeScript("typecheck.mjs", modules)
	cmd.Stdin = bytes.NewReader(input)
	output, _, err := capture(ctx, cmd)
	if err != nil {
		return nil, err
	}
	var diagnostics []Diagnostic
	if json.Unmarshal([]byte(output), &diagnostics) != nil {
		return nil, fmt.Errorf("tsc: %s", firstLine(output))
	}
	return diagnostics, nil
}

func checkTypeScriptFile(ctx context.Context, path, text string) ([]Diagnostic, error) {
	modules, err := typeScriptModules(path)
	if err != nil {
		return nil, err
	}
	extension := filepath.Ext(path)
	files := map[string]string{strings.TrimSuffix(path, extension) + strings.ToLower(extension): text}
	return typeCheck{Files: files, Config: FindUp(filepath.Dir(path), "tsconfig.json"), Lenient: true}.run(ctx, modules)
}

func compileTypeScriptFiles(ctx context.Context, files []LoneFile) ([][]Diagnostic, error) {
	projects := make([]map[string]string, len(files))
	for i, file := range files {
		projects[i] = map[string]string{file.Name: file.Text}
	}
	return checkTypes(ctx, projects, true)
}

// CheckTypes type-checks TypeScript projects, each a set of files by name, in one run.
func CheckTypes(ctx context.Context, projects ...map[string]string) ([][]Diagnostic, error) {
	return checkTypes(ctx, projects, false)
}

func checkTypes(ctx context.Context, projects []map[string]string, lenient bool) ([][]Diagnostic, error) {
	if err := InstallNodeModules(ctx, func(string) {}); err != nil {
		return nil, err
	}
	// The files pretend to stand beside node_modules, so that they find vitest's types.
	modules, _ := NodeModules()
	check := typeCheck{Files: map[string]string{}, Lenient: lenient}
	for i, files := range projects {
		for name, text := range files {
			if strings.Contains(filepath.Ext(name), "ts") {
				check.Files[filepath.Join(filepath.Dir(modules), fmt.Sprintf("n%d", i), name)] = text
			}
		}
	}
	diagnostics, err := check.run(ctx, modules)
	for i, d := range diagnostics {
		diagnostics[i].File = strings.TrimPrefix(d.File, filepath.Dir(modules)+string(os.PathSeparator))
	}
	results := make([][]Diagnostic, len(projects))
	sortByFolder(diagnostics, results)
	for _, found := range results {
		for i := range found {
			_, found[i].File, _ = strings.Cut(found[i].File, "/")
		}
	}
	return results, err
}
