package main

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const lockExplained = "Two goroutines could write the items map at once, which crashed the cache. Put now takes the mutex before it touches the map, so only one runs at a time, and the deferred unlock means that a panic cannot leave the lock held."

// script runs with no terminal, whatever the test itself has.
func (m machine) script(succeeds bool, text string, wanted ...string) {
	m.t.Helper()
	cmd := exec.Command("sh", "-ec", text)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = m.dir, m.env, &syscall.SysProcAttr{Setsid: true}
	out, err := cmd.CombinedOutput()
	if (err == nil) != succeeds {
		m.t.Fatalf("%s: %v\n%s", text, err, out)
	}
	for _, want := range wanted {
		if !strings.Contains(string(out), want) {
			m.t.Errorf("%s: no %q in:\n%s", text, want, out)
		}
	}
}

// authorsMachine has a branch with one commit, and a bare repository as origin.
func authorsMachine(t *testing.T) machine {
	m, aside := newMachine(t), t.TempDir()
	m.env = append(m.env, "ASIDE="+aside, "GIT_CONFIG_GLOBAL="+filepath.Join(aside, "gitconfig"), "CLAUDE_CONFIG_DIR="+aside, "CODEX_HOME="+aside, "ANSWER="+lockExplained)
	m.script(true, `git config --global user.name Ada; git config --global user.email ada@example.com
		git init -q --bare "$ASIDE/origin"; git init -qb main; git remote add origin "$ASIDE/origin"; mkdir -p .git/hooks
		git commit -q --allow-empty -m start; git push -q origin main; git checkout -qb topic
		printf 'package cache\n\nfunc (c *Cache) Put(key, value string) {\n\tc.mu.Lock()\n\tdefer c.mu.Unlock()\n\tc.items[key] = value\n}\n' > cache.go
		git add .; git commit -qm lock`)
	return m
}

func TestThePrePushHook(t *testing.T) {
	for name, kept := range map[string]string{
		"a script that goes by its name": `#!/usr/bin/env sh\n[ "${0##*/}" = pre-push ] || exit 0\n`,
		"another program":                `#!/bin/sh -u\n`,
	} {
		t.Run(name, func(t *testing.T) {
			m := authorsMachine(t)
			m.script(true, `printf '`+kept+`echo "kept: $1 $(cat)"; [ -z "${VETO-}" ]\n' > "$ASIDE/kept"; chmod +x "$ASIDE/kept"; cp -p "$ASIDE/kept" .git/hooks/pre-push
				chiron-tui explain hook install; chiron-tui explain hook install`)
			m.script(false, "git push origin topic", "kept: origin refs/heads/topic", "no fresh pass", "chiron-tui explain")
			m.script(false, `echo "$ANSWER" | chiron-tui explain --no-judge --answer-file -; git push origin topic`, "no fresh pass")
			m.script(true, `echo "$ANSWER" | chiron-tui explain my-slug --answer-file /dev/stdin`, "Status: PASS")
			m.script(false, "VETO=1 git push origin topic")
			m.script(true, "git push origin topic", "new branch")
			m.script(false, "echo >> cache.go; git commit -qam more; git checkout -q main; git push origin topic", "no fresh pass")
			m.script(true, "git tag v1 topic; git push origin v1 :topic main:copy")
			m.script(true, `chiron-tui explain hook uninstall; chiron-tui explain hook uninstall; cmp "$ASIDE/kept" .git/hooks/pre-push; git push origin topic`, "wasn't in")
		})
	}
}

func TestTheHookAsksOnTheTerminal(t *testing.T) {
	m := authorsMachine(t)
	m.script(true, "chiron-tui explain hook install")
	m.program = "git"
	u := m.launch("push", "origin", "topic")
	u.then("Type your answer", "It works.\r.\r")
	u.then("What can run at the same time", lockExplained+"\r.\r")
	u.then("new branch", "")
	u.exits()
}

func TestCtrlCAtThePromptCostsNoAttempt(t *testing.T) {
	m := authorsMachine(t)
	u := m.launch("explain", "--no-tui")
	u.then("Type your answer", "half\r\x03")
	u.then("interrupted", "")
	m.script(false, "ls .cheese")
}

func TestWithNoProviderNothingConnects(t *testing.T) {
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ConnState = func(net.Conn, http.ConnState) { t.Error("a connection was opened") }
	server.Start()
	defer server.Close()
	m := authorsMachine(t)
	m.env = append(m.env, "ANTHROPIC_API_KEY=made-up-key", "OPENAI_API_KEY=made-up-key", "NO_PROXY=", "no_proxy=")
	for _, name := range []string{"ANTHROPIC_BASE_URL", "OPENAI_BASE_URL", "HTTPS_PROXY", "HTTP_PROXY", "https_proxy", "http_proxy"} {
		m.env = append(m.env, name+"="+server.URL)
	}
	m.script(true, fmt.Sprintf(`chiron-tui config set model.base_url %s
		mkdir .chiron; echo '{"model": {"provider": "openai", "base_url": "%[1]s"}}' | tee config.json > .chiron/config.json
		printf '## Chiron Config\n- model.provider: openai\n' > .chiron-context.md
		chiron-tui doctor; chiron-tui drill cache.go; echo "$ANSWER" | chiron-tui explain --answer-file - --json`, server.URL), "nothing leaves this machine", `"judge": "local"`)
}

func TestTheGateOnTheScreenEndsInTheShell(t *testing.T) {
	m := authorsMachine(t)
	u := m.launch("explain", "s")
	u.then("cache.go:1-7", pasted(lockExplained)+ctrlD)
	u.then("Hand it in?", "y")
	u.then("Status: PASS", ctrlQ)
	u.exits()
	u.then("hard-cheese", "")
	m.script(true, "chiron-tui explain s", "previously passed")
}
