package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/words"
	"chiron/storage"
)

func importCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "import PATH",
		Short:   "Merge an export, profile.json, .history.json or state.md into the history",
		Example: "  chiron-tui import laptop.json",
		Args:    needs(1, 1),
		RunE: e.withApp(func(_ *cobra.Command, args []string) error {
			imported, err := e.store.Import(args[0])
			if err != nil {
				return err
			}
			return e.show(imported, func(p *page) {
				for _, skipped := range imported.Skipped {
					p.line("line %d is skipped: %s", skipped.Line, skipped.Reason)
				}
				p.line("Read as %s: %d added, %d already present, %d skipped.", imported.Format, imported.Added, imported.AlreadyPresent, len(imported.Skipped))
			})
		}),
	}
}

func exportCommand(e *env) *cobra.Command {
	var withCode, asCSV bool
	cmd := &cobra.Command{
		Use:     "export",
		Short:   "Print the history as JSON, or the results as CSV",
		Example: "  chiron-tui export --with-code > laptop.json\n  chiron-tui export --csv > results.csv",
		Args:    needs(0, 0),
		RunE: e.withApp(func(*cobra.Command, []string) error {
			if asCSV && withCode {
				return errors.New("CSV holds results and no code; leave --csv or --with-code out")
			} else if asCSV {
				return e.store.ExportCSV(os.Stdout)
			}
			return e.store.Export(os.Stdout, withCode)
		}),
	}
	cmd.Flags().BoolVar(&withCode, "with-code", false, "add the sessions, with your source, diffs and explanations")
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print the results for a spreadsheet")
	return cmd
}

func forgetCommand(e *env) *cobra.Command {
	var selection storage.Selection
	var confirmed bool
	cmd := &cobra.Command{
		Use:     "forget [PROJECT | SESSION] --yes",
		Short:   "Erase a project or a session from the history, for good",
		Example: "  chiron-tui forget ~/work/shop --yes\n  chiron-tui forget --session ID --yes   stats lists the ids",
		Args:    needs(0, 1),
		RunE: e.withApp(func(_ *cobra.Command, args []string) error {
			name := strings.Join(args, "")
			if len(slices.DeleteFunc([]string{name, selection.Session, selection.Project}, func(given string) bool { return given == "" })) != 1 {
				return errors.New("name one project folder, or one session's id from `chiron-tui stats`")
			}
			forgotten, err := e.forget(selection, name, confirmed)
			if err != nil {
				return err
			}
			return e.show(forgotten, func(p *page) {
				p.line("Erased %s and %s. Files in project folders are untouched.", words.Count(forgotten.Sessions, "session"), words.Count(forgotten.Results, "result"))
			})
		}),
	}
	cmd.Flags().StringVar(&selection.Project, "project", "", "the project's `folder`")
	cmd.Flags().StringVar(&selection.Session, "session", "", "the session's `id`")
	cmd.Flags().BoolVar(&confirmed, "yes", false, "confirm")
	return cmd
}

// forget takes a bare name as a session if there is one with that id, and else as a folder.
func (e *env) forget(selection storage.Selection, name string, confirmed bool) (storage.Forgotten, error) {
	if sessions, results, _ := e.store.Selected(storage.Selection{Session: name}); name != "" && len(sessions)+len(results) > 0 {
		selection.Session = name
	} else if selection.Session == "" {
		selection.Project = e.app.Abs(name + selection.Project)
	}
	sessions, results, err := e.store.Selected(selection)
	switch what := selection.Session + selection.Project; {
	case err != nil:
		return storage.Forgotten{}, err
	case len(sessions)+len(results) == 0:
		return storage.Forgotten{}, fmt.Errorf("the history has nothing of %s; `chiron-tui export --csv` lists what it has", what)
	case !confirmed:
		return storage.Forgotten{}, fmt.Errorf("this would erase %s and %s of %s for good; add --yes to confirm", words.Count(len(sessions), "session"), words.Count(len(results), "result"), what)
	}
	if err := e.app.DropScratch(sessions); err != nil {
		return storage.Forgotten{}, err
	}
	return e.store.Forget(selection)
}
