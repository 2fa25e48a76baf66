package runner

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/words"
)

// Test files are renamed, so that only the batch's own one imports them, each in a group.
const (
	suiteInfix      = ".chironsuite"
	loadFailure     = "chiron: load"
	vitestBatchHead = `import { afterAll, beforeEach, describe, it, vi } from "vitest";

function suite(name, suspect, load) {
  describe(name, suspect ? { timeout: 1500 } : {}, async () => {
    let failed = false;
    beforeEach(({ skip, onTestFailed }) => {
      if (failed && suspect) skip();
      onTestFailed(() => void (failed = true));
    });
    afterAll(() => void vi.useRealTimers());
    it("` + loadFailure + `", await load().then(() => () => {}, (error) => () => { throw error; }));
  });
}
`
)

var variantPath = regexp.MustCompile(`\bv\d+/|` + regexp.QuoteMeta(suiteInfix))

func (at suiteAt) group() string { return fmt.Sprintf("v%d.%d", at.variant, at.suite) }

// testAll starts again after the suite that took vitest down with it.
func (v *vitest) testAll(ctx context.Context, lay func(map[string]string) (string, error), batch Batch, report func(int, int, Result)) {
	for left := batch.suites(); len(left) > 0 && ctx.Err() == nil; {
		files := vitestBatchFiles(batch, left)
		dir, err := lay(files)
		whole := Result{}
		if err != nil {
			whole = unavailable(err)
		} else {
			whole = v.test(ctx, dir, Request{Files: files, Progress: func(so Result) {
				if last := so.Cases[len(so.Cases)-1]; batch.Progress != nil && last.Name == loadFailure {
					batch.Progress(slices.IndexFunc(batch.suites(), func(at suiteAt) bool { return at.group() == last.Group }), len(batch.suites()))
				}
			}})
		}
		stopped := v.host == nil && whole.Problem != nil
		if stopped && len(whole.Cases) == 0 && len(left) > 1 && whole.Problem.Kind != Unavailable {
			v.testEach(ctx, lay, batch, left, report) // it happened while loading, so nothing names the culprit
			return
		}
		for len(left) > 0 {
			at := left[0]
			left = left[1:]
			result := partOf(whole, at)
			culprit := stopped && (len(whole.Cases) == 0 || strings.HasPrefix(whole.Cases[len(whole.Cases)-1].Group+" ", at.group()+" "))
			if whole.Problem != nil && (culprit || err != nil || strings.HasPrefix(whole.Problem.File, fmt.Sprintf("v%d/", at.variant))) {
				result.Problem = &Problem{Kind: whole.Problem.Kind, Message: whole.Problem.Message}
			}
			if report(at.variant, at.suite, result); culprit {
				break
			}
		}
	}
}

func (v *vitest) testEach(ctx context.Context, lay func(map[string]string) (string, error), batch Batch, left []suiteAt, report func(int, int, Result)) {
	for _, at := range left {
		alone := batch.Variants[at.variant]
		alone.Suites = alone.Suites[at.suite : at.suite+1]
		v.testAll(ctx, lay, Batch{Variants: []Variant{alone}}, func(_, _ int, result Result) { report(at.variant, at.suite, result) })
	}
}

func vitestBatchFiles(batch Batch, suites []suiteAt) map[string]string {
	renamed := func(variant int, name string) string {
		if typeScriptTest.MatchString(name) {
			name = strings.TrimSuffix(name, ".ts") + suiteInfix + ".ts"
		}
		return fmt.Sprintf("v%d/%s", variant, name)
	}
	files, index := map[string]string{}, vitestBatchHead
	for _, at := range suites {
		variant := batch.Variants[at.variant]
		for name, text := range variant.Files {
			if strings.HasSuffix(name, ".ts") {
				files[renamed(at.variant, name)] = text
			}
		}
		index += fmt.Sprintf("suite(%q, %t, async () => {", at.group(), variant.Suspect)
		for _, name := range variant.Suites[at.suite] {
			index += fmt.Sprintf(" await import(/* @vite-ignore */ \"/\" + %q);", renamed(at.variant, name))
		}
		index += " });\n"
	}
	files["batch.test.js"] = index
	return files
}

// partOf takes one suite's tests out of the whole run.
func partOf(whole Result, at suiteAt) Result {
	var part Result
	for _, c := range whole.Cases {
		group, ok := strings.CutPrefix(c.Group+" > ", at.group()+" > ")
		if !ok {
			continue
		}
		c.Group, c.File, c.Message = strings.TrimSuffix(group, " > "), variantPath.ReplaceAllString(c.File, ""), variantPath.ReplaceAllString(c.Message, "")
		if c.Name != loadFailure {
			part.Cases = append(part.Cases, c)
		} else if c.Status == Failed {
			part.Problem = &Problem{Kind: CompileError, Message: words.OneLine(c.Message), File: c.File, Line: c.Line}
		}
	}
	return part
}
