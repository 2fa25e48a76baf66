package interview

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/rules"
	"chiron/engine/runner"
)

var testGroups = map[string][]string{"ts": {"Base", "Follow-up 1", "Follow-up 2"}, "go": {"TestBase", "TestFollowUp1", "TestFollowUp2"}}

// Check proves, by running it, that a problem keeps the rules of an interview.
func Check(ctx context.Context, library *rules.Library, p *exercise.Proof) {
	if !slices.Equal(p.Phases, []string{phaseBase, phaseFirst, phaseSecond}) || !slices.Contains(Categories, p.Category) || len(p.Start) != 1 || len(p.Alternative) == 0 {
		p.Fail("an interview has the phases base, followup-1 and followup-2, one starting file, an alternative solution, and a category out of %v", Categories)
		return
	}
	checkSizes(p)
	checkTwins(p)
	checkScript(p)
	checkProbes(library, p)
	for label, final := range map[string]exercise.Files{"last": p.Solution(2), "alternative": p.Alternative} {
		for _, flaw := range flawsIn(library, p.Start, final) {
			if flaw.Blocks {
				p.Fail("the %s solution wouldn't earn a pass: %s:%d: %s", label, flaw.File, flaw.Line, flaw.Text)
			}
		}
	}
	if len(p.Problems) > 0 {
		return // mend the cheap things before the slow runs
	}
	first, again := p.Run(ctx, p.Start, 0), p.Run(ctx, p.Start, 0)
	switch {
	case first.Problem != nil:
		p.Fail("the template must run to the end of the base tests: %s", first.Problem)
	case first.Count(runner.Passed) < 2 || first.Count(runner.Failed) < 3:
		p.Fail("on the template %d base tests pass and %d fail; at least 2 must pass and 3 fail", first.Count(runner.Passed), first.Count(runner.Failed))
	case !slices.Equal(first.Failing(), again.Failing()):
		p.Fail("the base tests are flaky on the template: first %q fail, then %q", first.Failing(), again.Failing())
	}
	p.Exercise = withTwins(p.Exercise)
	p.Check(ctx)
}

func checkSizes(p *exercise.Proof) {
	name := p.Start.Names()[0]
	if lines := strings.Count(p.Start[name], "\n"); lines < 40 || lines > 80 {
		p.Fail("the template has %d lines, not 40 to 80", lines)
	}
	if p.Lang == "ts" && name != p.ID+".ts" {
		p.Fail("the template must be named %s.ts", p.ID)
	}
	for i, stage := range p.Stages {
		least, most := 4, 8
		if i == 0 {
			least, most = 6, 10
		}
		cases := stage.Cases()
		if len(cases) < least || len(cases) > most {
			p.Fail("%s declares %d tests, not %d to %d", stage.Name, len(cases), least, most)
		}
		group := testGroups[p.Lang][i]
		if !slices.Equal(stage.Tests.Names(), p.Stages[0].Tests.Names()) || slices.ContainsFunc(cases, func(c runner.Case) bool { return c.Group != group }) {
			p.Fail("the tests of %s belong in the one test file, under %s", stage.Name, group)
		}
		if i > 0 {
			checkNamesAreStated(p, i)
		}
	}
}

var identifier = regexp.MustCompile(`[A-Za-z_]\w*`)

// checkNamesAreStated finds a name that a follow-up's tests use and only its solution declares.
func checkNamesAreStated(p *exercise.Proof, index int) {
	stage, name := p.Stages[index], p.Start.Names()[0]
	known := p.Start[name]
	for _, earlier := range p.Stages[:index+1] {
		known += earlier.Brief
	}
	tests := stage.Tests[stage.Tests.Names()[0]]
	for _, declared := range publicName.FindAllStringSubmatch(stage.Solution[name], -1) {
		word := strings.Join(declared[1:], "")
		used := regexp.MustCompile(`\b` + word + `[(<{]|\.` + word + `\b`).MatchString(tests)
		if used && !slices.Contains(identifier.FindAllString(known, -1), word) {
			p.Fail("the tests of %s use %s, which no brief states", stage.Name, word)
		}
	}
}

