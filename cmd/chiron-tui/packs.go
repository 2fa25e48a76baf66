package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/gauntlet"
	"chiron/engine/progress"
	"chiron/engine/words"
	"chiron/storage"
)

func packsCommand(e *env) *cobra.Command {
	return groupOf(&cobra.Command{Use: "packs", Short: "List, check, export and write rules and exercises"},
		packsList(e), packsCheck(e), packsExport(e), packsNew(e), packsHealth(e), packsTree(e), packsTry(e))
}

func packsList(e *env) *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List every rule and exercise", Example: "  chiron-tui packs list --json", Args: needs(0, 0),
		RunE: e.withPacks(func(*cobra.Command, []string) error {
			catalogue := e.app.Catalogue()
			return e.show(catalogue, func(p *page) {
				for _, rule := range catalogue.Rules {
					p.line("%-48s %s", rule.Tag, rule.Title)
				}
				for _, x := range catalogue.Exercises {
					p.line("%-9s %-24s %-2s %-22s %s", x.Kind, x.ID, x.Lang, strings.TrimSpace(x.Category+x.Skill+" "+x.Class), x.Title)
				}
				p.line("%s, %s", words.Count(len(catalogue.Rules), "rule"), words.Count(len(catalogue.Exercises), "exercise"))
			})
		}),
	}
}

func packsCheck(e *env) *cobra.Command {
	var only []string
	cmd := &cobra.Command{
		Use:     "check [DIR]",
		Short:   "Prove, by running it, that content keeps its rules",
		Example: "  chiron-tui packs check ~/.chiron/packs\n  chiron-tui packs check --only go --only event-bus",
		Args:    needs(0, 1),
		RunE: e.withPacks(func(cmd *cobra.Command, args []string) error {
			report, err := e.app.CheckPacks(cmd.Context(), strings.Join(args, ""), only, e.notice)
			if err != nil {
				return err
			}
			return e.verdict(report.OK, report, func(p *page) {
				for _, text := range append(report.Problems, report.Notes...) {
					p.line("%s", text)
				}
				p.line("%s with %s, and %s: %s", words.Count(report.Rules, "rule"), words.Count(report.Attempts, "attempt"), words.Count(report.Exercises, "exercise"), words.Count(len(report.Problems), "problem"))
			})
		}),
	}
	cmd.Flags().StringSliceVar(&only, "only", nil, "a pack, a tag, an exercise's `id` or ID:LANG, or rules, exercises, interviews, katas or gauntlets; repeatable")
	return cmd
}

func packsExport(e *env) *cobra.Command {
	var export app.Export
	cmd := &cobra.Command{
		Use:     "export ID --lang LANG --dir DIR",
		Short:   "Write an exercise's starting files, or its reference solution",
		Example: "  chiron-tui packs export event-bus --lang go --phase base --solution --dir out",
		Args:    needs(1, 1),
		RunE: e.withApp(func(_ *cobra.Command, args []string) error {
			if export.ID = args[0]; export.Dir == "" {
				return errors.New("--dir is missing: name the folder to write into")
			}
			names, err := e.app.Export(export)
			if err != nil {
				return err
			}
			return e.show(map[string]any{"dir": e.app.Abs(export.Dir), "files": names}, func(p *page) {
				p.line("Wrote %s into %s.", strings.Join(names, ", "), export.Dir)
			})
		}),
	}
	cmd.Flags().StringVar(&export.Lang, "lang", "", "ts or go (default: the lang setting)")
	cmd.Flags().StringVar(&export.Phase, "phase", "", "as of this `phase` (default: the first, or with --solution the last)")
	cmd.Flags().BoolVar(&export.Solution, "solution", false, "write only the reference source")
	cmd.Flags().StringVar(&export.Dir, "dir", "", "the `folder` to write into")
	return cmd
}

func packsHealth(e *env) *cobra.Command {
	return &cobra.Command{
		Use: "health", Short: "Measure the pool of gauntlets, from the bank and every player's history", Example: "  chiron-tui packs health --json", Args: needs(0, 0),
		RunE: e.withPacks(func(*cobra.Command, []string) error {
			players, err := e.histories()
			if err != nil {
				return err
			}
			vitals := gauntlet.Health(e.app.Exercises(), players)
			return e.show(map[string]any{"measures": vitals}, func(p *page) {
				for i, v := range vitals {
					if i == 0 || v.Measure != vitals[i-1].Measure {
						p.line("%s (target: %s)", v.Measure, v.Target)
					}
					value := "-"
					if v.Value != nil {
						value = fmt.Sprint(*v.Value)
					}
					p.line("  %-14s %6s  %s", v.Subject, value, v.Status)
				}
			})
		}),
	}
}

