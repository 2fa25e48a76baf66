package storage

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"chiron/engine/progress"
	"chiron/engine/session"
)

const (
	profileSample = `{"schema_version": 2, "entries": [
{"ts": "2026-04-19T17:23:00Z", "project": "café", "kind": "drill_solved", "tag": "go:defer-unlock", "note": "n", "source": "challenge"}
]}`
	interviewsSample = `{"completed": [
{"category": "data-structures", "problemId": "event-bus", "timestamp": "2026-04-19T17:23:00Z", "phasesCompleted": 3, "totalMinutes": 47.5, "verdict": "needs-practice"}
]}`
	exportSample = `{"format": "chiron-tui history", "version": 1, "results": [
{"id": "1", "timestamp": "2026-04-19T17:23:00Z", "kind": "standing", "subject": "debugging", "outcome": "demonstrated", "score": 9, "details": {"due": "2026-04-22"}}
]}`
	stateSample = `# State
## Learner Profile
- Name: Zoë
## Demonstrated Skills
| Skill | Date | Next review |
| --- | --- | --- |
| Debugging by observation | 2026-04-19 | 2026-04-22 |
| Problem decomposition | 2026-03-14 | 2026-03-15 |
## Frontier Skills
- [ ] Specification before generation — needs practice
## Scheduled Reviews
- Problem decomposition — 2026-04-25
## Session Log
- 2026-04-19: testing went well
`
)

func (f *fixture) importText(text string) (Imported, error) {
	path := filepath.Join(f.t.TempDir(), "file")
	write(f.t, path, text)
	return f.Import(path)
}

func (f *fixture) mustImport(text string) Imported {
	f.t.Helper()
	imported, err := f.importText(text)
	if err != nil {
		f.t.Fatal(err)
	}
	return imported
}

func (f *fixture) export(withCode bool) string {
	f.t.Helper()
	var out strings.Builder
	if err := f.Export(&out, withCode); err != nil {
		f.t.Fatal(err)
	}
	return out.String()
}

func edited(t *testing.T, text string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("%q isn't in the text", pair[0])
		}
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = binary.LittleEndian.AppendUint16(data, unit)
	}
	return string(data)
}

