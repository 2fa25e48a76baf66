package main

import (
	"context"
	"io"
	"os"

	"chiron/engine/source"
)

// interruptibly gives up on a read when ctx ends, as it does on Ctrl-C. The read goes on until the process exits.
func interruptibly(ctx context.Context, read func() (string, error)) (string, error) {
	var text string
	done := make(chan error, 1)
	go func() {
		var err error
		text, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return text, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// readInput reads a file or a pipe that the user names, or stdin for "-", however it is encoded.
func readInput(ctx context.Context, name string) (string, error) {
	return interruptibly(ctx, func() (text string, err error) {
		file := os.Stdin
		if name != "-" {
			if file, err = os.Open(name); err != nil {
				return "", err
			}
			defer file.Close()
		}
		const pastEveryLimit = 64 << 20
		data, err := io.ReadAll(io.LimitReader(file, pastEveryLimit))
		return source.Decode(data).Text, err
	})
}
