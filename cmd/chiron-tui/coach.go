package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/coach"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/engine/words"
	"chiron/ui"
)

func coachCommand(e *env) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "coach",
		Short:   "Open the coach: the skill graph, and one proposed move",
		Example: "  chiron-tui coach\n  chiron-tui coach kata --skill concurrency --lang go",
		Args:    cobra.NoArgs,
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			if e.onScreen() {
				return e.openScreen(cmd.Context(), ui.Start{Coach: true})
			}
			return e.showCoach(false)
		}),
	}
	status := &cobra.Command{
		Use: "status", Short: "List the skills, their states and reviews, and the next move", Example: "  chiron-tui coach status --json", Args: needs(0, 0),
		RunE: e.withApp(func(*cobra.Command, []string) error { return e.showCoach(true) }),
	}
	calibrate := &cobra.Command{
		Use: "calibrate", Short: "Find your real frontier in five minutes", Example: "  chiron-tui coach calibrate", Args: needs(0, 0),
		RunE: e.starting(func(ctx context.Context, _ []string) (*session.Session, error) {
			return e.app.StartCheckup(ctx, coach.Calibration, 0)
		}),
	}
	cmd.AddCommand(status, coachKata(e), coachExam(e), calibrate, coachReview(e), coachHunt(e))
	cmd.AddCommand(
		e.moveCommand("next", "Start the move that the coach proposes, such as a review that is due", coach.Learner.Next),
		e.moveCommand("critique", "Find the flaw in a plausible solution", coach.Learner.Critique))
	return cmd
}

func (e *env) showCoach(whole bool) error {
	status, err := e.app.CoachStatus("")
	if err != nil {
		return err
	}
	return e.show(status, func(p *page) {
		if whole {
			writeSkills(p, status.Skills)
		}
		p.line("Frontier: %s.", strings.Join(status.Skills.Where(func(s progress.Skill) bool { return s.State == progress.Frontier }).IDs(), ", "))
		p.line("Next: %s `chiron-tui coach next` starts it.", status.Next)
		if status.IsNew {
			p.line("Experienced? `chiron-tui coach calibrate` finds your real frontier in five minutes.")
		}
	})
}

func writeSkills(p *page, skills progress.Graph) {
	for i, s := range skills {
		if i == 0 || s.Tier != skills[i-1].Tier {
			p.line("%d %s", s.Tier, progress.Tiers[s.Tier-1].Name)
		}
		review := ""
		if s.NextReview != nil {
			review = ", review " + words.Either(s.Due, "due since ", "on ") + *s.NextReview
		}
		p.line("  %-22s %s%s", s.ID, s.State, review)
	}
	p.line("")
}

func (e *env) moveCommand(name, short string, pick func(coach.Learner) (coach.Move, error)) *cobra.Command {
	var at place
	return at.flags(&cobra.Command{
		Use: name, Short: short, Example: "  chiron-tui coach " + name + " --lang go", Args: needs(0, 0),
		RunE: e.starting(func(ctx context.Context, _ []string) (*session.Session, error) {
			return e.app.StartPicked(ctx, at.lang, pick, at.parent, e.doing)
		}),
	})
}

func coachKata(e *env) *cobra.Command {
	var id, skill string
	cmd := e.moveCommand("kata", "Start a kata: predict, solve, prove, and a counter-question", func(l coach.Learner) (coach.Move, error) { return l.Kata(id, skill) })
	cmd.Flags().StringVar(&id, "id", "", "the kata's `id`, from packs list")
	cmd.Flags().StringVar(&skill, "skill", "", "the `skill`, from coach status (default: one on your frontier)")
	return cmd
}

func coachExam(e *env) *cobra.Command {
	var skill string
	cmd := e.moveCommand("exam", "Sit an exam: an unseen kata, with no hints", func(l coach.Learner) (coach.Move, error) { return l.Exam(skill) })
	cmd.Flags().StringVar(&skill, "skill", "", "the `skill` (default: one on your frontier)")
	return cmd
}

func coachReview(e *env) *cobra.Command {
	var days int
	var parent string
	cmd := &cobra.Command{
		Use:     "review",
		Short:   "Run the weekly review; with --json, only report",
		Example: "  chiron-tui coach review\n  chiron-tui coach review --days 30 --json   asks nothing and changes nothing",
		Args:    needs(0, 0),
		RunE: e.withApp(func(cmd *cobra.Command, _ []string) error {
			const mostDays = 3650
			if days < 1 || days > mostDays {
				return fmt.Errorf("--days is a number from 1 to %d, not %d", mostDays, days)
			} else if !e.json {
				s, err := e.app.StartWeekly(cmd.Context(), days, parent, e.doing)
				return e.begin(cmd.Context(), s, err)
			}
			findings, err := e.app.Week(cmd.Context(), days)
			if err != nil {
				return err
			}
			return e.show(findings, nil)
		}),
	}
	cmd.Flags().IntVar(&days, "days", app.WeekDays, "how many `days` to look back")
	cmd.Flags().StringVar(&parent, "dir", "", "the `folder` in which a due review's project folder is made")
	return cmd
}

func coachHunt(e *env) *cobra.Command {
	var parent string
	var runTests bool
	cmd := &cobra.Command{
		Use: "hunt PATH", Short: "Hunt a bug planted in a copy of your own Go or TypeScript file", Example: "  chiron-tui coach hunt internal/cart/total.go --run-tests", Args: needs(1, 1),
		RunE: e.starting(func(ctx context.Context, args []string) (*session.Session, error) {
			return e.app.StartHunt(ctx, args[0], parent, runTests, e.doing)
		}),
	}
	cmd.Flags().StringVar(&parent, "dir", "", "the `folder` in which the copy is made (default: in the data folder)")
	cmd.Flags().BoolVar(&runTests, "run-tests", false, "let the file's own tests choose the fault and check your fix")
	return cmd
}