func TestEachFormatIsReadAsPeopleSaveIt(t *testing.T) {
	at, noon := time.Date(2026, 4, 19, 17, 23, 0, 0, time.UTC), func(month time.Month, day int) time.Time {
		return time.Date(2026, month, day, 12, 0, 0, 0, time.Local)
	}
	standing := func(at time.Time, skill, state, due string) progress.Result {
		return progress.Result{At: at, Kind: progress.Standing, Subject: skill, Outcome: state, Details: progress.Details{Skill: skill, Due: due}}
	}
	anyJSON := [][]string{{"\n]}", ", // the last\n],}"}}
	for _, spelled := range []string{`"2026-04-19 19:23:00 +0200"`, `"Sun, 19 Apr 2026 17:23:00 GMT"`, `"19/04/2026 17:23 UTC"`, `1776619380`, `1776619380000`, at.Local().Format(`"1/2/2006 3:04 PM"`)} {
		anyJSON = append(anyJSON, []string{`"2026-04-19T17:23:00Z"`, spelled})
	}
	for format, c := range map[string]struct {
		clean string
		want  []progress.Result
		edits [][]string
	}{
		profileName: {profileSample, []progress.Result{{At: at, Kind: progress.Drill, Project: "café", Subject: "go:defer-unlock", Outcome: progress.Solved, Note: "n"}},
			slices.Concat(anyJSON, [][]string{{"entries", "Entries", "tag", "TAG"}, {"drill_solved", " Drill_Solved", "challenge", "Challenge ", "café", " café"}, {"[\n", "[{}, null,\n"}, {": 2,", `: "2",`}})},
		".history.json": {interviewsSample, []progress.Result{{At: at, Kind: progress.Interview, Subject: "event-bus", Outcome: "needs-practice", Details: progress.Details{Category: "data-structures", Phases: 3, Seconds: 2850}}},
			slices.Concat(anyJSON, [][]string{{"problemId", "problemID", "needs-practice", "NEEDS PRACTICE"}, {"47.5", `"47,5 min"`, ": 3,", `: "3",`}, {": 3,", `: ["a", "b", "c"],`, "47.5", "4.75e1"}, {"[\n", "[{},\n"}})},
		archiveFormat: {exportSample, []progress.Result{{At: at, Kind: progress.Standing, Subject: "debugging", Outcome: progress.Demonstrated, Score: new(9), Details: progress.Details{Due: "2026-04-22"}}},
			slices.Concat(anyJSON, [][]string{{"results", "Results", "standing", "Standing "}, {"2026-04-22", "22 Apr 2026"}})},
		"state.md": {stateSample, []progress.Result{
			standing(unknownTime, "specification", progress.Frontier, ""), standing(noon(3, 14), "decomposition", progress.Demonstrated, "2026-04-25"), standing(noon(4, 19), "debugging", progress.Demonstrated, "2026-04-22"),
		}, [][]string{
			{"Debugging by observation", "  **DEBUGGING by observation**  ", "2026-04-22", "`2026-04-22`", "| Skill ", "| **SKILL** "},
			{"Debugging by observation", "[Debugging](notes.md)"},
			{"2026-04-19", "April 19th, 2026", "2026-03-14", "14.03.2026", "2026-04-22", "4/22/2026 (in 3 days)"},
			{"## Demonstrated Skills", "### ✅ demonstrated skills (2)", "## Frontier Skills", "**Frontier Skills:**"},
			{"| Problem", "|  |  |  |\n\n| Problem"},
			{"Date | Next review", "Next review | Date", "2026-04-19 | 2026-04-22", "2026-04-22 | 2026-04-19", "2026-03-14 | 2026-03-15", "2026-03-15 | 2026-03-14"},
			{"2026-04-22 |", "2026-04-22 | not mastered yet |"},
			{"needs practice\n", "needs practice\n  - write more tests\n"},
			{"## Frontier Skills\n", "## Frontier Skills\n<!-- like so:\n- [ ] Concurrency — why\n-->\n"},
			{"- Problem decomposition — 2026-04-25", "* 2026-04-25: Problem decomposition"},
		}},
	} {
		t.Run(format, func(t *testing.T) {
			f := open(t, t.TempDir())
			if imported := f.mustImport(c.clean); imported.Format != format || imported.Added != len(c.want) {
				t.Fatalf("%+v", imported)
			}
			stored, _ := f.Results()
			for i := range stored {
				c.want[i].ID = stored[i].ID
			}
			variants := []string{
				c.clean, "\ufeff" + c.clean, strings.ReplaceAll(c.clean, "\n", "\r\n"), inUTF16(c.clean), "\n\n" + c.clean, "```text\n" + c.clean + "\n```\n",
			}
			for _, pairs := range c.edits {
				variants = append(variants, edited(t, c.clean, pairs...))
			}
			for _, text := range variants {
				fresh := open(t, t.TempDir())
				fresh.mustImport(text)
				got, _ := fresh.Results()
				if diff := cmp.Diff(c.want, got); diff != "" {
					t.Errorf("%s\ngave:\n%s", text, diff)
				}
				if again := f.mustImport(text); again.Added != 0 || again.AlreadyPresent != len(c.want) || len(again.Skipped) > 0 {
					t.Errorf("%s\nafter the clean file gave %+v", text, again)
				}
			}
		})
	}
}

func TestASkippedEntryIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct {
		sample, from, to, reason string
		line                     int
	}{
		{profileSample, "2026-04-19T17:23:00Z", "04/05/2026", "day or the month first", 2},
		{profileSample, "2026-04-19T17:23:00Z", "9999-12-31T23:00:00-10:00", "the year", 2},
		{profileSample, "drill_solved", "lesson", "its kind", 2},
		{interviewsSample, "2026-04-19T17:23:00Z", "yesterday", "YYYY-MM-DD", 2},
		{interviewsSample, "problemId", "problem", "no problemId", 2},
		{stateSample, "2026-03-14", "03/04/2026", "day or the month first", 8},
		{stateSample, "Specification before generation", "Juggling", "none of the twenty", 10},
	} {
		p, err := parseParcel(edited(t, c.sample, c.from, c.to))
		if err != nil || len(p.Skipped) != 1 || p.Skipped[0].Line != c.line || !strings.Contains(p.Skipped[0].Reason, c.reason) {
			t.Errorf("%s gave %+v, %v", c.to, p, err)
		}
	}
}

func TestTheFullerCopyOfAResultWinsInEitherOrder(t *testing.T) {
	laptop := open(t, t.TempDir())
	laptop.logDrill()
	summary, _ := os.ReadFile(filepath.Join(laptop.dir, profileName))
	for _, c := range [][2]string{{string(summary), laptop.export(false)}, {stateSample, edited(t, stateSample, "2026-04-22", "2026-05-22")}} {
		alone := open(t, t.TempDir())
		alone.mustImport(c[1])
		for first := range c {
			f := open(t, t.TempDir())
			f.mustImport(c[first])
			f.mustImport(c[1-first])
			if diff := cmp.Diff(alone.export(false), f.export(false)); diff != "" {
				t.Error(diff)
			}
		}
	}
}

