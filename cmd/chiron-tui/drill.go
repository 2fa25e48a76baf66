package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/drill"
	"chiron/engine/runner"
	"chiron/ui"
)

func drillCommand(e *env) *cobra.Command {
	var wish app.Wish
	cmd := &cobra.Command{
		Use:   "drill [TARGET]",
		Short: "Practise on a file, a folder or a function of your own",
		Example: `  chiron-tui drill                      pick a file of this project
  chiron-tui drill pool.go
  chiron-tui drill pool.go:Pool.Close   one function; pool.go:120 works too
  chiron-tui drill . --tag go:defer-unlock`,
		Args: needs(0, 1),
		RunE: e.withApp(func(cmd *cobra.Command, args []string) error {
			written := strings.Join(args, "")
			targets, err := e.app.Resolve(cmd.Context(), written)
			if err != nil {
				return err
			}
			if e.onScreen() {
				return e.drillOnScreen(cmd, targets, wish)
			}
			if len(targets) > 1 {
				var places []string
				for _, t := range targets {
					places = append(places, fmt.Sprintf("%s:%d", e.app.Rel(t.Path), t.First))
				}
				return fmt.Errorf("%s is defined in several places; name one of %s", written, strings.Join(places, ", "))
			}
			offer, err := e.app.Offer(cmd.Context(), targets[0], wish)
			if err != nil {
				return err
			}
			return e.showOffer(offer, written)
		}),
	}
	cmd.Flags().StringVar(&wish.Tag, "tag", "", "drill this `idiom`, whatever the history says")
	cmd.Flags().BoolVar(&wish.Fix, "fix", false, "show and explain the fixes instead, and log nothing")
	return cmd
}

// drillOnScreen reports bad input in the shell, where it can be mended.
func (e *env) drillOnScreen(cmd *cobra.Command, targets []app.Target, wish app.Wish) error {
	if !targets[0].IsDir {
		if _, err := e.app.Open(targets[0].Path); err != nil {
			return err
		}
	}
	if wish.Tag != "" {
		if _, err := e.app.Rule(wish.Tag); err != nil {
			return err
		}
	}
	return e.openScreen(cmd.Context(), ui.Start{Targets: targets, Wish: wish})
}

type shownFix struct {
	Tag string `json:"tag"`
	drill.Fix
}

func (e *env) showOffer(offer app.Offer, written string) error {
	fixes := []shownFix{}
	for i, card := range offer.Drills {
		if offer.FixMode != "" {
			practice, err := e.app.Practise(app.Spot{Path: card.Path, Tag: card.Tag, Site: card.Site, Line: card.StartLine})
			if err != nil {
				return err
			}
			fixes = append(fixes, shownFix{card.Tag, practice.Fix()})
		}
		offer.Drills[i].Path = e.asWritten(card.Path, written)
	}
	if offer.FixMode != "" && e.json {
		e.notice(offer.Preamble()[0])
	}
	return e.show(struct {
		app.Offer
		Fixes []shownFix `json:"fixes"`
	}{offer, fixes}, func(p *page) {
		for _, sentence := range offer.Preamble() {
			p.line("%s\n", sentence)
		}
		for i, card := range offer.Drills {
			place := fmt.Sprintf("%d/%d — %s @ %s:%d-%d", i+1, len(offer.Drills), card.Tag, card.Path, card.StartLine, card.EndLine)
			if offer.FixMode != "" {
				p.line("Fix %s\n%s\n%s\n%s\n", place, fixes[i].Introduction(), fixes[i].Diff, fixes[i].Why)
			} else {
				p.line("Drill %s\n%s [%s]\nConstraint: %s\n", place, card.Task, card.Current, card.Constraint)
			}
		}
		if len(offer.Drills) == 0 {
			p.line("%s Try another file with `chiron-tui drill`, or a kata with `chiron-tui coach kata`.", offer.Clean(e.asWritten(offer.Target.Path, written)))
		} else if card := offer.Drills[0]; offer.FixMode == "" {
			p.line("Edit a copy, then: chiron-tui grade %s --tag %s --line %d --attempt COPY", quoted(card.Path), card.Tag, card.StartLine)
		}
	})
}

var plainWord = regexp.MustCompile(`^[\pL\d_./-]+$`)

// quoted makes a path safe to paste into a shell.
func quoted(path string) string {
	if plainWord.MatchString(path) {
		return path
	}
	return runner.Quote(path)
}

func spotFlags(cmd *cobra.Command, spot *app.Spot) {
	cmd.Flags().StringVar(&spot.Tag, "tag", "", "the finding's `tag`")
	cmd.Flags().IntVar(&spot.Line, "line", 0, "a `line` of the finding (default: the first finding)")
}

// practise says so if the project has turned drills off.
func (e *env) practise(spot app.Spot, path string, dryRun bool) (*app.Practice, error) {
	if spot.Path = path; spot.Tag == "" {
		return nil, fmt.Errorf("--tag is missing; `chiron-tui scan %s` lists the file's tags", path)
	}
	practice, err := e.app.Practise(spot)
	if err != nil {
		return nil, err
	}
	if practice.Silent {
		e.notice(fmt.Sprintf("drills are off (%s), so nothing is logged", practice.Settings.FixMode))
	}
	practice.Silent = practice.Silent || dryRun
	return practice, nil
}
