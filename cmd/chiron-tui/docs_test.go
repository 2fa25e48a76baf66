package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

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