func TestAFailedImportChangesNothing(t *testing.T) {
	laptop, f := open(t, t.TempDir()), open(t, t.TempDir())
	laptop.practise("a", "/x/shop", "first")
	laptop.practise("b", "/x/shop", "second")
	f.practise("c", "/x/shop", "third")
	whole, before := laptop.export(true), f.export(true)
	for message, text := range map[string]string{
		"it is empty":               " \n",
		"none of an export":         "# Notes\n",
		`(with "completed")`:        `{"done": []}`,
		"without --csv":             "timestamp,kind,project\n",
		"isn't JSON: line 2":        edited(t, profileSample, `"n"`, "n"),
		"cut off at line 1":         whole[:len(whole)/2],
		"newer release (format 2":   edited(t, whole, `"version":1`, `"version":2`),
		"newer format (3)":          edited(t, profileSample, ": 2,", ": 3,"),
		"aren't a list":             `{"entries": 7}`,
		"line 2: results.score":     edited(t, exportSample, ": 9", `: "n/a"`),
		"line 2, result 1: its sco": edited(t, exportSample, ": 9", ": -9"),
		"line 3, result 2":          edited(t, exportSample, "\n]", ",\n{\"id\": \"2\", \"kind\": \"drill\"}]"),
		"missing or was changed":    edited(t, whole, "code of second", "other code"),
		"lacks its id":              edited(t, whole, `"id":"b"`, `"id":""`),
		"isn't a plain path":        edited(t, whole, `"plan":{`, `"plan":{"dir":"/x/hunts/..","exercise":{},`),
	} {
		if _, err := f.importText(text); err == nil || !strings.Contains(err.Error(), message) || !strings.Contains(err.Error(), "nothing was imported") || f.export(true) != before {
			t.Errorf("want %q and no change, got %v", message, err)
		}
	}
}

func TestAnImportOverTheLimitIsRefusedByName(t *testing.T) {
	f, path := open(t, t.TempDir()), filepath.Join(t.TempDir(), "huge.json")
	write(t, path, profileSample)
	if err := os.Truncate(path, maxImportBytes+1); err != nil { // a hole, which takes no space
		t.Fatal(err)
	}
	if _, err := f.Import(path); err == nil || !strings.Contains(err.Error(), "limit of 500 MB") {
		t.Error(err)
	}
}

func FuzzStateMD(f *testing.F) {
	for _, seed := range []string{stateSample, "## Scheduled Reviews\n- 2026-01-13\n|", "## Demonstrated Skills\n| x | Skill |\n| 2026-01-13 | \n- \n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var p parcel
		_ = p.readState(text)
		for _, r := range p.results {
			if _, err := time.Parse(time.DateOnly, r.Details.Due); r.ID == "" || progress.TierOf(r.Subject) == 0 || r.Details.Due != "" && err != nil {
				t.Errorf("%+v", r)
			}
		}
		for _, skipped := range p.Skipped {
			if skipped.Line < 1 || skipped.Line > 1+strings.Count(text, "\n") {
				t.Errorf("%+v", skipped)
			}
		}
	})
}

// Whatever the reader lets in must be safe to sum up, replay and print.
func FuzzImport(f *testing.F) {
	withSession := strings.Replace(exportSample, `"results"`, fmt.Sprintf(`"texts": {%q: "x"}, "sessions": [{"id": "s", "plan": {"phases": [{"name": "a"}]}, "events": [
{"at": 1, "type": "started", "body": {"files": {"a.go": %[1]q}}}, {"at": 2, "type": "tested", "body": {"result": {}}}, {"at": 3, "type": "ended", "body": {}}]}], "results"`, digest([]byte("x"))), 1)
	for _, seed := range []string{profileSample, interviewsSample, exportSample, withSession, "```\n```", `{"completed": [{"problemId": 1, "timestamp": 1e9, "totalMinutes": "NaN"}]}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := parseParcel(text)
		if err != nil {
			return
		}
		for _, r := range p.results {
			if _, err := r.At.UTC().MarshalJSON(); err != nil || r.ID == "" {
				t.Errorf("%+v, %v", r, err)
			}
		}
		now := time.Date(2026, 5, 1, 0, 0, 0, 0, time.UTC)
		session.Pack([]any{progress.LastSitting(p.results), progress.Skills(p.results, now), progress.ByCategory(p.results)})
		for _, s := range p.sessions {
			if len(s.Replay().Frames) == 0 || s.State(now).Phase() == nil {
				t.Error("a session has nothing to show")
			}
		}
	})
}
