package runner

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"

	"golang.org/x/sync/errgroup"

	"chiron/engine/source"
)

// CompileEach checks unrelated files of one language, in as few runs as its
// compiler allows. It gives nil for a language that has no compiler.
func CompileEach(ctx context.Context, language string, files []LoneFile) ([][]Diagnostic, error) {
	switch language {
	case "go":
		return compileGoFiles(ctx, files)
	case "ts":
		return compileTypeScriptFiles(ctx, files)
	case "java":
		return compileJavaFiles(ctx, files)
	}
	tool, ok := loneFileTools[language]
	if !ok {
		return nil, nil
	}
	results := make([][]Diagnostic, len(files))
	var workers errgroup.Group
	workers.SetLimit(runtime.NumCPU())
	for i, file := range files {
		workers.Go(func() (err error) {
			results[i], err = tool.check(ctx, filepath.Join(os.TempDir(), file.Name), file.Text)
			return err
		})
	}
	return results, workers.Wait()
}

// A LoneFile belongs to no project.
type LoneFile struct{ Name, Text string }

var numberedFolder = regexp.MustCompile(`(?:^|/)n(\d+)/`)

// sortByFolder hands each diagnostic to the file in the folder "n<index>".
func sortByFolder(diagnostics []Diagnostic, results [][]Diagnostic) {
	for _, d := range diagnostics {
		if found := numberedFolder.FindStringSubmatch(d.File); found != nil {
			index, _ := strconv.Atoi(found[1])
			results[index] = append(results[index], d)
		}
	}
}

var javaPublicType = regexp.MustCompile(`(?m)^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)`)

// compileJavaFiles repeats without the files that failed, since javac stops
// at the first phase that has an error.
func compileJavaFiles(ctx context.Context, files []LoneFile) ([][]Diagnostic, error) {
	return inTempDir(func(dir string) ([][]Diagnostic, error) {
		names, tree := make([]string, len(files)), map[string]string{}
		for i, file := range files {
			names[i] = fmt.Sprintf("n%d/Example.java", i)
			if found := javaPublicType.FindStringSubmatch(file.Text); found != nil {
				names[i] = fmt.Sprintf("n%d/%s.java", i, found[1])
			}
			tree[names[i]] = fmt.Sprintf("package n%d; %s", i, javaPackage.ReplaceAllString(file.Text, ""))
		}
		if err := source.WriteTree(dir, tree); err != nil {
			return nil, err
		}
		results := make([][]Diagnostic, len(files))
		for {
			cmd := exec.Command("javac", javacFlags...)
			cmd.Dir = dir
			for i, name := range names {
				if results[i] == nil {
					cmd.Args = append(cmd.Args, name)
				}
			}
			if len(cmd.Args) == len(javacFlags)+1 {
				return results, nil
			}
			diagnostics, err := diagnose(ctx, cmd, javaError)
			if len(diagnostics) == 0 {
				return results, err
			}
			sortByFolder(diagnostics, results)
		}
	})
}
