package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"chiron/engine/runner"
	"chiron/engine/words"
	"chiron/storage"
	"chiron/ui"
)

// A diagnosis that isn't OK has the remedy in its Detail.
type diagnosis struct {
	Name   string `json:"name"`
	OK     bool   `json:"ok"`
	Detail string `json:"detail"`
	// NeededFor is what is lost without it.
	NeededFor string `json:"needed_for"`
}

func diagnose(name, neededFor, detail string, err error) diagnosis {
	if err != nil {
		detail = err.Error()
	}
	return diagnosis{name, err == nil, detail, neededFor}
}

func doctorCommand(e *env) *cobra.Command {
	var install, repair bool
	cmd := &cobra.Command{
		Use:     "doctor",
		Short:   "Check toolchains, terminal, data and model, and say how to get what is missing",
		Long:    "Check toolchains, terminal and data. Drills need no toolchain, so the exit status is 1\nonly if the history can't be opened or is damaged.",
		Example: "  chiron-tui doctor\n  chiron-tui doctor --install   fetch vitest and TypeScript now, for use offline",
		Args:    needs(0, 0),
		RunE: e.withPacks(func(cmd *cobra.Command, _ []string) error {
			if install {
				if err := runner.InstallNodeModules(cmd.Context(), e.notice); err != nil {
					return err
				}
			}
			data := diagnose("data", "the history", e.app.Home, e.checkStore(repair))
			checks := slices.Concat(toolchains(cmd.Context()), []diagnosis{terminal(), data, e.diagnoseSettings(),
				diagnose("packs", "your own rules", words.Count(len(e.app.Library.All()), "rule"), errors.Join(e.app.Library.Faults()...)),
				e.diagnoseModel(cmd.Context())})
			return e.verdict(data.OK, map[string]any{"ok": data.OK, "checks": checks}, func(p *page) {
				for _, check := range checks {
					if check.OK {
						p.line("✓ %-9s %s", check.Name, check.Detail)
					} else {
						p.line("✗ %-9s %s (needed for %s)", check.Name, check.Detail, check.NeededFor)
					}
				}
			})
		}),
	}
	cmd.Flags().BoolVar(&install, "install", false, "install vitest and TypeScript into the cache")
	cmd.Flags().BoolVar(&repair, "repair", false, "set a damaged history aside, and carry over what can be read")
	return cmd
}

func (e *env) checkStore(repair bool) error {
	err := e.openStore()
	if err == nil && repair {
		err = e.store.Repair()
	}
	if err != nil {
		return err
	}
	return e.store.Check()
}

func toolchains(ctx context.Context) []diagnosis {
	programs := [][3]string{
		{"go", "version", "exercises in Go, and compile, vet and test checks of Go drills"},
		{"node", "--version", "exercises in TypeScript, and compile checks of JavaScript and TypeScript drills"},
		{"npm", "--version", "installing vitest"},
		{"python3", "--version", "compile checks of Python drills"},
		{"rustc", "--version", "compile checks of Rust drills"},
		{"javac", "-version", "compile checks of Java drills"},
		{"git", "--version", "the explain gate, and putting recently changed files first"},
	}
	checks := make([]diagnosis, len(programs))
	var probes sync.WaitGroup
	for i, program := range programs {
		probes.Go(func() {
			version, err := runner.Version(ctx, program[0], program[1])
			checks[i] = diagnose(program[0], program[2], version, err)
		})
	}
	probes.Wait()
	modules, installed := runner.NodeModules()
	var err error
	if !installed {
		err = errors.New("not installed yet: the first TypeScript exercise fetches it, and so does `chiron-tui doctor --install`")
	}
	return append(checks, diagnose("vitest", "exercises in TypeScript, and type checks of drills", modules, err))
}

// diagnoseModel sends one small request, and only if a provider is set.
func (e *env) diagnoseModel(ctx context.Context) diagnosis {
	const neededFor = "open questions, and the model's reviews and judging"
	if e.app.Model == nil {
		return diagnose("model", neededFor, "off, so nothing leaves this machine; `chiron-tui config set model.provider anthropic`, openai or command turns one on", nil)
	}
	return diagnose("model", neededFor, e.app.Model.Name+" replies", e.app.Model.Ping(ctx))
}

func terminal() diagnosis {
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	switch {
	case err != nil:
		err = errors.New("the output is no terminal, so commands print text")
	case width < ui.MinWidth || height < ui.MinHeight:
		err = fmt.Errorf("%d×%d is too small: make it %d×%d at least", width, height, ui.MinWidth, ui.MinHeight)
	}
	return diagnose("terminal", "the screen", fmt.Sprintf("%s, %d×%d", os.Getenv("TERM"), width, height), err)
}

func (e *env) diagnoseSettings() diagnosis {
	settings, faults := storage.ReadSettings(e.app.Home)
	faults = append(faults, ui.SettingsFaults(e.app.Home, settings)...)
	var err error
	if len(faults) > 0 {
		err = errors.New(strings.Join(faults, "; "))
	}
	return diagnose("settings", "your own settings", "all valid", err)
}
