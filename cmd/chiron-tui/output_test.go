package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheShellShowsEscapeSequencesAndNeverSendsThem(t *testing.T) {
	m := newMachine(t)
	m.must(os.WriteFile(filepath.Join(m.dir, "a\x1b[2J.go"), []byte(strings.Replace(goFile(0), "reading", "\x1b[31m\u009b", 1)), 0o600))
	for _, args := range [][]string{{"scan", "."}, {"fix", "a\x1b[2J.go", "--tag", "go:errorf-w-instead-of-v"}} {
		if printed := m.shell(args...); strings.ContainsAny(printed, "\x1b\u009b") || !strings.Contains(printed, `\x1b[`) {
			t.Errorf("%s printed %q", args[0], printed)
		}
	}
}
