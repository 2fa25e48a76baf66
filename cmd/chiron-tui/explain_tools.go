package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/explain"
	"chiron/engine/words"
)

// artifact finds a slug's record, and the commit that is checked out.
func (e *env) artifact(ctx context.Context, slug string) (a explain.Artifact, head string, err error) {
	if slug == "" {
		return a, "", errors.New("--slug is missing")
	}
	repo, err := explain.OpenRepo(ctx, e.app.Dir)
	if err == nil {
		a, err = repo.Artifact(slug)
	}
	if err == nil {
		head, err = repo.Head(ctx)
	}
	return a, head, err
}

func explainFreshness(e *env) *cobra.Command {
	var slug string
	var passingScore int
	cmd := &cobra.Command{
		Use: "freshness-check --slug SLUG", Short: "Say as JSON whether a slug's last pass still stands", Example: "  chiron-tui explain freshness-check --slug retry-fix", Args: needs(0, 0),
		RunE: e.withPacks(func(cmd *cobra.Command, _ []string) error {
			e.json = true
			artifact, head, err := e.artifact(cmd.Context(), slug)
			if err = cmp.Or(checkPassingScore(passingScore), err); err != nil {
				return err
			}
			attempts, err := artifact.Attempts()
			if err != nil {
				return err
			}
			return e.show(map[string]string{"state": explain.Freshness(attempts, head, passingScore), "diff_head": head}, nil)
		}),
	}
	cmd.Flags().StringVar(&slug, "slug", "", "the record's `name`")
	cmd.Flags().IntVar(&passingScore, "passing-score", explain.DefaultPassingScore, "the level that passes, 1 to 5")
	return cmd
}

func explainRank(e *env) *cobra.Command {
	var wish app.GateWish
	var top int
	cmd := &cobra.Command{
		Use: "rank-hunks", Short: "List a change's riskiest hunks as JSON", Example: "  chiron-tui explain rank-hunks --base main --top 5", Args: needs(0, 0),
		RunE: e.withPacks(func(cmd *cobra.Command, _ []string) error {
			if e.json = true; top < 1 {
				return fmt.Errorf("--top is 1 or more, not %d", top)
			}
			repo, err := explain.OpenRepo(cmd.Context(), e.app.Dir)
			if err != nil {
				return err
			}
			change, err := repo.Change(cmd.Context(), wish.Scope)
			if err != nil {
				return err
			}
			return e.show(append([]explain.Hunk{}, change.Hunks[:min(top, len(change.Hunks))]...), nil)
		}),
	}
	cmd.Flags().StringVar(&wish.Base, "base", "", "compare with this `ref` (default: origin/main, or the default branch)")
	cmd.Flags().StringVar(&wish.Head, "head", "", "the `ref` that has the change (default: HEAD)")
	cmd.Flags().IntVar(&top, "top", explain.ShownRegions, "how many")
	return cmd
}

func explainAppend(e *env) *cobra.Command {
	var slug, score string
	var row explain.Attempt
	cmd := &cobra.Command{
		Use:     "append-attempt --slug SLUG --status STATUS",
		Short:   "Record an attempt that another tool judged",
		Example: `  chiron-tui explain append-attempt --slug retry-fix --status PASS --score 4 --feedback "…" --explanation "…"`,
		Args:    needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			if row.Status = strings.ToUpper(row.Status); !slices.Contains(explain.Statuses, row.Status) {
				return fmt.Errorf("--status is one of %s, not %q", strings.Join(explain.Statuses, ", "), row.Status)
			}
			if row.Score, _ = strconv.Atoi(score); score != "-" && score != "" && (row.Score < 1 || row.Score > explain.TopScore) {
				return fmt.Errorf("--score is 1 to 5, or - for none, not %q", score)
			}
			artifact, head, err := e.artifact(cmd.Context(), slug)
			if err != nil {
				return err
			}
			for _, caution := range e.app.FirstAnswerCautions() {
				e.notice(caution)
			}
			row.Head, row.At = head, e.app.Now()
			outcome, err := artifact.Record(cmd.Context(), row)
			if err != nil {
				return err
			}
			e.app.LogExplanation(artifact, "", row.Explanation, outcome)
			return e.show(map[string]string{"artifact": artifact.Path()}, func(p *page) { p.line("%s", artifact.Path()) })
		}),
	}
	cmd.Flags().StringVar(&slug, "slug", "", "the record's `name`")
	cmd.Flags().StringVar(&row.Status, "status", "", "one of "+strings.Join(explain.Statuses, ", "))
	cmd.Flags().StringVar(&score, "score", "", "1 to 5, or - for none")
	cmd.Flags().StringVar(&row.Feedback, "feedback", "", "the judge's `text`")
	cmd.Flags().StringVar(&row.Explanation, "explanation", "", "the author's `text`")
	return cmd
}

func explainHook(e *env) *cobra.Command {
	command := func(name, short string, run func(context.Context, explain.Repo) error) *cobra.Command {
		return &cobra.Command{
			Use: name, Short: short, Example: "  chiron-tui explain hook " + name, Args: needs(0, 0), Hidden: name == "run",
			RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
				repo, err := explain.OpenRepo(cmd.Context(), e.app.Dir)
				if err != nil {
					return err
				}
				return run(cmd.Context(), repo)
			}),
		}
	}
	report := func(path string, installed bool, text string, err error) error {
		if err != nil {
			return err
		}
		return e.show(map[string]any{"hook": path, "installed": installed}, func(p *page) { p.line(text, path) })
	}
	return groupOf(&cobra.Command{Use: "hook", Short: "Manage the git pre-push hook"},
		command("install", "Put the gate before each push; a hook that is there is kept", func(ctx context.Context, repo explain.Repo) error {
			program, _ := os.Executable() // without it, the hook looks in PATH
			path, err := repo.InstallHook(ctx, program)
			return report(path, true, "Installed %s. A push now takes a pass for the commit; `git push --no-verify` goes round it.", err)
		}),
		command("uninstall", "Take the gate out, and put back the hook that was there", func(ctx context.Context, repo explain.Repo) error {
			path, removed, err := repo.UninstallHook(ctx)
			return report(path, false, words.Either(removed, "The gate is out of %s.", "The gate wasn't in %s."), err)
		}),
		command("run", "What the hook calls, with git's list of refs on stdin", e.guardPush))
}

// guardPush asks on the terminal itself, since git has the hook's stdin.
func (e *env) guardPush(ctx context.Context, repo explain.Repo) error {
	refs, err := readInput(ctx, "-")
	if err != nil {
		return err
	}
	for _, commit := range explain.Pushed(refs) {
		wish := app.DefaultGate
		if wish.Head = commit; repo.HasPass(commit, wish.PassingScore) {
			continue
		}
		gate, err := e.app.OpenGate(ctx, wish)
		if err != nil {
			return err
		} else if gate.Diff == "" {
			continue
		}
		outcome, settled, err := gate.Settled()
		if err == nil && !settled {
			outcome, err = e.examineOnTerminal(ctx, gate)
		}
		if err == nil {
			err = e.showOutcome(outcome)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *env) examineOnTerminal(ctx context.Context, gate *explain.Gate) (explain.Outcome, error) {
	terminal, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
	if err != nil {
		e.notice(fmt.Sprintf("%.12s has no fresh pass, and there is no terminal to ask on. Run `chiron-tui explain` on it, or with --answer-file FILE, and push again", gate.Head))
		return explain.Outcome{}, errNo
	}
	defer terminal.Close()
	gate.Dirty = false // a push is about commits
	return e.examine(ctx, gate, terminal, answersTyped(terminal, terminal))
}
