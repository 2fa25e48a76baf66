package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"chiron-tui": main}) }

// toolchainEnv lets a script, which has a home of its own, use the machine's toolchains and caches.
func toolchainEnv(t *testing.T) []string {
	t.Helper()
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	env := []string{"GOCACHE=" + strings.TrimSpace(string(goCache))}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		for _, wanted := range []string{"HOME", "XDG_", "NPM_", "NODE_", "PYENV", "RUSTUP", "CARGO", "JAVA", "HTTP", "NO_PROXY", "SSL_"} {
			if strings.HasPrefix(name, wanted) {
				env = append(env, variable)
			}
		}
	}
	return env
}

func TestScripts(t *testing.T) {
	inherited := toolchainEnv(t)
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("..", "..", "testdata", "scripts"),
		Setup: func(env *testscript.Env) error {
			binary, err := exec.LookPath("chiron-tui")
			env.Vars = append(append(env.Vars, inherited...), "CHIRON_HOME="+filepath.Join(env.WorkDir, ".home"), "ONLY_CHIRON="+filepath.Dir(binary))
			// No script may read this machine's prompt histories, or its git settings.
			env.Vars = append(env.Vars, "CLAUDE_CONFIG_DIR="+filepath.Join(env.WorkDir, "claude"), "CODEX_HOME="+filepath.Join(env.WorkDir, "codex"), "GIT_CONFIG_GLOBAL="+filepath.Join(env.WorkDir, "gitconfig"))
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS ARG... runs chiron-tui, and checks its exit status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				status := 0
				if err := ts.Exec("chiron-tui", args[1:]...); err != nil {
					status, _ = strconv.Atoi(strings.TrimPrefix(err.Error(), "exit status "))
				}
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("the exit status is %d", status)
				}
			},
		},
	})
}
