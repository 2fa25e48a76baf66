package runner

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// A MissingError says which program isn't installed, and how to get it.
type MissingError struct{ Program string }

var remedies = map[string]string{
	"go":      "install Go from https://go.dev/dl",
	"node":    "install Node.js 20 or later from https://nodejs.org",
	"npm":     "install Node.js 20 or later, which includes npm, from https://nodejs.org",
	"tsc":     "run `chiron-tui doctor --install`",
	"python3": "install Python 3 from https://www.python.org",
	"rustc":   "install Rust from https://rustup.rs",
	"cargo":   "install Rust from https://rustup.rs",
	"javac":   "install a JDK, for example from https://adoptium.net",
	"git":     "install git from https://git-scm.com",
}

func (e *MissingError) Error() string {
	return fmt.Sprintf("%s isn't installed: %s", e.Program, remedies[e.Program])
}

// Require gives a MissingError unless the program is on the PATH.
func Require(program string) error {
	if _, err := exec.LookPath(program); err != nil {
		return &MissingError{program}
	}
	return nil
}

// Git runs git in dir without the hooks that a repository can configure.
func Git(ctx context.Context, dir string, args ...string) (string, error) {
	if err := Require("git"); err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, "git", append([]string{"-c", "core.fsmonitor=false", "-c", "core.quotePath=false", "--no-optional-locks"}, args...)...)
	cmd.Dir = dir
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		for args[0] == "-c" && len(args) > 2 {
			args = args[2:]
		}
		return "", fmt.Errorf("git %s: %s: %w", args[0], strings.TrimSpace(stderr.String()), err)
	}
	return string(out), nil
}

// Pipe runs a program without a shell, and gives what it prints for the input.
func Pipe(ctx context.Context, input string, args ...string) (string, error) {
	if _, err := exec.LookPath(args[0]); err != nil {
		return "", fmt.Errorf("%s can't be run: %w", args[0], errors.Unwrap(err))
	}
	var out, complaints cappedBuffer
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &complaints
	if exitErr, err := await(ctx, cmd); err != nil {
		return "", err
	} else if exitErr != nil {
		return "", fmt.Errorf("%s failed (%w): %s", args[0], exitErr, firstLine(complaints.String()))
	}
	return out.String(), nil
}

// Version is the first line that a program prints about itself.
func Version(ctx context.Context, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = os.TempDir()
	output, ok, err := capture(ctx, cmd)
	if err == nil && !ok {
		err = fmt.Errorf("%s doesn't run: %s", program, firstLine(output))
	}
	return firstLine(output), err
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line
}

// Quote makes a text one word for a shell.
func Quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
