package interview

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/match"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/source"
	"chiron/engine/syntax"
)

// Gate runs the bank's own tests and config around the candidate's source. It takes nothing from the candidate's
// tests but the names that they changed.
func (iv Interviewer) Gate(t session.Turn, run func(runner.Request) runner.Result) runner.Result {
	e := withTwins(t.Plan.Exercise)
	stage := e.StageIndex(t.Standing().Phase().Name)
	project := e.Project(t.Files.Sources(), stage)
	request := runner.Request{Files: project.With(iv.renamed(t.Plan.Exercise, stage, t.Files, project.Tests())), Race: e.Race}
	if t.Progress != nil {
		request.Progress = func(partial runner.Result) { t.Progress(withoutTwins(partial)) }
	}
	result := runner.Result{Problem: BrokenImport(e, request.Files)}
	if result.Problem == nil {
		result = run(request)
	}
	result = withoutTwins(result.Expecting(e.Expected(stage)))
	// Failures are in the bank's copy of the tests, and the candidate looks at their own.
	for i, c := range result.Cases {
		result.Cases[i].Line = source.MapLine(request.Files[c.File], t.Files[c.File], c.Line)
	}
	return result
}

// addTests gives the files of the project that change as a phase begins.
func (iv Interviewer) addTests(e *exercise.Exercise, phase string, files exercise.Files) exercise.Files {
	stage := e.StageIndex(phase)
	if stage < 1 {
		return nil
	}
	tests := iv.renamed(e, stage-1, files, e.Stages[stage].Tests)
	own, name := files.Tests(), tests.Names()[0]
	if _, ok := own[name]; !ok && len(own) > 0 {
		return exercise.AddTests(files, exercise.Files{own.Names()[0]: tests[name]})
	} else if !ok {
		// A follow-up's tests need the helpers of the earlier ones.
		return iv.renamed(e, stage-1, files, e.Project(nil, stage).Tests())
	}
	return exercise.AddTests(files, tests)
}

var relativeImport = regexp.MustCompile(`(?m)^import \{([^}]*)\} from ["']\./([^"']+?)(?:\.[jt]s)?["']`)

// renamed gives tests with the names that the candidate uses in their own copy.
func (iv Interviewer) renamed(e *exercise.Exercise, stage int, files, tests exercise.Files) exercise.Files {
	names := iv.renames(e, stage, files)
	module := ""
	if _, kept := files[e.ID+".ts"]; !kept {
		own := files.Tests()
		for _, name := range own.Names() {
			for _, found := range relativeImport.FindAllStringSubmatch(own[name], -1) {
				if _, exists := files.Sources()[found[2]+".ts"]; exists && module == "" {
					module = found[2]
				}
			}
		}
	}
	changed := exercise.Files{}
	for name, text := range tests {
		var b strings.Builder
		at := 0
		for _, token := range iv.tokens(exercise.Files{name: text}) {
			if now, ok := names[token.Text()]; ok && match.IsName(token) {
				b.WriteString(text[at:token.Start] + now)
				at = token.End
			}
		}
		if changed[name] = b.String() + text[at:]; module != "" {
			changed[name] = strings.ReplaceAll(changed[name], `"./`+e.ID+`"`, `"./`+module+`"`)
		}
	}
	return changed
}

// renames lines the candidate's tests up with the bank's, token by token. A
// rename counts only from a name of the problem to one that their source declares.
func (iv Interviewer) renames(e *exercise.Exercise, stage int, files exercise.Files) map[string]string {
	spelled := func(tests exercise.Files) string {
		var b strings.Builder
		for _, token := range iv.tokens(tests) {
			b.WriteString(strings.ReplaceAll(token.Text(), "\n", " ") + "\n")
		}
		return b.String()
	}
	theirs := spelled(files.Tests())
	given, declared := iv.declared(e.Solution(stage)), iv.declared(files.Sources())
	maps.Copy(given, iv.declared(e.Start))
	names := map[string]string{}
	for _, hunk := range source.Hunks(spelled(e.Project(nil, stage).Tests()), theirs) {
		for i := range min(len(hunk.Old), len(hunk.New)) {
			old, now := strings.TrimSpace(hunk.Old[i]), strings.TrimSpace(hunk.New[i])
			isGone := !declared[old] || !strings.Contains("\n"+theirs, "\n"+old+"\n")
			isFree := names[old] == "" && !slices.Contains(slices.Collect(maps.Values(names)), now)
			if given[old] && declared[now] && isGone && isFree && (!given[now] || !declared[old]) {
				names[old] = now
			}
		}
	}
	return names
}

func (iv Interviewer) tokens(files exercise.Files) []*syntax.Node {
	var tokens []*syntax.Node
	for _, src := range iv.Library.ParseAll(files) {
		tokens = slices.AppendSeq(tokens, src.Tree.Root.Tokens())
	}
	return tokens
}

// declared lists the names that a test could use: those declared outside any function's body.
func (iv Interviewer) declared(sources exercise.Files) map[string]bool {
	names := map[string]bool{}
	for _, src := range iv.Library.ParseAll(sources) {
		for _, d := range src.Declarations() {
			if src.Lang.Enclosing(d.Node, match.Function, match.Closure) == nil || src.Lang.Is(d.Node, match.Function) {
				names[d.Name.Text()] = true
			}
		}
		for _, clause := range src.Tree.OfKind("package_clause") {
			names[strings.TrimSpace(strings.TrimPrefix(clause.Text(), "package"))] = true
		}
	}
	return names
}

// BrokenImport finds a test's import of a file, or of one of the template's
// names, that is gone. vitest would import such a name as undefined.
func BrokenImport(e *exercise.Exercise, project exercise.Files) *runner.Problem {
	tests := project.Tests()
	for _, file := range tests.Names() {
		text := tests[file]
		for _, at := range relativeImport.FindAllStringSubmatchIndex(text, -1) {
			problem := &runner.Problem{Kind: runner.BrokenImport, File: file, Line: 1 + strings.Count(text[:at[0]], "\n")}
			target := path.Join(path.Dir(file), text[at[4]:at[5]])
			module, exists := project[target+".ts"]
			if !exists && target == e.ID {
				problem.Message = fmt.Sprintf("the import of \"./%s\" is broken: there is no %[1]s.ts. If you renamed it, change the import to match", target)
				return problem
			}
			for specifier := range strings.SplitSeq(text[at[2]:at[3]], ",") {
				name := identifier.FindString(specifier)
				exported := regexp.MustCompile(`(?m)^export (\{[^}]*\b|(async |abstract )?\w+\*? )` + name + `\b|^export \*`)
				if exists && name != "type" && name != "" && exported.MatchString(e.Start[e.ID+".ts"]) && !exported.MatchString(module) {
					problem.Message = fmt.Sprintf("the import of %s is broken: %s.ts no longer exports it. If you renamed it, change the tests to match", name, target)
					return problem
				}
			}
		}
	}
	return nil
}
