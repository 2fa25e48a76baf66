package runner

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"chiron/engine/syntax"
)

// A Diagnostic is one complaint of a compiler.
type Diagnostic struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// A Compiler checks other texts for one file, without touching that file.
type Compiler struct {
	Name  string
	Check func(ctx context.Context, text string) ([]Diagnostic, error)
	// Advisory marks a linter: its findings in the original don't hide new ones.
	Advisory bool
}

// Compilers lists the checks for the file at path. Unless the project is
// trusted, none of them runs any of its code.
func Compilers(language, path string, trusted bool) []Compiler {
	path = realPath(path)
	switch language {
	case "go":
		return goCompilers(path)
	case "ts":
		return []Compiler{{Name: "compile", Check: func(ctx context.Context, text string) ([]Diagnostic, error) {
			return checkTypeScriptFile(ctx, path, text)
		}}}
	case "rust":
		if manifest := FindUp(filepath.Dir(path), "Cargo.toml"); trusted && manifest != "" {
			return []Compiler{{Name: "compile", Check: func(ctx context.Context, text string) ([]Diagnostic, error) {
				return cargoCheck(ctx, manifest, path, text)
			}}}
		}
	}
	tool, ok := loneFileTools[language]
	if !ok {
		return nil
	}
	return []Compiler{{Name: "compile", Check: func(ctx context.Context, text string) ([]Diagnostic, error) {
		return tool.check(ctx, path, text)
	}}}
}

// A loneFileTool checks a copy of one file.
type loneFileTool struct {
	// command gives the name for the copy, and the command line that checks it.
	command func(path, text string) (name string, args []string)
	// complaint has the groups file, line and message.
	complaint *regexp.Regexp
}

const pythonCheck = `import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec", dont_inherit=True)
except SyntaxError as e:
    sys.exit(f"{sys.argv[1]}:{e.lineno or 1}: {e.msg}")`

var (
	moduleSyntax = regexp.MustCompile(`(?m)^(import[\s{*"']|export\s|(const .* = )?await\s)`)
	rustEdition  = regexp.MustCompile(`(?m)^edition\s*=\s*"(\d+)"`)
	rustError    = regexp.MustCompile(`(?m)^(.+\.rs):(\d+):\d+: error(?:\[\w+\])?: (.*)$`)
	javaPackage  = regexp.MustCompile(`(?m)^\s*package\s+([\w.]+)\s*;`)
	javaError    = regexp.MustCompile(`(?m)^(.+\.java):(\d+): error: (.*)$`)
	javacFlags   = []string{"-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-proc:none", "-implicit:none", "-nowarn", "-encoding", "UTF-8", "-Xmaxerrs", "100000", "-d", "classes"}
)

var loneFileTools = map[string]loneFileTool{
	"py": {
		command: func(string, string) (string, []string) {
			return "attempt.py", []string{"python3", "-I", "-S", "-W", "ignore", "-c", pythonCheck, "attempt.py"}
		},
		complaint: regexp.MustCompile(`(?m)^(attempt\.py):(\d+): (.*)$`),
	},
	"js": {
		command: func(path, text string) (string, []string) {
			name := "attempt.cjs"
			if strings.EqualFold(filepath.Ext(path), ".mjs") || moduleSyntax.MatchString(text) {
				name = "attempt.mjs"
			}
			return name, []string{"node", "--check", name}
		},
		complaint: regexp.MustCompile(`(?s)(attempt\.[cm]js):(\d+)\n.*?\nSyntaxError: ([^\n]*)`),
	},
	"rust": {
		command: func(path, _ string) (string, []string) {
			edition := "2021"
			manifest, _ := os.ReadFile(FindUp(filepath.Dir(path), "Cargo.toml"))
			if found := rustEdition.FindSubmatch(manifest); found != nil {
				edition = string(found[1])
			}
			return "attempt.rs", []string{"rustc", "--emit=metadata", "--crate-type=lib", "--edition", edition, "--error-format=short", "--cap-lints=allow", "attempt.rs"}
		},
		complaint: rustError,
	},
	"java": {
		command: func(path, text string) (string, []string) {
			root := filepath.Dir(path)
			if found := javaPackage.FindStringSubmatch(text); found != nil {
				root = strings.TrimSuffix(root, strings.ReplaceAll("."+found[1], ".", string(filepath.Separator)))
			}
			name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + ".java"
			return name, append(append([]string{"javac"}, javacFlags...), "-sourcepath", root, "./"+name)
		},
		complaint: javaError,
	},
}

func (t loneFileTool) check(ctx context.Context, path, text string) ([]Diagnostic, error) {
	return inTempDir(func(dir string) ([]Diagnostic, error) {
		name, args := t.command(path, text)
		if err := os.WriteFile(filepath.Join(dir, name), syntax.MaskInvalid(text), 0o600); err != nil {
			return nil, err
		}
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir = dir
		diagnostics, err := diagnose(ctx, cmd, t.complaint)
		for i, d := range diagnostics {
			if filepath.Base(d.File) == name {
				diagnostics[i].File = filepath.Base(path)
			}
		}
		return diagnostics, err
	})
}

// diagnose gives an error for a failure that names no place in the code.
func diagnose(ctx context.Context, cmd *exec.Cmd, complaint *regexp.Regexp) ([]Diagnostic, error) {
	output, ok, err := capture(ctx, cmd)
	if ok || err != nil {
		return nil, err
	}
	diagnostics := parseDiagnostics(output, complaint)
	if len(diagnostics) == 0 {
		return nil, fmt.Errorf("%s: %s", cmd.Args[0], firstLine(output))
	}
	return diagnostics, nil
}

func parseDiagnostics(output string, complaint *regexp.Regexp) []Diagnostic {
	var diagnostics []Diagnostic
	for _, found := range complaint.FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(found[2])
		diagnostics = append(diagnostics, Diagnostic{File: filepath.Clean(found[1]), Line: line, Message: found[3]})
	}
	return diagnostics
}

// cargoCheck runs the crate's build script, so it is for trusted projects only.
func cargoCheck(ctx context.Context, manifest, path, text string) ([]Diagnostic, error) {
	root := filepath.Dir(manifest)
	if lock := FindUp(root, "Cargo.lock"); lock != "" {
		root = filepath.Dir(lock)
	}
	return inTempDir(func(dir string) ([]Diagnostic, error) {
		cache, err := CacheDir()
		if err != nil {
			return nil, err
		}
		copied := func(original string) string { return filepath.Join(dir, strings.TrimPrefix(original, root)) }
		if err := errors.Join(copyCrate(root, copied), os.WriteFile(copied(path), []byte(text), 0o600)); err != nil {
			return nil, err
		}
		cmd := exec.Command("cargo", "check", "--offline", "--quiet", "--all-targets", "--message-format=short", "--target-dir", filepath.Join(cache, "cargo"))
		cmd.Dir = copied(filepath.Dir(manifest))
		return diagnose(ctx, cmd, rustError)
	})
}

func copyCrate(root string, copied func(string) string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != root && (entry.Name() == "target" || entry.Name() == ".git"):
			return filepath.SkipDir
		case entry.IsDir():
			return os.MkdirAll(copied(path), 0o700)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil //nolint:nilerr // a dangling link or a socket; cargo says so if it needs the file
		}
		return os.WriteFile(copied(path), data, 0o600)
	})
}
