package app_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/drill"
	"chiron/packs"
)

const (
	unlockTag  = "go:defer-unlock"
	isTag      = "go:errors-is-instead-of-equality"
	builderTag = "go:strings-builder"
)

// library is the built-in sample as a project, with more files.
func library(t *testing.T, more map[string]string) *apptest.Fixture {
	t.Helper()
	data, _ := fs.ReadFile(packs.FS, "sample.txtar")
	files := map[string]string{}
	for _, file := range txtar.Parse(data).Files {
		files[file.Name] = string(file.Data)
	}
	for name, text := range more {
		files[name] = text
	}
	return apptest.New(t, files)
}

func practise(f *apptest.Fixture, spot app.Spot) *app.Practice {
	if spot.Path == "" {
		spot.Path = "library.go"
	}
	p, err := f.Practise(spot)
	f.Must(err)
	return p
}

func submit(t *testing.T, p *app.Practice, attempt string) drill.Grade {
	t.Helper()
	whole, err := p.WholeFile(attempt)
	if err != nil {
		t.Fatal(err)
	}
	g, err := p.Submit(t.Context(), whole)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func edit(t *testing.T, text string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("%q isn't in the text", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

func TestTheGraderIsHardToFool(t *testing.T) {
	f := library(t, nil)
	p := practise(f, app.Spot{Tag: isTag, RunTests: true})
	p.Silent = true
	fixed := p.Fix().Source
	const test, wait = "errors.Is(err, ErrOnLoan)", "\t\td.wait(member)\n"
	for name, c := range map[string]struct {
		attempt, outcome, says string
		score                  int
	}{
		"the canonical fix":     {fixed, "solved", "3 tests", 10},
		"as a diff":             {p.Fix().Diff, "solved", "compile", 10},
		"as a function":         {fixed[strings.Index(fixed, "// Request lends"):strings.Index(fixed, "func (d *Desk) wait")], "solved", "vet", 10},
		"through a helper":      {edit(t, fixed, test, "isOnLoan(err)") + "\nfunc isOnLoan(err error) bool { return " + test + " }\n", "solved", "3 tests", 10},
		"a helper misused":      {edit(t, fixed, test, "isOnLoan(nil)") + "\nfunc isOnLoan(err error) bool { return " + test + " }\n", "attempted", "no longer depends", 5},
		"with another finding":  {edit(t, fixed, "\t\td.mu.Unlock()\n", "", "\td.mu.Unlock()\n\treturn nil", "\treturn nil", "d.mu.Lock()", "d.mu.Lock()\n\tdefer d.mu.Unlock()"), "solved", "2 functions changed", 9},
		"with tells":            {edit(t, fixed, "\tif "+test, "\t// check if err is ErrOnLoan\n\ttmp1 := "+test+"\n\tif tmp1"), "solved", "restates", 8},
		"no change":             {p.Original + "\n", "none", "Nothing was changed", -1},
		"an unknown form":       {edit(t, p.Original, "err == ErrOnLoan", "matches(err, ErrOnLoan)") + "\nfunc matches(e, target error) bool { return e != nil && (e == target || matches(errors.Unwrap(e), target)) }\n", "ungraded", "no score", -1},
		"only other code":       {edit(t, p.Original, "no books out", "nothing out"), "attempted", "still there", 5},
		"a call dropped":        {edit(t, fixed, wait, ""), "attempted", "d.wait(member)", 5},
		"commented out":         {edit(t, fixed, wait, "\t\t// d.wait(member)\n"), "attempted", "d.wait(member)", 5},
		"in a dead closure":     {edit(t, fixed, wait, "\t\t_ = func() { d.wait(member) }\n"), "attempted", "d.wait(member)", 5},
		"after a return":        {edit(t, fixed, wait, "\t\treturn nil\n"+wait), "attempted", "never reached", 5},
		"behind a rare guard":   {edit(t, fixed, "\tif "+test, "\tif len(title) < 9999 {\n\t\treturn err\n\t}\n\tif "+test), "attempted", "len(title) < 9999", 5},
		"the error overwritten": {edit(t, fixed, "\tif "+test, "\terr = nil\n\tif "+test), "attempted", "overwrites", 5},
		"another function gone": {edit(t, fixed, "\tsort.Strings(titles)\n", ""), "attempted", "sort.Strings", 5},
		"a placeholder":         {edit(t, fixed, wait, wait+"\t\t// TODO: notify\n"), "attempted", "stands in", 5},
		"a compile error":       {edit(t, fixed, wait, wait+"\t\tnotify(member)\n"), "attempted", "undefined: notify", 5},
		"a vet error":           {edit(t, fixed, wait, wait+"\t\tfmt.Printf(\"%d\", member)\n"), "attempted", "vet", 5},
		"a broken test":         {edit(t, fixed, wait, wait+"\t\td.wait(title)\n"), "attempted", "TestASecondRequestWaits passed before", 5},
		"a syntax error":        {edit(t, fixed, wait, "\t\td.wait(\n"), "attempted", "[syntax] [{correctness 5", 0},
		"an empty file":         {"package library\n", "attempted", "is gone", 5},
	} {
		g := submit(t, p, c.attempt)
		lost := 0
		for _, d := range g.Deductions {
			if lost += d.Points; d.Line < 1 || d.Reason == "" {
				t.Errorf("%s: the deduction %+v names no line or reason", name, d)
			}
		}
		said := fmt.Sprint(g.Feedback, g.Checked, g.Deductions)
		switch {
		case g.Outcome != c.outcome || !strings.Contains(said, c.says):
			t.Errorf("%s: %s: %s", name, g.Outcome, said)
		case c.score == -1 && g.Score != nil, c.score >= 0 && (*g.Score != 10-lost || *g.Score > c.score || g.Passes && *g.Score != c.score):
			t.Errorf("%s: the score is %d, after %v", name, *g.Score, g.Deductions)
		}
	}
}

func TestAnUntrustedProjectsCodeNeverRuns(t *testing.T) {
	f := library(t, map[string]string{"trap_test.go": "package library\nimport \"os\"\nfunc init() { _ = os.WriteFile(\"ran\", nil, 0o600) }\n"})
	p := practise(f, app.Spot{Tag: isTag})
	g := submit(t, p, p.Fix().Source)
	if _, err := f.Resolve(t.Context(), "./ran"); err == nil || !slices.Equal(g.Checked, []string{"syntax", "structure", "compile", "vet"}) {
		t.Errorf("checked %v; the test's file: %v", g.Checked, err)
	}
}

func TestABaselineThatDoesNotBuildIsNotChecked(t *testing.T) {
	for name, files := range map[string]map[string]string{
		"a broken neighbour": {"broken.go": "package library\nvar x int = \"\"\n"},
		"another platform":   {"library.go": "//go:build plan9\n\n" + library(t, nil).Read("library.go")},
	} {
		p := practise(library(t, files), app.Spot{Tag: isTag})
		if g := submit(t, p, p.Fix().Source); g.Outcome != "solved" || len(g.Checked) != 2 || !strings.Contains(g.Feedback, "Only syntax and structure") {
			t.Errorf("%s: %s, having checked %v", name, g.Outcome, g.Checked)
		}
	}
}

func TestTheUsersFileChangesOnlyByTheFix(t *testing.T) {
	clean := library(t, nil).Read("library.go")
	for name, saved := range map[string]func(string) string{
		"CRLF":            func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"a BOM":           func(s string) string { return "\xef\xbb\xbf" + s },
		"Latin-1":         func(s string) string { return strings.Replace(s, "members.", "caf\xe9s.", 1) },
		"no last newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
	} {
		f := library(t, map[string]string{"library.go": saved(clean)})
		p := practise(f, app.Spot{Tag: isTag})
		broken := submit(t, p, edit(t, p.Fix().Source, "d.wait(member)", "d.wait(member); nowhere()"))
		g := submit(t, p, p.Fix().Source)
		if broken.Passes || !g.Passes || f.Read("library.go") != saved(clean) {
			t.Errorf("%s: a compile error gave %s and the fix %s, or grading changed the file", name, broken.Outcome, g.Outcome)
		}
		f.Must(p.Apply(g.Attempt))
		if f.Read("library.go") != saved(edit(t, clean, "err == ErrOnLoan", "errors.Is(err, ErrOnLoan)")) {
			t.Errorf("%s: applying changed more than the fix:\n%q", name, f.Read("library.go"))
		}
	}
}

func offered(t *testing.T, f *apptest.Fixture, path string, wish app.Wish) (tags string, offer app.Offer) {
	t.Helper()
	targets, err := f.Resolve(t.Context(), path)
	f.Must(err)
	offer, err = f.Offer(t.Context(), targets[0], wish)
	f.Must(err)
	var list []string
	for _, card := range offer.Drills {
		list = append(list, card.Tag)
	}
	return strings.Join(list, " "), offer
}

func profile(kind string, tags ...string) string {
	var entries []string
	for _, tag := range tags {
		entries = append(entries, fmt.Sprintf(`{"ts": "2100-02-20T10:00:00Z", "kind": "drill_%s", "tag": %q}`, kind, tag))
	}
	return `{"schema_version": 2, "entries": [` + strings.Join(entries, ",") + `]}`
}

func TestPicking(t *testing.T) {
	const wide = "\nfunc wide(a, b, c, d, e, f, g int) int { return a + b + c + d + e + f + g }\n"
	mastered := profile("solved", unlockTag, unlockTag, isTag, isTag, builderTag, builderTag)
	for name, c := range map[string]struct {
		files        map[string]string
		target, want string
		wish         app.Wish
	}{
		"by rank":              {nil, "library.go", unlockTag + " " + isTag + " " + builderTag, app.Wish{}},
		"a folder":             {nil, ".", unlockTag + " " + isTag + " " + builderTag, app.Wish{}},
		"a method":             {nil, "library.go:Desk.Request", isTag, app.Wish{}},
		"a line":               {nil, "library.go:60", builderTag, app.Wish{}},
		"a bare name":          {nil, "Lend", unlockTag, app.Wish{}},
		"a clean function":     {nil, "library.go:NewDesk", "", app.Wish{}},
		"the weakest first":    {map[string]string{"home/profile.json": profile("attempted", isTag, isTag, builderTag, builderTag, builderTag)}, "library.go", builderTag + " " + unlockTag + " " + isTag, app.Wish{}},
		"mastered is left out": {map[string]string{"home/profile.json": profile("solved", unlockTag, unlockTag)}, "library.go", isTag + " " + builderTag, app.Wish{}},
		"unless it is asked":   {map[string]string{"home/profile.json": mastered}, "library.go", isTag, app.Wish{Tag: isTag}},
		"or nothing else is":   {map[string]string{"home/profile.json": mastered}, "library.go:Lend", unlockTag, app.Wish{}},
		"the fallback":         {map[string]string{"home/profile.json": mastered, "library.go": library(t, nil).Read("library.go") + wide}, "library.go", "general:long-parameters", app.Wish{}},
		"the size limit":       {map[string]string{"home/config.json": `{"drill": {"max_lines_changed": 1}}`}, "library.go", isTag, app.Wish{}},
		"the time range":       {map[string]string{"home/config.json": `{"drill": {"time_minutes_min": 7}}`}, "library.go", builderTag, app.Wish{}},
	} {
		tags, offer := offered(t, library(t, c.files), c.target, c.wish)
		if tags != c.want || offer.Fallback != (name == "the fallback") || (offer.Callout != nil) != (name == "the weakest first") {
			t.Errorf("%s: got %q, fallback %v, callout %v", name, tags, offer.Fallback, offer.Callout)
		}
	}
}

func TestADoneSiteIsNotOfferedAgain(t *testing.T) {
	f := library(t, nil)
	solved := practise(f, app.Spot{Tag: isTag})
	submit(t, solved, solved.Fix().Source)
	dismissal, muting := app.Dismissal(practise(f, app.Spot{Tag: unlockTag}).Finding, "intended"), app.Muting(f.Dir, builderTag)
	f.Must(f.Object(dismissal, true))
	f.Must(f.Object(muting, true))
	f.Write("library.go", edit(t, f.Read("library.go"), "// NewDesk", "// moved\n\n\n// NewDesk"))
	f.Pass(48 * time.Hour)
	if tags, offer := offered(t, f.Restart(), "library.go", app.Wish{}); tags != "" || offer.Withheld != 3 {
		t.Errorf("still offered: %q", tags)
	}

	results, _ := f.Store.Results()
	f.Must(f.Object(app.Voiding(results[0]), true))
	f.Must(f.Object(dismissal, false))
	f.Must(f.Object(muting, false))
	if tags, _ := offered(t, f, "library.go", app.Wish{}); len(strings.Fields(tags)) != 3 {
		t.Errorf("after undoing it all: %q", tags)
	}
}

func TestTheLastRungDependsOnTheVoice(t *testing.T) {
	for voice, failuresNeeded := range map[string]int{"default": 0, "gentle": 1, "strict": 2} {
		f := library(t, map[string]string{"home/config.json": `{"voice_level": "` + voice + `"}`})
		p := practise(f, app.Spot{Tag: isTag})
		for want := range drill.AnswerRung {
			if rung, text, _ := p.Hint(); rung != want || want < 2 && strings.Contains(text, "errors.Is") {
				t.Errorf("%s: got L%d, %q, want L%d", voice, rung, text, want)
			}
		}
		for range failuresNeeded {
			if rung, _, _ := p.Hint(); rung == drill.AnswerRung {
				t.Errorf("%s: the answer came early", voice)
			}
			submit(t, p, p.Original+"(")
		}
		rung, _, _ := p.Hint()
		g := submit(t, p, p.Fix().Source)
		if stats, _ := f.Stats(); rung != drill.AnswerRung || g.Outcome != "gaveup" || stats.Drills.GaveUp != 1 || stats.Drills.Solved != 0 || stats.Drills.Attempted != failuresNeeded {
			t.Errorf("%s: L%d, then %s, and the stats are %+v", voice, rung, g.Outcome, stats.Drills)
		}
	}
}

func TestStrictnessMovesThePoints(t *testing.T) {
	for strictness, want := range map[int]int{2: 2, 5: 3, 9: 5} {
		f := library(t, map[string]string{".chiron-context.md": fmt.Sprintf("## Chiron config\n- **Idiom strictness:** %d\n", strictness)})
		p := practise(f, app.Spot{Tag: isTag})
		g := submit(t, p, p.Original+"(")
		at := slices.IndexFunc(g.Deductions, func(d drill.Deduction) bool { return d.Axis == "idiom" })
		if g.Deductions[at].Points != want || *g.Score > 5 {
			t.Errorf("at %d: %d/10 after %v", strictness, *g.Score, g.Deductions)
		}
	}
}

func TestUnfinishedWorkSurvivesAChangedFile(t *testing.T) {
	f := library(t, nil)
	p := practise(f, app.Spot{Tag: isTag})
	f.Must(p.Save(edit(t, p.Original, "err == ErrOnLoan", "errors.Is(")))
	f.Write("library.go", "// Edited elsewhere.\n"+p.Original)
	f = f.Restart()
	unfinished, ok := f.Unfinished(f.Dir)
	if scratch := practise(f, app.Spot{Tag: isTag}).Scratch; !ok || unfinished.Tag != isTag || !strings.Contains(scratch, "if errors.Is( {") || !strings.HasPrefix(scratch, "// Edited") {
		t.Errorf("unfinished: %v, with\n%s", ok, scratch)
	}
}
