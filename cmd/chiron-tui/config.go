package main

import (
	"strings"

	"github.com/spf13/cobra"

	"chiron/storage"
	"chiron/ui"
)

func configCommand(e *env) *cobra.Command {
	showOne := func(key string) error {
		value, err := e.app.Settings.Get(key)
		if err != nil {
			return err
		}
		return e.show(map[string]any{"key": strings.ToLower(key), "value": value}, func(p *page) { p.line("%v", value) })
	}
	get := &cobra.Command{
		Use: "get KEY", Short: "Print the value in force", Example: "  chiron-tui config get voice_level", Args: needs(1, 1),
		RunE: e.withPacks(func(_ *cobra.Command, args []string) error { return showOne(args[0]) }),
	}
	set := &cobra.Command{
		Use: "set KEY VALUE", Short: "Change one setting, and keep the rest of the file", Args: needs(2, 2),
		Example: "  chiron-tui config set theme light\n  chiron-tui config set keys.hint f5",
		RunE: e.withPacks(func(_ *cobra.Command, args []string) error {
			if err := ui.CheckSetting(e.app.Home, e.app.Settings, args[0], args[1]); err != nil {
				return err
			}
			if err := storage.WriteSetting(e.app.Home, args[0], args[1]); err != nil {
				return err
			}
			e.app.Settings, _ = storage.ReadSettings(e.app.Home)
			return showOne(args[0])
		}),
	}
	list := &cobra.Command{
		Use: "list", Short: "Print every setting", Example: "  chiron-tui config list --json", Args: needs(0, 0),
		RunE: e.withPacks(func(*cobra.Command, []string) error {
			values := map[string]any{}
			var text page
			for _, entry := range e.app.Settings.Entries() {
				values[entry.Key] = entry.Value
				text.line("%s = %v", entry.Key, entry.Value)
			}
			return e.show(values, func(p *page) { p.WriteString(text.String()) })
		}),
	}
	return groupOf(&cobra.Command{Use: "config", Short: "Read and change the settings in config.json"}, get, set, list)
}
