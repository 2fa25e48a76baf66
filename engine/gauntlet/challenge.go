package gauntlet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/manifest"
	"chiron/engine/runner"
)

const scriptFile = "gauntlet.yaml"

// The sets in a challenge's key/ that the checker gives a meaning to.
const (
	keyNaive   = "naive"
	keyPatched = "patched" // a prefix
)

// A challenge is an exercise with what the referee knows about it.
type challenge struct {
	*exercise.Exercise
	script
}

// A script is gauntlet.yaml. docs/writing-gauntlets.md describes each field.
type script struct {
	Format       string
	FormatReason string `yaml:"format_reason"`
	Minutes      int
	Difficulty   int
	Secondaries  []string
	Fixed        []string

	Tools       []tool
	Costs       map[string]int
	Budget, Par int
	Stakeholder struct {
		Role  string
		Facts []fact
	}
	Questions []question
	Risks     struct{ Real, False []string }
	Route     []string

	Bugs []struct {
		ID, Test string
		Masks    []string
	}
	Decoys []string
	Limits []limit
	Wall   string
	Rivals map[string]citation

	Plays map[string]play
}

// A limit is measured by a group of hidden tests.
type limit struct{ Text, Tests string }

type tool struct {
	Name, Args, About string
	Cost              int
	Replies           []reply
}

// A reply is what a tool does for arguments that match When, once the tool After has been used.
type reply struct {
	When                *manifest.Regexp
	After               string
	Text, Run           string
	Needed, Destructive bool
}

type fact struct {
	Topic, Question, Answer string
	Also                    []string
	Needed                  bool
}

// The kinds of question.
const (
	choose = "choose"
	multi  = "multi"
	order  = "order"
	cite   = "cite"
	write  = "write"
)

type question struct {
	ID, Kind, Ask string
	Objective     bool
	Options       map[string]string
	Key           manifest.Words
	// By names an earlier question whose answer picks this one's key out of Keys.
	By   string
	Keys map[string]manifest.Words
	// ShownBy names, for each option, the hidden tests that pass only if the code does that.
	ShownBy map[string]string `yaml:"shown_by"`
	// Lines are the facts to cite, each with the places that show it.
	Lines  [][]citation
	Rubric []string
	Why    string
}

// A citation is "FILE: text that is on the line".
type citation string

// places gives each line that it fits, as FILE:LINE.
func (c citation) places(files exercise.Files) (found []string) {
	file, text, _ := strings.Cut(string(c), ": ")
	for i, line := range strings.Split(files[file], "\n") {
		if text != "" && strings.Contains(line, text) {
			found = append(found, fmt.Sprintf("%s:%d", file, i+1))
		}
	}
	return found
}

func (c citation) file() string {
	file, _, _ := strings.Cut(string(c), ": ")
	return file
}

func decode(e *exercise.Exercise) (*challenge, error) {
	c := &challenge{Exercise: e, script: script{Format: "standard"}}
	return c, e.Extra(scriptFile, &c.script)
}

func open(e *exercise.Exercise) (*challenge, error) {
	c, err := decode(e)
	if err != nil {
		return nil, err
	}
	if problems := c.faults(); len(problems) > 0 {
		return nil, fmt.Errorf("%s: %s", e.Folder, strings.Join(problems, "; "))
	}
	return c, nil
}

func (c *challenge) last() int { return len(c.Stages) - 1 }

// hasCode is false where there is only evidence.
func (c *challenge) hasCode() bool { return len(c.Expected(0)) > 0 }

// fixed are the starting files that the player may not change: those listed, and all that aren't code.
func (c *challenge) fixed() exercise.Files {
	files, sources := c.Start.With(), c.Start.Sources()
	maps.DeleteFunc(files, func(name, _ string) bool {
		return (sources[name] != "" || exercise.IsTest(name)) && !slices.Contains(c.Fixed, name)
	})
	return files
}

// gateFiles are the player's sources under the bank's own tests and config.
func (c *challenge) gateFiles(project exercise.Files, stage int) exercise.Files {
	return c.Project(project.Sources().With(c.fixed()), stage)
}

// citations lists every place that the key rests on.
func (c *challenge) citations() (all []citation) {
	for _, q := range c.Questions {
		all = append(all, slices.Concat(q.Lines...)...)
	}
	for _, id := range slices.Sorted(maps.Keys(c.Rivals)) {
		all = append(all, c.Rivals[id])
	}
	return all
}

// probes are the hidden groups that tell designs apart, and earn nothing by themselves.
func (c *challenge) probes() (groups []string) {
	for _, q := range c.Questions {
		groups = slices.AppendSeq(groups, maps.Values(q.ShownBy))
	}
	return groups
}

func (c *challenge) isLimit(test runner.Case) bool {
	return slices.ContainsFunc(c.Limits, func(l limit) bool { return l.Tests == test.Group })
}

// signals names the replies and the facts that a good route comes by.
func (c *challenge) signals() (names []string) {
	for _, t := range c.Tools {
		for i, r := range t.Replies {
			if r.Needed {
				names = append(names, signalOf(t.Name, i))
			}
		}
	}
	for _, f := range c.Stakeholder.Facts {
		if f.Needed {
			names = append(names, f.Topic)
		}
	}
	return names
}

func signalOf(tool string, reply int) string { return fmt.Sprintf("%s #%d", tool, reply+1) }
