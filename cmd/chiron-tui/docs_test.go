package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron/engine/words"

	"github.com/spf13/cobra"
)

func TestEveryCommandIsInTheManualAndHasAManPage(t *testing.T) {
	m := newMachine(t)
	m.shell("man", "pages")
	manual, _ := os.ReadFile("../../docs/commands.md")
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		name := strings.TrimPrefix(cmd.CommandPath(), "chiron-tui ")
		if cmd.Hidden || strings.HasPrefix(name, "completion") {
			return
		}
		if _, err := os.Stat(filepath.Join(m.dir, "pages", strings.ReplaceAll(cmd.CommandPath(), " ", "-")+".1")); err != nil || !strings.Contains(string(manual), "`"+name) {
			t.Errorf("%s isn't in docs/commands.md, or has no man page: %v", name, err)
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(rootCommand(&env{}))
}

func TestTheReadmeStatesEveryLimit(t *testing.T) {
	readme, _ := os.ReadFile("../../README.md")
	for _, limit := range []string{"5 MB", "100,000 characters", "1,000 deep", "50 MB", "100 KB", "500 MB", "20 seconds", "1 MB of output", "1 GB", "own rights"} {
		if !strings.Contains(words.OneLine(string(readme)), limit) {
			t.Errorf("it doesn't say %q", limit)
		}
	}
}