var publicName = regexp.MustCompile(`(?m)^export (?:async )?\w+\*? (\w+)|^func (?:\([^)]*\) )?([A-Z]\w*)|^(?:type|var|const) ([A-Z]\w*)`)

func checkScript(p *exercise.Proof) {
	var s script
	if err := p.Extra(scriptFile, &s); err != nil {
		p.Fail("%v", err)
		return
	}
	if s.Design.Question == "" || len(s.Design.Covers) < 3 || len(s.available(p.Exercise, 0)) < 5 {
		p.Fail("%s needs a design question that covers three points, and five clarifications for the base phase", scriptFile)
	}
	list := s.available(p.Exercise, len(p.Stages)-1)
	for _, entry := range list {
		if entry.Topic == "" || entry.Answer == "" || len(entry.Also) < 2 || entry.Phase != "" && p.Stage(entry.Phase) == nil {
			p.Fail("the clarification %q needs a topic, an answer, two other wordings and, if any, a real phase", entry.Question)
		}
		for _, wording := range append([]string{entry.Question, entry.Topic}, entry.Also...) {
			if !strings.Contains((Interviewer{}).reply(list, wording), entry.Question) {
				p.Fail("asking %q doesn't reach its own answer: it reads as a plea for help, or is too like another entry", wording)
			}
		}
	}
}

func checkProbes(library *rules.Library, p *exercise.Proof) {
	var probes []*Probe
	if err := p.Extra(probesFile, &probes); err != nil {
		p.Fail("%v", err)
		return
	}
	solutions := []exercise.Files{p.Solution(0), p.Solution(1), p.Solution(2), p.Alternative}
	for _, problem := range CheckProbes(library, p.Lang, probes, p.Start, solutions...) {
		p.Fail("%s: %s", probesFile, problem)
	}
	if len(p.Problems) > 0 {
		return
	}
	asked := func(files exercise.Files) (questions []*Probe) {
		for _, s := range sight(library, probes, p.Start, files) {
			questions = append(questions, s.probe)
		}
		return questions[:min(len(questions), maxQuestions)]
	}
	reference, alternative := asked(p.Solution(2)), asked(p.Alternative)
	own := func(these, others []*Probe) int {
		return len(slices.DeleteFunc(slices.Clone(these), func(probe *Probe) bool { return slices.Contains(others, probe) }))
	}
	if len(reference) < minQuestions || len(alternative) < minQuestions || own(reference, alternative) < 1 || own(alternative, reference) < 1 {
		p.Fail("the last solution draws %d probes and the alternative %d; each needs three, one of its first five not shared", len(reference), len(alternative))
	}
	for i, stage := range p.Stages {
		before := p.Start
		if i > 0 {
			before = p.Solution(i - 1)
		}
		if len(sight(library, probes, before, p.Solution(i))) == 0 {
			p.Fail("no probe matches the lines that the solution of %s adds", stage.Name)
		}
	}
}

// CheckProbes proves that each probe is complete and matches a solution or its own example.
func CheckProbes(library *rules.Library, language string, probes []*Probe, start exercise.Files, solutions ...exercise.Files) (problems []string) {
	lang := library.Language(language)
	for _, probe := range probes {
		if err := probe.Match.Validate(lang); err != nil {
			problems = append(problems, err.Error())
			continue
		}
		candidates := append(slices.Clone(solutions), exercise.Files{"example" + lang.DefaultSuffix(): probe.Example})
		switch {
		case probe.Match == nil || probe.Choice == "" || probe.Observation == "" || probe.Question == "" || len(probe.Covers) < 2:
			problems = append(problems, "the probe “"+probe.Choice+"” needs a match, a choice, an observation, a question and two points that it covers")
		case !slices.ContainsFunc(candidates, func(files exercise.Files) bool { return len(sight(library, []*Probe{probe}, start, files)) > 0 }):
			problems = append(problems, "the probe “"+probe.Choice+"” matches neither lines that a solution adds nor an example of its own")
		}
	}
	return problems
}
