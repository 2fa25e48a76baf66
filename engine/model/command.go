package model

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"path/filepath"

	"chiron/engine/runner"
	"chiron/engine/settings"
)

// command is a program that takes the prompt on stdin and replies on stdout.
type command []string

func newCommand(config settings.Model) (provider, string) {
	name := settings.Command
	if len(config.Command) > 0 {
		name = filepath.Base(config.Command[0])
	}
	return command(config.Command), cmp.Or(config.Name, name)
}

func (c command) complete(ctx context.Context, system, user string, _ json.RawMessage) (string, error) {
	if len(c) == 0 {
		return "", errors.New("model.command isn't set")
	}
	return runner.Pipe(ctx, system+"\n\n"+user+"\n", c...)
}
