package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"chiron/engine/app"
	"chiron/engine/progress"
	"chiron/engine/project"
)

func dismissCommand(e *env) *cobra.Command {
	var spot app.Spot
	var mute, void bool
	var undo string
	cmd := &cobra.Command{
		Use:   "dismiss [PATH --tag TAG]",
		Short: "Dismiss a finding, mute its rule or void its grade; list or undo those",
		Example: `  chiron-tui dismiss pool.go --tag go:defer-unlock --line 40
  chiron-tui dismiss pool.go --tag go:defer-unlock --mute
  chiron-tui dismiss               list what is in force in this project
  chiron-tui dismiss --undo KEY`,
		Args: needs(0, 1),
		RunE: e.withApp(func(_ *cobra.Command, args []string) error {
			root := project.Root(e.app.Dir)
			var err error
			switch {
			case len(args) > 0 && undo != "":
				err = errors.New("--undo takes a key and no PATH; `chiron-tui dismiss` lists the keys")
			case len(args) > 0:
				root, err = e.object(spot, args[0], mute, void)
			case mute || void || spot.Tag != "":
				err = errors.New("name the file that has the finding: chiron-tui dismiss PATH --tag TAG")
			case undo != "":
				err = e.takeBack(root, undo)
			}
			if err != nil {
				return err
			}
			objections, err := e.app.Objections(root)
			if err != nil {
				return err
			}
			return e.show(map[string]any{"objections": objections}, func(p *page) {
				for _, o := range objections {
					p.line("%-9s %s  (--undo %s)", o.Kind, o.Text, o.Key)
				}
				if len(objections) == 0 {
					p.line("Nothing is dismissed, muted or voided in %s.", root)
				}
			})
		}),
	}
	spotFlags(cmd, &spot)
	cmd.Flags().BoolVar(&mute, "mute", false, "stop offering the rule in this project")
	cmd.Flags().BoolVar(&void, "void", false, "take the finding's last outcome out of the history")
	cmd.Flags().StringVar(&undo, "undo", "", "take back the one with this `key`")
	cmd.MarkFlagsMutuallyExclusive("mute", "void", "undo")
	return cmd
}

func (e *env) object(spot app.Spot, path string, mute, void bool) (root string, err error) {
	practice, err := e.practise(spot, path, true)
	if err != nil {
		return "", err
	}
	objection := app.Dismissal(practice.Finding, "wrong or intended")
	if mute {
		objection = app.Muting(practice.Root, practice.Tag)
	}
	if void {
		results, err := e.store.Results()
		results = slices.DeleteFunc(results, func(r progress.Result) bool { return r.Site != practice.Site || r.Project != practice.Root || r.Voided })
		if err != nil || len(results) == 0 {
			return "", cmp.Or(err, errors.New("that finding has no outcome to void"))
		}
		objection = app.Voiding(results[len(results)-1])
	}
	return practice.Root, e.app.Object(objection, true)
}

func (e *env) takeBack(root, key string) error {
	objections, err := e.app.Objections(root)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(objections, func(o app.Objection) bool { return o.Key == key })
	if at < 0 {
		return fmt.Errorf("nothing in %s has the key %q; `chiron-tui dismiss` lists the keys", root, key)
	}
	return e.app.Object(objections[at], false)
}
