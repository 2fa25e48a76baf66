package exercise

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/tools/txtar"
)

func (e *Exercise) unpack(text string) error {
	e.Start, e.Alternative, e.Key = Files{}, Files{}, map[string]Files{}
	for _, name := range e.Phases {
		e.Stages = append(e.Stages, Stage{Name: name, Tests: Files{}, Hidden: Files{}, Solution: Files{}, Wrong: map[string]Files{}})
	}
	archive := txtar.Parse([]byte(text))
	line := 1 + strings.Count(string(archive.Comment), "\n")
	for _, file := range archive.Files {
		if err := e.place(file.Name, string(file.Data)); err != nil {
			return fmt.Errorf("line %d: %s: %w", line, file.Name, err)
		}
		line += 1 + strings.Count(string(file.Data), "\n")
	}
	for _, stage := range e.Stages {
		if stage.Brief == "" || len(stage.Solution) == 0 && len(stage.Tests) > 0 {
			return fmt.Errorf("the phase %s needs a brief.md and a solution", stage.Name)
		}
	}
	return nil
}

func (e *Exercise) place(name, text string) error {
	if !filepath.IsLocal(name) || path.Clean(name) != name {
		return errors.New("the name leaves the exercise's folder")
	}
	name, base, isEdit := strings.Cut(name, "@")
	top, rest, nested := strings.Cut(name, "/")
	part, file, _ := strings.Cut(rest, "/")
	stage := e.Stage(top)
	var into Files
	switch {
	case !nested && path.Ext(name) == ".yaml":
		into, file = e.Extras, name
	case top == "start" && nested:
		into, file = e.Start, rest
	case top == "alternative" && nested:
		into, file = e.Alternative, rest
	case top == "key" && file != "":
		into = setIn(e.Key, part)
	case stage == nil:
		return fmt.Errorf("expected start/, alternative/, key/NAME/ or one of the phases %v", e.Phases)
	case rest == "brief.md":
		stage.Brief = strings.TrimSpace(text)
		return nil
	case part == "tests" && file != "":
		into = stage.Tests
	case part == "hidden" && file != "":
		into = stage.Hidden
	case part == "solution" && file != "":
		into = stage.Solution
	case part == "wrong" && strings.Contains(file, "/"):
		part, file, _ = strings.Cut(file, "/")
		into = setIn(stage.Wrong, part)
	default:
		return errors.New("a phase holds brief.md, tests/, hidden/, solution/ and wrong/NAME/")
	}
	var err error
	if isEdit {
		text, err = e.edited(base, file, text)
	}
	into[file] = text
	return err
}

func setIn(sets map[string]Files, name string) Files {
	if sets[name] == nil {
		sets[name] = Files{}
	}
	return sets[name]
}

var editBlock = regexp.MustCompile(`(?ms)^<<<<\n(.*?)^====\n(.*?)^>>>>$`)

// edited applies old and new blocks to a file that the archive has given already.
func (e *Exercise) edited(base, file, edits string) (string, error) {
	from := e.Key[base]
	switch base {
	case "start":
		from = e.Start
	case "solution":
		from = e.Solution(len(e.Stages) - 1)
	}
	text, ok := from[file]
	if !ok {
		return "", fmt.Errorf("an edit is of start, solution or a set in key/, earlier in the archive, and %q has no %s", base, file)
	}
	if strings.TrimSpace(editBlock.ReplaceAllString(edits, "")) != "" {
		return "", errors.New("an edit is made of blocks: a line <<<<, the old lines, a line ====, the new lines, a line >>>>")
	}
	for _, block := range editBlock.FindAllStringSubmatch(edits, -1) {
		if count := strings.Count("\n"+text, "\n"+block[1]); count != 1 {
			return "", fmt.Errorf("these whole lines occur %d times in %s, not once:\n%s", count, base, block[1])
		}
		text = strings.Replace("\n"+text, "\n"+block[1], "\n"+block[2], 1)[1:]
	}
	return text, nil
}