// histories reads every player's results, the default player's under "".
func (e *env) histories() (map[string][]progress.Result, error) {
	dirs := map[string]string{"": e.app.Home}
	entries, _ := os.ReadDir(filepath.Join(e.app.Home, playersFolder)) // there may be none
	for _, entry := range entries {
		if entry.IsDir() {
			dirs[entry.Name()] = filepath.Join(e.app.Home, playersFolder, entry.Name())
		}
	}
	players := map[string][]progress.Result{}
	for name, dir := range dirs {
		store, err := storage.Open(dir, e.notice)
		if err != nil {
			return nil, err
		}
		players[name], err = store.Results()
		if err := errors.Join(err, store.Close()); err != nil {
			return nil, err
		}
	}
	return players, nil
}

func packsNew(e *env) *cobra.Command {
	var language string
	cmd := &cobra.Command{
		Use: "new [NAME]", Short: "Start a pack of your own, with one working rule", Example: "  chiron-tui packs new team --lang py", Args: needs(0, 1),
		RunE: e.withPacks(func(_ *cobra.Command, args []string) error {
			name := cmp.Or(strings.Join(args, ""), "my-pack")
			path, err := e.app.NewPack(name, language)
			if err != nil {
				return err
			}
			return e.show(map[string]string{"pack": name, "path": path}, func(p *page) {
				p.line("Wrote %s.\nEdit it, then prove it with `chiron-tui packs check --only %s`.", path, name)
			})
		}),
	}
	cmd.Flags().StringVar(&language, "lang", "go", "the language's `id`")
	return cmd
}

func packsTree(e *env) *cobra.Command {
	return &cobra.Command{
		Use: "tree FILE", Short: "Print a file's syntax tree, for writing rules", Example: "  chiron-tui packs tree example.py", Args: needs(1, 1),
		RunE: e.withPacks(func(_ *cobra.Command, args []string) error {
			src, err := e.app.Open(e.app.Abs(args[0]))
			if err != nil {
				return err
			}
			for _, bad := range src.Tree.Errors {
				e.notice(fmt.Sprintf("the grammar can't parse line %d", bad.Line()))
			}
			outline := src.Tree.Root.Outline()
			return e.show(map[string]string{"tree": outline}, func(p *page) { p.WriteString(outline) })
		}),
	}
}

func packsTry(e *env) *cobra.Command {
	var tags []string
	var size int
	var seed uint64
	cmd := &cobra.Command{
		Use:     "try PATH... --tag TAG",
		Short:   "Sample a rule's findings in real code, and grade and compile its rewrites",
		Example: `  chiron-tui packs try "$(go env GOROOT)/src/net" --tag go:defer-unlock`,
		Args:    needs(1, -1),
		RunE: e.withPacks(func(cmd *cobra.Command, paths []string) error {
			if len(tags) == 0 {
				return errors.New("--tag is missing: name the rules to try")
			}
			trials, err := e.app.Try(cmd.Context(), paths, tags, size, seed)
			if err != nil {
				return err
			}
			sound := true
			var text page
			for _, trial := range trials {
				text.line("%s: %s", trial.Tag, words.Count(trial.Findings, "finding"))
				for _, s := range trial.Sample {
					text.line("  %s:%d: %s", e.app.Rel(s.Path), s.StartLine, s.Current)
					if s.Problem != "" {
						sound = false
						text.line("    the rewrite fails: %s\n%s", s.Problem, s.Diff)
					}
				}
			}
			return e.verdict(sound, map[string]any{"trials": trials}, func(p *page) { p.WriteString(text.String()) })
		}),
	}
	cmd.Flags().StringSliceVar(&tags, "tag", nil, "the rule's `tag`; repeatable")
	cmd.Flags().IntVar(&size, "sample", 10, "how many findings of each rule")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "picks another sample")
	return cmd
}
