package main

import (
	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/ui"
)

func statsCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "stats",
		Short:   "Show your history: drills, idioms, interviews and streak",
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
	if len(stats.Recent)+len(stats.Interviews) == 0 {
		p.line("No history yet. `chiron-tui drill` is the way to begin.")
		return
	}
	p.line("Streak: %s", count(stats.StreakDays, "day"))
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
}
