// Command chiron-tui is a terminal workstation for deliberate practice.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"chiron/engine/words"
	"chiron/ui"
)

const (
	exitNo    = 1
	exitUsage = 2
)

// errNo is a result that says no. It has been printed already.
var errNo = errors.New("no")

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	e := &env{}
	defer e.close()
	root := rootCommand(e)
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	switch e.clearProgress(); {
	case err == nil:
		return 0
	case errors.Is(err, errNo):
		return exitNo
	case errors.Is(err, context.Canceled):
		err = errors.New("interrupted")
	case strings.HasPrefix(err.Error(), "unknown command"):
		err = fmt.Errorf("%s; `chiron-tui --help` lists the commands", strings.Join(strings.Fields(err.Error()), " "))
	}
	// The flags may be what failed to parse.
	if e.json || slices.Contains(args, "--json") {
		_ = json.NewEncoder(os.Stderr).Encode(map[string]any{"error": err.Error(), "exit_code": exitUsage})
	} else {
		fmt.Fprintln(os.Stderr, "chiron-tui:", printable(err.Error()))
	}
	return exitUsage
}

func rootCommand(e *env) *cobra.Command {
	root := &cobra.Command{
		Use:   "chiron-tui",
		Short: "A terminal workstation for deliberate practice",
		Long: `chiron-tui finds drills in your own code and grades them, runs mock interviews with
live tests, coaches you through a skill graph, sets gauntlets, and asks you to explain
a diff before review. With no arguments it opens the workstation.

Exit status: 0 fine, 1 a result that says no, 2 bad usage or input.`,
		Example: `  chiron-tui                      open the workstation
  chiron-tui drill server.go      drill on one file
  chiron-tui interview --lang go  a 55-minute mock interview
  chiron-tui coach                your frontier, and one move
  chiron-tui explain              explain this branch before review
  chiron-tui scan . --json        every finding, for a script`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			if e.onScreen() {
				return e.openScreen(cmd.Context(), ui.Start{})
			}
			if !e.json {
				return cmd.Help()
			}
			return showStatus(cmd.Context(), e)
		}),
	}
	flags := root.PersistentFlags()
	flags.BoolVar(&e.json, "json", false, "print one JSON object")
	flags.BoolVar(&e.noScreen, "no-tui", false, "print text instead of opening the screen")
	flags.StringVar(&e.player, "player", "", "keep a separate history under this `name`")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Drills:", []*cobra.Command{drillCommand(e), scanCommand(e), hintCommand(e), gradeCommand(e), fixCommand(e), dismissCommand(e), trustCommand(e)}},
		{"Interviews, the coach, gauntlets and the explain gate:", []*cobra.Command{interviewCommand(e), coachCommand(e), gauntletCommand(e), explainCommand(e)}},
		{"The active session:", slices.Concat([]*cobra.Command{statusCommand(e), testCommand(e), doneCommand(e)}, talkCommands(e), clockCommands(e), endCommands(e))},
		{"History, content and set-up:", []*cobra.Command{statsCommand(e), todayCommand(e), importCommand(e), exportCommand(e), forgetCommand(e), packsCommand(e), configCommand(e), doctorCommand(e)}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, cmd := range group.commands {
			cmd.GroupID = group.title
			root.AddCommand(cmd)
		}
	}
	root.AddCommand(manCommand())
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Args = cobra.ArbitraryArgs
		groupOf(completion)
	}
	return root
}

// needs names the arguments in its error, which cobra's own checks don't.
func needs(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return fmt.Errorf("got %s; usage: %s", words.Count(len(args), "argument"), cmd.UseLine())
		}
		return nil
	}
}

// groupOf makes a command that only holds others fail on an unknown one.
func groupOf(cmd *cobra.Command, subcommands ...*cobra.Command) *cobra.Command {
	cmd.AddCommand(subcommands...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var names []string
		for _, sub := range cmd.Commands() {
			names = append(names, sub.Name())
		}
		return fmt.Errorf("`%s` takes one of %s, not %q", cmd.CommandPath(), strings.Join(names, ", "), strings.Join(args, " "))
	}
	return cmd
}
