package explain

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"chiron/engine/runner"
	"chiron/engine/source"
)

const (
	hookMark   = "# Installed by `chiron-tui explain hook install`."
	keptSuffix = ".before-chiron"
	// Both hooks need the refs that git sends on stdin. A kept sh script runs under its old name, since hook
	// managers such as husky tell by $0 which hook they are.
	hookScript = `#!/bin/sh
` + hookMark + `
refs=$(cat)
kept="$0` + keptSuffix + `"
run_kept() {
	if head -n 1 "$kept" | grep -Eq '^#! ?(/bin/|/usr/bin/env )sh$'; then
		sh -c '. "$0` + keptSuffix + `"' "$0" "$@"
	else
		"$kept" "$@"
	fi
}
if [ -x "$kept" ]; then
	{ [ -z "$refs" ] || printf '%%s\n' "$refs"; } | run_kept "$@" || exit
fi
program=%s
[ -x "$program" ] || program=chiron-tui
printf '%%s\n' "$refs" | "$program" explain hook run
`
)

func (r Repo) hook(ctx context.Context) (path string, ours, exists bool, err error) {
	if path, err = r.gitPath(ctx, "hooks/pre-push"); err != nil {
		return "", false, false, err
	}
	data, _ := os.ReadFile(path) // a broken link exists too
	_, err = os.Lstat(path)
	return path, strings.Contains(string(data), hookMark), !errors.Is(err, fs.ErrNotExist), nil
}

// InstallHook makes program the gate before each push. A hook that is there already is kept, and runs first.
func (r Repo) InstallHook(ctx context.Context, program string) (string, error) {
	path, ours, exists, err := r.hook(ctx)
	if err != nil {
		return "", err
	}
	if err := r.refuseSharedHook(ctx, path); err != nil {
		return "", err
	}
	if exists && !ours {
		if _, err := os.Lstat(path + keptSuffix); err == nil {
			return "", fmt.Errorf("both %s and %[1]s%s are there, and neither is ours; merge them by hand first", path, keptSuffix)
		}
		if err := os.Rename(path, path+keptSuffix); err != nil {
			return "", err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	return path, source.WriteAtomic(path, fmt.Appendf(nil, hookScript, runner.Quote(program)), 0o755)
}

// refuseSharedHook keeps the gate out of a core.hooksPath that other people or other repositories use.
func (r Repo) refuseSharedHook(ctx context.Context, path string) error {
	const remedy = "add the line `chiron-tui explain hook run` to it yourself, where it gets the hook's stdin"
	if scope, _ := r.git(ctx, "config", "--show-scope", "core.hooksPath"); strings.HasPrefix(scope, "global") || strings.HasPrefix(scope, "system") {
		return fmt.Errorf("%s is the hook of all your repositories (core.hooksPath); %s", path, remedy)
	}
	if tracked, _ := r.git(ctx, "--literal-pathspecs", "ls-files", "--", path); tracked != "" { // a path outside the work tree is an error
		return fmt.Errorf("%s is tracked by git (core.hooksPath); %s", path, remedy)
	}
	return nil
}

// UninstallHook puts back the hook that was there before. removed is false if ours wasn't there.
func (r Repo) UninstallHook(ctx context.Context) (path string, removed bool, err error) {
	path, ours, _, err := r.hook(ctx)
	if err != nil || !ours {
		return path, false, err
	}
	if err := os.Rename(path+keptSuffix, path); !errors.Is(err, fs.ErrNotExist) {
		return path, true, err
	}
	return path, true, os.Remove(path)
}

// Pushed reads a pre-push hook's input, and gives the commits that are sent to branches.
func Pushed(refs string) (commits []string) {
	for line := range strings.Lines(refs) {
		if fields := strings.Fields(line); len(fields) == 4 && strings.Trim(fields[1], "0") != "" && strings.HasPrefix(fields[2], "refs/heads/") {
			commits = append(commits, fields[1])
		}
	}
	return commits
}
