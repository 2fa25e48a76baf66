package runner

import (
	"context"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"chiron/engine/source"
)

//go:embed scripts/*.mjs
var scripts embed.FS

// The folder's name changes with the manifest, so old projects keep what they linked to.
const (
	toolkitFolder   = "node-1"
	toolkitManifest = `{
  "private": true,
  "type": "module",
  "devDependencies": {"@types/node": "^20", "typescript": "^5", "vitest": "^3"}
}
`
	// npm writes this last, also when it is run by hand.
	installedMark = ".package-lock.json"
)

// CacheDir holds what can be fetched or worked out again.
func CacheDir() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "chiron-tui"), err
}

// NodeModules is the shared folder that holds vitest and TypeScript.
func NodeModules() (dir string, installed bool) {
	cache, err := CacheDir()
	if err != nil {
		return "", false
	}
	dir = filepath.Join(cache, toolkitFolder, "node_modules")
	_, err = os.Stat(filepath.Join(dir, installedMark))
	return dir, err == nil
}

// InstallNodeModules fetches them from npm, unless that was done before. It
// calls progress only if there is something to wait for.
func InstallNodeModules(ctx context.Context, progress func(string)) error {
	if err := Require("node"); err != nil {
		return err
	}
	modules, installed := NodeModules()
	if installed {
		return nil
	}
	if _, err := CacheDir(); err != nil {
		return fmt.Errorf("vitest needs a cache folder: %w", err)
	}
	dir := filepath.Dir(modules)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	progress("Installing vitest and TypeScript from npm. This happens once.")
	lock := flock.New(filepath.Join(dir, "install.lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	if _, installed := NodeModules(); installed {
		return nil
	}
	if err := source.WriteTree(dir, map[string]string{"package.json": toolkitManifest}); err != nil {
		return err
	}
	cmd := exec.Command("npm", "install", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", "--fetch-retries=1", "--fetch-retry-maxtimeout=5000", "--fetch-retry-mintimeout=1000")
	cmd.Dir = dir
	output, ok, err := capture(ctx, cmd)
	if err != nil {
		return err
	}
	if !ok {
		lines := strings.Split(strings.TrimSpace(output), "\n")
		return fmt.Errorf("npm couldn't install vitest:\n%s\nTo try by hand: cd %q && npm install", strings.Join(lines[:min(len(lines), 4)], "\n"), dir)
	}
	return nil
}

// nodeScript runs one of our scripts, which load their packages from modules.
func nodeScript(name, modules string, args ...string) *exec.Cmd {
	code, _ := scripts.ReadFile("scripts/" + name) // embedded
	cmd := exec.Command("node", append([]string{"--input-type=module", "--eval", string(code), "--"}, args...)...)
	cmd.Dir = filepath.Dir(modules)
	cmd.Env = append(os.Environ(), "NO_COLOR=1", "NODE_COMPILE_CACHE="+filepath.Join(os.TempDir(), "node-compile-cache"))
	return cmd
}
