package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"chiron/engine/app"
	"chiron/engine/explain"
	"chiron/ui"
)

func explainCommand(e *env) *cobra.Command {
	wish := app.DefaultGate
	var evidence string
	var answerFiles []string
	cmd := &cobra.Command{
		Use:   "explain [SLUG]",
		Short: "Explain a change before it goes to review",
		Example: `  chiron-tui explain                     this branch, against its base
  chiron-tui explain --worktree          what isn't committed yet
  chiron-tui explain retry-fix --answer-file why.txt --json`,
		Args: needs(0, 1),
		RunE: e.withPacks(func(cmd *cobra.Command, args []string) error {
			if wish.Slug = strings.Join(args, ""); wish.Cap < 0 {
				return fmt.Errorf("--socratic-cap is a number of retries, 0 or more, not %d", wish.Cap)
			} else if err := checkPassingScore(wish.PassingScore); err != nil {
				return err
			}
			gate, err := e.app.OpenGate(cmd.Context(), wish)
			if err == nil && gate.Diff != "" && evidence != "" {
				gate.Evidence, err = readEvidence(cmd.Context(), evidence)
			}
			if err == nil && gate.Diff != "" {
				err = e.openStore()
			}
			if err != nil {
				return err
			}
			return e.runGate(cmd.Context(), gate, answerFiles)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&wish.Base, "base", "", "compare with this `ref` (default: origin/main, or the default branch)")
	flags.BoolVar(&wish.Worktree, "worktree", false, "explain the uncommitted changes instead")
	flags.IntVar(&wish.Cap, "socratic-cap", wish.Cap, "how many retries")
	flags.IntVar(&wish.PassingScore, "passing-score", wish.PassingScore, "the level that passes, 1 to 5")
	flags.BoolVar(&wish.NoJudge, "no-judge", false, "only log the answer")
	flags.StringVar(&evidence, "evidence", "", "a pipeline's account of its work, as a JSON `file`")
	flags.StringArrayVar(&answerFiles, "answer-file", nil, "take an attempt from this `file`, or - for stdin; repeatable")
	cmd.AddCommand(explainFreshness(e), explainRank(e), explainAppend(e), explainHook(e))
	return cmd
}

func checkPassingScore(score int) error {
	if score < 1 || score > explain.TopScore {
		return fmt.Errorf("--passing-score is 1 to 5, not %d", score)
	}
	return nil
}

func readEvidence(ctx context.Context, name string) (string, error) {
	text, err := readInput(ctx, name)
	if err == nil {
		if text, err = explain.ParseEvidence(text); err != nil {
			err = fmt.Errorf("the evidence in %s stops the gate: %w", name, err)
		}
	}
	return text, err
}

// An answerer shows a prompt and gives the next attempt, or io.EOF.
type answerer func(show func()) (string, error)

func (e *env) runGate(ctx context.Context, gate *explain.Gate, answerFiles []string) error {
	outcome, settled, err := gate.Settled()
	switch {
	case err != nil:
		return err
	case settled:
		if gate.Dirty {
			e.notice(explain.Uncommitted)
		}
	case len(answerFiles) > 0:
		var next answerer
		if next, err = answersIn(ctx, answerFiles); err == nil {
			outcome, err = e.examine(ctx, gate, os.Stderr, next)
		}
	case e.onScreen():
		if err = e.openScreen(ctx, ui.Start{Gate: gate, Judged: func(o explain.Outcome) { outcome = o }}); err == nil && outcome.Status == "" {
			err = errors.New("nothing was answered, so the change hasn't passed the gate")
		}
	case term.IsTerminal(int(os.Stdin.Fd())):
		outcome, err = e.examine(ctx, gate, os.Stderr, answersTyped(os.Stdin, os.Stderr))
	default:
		err = errors.New("there is no terminal, so nobody is there to answer; give the answer with --answer-file FILE")
	}
	if err != nil {
		return err
	}
	return e.showOutcome(outcome)
}

// answersIn reads all the files first, so that a bad one costs no attempt.
func answersIn(ctx context.Context, names []string) (answerer, error) {
	var answers []string
	for _, name := range names {
		text, err := readInput(ctx, name)
		if err == nil {
			if err = explain.CheckAnswer(text); err != nil {
				err = fmt.Errorf("%s: %w", name, err)
			}
		}
		if answers = append(answers, text); err != nil {
			return nil, err
		}
	}
	return func(show func()) (answer string, err error) {
		if len(answers) == 0 {
			return "", io.EOF
		}
		show()
		answer, answers = answers[0], answers[1:]
		return answer, nil
	}, nil
}

func answersTyped(in io.Reader, out io.Writer) answerer {
	reader := bufio.NewReader(in)
	return func(show func()) (answer string, err error) {
		show()
		fmt.Fprintln(out, "Type your answer, and end it with a line that holds only a dot, or with Ctrl-D.")
		for line := ""; err == nil && strings.TrimSpace(line) != "."; {
			answer += line
			if line, err = reader.ReadString('\n'); err != nil {
				answer += line
			}
		}
		if strings.TrimSpace(answer) == "" {
			return "", io.EOF
		}
		return answer, nil
	}
}

// examine asks until the gate is passed or closed, or there is no further answer.
func (e *env) examine(ctx context.Context, gate *explain.Gate, out io.Writer, next answerer) (outcome explain.Outcome, err error) {
	var p page
	for _, caution := range e.app.Cautions(gate) {
		p.line("%s", caution)
	}
	for _, region := range gate.Regions() {
		p.line("  %s", region)
	}
	p.line("%s", strings.TrimSpace(gate.Evidence+"\n"+explain.Question))
	for outcome.Status == "" || outcome.Status == explain.Fail {
		prompt := printable(p.String())
		answer, err := interruptibly(ctx, func() (string, error) { return next(func() { fmt.Fprintf(out, "%s", prompt) }) })
		if ctx.Err() != nil {
			return outcome, ctx.Err()
		}
		if errors.Is(err, io.EOF) && outcome.Status != "" {
			break
		} else if err != nil {
			return outcome, errors.New("nothing was answered, so the change hasn't passed the gate")
		}
		if outcome, err = e.app.Explain(ctx, gate, answer); err != nil {
			return outcome, err
		}
		p.Reset()
		writeFeedback(&p, outcome)
	}
	if outcome.Status == explain.Error {
		e.notice("warning: the judge failed, so the gate is open: " + outcome.Feedback)
	}
	return outcome, nil
}

func writeFeedback(p *page, o explain.Outcome) {
	if o.Feedback != "" {
		p.line("%s", o.Feedback)
	}
	for _, question := range o.Questions {
		p.line("  - %s", question)
	}
}

func (e *env) showOutcome(o explain.Outcome) error {
	return e.verdict(o.Open(), o, func(p *page) {
		if writeFeedback(p, o); o.Status != explain.NothingToGate {
			p.line("%s\n%s", o.Artifact, strings.Join(o.Lines(), "\n"))
		}
	})
}
