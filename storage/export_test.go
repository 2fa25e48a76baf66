package storage

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"chiron/engine/progress"
	"chiron/engine/proptest"
	"chiron/engine/session"
)

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// practise stores a drill with the word in each place that can hold the user's text.
func (f *fixture) practise(id, project, word string) {
	f.t.Helper()
	at := time.Date(2026, 4, 19, 9, 0, 0, 0, time.UTC)
	s := &session.Session{ID: id, Kind: progress.Drill, Project: project, Plan: session.Plan{Phases: []session.Phase{{Brief: "brief of " + word}}}}
	f.must(f.Append(s, []session.Event{
		{Type: session.Started, At: at, Files: map[string]string{"a.go": "code of " + word, "latin.go": "caf\xe9 of " + word, "common.go": "package common"}},
		{Type: session.Answered, At: at, Text: "answer of " + word},
	}, progress.Result{ID: "of-" + id, At: at, Kind: progress.Drill, Project: project, Session: id, Subject: "go:new", Outcome: progress.Solved, Note: word}))
	f.must(f.SetMark(project, "draft", id, "draft of "+word))
}

func TestCodeIsExportedOnlyOnRequest(t *testing.T) {
	f := open(t, t.TempDir())
	f.practise("a", "/x/shop", "secret")
	var sheet strings.Builder
	f.must(f.ExportCSV(&sheet))
	for _, text := range []string{"code of secret", "answer of secret", "brief of secret"} {
		if strings.Contains(f.export(false)+sheet.String(), text) || !strings.Contains(f.export(true), text) {
			t.Errorf("%q is in the wrong export", text)
		}
	}
	other := open(t, t.TempDir())
	other.mustImport(f.export(true))
	if s, err := other.Session("a"); err != nil || s.Events[0].Files["latin.go"] != "caf\xe9 of secret" {
		t.Errorf("bytes that aren't UTF-8 came back as %+v, %v", s, err)
	}
}

func TestNoCellRunsAsAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "\tx": "'\tx", " \u00a0=1": "' \u00a0=1", "＝1": "'＝1",
		"a;=1": "a;'=1", "a\n=1": "a\n'=1", `a = "b", c-d`: `a = "b", c-d`, ".dotfiles": ".dotfiles",
	} {
		f := open(t, t.TempDir())
		f.must(f.Append(&session.Session{ID: "s"}, nil, progress.Result{ID: "1", Project: "/x/" + text, Subject: text, Note: text, Details: progress.Details{Category: text}}))
		var sheet strings.Builder
		f.must(f.ExportCSV(&sheet))
		rows, err := csv.NewReader(strings.NewReader(sheet.String())).ReadAll()
		f.must(err)
		for _, column := range []string{"project", "subject", "note", "category"} {
			if got := rows[1][slices.Index(rows[0], column)]; got != want {
				t.Errorf("the %s %q became %q", column, text, got)
			}
		}
	}
}

func TestMergingInEitherOrderGivesTheSameHistory(t *testing.T) {
	proptest.Check(t, func(r *rapid.T) {
		clock := time.Date(2026, 4, 19, 9, 0, 0, 0, time.UTC)
		laptops := []*fixture{open(t, t.TempDir()), open(t, t.TempDir())}
		for step := range rapid.IntRange(1, 12).Draw(r, "steps") {
			clock = clock.Add(time.Second)
			which := rapid.IntRange(0, 1).Draw(r, "laptop")
			f := laptops[which]
			switch results, _ := f.Results(); rapid.SampledFrom([]string{"drill", "go on", "go on", "void", "plugin", "sync"}).Draw(r, "action") {
			case "sync":
				f.mustImport(laptops[1-which].export(true))
			case "void":
				if len(results) > 0 {
					f.must(f.SetVoided(rapid.SampledFrom(results).Draw(r, "result").ID, true))
				}
			case "plugin": // these all have one timestamp
				f.mustImport(edited(t, profileSample, "defer-unlock", rapid.StringMatching("[a-c]").Draw(r, "tag")))
			case "go on":
				if s, _ := f.Latest(progress.Drill, "", ""); s != nil {
					f.must(f.Append(s, []session.Event{{Type: session.Saved, At: clock, Files: map[string]string{"a.go": rapid.String().Draw(r, "code")}}}))
					break
				}
				fallthrough
			default:
				s := &session.Session{ID: fmt.Sprint("s", step), Kind: progress.Drill, Plan: session.Plan{Phases: make([]session.Phase, 1)}}
				result := progress.Result{ID: fmt.Sprint("r", step), At: clock, Kind: progress.Kata, Session: s.ID}
				f.must(f.Append(s, []session.Event{{Type: session.Started, At: clock}, {Type: session.Ready, At: clock}}, result))
			}
		}
		first, second := laptops[0].export(true), laptops[1].export(true)
		laptops[0].mustImport(second)
		laptops[1].mustImport(first)
		merged := laptops[0].export(true)
		if diff := cmp.Diff(merged, laptops[1].export(true)); diff != "" {
			r.Fatal(diff)
		}
		for _, again := range []string{first, second, merged} {
			if imported := laptops[0].mustImport(again); imported.Added+imported.SessionsAdded > 0 || laptops[0].export(true) != merged {
				r.Fatalf("importing again gave %+v", imported)
			}
		}
		for _, f := range laptops {
			f.must(f.Close())
		}
	})
}
