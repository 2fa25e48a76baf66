package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/progress"
	"chiron/engine/words"
	"chiron/ui"
)

func statsCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "stats",
		Short:   "Show your history: streak, idioms, interviews, skills, gauntlets and explanations",
		Example: "  chiron-tui stats --json",
		Args:    needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			if e.onScreen() {
				return e.openScreen(cmd.Context(), ui.Start{Stats: true})
			}
			stats, err := e.app.Stats()
			if err != nil {
				return err
			}
			return e.show(stats, func(p *page) { writeStats(p, stats) })
		}),
	}
}

func writeStats(p *page, stats app.Stats) {
	if len(stats.Results) == 0 {
		p.line("No history yet. `chiron-tui drill` is the way to begin.")
		return
	}
	p.line("Streak: %s", words.Count(stats.StreakDays, "day"))
	p.line("Drills: %d solved, %d attempted, %d given up", stats.Drills.Solved, stats.Drills.Attempted, stats.Drills.GaveUp)
	for _, idiom := range stats.Idioms {
		standing := ""
		if idiom.Weak {
			standing = "  weak"
		} else if idiom.Mastered {
			standing = "  mastered"
		}
		p.line("  %-44s %d solved, %d not%s", idiom.Tag, idiom.Solves, idiom.Failures, standing)
	}
	p.line("Interviews: %d", len(stats.Interviews))
	for _, i := range stats.Interviews {
		repeat := ""
		if i.Repeat {
			repeat = " (a repeat)"
		}
		p.line("  %s  %-24s %s  %s in %s%s", i.At.Local().Format("2006-01-02"), i.Exercise, i.Lang, i.Verdict, clock(i.ElapsedSeconds), repeat)
	}
	held := stats.Skills.Where(progress.Skill.Held)
	p.line("Skills: %d of %d held, %s due", len(held), len(stats.Skills), words.Count(len(held.Where(func(s progress.Skill) bool { return s.Due })), "review"))
	p.line("Gauntlets: %d", len(stats.Gauntlets))
	for _, c := range progress.ByCategory(stats.Results) {
		p.line("  %-14s %3d of 100 in %s", c.Category, c.Score, words.Count(c.Plays, "play"))
	}
	passed := slices.DeleteFunc(slices.Clone(stats.Explains), func(r app.Record) bool { return r.Outcome != progress.Passed })
	p.line("Explanations: %d of %d passed\nLatest sessions:", len(passed), len(stats.Explains))
	const listed = 10
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	for _, r := range stats.Sessions[:min(len(stats.Sessions), listed)] {
		fmt.Fprintf(table, "  %s\t%s\t%s\t%s\t%s\n", r.At.Local().Format("2006-01-02"), r.Kind, r.Subject, r.Outcome, cmp.Or(r.Session, "(imported)"))
	}
	_ = table.Flush() // a page takes all
	if stats.Postmortem == nil {
		return
	}
	p.line("The last sitting:")
	for _, aspect := range stats.Postmortem.Aspects {
		if aspect.Score == nil {
			p.line("  %-13s not observed", aspect.Name)
		} else {
			p.line("  %-13s %2d/10  %s", aspect.Name, *aspect.Score, strings.Join(aspect.Evidence[max(0, len(aspect.Evidence)-2):], "; "))
		}
	}
	p.line("  %s", stats.Postmortem.Next)
}

func todayCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use: "today", Short: "Print today's plan, as Home shows it", Example: "  chiron-tui today --json", Args: needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			plan, err := e.app.Plan(cmd.Context())
			if err != nil {
				return err
			}
			return e.show(plan, func(p *page) {
				p.line("%d of %d minutes are done today.", plan.Spent, plan.Minutes)
				for i, item := range plan.Items {
					p.line("%d. %s, %d min. %s", i+1, item.Title, item.Minutes, item.Reason)
				}
			})
		}),
	}
}
